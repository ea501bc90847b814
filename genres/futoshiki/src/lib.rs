//! Futoshiki: fill a square so that each row and column holds every digit once. A sign between two cells
//! points at the smaller digit.

mod check;
mod counter;
mod draw;
mod logic;
mod maker;
mod notation;
mod prepared;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;
mod text;
mod unequal;

use hapax_kit::search::Search;
use hapax_kit::{
    Breach, Canvas, Genre, Restriction, Settings, Size, Solution, Symmetry, View, digits,
};
pub use puzzle::Futoshiki;
use puzzle::Sign;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Futoshiki>();

impl Genre for Futoshiki {
    const NAME: &'static str = "futoshiki";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(6);
    const WIDTHS: &'static [usize] = &[64];

    type Logic<const N: usize> = prepared::Prepared;
    type Counter<const N: usize> = Search<Self>;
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
        let turn = |cell| symmetry.cell(self.size(), cell);
        let signs = self
            .signs
            .iter()
            .map(|sign| Sign { smaller: turn(sign.smaller), larger: turn(sign.larger) });
        Self::new(self.givens.turned(symmetry), signs.collect())
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        digits::write_numbers(self.givens.values(), bytes);
        bytes.extend(self.signs.iter().flat_map(|sign| sign.indices()));
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        let size = self.size();
        let lines = size.lines().map(|line| Restriction::Distinct(size.along(line).collect()));
        lines
            .chain(self.signs.iter().map(|sign| Restriction::Less(sign.smaller, sign.larger)))
            .collect()
    }

    fn obvious_clash(&self) -> Option<String> {
        digits::given_out_of_range(&self.givens, self.scale()).or_else(|| {
            let sign = self.signs.iter().find(|sign| self.has_sign(sign.larger, sign.smaller))?;
            Some(format!("{} and {} are each to be less than the other", sign.smaller, sign.larger))
        })
    }

    fn example(&self) -> (Size, Settings) {
        (Size::square(4), Settings::default())
    }
}
