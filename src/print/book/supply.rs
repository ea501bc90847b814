//! What gives a book its new puzzles.

use super::choice::Choice;
use crate::formats::{OrderFile, OrderLine};
use crate::{Error, ErrorKind, Id, Record, Request, Result, Sequence, Stop};

/// After so many puzzles in a row whose answer the book has, the grid is taken to have no more answers.
const PATIENCE: usize = 400;
/// How many like puzzles are tried for one whose score keeps the chapter rising.
const CANDIDATES: u64 = 24;

/// Hears what is being done, how much of it is, and how much there is if that is known.
pub(crate) type Watch<'a> = &'a (dyn Fn(&'static str, u64, Option<u64>) + Sync);

pub(crate) trait Supply {
    /// At least the ordered puzzles of each line, with none for a line that names a file.
    fn fill(
        &mut self,
        order: &OrderFile,
        guests: &[Record],
        choice: &mut Choice,
        watch: Watch,
    ) -> Result<Vec<Vec<Record>>>;

    /// Whether it can be asked again, for more.
    fn can_add(&self) -> bool {
        false
    }

    /// Takes back puzzles for which the book has no room.
    fn give_back(&mut self, _spares: &[Id]) -> Result<()> {
        Ok(())
    }

    /// Hears of a book whose puzzles all came from files.
    fn register(&mut self, _records: &[Record]) -> Result<()> {
        Ok(())
    }

    /// Puzzles that could take the place of a `rejected` one, and are like those of `request`.
    fn candidates(
        &mut self,
        rejected: &Record,
        request: &Request,
        choice: &Choice,
    ) -> Result<Vec<Record>>;

    /// Makes lasting all that it has given.
    fn commit(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Makes each puzzle afresh.
#[derive(Debug, Default)]
pub(crate) struct Generator {
    lines: Vec<Made>,
}

/// How far one line of an order has got.
#[derive(Clone, Debug, Default)]
struct Made {
    records: Vec<Record>,
    /// The next place of its sequence.
    place: u64,
    /// Puzzles that were passed over for their answers.
    spares: Vec<Record>,
    is_out_of_answers: bool,
}

impl Supply for Generator {
    fn fill(
        &mut self,
        order: &OrderFile,
        _: &[Record],
        choice: &mut Choice,
        watch: Watch,
    ) -> Result<Vec<Vec<Record>>> {
        self.lines.resize_with(order.lines.len(), Made::default);
        let total =
            order.lines.iter().filter(|line| line.request.is_some()).map(|line| line.count).sum();
        let mut done = 0;
        for (line, made) in
            order.lines.iter().zip(&mut self.lines).filter(|(line, _)| line.request.is_some())
        {
            let step = |count: usize| watch("puzzles", done + count as u64, Some(total));
            made.extend(line, choice, &step).map_err(|error| order.place(line, error))?;
            done += line.count;
        }
        Ok(self.lines.iter().map(|made| made.records.clone()).collect())
    }

    fn can_add(&self) -> bool {
        true
    }

    fn candidates(
        &mut self,
        rejected: &Record,
        request: &Request,
        choice: &Choice,
    ) -> Result<Vec<Record>> {
        // A puzzle that the bank has not heard of could turn up again in a later issue.
        if let Some(issue) = rejected.text("printed") {
            return Err(Error::input(format!(
                "it came from a bank; replace it with --bank DB --issue \"{issue}\""
            )));
        }
        // A seed of its own keeps the new puzzle out of later books from the order's seed.
        let (sequence, stop, mut found) =
            (Sequence::new(request, (rejected.id().0 as u64) >> 16)?, Stop::default(), Vec::new());
        let mut fresh = 0;
        let run = sequence.run(
            0,
            u64::MAX,
            &stop,
            |record| record,
            |record| {
                if let Some(repeats) = choice.repeats(&record).filter(|_| !stop.is_set()) {
                    fresh += u64::from(repeats == 0);
                    found.push(record);
                }
                if fresh == CANDIDATES || found.len() == PATIENCE {
                    stop.set();
                }
                Ok(())
            },
        );
        match found.is_empty() {
            true => Err(run.err().filter(|error| error.kind() != ErrorKind::Unfilled).unwrap_or(
                Error::unfilled(format!("the book has every {sequence} that was found")),
            )),
            false => Ok(found),
        }
    }
}

impl Made {
    /// Goes on until the line has its count.
    fn extend(
        &mut self,
        line: &OrderLine,
        choice: &mut Choice,
        step: &(dyn Fn(usize) + Sync),
    ) -> Result<()> {
        let wanted = line.count as usize;
        let Some(request) = line.request.as_ref().filter(|_| self.records.len() < wanted) else {
            return Ok(());
        };
        let (sequence, stop, mut misses) = (Sequence::new(request, line.seed)?, Stop::default(), 0);
        step(self.records.len());
        let run = sequence.run(
            self.place,
            u64::MAX,
            &stop,
            |record| record,
            |record| {
                if stop.is_set() {
                    return Ok(());
                }
                self.place = record.place().map_or(self.place, |place| place + 1);
                match choice.repeats(&record) {
                    Some(0) => {
                        choice.take(&record);
                        self.records.push(record);
                        misses = 0;
                        step(self.records.len());
                    }
                    Some(_) => {
                        self.spares.push(record);
                        misses += 1;
                    }
                    None => {}
                }
                self.is_out_of_answers |= misses == PATIENCE;
                let spares = if self.is_out_of_answers { self.spares.len() } else { 0 };
                if self.records.len() + spares >= wanted {
                    stop.set();
                }
                Ok(())
            },
        );
        run.or_else(|error| if error.kind() == ErrorKind::Unfilled { Ok(()) } else { Err(error) })?;
        // Answers that must come again are shared out evenly.
        for most in 1.. {
            for record in std::mem::take(&mut self.spares) {
                match choice.repeats(&record) {
                    Some(repeats) if repeats <= most && self.records.len() < wanted => {
                        choice.take(&record);
                        self.records.push(record);
                    }
                    Some(_) => self.spares.push(record),
                    None => {}
                }
            }
            if self.records.len() == wanted || self.spares.is_empty() {
                break;
            }
        }
        if self.records.len() < wanted {
            Err(sequence.shortfall(self.records.len() as u64, line.count))
        } else {
            Ok(())
        }
    }
}
