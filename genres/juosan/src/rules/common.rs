//! The ways of looking and of speaking that the rules share.

use hapax_kit::{Cells, Why};

use crate::Mark;
use crate::board::{Bars, Board, Layout, Room};

pub(super) type Step<'a, const N: usize> = hapax_kit::Step<'a, Layout<N>>;

/// The cells whose bar or lead is new since the rule last looked.
#[inline]
pub(super) fn news<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    step: &Step<'_, N>,
) -> Cells<N> {
    let leads = |board: &Board<N>| board.leads[0] | board.leads[1];
    match step.since() {
        Some(old) => (board.known() ^ old.known()) | (leads(board) - leads(old)),
        None => layout.frame.all(),
    }
}

/// The unfinished mixed rooms with news in or near them, each with its empty cells. A room of two
/// cells is left out, since the easy rules see all there is to it.
#[inline(always)]
pub(super) fn stirred<'a, const N: usize>(
    layout: &'a Layout<N>,
    board: &Board<N>,
    step: &Step<'_, N>,
) -> impl Iterator<Item = (&'a Room<N>, Cells<N>)> + use<'a, N> {
    let (known, mut left) = (board.known(), layout.near(news(layout, board, step)) & layout.mixed);
    std::iter::from_fn(
        #[inline(always)]
        move || loop {
            let room = layout.room(left.first()?);
            left -= room.cells;
            if room.size > 2 && !room.cells.within(known) {
                return Some((room, room.cells - known));
            }
        },
    )
}

impl<const N: usize> Layout<N> {
    /// The cells that could be in a triple with one of `cells`.
    #[inline]
    pub(super) fn near(&self, cells: Cells<N>) -> Cells<N> {
        Mark::Horizontal.reach(&self.frame, cells) | Mark::Vertical.reach(&self.frame, cells)
    }

    /// A room in a sentence: "the room at R3C4".
    pub(super) fn name(&self, room: &Room<N>) -> String {
        format!("the room at {}", self.first(room.cells))
    }

    /// What the number of a uniform room says.
    pub(super) fn alike(&self, room: &Room<N>) -> String {
        let all = if room.size == 2 { "both" } else { "all" };
        format!("the {} of {} makes {all} its bars alike", room.number, self.name(room))
    }

    /// A reason that rests on a room's number and its cells.
    pub(super) fn because(&self, room: &Room<N>, text: String) -> Why {
        Why::new(text).clue(self.first(room.cells)).cells(self.frame.cells(room.cells))
    }

    /// Says that cells hold a mark: "R1C1 and R1C2 are vertical".
    pub(super) fn are(&self, cells: Cells<N>, mark: Mark) -> String {
        Why::are(self.frame.cells(cells), &mark.to_string())
    }

    /// Says which cells hold each mark.
    pub(crate) fn filled(&self, bars: Bars<N>) -> String {
        let used = Mark::BOTH.into_iter().filter(|&mark| bars[mark].any());
        used.map(|mark| self.are(bars[mark], mark)).collect::<Vec<_>>().join(", and ")
    }

    /// Three of `held` that stand as `mark` may not, one of them in `through`.
    pub(super) fn triple(&self, mark: Mark, held: Cells<N>, through: Cells<N>) -> Cells<N> {
        let middles = mark.middles(&self.frame, held) & mark.widened(&self.frame, through);
        mark.widened(&self.frame, middles.into_iter().take(1).collect())
    }
}
