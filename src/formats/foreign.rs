//! Other programs' game ids, lines and files. Each genre reads its own; what none can hold is refused
//! by name.

use hapax_kit::Credited;

use crate::{Error, Kind, Puzzle, Result};

const SAVED_GAME: &str = "SAVEFILE:";
const PZPR_FILE: &str = "pzprv3";

/// Reads one word, or gives `None` if it looks like nobody's game id.
pub(super) fn word(word: &str) -> Option<Result<Puzzle>> {
    let (mut read, mut error) = (Vec::new(), None);
    for outcome in Kind::all().iter().filter_map(|kind| kind.read_foreign(word)) {
        match outcome {
            Ok(puzzle) => read.push(puzzle),
            Err(first) => _ = error.get_or_insert(first),
        }
    }
    if let [one, other, ..] = &read[..] {
        let (one, other) = (one.kind(), other.kind());
        return Some(Err(Error::input(format!("this game id could be {one} or {other}"))));
    }
    read.pop().map(Ok).or_else(|| unreadable(word, error).map(Err))
}

/// The error for a word in the shape of one of Tatham's ids, which no genre has read.
fn unreadable(word: &str, error: Option<Error>) -> Option<Error> {
    let is_parameters = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_digit())
            && text.chars().all(|symbol| symbol.is_ascii_alphanumeric())
    };
    let Some((parameters, body)) = word.split_once([':', '#']).filter(|(p, _)| is_parameters(p))
    else {
        return error;
    };
    if word[parameters.len()..].starts_with('#') {
        let cause =
            "this is a random seed, which only Tatham's program can expand; send the game id";
        return (body.len() > 2 && body.chars().all(char::is_alphanumeric))
            .then(|| Error::input(cause));
    }
    let is_long = body.len() >= 12 && !body.contains(':');
    error
        .or(is_long
            .then(|| Error::input("this looks like the id of a game that hapax does not have")))
}

/// Whether a file's first line is that of a saved game, or a key and its value as in a `.non` file.
pub(super) fn may_open_file(line: &str) -> bool {
    let is_key = |key: &str| key.bytes().all(|b| b.is_ascii_lowercase()) && key.len() > 1;
    let is_value = |value: &str| value.starts_with('"') || value.parse::<u16>().is_ok();
    let is_setting = line.split_once([' ', '\t']).is_some_and(|(key, value)| {
        is_key(key) && Kind::find(key).is_none() && is_value(value.trim())
    });
    is_setting
        || line.starts_with(SAVED_GAME)
        || (line.starts_with(PZPR_FILE) && !line.contains('/'))
}

/// Reads a whole file, or gives `None` if it looks like no program's.
pub(super) fn file(text: &str) -> Option<Result<Credited<Puzzle>>> {
    let text = text.trim_start();
    if text.starts_with(PZPR_FILE) {
        return Some(Err(pzpr_file()));
    }
    if text.starts_with(SAVED_GAME) {
        return Some(saved_game(text).map(|puzzle| (puzzle, Vec::new())));
    }
    Kind::all().iter().find_map(|kind| kind.read_file(text))
}

pub(super) fn pzpr_file() -> Error {
    Error::input("this is a pzprv3 saved file; open it at puzz.link, and send the address instead")
}

/// The puzzle in a game saved by Tatham's collection, whose lines are `KEY:LENGTH:VALUE`.
fn saved_game(text: &str) -> Result<Puzzle> {
    let value = |wanted: &str| {
        let mut entries = text.lines().filter_map(|line| line.split_once(':'));
        let entry = entries.find(|(key, _)| key.trim() == wanted).and_then(|e| e.1.split_once(':'));
        let is_whole =
            |(length, value): &(&str, &str)| length.parse() == Ok(value.trim_end().len());
        let cut_off = || Error::input(format!("the saved game lacks a whole `{wanted}` line"));
        entry.filter(is_whole).map(|(_, value)| value.trim_end()).ok_or_else(cut_off)
    };
    let (game, id) = (value("GAME")?, format!("{}:{}", value("CPARAMS")?, value("DESC")?));
    // Games share the shapes of their ids, so the name must agree.
    let read = Kind::find(game).and_then(|kind| kind.read_foreign(&id));
    read.unwrap_or_else(|| {
        Err(Error::input(format!("this is a saved game of {game:.40}, which hapax cannot read")))
    })
}
