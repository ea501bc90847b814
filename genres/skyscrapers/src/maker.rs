//! Samples solved boards, and offers their clues: the outside ones first, so that a cell is given only
//! where all of those together are not enough.

use hapax_kit::digits::{Board, Given, Sampler, generated_side};
use hapax_kit::{
    Draft, Error, Genre, Logic, Maker, Plan, Random, Result, Settings, Side, Size, Sketch, Tier,
    Token,
};

use super::Skyscrapers;
use super::city::{City, Clue};
use super::street::{Lot, Street};

const SMALLEST: usize = 4;
pub(super) const LARGEST: usize = 9;
/// Fewer heights than this leave no skyline to reason about.
const FEWEST_HEIGHTS: usize = 2;

/// The sampler of one order.
pub struct Setter {
    /// The variant, with what the sketch pins.
    pinned: City,
    /// The lots in which the sketch wants a given.
    wanted: Vec<Lot>,
    sampler: Sampler<<Skyscrapers as Genre>::Counter<64>>,
    all_clues: bool,
    settings: Settings,
}

impl Setter {
    /// As many samples as take about a second.
    fn attempts(&self, tier: Tier) -> u32 {
        let by_tier = match self.pinned.side() {
            4 => [16_000, 12_000, 12_000, 10_000, 1_000],
            5 => [12_000, 6_000, 6_000, 4_000, 600],
            6 => [8_000, 2_000, 2_000, 1_500, 150],
            7 => [5_000, 800, 600, 400, 24],
            8 => [3_000, 400, 200, 150, 14],
            _ => [2_000, 250, 80, 60, 8],
        };
        by_tier[tier as usize]
    }

    /// A solved board with what is pinned and every outside clue.
    fn draft(&self, answer: Board) -> Draft<City, Board> {
        let mut city = self.pinned.clone();
        for &lot in &self.wanted {
            city.show(Clue::Given(Given {
                cell: lot.cell(),
                digit: city.scale.number(answer[lot]) as u16,
            }));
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
        let wanted =
            sketch.iter().flat_map(|sketch| &sketch.open).map(|&cell| cell.into()).collect();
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
        plan.steers = u32::from(self.pinned.side() > SMALLEST);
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
        let open: Vec<_> = Lot::all(side).filter(|&lot| stuck[lot].is_open()).collect();
        let Some(cell) = random.pick(&open).map(|lot| lot.cell()) else { return false };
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
                list.sort_by_key(
                    |clue| matches!(*clue, Clue::Outside(.., seen) if is_extreme(seen)),
                );
            }
        }
        let outside = list.len();
        let is_free = |given: &Given| !self.wanted.contains(&given.cell.into());
        list.extend(
            self.pinned
                .givens
                .unshown(&self.pinned.houses, &draft.answer)
                .filter(is_free)
                .map(Clue::Given),
        );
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
            let drawn = puzzle.parks;
            return Err(Error::input(format!(
                "the sketch has parks: {drawn}, but the order {parks}"
            )));
        }
        puzzle.parks = parks;
    }
    puzzle.diagonals |= settings.switch("diagonals")?;
    if puzzle.parks + FEWEST_HEIGHTS > side {
        let (parks, most) = (puzzle.parks, side - FEWEST_HEIGHTS);
        return Err(Error::input(format!(
            "a {size} grid can have up to {most} parks, not {parks}"
        )));
    }
    Ok(puzzle)
}
