//! Which candidates of a line occur in an order that meets its clues. Short lines are looked up in a
//! list of all orders; longer ones are swept.

use hapax_kit::Why;

use super::super::heights::Scale;
use super::super::logic::{Board, City, Fact, Sight};
use super::super::street::{Lineup, Row, WIDEST, words};
use super::sweep::Sweep;
use super::{Step, short};

/// A sentence spells out at most this many orders.
const MOST_TOLD: usize = 6;

/// Strikes off what no order of the street has, under the clue of `near` and perhaps the facing one.
#[inline]
pub(super) fn keep_what_fits(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    near: Sight,
    far: Option<Sight>,
) {
    let clue = |sight: Sight| sight.clue.min(WIDEST + 1) as u8;
    let clues = Clues { scale: city.scale, near: clue(near), far: far.map(clue) };
    let lost = match city.side() {
        ..=short::LONGEST => short::unfitting(&board.lots, near.street, clues),
        _ => step.memo.unfitting(&Line { lots: board.lots.along(near.street), clues }),
    };
    let Some(lost) = lost else { return };
    let shows = || match far {
        Some(far) => format!("{} and {} from the {}", near.shows(), far.clue, far.edge),
        None => near.shows(),
    };
    let spots = [Some(near), far].into_iter().flatten().map(Sight::spot);
    if lost[0] == board.lots[near.street.lot(0)] {
        let text = || format!("{}, but no order of its candidates does", shows());
        return step.clash(|| Why::new(text()).clues(spots).cells(near.street.cells()));
    }
    let fact = Fact { street: near.street, lost };
    step.conclude(fact, || {
        let line = Line { lots: board.lots.along(near.street), clues };
        let orders = Sweep::default().first_orders(&line, MOST_TOLD + 1);
        let spell =
            |order: &Vec<usize>| Vec::from_iter(order.iter().map(usize::to_string)).join("-");
        let orders: Vec<_> = orders.iter().map(spell).collect();
        let reason = match &orders[..] {
            [only] => format!("Read from the {}, only the order {only} does", near.edge),
            _ if orders.len() > MOST_TOLD => {
                let struck = near.street.lots().zip(lost).filter(|(_, lost)| !lost.is_empty());
                let struck = struck.map(|(lot, lost)| format!("{} in {lot}", city.either(lost)));
                format!(
                    "No order of its candidates does with {}",
                    Vec::from_iter(struck).join(", or ")
                )
            }
            _ => format!("Read from the {}, only the orders {} do", near.edge, Why::list(orders)),
        };
        city.so(board, fact, format!("{}. {reason}", shows())).clues(spots)
    });
}

/// What a line holds, and how many of its towers are seen from its first end and from the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clues {
    pub scale: Scale,
    pub near: u8,
    pub far: Option<u8>,
}

/// The candidates along a street, with its clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub lots: Lineup,
    pub clues: Clues,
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
        let mix = |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(MIXER);
        let hash = words(&line.lots.places).into_iter().fold(clues.wrapping_mul(MIXER), mix);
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
