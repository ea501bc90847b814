//! The board of a reduction, with its gadgets tinted and named.

use std::collections::BTreeSet;

use hapax_kit::{Path, Point, Rect};
use hapax_reduce::{Area, Part, Reduction, Role};

use super::colour::Colour;
use super::figure::Figure;
use super::font::Weight;
use super::house::House;
use super::length::MM;
use super::picture::{Picture, Stroke};
use super::text::{Lettering, Text};
use crate::Result;

const CELL: f32 = 6.0 * MM;
/// A long board gets smaller cells, so that it stays within the largest page with its names.
const LONGEST_BOARD: f32 = 4000.0 * MM;

/// A role's word in the key, and its tint.
fn look(role: Role) -> (&'static str, Colour) {
    let (word, rgb) = match role {
        Role::Variable => ("variable", [150, 200, 250]),
        Role::Wire => ("wire", [255, 240, 170]),
        Role::Crossover => ("crossover", [215, 185, 240]),
        Role::Literal => ("literal", [175, 230, 180]),
        Role::Clause => ("clause", [255, 170, 160]),
        Role::Vertex => ("vertex", [150, 200, 250]),
        Role::Edge => ("edge", [255, 240, 170]),
        Role::Gateway => ("gateway", [255, 170, 160]),
    };
    (word, Colour::from_rgb(rgb))
}

pub(crate) fn picture(reduction: &Reduction) -> Result<Picture> {
    // A slide is scaled as a whole, so no type is too small for it.
    let house = House { least: 0.0, ..House::default() };
    let (width, height) = reduction.board.size();
    let cell = CELL.min(LONGEST_BOARD / width.max(height) as f32);
    let figure = Figure::new(hapax_reduce::draw(&reduction.board), &house)?;
    let (board, locate) = (figure.at(cell, &house)?, figure.locator(cell, &house));
    let rect = |area: Area| {
        let from = Point::new(area.column as f32, area.row as f32);
        Rect { from: locate(from), to: locate(from.by(area.width as f32, area.height as f32)) }
    };
    let size = cell * (width.max(height) as f32 / 30.0).clamp(0.6, 1.8);
    let lettering = Lettering { weight: Weight::Bold, size, colour: Colour::BLACK };

    let mut sheet = Picture::blank(board.width, board.height);
    reduction
        .parts
        .iter()
        .for_each(|p| sheet.fill(&Path::new().rect(rect(p.area)), look(p.role).1));
    // Neighbours of one tint would run together.
    for part in &reduction.parts {
        if matches!(part.role, Role::Variable | Role::Literal | Role::Clause) {
            let colour = look(part.role).1.towards(Colour::BLACK, 0.35);
            let stroke = Stroke { width: 0.16 * cell, round: false, colour };
            sheet.stroke(&Path::new().rect(rect(part.area)), stroke);
        }
    }
    let right = board.width + size / 2.0;
    sheet.place(board, 0.0, 0.0);
    for Part { role, area, name } in &reduction.parts {
        let Some(name) = name else { continue };
        let (mut text, Rect { from, to }) = (house.text(name, lettering)?, rect(*area));
        if matches!(role, Role::Vertex | Role::Gateway) {
            badge(text, to.by(-cell, -0.5 * cell), cell, &mut sheet);
        } else if area.row == 0 {
            text.size *= (0.9 * (to.x - from.x) / text.width()).min(1.0);
            let left = (from.x + to.x - text.width()) / 2.0;
            sheet.write(text, left, -size / 2.0);
        } else {
            sheet.width = sheet.width.max(right + text.width());
            let baseline = (from.y + to.y + text.height()) / 2.0;
            sheet.write(text, right, baseline);
        }
    }

    let (mut x, baseline) = (0.0, sheet.height + 1.6 * size);
    for role in BTreeSet::from_iter(reduction.parts.iter().map(|part| part.role)) {
        let (word, tint) = look(role);
        let text = house.text(word, Lettering { weight: Weight::Regular, ..lettering })?;
        let end = x + 1.3 * size + text.width();
        sheet.block((x, baseline - 0.85 * size), (size, size), tint);
        sheet.write(text, x + 1.3 * size, baseline);
        (sheet.width, x) = (sheet.width.max(end), end + size);
    }
    let mut whole = Picture::blank(sheet.width + 2.0 * size, baseline + 3.0 * size);
    whole.title = format!("{} {width}x{height}", reduction.board.genre());
    whole.block((0.0, 0.0), (whole.width, whole.height), Colour::WHITE);
    whole.place(sheet, size, 2.0 * size);
    Ok(whole)
}

/// A vertex's number, on the rock in the corner of its gadget.
fn badge(mut text: Text, centre: Point, cell: f32, sheet: &mut Picture) {
    text.size *= (1.1 * cell / text.size).min(1.4 * cell / text.width());
    sheet.fill(&Path::new().circle(centre, 0.9 * cell), Colour::WHITE);
    let start = centre.by(-text.width() / 2.0, text.height() / 2.0);
    sheet.write(text, start.x, start.y);
}
