//! The orders of a long line, without listing them.
//!
//! Which towers a next one tops depends only on the set of those before it, so a sweep over such sets,
//! each with the counts that it can have shown, is exact. One count serves both clues: the near one
//! sees nothing past the tallest tower, and the far one nothing before it.

use hapax_kit::digits::{Digits, Lineup, WIDEST, ones};

use super::line::{Clues, Line};

/// The counts of towers seen, as bits, with which a set of heights can fill the first places.
#[derive(Clone, Copy, Default)]
struct Counts {
    reached: u32,
    /// Those of them from which the rest of the line can meet the clues.
    finishing: u32,
}

/// One more height after a set of them. Heights are bits as in [`Scale::spread`].
#[derive(Clone, Copy)]
struct Move {
    from: u16,
    height: u16,
    place: u8,
    seen: u8,
    /// The counts that it can lead to.
    counts: u32,
}

#[derive(Default)]
pub(super) struct Sweep {
    sets: Vec<Counts>,
    /// The sets that were reached, smallest first.
    reached: Vec<u16>,
    moves: Vec<Move>,
}

impl Sweep {
    /// The candidates that are in some order. If there is no order, every lot is left empty.
    pub fn run(&mut self, line: &Line) -> Lineup {
        let (Clues { scale, near, far }, length) = (line.clues, line.lots.len());
        self.reached.drain(..).for_each(|set| self.sets[usize::from(set)] = Counts::default());
        self.sets.resize(1 << length, Counts::default());
        self.moves.clear();
        let total = (near + far.unwrap_or(1)).saturating_sub(1);
        if usize::from(total) <= scale.top() {
            self.forward(line, total);
            let whole = &mut self.sets[(1 << length) - 1];
            whole.finishing = whole.reached & (1 << total);
        }
        let mut kept = [0; WIDEST];
        for next in self.moves.iter().rev() {
            let counts = self.sets[usize::from(next.from | next.height)].finishing & next.counts;
            self.sets[usize::from(next.from)].finishing |= counts >> next.seen;
            kept[usize::from(next.place) % WIDEST] |= if counts != 0 { next.height } else { 0 };
        }
        Lineup::from_fn(length, |at| scale.gather(kept[at]))
    }

    fn forward(&mut self, line: &Line, total: u8) {
        let (Clues { scale, near, far }, length) = (line.clues, line.lots.len());
        let (all, parks) = (scale.spread(scale.all()), scale.spread(scale.park()));
        let tallest = scale.spread(scale.digits().highest());
        let options = line.lots.places.map(|heights| scale.spread(heights));
        self.sets[0].reached = 1;
        self.reached.push(0);
        let mut done = 0;
        for place in 0..length {
            let due = all & !options[place + 1..].iter().fold(0, |later, options| later | options);
            for at in std::mem::replace(&mut done, self.reached.len())..self.reached.len() {
                let used = self.reached[at];
                let (left, before) = (all & !used, self.sets[usize::from(used)].reached);
                // Parks are alike, so they are taken in order.
                let mut choices = options[place] & left & !((left & parks) << 1 & parks);
                // A height with no later place must be taken now.
                if due & left != 0 {
                    choices &= if (due & left).is_power_of_two() { due } else { 0 };
                }
                let (in_view, bearable) = match used & tallest {
                    0 => (Digits(used).above().0, (1 << near) - 1),
                    _ if far.is_some() => (Digits(left >> 1).above().0, (2 << total) - 1),
                    _ => (0, (2 << total) - 1),
                };
                for height in ones(choices).map(|rank| 1u16 << rank) {
                    let seen = u8::from(height & in_view & !parks != 0);
                    let bearable: u32 = if height == tallest { 1 << near } else { bearable };
                    let counts = (before << seen) & if tallest == 0 { 1 } else { bearable };
                    if counts != 0 {
                        self.add(Move { from: used, height, place: place as u8, seen, counts });
                    }
                }
            }
        }
    }

    fn add(&mut self, next: Move) {
        let set = next.from | next.height;
        let counts = &mut self.sets[usize::from(set)].reached;
        if *counts == 0 {
            self.reached.push(set);
        }
        *counts |= next.counts;
        self.moves.push(next);
    }
}
