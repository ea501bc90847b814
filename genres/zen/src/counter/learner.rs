//! A garden as a model for the kit's learning search, which takes turns with plain branching on large
//! gardens and on those with islands. Each square's variable is the way in which he rakes it, so a picture
//! may be reached in several directions. It counts only the first time.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use hapax_kit::search::{Domains, Model, is};
use hapax_kit::{Progress, SecondSearch, Side, Solution};

use super::reach::{Reach, ways};
use crate::precedence;
use crate::puzzle::{Square, Zen};
use crate::way::{ENTERING, LEAVING, Mark, TURNING, USING, Ways};

/// By way, its mark; and then what is not sand.
const SYMBOLS: &str = "──││┌┌┐┐└└┘┘#=";

pub struct Learner {
    search: Box<dyn SecondSearch>,
    /// How many of its steps cost as much as one of plain branching, which works on the whole grid.
    pace: usize,
    judge: Arc<Mutex<Judge>>,
}

/// Has the last word on a finished picture.
struct Judge {
    zen: Zen,
    met: HashSet<Solution>,
    /// The steps that are owed for work on orders of strokes.
    debt: u64,
    /// The budget that one step costs.
    cost: u64,
}

impl Learner {
    pub fn new(zen: &Zen, cost: u64) -> Self {
        let (size, reach) = (zen.squares().size(), Reach::new(zen));
        let judge =
            Arc::new(Mutex::new(Judge { zen: zen.clone(), met: HashSet::new(), debt: 0, cost }));
        let (mut model, sand, shared) = (lines(zen), reach.sand.clone(), judge.clone());
        balance(&mut model, &reach.shores[1..]);
        let variables = 0..size.area() + reach.shores.len() - 1;
        let pace = size.area() / (sand.len() + 16);
        model.propagator(sand.clone(), move |domains| reach.propagate(domains));
        model.propagator(variables, move |domains| shared.lock().ok()?.rule_on(&sand, domains));
        Self { search: model.learner(|_| None), pace: pace.max(1), judge }
    }
}

impl SecondSearch for Learner {
    fn step(&mut self) -> Progress {
        let judge = || self.judge.lock().expect("only this search uses its judge");
        for _ in 0..self.pace {
            if judge().debt > 0 {
                judge().debt -= 1;
                break;
            }
            match self.search.step() {
                Progress::Working => {}
                Progress::Exhausted => return Progress::Exhausted,
                Progress::Found(picture) => {
                    judge().met.insert(picture.clone());
                    return Progress::Found(picture);
                }
            }
        }
        Progress::Working
    }
}

impl Judge {
    /// Refuses a finished picture that has been met before, or has no order of strokes.
    fn rule_on(&mut self, sand: &[usize], domains: &mut Domains) -> Option<()> {
        let mark = |square: usize| Ways(domains.of(square) as u16).mark();
        let Some(marks) = sand.iter().map(|&square| mark(square)).collect::<Option<Vec<_>>>()
        else {
            return Some(());
        };
        let (size, mut picture) =
            (self.zen.squares().size(), self.zen.squares().map(|s| s.symbol()));
        sand.iter().zip(&marks).for_each(|(&at, mark)| picture[size.cell(at)] = mark.symbol());
        domains.because_lost(|| sand.iter().zip(&marks).map(|(&at, mark)| ways(at, !mark.ways())));
        (!self.met.contains(&picture)).then_some(())?;
        let has_order =
            precedence::may_have_an_order(&self.zen, &picture, self.cost, &mut self.debt);
        (has_order && !self.has_given_up()).then_some(())
    }

    fn has_given_up(&self) -> bool {
        self.debt > u64::MAX / 2
    }
}

/// The ways that rocks, marks and paths leave each square, and that each step out of one square is a step
/// into the next.
fn lines(zen: &Zen) -> Model {
    let (squares, size) = (zen.squares(), zen.squares().size());
    let mut model = Model::new(size, SYMBOLS);
    for (cell, &square) in squares.iter() {
        let at = size.index(cell);
        if !square.is_sand() {
            model.require(is(at, Ways::COUNT + usize::from(square == Square::Walkable)));
            continue;
        }
        model.require(ways(at, square.mark().map_or(Ways::ALL, Mark::ways)));
        for side in Side::ALL {
            match size.beside(cell, side).map(|next| (size.index(next), squares[next])) {
                None | Some((_, Square::Walkable)) => model.require(!ways(at, TURNING[side])),
                Some((_, Square::Rock)) => model.require(!ways(at, USING[side])),
                Some((next, _)) => {
                    let leaves = ways(at, LEAVING[side]);
                    let enters = ways(next, ENTERING[side.opposite()]);
                    model.clause([!leaves, enters]);
                    model.clause([leaves, !enters]);
                }
            }
        }
    }
    model
}

/// He leaves each island as often as he comes to it, but for the one on which he may finish.
fn balance(model: &mut Model, shores: &[Vec<(usize, Side)>]) {
    let finishes = Vec::from_iter(shores.iter().map(|_| is(model.variable(1), 0)));
    for (shore, &finish) in shores.iter().zip(&finishes) {
        let mut literals = Vec::new();
        for &(at, side) in shore {
            literals.extend([ways(at, LEAVING[side]), !ways(at, ENTERING[side])]);
        }
        literals.push(!finish);
        let even = shore.len() as i64 + 1;
        model.count(literals, even..=even);
    }
    model.count(finishes, ..=1);
}
