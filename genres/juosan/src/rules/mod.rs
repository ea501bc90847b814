//! The rule table.

mod capacity;
mod cases;
mod common;
mod easy;
mod fillings;
mod hard;
mod medium;

pub(super) use fillings::have_bar_in_common;
use hapax_kit::Rule;

use super::board::Layout;

pub(super) const fn table<const N: usize>() -> &'static [Rule<Layout<N>>] {
    &const {
        [
            Rule::new(
                "no-three",
                "A cell that would make three horizontals one above another, or three verticals side \
             by side, takes the other bar.",
                easy::no_three,
            ),
            Rule::new(
                "uniform-room",
                "If a room's number is its size, one known bar tells all the others.",
                easy::uniform_room,
            ),
            Rule::new(
                "long-room",
                "If a room's number is its size and it is three cells long, its bars lie along it.",
                easy::long_room,
            )
            .once(),
            Rule::new(
                "majority-full",
                "Once one bar has reached a room's number, the rest of the room takes the other.",
                easy::majority_full,
            ),
            Rule::new(
                "uniform-edge",
                "A room that is all one bar cannot be the bar that would make three with its \
             neighbours.",
                medium::uniform_edge,
            ),
            Rule::new(
                "minority-full",
                "Once the bar in the minority has all that the number leaves it, the rest of the room \
             takes the other.",
                medium::minority_full,
            ),
            Rule::new(
                "lead-capacity",
                "If a room cannot hold its number of one bar without making three, the number counts \
             the other.",
                medium::lead_capacity,
            ),
            Rule::new(
                "tight-strips",
                "If a room can only just hold the bars of one kind that it needs, no cell may waste a \
             place.",
                hard::tight_strips,
            ),
            Rule::new(
                "room-either",
                "If a room can be finished in only two ways, keep what both agree on.",
                cases::room_fillings,
            ),
            Rule::new(
                "room-fillings",
                "List the few ways to finish a room with up to six empty cells, and keep what all agree on.",
                cases::room_fillings,
            ),
            Rule::new(
                "short-spill",
                "Try each way to finish a room that is all one bar or has two empty cells, with the bars \
             that it forces outside. Drop a way that makes three, and keep what the rest agree on.",
                cases::short_spill,
            ),
            Rule::new(
                "room-spill",
                "List the ways to finish a room with up to ten empty cells, each with the bars that it \
             forces outside, and keep what all agree on.",
                cases::room_spill,
            ),
            Rule::new(
                "room-pair",
                "List the ways to finish two neighbouring rooms with up to ten empty cells in all, and \
             keep what all agree on.",
                cases::room_pair,
            ),
            Rule::new(
                "long-list",
                "List the ways to finish a room, however many, each with the bars that it forces outside.",
                cases::room_spill,
            ),
        ]
    }
}
