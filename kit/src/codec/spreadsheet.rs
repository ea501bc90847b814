//! A line as a spreadsheet saves it: cells between tabs, semicolons or commas, some in quotes.

/// What may part cells.
pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// Whether a character is a space, or something that a spreadsheet puts round cells.
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '"' || DELIMITERS.contains(&symbol)
}

/// Whether no cell of the line holds anything.
pub fn is_empty(line: &str) -> bool {
    line.chars().all(is_padding)
}

/// How many empty cells a line starts with.
pub fn margin(line: &str) -> usize {
    line[..line.len() - line.trim_start_matches(is_padding).len()].matches(DELIMITERS).count()
}

/// The delimiter that these lines use most, outside quotes.
pub fn delimiter<'a>(lines: impl IntoIterator<Item = &'a str>) -> Option<char> {
    let mut counts = [0; DELIMITERS.len()];
    for unquoted in lines.into_iter().flat_map(|line| line.split('"').step_by(2)) {
        for (count, delimiter) in counts.iter_mut().zip(DELIMITERS) {
            *count += unquoted.matches(delimiter).count();
        }
    }
    let used = counts.into_iter().zip(DELIMITERS).filter(|&(count, _)| count > 0);
    used.rev().max_by_key(|&(count, _)| count).map(|(_, delimiter)| delimiter)
}

/// The cells of a line, trimmed and without their quotes.
pub fn cells(line: &str, delimiter: char) -> Vec<String> {
    let mut is_quoted = false;
    let parts = line.split(|symbol| {
        is_quoted ^= symbol == '"';
        symbol == delimiter && !is_quoted
    });
    parts.map(unquoted).collect()
}

fn unquoted(cell: &str) -> String {
    match cell.trim().strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
        Some(inside) => inside.replace("\"\"", "\"").trim().to_owned(),
        None => cell.trim().to_owned(),
    }
}

/// The filled cells of a line, with a space between them.
pub fn joined(line: &str) -> String {
    let mut cells = cells(line, delimiter([line]).unwrap_or('\t'));
    cells.retain(|cell| !cell.is_empty());
    cells.join(" ")
}
