//! A seeded mutation test of every parser. No input may panic, every error names its line, and whatever
//! reads as a puzzle must survive being written and read again.
//!
//! For a longer run: `HAPAX_FUZZ_ROUNDS=200000 cargo test --lib formats::fuzz`.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use hapax_kit::engine::Random;

use super::{OrderFile, Reader, Record, Request, TextStyle, file, read_marks};
use crate::{Kind, Sequence};

/// What a mutation may put in, besides any byte.
#[rustfmt::skip]
const SPLINTERS: &[&str] = &[
    "\n", "\n\n", "\r", "\t", " ", ",", ";", ",,,,\n", "\"", "“", "\\", "/", ":", "=", "?", ".", "-", "+", "#",
    "|", "> ", "{", "}", "[", "]", "%2F", "&amp;", "0", "1", "64", "65535", "99999999999999999999", "-1", "1e9",
    "null", "z", "é", "３", "─", "İ", "\u{feff}", "x1", "note:\n ", "solution:\n", "sep=|\n", "Hi Anne,\n",
    "fleet: 64\n", "parks: 9\n", "fill: 0\n", "numbers: a=1\n", "size: 1\n", "zen\n", "juosan 2x1\n",
];

const ORDER: &str = "seed = 7\ntitle = \"Frost\"\n[[puzzles]]\ngenre = \"kurotto\"\nsize = \"6x6\"\n\
                     tier = \"easy\"\nscore = \"1..19\"\ncount = 1_000\n";

fn mutated(seeds: &[String], random: &mut Random) -> Vec<u8> {
    let mut bytes = seeds[random.below(seeds.len())].clone().into_bytes();
    for _ in 0..=random.below(4) {
        let start = random.below(bytes.len() + 1);
        let end = bytes.len().min(start + [0, 1, 1, 2, 8, 60][random.below(6)]);
        let other = seeds[random.below(seeds.len())].as_bytes();
        let insert = match random.below(12) {
            0 => vec![random.below(256) as u8],
            1 | 2 => Vec::new(),
            3 => bytes[start..end].repeat(2 + random.below(70)),
            4 => other[random.below(other.len())..].to_vec(),
            5 => {
                bytes.truncate(start);
                continue;
            }
            6 | 7 => vec![other[random.below(other.len())]],
            _ => SPLINTERS[random.below(SPLINTERS.len())].into(),
        };
        bytes.splice(start..end, insert);
    }
    bytes
}

/// Runs `test` on mutations of the seeds, and shows the first inputs on which it fails.
fn fuzz(seeds: &[String], test: impl Fn(&[u8])) {
    let rounds = std::env::var("HAPAX_FUZZ_ROUNDS").map_or(600, |rounds| rounds.parse().unwrap());
    let mut random = Random::new(rounds, 0, 0);
    let fails = |bytes: &Vec<u8>| catch_unwind(AssertUnwindSafe(|| test(bytes))).is_err();
    let failures = (0..rounds).map(|_| mutated(seeds, &mut random)).filter(fails).take(8);
    let failures: Vec<_> =
        failures.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

fn specimen(kind: Kind) -> Record {
    let request = Request::new(kind).with("size", "6").unwrap().with("tier", "easy").unwrap();
    Sequence::new(&request, 1).unwrap().take(1).unwrap().remove(0)
}

fn spellings(record: &Record) -> Vec<String> {
    let (text, json) = (record.to_text(), record.to_json());
    let in_cells = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(",") + "\n";
    let cells: String = text.lines().map(in_cells).collect();
    let mut all = vec![
        record.text_in(TextStyle { solution: true, details: true }),
        text.split_once('\n').unwrap().1.to_owned(),
        text.replace(" 6x6", "").replace("  ", " ").replace(". ", "."),
        cells.replace(['.', '-'], ""),
        format!("[{:#}]", json.parse::<serde_json::Value>().unwrap()),
        Record::new(record.puzzle().clone()).to_json(),
        cells,
        text,
    ];
    all.extend(record.puzzle().url().into_iter().flat_map(|url| [url.clone(), url]));
    all
}

#[test]
fn no_mutation_of_a_puzzle_breaks_a_reader() {
    let records: Vec<_> = Kind::all().iter().map(|&kind| specimen(kind)).collect();
    let mut seeds: Vec<_> = records.iter().flat_map(spellings).collect();
    seeds.push("4://///1/3///4/////3/,a1_4m".to_owned());
    fuzz(&seeds, |bytes| {
        let Ok(reader) = Reader::of_bytes("sent", Cursor::new(bytes.to_vec())) else { return };
        let entries: Vec<_> = reader.collect();
        assert!(!entries.is_empty());
        for entry in entries {
            match entry.record() {
                Ok(record) => survives_writing(&record),
                Err(error) => assert!(error.line().is_some_and(|line| line > 0), "{error}"),
            }
        }
        let puzzle = records[bytes.len() % records.len()].puzzle();
        if let Ok(marks) = read_marks(&String::from_utf8_lossy(bytes), puzzle) {
            assert_eq!(marks.size(), puzzle.size());
        }
    });
}

fn survives_writing(record: &Record) {
    let puzzle = record.puzzle();
    if let Some(Ok(marks)) = record.claimed_marks() {
        assert_eq!(marks.size(), puzzle.size());
    }
    for written in [record.to_json(), record.to_text()].into_iter().chain(puzzle.url()) {
        let read = written.parse::<Record>().map(|read| read.puzzle().clone());
        assert!(read.as_ref() == Ok(puzzle), "{:?} from {written:?}", read.err());
    }
}

#[test]
fn no_mutation_of_a_rule_set_or_an_order_breaks_a_reader() {
    let mut seeds: Vec<_> = Kind::all().iter().map(|kind| kind.rules().to_toml()).collect();
    seeds.extend([ORDER; 4].map(str::to_owned));
    fuzz(&seeds, |bytes| {
        let Ok(text) = hapax_kit::codec::decode(bytes) else { return };
        if let Ok(rules) = file::parse_rules(&text, None) {
            assert_eq!(file::parse_rules(&rules.to_toml(), None), Ok(rules));
        }
        if let Err(error) = OrderFile::parse("order", Path::new(""), &text) {
            assert!(error.to_string().starts_with("order"), "{error}");
        }
    });
}
