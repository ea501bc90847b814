//! A book that has been broken into pages, whose puzzles are drawn last, when the pages of their answers
//! are known.

use hapax_kit::engine::parallel;
use hapax_kit::sort;

use super::design::Design;
use super::frame::{Frame, Furniture, Leaf};
use super::pages::Pages;
use super::publisher;
use super::puzzles::Plan;
use super::tile::{PENCIL, Tile};
use crate::Result;
use crate::print::length::MM;

#[derive(Debug)]
pub(super) enum Planned {
    Done(Leaf),
    /// With the heading of their chapter.
    Puzzles(Plan, String),
}

#[derive(Debug)]
pub(super) struct Imposition<'a> {
    pub tiles: Vec<Tile<'a>>,
    pub pages: Vec<Planned>,
    /// The answers, if they are bound apart.
    pub apart: Vec<Leaf>,
    /// The page of each puzzle, and of each answer.
    pub puzzles: Vec<usize>,
    pub answers: Vec<Option<usize>>,
    pub notes: Vec<String>,
}

impl<'a> Imposition<'a> {
    pub fn new(tiles: Vec<Tile<'a>>) -> Self {
        let (puzzles, answers) = (vec![0; tiles.len()], vec![None; tiles.len()]);
        Self { tiles, pages: Vec::new(), apart: Vec::new(), puzzles, answers, notes: Vec::new() }
    }

    /// The number of the next page.
    pub fn next(&self) -> usize {
        self.pages.len() + 1
    }

    pub fn add(&mut self, leaves: impl IntoIterator<Item = Leaf>) {
        self.pages.extend(leaves.into_iter().map(Planned::Done));
    }

    /// The pages that it needs.
    pub fn length(&self, design: &Design) -> usize {
        self.pages.len() + usize::from(design.printer.wants_blank_last_page())
    }

    /// Makes up the length, draws the puzzles, and frames every page.
    pub fn finish(mut self, design: &Design, frame: &Frame) -> Result<Pages> {
        self.pad(design, frame)?;
        let cells = self.pages.iter().zip(1..).filter_map(|(page, number)| match page {
            Planned::Puzzles(plan, _) if plan.cell < 0.9 * PENCIL => Some((plan.cell, number)),
            _ => None,
        });
        if let Some((cell, page)) = cells.min_by(|a: &(f32, usize), b| a.0.total_cmp(&b.0)) {
            self.notes.push(format!(
                "page {page} has cells of {:.1}mm; a pencil wants about 6mm",
                cell / MM
            ));
        }
        let Self { tiles, pages, apart, puzzles, answers, mut notes } = self;
        let title = design.running_title();
        let draw = |(at, page): (usize, Planned)| {
            let leaf = match page {
                Planned::Done(leaf) => leaf,
                Planned::Puzzles(plan, heading) => Leaf {
                    matter: plan.draw(&tiles, &answers, frame)?,
                    furniture: if plan.has_banner() {
                        Furniture::Folio
                    } else {
                        Furniture::Head(heading)
                    },
                },
            };
            frame.page(leaf, at + 1, &title)
        };
        let drawn = |pages: Vec<Planned>| {
            parallel::map(pages.into_iter().enumerate(), draw)
                .into_iter()
                .collect::<Result<Vec<_>>>()
        };
        let (pictures, apart) =
            (drawn(pages)?, drawn(apart.into_iter().map(Planned::Done).collect())?);
        sort::rising(&mut notes);
        notes.dedup();
        Ok(Pages { pictures, apart, puzzles, answers, notes })
    }

    /// Adds pages for notes up to the length that was ordered. Any other book ends on a left-hand page.
    fn pad(&mut self, design: &Design, frame: &Frame) -> Result<()> {
        let (length, printer) = (self.length(design), design.printer);
        let wanted = design.pages.unwrap_or(printer.padded_length());
        if length < wanted && design.pages.is_none() {
            self.notes.push(format!("{printer} prints no fewer than {wanted} pages, so the book ends with pages for notes"));
        }
        for _ in length..wanted {
            self.add([publisher::notes_page(frame)?]);
        }
        self.add(printer.wants_blank_last_page().then(|| frame.blank()));
        let is_odd = self.pages.len() % 2 == 1 && design.pages.is_none() && !design.is_sheet;
        self.add(is_odd.then(|| frame.blank()));
        Ok(())
    }
}
