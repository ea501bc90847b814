//! Medium rules: arrows before there is a line, and a line that gets in its own way.

use hapax_kit::Side::{self, Bottom, Left, Right, Top};
use hapax_kit::{Cells, Why};

use super::report::{Step, Way, because, changed, each_way, going};
use super::runs::{Course, Run, with_runs};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::way::{ENTERING, LEAVING, Ways, either, heading_name};

/// A step from one square to the next needs a way out of the one and a way into the other.
pub fn one_way_gap<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let ground = &garden.ground;
    let (entries, exits) = (board.entries(), board.exits());
    let unmatched = (exits ^ ground.across(entries)) & ground.inner;
    if unmatched.on_any_side().is_empty() {
        return;
    }
    if step.is_quiet() {
        return step.conclude(Fact::NoStep(unmatched), Why::default);
    }
    for (open, matching, inward) in [(exits, entries, true), (entries, exits, false)] {
        let struck = (open & ground.inner) - ground.across(matching);
        for index in ground.stepped(struck).on_any_side() {
            let around = struck & ground.facing(Cells::one(index));
            let fact = if inward { Fact::NoExit(around) } else { Fact::NoEntry(around) };
            step.conclude(fact, || {
                let text = why_one_way(garden, board, index, around.on_any_side(), inward);
                because(garden, board, fact, Cells::one(index), text)
            });
        }
    }
}

/// Why he cannot come `inward` to a square from some of its `neighbours`, or else go out to them.
#[cold]
fn why_one_way<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    index: usize,
    neighbours: Cells<N>,
    inward: bool,
) -> String {
    let (ground, ways) = (&garden.ground, board.at(index));
    let (cell, others) = (ground.cell(index), either(ground.frame.cells(neighbours)));
    let table = if inward { &ENTERING } else { &LEAVING };
    let sure = Side::ALL.into_iter().find(|&side| !ways.meets(!table[side]));
    let sides = ground.facing(neighbours).at(index);
    let walks_out = |side: Side| ground.doors[side.opposite()].has(index);
    let heading = |side: Side| heading_name(if inward { side.opposite() } else { side });
    let going = either(sides.map(heading));
    let cause = match (inward, sure) {
        (true, Some(side)) => format!("he enters {cell} going {}", heading(side)),
        (false, Some(side)) => format!("he leaves {cell} going {}", heading(side)),
        (true, _) if sides.into_iter().all(walks_out) => format!(
            "going {going} into {cell} he would have to walk straight out, which is ruled out"
        ),
        (true, _) => format!("going {going} into {cell} he would have no way on"),
        (false, _) => format!("no way is left to go {going} out of {cell}"),
    };
    let deed = if inward { "come to it from" } else { "go from it to" };
    format!("{cause}, so he does not {deed} {others}")
}

/// Sand that comes later on his own line is not raked yet, so it cannot make him turn.
pub fn own_trail<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let (ground, near) = (&garden.ground, changed(garden, board, step));
    with_runs((ground, board), near, step, &|runs, step| {
        for run in runs.touching(near) {
            let trail = Trail { garden, board, run };
            trail.turns_on_the_way_in(step);
            for course in run.courses.iter().filter(|c| c.is_open && c.blockers.any()) {
                if course.blockers.meets(run.cells) {
                    trail.turns_along(course, step);
                }
                trail.step_past_the_end(course, step);
            }
        }
    });
}

/// One run, as it may get in its own way.
struct Trail<'a, const N: usize> {
    garden: &'a Garden<N>,
    board: &'a Board<N>,
    run: &'a Run<N>,
}

impl<const N: usize> Trail<'_, N> {
    /// Rules out each turn that leads into the run, and is made against it.
    fn turns_on_the_way_in(&self, step: &mut Step<N>) {
        let beside = self.garden.ground.facing(self.run.cells);
        let from_outside = beside.opposite() - (beside & self.run.cells);
        let turns = self.board.select(|entry, exit| {
            (from_outside[entry] & beside[exit]).when(exit != entry.opposite())
        });
        each_way(&turns, [Bottom, Top, Right, Left], &mut |way| {
            self.no_turn(way, self.run.cells, step)
        });
    }

    /// Rules out each turn along a course that is made against a later square of it.
    fn turns_along(&self, course: &Course<N>, step: &mut Step<N>) {
        let (ground, mut later, mut arrival) = (&self.garden.ground, self.run.cells, None);
        for (index, exit) in course.departures(ground) {
            later.remove(index);
            if let Some(heading) = arrival.replace(exit).filter(|&heading| heading != exit)
                && ground.next_sand(index, heading).is_some_and(|ahead| later.has(ahead))
            {
                self.no_turn((index, heading.opposite(), exit), later, step);
            }
        }
    }

    /// Rules out one turn, because it is made against one of the squares `later`.
    #[inline(never)]
    fn no_turn(&self, (index, entry, exit): Way, later: Cells<N>, step: &mut Step<N>) {
        let (ground, fact) = (&self.garden.ground, Fact::At(index, Ways::between(entry, exit)));
        step.conclude(fact, || {
            let text = format!(
                "he cannot go {}: that turn needs {} raked, but the same line would get there only later",
                going(ground.cell(index), entry, exit),
                ground.cell(ground.next(index, entry.opposite())),
            );
            because(self.garden, self.board, fact, later, text)
        });
    }

    /// Rules out a step from the end of a course into a square that it has turned against.
    fn step_past_the_end(&self, course: &Course<N>, step: &mut Step<N>) {
        let Self { garden, board, run } = *self;
        for (next, side) in course.exits_into(&garden.ground, board, run.waits_for(course)) {
            let fact = Fact::At(course.last, LEAVING[side]);
            step.conclude(fact, || {
                let [first, last, next] =
                    [course.first, course.last, next].map(|at| garden.ground.cell(at));
                let text = format!(
                    "going from {first} to {last} he would turn against {next}, so he cannot go on \
                     from {last} into {next}"
                );
                because(garden, board, fact, run.cells, text)
            });
        }
    }
}
