//! The line that names a puzzle's genre and size: `kurotto 10x10`, or a title or sentence that says so.

use hapax_kit::Size;
use hapax_kit::codec::plain;

use crate::{Error, Kind, Result};

/// What a line says of the puzzle below it.
#[derive(Clone, Debug)]
pub(super) struct Heading {
    /// `None` where it gives only a size; an error where it names a genre that we don't have.
    pub kind: Option<Result<Kind>>,
    pub size: Option<Result<Size>>,
    /// Whether the line holds a genre's name, perhaps a size and a tier, and nothing else.
    pub is_bare: bool,
    /// Its other words of some length, in lower case. One of them may name a variant.
    pub remarks: Vec<String>,
}

impl Heading {
    /// Reads a line, which is no heading unless it has a genre's name or a size.
    pub fn find(line: &str) -> Option<Self> {
        let words = words(line);
        if words.len() > 40 {
            return None;
        }
        let (size, words) = take_size(words);
        let Some((kind, others)) = take_genre(&words) else {
            return Self::without_genre(&words, size);
        };
        let numbers: Vec<_> = others.iter().copied().filter(|word| is_number(word)).collect();
        let is_tier = |word: &&&str| crate::Tier::ALL.iter().any(|tier| tier.to_string() == **word);
        let is_bare = others.len() == numbers.len() + others.iter().filter(is_tier).count();
        // In `Kurotto No. 12` and `Kurotto #12` the number is no size.
        let size = match numbers[..] {
            _ if size.is_some()
                || !is_bare
                || line.trim_start_matches(['#', ' ']).contains('#') =>
            {
                size
            }
            [side] => Some(side.parse()),
            [width, height] => Some(format!("{width}x{height}").parse()),
            _ => None,
        };
        let is_remark = |word: &&str| word.len() > 3 && !is_number(word);
        let remarks = others.into_iter().filter(is_remark).map(str::to_owned).collect();
        Some(Self { kind: Some(Ok(kind)), size, is_bare, remarks })
    }

    fn without_genre(words: &[String], size: Option<Result<Size>>) -> Option<Self> {
        let names = || Kind::all().iter().map(|kind| kind.name());
        let letters: Vec<_> = words.iter().filter(|word| !is_number(word)).collect();
        let is_slip = |word: &&&String| {
            names().any(|name| {
                word.len() > 3 && strsim::damerau_levenshtein(word, name) <= name.len() / 3
            })
        };
        let is_plain = |word: &str| ["size", "grid", "puzzle", "a"].contains(&word);
        let unknown = match letters[..] {
            [word] if size.is_some() && !is_plain(word) => Some(word),
            _ if size.is_some() || letters.len() == 1 => letters.iter().find(is_slip).copied(),
            _ => None,
        };
        let kind = unknown.map(|word| Err(Error::unknown("genre", word, names())));
        (kind.is_some() || size.is_some()).then_some(Self {
            kind,
            size,
            is_bare: false,
            remarks: Vec::new(),
        })
    }

    /// Of several headings over one grid, the last of the highest rank is meant.
    pub fn rank(&self) -> (bool, bool, bool) {
        let is_named = matches!(self.kind, Some(Ok(_)));
        (self.is_bare && self.size.is_some(), self.is_bare, is_named || self.size.is_some())
    }
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

/// The runs of letters and the runs of digits, in lower case, and any multiplication signs.
fn words(line: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for symbol in plain(line).to_lowercase().chars() {
        let is_times =
            symbol == '×' || (symbol == '*' && words.last().is_some_and(|w| is_number(w)));
        let goes_on = last.is_alphanumeric() && last.is_ascii_digit() == symbol.is_ascii_digit();
        match words.last_mut() {
            _ if is_times => words.push("×".to_owned()),
            Some(word) if symbol.is_alphanumeric() && goes_on => word.push(symbol),
            _ if symbol.is_alphanumeric() => words.push(symbol.into()),
            _ => {}
        }
        last = symbol;
    }
    words
}

/// Takes out the first size such as `10x8`.
fn take_size(mut words: Vec<String>) -> (Option<Result<Size>>, Vec<String>) {
    let is_size = |three: &[String]| {
        is_number(&three[0]) && ["x", "×", "by"].contains(&&*three[1]) && is_number(&three[2])
    };
    let at = words.windows(3).position(is_size);
    let size = at.map(|at| words.drain(at..at + 3).collect::<String>().parse());
    words.retain(|word| word != "×");
    (size, words)
}

/// The one genre that is named, and the other words.
fn take_genre(words: &[String]) -> Option<(Kind, Vec<&str>)> {
    let (mut kinds, mut others, mut rest) = (Vec::new(), Vec::new(), words);
    while let Some(first) = rest.first() {
        // A name may be written in up to three words: `Sto-Stone`, `Zen Puzzle Garden`.
        let named = (1..=rest.len().min(3))
            .rev()
            .find_map(|length| Some((Kind::find(&rest[..length].concat())?, length)));
        match named {
            Some((kind, _)) => kinds.push(kind),
            None => others.push(first.as_str()),
        }
        rest = &rest[named.map_or(1, |(_, length)| length)..];
    }
    kinds.dedup();
    (kinds.len() == 1).then(|| (kinds[0], others))
}
