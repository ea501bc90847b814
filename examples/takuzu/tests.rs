//! The suite that every genre inherits.

use hapax::kit::suite::Specimen;
use hapax::kit::{Grid, Random, Size, test_suite};

use crate::puzzle::Takuzu;

test_suite!(Takuzu);

impl Specimen for Takuzu {
    const ORDERS: &[(&str, &str)] = &[("6", ""), ("8x6", "")];

    fn tiny(random: &mut Random) -> Self {
        let (width, height) = [(4, 2), (2, 4), (6, 2), (3, 2)][random.below(4)];
        let given = |_| ['#', 'o', '.', '.', '.', '.', '.', '.', '.', '.'][random.below(10)];
        Self { givens: Grid::from_fn(Size::new(width, height).unwrap(), given) }
    }
}
