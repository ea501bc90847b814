//! Bytes to text, in whichever encoding an editor or a spreadsheet saved them.

use std::io::{self, BufRead, Cursor, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, Result};

/// Files that people send in place of text, by their first bytes.
const NOT_TEXT: [(&[u8], &str); 9] = [
    (b"PK\x03\x04", "a workbook, a document or a zip file"),
    (b"\xd0\xcf\x11\xe0", "an Office file"),
    (b"{\\rtf", "rich text"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "compressed"),
    (b"SQLite format", "a database"),
    (b"\xff\xfe\0\0", "UTF-32"),
];

/// Reads a whole file of UTF-8, UTF-16 or Windows-1252, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut narrow = Vec::new();
    narrowed(Cursor::new(bytes.to_vec()))?.read_to_end(&mut narrow)?;
    let mut text = String::with_capacity(narrow.len());
    for (number, line) in (1..).zip(narrow.split_inclusive(|&byte| byte == b'\n')) {
        text += &decode_line(line.to_vec()).map_err(|error| error.at_line(number))?;
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Turns UTF-16 into UTF-8 as it streams by, and refuses what is plainly not text.
pub fn narrowed(mut input: impl BufRead + Send + 'static) -> Result<Box<dyn BufRead + Send>> {
    // A pipe may deliver less at first than it takes to tell the encoding.
    let mut start = input.fill_buf()?.to_vec();
    input.consume(start.len());
    input.by_ref().take(4_u64.saturating_sub(start.len() as u64)).read_to_end(&mut start)?;
    let wide = wide_encoding(&start);
    let named = NOT_TEXT.iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, name)| *name);
    let sample = &start[..start.len().min(1024)];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    let is_binary = wide.is_none() && controls > 2 && 16 * controls > sample.len();
    if let Some(name) = named.or(is_binary.then_some("not text")) {
        return Err(Error::input(format!("this file is {name}; save it as UTF-8 text or CSV")));
    }
    let input = Cursor::new(start).chain(input);
    Ok(match wide {
        Some(encoding) => {
            let decoder = Some(encoding.new_decoder_with_bom_removal());
            Box::new(io::BufReader::new(Utf16 { input, decoder, ready: Cursor::default() }))
        }
        None => Box::new(input),
    })
}

fn wide_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Reads one line as UTF-8 or else as Windows-1252: files that were joined may hold both.
pub fn decode_line(bytes: Vec<u8>) -> Result<String> {
    let damaged = || Error::input("the line holds bytes that are not text");
    if bytes.contains(&0) {
        return Err(damaged());
    }
    match String::from_utf8(bytes) {
        // Joined files also keep their byte-order marks, and DOS its end-of-file mark.
        Ok(text) if text.starts_with('\u{feff}') || text.ends_with('\x1a') => {
            Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned())
        }
        Ok(text) => Ok(text),
        Err(error) if error.as_bytes()[..error.utf8_error().valid_up_to()].is_ascii() => {
            Ok(WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned())
        }
        Err(_) => Err(damaged()),
    }
}

/// UTF-16 in, UTF-8 out.
struct Utf16<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    ready: Cursor<String>,
}

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder
            && self.ready.fill_buf()?.is_empty()
        {
            let wide = self.input.fill_buf()?;
            let (is_last, mut text) = (wide.is_empty(), String::with_capacity(1 << 16));
            let (_, used, _) = decoder.decode_to_string(wide, &mut text, is_last);
            self.input.consume(used);
            self.ready = Cursor::new(text);
            self.decoder.take_if(|_| is_last);
        }
        self.ready.read(buffer)
    }
}
