//! Lists the ways to finish a column.

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Shading, Why};

use super::falls::Falls;
use super::medium::spread;
use crate::layout::Layout;
use crate::puzzle::DropRule;

/// Nobody lists more ways than this.
const MOST_WAYS: usize = 16;
/// Nor those of a column with more undecided cells than this.
const MOST_UNDECIDED: usize = 12;

/// Each way as the undecided cells that it shades.
pub(super) type Ways<const N: usize> = ArrayVec<Cells<N>, MOST_WAYS>;

/// The ways to finish a column that leave each of its rooms a stone, if they are few.
pub(super) fn ways<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    column: Cells<N>,
) -> Option<Ways<N>> {
    let undecided = layout.undecided(board) & column;
    let wanted = layout.fill.checked_sub((board.shaded & column).count())?;
    let mut ways = Ways::new();
    let mut keep = |way| match suits(layout, board, column, way) {
        true => ways.try_push(way).ok(),
        false => Some(()),
    };
    (undecided.count() <= MOST_UNDECIDED).then_some(())?;
    choose(layout, Cells::NONE, undecided, wanted, &mut keep)?;
    Some(ways)
}

/// Visits each way to add `wanted` cells of `rest` to `chosen`, none across a wall from another.
fn choose<const N: usize>(
    layout: &Layout<N>,
    chosen: Cells<N>,
    mut rest: Cells<N>,
    wanted: usize,
    visit: &mut impl FnMut(Cells<N>) -> Option<()>,
) -> Option<()> {
    if wanted == 0 {
        return visit(chosen);
    }
    while rest.count() >= wanted {
        let cell = Cells::one(rest.first()?);
        rest -= cell;
        let walled = layout.frame.down(cell & layout.wall_below);
        choose(layout, chosen | cell, rest - walled, wanted - 1, visit)?;
    }
    Some(())
}

/// Whether each room in `columns` can still have its stone, if of their undecided cells just `way`
/// is shaded.
pub(super) fn suits<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    columns: Cells<N>,
    way: Cells<N>,
) -> bool {
    let shaded = board.shaded | way;
    let tried =
        Shading { shaded, unshaded: board.unshaded | (columns - shaded) | layout.across(shaded) };
    let stones = || layout.stones(&tried, columns);
    let rigid = layout.drop == DropRule::Stone;
    !shaded.meets(tried.unshaded)
        && stones().all(|stone| stone.shaded.count() <= stone.most())
        && stones().all(|stone| spread(&layout.frame, &stone, stone.open).is_some())
        && !(rigid && stones().any(|stone| Falls::of_all(layout, &tried, stone.shaded).is_empty()))
}

/// Ways for a sentence: "2 ways (rows shaded: 1+3, 2+4)".
pub(super) fn spell<const N: usize>(layout: &Layout<N>, ways: &[Cells<N>]) -> String {
    let rows = |way: &Cells<N>| {
        let rows = layout.frame.cells(*way).map(|cell| (cell.row + 1).to_string());
        rows.collect::<Vec<_>>().join("+")
    };
    let rows: Vec<_> = ways.iter().filter(|way| way.any()).map(rows).collect();
    match (Why::count(ways.len(), "way"), rows.join(", ")) {
        (count, rows) if rows.is_empty() => count,
        (count, rows) => format!("{count} (rows shaded: {rows})"),
    }
}
