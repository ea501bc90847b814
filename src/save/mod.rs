//! The one way in which files are written: whole or not at all, and never over an input.
//!
//! A [`Staged`] file is claimed before the work starts, written beside its target, and renamed into
//! place by [`commit`]. The claim is a lock, so a second run for the same target is refused. A
//! [`Folder`] does the same for any number of files.
//!
//! A killed run leaves a hidden `.hapax-…` file, which the next run for that target clears away.

mod claim;
mod folder;
mod inputs;
mod staged;
#[cfg(test)]
mod tests;

pub(crate) use claim::abandon_all;
pub(crate) use folder::Folder;
pub(crate) use inputs::{check_stdout, guard_inputs, is_stdout, note_input};
pub(crate) use staged::{Existing, Staged, commit};
