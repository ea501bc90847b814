//! The expert rule: lines that would wait for one another in a ring.

use super::{Step, waiting};
use crate::board::Board;
use crate::logic::Garden;

/// A run is also raked after all that its blockers wait for, so none of that turns against the
/// run or follows on from it.
pub fn waiting_ring<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &mut Step<N>) {
    waiting::keep_in_order(garden, board, step, waiting::Reach::Chains);
}
