//! The puzzle bank, one SQLite file, and the bulk jobs that stock it. Blind to genre, and never prints.
//!
//! Three things hold whatever is killed, repeated or run side by side:
//!
//! - A puzzle's id is its key, so it is there once.
//! - Every change is one transaction, and a line's progress is saved with the puzzles that it found.
//! - What an order leaves in the bank does not depend on the order in which its places arrive. See
//!   [`shelf`] for the one rule that settles a puzzle met twice.

#[cfg(any(feature = "print", test))]
mod book;
mod draw;
mod feed;
mod fill;
mod import;
mod issue;
mod line;
mod lookup;
mod origin;
mod pick;
mod row;
mod shard;
mod shelf;
mod stock;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use draw::Calendar;
pub(crate) use fill::Progress;
pub(crate) use issue::IssueName;
pub(crate) use line::Demand;
pub(crate) use lookup::Lookup;
pub(crate) use row::revive;
pub(crate) use shard::{Pace, Shard};
pub(crate) use stock::{Filter, Stats, Variant};
pub(crate) use store::{Bank, stop_waiting};
