//! Bytes to text, in whichever encoding an editor or a spreadsheet saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, Result};

/// Reads UTF-8, UTF-16 or Windows-1252, and ends every line with `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = match text.contains(['\r', '\u{feff}']) {
        true => text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', ""),
        false => text.into_owned(),
    };
    let fault = text.find('\0').or_else(|| text.find('\u{fffd}').filter(|_| damaged));
    match fault {
        None => Ok(text),
        Some(at) => Err(Error::input("this is not text; save it as UTF-8 text or CSV")
            .at_line(1 + text[..at].matches('\n').count())),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, _, ..] => UTF_16BE,
        // A file that was cut off inside its last character is still UTF-8.
        _ => match std::str::from_utf8(bytes) {
            Err(error) if error.error_len().is_some() => WINDOWS_1252,
            _ => UTF_8,
        },
    }
}
