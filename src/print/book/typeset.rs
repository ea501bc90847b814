//! From a manuscript to its pages, in order: title, copyright, contents, introduction, chapters, hints,
//! answers, and the publisher's last words.

use std::collections::HashMap;

use hapax_kit::engine::parallel;

use super::answers::{self, Answer};
use super::contents::{self, Listing};
use super::design::Answers;
use super::frame::Frame;
use super::imposition::{Imposition, Planned};
use super::lessons::Lessons;
use super::manuscript::{Chapter, Manuscript};
use super::opener::{Group, Opener, Opening};
use super::own_page::OwnPage;
use super::part::{Part, numbered};
use super::tile::Tile;
use super::{hints, publisher, puzzles};
use crate::Result;

struct Setter<'a> {
    book: &'a Manuscript,
    lessons: &'a Lessons,
    frame: &'a Frame,
    plan: Imposition<'a>,
    listings: Vec<Listing>,
    /// The page of each lesson so far.
    taught: HashMap<usize, usize>,
}

/// Breaks a book into pages.
pub(super) fn impose<'a>(
    book: &'a Manuscript,
    lessons: &'a Lessons,
    frame: &'a Frame,
) -> Result<Imposition<'a>> {
    let parts = Part::all(book, lessons, &frame.house.words);
    let plan = Imposition::new(tiles(book, &parts, lessons, frame)?);
    let mut setter =
        Setter { book, lessons, frame, plan, listings: Vec::new(), taught: HashMap::new() };
    if book.design.is_sheet {
        setter.sheet(&parts)?;
        return Ok(setter.plan);
    }
    setter.preliminaries()?;
    let (start, mut length) = (setter.plan.pages.len(), 1);
    loop {
        setter.plan.pages.resize_with(start + length, || Planned::Done(frame.blank()));
        setter.body(&parts)?;
        let contents = contents::pages(&setter.listings, setter.promise(), frame)?;
        if contents.len() == length {
            setter
                .plan
                .pages
                .splice(start..start + length, contents.into_iter().map(Planned::Done));
            return Ok(setter.plan);
        }
        length = contents.len();
        (setter.listings, setter.taught) = Default::default();
    }
}

fn tiles<'a>(
    book: &'a Manuscript,
    parts: &[Part],
    lessons: &'a Lessons,
    frame: &'a Frame,
) -> Result<Vec<Tile<'a>>> {
    let name = |lesson: usize| lessons.all[lesson].instructions.name.as_str();
    let needs_name = |part: &Part| {
        part.lessons.len() > 1
            || (part.heading != name(part.lessons[0]) && part.chapter.intro.is_some())
    };
    let is_named = parts.iter().flat_map(|part| part.range.clone().map(|_| needs_name(part)));
    let tile = |(at, (item, is_named)): (usize, (_, bool))| {
        let genre = is_named.then_some(name(lessons.of_puzzle[at]));
        Tile::new(item, at + 1, genre, &book.design, &frame.house)
    };
    parallel::map(book.items().zip(is_named).enumerate(), tile).into_iter().collect()
}

