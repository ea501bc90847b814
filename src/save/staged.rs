//! One file in the making, and putting several in place together.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_128;

use super::claim::{Claim, claimed, note_of};
use super::inputs::{self, resolve};
use crate::{Error, Result};

/// What to do about a file that is at the target already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Existing {
    Refuse,
    /// Overwrite it, unless it is an input.
    Replace,
    /// It is this command's own earlier output, which may be read and then overwritten.
    Update,
}

impl Existing {
    /// What `--force`, or its absence, asks for.
    pub fn forced(force: bool) -> Self {
        if force { Self::Replace } else { Self::Refuse }
    }

    pub(super) fn allows(self, path: &Path) -> Result<()> {
        if self != Self::Update {
            inputs::check(path)?;
        }
        let cause = match path.metadata() {
            Ok(found) if found.is_dir() => "this is a folder; name a file",
            Ok(found) if !found.is_file() => "this is not a plain file",
            Ok(_) if self == Self::Refuse => "the file exists; --force overwrites it",
            Ok(found) if found.permissions().readonly() => "the file is write-protected",
            // Another user's file, or one that a viewer holds open, could not be replaced at the end.
            Ok(_) => return Ok(fs::File::options().write(true).open(path).map(drop)?),
            Err(_) => return Ok(()),
        };
        Err(Error::input(cause))
    }
}

/// A file that is being written. Its target is untouched until [`commit`], and stays so if this is dropped.
#[derive(Debug)]
pub(crate) struct Staged {
    claim: Claim,
    /// As the user gave it.
    name: PathBuf,
    target: PathBuf,
    existing: Existing,
}

impl Staged {
    /// Claims a path in a folder that exists. Do so before the work, and before reading an earlier
    /// version of the file: a commit that a killed run left half done is finished here.
    pub fn open(path: &Path, existing: Existing) -> Result<Self> {
        Self::claim(path, existing, false)
    }

    /// The same, but a missing folder is made. It is removed again if nothing is committed.
    pub fn open_making_folder(path: &Path, existing: Existing) -> Result<Self> {
        Self::claim(path, existing, true)
    }

    fn claim(path: &Path, existing: Existing, make_folder: bool) -> Result<Self> {
        let claim = || {
            existing.allows(path)?;
            if path.to_string_lossy().ends_with(std::path::is_separator) {
                return Err(Error::input("this names a folder; name a file"));
            }
            let target = resolve(path)?;
            let claim = Claim::new(&target, make_folder, |left| finish_if_due(left, &target))?;
            existing.allows(path)?;
            if let Ok(old) = target.metadata() {
                // Not every file system keeps permissions.
                _ = claim.file.set_permissions(old.permissions());
            }
            Ok(Self { claim, name: path.to_owned(), target, existing })
        };
        claim().map_err(|error| error.in_file(path.display()))
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.name
    }

    /// Changes what may be overwritten, once the caller has looked at what is there.
    pub fn allow(&mut self, existing: Existing) -> Result<()> {
        self.existing = existing;
        existing.allows(&self.name).map_err(|error| self.blame(error))
    }

    /// Adds bytes to the file.
    pub fn with(mut self, bytes: &[u8]) -> Result<Self> {
        self.write_all(bytes).map_err(|error| self.blame(error))?;
        Ok(self)
    }

    /// Puts this one file in place.
    pub fn commit(self) -> Result<()> {
        commit(vec![self], || Ok(()))
    }

    fn blame(&self, error: impl Into<Error>) -> Error {
        error.into().in_file(self.name.display())
    }
}

impl Write for Staged {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.claim.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Puts files in place together with another change, such as a bank's.
///
/// `also` runs once every byte is on the disk, when only renaming is left. If it fails, no file changes.
/// If the process dies after the first file is renamed, the next run to claim each of the others renames
/// that too. So put first the file that a later run reads.
pub(crate) fn commit(files: Vec<Staged>, also: impl FnOnce() -> Result<()>) -> Result<()> {
    let Some((first, others)) = files.split_first() else {
        let _no_abandoning = claimed();
        return also();
    };
    for file in &files {
        file.claim.file.sync_all().map_err(|error| file.blame(error))?;
        file.existing.allows(&file.name).map_err(|error| file.blame(error))?;
    }
    if !others.is_empty() {
        let content = fingerprint(&first.claim.path).map_err(|error| first.blame(error))?;
        let note = format!("{content} {}", first.target.display());
        for file in others {
            fs::write(note_of(&file.claim.path), &note).map_err(|error| file.blame(error))?;
        }
    }
    let mut claimed = claimed();
    also()?;
    fs::rename(&first.claim.path, &first.target).map_err(|error| first.blame(error))?;
    claimed.retain(|path| files.iter().all(|file| file.claim.path != *path));
    for file in others {
        fs::rename(&file.claim.path, &file.target).map_err(|error| file.blame(error))?;
        _ = fs::remove_file(note_of(&file.claim.path));
    }
    Ok(())
}

/// Renames a killed run's file, if the first file of its commit is in place.
fn finish_if_due(hidden: &Path, target: &Path) -> Result<()> {
    let note = fs::read_to_string(note_of(hidden)).unwrap_or_default();
    let Some((content, first)) = note.split_once(' ') else { return Ok(()) };
    if fingerprint(Path::new(first)).is_ok_and(|found| found == content) {
        fs::rename(hidden, target)?;
    }
    Ok(())
}

fn fingerprint(path: &Path) -> io::Result<String> {
    Ok(format!("{:032x}", xxh3_128(&fs::read(path)?)))
}
