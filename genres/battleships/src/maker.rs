//! Samples fleets, and offers their cells as givens.

use hapax_kit::{
    Cell, Cells, Counter, Draft, Error, Line, Logic, Maker, Plan, Random, Result, Settings, Size,
    Sketch, Tier, Token,
};

use crate::board::{Clue, Clues};
use crate::counter::Search;
use crate::fleet::Fleet;
use crate::placement::Placements;
use crate::puzzle::{Battleships, Given};

pub(crate) struct FleetMaker<const N: usize> {
    /// The fleet, and the givens of any sketch.
    blank: Clues<N>,
    kinds: GivenKinds,
    hides_tallies: bool,
    sketch: Option<Pins>,
}

/// What a sketch fixes besides its givens.
struct Pins {
    search: Search,
    tallied: Vec<Line>,
    open: Vec<Cell>,
}

/// Which kinds of given may be printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct GivenKinds([bool; 3]);

impl GivenKinds {
    const NAMES: [&str; 3] = ["shaped", "shapeless", "water"];
    const USUAL: Self = Self([true, false, true]);

    pub fn read(settings: &Settings) -> Result<Self> {
        let read = |token: &Token| {
            let mut kinds = [false; 3];
            for part in token.parts() {
                let unknown = || Error::unknown("kind of given", part.text(), Self::NAMES);
                let kind = Self::NAMES.iter().position(|name| *name == part.text());
                kinds[kind.ok_or_else(unknown)?] = true;
            }
            if kinds == [false; 3] {
                Err(token.error("name at least one kind"))
            } else {
                Ok(Self(kinds))
            }
        };
        Ok(settings.read("givens", read)?.unwrap_or(Self::USUAL))
    }

    pub fn allow(self, given: Given) -> bool {
        self.0[usize::from(given == Given::Segment) + 2 * usize::from(given == Given::Water)]
    }

    fn names(self) -> String {
        let names = Self::NAMES.into_iter().zip(self.0).filter_map(|(name, on)| on.then_some(name));
        names.collect::<Vec<_>>().join(",")
    }
}

