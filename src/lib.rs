//! Pencil puzzles with exactly one solution, reached without guessing: Sudoku, Kakuro, Nonograms,
//! Calcudoku, Futoshiki, Battleships, Skyscrapers, Kurotto, Juosan, Sto-Stone and Zen gardens.
//!
//! # Generate
//!
//! A [`Request`] and a seed name a [`Sequence`] of puzzles, each proved unique and of the ordered tier.
//!
//! ```
//! use hapax::{Request, Sequence, Tier};
//!
//! let request = Request::new("battleships".parse()?).with("size", "8")?.with("tier", "hard")?;
//! for record in Sequence::new(&request, 7)?.take(3)? {
//!     assert_eq!(record.grade().and_then(|grade| grade.tier()), Some(Tier::Hard));
//!     println!("{}", record.to_json());
//! }
//! # Ok::<(), hapax::Error>(())
//! ```
//!
//! # Solve
//!
//! A [`Record`] is read from JSON, a puzz.link address or typed text.
//!
//! ```
//! use hapax::{Limits, Record, Verdict};
//!
//! let mut record: Record = "kurotto 4x1\n1 . 2 .".parse()?;
//! assert_eq!(record.solve(Limits::default()), Verdict::Unique);
//! assert_eq!(record.solution().map(|board| board.lines()), Some(vec![".#.#".to_owned()]));
//! # Ok::<(), hapax::Error>(())
//! ```
//!
//! # Grade and explain
//!
//! ```
//! use hapax::{Limits, Record, Tier};
//!
//! let mut record: Record = "kurotto 4x1\n1 . 2 .".parse()?;
//! let rules = record.puzzle().kind().rules();
//! assert_eq!(record.prove(rules, Limits::BUDGET)?.tier(), Some(Tier::Easy));
//! for step in record.puzzle().explain(rules)?.steps {
//!     println!("{}", step.text);
//! }
//! # Ok::<(), hapax::Error>(())
//! ```
//!
//! # Draw
//!
//! ```
//! # #[cfg(feature = "print")] {
//! use hapax::{Picture, Record, View};
//!
//! let record: Record = "https://puzz.link/p?kurotto/3/2/2g.h0".parse()?;
//! let millimetres_a_cell = 8.0;
//! let picture = Picture::new(&record.puzzle().draw(View::Puzzle), millimetres_a_cell)?;
//! assert!(picture.to_svg().contains("<svg"));
//! # }
//! # Ok::<(), hapax::Error>(())
//! ```
//!
//! # Features
//!
//! All are on by default. With none, the crate still generates, solves, grades and explains.
//!
//! | feature | adds |
//! | --- | --- |
//! | `print` | pictures, books, the player and sites |
//! | `bank` | `bank::Bank` and the command's `batch` and `bank`, with SQLite |
//! | `cli` | the `hapax` command |
//!
//! To write a genre of your own, see [`kit`].

#![cfg_attr(
    not(all(feature = "cli", feature = "print", feature = "bank")),
    allow(dead_code, unused_imports, reason = "the core has parts that only a feature uses")
)]

mod advice;
#[cfg(feature = "bank")]
pub mod bank;
mod catalog;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod diagnosis;
#[cfg(feature = "print")]
#[doc(hidden)]
pub mod embed;
mod findings;
mod formats;
mod hint;
#[cfg(feature = "print")]
mod print;
pub mod reduce;
mod save;
mod sequence;

pub use catalog::{Kind, Puzzle};
pub use diagnosis::{Ambiguity, Clash, Diagnosis, Judgement, NamedClue, Repair, SpareClue};
pub use findings::Findings;
pub use formats::{Answer, InputFormat, OrderFile, Record, Request};
#[doc(hidden)]
pub use hapax_kit::shading_state;
pub use hapax_kit::{
    Breach, Canvas, Case, Cell, Count, Deduction, Error, ErrorKind, Explanation, Grade, Grid, Hint,
    Id, Limits, Marks, Order, Result, RuleEntry, RuleSet, Score, ScoreRange, Settings, Size,
    Solution, Spot, Stop, Tier, Verdict, View,
};
#[cfg(feature = "print")]
pub use print::{Book, BookOrder, Picture, Renderer, Site, proof_page};
pub use sequence::Sequence;

/// All that it takes to write a genre outside this crate. `examples/takuzu` is a whole one.
pub mod kit {
    pub use hapax_kit::*;
}
