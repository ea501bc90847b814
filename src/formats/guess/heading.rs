//! The line that names a puzzle's genre and size: `kurotto 10x10`, or a title or sentence that says so.

use std::ops::Range;

use hapax_kit::VariantName;
use hapax_kit::codec::plain;

use crate::formats::address;
use crate::formats::form::Form;
use crate::formats::typed::Mention;
use crate::{Error, Kind, Puzzle, Result, Size, Tier};

/// Words that name a variant with other rules. Beside the name of a genre that has no such variant,
/// they are an error and no title.
#[rustfmt::skip]
const OTHER_RULES: [&str; 27] = [
    "diagonal", "killer", "jigsaw", "irregular", "sum", "sums", "product", "toroidal", "hex", "hexagonal",
    "thermo", "arrow", "kropki", "consecutive", "nonconsecutive", "sandwich", "knight", "antiknight",
    "hyper", "samurai", "retrograde", "digital", "odd", "even", "liar", "colored", "coloured",
];

/// Other names of genres that are everyday words too. They count only in a line of a few words.
const EVERYDAY: [&str; 4] = ["keen", "pattern", "solo", "unequal"];

/// What a line says of the puzzle below it.
#[derive(Clone, Debug, Default)]
pub(super) struct Heading {
    /// `None` where it gives only a size; an error where it names a genre that we don't have.
    pub kind: Option<Result<Kind>>,
    pub size: Option<Result<Size>>,
    /// Whether the line holds a genre's name, perhaps its variant, size and tier, and nothing else.
    pub is_bare: bool,
    pub mentions: Vec<Mention>,
    /// Whether its error is that it names a variant which hapax does not have.
    pub has_other_rules: bool,
}

impl Heading {
    /// Reads a line, which is no heading unless it has a genre's name or a size.
    pub fn find(text: &str, line: usize) -> Option<Self> {
        let (size, words) = take_size(Some(words(text)).filter(|words| words.len() <= 40)?);
        let Some((kind, name, at)) = find_genre(&words) else {
            return Self::without_genre(&words, size);
        };
        let mut others: Vec<_> = [&words[..at.start], &words[at.end..]].concat();
        let is_named = |name: &&VariantName| others.iter().any(|word| word == name.word);
        let names: Vec<_> = kind.variants().iter().filter(is_named).copied().collect();
        let is_own = |word: &str| names.iter().any(|name| name.word == word);
        let beside = words[..at.start].last().into_iter().chain(words.get(at.end));
        if let Some(word) =
            beside.into_iter().find(|w| OTHER_RULES.contains(&w.as_str()) && !is_own(w))
        {
            let cause =
                format!("hapax has no {word} {kind}; a mere title can go in a `title:` field");
            let kind = Some(Err(Error::input(cause)));
            return Some(Self { kind, size, has_other_rules: true, ..Self::default() });
        }
        let is_joint = |word: &str| !names.is_empty() && ["with", "and", "variant"].contains(&word);
        others.retain(|w| {
            !is_own(w) && !is_joint(w) && Tier::ALL.iter().all(|tier| tier.name() != w)
        });
        let is_bare = others.iter().all(|word| is_number(word));
        // In `Kurotto #12` the number is no size, and in `6x6 with 2 parks` it may be a variant's.
        let is_numbered = size.is_some() || text.trim_start_matches(['#', ' ']).contains('#');
        let is_certain = |name: &VariantName| {
            let is_filler = |word: &String| is_number(word) || word == "puzzle";
            others.iter().all(is_filler)
                && (!is_number(name.value) || others.is_empty() || size.is_none())
        };
        let mentions =
            names.iter().map(|name| (*name, is_certain(name))).chain(name.zip(Some(true)));
        let mentions =
            mentions.map(|(name, is_certain)| Mention { line, name, is_certain }).collect();
        let size = match &others[..] {
            _ if is_numbered || !is_bare => size,
            [side] => Some(side.parse()),
            [width, height] => Some(format!("{width}x{height}").parse()),
            _ => None,
        };
        Some(Self { kind: Some(Ok(kind)), size, is_bare, mentions, has_other_rules: false })
    }

