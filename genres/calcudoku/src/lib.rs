//! Calcudoku: fill a square so that each row and column holds every digit once, and the digits of each
//! room give its target by its operation.

mod check;
mod counter;
mod draw;
mod fillings;
mod logic;
mod maker;
mod notation;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;

use hapax_kit::digits::Scale;
use hapax_kit::search::Search;
use hapax_kit::{
    Breach, Canvas, Genre, Logic, OptionSpec, Restriction, Settings, Size, Solution, Symmetry, View,
};
pub use puzzle::Calcudoku;
use puzzle::{Clue, Op, Ops};

/// The genre, as `hapax` lists it.
pub static GENRE: hapax_kit::Descriptor = hapax_kit::Descriptor::of::<Calcudoku>();

impl Genre for Calcudoku {
    const NAME: &'static str = "calcudoku";
    const RULE_SET: &'static str = include_str!("../rules.toml");
    const SIZE: Size = Size::square(6);
    const WIDTHS: &'static [usize] = &[64];
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::value(
            "operations",
            "SIGNS",
            "The operations to use, such as + or +- (default +-x/)",
        ),
        OptionSpec::switch("hidden-operations", "Print the targets without their signs"),
    ];

    type Logic<const N: usize> = logic::Prepared;
    type Counter<const N: usize> = Search<Self>;
    type Maker<const N: usize> = maker::Setter;

    fn size(&self) -> Size {
        self.rooms.size()
    }

    fn symbols(&self) -> Vec<char> {
        Scale::new(self.side(), 0).symbols()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        check::check(self, solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        let (rooms, back) = (self.rooms.turned(symmetry), symmetry.inverse());
        let clue = |first| self.clues[self.rooms.index(back.cell(self.size(), first))];
        Self { clues: rooms.list().iter().map(|room| clue(room.first)).collect(), rooms }
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.rooms.indices().values().iter().map(|&room| room as u8));
        for clue in &self.clues {
            bytes.push(clue.map_or(0, |clue| clue.op.map_or(1, |op| 2 + op as u8)));
            bytes.extend(clue.map_or(0, |clue| clue.target).to_le_bytes());
        }
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        draw::draw(self, view, canvas);
    }

    fn restrictions(&self) -> Vec<Restriction> {
        let (size, members) = (self.size(), self.rooms.members());
        let lines = size.lines().map(|line| Restriction::Distinct(size.along(line).collect()));
        let rooms = logic::Prepared::new(self).rooms.into_iter().zip(members);
        let rooms = rooms.filter_map(|(room, (_, cells))| match room.clue? {
            Clue { target, op: Some(Op::Add) } => Some(Restriction::Sum(target as usize, cells)),
            _ if room.count > fillings::MOST => None,
            _ => Some(Restriction::OneOf(fillings::combinations(room.fillings.iter()), cells)),
        });
        lines.chain(rooms).collect()
    }

    fn variant(&self) -> Settings {
        Settings::default().unless("hidden-operations", self.hides_operations(), false)
    }

    fn fits(&self, settings: &Settings) -> bool {
        match (Ops::ordered(settings), settings.switch("hidden-operations")) {
            (Ok(_), Ok(true)) => self.hides_operations(),
            (Ok(ordered), Ok(false)) => !self.hides_operations() && self.ops().represent(ordered),
            _ => false,
        }
    }

    /// A child who only adds is shown no example that multiplies.
    fn example(&self) -> (Size, Settings) {
        let ops = self.ops();
        let is_enough = !self.hides_operations() && (ops.has(Op::Add) || ops.has(Op::Multiply));
        (
            Size::square(4),
            self.variant().unless("operations", if is_enough { ops } else { Ops::ALL }, Ops::ALL),
        )
    }
}
