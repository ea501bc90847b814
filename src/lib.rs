//! Pencil puzzles with exactly one solution, reached without guessing.
#![allow(dead_code, unused_imports)]

#[cfg(feature = "bank")]
mod bank;
mod catalog;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod codec;
mod draw;
mod engine;
mod error;
mod formats;
mod genres;
mod grid;
#[cfg(feature = "print")]
mod print;
mod sequence;

pub use catalog::{Kind, Puzzle};
pub use engine::{
    Breach, Count, Deduction, Explanation, Grade, Id, Limits, Order, RuleEntry, RuleSet, Score,
    ScoreRange, Settings, Stop, Tier, Verdict,
};
pub use error::{Error, ErrorKind, Result};
pub use formats::{Record, Request};
pub use grid::{Cell, Grid, Marks, Size, Solution, Spot};
#[cfg(feature = "print")]
pub use print::Picture;
pub use sequence::Sequence;

/// All that it takes to write a genre, in this crate or outside it.
pub mod kit {
    pub use crate::draw::*;
    pub use crate::engine::{
        Breach, Clue, Counter, Draft, Generator, Genre, GivenCell, Learned, Logic, Made, Maker,
        OptionSpec, Plan, Random, Rival, Rule, Settings, Shading, Sketch, Step, Tier, Turn, Why,
        count, explain, grade, id, random_solution,
    };
    pub use crate::grid::*;
    #[doc(inline)]
    pub use crate::shading_state;
}
