//! A grid in which every entry is written out, between spaces or side by side.

use super::frame::Frame;
use super::token::{Token, is_blank};
use crate::grid::Size;
use crate::{Error, Result};

/// Cuts plain rows into entries.
pub fn read(rows: &[(usize, String)], frame: Frame, size: Option<Size>) -> Result<Vec<Vec<Token>>> {
    let rows = words(rows, frame);
    let size = size.map_or_else(|| measure(&rows, frame), Ok)?;
    if rows.len() != size.height() + frame.down() {
        return Err(frame.wrong_height(size, rows.len()));
    }
    let read = |(i, (line, words)): (usize, &(usize, Vec<&str>))| {
        let (entries, wanted) = match frame.is_outside(i, rows.len()) {
            true => (clue_row(words, frame, size.width()), size.width()),
            false if words.len() == size.width() + frame.across() => (words.clone(), words.len()),
            false => (spread(words, frame.left, frame.right), size.width() + frame.across()),
        };
        if entries.len() != wanted {
            let cause = format!("the row has {} entries, not {wanted}", entries.len());
            return Err(Error::input(cause).at_line(*line));
        }
        Ok(entries.iter().enumerate().map(|(i, text)| Token::new(text, *line, Some(i))).collect())
    };
    rows.iter().enumerate().map(read).collect()
}

/// The words of each row, without any lines that were ruled round clues or between boxes of digits.
fn words(rows: &[(usize, String)], frame: Frame) -> Vec<(usize, Vec<&str>)> {
    // A `7` may be a corner in a picture of lines, where `|` is an entry.
    let has_digits = |text: &str| text.contains(|c: char| c.is_ascii_digit() && c != '7');
    let may_be_ruled =
        frame.across() + frame.down() > 0 || rows.iter().any(|(_, text)| has_digits(text));
    let parts = |symbol: char| symbol.is_whitespace() || (may_be_ruled && symbol == '|');
    let words = rows.iter().map(|(line, text)| {
        (*line, text.split(parts).filter(|word| !word.is_empty()).collect::<Vec<_>>())
    });
    let mut rows: Vec<_> = words.filter(|(_, words)| !words.is_empty()).collect();
    // In a compact picture, a run of dashes is a row of missing clues.
    let is_spaced = rows.iter().any(|(_, words)| words.len() > 3);
    let is_ruled = |word: &&str| {
        word.len() > 2
            && word.chars().all(|c| "-+=".contains(c))
            && (is_spaced || word.contains("-+-"))
    };
    rows.retain(|(_, words)| !(may_be_ruled && words.iter().all(is_ruled)));
    rows
}

/// The size of a picture whose heading gives none. The commonest width wins, so that the error for
/// a mistyped row names that row.
fn measure(rows: &[(usize, Vec<&str>)], frame: Frame) -> Result<Size> {
    let inner = &rows[frame.top.min(rows.len())..];
    let inner = &inner[..inner.len().saturating_sub(frame.bottom)];
    let width = |(_, words): &(usize, Vec<&str>)| match words.len() {
        spaced if spaced > frame.across() + 1 => spaced,
        _ => spread(words, frame.left, frame.right).len(),
    };
    let widths: Vec<_> = inner.iter().take(Size::LIMIT).map(width).collect();
    let votes = |width: &&usize| widths.iter().filter(|other| other == width).count();
    let size = frame.inside(*widths.iter().rev().max_by_key(votes).unwrap_or(&0), rows.len())?;
    let gap = |pair: &[(usize, Vec<&str>)]| pair[1].0 - pair[0].0;
    let least = inner.windows(2).map(gap).min();
    match inner.windows(2).find(|pair| Some(gap(pair)) != least) {
        Some(pair) if size.width() != size.height() => Err(Error::input(format!(
            "is this one grid with a gap, or two? Put {size} in the heading, or give each a heading"
        ))
        .at_line(pair[1].0)),
        _ => Ok(size),
    }
}

/// Whether an entry may stand in a corner, between two lines of clues.
pub fn is_filler(entry: &str) -> bool {
    is_blank(entry) || ["+", "*", "x", "X"].contains(&entry)
}

/// A row of outside clues, without any fillers in its corners.
fn clue_row<'a>(words: &[&'a str], frame: Frame, width: usize) -> Vec<&'a str> {
    let mut entries = if words.len() == width { words.to_vec() } else { spread(words, 0, 0) };
    if entries.len() == width + frame.across() {
        let mut corners = entries[..frame.left].iter().chain(&entries[frame.left + width..]);
        if corners.all(|corner| is_filler(corner)) {
            entries = entries[frame.left..][..width].to_vec();
        }
    }
    entries
}

/// The entries of a row that is typed without some or all of its spaces, with `left` and `right`
/// clues. Where other entries stand apart, `12` stays whole: else it could hide a missing entry.
fn spread<'a>(words: &[&'a str], left: usize, right: usize) -> Vec<&'a str> {
    let is_clue = |word: &str| is_blank(word) || word.bytes().all(|byte| byte.is_ascii_digit());
    let (mut inner, mut before, mut after) = (words, None, None);
    let is_apart = |clue: &str, rest: &[&str]| {
        is_clue(clue) && rest.iter().any(|word| word.len() >= clue.len())
    };
    if let [first, rest @ ..] = inner
        && left > 0
        && is_apart(first, rest)
    {
        (before, inner) = (Some(*first), rest);
    }
    if let [rest @ .., last] = inner
        && right > 0
        && is_apart(last, rest)
    {
        (after, inner) = (Some(*last), rest);
    }
    let split = |word: &&'a str| {
        let is_compact = inner.len() == 1 || !has_long_entry(word);
        word.split_inclusive(move |_| is_compact)
    };
    before.into_iter().chain(inner.iter().flat_map(split)).chain(after).collect()
}

/// Whether a word could be one entry of several characters, such as `12` or `a3`.
fn has_long_entry(word: &str) -> bool {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'=';
    word.as_bytes().windows(2).any(|pair| pair.iter().all(is_part))
}
