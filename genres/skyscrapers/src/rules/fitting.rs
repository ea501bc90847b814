//! What the ways of a line have in common, remembered from one solve to the next: carving meets the same
//! lines again and again.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};

use hapax_kit::digits::{Digits, Lineup, Row};

use super::line::Line;
use super::sweep::Sweep;
use super::{short, skylines};

/// The most lots in a line that is remembered, and so the most bits in a lot.
const LONGEST: usize = 9;
/// The table has two to the power of this many entries.
const BITS: u32 = 13;

/// What is known of one line.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u128,
    /// The candidates that are in no way; none unless `is_whole`.
    lost: [Digits; LONGEST],
    /// How many ways were listed.
    ways: u32,
    /// Whether the list was not cut short.
    is_whole: bool,
}

thread_local! {
    /// The table that this thread's last solver left behind.
    static SPARE: Cell<Vec<Entry>> = const { Cell::new(Vec::new()) };
}

/// The rules' memory of lines.
#[derive(Default)]
pub struct Orders {
    table: Vec<Entry>,
    sweep: Sweep,
}

impl Drop for Orders {
    fn drop(&mut self) {
        if !self.table.is_empty() {
            _ = SPARE.try_with(|spare| spare.set(std::mem::take(&mut self.table)));
        }
    }
}

impl Orders {
    /// The number of the line's ways and the candidates that are in none, if there are such candidates
    /// and at `most` so many ways. With no bound, the candidates that are in no order.
    pub(crate) fn unfitting(&mut self, line: &Line, most: usize) -> Option<(u32, Row)> {
        let is_swept = most == usize::MAX;
        if line.lots.len() > LONGEST {
            let (ways, lost) = self.work_out(line, most);
            return Some((ways, lost.filter(|lost| *lost != Row::default())?));
        }
        if self.table.is_empty() {
            self.table = SPARE.take();
            self.table.resize(1 << BITS, Entry::default());
        }
        let (key, slot) = key_and_slot(line, is_swept);
        let mut entry = self.table[slot];
        if entry.key != key || (!entry.is_whole && entry.ways as usize <= most) {
            let (ways, lost) = self.work_out(line, most);
            let (is_whole, lost) = (lost.is_some(), lost.unwrap_or_default());
            entry = Entry { key, lost: std::array::from_fn(|at| lost[at]), ways, is_whole };
            self.table[slot] = entry;
        }
        (entry.lost != [Digits::NONE; LONGEST] && entry.ways as usize <= most)
            .then(|| (entry.ways, Lineup::from_fn(LONGEST, |at| entry.lost[at]).places))
    }

    /// How many ways were listed, and unless they were too many, the candidates that are in none.
    #[inline(never)]
    fn work_out(&mut self, line: &Line, most: usize) -> (u32, Option<Row>) {
        let lost = |kept: Lineup| Lineup::from_fn(kept.len(), |at| line.lots[at] - kept[at]).places;
        let is_short = line.lots.len() <= short::LONGEST;
        if most == usize::MAX || line.clues.scale.top() == 0 {
            let kept = if is_short { short::kept(line) } else { self.sweep.run(line) };
            return (0, Some(lost(kept)));
        }
        // Most lines have nothing to lose, and for a short one that is found far sooner than its ways are.
        if is_short && short::kept(line) == line.lots {
            return (0, Some(Row::default()));
        }
        let (mut kept, mut ways) = (Lineup::from_fn(line.lots.len(), |_| Digits::NONE), 0);
        let listed = skylines::each(line, &mut |_, lots| {
            kept.places.iter_mut().zip(lots.places).for_each(|(kept, lot)| *kept |= lot);
            ways += 1;
            if ways as usize > most || kept == line.lots { Break(()) } else { Continue(()) }
        });
        (ways, (listed.is_continue() || kept == line.lots).then(|| lost(kept)))
    }
}

/// All that there is to a line as one number, and its place in the table.
fn key_and_slot(Line { lots, clues }: &Line, is_swept: bool) -> (u128, usize) {
    let pack =
        |lots: &[Digits]| lots.iter().fold(0, |word, lot| word << LONGEST | u64::from(lot.0));
    let far = clues.far.map_or(0, |far| far + 1);
    let about = [clues.near, far, lots.len() as u8, clues.scale.parks() as u8, is_swept.into()];
    let about = about.iter().fold(0, |word, &part| word << 5 | u64::from(part));
    let (low, high) = (pack(&lots.places[..7]), pack(&lots.places[7..LONGEST]) << 32 | about);
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let hash = (low ^ high.wrapping_mul(MIXER)).wrapping_mul(MIXER);
    (u128::from(high) << 64 | u128::from(low), (hash >> (64 - BITS)) as usize)
}
