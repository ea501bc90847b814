//! The files that this run reads, known by what they are and not by what they are called.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Error, Result};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// `None` in a program that only uses the library, which may well rewrite what it once read.
static INPUTS: Mutex<Option<Vec<Identity>>> = Mutex::new(None);

fn inputs() -> MutexGuard<'static, Option<Vec<Identity>>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, no file that is noted as an input can be an output.
pub(crate) fn guard_inputs() {
    inputs().get_or_insert_default();
}

/// Notes a file that this run reads, or will; `-` is standard input.
pub(crate) fn note_input(path: &Path) {
    if let Some(inputs) = &mut *inputs() {
        match path == Path::new("-") {
            true => inputs.extend(Identity::of_stream(io::stdin())),
            false => inputs.extend(Identity::all_of(path)),
        }
    }
}

/// Refuses an output that is one of the inputs.
pub(super) fn check(path: &Path) -> Result<()> {
    Identity::all_of(path).try_for_each(|output| refuse_input(Some(output)))
}

/// Refuses a standard output that the shell has pointed at one of the inputs.
pub(crate) fn check_stdout() -> Result<()> {
    refuse_input(Identity::of_stream(io::stdout()))
}

/// Whether this is the file that standard output goes to, as `/dev/stdout` may be.
pub(crate) fn is_stdout(path: &Path) -> bool {
    Identity::of(path).is_some_and(|file| Some(file) == Identity::of_stream(io::stdout()))
}

fn refuse_input(output: Option<Identity>) -> Result<()> {
    match inputs().iter().flatten().any(|input| Some(input) == output.as_ref()) {
        true => Err(Error::input("this is also an input; write to another file")),
        false => Ok(()),
    }
}

/// The same for all names and links of one file.
#[derive(PartialEq, Eq)]
pub(super) enum Identity {
    /// Its device and inode.
    Number(u64, u64),
    /// For a file that is not there yet, and on systems that do not number them.
    Path(PathBuf),
}

impl Identity {
    /// Its path counts too, since a file may come or go during the run, as a bank's journal does.
    fn all_of(path: &Path) -> impl Iterator<Item = Self> {
        let both = Self::of(path).map(|file| [Some(file), resolve(path).ok().map(Self::Path)]);
        both.into_iter().flatten().flatten()
    }

    /// `None` for a pipe, a device or a folder, none of which can be overwritten.
    fn of(path: &Path) -> Option<Self> {
        let by_path = || resolve(path).ok().map(Self::Path);
        match path.metadata() {
            Ok(found) if found.is_file() => Self::number(&found).or_else(by_path),
            Ok(_) => None,
            Err(_) => by_path(),
        }
    }
}

#[cfg(unix)]
impl Identity {
    pub fn number(found: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        found.is_file().then(|| Self::Number(found.dev(), found.ino()))
    }

    fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        let file = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::number(&file.metadata().ok()?)
    }
}

#[cfg(not(unix))]
impl Identity {
    pub fn number(_: &Metadata) -> Option<Self> {
        None
    }

    fn of_stream<T>(_: T) -> Option<Self> {
        None
    }
}

/// The absolute path at the end of any symbolic links, whether or not a file is there yet.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Ok(path) };
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}
