//! The bodies of the stock rules, for a genre that wants a row with another name or a narrower scope.

mod chains;
mod locked;
mod singles;
mod subsets;

pub use chains::pair_chains;
pub use locked::{common_peers, locked};
pub use singles::{hidden_singles, last_places, naked_singles, repeats};
pub use subsets::{Subsets, fish, subsets};
