//! Samples a Latin square and rooms on it. A nudge changes an operation or moves a wall.

use hapax_kit::digits::{self, Board, Digits, Sampler, WIDEST};
use hapax_kit::search::Search;
use hapax_kit::{Draft, Error, Logic, Maker, Plan, Random, Result, Settings, Size, Sketch, Tier};

use crate::fillings::{MOST, Packed};
use crate::logic::{Area, Prepared, Room, RoomClue};
use crate::puzzle::{Calcudoku, Clue, Op, Ops};

const SMALLEST: usize = 4;
const LARGEST: usize = 9;

/// The nudges that steer a sample towards `fiendish`.
const STEERS: u32 = 50;
/// The tries at ridding a sample of digits that can swap.
const SWAPS: usize = 20;
/// Of the nudges, so many in a hundred change an operation, and the rest move a wall.
const NEW_OPERATION: usize = 25;
/// For each hundred rooms of two cells, so many of three and of four are begun.
const THREES: usize = 35;
const FOURS: usize = 5;

/// The sampler of one order.
pub struct Setter {
    ops: Ops,
    is_hidden: bool,
    /// The rooms that a sketch draws.
    drawn: Prepared,
    /// The cells of those with a clue.
    pinned: Area,
    /// The cells in which the generator draws its own rooms.
    ground: Area,
    sampler: Sampler<Search<Calcudoku>>,
}

/// The cells that share an edge with an area. Generated grids are narrower than the board, so none wraps round.
fn around(area: Area) -> Area {
    (area.raised(1) | area.lowered(1) | area.raised(WIDEST) | area.lowered(WIDEST)) - area
}

/// The corners of a rectangle whose two digits can change places and still meet every clue. That is the
/// usual second solution, and much quicker to find than by solving.
fn swap(Draft { logic, answer }: &Draft<Prepared, Board>) -> Option<Area> {
    let side = logic.side();
    let (mut columns, mut owners) = ([[0; WIDEST]; WIDEST], [0; WIDEST * WIDEST]);
    for (owner, room) in logic.rooms.iter().enumerate() {
        for index in room.area {
            (columns[index / WIDEST][answer[index].rank() % WIDEST], owners[index]) =
                (index % WIDEST, owner as u8);
        }
    }
    for (bottom, left) in (1..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        for (top, columns) in columns[..bottom].iter().enumerate() {
            let right = columns[answer[bottom * WIDEST + left].rank() % WIDEST];
            let corners = [(top, left), (top, right), (bottom, right), (bottom, left)]
                .map(|(row, column)| row * WIDEST + column);
            if (left < right) & (answer[corners[0]] == answer[corners[2]]) {
                let (area, both) =
                    (Area::from_iter(corners), answer[corners[0]].0 | answer[corners[1]].0);
                let is_met = |room: &Room| {
                    let swapped = |&index: &u8| {
                        Digits(
                            answer[usize::from(index)].0
                                ^ (both * u16::from(area.has(index.into()))),
                        )
                    };
                    let digits = Packed::of(room.cells.iter().take(room.count).map(swapped));
                    room.fillings.iter().any(|way| way.digits == digits)
                };
                if corners.iter().all(|&index| is_met(&logic.rooms[usize::from(owners[index])])) {
                    return Some(area);
                }
            }
        }
    }
    None
}

impl Setter {
    /// The room on an area, with a random operation that suits its digits.
    fn room(&self, area: Area, answer: &Board, tier: Tier, random: &mut Random) -> Room {
        let mut held = [0; LARGEST * LARGEST];
        held.iter_mut().zip(area).for_each(|(digit, index)| *digit = answer[index].least() as u8);
        let held = &held[..area.count()];
        // Few pairs can be divided, and larger rooms only add and multiply. Sums and differences say least.
        let weights = match (held.len(), tier) {
            (2, Tier::Easy) => [4, 4, 3, 7],
            (2, _) => [5, 5, 2, 5],
            (_, Tier::Easy) => [4, 0, 5, 0],
            _ => [2, 0, 1, 0],
        };
        let target =
            |op: Op| op.result(held).filter(|&target| self.ops.has(op) && target < 1_000_000);
        let op = Op::ALL
            [random.weighted(&Op::ALL.map(|op| target(op).map_or(0, |_| weights[op as usize])))];
        let clue = target(op)
            .map(|target| Clue { target, op: (held.len() > 1 && !self.is_hidden).then_some(op) });
        Room::new(self.drawn.side(), area, clue)
    }

    /// Changes an operation or moves a wall at some cell of an area, or changes nothing.
    fn alter(
        &self,
        draft: &mut Draft<Prepared, Board>,
        area: Area,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        let Draft { logic: Prepared { rooms, .. }, answer } = draft;
        let Some(cell) = random.cell(area - self.pinned) else { return false };
        let at = |index| rooms.iter().take_while(|room| !room.area.has(index)).count();
        let (own, movable) =
            (at(cell), self.ground.has(cell) && !random.chance(NEW_OPERATION, 100));
        let Some(next) = random
            .cell((around(Area::one(cell)) & self.ground) - rooms[own].area)
            .filter(|_| movable)
        else {
            let before = rooms[own].clue;
            rooms[own] = self.room(rooms[own].area, answer, tier, random);
            return rooms[own].clue != before;
        };
        let (moved, giver, taker) =
            if random.chance(1, 2) { (cell, own, at(next)) } else { (next, at(next), own) };
        let (left, grown) =
            (rooms[giver].area - Area::one(moved), rooms[taker].area | Area::one(moved));
        // Up to three cells hang together if each has a neighbour among them.
        let is_whole =
            left.count() < 2 || left.into_iter().all(|index| around(Area::one(index)).meets(left));
        if !is_whole || grown.count() > MOST {
            return false;
        }
        rooms[taker] = self.room(grown, answer, tier, random);
        if left.any() {
            rooms[giver] = self.room(left, answer, tier, random);
        } else {
            rooms.swap_remove(giver);
        }
        true
    }

