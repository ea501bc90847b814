//! The rule sheet, applied directly.

use hapax_kit::{Cells, Why};

use super::common::{Step, news};
use crate::Mark;
use crate::board::{Board, Fact, Layout};

/// A cell that would complete a triple takes the other mark.
pub fn no_three<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let frame = &layout.frame;
    for mark in Mark::BOTH {
        let (held, other) = (board.bars[mark], mark.other());
        let barred = mark.barred(frame, held);
        let three = || format!("three {mark}s {}", mark.stance());
        if barred.meets(held) {
            return step.clash(|| {
                let triple = frame.cells(layout.triple(mark, held, held));
                Why::new(Why::are(triple.clone(), &three())).cells(triple)
            });
        }
        let why = |index| {
            let (one, cell) = (Cells::one(index), frame.cell(index));
            let pair = frame.cells(layout.triple(mark, held | one, one) - one);
            let (three, both) = (three(), Why::list(pair.clone()));
            Why::new(format!("{cell} would make {three} with {both}, so it is {other}")).cells(pair)
        };
        step.each(barred - board.bars[other], |cells| Fact::all(other, cells), why);
    }
}

/// One known mark fills a uniform room.
pub fn uniform_room<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    for room in layout.rooms_at(news(layout, board, step) & board.known() & layout.uniform) {
        let held = [board.bars[0] & room.cells, board.bars[1] & room.cells];
        let alike = || layout.alike(room);
        if held[0].any() && held[1].any() {
            return step.clash(|| {
                let both = layout.filled(held.map(|cells| cells.into_iter().take(1).collect()));
                layout.because(room, format!("{}, but {both}", alike()))
            });
        }
        let mark = if held[0].any() { Mark::Horizontal } else { Mark::Vertical };
        step.conclude(Fact::all(mark, room.cells), || {
            let (seen, rest) =
                (layout.first(held[mark]), layout.are(room.cells - held[mark], mark));
            layout.because(room, format!("{}, and {seen} is {mark}, so {rest}", alike()))
        });
    }
}

/// A uniform room cannot hold the mark that would make a triple within it.
pub fn long_room<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    // In a room that is filled already, `no-three` sees any fault.
    let unseen = (news(layout, board, step) & layout.uniform) - board.known();
    for room in layout.rooms_at(unseen).filter(|room| room.size >= 3) {
        for mark in Mark::BOTH {
            if mark.middles(&layout.frame, room.cells).any() {
                step.conclude(Fact::all(mark.other(), room.cells), || {
                    let (alike, stance, other) = (layout.alike(room), mark.stance(), mark.other());
                    let text = format!(
                        "{alike}. Three {mark}s cannot stand {stance}, so they are {other}"
                    );
                    layout.because(room, text)
                });
            }
        }
    }
}

/// Once a mark has the room's number, the rest take the other.
pub fn majority_full<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    for room in layout.rooms_at(news(layout, board, step) & board.known() & layout.mixed) {
        let (tally, open) = (room.tally(&board.bars), room.cells - board.known());
        for mark in Mark::BOTH {
            let (name, held) = (|| layout.name(room), || mark.count(tally[mark]));
            if tally[mark] > room.number {
                return step.clash(|| {
                    let text = format!("{} has {}, more than its {}", name(), held(), room.number);
                    layout.because(room, text)
                });
            }
            if tally[mark] == room.number {
                step.conclude(Fact::all(mark.other(), open), || {
                    let rest = layout.are(open, mark.other());
                    layout
                        .because(room, format!("{} already has its {}, so {rest}", name(), held()))
                });
            }
        }
    }
}
