//! What all the ways to finish a circle have in common.

use hapax_kit::{Cells, Logic, Shading};

use super::circles::{Step, needs};
use crate::board::Layout;

/// The most cells that a circle may lack for its ways to be listed.
const MOST_SHORT: usize = 6;

/// Cells on which all the ways to finish a circle agree are decided.
pub(super) fn circle_shapes<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    // A way depends on the space of the circles that it disturbs, so changes carry twice as far.
    let among = layout.near(board, layout.affected(board, step));
    for circle in layout.short(board, among).filter(|circle| circle.short() <= MOST_SHORT) {
        let ways = Ways { layout, board, at: circle.at };
        let Some(common) = ways.tally(false).common else {
            let rest = "every way to finish it overfills a circle or leaves one too little room";
            step.clash(|| layout.why(&circle, format!("{}, but {rest}", needs(&circle))));
            continue;
        };
        let (shaded, unshaded) = (common.shaded - board.shaded, common.unshaded - board.unshaded);
        let agreed = Shading { shaded, unshaded };
        step.conclude(agreed, || {
            let ways = match ways.tally(true).ways {
                1 => "the one way".to_owned(),
                2 => "both ways".to_owned(),
                ways => format!("all {ways} ways"),
            };
            let fairly = "without overfilling a circle or leaving one too little room";
            let rest = format!(". In {ways} to finish it {fairly}, {}", layout.phrase(agreed));
            layout.why(&circle, needs(&circle)).then(rest)
        });
    }
}

/// The ways to finish a circle, each with its unshaded rim, that leave every circle that they touch
/// within its number and with space for it.
struct Ways<'a, const N: usize> {
    layout: &'a Layout<N>,
    board: &'a Shading<N>,
    at: usize,
}

/// What the ways met so far have in common.
struct Tally<const N: usize> {
    common: Option<Shading<N>>,
    ways: usize,
    /// Whether to go through even those ways that cannot change `common`, in order to count them.
    counts: bool,
}

impl<const N: usize> Tally<N> {
    /// Whether the ways that begin like this could tell it anything.
    #[inline]
    fn minds(&self, begun: &Shading<N>) -> bool {
        self.counts || self.common.is_none_or(|common| !begun.includes(&common))
    }

    /// The exit to try next. One on which the ways have agreed so far settles the matter soonest.
    #[inline]
    fn next_exit(&self, begun: &Shading<N>, exits: Cells<N>) -> Option<Cells<N>> {
        let common = self.common.unwrap_or_default();
        let exit =
            [exits & common.unshaded, exits & common.shaded, exits].iter().find_map(Cells::first);
        exit.filter(|_| self.minds(begun)).map(Cells::one)
    }
}

impl<const N: usize> Ways<'_, N> {
    fn tally(&self, counts: bool) -> Tally<N> {
        let mut tally = Tally { common: None, ways: 0, counts };
        self.walk(*self.board, &mut tally);
        tally
    }

    /// Tallies the ways that go on from a board on which one is begun.
    fn walk(&self, mut begun: Shading<N>, tally: &mut Tally<N>) {
        let circle = self.layout.circle(&begun, self.at);
        if circle.short() == 0 {
            begun.unshaded |= circle.exits;
            return self.add(begun, tally);
        }
        let mut exits = circle.exits;
        while let Some(exit) = tally.next_exit(&begun, exits) {
            exits -= exit;
            let grown = begun.with_shaded(exit);
            let overfull = |at| self.layout.circle(&grown, at).held > self.layout.number(at);
            if !self.layout.touching(&grown, exit).into_iter().any(overfull) {
                self.walk(grown, tally);
            }
            begun.unshaded |= exit;
        }
    }

    fn add(&self, way: Shading<N>, tally: &mut Tally<N>) {
        let (layout, open) = (self.layout, self.layout.shadeable(&way));
        let cramped = |at| layout.space(at, open, layout.number(at)).count() < layout.number(at);
        let disturbed = || layout.touching(&way, way.known() - self.board.known()).into_iter();
        if tally.minds(&way) && !disturbed().any(cramped) {
            let Shading { shaded, unshaded } = tally.common.unwrap_or(way);
            tally.common =
                Some(Shading { shaded: shaded & way.shaded, unshaded: unshaded & way.unshaded });
            tally.ways += 1;
        }
    }
}
