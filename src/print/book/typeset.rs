//! From a book to its pages, in order: title, copyright, contents, introduction, chapters, answers, and the
//! publisher's last words.

use std::collections::HashMap;
use std::ops::Range;

use rayon::prelude::*;

use super::contents::{self, Listing};
use super::design::TextPage;
use super::frame::{Frame, Furniture, Leaf};
use super::opener::{self, Group, Lessons};
use super::puzzles::{self, Plan};
use super::tile::{PENCIL, Tile};
use super::{Book, Pages, answers, publisher};
use crate::Result;
use crate::print::length::MM;

/// A page in its place. Puzzles are drawn last, when the pages of their answers are known.
enum Planned<'a> {
    Done(Leaf),
    Puzzles(Plan, &'a str),
}

/// A chapter as the pages speak of it.
struct Part {
    heading: String,
    detail: String,
    /// Its share of the book's puzzles.
    range: Range<usize>,
    /// The lessons that they follow, in the order of first use.
    lessons: Vec<usize>,
}

pub(super) struct Setter<'a> {
    book: &'a Book,
    lessons: &'a Lessons,
    frame: &'a Frame,
    parts: Vec<Part>,
}

impl<'a> Setter<'a> {
    pub fn new(book: &'a Book, lessons: &'a Lessons, frame: &'a Frame) -> Self {
        let (words, mut parts) = (&frame.house.words, Vec::<Part>::new());
        for chapter in &book.chapters {
            let start = parts.last().map_or(0, |part| part.range.end);
            let (range, mut used) = (start..start + chapter.items.len(), Vec::new());
            for &lesson in &lessons.of_puzzle[range.clone()] {
                used.extend((!used.contains(&lesson)).then_some(lesson));
            }
            let name = |lesson: &usize| lessons.all[*lesson].instructions.name.as_str();
            let kind = chapter.items[0].record.puzzle().kind();
            let usual = match chapter.items.iter().all(|item| item.record.puzzle().kind() == kind) {
                true if used.iter().all(|lesson| name(lesson) == name(&used[0])) => name(&used[0]),
                true => words.genre(kind),
                false => words.get("chapter.mixed"),
            };
            let heading = chapter.heading.clone().unwrap_or(usual.to_owned());
            parts.push(Part {
                heading,
                detail: opener::detail(start + 1, &chapter.items, words),
                range,
                lessons: used,
            });
        }
        Self { book, lessons, frame, parts }
    }

    pub fn set(&self) -> Result<Pages> {
        let (frame, design) = (self.frame, &self.book.design);
        let (tiles, small) = self.tiles()?;
        let (titled, bare): (Vec<_>, Vec<_>) =
            design.written.front.iter().partition(|page| page.heading.is_some());
        let mut leaves = self.preliminaries(&bare)?;
        let listed = titled
            .iter()
            .copied()
            .chain(&design.written.back)
            .filter_map(|page| page.heading.as_deref());
        let first = leaves.len() + self.contents_length(listed)? + 1;

        let (mut body, mut listings) = (Vec::new(), Vec::new());
        self.add_texts(titled, &mut body, &mut listings)?;
        let mut taught = HashMap::new();
        for part in &self.parts {
            listings.push(Listing {
                heading: part.heading.clone(),
                detail: part.detail.clone(),
                offset: body.len(),
            });
            let pages = self.chapter(part, &tiles, first + body.len(), &mut taught)?;
            body.extend(pages);
        }
        let chapters: Vec<_> = self
            .parts
            .iter()
            .map(|part| (part.heading.as_str(), &small[part.range.clone()]))
            .collect();
        let (answer_leaves, places) = answers::pages(&chapters, frame)?;
        let answers: Vec<_> = places.iter().map(|place| first + body.len() + place).collect();
        listings.push(Listing::bare(frame.house.words.get("book.answers"), body.len()));
        body.extend(answer_leaves.into_iter().map(Planned::Done));
        self.add_texts(&design.written.back, &mut body, &mut listings)?;
        leaves.extend(contents::pages(&listings, first, self.all_rated(), frame)?);

        let mut planned: Vec<_> = leaves.into_iter().map(Planned::Done).chain(body).collect();
        // A book is printed on both sides of its leaves.
        let blanks = usize::from(design.printer.wants_blank_last_page());
        planned.resize_with((planned.len() + blanks).next_multiple_of(2), || {
            Planned::Done(frame.blank())
        });
        self.finish(planned, &tiles, answers)
    }

    /// The tile of each puzzle, and of each answer.
    fn tiles(&self) -> Result<(Vec<Tile<'a>>, Vec<Tile<'a>>)> {
        let (book, lessons, house) = (self.book, self.lessons, &self.frame.house);
        let is_mixed =
            self.parts.iter().flat_map(|part| part.range.clone().map(|_| part.lessons.len() > 1));
        let items: Vec<_> = book.items().zip(is_mixed).collect();
        let both = |(at, (item, is_mixed)): (usize, (_, bool))| {
            let genre =
                is_mixed.then_some(lessons.all[lessons.of_puzzle[at]].instructions.name.as_str());
            Ok((
                Tile::puzzle(item, at + 1, genre, &book.design, house)?,
                Tile::answer(item, at + 1, &book.design, house)?,
            ))
        };
        items.into_par_iter().enumerate().map(both).collect::<Vec<_>>().into_iter().collect()
    }

