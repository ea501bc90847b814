//! Parts free ground into rectangular rooms, in about the mix of shapes that setters use.

use hapax_kit::{Cell, Cells, Frame, Random};

const LONGEST: usize = 7;

/// How welcome a room is where it fits, by its height and its width.
static WEIGHTS: [[usize; LONGEST]; LONGEST] = [
    [0, 30, 24, 28, 10, 8, 2],
    [30, 72, 30, 12, 2, 0, 0],
    [24, 30, 6, 3, 0, 0, 0],
    [28, 12, 3, 0, 0, 0, 0],
    [10, 2, 0, 0, 0, 0, 0],
    [8, 0, 0, 0, 0, 0, 0],
    [2, 0, 0, 0, 0, 0, 0],
];

/// Parts `ground` into rooms, from either end so that no corner collects the scraps.
pub(super) fn tile<const N: usize>(
    frame: &Frame<N>,
    mut ground: Cells<N>,
    random: &mut Random,
) -> impl Iterator<Item = Cells<N>> {
    let is_backwards = random.chance(1, 2);
    std::iter::from_fn(move || {
        let corner = if is_backwards { ground.last() } else { ground.first() }?;
        let room = corner_room(frame, &ground, corner, is_backwards, random);
        ground -= room;
        Some(room)
    })
}

/// A room for the first or the last corner of `ground`. It is a single cell only where nothing else fits.
fn corner_room<const N: usize>(
    frame: &Frame<N>,
    ground: &Cells<N>,
    corner: usize,
    is_backwards: bool,
    random: &mut Random,
) -> Cells<N> {
    let (size, Cell { row, column }) = (frame.size(), frame.cell(corner));
    let (rows, mut widest) = match is_backwards {
        true => (row + 1, column + 1),
        false => (size.height() - row, size.width() - column),
    };
    // By height, the weights of the rooms that fit.
    let mut fitting: [&[usize]; LONGEST] = [&[]; LONGEST];
    for down in 0..rows.min(LONGEST) {
        let free =
            ground.word_at(if is_backwards { row - down } else { row + down } * size.width());
        let run = if is_backwards {
            (free << (63 - column)).leading_ones()
        } else {
            (free >> column).trailing_ones()
        };
        widest = widest.min(run as usize).min(LONGEST);
        fitting[down] = &WEIGHTS[down][..widest];
        if widest == 0 {
            break;
        }
    }
    let totals = fitting.map(|weights| weights.iter().sum());
    if totals == [0; LONGEST] {
        return Cells::one(corner);
    }
    loop {
        let down = random.weighted(&totals);
        let across = random.weighted(fitting[down]);
        let first = if is_backwards { corner - down * size.width() - across } else { corner };
        let strips =
            (0..=down).map(|row| Cells::from_word((2 << across) - 1, first + row * size.width()));
        let room = strips.fold(Cells::NONE, |room, strip| room | strip);
        // A room that walls a cell in on its own is seldom worth it.
        let rest = *ground - room;
        if random.chance(1, 8) || !frame.beside(room).meets(rest - frame.beside(rest)) {
            return room;
        }
    }
}
