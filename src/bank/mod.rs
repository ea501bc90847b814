//! The puzzle bank: one SQLite file that holds puzzles, and remembers where each was printed.
//!
//! ```
//! use hapax::OrderFile;
//! use hapax::bank::{Bank, Filter};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("stock.db");
//! let line = |count| format!("[[puzzles]]\ngenre = 'battleships'\nsize = 6\ncount = {count}");
//! let (stock, page): (OrderFile, OrderFile) = (line(10).parse()?, line(3).parse()?);
//!
//! let mut bank = Bank::create(&path)?;
//! assert!(bank.fill(&stock)?.is_empty(), "no line ran dry");
//! bank.take(&page, &"2027-03".parse()?, None, |record| {
//!     println!("{}", record.to_text());
//!     Ok(())
//! })?;
//!
//! let total = bank.stats(&Filter::default())?.total();
//! assert_eq!((total.unused, total.printed), (7, 3));
//! # Ok::<(), hapax::Error>(())
//! ```
//!
//! Three things hold whatever is killed, repeated or run side by side:
//!
//! - A puzzle's id is its key, so it is there once, even if it arrives turned or mirrored.
//! - Every change is one transaction, and a line's progress is saved with the puzzles that it found.
//! - What an order leaves in the bank does not depend on the order in which its puzzles arrive.
//!
//! A [`Watcher`] hears of progress and can stop long work. The work runs on rayon's global pool, so do not
//! call a bank from a job on that pool.

mod calendar;
mod demand;
mod draw;
mod estimate;
mod export;
mod feed;
mod fill;
mod filter;
mod holdings;
mod import;
mod issue;
mod line;
mod lookup;
mod origin;
mod pick;
mod replace;
mod row;
mod shard;
mod sql;
mod stats;
mod store;
#[cfg(test)]
mod tests;
mod upgrade;
mod watcher;

pub use calendar::Calendar;
pub use estimate::Estimate;
pub use filter::{Filter, Variant};
pub use import::Imported;
pub use issue::IssueName;
pub use lookup::Lookup;
pub(crate) use pick::Want;
pub use shard::Shard;
pub use stats::{Counts, Group, Stats};
pub use store::Bank;
pub(crate) use store::stop_waiting;
pub use watcher::{Event, Watcher};
