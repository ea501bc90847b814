//! Reading and writing: records, the text form, and the game ids of Simon Tatham's Keen.

use hapax_kit::digits::split_number;
use hapax_kit::{
    Cell, Error, Json, Notation, Result, RoomClues, Rooms, Sheet, Size, Sketch, TextWriter, Token,
};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::puzzle::{Calcudoku, Clue, Op};

/// The largest target. Any program that reads JSON keeps such a number exact.
const LARGEST: u64 = 999_999_999_999_999;

impl Notation for Calcudoku {
    const ALIASES: &'static [&'static str] = &["keen", "kenken", "kendoku", "mathdoku"];
    const FIELDS: &'static [&'static str] = &["clues"];
    const WORDS: &'static str = include_str!("../words.toml");

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        Self::side_of(size)?;
        json.no_slips(&["rooms", "clues"])?;
        let labels = json.field("rooms", |rooms| rooms.grid(size, Json::number))?;
        let clues = json.field("clues", |clues| clues.items(size.area(), clue_from_json))?;
        let places = Vec::from_iter((0..clues.len() as u16).map(Some));
        let rooms =
            Rooms::with_key(&labels, &places, "clues").map_err(|error| error.within("rooms"))?;
        Self::new(rooms, &clues)
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        let puzzle =
            read(sheet, |clues| Ok((Rooms::from_text_with(sheet, clues)?, Vec::new())))?.puzzle;
        let is_signed = puzzle.clues.iter().flatten().any(|clue| clue.op.is_some());
        match sheet.size().is_some() || is_signed || sheet.field("clues").is_some() {
            true => Ok(puzzle),
            false => Err(Error::input(
                "no clue has a sign; if this is a calcudoku, head it with that name and its size",
            )
            .at_line(sheet.line)),
        }
    }

    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        read(sheet, |clues| Rooms::sketch_from_text_with(sheet, clues))
    }

    fn to_text(&self, text: &mut TextWriter) {
        let typed =
            |clue: Clue| format!("{}{}", clue.target, String::from_iter(clue.op.map(Op::ascii)));
        let clues =
            Vec::from_iter(self.clues.iter().map(|clue| clue.map(typed).unwrap_or_default()));
        self.rooms.to_text_with(&clues, text);
    }

    fn from_foreign(word: &str) -> Option<Result<Self>> {
        let (parameters, body) = word.split_once(':')?;
        let (walls, clues) = body.split_once(',')?;
        // The letters after the size are an order to that generator, and say nothing of the puzzle.
        let side = parameters.trim_end_matches(['d', 'e', 'n', 'h', 'x', 'u', 'm']).parse().ok()?;
        let is_id = walls.starts_with(|first: char| first == '_' || first.is_ascii_lowercase());
        is_id.then(|| keen(side, walls, clues))
    }

    fn unused_words(&self) -> Vec<&'static str> {
        let (ops, is_hidden) = (self.ops(), self.hides_operations());
        let keys =
            Op::ALL.into_iter().zip(["key-add", "key-subtract", "key-multiply", "key-divide"]);
        let unused = keys.filter(|&(op, _)| !is_hidden && !ops.has(op)).map(|(_, key)| key);
        unused.chain(self.clues.iter().all(Option::is_some).then_some("key-blank")).collect()
    }
}

fn target(number: Option<u64>) -> Result<u64> {
    let fault = || Error::input("a target is a whole number from 0, of at most 15 digits");
    number.filter(|&number| number <= LARGEST).ok_or_else(fault)
}

fn clue_from_json(json: Json<'_>) -> Result<Option<Clue>> {
    if json.0.is_null() {
        return Ok(None);
    }
    json.no_slips(&["target", "op"])?;
    let whole = |number: &f64| number.fract() == 0.0 && *number >= 0.0;
    let target =
        json.field("target", |json| target(json.0.as_f64().filter(whole).map(|n| n as u64)))?;
    let op = json.optional("op", |json| {
        let op = json.text()?.parse().ok().and_then(Op::read);
        op.ok_or_else(|| {
            Error::input(format!("expected +, -, *, / or null, found {:.20}", json.0.to_string()))
        })
    })?;
    Ok(Some(Clue { target, op }))
}

/// Reads the text form, in which a sign stands after its target or before it.
fn read(
    sheet: &Sheet,
    rooms: impl FnOnce(&mut RoomClues<'_>) -> Result<(Rooms, Vec<Cell>)>,
) -> Result<Sketch<Calcudoku>> {
    let mut listed = Vec::new();
    let mut read = |token: &Token| {
        let text = token.text();
        let digits =
            text.strip_suffix(Op::SIGNS).or(text.strip_prefix(Op::SIGNS)).unwrap_or(text).trim();
        let number = digits.parse().ok().filter(|_| !digits.starts_with('+'));
        let target = target(number)
            .map_err(|_| token.error(format!("expected a clue such as 12+, found `{text:.20}`")))?;
        let clue = Some(Clue { target, op: text.chars().find_map(Op::read) });
        if !listed.contains(&clue) {
            listed.push(clue);
        }
        Ok(listed.iter().take_while(|&&other| other != clue).count() as u16)
    };
    let (rooms, open) =
        rooms(&mut RoomClues { field: "clues", signs: Op::SIGNS, read: &mut read })?;
    let puzzle = Calcudoku::new(rooms, &listed).map_err(|error| error.at_line(sheet.line))?;
    Ok(Sketch::new(puzzle, open))
}

/// Reads the parts of an id such as `3:_a_3aba_,a3m6s1a4`.
fn keen(side: usize, walls: &str, mut text: &str) -> Result<Calcudoku> {
    let size = Size::new(side, side)?;
    Calcudoku::side_of(size)?;
    let (mut rooms, mut clues) = (Rooms::from_game_id(size, walls)?, Vec::new());
    while let Some(letter) = text.chars().next() {
        let stray = || Error::input(format!("the Keen id has a stray {letter:?} among its clues"));
        let op = Op::ALL["asmd".find(letter).ok_or_else(stray)?];
        let (digits, rest) = split_number(&text[1..]);
        clues.push(Some(Clue { target: target(digits.parse().ok())?, op: Some(op) }));
        text = rest;
    }
    let count = rooms.list().len();
    if clues.len() != count {
        return Err(Error::input(format!(
            "the Keen id has {} clues for {count} rooms",
            clues.len()
        )));
    }
    (0..count).for_each(|place| rooms.set_number(rooms.list()[place].first, Some(place as u16)));
    Calcudoku::new(rooms, &clues)
}

impl Serialize for Calcudoku {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Calcudoku", 2)?;
        fields.serialize_field("rooms", &Vec::from_iter(self.rooms.indices().rows()))?;
        fields.serialize_field("clues", &self.clues)?;
        fields.end()
    }
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Clue", 2)?;
        fields.serialize_field("target", &self.target)?;
        fields.serialize_field("op", &self.op.map(Op::ascii))?;
        fields.end()
    }
}
