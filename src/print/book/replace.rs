//! Changing one puzzle of a book that has been proofread.

use std::collections::HashSet;

use hapax_kit::engine::Stop;

use super::{Book, Item, Pages};
use crate::print::House;
use crate::{Error, Grade, Record, Request, Result, Sequence};

/// How many like puzzles are tried for one whose score keeps the chapter rising.
const CANDIDATES: u64 = 24;

impl Book {
    /// The chapter of the puzzle with this number, and its place there.
    fn locate(&self, number: usize) -> Result<(usize, usize)> {
        let chapters = self.chapters.iter().enumerate();
        let mut places =
            chapters.flat_map(|(at, chapter)| (0..chapter.items.len()).map(move |nth| (at, nth)));
        let missing = || {
            Error::input(format!("there is no puzzle {number}: the book has 1 to {}", self.count()))
        };
        number.checked_sub(1).and_then(|at| places.nth(at)).ok_or_else(missing)
    }

    pub fn record(&self, number: usize) -> Result<&Record> {
        let (chapter, at) = self.locate(number)?;
        Ok(&self.chapters[chapter].items[at].record)
    }

    /// Generates puzzles like the one with this number that the book has never had, nearest in score first.
    pub fn candidates(&self, number: usize, house: &House) -> Result<Vec<Record>> {
        let (chapter, at) = self.locate(number)?;
        let (model, mut taken) = (self.chapters[chapter].items[at].original(), self.ids());
        taken.extend(self.lessons(house)?.examples());
        let (mut request, score) = (Request::like(model)?, model.grade().and_then(Grade::score));
        if score.is_none() {
            request.order.tier = Some(crate::Tier::Fiendish);
        }
        // A seed of its own keeps the new puzzle out of later books from the order's seed.
        let seed = (self.record(number)?.id().0 as u64) >> 16;
        let (sequence, mut found) = (Sequence::new(&request, seed)?, Vec::new());
        let run = sequence.run(
            0,
            CANDIDATES,
            &Stop::default(),
            |record| record,
            |record| {
                found.extend(Some(record).filter(|record| !taken.contains(&record.id())));
                Ok(())
            },
        );
        if found.is_empty() {
            return Err(run.err().unwrap_or(Error::unfilled(format!(
                "the book has every {sequence} that was found"
            ))));
        }
        let tenths = |score: Option<crate::Score>| score.map_or(0, |score| score.0);
        found.sort_by_key(|record| {
            tenths(record.grade().and_then(Grade::score)).abs_diff(tenths(score))
        });
        Ok(found)
    }

    /// Gives a place to the first candidate that leaves every page as it is, but for the puzzle's own and its
    /// answer's.
    pub fn replace(&mut self, number: usize, candidates: Vec<Record>, house: &House) -> Result<()> {
        let ((chapter, at), before) = (self.locate(number)?, self.typeset(house)?);
        for candidate in candidates {
            let mut trial = self.clone();
            let item = &mut trial.chapters[chapter].items[at];
            item.replaced.push(std::mem::replace(&mut item.record, candidate));
            let has_same_rules = {
                let [new, old] =
                    [&item.record, item.original()].map(|r| house.words.instructions(r.puzzle()));
                new == old
            };
            if has_same_rules
                && trial.typeset(house).is_ok_and(|after| before.differ_only_at(number, &after))
            {
                *self = trial;
                return Ok(());
            }
        }
        Err(Error::unfilled(format!("found no puzzle that fits the place of number {number}")))
    }

    /// Takes over the replacements of an earlier edition, each at its number. A bank gives a replacement
    /// back like any other puzzle, and sorting by score would move it.
    pub fn keep_places_of(&mut self, earlier: &Self) {
        for (chapter, before) in self.chapters.iter_mut().zip(&earlier.chapters) {
            let replacements =
                || before.items.iter().enumerate().filter(|(_, item)| !item.replaced.is_empty());
            let ids: HashSet<_> = replacements().map(|(_, item)| item.record.id()).collect();
            let is_new =
                |item: &mut Item| item.replaced.is_empty() && ids.contains(&item.record.id());
            let moved: Vec<_> = chapter.items.extract_if(.., is_new).collect();
            for (at, old) in replacements() {
                if let Some(item) = moved.iter().find(|item| item.record.id() == old.record.id()) {
                    let item = Item { replaced: old.replaced.clone(), ..item.clone() };
                    chapter.items.insert(at.min(chapter.items.len()), item);
                }
            }
        }
    }

    /// Makes again the replacements of an earlier edition whose puzzles this book was filled with.
    pub fn repeat_replacements(&mut self, earlier: &Self, budget: u64) -> Result<()> {
        for item in self.chapters.iter_mut().flat_map(|chapter| &mut chapter.items) {
            let stood_here = |old: &&Item| {
                old.replaced.first().is_some_and(|first| first.id() == item.record.id())
            };
            if let Some(old) = earlier.items().find(stood_here) {
                item.record = crate::print::admit::prove(old.record.clone(), budget)?;
                item.replaced.clone_from(&old.replaced);
            }
        }
        Ok(())
    }
}

impl Pages {
    fn differ_only_at(&self, number: usize, other: &Self) -> bool {
        let own = [self.puzzles[number - 1], self.answers[number - 1]];
        let mut pairs = self.pictures.iter().zip(&other.pictures).zip(1..);
        (&self.puzzles, &self.answers, self.pictures.len())
            == (&other.puzzles, &other.answers, other.pictures.len())
            && pairs.all(|((before, after), page)| own.contains(&page) || before == after)
    }
}
