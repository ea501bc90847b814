//! Samples rooms and an answer, and mends them where the rules stick.

mod look;
mod moves;
mod part;
mod tiling;

use std::ops::RangeInclusive;

use hapax_kit::{
    Cells, Draft, Error, Genre, Limits, Maker, Plan, Random, Repairer, Result, RoomNumber, Rooms,
    Settings, Size, Sketch, Tier, count,
};

use self::look::{Look, is_rich};
use self::moves::{Change, Moves, Work};
use super::board::{Bars, Board, Layout, Room};
use super::rules::have_bar_in_common;
use super::{Juosan, Mark};

/// The sides that can be generated.
const SIDES: RangeInclusive<usize> = 5..=45;
/// What one room too many or too few weighs, in open cells.
const FLAW: u32 = 3;
/// With no more open cells than this, a draft may spend the margin that its look has kept so far.
const ENDGAME: usize = 12;
/// The changes that a nudge looks through for one that helps.
const TRIES: usize = 6;

pub struct Setter<const N: usize> {
    moves: Moves<N>,
    look: Look<N>,
}

/// Whether a changed room would tell a solver who is stuck anything: a guess, and far cheaper than
/// the solve that it may save.
fn is_promising<const N: usize>(layout: &Layout<N>, stuck: &Board<N>, room: &Room<N>) -> bool {
    let board = Board { bars: stuck.bars, ..Board::default() };
    let open = (room.cells - board.known()).count();
    let listable = room.size > 1 && open > 0 && (open <= 6 || room.number == room.size);
    listable && have_bar_in_common(layout, &board, room, Tier::Hard.largest_step())
}

impl<const N: usize> Maker for Setter<N> {
    type Logic = Layout<N>;
    type Answer = Bars<N>;

    const IS_LAYOUT: bool = true;

    fn new(size: Size, _: &Settings, sketch: Option<&Sketch<Juosan>>) -> Result<Self> {
        size.require_sides(SIDES, "juosan")?;
        size.require_area(Juosan::MOST_GENERATED, "juosan")?;
        let blank = Juosan::new(Rooms::joined(size, |_, _| true));
        let blank = Sketch::new(blank, size.cells().collect());
        let Sketch { puzzle, open, .. } = sketch.unwrap_or(&blank);
        let limits = Limits::up_to(1).with_budget(Limits::BUDGET / 10);
        let Some(solution) = count(puzzle, limits).pictures.pop() else {
            let cause = puzzle.impossible_number();
            let cause = cause.unwrap_or("no answer was found that meets its numbers".to_owned());
            return Err(Error::unfilled(format!(
                "the sketch cannot be finished: {cause}; leave a number out and it will be chosen"
            )));
        };
        let ground: Cells<N> = open.iter().map(|&cell| size.index(cell)).collect();
        let mut logic = Layout::bare(size);
        let drawn = puzzle.rooms().sets().into_iter().filter(|(cells, _)| !cells.meets(ground));
        drawn.for_each(|(cells, number)| logic.build(cells, number));
        let (look, answer) = (Look::new(&logic.frame, ground), logic.bars(&solution));
        Ok(Self {
            moves: Moves { pinned: Draft { logic, answer }, ground, frozen: Cells::NONE },
            look,
        })
    }

    fn plan(&self, tier: Tier) -> Plan {
        let all = self.moves.pinned.logic.frame.all();
        let area = all.count() as u32;
        // A sample costs about the square of the area, and more with harder rules.
        let effort = area * area * [1, 1, 2, 5, 8][tier as usize];
        // Drawn rooms cannot give way, so the climb round them takes longer.
        let patience = if self.moves.ground == all { 5 } else { 30 };
        let mut plan = Plan::new(tier);
        if self.moves.is_part() {
            // A part that sticks is cheap to cut out again, a little further on.
            (plan.repairs, plan.stall, plan.heat) = (10 * area, area, 5);
            return plan;
        }
        plan.attempts = (1_000_000 / effort).clamp(2, 200);
        plan.repairs = 20 * patience * area;
        plan.stall = patience * area;
        plan.repair_with = tier.min(Tier::Hard);
        plan.peaks = match tier {
            Tier::Easy => 0,
            Tier::Medium => (area / 64).clamp(1, 4),
            Tier::Hard => (area / 100).clamp(1, 4),
            Tier::Expert | Tier::Fiendish => (area / 64).clamp(1, 3),
        };
        (plan.insistence, plan.heat) = match tier {
            Tier::Hard | Tier::Expert if area <= 128 => (6, 8),
            Tier::Fiendish if area <= 128 => (8, 12),
            _ => (3, 5),
        };
        plan.sweep_with = tier.min(Tier::Medium);
        plan.strictness = 2;
        if tier >= Tier::Hard {
            // Another carving of the same rooms is hardly ever more pleasing.
            plan.passes_over = 0;
        }
        if area > 17 * 17 && tier <= Tier::Hard {
            // Each peak that is insisted on takes many whole solves.
            (plan.is_local, plan.peaks) = (true, plan.peaks.min(1));
        }
        if area > 128 && self.moves.ground == all {
            plan.parts = area / 2;
        }
        plan
    }

