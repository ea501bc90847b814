//! Setting a book on its trim: the gutter for its length, and advice where it does not fit.

use super::Book;
use super::frame::Frame;
use super::opener::Lessons;
use super::trim::Trim;
use super::typeset::Setter;
use crate::print::{House, Picture};
use crate::{Error, ErrorKind, Result};

/// A book that has been set.
#[derive(Debug)]
pub(crate) struct Pages {
    pub pictures: Vec<Picture>,
    /// The page of each puzzle, and of each answer, counted from 1.
    pub puzzles: Vec<usize>,
    pub answers: Vec<usize>,
    /// What the editor should be told.
    pub notes: Vec<String>,
}

impl Book {
    /// Sets the book. If something does not fit, the error names a page size that would do.
    pub fn typeset(&self, house: &House) -> Result<Pages> {
        let (lessons, design) = (self.lessons(house)?, &self.design);
        let pages = self.on(&design.trim, &lessons, house).map_err(|error| {
            // Only a lack of room is of this kind.
            if error.kind() != ErrorKind::Unfilled {
                return error;
            }
            let advice =
                match design.trim.larger().find(|trim| self.on(trim, &lessons, house).is_ok()) {
                    Some(trim) if design.printer.check_trim(&trim).is_ok() => {
                        format!("--page {trim} would do")
                    }
                    Some(trim) => format!("--page {trim} would do, but not for {}", design.printer),
                    None => "no larger page would do either".to_owned(),
                };
            Error::unfilled(format!(
                "the book does not fit {} pages: {error}; {advice}",
                design.trim
            ))
        })?;
        design.printer.check_length(pages.pictures.len())?;
        Ok(pages)
    }

    /// The size of its pages, as it was written.
    pub fn page_size(&self) -> String {
        self.design.trim.to_string()
    }

    /// Sets it on one size of page. A longer book needs a wider gutter, which may make it longer still.
    fn on(&self, trim: &Trim, lessons: &Lessons, house: &House) -> Result<Pages> {
        let mut frame = Frame::new(&self.design, trim, house, 0)?;
        loop {
            let pages = Setter::new(self, lessons, &frame).set()?;
            let needed = Frame::new(&self.design, trim, house, pages.pictures.len())?;
            if needed.inside <= frame.inside {
                return Ok(pages);
            }
            frame = needed;
        }
    }
}
