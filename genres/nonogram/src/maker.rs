//! Starts from a picture, and retouches it or gives some of its cells.

use hapax_kit::{
    Cell, Draft, Error, GivenCell, Limits, Logic, Maker, Plan, Random, Result, RuleSet, Settings,
    Size, Sketch, Tier, count, grade,
};

use crate::bits::{Board, Known, Runs, below, blocks, ones};
use crate::logic::Clues;
use crate::{Nonogram, scene};

pub struct Painter {
    size: Size,
    /// The setter's picture.
    drawn: Option<Board>,
    gives_cells: bool,
}

/// The picture as it is now, and as it was drawn.
#[derive(Clone)]
pub struct Picture {
    now: Board,
    drawn: Board,
}

impl Picture {
    /// The cells of each row that were retouched.
    fn changes(&self) -> impl Iterator<Item = u64> {
        self.now.rows().iter().zip(self.drawn.rows()).map(|(now, drawn)| now.shaded ^ drawn.shaded)
    }

    /// How many of a cell's neighbours differ from it.
    fn contrast(&self, cell: Cell) -> usize {
        self.now
            .size
            .neighbours(cell)
            .filter(|&next| self.now.get(next) != self.now.get(cell))
            .count()
    }
}

fn runs(line: Known) -> Runs {
    blocks(line.shaded).map(|block| block.count_ones() as u8).collect()
}

fn clues_of(picture: &Board) -> Clues {
    Clues {
        runs: picture.lines.iter().copied().map(runs).collect(),
        givens: Board::blank(picture.size),
    }
}

/// One of the cells in `rows`, if there is any.
fn pick(rows: impl Iterator<Item = u64>, random: &mut Random) -> Option<Cell> {
    let rows = Vec::from_iter(rows);
    let row = random.weighted(&Vec::from_iter(rows.iter().map(|row| row.count_ones() as usize)));
    let column = ones(rows[row]).nth(random.below(rows[row].count_ones() as usize))?;
    Some(Cell::new(row, column))
}

fn knob(name: &str, default: u32) -> u32 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}
static OUT: std::sync::LazyLock<u32> = std::sync::LazyLock::new(|| knob("OUT", 9));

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
                true => Ok(Board::of(&found, '.')),
                false => Err(Error::input("the picture is blank")),
            }
        };
        Ok(Self {
            size,
            drawn: sketch.map(picture).transpose()?,
            gives_cells: settings.switch("givens")?,
        })
    }

    fn settings(&self) -> Settings {
        Settings::default().unless("givens", self.gives_cells, false)
    }

    fn offers(&self, tier: Tier) -> Result<()> {
        let Some(drawn) = self.drawn.as_ref().filter(|_| self.gives_cells) else { return Ok(()) };
        match grade(&clues_of(drawn).puzzle(), &RuleSet::standard::<Nonogram>())?.tier() {
            Some(own) if own < tier => Err(Error::unfilled(format!(
                "the picture is {own} as it stands, and givens cannot make it {tier}; leave out --givens to have it retouched"
            ))),
            _ => Ok(()),
        }
    }

    fn plan(&self, tier: Tier) -> Plan {
        let mut plan = Plan::new(tier);
        (plan.steers, plan.passes_over) = (0, 0);
        if self.gives_cells {
            plan.steers = 2;
            plan.attempts = if self.drawn.is_some() { 40 } else { 2_000 };
        } else if self.drawn.is_some() {
            // Each attempt may change one cell more than the last, so the first to succeed changes few.
            (plan.attempts, plan.strictness) = (20 + self.size.area() as u32 / 8, 1);
            (plan.repairs, plan.stall) = (2 * self.size.area() as u32, knob("STALL", 150));
            (plan.peaks, plan.insistence, plan.heat) =
                (1, self.size.area() as u32 / 4, knob("HEAT", 2));
        } else {
            (plan.repairs, plan.stall) = (self.size.area() as u32 / 4, knob("STALL", 6));
            (plan.peaks, plan.insistence) = (1, knob("INS", 0));
            plan.attempts = 20_000;
        }
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<Clues, Picture>> {
        let drawn = self.drawn.clone().or_else(|| {
            let outlined = if *OUT == 9 { [0, 1, 1, 2, 2][tier as usize] } else { *OUT as usize };
            let rows = scene::draw(self.size, outlined, random);
            let shaded: usize = rows.iter().map(|row| row.count_ones() as usize).sum();
            (28..=70).contains(&(100 * shaded / self.size.area())).then_some(())?;
            let (mut board, all) = (Board::blank(self.size), below(self.size.width() as u32));
            for (row, shaded) in rows.into_iter().enumerate() {
                board.add(row, Known { shaded, unshaded: all & !shaded });
            }
            Some(board)
        })?;
        Some(Draft { logic: clues_of(&drawn), answer: Picture { now: drawn.clone(), drawn } })
    }

    /// Flips a cell that the rules left open, best one at the rim of a shape, or undoes a change.
    fn nudge(
        &self,
        draft: &mut Draft<Clues, Picture>,
        stuck: &Board,
        _: Tier,
        random: &mut Random,
    ) -> bool {
        let (picture, all) = (&mut draft.answer, stuck.all(0));
        let undone = random.chance(1, 3).then(|| pick(picture.changes(), random)).flatten();
        let is_solved = stuck.open() == 0;
        let open =
            || stuck.rows().iter().map(|row| if is_solved { all } else { all & !row.cells() });
        let tries = (0..4).filter_map(|_| pick(open(), random));
        let fresh = tries.max_by_key(|&cell| picture.contrast(cell).min(2));
        for cell in
            undone.into_iter().chain(fresh.filter(|_| undone.is_none() || random.chance(1, 2)))
        {
            picture.now.set(cell, picture.now.get(cell).map(|shaded| !shaded));
            for line in [cell.row, self.size.height() + cell.column] {
                draft.logic.runs[line] = runs(picture.now.lines[line]);
            }
        }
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
            list.sort_by_key(|given| given.1 != '#');
        }
    }

    /// Every change to a setter's picture counts. One of our own may have a few.
    fn flaw(&self, draft: &Draft<Clues, Picture>, _: Tier) -> u32 {
        let allowed = if self.drawn.is_some() { 0 } else { 1 + self.size.area() as u32 / 40 };
        draft.answer.changes().map(u64::count_ones).sum::<u32>().saturating_sub(allowed)
    }
}
