//! Arguments by cases over the ways to finish a column, or two side by side.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Shading, Ways, Why};

use super::changes::{Step, worth_trying};
use super::trial::{Fault, Trial, argue};
use crate::layout::Layout;

/// A column is left alone while more ways than this hold.
const MOST_WAYS: usize = 16;
/// Or while it has more undecided cells than this.
const MOST_UNDECIDED: usize = 12;
/// The most ways, failing ones included, of a column that is tried with its neighbour.
const LONGEST_IN_PAIR: usize = 64;

/// What the ways to finish a column agree on holds, if it has at most `LONGEST`, failing ones included.
pub(super) fn column_ways<const N: usize, const LONGEST: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    try_columns(layout, board, step, Ways::new(step, LONGEST));
}

fn try_columns<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    mut ways: Ways<N>,
) {
    let fault = |way: &Shading<N>| fault(layout, board, way);
    for (line, cells) in layout.columns(worth_trying(layout, board, step)) {
        ways.clear();
        let listed =
            fillings(layout, board, cells, &mut |way| ways.add(way, |way| fault(way).is_none()));
        if listed.is_continue() && Column::list(layout, board, cells, usize::MAX).is_some() {
            let more =
                || Why::count(layout.fill - (board.shaded & cells).count(), "more shaded cell");
            let subject = || subject(layout, board, cells, format!("{line} needs {}", more()));
            argue((layout, board), step, &ways, cells, &subject, &fault);
        }
    }
}

/// A column with all its ways, and those of them that hold.
struct Column<const N: usize> {
    cells: Cells<N>,
    ways: Vec<Shading<N>>,
    holding: ArrayVec<Shading<N>, MOST_WAYS>,
}

impl<const N: usize> Column<N> {
    /// Lists a column that has at most `longest` ways, of which few hold.
    fn list(
        layout: &Layout<N>,
        board: &Shading<N>,
        cells: Cells<N>,
        longest: usize,
    ) -> Option<Self> {
        let mut column = Self { cells, ways: Vec::new(), holding: ArrayVec::new() };
        let listed = fillings(layout, board, cells, &mut |way| {
            column.ways.push(way);
            let fits = fault(layout, board, &way).is_some() || column.holding.try_push(way).is_ok();
            if fits && column.ways.len() <= longest { Continue(()) } else { Break(()) }
        });
        listed.is_continue().then_some(column)
    }
}

/// What the ways to finish two adjacent columns together agree on holds.
pub(super) fn column_pairs<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let (mut before, longest) =
        (None::<Column<N>>, Ways::<N>::new(step, LONGEST_IN_PAIR).longest());
    let mut ways = Ways::new(step, usize::MAX);
    let worth = layout.whole_columns(worth_trying(layout, board, step));
    for (_, cells) in layout.columns((worth | layout.frame.abreast(worth)) - board.known()) {
        let column = Column::list(layout, board, cells, longest);
        if let (Some(left), Some(right)) = (&before, &column)
            && layout.frame.left(cells) == left.cells
        {
            ways.clear();
            let mut pairs =
                left.holding.iter().flat_map(|a| right.holding.iter().map(move |b| both(a, b)));
            if pairs
                .try_for_each(|way| ways.add(way, |way| fault(layout, board, way).is_none()))
                .is_continue()
            {
                argue_pair(layout, board, step, left, right.cells);
                argue_pair(layout, board, step, right, left.cells);
            }
        }
        before = column;
    }
}

/// Argues for cells of the `first` column. A way of its own that fails is one case, and one that
/// holds is a case with each way to go on in the `second`.
fn argue_pair<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    first: &Column<N>,
    second: Cells<N>,
) {
    let fault = |way: &Shading<N>| {
        fault(layout, board, way).or_else(|| Trial::new(layout, board, way).short_column(second))
    };
    let mut ways = Ways::new(step, usize::MAX);
    for way in &first.ways {
        let mut sequels = Vec::new();
        if first.holding.contains(way) {
            _ = wall_fillings(layout, &both(board, way), second, &mut |more| {
                sequels.push(both(way, &more));
                Continue(())
            });
        }
        // Ways that break a room's number are shown only where there is no other.
        let is_plain = |way: &Shading<N>| Trial::new(layout, board, way).keeps_numbers(second);
        match sequels.iter().any(is_plain) {
            true => sequels.retain(is_plain),
            false if sequels.is_empty() => sequels.push(*way),
            false => {}
        }
        if sequels
            .into_iter()
            .try_for_each(|way| ways.add(way, |way| fault(way).is_none()))
            .is_break()
        {
            return;
        }
    }
    let subject = || {
        let band = first.cells | second;
        let columns = Why::list(layout.frame.cells(band).take(2).map(|cell| cell.column + 1));
        subject(
            layout,
            board,
            band,
            format!("columns {columns} need {} shaded cells each", layout.fill),
        )
    };
    argue((layout, board), step, &ways, first.cells, &subject, &fault);
}

fn both<const N: usize>(one: &Shading<N>, other: &Shading<N>) -> Shading<N> {
    Shading { shaded: one.shaded | other.shaded, unshaded: one.unshaded | other.unshaded }
}

type Visit<'a, T> = &'a mut dyn FnMut(T) -> ControlFlow<()>;

/// Visits the ways to finish a column that break no wall and no room's number.
fn fillings<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    column: Cells<N>,
    visit: Visit<Shading<N>>,
) -> ControlFlow<()> {
    wall_fillings(layout, board, column, &mut |way| match Trial::new(layout, board, &way)
        .keeps_numbers(column)
    {
        true => visit(way),
        false => Continue(()),
    })
}

/// Visits the ways to finish a column that break no wall, unless it is overfull or too open to list.
fn wall_fillings<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    column: Cells<N>,
    visit: Visit<Shading<N>>,
) -> ControlFlow<()> {
    let (open, has) = (column - board.known(), (board.shaded & column).count());
    if open.count() > MOST_UNDECIDED || has > layout.fill {
        return Break(());
    }
    let free = open - layout.across(board.shaded);
    choose(layout, Cells::NONE, free, layout.fill - has, &mut |shaded| {
        visit(Shading { shaded, unshaded: open - shaded })
    })
}

/// Visits each way to add `wanted` cells of `rest` to `chosen`, none across a wall from another.
fn choose<const N: usize>(
    layout: &Layout<N>,
    chosen: Cells<N>,
    mut rest: Cells<N>,
    wanted: usize,
    visit: Visit<Cells<N>>,
) -> ControlFlow<()> {
    if wanted == 0 {
        return visit(chosen);
    }
    while let Some(cell) = rest.first().filter(|_| rest.count() >= wanted).map(Cells::one) {
        rest -= cell;
        let walled = layout.frame.down(cell & layout.wall_below);
        choose(layout, chosen | cell, rest - walled, wanted - 1, visit)?;
    }
    Continue(())
}

/// What keeps a room in the columns that a way finishes from having its stone.
fn fault<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    way: &Shading<N>,
) -> Option<Fault> {
    let trial = Trial::new(layout, board, &way.with_shaded(board.shaded));
    trial.touch().or_else(|| {
        let columns = layout.whole_columns(way.known());
        trial.spoilt_room(columns).or_else(|| trial.broken_stone(columns))
    })
}

fn subject<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    columns: Cells<N>,
    text: String,
) -> Why {
    let numbered = layout.stones(board, columns).filter(|stone| stone.room.number.is_some());
    Why::new(text).cells(layout.frame.cells(columns)).clues(numbered.map(|stone| stone.first()))
}
