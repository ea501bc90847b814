//! 3-SAT to Kurotto, Juosan and Sto-Stone, which share one layout.
//!
//! The wires of the variables run down and those of the clauses across. Where two meet there is a tile:
//! a literal if the clause has it, and otherwise a crossover. So the formula need not be planar.

use hapax_kit::Result;

use crate::board::{Board, Clues, DropRule, Rooms};
use crate::formula::{Formula, name};
use crate::gadget::{self, Gadget};
use crate::part::{Area, Part, Role};
use crate::witness::{Key, Probe};

/// How a genre's gadgets go together.
struct Design {
    file: &'static str,
    /// For each wire of a variable, its tile in a clause that has the variable and in one that has its negation.
    wires: &'static [[&'static str; 2]],
    /// Where the two wires cross in a tile.
    crossing: Area,
    /// Holds within a variable's gadget if it is true.
    truth: Probe,
}

/// A wire for the variable and one for its negation.
const TWO_WIRES: &[[&str; 2]] = &[["literal", "crossover"], ["crossover", "literal"]];

const KUROTTO: Design = Design {
    file: gadget::KUROTTO,
    wires: &[["positive", "negative"]],
    crossing: Area { row: 2, column: 8, height: 1, width: 1 },
    truth: Probe { cell: (0, 8), symbols: "#" },
};

const JUOSAN: Design = Design {
    file: gadget::JUOSAN,
    wires: TWO_WIRES,
    crossing: Area { row: 2, column: 2, height: 2, width: 1 },
    truth: Probe { cell: (1, 5), symbols: "-" },
};

const STOSTONE: Design = Design {
    file: gadget::STOSTONE,
    wires: TWO_WIRES,
    crossing: Area { row: 1, column: 2, height: 3, width: 2 },
    truth: Probe { cell: (1, 6), symbols: "#" },
};

impl Design {
    fn gadget(&self, name: &str) -> Gadget {
        Gadget::find(self.file, name)
    }

    /// The width and height that the gadgets take.
    fn size(&self, formula: &Formula) -> (usize, usize) {
        let [variable, tile, foot, start, end] =
            ["variable", "crossover", "foot", "start", "clause"].map(|name| self.gadget(name));
        let width = start.width() + formula.variables * variable.width() + end.width();
        (width, variable.height() + formula.clauses.len() * tile.height() + foot.height())
    }

    /// Hands each gadget and its top left corner to `stamp`.
    fn lay_out(
        &self,
        formula: Formula,
        stamp: &mut dyn FnMut(&Gadget, (usize, usize)),
    ) -> (Vec<Part>, Key) {
        let [variable, crossover, foot, start, end] =
            ["variable", "crossover", "foot", "start", "clause"].map(|name| self.gadget(name));
        let ((width, height), crossing) = (self.size(&formula), self.crossing);
        let rows = || (variable.height()..).step_by(crossover.height()).zip(&formula.clauses);
        let (mut parts, mut probes) = (Vec::new(), Vec::new());
        for (row, clause) in rows() {
            let wire = Area::new((row + crossing.row, 0), (crossing.height, width));
            let right = (row, width - end.width());
            stamp(&start, (row, 0));
            stamp(&end, right);
            parts.push(Part::new(Role::Wire, wire));
            parts.push(Part::named(Role::Clause, end.area(right), clause.name(" or ")));
        }
        for index in 0..formula.variables {
            let left = start.width() + index * variable.width();
            stamp(&variable, (0, left));
            stamp(&foot, (height - foot.height(), left));
            for (column, names) in (left..).step_by(crossover.width()).zip(self.wires) {
                let wire = Area::new((0, column + crossing.column), (height, crossing.width));
                parts.push(Part::new(Role::Wire, wire));
                let tiles = names.map(|name| (name != "crossover").then(|| self.gadget(name)));
                for (row, clause) in rows() {
                    let literal = clause.sign(index).and_then(|s| tiles[usize::from(!s)].as_ref());
                    stamp(literal.unwrap_or(&crossover), (row, column));
                    let middle = Area { row: row + crossing.row, column: wire.column, ..crossing };
                    parts.push(match literal {
                        Some(tile) => Part::new(Role::Literal, tile.area((row, column))),
                        None => Part::new(Role::Crossover, middle),
                    });
                }
            }
            parts.push(Part::named(Role::Variable, variable.area((0, left)), name(index)));
            probes
                .push(Probe { cell: (self.truth.cell.0, left + self.truth.cell.1), ..self.truth });
        }
        (parts, Key::Satisfied(formula, probes))
    }
}

pub fn kurotto(formula: Formula) -> Result<(Board, Vec<Part>, Key)> {
    let (width, height) = KUROTTO.size(&formula);
    Board::require(width, height, Board::LIMIT)?;
    let mut cells = vec![vec!['o'; width]; height];
    let (parts, key) = KUROTTO.lay_out(formula, &mut |gadget, at| _ = gadget.stamp(&mut cells, at));
    Ok((Board { clues: Clues::Kurotto(cells) }, parts, key))
}

/// The cells between the gadgets become rectangles without a number.
pub fn juosan(formula: Formula) -> Result<(Board, Vec<Part>, Key)> {
    let (width, height) = JUOSAN.size(&formula);
    Board::require(width, height, Board::LIMIT)?;
    let mut rooms = Rooms::open(width, height);
    let (parts, key) =
        JUOSAN.lay_out(formula, &mut |gadget, at| gadget.stamp_rooms(&mut rooms, at));
    rooms.close(None, false);
    Ok((Board { clues: Clues::Juosan(rooms) }, parts, key))
}

/// Each pocket between the gadgets gets a stone of one cell, and has a place where that touches nothing.
///
/// If stones fall, the lower half is one room. Its stone lies on the floor, and makes every column up to half.
pub fn stostone(formula: Formula, drop: DropRule) -> Result<(Board, Vec<Part>, Key)> {
    let (width, upper) = STOSTONE.size(&formula);
    let height = if drop == DropRule::Silt { upper } else { 2 * upper };
    Board::require(width, height, Board::LIMIT)?;
    let mut rooms = Rooms::open(width, upper);
    let (parts, key) =
        STOSTONE.lay_out(formula, &mut |gadget, at| gadget.stamp_rooms(&mut rooms, at));
    rooms.close(Some(1), true);
    rooms.cells.resize(height, vec![Rooms::OPEN; width]);
    rooms.close(None, true);
    Ok((Board { clues: Clues::StoStone(rooms, drop) }, parts, key))
}
