//! Rooms as a picture of their walls, in ASCII or in box-drawing characters.
//!
//! ```text
//! +---+---+---+
//! | 1 | 3     |
//! +---+   .   +
//! |   |       |
//! +---+---+---+
//! ```

use super::rooms_labels::{Labels, RoomClues};
use super::sheet::Sheet;
use super::token::{Token, plain};
use super::writer::TextWriter;
use crate::grid::{Cell, Grid, Rooms, Side, Size};
use crate::{Error, Result};

/// Writes the picture, with each clue in its room's first cell.
pub(super) fn write(rooms: &Rooms, clues: &[String], text: &mut TextWriter) {
    let size = rooms.size();
    let span = clues.iter().map(|clue| clue.chars().count()).fold(3, usize::max);
    let frame = format!("+{}", format!("{}+", "-".repeat(span)).repeat(size.width()));
    for row in 0..size.height() {
        let (mut above, mut middle) = (String::new(), String::new());
        for cell in (0..size.width()).map(|column| Cell::new(row, column)) {
            let [top, left] = [Side::Top, Side::Left].map(|side| rooms.has_wall(cell, side));
            let across = Cell::new(row.saturating_sub(1), cell.column.saturating_sub(1));
            let post = top || left || rooms.index(across) != rooms.index(cell);
            above.push(if post { '+' } else { '.' });
            above.push_str(&if top { "-" } else { " " }.repeat(span));
            let clue = if rooms.at(cell).first == cell { &clues[rooms.index(cell)] } else { "" };
            middle.push_str(&format!("{}{clue:^span$}", if left { '|' } else { ' ' }));
        }
        text.row(&(above + "+"));
        text.row(&(middle + "|"));
    }
    text.row(&frame);
}

/// Whether the rows open with the top left corner of a frame.
pub(super) fn is_picture(sheet: &Sheet) -> bool {
    let top = sheet.rows().first().map(|(_, text)| symbols(text)).unwrap_or_default();
    matches!(top[..], ['+' | '┌' | '┏' | '╔' | '╭', next, ..] if weight(next) > Some(0))
}

/// Reads the picture. A room with a `?` in it gets no label.
pub(super) fn read(sheet: &Sheet, clues: &mut RoomClues<'_>) -> Result<Labels> {
    let picture = Picture::new(sheet)?;
    let size = picture.size;
    let (mut left, mut top) = (Grid::filled(size, false), Grid::filled(size, false));
    for cell in size.cells() {
        (left[cell], top[cell]) = (picture.wall(cell, Side::Left)?, picture.wall(cell, Side::Top)?);
    }
    let wall = |a: Cell, b: Cell| if a.row == b.row { &left } else { &top }[a.max(b)];
    let rooms = Rooms::joined(size, |a, b| !wall(a, b));
    let mut entries: Vec<Option<(Cell, Option<u16>)>> = vec![None; rooms.list().len()];
    for cell in size.cells() {
        let token = picture.entry(cell);
        let loose = |&next: &Cell| wall(cell, next) && rooms.index(next) == rooms.index(cell);
        if let Some(next) = size.neighbours(cell).find(loose) {
            let cause = format!("the wall between {cell} and {next} has one room on both sides");
            return Err(token.error(cause));
        }
        if token.is_blank() {
            continue;
        }
        let number = (token.text() != "?").then(|| (clues.read)(&token)).transpose()?;
        let earlier = entries[rooms.index(cell)].replace((cell, number));
        if let Some((other, _)) = earlier.filter(|(_, first)| first.or(number).is_some()) {
            return Err(token.error(format!("{other} and {cell} both number the same room")));
        }
    }
    let is_drawn = |&room: &u16| !matches!(entries[usize::from(room)], Some((_, None)));
    let labels = rooms.indices().map(|&room| Some(room).filter(is_drawn));
    Ok(Labels::by_index(&labels, &Vec::from_iter(entries.iter().map(|entry| (*entry)?.1))))
}

