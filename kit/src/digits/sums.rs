//! Arguments about cells with a known total: a Kakuro's runs, a killer's cages, innies and outies.

use std::ops::ControlFlow::Continue;
use std::sync::OnceLock;

use super::board::{Board, Fact, Group, Lineup, WIDEST};
use super::logic::DigitLogic;
use super::set::Digits;
use crate::engine::{Step, Why};

/// The most cells for which a case says where its digits can go. For more, it names just the digits.
const MOST_TOLD: usize = 6;

/// Each set of `count` different digits that adds up to `total`. With a `top` of up to 9 they are
/// taken from 1 to 9, and else from 1 to 16.
#[inline]
pub fn combinations(count: usize, total: i32, top: usize) -> &'static [Digits] {
    /// One more than the sum of 1 to 16.
    const TOTALS: usize = 137;
    static TABLES: [OnceLock<Vec<Vec<Digits>>>; 2] = [const { OnceLock::new() }; 2];
    let table = TABLES[usize::from(top > 9)].get_or_init(|| {
        let top = if top > 9 { WIDEST } else { 9 };
        let mut table = vec![Vec::new(); (top + 1) * TOTALS];
        for set in (0..=Digits::range(1, top).0).map(Digits) {
            table[set.count() * TOTALS + set.numbers().sum::<usize>()].push(set);
        }
        table.iter_mut().for_each(|sets| sets.sort_by_key(|set| !set.0.reverse_bits()));
        table
    });
    let total = usize::try_from(total).ok().filter(|&total| total < TOTALS);
    total.and_then(|total| table.get(count * TOTALS + total)).map_or(&[], Vec::as_slice)
}

/// What is still open of a sum. Its methods are the rules, which a genre calls with its own wording.
pub struct Rest<'a, L, const N: usize = 4> {
    /// The cells that are not placed.
    pub cells: Group,
    /// What those must add up to.
    pub total: i32,
    /// Whether their digits must all differ.
    pub is_distinct: bool,
    logic: &'a L,
    board: &'a Board<N>,
    had: Lineup,
    /// The digits that the placed cells have used up.
    taken: Digits,
    subject: &'a dyn Fn(String) -> Why,
}

/// The digits from `least` to `greatest`, which may lie off the scale.
#[inline]
fn between(least: i32, greatest: i32) -> Digits {
    Digits::range(least.max(0) as usize, greatest.max(0) as usize)
}

impl<'a, L: DigitLogic<N>, const N: usize> Rest<'a, L, N> {
    /// The rest of `cells` that add up to `total`, and that repeat no digit if they are a house.
    /// `subject` opens a sentence, given words such as "9 from R2C2 and R2C3".
    #[inline]
    pub fn new(
        (logic, board): (&'a L, &'a Board<N>),
        (cells, mut total): (&Group, i32),
        is_house: bool,
        subject: &'a dyn Fn(String) -> Why,
    ) -> Self {
        let mut taken = Digits::NONE;
        for placed in cells.iter().map(|index| board[index].placed()) {
            (total, taken) = (total - placed.greatest() as i32, taken | placed.when(is_house));
        }
        let (cells, had) = cells.open(board);
        Self { cells, total, is_distinct: is_house, logic, board, had, taken, subject }
    }

    #[cold]
    fn opening(&self, more: &str) -> Why {
        let cells = Why::list(self.logic.houses().cells_of(&self.cells));
        (self.subject)(format!("{} from {cells}", self.total)).then(more)
    }

    /// Concludes that the cell at a place holds one of `kept`.
    #[inline]
    fn keep(&self, step: &mut Step<'_, L>, place: usize, kept: Digits, more: &dyn Fn() -> String) {
        if !(self.had[place] - kept).is_empty() {
            let fact = Fact::is(self.cells.at(place), kept);
            step.conclude(fact, || {
                let Why { text, clues, cells } = self.opening(&more());
                self.logic.houses().so(self.board, &fact, text).clues(clues).cells(cells)
            });
        }
    }

    fn name(&self, place: usize) -> String {
        self.logic.houses().cell(self.cells.at(place)).to_string()
    }

