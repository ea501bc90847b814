//! The promise to users of release 0.1.0: their programs, commands and files keep working.
//!
//! That release wrote the files in `tests/fixtures/released`, by `write.sh`. Never edit one: add another.
#![cfg(all(feature = "cli", feature = "bank", feature = "print"))]

mod api;
mod bank;
mod files;
#[allow(dead_code, reason = "it is shared with the bank's tests")]
#[path = "../bank/office.rs"]
mod office;
mod takuzu;

use office::Office;
use serde_json::Value;

/// A folder with a copy of all that the release wrote.
fn released() -> Office {
    let office = Office::new();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released");
    for file in std::fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        office.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    office
}

/// The records of a file, as they stand.
fn stored(office: &Office, name: &str) -> Vec<Value> {
    office::records(&String::from_utf8(office.read(name)).unwrap())
}

/// Both lists have the same puzzles in the same order, and agree on these keys.
#[track_caller]
fn assert_same(then: &[Value], now: &[Value], keys: &[&str]) {
    assert_eq!(then.len(), now.len());
    for (then, now) in then.iter().zip(now) {
        for key in ["id", "genre", "width", "height", "puzzle"].iter().chain(keys) {
            assert_eq!(then[key], now[key], "`{key}` of {then}");
        }
    }
}
