//! What fills spare room: a band of tiles, of which each title has its own, and dots to make notes on.

use hapax_kit::{Ink, Path, Point, Rect};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::print::{House, Picture};

/// Square tiles, each with a quarter circle, a disc, a leaf or a rounded end.
pub(super) fn tiles(name: &str, width: f32, columns: usize, rows: usize, house: &House) -> Picture {
    /// The ground and the figure. Mostly pale, since heavy ink shows through book paper.
    const INKS: [(Ink, Ink); 8] = [
        (Ink::Wash, Ink::Black),
        (Ink::White, Ink::Shade),
        (Ink::Wash, Ink::White),
        (Ink::White, Ink::Black),
        (Ink::Wash, Ink::Shade),
        (Ink::Shade, Ink::White),
        (Ink::White, Ink::Wash),
        (Ink::Shade, Ink::Wash),
    ];
    let tints = house.style.tints;
    let colour =
        |ink| if ink == Ink::Black { tints.accent } else { tints.colour(ink, tints.shade) };
    let side = width / columns as f32;
    let (mut band, mut used) = (Picture::blank(width, side * rows as f32), Vec::new());
    for at in 0..rows * columns {
        let [inks, shape, turn, ..] =
            xxh3_64_with_seed(name.as_bytes(), at as u64).to_le_bytes().map(usize::from);
        let neighbours = [at.checked_sub(1), at.checked_sub(columns)]
            .map(|other| other.map(|other| used[other]));
        let mut choices = (0..INKS.len()).map(|step| INKS[(inks + step) % INKS.len()]);
        let differs = |inks: &(Ink, Ink)| {
            neighbours.iter().flatten().all(|other: &(Ink, Ink)| other.1 != inks.1)
        };
        let (ground, figure) = choices.find(differs).unwrap_or(INKS[0]);
        used.push((ground, figure));
        let centre =
            Point::new(((at % columns) as f32 + 0.5) * side, ((at / columns) as f32 + 0.5) * side);
        let (reach, mut radii) = match shape % 6 {
            0 | 1 => (0.5, [1.0, 0.0, 0.0, 0.0]),
            2 => (0.5, [1.0, 0.0, 1.0, 0.0]),
            3 => (0.5, [0.5, 0.5, 0.0, 0.0]),
            4 => (0.5, [0.5; 4]),
            _ => (0.28, [0.28; 4]),
        };
        radii.rotate_left(turn % 4);
        band.fill(&Path::new().rect(Rect::about(centre, side / 2.0)), colour(ground));
        let outline = Path::new()
            .rounded(Rect::about(centre, reach * side), radii.map(|radius| radius * side));
        band.fill(&outline, colour(figure));
    }
    band
}

/// Dots in rows and columns, as on a notebook's page.
pub(super) fn dots(width: f32, height: f32, house: &House) -> Picture {
    const DOT: f32 = 1.0;
    let (mut paper, mut dots) = (Picture::blank(width, height), Path::new());
    let columns = ((width - DOT) / (0.5 * house.body + 9.0)).round().max(1.0);
    let pitch = (width - DOT) / columns;
    for row in 0..((height - DOT) / pitch + 1.0) as usize {
        for column in 0..=columns as usize {
            let centre = Point::new(column as f32 * pitch, row as f32 * pitch);
            dots = dots.rect(Rect::about(centre.by(DOT / 2.0, DOT / 2.0), DOT / 2.0));
        }
    }
    paper.fill(&dots, house.style.tints.lines);
    paper
}
