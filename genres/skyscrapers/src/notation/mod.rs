//! Reading and writing: records, the text form and puzz.link addresses.

mod towers;

use hapax_kit::digits::{givens_from_json, givens_from_tokens, givens_to_text};
use hapax_kit::{
    AddressReader, AddressWriter, Grid, Json, Notation, Result, Sheet, Side, Size, Sketch, Slot,
    TextWriter, Token, VariantName,
};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Skyscrapers;
use super::puzzle::Edges;

/// The keys of a record's `puzzle`, the edges first and in the order of [`Side::ALL`].
const KEYS: [&str; 7] = ["top", "bottom", "left", "right", "givens", "parks", "diagonals"];

impl Notation for Skyscrapers {
    const WORDS: &'static str = include_str!("../../words.toml");
    const ALIASES: &'static [&'static str] = &["skyscraper", "building", "buildings", "towers"];
    const FIELDS: &'static [&'static str] = &["parks", "diagonals"];
    const VARIANTS: &'static [VariantName] = &[
        VariantName::beside("diagonal", "diagonals", "true"),
        VariantName::beside("diagonals", "diagonals", "true"),
        VariantName::beside("park", "parks", "1"),
        VariantName::beside("parks", "parks", "1"),
        VariantName::beside("gaps", "parks", "1"),
    ];
    const HAS_PRECEDENCE: bool = true;
    const ADDRESS_NAMES: &'static [&'static str] = &["skyscrapers", "building", "skyscraper"];

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        Ok(read_json(size, json, false)?.puzzle)
    }

    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        read_json(size, json, true)
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        Ok(read_text(sheet, false)?.puzzle)
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        read_text(sheet, true)
    }

    fn to_text(&self, text: &mut TextWriter) {
        if self.parks > 0 {
            text.field("parks", self.parks);
        }
        if self.diagonals {
            text.field("diagonals", "yes");
        }
        let cells = givens_to_text(&self.givens);
        text.framed(&cells, &Side::ALL.map(|side| (side, &self.edges[side as usize][..])));
    }

    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        let side = Self::side_of(size)?;
        let mut numbers = |count, what| -> Result<Vec<_>> {
            match body.rest().trim_matches('/') {
                "" => Ok(vec![None; count]),
                _ => Ok(body.slots(count, what)?.into_iter().map(Slot::number).collect()),
            }
        };
        let clues = numbers(4 * side, "the outside clues")?;
        let givens = Grid::new(size, numbers(size.area(), "the givens")?);
        Self::new(split_edges(&clues), givens, 0, false)
    }

    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        let clues = self.edges.iter().flatten();
        if self.parks > 0 || self.diagonals || clues.clone().any(|&clue| clue > Some(255)) {
            return None;
        }
        body.slots(clues.map(|&clue| clue.into()))?;
        if self.givens.values().iter().any(Option::is_some) {
            body.slots(self.givens.values().iter().map(|&given| given.into()))?;
        }
        Some(())
    }

    fn from_foreign(line: &str) -> Option<Result<Self>> {
        towers::read(line)
    }

    fn respell(symbol: char) -> char {
        if matches!(symbol, 'x' | 'p') { '0' } else { symbol }
    }
}

impl Serialize for Skyscrapers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Skyscrapers", KEYS.len())?;
        for (key, clues) in KEYS.into_iter().zip(&self.edges) {
            fields.serialize_field(key, clues)?;
        }
        fields.serialize_field("givens", &Vec::from_iter(self.givens.rows()))?;
        fields.serialize_field("parks", &self.parks)?;
        fields.serialize_field("diagonals", &self.diagonals)?;
        fields.end()
    }
}

/// Cuts one list of all the outside clues into the four edges.
pub(super) fn split_edges(clues: &[Option<u16>]) -> Edges {
    let side = clues.len() / 4;
    std::array::from_fn(|edge| clues[edge * side..][..side].to_vec())
}

fn read_json(size: Size, json: Json<'_>, is_sketch: bool) -> Result<Sketch<Skyscrapers>> {
    let side = Skyscrapers::side_of(size)?;
    json.no_slips(&KEYS)?;
    let mut edges = Edges::default();
    for (key, edge) in KEYS.into_iter().zip(&mut edges) {
        *edge = json.field(key, |clues| clues.list(side, Json::clue))?;
    }
    let (givens, wanted) = givens_from_json(size, json, is_sketch)?;
    let parks = json.optional("parks", Json::number)?.unwrap_or(0);
    let diagonals = json.optional("diagonals", Json::flag)?.unwrap_or(false);
    Ok(Sketch::new(Skyscrapers::new(edges, givens, parks.into(), diagonals)?, wanted))
}

fn read_text(sheet: &Sheet, is_sketch: bool) -> Result<Sketch<Skyscrapers>> {
    sheet.size().map(Skyscrapers::side_of).transpose()?;
    let framed = sheet.framed(&Side::ALL)?;
    let mut edges = Edges::default();
    for side in Side::ALL {
        edges[side as usize] = framed.clues(side)?;
    }
    let parks = sheet.field("parks").map_or(Ok(0), Token::number)?;
    let diagonals = sheet.field("diagonals").map_or(Ok(false), Token::flag)?;
    let is_park = |given: &Token| given.text().parse().map(Skyscrapers::respell) == Ok('0');
    let cells =
        framed.cells.map(|given| if is_park(given) { Token::unplaced("0") } else { given.clone() });
    let (givens, wanted) = givens_from_tokens(&cells, is_sketch)?;
    Ok(Sketch::new(Skyscrapers::new(edges, givens, parks.into(), diagonals)?, wanted))
}
