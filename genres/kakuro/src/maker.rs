//! Samples a pattern, and digits whose sums can be made in few ways. A nudge changes the digits.

use std::sync::Arc;

use hapax_kit::digits::{self, Board, Digits, HasHouses};
use hapax_kit::{
    Draft, Error, Genre, Logic, Maker, Plan, Random, Result, Settings, Size, Sketch, Tier,
};

use crate::logic::{Prepared, Sum};
use crate::pattern;
use crate::puzzle::{Kakuro, TOP};

const SMALLEST: usize = 5;
const LARGEST: usize = 32;
/// One more than the highest sum.
const SUMS: usize = 46;

/// How often each digit of a sample is drawn again.
const SWEEPS: usize = 8;
/// The cells among which a nudge chooses its change.
const CHOICES: usize = 6;
/// The nudges that steer a puzzle towards `fiendish`.
const STEERS: u32 = 200;
/// How many open candidates repair would rather have than a puzzle that is too easy.
const INSISTENCE: u32 = 4;

/// The sampler of one order.
pub struct Setter<const N: usize> {
    size: Size,
    /// The pattern of a sketch.
    drawn: Option<Prepared<N>>,
    /// By length and sum.
    runs: [[Leeway; SUMS]; TOP + 1],
}

/// How little a sum says: the number of its combinations, and all their digits.
#[derive(Clone, Copy)]
struct Leeway(usize, Digits);

impl Leeway {
    fn of(count: usize, total: usize, taken: Digits) -> Self {
        let sets =
            digits::combinations(count, total as i32, TOP).iter().filter(|set| !set.meets(taken));
        sets.fold(Self(0, Digits::NONE), |Self(count, all), &set| Self(count + 1, all | set))
    }

    /// How welcome two such sums are where they cross. The fewer ways they have, and the fewer digits
    /// they share, the sooner a solver gets that cell.
    fn welcome([across, down]: [Self; 2]) -> f32 {
        1.0 / ((across.0 * down.0).pow(2) * (across.1 & down.1).count().pow(3)).max(1) as f32
    }
}

/// A position in `weights`, each as likely as its weight. It is 0 if none has any.
fn draw(weights: &[f32], random: &mut Random) -> usize {
    let mut left = weights.iter().sum::<f32>() * random.below(1 << 16) as f32 / 65_536.0;
    let is_hit = |&weight: &f32| {
        left -= weight;
        left < 0.0
    };
    weights.iter().position(is_hit).unwrap_or(0)
}

/// The digits of a draft.
#[derive(Clone)]
pub struct Answer {
    /// By cell.
    digits: Vec<u8>,
    /// By run.
    used: Vec<Digits>,
}

type Filled<const N: usize> = Draft<Prepared<N>, Answer>;

/// Writes a digit that its runs lack in a cell, or with 0 empties it.
fn write<const N: usize>(Draft { logic, answer }: &mut Filled<N>, cell: usize, digit: u8) {
    let before = std::mem::replace(&mut answer.digits[cell], digit);
    for run in logic.layout.through[cell].map(usize::from) {
        answer.used[run] =
            (answer.used[run] - Digits::of(before.into())) | Digits::of(digit.into());
        logic.sums[run] = Some(logic.sums[run].unwrap_or(0) + u16::from(digit) - u16::from(before));
    }
}

/// Writes a digit that is drawn by its weight, if any has some.
fn redraw<const N: usize>(
    draft: &mut Filled<N>,
    cell: usize,
    weights: &[f32],
    random: &mut Random,
) {
    if let digit @ 1.. = draw(weights, random) {
        write(draft, cell, digit as u8);
    }
}

/// The cells of both runs through a cell, but for that one.
fn peers<const N: usize>(draft: &Filled<N>, cell: usize) -> Vec<usize> {
    let layout = &draft.logic.layout;
    let runs = layout.through[cell].map(|run| &layout.houses.all()[usize::from(run)]);
    runs.iter().flat_map(|run| run.iter()).filter(|&other| other != cell).collect()
}

/// The digits that neither run of a cell has.
fn free<const N: usize>(draft: &Filled<N>, cell: usize) -> Digits {
    let runs = draft.logic.layout.through[cell].into_iter();
    runs.fold(Digits::range(1, TOP), |free, run| free - draft.answer.used[usize::from(run)])
}

