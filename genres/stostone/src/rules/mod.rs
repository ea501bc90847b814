//! The rule table.
//!
//! A cell is *open* unless it is known to be unshaded. A *patch* is a connected piece of a room's
//! open cells. Rules that count in columns say nothing in Sto-Silt, and rules that rest on the fall
//! of a rigid stone speak only in Sto-Stone. All treat the top as they treat the bottom.

mod changes;
mod columns;
mod counts;
mod falls;
mod fillings;
mod rooms;
mod shapes;
mod stones;
mod trial;

use hapax_kit::Rule;
pub(super) use shapes::ShapeLists;

use crate::layout::Layout;

pub(super) const fn table<const N: usize>() -> [Rule<Layout<N>>; 19] {
    [
        Rule::new(
            "room-wall",
            "Stones do not touch, so a cell across a wall from a shaded one is unshaded.",
            counts::room_wall,
        )
        .routine("no stone touches another across a wall"),
        Rule::new(
            "room-count",
            "A room with its number shaded is unshaded elsewhere. A room with no open cell to \
             spare has them all shaded.",
            counts::room_count,
        ),
        Rule::new(
            "column-count",
            "A column with its share of shaded cells is unshaded elsewhere, and the other way round.",
            counts::column_count,
        ),
        Rule::new(
            "stone-reach",
            "A cell is unshaded if it is cut off from its room's stone, too far from it for the \
             number, or in a patch too small for it.",
            stones::stone_reach,
        ),
        Rule::new(
            "stone-neck",
            "A cell is shaded if without it the stone could not join up or reach its number.",
            stones::stone_neck,
        ),
        Rule::new(
            "no-gap",
            "A stone is unbroken in each column, since nothing could fall into the gap.",
            stones::no_gap,
        ),
        Rule::new(
            "anchored-stone",
            "A stone on the bottom row cannot fall, so all below its cells is shaded. So is all \
             above the cells of a stone on the top row.",
            stones::anchored_stone,
        ),
        Rule::new(
            "border-pairs",
            "Of two cells with a wall between them, one at most is shaded. A column that can then \
             only just hold its share must shade all that it can.",
            columns::border_pairs,
        ),
        Rule::new(
            "column-shares",
            "Add up the most, or the least, that each room can give a column. If that is just the \
             column's share, each room gives just that.",
            columns::column_shares,
        ),
        Rule::new(
            "stone-shapes",
            "List the stones that a room can hold, less those that overfill a column. \
             Keep what they agree on, in the room and across its walls.",
            rooms::stone_shapes,
        ),
        Rule::new(
            "equal-fall",
            "All cells of a stone fall equally far. A cell that cannot fall as far as its room's \
             stone, or must fall further, is unshaded.",
            falls::equal_fall,
        ),
        Rule::new(
            "fall-count",
            "A stone's fall is the count of unshaded cells below each of its cells, and fixes the \
             count above them too.",
            falls::fall_count,
        ),
        Rule::new(
            "band-count",
            "Add up the most, or the least, that each room can give several adjacent columns \
             together. If that is just their share, each room gives just that.",
            columns::band_count,
        ),
        Rule::new(
            "stone-fits",
            "List the stones that a room can hold, less those that crowd out a \
             neighbour, spoil a column's count or cannot fall in one piece. Keep what they agree on.",
            rooms::stone_fits,
        ),
        Rule::new(
            "column-ways",
            "List the ways to finish a column that leave each of its rooms a stone \
             that can join up, reach its number and fall in one piece. Keep what they agree on.",
            fillings::column_ways::<N, 64>,
        ),
        Rule::new(
            "column-pairs",
            "List the ways to finish each of two adjacent columns, and see which go together. Keep \
             what those agree on.",
            fillings::column_pairs,
        ),
        Rule::new(
            "room-crowding",
            "A cell is unshaded if the cells that it faces across a wall are more than their room can spare.",
            stones::room_crowding,
        ),
        Rule::new(
            "stone-trials",
            "Try each of a room's few possible stones against its neighbours, its columns and its fall. \
             Keep what those that fit agree on.",
            rooms::stone_trials,
        )
        .implied_by("stone-fits"),
        Rule::new(
            "column-trials",
            "Try each of the few ways to finish a column against its rooms. Keep what those that fit \
             agree on.",
            fillings::column_ways::<N, 16>,
        )
        .implied_by("column-ways"),
    ]
}
