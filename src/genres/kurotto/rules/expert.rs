//! What all the ways to finish a circle, or two, have in common.

use super::{Circle, Layout, Step, needs};
use crate::engine::{Logic, Shading, Why};
use crate::grid::Cells;

/// The most cells that one circle may lack for its ways to be listed.
const MOST_SHORT: usize = 6;
/// The same for two circles together.
const MOST_SHORT_IN_PAIR: usize = 7;

/// Cells on which all the ways to finish a circle agree are decided.
pub(super) fn circle_shapes<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    // A way depends on the space of the circles that it disturbs, so changes carry twice as far.
    for circle in listable(layout, board, layout.near(board, layout.stirred(board, step))) {
        let ways = Ways { layout, board, circles: &[circle.at] };
        ways.report(step, "it", || layout.why(&circle, needs(&circle)));
    }
}

/// Cells on which all the ways to finish two circles together agree are decided.
pub(super) fn circle_pair<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let mut zones = std::mem::take(step.memo);
    zones.clear();
    for second in listable(layout, board, layout.unfinished(board)) {
        let zone = zone(layout, board, &second);
        // Circles whose zones are apart say no more together than they do alone.
        for (first, _) in zones.iter().filter(|(_, other)| other.meets(zone)) {
            let first = layout.circle(board, *first);
            if first.short() + second.short() <= MOST_SHORT_IN_PAIR {
                let ways = Ways { layout, board, circles: &[first.at, second.at] };
                ways.report(step, "both", || {
                    let other = format!(" and {} needs {}", layout.clue(second.at), second.short());
                    let why = layout.why(&first, needs(&first)).then(other);
                    why.clue(layout.frame.cell(second.at)).cells(layout.frame.cells(second.group))
                });
            }
        }
        zones.push((second.at, zone));
    }
    *step.memo = zones;
}

fn listable<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    among: Cells<N>,
) -> impl Iterator<Item = Circle<N>> {
    layout.short(board, among).filter(|circle| circle.short() <= MOST_SHORT)
}

/// The cells that finishing a circle could decide, and the circles that it could disturb.
fn zone<const N: usize>(layout: &Layout<N>, board: &Shading<N>, circle: &Circle<N>) -> Cells<N> {
    let cells = layout.reach(circle.exits, layout.shadeable(board), circle.short());
    cells | layout.touching(board, cells)
}

/// The ways to finish some circles, each with its unshaded rim, that leave every circle that they
/// touch within its number and with space for it.
struct Ways<'a, const N: usize> {
    layout: &'a Layout<N>,
    board: &'a Shading<N>,
    circles: &'a [usize],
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
    /// Concludes what the ways agree on. `opening` says what `them`, the circles, need.
    fn report(&self, step: &mut Step<N>, them: &str, opening: impl Fn() -> Why) {
        let Some(common) = self.tally(false).common else {
            let rest = "overfills a circle or leaves one too little room";
            return step
                .clash(|| opening().then(format!(", but every way to finish {them} {rest}")));
        };
        let known = self.board;
        let agreed = Shading {
            shaded: common.shaded - known.shaded,
            unshaded: common.unshaded - known.unshaded,
        };
        step.conclude(agreed, || {
            let ways = match self.tally(true).ways {
                1 => "the one way".to_owned(),
                2 => "both ways".to_owned(),
                ways => format!("all {ways} ways"),
            };
            let (fair, agreed) = (
                "without overfilling a circle or leaving one too little room",
                self.layout.phrase(agreed),
            );
            opening().then(format!(". In {ways} to finish {them} {fair}, {agreed}"))
        });
    }

    fn tally(&self, counts: bool) -> Tally<N> {
        let mut tally = Tally { common: None, ways: 0, counts };
        self.walk(*self.board, self.circles, &mut tally);
        tally
    }

    /// Tallies the ways to finish the circles that are `left`, from a board on which some are begun.
    fn walk(&self, mut begun: Shading<N>, left: &[usize], tally: &mut Tally<N>) {
        let Some((&at, others)) = left.split_first() else { return self.add(begun, tally) };
        let circle = self.layout.circle(&begun, at);
        if circle.short() == 0 {
            begun.unshaded |= circle.exits;
            return self.walk(begun, others, tally);
        }
        let mut exits = circle.exits;
        while let Some(exit) = tally.next_exit(&begun, exits) {
            exits -= exit;
            let grown = begun.with_shaded(exit);
            let overfull = |at| self.layout.circle(&grown, at).held > self.layout.number(at);
            if !self.layout.touching(&grown, exit).into_iter().any(overfull) {
                self.walk(grown, left, tally);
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
