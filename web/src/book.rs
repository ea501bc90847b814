//! `book`.

use hapax::{BookOrder, Error, Result};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::call::{Call, blame};
use crate::{Failure, Listener};

/// A book that has been set in pages. Its methods are those of [`hapax::Book`].
#[wasm_bindgen]
pub struct Book(hapax::Book);

/// Makes a book from an order, from files of puzzles, or with neither from the built-in order.
#[wasm_bindgen]
pub fn book(mut call: Call, listener: &Listener) -> Result<Book, Failure> {
    let genre = call.parsed("genre")?;
    let order = match &call.files("input")[..] {
        [] => BookOrder::default(),
        [file] => file.book(genre)?,
        files => {
            let inputs = files.iter().flat_map(|file| file.puzzles(genre, None));
            BookOrder::of(inputs.map(|input| input.record()).collect::<Result<Vec<_>>>()?)
        }
    };
    let order = call.pass(
        order,
        |order, name, bytes| order.attach(name, bytes),
        |order, key, value| {
            order.with(&key.replacen("cover-", "cover.", 1), value).map_err(blame(key))
        },
    )?;
    let watch = |stage, done, total: Option<u64>| {
        listener.progress(stage, done as f64, total.map(|total| total as f64));
    };
    Ok(Book(order.make_watched(watch)?))
}

#[wasm_bindgen]
impl Book {
    /// Its length and the notes for its editor, as JSON.
    pub fn facts(&self) -> String {
        json!({ "pageCount": self.0.page_count(), "notes": self.0.notes() }).to_string()
    }

    /// One record a line.
    pub fn records(&self) -> String {
        self.0.to_records()
    }

    /// The inside, as a PDF.
    pub fn pdf(&self) -> Result<Vec<u8>, Failure> {
        Ok(self.0.to_pdf()?)
    }

    /// The cover, as a PDF.
    pub fn cover(&self) -> Result<Vec<u8>, Failure> {
        Ok(self.0.cover()?)
    }

    /// The answers as a PDF, if they stand apart.
    pub fn answers(&self) -> Result<Option<Vec<u8>>, Failure> {
        Ok(self.0.answers()?)
    }

    /// Some pages side by side, as a PNG.
    pub fn preview(&self, pages: &[usize], dpi: u32) -> Result<Vec<u8>, Failure> {
        if pages.is_empty() {
            Err(Error::input("name the pages to draw"))?;
        }
        Ok(self.0.preview(pages, dpi)?)
    }

    /// The cover, as a PNG.
    pub fn cover_preview(&self, dpi: u32) -> Result<Vec<u8>, Failure> {
        Ok(self.0.cover_preview(dpi)?)
    }

    /// Swaps one puzzle, and gives the pages that change.
    pub fn replace(&mut self, number: usize) -> Result<Vec<usize>, Failure> {
        Ok(self.0.replace(number)?)
    }
}
