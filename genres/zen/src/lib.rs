//! Zen gardens: find the picture that a monk leaves when he rakes all the sand.
//!
//! A garden holds sand, rocks and walkable squares, and a walkable ring runs round it. The monk
//! starts on the ring and roams freely over walkable squares. On sand he goes straight on, raking,
//! until he steps on to a walkable square. He turns left or right when a rock or raked sand is
//! directly ahead, and only then. Some rake marks are printed as clues. The order and direction of
//! his strokes are no part of the answer.

mod board;
mod check;
mod counter;
mod draw;
mod garden;
mod ground;
mod logic;
mod maker;
mod notation;
mod precedence;
mod puzzle;
mod rules;
mod sided;
mod strokes;
#[cfg(test)]
mod tests;
mod way;

use hapax_kit::{
    Breach, Canvas, Genre, OptionSpec, Restriction, Settings, Size, Solution, Symmetry, View,
};
pub use puzzle::Zen;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Zen>();

impl Genre for Zen {
    const NAME: &'static str = "zen";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(8);
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::switch("sparse", "Move the rocks until few marks are needed"),
        OptionSpec::switch("rocks-only", "Print no marks at all (fiendish, up to 8x8)"),
        OptionSpec::switch("islands", "Put walkable islands in the sand"),
    ];
    const WIDTHS: &'static [usize] = &[1, 2, 5, 64];
    const MOST_GENERATED: usize = maker::SIDES.end().pow(2);

    type Logic<const N: usize> = garden::Garden<N>;
    type Counter<const N: usize> = counter::Search<N>;
    type Maker<const N: usize> = maker::GardenMaker<N>;

    fn size(&self) -> Size {
        self.squares().size()
    }

    fn symbols(&self) -> Vec<char> {
        way::Mark::ALL.map(way::Mark::symbol).to_vec()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        Self::new(self.squares().turned(symmetry).map(|square| square.turned(symmetry)))
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.squares().values().iter().map(|square| square.ascii() as u8));
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        check::restrictions(self)
    }

    fn obvious_clash(&self) -> Option<String> {
        self.mark_against_rock().or_else(|| {
            let sand = self.walled_in().into_iter().find(|&cell| self.squares()[cell].is_sand())?;
            Some(format!("rocks wall in the sand at {sand}, so the monk cannot reach it"))
        })
    }

    fn variant(&self) -> Settings {
        Settings::default().unless("islands", self.has_islands(), false)
    }

    fn fits(&self, settings: &Settings) -> bool {
        let on = |name| settings.get(name).is_some();
        self.has_islands() == on("islands")
            && (!on("rocks-only") || self.marks().count() == 0)
            && (!on("sparse") || maker::is_sparse(self))
    }
}
