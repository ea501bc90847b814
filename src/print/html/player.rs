//! The player, filled with puzzles.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::gallery::{CELL, Gallery};
use super::puzzle::{self, Audience};
use super::template::{self, PLAYER};
use crate::print::example::Example;
use crate::print::samples::Samples;
use crate::print::svg::Escaped;
use crate::print::{House, Words};
use crate::{Error, Explanation, Limits, Puzzle, Record, Result};

/// One HTML file for an editor, in which puzzles can be played and their solves followed. It names
/// scores and rules, and says what is wrong with a puzzle that is not unique.
///
/// Count each record's solutions first: the page checks against a solution only if it is the only one.
///
/// ```
/// use hapax::{Limits, Record};
///
/// let mut record: Record = "kurotto 4x1\n1 . 2 .".parse()?;
/// record.solve(Limits::default());
/// let solve = record.puzzle().explain(record.puzzle().kind().rules())?;
/// assert!(hapax::proof_page(&[(record, solve)])?.starts_with("<!doctype html>"));
/// # Ok::<(), hapax::Error>(())
/// ```
pub fn proof_page(puzzles: &[(Record, Explanation)]) -> Result<String> {
    let mut player = Player::new(&House::default(), Audience::Editor);
    let title = match puzzles {
        [] => return Err(Error::input("there is no puzzle to put on the page")),
        [(record, _)] => puzzle::title(record, player.words()),
        _ => format!("{} puzzles", puzzles.len()),
    };
    for (record, solve) in puzzles {
        let example = player.example_for(record.puzzle())?;
        player.add(record, solve, example)?;
    }
    Ok(player.alone(&title, &template::style(None)))
}

pub(super) struct Player {
    gallery: Gallery,
    audience: Audience,
    puzzles: Vec<Value>,
    /// Each with the rules that it teaches.
    examples: Vec<(Vec<String>, Value)>,
}

impl Player {
    pub fn new(house: &House, audience: Audience) -> Self {
        Self { gallery: Gallery::new(house), audience, puzzles: Vec::new(), examples: Vec::new() }
    }

    fn words(&self) -> &Words {
        &self.gallery.house.words
    }

    pub fn add(
        &mut self,
        record: &Record,
        solve: &Explanation,
        example: Option<usize>,
    ) -> Result<()> {
        let mut puzzle = puzzle::describe(record, solve, self.audience, &mut self.gallery)?;
        puzzle["example"] = json!(example);
        self.puzzles.push(puzzle);
        Ok(())
    }

    /// The place of a small puzzle with the rules of `model`, which is made if the page has none yet.
    pub fn example_for(&mut self, model: &Puzzle) -> Result<Option<usize>> {
        let rules = self.words().instructions(model).rules;
        if let Some(at) = self.examples.iter().position(|(taught, _)| *taught == rules) {
            return Ok(Some(at));
        }
        let taken = HashSet::from([model.id()]);
        let Some(example) = Example::like(model, &[], &taken, &Samples::default()) else {
            return Ok(None);
        };
        let mut record = Record::new(example.puzzle);
        record.solve(Limits::default());
        let solve = record.puzzle().explain(model.kind().rules())?;
        let mut described = puzzle::describe(&record, &solve, Audience::Reader, &mut self.gallery)?;
        described["facts"] = json!([self.words().get("chapter.example")]);
        described["rules"] = json!(rules);
        self.examples.push((rules, described));
        Ok(Some(self.examples.len() - 1))
    }

    /// The player's markup. `help` stands under the rules, and `script` is the element that brings the code.
    pub fn body(&self, title: &str, help: &str, script: &str) -> String {
        let words = self.words().section("player").map(|(key, text)| (key.to_owned(), text.into()));
        let data = json!({
            "cell": CELL,
            "drawings": self.gallery.drawings.items(),
            "tables": self.gallery.tables.items(),
            "words": Value::Object(words.collect()),
            "puzzles": self.puzzles,
            "examples": Vec::from_iter(self.examples.iter().map(|(_, example)| example)),
        });
        // Only a `<` could end the element that holds the data.
        let data = data.to_string().replace('<', "\\u003c");
        let (title, glyphs) = (Escaped(title).to_string(), self.gallery.glyphs());
        let blanks = [
            ("title", &*title),
            ("glyphs", &glyphs),
            ("data", &data),
            ("help", help),
            ("script", script),
        ];
        template::fill(PLAYER, &blanks, self.words())
    }

    /// A page that needs no other file.
    pub fn alone(&self, title: &str, style: &str) -> String {
        let body = self.body(title, "", &format!("<script>{}</script>", template::script()));
        template::frame(title, &format!("<style>{style}</style>"), &body, self.words())
    }
}
