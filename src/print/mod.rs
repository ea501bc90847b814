//! Pictures, pages and books. Blind to genre: a genre draws in cells and roles, and brings its own words.
//!
//! Everything becomes a [`Picture`], whose marks are measured in points from the top left, and which the
//! three back ends write out alike.

mod admit;
mod assets;
pub(crate) mod book;
mod caption;
mod colour;
mod days;
mod example;
pub(crate) mod export;
mod figure;
mod font;
mod hint;
mod house;
mod html;
mod language;
mod length;
mod merge;
mod panel;
mod pdf;
mod pdf_font;
mod photo;
mod phrases;
mod picture;
mod picture_files;
mod png;
mod prose;
pub(crate) mod reduction;
mod renderer;
mod samples;
mod style;
mod svg;
mod text;
mod walkthrough;
mod words;

pub(crate) use admit::proved;
pub use book::{Book, BookOrder};
pub(crate) use font::Fonts;
pub(crate) use house::House;
pub use html::{Site, proof_page};
pub(crate) use language::Language;
pub use picture::Picture;
pub use renderer::Renderer;
pub(crate) use style::Style;
pub(crate) use words::Words;
