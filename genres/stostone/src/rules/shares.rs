//! The count of what each room gives to one column or to several together.

use hapax_kit::{Cells, Shading, Why};

use super::changes::{Step, conclude};
use crate::layout::{Layout, Stone};

/// The least that a stone can give a band of columns.
#[inline]
fn least<const N: usize>(stone: &Stone<N>, band: Cells<N>) -> usize {
    (stone.shaded & band).count().max(stone.least().saturating_sub((stone.open - band).count()))
}

/// The most that a stone can give a band of columns.
#[inline]
fn most<const N: usize>(stone: &Stone<N>, band: Cells<N>) -> usize {
    (stone.open & band).count().min(stone.most().saturating_sub((stone.shaded - band).count()))
}

/// Holds the share of a band of columns against the least and the most that its rooms can give.
pub(super) fn share_out<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    band: Cells<N>,
    name: impl Fn() -> String,
) {
    let share = layout.fill * (band & layout.frame.row(0)).count();
    let stones = || layout.stones(board, band & layout.shadeable(board));
    let (low, high) = stones()
        .fold((0, 0), |(low, high), stone| (low + least(&stone, band), high + most(&stone, band)));
    let why = |bound: &str, gives: fn(&Stone<N>, Cells<N>) -> usize, end: String| {
        let parts = stones().filter(|stone| gives(stone, band) > 0);
        let parts = Why::list(parts.map(|stone| format!("{} from {stone}", gives(&stone, band))));
        let parts = if parts.is_empty() { "none".to_owned() } else { parts };
        let (cells, band_name) = (Why::count(share, "shaded cell"), name());
        Why::new(format!("{cells} must lie in {band_name}, and {bound} {parts}{end}"))
            .clues(stones().filter(|stone| stone.room.number.is_some()).map(|stone| stone.first()))
            .cells(layout.frame.cells(band))
    };
    if high < share {
        return step.clash(|| why("there are at most", most, ", which is too few".into()));
    }
    if low > share {
        return step.clash(|| why("there are at least", least, ", which is too many".into()));
    }
    if low != share && high != share {
        return;
    }
    for stone in stones() {
        let (inside, outside) = (stone.undecided() & band, stone.undecided() - band);
        let (shaded, open) = ((stone.shaded & band).count(), (stone.open & band).count());
        if high == share {
            let fact = if most(&stone, band) == open {
                Shading::shading(inside)
            } else {
                Shading::clearing(outside)
            };
            conclude(layout, step, fact, |so| {
                why("there are at most", most, format!(". All are needed, so {so}"))
            });
        }
        if low == share {
            let fact = if least(&stone, band) == shaded {
                Shading::clearing(inside)
            } else {
                Shading::shading(outside)
            };
            conclude(layout, step, fact, |so| {
                why("there are at least", least, format!(". No more fit, so {so}"))
            });
        }
    }
}
