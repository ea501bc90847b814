//! The count of the places that are left for the ships of one length.

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Size, Why};

use super::missing::Missing;
use super::report::{Step, missing_ships, outcome};
use crate::board::{Clues, Fact};
use crate::placement::{Axis, Placements, Span};
use crate::puzzle::tally_spot;

/// If only one line has placements for the longest missing ship, the cells in all of them are ship.
pub(super) fn largest_ship<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let (clues, board, frame) = (&missing.clues, &missing.board, &missing.clues.frame);
    let length @ 1.. = missing.longest else { return };
    let placements = missing.placements(length);
    let Some(first) = placements.iter().next() else {
        return step.clash(|| Why::new(nowhere(length)));
    };
    if placements.starts[first.axis.other() as usize].any() || placements.count() > length {
        return;
    }
    let common = placements.iter().fold(board.unknown, |common, one| common & one.cells(frame));
    step.conclude(Fact::ship(common), || {
        let (cover, news) = (placements.cover(frame), outcome(clues, common, Cells::NONE));
        let span = Span::of(frame, cover);
        Why::new(format!("a ship of length {length} is missing and fits only in {span}, so {news}"))
            .cells(frame.cells(cover))
    });
}

/// If the lines have room for only as many ships of a length as are missing, each line takes all that it
/// can. A ship then covers the cells that it would at either end of its place.
pub(super) fn enough_places<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let Missing { clues, board, .. } = missing;
    let (frame, most) = (&clues.frame, step.most());
    for length in missing.lengths().filter(|&length| missing.count(length) <= most) {
        let (ships, placements) = (missing.count(length), *missing.placements(length));
        if least_room(missing, &placements) > ships {
            continue;
        }
        let (mut room, mut covered) = (0, Cells::NONE);
        for line in by_line(clues, placements) {
            let (fitting, sure) = fill(missing, line);
            (room, covered) = (room + fitting, covered | sure);
            if room > ships {
                break;
            }
        }
        let why = |end: String| {
            let spans = by_line(clues, placements).map(|line| Span::of(frame, line.cover(frame)));
            let (named, spans) = (missing_ships(ships, length), Why::list(spans));
            let text = match room {
                0 => nowhere(length),
                _ if ships == 1 => format!("{named} can lie only in {spans}{end}"),
                _ => format!("{named} can lie only in {spans}, with room for just {room}{end}"),
            };
            let cover = placements.cover(frame);
            let lines = clues.lines().filter(|tally| (tally.cells & cover).count() > 1);
            Why::new(text)
                .cells(frame.cells(cover))
                .clues(lines.map(|tally| tally_spot(tally.line)))
        };
        if room < ships {
            step.pattern_clash(ships, || why(String::new()));
        } else if room == ships && covered.meets(board.unknown) {
            step.pattern(ships, Fact::ship(covered), || {
                why(format!(", so {}", outcome(clues, covered & board.unknown, Cells::NONE)))
            });
        }
    }
}

/// A quick bound on how many ships the placements can take: each line that has any takes one.
fn least_room<const N: usize>(missing: &Missing<N>, placements: &Placements<N>) -> usize {
    let lines = |axis| {
        let starts = placements.starts[axis as usize];
        missing.open_along(axis).iter().filter(|tally| tally.cells.meets(starts)).count()
    };
    if placements.length == 1 {
        placements.count()
    } else {
        lines(Axis::Across) + lines(Axis::Down)
    }
}

fn nowhere(length: usize) -> String {
    format!(
        "a missing ship of length {length} fits nowhere without touching another or overfilling a line"
    )
}

/// The placements of each line that has any. Ships of length 1 belong to no line, and come one by one.
fn by_line<const N: usize>(
    clues: &Clues<N>,
    mut left: Placements<N>,
) -> impl Iterator<Item = Placements<N>> {
    std::iter::from_fn(move || {
        let first = left.iter().next()?;
        let line = match left.length {
            1 => Cells::one(first.start),
            _ => clues.frame.line(first.axis.line(clues.frame.cell(first.start))),
        };
        let mut starts = [Cells::NONE; 2];
        starts[first.axis as usize] = left.starts[first.axis as usize] & line;
        left.starts[first.axis as usize] -= line;
        Some(Placements { starts, ..left })
    })
}

/// How many ships the placements of one line can take, apart and within its tally, and the cells that are
/// ship if they take so many.
fn fill<const N: usize>(missing: &Missing<N>, line: Placements<N>) -> (usize, Cells<N>) {
    let axis = if line.starts[0].any() { Axis::Across } else { Axis::Down };
    let (starts, frame) = (line.starts[axis as usize], &missing.clues.frame);
    let spacing = (line.length + 1) * if axis == Axis::Down { frame.size().width() } else { 1 };
    let tally = missing.open_along(axis).iter().find(|tally| tally.cells.meets(starts));
    let most = tally.map_or(usize::MAX, |tally| {
        tally.count.saturating_sub((tally.cells & missing.finished).count()) / line.length
    });
    let mut earliest = ArrayVec::<usize, { Size::LIMIT }>::new();
    for start in starts {
        if earliest.len() < most && earliest.last().is_none_or(|last| start >= last + spacing) {
            earliest.push(start);
        }
    }
    let (mut sure, mut left) = (Cells::NONE, starts);
    for &early in earliest.iter().rev() {
        let late = left.last().unwrap_or(early);
        let [one, other] = [early, late].map(|at| axis.cover(frame, line.length, Cells::one(at)));
        sure |= one & other;
        left &= Cells::below((late + 1).saturating_sub(spacing));
    }
    (earliest.len(), sure)
}
