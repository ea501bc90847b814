//! A filled grid, and regions and cages that are drawn round it so that it stays a solution.

use hapax_kit::digits::{Board, Digits, WIDEST};
use hapax_kit::{Cell, Cells, Frame, Grid, Line, Random, Size};

use crate::puzzle::{Boxes, Cage};

/// A random filling of a grid with boxes, by plain backtracking, which up to 9x9 is quicker than any
/// reasoning. A try that takes too long is dropped.
pub(crate) fn digits(width: usize, height: usize, random: &mut Random) -> Option<Board> {
    let side = width * height;
    let cells = Size::square(side).cells().map(|Cell { row, column }| {
        (
            Cell { row, column },
            [row, side + column, 2 * side + row / height * height + column / width],
        )
    });
    let (cells, all) = (Vec::from_iter(cells), Digits::range(1, side));
    let (mut board, mut used, mut at) = (Board::EMPTY, [Digits::NONE; 3 * WIDEST], 0);
    let mut untried = vec![all; cells.len()];
    for _ in 0..20 * cells.len() {
        let Some(&(cell, houses)) = cells.get(at) else { return Some(board) };
        houses.iter().for_each(|&house| used[house] &= !board[cell]);
        let free = houses.iter().fold(untried[at], |free, &house| free - used[house]);
        board[cell] =
            if free.is_open() { free.each().nth(random.below(free.count()))? } else { free };
        houses.iter().for_each(|&house| used[house] |= board[cell]);
        untried[at] = if free.is_empty() { all } else { free - board[cell] };
        at = if free.is_empty() { at.checked_sub(1)? } else { at + 1 };
    }
    None
}

/// Regions to fill a grid under, for a side that has no boxes: upright strips, each cut into even parts.
pub(crate) fn strips(side: usize) -> Option<Boxes> {
    let narrow = side.isqrt();
    let last = (side / narrow - 1) * narrow;
    let label = |Cell { row, column }| {
        let (left, width) =
            if column < last { (column / narrow * narrow, narrow) } else { (last, side - last) };
        left + (row * width + column - left) / side
    };
    Boxes::labelled(&Grid::from_fn(Size::square(side), label)).ok()
}

/// Makes regions irregular by trading cells with the same digit between them. They stay in one piece
/// and fairly compact.
pub(crate) fn jigsaw(boxes: &Boxes, solved: &Board, random: &mut Random) -> Option<Boxes> {
    let rooms = boxes.rooms();
    let (size, frame, side) = (rooms.size(), Frame::<4>::new(rooms.size()), rooms.size().width());
    let mut regions = Vec::from_iter(rooms.sets::<4>().into_iter().map(|(cells, _)| cells));
    let joints =
        |cells: Cells<4>| (cells & frame.up(cells)).count() + (cells & frame.left(cells)).count();
    let is_sound = |cells: Cells<4>| {
        4 * side - 2 * joints(cells) <= side + 11 && frame.pieces(cells).count() == 1
    };
    let is_cut = |regions: &[Cells<4>]| {
        let cuts =
            |part: Cells<4>| regions.iter().all(|cells| cells.within(part) || !cells.meets(part));
        let before = |line: fn(usize) -> Line, end| {
            (0..end).fold(Cells::NONE, |all, at| all | frame.line(line(at)))
        };
        (1..side).any(|end| cuts(before(Line::Row, end)) || cuts(before(Line::Column, end)))
    };
    // It goes on for longer while a straight wall crosses the whole grid.
    for trade in 1..96 * size.area() {
        if trade.is_multiple_of(12 * size.area()) && !is_cut(&regions) {
            break;
        }
        let own = random.below(side);
        let taken = random.cell(frame.beside(regions[own]) - regions[own])?;
        let other = regions.iter().position(|cells| cells.has(taken))?;
        let given = regions[own]
            .into_iter()
            .find(|&at| solved[size.cell(at)] == solved[size.cell(taken)])?;
        let traded = Cells::one(taken) | Cells::one(given);
        let after =
            [own, other].map(|region| (regions[region] | traded) - (regions[region] & traded));
        if after.into_iter().all(is_sound) {
            [regions[own], regions[other]] = after;
        }
    }
    let is_straight = |cells: &Cells<4>| size.lines().any(|line| frame.line(line) == *cells);
    let unmoved = rooms.sets::<4>().iter().filter(|(cells, _)| regions.contains(cells)).count();
    (2 * unmoved <= side && !regions.iter().any(is_straight)).then_some(())?;
    let labels =
        Grid::from_fn(size, |cell| regions.iter().position(|cells| cells.has(size.index(cell))));
    Boxes::labelled(&labels).ok().filter(|boxes| matches!(boxes, Boxes::Jigsaw(_)))
}

/// Puts the `loose` cells into cages. `weights` says how often to aim for two cells, three, and so on.
pub(crate) fn cages(
    size: Size,
    mut loose: Vec<Cell>,
    solved: &Board,
    weights: &[usize],
    random: &mut Random,
) -> Vec<Cage> {
    let digits = |cells: &[Cell]| cells.iter().fold(Digits::NONE, |all, &cell| all | solved[cell]);
    let touches =
        |cells: &[Cell], cell: Cell| size.neighbours(cell).any(|next| cells.contains(&next));
    let fits =
        |cells: &[Cell], cell: Cell| touches(cells, cell) && !digits(cells).meets(solved[cell]);
    let mut cages = Vec::<Vec<Cell>>::new();
    random.shuffle(&mut loose);
    // Starting from the cells that are most hemmed in leaves few on their own.
    let freedom = |loose: &[Cell], at: usize| {
        size.neighbours(loose[at]).filter(|next| loose.contains(next)).count()
    };
    while let Some(at) = (0..loose.len()).min_by_key(|&at| freedom(&loose, at)) {
        let (mut cells, wanted) = (vec![loose.remove(at)], 2 + random.weighted(weights));
        while let Some(at) =
            loose.iter().position(|&cell| cells.len() < wanted && fits(&cells, cell))
        {
            cells.push(loose.remove(at));
        }
        let hosts = cages
            .iter_mut()
            .filter(|cage| cells.len() == 1 && cage.len() < 5 && fits(cage, cells[0]));
        match hosts.min_by_key(|cage| cage.len()) {
            Some(host) => host.extend(cells),
            None => cages.push(cells),
        }
    }
    let cage = |mut cells: Vec<Cell>| {
        cells.sort_unstable();
        Cage { sum: digits(&cells).numbers().sum::<usize>() as u16, cells }
    };
    cages.into_iter().map(cage).collect()
}