    fn sample(&self, _: Tier, random: &mut Random) -> Option<Work<N>> {
        Some(self.moves.shuffled(random))
    }

    /// Looks through a few changes for one that promises a deduction and spoils nothing of the look.
    fn nudge(
        &self,
        draft: &mut Work<N>,
        stuck: &Board<N>,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        let (layout, frame) = (&draft.logic, &draft.logic.frame);
        let open = layout.wanted - stuck.known();
        let (front, early) = (open & frame.around(stuck.known()), open.count() > ENDGAME);
        let anywhere = if open.any() { open } else { frame.all() };
        let counts = self.look.count(&layout.rooms);
        let excess = |change: &Change<N>| {
            let gone = self.look.count(layout.rooms_at(change.ground));
            let new = self.look.count(&change.rooms);
            self.look.excess(std::array::from_fn(|at| counts[at] + new[at] - gone[at]), tier, early)
        };
        let mut change = Change::default();
        let allowed = excess(&change).saturating_sub(open.is_empty().into());
        // A solved draft is nudged to make it harder, and that takes a room with a choice in it.
        let helps = |room: &Room<N>| {
            if open.any() { is_promising(layout, stuck, room) } else { is_rich(room) }
        };
        let is_found = (0..=TRIES).any(|tried| {
            let is_last = tried == TRIES;
            let among =
                if front.any() && !is_last && random.chance(3, 4) { front } else { anywhere };
            random
                .cell(among)
                .is_some_and(|cell| self.moves.propose(draft, cell, &mut change, random))
                && excess(&change) <= allowed + usize::from(is_last)
                && (is_last || change.rooms.iter().any(helps))
        });
        if is_found {
            self.moves.make(&change, draft);
        }
        is_found
    }

    fn repair_part(&self, draft: &mut Work<N>, stuck: &Board<N>, repairer: &mut Repairer) {
        self.remake(draft, stuck, repairer);
    }

    fn resume(&self, draft: &Work<N>, stuck: &Board<N>) -> Option<Board<N>> {
        let bars = [0, 1].map(|mark| stuck.bars[mark] & draft.answer[mark]);
        Some(Board { bars, leads: stuck.leads.map(|cells| cells - draft.logic.edited) })
    }

    fn clues(&self, draft: &Work<N>, _: Tier, random: &mut Random, list: &mut Vec<RoomNumber>) {
        let (layout, pinned) = (&draft.logic, self.moves.pinned.logic.numbered());
        for (place, room) in layout.rooms.iter().enumerate() {
            if room.size > 1 && !room.cells.meets(pinned) {
                list.push(layout.clue(place, room.majority(&draft.answer)));
            }
        }
        random.shuffle(list);
        // A long uniform room keeps its number, to give the reader a start.
        let is_start = |clue: &RoomNumber| {
            let room = &layout.rooms[clue.room];
            room.number == room.size
                && Mark::BOTH.iter().any(|mark| mark.middles(&layout.frame, room.cells).any())
        };
        if let Some(start) = list.iter().position(is_start) {
            list.remove(start);
        }
        // Setters leave small rooms blank, and hardly ever a large one.
        hapax_kit::sort::put_last(list, |clue| layout.rooms[clue.room].size < 4);
    }

    fn flaw(&self, draft: &Work<N>, tier: Tier) -> u32 {
        FLAW * self.look.excess(self.look.count(&draft.logic.rooms), tier, false) as u32
    }
}
