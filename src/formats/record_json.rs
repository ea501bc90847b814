//! A record as one line of JSON.

use std::io::Write;

use hapax_kit::codec::JsonLine;
use hapax_kit::{Json, Object, Size};
use serde_json::{Map, Value};

use super::answer::Sent;
use super::record::Record;
use super::{json, keys};
use crate::catalog::Source;
use crate::{Error, Kind, Result};

const FORMAT: u16 = 1;

/// Lends a record's genre and its unparsed puzzle to `read`.
pub(super) fn with_source<T>(
    record: &Object,
    read: impl FnOnce(Kind, Source<'_>) -> Result<T>,
) -> Result<T> {
    let mut head = Map::new();
    for (key, text) in record.iter().filter(|(key, _)| *key == "format" || is_required(key)) {
        head.insert(key.to_owned(), json::value(text.get(), 1).map_err(|e| e.within(key))?);
    }
    if let Some(missing) = keys::REQUIRED.into_iter().find(|&key| !head.contains_key(key)) {
        explain_missing(record, missing)?;
    }
    let head = Value::Object(head);
    let json = Json(&head);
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
    read(kind, Source::Json(size, json.field("puzzle", Ok)?))
}

fn is_required(key: &str) -> bool {
    matches!(key, "genre" | "width" | "height" | "puzzle")
}

/// Gives the error for a missing key, where there is a better one than that it is missing.
fn explain_missing(record: &Object, missing: &'static str) -> Result<()> {
    let keys = record.iter().map(|(key, _)| (key.to_owned(), Value::Null));
    Json(&Value::Object(keys.collect())).no_slips(&[missing])?;
    let holds_records = |json: &str| json.starts_with("[{") && json.contains(r#""genre":"#);
    match record.iter().find(|(_, value)| missing == "genre" && holds_records(value.get())) {
        Some((key, _)) => Err(Error::input(format!(
            "the records are wrapped in an object; give just the array under `{key:.60}`"
        ))),
        None => Ok(()),
    }
}

pub(super) fn read(mut fields: Object) -> Result<Record> {
    let (puzzle, is_as_written) = with_source(&fields, |kind, source| {
        let puzzle = kind.read(source)?;
        let own = puzzle.clues_json();
        let is_same = fields.raw("puzzle").is_some_and(|spelling| spelling.get() == own);
        let is_equal = |read: &Value| own.parse().is_ok_and(|v: Value| v == *read);
        Ok((puzzle, is_same || matches!(source, Source::Json(_, read) if is_equal(read.0))))
    })?;
    refuse_misplaced(&fields, puzzle.kind())?;
    let mut record = Record::new(puzzle);
    record.spelling = fields.remove("puzzle").filter(|_| !is_as_written);
    record.answer = Sent::under("answer", &fields);
    record.supplied = Sent::under("solution", &fields);
    record.stated_tier = fields.raw("tier").and_then(|tier| serde_json::from_str(tier.get()).ok());
    fields.retain(|key, _| !is_required(key) && !keys::is_worked_out(key));
    fields.iter().try_for_each(|(key, value)| keys::require_fit(key, value.get()))?;
    keys::quote_numbers(&mut fields);
    keys::keep_seed_exact(&mut fields);
    if let Some(mut order) = fields.raw("order").and_then(|order| Object::parse(order.get()).ok()) {
        order.lead_with(&keys::OPTIONS);
        fields.set("order", order);
        fields.lead_with(&keys::ORIGIN);
    }
    record.fields = fields;
    Ok(record)
}

/// Refuses a setting that stands beside `puzzle` and not in it, where it would count for nothing.
fn refuse_misplaced(record: &Object, kind: Kind) -> Result<()> {
    let is_set =
        |key: &&&str| record.raw(key).is_some_and(|v| !["null", "false", "0"].contains(&v.get()));
    let is_inside = |key: &str| record.get("puzzle").is_some_and(|clues| clues.get(key).is_some());
    match kind.fields().iter().chain(kind.sections()).filter(is_set).find(|key| !is_inside(key)) {
        Some(key) => Err(Error::input(format!("`{key}` belongs inside `puzzle`"))),
        None => Ok(()),
    }
}

/// The line that reports an input which cannot be read, with what its record still says.
pub(super) fn failure(mut fields: Object, error: &Error) -> String {
    fields.retain(|key, json| {
        !keys::is_worked_out(key) && keys::require_fit(key, json.get()).is_ok()
    });
    keys::quote_numbers(&mut fields);
    keys::keep_seed_exact(&mut fields);
    fields.with("solutions", ()).with("error", error.to_string()).to_string()
}

impl Record {
    /// The record as JSON, on one line.
    pub fn to_json(&self) -> String {
        let mut line = JsonLine(Vec::with_capacity(1024));
        self.write(&mut line).expect("a vector takes any bytes");
        String::from_utf8(line.0).expect("JSON is UTF-8")
    }

    fn write(&self, line: &mut JsonLine) -> std::io::Result<()> {
        let (kind, size) = (self.puzzle.kind(), self.puzzle.size());
        write!(line.0, r#"{{"format":{FORMAT},"id":"{}""#, self.id)?;
        line.text("genre", kind.name())?;
        line.field("width", size.width())?;
        line.field("height", size.height())?;
        match &self.spelling {
            Some(spelling) => line.field("puzzle", spelling)?,
            None => self.puzzle.0.to_json(line.key("puzzle")?)?,
        }
        if let Some(solution) = self.solution() {
            line.picture("solution", solution)?;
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
            line.text("tier", grade.label())?;
            if let Some(score) = grade.score() {
                write!(line.key("score")?, "{score}")?;
            }
            line.counts("rules", &grade.rules)?;
            line.field("largest_step", grade.largest)?;
        }
        if let Some(url) = self.puzzle.url() {
            line.text("url", &url)?;
        }
        if let Some(origin) = &self.origin {
            line.field("seed", keys::exact(origin.seed))?;
            line.field("place", keys::exact(origin.place))?;
            line.key("order")?.extend(origin.order.as_bytes());
        }
        self.fields.iter().try_for_each(|(key, value)| line.field(key, value))?;
        line.0.write_all(b"}")
    }
}
