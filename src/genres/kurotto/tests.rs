//! Kurotto's own tests, and what it gives the shared ones.

use super::Kurotto;
use crate::engine::Random;
use crate::genres::suite::Specimen;
use crate::grid::Size;

impl Specimen for Kurotto {
    const ORDERS: &'static [(&'static str, &'static str)] = &[
        ("8", ""),
        ("6x9", "symmetry=mirror"),
        ("7", "symmetry=quarter"),
        ("12x11", "symmetry=none"),
    ];

    fn tiny(random: &mut Random) -> Self {
        let size = Size::new(1 + random.below(4), 1 + random.below(3)).unwrap();
        let circle = |cell| {
            let number = random.chance(4, 5).then(|| random.below(5) as u16);
            random.chance(1, 3).then_some((cell, number))
        };
        Self::new(size, size.cells().filter_map(circle)).unwrap()
    }
}
