//! What a player can see and say.
//!
//! A *run* is a connected piece of known ship cells, *finished* once water or the edge closes it in. The
//! fleet less the finished runs is *missing*. A *placement* is a place where a missing ship could still lie.

mod easy;
mod expert;
mod hard;
mod medium;
mod missing;
mod report;
mod supply;

use hapax_kit::Rule;
pub(super) use missing::Missing;

use crate::board::Clues;

#[rustfmt::skip]
pub(super) const fn table<const N: usize>() -> [Rule<Clues<N>>; 14] {
    [
        Rule::new("given-shape", "A printed shape shows on which sides its ship goes on; the other sides are water.", easy::given_shape).once(),
        Rule::new("corner-water", "Ships are straight and never touch, so the cells diagonal to a segment are water.", easy::corner_water),
        Rule::new("line-full", "A line that holds its tally of segments is water everywhere else.", easy::line_full),
        Rule::new("line-needs-all", "A line that can only just reach its tally is ship wherever it is not water.", easy::line_needs_all),
        Rule::new("middle-axis", "A middle segment that has no room one way continues on both sides the other way.", easy::middle_axis),
        Rule::new("too-long", "A cell is water if a segment there would make a ship longer than any still missing.", medium::too_long),
        Rule::new("too-short", "A run shorter than any ship it could be must grow, and a gap too small for any missing ship is water.", medium::too_short),
        Rule::new("hidden-tally", "The rows without a tally together hold the segments that the other rows leave over; so do the columns.", medium::hidden_tally),
        Rule::new("largest-ship", "If the longest missing ship fits in only one line, the cells that it covers wherever it lies are ship.", medium::largest_ship),
        Rule::new("line-crowding", "A cell is water if the water at its corners would leave a line beside it short of its tally.", hard::line_crowding),
        Rule::new("common-berth", "List the places of a missing ship, or the ships that a run could be part of, and keep what all agree on.", hard::common_berth),
        Rule::new("short-supply", "Segments beyond the reach of the longer ships must come from the shorter ones; once those are all spoken for, no other cell gets one.", supply::short_supply),
        Rule::new("fleet-packing", "List the few ways to place all missing ships of one length together, and keep what all agree on.", expert::fleet_packing),
        Rule::new("line-patterns", "List the ways to fill a line with missing ships, without starving a line beside it, and keep what all agree on.", expert::line_patterns),
    ]
}
