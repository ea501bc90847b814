//! Lengths as people write them. Print works in points.

use crate::{Error, Result};

/// Points in an inch.
pub(crate) const INCH: f32 = 72.0;
/// Points in a millimetre.
pub(crate) const MM: f32 = INCH / 25.4;
/// The longest side that a PDF page may have.
pub(crate) const LONGEST: f32 = 200.0 * INCH;

const UNITS: &[(&str, f32)] = &[
    ("mm", MM),
    ("cm", 10.0 * MM),
    ("pt", 1.0),
    ("in", INCH),
    ("inch", INCH),
    ("inches", INCH),
    ("\"", INCH),
];

/// Reads `8mm`, `0.5 in` or `12pt`. A bare number counts in `unit`.
pub(crate) fn parse(text: &str, unit: f32) -> Result<f32> {
    let lower = text.trim().to_lowercase();
    let (number, unit) = split_unit(&lower).unwrap_or((&lower, unit));
    match number.trim().replace(',', ".").parse::<f32>().map(|number| number * unit) {
        Ok(length) if length > 0.0 && length <= LONGEST => Ok(length),
        Ok(_) => Err(Error::input(format!("`{text}` must be more than 0 and at most 200in"))),
        Err(_) => Err(Error::input(format!("`{text}` is no length; write 8mm, 0.5in or 12pt"))),
    }
}

/// Reads `6x9in` or `170 × 240 mm`. Gives `None` for anything but two sides and a unit.
pub(crate) fn sides(text: &str) -> Option<Result<(f32, f32)>> {
    let lower = text.trim().to_lowercase();
    let ((width, height), (_, unit)) = lower.split_once(['x', '×', '*']).zip(split_unit(&lower))?;
    Some(parse(width, unit).and_then(|width| Ok((width, parse(height, unit)?))))
}

/// Takes the unit off the end of a lower-case text, and gives it in points.
fn split_unit(text: &str) -> Option<(&str, f32)> {
    UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))
}

/// A least length for a message, in millimetres and rounded up.
pub(crate) fn at_least(length: f32) -> String {
    format!("{}mm", (length / MM * 10.0 - 0.001).ceil() / 10.0)
}

/// To a hundredth of a point, which no press can show and which keeps files small.
pub(crate) fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0 + 0.0
}
