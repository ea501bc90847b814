//! Tells what one line of typed text is: a heading, a field, a row of a grid, or prose.

use hapax_kit::codec::{plain, spreadsheet};

use super::field;
use super::heading::Heading;
use crate::formats::typed::Field;

/// A line of text that is no record and holds no address.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    /// As typed, with any mail quoting: a row of ships may itself start with `>`.
    pub raw: String,
    pub role: Role,
}

#[derive(Clone, Debug)]
pub(super) enum Role {
    Blank,
    /// A spreadsheet's row of empty cells, which is a blank line or a row of the grid.
    EmptyCells,
    Heading(Heading),
    Field(Field),
    Row,
    /// One word or a run of dashes: a compact row if it stands among such, and otherwise prose.
    Word,
    Prose,
}

impl Line {
    pub fn new(raw: &str, number: usize) -> Self {
        Self { number, raw: raw.to_owned(), role: role(raw, number) }
    }

    /// Without mail quoting and a spreadsheet's padding.
    pub fn text(&self) -> &str {
        unquoted(&self.raw, usize::MAX).trim_matches(spreadsheet::is_padding)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.role, Role::Blank | Role::EmptyCells)
    }

    pub fn is_row(&self) -> bool {
        matches!(self.role, Role::Row)
    }

    pub fn field(&self) -> Option<&Field> {
        if let Role::Field(field) = &self.role { Some(field) } else { None }
    }

    pub fn is_known_field(&self) -> bool {
        self.field().is_some_and(field::is_known)
    }

    /// The name of the grid that follows, if the line stands over one.
    pub fn label(&self) -> Option<&'static str> {
        self.field().and_then(field::label)
    }

    /// Whether it says anything, unlike a blank or a ruled line.
    pub fn has_content(&self) -> bool {
        self.is_row() || (!self.is_blank() && self.text().contains(char::is_alphanumeric))
    }

    pub fn is_bare_heading(&self) -> bool {
        self.heading().is_some_and(|heading| heading.is_bare)
    }

    pub fn heading(&self) -> Option<&Heading> {
        if let Role::Heading(heading) = &self.role { Some(heading) } else { None }
    }
}

