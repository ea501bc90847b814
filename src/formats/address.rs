//! Reads the genre and the size of a puzz.link address. The genre reads the body.

use super::foreign;
use crate::catalog::Source;
use crate::{Error, Kind, Result, Size};

/// The query of a line that is one whole address. Only what follows `?` matters.
pub(super) fn query(line: &str) -> Result<&str> {
    let is_link = ["https://", "http://"].iter().any(|scheme| line.starts_with(scheme));
    match line.split_once('?').filter(|_| is_link && !line.contains(char::is_whitespace)) {
        Some((_, query)) => Ok(without_pairs(query)),
        None => Err(Error::input(format!("`{line:.40}` is no puzz.link address"))),
    }
}

/// A query without the `key=value` pairs round it.
pub(super) fn without_pairs(query: &str) -> &str {
    let query = query.split('#').next().unwrap_or(query);
    query.split('&').find(|part| part.contains('/')).unwrap_or(query)
}

/// Lends a query's genre and body to `read`.
pub(super) fn read<T>(query: &str, read: impl FnOnce(Kind, Source<'_>) -> Result<T>) -> Result<T> {
    let (kind, size, body) = parse(query)?;
    read(kind, Source::Address(size, body))
}

pub(super) fn genre(name: &str) -> Option<Kind> {
    let name = name.to_lowercase();
    let name = name.trim_end_matches("_edit").trim_end_matches("_play");
    Kind::find(name).filter(|kind| !kind.address_names().is_empty())
}

pub(super) fn is_number(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())
}

/// The genre, size and body of a query.
fn parse(query: &str) -> Result<(Kind, Size, &str)> {
    let mut rest = query;
    let mut part = || {
        let (part, after) = rest.split_once('/').unwrap_or((rest, ""));
        rest = after;
        part
    };
    let cut_off = || Error::input("the address is cut off before its width and height");
    let name = part();
    if name.starts_with("pzprv3") {
        return Err(foreign::pzpr_file());
    }
    if !query.contains('/') {
        return Err(cut_off());
    }
    let listed = || Kind::all().iter().filter_map(|kind| kind.address_names().first().copied());
    let kind = genre(name).ok_or_else(|| Error::unknown("puzz.link genre", name, listed()))?;
    let is_changed = |part: &str| part.starts_with("v:") || part.starts_with("V:");
    let mut width = part();
    if !is_number(width) && !is_changed(width) {
        width = part();
    }
    if is_changed(width) {
        return Err(Error::input("the address marks changed rules (`v:`) without defining them"));
    }
    let height = part();
    if !is_number(width) || !is_number(height) {
        return Err(cut_off());
    }
    Ok((kind, format!("{width}x{height}").parse()?, rest))
}
