//! A chapter as the pages speak of it.

use std::ops::Range;

use hapax_kit::sort;

use super::lessons::Lessons;
use super::manuscript::{Chapter, Item, Manuscript};
use crate::print::Words;

#[derive(Debug)]
pub(super) struct Part<'a> {
    pub chapter: &'a Chapter,
    pub heading: String,
    /// `Puzzles 1–12 · Easy – Hard`.
    pub detail: String,
    /// Its share of the book's puzzles.
    pub range: Range<usize>,
    /// The lessons that they follow, in the order of first use.
    pub lessons: Vec<usize>,
}

impl<'a> Part<'a> {
    pub fn all(book: &'a Manuscript, lessons: &Lessons, words: &Words) -> Vec<Self> {
        let mut parts = Vec::<Self>::new();
        for chapter in &book.chapters {
            let start = parts.last().map_or(0, |part| part.range.end);
            let (range, mut used) = (start..start + chapter.items.len(), Vec::new());
            for &lesson in &lessons.of_puzzle[range.clone()] {
                used.extend((!used.contains(&lesson)).then_some(lesson));
            }
            let name = |lesson: &usize| &lessons.all[*lesson].instructions.name;
            let heading = chapter.heading.clone().unwrap_or_else(|| match chapter.kind() {
                Some(_) if used.iter().all(|lesson| name(lesson) == name(&used[0])) => {
                    name(&used[0]).clone()
                }
                Some(kind) => words.genre(kind),
                None => words.get("chapter.mixed").to_owned(),
            });
            let numbers = numbered(&Vec::from_iter(start + 1..=range.end), words);
            let detail =
                format!("{numbers}\u{a0} ·\u{a0} {}", tier_range(chapter.items.iter(), words));
            parts.push(Self { chapter, heading, detail, range, lessons: used });
        }
        parts
    }
}

/// `Easy – Hard`.
pub(super) fn tier_range<'a>(items: impl Iterator<Item = &'a Item>, words: &Words) -> String {
    let mut items: Vec<_> = items.collect();
    sort::by_key(&mut items, |item| item.rank());
    let mut ends: Vec<_> = [items.first(), items.last()]
        .into_iter()
        .flatten()
        .map(|item| words.tier(item.tier))
        .collect();
    ends.dedup();
    ends.join(" – ")
}

/// `Puzzles 3, 5–7`.
pub(super) fn numbered(numbers: &[usize], words: &Words) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    let runs: Vec<_> = numbers.chunk_by(|a, b| a + 1 == *b).map(run).collect();
    let key = if numbers.len() == 1 { "chapter.puzzle" } else { "chapter.puzzles" };
    words.with(key, "numbers", runs.join(", "))
}
