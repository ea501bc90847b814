//! The lines of a stream as text, whatever their encoding and their ends, in bounded memory.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr2;

use crate::{Error, Result};

/// A longer line comes in pieces. Only JSON has a reason to be that long.
const LONGEST_PIECE: usize = 1 << 20;

/// Files that people send in place of text, by their first bytes.
const NOT_TEXT: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a workbook, a document or a zip file"),
    (b"\xd0\xcf\x11\xe0", "an Office file"),
    (b"{\\rtf", "rich text"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "compressed"),
    (b"SQLite format", "a database"),
];

/// A line, or a piece of a long one.
pub(super) struct Piece {
    /// The line, counted from 1.
    pub line: usize,
    pub text: Result<String>,
    pub starts_line: bool,
    pub ends_line: bool,
}

pub(super) struct Lines<'a> {
    input: BufReader<Box<dyn Read + Send + 'a>>,
    line: usize,
    /// How the last piece ended, unless its line goes on.
    ending: Option<u8>,
}

impl<'a> Lines<'a> {
    /// Asks the input for `capacity` bytes at a time.
    pub fn new(input: impl Read + Send + 'a, capacity: usize) -> Self {
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        let input = BufReader::with_capacity(capacity, Box::new(input) as Box<dyn Read + Send>);
        Self { input, line: 0, ending: Some(b'\n') }
    }

    /// The number of the last line read.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether the next line has arrived, so that reading it will not wait.
    pub fn has_line(&self) -> bool {
        let buffer = self.input.buffer();
        let rest = buffer.strip_prefix(b"\n").filter(|_| self.ending == Some(b'\r'));
        memchr2(b'\n', b'\r', rest.unwrap_or(buffer)).is_some()
    }

    /// The next piece, or `None` at the end. After an error, nothing more can be read.
    pub fn read(&mut self) -> Result<Option<Piece>> {
        let (starts_line, mut bytes) = (self.ending.is_some(), Vec::new());
        let mut follows_return = self.ending == Some(b'\r');
        self.ending = loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            let is_between_characters = |first: u8| first & 0xc0 != 0x80;
            match buffer.first() {
                None if bytes.is_empty() && starts_line => return Ok(None),
                None => break Some(b'\n'),
                Some(b'\n') if follows_return => self.input.consume(1),
                Some(&first) if bytes.len() >= LONGEST_PIECE && is_between_characters(first) => {
                    break None;
                }
                Some(_) if bytes.len() >= LONGEST_PIECE + 3 => break None,
                Some(_) => {
                    let room = LONGEST_PIECE.saturating_sub(bytes.len()).clamp(1, buffer.len());
                    let end = memchr2(b'\n', b'\r', &buffer[..room]);
                    let ending = end.map(|end| buffer[end]);
                    bytes.extend(&buffer[..end.unwrap_or(room)]);
                    self.input.consume(end.map_or(room, |end| end + 1));
                    if ending.is_some() {
                        break ending;
                    }
                }
            }
            follows_return = false;
        };
        if self.line == 0 {
            require_text(&bytes)?;
        }
        self.line += usize::from(starts_line);
        let (text, ends_line) = (decode(bytes), self.ending.is_some());
        Ok(Some(Piece { line: self.line, text, starts_line, ends_line }))
    }
}

fn require_text(start: &[u8]) -> Result<()> {
    let named = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, name)| *name);
    match named.or(start.contains(&0).then_some("not text, or UTF-16 without a byte-order mark")) {
        Some(name) => {
            Err(Error::input(format!("this file is {name}; save it as UTF-8 text or CSV")))
        }
        None => Ok(()),
    }
}

/// Each line is decoded by itself, since files that were joined may differ in their encodings.
fn decode(bytes: Vec<u8>) -> Result<String> {
    if bytes.contains(&0) {
        return Err(Error::input("the line holds bytes that are not text"));
    }
    let mut text = String::from_utf8(bytes).unwrap_or_else(|legacy| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(legacy.as_bytes(), true);
        // A line is little to go by, so the detector is told to expect a Western language.
        detector.guess(Some(b"fr"), Utf8Detection::Deny).decode(legacy.as_bytes()).0.into_owned()
    });
    // Joined files also keep their byte-order marks, and DOS its end-of-file mark.
    if text.starts_with('\u{feff}') || text.ends_with('\x1a') {
        text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned();
    }
    Ok(text)
}
