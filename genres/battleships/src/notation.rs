//! Battleships as a record, as text and as a puzz.link address.

use hapax_kit::{
    AddressReader, AddressWriter, Error, Grid, Json, Notation, Result, Sheet, Side, Size, Sketch,
    Slot, TextWriter, Token,
};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Battleships;
use super::fleet::Fleet;
use super::puzzle::Given;

/// In a sketch, `?` asks for a given of the generator's choice.
const SKETCH_ALPHABET: &str = ".^v<>+o#~?";
/// The givens in the order of their numbers in an address.
const ADDRESS_GIVENS: [Given; 7] = {
    use Given::*;
    [Water, Top, Bottom, Left, Right, Middle, Single]
};
/// The letters of the site's standard fleets, each with its longest ship.
const PRESETS: [(&str, u16); 3] = [("c", 3), ("d", 4), ("e", 5)];

impl Serialize for Battleships {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Battleships", 4)?;
        object.serialize_field("rows", &self.rows)?;
        object.serialize_field("columns", &self.columns)?;
        object.serialize_field("fleet", self.fleet.lengths())?;
        object.serialize_field("givens", &self.givens.map(|&given| Given::symbol(given)))?;
        object.end()
    }
}

impl Notation for Battleships {
    const WORDS: &'static str = include_str!("../words.toml");
    const ALIASES: &[&str] = &["bimaru"];
    const FIELDS: &[&str] = &["fleet"];
    const HAS_PRECEDENCE: bool = true;
    const ADDRESS_NAMES: &[&str] = &["battleship"];

    fn unused_words(&self) -> Vec<&'static str> {
        use Given::*;
        let keys: [(_, &[Given]); 6] = [
            ("rule-givens", &Given::ALL),
            ("key-water", &[Water]),
            ("key-single", &[Single]),
            ("key-end", &[Top, Bottom, Left, Right]),
            ("key-middle", &[Middle]),
            ("key-segment", &[Segment]),
        ];
        let shows = |kinds: &[Given]| self.printed().any(|(_, given)| kinds.contains(&given));
        keys.into_iter().filter(|(_, kinds)| !shows(kinds)).map(|(key, _)| key).collect()
    }

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        Ok(read_json(size, json, Given::ALPHABET)?.puzzle)
    }

    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        read_json(size, json, SKETCH_ALPHABET)
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        Ok(read_tallied(sheet, Given::ALPHABET)?.puzzle)
    }

    /// A sketch may be just the grid, without tallies.
    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        read_text(sheet, &[], SKETCH_ALPHABET).or_else(|_| read_tallied(sheet, SKETCH_ALPHABET))
    }

    fn to_text(&self, text: &mut TextWriter) {
        text.field("fleet", self.fleet.to_string().replace(',', " "));
        let tallies = [(Side::Right, &self.rows[..]), (Side::Bottom, &self.columns[..])];
        text.framed(&self.givens.map(|&given| Given::symbol(given)), &tallies);
    }

    fn from_address(size: Size, body: &mut AddressReader<'_>) -> Result<Self> {
        let (width, height) = (size.width(), size.height());
        let (mut tallies, mut givens) =
            (vec![Slot::Empty; width + height], vec![Slot::Empty; size.area()]);
        let is_bare = body.rest().is_empty();
        if !is_bare && !body.rest().starts_with('/') {
            tallies = body.slots(width + height, "the tallies")?;
            givens = body.slots(size.area(), "the givens")?;
        }
        let given = |slot| match slot {
            Slot::Empty => Ok(None),
            Slot::Blank => Ok(Some(Given::Segment)),
            Slot::Number(number) => match ADDRESS_GIVENS.get(usize::from(number)) {
                Some(&given) => Ok(Some(given)),
                None => Err(Error::input("the address has a corner of a bent ship")),
            },
        };
        let givens = Grid::new(size, givens.into_iter().map(given).collect::<Result<_>>()?);
        let mut columns: Vec<_> = tallies.into_iter().map(Slot::number).collect();
        let fleet = if is_bare { Fleet::standard(size) } else { read_fleet(body.take_rest())? };
        Ok(Self { rows: columns.split_off(width), columns, fleet, givens })
    }

    fn to_address(&self, body: &mut AddressWriter) -> Option<()> {
        let tallies = self.columns.iter().chain(&self.rows);
        (self.fleet.longest() <= 35 && tallies.clone().flatten().all(|&n| n < 256)).then_some(())?;
        body.slots(tallies.map(|&tally| tally.into()))?;
        let slot = |given| match ADDRESS_GIVENS.iter().position(|&other| other == given) {
            Some(number) => Slot::Number(number as u16),
            None => Slot::Blank,
        };
        body.slots(self.givens.values().iter().map(|given| given.map_or(Slot::Empty, slot)))?;
        let preset = PRESETS.iter().find(|preset| usize::from(preset.1) == self.fleet.longest());
        if let Some((letter, _)) = preset.filter(|preset| self.fleet == Fleet::triangle(preset.1)) {
            body.push("//");
            body.push(letter);
            return Some(());
        }
        body.push(&format!("/{}", self.fleet.lengths().len()));
        for &length in self.fleet.lengths().iter().rev() {
            body.push("/");
            body.digit(length.into());
            body.digit(1);
            body.bits((0..length).map(|_| true));
        }
        Some(())
    }

    fn respell(symbol: char) -> char {
        match symbol {
            '~' | '-' => '.',
            '^' | 'v' | '<' | '>' | '+' | 'o' => '#',
            _ => symbol,
        }
    }
}