impl<const N: usize> Setter<N> {
    fn is_large(&self) -> bool {
        self.size.area() > 250
    }

    /// Whether repair is sure to stick in some corner that no change of one open digit can mend.
    fn needs_shaking(&self, tier: Tier) -> bool {
        self.size.area() > 400 && tier <= Tier::Medium
    }

    /// How welcome each digit is in a cell, by the sums that its runs would then have.
    fn weights(&self, draft: &Filled<N>, cell: usize) -> [f32; TOP + 1] {
        let (layout, own, mut weights) =
            (&draft.logic.layout, usize::from(draft.answer.digits[cell]), [0.0; TOP + 1]);
        let runs = layout.through[cell].map(usize::from).map(|run| {
            &self.runs[layout.runs[run].length]
                [draft.logic.sums[run].map_or(0, usize::from) - own..]
        });
        for digit in (free(draft, cell) | Digits::of(own)).numbers() {
            weights[digit] = Leeway::welcome(runs.map(|by_digit| by_digit[digit]));
        }
        weights
    }

    /// How welcome each change of a cell is to a solver who is stuck: by what it leaves of both sums for
    /// the open cells.
    fn changes(draft: &Filled<N>, cell: usize, stuck: &Board<N>) -> [f32; TOP + 1] {
        let rests = draft.logic.layout.through[cell].map(|run| {
            let others =
                draft.logic.houses().all()[usize::from(run)].iter().filter(|&other| other != cell);
            others.fold((1, 0, Digits::NONE), |(count, total, taken), other| {
                match stuck[other].is_open() {
                    true => (count + 1, total + usize::from(draft.answer.digits[other]), taken),
                    false => (count, total, taken | stuck[other]),
                }
            })
        });
        let mut weights = [0.0; TOP + 1];
        for digit in free(draft, cell).numbers() {
            let left = rests.map(|(count, total, taken)| Leeway::of(count, total + digit, taken));
            weights[digit] = Leeway::welcome(left);
        }
        weights
    }

    /// Lets two cells of a run trade digits, if their other runs allow it. Nothing else changes a run of nine.
    fn trade(draft: &mut Filled<N>, cell: usize, random: &mut Random) -> bool {
        let run = &draft.logic.houses().all()
            [usize::from(draft.logic.layout.through[cell][random.below(2)])];
        let other = run.at(random.below(run.len()));
        let (own, others) = (draft.answer.digits[cell], draft.answer.digits[other]);
        write(draft, cell, 0);
        write(draft, other, 0);
        let is_free = free(draft, cell).meets(Digits::of(others.into()))
            && free(draft, other).meets(Digits::of(own.into()));
        write(draft, cell, if is_free { others } else { own });
        write(draft, other, if is_free { own } else { others });
        is_free && other != cell
    }
}

impl<const N: usize> Maker for Setter<N> {
    type Logic = Prepared<N>;
    type Answer = Answer;

    fn new(size: Size, _: &Settings, sketch: Option<&Sketch<Kakuro>>) -> Result<Self> {
        size.require_sides(if sketch.is_some() { 3 } else { SMALLEST }..=LARGEST, "kakuro")?;
        for run in sketch.iter().flat_map(|sketch| sketch.puzzle.runs()) {
            let fault = match (run.sum, run.block) {
                (Some(_), _) => "has a sum; a sketch gives just the blocks, so write # for it",
                (_, None) => "has no block before it to hold its sum",
                _ => continue,
            };
            return Err(Error::input(format!("{run} {fault}")));
        }
        if sketch.is_some_and(|sketch| sketch.puzzle.runs().is_empty()) {
            return Err(Error::input("the sketch has no white cell; write . for each"));
        }
        if let Some(clash) = sketch.and_then(|sketch| sketch.puzzle.obvious_clash()) {
            return Err(Error::unfilled(format!("no board fits the sketch: {clash}")));
        }
        let runs = std::array::from_fn(|length| {
            std::array::from_fn(|sum| Leeway::of(length, sum, Digits::NONE))
        });
        Ok(Self { size, drawn: sketch.map(|sketch| Prepared::new(&sketch.puzzle)), runs })
    }

