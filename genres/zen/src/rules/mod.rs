//! The rule table.

mod chain;
mod easy;
mod islands;
mod medium;
mod report;
mod runs;
mod waiting;

use hapax_kit::Rule;
pub use report::going;
pub use runs::Memo;

use crate::garden::Garden;

pub const fn table<const N: usize>() -> [Rule<Garden<N>>; 9] {
    [
        Rule::new(
            "line-continues",
            "A square of sand joins exactly two of its sides, a line goes on into the next \
             square, and no line enters a rock.",
            easy::line_continues,
        )
        .routine("lines run on into the next square and keep out of rocks, and each square joins just two sides")
        .cheap(),
        Rule::new(
            "open-border",
            "Heading at a walkable square he walks out, so a turn beside one gives the line an \
             arrow.",
            easy::open_border,
        )
        .routine("he never turns while heading at the path. So a bend beside it with an arm pointing away from it is raked towards that arm, and in a corner at most one arm points away")
        .once(),
        Rule::new("no-loop", "A line cannot close on itself.", easy::no_loop),
        Rule::new(
            "follow-arrows",
            "An arrow holds all along its line, and lines whose arrows oppose cannot join.",
            easy::follow_arrows,
        )
        .overtaken_by("one-way-gap"),
        Rule::new(
            "one-way-gap",
            "If a line could pass between two squares in one direction only, that holds before \
             it is drawn.",
            medium::one_way_gap,
        )
        .cheap(),
        Rule::new(
            "own-trail",
            "He cannot turn against a square that comes later on the same line.",
            medium::own_trail,
        ),
        Rule::new(
            "deadlock",
            "A line that turns against another waits for it to be raked. Two lines cannot each \
             wait for the other.",
            waiting::deadlock,
        )
        .implied_by("waiting-ring"),
        Rule::new(
            "island-visits",
            "He leaves an island as often as he comes to it, unless he finishes there, and he can \
             finish on only one.",
            islands::island_visits,
        ),
        Rule::new(
            "waiting-ring",
            "Three or more lines cannot wait for one another in a ring, and two cannot join if a \
             third must be raked between them.",
            waiting::waiting_ring,
        ),
    ]
}
