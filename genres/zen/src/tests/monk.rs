//! The game itself, move by move, as the paper plays it. It shares nothing with the product's judges.

use std::collections::{BTreeSet, HashSet};

use hapax_kit::Solution;

use crate::Zen;

/// A row and a column, or a step. The ring is row and column -1, and those just past the last.
pub type Place = (isize, isize);

pub const MOVES: [(&str, Place); 4] =
    [("up", (-1, 0)), ("down", (1, 0)), ("left", (0, -1)), ("right", (0, 1))];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Monk {
    /// The garden as he has left it so far, with `.` for unraked sand.
    pub garden: Solution,
    at: Place,
    /// The step by which he came, while he stands on sand.
    came: Option<Place>,
}

fn step(from: Place, by: Place) -> Place {
    (from.0 + by.0, from.1 + by.1)
}

fn mark(came: Place, goes: Place) -> char {
    match (came, goes) {
        ((0, _), (0, _)) => '─',
        ((_, 0), (_, 0)) => '│',
        ((-1, 0), (0, 1)) | ((0, -1), (1, 0)) => '┌',
        ((-1, 0), (0, -1)) | ((0, 1), (1, 0)) => '┐',
        ((1, 0), (0, 1)) | ((0, -1), (-1, 0)) => '└',
        _ => '┘',
    }
}

impl Monk {
    pub fn new(zen: &Zen) -> Self {
        let garden =
            zen.squares().map(|square| if square.is_sand() { '.' } else { square.symbol() });
        Self { garden, at: (-1, -1), came: None }
    }

    /// What is at a place: `=` on the ring, and rock beyond it.
    fn look(&self, (row, column): Place) -> char {
        let size = self.garden.size();
        let (height, width) = (size.height() as isize, size.width() as isize);
        if (0..height).contains(&row) && (0..width).contains(&column) {
            self.garden.values()[(row * width + column) as usize]
        } else if (-1..=height).contains(&row) && (-1..=width).contains(&column) {
            '='
        } else {
            '#'
        }
    }

    /// Everywhere that he can stand without raking.
    fn roam(&self) -> Vec<Place> {
        let (mut places, mut done) = (vec![self.at], 0);
        while self.came.is_none() && done < places.len() {
            for next in MOVES.map(|(_, by)| step(places[done], by)) {
                if self.look(next) == '=' && !places.contains(&next) {
                    places.push(next);
                }
            }
            done += 1;
        }
        places
    }

    /// Walks round to where a step `by` takes him on to `start`, if he can get there.
    pub fn approach(&mut self, start: Place, by: Place) -> bool {
        let stand = step(start, (-by.0, -by.1));
        let can = self.came.is_none() && self.roam().contains(&stand);
        self.at = stand;
        can
    }

    /// One move over sand: straight on until he is blocked or steps on to a walkable square.
    /// He never turns back.
    pub fn slide(&mut self, by: Place) -> bool {
        let is_free = |monk: &Self| match monk.look(step(monk.at, by)) {
            '.' => true,
            '=' => monk.came.is_some(),
            _ => false,
        };
        let can = is_free(self) && self.came != Some((-by.0, -by.1));
        while can && is_free(self) {
            if let Some(came) = self.came {
                let cell = hapax_kit::Cell::new(self.at.0 as usize, self.at.1 as usize);
                self.garden[cell] = mark(came, by);
            }
            self.at = step(self.at, by);
            self.came = Some(by).filter(|_| self.look(self.at) == '.');
            if self.came.is_none() {
                break;
            }
        }
        can
    }

    pub fn is_done(&self) -> bool {
        self.came.is_none() && !self.garden.values().contains(&'.')
    }
}

/// Every picture that some game leaves, and that shows the garden's printed marks.
pub fn pictures(zen: &Zen) -> BTreeSet<Solution> {
    let (mut games, mut seen, mut pictures) =
        (vec![Monk::new(zen)], HashSet::new(), BTreeSet::new());
    while let Some(mut monk) = games.pop() {
        let places = monk.roam();
        monk.at = *places.iter().min().unwrap();
        let fits =
            zen.marks().all(|(cell, mark)| ['.', mark.symbol()].contains(&monk.garden[cell]));
        if !fits || !seen.insert(monk.clone()) {
            continue;
        }
        if monk.is_done() {
            pictures.insert(monk.garden.clone());
        }
        for (at, (_, by)) in places.into_iter().flat_map(|at| MOVES.map(|by| (at, by))) {
            if matches!((monk.look(step(at, by)), monk.came), ('.', _) | ('=', Some(_))) {
                let mut next = Monk { at, ..monk.clone() };
                if next.slide(by) {
                    games.push(next);
                }
            }
        }
    }
    pictures
}
