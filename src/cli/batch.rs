//! `hapax batch`.

use super::Status;
use crate::{Error, Result};

/// Not built yet
#[derive(Debug, clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        Err(Error::input("`batch` is not built yet"))
    }
}
