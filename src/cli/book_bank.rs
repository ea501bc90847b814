//! `hapax book --bank`: drawing a book's puzzles from the stock, so that no issue repeats another.

use std::path::PathBuf;

use super::bank::start_bank;
use super::book_source::{Generator, Supply};
use crate::bank::{Bank, IssueName};
use crate::formats::OrderFile;
use crate::print::House;
use crate::print::book::Book;
use crate::{Record, Result};

#[derive(Debug, clap::Args)]
pub struct BankArgs {
    /// Draw unused puzzles from this bank, and mark them as printed
    #[arg(long, value_name = "DB", requires = "issue")]
    bank: Option<PathBuf>,

    /// What the bank calls this book; the same name gives the same puzzles again
    #[arg(long, value_name = "NAME", requires = "bank")]
    issue: Option<IssueName>,
}

impl BankArgs {
    pub fn supply(&self) -> Result<Box<dyn Supply>> {
        Ok(match self.bank.as_ref().zip(self.issue.clone()) {
            Some((path, issue)) => Box::new(Stock { bank: start_bank(path)?, issue }),
            None => Box::new(Generator),
        })
    }
}

struct Stock {
    bank: Bank,
    issue: IssueName,
}

impl Supply for Stock {
    fn fill(&mut self, order: &OrderFile, guests: &[Record]) -> Result<Vec<Vec<Record>>> {
        self.bank.draw(order, &self.issue, guests)
    }

    fn register(&mut self, book: &Book) -> Result<()> {
        let (name, records) = (self.issue.to_string(), book.records().cloned().collect::<Vec<_>>());
        if records.iter().any(|record| record.text("printed") == Some(&name)) {
            return Ok(());
        }
        let order =
            OrderFile { name, folder: PathBuf::new(), top: Default::default(), lines: Vec::new() };
        self.fill(&order, &records).map(drop)
    }

    fn candidates(&mut self, book: &Book, number: usize, _: &House) -> Result<Vec<Record>> {
        Ok(vec![self.bank.replace(&self.issue, book.record(number)?.id())?])
    }
}
