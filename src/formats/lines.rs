//! The lines of a stream, whatever their encoding and their ends, in bounded memory.

use std::io::{self, BufRead, ErrorKind};

use hapax_kit::codec::decode_line;

use crate::Result;

/// A longer line comes in pieces. Only an array of records has a reason to be that long.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// A line, or a piece of a long one.
pub(super) struct Piece {
    /// The line, counted from 1.
    pub line: usize,
    pub text: Result<String>,
    pub starts_line: bool,
    pub ends_line: bool,
}

pub(super) struct Lines {
    input: Box<dyn BufRead + Send>,
    line: usize,
    /// How the last piece ended, unless its line goes on.
    ending: Option<u8>,
}

impl Lines {
    pub fn new(input: Box<dyn BufRead + Send>) -> Self {
        Self { input, line: 0, ending: Some(b'\n') }
    }

    /// The number of the last line read.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The next piece, or `None` at the end.
    pub fn read(&mut self) -> io::Result<Option<Piece>> {
        let (starts_line, mut bytes) = (self.ending.is_some(), Vec::new());
        let mut follows_return = self.ending == Some(b'\r');
        self.ending = loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            let is_between_characters = |first: u8| first & 0xc0 != 0x80;
            match buffer.first() {
                None if bytes.is_empty() => return Ok(None),
                None => break Some(b'\n'),
                Some(b'\n') if follows_return => self.input.consume(1),
                Some(&first) if bytes.len() >= LONGEST_LINE && is_between_characters(first) => {
                    break None;
                }
                Some(_) if bytes.len() >= LONGEST_LINE + 3 => break None,
                Some(_) => {
                    let room = LONGEST_LINE.saturating_sub(bytes.len()).clamp(1, buffer.len());
                    let end = buffer[..room].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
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
        self.line += usize::from(starts_line);
        let (text, ends_line) = (decode_line(bytes), self.ending.is_some());
        Ok(Some(Piece { line: self.line, text, starts_line, ends_line }))
    }
}
