//! Drawing an order's puzzles for an issue, and reading them back.

use std::collections::hash_map::{Entry, HashMap};

use hapax_kit::Object;
use hapax_kit::engine::parallel;

use super::calendar::Calendar;
use super::demand::{Demand, generating};
use super::holdings;
use super::issue::{self, IssueName};
use super::line::{LineKey, StoredLine};
use super::pick::{Chooser, Want};
use super::row::{self, PRINTED, PRINTED_AS, Row, Stored};
use super::sql::{Db, Key, damaged};
use super::store::Bank;
use super::watcher::Event;
use crate::formats::OrderFile;
use crate::{Error, Grade, Id, Record, Result, RuleSet, Score};

/// How many of an issue's puzzles are read at a time.
const PAGE: i64 = 1024;

impl Bank {
    /// Holds back every change from here on until [`Self::commit`]. Dropping the bank undoes them, and
    /// other writers wait meanwhile.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let (path, file) = (folder.path().join("stock.db"), folder.path().join("may.txt"));
    /// # let order = "[[puzzles]]\ngenre = 'battleships'\nsize = 6".parse()?;
    /// let (mut bank, mut page) = (hapax::bank::Bank::create(&path)?, String::new());
    /// bank.begin()?;
    /// bank.take(&order, &"may".parse()?, None, |record| {
    ///     page += &record.to_text();
    ///     Ok(())
    /// })?;
    /// std::fs::write(&file, page)?; // If this fails, no puzzle counts as printed.
    /// bank.commit()?;
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn begin(&mut self) -> Result<()> {
        self.upgrade()?;
        self.db.script("BEGIN IMMEDIATE").map_err(|error| self.blame(error))
    }

    /// Marks unused puzzles as printed in an issue, enough for an order or for the days of a calendar,
    /// and gives each to `deliver`, proved and graded afresh. A shortfall is generated. An issue that
    /// was drawn before gives the same puzzles again. After any error, `deliver`'s too, nothing has changed.
    pub fn take(
        &mut self,
        order: &OrderFile,
        name: &IssueName,
        calendar: Option<&Calendar>,
        mut deliver: impl FnMut(Record) -> Result<()>,
    ) -> Result<()> {
        self.upgrade()?;
        self.atomically(|bank| {
            if issue::open(&bank.db, name, order, calendar)? {
                bank.reserve(order, name, calendar, None)?;
            }
            bank.each_drawn(name, &mut |_, record| deliver(record))
        })
    }

    /// Draws for a book, and gives the puzzles of each line of its order. A line that names a `file` gets
    /// none: pass its proved puzzles as `guests`. They are marked too, unless another issue has printed one.
    pub(crate) fn draw(
        &mut self,
        order: &OrderFile,
        name: &IssueName,
        guests: &[Record],
    ) -> Result<Vec<Vec<Record>>> {
        self.draw_choosing(order, name, guests, &mut |_| Want::Yes)
    }

    /// The same, but `choose` may pass puzzles over, which then stay unused.
    pub(crate) fn draw_choosing(
        &mut self,
        order: &OrderFile,
        name: &IssueName,
        guests: &[Record],
        choose: &mut dyn FnMut(&Record) -> Want,
    ) -> Result<Vec<Vec<Record>>> {
        let lines: Vec<_> =
            (0..order.lines.len()).filter(|&at| order.lines[at].request.is_some()).collect();
        let mut parts = vec![Vec::new(); order.lines.len()];
        self.upgrade()?;
        self.atomically(|bank| {
            let is_new = issue::open(&bank.db, name, order, None)?;
            guests.iter().try_for_each(|guest| add_guest(&bank.db, guest, name))?;
            if is_new {
                bank.reserve(order, name, None, Some(choose))?;
            }
            bank.each_drawn(name, &mut |part, record| {
                parts[*lines.get(part).ok_or_else(|| damaged("an item of an order is missing"))?]
                    .push(record);
                Ok(())
            })
        })?;
        Ok(parts)
    }

    /// Takes puzzles that were just drawn out of their issue again, and makes them unused.
    pub(crate) fn give_back(&mut self, name: &IssueName, spares: &[Id]) -> Result<()> {
        self.write(|db| {
            let issue = issue::find(db, name)?;
            for &id in spares {
                db.run("DELETE FROM prints WHERE id = ? AND issue = ?", (Key(id), issue))?;
                db.run("UPDATE puzzles SET state = 'unused' WHERE id = ?", [Key(id)])?;
            }
            Ok(())
        })
    }

