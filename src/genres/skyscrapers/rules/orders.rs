//! Which candidates of a line occur in an order that meets its clues.
//!
//! The orders are never listed. Which towers a next one tops depends only on the set of those before
//! it, so a sweep over such sets, each with the counts that it can have shown, is exact. One count
//! serves both clues: the near one sees nothing past the tallest tower, the far one nothing before it.

use super::super::heights::{Heights, Scale, ones};
use super::super::logic::{Board, City, Fact, Sight};
use super::super::street::{Lineup, WIDEST};
use super::Step;
use crate::engine::Why;

/// A sentence spells out at most this many orders.
const MOST_TOLD: usize = 6;

/// Strikes off what no order of the street has, under the clue of `near` and perhaps the facing one.
#[inline]
pub(super) fn keep_what_fits(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    near: Sight,
    far: Option<Sight>,
) {
    let lots = board.lots.along(near.street);
    let clue = |sight: Sight| sight.clue.min(WIDEST + 1) as u8;
    let line = Line { lots, scale: city.scale, near: clue(near), far: far.map(clue) };
    let kept = step.memo.fitting(&line);
    if kept == lots {
        return;
    }
    let shows = || match far {
        Some(far) => format!("{} and {} from the {}", near.shows(), far.clue, far.edge),
        None => near.shows(),
    };
    let spots = [Some(near), far].into_iter().flatten().map(Sight::spot);
    if kept[0].is_empty() {
        let text = || format!("{}, but no order of its candidates does", shows());
        return step.clash(|| Why::new(text()).clues(spots).cells(near.street.cells()));
    }
    let fact = Fact::along(near.street, |at| !kept[at]);
    step.conclude(fact, || {
        let orders = line.first_orders(MOST_TOLD + 1);
        let reason = match &orders[..] {
            [only] => format!("Read from the {}, only the order {only} does", near.edge),
            _ if orders.len() > MOST_TOLD => "Some candidates are in no order that does".to_owned(),
            _ => format!("Read from the {}, only the orders {} do", near.edge, Why::list(orders)),
        };
        city.so(board, fact, format!("{}. {reason}", shows())).clues(spots)
    });
}

/// A question for the sweep: the candidates along a street, and the clues at its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Line {
    lots: Lineup,
    scale: Scale,
    near: u8,
    far: Option<u8>,
}

impl Line {
    #[inline(always)]
    fn hash(&self) -> usize {
        let clues = u64::from(self.near) << 8 | u64::from(self.far.unwrap_or(0));
        let mix = |hash: u64, lots: &[Heights]| {
            let word = (0..4).fold(0, |word, i: usize| word | u64::from(lots[i].0) << (16 * i));
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (self.lots.places.chunks_exact(4).fold(clues, mix) >> 40) as usize
    }

    /// Some of the orders that fit, each as a reader would write it: "2-4-1-3".
    fn first_orders(&self, most: usize) -> Vec<String> {
        let mut sweep = Sweep::default();
        sweep.run(self);
        let (mut orders, mut begun) = (Vec::new(), vec![(0, 0, Vec::new())]);
        while let Some((used, count, order)) = begun.pop().filter(|_| orders.len() < most) {
            if order.len() == self.lots.len() {
                orders.push(order.join("-"));
            }
            for next in sweep.moves.iter().rev().filter(|next| next.from == used) {
                let (used, count) = (used | next.height, count + next.seen);
                if (sweep.sets[usize::from(used)].finishing & next.counts) >> count & 1 != 0 {
                    let height = self.scale.number(self.scale.gather(next.height)).to_string();
                    begun.push((used, count, [&order[..], &[height]].concat()));
                }
            }
        }
        orders
    }
}

/// The answers of recent sweeps. Carving solves much the same puzzle again and again.
#[derive(Default)]
pub struct Orders {
    answers: Vec<(Line, Lineup)>,
    sweep: Sweep,
}

impl Orders {
    #[inline(always)]
    fn fitting(&mut self, line: &Line) -> Lineup {
        match self.answers.get(self.slot(line)) {
            Some((asked, kept)) if asked == line => *kept,
            _ => self.work_out(line),
        }
    }

    #[inline(always)]
    fn slot(&self, line: &Line) -> usize {
        line.hash() & self.answers.len().wrapping_sub(1)
    }

    fn work_out(&mut self, line: &Line) -> Lineup {
        if self.answers.is_empty() {
            self.answers.resize(16 << line.lots.len().min(9), Default::default());
        }
        let kept = self.sweep.run(line);
        // The rule will next be asked about the line as it left it.
        for line in [*line, Line { lots: kept, ..*line }] {
            let slot = self.slot(&line);
            self.answers[slot] = (line, kept);
        }
        kept
    }
}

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
struct Sweep {
    sets: Vec<Counts>,
    /// The sets that were reached, smallest first.
    reached: Vec<u16>,
    moves: Vec<Move>,
}

impl Sweep {
    /// The candidates that are in some order. If there is no order, every lot is left empty.
    fn run(&mut self, line: &Line) -> Lineup {
        let (scale, length) = (line.scale, line.lots.len());
        self.reached.drain(..).for_each(|set| self.sets[usize::from(set)] = Counts::default());
        self.sets.resize(1 << length, Counts::default());
        self.moves.clear();
        let total = (line.near + line.far.unwrap_or(1)).saturating_sub(1);
        if usize::from(total) <= scale.tallest() {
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
        let (scale, length) = (line.scale, line.lots.len());
        let (all, parks) = (scale.spread(scale.all()), scale.spread(scale.park()));
        let tallest = scale.spread(scale.towers().highest());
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
                    0 => (above(used), (1 << line.near) - 1),
                    _ if line.far.is_some() => (above(left >> 1), (2 << total) - 1),
                    _ => (0, (2 << total) - 1),
                };
                for height in ones(choices).map(|rank| 1u16 << rank) {
                    let seen = u8::from(height & in_view & !parks != 0);
                    let bearable: u32 = if height == tallest { 1 << line.near } else { bearable };
                    let counts = (before << seen) & if tallest == 0 { 1 } else { bearable };
                    if counts != 0 {
                        self.add(Move { from: used, height, place: place as u8, seen, counts });
                    }
                }
            }
        }
    }

    #[inline(always)]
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

/// Every bit above all of these.
#[inline(always)]
fn above(bits: u16) -> u16 {
    (u32::MAX << (u16::BITS - bits.leading_zeros())) as u16
}
