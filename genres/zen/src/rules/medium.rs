//! Medium rules: arrows before there is a line, and a line that gets in its own way.

use hapax_kit::{Cells, Side};

use super::report::{Step, because, changed, strike};
use super::runs::{Course, Run, with_runs};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::ground::{Sided, sided};
use crate::way::{ENTERING, LEAVING, Ways, heading_name, sideways};

/// A step from one square to the next needs a way out of the one and a way into the other.
pub fn one_way_gap<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let ground = &garden.ground;
    let unmatched = |matching: Sided<N>| {
        let matched = ground.across(&matching);
        sided!(|side| ground.inner[side as usize] - matched[side as usize])
    };
    let why = |index, side: Side, ways: &[Ways; 4], text: &dyn Fn(_, _) -> String| {
        let next = ground.next(index, side);
        let text = text(ground.cell(index), ground.cell(next));
        because(garden, board, Fact::At(index, ways[side as usize]), Cells::one(next), text)
    };
    strike(board, step, (&LEAVING, unmatched(board.by_side(&ENTERING))), |index, side| {
        let going = heading_name(side);
        why(index, side, &LEAVING, &|here, next| {
            format!(
                "no way into {next} is left going {going}, so he does not go {going} from {here}"
            )
        })
    });
    strike(board, step, (&ENTERING, unmatched(board.by_side(&LEAVING))), |index, side| {
        let going = heading_name(side.opposite());
        why(index, side, &ENTERING, &|here, next| {
            format!("no way out of {next} goes {going}, so he does not come into {here} from there")
        })
    });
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
            "to go {} into {} and then {} he needs {} raked, but that would come later on the \
             same line, so he does not",
            heading_name(heading),
            ground.cell(index),
            heading_name(exit),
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
