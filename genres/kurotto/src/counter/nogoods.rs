//! Partial shadings that are known to lead nowhere, kept so that no dead end is met twice.

use hapax_kit::{Cells, Shading};

use super::propagate::Notes;

struct Nogood<const N: usize> {
    pattern: Shading<N>,
    /// Two of its cells. While neither matches the board, it can force nothing.
    watched: [usize; 2],
    /// The number of guesses that it spanned: the fewer, the more often it helps. 0 keeps it for good.
    span: usize,
}

pub(super) struct Nogoods<const N: usize> {
    all: Vec<Nogood<N>>,
    /// By cell and by whether it is shaded, the nogoods to look at when it becomes so.
    watchers: Vec<[Vec<u32>; 2]>,
}

impl<const N: usize> Nogoods<N> {
    pub fn new(area: usize) -> Self {
        Self { all: Vec::new(), watchers: vec![Default::default(); area] }
    }

    /// Adds a nogood. `watched` must be the two of its cells that were decided last.
    pub fn add(&mut self, pattern: Shading<N>, watched: [usize; 2], span: usize) {
        self.all.push(Nogood { pattern, watched, span });
        watched.into_iter().for_each(|cell| self.watch(self.all.len() - 1, cell));
    }

    fn watch(&mut self, nogood: usize, cell: usize) {
        let shaded = self.all[nogood].pattern.shaded.has(cell);
        self.watchers[cell][usize::from(shaded)].push(nogood as u32);
    }

    /// Steers the board away from each nogood that a newly decided cell leaves one cell from complete.
    /// Gives `false` if one is complete.
    pub fn avoid(
        &mut self,
        board: &mut Shading<N>,
        cell: usize,
        notes: &mut impl Notes<N>,
    ) -> bool {
        let shaded = usize::from(board.shaded.has(cell));
        let mut watchers = std::mem::take(&mut self.watchers[cell][shaded]);
        let mut possible = true;
        watchers.retain(|&at| {
            let Nogood { pattern, watched, .. } = &mut self.all[at as usize];
            if !possible
                || ((pattern.shaded & board.unshaded) | (pattern.unshaded & board.shaded)).any()
            {
                return true;
            }
            let missing = pattern.known() - board.known();
            let other = watched[0] + watched[1] - cell;
            if let Some(next) = (missing - Cells::one(other)).first() {
                *watched = [other, next];
                self.watch(at as usize, next);
                return false;
            }
            if missing.any() {
                notes.forced(missing, || pattern.known() - missing);
                board.set(other, pattern.unshaded.has(other));
            } else {
                notes.impossible(|| pattern.known());
                possible = false;
            }
            true
        });
        self.watchers[cell][shaded] = watchers;
        possible
    }

    /// Drops the less useful half once there are more than `most`.
    pub fn prune(&mut self, most: usize) {
        let kept = self.all.iter().filter(|nogood| nogood.span == 0).count();
        if self.all.len() <= kept + most {
            return;
        }
        let mut all = std::mem::take(&mut self.all);
        all.reverse();
        all.sort_by_key(|nogood| nogood.span);
        all.truncate(kept + most / 2);
        self.watchers.iter_mut().flatten().for_each(Vec::clear);
        all.into_iter()
            .rev()
            .for_each(|nogood| self.add(nogood.pattern, nogood.watched, nogood.span));
    }
}
