//! One thought beyond the rule sheet: the minority, and what a room has space for.

use hapax_kit::Why;

use super::capacity::capacity;
use super::common::{Step, news, stirred};
use crate::Mark;
use crate::board::{Board, Fact, Layout};

/// If one mark throughout a uniform room would make a triple, the other fills it.
pub fn uniform_edge<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let (frame, near) = (&layout.frame, layout.near(news(layout, board, step)));
    for room in layout.rooms_at(near & (layout.uniform - board.known())) {
        for mark in Mark::BOTH {
            let held = board.bars[mark] | room.cells;
            if mark.barred(frame, held).meets(room.cells) {
                step.conclude(Fact::all(mark.other(), room.cells), || {
                    let triple = frame.cells(layout.triple(mark, held, room.cells));
                    let (alike, other) = (layout.alike(room), mark.other());
                    let text = format!(
                        "{alike}. As {mark}s they would make three {} in {}, so they are {other}",
                        mark.stance(),
                        Why::list(triple.clone())
                    );
                    layout.because(room, text).cells(triple)
                });
            }
        }
    }
}

/// Once the lead is known and the other mark has all that is left for it, the rest take the lead.
pub fn minority_full<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    for room in layout.rooms_at(news(layout, board, step) & layout.mixed) {
        let Some(lead) = board.lead(room) else { continue };
        let (tally, other) = (room.tally(&board.bars), lead.other());
        let premise = || {
            let (name, left) = (layout.name(room), other.count(room.minority()));
            let counts = match board.leads[lead].meets(room.cells) {
                true => format!("the {} of {name} counts {lead}s", room.number),
                false => {
                    let (held, number) = (lead.count(tally[lead]), room.number);
                    format!(
                        "{name} has {held}, too many for the minority, so its {number} counts them"
                    )
                }
            };
            format!("{counts}. That leaves {left}")
        };
        if tally[other] > room.minority() {
            return step.clash(|| {
                layout.because(room, format!("{}, but it has {}", premise(), tally[other]))
            });
        }
        if tally[other] == room.minority() {
            let open = room.cells - board.known();
            step.conclude(Fact::all(lead, open), || {
                let rest = layout.are(open, lead);
                layout.because(room, format!("{}, which it has, so {rest}", premise()))
            });
        }
    }
}

/// If a room has no space for its number of one mark, the other leads.
pub fn lead_capacity<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    for (room, open) in stirred(layout, board, step) {
        let lead = board.lead(room);
        for mark in Mark::BOTH.into_iter().filter(|&mark| lead != Some(mark.other())) {
            let most = capacity(&layout.frame, mark, room, board.bars[mark], open);
            if most >= room.number {
                continue;
            }
            let why = |end: String| {
                let (name, most, stance) = (layout.name(room), mark.count(most), mark.stance());
                let text = format!("{name} can hold at most {most} without three {stance}, {end}");
                let around = mark.reach(&layout.frame, open) & board.bars[mark];
                layout.because(room, text).cells(layout.frame.cells(around))
            };
            if room.is_tied() || lead == Some(mark) {
                return step.clash(|| why(format!("but needs {}", room.number)));
            }
            step.conclude(Fact::Lead(mark.other(), room.cells), || {
                why(format!("so its {} counts {}s", room.number, mark.other()))
            });
        }
    }
}
