//! Skyscrapers: fill a square so that each row and column holds every height once. A clue outside
//! the grid counts the towers seen from there, where a taller tower hides all lower ones behind it.
//!
//! With *parks*, each line also holds that many empty lots, which are not seen and hide nothing.
//! With *diagonals*, both long diagonals hold the same as a row.

mod check;
mod city;
mod counter;
mod draw;
mod logic;
mod maker;
mod notation;
mod puzzle;
mod rules;
mod street;
#[cfg(test)]
mod tests;

use hapax_kit::{
    Breach, Canvas, Genre, OptionSpec, Restriction, Settings, Size, Solution, Symmetry, View,
};
pub use puzzle::Skyscrapers;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Skyscrapers>();

impl Genre for Skyscrapers {
    const NAME: &'static str = "skyscrapers";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(6);
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::value("parks", "N", "Empty lots in each line [default: 0]"),
        OptionSpec::switch("diagonals", "Both long diagonals also hold every height once"),
        OptionSpec::value("clues", "few|all", "The outside clues to print [default: few]"),
    ];

    type Logic<const N: usize> = city::City;
    type Counter<const N: usize> = hapax_kit::search::Search<Self>;
    type Maker<const N: usize> = maker::Setter;

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn symbols(&self) -> Vec<char> {
        self.scale().symbols()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        self.turn(symmetry)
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
        self.number_out_of_range()
    }

    fn variant(&self) -> Settings {
        let settings = Settings::default().unless("parks", self.parks, 0);
        settings.unless("diagonals", self.diagonals, false)
    }

    fn fits(&self, settings: &Settings) -> bool {
        let clues = if self.edges.iter().flatten().all(Option::is_some) { "all" } else { "few" };
        self.variant().unless("clues", clues, "few") == *settings
    }

    fn example(&self) -> (Size, Settings) {
        let parks = self.parks.min(maker::LARGEST - 3);
        let side = (parks + 3).max(4 + usize::from(self.diagonals));
        let settings = Settings::default().with("parks", parks).with("diagonals", self.diagonals);
        (Size::square(side), settings.with("clues", "all"))
    }
}
