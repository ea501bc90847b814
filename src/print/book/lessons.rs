//! What a book teaches: the rules of each variant in it, an example, and perhaps its techniques.

use std::collections::HashSet;

use hapax_kit::engine::parallel;

use super::manuscript::{Item, Manuscript};
use crate::Id;
use crate::print::House;
use crate::print::example::Example;
use crate::print::walkthrough::Walkthrough;
use crate::print::words::{Instructions, unused_by};

#[derive(Debug)]
pub(super) struct Lesson {
    /// They speak of no symbol that the reader will not meet.
    pub instructions: Instructions,
    pub example: Option<Example>,
    pub walkthrough: Option<Walkthrough>,
}

#[derive(Debug)]
pub(super) struct Lessons {
    pub all: Vec<Lesson>,
    /// For each puzzle, which of them it follows.
    pub of_puzzle: Vec<usize>,
}

impl Lessons {
    pub fn of(book: &Manuscript, house: &House) -> Self {
        let mut classes: Vec<(Instructions, Vec<&Item>)> = Vec::new();
        let mut of_puzzle = Vec::new();
        for item in book.items() {
            let instructions = house.words.instructions(item.original().puzzle());
            let at =
                classes.iter().position(|(other, _)| *other == instructions).unwrap_or_else(|| {
                    classes.push((instructions, Vec::new()));
                    classes.len() - 1
                });
            classes[at].1.push(item);
            of_puzzle.push(at);
        }
        let (taken, samples, design) = (book.ids(), &book.memo.samples, &book.design);
        let lesson = |(_, items): &(_, Vec<&Item>)| {
            let (model, originals) =
                (items[0].original().puzzle(), items.iter().map(|item| item.original().puzzle()));
            let unused = unused_by(originals.clone());
            let example = (!design.is_sheet)
                .then(|| Example::like(model, &unused, &taken, samples))
                .flatten();
            // Of the hardest puzzles, the smallest.
            let hardest = items.iter().min_by_key(|item| {
                (std::cmp::Reverse(item.tier), item.record.puzzle().size().area())
            });
            let walkthrough = hardest
                .filter(|_| design.techniques)
                .and_then(|item| Walkthrough::like(item.original(), &taken, samples));
            let width = Some(model.size().width())
                .filter(|&width| originals.clone().all(|puzzle| puzzle.size().width() == width));
            let taught =
                example.iter().map(|e| &e.puzzle).chain(walkthrough.iter().map(|w| &w.puzzle));
            let unused = unused_by(
                originals.chain(items.iter().map(|item| item.record.puzzle())).chain(taught),
            );
            Lesson {
                instructions: house.words.instructions_for(model, &unused, width),
                example,
                walkthrough,
            }
        };
        Self { all: parallel::map(&classes, lesson), of_puzzle }
    }

    /// The puzzles that are solved in front of the reader.
    pub fn solved(&self) -> HashSet<Id> {
        let examples = self.all.iter().filter_map(|lesson| Some(&lesson.example.as_ref()?.puzzle));
        let solves =
            self.all.iter().filter_map(|lesson| Some(&lesson.walkthrough.as_ref()?.puzzle));
        examples.chain(solves).map(|puzzle| puzzle.id()).collect()
    }
}
