//! The ways in which a line can meet its clues. A way says only which towers are seen and where they stand,
//! so it covers all the orders of the hidden ones at once.

use std::cmp::Ordering;
use std::ops::ControlFlow::{self, Continue};

use hapax_kit::digits::{Digits, Lineup, Scale, WIDEST};

use super::line::Line;

/// What is done with each way: the places of the towers that are seen, as bits, and the candidates left.
type Visit<'a> = dyn FnMut(u16, &Lineup) -> ControlFlow<()> + 'a;

/// Visits each way of a line that has at least one tower.
pub(super) fn each(line: &Line, visit: &mut Visit<'_>) -> ControlFlow<()> {
    let (scale, length) = (line.clues.scale, line.lots.len());
    let (tallest, mut search) = (scale.digits().highest(), Search { line, visit });
    for peak in (0..length).filter(|&at| line.lots[at].meets(tallest)) {
        let mut lots = line.lots;
        lots[peak] = tallest;
        let front =
            Slope { is_far: false, room: peak, under: tallest, wanted: line.clues.near.into() };
        let back = line.clues.far.map(|far| Slope {
            is_far: true,
            room: length - 1 - peak,
            wanted: far.into(),
            ..front
        });
        if [Some(front), back]
            .iter()
            .flatten()
            .all(|slope| (1..=slope.room + 1).contains(&slope.wanted))
        {
            search.descend(lots, 1 << peak, front, back)?;
        }
    }
    Continue(())
}

/// The part of a line between a clue and the nearest tower that it is known to see.
#[derive(Clone, Copy)]
struct Slope {
    /// Whether the clue is at the line's far end.
    is_far: bool,
    /// How many lots there are.
    room: usize,
    /// That tower's height.
    under: Digits,
    /// How many towers the clue must see up to there, that one included.
    wanted: usize,
}

struct Search<'a, 'v> {
    line: &'a Line,
    visit: &'a mut Visit<'v>,
}

impl Search<'_, '_> {
    /// Chooses the next tower that is seen, going down a slope, and then goes down the `other`.
    fn descend(
        &mut self,
        mut lots: Lineup,
        seen: u16,
        slope: Slope,
        other: Option<Slope>,
    ) -> ControlFlow<()> {
        let (scale, last) = (self.line.clues.scale, lots.len() - 1);
        let place = |distance: usize| if slope.is_far { last - distance } else { distance };
        if slope.wanted == 1 {
            for at in (0..slope.room).map(place) {
                lots[at] &= scale.park();
                if lots[at].is_empty() {
                    return Continue(());
                }
            }
            return match other {
                Some(other) => self.descend(lots, seen, other, None),
                None if settle(&mut lots, scale) => (self.visit)(seen, &lots),
                None => Continue(()),
            };
        }
        // The next tower is the tallest on the slope, so it must top all the lots there, and those behind it.
        let least = (slope.wanted - 1).max(slope.room.saturating_sub(scale.parks()));
        let mut heights = (scale.digits() & slope.under.below()) - scale.under(least);
        for room in (slope.wanted - 2..slope.room).rev() {
            // Only the last tower to be chosen can have nothing but parks before it.
            if slope.wanted > 2 || room <= scale.parks() {
                for height in (heights & lots[place(room)]).each() {
                    let mut chosen = lots;
                    (0..slope.room).for_each(|distance| chosen[place(distance)] &= height.below());
                    chosen[place(room)] = height;
                    let rest = Slope { room, under: height, wanted: slope.wanted - 1, ..slope };
                    self.descend(chosen, seen | 1 << place(room), rest, other)?;
                }
            }
            heights &= lots[place(room)].lowest().above();
        }
        Continue(())
    }
}

/// Draws what plainly follows within a line: no height repeats, each has a place, and low heights that just
/// fill the hidden lots are used up. Gives `false` if the line cannot be filled.
fn settle(lots: &mut Lineup, scale: Scale) -> bool {
    loop {
        let before = *lots;
        let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, Digits::NONE);
        // By rank, how many lots can be no higher.
        let mut topped = [0usize; WIDEST + 1];
        for &lot in before.iter() {
            if lot.is_empty() || (lot.placed() & placed).meets(scale.unrepeated()) {
                return false;
            }
            twice |= once & lot;
            once |= lot;
            placed |= lot.placed();
            topped[lot.greatest()] += 1;
        }
        let (mut due, mut low) = (once - twice, 0usize);
        for (values, more) in (1..scale.all().greatest()).zip(&topped[1..]) {
            low += more;
            match low.cmp(&(values + scale.parks().saturating_sub(1))) {
                Ordering::Greater => return false,
                Ordering::Equal => {
                    let used_up = Digits::range(1, values);
                    lots.iter_mut().for_each(|lot| *lot &= !used_up.when(lot.meets(!used_up)));
                }
                Ordering::Less => {}
            }
        }
        if scale.parks() > 1 {
            let places = before.places_of(scale.park()).count_ones() as usize;
            once &= !scale.park().when(places < scale.parks());
            due |= scale.park().when(places == scale.parks());
        }
        for (lot, &was) in lots.iter_mut().zip(before.iter()) {
            *lot &= !(placed & scale.unrepeated()).when(was.is_open());
            *lot &= if was.meets(due) { (was & due).placed() } else { was };
        }
        if once != scale.all() || *lots == before {
            return once == scale.all();
        }
    }
}
