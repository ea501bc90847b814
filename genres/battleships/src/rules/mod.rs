//! What a player can see and say.
//!
//! A *run* is a connected piece of known ship cells, *finished* once water or the edge closes it in. The
//! fleet less the finished runs is *missing*. A *berth* is a place where a missing ship could still lie.

mod easy;
mod expert;
mod hard;
mod medium;
mod supply;
mod survey;

use hapax_kit::{Cells, Rule, Why};
pub(super) use survey::Survey;

use super::logic::{Board, Chart};

type Step<'a, const N: usize> = hapax_kit::Step<'a, Chart<N>>;

#[rustfmt::skip]
pub(super) const fn table<const N: usize>() -> [Rule<Chart<N>>; 14] {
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

/// What every option of a list has as ship, and what every option has as water.
#[derive(Clone, Copy)]
struct Common<const N: usize> {
    ship: Cells<N>,
    water: Cells<N>,
    options: usize,
}

impl<const N: usize> Common<N> {
    /// Only the unknown cells are of interest.
    fn new(board: &Board<N>) -> Self {
        Self { ship: board.unknown, water: board.unknown, options: 0 }
    }

    /// Adds an option of whole ships, with water all round them.
    #[inline(always)]
    fn add(&mut self, chart: &Chart<N>, ships: Cells<N>) {
        self.ship &= ships;
        self.water &= chart.frame.around(ships) - ships;
        self.options += 1;
    }

    /// Whether more options could still change the outcome.
    #[inline(always)]
    fn is_alive(&self) -> bool {
        (self.ship | self.water).any()
    }

    /// Concludes what is common. `listed` says what the options were, or that there were none.
    #[inline(always)]
    fn conclude(self, chart: &Chart<N>, step: &mut Step<N>, listed: impl FnOnce() -> Why) {
        let Self { ship, water, options } = self;
        if options == 0 {
            return step.clash(listed);
        }
        step.conclude(super::logic::Fact::Cells { ship, water }, || {
            let lead = ["so", "either way", "in each case"][options.min(3) - 1];
            listed().then(format!("; {lead} {}", outcome(chart, ship, water)))
        });
    }
}

/// "R1C1 is ship, and R1C2 and R2C1 are water".
fn outcome<const N: usize>(chart: &Chart<N>, ship: Cells<N>, water: Cells<N>) -> String {
    let parts = [(ship, "ship"), (water, "water")].into_iter().filter(|(cells, _)| cells.any());
    parts
        .map(|(cells, what)| Why::are(chart.frame.cells(cells), what))
        .collect::<Vec<_>>()
        .join(", and ")
}
