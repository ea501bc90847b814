//! Reads the gadget files, and copies gadgets on to boards.
//!
//! A file holds grids in the text form, each under its `[name]`. A line that starts with `;` is a comment.

use crate::board::{Rooms, Table};
use crate::part::Area;

pub const BATTLESHIPS: &str = include_str!("../gadgets/battleships.txt");
pub const JUOSAN: &str = include_str!("../gadgets/juosan.txt");
pub const KUROTTO: &str = include_str!("../gadgets/kurotto.txt");
pub const SKYSCRAPERS: &str = include_str!("../gadgets/skyscrapers.txt");
pub const STOSTONE: &str = include_str!("../gadgets/stostone.txt");
pub const ZEN: &str = include_str!("../gadgets/zen.txt");

#[derive(Clone, Debug)]
pub struct Gadget {
    pub rows: Table<&'static str>,
}

impl Gadget {
    /// The gadget of this name. It is empty if the file has none.
    pub fn find(file: &'static str, name: &str) -> Self {
        let heading = format!("[{name}]");
        let lines = file.lines().skip_while(|line| *line != heading).skip(1);
        let grid = lines.take_while(|line| !line.is_empty());
        Self { rows: grid.map(|line| line.split_whitespace().collect()).collect() }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// The cells that it covers with its top left corner at `at`.
    pub fn area(&self, at: (usize, usize)) -> Area {
        Area::new(at, (self.height(), self.width()))
    }

    /// Each entry with its row and column on the board.
    fn entries(&self, (top, left): (usize, usize)) -> impl Iterator<Item = (usize, usize, &str)> {
        (top..).zip(&self.rows).flat_map(move |(row, entries)| {
            (left..).zip(entries).map(move |(column, &entry)| (row, column, entry))
        })
    }

    /// Copies its symbols.
    pub fn stamp(&self, symbols: &mut Table<char>, at: (usize, usize)) -> Area {
        for (row, column, entry) in self.entries(at) {
            symbols[row][column] = char::from(entry.as_bytes()[0]);
        }
        self.area(at)
    }

    /// Copies its rooms, as new ones. The cells with a dot stay open.
    pub fn stamp_rooms(&self, rooms: &mut Rooms, at: (usize, usize)) {
        let mut labels = Vec::new();
        let first = rooms.numbers.len();
        for (row, column, entry) in self.entries(at).filter(|(.., entry)| *entry != ".") {
            let (label, number) = entry.split_at(1);
            let index = labels.iter().position(|other| *other == label).unwrap_or_else(|| {
                labels.push(label);
                rooms.add(number.parse().ok()) - first
            });
            rooms.cells[row][column] = first + index;
        }
    }
}
