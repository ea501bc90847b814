//! The counter's test of time: the pieces of drawn line must have some order. It plays them out,
//! always taking a piece whose blockers are raked, and notes on the way what lies in each one's past.

use hapax_kit::{Cells, Side};

use crate::board::Board;
use crate::ground::Ground;
use crate::sided::Sided;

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
}

impl<const N: usize> Timeline<N> {
    /// Drops ways that would reverse time, and says whether there were any; or gives the squares
    /// that can never be raked. Neighbouring squares must agree with each other.
    #[inline(never)]
    pub fn narrow(&mut self, ground: &Ground<N>, board: &mut Board<N>) -> Result<bool, Cells<N>> {
        let mut walker = Walker::new(ground, board);
        let lined = self.gather(&mut walker)?;
        let (mut future, mut no_exit, mut unraked) = (walker.future, walker.no_exit, lined);
        while unraked.any() {
            let (before, mut awaited) = (unraked, Cells::NONE);
            for at in 0..self.pieces.len() {
                let Piece { cells, passes: [forth, back], .. } = &self.pieces[at];
                if !unraked.has(forth.exit) {
                    continue;
                }
                let is_ready = |pass: &Pass<N>| pass.is_possible && !pass.blockers.meets(unraked);
                if !is_ready(forth) && !is_ready(back) {
                    awaited |= forth.blockers | back.blockers;
                    continue;
                }
                let mut common = ground.sand;
                for pass in [forth, back].into_iter().filter(|pass| pass.is_possible) {
                    let mut past = pass.blockers;
                    for index in pass.blockers & lined {
                        past |= self.pieces[usize::from(self.piece_at[index])].past;
                    }
                    past -= *cells;
                    no_exit = no_exit | (ground.facing(past) & Cells::one(pass.exit));
                    common &= past;
                }
                future = future | (ground.facing(*cells) & common);
                unraked -= *cells;
                self.pieces[at].past |= common;
            }
            if unraked == before {
                return Err(awaited & unraked);
            }
        }
        Ok((board.bar(future, no_exit) | board.bar_turns(future)).any())
    }

    /// Lists the pieces and gives their squares, unless some squares form a loop.
    fn gather(&mut self, walker: &mut Walker<'_, N>) -> Result<Cells<N>, Cells<N>> {
        self.pieces.clear();
        self.piece_at.resize(walker.ground.frame.size().area(), 0);
        let lined = walker.joins.on_any_side();
        let (mut ends, mut loops) = (walker.joins.on_one_side(), lined);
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
        let joins = board.drawn(ground.sand) & ground.inner;
        let (leaves, bends) = (board.exits(), ground.inner - board.straight());
        Self { ground, joins, leaves, bends, future: Sided::NONE, no_exit: Sided::NONE }
    }

    /// Walks a piece from one end to the other.
    fn walk(&mut self, start: usize) -> (Cells<N>, Pass<N>) {
        let mut sides = self.joins.at(start);
        let first = sides.into_iter().next().unwrap_or(Side::Top);
        let (mut exit, mut cells, mut blockers) = (start, Cells::one(start), Cells::NONE);
        while let Some(heading) = sides.next() {
            exit = self.ground.next(exit, heading);
            cells.insert(exit);
            if self.bends[heading].has(exit) {
                blockers |= Cells::one(self.ground.next(exit, heading)) - cells;
            }
            sides = self.joins.at(exit).without(heading.opposite());
        }
        let is_possible = self.leaves[first].has(start) && !blockers.meets(cells);
        if !is_possible {
            self.no_exit[first].insert(start);
        }
        // Where the piece bends back beside this end, he can neither close a loop there nor turn
        // against it on his way in.
        for side in self.ground.facing(cells).at(start).without(first) {
            self.no_exit[side].insert(start);
            if side.opposite() != first {
                self.future[side].insert(start);
            }
        }
        (cells, Pass { blockers: blockers - cells, exit, is_possible })
    }
}
