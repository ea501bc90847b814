//! The counter's test of time: the pieces of drawn line must have some order. It plays them out,
//! always taking a piece whose blockers are raked, and notes on the way what lies in each one's past.

use hapax_kit::{Cells, Side};

use crate::board::Board;
use crate::ground::{Ground, Sided, on_any_side, on_one_side, sided, sides_at};
use crate::way::{AFTER, LEAVING, STRAIGHT};

/// A piece of drawn line, entered at one of its ends.
#[derive(Clone, Copy)]
struct Pass<const N: usize> {
    /// The sand of other pieces that he turns against.
    blockers: Cells<N>,
    /// Where he comes out.
    exit: usize,
    is_possible: bool,
}

#[derive(Clone)]
struct Piece<const N: usize> {
    cells: Cells<N>,
    passes: [Pass<N>; 2],
    /// The piece, with all that is known to come before it.
    past: Cells<N>,
}

/// Scratch space, kept from one board to the next.
#[derive(Clone, Default)]
pub struct Timeline<const N: usize> {
    pieces: Vec<Piece<N>>,
    /// By square, its place in `pieces`. Stale for squares that are on no piece.
    piece_at: Vec<u16>,
    waiting: Vec<usize>,
}

impl<const N: usize> Timeline<N> {
    /// Drops ways that would reverse time, and says whether there were any; or gives the squares
    /// that can never be raked. Neighbouring squares must agree with each other.
    pub fn narrow(&mut self, ground: &Ground<N>, board: &mut Board<N>) -> Result<bool, Cells<N>> {
        let mut walker = Walker::new(ground, board);
        let lined = self.gather(&mut walker)?;
        let (mut future, mut no_exit) = (walker.future, walker.no_exit);
        let mut unraked = lined;
        self.waiting.clear();
        self.waiting.extend(0..self.pieces.len());
        while !self.waiting.is_empty() {
            let (before, Self { pieces, piece_at, waiting }) = (unraked, &mut *self);
            waiting.retain(|&at| {
                let passes = pieces[at].passes.iter().filter(|pass| pass.is_possible);
                if passes.clone().all(|pass| pass.blockers.meets(unraked)) {
                    return true;
                }
                let (cells, mut common) = (pieces[at].cells, ground.sand);
                for pass in passes {
                    let past_of = |index: usize| pieces[usize::from(piece_at[index])].past;
                    let blocking = (pass.blockers & lined).into_iter().map(past_of);
                    let past = blocking.fold(pass.blockers, |all, past| all | past) - cells;
                    if past.any() {
                        let exit = Cells::one(pass.exit);
                        no_exit = sided!(|s| no_exit[s as usize] | (exit & ground.facing(past, s)));
                    }
                    common &= past;
                }
                if common.any() {
                    future = sided!(|s| future[s as usize] | (common & ground.facing(cells, s)));
                }
                pieces[at].past |= common;
                unraked -= cells;
                false
            });
            if unraked == before {
                let passes = self.waiting.iter().flat_map(|&at| &self.pieces[at].passes);
                return Err(passes.fold(Cells::NONE, |all, pass| all | pass.blockers) & unraked);
            }
        }
        Ok((board.strike(&AFTER, &future) | board.strike(&LEAVING, &no_exit)).any())
    }

    /// Lists the pieces and gives their squares, unless some squares form a loop.
    fn gather(&mut self, walker: &mut Walker<'_, N>) -> Result<Cells<N>, Cells<N>> {
        self.pieces.clear();
        self.piece_at.resize(walker.ground.frame.size().area(), 0);
        let lined = on_any_side(walker.joins);
        let (mut ends, mut loops) = (on_one_side(walker.joins), lined);
        while let Some(end) = ends.first() {
            let (cells, forth) = walker.walk(end);
            let (_, back) = walker.walk(forth.exit);
            cells.into_iter().for_each(|index| self.piece_at[index] = self.pieces.len() as u16);
            self.pieces.push(Piece { cells, passes: [forth, back], past: cells });
            (ends, loops) = (ends - cells, loops - cells);
        }
        if loops.any() { Err(loops) } else { Ok(lined) }
    }
}

struct Walker<'a, const N: usize> {
    ground: &'a Ground<N>,
    joins: Sided<N>,
    leaves: Sided<N>,
    /// By heading, where he cannot go straight on into sand.
    bends: Sided<N>,
    /// By side, the squares whose neighbour there is raked after them.
    future: Sided<N>,
    /// By side, the squares that he cannot leave that way.
    no_exit: Sided<N>,
}

impl<'a, const N: usize> Walker<'a, N> {
    fn new(ground: &'a Ground<N>, board: &Board<N>) -> Self {
        let (drawn, straight) = (board.drawn(ground.sand), board.by_side(&STRAIGHT));
        Self {
            ground,
            joins: sided!(|side| drawn[side as usize] & ground.inner[side as usize]),
            leaves: board.by_side(&LEAVING),
            bends: sided!(|side| ground.inner[side as usize] - straight[side as usize]),
            future: [Cells::NONE; 4],
            no_exit: [Cells::NONE; 4],
        }
    }

    /// Walks a piece from one end to the other.
    #[inline]
    fn walk(&mut self, start: usize) -> (Cells<N>, Pass<N>) {
        let mut sides = sides_at(&self.joins, start);
        let first = sides.trailing_zeros() as usize % 4;
        let (mut exit, mut cells, mut blockers) = (start, Cells::one(start), Cells::NONE);
        while sides != 0 {
            let heading = Side::ALL[sides.trailing_zeros() as usize % 4];
            exit = self.ground.next(exit, heading);
            cells.insert(exit);
            if self.bends[heading as usize].has(exit) {
                blockers |= Cells::one(self.ground.next(exit, heading)) - cells;
            }
            sides = sides_at(&self.joins, exit) & !(1 << heading.opposite() as u32);
        }
        let is_possible = self.leaves[first].has(start) && !blockers.meets(cells);
        if !is_possible {
            self.no_exit[first].insert(start);
        }
        // Where the piece bends back beside this end, he can neither close a loop there nor turn
        // against it on his way in.
        for side in Side::ALL.into_iter().filter(|&side| side as usize != first) {
            if self.ground.next_sand(start, side).is_some_and(|next| cells.has(next)) {
                self.no_exit[side as usize].insert(start);
                if side.opposite() as usize != first {
                    self.future[side as usize].insert(start);
                }
            }
        }
        (cells, Pass { blockers: blockers - cells, exit, is_possible })
    }
}
