//! The layout of a grid of digits: its cells, its houses, and which cells see each other.

use std::sync::OnceLock;

use super::board::{Board, Group, Row, WIDEST, changed_lines};
use super::house::{House, HouseKind};
use super::scale::Scale;
use super::set::Digits;
use crate::grid::{Cell, Cells, Size, Solution};

/// All the houses of a grid. A cell that is in none is a block.
#[derive(Clone, Debug)]
pub struct Houses {
    size: Size,
    scale: Scale,
    /// The difference in index between a cell and the one below it.
    stride: usize,
    list: Vec<House>,
    /// Whether the list starts with every row and then every column, of a square board.
    pub(super) is_latin: bool,
    /// The width and height of the boxes, if those come next.
    pub(super) boxes: Option<(usize, usize)>,
    /// Every candidate of every cell.
    pub(super) blank: Vec<Row>,
    /// How many cells are in a house.
    pub(super) area: usize,
    peers: OnceLock<Vec<Cells<4>>>,
    overlaps: OnceLock<Vec<Overlap>>,
}

/// Two houses that share at least two cells.
#[derive(Clone, Debug)]
pub(super) struct Overlap {
    pub shared: Group,
    /// Each house by its position in the list, with its other cells.
    pub sides: [(usize, Group); 2],
}

impl Houses {
    /// A grid without any house yet. Its cells are indexed in reading order.
    pub fn free(size: Size, scale: Scale) -> Self {
        Self::with_stride(size, scale, size.width())
    }

    fn with_stride(size: Size, scale: Scale, stride: usize) -> Self {
        let blank = vec![Row::default(); (size.height() * stride).div_ceil(WIDEST)];
        let list = Vec::with_capacity(3 * size.width());
        let (peers, overlaps) = Default::default();
        Self {
            size,
            scale,
            stride,
            list,
            is_latin: false,
            boxes: None,
            blank,
            area: 0,
            peers,
            overlaps,
        }
    }

    /// The rows and then the columns of a square. Its cells are indexed by [`index`](super::index).
    pub fn latin(scale: Scale) -> Self {
        let side = scale.side();
        let mut houses = Self::with_stride(Size::square(side), scale, WIDEST);
        (0..side).for_each(|row| houses.push(HouseKind::Row, Group::line(row * WIDEST, 1, side)));
        let down = WIDEST as isize;
        (0..side)
            .for_each(|column| houses.push(HouseKind::Column, Group::line(column, down, side)));
        Self { is_latin: true, ..houses }
    }

    /// Adds both long diagonals of a square.
    pub fn with_diagonals(mut self) -> Self {
        let (side, down) = (self.scale.side(), self.stride as isize);
        self.push(HouseKind::Diagonal, Group::line(0, down + 1, side));
        self.push(HouseKind::Diagonal, Group::line(side - 1, down - 1, side));
        self
    }

    /// Adds boxes that tile a square, each with a cell for every digit.
    pub fn with_boxes(mut self, width: usize, height: usize) -> Self {
        let side = self.scale.side();
        assert!(self.is_latin && width * height == side);
        for number in 0..side {
            let (top, left) = (number / height * height, number % height * width);
            let cells = (0..side).map(|at| Cell::new(top + at / width, left + at % width));
            self.add(HouseKind::Box, cells);
        }
        self.list[2 * side..].rotate_right(side);
        Self { boxes: Some((width, height)), ..self }
    }

    /// Adds a house of one to sixteen cells.
    pub fn add(&mut self, kind: HouseKind, cells: impl IntoIterator<Item = Cell>) {
        self.push(kind, cells.into_iter().map(|cell| self.index(cell)).collect());
    }

    fn push(&mut self, kind: HouseKind, cells: Group) {
        let first = self.cell(cells.at(0));
        let number =
            1 + self.list.last().filter(|last| last.kind == kind).map_or(0, |last| last.number);
        let (is_full, first) =
            (cells.len() == self.scale.side(), (first.row as u8, first.column as u8));
        self.list.push(House { kind, is_full, cells, number, first });
        for index in cells.iter() {
            let before =
                std::mem::replace(&mut self.blank.as_flattened_mut()[index], self.scale.all());
            self.area += usize::from(before.is_empty());
        }
        (self.peers, self.overlaps) = Default::default();
    }

