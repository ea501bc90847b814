//! Narrows one room, in a bit set just wide enough for the rectangle round it.

use hapax_kit::{Cell, Cells, Frame, Size, with_width};

use super::{DropRule, Rows, Search};

/// Hides the width of a room's bit set.
pub(super) trait RoomSearch: Send + Sync {
    /// Closes the cells that no stone of the room can use, and shades those that all must.
    /// Gives `None` if there is no stone. The room is then no longer `stirred`.
    fn narrow(&self, search: &Search, rows: &mut Rows, stirred: &mut [u64]) -> Option<()>;
}

pub(super) fn prepare(cells: &[Cell], number: Option<u16>, several: bool) -> Box<dyn RoomSearch> {
    let columns = || cells.iter().map(|cell| cell.column);
    let corner = Cell::new(cells[0].row, columns().min().unwrap_or(0));
    let far = Cell::new(cells[cells.len() - 1].row, columns().max().unwrap_or(0));
    let size = Size::new(far.column + 1 - corner.column, far.row + 1 - corner.row);
    let size = size.expect("a room lies within its grid");
    with_width!(size, N => Box::new(Window::<N> { several, ..Window::new(corner, size, cells, number) }))
}

/// A room in the rectangle round it.
struct Window<const N: usize> {
    corner: Cell,
    frame: Frame<N>,
    /// The room's cells in each of its rows, as in the grid.
    masks: Vec<u64>,
    least: usize,
    most: usize,
    /// Whether it may hold more than one stone.
    several: bool,
}

/// What the stones within some ground have between them, and what they all have.
struct Bounds<const N: usize> {
    any: Cells<N>,
    all: Cells<N>,
}

impl<const N: usize> Window<N> {
    fn new(corner: Cell, size: Size, cells: &[Cell], number: Option<u16>) -> Self {
        let mut masks = vec![0; size.height()];
        cells.iter().for_each(|cell| masks[cell.row - corner.row] |= 1 << cell.column);
        let (least, most) = number.map_or((1, cells.len()), |n| (n.max(1).into(), n.into()));
        Self { corner, frame: Frame::new(size), masks, least, most, several: false }
    }

    /// The room's rows among `count` rows from `top`: each one's place there, its mask, and its
    /// first bit in the window.
    #[inline(always)]
    fn overlap(&self, top: usize, count: usize) -> impl Iterator<Item = (usize, u64, usize)> {
        let (first, width) = (self.corner.row, self.frame.size().width());
        let rows = first.max(top)..(first + self.masks.len()).min(top + count);
        rows.map(move |row| (row - top, self.masks[row - first], (row - first) * width))
    }

    /// The room's cells in rows that start at `top`.
    #[inline(always)]
    fn read(&self, rows: &[u64], top: usize) -> Cells<N> {
        self.overlap(top, rows.len()).fold(Cells::NONE, |cells, (at, mask, index)| {
            cells | Cells::from_word((rows[at] & mask) >> self.corner.column, index)
        })
    }

    /// Makes `cells` the room's part of rows that start at `top`.
    #[inline(always)]
    fn write(&self, cells: Cells<N>, rows: &mut [u64], top: usize) {
        for (at, mask, index) in self.overlap(top, rows.len()) {
            rows[at] = (rows[at] & !mask) | (cells.word_at(index) << self.corner.column & mask);
        }
    }

    /// Bounds the stones that lie within `ground` and take in `shaded`.
    fn bounds(&self, ground: Cells<N>, shaded: Cells<N>) -> Option<Bounds<N>> {
        if self.several {
            return Some(Bounds { any: ground - self.frame.beside(shaded - ground), all: shaded });
        }
        if !shaded.within(ground) || ground.count() < self.least {
            return None;
        }
        let any = match shaded.any() {
            true => self.within_reach(ground, shaded)?,
            false if self.least == 1 => ground,
            false => {
                let large = self.frame.pieces(ground).filter(|patch| patch.count() >= self.least);
                large.fold(Cells::NONE, |all, patch| all | patch)
            }
        };
        let slack = any.count().checked_sub(self.least)?;
        Some(Bounds { any, all: if slack == 0 { any } else { shaded } })
    }

    /// The cells of `ground` that are near enough to every shaded cell.
    fn within_reach(&self, mut ground: Cells<N>, shaded: Cells<N>) -> Option<Cells<N>> {
        let (frame, spare) = (&self.frame, self.most.checked_sub(shaded.count())?);
        if ground.count() <= self.most {
            ground = frame.flood(Cells::one(shaded.first()?), ground);
            return shaded.within(ground).then_some(ground);
        }
        for mut near in frame.pieces(shaded) {
            for _ in 0..spare {
                let rim = frame.beside(near) & (ground - near);
                if rim.is_empty() {
                    break;
                }
                near |= rim;
                if !shaded.within(near) {
                    near = frame.flood(near, near | shaded);
                }
            }
            ground = shaded.within(near).then_some(near)?;
        }
        Some(ground)
    }
}

impl<const N: usize> RoomSearch for Window<N> {
    fn narrow(&self, search: &Search, rows: &mut Rows, stirred: &mut [u64]) -> Option<()> {
        self.write(Cells::NONE, stirred, 0);
        let (shaded, open) = (self.read(rows.shaded, 0), self.read(rows.open, 0));
        let mut found = Bounds { any: Cells::NONE, all: open };
        if search.drop == DropRule::Stone {
            for top in search.layers_through(self.corner.row..self.corner.row + self.masks.len()) {
                let layer = &mut rows.layers[top * search.fill..][..search.fill];
                let ground = self.read(layer, top);
                if ground.is_empty() {
                    continue;
                }
                let bounds = self.bounds(ground & open, shaded);
                let kept = bounds.as_ref().map_or(Cells::NONE, |bounds| bounds.any);
                if kept != ground {
                    self.write(kept, layer, top);
                }
                found.any |= kept;
                found.all &= bounds.map_or(open, |bounds| bounds.all);
            }
        } else {
            found = self.bounds(open, shaded)?;
        }
        if found.any != open {
            self.write(found.any, rows.open, 0);
        }
        if found.any.any() && found.all != shaded {
            self.write(found.all, rows.shaded, 0);
            self.write(found.all, stirred, 0);
        }
        found.any.any().then_some(())
    }
}
