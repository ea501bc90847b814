//! A garden in records and in the text form, and the order of strokes that goes with a solution.

use hapax_kit::{
    Error, Grid, Json, Notation, Object, Result, Sheet, Size, Sketch, Solution, TextWriter, Token,
};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Zen;
use super::check::strokes_in_order;
use super::puzzle::Square;
use super::strokes::Stroke;
use super::way::{Mark, heading_name};

/// In a sketch: print whatever mark falls here.
const ANY_MARK: char = '?';

impl Serialize for Zen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry("garden", &self.squares().map(|square| square.symbol()))?;
        map.end()
    }
}

impl Notation for Zen {
    const WORDS: &'static str = include_str!("../words.toml");
    const ALIASES: &'static [&'static str] = &["zengarden", "zengardens", "zenpuzzlegarden"];
    const HAS_PRECEDENCE: bool = true;
    const REMARK: Option<&'static str> = Some("strokes");

    fn unused_words(&self) -> Vec<&'static str> {
        Vec::from_iter(self.marks().next().is_none().then_some("key-given"))
    }

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        json.field("garden", |rows| rows.picture(size, Square::SYMBOLS)).map(|rows| garden(&rows))
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        read_text(sheet, Square::SYMBOLS).map(|rows| garden(&rows))
    }

    fn to_text(&self, text: &mut TextWriter) {
        text.framed(&self.squares().map(|square| square.symbol()), &[]);
    }

    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        let alphabet = format!("{}{ANY_MARK}", Square::SYMBOLS);
        json.field("garden", |rows| rows.picture(size, &alphabet)).map(|rows| sketch(&rows))
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        let alphabet = format!("{}{ANY_MARK}", Square::SYMBOLS);
        read_text(sheet, &alphabet).map(|rows| sketch(&rows))
    }

    fn remark(&self, solution: &Solution) -> Option<(Vec<Object>, Vec<String>)> {
        let strokes = strokes_in_order(self, solution).ok()?;
        let lines = (1..).zip(&strokes).map(|(number, s)| format!("{number}. {}", in_words(s)));
        Some((strokes.iter().map(in_json).collect(), lines.collect()))
    }

    fn respell(symbol: char) -> char {
        let typed = match symbol.to_ascii_lowercase() {
            '━' | '–' | '—' => '-',
            '┃' => '|',
            '╭' | '┏' => 'r',
            '╮' | '┓' => '7',
            '╰' | '┗' => 'l',
            '╯' | '┛' => 'j',
            other => other,
        };
        Mark::ALL.into_iter().find(|mark| mark.ascii() == typed).map_or(symbol, Mark::symbol)
    }
}

/// Other genres take `-` for an empty cell, so a garden of nothing but dashes is in doubt.
fn read_text(sheet: &Sheet, alphabet: &str) -> Result<Grid<char>> {
    let framed = sheet.framed(&[])?;
    let mut sand = framed.cells.values().iter().map(Token::text).filter(|t| !"#=?".contains(t));
    let has_empty_cell = framed.cells.values().iter().any(|token| token.text().is_empty());
    if !has_empty_cell && sand.next() == Some("-") && sand.all(|text| text == "-") {
        let cause = "in a garden `-` is a rake mark; type `.` for bare sand, or ─ for the mark";
        return Err(Error::input(cause).at_line(sheet.rows()[0].0));
    }
    framed.read(|token| typed(token, alphabet))
}

/// Reads one typed square, in any spelling.
fn typed(token: &Token, alphabet: &str) -> Result<char> {
    match token.text().parse().map(Zen::respell) {
        Ok(symbol) if alphabet.contains(symbol) => Ok(symbol),
        _ if token.is_blank() => Ok(Square::Sand.symbol()),
        _ => Err(token.error(format!(
            "unknown character {:?}; use {alphabet}, or type the marks as - | r 7 l j",
            token.text()
        ))),
    }
}

fn garden(rows: &Grid<char>) -> Zen {
    Zen::new(rows.map(|&symbol| Square::of(symbol).unwrap_or(Square::Sand)))
}

fn sketch(rows: &Grid<char>) -> Sketch<Zen> {
    Sketch::new(garden(rows), rows.size().cells().filter(|&cell| rows[cell] == ANY_MARK).collect())
}

fn moves(stroke: &Stroke) -> Vec<&'static str> {
    stroke.moves.iter().map(|&heading| heading_name(heading)).collect()
}

fn in_json(stroke: &Stroke) -> Object {
    let start = stroke.first;
    Object::new().with("start", [start.row, start.column]).with("moves", moves(stroke))
}

fn in_words(stroke: &Stroke) -> String {
    format!("in at {}, go {}, out at {}", stroke.first, moves(stroke).join(", "), stroke.last)
}
