//! Reading and writing: records, and the way to the text form and to Unequal's game ids.

use hapax_kit::digits::givens_from_json;
use hapax_kit::{Cell, Error, Json, Notation, Result, Sheet, Size, Sketch, TextWriter};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::puzzle::{Futoshiki, Sign};
use crate::{text, unequal};

impl Notation for Futoshiki {
    const ALIASES: &'static [&'static str] = &["unequal", "hutosiki"];
    const WORDS: &'static str = include_str!("../words.toml");

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        Ok(read_json(size, json, false)?.puzzle)
    }

    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        read_json(size, json, true)
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        Ok(text::read(sheet, false)?.puzzle)
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        text::read(sheet, true)
    }

    fn to_text(&self, text: &mut TextWriter) {
        text::write(self, text);
    }

    fn from_foreign(line: &str) -> Option<Result<Self>> {
        unequal::read(line)
    }
}

impl Serialize for Futoshiki {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = |sign: &Sign| [sign.smaller, sign.larger].map(|cell| [cell.row, cell.column]);
        let mut fields = serializer.serialize_struct("Futoshiki", 2)?;
        fields.serialize_field("givens", &Vec::from_iter(self.givens.rows()))?;
        fields.serialize_field("less", &Vec::from_iter(self.signs.iter().map(pair)))?;
        fields.end()
    }
}

fn read_json(size: Size, json: Json<'_>, is_sketch: bool) -> Result<Sketch<Futoshiki>> {
    let side = Futoshiki::side_of(size)?;
    json.no_slips(&["givens", "less"])?;
    let cell = |json: Json<'_>| match json.list(2, |number| number.number().map(usize::from))?[..] {
        [row, column] if row < side && column < side => Ok(Cell::new(row, column)),
        ref at => Err(Error::input(format!(
            "{at:?} is outside the {size} grid, whose cells count from 0"
        ))),
    };
    let sign = |json: Json<'_>| {
        let cells = json.list(2, cell)?;
        let (smaller, larger) = (cells[0], cells[1]);
        match size.neighbours(smaller).any(|next| next == larger) {
            true => Ok(Sign { smaller, larger }),
            false => Err(Error::input(format!("{smaller} and {larger} share no edge"))),
        }
    };
    let signs = json.field("less", |signs| signs.items(8 * size.area(), sign))?;
    let (givens, wanted) = givens_from_json(size, json, is_sketch)?;
    Ok(Sketch::new(Futoshiki::new(givens, signs), wanted))
}
