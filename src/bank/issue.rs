//! Issues: what each was drawn for, which puzzles were printed where, and freeing them again.

use std::fmt;
use std::str::FromStr;

use hapax_kit::Object;

use super::calendar::Calendar;
use super::demand::{Demand, generating};
use super::line::{parse_options, without};
use super::sql::{Db, Key, damaged};
use super::store::Bank;
use crate::formats::{OrderFile, OrderLine};
use crate::{Error, Result};

/// What an editor calls an issue: any line of text.
#[derive(Clone, Debug)]
pub struct IssueName(String);

impl FromStr for IssueName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim() {
            "" => Err(Error::input("an issue needs a name")),
            name => Ok(Self(name.replace(char::is_control, " "))),
        }
    }
}

impl fmt::Display for IssueName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Bank {
    /// Forgets an issue, and gives the number of puzzles that are unused again. Retired ones stay
    /// retired, and one that another issue has too stays printed.
    pub fn release(&mut self, name: &IssueName) -> Result<usize> {
        const FREE: &str = "UPDATE puzzles SET state = 'unused' WHERE state = 'printed' \
            AND id IN (SELECT id FROM prints WHERE issue = ?1) \
            AND NOT EXISTS (SELECT 1 FROM prints WHERE id = puzzles.id AND issue != ?1)";
        self.upgrade()?;
        self.write(|db| {
            let issue = find(db, name)?;
            let freed = db.run(FREE, [issue])?;
            for table in ["prints", "replacements", "issues"] {
                db.run(&format!("DELETE FROM {table} WHERE issue = ?"), [issue])?;
            }
            Ok(freed)
        })
    }
}

/// Starts an issue and gives `true`, or finds that it was drawn for the same order before.
pub(super) fn open(
    db: &Db,
    name: &IssueName,
    order: &OrderFile,
    days: Option<&Calendar>,
) -> Result<bool> {
    let days = days.map(Calendar::to_string);
    let sql = "SELECT ordered, calendar, is_regraded FROM issues WHERE name = ?";
    let Some(found) = db.first(sql, [&name.0])? else {
        let lines = generating(order).zip(Demand::each(order));
        let ordered = lines.map(|(line, demand)| describe(line, &demand?));
        let sql = "INSERT INTO issues (name, ordered, calendar) VALUES (?, ?, ?)";
        db.run(sql, (&name.0, ordered.collect::<Result<String>>()?, days))?;
        return Ok(true);
    };
    let (ordered, calendar, is_regraded): (Option<String>, Option<String>, bool) = found;
    let how = match (ordered, calendar) {
        (None, _) => "imported".to_owned(),
        (Some(ordered), _) if !is_same(&ordered, order, is_regraded)? => {
            "drawn for other items or counts".to_owned()
        }
        (_, calendar) if days.is_none() || days == calendar => return Ok(false),
        (_, None) => "drawn without dates".to_owned(),
        (_, Some(calendar)) => format!("drawn for {calendar}"),
    };
    Err(Error::input(format!(
        "issue {name} was {how}; choose another name, or if it was never printed, free it with \
         `hapax bank release`"
    )))
}

/// What a line asks for: its count, genre and options. The seed is left out, since any seed's puzzles fill it.
fn describe(line: &OrderLine, demand: &Demand) -> Result<String> {
    let sequence = &demand.line.sequence;
    let mut options = Object::parse(sequence.options()).map_err(damaged)?;
    if !line.weekdays.is_empty() {
        options.set("weekdays", &line.weekdays);
    }
    Ok(format!("{} {} {options}\n", line.count, sequence.kind()))
}

/// Whether an order is the one that was described. If the default rules have changed since, the same
/// text can now mean other options, or no puzzle at all, and only the rest is compared.
fn is_same(described: &str, order: &OrderFile, is_regraded: bool) -> Result<bool> {
    let mut is_same = described.lines().count() == generating(order).count();
    for ((then, line), demand) in described.lines().zip(generating(order)).zip(Demand::each(order))
    {
        let head = line.request.as_ref().map(|request| format!("{} {} ", line.count, request.kind));
        let head = head.unwrap_or_default();
        let Some(then) = then.strip_prefix(&head) else { return Ok(false) };
        if is_regraded && demand.is_err() {
            continue;
        }
        let (then, now) =
            (parse_options(then)?, parse_options(&describe(line, &demand?)?[head.len()..])?);
        // A needed rule implies its tier, and a copy of the old default set was no option at all.
        let ignored = [
            ("tier", then.contains_key("needs")),
            ("rules-text", !then.contains_key("rules-text")),
        ];
        let ignored: Vec<_> =
            ignored.iter().filter(|key| is_regraded && key.1).map(|key| key.0).collect();
        is_same &= without(&then, &ignored) == without(&now, &ignored);
    }
    Ok(is_same)
}

/// The number of an issue's row. An unknown name is an error with a suggestion.
pub(super) fn find(db: &Db, name: &IssueName) -> Result<i64> {
    if let Some((issue,)) = db.first("SELECT issue FROM issues WHERE name = ?", [&name.0])? {
        return Ok(issue);
    }
    let names: Vec<String> =
        db.column("SELECT name FROM issues ORDER BY issue DESC LIMIT 50", ())?;
    Err(Error::unknown("issue", &name.0, names.iter().map(String::as_str)))
}

/// The issues that have a puzzle, the earliest first.
pub(super) fn having(db: &Db, puzzle: Key) -> Result<Vec<String>> {
    db.column(
        "SELECT name FROM prints JOIN issues USING (issue) WHERE id = ? ORDER BY issue",
        [puzzle],
    )
}

/// Another issue that has a puzzle.
pub(super) fn other_than(db: &Db, puzzle: Key, name: &IssueName) -> Result<Option<String>> {
    Ok(having(db, puzzle)?.into_iter().find(|other| *other != name.0))
}

/// Marks a stored puzzle as printed in an issue that did not draw it.
pub(super) fn bring_in(db: &Db, puzzle: Key, name: &IssueName) -> Result<()> {
    db.run("INSERT OR IGNORE INTO issues (name) VALUES (?)", [&name.0])?;
    db.run("INSERT OR IGNORE INTO prints (id, issue) VALUES (?, ?)", (puzzle, find(db, name)?))?;
    mark_printed(db, puzzle).map(drop)
}

/// Gives `false` if the puzzle was not unused.
pub(super) fn mark_printed(db: &Db, puzzle: Key) -> Result<bool> {
    let sql = "UPDATE puzzles SET state = 'printed' WHERE id = ? AND state = 'unused'";
    Ok(db.run(sql, [puzzle])? == 1)
}

/// Keeps a puzzle out of every later draw.
pub(super) fn retire(db: &Db, puzzle: Key) -> Result<()> {
    db.run("UPDATE puzzles SET state = 'retired' WHERE id = ?", [puzzle]).map(drop)
}