    /// The last open cell takes what is left, and with none the total must be met.
    pub fn last_cell(&self, step: &mut Step<'_, L>) {
        match self.had.len() {
            0 if self.total != 0 => step.clash(|| {
                let way = if self.total > 0 { "more" } else { "less" };
                (self.subject)(format!("{} {way} than its cells make", self.total.abs()))
            }),
            1 => self.keep(step, 0, between(self.total, self.total), &String::new),
            _ => {}
        }
    }

    /// Each candidate of the last two cells needs its partner in the other. This includes [`Self::last_cell`].
    pub fn partners(&self, step: &mut Step<'_, L>) {
        let [first, second] = self.had[..] else { return self.last_cell(step) };
        let half =
            between(self.total / 2, self.total / 2).when(self.is_distinct && self.total % 2 == 0);
        for (place, other) in [second, first].into_iter().enumerate() {
            // Reversing the bits turns each digit into some total less that digit.
            let mirrored = u32::from((other - half).0).reverse_bits();
            let kept =
                Digits(mirrored.unbounded_shr(33_u32.wrapping_sub(self.total as u32)) as u16);
            self.keep(step, place, kept, &|| {
                let scale = self.logic.houses().scale();
                let twice = match (first & second).meets(half) {
                    true => format!(", which cannot both be {}", half.least()),
                    false => String::new(),
                };
                format!("{twice}. {} is {}", self.name(1 - place), scale.either(other))
            });
        }
    }

    /// Each of three or more cells must leave the others a total that they can make.
    pub fn bounds(&self, step: &mut Step<'_, L>) {
        let count = self.had.len();
        let [mut once, mut twice] = [Digits::NONE; 2];
        let (mut lowest, mut highest) = (0, 0);
        for &own in self.had.iter() {
            (once, twice) = (once | own, twice | (once & own));
            (lowest, highest) = (lowest + own.least(), highest + own.greatest());
        }
        if self.is_distinct && count > 2 && once.count() < count {
            return step.clash(|| self.opening(", which have too few digits between them"));
        }
        // The least and the most that all but one cell make with different digits.
        let ends = |all: Digits| {
            let [mut low, mut high] = [all; 2];
            (1..count).fold((0, 0), |(least, most), _| {
                let sums = (least + low.least(), most + high.greatest());
                (low, high) = (low - low.lowest(), high - high.highest());
                sums
            })
        };
        let usual = ends(once);
        for (place, &own) in self.had.iter().enumerate().filter(|_| count > 2) {
            let (mut least, mut most) = (lowest - own.least(), highest - own.greatest());
            if self.is_distinct {
                let (low, high) =
                    if (own - twice).is_empty() { usual } else { ends(twice | (once - own)) };
                (least, most) = (least.max(low), most.min(high));
            }
            for (kept, way, limit) in [
                (between(1, self.total - least as i32), "least", least),
                (between(self.total - most as i32, 16), "most", most),
            ] {
                let more = || format!(". Without {} they make at {way} {limit}", self.name(place));
                self.keep(step, place, kept, &more);
            }
        }
    }

