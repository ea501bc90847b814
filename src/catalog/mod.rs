//! Genres and puzzles whose type is known only at run time. Everything above this module is blind to
//! genre; everything below it is generic.

mod kind;
mod puzzle;

pub use kind::Kind;
pub(crate) use kind::{AnyGenerator, Source};
pub use puzzle::Puzzle;
