//! Where results go: standard output, or a file that appears when the command has finished.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use super::progress;
use super::status::{Status, say};
use super::stop::{self, Reason};
use crate::save::{self, Existing, Staged};
use crate::{Error, Result};

const BUFFER: usize = 1 << 16;
/// The longest that a result waits for others to share its write to a stream.
const LINGER: Duration = Duration::from_millis(10);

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
    /// Opens the output for results that each stand alone, so that a stopped run keeps those that it has.
    ///
    /// The output may not be any file that the run reads. Name in `inputs` those that are not open yet.
    pub fn open(&self, inputs: &[PathBuf]) -> Result<Output> {
        let output = self.open_whole(inputs)?;
        if let Output::File(file) = &output {
            *lock(&KEPT_IF_STOPPED) = Arc::downgrade(file);
        }
        Ok(output)
    }

    /// The same, for a result that is of no use in part.
    pub fn open_whole(&self, inputs: &[PathBuf]) -> Result<Output> {
        inputs.iter().for_each(|path| save::note_input(path));
        if inputs.iter().any(|path| path == Path::new("-")) && io::stdin().is_terminal() {
            progress::hide();
        }
        match self.output.as_ref().filter(|path| *path != Path::new("-") && !save::is_stdout(path))
        {
            None => Output::stdout(),
            // A device or a pipe holds nothing that could be lost.
            Some(path) if path.metadata().is_ok_and(|found| !found.is_file()) => {
                let device = File::options().write(true).open(path);
                let device = device.map_err(|error| Error::io(path, error))?;
                Ok(Output::stream(device.is_terminal(), device, path.display().to_string()))
            }
            Some(path) => {
                let staged = Staged::open(path, Existing::forced(self.force))?;
                let file =
                    Unfinished { writer: BufWriter::with_capacity(BUFFER, staged), lines: 0 };
                Ok(Output::File(Arc::new(Mutex::new(Some(file)))))
            }
        }
    }
}

/// Results, a line at a time. A file changes only at [`Self::finish`] or [`Self::commit`].
#[must_use]
pub enum Output {
    Stream {
        writer: Arc<Mutex<BufWriter<Box<dyn Write + Send>>>>,
        name: String,
        is_terminal: bool,
    },
    /// Emptied by whoever finishes it: the command, or the watchdog.
    File(Arc<Mutex<Option<Unfinished>>>),
}

pub struct Unfinished {
    writer: BufWriter<Staged>,
    lines: u64,
}

static KEPT_IF_STOPPED: Mutex<Weak<Mutex<Option<Unfinished>>>> = Mutex::new(Weak::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Output {
    pub fn stdout() -> Result<Self> {
        let name = "standard output";
        save::check_stdout().map_err(|error| error.in_file(name))?;
        Ok(Self::stream(io::stdout().is_terminal(), io::stdout(), name.to_owned()))
    }

    fn stream(is_terminal: bool, stream: impl Write + Send + 'static, name: String) -> Self {
        let stream: Box<dyn Write + Send> = Box::new(stream);
        let writer = Arc::new(Mutex::new(BufWriter::with_capacity(BUFFER, stream)));
        let shared = Arc::downgrade(&writer);
        // A failure leaves the bytes in the buffer, so the command's next write meets it too.
        std::thread::spawn(move || {
            std::thread::sleep(LINGER);
            while shared.upgrade().is_some_and(|writer| lock(&writer).flush().is_ok()) {
                std::thread::sleep(LINGER);
            }
        });
        Self::Stream { writer, name, is_terminal }
    }

    /// Writes text and a line break.
    pub fn line(&mut self, text: &str) -> Result<()> {
        match self {
            Self::Stream { writer, name, is_terminal } => {
                let mut writer = lock(writer);
                let written = match is_terminal {
                    true => progress::suspend(|| writeln!(writer, "{text}").and(writer.flush())),
                    false => writeln!(writer, "{text}"),
                };
                written.map_err(|error| Error::io(name, error))
            }
            Self::File(file) => lock(file).as_mut().map_or_else(stop::check, |file| {
                file.lines += 1;
                let written = writeln!(file.writer, "{text}");
                written.map_err(|error| Error::io(file.writer.get_ref().path(), error))
            }),
        }
    }

    /// Ends a command's output, and gives its status back. Bad input or Ctrl-C never costs an old file.
    pub fn finish(self, status: Status) -> Result<Status> {
        match &self {
            Self::Stream { .. } => self.commit(|| Ok(()))?,
            Self::File(file) => lock(file).take().map_or(Ok(()), |file| file.finish(status))?,
        }
        Ok(status)
    }

    /// Ends a whole output, together with another change that is made only if all of it was written.
    pub fn commit(self, also: impl FnOnce() -> Result<()>) -> Result<()> {
        match self {
            Self::Stream { writer, name, .. } => {
                lock(&writer).flush().map_err(|error| Error::io(name, error))?;
                also()
            }
            Self::File(file) => lock(&file).take().map_or_else(stop::check, |f| f.commit(also)),
        }
    }
}

impl Unfinished {
    fn finish(self, status: Status) -> Result<()> {
        let path = self.writer.get_ref().path();
        let is_empty = self.lines == 0 && status != Status::Done;
        let has_failed = status == Status::BadInput
            || (status != Status::Done && stop::reason() == Some(Reason::Interrupted));
        if (is_empty || has_failed) && path.metadata().is_ok_and(|old| old.len() > 0) {
            say(format_args!("{}: left as it was", path.display()));
            return Ok(());
        }
        if is_empty { Ok(()) } else { self.commit(|| Ok(())) }
    }

    fn commit(self, also: impl FnOnce() -> Result<()>) -> Result<()> {
        let path = self.writer.get_ref().path().to_owned();
        let staged =
            self.writer.into_inner().map_err(|fault| Error::io(path, fault.into_error()))?;
        save::commit(vec![staged], also)
    }
}

/// Finishes the file of a stopped command that has not done so itself.
pub fn keep_finished() -> Result<()> {
    let file = lock(&KEPT_IF_STOPPED).upgrade();
    file.map_or(Ok(()), |file| Output::File(file).finish(Status::Short).map(drop))
}
