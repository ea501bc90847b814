//! Ids: one for all the turned and mirrored forms of a puzzle.

use std::fmt;
use std::str::FromStr;

use xxhash_rust::xxh3::xxh3_128;

use super::Genre;
use crate::grid::Symmetry;
use crate::{Error, Result};

/// A 128-bit hash of a puzzle's canonical form, written as 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(#[doc(hidden)] pub u128);

/// The puzzle's id. Unless the genre has its own, the canonical form is the orientation with the least key.
pub fn id<G: Genre>(puzzle: &G) -> Id {
    let form = puzzle.canonical_form();
    let (puzzle, symmetries) = match &form {
        Some(form) => (form, &[Symmetry::NONE][..]),
        None => (puzzle, puzzle.symmetries()),
    };
    let (mut least, mut key) = (Vec::with_capacity(256), Vec::with_capacity(256));
    for &symmetry in symmetries {
        let size = symmetry.size(puzzle.size());
        key.clear();
        key.extend(G::NAME.as_bytes());
        key.extend([0, size.width() as u8, size.height() as u8]);
        match symmetry {
            Symmetry::NONE => puzzle.key(&mut key),
            _ => puzzle.turned(symmetry).key(&mut key),
        }
        if least.is_empty() || key < least {
            std::mem::swap(&mut least, &mut key);
        }
    }
    Id(xxh3_128(&least))
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let id = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32);
        id.map(Self)
            .ok_or_else(|| Error::input(format!("`{text}` is no id: those have 32 hex digits")))
    }
}
