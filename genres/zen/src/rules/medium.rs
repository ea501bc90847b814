//! Medium rules: arrows before there is a line, and a line that gets in its own way.

use hapax_kit::{Cells, Side, Why};

use super::report::{Step, because, changed, going};
use super::runs::{Course, Run, with_runs};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::ground::{Sided, on_any_side, sided};
use crate::way::{ENTERING, LEAVING, Ways, either, heading_name, sideways};

/// A step from one square to the next needs a way out of the one and a way into the other.
pub fn one_way_gap<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let ground = &garden.ground;
    let unmatched = |matching: Sided<N>| {
        let matched = ground.across(&matching);
        sided!(|side| ground.inner[side as usize] - matched[side as usize])
    };
    let no_entry = unmatched(board.by_side(&ENTERING));
    let no_exit = unmatched(board.by_side(&LEAVING));
    if step.is_quiet() {
        step.conclude(Fact::Sides(&LEAVING, no_entry), Why::default);
        return step.conclude(Fact::Sides(&ENTERING, no_exit), Why::default);
    }
    for (table, cells, inward) in [(&LEAVING, no_entry, true), (&ENTERING, no_exit, false)] {
        let open = board.by_side(table);
        let struck = sided!(|side| cells[side as usize] & open[side as usize]);
        for index in on_any_side(ground.stepped(&struck)) {
            let around = sided!(|s| struck[s as usize] & ground.facing(Cells::one(index), s));
            let fact = Fact::Sides(table, around);
            step.conclude(fact, || {
                let text = why_one_way(garden, board, index, on_any_side(around), inward);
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
    let sure = Side::ALL.into_iter().find(|&side| !ways.meets(!table[side as usize]));
    let sides = Side::ALL
        .into_iter()
        .filter(|&side| ground.next_sand(index, side).is_some_and(|next| neighbours.has(next)));
    let walks_out = |side: Side| ground.doors[side.opposite() as usize].has(index);
    let heading = |side: Side| heading_name(if inward { side.opposite() } else { side });
    let going = either(sides.clone().map(heading));
    match (inward, sure) {
        (true, Some(side)) => {
            format!(
                "he enters {cell} going {}, so he does not come to it from {others}",
                heading(side)
            )
        }
        (false, Some(side)) => {
            format!(
                "he leaves {cell} going {}, so he does not go from it to {others}",
                heading(side)
            )
        }
        (true, _) if sides.clone().all(walks_out) => format!(
            "going {going} into {cell} he would have to walk straight out, which is ruled out, so he \
             does not come to it from {others}"
        ),
        (true, _) => format!(
            "going {going} into {cell} he would have no way on, so he does not come to it from {others}"
        ),
        (false, _) => format!(
            "no way is left to go {going} out of {cell}, so he does not go from it to {others}"
        ),
    }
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
#[inline(always)]
fn turns_on_the_way_in<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    run: &Run<N>,
) {
    let beside = sided!(|side| garden.ground.facing(run.cells, side));
    sided!(|heading| {
        let from_outside =
            beside[heading as usize] - (run.cells & beside[heading.opposite() as usize]);
        for exit in sideways(heading) {
            let turns =
                from_outside & beside[exit as usize] & board.crossing(heading.opposite(), exit);
            for index in turns {
                no_turn(garden, board, step, (index, heading, exit), run.cells);
            }
        }
    });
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
#[inline(always)]
fn step_past_the_end<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    run: &Run<N>,
    course: &Course<N>,
) {
    let ground = &garden.ground;
    for (next, side) in course.exits_into(ground, board, run.waits_for(course)) {
        let fact = Fact::At(course.last, LEAVING[side as usize]);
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
