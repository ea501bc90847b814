//! Fuzz targets for every parser. No input may panic, every error names its place, and whatever reads
//! must survive being written and read again.
//!
//! `cargo test` replays the inputs in `__fuzz__`, and tries every splinter in every sample. To search
//! for more: `cargo bolero test formats::fuzz::puzzles`.

use std::io::Cursor;
use std::path::Path;
use std::sync::LazyLock;

use super::{InputFormat, OrderFile, Reader, Record, Request, TextStyle, file};
use crate::{Kind, Sequence};

#[rustfmt::skip]
const SPLINTERS: &[&str] = &[
    "", "\n", "\n\n", "\t", " ", ",", ";", "\"", "“", "\\", "/", ":", "?", ".", "-", "+", "#", "|", "> ", "{", "}",
    "[", "%2F", "0", "64", "65535", "99999999999999999999", "-1", "z", "é", "３", "İ", "\u{feff}", "x1",
    "note:\n ", "\nsolution:\n", "\nsize: 1\n", "\nzen\n",
];

const GAME_IDS: [&str; 6] = [
    "4://///1/3///4/////3/,a1_4m",
    "2x2:a1_4m",
    "4j:a1n,l_12",
    "3:0R,0,0,0D,2,0,0,0,0L,",
    "3:f_6,a6m6a6",
    "2x2:1/2/2/1",
];

const ORDER: &str = "seed = 7\ntitle = \"Frost\"\n[[puzzles]]\ngenre = \"kurotto\"\nsize = \"6x6\"\n\
                     tier = \"easy\"\nscore = \"1..19\"\ncount = 1_000\n";

static SPECIMENS: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let specimen = |&kind: &Kind| {
        let request = Request::new(kind).with("size", "6").unwrap().with("tier", "easy").unwrap();
        Sequence::new(&request, 1).unwrap().take(1).unwrap().remove(0)
    };
    Kind::all().iter().map(specimen).collect()
});

#[test]
fn puzzles() {
    bolero::check!().with_iterations(0).for_each(|bytes: &[u8]| read_puzzles(bytes));
}

#[test]
fn settings() {
    bolero::check!().with_iterations(0).for_each(|bytes: &[u8]| read_settings(bytes));
}

#[test]
fn splintered_puzzles() {
    let mut samples: Vec<_> = SPECIMENS.iter().flat_map(spellings).collect();
    samples.extend(GAME_IDS.map(str::to_owned));
    bolero::check!()
        .with_generator((0..samples.len(), 0..SPLINTERS.len()))
        .exhaustive()
        .for_each(|&choice| read_puzzles(&splintered(&samples, choice)));
}

#[test]
fn splintered_settings() {
    let mut samples: Vec<_> = Kind::all().iter().map(|kind| kind.rules().to_toml()).collect();
    samples.extend([ORDER; 4].map(str::to_owned));
    bolero::check!()
        .with_generator((0..samples.len(), 0..SPLINTERS.len()))
        .exhaustive()
        .for_each(|&choice| read_settings(&splintered(&samples, choice)));
}

/// A sample with a splinter in it, at a place that differs from one choice to the next.
fn splintered(samples: &[String], (sample, splinter): (usize, usize)) -> Vec<u8> {
    let mut bytes = samples[sample].clone().into_bytes();
    let start = (sample * 7919 + splinter * 104_729) % bytes.len();
    bytes.splice(start..start + (sample + splinter) % 2, SPLINTERS[splinter].bytes());
    bytes
}

fn spellings(record: &Record) -> Vec<String> {
    let text = record.to_text();
    let in_cells = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(",") + "\n";
    vec![
        record.text_in(TextStyle { solution: true, details: true }),
        text.replace(" 6x6", "").replace("  ", " ").replace(". ", "."),
        text.lines().map(in_cells).collect::<String>().replace(['.', '-'], ""),
        Record::new(record.puzzle().clone()).to_line(),
        Record::new(record.puzzle().clone()).to_json(),
    ]
}

fn read_puzzles(bytes: &[u8]) {
    use InputFormat::{Jsonl, Line, Saved, Text, Url};
    for format in [None, Some([Jsonl, Text, Url, Line, Saved][bytes.len() % 5])] {
        let reader = Reader::of_bytes("sent", Cursor::new(bytes.to_vec())).strictly(format);
        let entries: Vec<_> = reader.collect();
        assert!(!entries.is_empty());
        for entry in entries {
            match entry.record() {
                Ok(record) => survives_writing(&record),
                Err(error) => assert!(error.line().is_some_and(|line| line > 0), "{error}"),
            }
        }
    }
    let puzzle = SPECIMENS[bytes.len() % SPECIMENS.len()].puzzle();
    if let Ok(answer) = puzzle.read_answer(&String::from_utf8_lossy(bytes)) {
        assert_eq!(answer.marks().size(), puzzle.size());
    }
}

fn survives_writing(record: &Record) {
    let puzzle = record.puzzle();
    if let Some(Ok(answer)) = record.answer() {
        assert_eq!(answer.marks().size(), puzzle.size());
    }
    let id = |text: &str| text.parse::<Record>().map(|read| read.id());
    for written in [record.to_json(), record.to_text(), record.to_line()] {
        assert_eq!(id(&written), Ok(record.id()), "{written}");
    }
}

fn read_settings(bytes: &[u8]) {
    let Ok(text) = file::decode(bytes) else { return };
    if let Ok(rules) = file::parse_rules(&text, None) {
        assert_eq!(file::parse_rules(&rules.to_toml(), None), Ok(rules));
    }
    if let Err(error) = OrderFile::parse("order", Path::new(""), &text) {
        assert!(error.to_string().starts_with("order"), "{error}");
    }
}
