//! Rooms as a table of labels, which is how people type them and how every sketch is first held.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::Sheet;
use super::token::Token;
use crate::grid::{Cell, Grid, Rooms, Side};
use crate::{Error, Result};

/// How the clues of rooms are typed.
pub struct RoomClues<'a> {
    /// The field that lists them by label.
    pub field: &'static str,
    /// The signs that may follow a clue's digits.
    pub signs: &'static [char],
    /// Turns a clue into its room's number, which may be a place in the genre's own list. Equal clues
    /// must get the same one.
    pub read: &'a mut dyn FnMut(&Token) -> Result<u16>,
}

impl<'a> RoomClues<'a> {
    pub(super) fn numbers(read: &'a mut dyn FnMut(&Token) -> Result<u16>) -> Self {
        Self { field: "numbers", signs: &[], read }
    }
}

/// A label for each cell that has one, and a number for each label that has one.
pub(super) struct Labels {
    pub cells: Grid<Option<String>>,
    pub numbers: BTreeMap<String, u16>,
}

impl Labels {
    /// Labels that are indices into `numbers`, which may be too short.
    pub fn by_index(cells: &Grid<Option<u16>>, numbers: &[Option<u16>]) -> Self {
        let mut numbered = BTreeMap::new();
        for (label, number) in numbers.iter().enumerate() {
            numbered.extend(number.map(|number| (label.to_string(), number)));
        }
        Self { cells: cells.map(|label| label.map(|label| label.to_string())), numbers: numbered }
    }

    /// Reads entries such as `a`, `a3` or `12`, and a field such as `numbers: a=3 12=2`.
    pub fn read(sheet: &Sheet, clues: &mut RoomClues<'_>) -> Result<Self> {
        let (mut typed, RoomClues { field, signs, read }) = (BTreeMap::new(), clues);
        let mut note = |token: &Token, label: &str, digits: &str| {
            let number = read(&Token::unplaced(digits));
            let number = number.map_err(|_| token.error(format!("{digits:?} is no number")))?;
            match typed.insert(label.to_owned(), (number, digits.to_owned())) {
                Some((other, first)) if other != number => {
                    Err(token.error(format!("room {label} has two {field}, {first} and {digits}")))
                }
                _ => Ok(()),
            }
        };
        let cells = sheet.framed(&[])?.read(|token| {
            if token.is_blank() || token.text() == "?" {
                return Ok(None);
            }
            let (label, digits) = split(token.text(), signs);
            digits.map(|digits| note(token, label, digits)).transpose()?;
            Ok(Some(label.to_owned()))
        })?;
        if let Some(field) = sheet.field(field) {
            let tight = field.text().split('=').map(str::trim).collect::<Vec<_>>().join("=");
            for part in Token::unplaced(&tight).parts() {
                let (label, Some(digits)) = split(part.text(), signs) else {
                    let found = part.text();
                    return Err(field.error(format!("expected a pair like a=3, found {found:?}")));
                };
                if !cells.values().iter().flatten().any(|used| used == label) {
                    return Err(field.error(format!("no cell belongs to room {label}")));
                }
                if !Token::unplaced(digits).is_blank() {
                    note(field, label, digits)?;
                }
            }
        }
        let mut numbers = BTreeMap::new();
        numbers.extend(typed.into_iter().map(|(label, (number, _))| (label, number)));
        Ok(Self { cells, numbers })
    }
}

/// Parts `a3` or `a=3` into label and number. Digits alone are a label.
fn split<'a>(entry: &'a str, signs: &[char]) -> (&'a str, Option<&'a str>) {
    if let Some((label, digits)) = entry.split_once('=').filter(|(label, _)| !label.is_empty()) {
        return (label.trim(), Some(digits));
    }
    let unsigned = entry.strip_suffix(signs).unwrap_or(entry);
    match unsigned.trim_end_matches(|symbol: char| symbol.is_ascii_digit()) {
        label if label.is_empty() || label == unsigned => (entry, None),
        label => (label.trim(), Some(&entry[label.len()..])),
    }
}

