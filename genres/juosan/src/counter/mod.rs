//! The exhaustive search. A row of the board is a word for each mark, and a change wakes only its own
//! rows and rooms, so a step costs about the same on any grid.

#[cfg(test)]
mod stock_model;

use hapax_kit::{Cell, Counter, Grid, Solution};

use super::{Juosan, Mark};

/// The columns that hold each mark, row by row.
type Rows = Vec<[u64; 2]>;

/// A numbered room.
struct Quota {
    /// The rows that it lies in, from the top, each with its columns.
    strips: Vec<(usize, u64)>,
    size: u32,
    number: u32,
}

pub struct Search {
    /// The columns that the grid has.
    columns: u64,
    /// Each cell's place in `quotas`, if its room has a number.
    places: Grid<Option<u16>>,
    quotas: Vec<Quota>,
}

#[derive(Clone, Default)]
pub struct Memory {
    /// The new bars whose effects are still to be drawn: row, columns and mark.
    queue: Vec<(usize, u64, Mark)>,
    /// The cells where a choice has failed, the latest last. Asking about them first keeps the
    /// search from running through an unrelated part of the board again and again.
    trouble: Vec<Cell>,
}

/// A board being filled in. Each method gives `None` when it meets a contradiction.
struct Spread<'a> {
    search: &'a Search,
    rows: &'a mut Rows,
    queue: &'a mut Vec<(usize, u64, Mark)>,
}

impl Spread<'_> {
    fn set(&mut self, row: usize, columns: u64, mark: Mark) -> Option<()> {
        let Some(bars) = self.rows.get_mut(row) else { return Some(()) };
        let new = columns & self.search.columns & !bars[mark];
        if new != 0 {
            bars[mark] |= new;
            self.queue.push((row, new, mark));
        }
        (bars[0] & bars[1] == 0).then_some(())
    }

    fn settle(&mut self) -> Option<()> {
        while let Some((row, mut new, mark)) = self.queue.pop() {
            self.part_triples(row, new, mark)?;
            while new != 0 {
                let cell = Cell::new(row, new.trailing_zeros() as usize);
                new &= new - 1;
                if let Some(quota) = self.search.quota(cell) {
                    new &= !quota.strips[row - quota.strips[0].0].1;
                    self.meet(quota)?;
                }
            }
        }
        Some(())
    }

    fn part_triples(&mut self, row: usize, new: u64, mark: Mark) -> Option<()> {
        if mark == Mark::Vertical {
            let held = self.rows[row][mark];
            let (left, right) = (held >> 1, held << 1);
            let barred = (left & right) | (held & left) >> 1 | (held & right) << 1;
            return self.set(row, barred, Mark::Horizontal);
        }
        let rows = [-2, -1, 1, 2].map(|step| row.wrapping_add_signed(step));
        let held = rows.map(|row| self.rows.get(row).map_or(0, |bars| bars[mark] & new));
        let barred = [held[1], held[0] | held[2], held[1] | held[3], held[2]];
        rows.into_iter().zip(barred).try_for_each(|(row, bar)| self.set(row, bar, Mark::Vertical))
    }

    /// Fills a room whose count leaves its empty cells only one mark.
    fn meet(&mut self, quota: &Quota) -> Option<()> {
        let (held, least) = quota.bounds(self.rows);
        let minority = quota.size.checked_sub(quota.number)?;
        let may_lead = |mark: Mark| least[mark] <= quota.number && least[mark.other()] <= minority;
        let may_lead = [may_lead(Mark::Horizontal), may_lead(Mark::Vertical)];
        (may_lead[0] || may_lead[1]).then_some(())?;
        for mark in Mark::BOTH {
            // A mark that has passed the minority leads, so the other cannot.
            if held[mark] == if may_lead[mark] { quota.number } else { minority } {
                for &(row, columns) in &quota.strips {
                    self.set(row, columns & !self.rows[row][mark], mark.other())?;
                }
            }
        }
        Some(())
    }
}

impl Quota {
    /// How many of each mark the room holds, and how many it must at least end with: one more for
    /// each three cells in a line that would otherwise be a triple of the other.
    fn bounds(&self, rows: &Rows) -> ([u32; 2], [u32; 2]) {
        let (mut held, mut owed) = ([0; 2], [0; 2]);
        // The columns whose last one, and last two, cells have no vertical and owe none.
        let (mut one, mut two) = (0, 0);
        for &(row, columns) in &self.strips {
            let [across, down] = Mark::BOTH.map(|mark| columns & !rows[row][mark]);
            held[Mark::Horizontal] += (columns ^ across).count_ones();
            held[Mark::Vertical] += (columns ^ down).count_ones();
            let mut starts = across & across >> 1 & across >> 2;
            while starts != 0 {
                owed[Mark::Horizontal] += 1;
                starts &= !(0b111 << starts.trailing_zeros());
            }
            owed[Mark::Vertical] += (down & two).count_ones();
            (one, two) = (down & !one & !two, down & one);
        }
        (held, [held[0] + owed[0], held[1] + owed[1]])
    }
}

