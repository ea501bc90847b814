//! The count of segments that only the short ships can supply.

use hapax_kit::{Cells, Line, Why};

use super::missing::Missing;
use super::report::{Step, are};
use crate::board::{Fact, Tally};
use crate::placement::Axis;
use crate::puzzle::tally_spot;

/// What a line wants beyond the reach of the longer missing ships must come from the shorter ones. If
/// the rows, or the columns, want all of those, none is left for anywhere else.
pub(super) fn short_supply<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let Missing { clues, board, .. } = missing;
    let (mut reach, mut supply) =
        (missing.finished, clues.fleet.segments() - missing.finished.count());
    for length in (1..=missing.longest).rev().filter(|&length| missing.count(length) > 0) {
        reach |= missing.placements(length).cover(&clues.frame);
        supply = supply.saturating_sub(length * missing.count(length));
        let want = |tally: &Tally<N>| {
            let strays = (tally.cells & (board.ship - reach)).count();
            tally.count.saturating_sub((tally.cells & reach).count()).max(strays)
        };
        for tallies in [missing.open_along(Axis::Across), missing.open_along(Axis::Down)] {
            let wanted: usize = tallies.iter().map(want).sum();
            if wanted < supply || (wanted == supply && board.unknown.within(reach)) {
                continue;
            }
            let wanting = || tallies.iter().filter(|tally| want(tally) > 0);
            let why = |water: Cells<N>| {
                let needs = Vec::from_iter(wanting().map(|tally| (tally.line, want(tally))));
                let (opening, ending) = shortfall(&needs, length, supply);
                let text = match water.any() {
                    true => {
                        let room = 185_usize.saturating_sub(opening.len() + ending.len());
                        format!("{opening}{} water{ending}", are(clues, water, room))
                    }
                    false => opening,
                };
                let lines = wanting().fold(Cells::NONE, |all, tally| all | tally.cells);
                Why::new(text)
                    .clues(wanting().map(|tally| tally_spot(tally.line)))
                    .cells(clues.frame.cells((lines & reach) - missing.finished))
            };
            let size = wanting().count().max(1);
            if wanted > supply {
                step.pattern_clash(size, || why(Cells::NONE));
                continue;
            }
            let is_served =
                |tally: &&Tally<N>| want(tally) > (tally.cells & (board.ship - reach)).count();
            let served =
                tallies.iter().filter(is_served).fold(Cells::NONE, |all, tally| all | tally.cells);
            let water = board.unknown - reach - served;
            step.pattern(size, Fact::water(water), || why(water));
        }
    }
}

/// The words before and after the cells that are water, where some lines need segments that the ships of
/// `length` or more cannot supply. If the shorter ships have too few, the first part is the whole sentence.
fn shortfall(needs: &[(Line, usize)], length: usize, supply: usize) -> (String, &'static str) {
    let wanted = needs.iter().map(|(_, need)| need).sum::<usize>();
    if wanted == 0 {
        let reason = ": no missing ship fits there without touching another or overfilling a line";
        return (String::new(), reason);
    }
    let each = needs.iter().enumerate().map(|(at, &(line, need))| match at {
        0 => format!("{} in {line}", Why::count(need, "segment")),
        _ => format!("{need} in {line}"),
    });
    let lack = format!("ships of {length} or more cannot supply {}", Why::list(each));
    let opening = match supply {
        0 => format!("{lack}, and no shorter ship is missing"),
        _ if supply < wanted => format!("{lack}, and the shorter ones have only {supply}"),
        _ => format!("{lack}. The shorter ones have just {supply}, so "),
    };
    (opening, ": longer ships do not fit")
}
