//! Pictures, pages and books. Blind to genre: a genre draws in cells and roles, and its words come from
//! the words file.
//!
//! Everything becomes a [`Picture`], whose marks are measured in points from the top left, and which the
//! three back ends write out alike.

mod admit;
pub(crate) mod book;
mod caption;
mod example;
pub(crate) mod export;
mod figure;
mod font;
mod house;
pub(crate) mod html;
pub(crate) mod length;
mod merge;
mod pdf;
mod pdf_font;
mod picture;
mod png;
mod prose;
pub(crate) mod save;
mod style;
mod svg;
mod text;
mod words;

pub(crate) use admit::proved;
pub(crate) use font::Fonts;
pub(crate) use house::House;
pub use picture::Picture;
pub(crate) use style::Style;
pub(crate) use words::Words;
