//! Genres and puzzles whose type is known only at run time. Everything above this module is blind to
//! genre; everything below it is generic.

mod kind;
mod puzzle;

pub(crate) use hapax_kit::erased::{AnyGenerator, Source};
pub use kind::Kind;
pub use puzzle::Puzzle;
