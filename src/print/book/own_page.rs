//! The pages that a publisher supplies, as an order names them.

use std::path::{Path, PathBuf};

use hapax_kit::codec::toml::{Entry, Table};
use serde::{Deserialize, Serialize};

use crate::print::assets::Assets;
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OwnPage {
    pub heading: Option<String>,
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<PathBuf>,
}

impl OwnPage {
    /// Reads a list of tables.
    pub fn all(entry: &Entry, folder: &Path, assets: &Assets) -> Result<Vec<Self>> {
        let read = |table: &Table| {
            table.allow(&["heading", "text", "file", "picture"])?;
            let picture = table
                .get("picture")
                .map(|entry| entry.read(|name| assets.locate(folder, name)))
                .transpose()?;
            let text = match (table.get("text"), table.get("file")) {
                (Some(text), None) => text.texts()?.join("\n"),
                (None, Some(path)) => path.read(|path| assets.text(&assets.path(folder, path)))?,
                (None, None) if picture.is_some() => String::new(),
                _ => {
                    return Err(Error::input("give either `text` or `file`, or a `picture`")
                        .at_line(table.line));
                }
            };
            Ok(Self { heading: text_of(table, "heading")?, text, picture })
        };
        entry.tables()?.into_iter().map(read).collect()
    }
}

/// The text under a key, unless it is blank.
pub(super) fn text_of(table: &Table, key: &str) -> Result<Option<String>> {
    let text = table.get(key).map(Entry::text).transpose()?;
    Ok(text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()))
}
