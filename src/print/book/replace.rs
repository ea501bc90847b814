//! Changing one puzzle of a book that has been proofread.

use std::collections::HashSet;

use hapax_kit::sort;

use super::choice::Choice;
use super::lessons::Lessons;
use super::manuscript::{Item, Manuscript};
use super::pages::Pages;
use super::supply::Supply;
use crate::print::House;
use crate::print::admit::prove;
use crate::{Error, Grade, Id, Record, Request, Result, Tier};

impl Manuscript {
    /// Gives the place with this number a like puzzle that the book has never had, and gives the numbers of
    /// the pages that change. No puzzle or answer moves, and if possible no page changes but the puzzle's
    /// own, its answer's and its hint's.
    pub fn replace(
        &mut self,
        number: usize,
        pages: &mut Pages,
        house: &House,
        avoided: &HashSet<Id>,
        supply: &mut dyn Supply,
    ) -> Result<Vec<usize>> {
        let (item, mut best) = (self.item_mut(number)?.clone(), None::<(Vec<usize>, Self, Pages)>);
        let candidates = self.candidates(&item, house, avoided, supply);
        for candidate in
            candidates.map_err(|error| error.within(format_args!("puzzle {number}")))?
        {
            let [new, old] = [&candidate, item.original()]
                .map(|record| house.words.instructions(record.puzzle()));
            let mut trial = self.clone();
            let replaced = item.replaced.iter().chain([&item.record]).cloned().collect();
            let Item { record, tier, .. } = Item::new(candidate);
            *trial.item_mut(number)? = Item { record, tier, replaced, ..item.clone() };
            let after = (new == old).then(|| trial.typeset(house).ok()).flatten();
            let Some((changed, after)) =
                after.and_then(|after| Some((pages.changes(&after)?, after)))
            else {
                continue;
            };
            let is_least = changed.len() <= 2 + usize::from(self.design.hints);
            if best.as_ref().is_none_or(|(other, ..)| changed.len() < other.len()) {
                best = Some((changed, trial, after));
            }
            if is_least {
                break;
            }
        }
        let changed;
        (changed, *self, *pages) = best.ok_or_else(|| {
            Error::unfilled(format!("found no puzzle that fits the place of number {number}"))
        })?;
        Ok(changed)
    }

    /// Those with a new answer first, and then the nearest in score.
    fn candidates(
        &self,
        item: &Item,
        house: &House,
        avoided: &HashSet<Id>,
        supply: &mut dyn Supply,
    ) -> Result<Vec<Record>> {
        let mut choice = Choice::avoiding(
            [self.ids(), Lessons::of(self, house).solved(), avoided.clone()]
                .into_iter()
                .flatten()
                .collect(),
        );
        self.records().for_each(|record| _ = choice.take(record));
        let mut request = Request::like(item.original())?;
        if request.order.score.is_none() {
            request.order.tier = Some(item.tier.unwrap_or(Tier::Fiendish));
        }
        let mut found = supply.candidates(&item.record, &request, &choice)?;
        let tenths =
            |record: &Record| record.grade().and_then(Grade::score).map_or(0, |score| score.0);
        sort::by_cached_key(&mut found, |record| {
            (choice.repeats(record), tenths(record).abs_diff(tenths(item.original())))
        });
        Ok(found)
    }

    /// Takes over the replacements of an earlier edition, each at its number. A bank gives a replacement
    /// back like any other puzzle, and sorting by score would move it.
    pub fn keep_places_of(&mut self, earlier: &Self, budget: u64) -> Result<()> {
        for (chapter, before) in self.chapters.iter_mut().zip(&earlier.chapters) {
            let replacements =
                || before.items.iter().enumerate().filter(|(_, item)| !item.replaced.is_empty());
            let ids: HashSet<_> = replacements().map(|(_, item)| item.record.id()).collect();
            let is_new =
                |item: &mut Item| item.replaced.is_empty() && ids.contains(&item.record.id());
            let moved: Vec<_> = chapter.items.extract_if(.., is_new).collect();
            for (at, old) in replacements() {
                if let Some(item) = moved.iter().find(|item| item.record.id() == old.record.id()) {
                    let item = Item { replaced: old.proved_history(budget)?, ..item.clone() };
                    chapter.items.insert(at.min(chapter.items.len()), item);
                }
            }
        }
        Ok(())
    }

    /// Makes again the replacements of an earlier edition whose puzzles this book was filled with.
    pub fn repeat_replacements(&mut self, earlier: &Self, budget: u64) -> Result<()> {
        for item in self.items_mut() {
            let stood_here = |old: &&Item| {
                old.replaced.first().is_some_and(|first| first.id() == item.record.id())
            };
            if let Some(old) = earlier.items().find(stood_here) {
                (item.record, item.tier) = (prove(old.record.clone(), budget)?, old.tier);
                item.replaced = old.proved_history(budget)?;
            }
        }
        Ok(())
    }
}

impl Item {
    fn proved_history(&self, budget: u64) -> Result<Vec<Record>> {
        self.replaced.iter().map(|old| prove(old.clone(), budget)).collect()
    }
}
