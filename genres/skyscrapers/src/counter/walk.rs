//! The counter's view of one clue: a walk along the street that remembers only the tallest tower so far
//! and the number seen. It lets hidden towers repeat, so it is quick at any size and exact on a full line.

use hapax_kit::digits::{Digits, Lineup, Scale, WIDEST};

/// Heights as bits by their number. Bit 0 is a park, and also the skyline before any tower.
type Levels = u32;
const GROUND: Levels = 1;

/// Drops the candidates that are on no walk which sees `clue` towers. Gives `false` if there is no walk.
pub(super) fn narrow(lots: &mut Lineup, clue: usize, scale: Scale) -> bool {
    let shift = u32::from(scale.parks() == 0);
    let levels = |heights: Digits| Levels::from(heights.0) << shift;
    let tallest = scale.all().highest();
    let Some(last) = lots.iter().rposition(|lot| lot.meets(tallest)) else { return false };

    // By place, the skylines that are high enough for all that must stand by then.
    let (mut high_enough, mut later) = ([0; WIDEST], Digits::NONE);
    for (at, &lot) in lots.iter().enumerate().rev() {
        let due = levels(scale.all() - later) | (1 << (at + 1).saturating_sub(scale.parks()));
        high_enough[at] = !under_highest(due);
        later |= lot;
    }

    // By place and by the number seen before it, the skylines that a walk can have there.
    let mut reached = [[0; WIDEST + 2]; WIDEST + 1];
    reached[0][0] = GROUND;
    let counts = |at: usize| (clue + at).saturating_sub(last + 1)..=clue.min(at).min(WIDEST);
    for at in 0..=last {
        let lot = levels(lots[at]);
        for seen in counts(at) {
            let skylines = reached[at][seen];
            reached[at + 1][seen] |= skylines & hiding(lot) & high_enough[at];
            reached[at + 1][seen + 1] = lot & over_lowest(skylines) & high_enough[at];
        }
    }

    let mut finishing = [0; WIDEST + 2];
    finishing[clue] = reached[last + 1][clue] & levels(tallest);
    if finishing[clue] == 0 {
        return false;
    }
    for at in (0..=last).rev() {
        let (lot, mut hiders, mut risers) = (levels(lots[at]), 0, 0);
        for seen in counts(at) {
            let skylines = reached[at][seen];
            let stays = skylines & hiding(lot) & finishing[seen];
            let rises = lot & over_lowest(skylines) & finishing[seen + 1];
            finishing[seen] = stays | (skylines & under_highest(rises));
            (hiders, risers) = (hiders | stays, risers | rises);
        }
        let hidden = under_highest(hiders) | Levels::from(hiders != 0);
        lots[at] &= Digits(((hidden | risers) >> shift) as u16);
    }
    true
}

/// The skylines behind which a lot can go unseen.
fn hiding(lot: Levels) -> Levels {
    over_lowest(lot) | (lot & GROUND)
}

fn over_lowest(levels: Levels) -> Levels {
    levels ^ levels.wrapping_neg()
}

fn under_highest(levels: Levels) -> Levels {
    (1 << (levels | 1).ilog2()) - 1
}
