//! Arguments by cases over the ways in which a line can meet its clues.

use hapax_kit::digits::{Board, Fact};
use hapax_kit::{Side, Why};

use super::line::Line;
use super::skylines;
use crate::city::{City, Sight, Step};

/// Under a rule set that bounds no step, a line with more ways than this is told without them.
const MOST_TOLD: usize = 200;

/// Only what some way of the line has can stay, among the ways that meet one clue.
pub(super) fn one_clue(city: &City, board: &Board, step: &mut Step<'_>) {
    for sight in city.changed_sights(board, step.since()) {
        keep_what_fits(city, board, step, sight, None);
    }
}

/// The same among the ways that meet both its clues.
pub(super) fn two_clues(city: &City, board: &Board, step: &mut Step<'_>) {
    let sights = city.changed_sights(board, step.since());
    for sight in sights.filter(|sight| matches!(sight.edge, Side::Top | Side::Left)) {
        if let Some(facing) = city.facing(sight) {
            keep_what_fits(city, board, step, sight, Some(facing));
        }
    }
}

/// Either of the two.
pub(super) fn any_clues(city: &City, board: &Board, step: &mut Step<'_>) {
    one_clue(city, board, step);
    two_clues(city, board, step);
}

fn keep_what_fits(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    near: Sight,
    far: Option<Sight>,
) {
    let line = Line::of(board, city.scale, near, far);
    let Some(lost) = step.memo.unfitting(&line, step.most()) else { return };
    let cells = near.street.group();
    let subject = || {
        let and_far =
            far.map_or(String::new(), |far| format!(" and {} from the {}", far.clue, far.edge));
        let spots = [Some(near), far].into_iter().flatten().map(Sight::spot);
        Why::new(near.shows() + &and_far).clues(spots).cells(near.street.cells())
    };
    let fact = Fact { cells, lost };
    if step.is_quiet() {
        return step.conclude(fact, Why::default);
    }
    let is_unbounded = step.most() == usize::MAX;
    if city.scale.top() == 0
        || (is_unbounded && step.memo.unfitting(&line, MOST_TOLD) != Some(lost))
    {
        return without_bound(city, board, step, fact, subject);
    }
    step.by_cases(
        || subject().then(". Try each choice of the towers in view"),
        |cases| {
            skylines::each(&line, &mut |seen, lots| {
                // A way is told by its towers, and by what it does to the lots that may lose something.
                let is_told = |at: usize| {
                    seen >> at & 1 != 0 || (!lost[at].is_empty() && lots[at] != line.lots[at])
                };
                let told = Fact::along(&cells, |at| (!lots[at]).when(is_told(at)));
                cases.holds([told, Fact::along(&cells, |at| !lots[at])])
            })
        },
    );
}

/// A rule set that bounds no step takes all that no order of the line has, however many orders there are.
fn without_bound(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    fact: Fact,
    subject: impl Fn() -> Why,
) {
    if fact.lost[0] == board[fact.cells.at(0)] {
        return step.clash(|| subject().then(", but no order of its candidates does"));
    }
    step.conclude(fact, || {
        let told = city.houses.phrase(&fact);
        subject().then(format!(". In every order of its candidates that does, {told}"))
    });
}
