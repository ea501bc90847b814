//! Samples solved boards, and offers their clues: the outside ones first, so that a cell is given only
//! where all of those together are not enough.

use hapax_kit::digits::{Board, Given, Sampler, generated_side};
use hapax_kit::{
    Cell, Draft, Error, Genre, Logic, Maker, Plan, Random, Result, Settings, Side, Size, Sketch,
    Tier, Token,
};

use super::Skyscrapers;
use super::city::{City, Clue};
use super::street::Street;

const SMALLEST: usize = 4;
pub(super) const LARGEST: usize = 9;
/// Fewer heights than this leave no skyline to reason about.
const FEWEST_HEIGHTS: usize = 2;

/// The sampler of one order.
pub struct Setter {
    /// The variant, with what the sketch pins.
    pinned: City,
    /// The cells in which the sketch wants a given.
    wanted: Vec<Cell>,
    sampler: Sampler<<Skyscrapers as Genre>::Counter<64>>,
    all_clues: bool,
    settings: Settings,
}

impl Setter {
    /// As many samples as take about a second.
    fn attempts(&self, tier: Tier) -> u32 {
        let by_tier = match self.pinned.side() {
            4 => [16_000, 12_000, 12_000, 10_000, 1_000],
            5 => [12_000, 6_000, 12_000, 8_000, 1_200],
            6 => [8_000, 2_000, 4_000, 3_000, 300],
            7 => [5_000, 800, 1_200, 800, 48],
            8 => [3_000, 400, 400, 300, 28],
            _ => [2_000, 250, 160, 120, 16],
        };
        by_tier[tier as usize]
    }

    /// A solved board with what is pinned and every outside clue.
    fn draft(&self, answer: Board) -> Draft<City, Board> {
        let mut city = self.pinned.clone();
        for &cell in &self.wanted {
            city.show(Clue::Given(Given { cell, digit: city.scale.number(answer[cell]) as u16 }));
        }
        self.pinned.unshown_outside(&answer).for_each(|clue| city.show(clue));
        Draft { logic: city, answer }
    }
}

impl Maker for Setter {
    type Logic = City;
    type Answer = Board;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Skyscrapers>>) -> Result<Self> {
        let puzzle = pinned_puzzle(size, settings, sketch.map(|sketch| &sketch.puzzle))?;
        let all_clues = settings.choice("clues", &[("few", false), ("all", true)])?;
        let settings =
            puzzle.variant().unless("clues", if all_clues { "all" } else { "few" }, "few");
        let sampler = Sampler::new(sketch.map(|_| &puzzle))?;
        let wanted = sketch.map_or(Vec::new(), |sketch| sketch.open.clone());
        Ok(Self { pinned: City::new(&puzzle), wanted, sampler, all_clues, settings })
    }

    fn settings(&self) -> Settings {
        self.settings.clone()
    }

    fn plan(&self, tier: Tier) -> Plan {
        // Repair looks for a square that needs no givens, as most printed puzzles have none. Large grids
        // need some in any case, and the harder rules take too long to judge them.
        let repairs = match (self.pinned.side(), tier) {
            (_, Tier::Medium) => 32,
            (SMALLEST, Tier::Fiendish) | (6, Tier::Hard) => 8,
            (6, Tier::Fiendish) => 16,
            (5, _) | (6, Tier::Easy) => 4,
            _ => 0,
        };
        let mut plan = Plan::new(tier);
        plan.attempts = self.attempts(tier);
        plan.repairs = repairs;
        plan.repair_with = Tier::Hard;
        // The harder rules are slow to find nothing on a nearly bare board.
        plan.sweep_with = Tier::Easy;
        plan.repair_is_optional = true;
        // Putting a clue back seldom makes a puzzle hard, and costs nearly as much as a new sample.
        plan.steers = u32::from(self.pinned.side() > SMALLEST && tier < Tier::Hard);
        // The smallest grid has no room for a second expert move, so it is no use hoping for one.
        plan.passes_over =
            if self.pinned.side() == SMALLEST && tier >= Tier::Expert { 0 } else { 2 };
        plan
    }

    fn sample(&self, _: Tier, random: &mut Random) -> Option<Draft<City, Board>> {
        Some(self.draft(self.sampler.sample(&self.pinned.houses, random)?))
    }

    /// Fills anew two parallel lines, one of them through a lot that the outside clues leave open.
    fn nudge(
        &self,
        draft: &mut Draft<City, Board>,
        stuck: &Board,
        _: Tier,
        random: &mut Random,
    ) -> bool {
        let side = self.pinned.side();
        let open = Vec::from_iter(Size::square(side).cells().filter(|&cell| stuck[cell].is_open()));
        let Some(cell) = random.pick(&open) else { return false };
        let (edge, line) = [(Side::Left, cell.row), (Side::Top, cell.column)][random.below(2)];
        let (mut node, start) = (draft.answer.clone(), self.pinned.start());
        for position in [line, (line + 1 + random.below(side - 1)) % side] {
            Street::from_edge(edge, position, side).lots().for_each(|lot| node[lot] = start[lot]);
        }
        let filled =
            self.pinned.houses.fill(node, random).filter(|answer| self.pinned.is_met_by(answer));
        let changed = filled.filter(|answer| *answer != draft.answer);
        changed.map(|answer| *draft = self.draft(answer)).is_some()
    }

    fn clues(
        &self,
        draft: &Draft<City, Board>,
        tier: Tier,
        random: &mut Random,
        list: &mut Vec<Clue>,
    ) {
        if !self.all_clues {
            list.extend(self.pinned.unshown_outside(&draft.answer));
            random.shuffle(list);
            if tier >= Tier::Hard {
                // The extreme clues solve themselves, so a puzzle that keeps them is seldom hard.
                let high = (self.pinned.scale.top() as u16 - 1).max(4);
                let is_extreme = |seen| seen == 1 || seen >= high;
                hapax_kit::sort::put_last(
                    list,
                    |&clue| matches!(clue, Clue::Outside(.., n) if is_extreme(n)),
                );
            }
        }
        let outside = list.len();
        let is_free = |given: &Given| !self.wanted.contains(&given.cell);
        let givens = self.pinned.givens.unshown(&self.pinned.houses, &draft.answer);
        list.extend(givens.filter(is_free).map(Clue::Given));
        random.shuffle(&mut list[outside..]);
    }
}

/// The sketch, or a blank grid, in the variant that it and the options ask for.
fn pinned_puzzle(
    size: Size,
    settings: &Settings,
    sketch: Option<&Skyscrapers>,
) -> Result<Skyscrapers> {
    let side = generated_side(size, "skyscrapers", SMALLEST..=LARGEST)?;
    let mut puzzle = sketch.cloned().map_or_else(|| Skyscrapers::blank(size, 0, false), Ok)?;
    if let Some(parks) = settings.read("parks", Token::number)?.map(usize::from) {
        if puzzle.parks > 0 && puzzle.parks != parks {
            let cause = format!("the sketch has parks: {}, but the order {parks}", puzzle.parks);
            return Err(Error::input(cause));
        }
        puzzle.parks = parks;
    }
    puzzle.diagonals |= settings.switch("diagonals")?;
    if puzzle.parks + FEWEST_HEIGHTS > side {
        let (parks, most) = (puzzle.parks, side - FEWEST_HEIGHTS);
        let cause = format!("a {size} grid can have up to {most} parks, not {parks}");
        return Err(Error::input(cause));
    }
    Ok(puzzle)
}
