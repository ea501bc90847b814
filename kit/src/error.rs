//! The one error type: what went wrong, and where in which file.

use std::fmt;
use std::path::Path;

/// The result of anything that can fail with an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kinds of failure that a caller may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file, puzzle or option is malformed or past a limit.
    Input,
    /// A file could not be read or written.
    Io,
    /// The reader of our output has gone away.
    Closed,
    /// A well-formed order cannot be filled.
    Unfilled,
    /// A puzzle that had to be unique is not, or the search for a proof gave up.
    Unproved,
}

/// A failure, with the file, line and place where those are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Detail>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Detail {
    kind: ErrorKind,
    file: Option<String>,
    line: Option<usize>,
    place: String,
    cause: String,
}

impl Error {
    /// An error of the given kind.
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        let (place, cause) = (String::new(), cause.into());
        Self(Box::new(Detail { kind, file: None, line: None, place, cause }))
    }

    /// Malformed input.
    pub fn input(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    /// An order that cannot be filled. The cause should say what would work.
    pub fn unfilled(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unfilled, cause)
    }

    /// A search that ran out of its budget.
    #[doc(hidden)]
    pub fn gave_up() -> Self {
        Self::new(ErrorKind::Unproved, "the search gave up at its budget; raise --budget")
    }

    /// A failure to read or write `path`.
    #[doc(hidden)]
    pub fn io(path: impl AsRef<Path>, error: std::io::Error) -> Self {
        Self::from(error).in_file(path.as_ref().display())
    }

    /// A name that is none of `known`. The error suggests one that is a slip away, or lists them.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::none_of(what, name, &Vec::from_iter(known))
    }

    fn none_of(what: &str, name: &str, known: &[&str]) -> Self {
        let name = printable(&format!("{name:.60}"));
        let typed = name.to_lowercase();
        let slips = |other: &str| strsim::damerau_levenshtein(&typed, other);
        let is_near = |other: &&str| {
            let is_start = |a: &str, b: &str| a.len() >= 4 && b.starts_with(a);
            slips(other) <= other.len().max(typed.len()).max(3) / 3
                || is_start(&typed, other)
                || is_start(other, &typed)
        };
        Self::input(match known.iter().copied().filter(is_near).min_by_key(|other| slips(other)) {
            Some(best) => format!("unknown {what} `{name}`; did you mean `{best}`?"),
            None if known.is_empty() => format!("unknown {what} `{name}`"),
            None => format!("unknown {what} `{name}`; choose from {}", known.join(", ")),
        })
    }

    /// Names the file, unless one is named already.
    #[inline(never)]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| printable(&file.to_string()));
        self
    }

    /// Names the line, counted from 1, unless the error is placed already.
    pub fn at_line(mut self, line: usize) -> Self {
        if self.0.file.is_none() {
            self.0.line.get_or_insert(line);
        }
        self
    }

    /// Puts a key or an `[index]` in front of the place.
    #[inline(never)]
    pub fn within(mut self, part: impl fmt::Display) -> Self {
        let place = &self.0.place;
        let joint = if place.is_empty() || place.starts_with('[') { "" } else { "." };
        self.0.place = format!("{part}{joint}{place}");
        self
    }

    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0.file, self.0.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        if !self.0.place.is_empty() {
            write!(f, "{}: ", printable(&self.0.place))?;
        }
        f.write_str(&self.0.cause.split('\n').map(printable).collect::<Vec<_>>().join("\n"))
    }
}

/// Text with an escape in place of each character that a terminal would obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        let turns_direction = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match symbol.is_control() || turns_direction {
            true => shown.extend(symbol.escape_debug()),
            false => shown.push(symbol),
        }
    }
    shown
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        let closed = error.kind() == std::io::ErrorKind::BrokenPipe;
        Self::new(if closed { ErrorKind::Closed } else { ErrorKind::Io }, error.to_string())
    }
}