impl<const N: usize> Maker for FleetMaker<N> {
    type Logic = Clues<N>;
    type Answer = Cells<N>;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Battleships>>) -> Result<Self> {
        let drawn = sketch.map(|sketch| sketch.puzzle.fleet.clone());
        let fleet =
            settings.read("fleet", Fleet::read)?.or(drawn).unwrap_or_else(|| Fleet::standard(size));
        let fits = |size: Size| {
            fleet.crowding(size) <= 100 && fleet.longest() <= size.width().max(size.height())
        };
        if !fits(size) {
            let roomy = |size: &Size| fits(*size) && fleet.crowding(*size) <= 80;
            let grid = (1..=Size::LIMIT).map(Size::square).find(roomy);
            let grid = grid.map_or(String::new(), |size| format!("--size {size}, or "));
            let standard = Fleet::standard(size);
            return Err(Error::unfilled(format!(
                "the fleet does not fit on {size}; try {grid}--fleet {standard}"
            )));
        }
        let (kinds, hides_tallies) =
            (GivenKinds::read(settings)?, settings.switch("hidden-tallies")?);
        let Some(sketch) = sketch else {
            let blank = Clues::blank(size, fleet);
            return Ok(Self { blank, kinds, hides_tallies, sketch: None });
        };
        let puzzle = Battleships { fleet, ..sketch.puzzle.clone() };
        let (search, tallied) =
            (Search::new(&puzzle), puzzle.tallies().map(|tally| tally.0).collect());
        if super::check::sums(&puzzle).is_some() || search.root(&mut ()).is_none() {
            return Err(Error::unfilled(
                "no fleet fits this sketch; take a given or a tally out of it",
            ));
        }
        let sketch = Some(Pins { search, tallied, open: sketch.open.clone() });
        Ok(Self { blank: Clues::new(&puzzle), kinds, hides_tallies, sketch })
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .unless("fleet", &self.blank.fleet, &Fleet::standard(self.blank.frame.size()))
            .unless("givens", self.kinds.names(), GivenKinds::USUAL.names())
            .unless("hidden-tallies", self.hides_tallies, false)
    }

    fn plan(&self, tier: Tier) -> Plan {
        let (area, most) =
            (self.blank.frame.size().area(), if tier == Tier::Fiendish { 4_000 } else { 20_000 });
        let mut plan = Plan::new(tier);
        (plan.attempts, plan.steers) = ((100 * most / area).clamp(50, most) as u32, 0);
        plan.sweep_with = Tier::Medium;
        // Puzzles that need placements struck off one by one are a slog, and slow to carve.
        plan.long_shots = false;
        if tier == Tier::Fiendish && area > 150 {
            plan.passes_over = 0;
        }
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<Clues<N>, Cells<N>>> {
        let ships = match &self.sketch {
            Some(pins) => self.blank.frame.select(&pins.search.dive(random)?, |&cell| cell == '#'),
            None => self.place_fleet(tier, random)?,
        };
        let mut clues = self.blank.clone();
        clues.count_lines(ships);
        if self.hides_tallies {
            let is_free =
                |line: &Line| self.sketch.as_ref().is_none_or(|pins| !pins.tallied.contains(line));
            let mut lines: Vec<_> = clues.frame.size().lines().filter(is_free).collect();
            random.shuffle(&mut lines);
            lines[..lines.len().div_ceil(4)]
                .iter()
                .for_each(|&line| clues.hide(Clue::Tally(line, 0)));
        }
        for &cell in self.sketch.iter().flat_map(|pins| &pins.open) {
            clues.show(Clue::Given(cell, self.given(ships, clues.frame.size().index(cell))));
        }
        Some(Draft { logic: clues, answer: ships })
    }

    fn clues(
        &self,
        draft: &Draft<Clues<N>, Cells<N>>,
        _: Tier,
        random: &mut Random,
        list: &mut Vec<Clue>,
    ) {
        let (frame, ships) = (&self.blank.frame, draft.answer);
        let mut free = frame.all() - self.blank.all_printed();
        self.sketch.iter().flat_map(|pins| &pins.open).for_each(|&cell| free -= frame.one(cell));
        let segments = (free & ships)
            .when(self.kinds.allow(Given::Single) || self.kinds.allow(Given::Segment));
        let mut water = (free - ships).when(self.kinds.allow(Given::Water));
        let clue = |index| Clue::Given(frame.cell(index), self.given(ships, index));
        // A segment says more than water, so only a little water stands among the welcome clues.
        let welcome = if segments.any() { segments.count() / 4 } else { water.count() };
        for _ in 0..welcome {
            list.extend(random.cell(water).inspect(|&index| water.remove(index)).map(clue));
        }
        list.extend(segments.into_iter().map(clue));
        random.shuffle(list);
        list.extend(frame.cells(water).map(|cell| Clue::Given(cell, Given::Water)));
    }

    fn weaker(&self, clue: Clue) -> Option<Clue> {
        let Clue::Given(cell, given) = clue else { return None };
        let is_shaped = !matches!(given, Given::Segment | Given::Water);
        (is_shaped && self.kinds.allow(Given::Segment)).then_some(Clue::Given(cell, Given::Segment))
    }
}

impl<const N: usize> FleetMaker<N> {
    /// Places the ships at random, longest first.
    fn place_fleet(&self, tier: Tier, random: &mut Random) -> Option<Cells<N>> {
        let (frame, fleet, size) = (&self.blank.frame, &self.blank.fleet, self.blank.frame.size());
        let (mut free, mut ships) = (frame.all(), Cells::NONE);
        // Setters leave some lines empty, and need fewer givens for it. Ships placed blindly seldom do.
        let (lines, crowding) = (size.width() + size.height(), fleet.crowding(size));
        let percent =
            80_usize.saturating_sub(crowding).min(30) * [6, 6, 5, 4, 3][tier as usize] / 10;
        for _ in 0..(lines * percent + random.below(100)) / 100 {
            free -= frame.line(size.lines().nth(random.below(lines))?);
        }
        for &length in fleet.lengths() {
            let length = length.into();
            let mut placements = Placements::new(length, |axis| axis.starts(frame, length, free));
            if crowding > 85 {
                // A tight fleet fits only if each ship is pushed into a corner of what is left.
                let cornered = free - frame.right(free) - frame.down(free);
                placements.starts = placements.starts.map(|starts| starts & cornered);
            }
            let cells = placements.nth(random.below(placements.count()))?.cells(frame);
            ships |= cells;
            free -= frame.around(cells);
        }
        Some(ships)
    }

    /// What a cell is printed as.
    fn given(&self, ships: Cells<N>, index: usize) -> Given {
        let frame = &self.blank.frame;
        match (ships.has(index), self.kinds.allow(Given::Single)) {
            (false, _) => Given::Water,
            (true, false) => Given::Segment,
            (true, true) => Given::shape(|side| frame.shift(ships, side.opposite()).has(index)),
        }
    }
}
