//! Where results go: standard output, or a file that is never overwritten unasked.

use std::fs::File;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{Error, Result};

/// The two forms in which records are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Pictures in text, which the other commands read back
    #[default]
    Text,
    /// One JSON record a line
    #[value(alias = "json")]
    Jsonl,
}

#[derive(Debug, clap::Args)]
pub struct OutputArgs {
    /// Write here instead of to standard output
    #[arg(long, short, value_name = "PATH", display_order = 800)]
    pub output: Option<PathBuf>,

    /// Overwrite what is there
    #[arg(long, display_order = 801)]
    pub force: bool,
}

impl OutputArgs {
    /// Opens the output. It may not be one of the `inputs`, which writing would destroy unread.
    pub fn open(&self, inputs: &[PathBuf]) -> Result<Output> {
        let path = self.output.clone().filter(|path| path.as_os_str() != "-");
        let Some(path) = path else { return Ok(Output::stdout()) };
        let same = |input: &PathBuf| {
            input.canonicalize().is_ok_and(|a| path.canonicalize().is_ok_and(|b| a == b))
        };
        if inputs.iter().any(same) {
            return Err(Error::input("this is also an input; write to another file")
                .in_file(path.display()));
        }
        // A device or a pipe holds nothing that could be lost.
        let replace = self.force || path.metadata().is_ok_and(|found| !found.is_file());
        match if replace { File::create(&path) } else { File::create_new(&path) } {
            Ok(file) => Ok(Output::new(Box::new(file), path.display().to_string())),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Error::input("the file exists; --force overwrites it").in_file(path.display()))
            }
            Err(error) => Err(Error::io(&path, error)),
        }
    }
}

/// A stream of results. Slow ones show at once, and quick ones share a write.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    name: String,
    flushed: Option<Instant>,
}

impl Output {
    pub fn stdout() -> Self {
        Self::new(Box::new(std::io::stdout()), "standard output".to_owned())
    }

    fn new(writer: Box<dyn Write + Send>, name: String) -> Self {
        Self { writer: BufWriter::with_capacity(1 << 16, writer), name, flushed: None }
    }

    /// Writes text and a line break.
    pub fn line(&mut self, text: &str) -> Result<()> {
        let written =
            self.writer.write_all(text.as_bytes()).and_then(|()| self.writer.write_all(b"\n"));
        written.map_err(|error| Error::io(&self.name, error))?;
        match self.flushed {
            Some(then) if then.elapsed() < Duration::from_millis(5) => Ok(()),
            _ => self.flush(),
        }
    }

    /// Writes out what is held back. Every command ends with this, or a full disk would pass unseen.
    pub fn flush(&mut self) -> Result<()> {
        self.flushed = Some(Instant::now());
        self.writer.flush().map_err(|error| Error::io(&self.name, error))
    }
}

/// A bar with the time left, drawn on standard error if that is a terminal.
pub fn progress_bar(count: u64, label: String) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left");
    ProgressBar::new(count).with_style(style.expect("a fixed template")).with_message(label)
}
