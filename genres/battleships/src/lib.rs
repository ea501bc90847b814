//! Battleships: place the whole fleet, each ship straight and no two touching, not even at a corner.
//! A tally counts the ship segments in its row or column, and some cells are given.

mod board;
mod check;
mod counter;
mod draw;
mod fleet;
mod logic;
mod maker;
mod notation;
mod placement;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;

use hapax_kit::{
    Breach, Canvas, Genre, OptionSpec, Restriction, Settings, Size, Solution, Symmetry, View,
};
use puzzle::Battleships;

use self::fleet::Fleet;

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Battleships>();

impl Genre for Battleships {
    const NAME: &str = "battleships";
    const RULE_SET: &str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(10);
    const WIDTHS: &[usize] = &[1, 2, 5, 64];
    const OPTIONS: &[OptionSpec] = &[
        OptionSpec::value(
            "fleet",
            "LENGTHS",
            "The ships, as 4,3,3,2 [default: the size's standard fleet]",
        ),
        OptionSpec::value(
            "givens",
            "KINDS",
            "Any of shaped, shapeless and water [default: shaped,water]",
        ),
        OptionSpec::switch("hidden-tallies", "Leave out about a quarter of the tallies"),
    ];

    type Logic<const N: usize> = board::Clues<N>;
    type Counter<const N: usize> = counter::Search;
    type Maker<const N: usize> = maker::FleetMaker<N>;

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        self.turned(symmetry)
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        self.key(bytes);
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        check::restrictions(self)
    }

    fn obvious_clash(&self) -> Option<String> {
        check::sums(self)
    }

    fn variant(&self) -> Settings {
        let hidden = self.rows.iter().chain(&self.columns).any(Option::is_none);
        let fleet = Settings::default().unless("fleet", &self.fleet, &Fleet::standard(self.size()));
        fleet.unless("hidden-tallies", hidden, false)
    }

    fn fits(&self, settings: &Settings) -> bool {
        let (variant, kinds) = (self.variant(), maker::GivenKinds::read(settings));
        ["fleet", "hidden-tallies"].iter().all(|name| variant.get(name) == settings.get(name))
            && kinds.is_ok_and(|kinds| self.printed().all(|(_, given)| kinds.allow(given)))
    }

    fn example(&self) -> (Size, Settings) {
        let hidden = self.variant().get("hidden-tallies").is_some();
        (Size::square(6), Settings::default().unless("hidden-tallies", hidden, false))
    }
}
