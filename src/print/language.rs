//! The languages in which pages can be printed.

use std::str::FromStr;

use crate::{Error, Result};

/// A language, with its file of the words that belong to no genre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    pub code: &'static str,
    /// In English and in itself, in lower case.
    pub names: &'static [&'static str],
    pub words: &'static str,
}

macro_rules! language {
    ($code:literal: $($name:literal),*) => {
        Language {
            code: $code,
            names: &[$($name),*],
            words: include_str!(concat!("../../assets/words/", $code, ".toml")),
        }
    };
}

impl Language {
    pub const ENGLISH: Self = language!("en": "english");
    pub const ALL: [Self; 7] = [
        Self::ENGLISH,
        language!("de": "german", "deutsch"),
        language!("fr": "french", "français", "francais"),
        language!("es": "spanish", "español", "espanol"),
        language!("it": "italian", "italiano"),
        language!("nl": "dutch", "nederlands"),
        language!("pt": "portuguese", "português", "portugues"),
    ];
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

/// Reads `de`, `de-AT` or `German`.
impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let name = lower.split(['-', '_']).next().unwrap_or_default();
        let is_named = |language: &Self| language.code == name || language.names.contains(&name);
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            let codes = Self::ALL.map(|language| language.code).join(", ");
            Error::input(format!(
                "unknown language `{text:.40}`; choose from {codes}, or give your own words with --words"
            ))
        })
    }
}
