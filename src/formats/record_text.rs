//! A record in the text form: a heading, fields, the picture, and perhaps a solution.

use hapax_kit::codec::TextWriter;
use hapax_kit::{Count, Solution};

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

    /// The puzzle on one line, as [`Puzzle::to_line`](crate::Puzzle::to_line) has it or else as JSON.
    /// Its grade follows if it has one, or else its solution or the count of them.
    pub fn to_line(&self) -> String {
        let Some(line) = self.puzzle.to_line() else { return self.to_json() };
        let Some(count) = &self.count else { return line };
        let result = match (&self.grade, count.solutions, self.solution()) {
            (Some(grade), ..) => match grade.score() {
                Some(score) => format!("{} {score}", grade.label()),
                None => grade.label().to_owned(),
            },
            (_, Some(1), Some(solution)) if count.is_complete() => solution.lines().concat(),
            _ => format!("solutions: {}", counted(count)),
        };
        format!("{line} {result}")
    }

    pub(crate) fn text_in(&self, style: TextStyle) -> String {
        let (kind, mut text) = (self.puzzle.kind(), TextWriter::default());
        for key in ["title", "author", "date"] {
            self.text(key).into_iter().for_each(|value| text.field(key, value));
        }
        if let Some(count) = self.count.as_ref().filter(|_| style.details) {
            text.field("solutions", counted(count));
        }
        if let Some(grade) = &self.grade {
            text.field("tier", grade.label());
            grade.score().into_iter().for_each(|score| text.field("score", score));
            if style.details {
                let uses: Vec<_> =
                    grade.rules.iter().map(|(rule, n)| format!("{rule} {n}")).collect();
                text.field("rules", uses.join(", "));
                text.field("largest_step", grade.largest);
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

fn counted(count: &Count) -> String {
    match (count.solutions, count.is_complete()) {
        (None, _) => "undecided: the search gave up at its budget".to_owned(),
        (Some(solutions), true) => solutions.to_string(),
        (Some(solutions), false) => format!("{solutions} or more"),
    }
}

/// A board with a space between its cells.
pub(crate) fn picture(board: &Solution) -> String {
    let mut text = TextWriter::default();
    text.framed(board, &[]);
    text.picture
}