impl Labels {
    /// The rooms of a puzzle, in which every cell has a label and every label is in one piece.
    pub fn rooms(&self) -> Result<Rooms> {
        match self.open().next() {
            Some(cell) => Err(Error::input(format!("{cell} belongs to no room"))),
            None => self.pieces(|_| false),
        }
    }

    /// The rooms and the open ground of a sketch. Each piece of an unnumbered label is a room, so
    /// one letter can draw a whole word.
    pub fn sketch(mut self) -> Result<(Rooms, Vec<Cell>)> {
        if self.open().next().is_none() {
            let mut backdrop = self.backdrop();
            if !backdrop.is_empty() {
                backdrop.extend(self.holes(&backdrop));
            }
            self.cells = self.cells.map(|label| label.clone().filter(|l| !backdrop.contains(l)));
        }
        Ok((self.pieces(|label| !self.numbers.contains_key(label))?, self.open().collect()))
    }

    fn open(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter(|(_, label)| label.is_none()).map(|(cell, _)| cell)
    }

    fn pieces(&self, may_part: impl Fn(&str) -> bool) -> Result<Rooms> {
        let mut rooms = Rooms::joined(self.cells.size(), |a, b| self.cells[a] == self.cells[b]);
        let mut firsts = BTreeMap::new();
        for room in rooms.list().to_vec() {
            let Some(label) = &self.cells[room.first] else { continue };
            if let Some(first) = firsts.insert(label, room.first).filter(|_| !may_part(label)) {
                return Err(Rooms::in_pieces(label, first, room.first));
            }
            rooms.set_number(room.first, self.numbers.get(label).copied());
        }
        Ok(rooms)
    }

    /// The unnumbered labels that one drawn room closes in, like the hole of a 0.
    fn holes(&self, backdrop: &[String]) -> Vec<String> {
        let size = self.cells.size();
        let mut surroundings = BTreeMap::<&String, BTreeSet<Option<&String>>>::new();
        for (cell, label) in
            self.cells.iter().filter_map(|(cell, label)| Some((cell, label.as_ref()?)))
        {
            let beside = Side::ALL.map(|side| self.cells[size.beside(cell, side)?].as_ref());
            surroundings
                .entry(label)
                .or_default()
                .extend(beside.into_iter().filter(|&other| other != Some(label)));
        }
        surroundings.retain(|label, others| {
            let is_drawn =
                |other: &Option<&String>| other.is_some_and(|other| !backdrop.contains(other));
            others.len() == 1 && others.iter().all(is_drawn) && !self.numbers.contains_key(*label)
        });
        surroundings.into_keys().cloned().collect()
    }

    /// The unnumbered labels that only fill the space round a drawing: one that reaches the frame
    /// and covers over a quarter of the grid, or the largest if it comes in pieces.
    fn backdrop(&self) -> Vec<String> {
        let size = self.cells.size();
        let mut spreads = BTreeMap::<&String, Vec<Vec<Cell>>>::new();
        for piece in self.cells.pieces(|a, b| self.cells[a] == self.cells[b]) {
            if let Some(label) = &self.cells[piece[0]] {
                spreads.entry(label).or_default().push(piece);
            }
        }
        let area = |pieces: &[Vec<Cell>]| pieces.iter().map(Vec::len).sum::<usize>();
        let largest = spreads.values().map(|pieces| area(pieces)).max().unwrap_or(0);
        let at_frame = |cell: &Cell| size.neighbours(*cell).count() < Side::ALL.len();
        spreads.retain(|label, pieces| {
            let wide = 4 * area(pieces) > size.area() && pieces.iter().flatten().any(at_frame);
            let scattered = pieces.len() > 1 && area(pieces) == largest;
            (wide || scattered) && !self.numbers.contains_key(*label)
        });
        spreads.into_keys().cloned().collect()
    }
}
