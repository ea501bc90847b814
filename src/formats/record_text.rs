//! A record in the text form: a heading, fields, the picture, and perhaps a solution.

use hapax_kit::Solution;
use hapax_kit::codec::TextWriter;

use super::record::Record;

/// How much of a record its text shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    pub solution: bool,
    /// The id, the address and the rules used.
    pub details: bool,
}

impl Record {
    /// The puzzle as a picture in text, without its solution. It reads back as the same puzzle.
    pub fn to_text(&self) -> String {
        self.text_in(TextStyle { solution: false, details: false })
    }

    pub(crate) fn text_in(&self, style: TextStyle) -> String {
        let (kind, mut text) = (self.puzzle.kind(), TextWriter::default());
        for key in ["title", "author", "date"] {
            self.text(key).into_iter().for_each(|value| text.field(key, value));
        }
        if let Some(count) = self.count.as_ref().filter(|_| style.details) {
            match (count.solutions, count.is_complete()) {
                (None, _) => text.field("solutions", "undecided: the search gave up at its budget"),
                (Some(solutions), true) => text.field("solutions", solutions),
                (Some(solutions), false) => text.field("solutions", format!("{solutions} or more")),
            }
        }
        if let Some(grade) = &self.grade {
            text.field("tier", grade.label());
            grade.score().into_iter().for_each(|score| text.field("score", score));
            if style.details {
                let uses: Vec<_> =
                    grade.rules.iter().map(|(rule, n)| format!("{rule} {n}")).collect();
                text.field("rules", uses.join(", "));
            }
        }
        if style.details {
            text.field("id", self.id);
            self.puzzle.url().into_iter().for_each(|url| text.field("url", url));
        }
        if let Some(origin) = &self.origin {
            text.field("seed", origin.seed);
            text.field("place", origin.place);
        }
        self.puzzle.0.to_text(&mut text);
        let mut all = format!("{kind} {}\n{}\n{}", self.puzzle.size(), text.fields, text.picture);
        if let Some(solution) = self.solution().filter(|_| style.solution) {
            all += &format!("\nsolution:\n{}", picture(solution));
            if let Some((key, (_, lines))) = kind.remark().zip(self.puzzle.0.remark(solution)) {
                all.extend(lines.iter().map(|line| format!("{key}: {line}\n")));
            }
        }
        all
    }
}

/// A board with a space between its cells.
pub(crate) fn picture(board: &Solution) -> String {
    let mut text = TextWriter::default();
    text.framed(board, &[]);
    text.picture
}