    /// Argues by the sets of digits that make the total, where they must differ. On a square board, a
    /// digit that each set has is also lost to the cells that see all its places.
    pub fn combinations(&self, step: &mut Step<'_, L>) {
        if self.had.len() < 2 || !self.is_distinct {
            return;
        }
        let (houses, had) = (self.logic.houses(), self.had);
        let offered = had.places.iter().fold(Digits::NONE, |all, &own| all | own) - self.taken;
        let sets = combinations(had.len(), self.total, houses.scale().top()).iter().copied();
        let fits = |set| had.places_of(set) == had.places_of(!Digits::NONE);
        let sets = sets.filter(|&set| (set - offered).is_empty() && fits(set));
        let count = sets.clone().take(step.most().saturating_add(1)).count();
        if count > step.most() {
            return;
        }
        let (mut kept, mut needed) = (Lineup::from_fn(had.len(), |_| Digits::NONE), offered);
        for (set, shared) in sets.clone().filter_map(|set| Some((set, shared_out(had, set).ok()?)))
        {
            (0..WIDEST).for_each(|place| kept.places[place] |= shared.places[place]);
            needed &= set;
        }
        let is_possible = !kept[0].is_empty();
        let mut facts =
            if is_possible && houses.is_latin { self.outside(&kept, needed) } else { Vec::new() };
        let outside = facts.len();
        if kept == had && outside == 0 {
            return;
        }
        let inside = [Fact::along(&self.cells, |place| !kept[place])];
        facts.extend(inside.iter().filter(|_| outside > 0));
        let conclusion = if outside > 0 { &facts } else { &inside[..usize::from(is_possible)] };
        let subject = || {
            let spelt = |set: Digits| {
                Vec::from_iter(set.numbers().map(|digit| digit.to_string())).join("+")
            };
            let list = Vec::from_iter(sets.clone().map(spelt)).join(" or ");
            let subject = self.opening("");
            match (1..=50).contains(&list.len()) && subject.text.len() + list.len() <= 125 {
                true => subject.then(format!(": {list}")),
                false => subject,
            }
        };
        step.by_counted_cases((count, conclusion), subject, |cases| {
            for set in sets.clone() {
                let case = Fact::along(&self.cells, |_| !set);
                match shared_out(had, set) {
                    Ok(kept) => {
                        let shared = Fact::along(&self.cells, |place| !kept[place]);
                        let name = if had.len() <= MOST_TOLD { shared } else { case };
                        cases.holds([&[name, shared], &facts[..outside]].concat())?;
                    }
                    Err(fault) => cases.fails([case], || self.tell(fault))?,
                }
            }
            Continue(())
        });
    }

    #[cold]
    fn tell(&self, fault: Fault) -> Why {
        Why::new(match fault {
            Fault::Empty(place) => {
                format!("the others would take each digit that {} could be", self.name(place))
            }
            Fault::Twice(digit) => {
                format!("two of those cells would both have to be {}", digit.least())
            }
            Fault::Missing(digit) => {
                format!("none of those cells would be left for the {}", digit.least())
            }
        })
    }

    /// The cells that lose a `needed` digit, since they see each place that keeps it.
    fn outside(&self, kept: &Lineup, needed: Digits) -> Vec<Fact> {
        let mut facts = Vec::new();
        for digit in needed.each() {
            let places = self.cells.iter().zip(kept.iter()).filter(|(_, kept)| kept.meets(digit));
            let peers = places.map(|(index, _)| self.logic.houses().peers(index));
            let seeing = peers.reduce(|a, b| a & b).unwrap_or_default().into_iter();
            let losers =
                seeing.filter(|&index| self.board[index].meets(digit) && !self.cells.has(index));
            facts.extend(losers.map(|index| Fact::is_not(index, digit)));
        }
        facts
    }
}

/// Why some cells cannot take one each of a set of digits.
#[derive(Clone, Copy)]
enum Fault {
    /// The cell at this place is left with none.
    Empty(usize),
    Twice(Digits),
    Missing(Digits),
}

/// What singles leave in cells that must take one each of a set of digits, unless they cannot.
fn shared_out(mut cells: Lineup, set: Digits) -> Result<Lineup, Fault> {
    cells.places.iter_mut().for_each(|cell| *cell &= set);
    loop {
        let [mut once, mut twice, mut placed, mut open] = [Digits::NONE; 4];
        for (place, &cell) in cells.iter().enumerate() {
            (!cell.is_empty()).then_some(()).ok_or(Fault::Empty(place))?;
            (!placed.meets(cell.placed())).then_some(()).ok_or(Fault::Twice(cell))?;
            (once, twice) = (once | cell, twice | (once & cell));
            (placed, open) = (placed | cell.placed(), open | cell.when(cell.is_open()));
        }
        (once == set).then_some(()).ok_or(Fault::Missing(set - once))?;
        if !open.meets(placed | !twice) {
            return Ok(cells);
        }
        for cell in cells.iter_mut().filter(|cell| cell.is_open()) {
            let due = *cell - twice;
            *cell = if due.is_empty() { *cell - placed } else { due.lowest() };
        }
    }
}
