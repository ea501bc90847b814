//! Books. A [`BookOrder`] is filled to a manuscript, which says which puzzle stands in which chapter.
//! That is set in pages, which make a [`Book`], and an `Edition` keeps its files on disk.
//!
//! The pages depend on nothing but what the records hold, so a book can always be set again.

mod answers;
mod choice;
mod contents;
mod cover;
mod design;
mod edition;
mod finished;
mod fit;
mod flow;
mod frame;
mod gather;
mod hints;
mod imposition;
mod layout;
mod lessons;
mod manuscript;
mod memo;
mod opener;
mod order;
mod ornament;
mod own_page;
mod pages;
mod part;
mod preview;
mod printer;
mod publisher;
mod puzzles;
mod records;
mod replace;
mod running_order;
mod source;
#[cfg(feature = "bank")]
mod stock;
mod supply;
#[cfg(test)]
mod tests;
mod tile;
mod trim;
mod trimming;
mod typeset;

pub(crate) use edition::{Edition, Files};
pub use finished::Book;
pub(crate) use gather::MOST_PUZZLES;
pub use order::BookOrder;
pub(crate) use records::{afresh, is_withheld};
pub(crate) use source::BUILT_IN_ORDER;
#[cfg(feature = "bank")]
pub(crate) use stock::Stock;
pub(crate) use supply::{Generator, Supply};
