//! Writes a JSON object field by field, without building it first.

use std::io::Result;

use serde::{Serialize, Serializer};

use crate::grid::Solution;

/// An object that has its first field already.
///
/// Every record is written with this. The methods that are not generic are compiled here in the kit,
/// which is optimised for speed.
pub struct JsonLine(pub Vec<u8>);

impl JsonLine {
    /// Starts a field, and gives the bytes to which its value must be added.
    pub fn key(&mut self, key: &str) -> Result<&mut Vec<u8>> {
        self.0.push(b',');
        serde_json::to_writer(&mut self.0, key)?;
        self.0.push(b':');
        Ok(&mut self.0)
    }

    pub fn field(&mut self, key: &str, value: impl Serialize) -> Result<()> {
        Ok(serde_json::to_writer(self.key(key)?, &value)?)
    }

    pub fn text(&mut self, key: &str, text: &str) -> Result<()> {
        self.field(key, text)
    }

    pub fn picture(&mut self, key: &str, picture: &Solution) -> Result<()> {
        self.field(key, picture)
    }

    /// Adds an object of names and numbers.
    pub fn counts(&mut self, key: &str, counts: &[(&str, u32)]) -> Result<()> {
        Ok(serde_json::Serializer::new(self.key(key)?).collect_map(counts.iter().copied())?)
    }
}