    /// Picks the puzzles of a new issue, and writes down where each stands in it.
    fn reserve(
        &mut self,
        order: &OrderFile,
        name: &IssueName,
        calendar: Option<&Calendar>,
        chooser: Chooser,
    ) -> Result<()> {
        let mut demands = Demand::each(order).collect::<Result<Vec<_>>>()?;
        let weekdays: Vec<_> = generating(order).map(|line| &line.weekdays[..]).collect();
        let days = calendar.map(|calendar| calendar.assign(&weekdays));
        if let Some((days, calendar)) = days.as_ref().zip(calendar) {
            for (part, demand) in demands.iter_mut().enumerate() {
                demand.count = days.iter().filter(|(line, _)| *line == part).count() as u64;
            }
            if days.is_empty() {
                let cause = format!(
                    "no item of the order is for any of the {calendar}; check each `weekday`"
                );
                return Err(Error::input(cause).in_file(&order.name));
            }
            if let skipped @ 1.. = calendar.days() - days.len() {
                let note = format!(
                    "no item of the order is for the weekday of {skipped} of the days, so they have no puzzle"
                );
                self.watcher.tell(Event::Note(&note));
            }
        }
        let (picks, issue) = (self.pick(demands, chooser)?, issue::find(&self.db, name)?);
        let parts = picks.iter().enumerate();
        let running_order: Vec<_> = match days {
            Some(days) => days.into_iter().map(|(part, date)| (part, Some(date))).collect(),
            None => {
                parts.flat_map(|(part, picked)| vec![(part, None); picked.keys.len()]).collect()
            }
        };
        let mut keys: Vec<_> = picks.iter().map(|picked| picked.keys.iter()).collect();
        let sql =
            "INSERT INTO prints (id, issue, position, part, line, date) VALUES (?, ?, ?, ?, ?, ?)";
        for (position, (part, date)) in (0_i64..).zip(running_order) {
            self.db.run(
                sql,
                (keys[part].next(), issue, position, part as i64, picks[part].line, date),
            )?;
        }
        Ok(())
    }

    /// Gives each puzzle that an issue drew, in order, with the number of the line that drew it.
    fn each_drawn(
        &mut self,
        name: &IssueName,
        deliver: &mut dyn FnMut(usize, Record) -> Result<()>,
    ) -> Result<()> {
        const SQL: &str = "SELECT id, part, prints.line, date, prints.tier, prints.score, position \
            FROM prints WHERE issue = ? AND position >= ? ORDER BY position LIMIT ?";
        let (issue, mut lines, mut regraded) = (issue::find(&self.db, name)?, HashMap::new(), 0);
        let mut next = 0_i64;
        loop {
            self.watcher.check()?;
            let mut page = Vec::new();
            for (key, part, line, date, tier, score, position) in
                self.db.all::<(_, u32, LineKey, _, Option<_>, _, i64)>(SQL, (issue, next, PAGE))?
            {
                next = position + 1;
                if let Entry::Vacant(unknown) = lines.entry(line) {
                    unknown.insert(StoredLine::load(&self.db, line)?);
                }
                let (stored, old_grade) =
                    (holdings::stored(&self.db, key)?, tier.map(|tier| (tier, score)));
                page.push((part as usize, line, Print { stored, date, old_grade }));
            }
            if page.is_empty() {
                break;
            }
            let prove = |(part, line, print): (_, _, Print)| {
                Ok((part, print.proved(name, lines[&line].rules.as_ref())?))
            };
            for (part, record) in
                parallel::map(page, prove).into_iter().collect::<Result<Vec<_>>>()?
            {
                let then = record.field(PRINTED_AS).and_then(|then| then["tier"].as_str());
                regraded += u64::from(then.is_some() && then != record.grade().map(Grade::label));
                deliver(part, record)?;
            }
        }
        if regraded > 0 {
            let note = format!(
                "{regraded} of the puzzles of issue {name} have another tier today; `printed_as` gives the printed one"
            );
            self.watcher.tell(Event::Note(&note));
        }
        Ok(())
    }
}

/// Marks a puzzle from the editor's own file as printed, unless readers have seen it.
fn add_guest(db: &Db, guest: &Record, name: &IssueName) -> Result<()> {
    let row = Row::of(guest.clone());
    let title = guest.text("title").map_or(guest.id().to_string(), |title| format!("`{title}`"));
    if let Some(other) = issue::other_than(db, row.key, name)? {
        return Err(Error::input(format!("the puzzle {title} was printed in {other}")));
    }
    let sql = "SELECT id FROM puzzles WHERE id = ? AND state = 'retired'";
    if db.first::<(Key,)>(sql, [row.key])?.is_some() {
        return Err(Error::input(format!("the puzzle {title} was retired")));
    }
    holdings::replace(db, &row, None)?;
    issue::bring_in(db, row.key, name)
}

/// One puzzle of an issue.
pub(super) struct Print {
    pub stored: Stored,
    pub date: Option<String>,
    /// Its tier and score in the issue, if the bank has been graded anew since.
    pub old_grade: Option<(String, Option<u16>)>,
}

impl Print {
    /// Its record, proved and graded afresh, with the issue's name and its date.
    pub fn proved(self, name: &IssueName, rules: Option<&RuleSet>) -> Result<Record> {
        let mut record = row::proved(self.stored.record()?, rules)?;
        if let Some(date) = self.date {
            record.set_field("date", date);
        }
        record.set_field(PRINTED, name.to_string());
        let today = record
            .grade()
            .map(|grade| (grade.label().to_owned(), grade.score().map(|Score(tenths)| tenths)));
        if let Some((tier, score)) = self.old_grade.filter(|old| Some(old) != today.as_ref()) {
            let score = score.map(|tenths| f64::from(tenths) / 10.0);
            record.set_field(PRINTED_AS, Object::new().with("tier", tier).with("score", score));
        }
        Ok(record)
    }
}
