//! Setting a book on its trim: the gutter for its length, and advice where it does not fit.

use super::frame::Frame;
use super::imposition::Imposition;
use super::lessons::Lessons;
use super::manuscript::Manuscript;
use super::pages::Pages;
use super::trim::Trim;
use super::typeset::impose;
use crate::print::House;
use crate::{Error, ErrorKind, Result};

impl Manuscript {
    /// Sets the book.
    pub fn typeset(&self, house: &House) -> Result<Pages> {
        let design = &self.design;
        let pages = self.advised(house, &|plan, frame| plan.finish(design, frame))?;
        design.printer.check_length(pages.pictures.len(), &design.trim)?;
        Ok(pages)
    }

    /// How many pages it needs, with none added for notes.
    pub fn length(&self, house: &House) -> Result<usize> {
        self.advised(house, &|plan, _| Ok(plan.length(&self.design)))
    }

    /// Refuses puzzles that overrun the length that was ordered, or leave many pages of it for notes.
    pub fn check_length(&self, house: &House) -> Result<()> {
        let Some(pages) = self.design.pages else { return Ok(()) };
        match self.length(house)? {
            length if (length..=length + 4 + pages / 10).contains(&pages) => Ok(()),
            length => Err(Error::unfilled(format!(
                "these {} puzzles fill {length} pages, not {pages}; change their number or --per-page, or let an order generate some",
                self.count()
            ))),
        }
    }

    /// If something does not fit, the error names a page size that would do.
    fn advised<T>(
        &self,
        house: &House,
        finish: &dyn Fn(Imposition, &Frame) -> Result<T>,
    ) -> Result<T> {
        let (lessons, design) = (Lessons::of(self, house), &self.design);
        // A longer book needs a wider gutter, which may make it longer still.
        let on = |trim: &Trim| {
            let mut frame = Frame::new(design, trim, house, design.pages.unwrap_or(0))?;
            loop {
                let plan = impose(self, &lessons, &frame)?;
                let length = design.pages.unwrap_or(plan.length(design).next_multiple_of(2));
                let needed = Frame::new(design, trim, house, length)?;
                if needed.inside <= frame.inside {
                    return finish(plan, &frame);
                }
                frame = needed;
            }
        };
        on(&design.trim).map_err(|error| {
            // Only a lack of room is of this kind.
            if error.kind() != ErrorKind::Unfilled {
                return error;
            }
            let advice = match design.trim.larger().find(|trim| on(trim).is_ok()) {
                Some(trim) if design.printer.check_trim(&trim).is_ok() => {
                    format!("--page {trim} would do")
                }
                Some(trim) => format!("--page {trim} would do, but not for {}", design.printer),
                None => "no larger page would do either".to_owned(),
            };
            let what = if design.is_sheet { "sheet" } else { "book" };
            Error::unfilled(format!(
                "the {what} does not fit {} pages: {error}; {advice}",
                design.trim
            ))
        })
    }
}
