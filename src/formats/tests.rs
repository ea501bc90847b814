//! Encodings, answers and TOML. Typed puzzles, records and addresses are tested in `tests/reading.rs`.

use std::io::{BufReader, Cursor};

use hapax_kit::codec::toml::Table;

use super::{Reader, Record, read_marks};
use crate::{Marks, Result};

const TITLED: &str = "kurotto 3x2\r\ntitle: Café\r\n2 . o\r\n. . 0\r\n";

/// Reads bytes that trickle in one at a time.
fn read(bytes: &[u8]) -> Result<Record> {
    let input = BufReader::with_capacity(1, Cursor::new(bytes.to_vec()));
    Reader::of_bytes("sent", input)?.next().expect("an entry").record()
}

#[test]
fn every_usual_encoding_reads_alike() {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{TITLED}");
    let files: [Vec<u8>; 6] = [
        marked.clone().into_bytes(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        wide(TITLED, u16::to_le_bytes),
        wide(TITLED, u16::to_be_bytes),
        TITLED.chars().map(|letter| letter as u8).collect(),
    ];
    for bytes in files {
        assert_eq!(read(&bytes).unwrap().to_json(), TITLED.parse::<Record>().unwrap().to_json());
    }
    assert!(read(&[0; 100]).unwrap_err().to_string().starts_with("sent: "));
}

#[test]
fn a_workbook_or_endless_zeros_are_refused_at_once() {
    let refusal = |error: Option<crate::Error>| error.expect("a refusal").to_string();
    let workbook = Reader::of_bytes("sent", Cursor::new(b"PK\x03\x04")).err();
    assert!(refusal(workbook).contains("workbook"));
    let zeros = Reader::of_bytes("sent", BufReader::new(std::io::repeat(0))).err();
    assert!(refusal(zeros).contains("not text"));
}

fn shown(marks: Result<Marks>) -> String {
    match marks {
        Ok(marks) => marks.map(|mark| mark.unwrap_or('?')).lines().join("/"),
        Err(error) => error.to_string(),
    }
}

#[test]
fn answers_read_in_any_form() {
    let text = "battleships 3x2\nfleet: 2\n. . . 2\n. . . 0\n1 1 0\n";
    let record: Record = text.parse().unwrap();
    let cases = [
        ("##.\n?..", "##./?.."),
        ("Dear editor,\n\n< > ~\n? ~ ~\n\nYours, Bob", "##./?.."),
        ("#,#,.\n,.,.", "##./?.."),
        ("# # . 2\n? . . 0\n1 1 0", "##./?.."),
        ("[\"##.\",\n \" ..\"]", "##./?.."),
        (r###"{"solution":["...","..."],"answer":["##.",[null,".","."]]}"###, "##./?.."),
        (&format!("{text}answer:\n##.\n?..\nsolution:\n...\n...\n"), "##./?.."),
        ("##.\n.k.", "line 2: entry 2: unknown mark `k`; use #., or ? for an open cell"),
        ("\n##.\n....", "line 3: the row has 4 entries, not 3"),
        ("[\"##.\", \"..\"]", "line 1: answer[1]: the row has 2 cells, not 3"),
        ("", "line 1: there is no grid of 3x2"),
    ];
    for (answer, expected) in cases {
        assert_eq!(shown(read_marks(answer, record.puzzle())), expected, "{answer}");
    }
    assert!(record.claimed_marks().is_none());
    let claimed: Record = format!("{text}solution:\n##.\n..\n").parse().unwrap();
    assert_eq!(shown(claimed.claimed_marks().unwrap()), "line 8: the row has 2 entries, not 3");
}

#[test]
fn toml_is_mended_or_gets_a_hint() {
    let cases = [
        ("a = “Anne’s “best” ones” # really", "Anne’s “best” ones"),
        ("a\u{a0}＝\u{a0}‘hard’", "hard"),
        (r#"a = "C:\rules\new.toml""#, r"C:\rules\new.toml"),
        (r#"a = "C:\\rules\\new.toml""#, r"C:\rules\new.toml"),
        (r#"a = "one\ntwo""#, "one\ntwo"),
        ("```toml\na = 1\n```", "1"),
        ("a = 10_000", "10000"),
        ("a = 0x10", "16"),
        ("\na = 10x10", "line 2: not valid TOML: write a = \"10x10\""),
        ("a: hard", "line 1: not valid TOML: write a = \"hard\""),
        ("a = 10,000", "line 1: not valid TOML: write a = 10000"),
        ("a = True", "line 1: not valid TOML: write a = true"),
        ("a = 1\nA = 2", "line 2: `a` is given twice"),
    ];
    for (text, expected) in cases {
        let value = Table::parse(text).and_then(|table| table.get("a").unwrap().text());
        assert_eq!(value.unwrap_or_else(|error| error.to_string()), expected);
    }
}
