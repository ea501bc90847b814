//! How puzzles share a page.

use hapax_kit::codec::toml::Table;
use serde::{Deserialize, Serialize};

use crate::print::length::{self, MM};
use crate::{Error, Result};

/// What is not set falls to the book's design, and then to as many as fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Layout {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_page: Option<PerPage>,
    /// The smallest cell, in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) enum PerPage {
    Fit,
    Count(usize),
}

impl TryFrom<String> for PerPage {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        match (text.trim().to_lowercase().as_str(), text.trim().parse()) {
            ("fit" | "auto", _) => Ok(Self::Fit),
            (_, Ok(count @ (1 | 2 | 4 | 6))) => Ok(Self::Count(count)),
            _ => Err(Error::input(format!("expected 1, 2, 4, 6 or fit, found `{text}`"))),
        }
    }
}

impl From<PerPage> for String {
    fn from(per_page: PerPage) -> Self {
        match per_page {
            PerPage::Fit => "fit".to_owned(),
            PerPage::Count(count) => count.to_string(),
        }
    }
}

impl Layout {
    /// Reads a chapter's keys.
    pub fn of(table: &Table) -> Result<Self> {
        let mut layout = Self::default();
        for entry in ["per-page", "cell"].into_iter().filter_map(|key| table.get(key)) {
            entry.read(|value| layout.set(&entry.key, value))?;
        }
        Ok(layout)
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "cell" => self.cell = Some(length::parse(value, MM)?),
            _ => self.per_page = Some(value.to_owned().try_into()?),
        }
        Ok(())
    }

    pub fn or(self, other: Self) -> Self {
        Self { per_page: self.per_page.or(other.per_page), cell: self.cell.or(other.cell) }
    }
}
