//! An order for Kurotto, and how a draft measures up to it.

use hapax_kit::{Cells, Shading, Size, Tier};

use super::theme::Theme;
use crate::board::Layout;
use crate::pattern::Pattern;

/// A solved board.
#[derive(Clone)]
pub(crate) struct Answer<const N: usize> {
    pub(super) shaded: Cells<N>,
    /// The largest number that suits this puzzle. Setters' puzzles differ widely in that.
    pub(super) largest: usize,
}

pub(super) type Draft<const N: usize> = hapax_kit::Draft<Layout<N>, Answer<N>>;

/// The maker of one order.
pub(crate) struct Setter<const N: usize> {
    pub(super) size: Size,
    pub(super) pattern: Pattern,
    pub(super) theme: Theme<N>,
}

impl<const N: usize> Setter<N> {
    /// The cells with their images in the pattern.
    pub(super) fn images(&self, cells: Cells<N>) -> Cells<N> {
        self.pattern.complete(self.size, cells)
    }

    /// How many circles of its own the maker usually adds. Harder rules get by with fewer.
    pub(super) fn usual_circles(&self, tier: Tier) -> usize {
        let percent = [31, 28, 27, 27, 26][tier as usize];
        // Past the usual sizes repair is slow, and a few more circles spare it most of its work.
        let percent = percent + if self.size.area() > 17 * 17 { 4 } else { 0 };
        self.theme.open_ground.count() * percent / 100
    }

    /// Writes into circles what they touch. Gives `None` if that is not what the sketch says.
    pub(super) fn renumber(&self, draft: &mut Draft<N>, circles: Cells<N>) -> Option<()> {
        let (layout, answer) = (&mut draft.logic, Shading::shading(draft.answer.shaded));
        let with_sides = layout.frame.beside(layout.frame.all() - layout.circles);
        for at in circles {
            let held = layout.circle(&answer, at).held as u16;
            match self.theme.sketch.label(at) {
                Some(typed) => (typed == held).then_some(())?,
                None => layout.place(at, with_sides.has(at).then_some(held)),
            }
        }
        answer.shaded.any().then_some(())
    }

    /// The flaw in the circles that the maker added: too many, or too near the sketch.
    pub(super) fn clutter(&self, layout: &Layout<N>, tier: Tier) -> usize {
        let (added, area) = (layout.circles - self.theme.sketch.circles, self.size.area());
        let slack = if self.theme.is_empty() { 3 + area / 40 } else { 0 };
        let surplus = added.count().saturating_sub(self.usual_circles(tier) + slack);
        // One circle is a larger part of a small picture.
        (400 / area).clamp(1, 3) * (surplus + (added & self.theme.halo).count())
    }

    /// The maker's own numbers that are zeros, and those that are too large.
    pub(super) fn dull_numbers(&self, draft: &Draft<N>) -> (Cells<N>, Cells<N>) {
        let layout = &draft.logic;
        let own = layout.numbered - self.theme.sketch.numbered;
        let large = own.into_iter().filter(|&at| layout.number(at) > draft.answer.largest);
        (own - layout.frame.beside(draft.answer.shaded), large.collect())
    }
}