/// A line without up to `most` of the `>` with which mail quotes it.
pub(super) fn unquoted(mut line: &str, most: usize) -> &str {
    for _ in 0..most {
        let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') else { break };
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// How many `>` stand before a line.
pub(super) fn quoting(line: &str) -> usize {
    line.bytes().take_while(|byte| b"> ".contains(byte)).filter(|&byte| byte == b'>').count()
}

fn role(raw: &str, number: usize) -> Role {
    let typed = unquoted(raw, usize::MAX);
    let text = plain(typed);
    if spreadsheet::is_empty(&text) {
        let has_cells = text.contains(spreadsheet::DELIMITERS);
        return if has_cells { Role::EmptyCells } else { Role::Blank };
    }
    let words: Vec<_> = text.split(spreadsheet::is_padding).filter(|w| !w.is_empty()).collect();
    if words[0].starts_with("```") || words[0].strip_prefix("~~~").is_some_and(is_lettered) {
        return Role::Blank;
    }
    let has_letters = words.iter().any(|word| is_lettered(word));
    // An id may happen to have no three letters side by side.
    let may_be_field = has_letters || words[0] == "id:";
    let field = may_be_field.then(|| field::find(typed, number)).flatten();
    if let Some(field) = field.clone().filter(field::is_known) {
        return Role::Field(field);
    }
    let is_size = || words.concat().to_lowercase().parse::<crate::Size>().is_ok();
    let may_head = has_letters || (text.contains(['x', 'X', '×']) && is_size());
    match (may_head.then(|| Heading::find(&text, number)).flatten(), field) {
        (Some(heading), None) => Role::Heading(heading),
        (Some(heading), Some(_)) if heading.is_bare || heading.size.is_some() => {
            Role::Heading(heading)
        }
        (_, Some(field)) => Role::Field(field),
        _ => row_or_prose(&words, has_letters),
    }
}

/// Whether a word has letters that no row of a grid would put side by side, unless it is compact.
pub(super) fn is_lettered(word: &str) -> bool {
    word.split(|symbol: char| !symbol.is_alphabetic()).any(|run| {
        let is_marks = run.chars().all(|letter| "ovxwOVXW".contains(letter));
        let is_short_word = || run.chars().count() > 1 && (is_capitalised(run) || !run.is_ascii());
        !is_marks && (run.chars().count() > 2 || is_short_word())
    })
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}

fn row_or_prose(words: &[&str], has_letters: bool) -> Role {
    if let [word] = words {
        let is_ruled = ['-', '=', '_', '*', '~'].iter().any(|&c| word.trim_matches(c).is_empty());
        let is_letters = has_letters || word.chars().all(char::is_alphabetic);
        return if word.len() > 1 && (is_ruled || is_letters) { Role::Word } else { Role::Row };
    }
    // A row with a word in it is a mistyped row. To drop it would change the puzzle.
    let dots = words.iter().filter(|word| word.trim_matches(['.', '·', '?']).is_empty()).count();
    let signs = words.iter().filter(|word| word.chars().count() == 1).count();
    let is_mistyped = dots > 1 || (2 * signs > words.len() && !is_lettered(words[0]));
    if has_letters && !is_mistyped { Role::Prose } else { Role::Row }
}

/// Decides by their neighbours which words and which prose are rows after all.
pub(super) fn settle(lines: &mut [Line]) {
    admit_compact_rows(lines);
    admit_enclosed_rows(lines);
    dismiss_lone_words(lines);
}

fn admit_compact_rows(lines: &mut [Line]) {
    let length = |line: &Line| line.text().chars().count();
    let pairs = (1..lines.len()).map(|at| (at, at - 1));
    for (at, other) in pairs.clone().chain(pairs.rev().map(|(at, above)| (above, at))) {
        let (word, beside) = (&lines[at], &lines[other]);
        let is_as_long = || length(word) == length(beside);
        let is_name = |line: &Line| is_capitalised(line.text());
        let is_row = match (&word.role, &beside.role) {
            (Role::Word, Role::Word) => is_as_long() && !(is_name(word) && is_name(beside)),
            (Role::Word, Role::Row) if !beside.text().contains(spreadsheet::is_padding) => {
                is_as_long() || (word.text().contains(char::is_alphabetic) && !is_name(word))
            }
            _ => false,
        };
        if is_row {
            lines[at].role = Role::Row;
        }
    }
}

/// Whatever stands between two rows is one, if only a mistyped one.
fn admit_enclosed_rows(lines: &mut [Line]) {
    for at in 0..lines.len() {
        if matches!(lines[at].role, Role::Word | Role::Prose) {
            let beside = [lines[..at].last(), lines.get(at + 1)];
            let is_row = beside.iter().all(|other| other.is_some_and(Line::is_row));
            lines[at].role = if is_row { Role::Row } else { Role::Prose };
        }
    }
}

/// A date or a page number that stands apart from a grid of spaced rows is no row of it.
fn dismiss_lone_words(lines: &mut [Line]) {
    let is_spaced = |line: &Line| {
        let has_cells = line.raw.matches(spreadsheet::DELIMITERS).count() > 1;
        line.is_row() && (has_cells || line.text().contains(spreadsheet::is_padding))
    };
    let meets_grid = |onwards: &mut dyn Iterator<Item = &Line>| {
        let rows = onwards.take(8).skip_while(|line| matches!(line.role, Role::Blank));
        let rows: Vec<_> = rows.take(2).filter(|line| line.is_row()).collect();
        rows.len() == 2 && rows.into_iter().any(is_spaced)
    };
    for at in 0..lines.len() {
        let (above, line, below) = (&lines[..at], &lines[at], &lines[at + 1..]);
        let is_joined = |other: &Line| matches!(other.role, Role::Row | Role::EmptyCells);
        if line.is_row()
            && !is_spaced(line)
            && !above.last().into_iter().chain(below.first()).any(is_joined)
            && (meets_grid(&mut above.iter().rev()) || meets_grid(&mut below.iter()))
        {
            lines[at].role = Role::Prose;
        }
    }
}
