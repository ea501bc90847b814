//! Choosing unused puzzles for the lines of a draw, and making those that are missing.

use std::collections::HashSet;

use hapax_kit::engine::parallel;
use hapax_kit::sort;

use super::demand::Demand;
use super::line::{DIFFICULTY, Line, LineKey, parse_options, without};
use super::row::{self, Stored};
use super::sql::{Db, Key};
use super::store::Bank;
use super::watcher::Event;
use super::{holdings, issue};
use crate::{Record, Result};

/// How many puzzles are graded side by side.
const HANDFUL: usize = 1024;
/// How many new puzzles a line passes over, beyond a few for each that it needs, before it takes second
/// bests, and before it gives up.
const PASSES_BEFORE_SECOND_BEST: usize = 32;
const MOST_PASSES: usize = 20_000;

/// What a book says of a puzzle that suits one of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// It is then taken.
    Yes,
    /// Only if the line has too few others.
    IfNeedBe,
    No,
}

/// Is shown each puzzle, with its solution, in the order of the draw.
pub(super) type Chooser<'a> = Option<&'a mut dyn FnMut(&Record) -> Want>;

/// The puzzles chosen for one line, which are marked as printed already.
pub(super) struct Picked {
    pub line: LineKey,
    pub keys: Vec<Key>,
    demand: Demand,
    passed_over: HashSet<Key>,
    second_best: Vec<Key>,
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

impl Bank {
    /// Picks for every demand, within the caller's transaction. Each line has the pick of its own
    /// sequence before any takes from the rest of the stock.
    pub(super) fn pick(
        &mut self,
        demands: Vec<Demand>,
        mut chooser: Chooser,
    ) -> Result<Vec<Picked>> {
        let mut picks = Vec::new();
        for demand in demands {
            let line = demand.line.register(&self.db)?;
            let (keys, passed_over, second_best) = Default::default();
            let mut picked = Picked { line, keys, demand, passed_over, second_best };
            self.pick_from(Source::Alike(line), &mut picked, &mut chooser)?;
            picks.push(picked);
        }
        for picked in picks.iter_mut().filter(|picked| picked.missing() > 0) {
            for source in sources(&self.db, &picked.demand.line, picked.line)? {
                self.pick_from(source, picked, &mut chooser)?;
            }
        }
        picks.iter_mut().try_for_each(|picked| self.generate_for(picked, &mut chooser))?;
        Ok(picks)
    }

    /// Makes what the stock lacks of a line.
    fn generate_for(&mut self, picked: &mut Picked, chooser: &mut Chooser) -> Result<()> {
        let (passed_before, allowance) =
            (picked.passed_over.len(), 4 * picked.demand.count as usize);
        let (mut passed, mut is_dry) = (0, false);
        while picked.missing() > 0 {
            if is_dry {
                return Err(picked.demand.shortfall(picked.keys.len() as u64));
            }
            let more = (picked.missing() + passed / 2) as u64;
            let wanted = picked.demand.of(holdings::stock(&self.db, picked.line)? + more);
            self.fill_demands(&[wanted], &mut |_, _| is_dry = true)?;
            self.pick_from(Source::Alike(picked.line), picked, chooser)?;
            passed = picked.passed_over.len() - passed_before;
            is_dry |= passed > allowance + MOST_PASSES;
            if is_dry || passed > allowance + PASSES_BEFORE_SECOND_BEST {
                for key in std::mem::take(&mut picked.second_best) {
                    if picked.missing() > 0 && issue::mark_printed(&self.db, key)? {
                        picked.keys.push(key);
                    }
                }
            }
        }
        Ok(())
    }

