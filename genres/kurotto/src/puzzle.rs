//! A Kurotto as plain data.

use hapax_kit::{Cell, Error, Grid, Result, Size, Slot};

pub(crate) const SHADED: char = '#';
pub(crate) const UNSHADED: char = '.';

/// A grid with numbered and blank circles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kurotto {
    pub(super) cells: Grid<Slot>,
}

impl Kurotto {
    /// Places circles, each with its number if it has one.
    pub(super) fn new(
        size: Size,
        circles: impl IntoIterator<Item = (Cell, Option<u16>)>,
    ) -> Result<Self> {
        let mut cells = Grid::filled(size, Slot::Empty);
        for (at, (cell, number)) in circles.into_iter().enumerate() {
            let fault = if cell.row >= size.height() || cell.column >= size.width() {
                format!("the circle is outside the {size} grid")
            } else if cells[cell] != Slot::Empty {
                "two circles are on one cell".to_owned()
            } else {
                cells[cell] = number.map_or(Slot::Blank, Slot::Number);
                continue;
            };
            let cause = format!("{fault}: row {}, column {} ({cell})", cell.row, cell.column);
            return Err(Error::input(cause).within(format_args!("[{at}]")));
        }
        Ok(Self { cells })
    }

    /// Each circle with its number, in reading order.
    pub(super) fn circles(&self) -> impl Iterator<Item = (Cell, Option<u16>)> {
        let circles = self.cells.iter().filter(|(_, slot)| **slot != Slot::Empty);
        circles.map(|(cell, slot)| (cell, slot.number()))
    }

    /// Each numbered circle, in reading order.
    pub(super) fn numbers(&self) -> impl Iterator<Item = (Cell, u16)> {
        self.circles().filter_map(|(cell, number)| Some((cell, number?)))
    }

    pub(super) fn write_key(&self, bytes: &mut Vec<u8>) {
        for slot in self.cells.values() {
            match slot {
                Slot::Empty => bytes.push(0),
                Slot::Blank => bytes.push(1),
                Slot::Number(number) => {
                    bytes.push(2);
                    bytes.extend(number.to_be_bytes());
                }
            }
        }
    }

    /// Names a number that is more than all the cells without a circle.
    pub(super) fn oversized_number(&self) -> Option<String> {
        let free = self.cells.size().area() - self.circles().count();
        let (cell, number) = self.numbers().find(|&(_, number)| usize::from(number) > free)?;
        Some(format!("the {number} at {cell} is too large: the grid has room to shade only {free}"))
    }
}
