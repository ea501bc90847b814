//! Other programs' forms: game ids of Simon Tatham's Pattern, and `.non` files.

use hapax_kit::{Credited, Error, Result, Size, Token};

use super::text::{of_lists, runs};
use crate::Nonogram;

/// Reads `3x2:1/2/1/3/1`, the columns first, unless the word does not look like that.
pub(super) fn pattern_id(word: &str) -> Option<Result<Nonogram>> {
    let (size, lines) =
        word.split_once(':').filter(|(size, lines)| size.contains('x') && lines.contains('/'))?;
    size.bytes().all(|byte| byte.is_ascii_digit() || byte == b'x').then_some(())?;
    Some(size.parse().and_then(|size: Size| {
        if lines.contains(',') {
            return Err(Error::input("a Pattern id with given cells is not read"));
        }
        let lines = lines.split('/').map(|line| runs(line.split('.').map(Token::unplaced)));
        let mut columns = lines.collect::<Result<Vec<_>>>()?;
        let (found, wanted) = (columns.len(), size.width() + size.height());
        if found != wanted {
            return Err(Error::input(format!("the Pattern id has {found} lines, not {wanted}")));
        }
        of_lists(columns.split_off(size.width()), columns)
    }))
}

/// A line of a `.non` file that opens with a keyword, and the lines of numbers under it.
struct Item<'a> {
    key: String,
    value: &'a str,
    line: usize,
    lists: Vec<Token>,
}

/// Reads a `.non` file with its title and author, unless the text is none.
pub(super) fn non_file(text: &str) -> Option<Result<Credited<Nonogram>>> {
    let mut items = Vec::<Item<'_>>::new();
    for (line, text) in
        (1..).zip(text.lines().map(str::trim)).filter(|(_, text)| !text.starts_with('#'))
    {
        if text.starts_with(char::is_alphabetic) {
            let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            items.push(Item {
                key: key.to_lowercase(),
                value: value.trim(),
                line,
                lists: Vec::new(),
            });
        } else if let Some(item) = items.last_mut() {
            item.lists.push(Token::new(text, line, None));
        }
    }
    let item = |key: &str| items.iter().find(|item| item.key == key);
    let (rows, columns) = match (item("rows"), item("columns")) {
        (Some(rows), Some(columns)) => (rows, columns),
        (Some(only), None) | (None, Some(only)) if item("width").is_some() => {
            let cause = "a .non file needs both `rows` and `columns`";
            return Some(Err(Error::input(cause).at_line(only.line)));
        }
        _ => return None,
    };
    let read = || {
        if let Some(second) = items.iter().filter(|item| item.key == "rows").nth(1) {
            return Err(Error::input("a .non file may hold only one puzzle").at_line(second.line));
        }
        if let Some(colour) = items.iter().filter(|item| item.key == "color").nth(1) {
            return Err(
                Error::input("only black and white nonograms are read").at_line(colour.line)
            );
        }
        let puzzle = of_lists(lists(rows, item("height"))?, lists(columns, item("width"))?)?;
        let field = |(key, name)| Some((name, item(key)?.value.trim_matches('"').to_owned()));
        Ok((puzzle, [("title", "title"), ("by", "author")].into_iter().filter_map(field).collect()))
    };
    Some(read())
}

/// The runs under `rows` or `columns`. A blank line is a line without runs only where the count needs it.
fn lists(item: &Item<'_>, count: Option<&Item<'_>>) -> Result<Vec<Vec<u16>>> {
    let filled = Vec::from_iter(item.lists.iter().filter(|list| !list.text().is_empty()));
    let stated =
        count.map(|count| Token::new(count.value, count.line, None).number()).transpose()?;
    let wanted = stated.map_or(filled.len(), usize::from);
    let used =
        item.lists.iter().rposition(|list| !list.text().is_empty()).map_or(0, |last| last + 1);
    let lists = match filled.len() {
        found if found == wanted => filled,
        _ if (used..=item.lists.len()).contains(&wanted) => item.lists[..wanted].iter().collect(),
        found => {
            let cause = format!("`{}` has {found} lines, not {wanted}", item.key);
            return Err(Error::input(cause).at_line(item.line));
        }
    };
    lists.into_iter().map(|list| runs(list.parts())).collect()
}
