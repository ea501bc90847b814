//! The deductions of Kurotto.
//!
//! They speak of numbered circles. A circle's *group* is the blocks that it touches, its *exits* the
//! unknown cells beside it or its group, its *sides* the neighbours that are or may be shaded, and its
//! *space* all such cells that are connected to it. A circle that has its number is left to
//! `circle-full`.

mod circles;
mod easy;
mod expert;
mod hard;
mod medium;

use hapax_kit::Rule;

use crate::board::Layout;

pub(super) const fn table<const N: usize>() -> &'static [Rule<Layout<N>>] {
    &const {
        [
            Rule::new(
                "circle-full",
                "A circle whose blocks make its number is closed off by unshaded cells.",
                easy::circle_full,
            ),
            Rule::new(
                "only-exit",
                "A circle that is short, and can grow through only one cell, shades it.",
                easy::only_exit,
            ),
            Rule::new(
                "exit-overflow",
                "A cell is unshaded if the blocks that it would join take a circle past its number.",
                easy::exit_overflow,
            ),
            Rule::new(
                "exact-space",
                "A circle that can reach just its number of cells shades them all.",
                easy::exact_space,
            ),
            Rule::new(
                "needed-cell",
                "A cell is shaded if without it a circle could not reach its number of cells.",
                medium::needed_cell,
            ),
            Rule::new(
                "no-fit",
                "A cell is unshaded if it would leave a circle short, with every way on too large.",
                medium::no_fit,
            ),
            Rule::new(
                "larger-twin",
                "Of two circles that may share blocks, the larger needs room for the difference away from the smaller.",
                hard::larger_twin,
            ),
            Rule::new(
                "capped-sides",
                "A circle's side is shaded if smaller numbers or lack of room keep its other sides too small.",
                hard::capped_sides,
            ),
            Rule::new(
                "small-neighbour",
                "A block that must grow large keeps away from circles with smaller numbers.",
                hard::small_neighbour,
            ),
            Rule::new(
                "clear-way",
                "A block that must grow large shades the cells that it needs to get past smaller numbers.",
                hard::clear_way,
            ),
            Rule::new(
                "circle-shapes",
                "List the ways to finish a circle that is at most 6 short, and keep what all agree on.",
                expert::circle_shapes,
            ),
        ]
    }
}
