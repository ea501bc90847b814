//! Choosing unused puzzles for the lines of a draw, and making those that are missing.

use hapax_kit::engine::Stop;
use rayon::prelude::*;
use rusqlite::{Connection, named_params};
use serde_json::{Map, Value};

use super::fill::Progress;
use super::line::{Demand, Line, LineKey};
use super::store::{Bank, Key, Sql};
use super::{row, shelf};
use crate::{Error, Id, Result};

/// How many puzzles are graded side by side.
const HANDFUL: usize = 1024;
/// How often a draw tries again when others take what it has just made.
const MOST_ROUNDS: usize = 200;

/// The puzzles chosen for one line, which are marked as printed already.
pub(super) struct Picked {
    pub line: LineKey,
    pub ids: Vec<Id>,
}

impl Bank {
    /// In one transaction, asks `prepare` whether there is anything to do, picks for every demand, and
    /// lets `record` note the picks. If the stock is short, all that is undone, the shortfall is
    /// generated with no lock held, and it starts again. So a draw is whole or absent.
    pub(super) fn pick(
        &mut self,
        demands: &[Demand],
        prepare: impl Fn(&Connection) -> Result<bool>,
        record: impl Fn(&Connection, &[Picked]) -> Result<()>,
    ) -> Result<()> {
        for _ in 0..MOST_ROUNDS {
            let wanted = self.write(|db| {
                db.execute_batch("SAVEPOINT draw").sql()?;
                if !prepare(db)? {
                    return Ok(Vec::new());
                }
                let picks = pick_all(db, demands)?;
                let lack = |(demand, picked): (&Demand, &Picked)| {
                    demand.of(demand.count - picked.ids.len() as u64)
                };
                let mut short = Demand::merged(demands.iter().zip(&picks).map(lack));
                short.retain(|demand| demand.count > 0);
                if short.is_empty() {
                    return record(db, &picks).map(|()| short);
                }
                db.execute_batch("ROLLBACK TO draw").sql()?;
                for demand in &mut short {
                    demand.count += shelf::stock(db, demand.line.register(db)?)?;
                }
                Ok(short)
            })?;
            if wanted.is_empty() {
                return Ok(());
            }
            let mut dry = None;
            self.fill(&wanted, &Stop::default(), &mut |progress| {
                if let Progress::Dry(error) = progress {
                    dry.get_or_insert(error);
                }
            })?;
            dry.map_or(Ok(()), Err)?;
        }
        Err(self.blame(Error::unfilled("other draws keep taking the stock; try again")))
    }
}

/// Every line has the pick of its own sequence before any takes from the rest of the stock.
fn pick_all(db: &Connection, demands: &[Demand]) -> Result<Vec<Picked>> {
    let mut picks = Vec::new();
    for demand in demands {
        let mut picked = Picked { line: demand.line.register(db)?, ids: Vec::new() };
        picked.take(db, demand, Source::Alike(picked.line))?;
        picks.push(picked);
    }
    for (demand, picked) in demands.iter().zip(&mut picks) {
        if picked.missing(demand) > 0 {
            for source in sources(db, &demand.line, picked.line)? {
                picked.take(db, demand, source)?;
            }
        }
    }
    Ok(picks)
}

/// Where a line may look, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// A sequence with the same options.
    Alike(LineKey),
    /// One whose options differ only in how hard its puzzles are.
    Related(LineKey),
    Guests,
}

fn sources(db: &Connection, line: &Line, own: LineKey) -> Result<Vec<Source>> {
    let form = |options: &Map<String, Value>| {
        let mut form = options.clone();
        form.retain(|key, _| !["tier", "score", "needs"].contains(&key.as_str()));
        form
    };
    let (mut sources, own_form) = (vec![Source::Guests], form(&line.options));
    let mut select = db.prepare_cached("SELECT line, options FROM lines WHERE genre = ?").sql()?;
    for found in select.query_map([line.sequence.kind().name()], |row| row.try_into()).sql()? {
        let (key, options): (LineKey, String) = found.sql()?;
        let options: Map<_, _> = serde_json::from_str(&options).map_err(row::damaged)?;
        let tiers = options.get("tier").zip(line.options.get("tier"));
        if key != own && tiers.is_none_or(|(a, b)| a == b) && form(&options) == own_form {
            let is_alike = options == line.options;
            sources.push(if is_alike { Source::Alike(key) } else { Source::Related(key) });
        }
    }
    sources.sort();
    Ok(sources)
}

impl Source {
    /// The stored grade only narrows the search: a puzzle is graded again before it is drawn, since
    /// the rules may have changed in the years between.
    fn suits(self, line: &Line, json: &str) -> Result<bool> {
        let record = row::parse(json)?;
        let puzzle = record.puzzle();
        if self == Self::Guests && !line.looks_right(puzzle) {
            return Ok(false);
        }
        let grade = puzzle.grade(line.rules())?;
        Ok(line.accepts(&grade)
            && (matches!(self, Self::Alike(_)) || line.needs_are_met(puzzle, &grade)?))
    }
}

impl Picked {
    fn missing(&self, demand: &Demand) -> usize {
        (demand.count - self.ids.len() as u64) as usize
    }

    fn take(&mut self, db: &Connection, demand: &Demand, source: Source) -> Result<()> {
        const SQL: &str = "SELECT id, record FROM puzzles \
            WHERE line IS :line AND state = 'unused' \
                AND genre = :genre AND width = :width AND height = :height \
                AND (:low IS NULL OR score BETWEEN :low AND :high) \
            ORDER BY place, rowid";
        let (line, order, before) = (&*demand.line, demand.line.sequence.order(), self.ids.len());
        let (from, is_graded_alike) = match source {
            Source::Alike(key) | Source::Related(key) => (Some(key), true),
            Source::Guests => (None, order.rules.is_none()),
        };
        let scores = order.score.or(order.tier.map(|tier| tier.scores()));
        let scores = scores.filter(|_| is_graded_alike);
        let mut select = db.prepare_cached(SQL).sql()?;
        let values = named_params! {
            ":line": from,
            ":genre": line.sequence.kind().name(),
            ":width": order.size.map(|size| size.width() as u8),
            ":height": order.size.map(|size| size.height() as u8),
            ":low": scores.map(|scores| scores.low.0),
            ":high": scores.map(|scores| scores.high.0),
        };
        let mut found = select
            .query_map(values, |row| Ok((row.get::<_, Key>(0)?.0, row.get::<_, String>(1)?)))
            .sql()?;
        loop {
            let handful = found.by_ref().take(self.missing(demand).min(HANDFUL));
            let handful = handful.collect::<Result<Vec<_>, _>>().sql()?;
            if handful.is_empty() {
                break;
            }
            let judge = |(id, json): &(Id, String)| Ok(source.suits(line, json)?.then_some(*id));
            let suited: Result<Vec<_>> = handful.par_iter().map(judge).collect();
            self.ids.extend(suited?.into_iter().flatten());
        }
        drop(found);
        let mut mark =
            db.prepare_cached("UPDATE puzzles SET state = 'printed' WHERE id = ?").sql()?;
        Ok(self.ids[before..].iter().try_for_each(|id| mark.execute([Key(*id)]).map(drop)).sql()?)
    }
}
