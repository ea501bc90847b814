//! The proof page: one HTML file in which puzzles can be played and their solves followed. It holds no
//! solver and knows no genre; all that it shows is worked out here and handed over as JSON.

mod gallery;
mod looks;
mod puzzle;
#[cfg(test)]
mod tests;

use serde_json::json;

use self::gallery::{CELL, Gallery};
use super::caption::credit;
use super::svg::Escaped;
use crate::{Error, Explanation, Record, Result};

const FRAME: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// Each after those that it imports.
const MODULES: [&str; 7] = [
    include_str!("page/dom.js"),
    include_str!("page/game.js"),
    include_str!("page/board.js"),
    include_str!("page/caption.js"),
    include_str!("page/play.js"),
    include_str!("page/walk.js"),
    include_str!("page/main.js"),
];

/// The page for these puzzles, each with its solve. Count a record's solutions first: the page checks
/// against a solution only if it is the only one.
pub(crate) fn page(puzzles: &[(Record, Explanation)]) -> Result<String> {
    let title = match puzzles {
        [] => return Err(Error::input("there is no puzzle to put on the page")),
        [(record, _)] => credit(record, "title")
            .unwrap_or_else(|| format!("{} {}", record.puzzle().kind(), record.puzzle().size())),
        _ => format!("{} puzzles", puzzles.len()),
    };
    let mut gallery = Gallery::default();
    let describe =
        |(record, solve): &(Record, Explanation)| puzzle::describe(record, solve, &mut gallery);
    let puzzles = puzzles.iter().map(describe).collect::<Result<Vec<_>>>()?;
    let data = json!({
        "cell": CELL,
        "drawings": gallery.drawings.items(),
        "tables": gallery.tables.items(),
        "puzzles": puzzles,
    });
    let fill = |blank: &str| match blank {
        "title" => Escaped(&title).to_string(),
        "style" => STYLE.to_owned(),
        "glyphs" => gallery.glyphs(),
        // Only a `<` could end the element that holds the data.
        "data" => data.to_string().replace('<', "\\u003c"),
        "script" => script(),
        _ => unreachable!("the frame has no other blank"),
    };
    // In one pass, so that a title cannot pose as a blank.
    let parts = FRAME.split("@@").enumerate();
    Ok(parts.map(|(at, part)| if at % 2 == 0 { part.to_owned() } else { fill(part) }).collect())
}

/// The modules as one, which has no need of their imports.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}
