//! Arguments by cases: the ways in which one circle can grow.

use std::ops::ControlFlow::{self, Continue};

use hapax_kit::{Cells, Shading, Ways, Why};

use super::circles::{Step, needs};
use crate::board::{Circle, Layout};

/// A cell is unshaded if, whichever exit a circle grows through, the two would bring too many.
pub(super) fn no_fit<const N: usize>(layout: &Layout<N>, board: &Shading<N>, step: &mut Step<N>) {
    let frame = &layout.frame;
    for circle in layout.short(board, layout.affected(board, step)) {
        // To spoil every exit that fits now, a cell must be each one or touch its block.
        let mut suspects =
            layout.unknown(board).when(circle.exits.count().saturating_sub(1) <= step.most());
        for exit in circle.exits {
            let (block, rim) = layout.spread(Cells::one(exit), board.shaded);
            if (block | circle.group).count() <= circle.number && suspects.any() {
                suspects &= rim | circle.exits;
            }
        }
        for suspect in suspects.into_iter().map(Cells::one) {
            let tried = board.with_shaded(suspect);
            let after = layout.circle(&tried, circle.at);
            let total = |exit| (after.group | layout.block(&tried, exit)).count();
            if after.short() == 0 || after.exits.into_iter().any(|exit| total(exit) <= after.number)
            {
                continue;
            }
            let subject = || {
                let (needs, cell) = (needs(&circle), Why::list(frame.cells(suspect)));
                let text = format!("{needs}, and whichever way it grows, {cell} would overfill it");
                layout.why(&circle, text)
            };
            step.by_cases(subject, |cases| {
                for exit in after.exits {
                    let grown = Shading::shading(Cells::one(exit));
                    match circle.exits.has(exit) {
                        true => cases.holds([grown, Shading::clearing(suspect)])?,
                        false => cases.fails([grown.with_shaded(suspect)], || {
                            layout.why(&circle, format!("would get {} cells", total(exit)))
                        })?,
                    }
                }
                Continue(())
            });
        }
    }
}

/// Cells are decided if all the ways to finish a circle agree on them. The circle may lack at most
/// `SHORT` cells, and have at most `LONGEST` ways.
pub(super) fn circle_shapes<const N: usize, const SHORT: usize, const LONGEST: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    list_shapes(layout, board, step, SHORT, Ways::new(step, LONGEST));
}

fn list_shapes<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    most_short: usize,
    ways: Ways<N>,
) {
    // A way depends on the space of the circles that it disturbs, so changes carry twice as far.
    let among = match step.since() {
        Some(_) if step.is_hasty() => layout.affected(board, step),
        Some(_) if N > 2 => layout.near(board, layout.affected(board, step), usize::MAX),
        _ => layout.unfinished(board),
    };
    let mut lister = Lister { layout, board, ways, is_thorough: false, limits: Cells::NONE };
    for circle in layout.short(board, among).filter(|circle| circle.short() <= most_short) {
        if !(lister.list(&circle, false) && lister.list(&circle, true)) {
            continue;
        }
        if lister.ways.is_empty() {
            no_way(layout, board, step, &circle, lister.limits);
            continue;
        }
        let subject = || sparing(layout, &circle, &needs(&circle), lister.limits);
        let fault = |way: &Shading<N>| {
            let Some((at, space)) = cramped(layout, board, way) else { return Why::default() };
            let text = format!(
                "{} could then reach only {}",
                layout.clue(at),
                Why::count(space.count(), "cell")
            );
            Why::new(text).clue(layout.frame.cell(at)).cells(layout.frame.cells(space))
        };
        lister.ways.argue(
            step,
            (layout.frame.all(), circle.exits),
            &subject,
            &|way| cramped(layout, board, way).is_none(),
            &fault,
        );
    }
}

/// Reports a circle that cannot be finished without overfilling one of `limits`, with a case for each exit.
fn no_way<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    circle: &Circle<N>,
    limits: Cells<N>,
) {
    let fault = |exit: Cells<N>| match overfull(layout, &board.with_shaded(exit), exit) {
        Some(over) => layout.why(&over, format!("would get {}", Why::count(over.held, "cell"))),
        None => sparing(layout, circle, "could not then get exactly its number", limits),
    };
    step.by_cases(
        || layout.why(circle, needs(circle)),
        |cases| {
            let mut exits = circle.exits.into_iter().map(Cells::one);
            exits.try_for_each(|exit| cases.fails([Shading::shading(exit)], || fault(exit)))
        },
    );
}

