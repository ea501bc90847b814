//! A counter for any genre that can state its puzzles as constraints. It knows no genre and no rule.
//!
//! A [`Model`] has a variable for each cell, whose values stand for the characters of a solution. A
//! genre adds stock constraints, and a propagator of its own where none fits. It then names
//! [`Search`] as its [`Counter`](crate::Counter):
//!
//! ```text
//! impl Constraints for Latin { fn model(&self) -> Model { … } }
//! impl Genre for Latin { type Counter<const N: usize> = Search<Self>; … }
//! ```
//!
//! Plain branching settles most puzzles at once. Where it does not, a search that learns from its dead
//! ends takes turns with it. Both are deterministic, and [`Limits`](crate::Limits) bounds their steps.
//!
//! ```
//! use hapax_kit::search::{Model, is};
//! use hapax_kit::{Limits, Size};
//!
//! let size = Size::square(3);
//! let mut model = Model::digits(size, 3);
//! for line in size.lines() {
//!     model.all_different(size.along(line).map(|cell| size.index(cell)));
//! }
//! model.require(is(0, 2));
//! model.less(1, 2);
//! assert_eq!(model.solutions(Limits::up_to(100)).solutions, Some(2));
//! ```

mod connected;
mod counter;
mod domains;
mod learner;
mod literal;
mod model;
mod network;
mod nogoods;
mod stock;
#[cfg(test)]
mod tests;
mod tracer;

pub use counter::{Constraints, Search};
pub use domains::Domains;
pub use literal::{Literal, among, is};
pub use model::Model;