impl Setter<'_> {
    /// The pages before the contents, which then start on the right.
    fn preliminaries(&mut self) -> Result<()> {
        let (frame, design) = (self.frame, &self.book.design);
        self.plan.add([publisher::title_page(design, self.book.count(), frame)?]);
        if let Some(notice) = design.credit("copyright") {
            self.plan.add(publisher::copyright_pages(notice, frame)?);
        }
        self.own_pages(design.written.front.iter().filter(|page| page.heading.is_none()))?;
        self.plan.add((self.plan.pages.len() % 2 == 1).then(|| frame.blank()));
        Ok(())
    }

    /// The pages after the contents.
    fn body(&mut self, parts: &[Part]) -> Result<()> {
        let (book, frame) = (self.book, self.frame);
        self.own_pages(book.design.written.front.iter().filter(|page| page.heading.is_some()))?;
        for part in parts {
            self.own_pages(&part.chapter.before)?;
            self.chapter(part)?;
        }
        if book.design.hints && book.items().any(|item| !item.is_withheld) {
            self.list(frame.house.words.get("hints.heading"));
            self.plan.add(hints::pages(book, frame)?);
        }
        self.answers(parts)?;
        self.own_pages(&book.design.written.back)
    }

    /// Just the puzzles under their rules, and then the answers.
    fn sheet(&mut self, parts: &[Part]) -> Result<()> {
        for part in parts.iter().filter(|_| !self.book.design.omits_puzzles) {
            let frame = &self.frame.tinted(part.chapter.kind());
            let title = self.book.design.credit("title").unwrap_or(&part.heading);
            let banner = Opener { part, groups: self.groups(part), frame }.banner(title)?;
            self.puzzles(part, Some(banner))?;
        }
        self.answers(parts)
    }

    /// What is true of all the puzzles.
    fn promise(&self) -> &str {
        let is_rising =
            !self.book.design.keeps_order && self.book.chapters.iter().all(Chapter::is_rising);
        self.frame.house.words.get(match (is_rising, self.book.is_rated()) {
            (true, true) => "book.promise",
            (true, false) => "book.promise-unrated",
            (false, true) => "book.promise-unsorted",
            (false, false) => "book.promise-unsorted-unrated",
        })
    }

    /// Enters the next page in the contents.
    fn list(&mut self, heading: &str) {
        self.listings.push(Listing::bare(heading, self.plan.next()));
    }

    fn own_pages<'p>(&mut self, pages: impl IntoIterator<Item = &'p OwnPage>) -> Result<()> {
        for page in pages {
            page.heading.iter().for_each(|heading| self.list(heading));
            let leaves = publisher::own_pages(page, self.book, self.frame, &mut self.plan.notes)?;
            self.plan.add(leaves);
        }
        Ok(())
    }

    fn groups<'s>(&'s self, part: &Part) -> Vec<Group<'s>> {
        let group = |&lesson: &usize| {
            let own = part.range.clone().filter(|&at| self.lessons.of_puzzle[at] == lesson);
            let (numbers, taught) =
                (own.map(|at| at + 1).collect(), self.taught.get(&lesson).copied());
            Group { lesson: &self.lessons.all[lesson], numbers, taught }
        };
        part.lessons.iter().map(group).collect()
    }

    fn chapter(&mut self, part: &Part) -> Result<()> {
        let (first, frame) = (self.plan.next(), &self.frame.tinted(part.chapter.kind()));
        let Opening { leaves, starts, banner } =
            Opener { part, groups: self.groups(part), frame }.open()?;
        let starts = part.lessons.iter().zip(starts);
        self.taught.extend(starts.filter_map(|(&lesson, start)| Some((lesson, first + start?))));
        self.plan.add(leaves);
        self.puzzles(part, banner)?;
        let (mut tiers, mut at) = (Vec::new(), part.range.start);
        for run in part.chapter.items.chunk_by(|a, b| a.tier == b.tier) {
            let numbers = numbered(&Vec::from_iter(at + 1..=at + run.len()), &frame.house.words);
            tiers.push((run[0].tier, numbers, self.plan.puzzles[at]));
            at += run.len();
        }
        let is_listed = tiers.len() > 1 && part.chapter.is_rising();
        let tiers = if is_listed { tiers } else { Vec::new() };
        self.listings.push(Listing {
            detail: part.detail.clone(),
            tiers,
            ..Listing::bare(&part.heading, first)
        });
        Ok(())
    }

    fn puzzles(&mut self, part: &Part, banner: Option<crate::Picture>) -> Result<()> {
        let plan = if self.book.design.is_sheet { puzzles::plan_evenly } else { puzzles::plan };
        for plan in plan(&self.plan.tiles, part.range.clone(), banner, self.frame)? {
            let page = self.plan.next();
            self.plan.puzzles[plan.tiles.clone()].fill(page);
            self.plan.pages.push(Planned::Puzzles(plan, part.heading.clone()));
        }
        Ok(())
    }

    fn answers(&mut self, parts: &[Part]) -> Result<()> {
        let (design, frame) = (&self.book.design, self.frame);
        let mut chapters = Vec::new();
        for part in parts.iter().filter(|_| design.answers != Answers::None) {
            let items = part
                .chapter
                .items
                .iter()
                .zip(part.range.clone())
                .filter(|(item, _)| !item.is_withheld);
            let answers = parallel::map(items, |(item, at)| {
                Answer::new(at + 1, &item.record, item.original(), design, &frame.house)
            });
            let answers = answers.into_iter().collect::<Result<Vec<_>>>()?;
            chapters.extend((!answers.is_empty()).then(|| (part.heading.clone(), answers)));
        }
        // The last issue's answers run on after this one's, if those are in the book.
        let (words, last) = (&frame.house.words, last_answers(self.book, frame)?);
        let (title, last_title) = (words.get("book.answers"), words.get("book.last-answers"));
        if last.is_empty() || chapters.is_empty() || design.answers == Answers::Apart {
            self.own_answers(title, &chapters, chapters.len())?;
            if !last.is_empty() {
                let is_few = last.len() <= 4;
                let last = last.into_iter().map(|a| if is_few { a.enlarged() } else { a });
                let chapters = [(String::new(), last.collect())];
                self.list(last_title);
                self.plan.add(answers::pages(last_title, &chapters, frame)?.0);
            }
            return Ok(());
        }
        chapters.push((last_title.to_owned(), last));
        let page = self.own_answers(title, &chapters, chapters.len() - 1)?;
        self.listings.extend(page.map(|page| Listing::bare(last_title, page)));
        Ok(())
    }

    /// Sets chapters of answers, of which the first `own` are this book's. Gives the page of the next.
    fn own_answers(
        &mut self,
        title: &str,
        chapters: &[(String, Vec<Answer>)],
        own: usize,
    ) -> Result<Option<usize>> {
        if chapters.is_empty() {
            return Ok(None);
        }
        let design = &self.book.design;
        let (leaves, places) = answers::pages(title, chapters, self.frame)?;
        let first = if design.answers == Answers::Apart { 1 } else { self.plan.next() };
        let mut pages = places.into_iter().map(|place| first + place);
        for answer in chapters[..own].iter().flat_map(|(_, answers)| answers) {
            self.plan.answers[answer.number - 1] = pages.next();
        }
        if design.answers == Answers::Apart {
            self.plan.apart = leaves;
        } else {
            self.list(title);
            self.plan.add(leaves);
        }
        Ok(pages.next())
    }
}

/// The answers that the last issue kept back.
fn last_answers<'a>(book: &'a Manuscript, frame: &Frame) -> Result<Vec<Answer<'a>>> {
    let mut answers = Vec::new();
    for (number, record) in &book.last_issue {
        answers.push(Answer::new(*number, record, record, &book.design, &frame.house)?);
    }
    Ok(answers)
}
