//! All that it takes to write a genre for hapax. The built-in genres use nothing else.
//!
//! The crate `hapax` offers the same items as `hapax::kit`. `docs/adding-a-genre.md` is the guide, and
//! `examples/takuzu/` is a whole genre.

// These are public only for the crate `hapax`, and may change in any release.
#[doc(hidden)]
pub mod codec;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod erased;
#[doc(hidden)]
pub mod sort;

pub mod digits;
mod draw;
mod error;
mod grid;
pub mod search;
pub mod suite;

pub use codec::{
    AddressReader, AddressWriter, Framed, Json, Object, RoomClues, Sheet, Slot, TextWriter, Token,
    VariantName,
};
pub use draw::*;
pub use engine::{
    Breach, Case, Cases, Clue, Count, Counter, Credited, Deduction, Draft, Explanation, Generator,
    Genre, GivenCell, Grade, Hint, Id, Knowledge, Learned, Limits, Logic, Made, Maker, Notation,
    OptionSpec, Order, Plan, Random, RoomNumber, Rule, RuleEntry, RuleSet, Score, ScoreRange,
    Settings, Shading, Sketch, Step, Stop, Tier, Verdict, Ways, Why, count, explain, grade, hint,
    id, random_solution,
};
pub use engine::{DeadEnds, Repairer, Restriction, Sign, fingerprint};
/// `Rival` and `Turn` are the former names of `SecondSearch` and `Progress`.
#[allow(deprecated)]
pub use engine::{Progress, Progress as Turn, Rival, SecondSearch};
pub use erased::Descriptor;
#[doc(hidden)]
pub use error::printable;
pub use error::{Error, ErrorKind, Result};
pub use grid::*;
