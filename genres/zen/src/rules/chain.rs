//! Puts into words why one run has to wait for another.

use hapax_kit::Cells;

use super::runs::{Course, Run, Runs};
use crate::ground::Ground;

/// Says by which turns a run, taken along any open one of `courses`, waits for the square `target`.
/// Also gives the squares concerned.
#[cold]
pub fn chain<const N: usize>(
    ground: &Ground<N>,
    runs: &Runs<N>,
    (start, courses): (&Run<N>, &[Course<N>]),
    target: usize,
) -> (String, Cells<N>) {
    let blockers = |run: &Run<N>, courses: &[Course<N>], among: Cells<N>| -> Option<Vec<usize>> {
        let open = courses.iter().filter(|course| course.is_open);
        let each = open.map(|course| (run.waits_for(course) & among).first());
        each.collect::<Option<Vec<_>>>().filter(|blockers| !blockers.is_empty())
    };
    // Spread outwards from the target, a layer at a time, so that the chain is a shortest one.
    let goal = runs.touching(Cells::one(target)).next();
    let goal = goal.map_or(Cells::one(target), |run| run.cells);
    let (mut later, mut links) = (goal, Vec::new());
    for _ in runs.all() {
        if let Some(against) = blockers(start, courses, later) {
            links.push((start, against));
            break;
        }
        let known = later;
        for run in runs.all().filter(|run| !run.cells.meets(known)) {
            if let Some(against) = blockers(run, &run.courses, known) {
                later |= run.cells;
                links.push((run, against));
            }
        }
    }
    let (mut wanted, mut seen, mut clauses) = (start.cells, goal, Vec::new());
    for (run, mut against) in links.into_iter().rev() {
        let Some(through) = (run.cells & wanted).first() else { continue };
        let [a, b] = [run.name(), run.courses[0].last].map(|end| ground.cell(end));
        let line = match clauses.is_empty() {
            true => format!("between {a} and {b}"),
            false => format!("through {}", ground.cell(through)),
        };
        (wanted, seen) = (wanted - run.cells, seen | run.cells);
        wanted |= against.iter().copied().collect();
        against.dedup();
        let against: Vec<_> = against.iter().map(|&at| ground.cell(at).to_string()).collect();
        let against = against.join(" or, run the other way, against ");
        clauses.push(format!("the line {line} turns against {against}"));
    }
    (clauses.join(", and "), seen)
}
