//! What to generate in a built-in genre, set option by option. Flags, order files and records all spell
//! their options through this one place.

use std::path::Path;
use std::sync::Arc;

use hapax_kit::{Object, Order};
use serde_json::{Map, Value};

use super::drawing::Drawing;
use super::entry::Entry;
use super::file;
use super::reader::Reader;
use super::record::Record;
use crate::catalog::AnyGenerator;
use crate::{Error, Kind, Result};

/// A genre, an [`Order`], and perhaps a setter's sketch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The genre.
    pub kind: Kind,
    /// The options.
    pub order: Order,
    /// The sketch as typed, and as found in that text.
    sketch: Option<(String, Entry)>,
    /// Or the name of a file, and the picture in it, which becomes a sketch once the size is known.
    picture: Option<(String, Arc<Drawing>)>,
}

impl Request {
    /// The options that every genre has.
    pub(crate) const KEYS: &[&str] = &["size", "tier", "score", "rules", "needs", "from"];

    /// A request with every option at its default.
    pub fn new(kind: Kind) -> Self {
        Self { kind, order: Order::default(), sketch: None, picture: None }
    }

    /// Sets one of `generate`'s options by its name: `size`, `tier`, `score`, `needs`, the paths `rules`
    /// and `from`, or an option of the genre.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self> {
        self.set(key, value, Path::new(""))?;
        Ok(self)
    }

    /// The same, with paths taken from `folder`.
    pub(crate) fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        let order = &mut self.order;
        match key {
            "size" => order.size = Some(value.parse()?),
            "tier" => order.tier = Some(value.parse()?),
            "score" => order.score = Some(value.parse()?),
            "needs" => order.needs = Some(value.to_owned()),
            "rules" => order.rules = Some(file::read_rules(&folder.join(value), Some(self.kind))?),
            "rules-text" => order.rules = Some(file::parse_rules(value, Some(self.kind))?),
            "from" => {
                let path = folder.join(value);
                let (name, bytes) = (file::name(&path), file::read_bytes(&path)?);
                self.set_source(&name, &bytes).map_err(|error| error.in_file(&name))?;
            }
            "from-text" => self.set_source("the sketch", value.as_bytes())?,
            _ if self.kind.options().iter().any(|option| option.name == key) => {
                order.settings = std::mem::take(&mut order.settings).with(key, value);
            }
            _ => return Err(self.unknown(key, &[])),
        }
        Ok(())
    }

    /// The error for a key that is neither an option nor one of `others`.
    pub(crate) fn unknown(&self, key: &str, others: &[&str]) -> Error {
        let has = |kind: &&Kind| kind.options().iter().any(|option| option.name == key);
        if let Some(owner) = Kind::all().iter().find(has) {
            return Error::input(format!("`{key}` is an option of {owner}, not of {}", self.kind));
        }
        let own = self.kind.options().iter().map(|option| option.name);
        Error::unknown("key", key, Self::KEYS.iter().chain(others).copied().chain(own))
    }

    /// Takes a picture, if the genre is made from those and this is one, or else a sketch.
    pub(crate) fn set_source(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let takes_pictures = self.kind.is_made_from_pictures();
        let picture = if takes_pictures && Drawing::is_png(bytes) {
            Drawing::from_png(bytes)?
        } else {
            let text = file::decode(bytes).map_err(|error| match takes_pictures {
                true => Error::input("this file is no PNG and no text; save the picture as a PNG"),
                false => error,
            })?;
            match Drawing::from_text(&text, self.kind).filter(|_| takes_pictures) {
                Some(picture) => picture,
                None => return self.set_sketch(name, text),
            }
        };
        (self.sketch, self.picture) = (None, Some((name.to_owned(), Arc::new(picture))));
        Ok(())
    }

    fn set_sketch(&mut self, name: &str, text: String) -> Result<()> {
        let mut entries = Reader::of_text(name, &text).assuming(self.kind);
        let entry =
            entries.next().ok_or_else(|| Error::input("there is no sketch").in_file(name))?;
        if let Some(second) = entries.next() {
            return Err(second.place(Error::input("a file may hold only one sketch")));
        }
        (self.sketch, self.picture) = (Some((text, entry)), None);
        Ok(())
    }

    /// The request for more puzzles like this one: the order that it was made from if it says so, or
    /// else its size, tier and variant.
    pub(crate) fn like(record: &Record) -> Result<Self> {
        let puzzle = record.puzzle();
        let mut request = Self::new(puzzle.kind());
        let made: Option<Value> = record.origin.as_ref().and_then(|o| o.order.parse().ok());
        let Some(options) = made.as_ref().or(record.field("order")).and_then(Value::as_object)
        else {
            request.order.size = Some(puzzle.size());
            request.order.tier = record.grade().and_then(|grade| grade.tier());
            request.order.settings = puzzle.0.variant();
            return Ok(request);
        };
        // A record names no files: it carries their text.
        for (key, value) in
            options.iter().filter(|(key, _)| !["rules", "from"].contains(&key.as_str()))
        {
            request.set(
                key,
                &value.as_str().map_or(value.to_string(), str::to_owned),
                Path::new(""),
            )?;
        }
        Ok(request)
    }

    pub(crate) fn generator(&self, seed: u64) -> Result<Box<dyn AnyGenerator>> {
        if let Some((name, picture)) = &self.picture {
            let mut scaled = self.clone();
            scaled.set_sketch(name, picture.sketch(self.kind, self.order.size))?;
            return scaled.generator(seed);
        }
        let Some((_, entry)) = &self.sketch else {
            return self.kind.generator(&self.order, seed, None);
        };
        let generator = entry.with_source(|kind, source| match kind == self.kind {
            true => kind.generator(&self.order, seed, Some(source)),
            false => Err(Error::input(format!("this sketch is {kind}, not {}", self.kind))),
        });
        generator.map_err(|error| entry.place(error))
    }

    /// The options as a record carries them, given the order in its one spelling.
    pub(crate) fn spelt(&self, order: &Order) -> Object {
        let scaled =
            self.picture.as_ref().map(|(_, picture)| picture.sketch(self.kind, order.size));
        let options = [
            ("size", order.size.map(|size| size.to_string())),
            ("tier", order.tier.map(|tier| tier.to_string())),
            ("score", order.score.map(|score| score.to_string())),
            ("needs", order.needs.clone()),
            ("rules-text", order.rules.as_ref().map(|rules| rules.to_toml())),
            ("from-text", self.sketch.as_ref().map(|(text, _)| text.clone()).or(scaled)),
        ];
        let own = order.settings.iter().map(|(key, value)| (key, Some(value.to_owned())));
        let given = options.into_iter().chain(own).filter(|(_, value)| value.is_some());
        given.fold(Object::new(), |object, (key, value)| object.with(key, value))
    }

    /// The same, for comparing.
    pub(crate) fn to_json(&self, order: &Order) -> Map<String, Value> {
        serde_json::from_str(&self.spelt(order).to_string()).expect("an object")
    }
}
