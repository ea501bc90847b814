//! Kurotto: shade some cells, never one with a circle. Shaded cells that share an edge form a block.
//! A number is the total size of the blocks that share an edge with its circle, each counted once.
//! A blank circle says nothing more than that its cell is unshaded.

mod board;
mod check;
mod clue;
mod counter;
mod draw;
mod logic;
mod maker;
mod notation;
mod pattern;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;

use hapax_kit::{
    Breach, Canvas, Genre, OptionSpec, Restriction, Settings, Size, Solution, Symmetry, View,
};
use pattern::Pattern;
use puzzle::{Kurotto, SHADED, UNSHADED};

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Kurotto>();

impl Genre for Kurotto {
    const NAME: &'static str = "kurotto";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(10);
    const OPTIONS: &'static [OptionSpec] = &[Pattern::OPTION];
    const WIDTHS: &'static [usize] = &[2, 5, 22, 64];
    /// That holds 31x45, a common giant.
    const MOST_GENERATED: usize = 22 * 64;

    type Logic<const N: usize> = board::Layout<N>;
    type Counter<const N: usize> = counter::Search<N>;
    type Maker<const N: usize> = maker::Setter<N>;

    fn size(&self) -> Size {
        self.cells.size()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        Self { cells: self.cells.turned(symmetry) }
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        self.write_key(bytes);
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        check::restrictions(self)
    }

    fn obvious_clash(&self) -> Option<String> {
        self.oversized_number()
    }

    fn fits(&self, settings: &Settings) -> bool {
        Pattern::read(settings).is_ok_and(|pattern| pattern.unwrap_or_default().suits(self))
    }
}
