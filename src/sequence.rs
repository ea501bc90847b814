//! A request and a seed as a sequence of records, made on all threads and handed over in order.

use std::collections::HashSet;
use std::fmt;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use hapax_kit::engine::parallel::in_order;
use hapax_kit::engine::sequence::{Patience, Yield};
use hapax_kit::engine::{Order, Stop};

use crate::catalog::AnyGenerator;
use crate::{Error, Kind, Record, Request, Result, advice};

/// The puzzles that a request and a seed stand for. A run is the first so many distinct ones, and is
/// the same on any machine and any number of threads.
pub struct Sequence {
    request: Request,
    generator: Box<dyn AnyGenerator>,
    seed: u64,
    options: Arc<str>,
}

impl Sequence {
    /// Checks the request and prepares it.
    pub fn new(request: &Request, seed: u64) -> Result<Self> {
        let generator = request.generator(seed)?;
        let options = request.spelt(generator.order()).to_string().into();
        Ok(Self { request: request.clone(), generator, seed, options })
    }

    /// The first `count` distinct puzzles. If the order runs dry before that, the error says so.
    pub fn take(&self, count: u64) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        self.run(
            0,
            count,
            &Stop::default(),
            |record| record,
            |record| {
                records.push(record);
                Ok(())
            },
        )?;
        Ok(records)
    }

    /// The puzzle at one place, from 0. Gives `None` if none was found there, or if `stop` was set.
    pub fn record(&self, place: u64, stop: &Stop) -> Option<Record> {
        self.try_record(place, stop).ok().flatten()
    }

    /// The same, with an error if the genre's rules, counter and check disagree about a puzzle.
    pub fn try_record(&self, place: u64, stop: &Stop) -> Result<Option<Record>> {
        let made = self.generator.make(place, stop)?;
        Ok(made.map(|made| Record::made(made, self.seed, place, self.options.clone())))
    }

    /// Streams `count` distinct puzzles from place `first` on, using the current rayon pool. `prepare`
    /// runs on any thread, and `deliver` gets its results in order. Setting `stop` ends the run early.
    pub fn run<T: Send>(
        &self,
        first: u64,
        count: u64,
        stop: &Stop,
        prepare: impl Fn(Record) -> T + Sync,
        mut deliver: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        let (mut seen, mut patience) = (HashSet::new(), Patience::default());
        let make = |offset, stop: &Stop| {
            Ok(self.try_record(first + offset, stop)?.map(|record| (record.id(), prepare(record))))
        };
        let end = in_order(u64::MAX - first, stop, make, |made| {
            let outcome = match made {
                Err(fault) => return Break(Err(fault)),
                Ok(None) => Yield::Nothing,
                Ok(Some((id, _))) if !seen.insert(id) => Yield::Repeat,
                Ok(Some((_, prepared))) => match deliver(prepared) {
                    Ok(()) if (seen.len() as u64) < count => Yield::New,
                    end => return Break(end),
                },
            };
            match patience.note(outcome) {
                true => Continue(()),
                false => Break(Err(self.shortfall(seen.len() as u64, count))),
            }
        });
        end.unwrap_or(Ok(()))
    }

    pub(crate) fn kind(&self) -> Kind {
        self.request.kind
    }

    /// The order in its one spelling.
    pub(crate) fn order(&self) -> &Order {
        self.generator.order()
    }

    /// The options as a JSON object, the same as in each record.
    pub(crate) fn options(&self) -> &str {
        &self.options
    }

    /// The same for two sequences exactly when they hold the same puzzles.
    pub(crate) fn name(&self) -> String {
        format!("{:032x}-{}", self.generator.key(), self.seed)
    }

    /// The error for a run that dried up, with what would work.
    pub(crate) fn shortfall(&self, made: u64, count: u64) -> Error {
        let advice = advice::for_dry_run(&self.request, self.order(), self.seed, made);
        Error::unfilled(format!("made {made} of {count} ({self}) and found no more; {advice}"))
    }
}

/// As a person would say it: `hard 6x6 skyscrapers parks=1`.
impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = self.order();
        let words = [
            order.tier.map(|tier| tier.to_string()),
            order.size.map(|size| size.to_string()),
            Some(self.kind().to_string()),
            Some(order.settings.to_string()).filter(|settings| !settings.is_empty()),
            order.score.map(|score| format!("score={score}")),
            order.needs.as_ref().map(|rule| format!("needs={rule}")),
        ];
        f.pad(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
