//! Nonogram: shade cells to reveal a picture. The numbers of a row or column give the lengths of its
//! runs of shaded cells, in order.

mod bits;
mod counter;
mod draw;
mod logic;
mod maker;
mod notation;
mod picture;
mod places;
mod puzzle;
mod rules;
mod scene;
#[cfg(test)]
mod tests;

use hapax_kit::{
    Breach, Canvas, Genre, OptionSpec, Restriction, Settings, Size, Solution, Symmetry, View,
};
pub use puzzle::Nonogram;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Nonogram>();

impl Genre for Nonogram {
    const NAME: &'static str = "nonogram";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(15);
    const OPTIONS: &'static [OptionSpec] = &[OptionSpec::switch(
        "add-givens",
        "Keep the picture as it is, and give cells where needed",
    )];
    const WIDTHS: &'static [usize] = &[64];

    type Logic<const N: usize> = logic::Clues;
    type Counter<const N: usize> = counter::Search;
    type Maker<const N: usize> = maker::Painter;

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        self.check_picture(solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        self.turn(symmetry)
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        for runs in &self.runs {
            bytes.push(runs.len() as u8);
            bytes.extend(runs.iter().flat_map(|run| run.to_le_bytes()));
        }
        bytes.extend(self.givens.values().iter().map(|&given| given as u8));
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        let lengths = |runs: &[u16]| runs.iter().map(|&run| run.into()).collect();
        self.lines()
            .map(|(line, runs)| Restriction::Runs(lengths(runs), self.size().along(line).collect()))
            .collect()
    }

    fn obvious_clash(&self) -> Option<String> {
        self.runs_cannot_fit()
    }

    fn variant(&self) -> Settings {
        Settings::default().unless("add-givens", self.has_givens(), false)
    }

    fn fits(&self, settings: &Settings) -> bool {
        !self.has_givens() || settings.get("add-givens").is_some()
    }

    fn example(&self) -> (Size, Settings) {
        (Size::square(7), Settings::default())
    }
}
