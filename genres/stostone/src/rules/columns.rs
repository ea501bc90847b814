//! Direct counts in columns: what their walls let them hold, and what their rooms can give them.

use hapax_kit::{Cells, Logic, Shading, Why};

use super::changes::{Step, changed, conclude};
use crate::layout::{Layout, Stone};
use crate::puzzle::DropRule;

/// The widest band that is counted, unless it starts at a side of the grid.
const WIDEST_BAND: usize = 4;

/// A column that can only just hold its share, since no stone crosses a wall, shades all it can.
pub(super) fn border_pairs<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let (frame, fill) = (&layout.frame, layout.fill);
    let (from_top, from_bottom) = (layout.packed_from_top(board), layout.packed_from_bottom(board));
    for (line, column) in layout.columns(changed(layout, board, step)) {
        let most = (from_top & column).count();
        let why = |end: String| {
            let upper = layout.shadeable(board)
                & frame.up(layout.shadeable(board))
                & layout.wall_below
                & column;
            let rows = frame.cells(upper).map(|cell| cell.row + 1);
            let walls = match upper.count() {
                0 => String::new(),
                count => {
                    let walls = if count == 1 { "wall under row" } else { "walls under rows" };
                    format!(", as only one side of its {walls} {} can be shaded", Why::list(rows))
                }
            };
            Why::new(format!("{line} needs {fill} and can hold only {most}{walls}{end}"))
                .cells(frame.cells(column))
        };
        if most < fill {
            step.clash(|| why(String::new()));
        } else if most == fill {
            let certain = from_top & from_bottom & column & layout.undecided(board);
            conclude(layout, step, Shading::shading(certain), |so| why(format!(". So {so}")));
        }
    }
}

/// If the rooms can only just give a column its share, or must give it all, each gives just that.
pub(super) fn column_shares<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let affected = layout.whole_rooms(changed(layout, board, step));
    for (line, column) in layout.columns(affected & layout.undecided(board)) {
        share_out(layout, board, step, column, &|| format!("{line} needs"));
    }
}

/// The same for adjacent columns together.
pub(super) fn band_count<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let width = if layout.drop == DropRule::Silt { 0 } else { layout.frame.size().width() };
    for first in 0..width {
        let mut band = layout.frame.column(first);
        for last in first + 1..width.min(step.most().saturating_add(first)) {
            band |= layout.frame.column(last);
            let counted = last - first < WIDEST_BAND || first == 0 || last == width - 1;
            if counted && !band.within(board.known()) {
                let needs = || format!("columns {} to {} need", first + 1, last + 1);
                share_out(layout, board, step, band, &needs);
            }
        }
    }
}

/// The least and the most that a stone can give a band of columns.
#[inline]
fn gives<const N: usize>(stone: &Stone<N>, band: Cells<N>) -> [usize; 2] {
    let spilt = stone.least().saturating_sub((stone.open - band).count());
    let left = stone.most().saturating_sub((stone.shaded - band).count());
    [(stone.shaded & band).count().max(spilt), (stone.open & band).count().min(left)]
}

/// Holds the share of a band of columns against the least and the most that its rooms can give.
fn share_out<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    band: Cells<N>,
    needs: &dyn Fn() -> String,
) {
    let columns = (band & layout.frame.row(0)).count();
    let (share, stones) = (layout.fill * columns, || layout.stones(board, band - board.unshaded));
    let sums = stones().map(|stone| gives(&stone, band));
    let [low, high] = sums.fold([0, 0], |[low, high], [least, most]| [low + least, high + most]);
    let why = |at_most: bool, end: String| {
        let sum =
            sum_in_words(stones().collect(), band, at_most, 165_usize.saturating_sub(end.len()));
        Why::new(format!("{} {share}: {sum}{end}", needs()))
            .clues(
                layout
                    .stones(board, band)
                    .filter(|stone| stone.room.number.is_some())
                    .map(|stone| stone.first()),
            )
            .cells(layout.frame.cells(band))
    };
    if high < share || low > share {
        let fault = if high < share { "few" } else { "many" };
        return step
            .pattern_clash(columns, || why(high < share, format!(", which is too {fault}")));
    }
    for (at_most, _) in [(true, high), (false, low)].into_iter().filter(|&(_, sum)| sum == share) {
        for stone in stones() {
            let (inside, outside) = (stone.undecided() & band, stone.undecided() - band);
            let given = gives(&stone, band)[usize::from(at_most)];
            let (fact, rest) = match at_most {
                true if given == (stone.open & band).count() => (Shading::shading(inside), ""),
                true => (Shading::clearing(outside), ", all it has left"),
                false if given == (stone.shaded & band).count() => (Shading::clearing(inside), ""),
                false => (Shading::shading(outside), ", and the rest elsewhere"),
            };
            if fact.known().any() {
                step.pattern(columns, fact, || {
                    why(
                        at_most,
                        format!(". So {stone} gives {given}{rest}: {}", layout.phrase(fact)),
                    )
                });
            }
        }
    }
}

/// "the rooms at R1C1 and R4C2 give at most 1+1, and others have given 3", as fully as `length` allows.
fn sum_in_words<const N: usize>(
    stones: Vec<Stone<N>>,
    band: Cells<N>,
    at_most: bool,
    length: usize,
) -> String {
    let part = |stone: &Stone<N>| gives(stone, band)[usize::from(at_most)];
    let stones = stones.into_iter().filter(|stone| part(stone) > 0);
    let (fixed, free): (Vec<_>, Vec<_>) = stones.partition(|stone| !stone.undecided().meets(band));
    let total = |stones: &[Stone<N>]| stones.iter().map(part).sum::<usize>();
    let bound = if at_most { "at most" } else { "at least" };
    let brief = format!("the rooms give {bound} {}", total(&fixed) + total(&free));
    let terms = Vec::from_iter(free.iter().map(|stone| part(stone).to_string())).join("+");
    let named = match &free[..] {
        [] => return brief,
        [stone] => format!("{stone} gives"),
        _ => format!("the rooms at {} give", Why::list(free.iter().map(Stone::first))),
    };
    let others = if fixed.is_empty() {
        String::new()
    } else {
        format!(", and others have given {}", total(&fixed))
    };
    let wordings =
        [named, "unfinished rooms give".into()].map(|who| format!("{who} {bound} {terms}{others}"));
    wordings.into_iter().find(|text| text.len() <= length).unwrap_or(brief)
}
