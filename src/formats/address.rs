//! The front of a puzz.link address: its host, genre and size. The genre reads the body.

use crate::grid::Size;
use crate::{Error, Kind, Result};

/// The query of the address on this line, if it is one. Only what follows `?` matters.
pub(super) fn query(line: &str) -> Option<&str> {
    let is_address = |word: &&str| {
        let Some((front, query)) = word.split_once('?') else { return false };
        let front = front.to_lowercase();
        query.contains('/')
            && ["puzz.link", "pzv.jp", "pzpr", "/p", "/p.html"].iter().any(|known| {
                if known.starts_with('/') { front.ends_with(known) } else { front.contains(known) }
            })
    };
    let word = line.split([' ', '\t', ',', ';', '"', '\'', '<', '>', '(', ')']).find(is_address)?;
    Some(word.split_once('?')?.1)
}

/// The genre, size and body of a query.
pub(super) fn parse(query: &str) -> Result<(Kind, Size, &str)> {
    let mut rest = query.split('#').next().unwrap_or(query);
    while let Some((_, after)) = rest.split_once('&').filter(|(pair, _)| !pair.contains('/')) {
        rest = after;
    }
    rest = rest.split('&').next().unwrap_or(rest);
    let mut part = || {
        let (part, after) = rest.split_once('/').unwrap_or((rest, ""));
        rest = after;
        part
    };
    let name = part().to_lowercase();
    if name.starts_with("pzprv3") {
        return Err(Error::input(
            "this is a pzprv3 saved file; send the puzz.link address instead",
        ));
    }
    let name = name.trim_end_matches("_edit").trim_end_matches("_play");
    let listed = || Kind::all().iter().filter_map(|kind| kind.address_names().first().copied());
    let kind = Kind::find(name).filter(|kind| !kind.address_names().is_empty());
    let kind = kind.ok_or_else(|| Error::unknown("puzz.link genre", name, listed()))?;
    let mut width = part();
    if width.starts_with("v:") {
        return Err(Error::input("the address marks changed rules (`v:`) without defining them"));
    }
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number(width) {
        width = part();
    }
    let height = part();
    if !is_number(width) || !is_number(height) {
        return Err(Error::input("the address is cut off before its width and height"));
    }
    Ok((kind, format!("{width}x{height}").parse()?, rest))
}