/// A circle that counts a newly shaded cell and has passed its number.
#[inline]
fn overfull<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    cell: Cells<N>,
) -> Option<Circle<N>> {
    let mut circles = layout.touching(board, cell).into_iter().map(|at| layout.circle(board, at));
    circles.find(|circle| circle.held > circle.number)
}

/// Lists the ways to finish a circle that overfill no circle, each with its unshaded rim.
struct Lister<'a, const N: usize> {
    layout: &'a Layout<N>,
    board: &'a Shading<N>,
    ways: Ways<N>,
    /// Whether to list even the ways that cannot change what the others agree on.
    is_thorough: bool,
    /// The circles that some way would have overfilled.
    limits: Cells<N>,
}

impl<const N: usize> Lister<'_, N> {
    /// Says whether the ways are few enough, and agree on something.
    fn list(&mut self, circle: &Circle<N>, is_thorough: bool) -> bool {
        self.ways.clear();
        (self.is_thorough, self.limits) = (is_thorough, Cells::NONE);
        self.extend(*self.board, circle).is_continue()
    }

    /// Adds the ways that go on from `begun`, where the circle stands as given.
    fn extend(&mut self, mut begun: Shading<N>, circle: &Circle<N>) -> ControlFlow<()> {
        let (layout, board) = (self.layout, self.board);
        if circle.short() == 0 {
            let way = Shading {
                shaded: begun.shaded - board.shaded,
                unshaded: (begun.unshaded | circle.exits) - board.unshaded,
            };
            return self.ways.add(way, |way| cramped(layout, board, way).is_none());
        }
        for exit in circle.exits.into_iter().map(Cells::one) {
            let grown = begun.with_shaded(exit);
            if self.is_thorough || self.ways.could_matter(&grown) {
                let (block, rim) = layout.spread(exit, grown.shaded);
                let group = circle.group | block;
                let (held, exits) = (group.count(), (circle.exits | rim) - grown.known());
                let mut others = ((rim & layout.numbered) - Cells::one(circle.at)).into_iter();
                let is_overfull = |&at: &usize| {
                    let sides = (layout.frame.beside(Cells::one(at)) & grown.shaded) - block;
                    let more =
                        if sides.any() { layout.spread(sides, grown.shaded).0 } else { sides };
                    (block | more).count() > layout.number(at)
                };
                if held <= circle.number {
                    match others.find(is_overfull) {
                        Some(at) => self.limits.insert(at),
                        None => self.extend(grown, &Circle { group, held, exits, ..*circle })?,
                    }
                }
            }
            begun.unshaded |= exit;
        }
        Continue(())
    }
}

/// A circle that a way leaves too little space, with that space.
fn cramped<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    way: &Shading<N>,
) -> Option<(usize, Cells<N>)> {
    let open = layout.shadeable(board) - way.unshaded;
    let disturbed = layout.touching(&board.with_shaded(way.shaded), way.known()).into_iter();
    let mut spaces = disturbed.map(|at| (at, layout.space(at, open, layout.number(at))));
    spaces.find(|(at, space)| space.count() < layout.number(*at))
}

/// A circle that is short grows through one of its exits. What follows from each of them holds.
pub(super) fn either_exit<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let most = step.most().min(2);
    // A case can lead anywhere.
    let among =
        if step.is_hasty() { layout.affected(board, step) } else { layout.unfinished(board) };
    for circle in layout.short(board, among).filter(|circle| circle.exits.count() <= most) {
        let subject = || {
            let exits = Why::count(circle.exits.count(), "way");
            layout.why(&circle, format!("{} and has {exits} out", needs(&circle)))
        };
        step.by_cases(subject, |cases| {
            let mut exits = circle.exits.into_iter().map(Cells::one);
            exits.try_for_each(|exit| cases.follow([Shading::shading(exit)], 2))
        });
    }
}

/// Says `text` of a circle, and then "without overfilling the 3 at R1C1 or the 2 at R2C3".
fn sparing<const N: usize>(
    layout: &Layout<N>,
    circle: &Circle<N>,
    text: &str,
    limits: Cells<N>,
) -> Why {
    let others = limits - Cells::one(circle.at);
    let places = layout.frame.cells(others);
    let names = match others.count() {
        0 => return layout.why(circle, text),
        1..=2 => Why::list(others.into_iter().map(|at| layout.clue(at))),
        3..=4 => format!("the circle at {}", Why::list(places.clone())),
        _ => "a circle nearby".to_owned(),
    };
    let names = names.replace(" and ", " or ");
    layout.why(circle, format!("{text} without overfilling {names}")).clues(places)
}