    /// The pages before the contents, which then start on the right.
    fn preliminaries(&self, texts: &[&TextPage]) -> Result<Vec<Leaf>> {
        let (frame, design) = (self.frame, &self.book.design);
        let mut leaves = vec![publisher::title_page(design, self.book.count(), frame)?];
        if let Some(notice) = design.credit("copyright") {
            leaves.extend(publisher::copyright_pages(notice, frame)?);
        }
        for text in texts {
            leaves.extend(publisher::text_pages(text, frame)?);
        }
        leaves.resize_with(leaves.len().next_multiple_of(2), || frame.blank());
        Ok(leaves)
    }

    /// How many pages the contents take, which does not depend on the page numbers in them.
    fn contents_length<'h>(&self, texts: impl Iterator<Item = &'h str>) -> Result<usize> {
        let front =
            self.book.design.written.front.iter().filter(|page| page.heading.is_some()).count();
        let mut listings: Vec<_> = texts.map(|heading| Listing::bare(heading, 0)).collect();
        let chapters = self
            .parts
            .iter()
            .map(|part| Listing { detail: part.detail.clone(), ..Listing::bare(&part.heading, 0) });
        listings.splice(
            front..front,
            chapters.chain([Listing::bare(self.frame.house.words.get("book.answers"), 0)]),
        );
        Ok(contents::pages(&listings, 0, self.all_rated(), self.frame)?.len())
    }

    fn all_rated(&self) -> bool {
        self.book
            .items()
            .all(|item| item.original().grade().is_some_and(|grade| grade.tier().is_some()))
    }

    fn add_texts<'t>(
        &self,
        texts: impl IntoIterator<Item = &'t TextPage>,
        body: &mut Vec<Planned>,
        listings: &mut Vec<Listing>,
    ) -> Result<()> {
        for text in texts {
            listings
                .extend(text.heading.as_deref().map(|heading| Listing::bare(heading, body.len())));
            body.extend(publisher::text_pages(text, self.frame)?.into_iter().map(Planned::Done));
        }
        Ok(())
    }

    /// The pages of a chapter that starts on page `first`. `taught` has the page of each lesson so far.
    fn chapter<'p>(
        &self,
        part: &'p Part,
        tiles: &[Tile],
        first: usize,
        taught: &mut HashMap<usize, usize>,
    ) -> Result<Vec<Planned<'p>>> {
        let group = |&lesson: &usize| Group {
            lesson: &self.lessons.all[lesson],
            numbers: part
                .range
                .clone()
                .filter(|&at| self.lessons.of_puzzle[at] == lesson)
                .map(|at| at + 1)
                .collect(),
            taught: taught.get(&lesson).copied(),
        };
        let groups: Vec<_> = part.lessons.iter().map(group).collect();
        let opening = opener::open(&part.heading, &part.detail, &groups, self.frame)?;
        taught.extend(
            part.lessons
                .iter()
                .zip(opening.starts)
                .filter_map(|(&lesson, start)| Some((lesson, first + start?))),
        );
        let plans = puzzles::plan(tiles, part.range.clone(), opening.banner, self.frame)?;
        let plans = plans.into_iter().map(|plan| Planned::Puzzles(plan, &part.heading));
        Ok(opening.leaves.into_iter().map(Planned::Done).chain(plans).collect())
    }

    /// Draws the puzzles, and frames every page.
    fn finish(&self, planned: Vec<Planned>, tiles: &[Tile], answers: Vec<usize>) -> Result<Pages> {
        let (mut puzzles, mut tight) = (Vec::new(), Vec::new());
        for (page, number) in planned.iter().zip(1..) {
            if let Planned::Puzzles(plan, _) = page {
                puzzles.extend(plan.tiles.clone().map(|_| number));
                tight.extend((plan.cell < 0.9 * PENCIL).then_some((plan.cell, number)));
            }
        }
        let draw = |(at, page): (usize, Planned)| {
            let leaf = match page {
                Planned::Done(leaf) => leaf,
                Planned::Puzzles(plan, heading) => Leaf {
                    matter: plan.draw(tiles, &answers, self.frame)?,
                    furniture: if plan.has_banner() {
                        Furniture::Folio
                    } else {
                        Furniture::Head(heading.to_owned())
                    },
                },
            };
            self.frame.page(leaf, at + 1, self.book.design.title())
        };
        let pictures = planned
            .into_par_iter()
            .enumerate()
            .map(draw)
            .collect::<Vec<_>>()
            .into_iter()
            .collect::<Result<_>>()?;
        let note = |(cell, page): (f32, usize)| {
            format!("page {page} has cells of {:.1}mm; a pencil wants about 6mm", cell / MM)
        };
        let notes =
            tight.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(note).into_iter().collect();
        Ok(Pages { pictures, puzzles, answers, notes })
    }
}
