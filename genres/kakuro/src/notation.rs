//! Reading and writing: records, the text form and puzz.link addresses.

use hapax_kit::{
    AddressReader, AddressWriter, Cell, Error, Grid, Json, Notation, Result, Sheet, Size, Sketch,
    TextWriter, Token,
};
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

use crate::puzzle::{Kakuro, Sums, Way};

/// The character of each sum in an address, from 0, which stands for none.
const SUMS: &str = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The characters for 1 to 16 white cells in a row.
const GAPS: &str = "klmnopqrstuvwxyz";

impl Notation for Kakuro {
    const ALIASES: &'static [&'static str] = &["crosssums", "kakro"];
    const ADDRESS_NAMES: &'static [&'static str] = &["kakuro"];
    const ADDRESS_MARGIN: usize = 1;
    const WORDS: &'static str = include_str!("../words.toml");

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        json.no_slips(&["grid", "sums"])?;
        let grid = json.field("grid", |grid| grid.picture(size, "#."))?;
        let mut blocks = grid.map(|&symbol| (symbol == '#').then_some([None; 2]));
        json.field("sums", |sums| {
            sums.items(2 * size.area(), |entry| add_sums(&mut blocks, entry))
        })?;
        Self::new(blocks).map_err(|error| error.within("sums"))
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        let puzzle = Self::sketch_from_text(sheet)?.puzzle;
        match sheet.size().is_some()
            || puzzle.blocks.values().iter().flatten().any(|sums| *sums != [None; 2])
        {
            true => Ok(puzzle),
            false => Err(Error::input("there is no sum, such as 16\\7").at_line(sheet.line)),
        }
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        let typed = Self { blocks: sheet.framed(&[])?.read(read_entry)? };
        // Some write 0 for the half of a block that is empty.
        let blocks = Grid::from_fn(typed.blocks.size(), |cell| {
            let sum = |sums: Sums, way| {
                sums[way as usize].filter(|&sum| sum > 0 || typed.leads_on(cell, way))
            };
            typed.blocks[cell].map(|sums| Way::BOTH.map(|way| sum(sums, way)))
        });
        Self::new(blocks).map(Sketch::of).map_err(|error| error.at_line(sheet.line))
    }

    fn to_text(&self, text: &mut TextWriter) {
        let entry = |block: &Option<Sums>| match block
            .map(|sums| sums.map(|sum| sum.map(|sum| sum.to_string())))
        {
            None => ".".to_owned(),
            Some([None, None]) => "#".to_owned(),
            Some([across, down]) => {
                format!("{}\\{}", down.unwrap_or_default(), across.unwrap_or_default())
            }
        };
        text.framed(&self.blocks.map(entry), &[]);
    }

    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        let mut puzzle =
            Self { blocks: Grid::from_fn(size, |cell| is_margin(cell).then_some([None; 2])) };
        let mut symbols = body.take_rest().trim_end_matches('/').chars();
        if symbols.as_str().is_empty() {
            return Ok(puzzle);
        }
        let mut next = || symbols.next().ok_or_else(|| Error::input("the address is cut off"));
        let sum = |symbol: char| match SUMS.find(if symbol == '0' { '-' } else { symbol }) {
            Some(sum) => Ok((sum > 0).then_some(sum as u16)),
            None => Err(Error::input(format!("the address has a stray {symbol:?} for a sum"))),
        };
        let mut inner = size.cells().filter(|&cell| !is_margin(cell));
        while let Some(cell) = inner.next() {
            let symbol = next()?;
            match GAPS.find(symbol) {
                Some(more) if inner.by_ref().take(more).count() == more => {}
                Some(_) => {
                    return Err(Error::input("the address has more cells than its size holds"));
                }
                None if symbol == '.' => puzzle.blocks[cell] = Some([None; 2]),
                None => puzzle.blocks[cell] = Some([sum(next()?)?, sum(symbol)?]),
            }
        }
        for (cell, way) in puzzle.margin_sums() {
            puzzle.blocks[cell].get_or_insert_default()[way as usize] = sum(next()?)?;
        }
        match symbols.next() {
            Some(symbol) => {
                Err(Error::input(format!("the address has a stray {symbol:?} after its last sum")))
            }
            None => Self::new(puzzle.blocks),
        }
    }

    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        let size = self.blocks.size();
        let (margin, inner): (Vec<_>, Vec<_>) =
            self.blocks.iter().partition(|&(cell, _)| is_margin(cell));
        (size.width().min(size.height()) > 1 && margin.iter().all(|(_, block)| block.is_some()))
            .then_some(())?;
        let symbol = |sum: Option<u16>| {
            let at = sum.map_or(0, usize::from);
            SUMS.get(at..=at).filter(|_| sum != Some(0))
        };
        for alike in inner.chunk_by(|a, b| a.1.is_none() && b.1.is_none()) {
            match *alike[0].1 {
                None => alike
                    .chunks(GAPS.len())
                    .for_each(|gap| body.push(&GAPS[gap.len() - 1..gap.len()])),
                Some([None, None]) => body.push("."),
                Some([across, down]) => body.push(&[symbol(down)?, symbol(across)?].concat()),
            }
        }
        for (cell, way) in self.margin_sums() {
            body.push(symbol(self.blocks[cell]?[way as usize])?);
        }
        Some(())
    }

    fn respell(symbol: char) -> char {
        if "x*■█".contains(symbol) { '#' } else { symbol }
    }
}