impl Search {
    fn quota(&self, cell: Cell) -> Option<&Quota> {
        self.places[cell].map(|place| &self.quotas[usize::from(place)])
    }

    fn empty(&self, bars: &[u64; 2]) -> u64 {
        self.columns & !(bars[0] | bars[1])
    }

    fn first_empty(&self, rows: &Rows) -> Option<Cell> {
        let row = rows.iter().position(|bars| self.empty(bars) != 0)?;
        Some(Cell::new(row, self.empty(&rows[row]).trailing_zeros() as usize))
    }

    /// The mark that keeps a cell's room on course for its number, so that a large room is not
    /// left with a debt that its last cells cannot pay.
    fn likelier(&self, rows: &Rows, cell: Cell) -> Mark {
        let Some(quota) = self.quota(cell) else { return Mark::BOTH[(cell.row + cell.column) % 2] };
        let (held, least) = quota.bounds(rows);
        let lead = if least[0] >= least[1] { Mark::Horizontal } else { Mark::Vertical };
        let on_course = held[lead] * quota.size > quota.number * (held[0] + held[1]);
        if on_course { lead.other() } else { lead }
    }
}

impl Counter for Search {
    type Puzzle = Juosan;
    type Node = Rows;
    type Choice = (Cell, Mark);
    type Memory = Memory;

    const PROBES: bool = true;

    fn new(puzzle: &Juosan) -> Self {
        let rooms = puzzle.rooms();
        let mut quotas = Vec::with_capacity(rooms.list().len());
        let mut place = |number: u16| {
            quotas.push(Quota { strips: Vec::new(), size: 0, number: number.into() });
            quotas.len() as u16 - 1
        };
        let places: Vec<_> = rooms.list().iter().map(|room| room.number.map(&mut place)).collect();
        let places = rooms.indices().map(|&room| places[usize::from(room)]);
        for (cell, place) in places.iter() {
            let Some(place) = *place else { continue };
            let quota = &mut quotas[usize::from(place)];
            quota.size += 1;
            match quota.strips.last_mut() {
                Some((row, columns)) if *row == cell.row => *columns |= 1 << cell.column,
                _ => quota.strips.push((cell.row, 1 << cell.column)),
            }
        }
        Self { columns: !0 >> (64 - rooms.size().width()), places, quotas }
    }

    fn root(&self, memory: &mut Memory) -> Option<Rows> {
        let mut rows = vec![[0; 2]; self.places.size().height()];
        let mut spread = Spread { search: self, rows: &mut rows, queue: &mut memory.queue };
        self.quotas.iter().try_for_each(|quota| spread.meet(quota))?;
        spread.settle()?;
        Some(rows)
    }

    fn choose(&self, rows: &Rows, memory: &mut Memory) -> Option<(Cell, Mark)> {
        let mut troubled = memory.trouble.iter().rev().copied();
        let cell = troubled.find(|&cell| self.is_open(rows, (cell, Mark::Vertical)));
        let cell = cell.or_else(|| self.first_empty(rows))?;
        Some((cell, self.likelier(rows, cell)))
    }

    fn take(&self, rows: &mut Rows, choice: (Cell, Mark), yes: bool, memory: &mut Memory) -> bool {
        let (cell, mark) = choice;
        memory.queue.clear();
        let mut spread = Spread { search: self, rows, queue: &mut memory.queue };
        let placed = spread.set(cell.row, 1 << cell.column, if yes { mark } else { mark.other() });
        let alive = placed.and_then(|()| spread.settle()).is_some();
        if !alive {
            memory.trouble.retain(|&other| other != cell);
            memory.trouble.push(cell);
        }
        alive
    }

    fn picture(&self, rows: &Rows) -> Solution {
        let vertical = |cell: Cell| (rows[cell.row][Mark::Vertical] >> cell.column & 1) as usize;
        Solution::from_fn(self.places.size(), |cell| Mark::BOTH[vertical(cell)].symbol())
    }

    fn probes(&self, rows: &Rows, list: &mut Vec<(Cell, Mark)>) {
        let numbered = self.places.iter().filter(|(_, place)| place.is_some());
        let choices = numbered.map(|(cell, _)| (cell, Mark::Horizontal));
        list.extend(choices.filter(|&choice| self.is_open(rows, choice)));
    }

    fn is_open(&self, rows: &Rows, (cell, _): (Cell, Mark)) -> bool {
        self.empty(&rows[cell.row]) >> cell.column & 1 != 0
    }

    fn open(&self, rows: &Rows) -> u32 {
        rows.iter().map(|bars| self.empty(bars).count_ones()).sum()
    }

    fn step_cost(&self, _area: usize) -> u64 {
        let tallest = self.quotas.iter().map(|quota| quota.strips.len()).max().unwrap_or(0);
        1 + tallest as u64 / 16
    }
}
