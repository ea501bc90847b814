//! Which sand is surely raked before which run, and what that rules out.
//!
//! He rakes a run without a break. So a run that turns against any square of another comes after
//! all of it. A run without an arrow waits only for what it would wait for in both directions.

use std::slice::from_ref;

use hapax_kit::{Cells, Side, Why};

use super::chain::Chain;
use super::report::{LONGEST, Step, Way, because, changed, each_way, going, looking_at};
use super::runs::{Course, Run, Runs, with_runs};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::way::{LEAVING, Ways};

/// How far to follow waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// To the runs that a run turns against.
    Neighbours,
    /// On to all that those wait for.
    Chains,
}

/// A run that turns against another is raked after it, so that other one neither turns against
/// the run nor follows on from it.
pub fn deadlock<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    keep_in_order(garden, board, step, Reach::Neighbours);
}

/// A run is also raked after all that its blockers wait for, so none of that turns against the
/// run or follows on from it.
pub fn waiting_ring<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    keep_in_order(garden, board, step, Reach::Chains);
}

/// Rules out every way that would put a run before sand that it waits for.
fn keep_in_order<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    reach: Reach,
) {
    let near = garden.ground.sand.when(changed(garden, board, step).any());
    with_runs((&garden.ground, board), near, step, &|runs, step| {
        let mut earlier = std::mem::take(&mut step.memo.earlier);
        earlier.resize(garden.ground.frame.size().area(), Cells::NONE);
        let (mut waiters, mut blockers) = (Cells::NONE, Cells::NONE);
        for run in runs.all() {
            let waits_for = run.waits_for(&run.courses[0]) | run.waits_for(&run.courses[1]);
            earlier[run.name()] = Cells::NONE;
            waiters |= run.cells.when(waits_for.any());
            blockers |= waits_for;
        }
        while reach == Reach::Chains && lengthen_chains(runs, waiters & blockers, &mut earlier) {}
        for run in runs.touching(waiters) {
            Waiting { garden, board, runs, earlier: &earlier, reach, run }.apply(step);
        }
        step.memo.earlier = earlier;
    });
}

/// The sand that comes before a course: the runs that it turns against, and what is `earlier` than
/// those.
fn raked_before<const N: usize>(
    runs: &Runs<N>,
    earlier: &[Cells<N>],
    waits_for: Cells<N>,
) -> (Cells<N>, Cells<N>) {
    runs.touching(waits_for).fold((waits_for, Cells::NONE), |(just, long), other| {
        (just | other.cells, long | earlier[other.name()])
    })
}

/// What holds of each course of a run that is still open.
fn either_way<const N: usize>(run: &Run<N>, [forth, back]: [Cells<N>; 2]) -> Cells<N> {
    if run.courses[0].is_open & run.courses[1].is_open { forth & back } else { forth | back }
}

/// Passes what each run waits for on to the runs that wait for it. Says whether any learnt more.
#[inline(never)]
fn lengthen_chains<const N: usize>(
    runs: &Runs<N>,
    waiters: Cells<N>,
    earlier: &mut [Cells<N>],
) -> bool {
    let mut grew = false;
    for run in runs.touching(waiters) {
        let (a, b) = raked_before(runs, earlier, run.waits_for(&run.courses[0]));
        let (c, d) = raked_before(runs, earlier, run.waits_for(&run.courses[1]));
        let surely = either_way(run, [a | b, c | d]);
        grew |= std::mem::replace(&mut earlier[run.name()], surely) != surely;
    }
    grew
}

/// One run that waits for others.
struct Waiting<'a, const N: usize> {
    garden: &'a Garden<N>,
    board: &'a Board<N>,
    runs: &'a Runs<N>,
    earlier: &'a [Cells<N>],
    reach: Reach,
    run: &'a Run<N>,
}

