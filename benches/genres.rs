//! `cargo bench`: generating and counting by genre and tier, on one thread, and the hard boards.

#[allow(dead_code, reason = "its `main` is for running it as an example")]
#[path = "../examples/bin_packing.rs"]
mod bin_packing;
#[allow(dead_code, reason = "its `main` is for running it as an example")]
#[path = "../examples/sparse_boards.rs"]
mod sparse_boards;

use std::fmt;

use divan::Bencher;
use hapax::{Kind, Limits, Record, Request, Sequence, Stop, Tier};

#[derive(Clone, Copy)]
struct Case(Kind, Tier);

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.0, self.1 as u8 + 1, self.1)
    }
}

fn cases() -> impl Iterator<Item = Case> {
    Kind::all().iter().flat_map(|&kind| Tier::ALL.map(|tier| Case(kind, tier)))
}

fn sequence(Case(kind, tier): Case) -> Sequence {
    Sequence::new(&Request::new(kind).with("tier", tier.name()).unwrap(), 1).unwrap()
}

/// One puzzle of the usual size: sampled, carved, graded, proved and written as JSON.
#[divan::bench(args = cases(), max_time = 1)]
fn generate(bencher: Bencher, case: Case) {
    let (sequence, stop, mut places) = (sequence(case), Stop::default(), 0..);
    bencher.bench_local(|| sequence.record(places.next()?, &stop).map(|record| record.to_json()));
}

/// One sparse 8x8 garden.
#[divan::bench(args = Tier::ALL, max_time = 3)]
fn sparse_zen(bencher: Bencher, tier: Tier) {
    let request = Request::new("zen".parse::<Kind>().unwrap()).with("sparse", "true").unwrap();
    let sequence = Sequence::new(&request.with("tier", tier.name()).unwrap(), 1).unwrap();
    let (stop, mut places) = (Stop::default(), 0..);
    bencher.bench_local(|| sequence.record(places.next()?, &stop).map(|record| record.to_json()));
}

/// The proof that one puzzle of the usual size is unique.
#[divan::bench(args = cases(), max_time = 1)]
fn count(bencher: Bencher, case: Case) {
    let records = sequence(case).take(20).unwrap();
    let mut puzzles = records.iter().map(Record::puzzle).cycle();
    bencher.bench_local(|| puzzles.next().map(|puzzle| puzzle.count(Limits::default())));
}

/// Every solution of one reduction from Bin Packing.
#[divan::bench(args = 0..bin_packing::INSTANCES.len(), max_time = 1)]
fn bin_packing(bencher: Bencher, instance: usize) {
    let (items, bins) = bin_packing::INSTANCES[instance];
    let record: Record = bin_packing::record(items, bins).to_string().parse().unwrap();
    bencher.bench_local(|| record.puzzle().count(Limits::up_to(u64::MAX)));
}

/// The hardest of forty fleets of long ships that were thrown on a 15x15 grid, with no cell given.
#[divan::bench(sample_count = 3)]
fn long_fleet(bencher: Bencher) {
    let record: Record = include_str!("long-fleet.jsonl").parse().unwrap();
    bencher.bench_local(|| record.puzzle().count(Limits::default()));
}

/// All the sparse boards of one genre at the size limit.
#[divan::bench(args = Kind::all().iter().copied(), sample_count = 1)]
fn sparse_boards(bencher: Bencher, kind: Kind) {
    let boards = sparse_boards::records(64).into_iter().filter(|json| json["genre"] == kind.name());
    let records: Vec<Record> = boards.map(|json| json.to_string().parse().unwrap()).collect();
    bencher.bench_local(|| {
        Vec::from_iter(records.iter().map(|r| r.puzzle().count(Limits::default())))
    });
}

/// A book of a thousand puzzles from their records, proofs included.
#[cfg(all(feature = "cli", feature = "print"))]
#[divan::bench(sample_count = 3)]
fn book_of_a_thousand(bencher: Bencher) {
    let folder = tempfile::tempdir().unwrap();
    let records =
        Kind::all().iter().flat_map(|&kind| sequence(Case(kind, Tier::Easy)).take(167).unwrap());
    let lines: Vec<_> = records.take(1000).map(|record| record.to_json()).collect();
    std::fs::write(folder.path().join("puzzles.jsonl"), lines.join("\n")).unwrap();
    let mut book = std::process::Command::new(env!("CARGO_BIN_EXE_hapax"));
    book.args(["book", "puzzles.jsonl", "--threads", "1"]).current_dir(&folder);
    bencher.bench_local(|| assert!(book.output().unwrap().status.success()));
    assert!(folder.path().join("output/book.pdf").metadata().unwrap().len() < 5_000_000);
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    divan::main();
}
