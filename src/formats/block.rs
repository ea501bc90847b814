//! One typed puzzle: its heading, fields and rows, and the genre that they are read as.

use hapax_kit::Size;
use hapax_kit::codec::{Sheet, Token};

use super::fields::Field;
use super::heading::Heading;
use crate::catalog::Source;
use crate::{Error, Kind, Result};

const MOST_FIELDS: usize = 256;

/// The lines of one puzzle, found but not yet read.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub heading: Option<Heading>,
    /// The genre to read it as, if it names none.
    pub assumed: Option<Kind>,
    pub fields: Vec<Field>,
    /// Its rows. Its size and fields are filled in once the genre is known.
    pub sheet: Sheet,
    /// The rows under `solution:` or `answer:`.
    pub answer: Option<Sheet>,
    /// The prose between its heading and its grid.
    pub prose: Vec<String>,
    /// A title above it.
    pub title: Option<String>,
}

impl Block {
    /// The genre, and the sheet as that genre is to see it.
    pub fn open(&self) -> Result<(Kind, Sheet)> {
        let kind = match self.named()?.or(self.assumed) {
            Some(kind) => kind,
            None => self.detect()?,
        };
        let sheet = self.sheet_for(kind)?;
        self.refuse_unread_settings(kind, &sheet)?;
        Ok((kind, sheet))
    }

    /// To pass over `skyscrapers 6x6 with diagonals`, `variant: sand` or `ships: 3 2 1` would change the
    /// puzzle.
    fn refuse_unread_settings(&self, kind: Kind, sheet: &Sheet) -> Result<()> {
        let in_heading = self.heading.iter().flat_map(|heading| &heading.remarks);
        let in_prose = self.prose.iter().flat_map(|line| line.split(|c: char| !c.is_alphabetic()));
        let unknown = self.fields.iter().filter(|field| !field.is_known());
        let phrases = in_heading.map(String::as_str).chain(in_prose);
        // A lone number or a short word would suit some field by chance.
        let phrases = phrases
            .chain(unknown.map(|field| &*field.value))
            .filter(|p| p.len() > 3 || p.contains(' '));
        let read = |sheet: &Sheet| kind.read(Source::Text(sheet)).ok();
        let mut phrases = phrases.take(MOST_FIELDS).peekable();
        let Some(plain) = phrases.peek().and_then(|_| read(sheet)) else { return Ok(()) };
        for phrase in phrases.map(Token::unplaced) {
            for &key in kind.fields().iter().filter(|key| sheet.field(key).is_none()) {
                let mut varied = sheet.clone();
                varied.fields.push((key.to_owned(), phrase.clone()));
                let is_value = || read(&varied).is_some_and(|other| other != plain);
                let text = phrase.text();
                if key.strip_prefix(text).is_some_and(|rest| rest.len() < 2) || is_value() {
                    let cause =
                        format!("`{text}` belongs on a line under the heading, as `{key}: …`");
                    return Err(Error::input(cause));
                }
            }
        }
        Ok(())
    }

    /// The size of its grid, if it reads as a puzzle.
    pub fn read_size(&self) -> Option<Size> {
        let (kind, sheet) = self.open().ok()?;
        Some(kind.read(Source::Text(&sheet)).ok()?.size())
    }

    /// Whether it says what it is, so that it is meant as a puzzle even if it cannot be read.
    pub fn is_headed(&self) -> bool {
        self.heading.is_some() || self.assumed.is_some() || self.field("genre").is_some()
    }

    fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    fn named(&self) -> Result<Option<Kind>> {
        let headed = self.heading.as_ref().and_then(|heading| heading.kind.clone());
        let Some(field) = self.field("genre") else { return headed.transpose() };
        let kind: Kind = Token::unplaced(&field.value)
            .text()
            .parse()
            .map_err(|e: Error| e.at_line(field.line))?;
        match headed {
            Some(Ok(other)) if other != kind => {
                Err(Error::input(format!("the heading says {other}, not {kind}"))
                    .at_line(field.line))
            }
            _ => Ok(Some(kind)),
        }
    }

    /// The size that the heading or the fields give.
    pub fn size(&self) -> Result<Option<Size>> {
        let headed = self.heading.as_ref().and_then(|heading| heading.size.clone()).transpose()?;
        let (field, text) = match ["size", "width", "height"].map(|key| self.field(key)) {
            [Some(size), ..] => (size, size.value.clone()),
            [_, Some(width), Some(height)] => (width, format!("{}x{}", width.value, height.value)),
            _ => return Ok(headed),
        };
        let size = Token::unplaced(&text).text().parse().and_then(|size: Size| match headed {
            Some(other) if other != size => {
                Err(Error::input(format!("the heading says {other}, not {size}")))
            }
            _ => Ok(Some(size)),
        });
        size.map_err(|error| error.at_line(field.line))
    }

    /// The one genre that can read a grid without a heading.
    fn detect(&self) -> Result<Kind> {
        let reads = |kind: &&Kind| {
            self.sheet_for(**kind).and_then(|sheet| kind.read(Source::Text(&sheet))).is_ok()
        };
        let readers: Vec<_> = Kind::all().iter().filter(reads).copied().collect();
        let advice = "put a heading such as `kurotto 10x10` above it, or give --genre";
        match readers[..] {
            [kind] => Ok(kind),
            [] => Err(Error::input(format!("no genre can read this grid; {advice}"))),
            _ => {
                let names: Vec<_> = readers.iter().map(|kind| kind.name()).collect();
                Err(Error::input(format!("this grid could be {}; {advice}", names.join(" or "))))
            }
        }
    }

    fn sheet_for(&self, kind: Kind) -> Result<Sheet> {
        if let Some(field) = self.fields.get(MOST_FIELDS) {
            let cause = format!("a puzzle may have at most {MOST_FIELDS} fields");
            return Err(Error::input(cause).at_line(field.line));
        }
        let mut sheet = Sheet { size: self.size()?, ..self.sheet.clone() };
        for field in &self.fields {
            field.suits(kind)?;
            let Field { line, key, value } = field;
            if field.is_binding()
                && !field.is_answer()
                && self.field(key).is_some_and(|first| first.value != *value)
            {
                return Err(Error::input(format!("`{key}` is given twice")).at_line(*line));
            }
            if kind.fields().contains(&key.as_str()) {
                sheet.fields.push((key.clone(), Token::new(value, *line, None)));
            }
        }
        Ok(sheet)
    }
}
