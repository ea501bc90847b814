//! `batch` and `bank`, run as their users run them.
#![cfg(all(feature = "cli", feature = "bank"))]

mod batch;
mod draws;
mod faults;
mod imports;
#[cfg(all(unix, feature = "print"))]
mod losses;
#[cfg(all(target_os = "linux", target_env = "gnu", feature = "print"))]
mod mishaps;
mod office;
mod stock;
