//! Everything that is the same for every genre: deducing, grading, carving, repairing and counting.
//! Knows no genre, and never prints.
//!
//! A puzzle goes `sample → repair → carve → grade → prove`. A genre takes part through four traits:
//! [`Genre`] is the puzzle, [`Logic`] its rules, [`Counter`] its search, and [`Maker`] its sampler.

mod carve;
mod count;
mod counter;
mod deduce;
pub(crate) mod diagnose;
mod explain;
mod generate;
mod genre;
mod grade;
mod identity;
mod ladder;
mod lane;
mod logic;
mod maker;
mod order;
pub(crate) mod parallel;
mod random;
mod repair;
mod rival;
mod room_number;
mod rule_set;
pub(crate) mod sequence;
mod settings;
mod shading;
mod steer;
mod step;
mod tier;
mod what_if;

pub use count::{Count, Limits, Verdict, count};
pub use counter::{Counter, random_solution};
pub use explain::{Deduction, Explanation, explain, givens, hint};
pub use generate::{Generator, Made};
pub use genre::{Breach, Genre, Notation};
pub use grade::{Grade, grade};
pub use identity::{Id, id};
pub use logic::{Clue, GivenCell, Learned, Logic, Rule};
pub use maker::{Draft, Maker, Plan, Sketch};
pub use order::Order;
pub use parallel::Stop;
pub use random::Random;
pub use rival::{Rival, Turn};
pub use room_number::RoomNumber;
pub use rule_set::{RuleEntry, RuleSet};
pub use settings::{OptionSpec, Settings};
pub use shading::Shading;
pub use step::{Step, Why};
pub use tier::{Score, ScoreRange, Tier};

#[cfg(test)]
pub(crate) use {deduce::Solver, ladder::Ladder};

/// Evaluates `$body` with the constant `$n` as the narrowest bit set, in words, that holds `$size`.
/// With a genre in front, that may be a single word: see [`Genre::ONE_WORD`].
macro_rules! with_width {
    ($genre:ident: $size:expr, $n:ident => $body:expr) => {
        if $genre::ONE_WORD && $size.area() <= 64 {
            const $n: usize = 1;
            $body
        } else {
            with_width!($size, $n => $body)
        }
    };
    ($size:expr, $n:ident => $body:expr) => {
        match $size.area() {
            0..=128 => {
                const $n: usize = 2;
                $body
            }
            129..=320 => {
                const $n: usize = 5;
                $body
            }
            321..=1024 => {
                const $n: usize = 16;
                $body
            }
            _ => {
                const $n: usize = 64;
                $body
            }
        }
    };
}
pub(crate) use with_width;
