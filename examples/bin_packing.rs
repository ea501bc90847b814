//! Sevenster's reduction from Bin Packing to Battleships, as records with known counts.
//!
//!     cargo run --release --example bin_packing | hapax solve - --limit 1000000 --format jsonl
//!
//! The puzzle has one solution for each packing into labelled bins, which `packings` gives.

use serde_json::Value;

/// Items, and the number of bins that they are to fill equally.
pub const INSTANCES: &[(&[usize], usize)] = &[
    (&[3, 3, 2], 2),
    (&[4, 3, 2, 1], 2),
    (&[5, 4, 4, 3, 3, 2, 2, 1], 3),
    (&[7, 7, 6, 5, 5, 3, 3], 3),
    (&[6, 5, 5, 4, 4, 3, 3, 2, 2, 2], 4),
    (&[6, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 1, 1], 3),
    (&[6, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2], 5),
];

/// The puzzle, with the count of packings beside it.
pub fn record(items: &[usize], bins: usize) -> Value {
    let board = hapax::reduce::bin_packing(items, bins).expect("a small instance");
    let mut record: Value = board.to_json().parse().expect("a record is JSON");
    let capacity = items.iter().sum::<usize>() / bins;
    record["packings"] = packings(items, &mut vec![capacity; bins]).into();
    record
}

/// The ways to put each item in a bin that has room for it.
fn packings(items: &[usize], room: &mut [usize]) -> u64 {
    let Some((&item, rest)) = items.split_first() else { return 1 };
    let mut ways = 0;
    for bin in 0..room.len() {
        if room[bin] >= item {
            room[bin] -= item;
            ways += packings(rest, room);
            room[bin] += item;
        }
    }
    ways
}

/// Prints the records.
pub fn main() {
    INSTANCES.iter().for_each(|(items, bins)| println!("{}", record(items, *bins)));
}

#[test]
fn solutions_are_packings() {
    for (items, bins) in INSTANCES {
        let json = record(items, *bins);
        let record: hapax::Record = json.to_string().parse().unwrap();
        let count = record.puzzle().count(hapax::Limits::up_to(u64::MAX));
        assert_eq!(count.solutions, json["packings"].as_u64(), "{items:?} in {bins} bins");
    }
}
