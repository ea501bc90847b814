//! The one form of all the disguises of a Sudoku. Ids are made from it, so it must never change.
//!
//! A plain 9x9 grid has over three million arrangements. Instead of trying them, each line gets a colour
//! from what it holds and what crosses it, which no disguise can alter, and the lines are sorted by
//! colour. Where colours tie, each of the tied lines is singled out in turn, as in the canonical
//! labelling of a graph.

use std::collections::BTreeMap;

use hapax_kit::{Genre, Grid, Symmetry};

use crate::puzzle::{Boxes, Sudoku};

/// The largest side at which lines may be reordered.
const LARGEST: usize = 9;

/// A colour for each row, and one for each column.
type Colours = [[u64; LARGEST]; 2];
/// Lines that were singled out, each as its axis and its place.
type Path = Vec<(usize, usize)>;

/// The canonical form, unless the puzzle has only turns and mirrors for disguises.
pub(crate) fn form(puzzle: &Sudoku) -> Option<Sudoku> {
    match puzzle.boxes {
        _ if !puzzle.cages.is_empty() => None,
        Boxes::Regular { width, height } if !puzzle.diagonals && puzzle.side() <= LARGEST => {
            let (wide, high) = (width.max(height), width.min(height));
            let upright = (width >= height).then(|| sorted(&puzzle.givens, [high, wide]));
            let transposed = (width <= height || height == 1)
                .then(|| sorted(&puzzle.givens.turned(Symmetry::TRANSPOSE), [high, wide]));
            let givens = Grid::new(puzzle.size(), upright.into_iter().chain(transposed).min()?);
            let boxes = Boxes::Regular { width: wide, height: high };
            Some(Sudoku { givens, boxes, diagonals: false, cages: Vec::new() })
        }
        _ => {
            let forms = Symmetry::ALL.iter().map(|&symmetry| {
                let turned = puzzle.turn(symmetry);
                let givens = renamed(turned.givens.values().iter().copied());
                Sudoku { givens: Grid::new(puzzle.size(), givens), ..turned }
            });
            forms.min_by_key(|form| {
                let mut key = Vec::new();
                form.key(&mut key);
                key
            })
        }
    }
}

/// Renames the digits 1, 2, 3 and so on, as they first occur.
fn renamed(givens: impl Iterator<Item = Option<u16>>) -> Vec<Option<u16>> {
    let (mut names, mut fresh) = ([None; 17], 1..);
    let mut name = |digit: u16| *names[usize::from(digit)].get_or_insert_with(|| fresh.next());
    givens.map(|given| name(given?)).collect()
}

/// The least grid that sorting gives, where a band has `thickness[0]` rows and a stack `thickness[1]` columns.
fn sorted(grid: &Grid<Option<u16>>, thickness: [usize; 2]) -> Vec<Option<u16>> {
    let bands = thickness.map(|lines| std::array::from_fn(|line| line / lines));
    let givens =
        grid.iter().filter_map(|(cell, &given)| Some([cell.row, cell.column, given?.into()]));
    let mut search =
        Search { grid, bands, givens: givens.collect(), path: Path::new(), met: BTreeMap::new() };
    search.descend(Colours::default());
    search.met.pop_first().map_or(Vec::new(), |((givens, _), _)| givens)
}

struct Search<'a> {
    grid: &'a Grid<Option<u16>>,
    /// The band of each row, and the stack of each column.
    bands: [[usize; LARGEST]; 2],
    /// Each as its row, its column and its digit.
    givens: Vec<[usize; 3]>,
    path: Path,
    /// Each sorted grid with the places to which the path's lines went, and that path.
    met: BTreeMap<(Vec<Option<u16>>, Path), Path>,
}

/// A hash of two colours, in order.
fn mix(a: u64, b: u64) -> u64 {
    let sum = (a ^ 0x9e37_79b9_7f4a_7c15)
        .wrapping_mul(0xbf58_476d_1ce4_e5b9)
        .rotate_left(29)
        .wrapping_add(b);
    let product = sum.wrapping_mul(0x94d0_49bb_1331_11eb);
    product ^ product >> 32
}

