//! `batch` and `bank`, run as their users run them.
#![cfg(all(feature = "cli", feature = "bank"))]

mod batch;
mod draws;
mod faults;
mod imports;
mod office;
mod stock;
