//! Juosan: put a horizontal or a vertical bar in every cell.
//!
//! - No three horizontals stand one above another, and no three verticals side by side.
//! - A room's number is the count of whichever bar is in the majority there, or of either in a tie.

mod board;
mod check;
mod counter;
mod draw;
mod logic;
mod maker;
mod mark;
mod notation;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;

use hapax_kit::{Breach, Canvas, Genre, Restriction, Size, Solution, Symmetry, View};
use mark::Mark;
pub use puzzle::Juosan;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Juosan>();

impl Genre for Juosan {
    const NAME: &'static str = "juosan";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(10);
    const WIDTHS: &'static [usize] = &[2, 5, 22, 64];
    /// That holds 31x45, a common giant.
    const MOST_GENERATED: usize = 22 * 64;

    type Logic<const N: usize> = board::Layout<N>;
    type Counter<const N: usize> = counter::Search;
    type Maker<const N: usize> = maker::Setter<N>;

    fn size(&self) -> Size {
        self.rooms().size()
    }

    fn symbols(&self) -> Vec<char> {
        Mark::BOTH.map(Mark::symbol).to_vec()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        Self::new(self.rooms().turned(symmetry))
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        self.rooms().key(bytes);
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        check::restrictions(self)
    }

    fn obvious_clash(&self) -> Option<String> {
        self.impossible_number()
    }
}
