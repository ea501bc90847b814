//! Trying the ways to finish a room or a column, and saying why one fails.

use hapax_kit::{Cells, Line, Shading, Ways, Why};

use super::changes::Step;
use super::falls::{Falls, breaking};
use crate::layout::Layout;
use crate::puzzle::DropRule;

/// Why a way is impossible.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    /// Two stones touch at this cell.
    Touch(usize),
    /// This column has too many shaded cells, or too little space.
    Column(Line),
    /// The room of this cell has too many shaded cells, or too little space.
    Room(usize),
    /// The stone in the room of this cell cannot fall in one piece.
    Fall(usize),
}

/// A board on which a way is tried.
pub(super) struct Trial<'a, const N: usize> {
    layout: &'a Layout<N>,
    board: Shading<N>,
    /// The cells that the way unshades.
    pub cleared: Cells<N>,
    /// All the cells that it decides.
    decided: Cells<N>,
}

impl<'a, const N: usize> Trial<'a, N> {
    /// The board with the way, and with the cells that the way faces across walls unshaded.
    pub fn new(layout: &'a Layout<N>, board: &Shading<N>, way: &Shading<N>) -> Self {
        let shaded = board.shaded | way.shaded;
        let unshaded = board.unshaded | way.unshaded | layout.across(way.shaded);
        let (cleared, decided) = (unshaded - board.unshaded, (shaded | unshaded) - board.known());
        Self { layout, board: Shading { shaded, unshaded }, cleared, decided }
    }

    pub fn touch(&self) -> Option<Fault> {
        (self.board.shaded & self.board.unshaded).first().map(Fault::Touch)
    }

    /// A column through `cells` that holds more than its share.
    pub fn overfull_column(&self, cells: Cells<N>) -> Option<Fault> {
        let over =
            |(_, column): &(_, Cells<N>)| (self.board.shaded & *column).count() > self.layout.fill;
        self.layout.columns(cells).find(over).map(|(line, _)| Fault::Column(line))
    }

    /// A column through `cells` that cannot get its share.
    pub fn short_column(&self, cells: Cells<N>) -> Option<Fault> {
        let packed = self.layout.packed_from_top(&self.board);
        let short = |(_, column): &(_, Cells<N>)| (packed & *column).count() < self.layout.fill;
        self.layout.columns(cells).find(short).map(|(line, _)| Fault::Column(line))
    }

    /// Whether no room in `cells` has more shaded cells than its number, or fewer open ones.
    pub fn keeps_numbers(&self, cells: Cells<N>) -> bool {
        let mut stones = self.layout.stones(&self.board, cells);
        stones.all(|stone| {
            stone.shaded.count() <= stone.most() && stone.open.count() >= stone.least()
        })
    }

    /// A room in `cells` that the way leaves unable to have its stone.
    pub fn spoilt_room(&self, cells: Cells<N>) -> Option<Fault> {
        let mut stones = self.layout.stones(&self.board, cells);
        let spoilt = stones.find(|stone| {
            stone.room.cells.meets(self.decided)
                && (stone.shaded.count() > stone.most() || stone.space_in(stone.open).is_none())
        });
        Some(Fault::Room(spoilt?.room.first))
    }

    /// A room in `cells` whose stone would break in falling.
    pub fn broken_stone(&self, cells: Cells<N>) -> Option<Fault> {
        let mut stones =
            self.layout.stones(&self.board, cells.when(self.layout.drop == DropRule::Stone));
        let broken =
            stones.find(|stone| Falls::of_all(self.layout, &self.board, stone.shaded).is_empty());
        Some(Fault::Fall(broken?.room.first))
    }

    fn why(&self, fault: Fault) -> Why {
        let (layout, board, fill) = (self.layout, &self.board, self.layout.fill);
        match fault {
            Fault::Touch(at) => {
                Why::new(format!("two stones would touch at {}", layout.frame.cell(at)))
            }
            Fault::Column(line) => {
                let column = layout.frame.line(line);
                let [has, most] = [board.shaded, layout.packed_from_top(board)]
                    .map(|cells| (cells & column).count());
                let walls =
                    if most < (column - board.unshaded).count() { ", with its walls," } else { "" };
                let facing = layout.across(board.shaded) & self.cleared & column;
                let cause = match Why::list(layout.frame.cells(facing)) {
                    none if none.is_empty() => none,
                    cells => format!(", as {cells} would touch another stone"),
                };
                let text = match has > fill {
                    true => format!("{line} would have {has} shaded cells, more than its {fill}"),
                    false => {
                        format!(
                            "{line}{walls} could hold only {most} of its {fill} shaded cells{cause}"
                        )
                    }
                };
                Why::new(text).cells(layout.frame.cells(column))
            }
            Fault::Room(at) => {
                let stone = layout.stone(board, at);
                stone.why(match stone.shaded.count() {
                    has if has > stone.most() => format!(
                        "{stone} would have {has} shaded cells, more than its {}",
                        stone.most()
                    ),
                    _ => stone.lack_of_space(stone.open),
                })
            }
            Fault::Fall(at) => {
                let stone = layout.stone(board, at);
                stone.why(breaking(layout, board, stone.shaded, &format!("the stone of {stone}")))
            }
        }
    }
}

/// Argues from a complete list of ways, for the cells of `among`.
pub(super) fn argue<const N: usize>(
    (layout, board): (&Layout<N>, &Shading<N>),
    step: &mut Step<N>,
    ways: &Ways<N>,
    among: Cells<N>,
    subject: &dyn Fn() -> Why,
    fault: &dyn Fn(&Shading<N>) -> Option<Fault>,
) {
    let why = |way: &Shading<N>| {
        fault(way).map(|fault| Trial::new(layout, board, way).why(fault)).unwrap_or_default()
    };
    ways.argue(step, (among, Cells::NONE), subject, &|way| fault(way).is_none(), &why);
}
