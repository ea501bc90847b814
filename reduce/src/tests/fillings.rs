//! The genres' rules by brute force, on pieces of boards.

use std::collections::BTreeSet;

use crate::board::{Rooms, Table, symbols};

pub type Cell = (usize, usize);
/// The cells that are shaded, or that hold `-`.
pub type Filling = BTreeSet<Cell>;
/// Some cells, and what must hold of those among them that are filled.
type Rule<'a> = (Vec<Cell>, Box<dyn Fn(&[Cell]) -> bool + 'a>);

fn fillings(cells: impl Iterator<Item = Cell>, rules: &[Rule<'_>]) -> Vec<Filling> {
    cells.fold(vec![Filling::new()], |mut all, cell| {
        all.extend(
            all.clone().into_iter().map(|filling| filling.into_iter().chain([cell]).collect()),
        );
        for (scope, holds) in rules.iter().filter(|(scope, _)| scope.iter().max() == Some(&cell)) {
            all.retain(|f| holds(&Vec::from_iter(scope.iter().copied().filter(|c| f.contains(c)))));
        }
        all
    })
}

fn distance(a: Cell, b: Cell) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// The cells of `among` that a path through them joins to `start`.
fn joined(start: Cell, among: &[Cell]) -> Vec<Cell> {
    let mut found = vec![start];
    let is_next = |c: &Cell, found: &[Cell]| {
        !found.contains(c) && found.iter().any(|f| distance(*f, *c) == 1)
    };
    while let Some(&next) = among.iter().find(|cell| is_next(cell, &found)) {
        found.push(next);
    }
    found.into_iter().filter(|cell| among.contains(cell)).collect()
}

fn cells<T: Copy>(table: &Table<T>, is_wanted: impl Fn(T) -> bool) -> Vec<Cell> {
    symbols(table)
        .filter(|entry| is_wanted(entry.2))
        .map(|(row, column, _)| (row, column))
        .collect()
}

pub fn battleships(givens: &Table<char>, singles: usize) -> Vec<Filling> {
    let open = cells(givens, |symbol| symbol == '.');
    let touch = |a: &Cell, b: &Cell| a < b && a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1;
    let is_fleet = |ships: &[Cell]| {
        ships.len() == singles && !ships.iter().any(|a| ships.iter().any(|b| touch(a, b)))
    };
    fillings(open.iter().copied(), &[(open.clone(), Box::new(is_fleet))])
}

pub fn kurotto(board: &Table<char>) -> Vec<Filling> {
    let open = cells(board, |symbol| symbol == '.');
    let rule = |(row, column, symbol): (_, _, char)| -> Option<Rule<'_>> {
        let (circle, number) = ((row, column), symbol.to_digit(10)? as usize);
        Some((
            joined(circle, &open),
            Box::new(move |shaded| joined(circle, shaded).len() == number),
        ))
    };
    fillings(open.iter().copied(), &Vec::from_iter(symbols(board).filter_map(rule)))
}

/// A rule for each numbered room, given its number, its size and its filled cells.
fn numbered(rooms: &Rooms, holds: fn(usize, usize, &[Cell]) -> bool) -> Vec<Rule<'static>> {
    let rule = |(room, &number): (usize, &Option<usize>)| -> Option<Rule<'static>> {
        let (members, number) = (cells(&rooms.cells, |other| other == room), number?);
        let size = members.len();
        Some((members, Box::new(move |filled| holds(number, size, filled))))
    };
    rooms.numbers.iter().enumerate().filter_map(rule).collect()
}

pub fn juosan(rooms: &Rooms) -> Vec<Filling> {
    let all = cells(&rooms.cells, |_| true);
    let mut rules =
        numbered(rooms, |number, size, bars| bars.len().max(size - bars.len()) == number);
    for &(row, column) in &all {
        rules
            .push(((row..row + 3).map(|r| (r, column)).collect(), Box::new(|bars| bars.len() < 3)));
        rules.push((
            (column..column + 3).map(|c| (row, c)).collect(),
            Box::new(|bars| !bars.is_empty()),
        ));
    }
    fillings(all.into_iter(), &rules)
}

/// Nothing falls, and the cells between the rooms stay empty.
pub fn stostone(rooms: &Rooms) -> Vec<Filling> {
    let all = cells(&rooms.cells, |room| room != Rooms::OPEN);
    let mut rules = numbered(rooms, |number, _, stone| {
        stone.len() == number && joined(stone[0], stone).len() == number
    });
    for (&a, &b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
        if a < b && distance(a, b) == 1 && rooms.cells[a.0][a.1] != rooms.cells[b.0][b.1] {
            rules.push((vec![a, b], Box::new(|shaded| shaded.len() < 2)));
        }
    }
    fillings(all.into_iter(), &rules)
}

/// The raked squares, each with its two sides in order. Sides count clockwise from the top.
pub type Raking = BTreeSet<(Cell, [usize; 2])>;

/// Every way on from `at` that rakes all the sand and ends on a letter. The garden has a rim of rock.
pub fn zen(
    garden: &Table<char>,
    at: Cell,
    heading: usize,
    raked: &Raking,
) -> BTreeSet<(char, Raking)> {
    let step = |(row, column): Cell, side: usize| {
        [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)][side]
    };
    let square = |cell: Cell| match raked.iter().any(|mark| mark.0 == cell) {
        true => '#',
        false => garden[cell.0][cell.1],
    };
    let mut ends = BTreeSet::new();
    match square(at) {
        '#' => {}
        '=' => {
            for from in joined(at, &cells(garden, |symbol| symbol == '=')) {
                for side in (0..4).filter(|&side| square(step(from, side)) == '.') {
                    ends.extend(zen(garden, step(from, side), side, raked));
                }
            }
        }
        '.' => {
            let turns: &[usize] = if square(step(at, heading)) == '#' { &[1, 3] } else { &[0] };
            for side in turns.iter().map(|turn| (heading + turn) % 4) {
                let (behind, mut raked) = ((heading + 2) % 4, raked.clone());
                raked.insert((at, [behind.min(side), behind.max(side)]));
                ends.extend(zen(garden, step(at, side), side, &raked));
            }
        }
        letter if raked.len() == cells(garden, |symbol| symbol == '.').len() => {
            ends.insert((letter, raked.clone()));
        }
        _ => {}
    }
    ends
}
