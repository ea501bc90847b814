//! The `key: value` lines of the text form, however they were typed or spread over cells.

use hapax_kit::codec::{plain, spreadsheet};

use super::keys;
use crate::{Error, Kind, Result};

/// The fields that belong to a puzzle wherever near it they stand.
const COMMON: [&str; 8] =
    ["title", "author", "genre", "size", "width", "height", "solution", "answer"];

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub line: usize,
    /// In lower case.
    pub key: String,
    /// As typed, since it may be a title.
    pub value: String,
}

fn genre_keys() -> impl Iterator<Item = &'static str> {
    Kind::all().iter().flat_map(|kind| kind.fields()).copied()
}

impl Field {
    /// Reads `key: value`. A key that we know also takes `=`, a new cell, or just a space.
    pub fn find(typed: &str, line: usize) -> Option<Self> {
        let start = typed.trim_start_matches(spreadsheet::is_padding);
        let end = start.find(|c: char| !c.is_alphabetic() && !" _-".contains(c));
        let (name, rest) = start.split_at(end.unwrap_or(start.len()));
        let after_colon = rest.strip_prefix([':', '：']);
        let is_in_cells = typed.trim_start_matches(' ').len() != start.len()
            || after_colon.unwrap_or(rest).starts_with(|c| c != ' ' && spreadsheet::is_padding(c));
        let text = if is_in_cells { spreadsheet::joined(typed) } else { start.to_owned() };
        let field = |key: &str, value: &str| Self {
            line,
            key: plain(key).trim().to_lowercase(),
            value: value
                .trim_end_matches(|c| c != '"' && spreadsheet::is_padding(c))
                .trim()
                .to_owned(),
        };
        if after_colon.is_some() {
            let (key, value) = text.split_once([':', '：'])?;
            let field = field(key, value);
            let is_short = (2..=24).contains(&name.len()) && name.split_whitespace().count() <= 2;
            let is_named = field.is_known() || !(field.value.is_empty() || value.starts_with("//"));
            return (is_short && is_named && field.key != "puzzle").then_some(field);
        }
        let (key, value) = text.split_once([' ', '=']).unwrap_or((&text, ""));
        let field = field(key, value.trim_start_matches([' ', '=', ':']));
        let is_set_apart = rest.starts_with(['=', '\t']) || (is_in_cells && name.trim() == key);
        let is_field = match field.key.as_str() {
            "solution" | "answer" => field.value.is_empty(),
            key if COMMON.contains(&key) => is_set_apart && !field.value.is_empty(),
            key if genre_keys().any(|known| known == key) => field.is_terse(),
            _ => {
                !field.value.is_empty()
                    && field.is_terse()
                    && field.slip_for(genre_keys()).is_some()
            }
        };
        is_field.then_some(field)
    }

    /// Whether the value is a setting, and not the rest of a sentence.
    fn is_terse(&self) -> bool {
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        self.value.split_whitespace().filter(is_word).count() <= 1
    }

    /// The name for which the key is a slip of the finger.
    fn slip_for(&self, names: impl IntoIterator<Item = &'static str>) -> Option<&'static str> {
        names.into_iter().find(|name| {
            let most = if name.len() < 7 { 1 } else { 2 };
            (1..=most).contains(&strsim::damerau_levenshtein(&self.key, name))
        })
    }

    /// Whether it starts the rows of an answer.
    pub fn is_answer(&self) -> bool {
        const KEYS: [&str; 2] = ["solution", "answer"];
        KEYS.contains(&self.key.as_str())
            || (self.value.is_empty() && self.slip_for(KEYS).is_some())
    }

    /// Whether it sets an option of some genre, or was meant to.
    pub fn is_setting(&self) -> bool {
        genre_keys().any(|known| known == self.key)
            || (self.is_terse() && self.slip_for(genre_keys()).is_some())
    }

    /// Whether it bears on a puzzle, or was meant to, even if it stands outside the usual place.
    pub fn is_binding(&self) -> bool {
        COMMON.contains(&self.key.as_str()) || self.is_setting()
    }

    /// Whether it is a field whatever else the line may look like.
    pub fn is_known(&self) -> bool {
        self.is_binding()
            || self.is_answer()
            || !self.is_carried()
            || ["date", "subject"].contains(&&*self.key)
    }

    /// Whether it goes into the record, and is not worked out afresh or a part of the heading.
    pub fn is_carried(&self) -> bool {
        const DROPPED: [&str; 8] =
            ["genre", "size", "width", "height", "answer", "seed", "place", "note"];
        !DROPPED.contains(&self.key.as_str()) && !keys::is_worked_out(&self.key)
    }

    /// Refuses a key that is misspelt or another genre's: to carry it along would change the puzzle.
    pub fn suits(&self, kind: Kind) -> Result<()> {
        let key = self.key.as_str();
        if !self.is_carried() || kind.fields().contains(&key) {
            return Ok(());
        }
        let own = self.slip_for(kind.fields().iter().copied()).filter(|_| self.is_terse());
        let common = self.slip_for(["title", "author"]).filter(|_| key != "authors");
        let owner = Kind::all().iter().find(|other| other.fields().contains(&key));
        let cause = match (own.or(common), owner) {
            (_, Some(owner)) => format!("`{key}` is a field of {owner}, not of {kind}"),
            (Some(name), _) => format!("unknown field `{key}`; did you mean `{name}`?"),
            (None, None) => return Ok(()),
        };
        Err(Error::input(cause).at_line(self.line))
    }
}
