//! Drawing a book's puzzles from a bank, so that no issue repeats another.

use std::path::PathBuf;

use super::choice::Choice;
use super::supply::{Supply, Watch};
use crate::bank::{Bank, IssueName, Want};
use crate::formats::OrderFile;
use crate::{Id, Record, Request, Result};

/// One issue's dealings with a bank. The bank is unchanged unless they are committed.
pub(crate) struct Stock<'a> {
    bank: &'a mut Bank,
    issue: IssueName,
}

impl<'a> Stock<'a> {
    pub fn begin(bank: &'a mut Bank, issue: IssueName) -> Result<Self> {
        bank.begin()?;
        Ok(Self { bank, issue })
    }
}

impl Supply for Stock<'_> {
    fn fill(
        &mut self,
        order: &OrderFile,
        guests: &[Record],
        choice: &mut Choice,
        watch: Watch,
    ) -> Result<Vec<Vec<Record>>> {
        watch("drawing from the bank", 0, None);
        self.bank.draw_choosing(order, &self.issue, guests, &mut |record| match choice
            .repeats(record)
        {
            Some(0) => {
                choice.take(record);
                Want::Yes
            }
            Some(_) => Want::IfNeedBe,
            None => Want::No,
        })
    }

    fn give_back(&mut self, spares: &[Id]) -> Result<()> {
        self.bank.give_back(&self.issue, spares)
    }

    fn register(&mut self, records: &[Record]) -> Result<()> {
        let name = self.issue.to_string();
        if records.iter().any(|record| record.text("printed") == Some(&name)) {
            return Ok(());
        }
        let order =
            OrderFile { name, folder: PathBuf::new(), top: Default::default(), lines: Vec::new() };
        self.bank.draw(&order, &self.issue, records).map(drop)
    }

    fn candidates(&mut self, rejected: &Record, _: &Request, _: &Choice) -> Result<Vec<Record>> {
        Ok(vec![self.bank.replace(&self.issue, rejected.id())?])
    }

    fn commit(&mut self) -> Result<()> {
        self.bank.commit()
    }
}
