//! Writing a file whole or not at all.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

/// A finished file under a passing name, which is removed unless it is committed.
pub(crate) struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    /// Writes the bytes beside `path`, making its folder if need be.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(|error| Error::io(folder, error))?;
        let write = || {
            // Created as any file is, since a temporary file's own permissions are private.
            let mut file = tempfile::Builder::new()
                .prefix(".hapax-")
                .make_in(folder, |path| File::create_new(path))?;
            file.as_file_mut().write_all(bytes).map(|()| file)
        };
        Ok(Self { file: write().map_err(|error| Error::io(path, error))?, path: path.to_owned() })
    }

    /// Waits until the bytes are on the disk.
    pub fn synced(self) -> Result<Self> {
        self.file.as_file().sync_all().map_err(|error| Error::io(&self.path, error))?;
        Ok(self)
    }

    /// Puts it in the place of whatever was there.
    pub fn commit(self) -> Result<()> {
        self.file.persist(&self.path).map(drop).map_err(|fault| Error::io(&self.path, fault.error))
    }
}
