//! A run's exclusive right to write one target: a locked, hidden file beside it.
//!
//! The hidden file's name follows from the target's. So a second run meets the lock, and a run after a
//! kill finds what was left. The system lifts the lock when its process ends, however it ends.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind::{AlreadyExists, NotFound};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use xxhash_rust::xxh3::xxh3_64;

use super::inputs::Identity;
use crate::{Error, ErrorKind, Result};

/// The hidden files of this process. It is locked for the length of a commit.
static CLAIMED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Holds off [`abandon_all`], and gives the hidden files that have not been committed.
pub(super) fn claimed() -> MutexGuard<'static, Vec<PathBuf>> {
    CLAIMED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that must end without unwinding: waits for a commit that is under way, and removes all
/// that is still staged. No other commit starts while the result is held.
pub(crate) fn abandon_all() -> impl Sized {
    let claimed = claimed();
    claimed.iter().for_each(|path| clear(path));
    claimed
}

/// Dropping it removes the hidden file, unless a commit has taken that off the list.
#[derive(Debug)]
pub(super) struct Claim {
    pub file: File,
    pub path: PathBuf,
    /// The folders that were made for it, the innermost first.
    made: Vec<PathBuf>,
}

impl Claim {
    /// Claims a resolved path. `recover` is first shown the hidden file of a killed run, if there is one.
    pub fn new(
        target: &Path,
        make_folder: bool,
        recover: impl Fn(&Path) -> Result<()>,
    ) -> Result<Self> {
        let name = xxh3_64(target.file_name().unwrap_or_default().as_encoded_bytes());
        let path = target.with_file_name(format!(".hapax-{name:016x}"));
        if claimed().contains(&path) {
            return Err(Error::input("two outputs have this name; choose another for one of them"));
        }
        let missing = path.ancestors().skip(1).take_while(|folder| make_folder && !folder.exists());
        let made: Vec<_> = missing.map(Path::to_owned).collect();
        made.first().map_or(Ok(()), fs::create_dir_all)?;
        loop {
            let (file, is_new) = match File::create_new(&path) {
                Err(error) if error.kind() == AlreadyExists && !path.is_symlink() => {
                    match File::options().write(true).open(&path) {
                        Err(error) if error.kind() == NotFound => continue,
                        opened => (opened?, false),
                    }
                }
                created => (created?, true),
            };
            // Any other failure means a file system without locks, which must stay usable.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                let cause = "another hapax is writing this; try again when it has finished";
                return Err(Error::new(ErrorKind::Io, cause));
            }
            // Its last owner may have renamed it between our opening and our locking.
            let locked = Identity::number(&file.metadata()?);
            if !path.symlink_metadata().is_ok_and(|now| Identity::number(&now) == locked) {
                continue;
            }
            if is_new {
                clear_companions(&path);
                claimed().push(path.clone());
                return Ok(Self { file, path, made });
            }
            recover(&path)?;
            if path.symlink_metadata().is_ok_and(|now| Identity::number(&now) == locked) {
                fs::remove_file(&path)?;
            }
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        claimed().extract_if(.., |path| *path == self.path).for_each(|path| clear(&path));
        // Only an empty folder can be removed.
        self.made.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
}

/// The note which tells a later run to finish putting this hidden file in place.
pub(super) fn note_of(hidden: &Path) -> PathBuf {
    hidden.with_extension("due")
}

/// Where the files for a claimed folder wait.
pub(super) fn files_of(hidden: &Path) -> PathBuf {
    hidden.with_extension("files")
}

fn clear(hidden: &Path) {
    clear_companions(hidden);
    _ = fs::remove_file(hidden);
}

fn clear_companions(hidden: &Path) {
    _ = fs::remove_file(note_of(hidden));
    _ = fs::remove_dir_all(files_of(hidden));
}
