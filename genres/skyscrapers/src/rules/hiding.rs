//! What a clue says of the towers near it, once some must hide others.

use hapax_kit::Why;
use hapax_kit::digits::{Board, Digits, Fact, Lanes};

use super::view::{ByPlace, Ruling, View, argue};
use crate::city::{City, Step};

/// With a 2, a first tower and the tallest are all that is seen: the second tallest is not next.
pub(super) fn clue_two(city: &City, board: &Board, step: &mut Step<'_>) {
    argue(city, board, step, third_in_view, &|step, sight, _, named| {
        let (scale, height) = (city.scale, Digits(named));
        let fact = Fact::is_not(sight.street.lot(1), height);
        step.conclude(fact, || {
            let (first, second) = (sight.street.cell(0), sight.street.cell(1));
            let (shows, height, tallest) = (sight.shows(), scale.the(height), scale.top());
            let reason = format!(
                "{shows}: {first} and the {tallest}. In {second}, {height} would be seen as well"
            );
            city.houses.so(board, &fact, reason).clue(sight.spot()).cells([first])
        });
    });
}

/// The argument of [`clue_two`], which names the second tallest tower.
pub(super) fn third_in_view(view: &View, lost: &mut ByPlace) -> Ruling {
    let towers = view.scale.digits();
    let named = Lanes::all((towers - towers.highest()).highest().0);
    let applies = view.clue.equals(Lanes::all(2)) - view.lots[0].meets(view.park());
    Lanes::repeat(view.side(), |at| lost[at] = Lanes::NONE);
    lost[1] = named & applies;
    Ruling { named, fails: Lanes::NONE }
}

/// A tower near a clue needs enough taller ones that are not already hidden.
pub(super) fn hidden_heights(city: &City, board: &Board, step: &mut Step<'_>) {
    argue(city, board, step, too_tall, &|step, sight, fact, named| {
        let (scale, hidden) = (city.scale, Digits(named));
        let Some(fact) = fact else {
            let in_view = scale.digits() - hidden;
            return step.clash(|| sight.but(format!("only {} can be seen", scale.all_of(in_view))));
        };
        step.conclude(fact, || {
            let hidden = match hidden.count() {
                0 => String::new(),
                1 => format!(", and {} is hidden", scale.the(hidden)),
                _ => format!(", and {} are hidden", scale.the(hidden)),
            };
            let reason = format!(
                "{}{hidden}. A tall tower near the clue would leave too few to be seen",
                sight.shows()
            );
            city.houses.so(board, &fact, reason).clue(sight.spot())
        });
    });
}

/// The argument of [`hidden_heights`], which names the hidden towers.
pub(super) fn too_tall(view: &View, lost: &mut ByPlace) -> Ruling {
    let (mut hidden, mut covered) = (Lanes::NONE, Lanes::NONE);
    for tower in (0..view.side()).map(|at| view.lots[at].placed() & view.towers()) {
        hidden |= tower & covered;
        covered |= tower.minus(Lanes::ONE);
    }
    let mut tallest = view.towers() - hidden;
    let fails = view.clue.exceeds(tallest.count());
    // The towers that are seen after the first take the tallest heights. Each later place needs one fewer.
    let mut spare = tallest.count().minus(view.clue.minus(Lanes::ONE));
    for _ in 0..view.side() {
        tallest = tallest - (tallest.lowest() - spare.is_empty());
        spare = spare.minus(Lanes::ONE);
    }
    for lost in &mut lost[..view.side()] {
        *lost = view.towers() & tallest.lowest_and_above();
        tallest = tallest - tallest.lowest();
    }
    Ruling { fails, named: hidden }
}

/// If the tallest towers are placed and show one fewer than the clue, the first hides all before them.
pub(super) fn first_hides(city: &City, board: &Board, step: &mut Step<'_>) {
    argue(city, board, step, behind_first, &|step, sight, fact, named| {
        let Some(fact) = fact else { return };
        step.conclude(fact, || {
            let (shows, first, seen) = (sight.shows(), sight.street.cell(0), Digits(named));
            let between =
                sight.street.cells().skip(1).take_while(|&cell| board[cell] != seen.lowest());
            let (seen, between) = (city.scale.the(seen), Why::list(between));
            let reason = format!("{shows}: {first}, then {seen}. {first} must hide {between}");
            city.houses.so(board, &fact, reason).clue(sight.spot())
        });
    });
}

/// The argument of [`first_hides`], which names the towers that are seen after the first.
pub(super) fn behind_first(view: &View, lost: &mut ByPlace) -> Ruling {
    let lots = &view.lots;
    let unplaced = view.towers() - view.any(|at| lots[at].placed());
    // Only the tallest towers count, down to the first that is not placed.
    let (mut covered, mut rising) = (unplaced.highest_and_below(), ByPlace::default());
    for at in 0..view.side() {
        rising[at] = lots[at].placed() - covered;
        covered |= rising[at] | rising[at].minus(Lanes::ONE);
    }
    // From the back, take as many of them as the clue wants. The lots that are left lie between.
    let mut wanted = view.clue.minus(Lanes::ONE);
    let (mut seen, mut to_hide, mut is_between) = (Lanes::NONE, Lanes::NONE, Lanes::NONE);
    for at in (1..view.side()).rev() {
        is_between = wanted.is_empty();
        seen |= rising[at] - is_between;
        wanted = wanted.minus(rising[at].one_if_any());
        to_hide |= lots[at].lowest_and_below() & is_between;
        lost[at] = is_between;
    }
    let applies = is_between - seen.is_empty() - unplaced.is_empty() - lots[0].meets(view.park());
    let too_tall = (lots[0] - seen.lowest_and_above()).highest_and_above() & applies;
    Lanes::repeat(view.side(), |at| lost[at] = lost[at] & too_tall);
    lost[0] = to_hide & applies;
    Ruling { named: seen, fails: Lanes::NONE }
}
