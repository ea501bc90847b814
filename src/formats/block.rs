//! One typed puzzle: its heading, fields and rows, and the genre that they are read as.

use super::fields::Field;
use super::heading::Heading;
use crate::catalog::Source;
use crate::codec::{Sheet, Token};
use crate::grid::Size;
use crate::{Error, Kind, Result};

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
        Ok((kind, self.sheet_for(kind)?))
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
