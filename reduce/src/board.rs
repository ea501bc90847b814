//! A puzzle of any size, and how it is written.

use std::fmt::Display;
use std::str::FromStr;

use hapax_kit::digits::WIDEST;
use hapax_kit::{Error, Object, Result, Size};
use serde_json::json;

/// Rows of cells.
pub type Table<T> = Vec<Vec<T>>;

/// What falls in Sto-Stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DropRule {
    /// Whole stones.
    #[default]
    Stone,
    /// Single cells: Sto-Sand.
    Sand,
    /// Nothing: Sto-Silt.
    Silt,
}

impl DropRule {
    const ALL: [Self; 3] = [Self::Stone, Self::Sand, Self::Silt];

    fn name(self) -> &'static str {
        ["stone", "sand", "silt"][self as usize]
    }
}

impl FromStr for DropRule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|drop| drop.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::unknown("drop", name, Self::ALL.map(Self::name)))
    }
}

/// Each cell's room, and each room's number.
#[derive(Clone, Debug)]
pub struct Rooms {
    pub cells: Table<usize>,
    pub numbers: Vec<Option<usize>>,
}

impl Rooms {
    /// A cell that has no room yet.
    pub const OPEN: usize = usize::MAX;

    pub fn open(width: usize, height: usize) -> Self {
        Self { cells: vec![vec![Self::OPEN; width]; height], numbers: Vec::new() }
    }

    /// A new room, without cells.
    pub fn add(&mut self, number: Option<usize>) -> usize {
        self.numbers.push(number);
        self.numbers.len() - 1
    }

