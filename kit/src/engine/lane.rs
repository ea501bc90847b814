//! One depth-first line of search, which can pause, resume and give work away.

use super::Counter;
use crate::grid::Solution;

/// A node, and the answer still to be taken in it.
type Task<C> = (<C as Counter>::Node, Option<(<C as Counter>::Choice, bool)>);

pub(super) struct Lane<C: Counter> {
    /// The deepest task is last.
    pub tasks: Vec<Task<C>>,
    pub memory: C::Memory,
    pub looks_ahead: bool,
    probes: Vec<C::Choice>,
    /// Since they were last collected: the answers taken, the solutions met, and the first pictures.
    pub taken: u64,
    pub found: u64,
    pub pictures: Vec<Solution>,
}

impl<C: Counter> Lane<C> {
    pub fn new(tasks: Vec<Task<C>>, memory: C::Memory, looks_ahead: bool) -> Self {
        let (probes, pictures) = (Vec::new(), Vec::new());
        Self { tasks, memory, looks_ahead, probes, taken: 0, found: 0, pictures }
    }

    /// Searches until it has taken `quantum` answers or met `wanted` solutions, and draws up to `keep`.
    pub fn run(&mut self, counter: &C, quantum: u64, wanted: u64, keep: usize) {
        'tasks: while self.taken < quantum && self.found < wanted {
            let Some((mut node, mut pending)) = self.tasks.pop() else { return };
            loop {
                if pending.is_some_and(|(choice, yes)| !self.take(counter, &mut node, choice, yes))
                {
                    continue 'tasks;
                }
                let mut best = None;
                if self.looks_ahead {
                    let Some(choice) = self.look_ahead(counter, &mut node) else { continue 'tasks };
                    best = choice;
                }
                let Some(choice) = best.or_else(|| counter.choose(&node, &mut self.memory)) else {
                    self.found += 1;
                    if self.pictures.len() < keep {
                        self.pictures.push(counter.picture(&node));
                    }
                    continue 'tasks;
                };
                self.tasks.push((node.clone(), Some((choice, false))));
                pending = Some((choice, true));
                if self.taken >= quantum {
                    return self.tasks.push((node, pending));
                }
            }
        }
    }

    #[inline]
    fn take(&mut self, counter: &C, node: &mut C::Node, choice: C::Choice, yes: bool) -> bool {
        self.taken += 1;
        counter.take(node, choice, yes, &mut self.memory)
    }

    /// Tries every probe both ways, and keeps the other answer of any that fails. Gives `None` if the
    /// node has no solution, else the probe that decides most.
    fn look_ahead(&mut self, counter: &C, node: &mut C::Node) -> Option<Option<C::Choice>> {
        loop {
            self.probes.clear();
            counter.probes(node, &mut self.probes);
            let (open, mut best, mut most, mut forced) = (counter.open(node), None, 0, false);
            for at in 0..self.probes.len() {
                let choice = self.probes[at];
                if forced && !counter.is_open(node, choice) {
                    continue;
                }
                let (mut yes, mut no) = (node.clone(), node.clone());
                let alive = self.take(counter, &mut yes, choice, true);
                match (alive, self.take(counter, &mut no, choice, false)) {
                    (false, false) => return None,
                    (true, false) => (*node, forced) = (yes, true),
                    (false, true) => (*node, forced) = (no, true),
                    (true, true) => {
                        let gain = |side| u64::from(open.saturating_sub(counter.open(side))) + 1;
                        let merit = gain(&yes) * gain(&no);
                        if merit > most {
                            (best, most) = (Some(choice), merit);
                        }
                    }
                }
            }
            if !forced {
                return Some(best);
            }
        }
    }
}
