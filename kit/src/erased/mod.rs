//! Genres and puzzles whose type is known only at run time. All that is generic ends here.

mod genre;
mod puzzle;

pub use genre::{AnyGenerator, Descriptor, Source};
pub(crate) use puzzle::url;
pub use puzzle::{AnyPuzzle, Erased, erase};
