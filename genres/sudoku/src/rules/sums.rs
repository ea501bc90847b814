//! Cells with a known total: a killer's cages, and the innies and outies that the rule of 45 gives.

use std::ops::ControlFlow::{self, Continue};

use hapax_kit::Why;
use hapax_kit::digits::{Board, Digits, Fact, Group, HasHouses, Lineup, WIDEST};

use crate::layout::{Area, Source, Sum, area};
use crate::logic::Clues;

type Step<'a> = hapax_kit::Step<'a, Clues>;

/// The most open innies or outies that a reader is asked to add up.
const MOST_OPEN: usize = 4;

/// What is still open of a sum.
struct Rest<'a> {
    clues: &'a Clues,
    board: &'a Board,
    sum: &'a Sum,
    cells: Group,
    total: i32,
}

/// Shows `rule` each sum that `is_wanted`, unless none of its cells has changed.
fn each_sum(
    (clues, board): (&Clues, &Board),
    step: &mut Step<'_>,
    is_wanted: fn(&Source) -> bool,
    rule: fn(&Rest<'_>, &mut Step<'_>),
) {
    let mut sums = clues.layout.sums.iter().filter(|sum| is_wanted(&sum.source)).peekable();
    let since = sums.peek().and_then(|_| step.since());
    for sum in sums
        .filter(|sum| since.is_none_or(|since| sum.cells.iter().any(|at| since[at] != board[at])))
    {
        let cells = Group::from_iter(sum.cells.iter().filter(|&index| board[index].is_open()));
        let placed: usize = sum.cells.iter().map(|index| board[index].placed().greatest()).sum();
        let rest = Rest { clues, board, sum, cells, total: sum.total - placed as i32 };
        if cells.is_empty() && rest.total != 0 {
            let whole = Rest { cells: sum.cells, total: sum.total, ..rest };
            step.clash(|| {
                whole.why(Why::new(format!("{}, but they make {placed}", whole.subject())))
            });
        } else if !cells.is_empty() && (is_cage(&sum.source) || cells.len() <= MOST_OPEN) {
            rule(&rest, step);
        }
    }
}

fn is_cage(source: &Source) -> bool {
    matches!(source, Source::Cage)
}

/// The digits from `least` to `greatest`, which may lie off the scale.
fn between(least: i32, greatest: i32) -> Digits {
    Digits::range(least.max(0) as usize, greatest.max(0) as usize)
}

impl Rest<'_> {
    fn subject(&self) -> String {
        let (cells, total) = (Why::list(self.clues.houses().cells_of(&self.cells)), self.total);
        match &self.sum.source {
            Source::Cage => format!("the {} cage needs {total} from {cells}", self.sum.total),
            Source::Innies(span) => {
                format!("the total of {} leaves {total} for {cells}", span.name())
            }
            Source::Outies(span) => {
                format!("the cages over {} need {total} from {cells} outside", span.name())
            }
        }
    }

    /// Adds the cells of the sum, and the cages from which it comes.
    fn why(&self, why: Why) -> Why {
        let is_used = |cage: Area| match &self.sum.source {
            Source::Cage => cage.has(self.sum.cells.at(0)),
            Source::Innies(span) => cage.within(span.cells),
            Source::Outies(span) => cage.meets(span.cells),
        };
        let used = self
            .clues
            .layout
            .shape
            .cages
            .iter()
            .filter(|cage| is_used(area(cage.cells.iter().copied())));
        why.clues(used.map(|cage| cage.cells[0]))
            .cells(self.clues.houses().cells_of(&self.sum.cells))
    }

    fn keep(
        &self,
        step: &mut Step<'_>,
        kept: impl Fn(usize) -> Digits,
        reason: impl Fn() -> String,
    ) {
        let fact = Fact::along(&self.cells, |place| !kept(place));
        step.conclude(fact, || {
            self.why(self.clues.houses().so(self.board, &fact, self.subject() + &reason()))
        });
    }

    /// Whether the open cells all see each other, so that their digits differ.
    fn is_distinct(&self) -> bool {
        let all = Area::from_iter(self.cells.iter());
        self.cells.iter().all(|index| (all - self.clues.houses().peers(index)).count() == 1)
    }

    fn last_cell(&self, step: &mut Step<'_>) {
        if self.cells.len() == 1 {
            self.keep(step, |_| between(self.total, self.total), String::new);
        }
    }

    /// Two cells need partners. More need the others to be able to make up the rest.
    fn digits(&self, step: &mut Step<'_>) {
        let (had, total, is_distinct) =
            (self.board.along(&self.cells), self.total, self.is_distinct());
        if had.len() == 2 {
            let partners = |place: usize| {
                let digits = had[1 - place].numbers().map(|digit| total - digit as i32);
                let digits = digits.filter(|&digit| !is_distinct || 2 * digit != total);
                digits.fold(Digits::NONE, |all, digit| all | between(digit, digit))
            };
            return self
                .keep(step, partners, || ", and each needs a partner in the other".to_owned());
        }
        // The least and the most that the other cells can make.
        let others = |place: usize| {
            let cells = had
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != place)
                .map(|(_, &digits)| digits);
            let (mut least, mut most, mut all) = (0, 0, Digits::NONE);
            cells.for_each(|own| {
                (least, most, all) = (least + own.least(), most + own.greatest(), all | own)
            });
            if is_distinct {
                least = least.max(all.numbers().take(had.len() - 1).sum());
                most =
                    most.min(all.numbers().skip((all.count() + 1).saturating_sub(had.len())).sum());
            }
            (least as i32, most as i32)
        };
        for place in 0..had.len() {
            let (least, most) = others(place);
            let kept = between(total - most, total - least);
            if !(had[place] - kept).is_empty() {
                self.keep(
                    step,
                    |at| if at == place { kept } else { had[at] },
                    || match had.len() {
                        1 => String::new(),
                        _ => format!(
                            "; all but {} make {least} to {most}",
                            self.clues.houses().cell(self.cells.at(place))
                        ),
                    },
                );
            }
        }
    }

    /// Argues by the sets of digits that make the total.
    fn combinations(&self, step: &mut Step<'_>) {
        if self.cells.len() < 2 || !self.is_distinct() {
            return;
        }
        let (houses, had) = (self.clues.houses(), self.board.along(&self.cells));
        let (mut sets, most) = (Vec::new(), step.most());
        let listed = list_sets(
            Digits::NONE,
            self.board.union(&self.cells),
            had.len(),
            self.total,
            &mut |set| {
                sets.extend(
                    had.iter().all(|digits| digits.meets(set)).then(|| (set, shared_out(had, set))),
                );
                if sets.len() > most { ControlFlow::Break(()) } else { Continue(()) }
            },
        );
        if listed.is_break() {
            return;
        }
        let possible = || sets.iter().filter_map(|(set, kept)| Some((*set, kept.as_ref()?)));
        let kept = Lineup::from_fn(had.len(), |at| {
            possible().fold(Digits::NONE, |all, (_, kept)| all | kept[at])
        });
        // A digit that every set has is lost to the cells that see all its places.
        let mut outside = Vec::new();
        for digit in possible().map(|(set, _)| set).reduce(|a, b| a & b).unwrap_or_default().each()
        {
            let places = self.cells.iter().zip(kept.iter()).filter(|(_, kept)| kept.meets(digit));
            let seeing = places
                .map(|(index, _)| houses.peers(index))
                .reduce(|a, b| a & b)
                .unwrap_or_default();
            let losers = seeing
                .into_iter()
                .filter(|&index| self.board[index].meets(digit) && !self.cells.has(index));
            outside.extend(losers.map(|index| Fact::is_not(index, digit)));
        }
        if kept == had && outside.is_empty() {
            return;
        }
        step.by_cases(
            || self.why(Why::new(self.subject())),
            |cases| {
                for &(set, kept) in &sets {
                    let case = Fact::along(&self.cells, |_| !set);
                    match kept {
                        Some(kept) => {
                            let inside = [case, Fact::along(&self.cells, |at| !kept[at])];
                            cases.holds([&inside[..], &outside].concat())?;
                        }
                        None => cases.fails([case], || {
                            Why::new(format!(
                                "those cells cannot take one each of {}",
                                houses.scale().all_of(set)
                            ))
                        })?,
                    }
                }
                Continue(())
            },
        );
    }
}

