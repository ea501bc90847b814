//! The promise to users of release 0.1.0: their programs keep working.
#![cfg(feature = "print")]

mod api;
mod takuzu;
