//! The phrases from which the rules of digit genres build their sentences.

use super::board::{Board, Fact, Group};
use super::houses::Houses;
use super::set::{Digits, ones};
use crate::engine::Why;
use crate::grid::Cell;

/// The most characters in a sentence, before the engine ends it.
const LONGEST: usize = 186;

impl Houses {
    /// A reason, followed by what the fact changes on this board: ", so R1C1 is 4; R1C2 is not 3". Where
    /// that would be too long, the struck candidates are only counted. The fact's cells are the ones to look at.
    pub fn so<const N: usize>(&self, board: &Board<N>, fact: &Fact, reason: String) -> Why {
        let had = board.along(&fact.cells);
        Why::new(self.conclusion(&had, fact, reason)).cells(self.cells_of(&fact.cells))
    }

    /// [`Self::so`] for a pattern that strikes one digit from all the fact's cells. It says that first, and only
    /// then what is left: ", so R1C2 is not 3, which leaves 2".
    pub(super) fn so_not(&self, board: &Board, fact: &Fact, reason: String) -> Why {
        let (scale, lost, had) = (self.scale(), fact.lost[0], board.along(&fact.cells));
        let mut left = Vec::new();
        for (cell, &digits) in self.cells_of(&fact.cells).zip(had.iter()) {
            let kept = scale.either(digits - lost);
            if digits.meets(lost) && digits.count() == 2 {
                left.push(if had.len() == 1 { kept } else { format!("{kept} for {cell}") });
            }
        }
        let struck = Why::are(self.cells_of(&fact.cells), &format!("not {}", scale.either(lost)));
        let text = format!("{reason}, so {struck}, which leaves {}", Why::list(&left));
        if left.is_empty() || had.contains(&lost) || text.chars().count() > LONGEST {
            return self.so(board, fact, reason);
        }
        Why::new(text).cells(self.cells_of(&fact.cells))
    }

    fn conclusion(&self, had: &[Digits], fact: &Fact, reason: String) -> String {
        let (scale, mut struck) = (self.scale(), 0);
        let (mut placed, mut narrowed) = (Clauses::default(), Clauses::default());
        for ((cell, &had), &lost) in self.cells_of(&fact.cells).zip(had).zip(&fact.lost) {
            let (kept, lost) = (had - lost, had & lost);
            struck += lost.count();
            match kept.count() {
                _ if lost.is_empty() => {}
                0 if !had.is_open() => {
                    return format!("{reason}, so {cell} is not {}", scale.either(had));
                }
                0 => return format!("{reason}, so {cell} has no candidate left"),
                1 => placed.add(cell, scale.either(kept)),
                few if few < lost.count() => narrowed.add(cell, scale.either(kept)),
                _ => narrowed.add(cell, format!("not {}", scale.either(lost))),
            }
        }
        let (placed, narrowed) = (placed.told(), narrowed.told());
        let counted = format!("{reason}, which strikes {}", Why::count(struck, "candidate"));
        let whole = format!("{reason}, so {}", [&placed[..], &narrowed[..]].concat().join("; "));
        let brief = (!placed.is_empty()).then(|| format!("{counted}: {}", placed.join("; ")));
        [whole]
            .into_iter()
            .chain(brief)
            .find(|text| text.chars().count() <= LONGEST)
            .unwrap_or(counted)
    }

    /// A fact as a clause: "R1C1 is 4", "R1C1 is not 3 and R1C2 is 1 or 2". Semicolons part clauses
    /// that have lists of their own.
    pub fn phrase(&self, fact: &Fact) -> String {
        let (scale, mut clauses) = (self.scale(), Clauses::default());
        for (cell, &lost) in self.cells_of(&fact.cells).zip(&fact.lost) {
            // `Fact::is` also rules out bits that are on no scale, which tells it from a denial.
            let (kept, is_denial) = (scale.all() - lost, (lost - scale.all()).is_empty());
            match lost & scale.all() {
                Digits::NONE => {}
                lost if kept.is_empty() || (is_denial && lost.count() <= kept.count()) => {
                    clauses.add(cell, format!("not {}", scale.either(lost)));
                }
                _ => clauses.add(cell, scale.either(kept)),
            }
        }
        let clauses = clauses.told();
        let is_list = |clause: &String| clause.contains(',') || clause.contains(" and ");
        match clauses.split_last() {
            _ if clauses.iter().any(is_list) => clauses.join("; "),
            Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
            _ => clauses.concat(),
        }
    }

    /// The cells of a group.
    pub fn cells_of<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = Cell> + Clone + 'a {
        group.iter().map(|index| self.cell(index))
    }

    /// The cells at some places of a group, which are given as bits: "R2C1 and R2C4".
    pub fn cells_at(&self, group: &Group, places: u16) -> String {
        Why::list(ones(places).map(|place| self.cell(group.at(place))))
    }
}

/// What is said of some cells, each thing once.
#[derive(Default)]
struct Clauses(Vec<(String, Vec<Cell>)>);

impl Clauses {
    fn add(&mut self, cell: Cell, what: String) {
        match self.0.iter_mut().find(|(other, _)| *other == what) {
            Some((_, cells)) => cells.push(cell),
            None => self.0.push((what, vec![cell])),
        }
    }

    fn told(&self) -> Vec<String> {
        self.0.iter().map(|(what, cells)| Why::are(cells, what)).collect()
    }
}
