//! The band of tiles that decorates the title page and the chapter openings. Each title has its own.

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
        band.fill(&Path::new().rect(Rect::about(centre, side / 2.0)), house.style.colour(ground));
        let outline = Path::new()
            .rounded(Rect::about(centre, reach * side), radii.map(|radius| radius * side));
        band.fill(&outline, house.style.colour(figure));
    }
    band
}
