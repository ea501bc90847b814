//! Reductions from formulas and graphs to puzzles. The crate `hapax` offers them as `hapax::reduce`.
//!
//! It knows no genre's code and solves nothing: it lays out the gadgets in `gadgets/`, and writes the
//! board as a record or as text. Its boards may be larger than the kit's grids.

mod battleships;
mod board;
mod dimacs;
mod draw;
mod formula;
mod gadget;
mod graph;
mod latin;
mod matrix;
mod part;
mod skyscrapers;
mod solved;
#[cfg(test)]
mod tests;
mod witness;
mod zen;

pub use battleships::bin_packing;
pub use board::{Board, DropRule};
pub use draw::draw;
use hapax_kit::{Error, Result};
pub use part::{Area, Part, Role};
pub use skyscrapers::single_line;
pub use solved::Solved;
use witness::Key;
pub use witness::Witness;

/// The genres that have a reduction.
const GENRES: [&str; 6] = ["battleships", "skyscrapers", "kurotto", "juosan", "stostone", "zen"];

/// A board that has a solution just when a formula or a graph has one.
#[derive(Clone, Debug)]
pub struct Reduction {
    /// The puzzle.
    pub board: Board,
    /// Its gadgets, from back to front.
    pub parts: Vec<Part>,
    key: Key,
}

impl Reduction {
    /// Refuses a genre that has no reduction.
    pub fn require(genre: &str) -> Result<()> {
        let refusal = || format!("{genre} has no reduction; choose from {}", GENRES.join(", "));
        if GENRES.contains(&genre) { Ok(()) } else { Err(Error::input(refusal())) }
    }

    /// Reduces a DIMACS text to the genre of this name. Only Sto-Stone heeds `drop`.
    pub fn new(genre: &str, drop: DropRule, text: &str) -> Result<Self> {
        Self::require(genre)?;
        let (board, parts, key) = match genre {
            "zen" => zen::reduce(&dimacs::graph(text)?)?,
            "skyscrapers" => skyscrapers::reduce(dimacs::formula(text)?)?,
            _ => {
                let formula = dimacs::formula(text)?.without_tautologies();
                match genre {
                    "battleships" => battleships::reduce(formula)?,
                    "kurotto" => matrix::kurotto(formula)?,
                    "juosan" => matrix::juosan(formula)?,
                    _ => matrix::stostone(formula, drop)?,
                }
            }
        };
        Ok(Self { board, parts, key })
    }

    /// The assignment or circuit in a solved board. It is an error if that does not answer the input.
    pub fn decode(&self, solved: &Solved) -> Result<Witness> {
        solved.require_size_of(&self.board)?;
        self.key.read(solved)
    }
}
