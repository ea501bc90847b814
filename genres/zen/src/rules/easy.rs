//! Easy rules: lines go on, and so do their arrows.

use hapax_kit::{Cells, Side, Why};

use super::report::{Step, because, changed, looking_at};
use super::runs::{Course, Run, links, with_runs};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::sided::Sided;
use crate::way::{AVOIDING, ENTERING, LEAVING, TURNING, USING, Ways, either, heading_name};

/// A square joins each line that points at it, and no side that a rock or its neighbour shuts.
pub fn line_continues<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let ground = &garden.ground;
    let (drawn, usable) = (board.drawn(ground.sand), board.entries() | board.exits());
    let joined = (ground.across(drawn) & ground.sand) - drawn;
    let shut = usable - ground.across(usable) - ground.doors;
    let affected = (joined | shut).on_any_side();
    if step.is_quiet() && affected.any() {
        step.conclude(Fact::Lines(joined), Why::default);
        return step.conclude(Fact::Gaps(shut), Why::default);
    }
    for index in affected {
        let struck = joined.at(index).fold(Ways::NONE, |ways, side| ways | AVOIDING[side]);
        let struck = shut.at(index).fold(struck, |ways, side| ways | USING[side]);
        step.conclude(Fact::At(index, struck), || {
            why_continues(garden, board, index, [&joined, &shut], struck)
        });
    }
}

fn why_continues<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    index: usize,
    [joined, shut]: [&Sided<N>; 2],
    struck: Ways,
) -> Why {
    let ground = &garden.ground;
    let beside = |sets: &Sided<N>| sets.at(index).map(|side| ground.next(index, side)).collect();
    let (joined, shut): (Cells<N>, Cells<N>) = (beside(joined), beside(shut));
    let named = |cells| Why::list(ground.frame.cells(cells));
    let clauses = [
        (joined, "takes up the line from"),
        (shut & ground.rocks, "is shut off by rock at"),
        (shut - ground.rocks, "gets no line from"),
    ];
    let clauses = clauses.into_iter().filter(|(cells, _)| cells.any());
    let cause = Why::list(clauses.map(|(cells, verb)| format!("{verb} {}", named(cells))));
    let outcome = match either((board.at(index) & !struck).marks()).as_str() {
        "" => "no mark fits there".to_owned(),
        marks => format!("it is {marks}"),
    };
    looking_at(garden, joined | shut, format!("{} {cause}, so {outcome}", ground.cell(index)))
}

/// Nothing blocks him at a walkable square, so he never turns while he heads at one.
pub fn open_border<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    if step.since().is_some() {
        return;
    }
    let ground = &garden.ground;
    if step.is_quiet() {
        return step.conclude(Fact::NoTurn(ground.doors), Why::default);
    }
    for side in Side::ALL {
        for index in ground.doors[side] & board.with(TURNING[side]) {
            let fact = Fact::At(index, TURNING[side]);
            step.conclude(fact, || {
                let (cell, heading) = (ground.cell(index), heading_name(side));
                let text = format!(
                    "going {heading} into {cell} he would head at the path and walk out, not turn"
                );
                because(garden, board, fact, Cells::one(index), text)
            });
        }
    }
}

/// A line cannot close on itself, so two ends of one run that lie side by side stay apart.
pub fn no_loop<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let (ground, near) = (&garden.ground, changed(garden, board, step));
    with_runs((ground, board), near, step, &|runs, step| {
        for run in runs.touching(near) {
            let Course { first, last, .. } = run.courses[0];
            let side = [Side::Bottom, Side::Right]
                .into_iter()
                .find(|&side| ground.next_sand(first, side) == Some(last));
            if let Some(side) = side.filter(|_| run.cells.count() > 2) {
                let fact = wall(garden, first, side);
                step.conclude(fact, || {
                    let (a, b) = (ground.cell(first), ground.cell(last));
                    let text = format!("{a} and {b} are the ends of one line, so they do not join");
                    because(garden, board, fact, run.cells, text)
                });
            }
        }
        if let Some(index) = runs.loops.first() {
            let text = || format!("the line through {} closes in a loop", ground.cell(index));
            step.clash(|| looking_at(garden, runs.loops, text()));
        }
    });
}

/// No line passes between a square and its neighbour on one side.
fn wall<const N: usize>(garden: &Garden<N>, index: usize, side: Side) -> Fact<N> {
    let mut sides = Sided::NONE;
    sides[side].insert(index);
    Fact::Gaps(sides | garden.ground.across(sides))
}

/// A run that cannot be raked one way in one square cannot in any, and two ends that both lead
/// out, or both lead in, cannot join.
pub fn follow_arrows<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let ground = &garden.ground;
    let (entries, exits) = (board.entries(), board.exits());
    let near = (links(ground, board) & (exits ^ ground.across(entries))).on_any_side();
    with_runs((ground, board), near, step, &|runs, step| {
        for run in runs.touching(near) {
            for course in run.courses.iter().filter(|course| !course.is_open) {
                step.conclude(Fact::NoStep(course.steps), || why_arrow(garden, board, run, course));
            }
        }
    });
    for (table, ends) in [(entries, "out"), (exits, "in")] {
        let elsewhere = Sided::from(table.on_one_side()) - table;
        let opposed = elsewhere & ground.across(elsewhere) & (entries | exits);
        for side in [Side::Bottom, Side::Right] {
            for index in opposed[side] {
                let (next, fact) = (ground.next(index, side), wall(garden, index, side));
                step.conclude(fact, || {
                    let (a, b) = (ground.cell(index), ground.cell(next));
                    let text = format!(
                        "the loose ends at {a} and {b} both lead {ends}, so they do not join"
                    );
                    because(garden, board, fact, Cells::one(index) | Cells::one(next), text)
                });
            }
        }
    }
}

fn why_arrow<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    run: &Run<N>,
    barred: &Course<N>,
) -> Why {
    let ground = &garden.ground;
    let refusal = |(index, heading): (usize, Side)| {
        let (next, going) = (ground.next(index, heading), heading_name(heading));
        let (here, there, ways) = (ground.cell(index), ground.cell(next), board.at(next));
        let can_leave = board.at(index).meets(LEAVING[heading]);
        let must_turn = ground.doors[heading].has(next) && !ways.meets(USING[heading]);
        // The plainest reason ranks first.
        Some(match (can_leave, ways.meets(ENTERING[heading.opposite()])) {
            (true, true) => return None,
            (false, false) => (0, format!("the arrow from {there} to {here} holds all along")),
            (true, _) if must_turn => {
                (1, format!("going {going} into {there} he would walk out and not turn"))
            }
            (true, _) => (2, format!("going {going} into {there} he would have no way on")),
            (false, _) => (2, format!("no way is left to go {going} out of {here}")),
        })
    };
    let refusals = barred.departures(ground).filter_map(refusal);
    let (_, cause) = refusals.min_by_key(|(rank, _)| *rank).unwrap_or_default();
    let (from, to) = (ground.cell(barred.last), ground.cell(barred.first));
    let text = format!("{cause}, so that line runs from {from} to {to}");
    because(garden, board, Fact::NoStep(barred.steps), run.cells, text)
}