    /// The most rooms of one cell that look well.
    fn most_singles(&self) -> usize {
        self.ground.count().div_ceil(12)
    }

    /// Parts the ground into a few single cells, and rooms of two to four.
    fn tiling(&self, tier: Tier, random: &mut Random) -> Vec<Area> {
        let (mut free, mut areas) =
            (self.ground, Vec::<Area>::with_capacity(LARGEST * LARGEST / 2));
        let singles = if tier == Tier::Easy {
            self.most_singles()
        } else {
            (self.most_singles() * 4 + random.below(6)) / 6
        };
        while let Some(start) = random.cell(free) {
            let mut area = Area::one(start);
            let wanted =
                if areas.len() < singles { 1 } else { 2 + random.weighted(&[100, THREES, FOURS]) };
            for _ in 1..wanted {
                area |= Area::from_iter(random.cell(around(area) & free));
            }
            free -= area;
            // A cell that was left over joins the smallest room beside it, but no single cell.
            let beside = around(area).when(wanted > 1 && area == Area::one(start));
            let hosts = areas
                .iter_mut()
                .skip(singles)
                .filter(|other| other.meets(beside) && other.count() < MOST);
            match hosts.min_by_key(|other| other.count()) {
                Some(host) => *host |= area,
                None => areas.push(area),
            }
        }
        areas
    }
}

impl Maker for Setter {
    type Logic = Prepared;
    type Answer = Board;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Calcudoku>>) -> Result<Self> {
        digits::generated_side(size, "calcudoku", SMALLEST..=LARGEST)?;
        let (ops, is_hidden) = (Ops::ordered(settings)?, settings.switch("hidden-operations")?);
        if is_hidden && ops != Ops::ALL {
            return Err(Error::input(
                "a hidden operation may be any of the four, so leave out `operations`",
            ));
        }
        let open = sketch.map_or(size.cells().collect(), |sketch| sketch.open.clone());
        let ground = Area::from_iter(open.into_iter().map(digits::index));
        let mut drawn =
            sketch.map_or(Prepared::empty(size.width()), |sketch| Prepared::new(&sketch.puzzle));
        drawn.rooms.retain(|room| !room.area.meets(ground));
        let pinned = drawn
            .rooms
            .iter()
            .fold(Area::NONE, |all, room| all | room.area.when(room.clue.is_some()));
        let sampler = Sampler::new(sketch.map(|sketch| &sketch.puzzle).filter(|_| pinned.any()))?;
        Ok(Self { ops, is_hidden, drawn, pinned, ground, sampler })
    }

    fn settings(&self) -> Settings {
        let settings = Settings::default().unless("operations", self.ops, Ops::ALL);
        settings.unless("hidden-operations", self.is_hidden, false)
    }

    fn plan(&self, tier: Tier) -> Plan {
        let mut plan = Plan::new(tier);
        plan.repairs = if tier == Tier::Fiendish { 0 } else { 300 };
        plan.stall = 60;
        plan.peaks = u32::from(tier > Tier::Easy);
        plan.insistence = 100 * plan.peaks;
        plan.steers = if tier == Tier::Fiendish { STEERS } else { 0 };
        plan.carves = false;
        plan.reshapes = true;
        plan.passes_over = 0;
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<Prepared, Board>> {
        let (answer, mut logic) =
            (self.sampler.sample(self.drawn.houses, random)?, self.drawn.clone());
        for room in logic.rooms.iter_mut().filter(|room| room.clue.is_none()) {
            *room = self.room(room.area, &answer, tier, random);
        }
        logic.rooms.extend(
            self.tiling(tier, random)
                .into_iter()
                .map(|area| self.room(area, &answer, tier, random)),
        );
        let mut draft = Draft { logic, answer };
        for _ in 0..SWAPS {
            let Some(corners) = swap(&draft) else { break };
            self.alter(&mut draft, corners, tier, random);
        }
        Some(draft)
    }

    fn nudge(
        &self,
        draft: &mut Draft<Prepared, Board>,
        stuck: &Board,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        let cells = || draft.logic.houses.cells();
        let open = Area::from_iter(cells().filter(|&index| stuck[index].is_open()));
        let area = if open.any() { open } else { cells().collect() };
        self.alter(draft, area, tier, random) && swap(draft).is_none()
    }

    fn clues(&self, _: &Draft<Prepared, Board>, _: Tier, _: &mut Random, _: &mut Vec<RoomClue>) {}

    /// Too many single cells, or too few rooms. An order's operations must show, whatever else is tolerated.
    fn flaw(&self, draft: &Draft<Prepared, Board>, _: Tier) -> u32 {
        let own = || draft.logic.rooms.iter().filter(|room| room.area.meets(self.ground));
        let singles =
            own().filter(|room| room.count == 1).count().saturating_sub(self.most_singles());
        let missing = (self.ground.count() * 3).div_ceil(8).saturating_sub(own().count());
        let ops = Ops::of(draft.logic.rooms.iter().filter_map(|room| room.clue?.op));
        let is_as_ordered = self.is_hidden || self.pinned.any() || ops.represent(self.ops);
        30 * (singles + missing) as u32 + 1_000 * u32::from(!is_as_ordered)
    }
}
