//! The counter's tests for gardens with islands: the monk must be able to get everywhere, and he
//! leaves each island as often as he comes to it, but for the one on which he finishes.

use hapax_kit::Cells;

use crate::board::Board;
use crate::ground::{Ground, Sided, on_any_side, sided};
use crate::way::{ENTERING, LEAVING};

pub struct Islands<const N: usize> {
    /// For each island, the sand that has it on each side.
    shores: Vec<Sided<N>>,
    /// All their squares.
    land: Cells<N>,
}

impl<const N: usize> Islands<N> {
    /// The islands of a garden, if it has any.
    pub fn of(ground: &Ground<N>) -> Option<Self> {
        let land = ground.islands().reduce(|all, island| all | island)?;
        Some(Self { shores: ground.islands().map(|island| ground.shore(island)).collect(), land })
    }

    /// Gives the squares to blame if the board cannot be raked in one walk.
    pub fn allow(&self, ground: &Ground<N>, board: &Board<N>) -> Result<(), Cells<N>> {
        let (arrives, departs) = (board.by_side(&LEAVING), board.by_side(&ENTERING));
        let drawn = board.drawn(ground.sand);
        let mut last_stop = None;
        for shore in &self.shores {
            // The least and the most by which arrivals can outnumber departures.
            let (mut least, mut most, mut is_settled) = (0, 0, true);
            for (side, &doors) in shore.iter().enumerate() {
                let (arrives, departs) = (doors & arrives[side], doors & departs[side]);
                let count = |cells: Cells<N>| cells.count() as isize;
                least += count((arrives & drawn[side]) - departs) - count(departs);
                most += count(arrives) - count((departs & drawn[side]) - arrives);
                is_settled &= (arrives | departs).within(drawn[side]);
            }
            let stays = least > 0 || (is_settled && least % 2 != 0);
            let shore = on_any_side(*shore);
            if least > 1 || most < 0 || (stays && last_stop.replace(shore).is_some()) {
                return Err(shore);
            }
        }
        let unreached = ground.sand - self.reach(ground, &arrives, &departs);
        if unreached.any() { Err(unreached) } else { Ok(()) }
    }

    /// The squares that he could get to from the ring.
    fn reach(&self, ground: &Ground<N>, exits: &Sided<N>, entries: &Sided<N>) -> Cells<N> {
        let ashore = sided!(|side| ground.facing(self.land, side));
        let gates =
            sided!(|s| (ground.doors[s as usize] - ashore[s as usize]) & entries[s as usize]);
        let open_land = sided!(|side| {
            self.land & ground.facing(self.land | entries[side.opposite() as usize], side)
        });
        let mut reached = on_any_side(gates);
        loop {
            let grown = on_any_side(sided!(|side| {
                ground
                    .frame
                    .shift(reached & (exits[side as usize] | open_land[side as usize]), side)
            }));
            if grown.within(reached) {
                return reached;
            }
            reached |= grown;
        }
    }
}
