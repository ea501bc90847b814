//! Parts free ground into rectangular rooms, in about the mix of shapes that setters use.

use hapax_kit::{Cells, Frame, Random};

use crate::board::Layout;

const LONGEST: usize = 7;

/// How welcome a room is where it fits, by its height and its width.
const WEIGHTS: [[usize; LONGEST]; LONGEST] = [
    [0, 30, 24, 28, 10, 8, 2],
    [30, 72, 30, 12, 2, 0, 0],
    [24, 30, 6, 3, 0, 0, 0],
    [28, 12, 3, 0, 0, 0, 0],
    [10, 2, 0, 0, 0, 0, 0],
    [8, 0, 0, 0, 0, 0, 0],
    [2, 0, 0, 0, 0, 0, 0],
];

/// Fills `ground` with unnumbered rooms, from either end so that no corner collects the scraps.
pub(super) fn tile<const N: usize>(
    layout: &mut Layout<N>,
    mut ground: Cells<N>,
    random: &mut Random,
) {
    let next = if random.chance(1, 2) { corner_room::<N, true> } else { corner_room::<N, false> };
    while ground.any() {
        let cells = next(&layout.frame, ground, random);
        layout.build(cells, None);
        ground -= cells;
    }
}

/// A room for the first corner of `ground`, or if `BACKWARDS` the last. It is a single cell only
/// where nothing else fits.
fn corner_room<const N: usize, const BACKWARDS: bool>(
    frame: &Frame<N>,
    ground: Cells<N>,
    random: &mut Random,
) -> Cells<N> {
    let wider = |cells| cells | if BACKWARDS { frame.left(cells) } else { frame.right(cells) };
    let taller = |cells| cells | if BACKWARDS { frame.up(cells) } else { frame.down(cells) };
    let corner: Cells<N> =
        if BACKWARDS { ground.last() } else { ground.first() }.into_iter().collect();
    let (mut chosen, mut total, mut column) = (corner, 0, corner);
    for weights in WEIGHTS {
        let mut room = column;
        for weight in weights {
            if weight > 0 {
                // A room that walls a cell in on its own is seldom worth it.
                let rest = ground - room;
                let strands = (frame.beside(room) & (rest - frame.beside(rest))).any();
                let weight = if strands { weight } else { 8 * weight };
                total += weight;
                if random.chance(weight, total) {
                    chosen = room;
                }
            }
            let Some(next) = grown(room, wider(room), ground) else { break };
            room = next;
        }
        let Some(next) = grown(column, taller(column), ground) else { break };
        column = next;
    }
    chosen
}

/// The larger room, if there is one and the ground holds it.
#[inline(always)]
fn grown<const N: usize>(room: Cells<N>, next: Cells<N>, ground: Cells<N>) -> Option<Cells<N>> {
    (next != room && next.within(ground)).then_some(next)
}
