//! One stone at a time: it is connected, and it falls in one piece.

use hapax_kit::{Cells, Frame, Shading, Side, Why};

use super::changes::{Step, changed, changed_if_rigid, conclude};
use crate::layout::{Layout, Stone};

/// A cell that the stone cannot reach is unshaded.
pub(super) fn stone_reach<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let frame = &layout.frame;
    for stone in layout.stones(board, changed(layout, board, step)) {
        let least = stone.least();
        let holds = |patch: &Cells<N>| stone.shaded.within(*patch) && patch.count() >= least;
        let ground = frame.pieces(stone.open).filter(holds).fold(Cells::NONE, |all, one| all | one);
        if ground.is_empty() {
            step.clash(|| stone.why(format!("{stone} has no patch left that can hold its stone")));
            continue;
        }
        conclude(layout, step, Shading::clearing(stone.open - ground), |so| {
            stone.why(match stone.shaded.any() {
                true => format!(
                    "the stone of {stone} must be in one piece, so {so}, being cut off from it"
                ),
                false => format!(
                    "{stone} needs {least} connected cells, so {so}, lying in too small a patch"
                ),
            })
        });
        if stone.room.number.is_none() {
            continue;
        }
        let spare = least.saturating_sub(stone.shaded.count());
        for piece in frame.pieces(stone.shaded) {
            let beyond = ground - reach(frame, &stone, piece, spare);
            let far = || {
                let from = frame.cell(piece.first().unwrap_or(0));
                format!("the stone of {stone} includes {from} and has {spare} more to shade")
            };
            match (beyond & stone.shaded).first().map(|index| frame.cell(index)) {
                Some(other) => {
                    step.clash(|| stone.why(format!("{}, too few to reach {other}", far())))
                }
                None => conclude(layout, step, Shading::clearing(beyond), |so| {
                    stone.why(format!("{}, so {so}, being out of its reach", far()))
                }),
            }
        }
    }
}

/// The cells that a piece of a stone can take in by shading at most `spare` more.
fn reach<const N: usize>(
    frame: &Frame<N>,
    stone: &Stone<N>,
    piece: Cells<N>,
    spare: usize,
) -> Cells<N> {
    let mut reached = piece;
    for _ in 0..spare {
        let mut wider = reached | (frame.beside(reached) & stone.open);
        if wider == reached {
            break;
        }
        if !stone.shaded.within(wider) {
            wider = frame.flood(wider, wider | stone.shaded);
        }
        reached = wider;
    }
    reached
}

/// A cell is shaded if without it no patch holds the room's shaded cells and reaches its number.
pub(super) fn stone_neck<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for stone in layout.stones(board, changed(layout, board, step)) {
        let spread = |open| stone.space_in(open);
        // A neck lies in every patch that would do, so each one found narrows the suspects.
        let mut suspects = spread(stone.open).unwrap_or_default() - stone.shaded;
        let mut necks = Cells::NONE;
        while let Some(cell) = suspects.first().map(Cells::one) {
            suspects -= cell;
            match spread(stone.open - cell) {
                Some(patch) => suspects &= patch,
                None => necks |= cell,
            }
        }
        conclude(layout, step, Shading::shading(necks), |so| {
            let aim = match (stone.room.number, layout.frame.pieces(stone.shaded).count()) {
                (None, _) => "join up".to_owned(),
                (Some(number), 2..) => format!("join up at size {number}"),
                (Some(number), _) => format!("reach size {number}"),
            };
            stone.why(format!("the stone of {stone} has no other way to {aim}, so {so}"))
        });
    }
}

/// A cell is unshaded if the cells that it faces are more than their room can spare.
pub(super) fn room_crowding<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let frame = &layout.frame;
    for stone in layout.stones(board, changed(layout, board, step)) {
        // A cell that faces only one is left to `stone-neck`.
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for facing in Side::ALL.map(|side| frame.shift(stone.undecided(), side)) {
            (once, twice) = (once | facing, twice | (once & facing));
        }
        for cell in (twice - stone.room.cells - board.known()).into_iter().map(Cells::one) {
            let faced = frame.beside(cell) & stone.undecided();
            if stone.space_in(stone.open - faced).is_none() {
                conclude(layout, step, Shading::clearing(cell), |so| {
                    let lack = stone.lack_of_space(stone.open - faced);
                    let faced = Why::list(frame.cells(faced));
                    stone.why(format!(
                        "{so}: it faces {faced} across walls, and without those {lack}"
                    ))
                });
            }
        }
    }
}

/// A stone is unbroken in each column.
pub(super) fn no_gap<const N: usize>(layout: &Layout<N>, board: &Shading<N>, step: &mut Step<N>) {
    const REASON: &str = "can leave no gap in a column, since nothing could fall into it";
    for stone in layout.stones(board, changed_if_rigid(layout, board, step)) {
        if stone.shaded.is_empty() {
            continue;
        }
        let (above, below) = (layout.above(stone.shaded), layout.below(stone.shaded));
        if let Some(gap) = ((above & below) - stone.open).first() {
            let gap = layout.frame.cell(gap);
            step.clash(|| {
                stone.why(format!("the stone of {stone} {REASON}, but has one at {gap}"))
            });
            continue;
        }
        let parted = layout.above(above - stone.open) | layout.below(below - stone.open);
        let why = |so| stone.why(format!("the stone of {stone} {REASON}, so {so}"));
        conclude(layout, step, Shading::shading(above & below & stone.undecided()), why);
        conclude(layout, step, Shading::clearing(parted & stone.undecided()), why);
    }
}

/// All below a stone on the bottom row is shaded, and all above a stone on the top row.
pub(super) fn anchored_stone<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let changed = changed_if_rigid(layout, board, step);
    for (side, row) in [(Side::Top, 0), (Side::Bottom, layout.frame.size().height() - 1)] {
        let anchored = layout.stones(board, layout.frame.row(row) & board.shaded);
        for stone in anchored.filter(|stone| stone.room.cells.meets(changed)) {
            let (behind, fate) = match side {
                Side::Top => (
                    layout.above(stone.shaded),
                    "it falls the furthest, past every unshaded cell in its columns",
                ),
                _ => (layout.below(stone.shaded), "it cannot fall and must be solid beneath"),
            };
            conclude(layout, step, Shading::shading(behind - board.shaded), |so| {
                stone.why(format!("the stone of {stone} is on the {side} row, so {fate}: {so}"))
            });
        }
    }
}