    /// Makes a room of each piece of the open cells. Without `joins_rows`, a piece is a run in one row.
    pub fn close(&mut self, number: Option<usize>, joins_rows: bool) {
        let width = self.cells[0].len();
        for (row, column) in (0..self.cells.len() * width).map(|at| (at / width, at % width)) {
            if self.cells[row][column] != Self::OPEN {
                continue;
            }
            let (room, mut waiting) = (self.add(number), vec![(row, column)]);
            while let Some((row, column)) = waiting.pop() {
                let cell = self.cells.get_mut(row).and_then(|cells| cells.get_mut(column));
                let Some(cell) = cell.filter(|cell| **cell == Self::OPEN) else { continue };
                *cell = room;
                waiting.extend([(row, column + 1), (row, column.wrapping_sub(1))]);
                if joins_rows {
                    waiting.extend([(row + 1, column), (row.wrapping_sub(1), column)]);
                }
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sea {
    pub givens: Table<char>,
    pub rows: Vec<Option<usize>>,
    pub columns: Vec<Option<usize>>,
    pub fleet: Vec<usize>,
}

/// A Skyscrapers puzzle whose only outside clue stands left of the first row.
#[derive(Clone, Debug)]
pub struct City {
    pub givens: Table<Option<usize>>,
    pub clue: usize,
    /// The heights that the givens leave for each cell of the first row.
    pub candidates: Table<usize>,
}

#[derive(Clone, Debug)]
pub enum Clues {
    Battleships(Sea),
    Skyscrapers(City),
    Kurotto(Table<char>),
    Juosan(Rooms),
    StoStone(Rooms, DropRule),
    Zen(Table<char>),
}

/// A puzzle that may be too large to solve.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) clues: Clues,
}

impl Board {
    /// The most cells along either side.
    pub const LIMIT: usize = 1200;

    /// Refuses a board past the limit, before it is built.
    pub(crate) fn require(width: usize, height: usize, limit: usize) -> Result<()> {
        let cause = || format!("the board would be {width}x{height}; the limit is {limit}x{limit}");
        if width.max(height) <= limit { Ok(()) } else { Err(Error::input(cause())) }
    }

    /// Its genre's name in records.
    pub fn genre(&self) -> &'static str {
        match self.clues {
            Clues::Battleships(_) => "battleships",
            Clues::Skyscrapers(_) => "skyscrapers",
            Clues::Kurotto(_) => "kurotto",
            Clues::Juosan(_) => "juosan",
            Clues::StoStone(..) => "stostone",
            Clues::Zen(_) => "zen",
        }
    }

    /// Its width and height.
    pub fn size(&self) -> (usize, usize) {
        match &self.clues {
            Clues::Battleships(Sea { givens: cells, .. })
            | Clues::Kurotto(cells)
            | Clues::Zen(cells) => (cells[0].len(), cells.len()),
            Clues::Skyscrapers(city) => (city.givens.len(), city.givens.len()),
            Clues::Juosan(Rooms { cells, .. }) | Clues::StoStone(Rooms { cells, .. }, _) => {
                (cells[0].len(), cells.len())
            }
        }
    }

    /// An error that says so if it is too large for the solver.
    pub fn require_solvable_size(&self) -> Result<()> {
        let most = if matches!(self.clues, Clues::Skyscrapers(_)) { WIDEST } else { Size::LIMIT };
        let ((width, height), genre) = (self.size(), self.genre());
        if width.max(height) <= most {
            return Ok(());
        }
        Err(Error::input(format!(
            "the board is {width}x{height}, which is too large to solve: `solve` reads {genre} up to {most}x{most}"
        )))
    }

    /// As a record, on one line, with only the fields that a reader needs.
    pub fn to_json(&self) -> String {
        let (width, height) = self.size();
        let lines = |cells: &Table<char>| Vec::from_iter(cells.iter().map(String::from_iter));
        let of_rooms = |rooms: &Rooms| {
            Object::new().with("rooms", &rooms.cells).with("numbers", &rooms.numbers)
        };
        let puzzle = match &self.clues {
            Clues::Battleships(Sea { givens, rows, columns, fleet }) => {
                let tallies = Object::new().with("rows", rows).with("columns", columns);
                tallies.with("fleet", fleet).with("givens", lines(givens))
            }
            Clues::Skyscrapers(City { givens, clue, .. }) => {
                let none = &vec![None::<usize>; width];
                let left = &Vec::from_iter((0..height).map(|row| (row == 0).then_some(*clue)));
                let clues = Object::new().with("top", none).with("bottom", none);
                clues.with("left", left).with("right", none).with("givens", givens)
            }
            Clues::Kurotto(cells) => {
                let circles = symbols(cells).filter(|&(.., symbol)| symbol != '.');
                let circle = |(row, column, symbol): (_, _, char)| {
                    let number = json!(symbol.to_digit(10));
                    format!(r#"{{"row":{row},"column":{column},"number":{number}}}"#)
                };
                let circles = join(circles.map(circle), ",");
                Object::parse(&format!(r#"{{"circles":[{circles}]}}"#)).expect("valid JSON")
            }
            Clues::Juosan(rooms) | Clues::StoStone(rooms, DropRule::Stone) => of_rooms(rooms),
            Clues::StoStone(rooms, drop) => of_rooms(rooms).with("drop", drop.name()),
            Clues::Zen(garden) => Object::new().with("garden", lines(garden)),
        };
        let genre = self.genre();
        format!(
            r#"{{"format":1,"genre":"{genre}","width":{width},"height":{height},"puzzle":{puzzle}}}"#
        )
    }

    /// In the text form. Rooms are written as labels.
    pub fn to_text(&self) -> String {
        let (width, height) = self.size();
        let spelt =
            |number: &Option<usize>, none: &str| number.map_or(none.into(), |n| n.to_string());
        let plain = |cells: &Table<char>| Vec::from_iter(cells.iter().map(|row| join(row, " ")));
        let mut fields = String::new();
        let rows = match &self.clues {
            Clues::Battleships(Sea { givens, rows, columns, fleet }) => {
                fields += &format!("fleet: {}\n", join(fleet, " "));
                let tallied = |(row, tally)| format!("{row}   {}", spelt(tally, "-"));
                let bottom = join(columns.iter().map(|tally| spelt(tally, "-")), " ");
                plain(givens).into_iter().zip(rows).map(tallied).chain([bottom]).collect()
            }
            Clues::Skyscrapers(City { givens, clue, .. }) => {
                let room = width.to_string().len();
                let line = |left: &str, entries: Vec<String>, right: &str| {
                    let entries = join(entries.iter().map(|entry| format!("{entry:>room$}")), " ");
                    format!("{left:>room$}   {entries}{right}")
                };
                let (edge, clue) = (line("", vec!["-".into(); width], ""), clue.to_string());
                let inner = givens.iter().enumerate().map(|(row, heights)| {
                    let entries = heights.iter().map(|height| spelt(height, ".")).collect();
                    line(if row == 0 { &clue } else { "-" }, entries, "   -")
                });
                [edge.clone()].into_iter().chain(inner).chain([edge]).collect()
            }
            Clues::Kurotto(cells) | Clues::Zen(cells) => plain(cells),
            Clues::Juosan(rooms) | Clues::StoStone(rooms, _) => {
                if let Clues::StoStone(_, drop @ (DropRule::Sand | DropRule::Silt)) = self.clues {
                    fields += &format!("drop: {}\n", drop.name());
                }
                let numbered = rooms.numbers.iter().enumerate();
                let numbers = numbered.filter_map(|(room, n)| Some(format!("{room}={}", (*n)?)));
                fields += &format!("numbers: {}\n", join(numbers, " "));
                let room = rooms.numbers.len().to_string().len();
                let line = |row: &Vec<usize>| join(row.iter().map(|n| format!("{n:>room$}")), " ");
                rooms.cells.iter().map(line).collect()
            }
        };
        format!("{} {width}x{height}\n{fields}\n{}\n", self.genre(), rows.join("\n"))
    }
}

/// Each cell's row, column and value.
pub fn symbols<T: Copy>(cells: &Table<T>) -> impl Iterator<Item = (usize, usize, T)> {
    cells.iter().enumerate().flat_map(|(row, values)| {
        values.iter().enumerate().map(move |(column, &value)| (row, column, value))
    })
}

fn join(items: impl IntoIterator<Item: Display>, joint: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(joint)
}
