//! Medium rules: arrows before there is a line, and a line that gets in its own way.

use hapax_kit::{Cells, Side, Why};

use super::report::{Step, because, changed, each_way, going};
use super::runs::{Course, Run, passable, with_runs};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::way::{ENTERING, LEAVING, Ways, either, heading_name};

/// A step from one square to the next needs a way out of the one and a way into the other.
pub fn one_way_gap<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let ground = &garden.ground;
    if step.is_quiet() {
        return step.conclude(Fact::NoStep(ground.inner - passable(ground, board)), Why::default);
    }
    let (entries, exits) = (board.entries(), board.exits());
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
    with_runs((ground, board), near, step, |runs, step| {
        for run in runs.touching(near) {
            turns_on_the_way_in(garden, board, step, run);
            for course in run.courses.iter().filter(|c| c.is_open && c.blockers.any()) {
                if course.blockers.meets(run.cells) {
                    turns_along(garden, board, step, run, course);
                }
                step_past_the_end(garden, board, step, run, course);
            }
        }
    });
}

/// Rules out each turn that leads into a run, and is made against that run.
fn turns_on_the_way_in<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    run: &Run<N>,
) {
    let beside = garden.ground.facing(run.cells);
    let from_outside = beside - (beside.opposite() & run.cells);
    let turns = board.select(|entry, exit| {
        (from_outside[entry.opposite()] & beside[exit]).when(exit != entry.opposite())
    });
    if turns.with(Ways::ALL).any() {
        for (index, entry, exit) in each_way(&turns, Side::ALL.map(Side::opposite)) {
            no_turn(garden, board, step, (index, entry.opposite(), exit), run.cells);
        }
    }
}

/// Rules out each turn along a run that is made against a later square of it.
fn turns_along<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    run: &Run<N>,
    course: &Course<N>,
) {
    let (mut later, mut arrival) = (run.cells, None);
    for (index, exit) in course.departures(&garden.ground) {
        later.remove(index);
        if let Some(heading) = arrival.replace(exit).filter(|&heading| heading != exit)
            && garden.ground.next_sand(index, heading).is_some_and(|ahead| later.has(ahead))
        {
            no_turn(garden, board, step, (index, heading, exit), later);
        }
    }
}

/// Rules out one turn, because it is made against one of the squares `later`.
#[inline(never)]
fn no_turn<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    (index, heading, exit): (usize, Side, Side),
    later: Cells<N>,
) {
    let (ground, fact) = (&garden.ground, Fact::At(index, Ways::between(heading.opposite(), exit)));
    step.conclude(fact, || {
        let text = format!(
            "he cannot go {}: that turn needs {} raked, but the same line would get there only later",
            going(ground, (index, heading.opposite(), exit)),
            ground.cell(ground.next(index, heading)),
        );
        because(garden, board, fact, later, text)
    });
}

/// Rules out a step from the end of a run into a square that the run has turned against.
fn step_past_the_end<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    run: &Run<N>,
    course: &Course<N>,
) {
    let ground = &garden.ground;
    for (next, side) in course.exits_into(ground, board, run.waits_for(course)) {
        let fact = Fact::At(course.last, LEAVING[side]);
        step.conclude(fact, || {
            let [first, last, next] = [course.first, course.last, next].map(|at| ground.cell(at));
            let text = format!(
                "going from {first} to {last} he would turn against {next}, so he cannot go on \
                 from {last} into {next}"
            );
            because(garden, board, fact, run.cells, text)
        });
    }
}
