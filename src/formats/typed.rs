//! One puzzle in the text form, with each of its lines placed. Whatever might change the puzzle is
//! either read by its genre or refused.

use hapax_kit::codec::{Sheet, Token, is_blank, spreadsheet};
use hapax_kit::{Object, VariantName};

use super::answer::Sent;
use super::keys;
use super::record::Record;
use crate::catalog::Source;
use crate::{Error, Kind, Puzzle, Result};

const MOST_FIELDS: usize = 256;

/// The labels of the grids that are no part of the puzzle.
pub(super) const ANSWER_LABELS: [&str; 2] = ["answer", "solution"];

#[derive(Clone, Debug)]
pub(super) struct Typed {
    pub kind: Kind,
    /// Its size and rows, with every labelled grid as a section.
    pub sheet: Sheet,
    pub fields: Vec<Field>,
    pub mentions: Vec<Mention>,
}

/// A `key: value` line.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub line: usize,
    /// In lower case.
    pub key: String,
    /// As typed, since it may be a title.
    pub value: String,
}

/// A word that names one of the genre's variants.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mention {
    pub line: usize,
    pub name: VariantName,
    /// Whether it can mean nothing else, and so sets its option. A field must settle any other.
    pub is_certain: bool,
}

impl Typed {
    pub fn record(&self) -> Result<Record> {
        let mut record = Record::new(self.puzzle()?);
        let is_own = |field: &&Field| self.kind.fields().contains(&field.key.as_str());
        for field in self.fields.iter().filter(|field| field.is_carried() && !is_own(field)) {
            field.refuse_clues(&record.puzzle)?;
            record.set_field(&field.key, &field.value);
        }
        [record.answer, record.supplied] = ANSWER_LABELS
            .map(|label| self.sheet.section(label).map(|grid| Sent::Typed(grid.clone().into())));
        Ok(record)
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        let sheet = self.genre_sheet()?;
        let puzzle = self.kind.read(Source::Text(&sheet))?;
        self.require_variants(&puzzle, &sheet).map(|()| puzzle)
    }

    /// The sheet as the genre is to see it.
    pub fn genre_sheet(&self) -> Result<Sheet> {
        let (kind, mut sheet) = (self.kind, self.sheet.clone());
        if let Some(field) = self.fields.get(MOST_FIELDS) {
            return Err(field.error(format!("a puzzle may have at most {MOST_FIELDS} fields")));
        }
        for (label, grid) in &self.sheet.sections {
            let known = || kind.sections().iter().copied().chain(ANSWER_LABELS);
            if !known().any(|known| known == label) {
                return Err(Error::unknown("label", label, known()).at_line(grid.line));
            }
            if self.sheet.section(label).is_some_and(|first| first.line != grid.line) {
                return Err(Error::input(format!("`{label}` is given twice")).at_line(grid.line));
            }
        }
        sheet.sections.iter_mut().for_each(|(_, grid)| grid.size = sheet.size);
        for field in &self.fields {
            let Field { line, key, value } = field;
            let is_own = kind.fields().contains(&key.as_str());
            let differs = |other: &Field| other.key == *key && other.value != *value;
            let mut earlier = self.fields.iter().take_while(|other| other.line < *line);
            if (is_own || ["title", "author"].contains(&key.as_str())) && earlier.any(differs) {
                return Err(field.error(format!("`{key}` is given twice")));
            }
            match is_own {
                true => sheet.fields.push((key.clone(), Token::new(value, *line, None))),
                false => field.refuse_slip(kind)?,
            }
        }
        for Mention { line, name, .. } in self.mentions.iter().filter(|m| m.is_certain) {
            if kind.fields().contains(&name.option) && sheet.field(name.option).is_none() {
                sheet.fields.push((name.option.to_owned(), Token::new(name.value, *line, None)));
            }
        }
        Ok(sheet)
    }

    /// Refuses a puzzle that is not of a variant which its text names.
    fn require_variants(&self, puzzle: &Puzzle, sheet: &Sheet) -> Result<()> {
        for mention in self.mentions.iter().filter(|mention| !mention.is_met_by(puzzle)) {
            let VariantName { word, option, .. } = mention.name;
            match sheet.field(option) {
                Some(_) if !mention.is_certain => {}
                None if self.kind.fields().contains(&option) => {
                    let cause =
                        format!("is `{word}` meant as the variant? Say in a field: `{option}: …`");
                    return Err(Error::input(cause).at_line(mention.line));
                }
                _ => return Err(mention.unmet()),
            }
        }
        Ok(())
    }
}

