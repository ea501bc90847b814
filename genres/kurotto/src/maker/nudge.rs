//! The moves of repair: small changes to a draft where the rules stuck, or where it looks wrong.

use hapax_kit::{Cells, Random, Shading};

use super::setter::{Draft, Setter};

/// A change at an unfinished circle, or at one of its exits.
#[derive(Clone, Copy)]
enum Move {
    /// Shade the exit if it is unshaded, and the other way round.
    FlipExit,
    /// The same to any undecided cell.
    FlipUndecided,
    /// The same to a decided cell nearby.
    FlipDecided,
    /// Add a cell to the circle's blocks, or take one from them.
    Resize,
    /// Unshade every exit, so that `circle-full` applies.
    Close,
    /// Unshade every exit but one.
    Funnel,
    /// Shade all the undecided cells that hang together with the exit, so that `exact-space` applies.
    Fill,
    AddCircle,
    ShiftCircle,
    DropCircle,
}

/// Each move with its weight: in an ordinary grid, whose motif is to stay as it is; in a large one,
/// where some corner is sure to need its circles changed; and round a sketch.
const MOVES: [(Move, [usize; 3]); 10] = [
    (Move::FlipExit, [40; 3]),
    (Move::FlipUndecided, [20; 3]),
    (Move::FlipDecided, [40; 3]),
    (Move::Resize, [20; 3]),
    (Move::Close, [30; 3]),
    (Move::Funnel, [20; 3]),
    (Move::Fill, [15; 3]),
    (Move::AddCircle, [0, 1, 10]),
    (Move::ShiftCircle, [0, 3, 10]),
    (Move::DropCircle, [0, 0, 3]),
];

/// The area from which a grid counts as large.
const LARGE: usize = 200;

impl<const N: usize> Setter<N> {
    /// Makes one move, and brings the numbers up to date. Gives `None` if it came to nothing.
    pub(super) fn alter(
        &self,
        draft: &mut Draft<N>,
        stuck: &Shading<N>,
        random: &mut Random,
    ) -> Option<()> {
        let (circles, shaded) = (draft.logic.circles, draft.answer.shaded);
        match draft.logic.unknown(stuck).any() {
            true => self.unstick(draft, stuck, random)?,
            false => self.polish(draft, random)?,
        }
        // A block that touches no circle could never be found.
        let (layout, answer) = (&draft.logic, &mut draft.answer);
        answer.shaded = layout.spread(layout.circles, answer.shaded).0 - layout.circles;
        let changed = (answer.shaded ^ shaded) | (layout.circles ^ circles);
        let (near, rim) = layout.spread(changed, answer.shaded);
        let touched = (near | rim) & layout.circles;
        changed.any().then_some(())?;
        draft.logic.edited = changed | touched;
        self.renumber(draft, touched)
    }

    /// Moves at a circle that has few exits, since one is nearest to giving the rules something.
    fn unstick(&self, draft: &mut Draft<N>, stuck: &Shading<N>, random: &mut Random) -> Option<()> {
        let (layout, shaded) = (&mut draft.logic, &mut draft.answer.shaded);
        let (frame, unknown) = (layout.frame, layout.unknown(stuck));
        let unfinished = layout.touching(stuck, unknown);
        let drawn = (0..2).filter_map(|_| random.cell(unfinished));
        let circle = drawn.map(|at| layout.circle(stuck, at)).min_by_key(|c| c.exits.count());
        let exits = circle.map_or(unknown, |circle| circle.exits);
        let exit = Cells::one(random.cell(exits)?);
        let setting =
            if self.theme.is_empty() { usize::from(self.size.area() >= LARGE) } else { 2 };
        match MOVES[random.weighted(&MOVES.map(|(_, weights)| weights[setting]))].0 {
            Move::FlipExit => *shaded ^= exit,
            Move::FlipUndecided => *shaded ^= Cells::one(random.cell(unknown)?),
            Move::FlipDecided => {
                let near = frame.around(frame.around(exit));
                *shaded ^= Cells::one(random.cell(near - unknown - layout.circles)?);
            }
            Move::Resize => resize(draft, circle?.at, unknown, random)?,
            Move::Close => *shaded -= exits,
            Move::Funnel => *shaded = (*shaded - exits) | exit,
            Move::Fill => *shaded |= frame.flood(exit, unknown),
            Move::AddCircle => layout.circles |= self.images(Cells::one(random.cell(unknown)?)),
            Move::ShiftCircle => {
                self.drop_circle(draft, frame.around(frame.around(exit)), random)?;
                draft.logic.circles |= self.images(exit);
            }
            Move::DropCircle => self.drop_circle(draft, frame.all(), random)?,
        }
        Some(())
    }

    /// Works on the looks of a draft that the rules finish.
    fn polish(&self, draft: &mut Draft<N>, random: &mut Random) -> Option<()> {
        let (zeros, large) = self.dull_numbers(draft);
        let (all, circles) = (draft.logic.frame.all(), draft.logic.circles);
        if !self.theme.is_empty() && random.chance(1, 4) {
            return self.drop_circle(draft, all, random);
        }
        let dull = random.cell(zeros | large).filter(|_| random.chance(3, 4));
        resize(draft, dull.or_else(|| random.cell(circles))?, all, random)
    }

    /// Takes away one of the maker's own circles, with its images.
    fn drop_circle(
        &self,
        draft: &mut Draft<N>,
        among: Cells<N>,
        random: &mut Random,
    ) -> Option<()> {
        let at = random.cell((draft.logic.circles - self.theme.sketch.circles) & among)?;
        draft.logic.erase(self.images(Cells::one(at)));
        Some(())
    }
}

/// Flips one cell in or beside a circle's blocks.
fn resize<const N: usize>(
    draft: &mut Draft<N>,
    at: usize,
    among: Cells<N>,
    random: &mut Random,
) -> Option<()> {
    let (blocks, rim) = draft.logic.spread(Cells::one(at), draft.answer.shaded);
    draft.answer.shaded ^= Cells::one(random.cell((blocks | rim) & (among - draft.logic.circles))?);
    Some(())
}
