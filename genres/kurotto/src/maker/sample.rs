//! A first draft: circles laid out as a setter would, and blocks grown between them.

use hapax_kit::Side::{self, Bottom, Right};
use hapax_kit::{Cells, Random, Shading, Symmetry, Tier};

use super::setter::{Answer, Draft, Setter};
use crate::board::Layout;

/// The small figures that setters repeat. Each lists the steps from its first circle to the others.
const MOTIFS: &[&[&[Side]]] = &[
    &[],
    &[&[Right]],
    &[&[Right, Bottom]],
    &[&[Right, Right]],
    &[&[Right], &[Right, Right]],
    &[&[Right, Bottom], &[Right, Bottom, Right, Bottom]],
    &[&[Right, Bottom], &[Right, Right]],
    &[&[Right], &[Bottom]],
];

impl<const N: usize> Setter<N> {
    pub(super) fn first_draft(&self, tier: Tier, random: &mut Random) -> Option<Draft<N>> {
        let (mut logic, fixed) = (self.theme.sketch.clone(), self.theme.shade(random));
        logic.circles |=
            self.scatter(self.theme.open_ground - self.images(fixed.shaded), tier, random);
        let usual = 5 + (self.size.area() / 100).min(3) + random.below(4);
        let largest = match self.theme.is_empty() {
            true => usual,
            // Larger blocks fill the inside of a sketch, where else it would take circles.
            false => (usual + 4).max(self.theme.largest() + 2),
        };
        let answer = Answer { shaded: grow_blocks(&logic, fixed, usual - 2, random), largest };
        let (circles, mut draft) = (logic.circles, Draft { logic, answer });
        self.renumber(&mut draft, circles).map(|()| draft)
    }

    /// Repeats one motif evenly over the ground, with no two figures side by side.
    fn scatter(&self, ground: Cells<N>, tier: Tier, random: &mut Random) -> Cells<N> {
        let (frame, wanted) = (&self.theme.sketch.frame, self.usual_circles(tier));
        // Figures would compete with a sketch for the eye.
        let motif = MOTIFS[if self.theme.is_empty() { random.below(MOTIFS.len()) } else { 0 }];
        let turn = Symmetry::ALL[random.below(Symmetry::ALL.len())];
        let step = |cells, &side: &Side| frame.shift(cells, turn.side(side));
        let mut circles = Cells::NONE;
        for _ in 0..8 * wanted {
            // The emptiest parts come first, so that no cell is left far from a circle.
            let clear = ground - circles - frame.beside(circles);
            let remote = ground - frame.around(circles);
            let among = if remote.any() && random.chance(7, 8) { remote } else { clear };
            let Some(first) = random.cell(among).map(Cells::one) else { break };
            let figure =
                motif.iter().fold(first, |all, steps| all | steps.iter().fold(first, step));
            if figure.count() > motif.len() && figure.within(among) {
                let more = circles | self.images(figure);
                if more.count() + circles.count() > 2 * wanted {
                    break;
                }
                circles = more;
            }
        }
        circles
    }
}

/// Shades cells beside circles and blocks in a random order, while no number passes `largest`.
fn grow_blocks<const N: usize>(
    layout: &Layout<N>,
    mut board: Shading<N>,
    largest: usize,
    random: &mut Random,
) -> Cells<N> {
    let frame = &layout.frame;
    board.unshaded |= layout.circles;
    while let Some(cell) = random.cell(frame.beside(layout.circles | board.shaded) - board.known())
    {
        let grown = board.with_shaded(Cells::one(cell));
        let (_, rim) = layout.spread(Cells::one(cell), board.shaded);
        let fits = |at| layout.circle(&grown, at).held <= largest;
        board.set(cell, (rim & layout.circles).into_iter().all(fits));
    }
    board.shaded
}