impl Mention {
    pub fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        let VariantName { option, value, .. } = self.name;
        let is_met = |found: &str| found == value || value.parse::<u16>().is_ok();
        puzzle.0.variant().get(option).is_some_and(is_met)
    }

    pub fn unmet(&self) -> Error {
        let word = self.name.word;
        Error::input(format!("this says `{word}`, but the puzzle below is not of that variant"))
            .at_line(self.line)
    }
}

impl Field {
    pub fn error(&self, cause: impl Into<String>) -> Error {
        Error::input(cause).at_line(self.line)
    }

    /// Whether it goes into the record, and is not worked out afresh or a part of the heading.
    pub fn is_carried(&self) -> bool {
        let key = self.key.as_str();
        !["size", "answer", "note"]
            .iter()
            .chain(&keys::REQUIRED)
            .chain(&keys::ORIGIN)
            .any(|k| *k == key)
            && !keys::is_worked_out(key)
    }

    /// The name for which the key is a slip of the finger.
    pub fn slip_for(&self, names: &[&'static str]) -> Option<&'static str> {
        names.iter().copied().find(|name| {
            let most = if name.len() < 7 { 1 } else { 2 };
            (1..=most).contains(&strsim::damerau_levenshtein(&self.key, name))
        })
    }

    /// Refuses a key that is misspelt or another genre's, or a variant that the genre does not have.
    fn refuse_slip(&self, kind: Kind) -> Result<()> {
        let (key, value) = (self.key.as_str(), Token::unplaced(&self.value));
        let is_terse =
            self.value.split(' ').filter(|w| w.contains(char::is_alphabetic)).count() < 2;
        let own = self.slip_for(kind.fields()).filter(|_| is_terse);
        let common = self.slip_for(&["title", "author"]).filter(|_| key != "authors");
        let owner = Kind::all().iter().find(|other| other.fields().contains(&key));
        let is_plain = ["", "standard", "classic", "plain", "none"].contains(&value.text());
        let is_named = kind.variants().iter().any(|name| name.word == value.text());
        Err(self.error(match (own.or(common), owner) {
            _ if !self.is_carried() => return Ok(()),
            (_, Some(owner)) => format!("`{key}` is a field of {owner}, not of {kind}"),
            (Some(name), _) => format!("unknown field `{key}`; did you mean `{name}`?"),
            _ if ["variant", "variation"].contains(&key) && !is_plain && !is_named => {
                format!("hapax knows no variant `{:.40}` of {kind}", self.value)
            }
            _ => return Ok(()),
        }))
    }

    /// Refuses an unknown field that holds clues, as `top: 1 2 3` does.
    fn refuse_clues(&self, puzzle: &Puzzle) -> Result<()> {
        let (key, kind) = (self.key.as_str(), puzzle.kind());
        if ["title", "author", "date"].contains(&key) {
            return Ok(());
        }
        let is_part = Object::parse(&puzzle.clues_json()).is_ok_and(|all| all.raw(key).is_some());
        if !is_part && !is_clue_list(&self.value) {
            return Ok(());
        }
        let own = match kind.fields() {
            [] => String::new(),
            fields => format!(", or use one of its fields: {}", fields.join(", ")),
        };
        Err(self.error(format!("{kind} has no field `{key}`; write its clues in the grid{own}")))
    }
}

/// Whether text is a list of small numbers and blanks.
pub(super) fn is_clue_list(text: &str) -> bool {
    let is_small = |entry: &str| entry.parse().is_ok_and(|n: u8| n < 100 && n.to_string() == entry);
    let is_break = |symbol| spreadsheet::is_padding(symbol) || "x×+".contains(symbol);
    let entries: Vec<_> = text.split(is_break).filter(|entry| !entry.is_empty()).collect();
    entries.len() > 1
        && text.trim().contains(spreadsheet::is_padding)
        && entries.iter().all(|entry| is_blank(entry) || is_small(entry))
}

/// The variants of a genre that are named by the whole key or value of a field that it does not read.
pub(super) fn mentions_in(fields: &[Field], kind: Kind) -> Vec<Mention> {
    let is_foreign =
        |key: &str| !["title", "author"].contains(&key) && !kind.fields().contains(&key);
    let mention = |Field { line, key, value }: &Field| {
        let is_named =
            |word: &str| word.len() > 1 && (word == key || value.eq_ignore_ascii_case(word));
        let name = *kind.variants().iter().find(|name| is_foreign(key) && is_named(name.word))?;
        Some(Mention { line: *line, name, is_certain: key == "variant" || key == "variation" })
    };
    fields.iter().filter_map(mention).collect()
}
