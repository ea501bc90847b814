//! Everything that is the same for every genre: deducing, grading, carving, repairing and counting.
//! Knows no genre, and never prints.
//!
//! A puzzle goes `sample → repair → carve → grade → prove`. A genre takes part through four traits:
//! [`Genre`] is the puzzle, [`Logic`] its rules, [`Counter`] its search, and [`Maker`] its sampler.

mod aids;
mod carve;
mod cases;
mod chain;
mod climb;
mod count;
mod counter;
mod dead_ends;
mod deduce;
mod deduction;
pub mod diagnose;
mod explain;
mod finding;
mod generate;
mod genre;
mod grade;
mod harden;
mod hint;
mod identity;
mod ladder;
mod lane;
mod logic;
mod maker;
mod narrate;
mod order;
pub mod parallel;
mod parts;
mod random;
mod reasoner;
mod repair;
mod room_number;
mod route;
mod rule_set;
mod runner;
mod second_search;
pub mod sequence;
mod settings;
mod shading;
mod steer;
mod step;
mod subset;
mod support;
mod teller;
mod tier;
mod ways;
mod what_if;
mod why;
mod width;
pub(crate) mod wording;

pub use aids::{Restriction, Sign};
pub use cases::{Cases, Knowledge};
pub use climb::grade;
pub use count::{Count, Limits, Verdict, count, count_with};
pub use counter::{Counter, random_solution};
pub use dead_ends::{DeadEnds, fingerprint};
pub(crate) use deduce::Solver;
pub use deduction::{Case, Deduction, Explanation};
pub use explain::{explain, givens};
pub use generate::{Generator, Made};
pub use genre::{Breach, Credited, Genre, Notation};
pub use grade::Grade;
pub use hint::{Hint, hint};
pub use identity::{Id, id};
pub(crate) use ladder::Ladder;
pub use logic::{Clue, GivenCell, Learned, Logic, Rule};
pub use maker::{Draft, Maker, Plan, Sketch};
pub use order::Order;
pub use parallel::Stop;
pub use parts::Repairer;
pub use random::Random;
pub use room_number::RoomNumber;
pub use rule_set::{RuleEntry, RuleSet};
#[allow(deprecated)]
pub use second_search::{Progress, Rival, SecondSearch};
pub use settings::{OptionSpec, Settings};
pub use shading::Shading;
pub use step::Step;
pub use tier::{Score, ScoreRange, Tier};
pub use ways::Ways;
pub use why::Why;
pub use width::is_compiled;

pub(crate) use crate::with_width;
