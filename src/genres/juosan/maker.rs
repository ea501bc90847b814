//! Samples rooms and an answer, and mends them where the rules stick.

use super::Juosan;
use super::logic::{Bars, Board, Layout};
use super::paint::repaint;
use super::tiling::Tiler;
use crate::engine::{Draft, Limits, Logic, Maker, Plan, Random, RoomNumber, Settings, Sketch};
use crate::engine::{Tier, count};
use crate::grid::{Cells, Rooms, Size};
use crate::{Error, Result};

/// The sides that can be generated.
const SIDES: std::ops::RangeInclusive<usize> = 4..=45;

type Work<const N: usize> = Draft<Layout<N>, Bars<N>>;

pub struct Setter<const N: usize> {
    /// The pinned rooms with their pinned numbers, and an answer that bears them.
    base: Work<N>,
    /// Where the generator may put rooms of its own.
    ground: Cells<N>,
    tiler: Tiler<N>,
}

impl<const N: usize> Setter<N> {
    fn tile(&self, layout: &mut Layout<N>, mut ground: Cells<N>, random: &mut Random) {
        let backwards = random.chance(1, 2);
        while ground.any() {
            let cells = self.tiler.room(ground, backwards, random);
            layout.build(cells, None);
            ground -= cells;
        }
    }

    /// Razes the room at a cell and a few beside it, and parts their ground anew.
    fn retile(&self, layout: &mut Layout<N>, cell: usize, random: &mut Random) -> Cells<N> {
        let mut cleared = layout.raze(cell);
        for _ in 0..1 + random.below(3) {
            let beside = (layout.frame.beside(cleared) & self.ground) - cleared;
            cleared |= random.cell(beside).map_or(Cells::NONE, |cell| layout.raze(cell));
        }
        self.tile(layout, cleared, random);
        cleared
    }

    /// Changes the bars of the room at a cell unless that breaks a pinned number. Gives the cells
    /// that changed.
    fn repaint(&self, draft: &mut Work<N>, cell: usize, random: &mut Random) -> Cells<N> {
        let (layout, pinned) = (&draft.logic, &self.base.logic);
        let Some(bars) = repaint(&layout.frame, draft.answer, layout.room(cell), random) else {
            return Cells::NONE;
        };
        let changed = bars[0] ^ draft.answer[0];
        let mut touched = pinned.rooms_at(changed & pinned.numbered());
        if touched.any(|room| room.majority(&bars) != room.number) {
            return Cells::NONE;
        }
        draft.answer = bars;
        changed
    }
}

/// Gives each room that holds one of `cells` its true number. A single cell's would say nothing.
fn renumber<const N: usize>(draft: &mut Work<N>, mut cells: Cells<N>) {
    while let Some(cell) = cells.first() {
        let room = *draft.logic.room(cell);
        if room.size > 1 {
            draft.logic.number(draft.logic.place(cell), room.majority(&draft.answer));
        }
        cells -= room.cells;
    }
}

impl<const N: usize> Maker for Setter<N> {
    type Logic = Layout<N>;
    type Answer = Bars<N>;

    fn new(size: Size, _: &Settings, sketch: Option<&Sketch<Juosan>>) -> Result<Self> {
        if !SIDES.contains(&size.width()) || !SIDES.contains(&size.height()) {
            let (least, most) = SIDES.into_inner();
            let range = format!("{least}x{least} to {most}x{most}");
            return Err(Error::input(format!("juosan is generated from {range}, not at {size}")));
        }
        let blank = Juosan::new(Rooms::joined(size, |_, _| true));
        let blank = Sketch::new(blank, size.cells().collect());
        let Sketch { puzzle, open } = sketch.unwrap_or(&blank);
        let Some(solution) = count(puzzle, Limits::up_to(1)).pictures.pop() else {
            let cause = puzzle.impossible_number();
            let cause = cause.unwrap_or("no answer was found that meets its numbers".to_owned());
            return Err(Error::unfilled(format!("the sketch cannot be finished: {cause}")));
        };
        let ground: Cells<N> = open.iter().map(|&cell| size.index(cell)).collect();
        let mut logic = Layout::bare(size);
        let drawn = puzzle.rooms().sets().into_iter().filter(|(cells, _)| !cells.meets(ground));
        drawn.for_each(|(cells, number)| logic.build(cells, number));
        let (tiler, answer) = (Tiler::new(logic.frame), logic.bars(&solution));
        Ok(Self { base: Draft { logic, answer }, ground, tiler })
    }

    fn plan(&self, tier: Tier) -> Plan {
        let area = self.base.logic.frame.size().area() as u32;
        Plan {
            attempts: 200,
            repairs: 100 * area,
            stall: 5 * area,
            heat: 2,
            repair_with: tier.min(Tier::Expert),
            steers: 4,
            reshapes: false,
            ..Plan::new(tier)
        }
    }

    fn sample(&self, _: Tier, random: &mut Random) -> Option<Work<N>> {
        let mut draft = self.base.clone();
        self.tile(&mut draft.logic, self.ground, random);
        let all = draft.logic.frame.all();
        for _ in 0..2 * all.count() {
            self.repaint(&mut draft, random.below(all.count()), random);
        }
        renumber(&mut draft, all);
        Some(draft)
    }

    fn nudge(&self, draft: &mut Work<N>, stuck: &Board<N>, _: Tier, random: &mut Random) -> bool {
        let frame = draft.logic.frame;
        let open = frame.all() - stuck.known();
        let Some(cell) = random.cell(if open.any() { open } else { frame.all() }) else {
            return false;
        };
        let mut changed = Cells::NONE;
        if self.ground.has(cell) && random.chance(4, 8) {
            changed = self.retile(&mut draft.logic, cell, random);
        }
        changed |= self.repaint(draft, cell, random);
        renumber(draft, changed);
        changed.any()
    }

    fn clues(&self, draft: &Work<N>, _: Tier, random: &mut Random, list: &mut Vec<RoomNumber>) {
        let (layout, pinned) = (&draft.logic, self.base.logic.numbered());
        for (place, room) in layout.rooms.iter().enumerate() {
            if room.size > 1 && !room.cells.meets(pinned) {
                list.push(layout.clue(place, room.majority(&draft.answer)));
            }
        }
        random.shuffle(list);
        // Setters leave small rooms blank, and hardly ever a large one.
        list.sort_by_key(|clue| layout.rooms[clue.room].size < 4);
    }

    fn flaw(&self, draft: &Work<N>, _: Tier) -> u32 {
        let own = draft.logic.rooms.iter().filter(|room| room.cells.meets(self.ground));
        let (rooms, singles) = own.fold((0_usize, 0_usize), |(rooms, singles), room| {
            (rooms + 1, singles + usize::from(room.size == 1))
        });
        let area = self.ground.count();
        let crowd = rooms.saturating_sub(1 + area * 36 / 100);
        (3 * (singles.saturating_sub(1 + area / 33) + crowd)) as u32
    }
}
