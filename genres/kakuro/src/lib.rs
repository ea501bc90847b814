//! Kakuro: write a digit from 1 to 9 in each white cell, so that each run across or down adds up to its
//! sum and repeats no digit.

mod check;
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

use hapax_kit::search::Search;
use hapax_kit::{
    Breach, Canvas, Genre, Restriction, Settings, Size, Solution, Symmetry, View, digits,
};
pub use puzzle::Kakuro;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Kakuro>();

impl Genre for Kakuro {
    const NAME: &'static str = "kakuro";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(10);
    const SYMMETRIES: &'static [Symmetry] = &[Symmetry::NONE, Symmetry::TRANSPOSE];
    const WIDTHS: &'static [usize] = &[5, 64];

    type Logic<const N: usize> = logic::Prepared<N>;
    type Counter<const N: usize> = Search<Self>;
    type Maker<const N: usize> = maker::Setter<N>;

    fn size(&self) -> Size {
        self.blocks.size()
    }

    fn symbols(&self) -> Vec<char> {
        ('1'..='9').collect()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        let swapped = |[across, down]: [_; 2]| {
            if symmetry.transposes() { [down, across] } else { [across, down] }
        };
        Self { blocks: self.blocks.turned(symmetry).map(|block| block.map(swapped)) }
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        for block in self.blocks.values() {
            bytes.push(block.is_some().into());
            digits::write_numbers(block.iter().flatten(), bytes);
        }
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn obvious_clash(&self) -> Option<String> {
        self.runs().into_iter().find_map(|run| {
            let (length, least) = (run.length, run.length * (run.length + 1) / 2);
            if length > puzzle::TOP {
                return Some(format!("{run} has {length} cells, but there are only nine digits"));
            }
            let most = 10 * length - least;
            let sum = run.sum.filter(|&sum| !(least..=most).contains(&sum.into()))?;
            Some(format!("{run} is to make {sum}, but can only make {least} to {most}"))
        })
    }

    fn restrictions(&self) -> Vec<Restriction> {
        let both = |run: puzzle::Run| {
            let sum = run.sum.map(|sum| Restriction::Sum(sum.into(), run.cells().collect()));
            sum.into_iter().chain([Restriction::Distinct(run.cells().collect())])
        };
        self.runs().into_iter().flat_map(both).collect()
    }

    fn example(&self) -> (Size, Settings) {
        (Size::square(5), Settings::default())
    }
}
