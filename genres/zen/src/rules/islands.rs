//! The count of visits to an island.

use hapax_kit::Side;

use super::report::{Step, because, looking_at};
use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::ground::{Sided, on_any_side};
use crate::way::{AVOIDING, ENTERING, LEAVING, Ways};

/// He steps off an island as often as he steps on to it, or once less if he finishes there.
pub fn island_visits<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    let ground = &garden.ground;
    if ground.walkable.is_empty() {
        return;
    }
    let traffic = |island| Traffic::new(board, ground.shore(island));
    let last_stop = ground.islands().find(|&island| traffic(island).surplus().0 > 0);
    for island in ground.islands() {
        let traffic = traffic(island);
        let (least, most) = traffic.surplus();
        let allowed = isize::from(last_stop.is_none_or(|last| last == island));
        let name = || ground.cell(island.first().unwrap_or(0));
        let shore = on_any_side(traffic.shore);
        if most < 0 || least > allowed {
            step.clash(|| {
                let fault = match most < 0 {
                    true => "more often than he steps on to it",
                    false => "too seldom to rake every line that leads to it",
                };
                looking_at(
                    garden,
                    shore,
                    format!("he would leave the island at {} {fault}", name()),
                )
            });
            continue;
        }
        for (index, side) in traffic.doors() {
            let (low, high) = traffic.range(index, side);
            for (gain, ways, deed) in uses(side) {
                let (lacks, exceeds) = (most - high + gain < 0, least - low + gain > allowed);
                if (lacks || exceeds) && board.at(index).meets(ways) {
                    step.conclude(Fact::At(index, ways), || {
                        let fault = match (lacks, allowed) {
                            (true, _) => "leave it more often than he comes to it",
                            (_, 0) => "finish there as well as on another island",
                            _ => "come to it at least twice more than he leaves it",
                        };
                        let (cell, name) = (ground.cell(index), name());
                        let text = format!(
                            "it cannot be that {cell} {deed} the island at {name}: count the \
                             lines round it, and he would {fault}"
                        );
                        because(garden, board, Fact::At(index, ways), shore, text)
                    });
                }
            }
        }
    }
}

/// What a square can do about an island on one side, and what that adds to his arrivals there less
/// his departures.
fn uses(side: Side) -> [(isize, Ways, &'static str); 3] {
    [
        (-1, ENTERING[side as usize], "is entered from"),
        (0, AVOIDING[side as usize], "has no line to"),
        (1, LEAVING[side as usize], "leads on to"),
    ]
}

/// The lines that may cross the shore of one island.
struct Traffic<const N: usize> {
    shore: Sided<N>,
    /// For each of [`uses`], the squares that allow it.
    options: [Sided<N>; 3],
}

impl<const N: usize> Traffic<N> {
    fn new(board: &Board<N>, shore: Sided<N>) -> Self {
        Self { shore, options: [&ENTERING, &AVOIDING, &LEAVING].map(|table| board.by_side(table)) }
    }

    fn doors(&self) -> impl Iterator<Item = (usize, Side)> {
        let along = |side: Side| self.shore[side as usize].into_iter().map(move |at| (at, side));
        Side::ALL.into_iter().flat_map(along)
    }

    /// The least and the most that one door adds to the surplus.
    fn range(&self, index: usize, side: Side) -> (isize, isize) {
        let gains =
            (-1..=1).zip(&self.options).filter(|(_, cells)| cells[side as usize].has(index));
        gains.fold((1, -1), |(low, high), (gain, _)| (gain.min(low), gain.max(high)))
    }

    /// The least and the most by which his arrivals can outnumber his departures.
    fn surplus(&self) -> (isize, isize) {
        let ranges = self.doors().map(|(index, side)| self.range(index, side));
        ranges.fold((0, 0), |(least, most), (low, high)| (least + low, most + high))
    }
}
