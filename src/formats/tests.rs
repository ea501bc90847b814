//! Encodings, answers and TOML. Typed puzzles, records and addresses are tested in `tests/reading.rs`.

use std::io::{BufReader, Cursor};

use hapax_kit::codec::toml::Table;

use super::Answer;
use super::{Reader, Record};
use crate::Result;

const TITLED: &str = "kurotto 3x2\r\ntitle: Café\r\n2 . o\r\n. . 0\r\n";

/// Reads bytes that trickle in one at a time.
fn read(bytes: &[u8]) -> Result<Record> {
    let input = BufReader::with_capacity(1, Cursor::new(bytes.to_vec()));
    Reader::of_bytes("sent", input).next().expect("an entry").record()
}

#[test]
fn every_usual_encoding_reads_alike() {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{TITLED}");
    let files: [Vec<u8>; 4] = [
        marked.clone().into_bytes(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        TITLED.chars().map(|letter| letter as u8).collect(),
    ];
    for bytes in files {
        assert_eq!(read(&bytes).unwrap().to_json(), TITLED.parse::<Record>().unwrap().to_json());
    }
    assert!(read(&[0; 100]).unwrap_err().to_string().starts_with("sent, line 1: "));
}

#[test]
fn short_lines_of_windows_1252_read_as_typed() {
    let lines = [
        (&b"title: Caf\xe9"[..], "title: Café"),
        (b"\xc9t\xe9", "Été"),
        (b"author: M\xfcller", "author: Müller"),
        (b"Ni\xf1o", "Niño"),
        (b"S\xf8ren \xc5s", "Søren Ås"),
        (b"cr\xe8me", "crème"),
        (b"\xa35", "£5"),
        (b"kurotto 4\xd73", "kurotto 4×3"),
        (b"a = \x93hard\x94", "a = “hard”"),
        (b"Anne\x92s", "Anne’s"),
        (b"1\xa0.\xa0\xa0o", "1\u{a0}.\u{a0}\u{a0}o"),
        (b"\x85. \x96", "…. –"),
        (b"\xb7 \xb7 3", "· · 3"),
        (b"a2\xf7 b6\xd7", "a2÷ b6×"),
        (b"\xe0", "à"),
    ];
    let read = lines.map(|(bytes, _)| super::file::decode(bytes).unwrap());
    assert_eq!(read, lines.map(|(_, text)| format!("{text}\n")));
}

#[test]
fn a_workbook_or_endless_zeros_are_refused_at_once() {
    let refusal = |reader: Reader| {
        let entries: Vec<_> = reader.collect();
        assert_eq!(entries.len(), 1);
        entries[0].record().unwrap_err().to_string()
    };
    let workbook = Reader::of_bytes("sent", Cursor::new(b"PK\x03\x04"));
    assert!(refusal(workbook).contains("workbook"));
    let zeros = Reader::of_bytes("sent", BufReader::new(std::io::repeat(0)));
    assert!(refusal(zeros).contains("not text"));
}

fn shown(marks: Result<Answer>) -> String {
    match marks {
        Ok(answer) => answer.marks().map(|mark| mark.unwrap_or('?')).lines().join("/"),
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
        assert_eq!(shown(record.puzzle().read_answer(answer)), expected, "{answer}");
    }
    assert!(record.answer().is_none());
    let claimed: Record = format!("{text}solution:\n##.\n..\n").parse().unwrap();
    assert_eq!(shown(claimed.answer().unwrap()), "line 8: the row has 2 entries, not 3");
}

#[test]
fn toml_is_mended_or_gets_a_hint() {
    let cases = [
        ("a = “Anne’s “best” ones” # really", "Anne’s “best” ones"),
        ("a\u{a0}＝\u{a0}‘hard’", "hard"),
        (r#"a = "C:\rules\new.toml""#, r"C:\rules\new.toml"),
        (r#"a = "C:\\rules\\new.toml""#, r"C:\rules\new.toml"),
        (r#"a = "art\front.jpg""#, r"art\front.jpg"),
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