/// Visits each way to add `count` of the `offered` digits to `set` that makes `total`.
fn list_sets(
    set: Digits,
    mut offered: Digits,
    count: usize,
    total: i32,
    visit: &mut dyn FnMut(Digits) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if count == 0 {
        return if total == 0 { visit(set) } else { Continue(()) };
    }
    while offered.count() >= count && offered.numbers().take(count).sum::<usize>() as i32 <= total {
        let digit = offered.lowest();
        offered &= !digit;
        if (digit.least() + (count - 1) * offered.greatest()) as i32 >= total {
            list_sets(set | digit, offered, count - 1, total - digit.least() as i32, visit)?;
        }
    }
    Continue(())
}

/// What singles leave in cells that must take one each of a set of digits, unless they cannot.
fn shared_out(mut cells: Lineup, set: Digits) -> Option<Lineup> {
    cells.iter_mut().for_each(|cell| *cell &= set);
    for _ in 0..WIDEST {
        let (before, mut once, mut twice, mut placed) =
            (cells, Digits::NONE, Digits::NONE, Digits::NONE);
        for &cell in before.iter() {
            (!cell.is_empty() && !placed.meets(cell.placed())).then_some(())?;
            (once, twice, placed) = (once | cell, twice | (once & cell), placed | cell.placed());
        }
        (once == set).then_some(())?;
        for cell in cells.iter_mut().filter(|cell| cell.is_open()) {
            let due = *cell - twice;
            *cell = if due.is_empty() { *cell - placed } else { due.placed() };
        }
        if cells == before {
            break;
        }
    }
    Some(cells)
}

pub(super) fn cage_last(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    each_sum((clues, board), step, is_cage, |rest, step| rest.last_cell(step));
}

pub(super) fn cage_digits(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    each_sum((clues, board), step, is_cage, |rest, step| rest.digits(step));
}

pub(super) fn rule_of_45(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    let is_one_house = |source: &_| matches!(source, Source::Innies(span) | Source::Outies(span) if span.count == 1);
    each_sum((clues, board), step, is_one_house, |rest, step| rest.last_cell(step));
}

pub(super) fn innies_outies(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    each_sum(
        (clues, board),
        step,
        |source| !is_cage(source),
        |rest, step| {
            if rest.cells.len() <= 2 {
                rest.digits(step);
            }
        },
    );
}

pub(super) fn combinations(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    each_sum((clues, board), step, is_cage, |rest, step| rest.combinations(step));
}

pub(super) fn hidden_cages(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    each_sum(
        (clues, board),
        step,
        |source| !is_cage(source),
        |rest, step| {
            rest.digits(step);
            rest.combinations(step);
        },
    );
}

pub(super) fn all_combinations(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    each_sum((clues, board), step, |_| true, |rest, step| rest.combinations(step));
}
