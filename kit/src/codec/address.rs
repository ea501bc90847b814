//! The number lists and bit strings of which the body of a puzz.link address is made.

use crate::{Error, Result};

/// One place in a number list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// No clue.
    Empty,
    /// A clue without a value.
    Blank,
    /// A number.
    Number(u16),
}

impl Slot {
    /// The number, if there is one.
    pub fn number(self) -> Option<u16> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

impl From<Option<u16>> for Slot {
    fn from(number: Option<u16>) -> Self {
        number.map_or(Self::Empty, Self::Number)
    }
}

/// Reads a body from the front. Unlike the site, it refuses a list that is cut off or holds stray
/// characters, since either would load as another puzzle.
#[derive(Clone, Debug)]
pub struct AddressReader<'a> {
    rest: &'a str,
}

impl<'a> AddressReader<'a> {
    pub fn new(body: &'a str) -> Self {
        Self { rest: body }
    }

    /// What has not been read yet.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes all that has not been read yet.
    pub fn take_rest(&mut self) -> &'a str {
        std::mem::take(&mut self.rest)
    }

    fn next(&mut self, what: &str) -> Result<char> {
        let Some(symbol) = self.rest.chars().next().filter(|&symbol| symbol != '/') else {
            return Err(Error::input(format!("the address is cut off in {what}")));
        };
        self.rest = &self.rest[symbol.len_utf8()..];
        Ok(symbol.to_ascii_lowercase())
    }

    fn digit(&mut self, radix: u32, what: &str) -> Result<u32> {
        let symbol = self.next(what)?;
        symbol.to_digit(radix).ok_or_else(|| stray(symbol, what))
    }

    fn hex(&mut self, digits: usize, base: u32, what: &str) -> Result<Slot> {
        let value =
            (0..digits).try_fold(0, |n, _| Ok::<_, Error>(16 * n + self.digit(16, what)?))?;
        let number = u16::try_from(base + value);
        number
            .map(Slot::Number)
            .map_err(|_| Error::input(format!("a number in {what} is too large")))
    }

    /// Reads a list of `count` slots. `what` names it in errors: "the tallies".
    pub fn slots(&mut self, count: usize, what: &str) -> Result<Vec<Slot>> {
        let mut slots = Vec::with_capacity(count);
        while slots.len() < count {
            match self.next(what)? {
                '.' => slots.push(Slot::Blank),
                '-' => slots.push(self.hex(2, 0, what)?),
                '+' => slots.push(self.hex(3, 0, what)?),
                '=' => slots.push(self.hex(3, 4096, what)?),
                '@' | '%' => slots.push(self.hex(3, 8192, what)?),
                '*' => slots.push(self.hex(4, 12_240, what)?),
                '$' => slots.push(self.hex(5, 77_776, what)?),
                symbol => match symbol.to_digit(36).ok_or_else(|| stray(symbol, what))? {
                    number @ 0..16 => slots.push(Slot::Number(number as u16)),
                    run => slots.extend((15..run).map(|_| Slot::Empty)),
                },
            }
        }
        if slots.len() > count {
            return Err(Error::input(format!(
                "the address has more than {count} places in {what}"
            )));
        }
        Ok(slots)
    }

    /// Reads a string of `count` bits, with its padding.
    pub fn bits(&mut self, count: usize, what: &str) -> Result<Vec<bool>> {
        let mut bits = Vec::with_capacity(count + 4);
        while bits.len() < count {
            let digit = self.digit(32, what)?;
            bits.extend([16, 8, 4, 2, 1].map(|bit| digit & bit != 0));
        }
        bits.truncate(count);
        Ok(bits)
    }
}

fn stray(symbol: char, what: &str) -> Error {
    Error::input(format!("the address has a stray {symbol:?} in {what}"))
}

/// Builds a body.
#[derive(Debug, Default)]
pub struct AddressWriter {
    pub text: String,
}

impl AddressWriter {
    /// Adds a base-36 digit.
    pub fn digit(&mut self, value: usize) {
        self.text.push(b"0123456789abcdefghijklmnopqrstuvwxyz"[value] as char);
    }

    /// Adds text as it is.
    pub fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Adds a list. Gives `None` if a number is over 4095.
    pub fn slots(&mut self, slots: impl IntoIterator<Item = Slot>) -> Option<()> {
        let mut run = 0;
        for slot in slots {
            if run == 20 || (run > 0 && slot != Slot::Empty) {
                self.digit(15 + std::mem::take(&mut run));
            }
            match slot {
                Slot::Empty => run += 1,
                Slot::Blank => self.push("."),
                Slot::Number(number @ 0..16) => self.digit(number.into()),
                Slot::Number(number @ 16..256) => self.push(&format!("-{number:02x}")),
                Slot::Number(number @ 256..4096) => self.push(&format!("+{number:03x}")),
                Slot::Number(_) => return None,
            }
        }
        if run > 0 {
            self.digit(15 + run);
        }
        Some(())
    }

    /// Adds a bit string, padded to whole characters.
    pub fn bits(&mut self, bits: impl IntoIterator<Item = bool>) {
        let mut bits = bits.into_iter().peekable();
        while bits.peek().is_some() {
            let digit =
                (0..5).fold(0, |digit, _| 2 * digit + usize::from(bits.next() == Some(true)));
            self.digit(digit);
        }
    }
}
