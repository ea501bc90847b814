//! Sudoku: fill a square so that each row, column and box holds every digit once.
//!
//! A *jigsaw* has irregular regions for boxes. With *diagonals*, both long diagonals count too. A
//! *killer* has cages, whose digits add up to a given sum and do not repeat.

mod canonical;
mod draw;
mod layout;
mod logic;
mod maker;
mod notation;
mod puzzle;
mod rules;
mod shapes;
mod sparse;
#[cfg(test)]
mod tests;

use hapax_kit::digits::{Scale, write_numbers};
use hapax_kit::search::Search;
use hapax_kit::{
    Breach, Canvas, Genre, OptionSpec, Restriction, Settings, Size, Solution, Symmetry, View,
};
use puzzle::Boxes;
pub use puzzle::Sudoku;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Sudoku>();

impl Genre for Sudoku {
    const NAME: &'static str = "sudoku";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(9);
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::switch("jigsaw", "Irregular regions stand for the boxes"),
        OptionSpec::switch("diagonals", "Both long diagonals also hold every digit once"),
        OptionSpec::switch("killer", "Cages with sums stand for the givens"),
        OptionSpec::value(
            "symmetry",
            "half-turn|quarter-turn|mirror|diagonal|none",
            "The pattern of the givens [default: half-turn]",
        ),
    ];
    const WIDTHS: &'static [usize] = &[64];

    type Logic<const N: usize> = logic::Prepared;
    type Counter<const N: usize> = Search<Self>;
    type Maker<const N: usize> = maker::Setter;

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn symbols(&self) -> Vec<char> {
        Scale::new(self.side(), 0).symbols()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        self.check_digits(solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        self.turn(symmetry)
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        write_numbers(self.givens.values(), bytes);
        bytes.push(self.diagonals.into());
        match &self.boxes {
            Boxes::Regular { width, .. } => bytes.push(*width as u8),
            Boxes::Jigsaw(regions) => {
                bytes.push(0);
                regions.key(bytes);
            }
        }
        for cage in &self.cages {
            bytes.extend(cage.sum.to_le_bytes());
            bytes.extend((cage.cells.len() as u16).to_le_bytes());
            bytes.extend(cage.cells.iter().map(|&cell| self.size().index(cell) as u8));
        }
    }

    fn canonical_form(&self) -> Option<Self> {
        canonical::form(self)
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        let houses = self.houses();
        let distinct = houses
            .all()
            .iter()
            .map(|house| Restriction::Distinct(houses.cells_of(house).collect()));
        distinct
            .chain(
                self.cages.iter().map(|cage| Restriction::Sum(cage.sum.into(), cage.cells.clone())),
            )
            .collect()
    }

    fn obvious_clash(&self) -> Option<String> {
        self.sum_out_of_range()
    }

    fn variant(&self) -> Settings {
        Settings::default()
            .unless("jigsaw", matches!(self.boxes, Boxes::Jigsaw(_)), false)
            .unless("diagonals", self.diagonals, false)
            .unless("killer", !self.cages.is_empty(), false)
    }

    fn fits(&self, settings: &Settings) -> bool {
        let Ok(symmetry) = settings.choice("symmetry", maker::SYMMETRIES) else { return false };
        let pattern = self.givens.map(Option::is_some);
        let named = settings.get("symmetry").unwrap_or("");
        self.variant().unless("symmetry", named, "") == *settings
            && pattern.turned(symmetry) == pattern
    }

    fn example(&self) -> (Size, Settings) {
        (Size::square(if self.diagonals || !self.cages.is_empty() { 6 } else { 4 }), self.variant())
    }
}