impl<const N: usize> Waiting<'_, N> {
    #[inline(never)]
    fn apply(&self, step: &mut Step<N>) {
        let (run, mut before) = (self.run, [Cells::NONE; 2]);
        for (course, before) in run.courses.iter().zip(&mut before) {
            let (just, long) = raked_before(self.runs, self.earlier, run.waits_for(course));
            *before = just | long;
            if just.any() {
                self.stop_short(course, *before - run.cells, step);
            }
            if long.any() {
                self.leave_a_gap(course, long - run.cells, step);
            }
        }
        match either_way(run, before) {
            surely if surely.meets(run.cells) => self.ring(step),
            surely if surely.any() => self.come_after(surely, step),
            _ => {}
        }
    }

    /// A course cannot go on from its last square into sand that is raked `before` it.
    fn stop_short(&self, course: &Course<N>, before: Cells<N>, step: &mut Step<N>) {
        let ground = &self.garden.ground;
        for (next, side) in course.exits_into(ground, self.board, before) {
            let fact = Fact::At(course.last, LEAVING[side]);
            self.conclude(step, fact, from_ref(course), [course.first, next], false, &|_| {
                format!("so he cannot go on into {}, which is raked already", ground.cell(next))
            });
        }
    }

    /// A course cannot follow straight on from sand that is raked `long_before` it, with another
    /// line in between.
    fn leave_a_gap(&self, course: &Course<N>, long_before: Cells<N>, step: &mut Step<N>) {
        let (ground, start) = (&self.garden.ground, Cells::one(course.first));
        let from_afar = ground.facing(long_before);
        let leads_in = (course.steps & start) | (ground.facing(start) - self.run.cells);
        let ways = self.board.select(|entry, exit| from_afar[entry] & leads_in[exit]);
        each_way(&ways, Side::ALL, &mut |(index, entry, exit)| {
            let (fact, early) =
                (Fact::At(index, Ways::between(entry, exit)), ground.next(index, entry));
            self.conclude(step, fact, from_ref(course), [course.first, early], true, &|is_brief| {
                let (way, early) = (going(ground.cell(index), entry, exit), ground.cell(early));
                if is_brief {
                    return format!("so he cannot go {way}");
                }
                format!("so another line comes between {early} and it. He cannot go {way}")
            });
        });
    }

    /// The run cannot wait for itself.
    fn ring(&self, step: &mut Step<N>) {
        let (run, name) = (self.run, self.run.name());
        let Some(chain) = Chain::find(self.runs, (run, &run.courses), name, false) else { return };
        // The run stands at both ends of the chain.
        step.pattern_clash(chain.size() - 1, || {
            let (text, seen) = chain.tell(&self.garden.ground, name);
            looking_at(self.garden, seen, text + ", so none of them can be raked first")
        });
    }

    /// Rules out each way that needs the run raked already, in or right next to sand that is
    /// raked `before` the run.
    fn come_after(&self, before: Cells<N>, step: &mut Step<N>) {
        let ground = &self.garden.ground;
        let at_run = ground.facing(self.run.cells);
        // A square that would be joined to early sand is a third party, so it counts as a chain.
        let early = ground.facing(before.when(self.reach == Reach::Chains)) | before;
        let ways = self.board.select(|entry, exit| {
            let against_run = at_run[entry.opposite()].when(exit != entry.opposite());
            (at_run[entry] & early[exit]) | (against_run & (early[exit] | early[entry]))
        });
        each_way(&ways, Side::ALL, &mut |way| self.too_soon(before, way, step));
    }

    fn too_soon(&self, before: Cells<N>, (index, entry, exit): Way, step: &mut Step<N>) {
        let (ground, run) = (&self.garden.ground, self.run);
        let within =
            |side, cells: Cells<N>| ground.next_sand(index, side).filter(|&at| cells.has(at));
        let blocker = within(entry.opposite(), run.cells).filter(|_| exit != entry.opposite());
        let late = blocker.or(within(entry, run.cells)).unwrap_or(index);
        let onward = if before.has(index) { Some(index) } else { within(exit, before) };
        let fact = Fact::At(index, Ways::between(entry, exit));
        for early in [onward, blocker.and(within(entry, before))] {
            let Some(early) = early else { continue };
            self.conclude(step, fact, &run.courses, [late, early], false, &|is_brief| {
                let way = going(ground.cell(index), entry, exit);
                let (late, early) = (ground.cell(late), ground.cell(early));
                if is_brief {
                    return format!("so he cannot go {way}");
                }
                let order = format!("so {late} is raked after {early}");
                format!("{order}. He cannot go {way}: that needs {late} raked first")
            });
        }
    }

    /// Concludes a fact that holds because these courses of the run, named by one square, wait for another
    /// square. `ending` words the conclusion, briefly if the chain is long.
    #[inline(never)]
    fn conclude(
        &self,
        step: &mut Step<N>,
        fact: Fact<N>,
        courses: &[Course<N>],
        [name, target]: [usize; 2],
        indirect: bool,
        ending: &dyn Fn(bool) -> String,
    ) {
        if step.is_quiet() && (self.reach == Reach::Neighbours || step.most() == usize::MAX) {
            return step.pattern(2, fact, Why::default);
        }
        let Some(chain) = Chain::find(self.runs, (self.run, courses), target, indirect) else {
            return;
        };
        step.pattern(chain.size(), fact, || {
            let (mut text, seen) = chain.tell(&self.garden.ground, name);
            if let [course] = courses {
                text = format!("taken towards {}, {text}", self.garden.ground.cell(course.last));
            }
            let is_brief = format!("{text}, {}", ending(false)).len() > LONGEST;
            because(self.garden, self.board, fact, seen, format!("{text}, {}", ending(is_brief)))
        });
    }
}
