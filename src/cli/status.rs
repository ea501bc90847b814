//! Exit statuses, and messages on standard error.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use crate::{Error, ErrorKind};

/// How a command ended. The greater outranks the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    /// A puzzle was not proved unique, or an order was not filled.
    Short,
    /// An answer could not be judged.
    Undecided,
    BadInput,
}

impl Status {
    /// The status that an error calls for. A closed pipe is no error.
    pub fn of(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Closed => Self::Done,
            ErrorKind::Unfilled | ErrorKind::Unproved => Self::Short,
            _ => Self::BadInput,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::Short => 1,
            Status::BadInput => 2,
            Status::Undecided => 3,
        })
    }
}

/// Prints an error and gives the status that it calls for.
pub fn report(error: &Error) -> Status {
    let status = Status::of(error);
    if status == Status::Done {
        return status;
    }
    let coloured = std::io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|v| v.is_empty());
    let label = if coloured { "\x1b[1;31merror:\x1b[0m" } else { "error:" };
    write_line(&format!("{label} {error}"));
    status
}

/// Prints a message on standard error, with escapes for anything that a terminal would obey.
pub fn say(message: impl Display) {
    let lines: Vec<_> = message.to_string().split('\n').map(hapax_kit::printable).collect();
    write_line(&lines.join("\n"));
}

/// If standard error is closed there is nobody to tell.
fn write_line(text: &str) {
    let _ = super::progress::suspend(|| writeln!(std::io::stderr(), "{text}"));
}
