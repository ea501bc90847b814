//! The symmetry in which the circles are laid out.

use hapax_kit::{Cells, OptionSpec, Result, Settings, Size, Slot, Symmetry};

use crate::puzzle::Kurotto;

/// A symmetry of the circles' places. Their numbers take no part in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pattern {
    Free,
    #[default]
    HalfTurn,
    Mirror,
    QuarterTurn,
}

impl Pattern {
    pub const OPTION: OptionSpec = OptionSpec::value(
        "symmetry",
        "KIND",
        "How the circles lie: none, half-turn, mirror or quarter-turn [default: half-turn; none with --from]",
    );

    /// Each under its own name first, then the short forms.
    const NAMES: [(&str, Self); 6] = [
        ("none", Self::Free),
        ("half-turn", Self::HalfTurn),
        ("mirror", Self::Mirror),
        ("quarter-turn", Self::QuarterTurn),
        ("half", Self::HalfTurn),
        ("quarter", Self::QuarterTurn),
    ];

    /// The pattern that the options name, if they name one.
    pub fn read(settings: &Settings) -> Result<Option<Self>> {
        let name = Self::OPTION.name;
        settings.get(name).map(|_| settings.choice(name, &Self::NAMES)).transpose()
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// The turn or mirror that leaves the circles in place.
    fn symmetry(self) -> Symmetry {
        match self {
            Self::Free => Symmetry::NONE,
            Self::HalfTurn => Symmetry::HALF_TURN,
            Self::Mirror => Symmetry::MIRROR,
            Self::QuarterTurn => Symmetry::QUARTER_TURN,
        }
    }

    /// Whether a grid of this size can have the pattern.
    pub fn allows(self, size: Size) -> bool {
        self.symmetry().size(size) == size
    }

    /// Whether the puzzle's circles lie in this pattern.
    pub fn suits(self, puzzle: &Kurotto) -> bool {
        let circles = puzzle.cells.map(|&slot| slot != Slot::Empty);
        circles.turned(self.symmetry()) == circles
    }

    /// The cells with all their images.
    pub fn complete<const N: usize>(self, size: Size, mut cells: Cells<N>) -> Cells<N> {
        for at in cells {
            let mut image = self.symmetry().cell(size, size.cell(at));
            while !cells.has(size.index(image)) {
                cells.insert(size.index(image));
                image = self.symmetry().cell(size, image);
            }
        }
        cells
    }
}
