//! `hapax render`.

use super::Status;
use crate::{Error, Result};

/// Not built yet
#[derive(Debug, clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        Err(Error::input("`render` is not built yet"))
    }
}
