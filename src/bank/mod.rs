//! The puzzle database and batch jobs.
