//! The bodies of the stock rules, for a genre that wants a row with another name or a narrower scope.

mod chains;
mod locked;
mod singles;
mod strong_links;
mod subsets;
mod wings;

pub use chains::pair_chains;
pub use locked::{common_peers, locked};
pub use singles::{hidden_singles, last_places, naked_singles, repeats};
pub use strong_links::{Chains, alternating_chains};
pub use subsets::{Subsets, fish, subsets};
pub use wings::{w_wings, xyz_wings};
