//! Which candidates of a line occur in an order that meets its clues. Short lines are looked up in a
//! list of all orders; longer ones are swept.

use hapax_kit::digits::{Board, Digits, Fact, Lineup, Row, WIDEST};
use hapax_kit::{Side, Why};

use super::line::{Clues, Line};
use super::short;
use super::sweep::Sweep;
use crate::city::{City, Sight, Step};

/// A sentence spells out at most this many orders.
const MOST_TOLD: usize = 6;

/// Only what some order of the line has can stay, among the orders that meet one clue.
pub(super) fn one_clue_orders(city: &City, board: &Board, step: &mut Step<'_>) {
    for sight in city.sights(city.changed(board, step.since())) {
        keep_what_fits(city, board, step, sight, None);
    }
}

/// The same among the orders that meet both its clues.
pub(super) fn two_clue_orders(city: &City, board: &Board, step: &mut Step<'_>) {
    let sights = city.sights(city.changed(board, step.since()));
    for sight in sights.filter(|sight| matches!(sight.edge, Side::Top | Side::Left)) {
        if let Some(facing) = city.facing(sight) {
            keep_what_fits(city, board, step, sight, Some(facing));
        }
    }
}

/// Strikes off what no order of the street has, under the clue of `near` and perhaps the facing one.
#[inline]
fn keep_what_fits(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    near: Sight,
    far: Option<Sight>,
) {
    let clue = |sight: Sight| sight.clue.min(WIDEST + 1) as u8;
    let clues = Clues { scale: city.scale, near: clue(near), far: far.map(clue) };
    let lost = match city.side() {
        ..=short::LONGEST => short::unfitting(board, near.street, clues),
        _ => step.memo.unfitting(&Line { lots: near.street.read(board), clues }),
    };
    let Some(lost) = lost else { return };
    let shows = || match far {
        Some(far) => format!("{} and {} from the {}", near.shows(), far.clue, far.edge),
        None => near.shows(),
    };
    let spots = [Some(near), far].into_iter().flatten().map(Sight::spot);
    if lost[0] == board[near.street.lot(0)] {
        let text = || format!("{}, but no order of its candidates does", shows());
        return step.clash(|| Why::new(text()).clues(spots).cells(near.street.cells()));
    }
    let fact = Fact { cells: near.street.group(), lost };
    step.conclude(fact, || {
        let line = Line { lots: near.street.read(board), clues };
        let orders = Sweep::default().first_orders(&line, MOST_TOLD + 1);
        let spell =
            |order: &Vec<usize>| Vec::from_iter(order.iter().map(usize::to_string)).join("-");
        let orders: Vec<_> = orders.iter().map(spell).collect();
        let reason = match &orders[..] {
            [only] => format!("Read from the {}, only the order {only} does", near.edge),
            _ if orders.len() > MOST_TOLD => {
                let struck = near.street.lots().zip(lost).filter(|(_, lost)| !lost.is_empty());
                let struck =
                    struck.map(|(lot, lost)| format!("{} in {lot}", city.scale.either(lost)));
                format!(
                    "No order of its candidates does with {}",
                    Vec::from_iter(struck).join(", or ")
                )
            }
            _ => format!("Read from the {}, only the orders {} do", near.edge, Why::list(orders)),
        };
        city.houses.so(board, &fact, format!("{}. {reason}", shows())).clues(spots)
    });
}

/// The answers of recent sweeps. Carving solves much the same puzzle again and again.
#[derive(Default)]
pub struct Orders {
    answers: Vec<(Line, Option<Row>)>,
    sweep: Sweep,
}

impl Orders {
    /// The candidates that are in no order, if there are any.
    #[inline(always)]
    fn unfitting(&mut self, line: &Line) -> Option<Row> {
        match self.answers.get(self.slot(line)) {
            Some((asked, lost)) if asked == line => *lost,
            _ => self.work_out(line),
        }
    }

    #[inline(always)]
    fn slot(&self, line: &Line) -> usize {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let clues = u64::from(line.clues.near) << 8 | u64::from(line.clues.far.unwrap_or(0));
        let word = |four: &[Digits; 4]| {
            four.iter().rev().fold(0, |word, lot| word << 16 | u64::from(lot.0))
        };
        let mix = |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(MIXER);
        let hash =
            line.lots.places.as_chunks().0.iter().map(word).fold(clues.wrapping_mul(MIXER), mix);
        (hash >> 40) as usize & self.answers.len().wrapping_sub(1)
    }

    fn work_out(&mut self, line: &Line) -> Option<Row> {
        self.answers.resize(16 << line.lots.len().min(9), Default::default());
        let kept = self.sweep.run(line);
        let lost = Lineup::from_fn(kept.len(), |at| line.lots[at] - kept[at]);
        let lost = (kept != line.lots).then_some(lost.places);
        // The rule will next be asked about the line as it left it.
        for answer in [(Line { lots: kept, ..*line }, None), (*line, lost)] {
            let slot = self.slot(&answer.0);
            self.answers[slot] = answer;
        }
        lost
    }
}
