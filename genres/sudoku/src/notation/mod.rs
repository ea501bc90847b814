//! Reading and writing: records and puzz.link addresses here, and the other forms in their own files.

mod foreign;
mod text;

use hapax_kit::digits::givens_from_json;
use hapax_kit::{
    AddressReader, AddressWriter, Cell, Error, Genre, Grid, Json, Notation, Result, Settings,
    Sheet, Size, Sketch, Slot, TextWriter, VariantName,
};
use serde::{Serialize, Serializer};

use crate::puzzle::{Boxes, Cage, Sudoku, side_of};

impl Notation for Sudoku {
    const ALIASES: &'static [&'static str] = &["sudokus", "numberplace", "solo"];
    const FIELDS: &'static [&'static str] = &["box", "diagonals"];
    const SECTIONS: &'static [&'static str] = &["regions", "cages"];
    const VARIANTS: &'static [VariantName] = &[
        VariantName::beside("killer", "killer", "true"),
        VariantName::beside("jigsaw", "jigsaw", "true"),
        VariantName::beside("irregular", "jigsaw", "true"),
        VariantName::beside("diagonal", "diagonals", "true"),
        VariantName::beside("x", "diagonals", "true"),
    ];
    const ADDRESS_NAMES: &'static [&'static str] = &["sudoku"];
    const WORDS: &'static str = include_str!("../../words.toml");

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        read_json(size, json, false).map(|sketch| sketch.puzzle)
    }

    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        read_json(size, json, true)
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        text::read(sheet, false).map(|sketch| sketch.puzzle)
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        text::read(sheet, true)
    }

    fn to_text(&self, text: &mut TextWriter) {
        text::write(self, text);
    }

    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        let blank = Self::blank(side_of(size)?);
        if body.rest().trim_matches('/').is_empty() {
            return Ok(blank);
        }
        let givens = body.slots(size.area(), "the givens")?.into_iter().map(Slot::number);
        Self::new(Grid::new(size, givens.collect()), blank.boxes, false, Vec::new())
    }

    /// puzz.link has just these sizes, each with its usual boxes.
    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        (self.is_usual() && [4, 6, 9, 16].contains(&self.side())).then_some(())?;
        body.slots(self.givens.values().iter().map(|&given| given.into()))
    }

    fn from_foreign(word: &str) -> Option<Result<Self>> {
        foreign::line(word).or_else(|| foreign::solo_id(word))
    }

    fn to_foreign(&self) -> Option<String> {
        let symbol = |given: &Option<u16>| {
            given.map_or(Some('.'), |digit| char::from_digit(digit.into(), 10))
        };
        self.givens
            .values()
            .iter()
            .map(symbol)
            .collect::<Option<_>>()
            .filter(|_| self.is_usual() && self.side() == 9)
    }
}

impl Sudoku {
    /// Whether its givens say all that there is to say.
    fn is_usual(&self) -> bool {
        self.variant() == Settings::default() && self.boxes == Boxes::usual(self.side())
    }
}

fn read_json(size: Size, json: Json<'_>, is_sketch: bool) -> Result<Sketch<Sudoku>> {
    let side = side_of(size)?;
    json.no_slips(&["givens", "box", "regions", "diagonals", "cages"])?;
    json.field("givens", Ok)?;
    let (givens, open) = givens_from_json(size, json, is_sketch)?;
    let pair =
        |pair: Json<'_>| pair.list(2, Json::number).map(|pair| (pair[0].into(), pair[1].into()));
    let boxes = match json
        .optional("regions", |labels| Boxes::labelled(&labels.grid(size, Json::number)?))?
    {
        None => {
            json.optional("box", |shape| pair(shape).and_then(|(x, y)| Boxes::regular(side, x, y)))?
        }
        regions => regions,
    };
    let cell = |cell: Json<'_>| pair(cell).map(|(row, column)| Cell::new(row, column));
    let cage = |cage: Json<'_>| {
        let cells = cage.field("cells", |cells| cells.items(size.area(), cell))?;
        Ok::<_, Error>(Cage { cells, sum: cage.field("sum", Json::number)? })
    };
    let cages = json.optional("cages", |cages| cages.items(size.area(), cage))?.unwrap_or_default();
    let diagonals = json.optional("diagonals", Json::flag)?.unwrap_or(false);
    let puzzle = Sudoku::new(givens, boxes.unwrap_or(Boxes::usual(side)), diagonals, cages)?;
    Ok(Sketch::new(puzzle, open))
}

#[derive(Serialize)]
struct Written<'a> {
    givens: Vec<&'a [Option<u16>]>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    shape: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<&'a [u16]>>,
    diagonals: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<WrittenCage>,
}

#[derive(Serialize)]
struct WrittenCage {
    cells: Vec<[usize; 2]>,
    sum: u16,
}

impl Serialize for Sudoku {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (shape, regions) = match &self.boxes {
            Boxes::Regular { width, height } => (Some([*width, *height]), None),
            Boxes::Jigsaw(regions) => (None, Some(regions.indices().rows().collect())),
        };
        let cage = |Cage { cells, sum }: &Cage| WrittenCage {
            cells: cells.iter().map(|cell| [cell.row, cell.column]).collect(),
            sum: *sum,
        };
        let (givens, cages) = (self.givens.rows().collect(), self.cages.iter().map(cage).collect());
        Written { givens, shape, regions, diagonals: self.diagonals, cages }.serialize(serializer)
    }
}
