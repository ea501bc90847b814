//! How a program makes a [`Picture`] and writes it out.

use hapax_kit::Canvas;

use super::figure::Figure;
use super::house::House;
use super::length::MM;
use super::picture::Picture;
use super::{pdf, png, svg};
use crate::Result;

impl Picture {
    /// A canvas with cells of `cell` millimetres, cropped, in grey and the built-in font. It is an error if
    /// its type would be under 7 pt at that size.
    pub fn new(canvas: &Canvas, cell: f32) -> Result<Self> {
        let house = House::default();
        Figure::new(canvas.clone(), &house)?.at(cell * MM, &house)
    }

    /// As SVG. Type is drawn as outlines, over which the same text lies unseen, to be found and copied.
    pub fn to_svg(&self) -> String {
        svg::write(self)
    }

    /// As a PDF of one page, with its fonts embedded.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        let about = pdf::About { title: &self.title, ..pdf::About::default() };
        pdf::write(std::slice::from_ref(self), &about)
    }

    /// As PNG, at `dpi` pixels to the inch.
    pub fn to_png(&self, dpi: u32) -> Result<Vec<u8>> {
        png::write(self, dpi)
    }
}
