//! Puzzles for tests: read from pictures, or generated from a fixed seed.

use crate::codec::{Json, Sheet, TextWriter};
use crate::engine::{Generator, Genre, Made, Notation, Order, Random, Sketch, Stop, Tier};
use crate::erased::Source;
use crate::grid::Size;
use crate::{Error, Result};

/// Reads a puzzle from a record, a puzz.link address or the text form, each as hapax writes it, or from
/// another program's id.
pub fn read<G: Notation>(text: &str) -> Result<G> {
    G::from_foreign(text).unwrap_or_else(|| with_source(text, |source| source.read()))
}

/// The same, for a text that must be sound.
pub fn puzzle<G: Notation>(text: &str) -> G {
    read(text).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn with_source<T>(text: &str, read: impl FnOnce(Source<'_>) -> Result<T>) -> Result<T> {
    if text.starts_with('{') {
        let record: serde_json::Value =
            serde_json::from_str(text).map_err(|error| Error::input(error.to_string()))?;
        let size = format!("{}x{}", record["width"], record["height"]).parse()?;
        return read(Source::Json(size, Json(&record["puzzle"])));
    }
    if let Some(address) = text.strip_prefix("https://puzz.link/p?") {
        let parts: Vec<_> = address.splitn(4, '/').collect();
        let size: Size = format!("{}x{}", parts[1], parts[2]).parse()?;
        return read(Source::Address(size, parts[3]));
    }
    read(Source::Text(&Sheet::parse(text)?))
}

/// A puzzle in the text form.
pub fn show<G: Notation>(puzzle: &G) -> String {
    let mut text = TextWriter::default();
    Notation::to_text(puzzle, &mut text);
    format!("{} {}\n{}\n{}", G::NAME, Genre::size(puzzle), text.fields, text.picture)
}

/// A puzzle's puzz.link address, where that format can hold it.
pub fn url<G: Notation>(puzzle: &G) -> Option<String> {
    crate::erased::url(puzzle)
}

/// A seeded stream for a test.
pub fn random() -> Random {
    Random::new(2026, 0, 0)
}

/// Prepares an order from `size`, `tier`, `needs`, the sketch `from-text` and the genre's own options.
pub fn ordered<G: Notation>(options: &[(&str, &str)]) -> Result<Generator<G>> {
    let (mut order, mut sketch) = (Order::default(), None::<Sketch<G>>);
    for &(key, value) in options {
        match key {
            "size" => order.size = Some(value.parse()?),
            "tier" => order.tier = Some(value.parse()?),
            "needs" => order.needs = Some(value.to_owned()),
            "from-text" => sketch = Some(with_source(value, |source| source.sketch())?),
            _ => order.settings = order.settings.with(key, value),
        }
    }
    Generator::new(&order, 1, sketch.as_ref())
}

/// The puzzles at the first `count` places of an order. A place without one is an error.
pub fn take<G: Genre>(generator: &Generator<G>, count: u64) -> Result<Vec<Made<G>>> {
    let none = |place| Error::unfilled(format!("none at place {place} of {:?}", generator.order()));
    (0..count)
        .map(|place| generator.try_make(place, &Stop::default())?.ok_or_else(|| none(place)))
        .collect()
}

/// Generates `count` puzzles from a fixed seed, with options such as `parks=1 diagonals`.
pub fn generate<G: Notation>(size: &str, options: &str, tier: Tier, count: u64) -> Vec<Made<G>> {
    let own = options.split_whitespace().map(|o| o.split_once('=').unwrap_or((o, "true")));
    let all: Vec<_> = own.chain([("size", size), ("tier", tier.name())]).collect();
    let generator = ordered::<G>(&all).unwrap_or_else(|error| panic!("{error}"));
    let made = take(&generator, count).unwrap_or_else(|error| panic!("{error}"));
    for Made { puzzle, .. } in &made {
        assert!(Genre::fits(puzzle, &generator.order().settings), "{options}: {puzzle:?}");
    }
    made
}