/// Whether a cell is in the top row or the left column, which an address leaves out of its size.
fn is_margin(cell: Cell) -> bool {
    cell.row == 0 || cell.column == 0
}

impl Kakuro {
    /// The places for sums in the top row and then in the left column.
    fn margin_sums(&self) -> Vec<(Cell, Way)> {
        let size = self.blocks.size();
        let top = (1..size.width()).map(|column| (Cell::new(0, column), Way::Down));
        let left = (1..size.height()).map(|row| (Cell::new(row, 0), Way::Across));
        top.chain(left).filter(|&(cell, way)| self.leads_on(cell, way)).collect()
    }
}

/// Reads a white cell, a bare block, or a block with `down\across`.
fn read_entry(token: &Token) -> Result<Option<Sums>> {
    let is_bare = |text: &str| ["#", "x", "*", "■", "█"].contains(&text);
    let expected = || {
        token.error(format!(
            "expected . or # or sums such as 16\\7, down first; found `{:.20}`",
            token.text()
        ))
    };
    let sum = |text| {
        if is_bare(text) { Ok(None) } else { Token::unplaced(text).clue().map_err(|_| expected()) }
    };
    match token.text().split_once('\\') {
        Some((down, across)) => Ok(Some([sum(across)?, sum(down)?])),
        None if is_bare(token.text()) => Ok(Some([None; 2])),
        None if token.is_blank() || token.text() == "0" => Ok(None),
        None => Err(expected()),
    }
}

fn add_sums(blocks: &mut Grid<Option<Sums>>, entry: Json<'_>) -> Result<()> {
    entry.no_slips(&["row", "column", "across", "down"])?;
    let (row, column) =
        (entry.field("row", Json::number)?.into(), entry.field("column", Json::number)?.into());
    let (cell, size) = (Cell::new(row, column), blocks.size());
    if row >= size.height() || column >= size.width() {
        return Err(Error::input(format!(
            "row {row}, column {column} is outside the {size} grid, whose cells count from 0"
        )));
    }
    let sums = blocks[cell]
        .as_mut()
        .ok_or_else(|| Error::input(format!("{cell} has a sum, but is no block")))?;
    for (sum, way) in sums.iter_mut().zip(Way::BOTH) {
        match (*sum, entry.optional(way.name(), Json::number)?) {
            (Some(one), Some(other)) if one != other => {
                return Err(Error::input(format!(
                    "{cell} has two sums {}, {one} and {other}",
                    way.name()
                )));
            }
            (one, other) => *sum = one.or(other),
        }
    }
    Ok(())
}

/// One entry of a record's `sums`.
#[derive(Serialize)]
struct Entry {
    row: usize,
    column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    across: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    down: Option<u16>,
}

impl Serialize for Kakuro {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |(Cell { row, column }, block): (Cell, &Option<Sums>)| {
            block.filter(|&sums| sums != [None; 2]).map(|[across, down]| Entry {
                row,
                column,
                across,
                down,
            })
        };
        let mut fields = serializer.serialize_struct("Kakuro", 2)?;
        fields.serialize_field(
            "grid",
            &self.blocks.map(|block| if block.is_some() { '#' } else { '.' }),
        )?;
        fields.serialize_field("sums", &Vec::from_iter(self.blocks.iter().filter_map(entry)))?;
        fields.end()
    }
}
