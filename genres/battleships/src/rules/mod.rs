//! What a player can see and say.
//!
//! A *run* is a connected piece of known ship cells, *finished* once water or the edge closes it in. The
//! fleet less the finished runs is *missing*. A *placement* is where a missing ship could still lie.

mod easy;
mod lines;
mod medium;
mod missing;
mod places;
mod preview;
mod report;
mod ships;
mod strips;
mod supply;

use hapax_kit::Rule;
pub(super) use missing::Missing;
pub(super) use report::outcome;

use crate::board::Clues;

/// A rule that starts from the missing ships.
macro_rules! on_fleet {
    ($rule:path) => {
        |clues, board, step| missing::with_missing(clues, board, step, $rule)
    };
}

#[rustfmt::skip]
pub(super) const fn table<const N: usize>() -> [Rule<Clues<N>>; 20] {
    [
        Rule::new("given-shape", "A printed shape shows on which sides its ship goes on; the other sides are water.", easy::given_shape).once(),
        Rule::new("corner-water", "Ships are straight and never touch, so the cells diagonal to a segment are water.", easy::corner_water),
        Rule::new("line-full", "A line that holds its tally of segments is water everywhere else.", easy::line_full),
        Rule::new("line-needs-all", "A line that can only just reach its tally is ship wherever it is not water.", easy::line_needs_all),
        Rule::new("middle-axis", "A middle segment that has no room one way continues on both sides the other way.", easy::middle_axis),
        Rule::new("too-long", "A cell is water if a segment there would make a ship longer than any still missing.", on_fleet!(medium::too_long)),
        Rule::new("too-short", "A run shorter than any ship it could be must grow, and a gap too small for any missing ship is water.", on_fleet!(medium::too_short)),
        Rule::new("hidden-tally", "The rows without a tally together hold the segments that the other rows leave over; so do the columns.", medium::hidden_tally),
        Rule::new("largest-ship", "If the longest missing ship fits in only one line, the cells that it covers wherever it lies are ship.", on_fleet!(places::largest_ship)).implied_by("few-places"),
        Rule::new("two-places", "If one or two missing ships of a length have only that many places, each place gets one, and its middle cells are ship.", on_fleet!(places::enough_places)).implied_by("few-places"),
        Rule::new("few-places", "The same for three or four ships of a length.", on_fleet!(places::enough_places)),
        Rule::new("line-crowding", "A cell is water if the water at its corners would leave a line beside it short of its tally.", lines::line_crowding),
        Rule::new("common-berth", "List the places of a missing ship, or the ships that a run could be part of, and keep what all agree on.", on_fleet!(ships::common_berth)),
        Rule::new("out-of-reach", "A cell is water if no missing ship fits over it, or if only short ships do and one line needs them all.", on_fleet!(supply::short_supply)).implied_by("short-supply"),
        Rule::new("line-either", "If the missing ships can fill a line in only two ways, keep what both agree on.", on_fleet!(lines::line_patterns)).implied_by("line-patterns"),
        Rule::new("fleet-either", "If all missing ships of one length can be placed in only two ways, keep what both agree on.", on_fleet!(ships::fleet_packing)).implied_by("fleet-packing"),
        Rule::new("short-supply", "Segments beyond the reach of the longer ships must come from the shorter ones; once those are all spoken for, no other cell gets one.", on_fleet!(supply::short_supply)),
        Rule::new("fleet-packing", "List the few ways to place all missing ships of one length together, and keep what all agree on.", on_fleet!(ships::fleet_packing)),
        Rule::new("line-patterns", "List the ways to fill a line with missing ships, without starving a line beside it, and keep what all agree on.", on_fleet!(lines::line_patterns)),
        Rule::new("longest-trial", "Try each place of the longest missing ship against the tallies, and keep what the places that work agree on.", on_fleet!(ships::longest_trial)),
    ]
}
