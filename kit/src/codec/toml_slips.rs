//! What goes wrong when TOML is typed in a word processor or on Windows. Each slip is mended where it
//! can mean only one thing, and otherwise gets a hint. No line moves.

use super::token::plain;

/// How the names of the files end that an order may name. Other text may mean its `\n`.
const EXTENSIONS: [&str; 15] = [
    "toml", "txt", "csv", "tsv", "json", "jsonl", "md", "non", "sav", "png", "jpg", "jpeg", "ttf",
    "otf", "db",
];

/// Doubles the backslashes in `"C:\rules\new.toml"`, which as typed holds a return and a line break.
pub(super) fn with_paths_escaped(text: &str) -> String {
    let mended = |line: &str| {
        let (key, rest) = line.split_once('"')?;
        let (path, after) = rest.split_once('"')?;
        let (_, file) = path.rsplit_once('\\')?;
        let is_path = file.rsplit_once('.').is_some_and(|(_, extension)| {
            EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
        });
        let is_escaped = !path.replace(r"\\", "").contains('\\');
        let is_value = key.trim_end().ends_with('=') && !key.contains(['\'', '#']);
        (is_value && is_path && !is_escaped && !after.contains('"'))
            .then(|| format!("{key}\"{}\"{after}", path.replace('\\', r"\\")))
    };
    text.split_inclusive('\n').map(|line| mended(line).unwrap_or(line.to_owned())).collect()
}

/// Straightens the quotes round strings, makes plain all that stands outside them, and drops any
/// Markdown fence.
pub(super) fn straightened(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(straightened_line).collect();
    with_paths_escaped(&lines.join("\n"))
}

fn straightened_line(line: &str) -> String {
    if line.starts_with("```") {
        return String::new();
    }
    let (mut mended, mut rest) = (String::new(), line);
    while let Some((at, quote)) = rest.char_indices().find(|(_, c)| "\"“”„'‘’#".contains(*c))
    {
        mended += &plain(&rest[..at]);
        rest = &rest[at..];
        let (straight, closers) = match quote {
            '#' => return mended + rest,
            '\'' | '‘' | '’' => ('\'', "'‘’"),
            _ => ('"', "\"“”"),
        };
        let inside = &rest[quote.len_utf8()..];
        // A quote in the middle of a title closes nothing.
        let closes = |&(at, symbol): &(usize, char)| {
            let after = || inside[at + symbol.len_utf8()..].trim_start().chars().next();
            closers.contains(symbol) && after().is_none_or(|next| ",]}#=".contains(next))
        };
        let Some((end, closer)) = inside.char_indices().find(closes) else { return mended + rest };
        mended += &format!("{straight}{}{straight}", &inside[..end]);
        rest = &inside[end + closer.len_utf8()..];
    }
    mended + &plain(rest)
}

/// What to write in place of a line that is not TOML, where that is plain.
pub(super) fn hint(line: &str) -> Option<String> {
    let line = line.split(" #").next()?.trim();
    let (key, value) = line.split_once(['=', ':'])?;
    let (key, value, has_colon) = (key.trim(), value.trim(), line[key.len()..].starts_with(':'));
    if line.len() > 120 || key.is_empty() || key.contains(['[', '{', '"', ' ']) {
        return None;
    }
    let is_bare = |value: &str| {
        value.starts_with(|first: char| !"\"'[{".contains(first))
            && value.replace('_', "").parse::<f64>().is_err()
            && !["true", "false"].contains(&value)
    };
    let digits = value.replace([',', ' '], "");
    let is_grouped = digits != value && digits.parse::<u64>().is_ok();
    let groups_by_thousands = value.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    let mended = match value.to_lowercase().as_str() {
        "" => return None,
        flag @ ("true" | "false") if flag != value => flag.to_owned(),
        _ if is_grouped && groups_by_thousands => digits,
        _ if is_bare(value) && value.contains('\\') => format!("'{value}'"),
        _ if is_bare(value) => format!("\"{value}\""),
        _ if has_colon => value.to_owned(),
        _ if value.starts_with('"') && value.contains('\\') && value.matches('"').count() == 2 => {
            value.replace('"', "'")
        }
        _ => return None,
    };
    Some(format!("write {key} = {mended}"))
}
