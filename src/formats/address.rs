//! Finds puzz.link addresses in a line, and reads their genre and size. The genre reads the body.

use hapax_kit::Size;
use hapax_kit::codec::plain;

use crate::catalog::Source;
use crate::{Error, Kind, Result};

/// The queries of the addresses on a line, in lower case. Only what follows `?` matters.
pub(super) fn queries(line: &str) -> Vec<String> {
    if !line.contains(['/', '%', '?']) {
        return Vec::new();
    }
    let line = unescaped(&plain(line).to_lowercase());
    let words = line.split(|c: char| c.is_whitespace() || ",;\"'`<>()[]{}|«»「」".contains(c));
    let mut queries: Vec<_> = words.filter_map(query).map(str::to_owned).collect();
    // A link in HTML or Markdown gives its address twice.
    if line.contains("href") || line.contains("](") || line.contains("<http") {
        queries.dedup();
    }
    queries
}

fn query(word: &str) -> Option<&str> {
    let is_site = |front: &str| {
        ["puzz.link", "pzv.jp", "pzpr"].iter().any(|host| front.contains(host))
            && ["/p", "/p.html", "/p/"].iter().any(|page| front.ends_with(page))
    };
    let is_puzzle = |query: &str| {
        let mut parts = query.split('/');
        let name = parts.next().and_then(genre);
        name.is_some() && parts.take(4).filter(|part| is_number(part)).count() >= 2
    };
    // A mail filter may have wrapped the address in one of its own.
    let splits = word.match_indices('?').take(8).map(|(at, _)| (&word[..at], &word[at + 1..]));
    let mut found = splits.filter(|(front, query)| is_site(front) || is_puzzle(bare(query)));
    found.next().map(|(_, query)| query).or(Some(word).filter(|word| is_puzzle(word))).map(bare)
}

/// A query without the `key=value` pairs round it, or punctuation that no address ends in.
fn bare(query: &str) -> &str {
    let query = query.split('#').next().unwrap_or(query);
    let puzzle = query.split('&').find(|part| part.contains('/')).unwrap_or(query);
    puzzle.trim_end_matches(['!', '?', ':', '*', '_', '\\'])
}

/// Undoes percent-encoding and the escapes of HTML and JSON. `%` also starts a large number, so only
/// the signs that an address holds are decoded.
fn unescaped(line: &str) -> String {
    let mut line = line.to_owned();
    for (entity, sign) in [
        ("&amp;", "&"),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&nbsp;", " "),
        ("\\/", "/"),
        ("%25", "%"),
    ] {
        line = line.replace(entity, sign);
    }
    if line.contains(['%', '&']) {
        for sign in "/?:=&+-._@*$'".chars() {
            let code = sign as u32;
            for escape in [format!("%{code:02x}"), format!("&#{code};"), format!("&#x{code:x};")] {
                line = line.replace(&escape, sign.encode_utf8(&mut [0; 4]));
            }
        }
    }
    line
}

/// Whether text could be the end of an address that a mail program has wrapped.
pub(super) fn is_tail(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "/.-+".contains(c);
    !text.is_empty() && text.chars().all(is_part) && query(text).is_none()
}

/// Lends a query's genre and body to `read`. A last dot is a clue or else ends a sentence.
pub(super) fn read<T>(query: &str, read: impl FnOnce(Kind, Source<'_>) -> Result<T>) -> Result<T> {
    let (kind, size, body) = parse(query).or_else(|_| parse(query.trim_end_matches('.')))?;
    let reads = |body| kind.read(Source::Address(size, body)).is_ok();
    // Without its dot, a lone `.` would be an empty board.
    let shorter =
        body.strip_suffix('.').filter(|rest| !rest.is_empty() && !reads(body) && reads(rest));
    read(kind, Source::Address(size, shorter.unwrap_or(body)))
}

fn genre(name: &str) -> Option<Kind> {
    let name = name.trim_end_matches("_edit").trim_end_matches("_play");
    Kind::find(name).filter(|kind| !kind.address_names().is_empty())
}

fn is_number(part: &str) -> bool {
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
        return Err(Error::input(
            "this is a pzprv3 saved file; send the puzz.link address instead",
        ));
    }
    if !query.contains('/') {
        return Err(cut_off());
    }
    let listed = || Kind::all().iter().filter_map(|kind| kind.address_names().first().copied());
    let kind = genre(name).ok_or_else(|| Error::unknown("puzz.link genre", name, listed()))?;
    let mut width = part();
    if !is_number(width) && !width.starts_with("v:") {
        width = part();
    }
    if width.starts_with("v:") {
        return Err(Error::input("the address marks changed rules (`v:`) without defining them"));
    }
    let height = part();
    if !is_number(width) || !is_number(height) {
        return Err(cut_off());
    }
    Ok((kind, format!("{width}x{height}").parse()?, rest))
}
