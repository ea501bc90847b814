//! Records, the text form and puzz.link addresses: the shared forms of rooms, with `drop` and `fill`.

use hapax_kit::{
    AddressReader, AddressWriter, Cell, Error, Json, Notation, Result, Rooms, Sheet, Size, Sketch,
    TextWriter, Token, VariantName,
};
use serde::{Serialize, Serializer};

use crate::puzzle::{DropRule, StoStone};

/// The drop and the fill, as far as they are stated.
type Stated = (DropRule, Option<usize>);

impl Notation for StoStone {
    const WORDS: &'static str = include_str!("../words.toml");
    const FIELDS: &'static [&'static str] = &["numbers", "drop", "fill"];
    const VARIANTS: &'static [VariantName] = &[
        VariantName::alone("stosand", "drop", "sand"),
        VariantName::alone("stosilt", "drop", "silt"),
        VariantName::beside("sand", "drop", "sand"),
        VariantName::beside("silt", "drop", "silt"),
        VariantName::beside("numberless", "numberless", "true"),
    ];
    const HAS_PRECEDENCE: bool = true;
    const ADDRESS_NAMES: &'static [&'static str] = &["stostone"];

    fn unused_words(&self) -> Vec<&'static str> {
        let rooms = self.rooms.list();
        match rooms.iter().filter(|room| room.number.is_some()).count() {
            0 => vec!["rule-numbers"],
            all if all == rooms.len() => vec!["key-numberless"],
            _ => Vec::new(),
        }
    }

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        let (drop, fill) = stated_in_json(json)?;
        Self::new(Rooms::from_json(size, json)?, drop, fill)
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        let (drop, fill) = stated_in_text(sheet)?;
        Self::new(Rooms::from_text(sheet)?, drop, fill)
    }

    fn to_text(&self, text: &mut TextWriter) {
        if let Some(drop) = self.stated_drop() {
            text.field("drop", drop);
        }
        if let Some(fill) = self.stated_fill() {
            text.field("fill", fill);
        }
        self.rooms.to_text(text);
    }

    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        sketch(Rooms::sketch_from_json(size, json)?, stated_in_json(json)?)
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        sketch(Rooms::sketch_from_text(sheet)?, stated_in_text(sheet)?)
    }

    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        match Rooms::with_inner_wall(size, body)? {
            (rooms, None) => Self::new(rooms, DropRule::Stone, None),
            (_, Some([a, b])) => Err(Error::input(format!(
                "the wall between {a} and {b} stands inside a room; puzz.link heeds such a wall, \
                 but hapax cannot hold it"
            ))),
        }
    }

    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        let plain = self.stated_drop().is_none() && self.stated_fill().is_none();
        plain.then(|| self.rooms.to_address(body))?
    }
}

fn stated_in_json(json: Json<'_>) -> Result<Stated> {
    json.no_slips(&["rooms", "numbers", "drop", "fill"])?;
    let drop = json.optional("drop", |drop| DropRule::read(&Token::unplaced(drop.text()?)))?;
    Ok((drop.unwrap_or_default(), json.optional("fill", Json::number)?.map(usize::from)))
}

fn stated_in_text(sheet: &Sheet) -> Result<Stated> {
    let drop = sheet.field("drop").map(DropRule::read).transpose()?;
    let fill = sheet.field("fill").map(Token::number).transpose()?;
    Ok((drop.unwrap_or_default(), fill.map(usize::from)))
}

/// A sketch of odd height needs no `fill`: it gets the one that an order of its size would.
fn sketch((rooms, open): (Rooms, Vec<Cell>), (drop, fill): Stated) -> Result<Sketch<StoStone>> {
    let fill = fill.unwrap_or(rooms.size().height().max(2) / 2);
    Ok(Sketch::new(StoStone::new(rooms, drop, Some(fill))?, open))
}

impl Serialize for StoStone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys<'a> {
            #[serde(flatten)]
            rooms: &'a Rooms,
            #[serde(skip_serializing_if = "Option::is_none")]
            drop: Option<&'static str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            fill: Option<usize>,
        }
        let (drop, fill) = (self.stated_drop().map(DropRule::name), self.stated_fill());
        Keys { rooms: &self.rooms, drop, fill }.serialize(serializer)
    }
}