/// Adds a colour to a total that does not depend on order.
fn add(total: &mut u64, colour: u64) {
    *total = total.wrapping_add(colour);
}

impl Search<'_> {
    /// Meets the grids that these colours lead to, and gives the length of path from which to go on. A
    /// grid that is met again shows that this branch only mirrors the one that it forked from.
    fn descend(&mut self, mut colours: Colours) -> usize {
        let mut before = usize::MAX;
        while before > 0 {
            colours = self.refined(&colours);
            let tied = self.tied(&colours).count();
            if tied >= std::mem::replace(&mut before, tied) {
                break;
            }
        }
        let depth = self.path.len();
        let Some((axis, colour)) = self.tied(&colours).min() else { return self.meet(&colours) };
        for line in (0..self.side()).filter(|&line| colours[axis][line] == colour) {
            let mut singled = colours;
            singled[axis][line] = mix(colour, depth as u64);
            self.path.push((axis, line));
            let resume = self.descend(singled);
            self.path.pop();
            if resume < depth {
                return resume;
            }
        }
        depth
    }

    fn side(&self) -> usize {
        self.grid.size().width()
    }

    /// The axis and colour of each line that has the colour of an earlier one.
    fn tied(&self, colours: &Colours) -> impl Iterator<Item = (usize, u64)> {
        let lines = (0..2).flat_map(|axis| (1..self.side()).map(move |line| (axis, line)));
        let tied =
            lines.filter(|&(axis, line)| colours[axis][..line].contains(&colours[axis][line]));
        tied.map(|(axis, line)| (axis, colours[axis][line]))
    }

    /// Mixes into each line's colour those of its band, and of the lines, boxes and digits of its givens.
    fn refined(&self, colours: &Colours) -> Colours {
        let (mut digits, mut boxes) = ([0; LARGEST + 1], [[0; LARGEST]; LARGEST]);
        for &[row, column, digit] in &self.givens {
            let colour = mix(colours[0][row], colours[1][column]);
            add(&mut digits[digit], colour);
            add(&mut boxes[self.bands[0][row]][self.bands[1][column]], colour);
        }
        let mut lines = *colours;
        for &[row, column, digit] in &self.givens {
            let colour = mix(digits[digit], boxes[self.bands[0][row]][self.bands[1][column]]);
            add(&mut lines[0][row], mix(colour, colours[1][column]));
            add(&mut lines[1][column], mix(colour, colours[0][row]));
        }
        for (lines, bands) in lines.iter_mut().zip(&self.bands) {
            let mut totals = [0; LARGEST];
            (0..self.side()).for_each(|line| add(&mut totals[bands[line]], mix(lines[line], 0)));
            (0..self.side()).for_each(|line| lines[line] = mix(lines[line], totals[bands[line]]));
        }
        lines
    }

    /// Sorts the lines by colours that all differ, keeping each band together.
    fn meet(&mut self, colours: &Colours) -> usize {
        let order = [0, 1].map(|axis| {
            let (colours, bands, mut least) =
                (&colours[axis], &self.bands[axis], [u64::MAX; LARGEST]);
            let mut lines = Vec::from_iter(0..self.side());
            lines
                .iter()
                .for_each(|&line| least[bands[line]] = least[bands[line]].min(colours[line]));
            lines.sort_unstable_by_key(|&line| (least[bands[line]], colours[line]));
            lines
        });
        let (values, side) = (self.grid.values(), self.side());
        let givens = order[0]
            .iter()
            .flat_map(|row| order[1].iter().map(move |column| values[row * side + column]));
        let moved = |&(axis, line): &(usize, usize)| {
            (axis, order[axis].iter().take_while(|&&at| at != line).count())
        };
        match self
            .met
            .insert((renamed(givens), self.path.iter().map(moved).collect()), self.path.clone())
        {
            Some(earlier) => earlier.iter().zip(&self.path).take_while(|(a, b)| a == b).count(),
            None => self.path.len(),
        }
    }
}
