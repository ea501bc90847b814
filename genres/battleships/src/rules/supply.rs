//! The count of segments that only the short ships can supply.

use hapax_kit::{Cells, Why};

use super::missing::Missing;
use super::report::{Step, outcome};
use crate::board::{Board, Clues, Fact, Tally};
use crate::puzzle::tally_spot;

/// What a line wants beyond the reach of the longer missing ships must come from the shorter ones. If
/// the rows, or the columns, want all of those, none is left for anywhere else.
pub(super) fn short_supply<const N: usize>(clues: &Clues<N>, board: &Board<N>, step: &mut Step<N>) {
    let Some(missing) = Missing::take(clues, board, step) else { return };
    let (mut reach, mut supply) =
        (missing.finished, clues.fleet.segments() - missing.finished.count());
    for length in (1..=missing.longest).rev().filter(|&length| missing.count(length) > 0) {
        reach |= missing.placements(length).cover(&clues.frame);
        supply = supply.saturating_sub(length * missing.count(length));
        let want = |tally: &Tally<N>| {
            let strays = (tally.cells & (board.ship - reach)).count();
            tally.count.saturating_sub((tally.cells & reach).count()).max(strays)
        };
        for tallies in &clues.tallies {
            let wanted: usize = tallies.iter().map(want).sum();
            if wanted < supply {
                continue;
            }
            let wanting = || tallies.iter().filter(|tally| want(tally) > 0);
            let why = |end: String| {
                let lines =
                    Why::list(wanting().map(|tally| format!("{} in {}", want(tally), tally.line)));
                let text = match wanted {
                    0 => format!("some cells lie in no berth of any missing ship, {end}"),
                    _ if supply == 0 => {
                        format!("no missing ship can supply the rest of the segments ({lines})")
                    }
                    _ => format!(
                        "the missing ships of length {length} or more cannot supply {} ({lines}), and the \
                         shorter ones have {supply}, {end}",
                        Why::count(wanted, "segment"),
                    ),
                };
                Why::new(text).clues(wanting().map(|tally| tally_spot(tally.line)))
            };
            if wanted > supply {
                return step.clash(|| why("which is too few".to_owned()));
            }
            let is_served =
                |tally: &&Tally<N>| want(tally) > (tally.cells & (board.ship - reach)).count();
            let served =
                tallies.iter().filter(is_served).fold(Cells::NONE, |all, tally| all | tally.cells);
            let water = board.unknown - reach - served;
            step.conclude(Fact::water(water), || {
                why(format!("so {}", outcome(clues, Cells::NONE, water)))
            });
        }
    }
}