fn sketch(tallies: [Vec<Option<u16>>; 2], fleet: Fleet, cells: &Grid<char>) -> Sketch<Battleships> {
    let open = cells.iter().filter(|(_, symbol)| **symbol == '?').map(|(cell, _)| cell).collect();
    let ([rows, columns], givens) = (tallies, cells.map(|&symbol| Given::read(symbol)));
    Sketch::new(Battleships { rows, columns, fleet, givens }, open)
}

fn read_json(size: Size, json: Json<'_>, alphabet: &str) -> Result<Sketch<Battleships>> {
    let rows = json.field("rows", |rows| rows.list(size.height(), Json::clue))?;
    let columns = json.field("columns", |columns| columns.list(size.width(), Json::clue))?;
    let fleet = json.field("fleet", |fleet| Fleet::new(fleet.items(Fleet::MOST, Json::number)?))?;
    Ok(sketch([rows, columns], fleet, &json.field("givens", |rows| rows.picture(size, alphabet))?))
}

/// Reads a grid with its tallies on either side, and above or below. No cell holds a digit, so the
/// tallies that are shown settle where they stand.
fn read_tallied(sheet: &Sheet, alphabet: &str) -> Result<Sketch<Battleships>> {
    use Side::{Bottom, Left, Right, Top};
    // Where nothing says that this is Battleships, a dot is not enough to make a line of tallies.
    let is_announced = sheet.size().is_some() || sheet.field("fleet").is_some();
    let stand_there = |sides: &[Side; 2]| {
        let Ok(framed) = sheet.framed(sides) else { return false };
        let has = |tokens: &[Token], text| tokens.iter().any(|token| token.text() == text);
        let is_dotted = |side| has(framed.edge(side), ".") || has(framed.edge(side), "");
        // If every row's tally is hidden, only their dashes tell them from the cells.
        let is_shifted = has(framed.cells.values(), "-") && has(framed.edge(sides[0]), ".");
        let is_digits = |token: &Token| token.number().is_ok();
        sides.iter().all(|&side| framed.clues(side).is_ok() && (is_announced || !is_dotted(side)))
            && !framed.cells.values().iter().any(is_digits)
            && !is_shifted
    };
    let layouts = [[Right, Bottom], [Left, Top], [Right, Top], [Left, Bottom]];
    read_text(sheet, &layouts.into_iter().find(stand_there).unwrap_or(layouts[0]), alphabet)
}

/// Reads a grid with the tallies of its rows and of its columns along these two sides, or with none.
fn read_text(sheet: &Sheet, sides: &[Side], alphabet: &str) -> Result<Sketch<Battleships>> {
    let framed = sheet.framed(sides)?;
    let cells = framed.read(|token| token.symbol(alphabet))?;
    let size = cells.size();
    let fleet = sheet.field("fleet").map_or_else(|| Ok(Fleet::standard(size)), Fleet::read)?;
    let tallies = match *sides {
        [rows, columns] => [framed.clues(rows)?, framed.clues(columns)?],
        _ => [vec![None; size.height()], vec![None; size.width()]],
    };
    Ok(sketch(tallies, fleet, &cells))
}

/// Reads `//d`, or a count and that many shapes.
fn read_fleet(text: &str) -> Result<Fleet> {
    let text = text.trim_end_matches('/');
    if let Some(letter) = text.strip_prefix("//") {
        let preset = PRESETS.iter().find(|preset| preset.0.eq_ignore_ascii_case(letter));
        let odd =
            || Error::input(format!("the fleet `//{letter:.10}` is not one of straight ships"));
        return preset.map(|preset| Fleet::triangle(preset.1)).ok_or_else(odd);
    }
    let mut parts = text.strip_prefix('/').unwrap_or_default().split('/');
    let count = parts.next().and_then(|count| count.parse::<usize>().ok());
    let count = count.ok_or_else(|| Error::input("the address does not end in a fleet"))?;
    let lengths = parts.map(read_ship).collect::<Result<Vec<_>>>()?;
    if lengths.len() != count {
        return Err(Error::input(format!(
            "the address has {} of its {count} ships",
            lengths.len()
        )));
    }
    Fleet::new(lengths)
}

fn read_ship(text: &str) -> Result<u16> {
    let odd = || Error::input(format!("the ship `{text:.20}` is not a straight one"));
    let side =
        |at: usize| text.chars().nth(at).and_then(|digit| digit.to_digit(36)).ok_or_else(odd);
    let (width, height) = (side(0)?, side(1)?);
    let mut cells = AddressWriter::default();
    cells.bits((0..width * height).map(|_| true));
    match width.min(height) == 1 && cells.text.eq_ignore_ascii_case(&text[2..]) {
        true => Ok((width * height) as u16),
        false => Err(odd()),
    }
}
