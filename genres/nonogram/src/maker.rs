//! Starts from a picture, and retouches it or gives some of its cells.

use hapax_kit::{
    Draft, Error, GivenCell, Limits, Logic, Maker, Plan, Random, Result, RuleSet, Settings, Size,
    Sketch, Tier, count, grade,
};

use crate::bits::{Board, Known};
use crate::logic::Clues;
use crate::picture::Picture;
use crate::{Nonogram, scene};

/// The attempts in which single changes may succeed before a thickened picture will do.
const BEFORE_THICKENING: u32 = 8;

pub struct Painter {
    size: Size,
    /// The setter's picture.
    drawn: Option<Picture>,
    gives_cells: bool,
}

fn clues_of(picture: &Picture) -> Clues {
    Clues { runs: picture.runs(), givens: Board::blank(picture.now.size) }
}

/// The setter's picture, thickened until the standard rules of `tier` finish it.
fn thickened(drawn: &Picture, tier: Tier, random: &mut Random) -> Option<Picture> {
    let all = RuleSet::standard::<Nonogram>();
    let mut harder = all.rules().iter().filter(|rule| rule.tier > tier.min(Tier::Hard));
    let rules = harder.try_fold(all.clone(), |rules, rule| rules.without(rule.name)).ok()?;
    let solvable = |picture: &Picture| {
        grade(&clues_of(picture).puzzle(), &rules).is_ok_and(|grade| grade.tier().is_some())
    };
    drawn.clone().thicken(solvable, random).filter(|picture| picture.changes() > 0)
}

impl Painter {
    /// A picture of our own, unless this try is unlikely to suit the tier.
    fn invent(&self, tier: Tier, random: &mut Random) -> Option<Picture> {
        let outlined = [0, 1, 2, 2, 2][tier as usize];
        let (rows, area) = (scene::draw(self.size, outlined, random), self.size.area() as u32);
        let shaded: u32 = rows.iter().map(|row| row.count_ones()).sum();
        let runs: u32 = rows.iter().map(|row| (row & !(row << 1)).count_ones()).sum();
        // Published pictures are about half shaded, and have two or more runs in a row of 15.
        let is_detailed = 8 * runs >= self.size.height() as u32 * self.size.width().min(15) as u32;
        (is_detailed && (37..=70).contains(&(100 * shaded / area))).then_some(())?;
        let blank = Board::blank(self.size);
        let mut board = blank.clone();
        for (row, shaded) in rows.into_iter().enumerate() {
            board.add(row, Known { shaded, unshaded: blank.all(0) & !shaded });
        }
        // On so few cells the motifs are too much alike, and nearly all easy.
        let mut picture = Picture::new(board);
        let rough = if area < 100 { random.below(3 + 2 * tier as usize) } else { 0 };
        (0..rough).for_each(|_| picture.change(&blank, random));
        let most = rough as u32 + 1 + area / 40;
        let picture = match tier {
            _ if self.gives_cells => picture,
            Tier::Easy | Tier::Medium | Tier::Hard => picture.make_line_solvable(random)?,
            Tier::Expert | Tier::Fiendish => picture.make_unique(most, random)?,
        };
        let is_too_easy = tier == Tier::Fiendish && picture.by_lines()?.open() == 0;
        (picture.changes() <= most && !is_too_easy).then_some(picture)
    }
}

impl Maker for Painter {
    type Logic = Clues;
    type Answer = Picture;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Nonogram>>) -> Result<Self> {
        size.require_sides(5..=50, "nonogram")?;
        let picture = |sketch: &Sketch<Nonogram>| {
            let found = count(&sketch.puzzle, Limits::up_to(1)).pictures.pop();
            let found =
                found.ok_or_else(|| Error::input("no picture was found with these runs"))?;
            match found.values().contains(&'#') {
                true => Ok(Picture::new(Board::of(&found, '.'))),
                false => Err(Error::input("the picture is blank")),
            }
        };
        Ok(Self {
            size,
            drawn: sketch.map(picture).transpose()?,
            gives_cells: settings.switch("add-givens")?,
        })
    }

    fn settings(&self) -> Settings {
        Settings::default().unless("add-givens", self.gives_cells, false)
    }

    fn offers(&self, tier: Tier) -> Result<()> {
        if tier == Tier::Fiendish && self.drawn.is_none() && self.size.area() < 64 {
            return Err(Error::unfilled(
                "a fiendish nonogram needs at least 64 cells; order 8x8 or larger",
            ));
        }
        let Some(drawn) = self.drawn.as_ref().filter(|_| self.gives_cells) else { return Ok(()) };
        match grade(&clues_of(drawn).puzzle(), &RuleSet::standard::<Nonogram>())?.tier() {
            Some(own) if own < tier => Err(Error::unfilled(format!(
                "the picture is {own} as it stands, and givens cannot make it {tier}; leave out --add-givens to have it retouched"
            ))),
            _ => Ok(()),
        }
    }

    fn plan(&self, tier: Tier) -> Plan {
        let mut plan = Plan::new(tier);
        (plan.steers, plan.passes_over, plan.carves) = (0, 0, self.gives_cells);
        if self.gives_cells {
            plan.steers = 2;
            plan.attempts = if self.drawn.is_some() { 40 } else { 2_000 };
        } else if self.drawn.is_some() {
            // Each attempt may change one cell more than the last, so the first to succeed changes few.
            (plan.attempts, plan.strictness) = (20 + self.size.area() as u32 / 8, 1);
            (plan.repairs, plan.stall) = (2 * self.size.area() as u32, 150);
            (plan.peaks, plan.insistence, plan.heat) = (1, self.size.area() as u32 / 4, 2);
        } else {
            plan.attempts = 50_000;
        }
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<Clues, Picture>> {
        let answer = match &self.drawn {
            None => self.invent(tier, random)?,
            Some(drawn) if self.gives_cells || random.chance(3, 4) => drawn.clone(),
            Some(drawn) => thickened(drawn, tier, random).unwrap_or_else(|| drawn.clone()),
        };
        Some(Draft { logic: clues_of(&answer), answer })
    }

    /// Changes a cell that the rules left open, or takes a change back, or both.
    fn nudge(
        &self,
        draft: &mut Draft<Clues, Picture>,
        stuck: &Board,
        _: Tier,
        random: &mut Random,
    ) -> bool {
        let has_undone = random.chance(1, 3) && draft.answer.undo(random);
        if !has_undone || random.chance(1, 2) {
            draft.answer.change(stuck, random);
        }
        draft.logic.runs = draft.answer.runs();
        true
    }

    fn clues(
        &self,
        draft: &Draft<Clues, Picture>,
        _: Tier,
        random: &mut Random,
        list: &mut Vec<GivenCell>,
    ) {
        if self.gives_cells {
            list.extend(
                draft.answer.now.picture().iter().map(|(cell, &symbol)| GivenCell(cell, symbol)),
            );
            random.shuffle(list);
            // A shaded cell tells a reader more than an unshaded one.
            hapax_kit::sort::put_last(list, |given| given.1 != '#');
        }
    }

    /// Every change to a setter's picture counts.
    fn flaw(&self, draft: &Draft<Clues, Picture>, _: Tier) -> u32 {
        let changes = if self.drawn.is_some() { draft.answer.changes() } else { 0 };
        let excused = draft.answer.thickened.unwrap_or(0).saturating_sub(BEFORE_THICKENING);
        changes.saturating_sub(excused)
    }
}
