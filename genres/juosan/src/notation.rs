//! Records, text and addresses. A Juosan is nothing but its rooms, so all three are theirs.

use hapax_kit::{
    AddressReader, AddressWriter, Cell, Json, Notation, Result, Rooms, Sheet, Size, Sketch,
    TextWriter,
};
use serde::{Serialize, Serializer};

use super::Juosan;

impl Notation for Juosan {
    const WORDS: &'static str = include_str!("../words.toml");
    const FIELDS: &'static [&'static str] = &["numbers"];
    const HAS_PRECEDENCE: bool = true;
    const ADDRESS_NAMES: &'static [&'static str] = &["juosan"];

    fn unused_words(&self) -> Vec<&'static str> {
        let rooms = self.rooms().list();
        Vec::from_iter(rooms.iter().all(|room| room.number.is_some()).then_some("key-numberless"))
    }

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        Rooms::from_json(size, json).map(Self::new)
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        Rooms::from_text(sheet).map(Self::new)
    }

    fn to_text(&self, text: &mut TextWriter) {
        self.rooms().to_text(text);
    }

    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        json.no_slips(&["rooms", "numbers"])?;
        Rooms::sketch_from_json(size, json).map(sketch)
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        Rooms::sketch_from_text(sheet).map(sketch)
    }

    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        Rooms::from_address(size, body).map(Self::new)
    }

    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        self.rooms().to_address(body)
    }

    fn respell(symbol: char) -> char {
        match symbol {
            'h' | '─' | '━' | '–' | '—' | '−' | 'ー' => '-',
            'v' | 'i' | 'l' | '│' | '┃' | '¦' => '|',
            other => other,
        }
    }
}

fn sketch((rooms, open): (Rooms, Vec<Cell>)) -> Sketch<Juosan> {
    Sketch::new(Juosan::new(rooms), open)
}

impl Serialize for Juosan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rooms().serialize(serializer)
    }
}
