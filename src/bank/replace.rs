//! Rejecting one puzzle of an issue, and drawing another in its place.

use super::demand::Demand;
use super::draw::Print;
use super::issue::{self, IssueName};
use super::line::{Line, LineKey, StoredLine};
use super::sql::{Db, Key};
use super::store::Bank;
use super::{holdings, row};
use crate::{Error, Id, Record, Result, Tier};

impl Bank {
    /// Retires one puzzle of an issue for good, and gives the like one that is drawn in its place. If it
    /// was replaced before, as by a run that was killed before its book was written, this changes nothing
    /// and gives the puzzle that stands there now.
    pub fn replace(&mut self, name: &IssueName, id: Id) -> Result<Record> {
        self.upgrade()?;
        self.atomically(|bank| {
            let (issue, old) = (issue::find(&bank.db, name)?, Key(id));
            let standing = successor(&bank.db, issue, old)?;
            let sql = "SELECT line, date FROM prints WHERE id = ? AND issue = ?";
            let missing = || Error::input(format!("issue {name} has no puzzle {id}"));
            let (line, date): (Option<LineKey>, _) =
                bank.db.first(sql, (standing.unwrap_or(old), issue))?.ok_or_else(missing)?;
            let line = line.map(|key| StoredLine::load(&bank.db, key)).transpose()?;
            let new = standing.map_or_else(|| bank.swap(issue, old, line.as_ref()), Ok)?;
            let print = Print { stored: holdings::stored(&bank.db, new)?, date, old_grade: None };
            match line {
                Some(line) => print.proved(name, line.rules.as_ref()),
                None => {
                    let rules =
                        Line::like(&print.stored.record()?, 0).map(|line| line.rules().clone());
                    print.proved(name, rules.ok().as_ref())
                }
            }
        })
    }

    /// Draws from the line that drew the old puzzle. For a guest, or a line that can no longer be ordered,
    /// it draws one of the same form and tier.
    fn swap(&mut self, issue: i64, old: Key, line: Option<&StoredLine>) -> Result<Key> {
        let model = || row::proved_as_made(holdings::stored(&self.db, old)?.record()?);
        let tier = || Ok(model()?.grade().and_then(|grade| grade.tier()).unwrap_or(Tier::Fiendish));
        let line = match line {
            Some(line) => line.today().or_else(|_| tier().and_then(|tier| line.at(tier)))?,
            None => Line::like(&model()?, 0)?,
        };
        let new = self.pick(vec![Demand::new(line, 1)], None)?[0].keys[0];
        let sql = "UPDATE prints SET id = ?, tier = NULL, score = NULL WHERE id = ? AND issue = ?";
        self.db.run(sql, (new, old, issue))?;
        self.db.run(
            "UPDATE replacements SET new = ? WHERE new = ? AND issue = ?",
            (new, old, issue),
        )?;
        self.db.run("INSERT OR REPLACE INTO replacements VALUES (?, ?, ?)", (issue, old, new))?;
        issue::retire(&self.db, old).map(|()| new)
    }
}

/// The puzzle that now stands where a replaced one stood.
fn successor(db: &Db, issue: i64, old: Key) -> Result<Option<Key>> {
    Ok(db.column("SELECT new FROM replacements WHERE issue = ? AND old = ?", (issue, old))?.pop())
}
