//! All the guessing.

mod aligned;
mod pasted;
pub mod table;