    fn plan(&self, tier: Tier) -> Plan {
        let (mut plan, area) = (Plan::new(tier), self.size.area() as u32);
        plan.attempts = (40_000 / area).max(20);
        plan.repairs = 40 * area;
        // The larger the grid, the more is lost by starting afresh.
        plan.stall = (area * area / 200).max(30);
        if self.needs_shaking(tier) {
            plan.repairs = 30 * area;
            (plan.heat, plan.stall) =
                if tier == Tier::Easy { (30, plan.repairs) } else { (12, 6 * area) };
        }
        plan.repair_with = Tier::Expert;
        // A large grid needs the lower tiers' rules somewhere without being made to.
        let lowest = if self.is_large() { Tier::Expert } else { Tier::Medium };
        plan.peaks = u32::from((lowest..Tier::Fiendish).contains(&tier));
        plan.insistence = INSISTENCE * plan.peaks;
        plan.steers = if tier == Tier::Fiendish { STEERS } else { 0 };
        plan.carves = false;
        plan.reshapes = true;
        plan.passes_over = 0;
        plan
    }

    fn sample(&self, _: Tier, random: &mut Random) -> Option<Filled<N>> {
        let logic = self
            .drawn
            .clone()
            .or_else(|| Some(Prepared::new(&pattern::sample(self.size, random)?)))?;
        let (layout, mut order) = (Arc::clone(&logic.layout), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        let answer = Answer {
            digits: vec![0; self.size.area()],
            used: vec![Digits::NONE; layout.runs.len()],
        };
        let (mut draft, cells) = (Draft { logic, answer }, Vec::from_iter(layout.houses.cells()));
        // Digits in diagonal stripes repeat in no run. Redrawing then leaves no trace of them.
        random.shuffle(&mut order);
        for (&cell, at) in cells.iter().map(|cell| (cell, self.size.cell(*cell))) {
            write(&mut draft, cell, order[(at.row + at.column) % TOP]);
        }
        for &cell in cells.iter().cycle().take(SWEEPS * cells.len()) {
            if free(&draft, cell).is_empty() {
                Self::trade(&mut draft, cell, random);
            }
            let weights = self.weights(&draft, cell);
            redraw(&mut draft, cell, &weights, random);
        }
        Some(draft)
    }

    fn nudge(
        &self,
        draft: &mut Filled<N>,
        stuck: &Board<N>,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        let mut cells = Vec::from_iter(draft.logic.houses().cells());
        if cells.iter().any(|&cell| stuck[cell].is_open()) {
            cells.retain(|&cell| stuck[cell].is_open());
        }
        let cells = Vec::from_iter((0..CHOICES).map(|_| cells[random.below(cells.len())]));
        // A placed digit nearby may hold just the one that an open cell needs.
        if self.needs_shaking(tier)
            && random.chance(1, 3)
            && let Some(&peer) = random.pick(&peers(draft, cells[0]))
        {
            redraw(draft, peer, &self.weights(draft, peer), random);
        }
        let mut weights =
            Vec::from_iter(cells.iter().flat_map(|&cell| Self::changes(draft, cell, stuck)));
        // Where the few most welcome changes all fail, only an unlikely one helps.
        if random.chance(1, 8) {
            weights.iter_mut().for_each(|weight| *weight = f32::from(*weight > 0.0));
        }
        let change = draw(&weights, random);
        if change == 0 || random.chance(1, 10) {
            return Self::trade(draft, cells[0], random);
        }
        let cell = cells[change / (TOP + 1)];
        write(draft, cell, (change % (TOP + 1)) as u8);
        if self.needs_shaking(tier) && random.chance(1, 2) {
            for peer in peers(draft, cell).into_iter().filter(|&peer| stuck[peer].is_open()) {
                redraw(draft, peer, &Self::changes(draft, peer, stuck), random);
            }
        }
        true
    }

    /// What was placed may well be placed again, and the open cells start afresh. On a small grid that
    /// is hardly quicker than a whole solve.
    fn resume(&self, draft: &Filled<N>, stuck: &Board<N>) -> Option<Board<N>> {
        let mut board = self.is_large().then(|| draft.logic.start())?;
        for cell in draft.logic.houses().cells().filter(|&cell| !stuck[cell].is_open()) {
            board[cell] = Digits::of(draft.answer.digits[cell].into());
        }
        Some(board)
    }

    fn clues(&self, _: &Filled<N>, _: Tier, _: &mut Random, _: &mut Vec<Sum>) {}
}
