//! Any number of files for one folder, which appear together. Nothing is kept in memory for each.

use std::fs;
use std::path::{Path, PathBuf};

use super::claim::{Claim, claimed, files_of, note_of};
use super::staged::{Existing, Staged, commit};
use crate::{Error, Result};

/// Files that wait for a folder. It is untouched until [`Self::commit`], and stays so if this is dropped.
#[derive(Debug)]
pub(crate) struct Folder {
    claim: Claim,
    path: PathBuf,
    existing: Existing,
}

impl Folder {
    /// Claims a folder, and makes it if need be. `existing` applies to each file, not to the folder.
    pub fn open(path: &Path, existing: Existing) -> Result<Self> {
        let open = || {
            let recover =
                |left: &Path| if note_of(left).exists() { move_in(left, path) } else { Ok(()) };
            let claim = Claim::new(&std::path::absolute(path)?.join("*"), true, recover)?;
            fs::create_dir(files_of(&claim.path))?;
            Ok(Self { claim, path: path.to_owned(), existing })
        };
        open().map_err(|error: Error| error.in_file(path.display()))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a file, by a name without folders. Any thread may do so.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let target = self.path.join(name);
        self.existing.allows(&target).map_err(|error| error.in_file(target.display()))?;
        fs::write(files_of(&self.claim.path).join(name), bytes).map_err(|e| Error::io(target, e))
    }

    /// Moves all the files in. If that is cut short, the next run to claim the folder moves the rest.
    pub fn commit(self) -> Result<()> {
        self.commit_with(Vec::new())
    }

    /// The same, together with files that were staged on their own.
    pub fn commit_with(self, mut others: Vec<Staged>) -> Result<()> {
        let hidden = &self.claim.path;
        for entry in fs::read_dir(files_of(hidden))? {
            let entry = entry?;
            let target = self.path.join(entry.file_name());
            // An input may have been opened since the file was added.
            self.existing.allows(&target).map_err(|error| error.in_file(target.display()))?;
            // A link may lead to another file system, which no renaming reaches.
            if target.is_symlink() {
                others.push(Staged::open(&target, self.existing)?.with(&fs::read(entry.path())?)?);
            }
        }
        let committed = commit(others, || {
            fs::write(note_of(hidden), "").map_err(|error| Error::io(&self.path, error))?;
            move_in(hidden, &self.path)
        });
        if committed.is_err() && note_of(hidden).exists() {
            claimed().retain(|path| path != hidden);
        }
        committed
    }
}

fn move_in(hidden: &Path, folder: &Path) -> Result<()> {
    for entry in fs::read_dir(files_of(hidden)).into_iter().flatten() {
        let entry = entry?;
        let target = folder.join(entry.file_name());
        if !target.is_symlink() {
            fs::rename(entry.path(), &target).map_err(|error| Error::io(target, error))?;
        }
    }
    Ok(())
}
