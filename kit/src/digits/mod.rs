//! The core of the genres that write digits: candidates, houses, and the arguments that hold in any of them.
//!
//! A *house* is a group of cells in which no digit repeats: a row, a box, a cage, a run. A genre lists its
//! [`Houses`], takes a [`Board`] of candidates as its state with [`digit_logic!`](crate::digit_logic), and
//! puts stock rules such as [`line_repeat`] in its rule table beside its own. The core knows no genre's clues.

mod board;
mod check;
mod draw;
mod fill;
pub mod find;
mod givens;
mod house;
mod houses;
mod lanes;
mod logic;
mod notation;
mod rules;
mod sampler;
mod scale;
mod set;
mod settle;
mod singles;
mod sums;
#[cfg(test)]
mod tests;
mod words;

pub use board::{Board, Fact, Group, Lineup, Row, WIDEST, cell, index};
pub use check::{check, generated_side, given_out_of_range, square_side};
pub use draw::{draw_digits, tint_diagonals};
pub use givens::{Given, Givens};
pub use house::{House, HouseKind};
pub use houses::Houses;
pub use lanes::Lanes;
pub use logic::{DigitLogic, HasHouses};
pub use notation::{
    givens_from_json, givens_from_tokens, givens_to_text, split_number, tatham_grid, write_numbers,
};
pub use rules::{
    alternating_chain, common_peer, fish, hidden_subset, last_place, line_repeat, naked_single,
    naked_subset, pair_chain, small_fish, small_subset, turbot_fish, w_wing, x_chain, xy_wing,
    xyz_wing,
};
pub use sampler::Sampler;
pub use scale::Scale;
pub use set::{Digits, ones};
pub use sums::{Rest, combinations};