/// The lines of a picture, all of one length: walls, cells, walls and so on.
struct Picture {
    size: Size,
    /// The characters from one corner to the next.
    pitch: usize,
    lines: Vec<(usize, Vec<char>)>,
}

impl Picture {
    fn new(sheet: &Sheet) -> Result<Self> {
        let lines: Vec<_> = sheet.rows().iter().map(|(at, text)| (*at, symbols(text))).collect();
        let length = lines[0].1.len();
        if let Some((at, odd)) = lines.iter().find(|(_, line)| line.len() != length) {
            let cause = format!("the line is {} characters wide, not {length}", odd.len());
            return Err(Error::input(cause).at_line(*at));
        }
        let fault = |cause: String| Error::input(cause).at_line(sheet.line);
        let size = match sheet.size() {
            Some(size) => size,
            None => Size::new((length - 1) / narrowest(&lines), lines.len() / 2)?,
        };
        let (height, pitch) = (2 * size.height() + 1, (length - 1) / size.width());
        if lines.len() != height {
            let found = lines.len();
            return Err(fault(format!("{size} walls take {height} lines; found {found}")));
        }
        if pitch < 2 || pitch * size.width() + 1 != length || pitch > narrowest(&lines) {
            let width = size.width();
            return Err(fault(format!("the corners do not mark out {width} equal columns")));
        }
        Ok(Self { size, pitch, lines })
    }

    /// Whether a wall is drawn on the top or the left of a cell. A line that is lighter than the
    /// frame only parts cells.
    fn wall(&self, cell: Cell, side: Side) -> Result<bool> {
        let x = cell.column * self.pitch;
        let (y, span, frame) = match side {
            Side::Top => (2 * cell.row, x + 1..x + self.pitch, self.lines[0].1[1]),
            _ => (2 * cell.row + 1, x..x + 1, self.lines[1].1[0]),
        };
        let (at, line) = &self.lines[y];
        let drawn = line[span].iter().try_fold(0, |most, &symbol| {
            let stray = || Error::input(format!("{symbol:?} on the {side} of {cell} is no wall"));
            weight(symbol).map(|weight| weight.max(most)).ok_or_else(|| stray().at_line(*at))
        })?;
        Ok(drawn > 0 && Some(drawn) >= weight(frame))
    }

    fn entry(&self, cell: Cell) -> Token {
        let (at, line) = &self.lines[2 * cell.row + 1];
        let x = cell.column * self.pitch;
        Token::new(&String::from_iter(&line[x + 1..x + self.pitch]), *at, Some(cell.column))
    }
}

/// A line without its indent, or the padding and quotes that a spreadsheet adds.
fn symbols(text: &str) -> Vec<char> {
    plain(text).trim_matches([' ', '\t', ',', ';', '"']).chars().collect()
}

/// The least distance between two corners in any of the lines of walls.
fn narrowest(lines: &[(usize, Vec<char>)]) -> usize {
    let length = lines[0].1.len();
    let is_corner = |symbol: char| symbol == '+' || ('┌'..='╰').contains(&symbol);
    let marked = |&x: &usize| {
        let mut column = lines.iter().step_by(2).map(|(_, line)| line[x]);
        column.any(|symbol| is_corner(symbol) && weight(symbol).is_none())
    };
    let corners: Vec<_> = (0..length).filter(marked).collect();
    corners.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(length - 1)
}

/// How heavy a line a character draws, or `None` if it can stand for no side of a cell.
fn weight(symbol: char) -> Option<u8> {
    match symbol {
        ' ' | '.' | ':' | '·' | '┄' | '┆' | '┈' | '┊' | '╌' | '╎' => Some(0),
        '-' | '–' | '—' | '|' | '─' | '│' => Some(1),
        '=' | '━' | '┃' | '═' | '║' => Some(2),
        _ => None,
    }
}
