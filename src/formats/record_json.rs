//! A record as one line of JSON.

use std::io::Write;

use hapax_kit::Size;
use hapax_kit::codec::Json;
use serde::Serialize;
use serde_json::{Map, Value};

use super::Record;
use super::answer::Answer;
use crate::catalog::Source;
use crate::{Error, Kind, Result};

const FORMAT: u16 = 1;

/// Whether commands work this field out afresh, so that an input's value must not pass through.
pub(super) fn is_worked_out(key: &str) -> bool {
    const KEYS: &[&str] = &[
        "format",
        "id",
        "url",
        "solution",
        "solutions",
        "undecided",
        "error",
        "tier",
        "score",
        "rules",
        "steps",
        "diagnosis",
        "redundant",
        "correct",
        "breach",
        "in_bank",
    ];
    KEYS.contains(&key) || Kind::all().iter().any(|kind| kind.remark() == Some(key))
}

/// The genre, the size and the unparsed puzzle.
pub(super) fn head(record: &Value) -> Result<(Kind, Size, Json<'_>)> {
    let json = Json(record);
    if let Some(format) = json.optional("format", Json::number)?.filter(|&format| format != FORMAT)
    {
        let cause =
            format!("this record has format {format}, and this hapax reads format {FORMAT}");
        return Err(Error::input(cause));
    }
    let kind = json.field("genre", |genre| genre.text()?.parse())?;
    let side =
        |key| json.field(key, |side| side.0.as_u64().map_or_else(|| Ok(side.number()?.into()), Ok));
    let size = Size::new(side("width")? as usize, side("height")? as usize)?;
    Ok((kind, size, json.field("puzzle", Ok)?))
}

pub(super) fn read(object: Map<String, Value>) -> Result<Record> {
    let object = Value::Object(object);
    let (kind, size, puzzle) = head(&object)?;
    let mut record = Record::new(kind.read(Source::Json(size, puzzle))?);
    let Value::Object(object) = object else { return Ok(record) };
    for (key, value) in object {
        match key.as_str() {
            "puzzle" => record.spelling = Some(value),
            "solution" if !value.is_null() => {
                record.claimed.get_or_insert(Answer::Listed("solution", value));
            }
            "answer" if !value.is_null() => {
                record.claimed = Some(Answer::Listed("answer", value.clone()));
                record.fields.insert(key, value);
            }
            "genre" | "width" | "height" => {}
            _ if is_worked_out(&key) => {}
            _ => _ = record.fields.insert(key, value),
        }
    }
    Ok(record)
}

impl Record {
    /// The record as JSON, on one line.
    pub fn to_json(&self) -> String {
        let mut line = Line(Vec::with_capacity(1024));
        self.write(&mut line).expect("a vector takes any bytes");
        String::from_utf8(line.0).expect("JSON is UTF-8")
    }

    fn write(&self, line: &mut Line) -> std::io::Result<()> {
        let (kind, size) = (self.puzzle.kind(), self.puzzle.size());
        write!(line.0, r#"{{"format":{FORMAT},"id":"{}""#, self.id)?;
        line.field("genre", kind.name())?;
        line.field("width", size.width())?;
        line.field("height", size.height())?;
        match &self.spelling {
            Some(spelling) => line.field("puzzle", spelling)?,
            None => self.puzzle.0.to_json(line.key("puzzle")?)?,
        }
        if let Some(solution) = self.solution() {
            line.field("solution", solution)?;
            if let Some((key, (remark, _))) = kind.remark().zip(self.puzzle.0.remark(solution)) {
                line.field(key, remark)?;
            }
        }
        if let Some(count) = &self.count {
            line.field("solutions", count.solutions)?;
            if count.solutions.is_none() {
                line.field("undecided", true)?;
            }
        }
        if let Some(grade) = &self.grade {
            line.field("tier", grade.label())?;
            if let Some(score) = grade.score() {
                write!(line.key("score")?, "{score}")?;
            }
            let mut json = serde_json::Serializer::new(line.key("rules")?);
            serde::Serializer::collect_map(&mut json, grade.rules.iter().copied())?;
        }
        if let Some(url) = self.puzzle.url() {
            line.field("url", url)?;
        }
        if let Some(origin) = &self.origin {
            line.field("seed", origin.seed)?;
            line.field("place", origin.place)?;
            line.key("order")?.extend(origin.order.as_bytes());
        }
        self.fields.iter().try_for_each(|(key, value)| line.field(key, value))?;
        line.0.write_all(b"}")
    }
}

/// An object that has its first field already.
struct Line(Vec<u8>);

impl Line {
    fn key(&mut self, key: &str) -> std::io::Result<&mut Vec<u8>> {
        self.0.push(b',');
        serde_json::to_writer(&mut self.0, key)?;
        self.0.push(b':');
        Ok(&mut self.0)
    }

    fn field(&mut self, key: &str, value: impl Serialize) -> std::io::Result<()> {
        Ok(serde_json::to_writer(self.key(key)?, &value)?)
    }
}
