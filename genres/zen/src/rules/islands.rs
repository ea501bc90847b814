//! The count of visits to an island.

use hapax_kit::{Side, Why};

use super::report::{Step, because, looking_at};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::way::{AVOIDING, ENTERING, LEAVING, Ways};

/// He steps off an island as often as he steps on to it, or once less if he finishes there.
pub fn island_visits<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let (ground, land) = (&garden.ground, garden.ground.islands());
    if land.is_empty() {
        return;
    }
    let mut islands = Vec::new();
    for island in ground.frame.pieces(land) {
        let shore = (ground.facing(island) & ground.sand).list().into_iter();
        let doors = Vec::from_iter(shore.map(|(at, side)| Door::new(at, side, board.at(at))));
        islands.push((ground.cell(island.first().unwrap_or(0)), doors));
    }
    let last_stop = islands.iter().find(|(_, doors)| surplus(doors).0 > 0).map(|found| found.0);
    for &(island, ref doors) in &islands {
        let (least, most) = surplus(doors);
        let allowed = isize::from(last_stop.is_none_or(|last| last == island));
        let shore = || doors.iter().map(|door| door.index).collect();
        // Why the count fails, if it `lacks` arrivals or else has too many, with one door taken as known.
        let fault = |lacks: bool, known: Option<(&Door, isize)>| {
            let gains = Vec::from_iter(doors.iter().map(|door| match known {
                Some((known, gain)) if known == door => gain,
                _ if lacks => door.most,
                _ => door.least,
            }));
            let [on, off] = [1, -1].map(|gain| gains.iter().filter(|&&one| one == gain).count());
            let (more, fewer, rule) = match last_stop.filter(|&last| last != island) {
                _ if lacks => ("most", "least", "he cannot leave more often than he comes".into()),
                Some(other) => ("least", "most", format!("he must finish at {other}")),
                None => ("least", "most", "he can stay there only once".into()),
            };
            let on = Why::count(on, "line");
            format!("at {more} {on} would lead on to it and at {fewer} {off} off it, but {rule}")
        };
        if most < 0 || least > allowed {
            step.clash(|| {
                let text = format!("round the island at {island}, {}", fault(most < 0, None));
                looking_at(garden, shore(), text)
            });
            continue;
        }
        for door in doors {
            for (gain, ways, deed) in uses(door.side) {
                let (lacks, index) = (most - door.most + gain < 0, door.index);
                let exceeds = least - door.least + gain > allowed;
                if (lacks || exceeds) && board.at(index).meets(ways) {
                    step.conclude(Fact::At(index, ways), || {
                        let (cell, fault) = (ground.cell(index), fault(lacks, Some((door, gain))));
                        let text = format!("{cell} {deed} the island at {island}, or else {fault}");
                        because(garden, board, Fact::At(index, ways), shore(), text)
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

/// A side of a square that an island lies on, with the least and the most that it adds to the surplus.
#[derive(PartialEq)]
struct Door {
    index: usize,
    side: Side,
    least: isize,
    most: isize,
}

impl Door {
    fn new(index: usize, side: Side, open: Ways) -> Self {
        let gains = || uses(side).into_iter().filter(|one| open.meets(one.1)).map(|one| one.0);
        Self { index, side, least: gains().min().unwrap_or(1), most: gains().max().unwrap_or(-1) }
    }
}

/// The least and the most by which his arrivals can outnumber his departures.
fn surplus(doors: &[Door]) -> (isize, isize) {
    doors.iter().fold((0, 0), |(least, most), door| (least + door.least, most + door.most))
}