    /// Reads the value of a `genre:` field.
    pub fn of_genre(text: &str, line: usize) -> Self {
        Self::find(text, line).filter(|heading| heading.kind.is_some()).unwrap_or_else(|| {
            let kind = text.parse().map_err(|error: Error| error.at_line(line));
            Self { kind: Some(kind), ..Self::default() }
        })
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
        (kind.is_some() || size.is_some()).then_some(Self { kind, size, ..Self::default() })
    }

    /// Whether it is a bare heading that gives the genre, and no other size, of this address or game id.
    pub fn describes(&self, form: &Form) -> bool {
        let fits = |puzzle: &Puzzle| {
            matches!(self.kind, Some(Ok(kind)) if kind == puzzle.kind())
                && self
                    .size
                    .as_ref()
                    .is_none_or(|size| matches!(size, Ok(s) if *s == puzzle.size()))
        };
        self.is_bare
            && match form {
                Form::Foreign((puzzle, _)) => fits(puzzle),
                Form::Address(query, _) => {
                    address::read(query, Kind::read).is_ok_and(|puzzle| fits(&puzzle))
                }
                _ => false,
            }
    }

    /// Refuses the address or game id under it, if that is not of the variant which it names.
    pub fn require_variant(&self, form: &Form) -> Result<()> {
        let is_met = |mention: &&Mention| match form {
            Form::Foreign((puzzle, _)) => mention.is_met_by(puzzle),
            Form::Address(query, _) => {
                address::read(query, Kind::read).ok().is_none_or(|read| mention.is_met_by(&read))
            }
            _ => true,
        };
        match (&self.kind, self.mentions.iter().filter(|m| m.is_certain).find(|m| !is_met(m))) {
            (Some(Err(error)), _) if self.has_other_rules => Err(error.clone()),
            (_, Some(mention)) => Err(mention.unmet()),
            _ => Ok(()),
        }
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

/// The one genre that is named, the variant that its name implies, and the words that it takes up.
fn find_genre(words: &[String]) -> Option<(Kind, Option<VariantName>, Range<usize>)> {
    let named = |word: String| {
        let variant = |&kind: &Kind| {
            let name = kind.variants().iter().find(|name| name.names_genre && name.word == word);
            Some((kind, Some(*name?)))
        };
        Kind::all().iter().find_map(variant).or_else(|| Some((Kind::find(&word)?, None)))
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        // A name may be written in up to three words: `Sto-Stone`, `Zen Puzzle Garden`.
        let ends = (at + 1..=words.len().min(at + 3)).rev();
        let next = ends.into_iter().find_map(|end| Some((named(words[at..end].concat())?, end)));
        found.extend(next.map(|((kind, name), end)| (kind, name, at..end)));
        at = next.map_or(at + 1, |(_, end)| end);
    }
    let is_short = found.len() == 1 && words.iter().filter(|word| !is_number(word)).count() <= 2;
    found.retain(|(.., at)| is_short || !EVERYDAY.contains(&words[at.start].as_str()));
    let most_exact = found.iter().rev().max_by_key(|(_, name, _)| name.is_some())?;
    found.iter().all(|(kind, ..)| *kind == most_exact.0).then(|| most_exact.clone())
}

/// The variants of a genre that a sentence may name.
pub(super) fn mentions_in(text: &str, line: usize, kind: Kind) -> impl Iterator<Item = Mention> {
    let words = words(text);
    let is_named =
        move |name: &&VariantName| name.word.len() > 3 && words.iter().any(|w| w == name.word);
    kind.variants().iter().filter(is_named).map(move |&name| Mention {
        line,
        name,
        is_certain: false,
    })
}
