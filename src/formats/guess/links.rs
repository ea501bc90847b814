//! Finds the puzz.link addresses and game ids in a line, and the links that hapax cannot read.

use hapax_kit::codec::plain;

use crate::formats::form::Form;
use crate::formats::{address, foreign};
use crate::{Kind, Size};

/// Other sites whose links hold a puzzle, by a part of their address.
const OTHER_SITES: [(&str, &str); 9] = [
    ("penpa", "Penpa+"),
    ("f-puzzles.com", "f-puzzles"),
    ("sudokupad", "SudokuPad"),
    ("crackingthecryptic.com", "SudokuPad"),
    ("pedros.works", "Kudamono"),
    ("logic-masters.de", "Logic Masters"),
    ("webpbn.com/play", "Web Paint-by-Number"),
    ("tinyurl.com/", "shortened"),
    ("bit.ly/", "shortened"),
];

/// Whether an argument that names no file is a puzzle itself, or a link to one.
pub fn stands_for_file(argument: &str) -> bool {
    argument.contains("://") || !find(argument).is_empty()
}

/// The puzzles that stand in a line.
pub(super) fn find(line: &str) -> Vec<Form> {
    if line.len() <= Size::LIMIT && !line.contains(['/', '%', '?', ':', '#', '：', '／']) {
        return Vec::new();
    }
    let line = unescaped(&plain(line));
    let is_break = |c: char| c.is_whitespace() || ";\"'`<>()[]{}|«»「」".contains(c);
    let (mut forms, mut last) = (Vec::new(), String::new());
    // A link in HTML or Markdown gives its address twice.
    let is_markup = ["href", "](", "<http"].iter().any(|sign| line.contains(sign));
    for word in line.split(is_break).filter(|word| word.len() > 4) {
        if let Some(form) = game_id(word, word.len() == line.trim().len()) {
            forms.push(form);
            continue;
        }
        for word in word.split(',') {
            match query(word) {
                Some(query) if is_markup && query == last => {}
                Some(query) => {
                    last = query.to_owned();
                    forms.push(Form::Address(without_full_stop(query).to_owned(), None));
                }
                None => {
                    forms.extend(other_link(word).or_else(|| long_word(word, forms.is_empty())))
                }
            }
        }
    }
    forms
}

/// The query of an address, in a word. Only what follows `?` matters, and in Kakuro its case does.
fn query(word: &str) -> Option<&str> {
    let is_site = |front: &str| {
        let front = front.to_lowercase();
        ["puzz.link", "pzv.jp", "pzpr"].iter().any(|host| front.contains(host))
            && ["/p", "/p.html", "/p/"].iter().any(|page| front.ends_with(page))
    };
    let is_puzzle = |query: &str| {
        let parts: Vec<_> = query.splitn(6, '/').collect();
        let sides = parts.iter().skip(1).take(4).filter(|part| address::is_number(part)).count();
        // A name that we do not know counts too, if nothing but an address has such a shape.
        let is_side =
            |part: &&str| address::is_number(part) && part.len() < 3 && !part.starts_with('0');
        let has_shape = matches!(&parts[..], [name, width, height, body, ..]
            if name.len() > 2 && name.chars().all(char::is_alphabetic)
                && is_side(width) && is_side(height) && !body.is_empty());
        (address::genre(parts[0]).is_some() && sides >= 2) || has_shape
    };
    // A mail filter may have wrapped the address in one of its own.
    let splits = word.match_indices('?').take(8).map(|(at, _)| (&word[..at], &word[at + 1..]));
    let mut found = splits.filter(|(front, query)| is_site(front) || is_puzzle(bare(query)));
    found.next().map(|(_, query)| query).or(Some(word).filter(|word| is_puzzle(word))).map(bare)
}

/// A query without the `key=value` pairs round it, or punctuation that no address ends in.
fn bare(query: &str) -> &str {
    address::without_pairs(query).trim_end_matches(['!', '?', ':', '*', '_', '\\'])
}

/// A last dot is a clue, or else ends a sentence. Without its dot, a lone `.` would be an empty board.
fn without_full_stop(query: &str) -> &str {
    let shorter = query.strip_suffix('.').filter(|rest| rest.splitn(4, '/').nth(3) != Some(""));
    shorter.filter(|shorter| !reads(query) && reads(shorter)).unwrap_or(query)
}

pub(super) fn reads(query: &str) -> bool {
    address::read(query, Kind::read).is_ok()
}

/// Whether text could be the end of an address that a mail program has wrapped.
pub(super) fn is_tail(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_alphanumeric() || "/.-+".contains(c);
    !text.is_empty() && text.chars().all(is_part) && query(text).is_none()
}

/// Undoes percent-encoding and the escapes of HTML and JSON. `%` also starts a large number, so only
/// the signs that an address holds are decoded.
fn unescaped(line: &str) -> String {
    let mut line = line.replace("\\/", "/");
    if !line.contains(['%', '&']) {
        return line;
    }
    let named = [("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", " ")];
    for (escape, sign) in named.into_iter().chain([("%25", "%")]) {
        line = line.replace(escape, sign);
    }
    for sign in "/?:=&+-._@*$',".chars() {
        let n = sign as u32;
        let escapes = format!("%{n:02x} %{n:02X} &#{n}; &#x{n:x}; &#x{n:X};");
        line =
            escapes.split(' ').fold(line, |line, escape| line.replace(escape, &sign.to_string()));
    }
    line
}

/// One of Tatham's game ids, perhaps in a link to his pages. In a sentence, `10:30` is none.
fn game_id(word: &str, is_alone: bool) -> Option<Form> {
    let id = word.split_once(".html#").map_or(word, |(_, id)| id);
    let is_likely = (is_alone || id.len() > 12) && id.contains([':', '#']);
    if !is_likely || !id.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let mut readings = [id, id.trim_end_matches('.'), id.trim_end_matches(['.', ','])].into_iter();
    let read = readings.find_map(|id| foreign::word(id).filter(Result::is_ok));
    Some(form(read.or_else(|| foreign::word(id))?))
}

/// A word too long for a row of a grid, such as 81 cells of Sudoku. Its solution may follow it.
fn long_word(word: &str, is_first: bool) -> Option<Form> {
    let word = word.split([':', '#', '=']).find(|part| part.len() > Size::LIMIT)?;
    (is_first || word.contains(['.', '0'])).then(|| foreign::word(word).map(form))?
}

fn form(read: crate::Result<crate::Puzzle>) -> Form {
    read.map_or_else(Form::Broken, |puzzle| Form::Foreign((puzzle, Vec::new())))
}

/// The refusal of a link that may hold a puzzle, unlike the plain one in a signature.
fn other_link(word: &str) -> Option<Form> {
    let word = word.to_lowercase();
    let site = OTHER_SITES.iter().find(|(part, _)| word.contains(part) && word.contains('/'));
    let carries_data = word.split_once(['?', '#']).is_some_and(|(_, data)| data.len() > 20);
    let host = word.split_once("://").and_then(|(_, rest)| rest.split('/').next());
    let name = site.map(|(_, name)| *name).or(host.filter(|_| carries_data))?;
    Some(Form::broken(format!(
        "hapax cannot read {name:.60} links; it reads puzz.link addresses, Tatham's game ids, records \
         and typed grids"
    )))
}
