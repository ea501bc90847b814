//! The deductions of Kurotto.
//!
//! They speak of numbered circles. A circle's *group* is the blocks that it touches, its *exits* the
//! unknown cells beside it or its group, its *sides* the neighbours that are or may be shaded, and its
//! *space* all such cells that are connected to it. A circle that has its number is left to
//! `circle-full`.

mod circles;
mod counts;
mod sides;
mod twins;
mod ways;

use hapax_kit::Rule;

use crate::board::Layout;

pub(super) const fn table<const N: usize>() -> [Rule<Layout<N>>; 18] {
    [
        Rule::new(
            "circle-full",
            "A circle whose blocks make its number is closed off by unshaded cells.",
            counts::circle_full,
        )
        .routine("a circle that has its number is closed off"),
        Rule::new(
            "only-exit",
            "A circle that is short, and can grow through only one cell, shades it.",
            counts::only_exit,
        ),
        Rule::new(
            "exit-overflow",
            "A cell is unshaded if the blocks that it would join take a circle past its number.",
            counts::exit_overflow,
        ),
        Rule::new(
            "exact-space",
            "A circle that can reach just its number of cells shades them all.",
            counts::exact_space,
        ),
        Rule::new(
            "needed-cell",
            "A cell is shaded if without it a circle could not reach its number of cells.",
            counts::needed_cell,
        ),
        Rule::new(
            "no-fit",
            "A cell is unshaded if, with whichever cell a circle grows through, it would bring too many.",
            ways::no_fit,
        ),
        Rule::new(
            "larger-twin",
            "Of two circles that may share blocks, the larger needs room for the difference away from the smaller.",
            twins::larger_twin,
        ),
        Rule::new(
            "capped-sides",
            "A circle's side is shaded if smaller numbers or lack of room keep its other sides too small.",
            sides::capped_sides,
        ),
        Rule::new(
            "small-neighbour",
            "A block that must grow large keeps away from circles with smaller numbers.",
            sides::small_neighbour,
        ),
        Rule::new(
            "clear-way",
            "A block that must grow large shades the cells that it needs to get past smaller numbers.",
            sides::clear_way,
        ),
        Rule::new(
            "own-side",
            "The larger of two circles needs a side that the smaller does not count. If it has only one, that is shaded.",
            twins::own_side,
        )
        .implied_by("larger-twin"),
        Rule::new(
            "twin-bridge",
            "A smaller circle does not grow into the room that a larger one needs for the difference.",
            twins::twin_bridge,
        ),
        Rule::new(
            "two-twins",
            "A circle that is larger than two others together needs room for the rest, away from both.",
            twins::two_twins,
        ),
        Rule::new(
            "either-exit",
            "Follow both ways out of a circle for two easy steps, and keep what they agree on.",
            ways::either_exit,
        ),
        Rule::new(
            "circle-either",
            "If a circle is at most 3 short and can be finished in only two ways, keep what both agree on.",
            ways::circle_shapes::<N, 3, 2>,
        )
        .implied_by("circle-ways"),
        Rule::new(
            "circle-ways",
            "List the few ways to finish a circle that is at most 4 short, and keep what all agree on.",
            ways::circle_shapes::<N, 4, 8>,
        )
        .implied_by("circle-shapes"),
        Rule::new(
            "circle-shapes",
            "List the ways to finish a circle that is at most 6 short, and keep what all agree on.",
            ways::circle_shapes::<N, 6, 24>,
        ),
        Rule::new(
            "long-list",
            "List the ways to finish a circle that is at most 6 short, even if they are very many.",
            ways::circle_shapes::<N, 6, 200>,
        ),
    ]
}
