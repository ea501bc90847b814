//! The files that an order or a style names: fonts, pictures, texts and puzzles.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::formats::{Reader, file};
use crate::{Error, Result, save};

const LARGEST_FILE: u64 = 256 << 20;

/// Finds a file among those that a program has handed over in memory, or else on the disk.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assets(BTreeMap<PathBuf, Arc<[u8]>>);

impl Assets {
    pub fn attach(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.insert(name.into(), bytes.into());
    }

    /// The path by which a file is kept: from the root, so that a book can be set again in any folder.
    pub fn locate(&self, folder: &Path, name: &str) -> Result<PathBuf> {
        let path = self.path(folder, name);
        if self.0.contains_key(&path) {
            return Ok(path);
        }
        save::note_input(&path);
        path.metadata()
            .and_then(|_| std::path::absolute(&path))
            .map_err(|error| Error::io(&path, error))
    }

    /// The path of a file that is named in `folder`.
    pub fn path(&self, folder: &Path, name: &str) -> PathBuf {
        if self.0.contains_key(Path::new(name)) { name.into() } else { folder.join(name) }
    }

    pub fn bytes(&self, path: &Path) -> Result<Vec<u8>> {
        if let Some(bytes) = self.0.get(path) {
            return Ok(bytes.to_vec());
        }
        let mut bytes = Vec::new();
        file::open(path)?
            .take(LARGEST_FILE)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::io(path, error))?;
        Ok(bytes)
    }

    pub fn text(&self, path: &Path) -> Result<String> {
        match self.0.get(path) {
            Some(bytes) => file::decode(bytes).map_err(|error| error.in_file(path.display())),
            None => file::read_text(path),
        }
    }

    pub fn puzzles(&self, path: &Path) -> Result<Reader> {
        match self.0.get(path) {
            Some(bytes) => Ok(Reader::of_bytes(&file::name(path), Cursor::new(bytes.clone()))),
            None => Reader::open(path),
        }
    }
}
