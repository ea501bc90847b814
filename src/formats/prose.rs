//! The text round puzzles: which of it is a title, which a letter, and which a puzzle gone wrong.

use hapax_kit::codec::{plain, spreadsheet};

use super::text_line::{Line, Role, quoting};
use crate::Error;

const GREETINGS: [&str; 7] = ["hi", "hello", "hey", "dear", "good", "hallo", "bonjour"];
const FAREWELLS: [&str; 7] = ["thanks", "thank", "cheers", "regards", "best", "yours", "kind"];
const MAIL_HEADERS: [&str; 4] = ["from", "to", "subject", "cc"];

/// Whether a line shows that the text is a letter, so that prose may stand anywhere in it.
pub(super) fn shows_letter(line: &Line) -> bool {
    let text = plain(line.text()).to_lowercase();
    let first = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_header = line.field().is_some_and(|field| MAIL_HEADERS.contains(&field.key.as_str()));
    let is_short = text.split_whitespace().count() <= 4;
    let is_polite = GREETINGS.contains(&first) || FAREWELLS.contains(&first);
    let is_capital = line.text().starts_with(char::is_uppercase);
    is_header
        || (quoting(&line.raw) > 0 && !line.is_row())
        || (is_polite && is_capital && (is_short || text.contains(',')))
        || (is_capital && text.ends_with(':'))
}

/// Whether a line is a remark in a file of records, or the head of a column of addresses.
pub(super) fn is_comment(line: &Line) -> bool {
    let is_column = |word: &str| ["url", "address", "link"].contains(&&*word.to_lowercase());
    let text = line.text();
    (text.starts_with(['#', '/']) && !line.is_row() && text.contains(' ') && !is_wreck(line))
        || (line.number <= 2 && text.split(spreadsheet::DELIMITERS).any(is_column))
}

/// Whether a line is what is left of a record or an address, which even a letter must not lose.
pub(super) fn is_wreck(line: &Line) -> bool {
    line.field().is_none_or(|field| !field.is_known() && field.key != "source")
        && ["\"genre\"", "\"puzzle\":", "pzprv3", "puzz.link/p"]
            .iter()
            .any(|sign| line.raw.contains(sign))
}

/// The error for a line that should have been a puzzle.
pub(super) fn stray(line: &Line) -> Error {
    if let Some(Err(error)) = line.heading().and_then(|heading| heading.kind.clone()) {
        return error;
    }
    let text = line.text().replace(char::is_control, " ");
    let more = if text.chars().count() > 40 { "…" } else { "" };
    Error::input(match text.starts_with("pzprv3") {
        true => "this is a pzprv3 saved file; send the puzz.link address instead".to_owned(),
        false => format!("`{text:.40}{more}` is no record, address or typed puzzle"),
    })
}

/// The title in the lines above a puzzle, if they end in one short line that stands alone and does not
/// read as part of a letter.
pub(super) fn title(above: &[Line]) -> Option<String> {
    let has_letters = |line: &&Line| line.text().contains(char::is_alphabetic);
    let end = above.iter().rposition(|line| has_letters(&line))?;
    let start = above[..end].iter().rposition(Line::is_blank).map_or(0, |blank| blank + 1);
    let line = &above[end];
    let stands_alone = !above[start..end].iter().any(|line| has_letters(&line));
    let is_far = above.last().is_some_and(Line::is_blank);
    let is_signature = is_far && above[..start].iter().any(shows_letter);
    let is_prose = match &line.role {
        Role::Heading(heading) => !heading.is_bare,
        Role::Field(field) => !field.is_known(),
        _ => true,
    };
    let typed = super::text_line::unquoted(&line.raw, usize::MAX).trim_matches(' ');
    let is_in_cells = typed.contains('\t')
        || typed.starts_with(['"', ',', ';'])
        || typed.ends_with(",,")
        || typed.ends_with(';');
    let text = if is_in_cells { spreadsheet::joined(typed) } else { typed.to_owned() };
    let text = text.trim_start_matches(['#', '*', '=', ' ']).trim_end_matches(['*', '=', ' ']);
    let is_plain = text.chars().count() <= 80
        && !text.starts_with(char::is_lowercase)
        && !text.ends_with(['.', ',', ':', '?', ']']);
    let unquoted = Line::new(text, line.number);
    (is_prose && stands_alone && is_plain && !is_signature && !shows_letter(&unquoted))
        .then(|| text.to_owned())
}
