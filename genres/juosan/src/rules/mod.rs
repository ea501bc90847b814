//! The rule table, and the ways of looking and of speaking that its rules share.

mod capacity;
mod easy;
mod expert;
mod fillings;
mod hard;
mod medium;

pub(super) use fillings::Fillings;
use hapax_kit::{Cells, Rule, Why};

use super::Mark;
use super::logic::{Bars, Board, Layout, Room};

type Step<'a, const N: usize> = hapax_kit::Step<'a, Layout<N>>;

pub(super) const fn table<const N: usize>() -> [Rule<Layout<N>>; 12] {
    [
        Rule::new(
            "no-three",
            "A cell that would make three horizontals one above another, or three verticals side \
             by side, takes the other bar.",
            easy::no_three,
        ),
        Rule::new(
            "uniform-room",
            "If a room's number is its size, one known bar tells all the others.",
            easy::uniform_room,
        ),
        Rule::new(
            "long-room",
            "If a room's number is its size and it is three cells long, its bars lie along it.",
            easy::long_room,
        ),
        Rule::new(
            "majority-full",
            "Once one bar has reached a room's number, the rest of the room takes the other.",
            easy::majority_full,
        ),
        Rule::new(
            "uniform-edge",
            "A room that is all one bar cannot be the bar that would make three with its \
             neighbours.",
            medium::uniform_edge,
        ),
        Rule::new(
            "minority-full",
            "Once the bar in the minority has all that the number leaves it, the rest of the room \
             takes the other.",
            medium::minority_full,
        ),
        Rule::new(
            "lead-capacity",
            "If a room cannot hold its number of one bar without making three, the number counts \
             the other.",
            medium::lead_capacity,
        ),
        Rule::new(
            "tight-strips",
            "If a room can only just hold the bars of one kind that it needs, no cell may waste a \
             place.",
            hard::tight_strips,
        ),
        Rule::new(
            "room-fillings",
            "List the ways to finish a room with up to six empty cells, and keep what all agree on.",
            hard::room_fillings,
        ),
        Rule::new(
            "short-spill",
            "Try each way to finish a room that is all one bar or has two empty cells, with the bars \
             that it forces outside. Drop a way that makes three, and keep what the rest agree on.",
            hard::short_spill,
        ),
        Rule::new(
            "room-spill",
            "List the ways to finish a room with up to ten empty cells, each with the bars that it \
             forces outside, and keep what all agree on.",
            expert::room_spill,
        ),
        Rule::new(
            "room-pair",
            "List the ways to finish two neighbouring rooms with up to ten empty cells in all, and \
             keep what all agree on.",
            expert::room_pair,
        ),
    ]
}

/// The cells whose bar or lead is new since the rule last looked.
#[inline(always)]
fn news<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &Step<'_, N>) -> Cells<N> {
    let leads = |board: &Board<N>| board.leads[0] | board.leads[1];
    match step.since() {
        Some(old) => (board.known() - old.known()) | (leads(board) - leads(old)),
        None => layout.frame.all(),
    }
}

/// The unfinished mixed rooms with news in or near them, each with its empty cells. A room of two
/// cells is left out, since the easy rules see all there is to it.
#[inline(always)]
fn stirred<'a, const N: usize>(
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
    #[inline(always)]
    pub(super) fn near(&self, cells: Cells<N>) -> Cells<N> {
        Mark::Horizontal.reach(&self.frame, cells) | Mark::Vertical.reach(&self.frame, cells)
    }

    /// A room in a sentence: "the room at R3C4".
    fn name(&self, room: &Room<N>) -> String {
        format!("the room at {}", self.first(room.cells))
    }

    /// What the number of a uniform room says.
    fn alike(&self, room: &Room<N>) -> String {
        let all = if room.size == 2 { "both" } else { "all" };
        format!("the {} of {} makes {all} its bars alike", room.number, self.name(room))
    }

    /// A reason that rests on a room's number and its cells.
    fn because(&self, room: &Room<N>, text: String) -> Why {
        Why::new(text).clue(self.first(room.cells)).cells(self.frame.cells(room.cells))
    }

    /// Says that cells hold a mark: "R1C1 and R1C2 are vertical".
    fn are(&self, cells: Cells<N>, mark: Mark) -> String {
        Why::are(self.frame.cells(cells), &mark.to_string())
    }

    /// Says which cells hold each mark.
    pub(super) fn filled(&self, bars: Bars<N>) -> String {
        let used = Mark::BOTH.into_iter().filter(|&mark| bars[mark].any());
        used.map(|mark| self.are(bars[mark], mark)).collect::<Vec<_>>().join(", and ")
    }

    /// Three of `held` that stand as `mark` may not, one of them in `through`.
    fn triple(&self, mark: Mark, held: Cells<N>, through: Cells<N>) -> Cells<N> {
        let middles = mark.middles(&self.frame, held) & mark.widened(&self.frame, through);
        mark.widened(&self.frame, middles.into_iter().take(1).collect())
    }
}
