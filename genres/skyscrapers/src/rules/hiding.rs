//! What a clue says of the towers near it, once some must hide others.

use hapax_kit::Why;
use hapax_kit::digits::{Board, Digits, Fact, Row, WIDEST};

use crate::city::{City, Step};

/// With a 2, a first tower and the tallest are all that is seen: the second tallest is not next.
pub(super) fn clue_two(city: &City, board: &Board, step: &mut Step<'_>) {
    let scale = city.scale;
    for sight in city.sights().filter(|sight| sight.clue == 2 && scale.top() > 1) {
        let (first, second) = (sight.street.lot(0), sight.street.lot(1));
        let height = scale.only(scale.top() - 1);
        if board[second].meets(height) && !board[first].meets(scale.park()) {
            let fact = Fact::is_not(second.index(), height);
            step.conclude(fact, || {
                let (shows, height, tallest) = (sight.shows(), city.scale.the(height), scale.top());
                let reason = format!(
                    "{shows}: {first} and the {tallest}. In {second}, {height} would be seen as well"
                );
                city.houses.so(board, &fact, reason).clue(sight.spot()).cells([first.cell()])
            });
        }
    }
}

/// A tower near a clue needs enough taller ones that are not already hidden.
pub(super) fn hidden_heights(city: &City, board: &Board, step: &mut Step<'_>) {
    let towers = city.scale.digits();
    for sight in city.changed_sights(board, step.since()) {
        let (mut hidden, mut tallest) = (Digits::NONE, Digits::NONE);
        for placed in sight.street.lots().map(|lot| board[lot].placed() & towers) {
            hidden |= placed.when(placed < tallest);
            tallest = tallest.max(placed);
        }
        // With nothing hidden, this rests on the clue alone and was said the first time.
        if hidden.is_empty() && step.since().is_some() {
            continue;
        }
        let in_view = towers - hidden;
        if in_view.count() < sight.clue {
            step.clash(|| sight.but(format!("only {} can be seen", city.scale.all_of(in_view))));
            continue;
        }
        // Each place nearer to the clue needs one taller tower more.
        let (mut lost, mut rest, mut found) = (Row::default(), in_view, Digits::NONE);
        for at in (0..sight.clue.saturating_sub(1)).rev() {
            lost[at % WIDEST] = towers - rest.highest().below();
            found |= lost[at % WIDEST] & board[sight.street.lot(at)];
            rest = rest - rest.highest();
        }
        if found.is_empty() {
            continue;
        }
        let fact = Fact { cells: sight.street.group(), lost };
        step.conclude(fact, || {
            let hidden = match hidden.count() {
                0 => String::new(),
                1 => format!(", and {} is hidden", city.scale.the(hidden)),
                _ => format!(", and {} are hidden", city.scale.the(hidden)),
            };
            let reason = format!(
                "{}{hidden}. A tall tower near the clue would leave too few to be seen",
                sight.shows()
            );
            city.houses.so(board, &fact, reason).clue(sight.spot())
        });
    }
}

/// If the tallest towers are placed and show one fewer than the clue, the first hides all before them.
pub(super) fn first_hides(city: &City, board: &Board, step: &mut Step<'_>) {
    let towers = city.scale.digits();
    for sight in city.changed_sights(board, step.since()).filter(|sight| sight.clue > 1) {
        let (first, lots) = (board[sight.street.lot(0)], sight.street.lots().map(|lot| board[lot]));
        let placed = lots.clone().fold(Digits::NONE, |placed, lot| placed | lot.placed());
        // The tallest towers, down to the first that is not placed.
        let unplaced = towers - placed;
        let tallest = towers - (unplaced | unplaced.highest().below().when(!unplaced.is_empty()));
        if unplaced.is_empty() | first.meets(city.scale.park()) | tallest.is_empty() {
            continue;
        }
        let (mut seen, mut top) = (Digits::NONE, Digits::NONE);
        for lot in lots.clone().map(|lot| lot.placed() & tallest) {
            (seen, top) = (seen | lot.when(lot > top), top.max(lot));
        }
        let Some(extra) = seen.count().checked_sub(sight.clue - 1) else { continue };
        let seen = (0..extra).fold(seen, |seen, _| seen - seen.lowest());
        let Some(front @ 2..) = lots.clone().position(|lot| lot == seen.lowest()) else { continue };
        let between = lots.take(front).skip(1);
        let (to_hide, all) = between.fold((Digits::NONE, Digits::NONE), |(most, all), lot| {
            (most.max(lot.lowest()), all | lot)
        });
        let highest = (first & seen.below()).highest();
        if !first.meets(to_hide | to_hide.below()) && !all.meets(!highest.below()) {
            continue;
        }
        let fact = sight.street.fact(|at| match at {
            0 => to_hide | to_hide.below(),
            _ => (!highest.below()).when(at < front),
        });
        step.conclude(fact, || {
            let (shows, first, seen) = (sight.shows(), sight.street.lot(0), city.scale.the(seen));
            let between = Why::list((1..front).map(|at| sight.street.lot(at)));
            let reason = format!("{shows}: {first}, then {seen}. {first} must hide {between}");
            city.houses.so(board, &fact, reason).clue(sight.spot())
        });
    }
}
