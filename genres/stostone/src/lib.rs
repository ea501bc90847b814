//! Sto-Stone: shade one stone in each room, so that the stones, once dropped, fill the bottom rows.
//!
//! - Each room holds exactly one connected stone, of the room's number of cells if it has one.
//! - Stones of different rooms share no edge.
//! - Dropped as rigid pieces, the stones fill the bottom `fill` rows exactly: by default, half.
//!
//! In Sto-Sand the cells fall one by one, so each column just holds `fill` shaded cells. In
//! Sto-Silt nothing falls.
//!
//! Only the checker drops stones. Everything else uses the same rule standing still: each column
//! holds `fill` shaded cells, and all cells of a stone have equally many unshaded cells below them.
//! That number is the stone's *fall*.

mod check;
mod counter;
mod draw;
mod layout;
mod logic;
mod maker;
mod notation;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;

use hapax_kit::{
    Breach, Canvas, Genre, OptionSpec, Restriction, Result, Settings, Size, Solution, Symmetry,
    View,
};
pub use puzzle::StoStone;
use puzzle::{DropRule, SHADED, UNSHADED};

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<StoStone>();

impl Genre for StoStone {
    const NAME: &'static str = "stostone";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(10);
    const SYMMETRIES: &'static [Symmetry] = Symmetry::UPRIGHT;
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::value(
            "drop",
            "KIND",
            "What falls: stone (whole stones), sand (single cells) or silt (nothing) [default: stone]",
        ),
        OptionSpec::value("fill", "N", "The rows that the stones fill [default: half the height]"),
        OptionSpec::switch("numberless", "Give no room a number"),
    ];
    const WIDTHS: &'static [usize] = &[2, 5, 22, 64];
    /// That holds 31x45, a common giant.
    const MOST_GENERATED: usize = 22 * 64;

    type Logic<const N: usize> = layout::Layout<N>;
    type Counter<const N: usize> = counter::Search;
    type Maker<const N: usize> = maker::Setter<N>;

    fn size(&self) -> Size {
        self.rooms.size()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    /// Where nothing falls, no way is up.
    fn symmetries(&self) -> &'static [Symmetry] {
        if self.drop == DropRule::Silt { Symmetry::ALL } else { Self::SYMMETRIES }
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        Self { rooms: self.rooms.turned(symmetry), ..*self }
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        bytes.extend([self.drop as u8, self.fill as u8]);
        self.rooms.key(bytes);
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        check::restrictions(self)
    }

    fn obvious_clash(&self) -> Option<String> {
        self.misfit_number().or_else(|| self.misfit_total())
    }

    fn variant(&self) -> Settings {
        let numberless = self.rooms.list().iter().all(|room| room.number.is_none());
        maker::settings(self.size(), self.drop, self.fill, numberless)
    }

    fn example(&self) -> (Size, Settings) {
        let (size, depth) = (Size::square(6), (2 * self.fill).cmp(&self.size().height()));
        // A depth other than half keeps its side of half.
        let fill = 3_usize.saturating_add_signed(depth as isize);
        (size, maker::settings(size, self.drop, fill, false))
    }
}
