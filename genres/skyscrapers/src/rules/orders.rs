//! Arguments by cases over the ways in which a line can meet its clues.

use hapax_kit::digits::{Board, ones};
use hapax_kit::{Side, Why};

use super::line::Line;
use super::skylines;
use crate::city::{City, Sight, Step};

/// Under a rule set that bounds no step, a line with more ways than this is told without them.
const MOST_TOLD: usize = 200;

/// Only what some way of the line has can stay, among the ways that meet one clue.
pub(super) fn one_clue(city: &City, board: &Board, step: &mut Step<'_>) {
    for sight in ones(city.changed_ends(board, step.since())).map(|end| city.sight(end)) {
        keep_what_fits(city, board, step, (sight, None));
    }
}

/// The same among the ways that meet both its clues.
pub(super) fn two_clues(city: &City, board: &Board, step: &mut Step<'_>) {
    let sights = ones(city.changed_ends(board, step.since())).map(|end| city.sight(end));
    for sight in sights.filter(|sight| matches!(sight.edge, Side::Top | Side::Left)) {
        if let Some(facing) = city.facing(sight) {
            keep_what_fits(city, board, step, (sight, Some(facing)));
        }
    }
}

/// Either of the two.
pub(super) fn any_clues(city: &City, board: &Board, step: &mut Step<'_>) {
    one_clue(city, board, step);
    two_clues(city, board, step);
}

/// Takes the clue at one end of a line, and perhaps that at the other.
fn keep_what_fits(city: &City, board: &Board, step: &mut Step<'_>, ends: (Sight, Option<Sight>)) {
    let (near, far) = ends;
    let line = Line::of(board, city.scale, near, far);
    let Some((mut ways, lost)) = step.memo.unfitting(&line, step.most()) else { return };
    let subject = || {
        let and_far =
            far.map_or(String::new(), |far| format!(" and {} from the {}", far.clue, far.edge));
        let spots = [Some(near), far].into_iter().flatten().map(Sight::spot);
        Why::new(near.shows() + &and_far).clues(spots).cells(near.street.cells())
    };
    let fact = near.street.fact(|at| lost[at]);
    if step.is_quiet() {
        return step.conclude(fact, Why::default);
    }
    if city.scale.top() == 0 || step.most() == usize::MAX {
        // A rule set that bounds no step takes all that no order has, however many orders there are.
        match step.memo.unfitting(&line, MOST_TOLD) {
            Some((few, same)) if same == lost && city.scale.top() > 0 => ways = few,
            _ if lost[0] == line.lots[0] => {
                return step.clash(|| subject().then(", but no order of its candidates does"));
            }
            _ => {
                let lead = ". In every order of its candidates that does";
                let why = || subject().then(format!("{lead}, {}", city.houses.phrase(&fact)));
                return step.conclude(fact, why);
            }
        }
    }
    step.by_counted_cases(
        (ways as usize, &[fact]),
        || subject().then(". Try each choice of the towers in view"),
        |cases| {
            skylines::each(&line, &mut |seen, lots| {
                // A way is told by its towers, and by what it does to the lots that may lose something.
                let is_told = |at: usize| {
                    seen >> at & 1 != 0 || (!lost[at].is_empty() && lots[at] != line.lots[at])
                };
                let told = near.street.fact(|at| (!lots[at]).when(is_told(at)));
                cases.holds([told, near.street.fact(|at| !lots[at])])
            })
        },
    );
}
