//! The count of visits to an island.

use hapax_kit::{Cells, Side, Why};

use super::report::{Step, because, looking_at};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::sided::Sided;
use crate::way::{AVOIDING, ENTERING, LEAVING, Ways};

/// He steps off an island as often as he steps on to it, or once less if he finishes there.
pub fn island_visits<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let (ground, land) = (&garden.ground, garden.ground.islands());
    if land.is_empty() {
        return;
    }
    let options = &[board.entries(), board.avoiding(), board.exits()];
    let traffic = |island| Traffic { shore: ground.facing(island) & ground.sand, options };
    let last_stop = ground.frame.pieces(land).find(|&island| traffic(island).surplus().0 > 0);
    for island in ground.frame.pieces(land) {
        let traffic = traffic(island);
        let (least, most) = traffic.surplus();
        let allowed = isize::from(last_stop.is_none_or(|last| last == island));
        let name = |island: Cells<N>| ground.cell(island.first().unwrap_or(0));
        let shore = traffic.shore.on_any_side();
        // Why the count fails, if it `lacks` arrivals or else has too many, with one door taken as known.
        let fault = |lacks: bool, known: Option<((usize, Side), isize)>| {
            let gains =
                traffic.shore.each().map(|door| match (known, traffic.range(door.0, door.1)) {
                    (Some((known, gain)), _) if known == door => gain,
                    (_, (low, high)) => [low, high][usize::from(lacks)],
                });
            let gains = Vec::from_iter(gains);
            let [on, off] = [1, -1].map(|gain| gains.iter().filter(|&&one| one == gain).count());
            let (more, fewer, rule) = match last_stop.filter(|&last| last != island) {
                _ if lacks => ("most", "least", "he cannot leave more often than he comes".into()),
                Some(other) => ("least", "most", format!("he must finish at {}", name(other))),
                None => ("least", "most", "he can stay there only once".into()),
            };
            let on = Why::count(on, "line");
            format!("at {more} {on} would lead on to it and at {fewer} {off} off it, but {rule}")
        };
        if most < 0 || least > allowed {
            step.clash(|| {
                let text =
                    format!("round the island at {}, {}", name(island), fault(most < 0, None));
                looking_at(garden, shore, text)
            });
            continue;
        }
        for (index, side) in traffic.shore.each() {
            let (low, high) = traffic.range(index, side);
            for (gain, ways, deed) in uses(side) {
                let (lacks, exceeds) = (most - high + gain < 0, least - low + gain > allowed);
                if (lacks || exceeds) && board.at(index).meets(ways) {
                    step.conclude(Fact::At(index, ways), || {
                        let (cell, name) = (ground.cell(index), name(island));
                        let fault = fault(lacks, Some(((index, side), gain)));
                        let text = format!("{cell} {deed} the island at {name}, or else {fault}");
                        because(garden, board, Fact::At(index, ways), shore, text)
                    });
                }
            }
        }
    }
}

/// What a square can do about an island on one side: what that adds to his arrivals there less his
/// departures, its ways, and the words that deny it.
fn uses(side: Side) -> [(isize, Ways, &'static str); 3] {
    [
        (-1, ENTERING[side], "is not entered from"),
        (0, AVOIDING[side], "has a line to"),
        (1, LEAVING[side], "does not lead on to"),
    ]
}

/// The lines that may cross the shore of one island.
struct Traffic<'a, const N: usize> {
    shore: Sided<N>,
    /// For each of [`uses`], the squares that allow it.
    options: &'a [Sided<N>; 3],
}

impl<const N: usize> Traffic<'_, N> {
    /// The least and the most that one door adds to the surplus.
    fn range(&self, index: usize, side: Side) -> (isize, isize) {
        let gains = (-1..=1).zip(self.options).filter(|(_, cells)| cells[side].has(index));
        gains.fold((1, -1), |(low, high), (gain, _)| (gain.min(low), gain.max(high)))
    }

    /// The least and the most by which his arrivals can outnumber his departures.
    fn surplus(&self) -> (isize, isize) {
        let ranges = self.shore.each().map(|(index, side)| self.range(index, side));
        ranges.fold((0, 0), |(least, most), (low, high)| (least + low, most + high))
    }
}