    fn pick_from(&self, source: Source, picked: &mut Picked, chooser: &mut Chooser) -> Result<()> {
        const SQL: &str = "SELECT id, CAST(record AS BLOB), digest FROM puzzles \
            WHERE line IS ?1 AND state = 'unused' AND genre = ?2 AND width = ?3 AND height = ?4 \
                AND (?5 IS NULL OR score BETWEEN ?5 AND ?6) \
            ORDER BY place, rowid";
        let (line, before) = (picked.demand.line.clone(), picked.keys.len());
        let (genre, order) = (line.sequence.kind().name(), line.sequence.order());
        let (from, is_graded_alike) = match source {
            Source::Alike(key) | Source::Related(key) => (Some(key), true),
            Source::Guests => (None, order.rules.is_none()),
        };
        let scores =
            order.score.or(order.tier.map(|tier| tier.scores())).filter(|_| is_graded_alike);
        let (low, high) = scores.map(|scores| (scores.low.0, scores.high.0)).unzip();
        let (width, height) =
            order.size.map(|size| (size.width() as u8, size.height() as u8)).unzip();
        let is_shown = chooser.is_some();
        self.db.rows(SQL, (from, genre, width, height, low, high), |rows| {
            loop {
                self.watcher.check()?;
                let rows = (&mut *rows)
                    .map(|row| row.map(|(key, json, digest)| Stored(key, json, digest)));
                let unseen = rows.filter(|row| {
                    !row.as_ref().is_ok_and(|row| picked.passed_over.contains(&row.0))
                });
                let handful =
                    unseen.take(picked.missing().min(HANDFUL)).collect::<Result<Vec<_>>>()?;
                if handful.is_empty() {
                    return Ok(());
                }
                let judged = parallel::map(&handful, |row| source.judge(&line, row, is_shown));
                for (Stored(key, ..), judged) in handful.iter().zip(judged) {
                    let record = judged.unwrap_or_else(|error| {
                        self.watcher
                            .tell(Event::Note(&format!("{}; it was not drawn", self.blame(error))));
                        None
                    });
                    let choose =
                        |record| chooser.as_mut().map_or(Want::Yes, |choose| choose(&record));
                    picked.note(*key, record.map_or(Want::No, choose));
                }
            }
        })?;
        picked.keys[before..]
            .iter()
            .try_for_each(|&key| issue::mark_printed(&self.db, key).map(drop))
    }
}

impl Picked {
    fn missing(&self) -> usize {
        (self.demand.count - self.keys.len() as u64) as usize
    }

    fn note(&mut self, key: Key, want: Want) {
        if want == Want::Yes {
            return self.keys.push(key);
        }
        self.passed_over.insert(key);
        self.second_best.extend((want == Want::IfNeedBe).then_some(key));
    }
}

fn sources(db: &Db, line: &Line, own: LineKey) -> Result<Vec<Source>> {
    let (mut sources, form) = (vec![Source::Guests], without(&line.options, &DIFFICULTY));
    let sql = "SELECT line, options FROM lines WHERE genre = ? AND line != ?";
    for (key, options) in db.all::<(_, String)>(sql, (line.sequence.kind().name(), own))? {
        let options = parse_options(&options)?;
        let tiers = options.get("tier").zip(line.options.get("tier"));
        if options == line.options {
            sources.push(Source::Alike(key));
        } else if tiers.is_none_or(|(a, b)| a == b) && without(&options, &DIFFICULTY) == form {
            sources.push(Source::Related(key));
        }
    }
    sort::rising(&mut sources);
    Ok(sources)
}

impl Source {
    /// The record, if it suits the line. The stored grade only narrows the search: every puzzle is graded
    /// again before it is drawn.
    fn judge(self, line: &Line, stored: &Stored, wants_solution: bool) -> Result<Option<Record>> {
        let record = stored.record()?;
        let puzzle = record.puzzle();
        if self == Self::Guests && !line.looks_right(puzzle) {
            return Ok(None);
        }
        let grade = puzzle.grade(line.rules())?;
        let suits = line.accepts(&grade)
            && (matches!(self, Self::Alike(_)) || line.needs_are_met(puzzle, &grade)?);
        match suits && wants_solution {
            true => row::proved(record, Some(line.rules())).map(Some),
            false => Ok(suits.then_some(record)),
        }
    }
}
