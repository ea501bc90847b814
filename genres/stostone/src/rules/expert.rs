//! Several columns at once: bands, longer lists of stones, and the ways to finish columns.

use hapax_kit::{Cells, Line, Shading, Why};

use super::changes::{Step, conclude};
use super::falls::Falls;
use super::fillings::{Ways, spell, suits, ways};
use super::hard::packed_from_top;
use super::medium::spread;
use super::shapes::agree;
use super::shares::share_out;
use crate::layout::Layout;
use crate::puzzle::DropRule;

const MOST_SHAPES: usize = 40;
/// The widest band that is counted, unless it starts at a side of the grid.
const WIDEST_BAND: usize = 4;

/// If the rooms can only just give adjacent columns their share, or must give it all, each gives
/// just that.
pub(super) fn band_count<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let width = if layout.drop == DropRule::Silt { 0 } else { layout.frame.size().width() };
    for first in 0..width {
        let mut band = layout.frame.column(first);
        for last in first + 1..width {
            band |= layout.frame.column(last);
            let counted = last - first < WIDEST_BAND || first == 0 || last == width - 1;
            if counted && band.meets(layout.undecided(board)) {
                let name = || format!("columns {} to {}", first + 1, last + 1);
                share_out(layout, board, step, band, name);
            }
        }
    }
}

/// What a room's possible stones agree on holds, once each has been tried against its surroundings.
pub(super) fn stone_fits<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let misfit = match layout.drop {
        DropRule::Stone => "crowd out a neighbour, spoil a column's count or break in falling",
        DropRule::Sand => "crowd out a neighbour or spoil a column's count",
        DropRule::Silt => "crowd out a neighbour",
    };
    for stone in layout.stones(board, layout.undecided(board)) {
        let fits = |shape| fits(layout, board, stone.room.cells, shape);
        agree(layout, board, step, &stone, MOST_SHAPES, (fits, misfit));
    }
}

/// Whether a room's stone can be `shape`, for its columns, its fall and the rooms beside it.
fn fits<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    room: Cells<N>,
    shape: Cells<N>,
) -> bool {
    let cleared = ((room | layout.frame.beside(shape)) & layout.shadeable(board)) - shape;
    let tried = Shading { shaded: board.shaded | shape, unshaded: board.unshaded | cleared };
    let packed = packed_from_top(layout, &tried);
    let holds = |(_, column): (_, Cells<N>)| {
        ((tried.shaded & column).count()..=(packed & column).count()).contains(&layout.fill)
    };
    let mut neighbours = layout.stones(&tried, cleared - room);
    !tried.shaded.meets(tried.unshaded)
        && layout.columns(shape | cleared).all(holds)
        && (layout.drop != DropRule::Stone || !Falls::of_all(layout, &tried, shape).is_empty())
        && neighbours.all(|other| spread(&layout.frame, &other, other.open).is_some())
}

/// What the few ways to finish a column agree on holds.
pub(super) fn column_ways<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for (line, column) in layout.columns(layout.undecided(board)) {
        let Some(ways) = ways(layout, board, column) else { continue };
        keep_common(layout, board, step, column, ways.iter().copied(), |_| {
            format!("to suit its rooms, {line} can be finished in {}", spell(layout, &ways))
        });
    }
}

/// What the ways to finish two adjacent columns together agree on holds.
pub(super) fn column_pairs<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let mut before: Option<(Line, Cells<N>, Ways<N>)> = None;
    for (right, column) in layout.columns(layout.undecided(board)) {
        let listed = ways(layout, board, column).map(|ways| (right, column, ways));
        if let (Some((left, other, lefts)), Some((_, _, rights))) = (&before, &listed)
            && layout.frame.left(column) == *other
        {
            let band = column | *other;
            let pairs = lefts.iter().flat_map(|&a| rights.iter().map(move |&b| a | b));
            let pairs = pairs.filter(|&way| suits(layout, board, band, way));
            keep_common(layout, board, step, band, pairs, |count| {
                let [lefts, rights] = [lefts, rights].map(|ways| spell(layout, ways));
                format!(
                    "{left} can be finished in {lefts} and {right} in {rights}, but together they \
                     suit their rooms in {}",
                    Why::count(count, "way")
                )
            });
        }
        before = listed;
    }
}

/// Concludes what some ways to finish `columns` agree on. `told` words them, given their count.
fn keep_common<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    columns: Cells<N>,
    ways: impl Iterator<Item = Cells<N>>,
    told: impl Fn(usize) -> String,
) {
    let undecided = layout.undecided(board) & columns;
    let (mut shaded, mut unshaded, mut count) = (undecided, undecided, 0);
    for way in ways {
        (shaded, unshaded, count) = (shaded & way, unshaded - way, count + 1);
        if shaded.is_empty() && unshaded.is_empty() {
            return;
        }
    }
    let why = || {
        let numbered = layout.stones(board, undecided).filter(|stone| stone.room.number.is_some());
        let why = Why::new(told(count)).cells(layout.frame.cells(columns));
        why.clues(numbered.map(|stone| stone.first()))
    };
    if count == 0 {
        return step.clash(why);
    }
    let each = if count == 1 { "in that one" } else { "in each" };
    for fact in [Shading::shading(shaded), Shading::clearing(unshaded)] {
        conclude(layout, step, fact, |so| why().then(format!("; {each}, {so}")));
    }
}
