//! The drawings of a page, each kept once however many cells and puzzles show it.

use std::collections::HashMap;
use std::hash::Hash;

use hapax_kit::sort;
use hapax_kit::{Canvas, Pen, Shape};

use crate::Result;
use crate::print::figure::Figure;
use crate::print::picture::Mark;
use crate::print::{House, Picture, svg};

/// The side of a cell, in the units of the page's SVG.
pub(super) const CELL: f32 = 32.0;

/// Distinct values, numbered in the order in which they came.
#[derive(Debug, Default)]
pub(super) struct Numbering<T>(HashMap<T, usize>);

impl<T: Eq + Hash> Numbering<T> {
    pub fn number(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    pub fn items(&self) -> Vec<&T> {
        let mut items: Vec<_> = self.0.iter().collect();
        sort::by_key(&mut items, |(_, number)| **number);
        items.into_iter().map(|(item, _)| item).collect()
    }
}

pub(super) struct Gallery {
    pub house: House,
    /// SVG elements, with the origin at the top left of their grid or cell.
    pub drawings: Numbering<String>,
    /// The drawings of one mark in one cell: one, or one for each state of its neighbours.
    pub tables: Numbering<Vec<usize>>,
    /// All the type that has been set.
    type_case: Picture,
}

impl Gallery {
    pub fn new(house: &House) -> Self {
        // A screen can zoom, so it has no smallest type.
        let house = House { least: 0.0, ..house.clone() };
        let (drawings, tables) = Default::default();
        Self { house, drawings, tables, type_case: Picture::blank(0.0, 0.0) }
    }

    /// Draws shapes as print would on a canvas with the bounds of `like`, and gives the drawing's number.
    pub fn add(&mut self, shapes: &[Shape], like: &Canvas) -> Result<usize> {
        let mut canvas = Canvas::new(like.size());
        canvas.claim(like.bounds());
        for shape in shapes.iter().cloned() {
            match shape {
                Shape::Fill(path, ink) => canvas.fill(path, ink),
                Shape::Stroke(path, pen, ink) => canvas.stroke(path, pen, ink),
                Shape::Text { text, at, anchor, role, ink } => {
                    canvas.text(text, at, anchor, role, ink)
                }
            }
        }
        let cropped = Figure::new(canvas, &self.house)?.at(CELL, &self.house)?;
        let (corner, rim) = (like.bounds().from, self.house.style.width(Pen::Heavy, CELL) / 2.0);
        let mut picture = Picture::blank(0.0, 0.0);
        picture.place(cropped, corner.x * CELL - rim, corner.y * CELL - rim);
        // Single quotes need no escape in JSON.
        let number = self.drawings.number(svg::Marks(&picture).to_string().replace('"', "'"));
        let texts = picture.marks.into_iter().filter(|mark| matches!(mark, Mark::Text(..)));
        self.type_case.marks.extend(texts);
        Ok(number)
    }

    /// The outlines to which the drawings refer.
    pub fn glyphs(&self) -> String {
        svg::Glyphs(&self.type_case).to_string()
    }
}
