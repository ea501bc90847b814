//! Kurotto as a record, as typed text and as a puzz.link address.

use hapax_kit::{
    AddressReader, AddressWriter, Cell, Grid, Json, Notation, Result, Sheet, Size, Slot,
    TextWriter, Token,
};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::puzzle::Kurotto;

impl Notation for Kurotto {
    const WORDS: &'static str = include_str!("../words.toml");
    const HAS_PRECEDENCE: bool = true;
    const ADDRESS_NAMES: &'static [&'static str] = &["kurotto"];

    fn unused_words(&self) -> Vec<&'static str> {
        Vec::from_iter(self.circles().all(|(_, number)| number.is_some()).then_some("rule-blank"))
    }

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        json.field("circles", |circles| Self::new(size, circles.items(Size::LIMIT.pow(2), circle)?))
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        Ok(Self { cells: sheet.framed(&[])?.read(slot)? })
    }

    fn to_text(&self, text: &mut TextWriter) {
        let entry = |slot: &Slot| match slot {
            Slot::Empty => ".".to_owned(),
            Slot::Blank => "o".to_owned(),
            Slot::Number(number) => number.to_string(),
        };
        text.framed(&self.cells.map(entry), &[]);
    }

    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        if body.rest().is_empty() {
            return Self::new(size, []);
        }
        Ok(Self { cells: Grid::new(size, body.slots(size.area(), "the circles")?) })
    }

    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        body.slots(self.cells.values().iter().copied())
    }
}

fn circle(json: Json<'_>) -> Result<(Cell, Option<u16>)> {
    json.no_slips(&["row", "column", "number"])?;
    let (row, column) = (json.field("row", Json::number)?, json.field("column", Json::number)?);
    Ok((Cell::new(row.into(), column.into()), json.optional("number", Json::number)?))
}

fn slot(token: &Token) -> Result<Slot> {
    match token.text() {
        "o" | "?" | "○" | "◯" | "〇" => Ok(Slot::Blank),
        text => token.clue().map(Slot::from).map_err(|_| {
            let known = "a number up to 65535, `o` for a blank circle or `.` for an empty cell";
            token.error(format!("expected {known}, found {text:?}"))
        }),
    }
}

impl Serialize for Kurotto {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Circle {
            row: usize,
            column: usize,
            number: Option<u16>,
        }
        let circle = |(Cell { row, column }, number)| Circle { row, column, number };
        let mut puzzle = serializer.serialize_struct("Kurotto", 1)?;
        puzzle.serialize_field("circles", &Vec::from_iter(self.circles().map(circle)))?;
        puzzle.end()
    }
}
