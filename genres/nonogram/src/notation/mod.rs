//! Reading and writing: records and puzz.link addresses here, and the other forms in their own files.

mod foreign;
mod text;

use hapax_kit::{
    AddressReader, AddressWriter, Credited, Error, Grid, Json, Line, Notation, Result, Sheet, Size,
    Sketch, Slot, TextWriter,
};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::puzzle::{GIVENS, MOST_RUNS, Nonogram, checked};

impl Notation for Nonogram {
    const ALIASES: &'static [&'static str] =
        &["nonograms", "picross", "griddler", "griddlers", "hanjie", "pattern"];
    const SECTIONS: &'static [&'static str] = &["rows", "columns", "givens"];
    const ADDRESS_NAMES: &'static [&'static str] = &["nonogram"];
    const WORDS: &'static str = include_str!("../../words.toml");
    const FROM_PICTURES: bool = true;

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        json.no_slips(&["rows", "columns", "givens"])?;
        let line = |runs: Json<'_>| checked(runs.items(MOST_RUNS, Json::number)?);
        let mut runs = json.field("rows", |rows| rows.list(size.height(), line))?;
        runs.extend(json.field("columns", |columns| columns.list(size.width(), line))?);
        let givens = json.optional("givens", |rows| rows.picture(size, GIVENS))?;
        Ok(Self { runs, givens: givens.unwrap_or_else(|| Grid::filled(size, '.')) })
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        text::read(sheet)
    }

    /// A drawing stands as the puzzle that gives all its cells.
    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        let Some(picture) = text::drawing(sheet) else { return text::read(sheet).map(Sketch::of) };
        let givens = picture.map(|&symbol| if symbol == '#' { '#' } else { '~' });
        Ok(Sketch::of(Self { givens, ..Self::of_picture(&picture) }))
    }

    fn to_text(&self, text: &mut TextWriter) {
        text::write(self, text);
    }

    /// The columns come first. Each line has a fixed number of slots, counted from the grid outwards.
    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        let total = size.lines().map(|line| slots(size, line)).sum();
        let all = match body.rest().trim_matches('/') {
            "" => vec![Slot::Empty; total],
            _ => body.slots(total, "the runs")?,
        };
        if all.contains(&Slot::Blank) {
            return Err(Error::input("the address has a run of unknown length"));
        }
        let (columns, rows) = all.split_at(size.width() * slots(size, Line::Column(0)));
        let rows = rows.chunks(slots(size, Line::Row(0)));
        let lines = rows.chain(columns.chunks(slots(size, Line::Column(0))));
        let runs =
            lines.map(|line| checked(line.iter().rev().filter_map(|slot| slot.number()).collect()));
        Ok(Self { runs: runs.collect::<Result<_>>()?, givens: Grid::filled(size, '.') })
    }

    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        let size = self.givens.size();
        let fits = |(line, runs): (Line, &[u16])| {
            runs.len() <= slots(size, line) && runs.iter().all(|&run| run < 256)
        };
        (!self.has_givens() && self.lines().all(fits)).then_some(())?;
        let lines = self.lines().skip(size.height()).chain(self.lines().take(size.height()));
        body.slots(lines.flat_map(|(line, runs)| {
            (0..slots(size, line)).map(|back| runs.iter().rev().nth(back).copied().into())
        }))
    }

    fn from_foreign(word: &str) -> Option<Result<Self>> {
        foreign::pattern_id(word)
    }

    fn from_file(text: &str) -> Option<Result<Credited<Self>>> {
        foreign::non_file(text)
    }
}

impl Serialize for Nonogram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rows, columns) = self.rows_and_columns();
        let mut fields =
            serializer.serialize_struct("Nonogram", 2 + usize::from(self.has_givens()))?;
        fields.serialize_field("rows", rows)?;
        fields.serialize_field("columns", columns)?;
        if self.has_givens() {
            fields.serialize_field("givens", &self.givens)?;
        }
        fields.end()
    }
}

/// The places that an address keeps for a line's runs.
fn slots(size: Size, line: Line) -> usize {
    size.along(line).count().div_ceil(2)
}
