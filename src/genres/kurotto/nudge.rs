//! The moves of repair: small changes to the answer or the circles, where the rules stuck.

use super::board::{Board, Layout};
use super::maker::{Draft, Setter};
use crate::engine::{Random, Tier};
use crate::grid::Cells;

impl<const N: usize> Setter<N> {
    pub(super) fn alter(
        &self,
        draft: &mut Draft<N>,
        stuck: &Board<N>,
        _tier: Tier,
        random: &mut Random,
    ) -> bool {
        let (circles, answer) = (draft.logic.circles, draft.answer);
        if self.change(draft, stuck, random).is_none() {
            return false;
        }
        let layout = &draft.logic;
        draft.answer =
            layout.frame.flood(layout.frame.beside(layout.circles), draft.answer - layout.circles);
        let changed = (draft.answer ^ answer) | (layout.circles ^ circles);
        let (near, rim) = layout.spread(changed, draft.answer);
        let touched = (near | rim) & layout.circles;
        changed.any() && self.renumber(draft, touched)
    }

    fn change(&self, draft: &mut Draft<N>, stuck: &Board<N>, random: &mut Random) -> Option<()> {
        let Draft { logic: layout, answer } = draft;
        let frame = layout.frame;
        let start = Board::clearing(layout.circles);
        let stuck = if layout.unknown(stuck).any() { stuck } else { &start };
        let unknown = layout.unknown(stuck);
        let live = layout.touching(stuck, unknown);
        let drawn = (0..2).filter_map(|_| random.cell(live)).map(|at| layout.circle(stuck, at));
        let circle = drawn.min_by_key(|circle| circle.exits.count());
        let exits = circle.map_or(unknown, |circle| circle.exits);
        let exit = Cells::one(random.cell(exits)?);
        match random.weighted(&[4, 2, 2, 1, 1, 2, 2, 2]) {
            0 => *answer ^= exit,
            1 => *answer -= exits,
            2 => *answer |= layout.space(circle?.at, layout.shadeable(stuck), 12),
            3 => layout.circles |= self.images(exit),
            4 => {
                let old =
                    random.cell((frame.around(exit) & layout.circles) - self.sketch.circles)?;
                layout.erase(self.images(Cells::one(old)));
                layout.circles |= self.images(exit);
            }
            5 => *answer ^= Cells::one(random.cell(unknown)?),
            6 => *answer = (*answer - exits) | exit,
            _ => {
                let whole = layout.circle(&Board::shading(*answer), circle?.at);
                *answer ^= Cells::one(random.cell((whole.group | whole.exits) & unknown)?);
            }
        }
        Some(())
    }
}
