//! The text round puzzles: which of it is a title, which a letter, and which a puzzle gone wrong.

use hapax_kit::codec::{plain, spreadsheet};

use super::line::{Line, Role, is_lettered, quoting, unquoted};
use crate::formats::foreign;
use crate::formats::typed::is_clue_list;
use crate::{Error, Size};

/// The first or second word of a greeting or a farewell.
#[rustfmt::skip]
const COURTESIES: [&str; 14] = [
    "hi", "hello", "hey", "dear", "hallo", "bonjour", "morning", "evening", "thanks", "thank", "cheers",
    "regards", "wishes", "yours",
];
const MAIL_HEADERS: [&str; 4] = ["from", "to", "subject", "cc"];

/// Whether a line shows that the text is a letter, so that sentences may stand anywhere in it.
pub(super) fn shows_letter(line: &Line) -> bool {
    let text = plain(line.text()).to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).take(2);
    let is_header = line.field().is_some_and(|field| MAIL_HEADERS.contains(&field.key.as_str()));
    let is_short = text.split_whitespace().count() <= 4 || text.contains(',');
    let is_polite =
        words.any(|word| COURTESIES.contains(&word)) || text.split(',').next() == Some("best");
    is_header
        || (quoting(&line.raw) > 0 && !line.is_row())
        || (line.text().starts_with(char::is_uppercase)
            && (is_polite && is_short || text.ends_with(':')))
}

/// Whether a line is a few words and then a list of clues, as `ships 4 3 3` is.
pub(super) fn is_setting(line: &Line) -> bool {
    let text = plain(line.text());
    let at = text.find(|c: char| !c.is_alphabetic() && !" ,;\t\":=".contains(c));
    let (words, clues) = text.split_at(at.unwrap_or(text.len()));
    !matches!(line.role, Role::Heading(_))
        && is_lettered(words)
        && words.split_whitespace().count() <= 3
        && is_clue_list(clues)
}

/// Whether a line of prose is no sentence, name or number, and so may be a piece of a puzzle.
pub(super) fn is_fragment(line: &Line) -> bool {
    let words: Vec<_> =
        line.text().split(spreadsheet::is_padding).filter(|w| is_lettered(w)).collect();
    let is_worded =
        words.len() > 1 || words.iter().any(|word| word.starts_with(char::is_uppercase));
    matches!(line.role, Role::Prose)
        && line.text().contains(char::is_alphabetic)
        && (!is_worded || is_setting(line))
}

/// Whether a line is a remark in a list, or the head of its columns.
pub(super) fn is_comment(line: &Line) -> bool {
    const COLUMNS: [&str; 5] = ["url", "address", "link", "puzzle", "quizzes"];
    let is_column = |word: &str| COLUMNS.contains(&&*word.trim_matches('"').to_lowercase());
    let text = line.text();
    (text.starts_with(['#', '/']) && !line.is_row() && text.contains(' ') && !is_wreck(line))
        || (line.number <= 2 && text.split(spreadsheet::DELIMITERS).any(is_column))
}

/// Whether a line is what is left of a record, an address or an id, which even a letter must not lose.
pub(super) fn is_wreck(line: &Line) -> bool {
    let is_sudoku = |word: &str| {
        word.len() > Size::LIMIT
            && word.matches(|c: char| c.is_ascii_digit() || c == '.').count() > Size::LIMIT
    };
    let signs = ["\"genre\"", "\"puzzle\":", "pzprv3", "puzz.link/p", "SAVEFILE:"];
    !line.is_known_field()
        && (signs.iter().any(|sign| line.raw.contains(sign)) || line.raw.split(' ').any(is_sudoku))
}

/// The start of a line, for a message.
pub(super) fn quoted(line: &Line) -> String {
    let more = if line.text().chars().count() > 40 { "…" } else { "" };
    format!("`{:.40}{more}`", line.text().replace('\t', " "))
}

/// The error for a line that should have been a puzzle.
pub(super) fn stray(line: &Line) -> Error {
    match line.heading().and_then(|heading| heading.kind.clone()) {
        Some(Err(error)) => error,
        _ if line.text().starts_with("pzprv3") => foreign::pzpr_file(),
        _ => {
            Error::input(format!("{} is no record, address, game id or typed puzzle", quoted(line)))
        }
    }
}

/// The title in the lines above a puzzle, if they end in one short line that stands alone and does not
/// read as part of a letter.
pub(super) fn title(above: &[Line]) -> Option<String> {
    let has_letters = |line: &Line| !line.is_blank() && line.text().contains(char::is_alphabetic);
    let end = above.iter().rposition(has_letters)?;
    let start = above[..end].iter().rposition(Line::is_blank).map_or(0, |blank| blank + 1);
    let line = &above[end];
    let is_far = above.last().is_some_and(Line::is_blank);
    let is_signature = is_far && above[..start].iter().any(shows_letter);
    let typed = unquoted(&line.raw, usize::MAX).trim_matches(' ');
    let is_in_cells = typed.contains('\t')
        || typed.starts_with(['"', ',', ';'])
        || typed.ends_with(",,")
        || typed.ends_with(';');
    let text = if is_in_cells { spreadsheet::joined(typed) } else { typed.to_owned() };
    let text = text.trim_start_matches(['#', '*', '=', ' ']).trim_end_matches(['*', '=', ' ']);
    let is_title = text.chars().count() <= 80
        && !text.starts_with(|first: char| first.is_lowercase() || "<~/".contains(first))
        && !text.ends_with(['.', ',', ':', '?', ']'])
        && !above[start..end].iter().any(has_letters)
        && !line.is_bare_heading()
        && !line.is_known_field()
        && !is_signature
        && !shows_letter(&Line::new(text, line.number));
    is_title.then(|| text.to_owned())
}