    /// The grid's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digits that it uses.
    #[inline]
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// Every house, in the order of adding, except that boxes follow the columns.
    #[inline]
    pub fn all(&self) -> &[House] {
        &self.list
    }

    /// A cell's index on the board.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.stride + cell.column
    }

    /// The cell at an index.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.stride, index % self.stride)
    }

    /// The index of each cell that is no block, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        let (blank, width, stride) = (self.blank.as_flattened(), self.size.width(), self.stride);
        let row = move |row: usize| row * stride..row * stride + width;
        (0..self.size.height()).flat_map(row).filter(|&index| !blank[index].is_empty())
    }

    /// Every candidate in every cell.
    #[inline]
    pub fn blank<const N: usize>(&self) -> Board<N> {
        let mut board = Board::EMPTY;
        board.rows_mut()[..self.blank.len()].copy_from_slice(&self.blank);
        board
    }

    /// Just the digits of a finished board.
    pub fn solved<const N: usize>(&self, solution: &Solution) -> Board<N> {
        let mut board = Board::EMPTY;
        self.cells().for_each(|index| board[index] = self.scale.read(solution[self.cell(index)]));
        board
    }

    /// The houses that differ from an earlier board; without one, all.
    #[inline]
    pub fn changed<'a, const N: usize>(
        &'a self,
        board: &'a Board<N>,
        since: Option<&'a Board<N>>,
    ) -> impl Iterator<Item = &'a House> {
        let (side, lines) = (self.scale.side(), self.lines());
        let mut changed = match since.filter(|_| self.is_latin) {
            Some(since) => changed_lines(&board.rows()[..side], since.rows()),
            None => u32::MAX,
        };
        changed = (changed & ((1 << side) - 1)) | (changed >> WIDEST << side);
        let changed = u64::from(changed) & ((1 << lines) - 1);
        let differs = move |house: &&House| {
            since.is_none_or(|since| house.iter().any(|index| board[index] != since[index]))
        };
        super::set::ones(changed)
            .map(|at| &self.list[at])
            .chain(self.list[lines..].iter().filter(differs))
    }

    /// How many of the first houses are the rows and columns of a square.
    #[inline]
    pub(super) fn lines(&self) -> usize {
        if self.is_latin { 2 * self.scale.side() } else { 0 }
    }

    /// The other cells that share a house with a cell of a square board.
    #[inline]
    pub fn peers(&self, index: usize) -> Cells<4> {
        self.peers.get_or_init(|| self.find_peers())[index]
    }

    fn find_peers(&self) -> Vec<Cells<4>> {
        let mut peers = vec![Cells::NONE; self.blank.len() * WIDEST];
        for house in &self.list {
            let cells = Cells::from_iter(house.iter());
            house.iter().for_each(|index| peers[index] |= cells - Cells::one(index));
        }
        peers
    }

    /// By rank of digit, the cells of a square board that have it and pass `keep`.
    pub fn cells_by_digit(
        &self,
        board: &Board,
        keep: impl Fn(Digits) -> bool,
    ) -> [Cells<4>; WIDEST] {
        let mut cells = [Cells::NONE; WIDEST];
        for index in self.cells().filter(|&index| keep(board[index])) {
            board[index].each().for_each(|digit| cells[digit.rank() % WIDEST].insert(index));
        }
        cells
    }

    /// The overlaps in which at least one house is full.
    pub(super) fn overlaps(&self) -> &[Overlap] {
        self.overlaps.get_or_init(|| {
            let mut overlaps = Vec::new();
            for (b, second) in self.list.iter().enumerate().skip(self.lines()) {
                for (a, first) in self.list[..b].iter().enumerate() {
                    let part = |of: &House, other: &House, inside| {
                        Group::from_iter(of.iter().filter(|&index| other.has(index) == inside))
                    };
                    let shared =
                        (first.is_full || second.is_full).then(|| part(first, second, true));
                    overlaps.extend(shared.filter(|shared| shared.len() > 1).map(|shared| {
                        Overlap {
                            shared,
                            sides: [
                                (a, part(first, second, false)),
                                (b, part(second, first, false)),
                            ],
                        }
                    }));
                }
            }
            overlaps
        })
    }
}
