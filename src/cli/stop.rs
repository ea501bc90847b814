//! The run's one signal to stop, which Ctrl-C, SIGTERM and `--time-limit` raise.
//!
//! Work that looks at [`signal`] ends by itself. Any other is ended by the watchdog a moment later.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use hapax_kit::Stop;

use crate::{Error, Result};

/// Why the run was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Interrupted,
    TimeLimit,
}

static SIGNAL: LazyLock<Stop> = LazyLock::new(Stop::default);
static REASON: OnceLock<Reason> = OnceLock::new();
static HAS_WORK_TO_SAVE: AtomicBool = AtomicBool::new(false);

/// To pass to anything that takes a [`Stop`]. Follow that with [`check`].
pub fn signal() -> &'static Stop {
    &SIGNAL
}

/// Stops the run. The first reason stands.
pub fn raise(reason: Reason) {
    REASON.get_or_init(|| reason);
    SIGNAL.set();
}

/// `None` while the run may go on.
pub fn reason() -> Option<Reason> {
    REASON.get().copied()
}

/// An error, with exit status 1, once the run is stopped.
pub fn check() -> Result<()> {
    match reason() {
        None => Ok(()),
        Some(Reason::Interrupted) => Err(Error::unfilled("interrupted")),
        Some(Reason::TimeLimit) => Err(Error::unfilled("stopped at the time limit")),
    }
}

/// Asks for time to store finished puzzles after a stop.
pub fn allow_time_to_save() {
    HAS_WORK_TO_SAVE.store(true, Relaxed);
}

/// How long a stopped command has to end by itself.
pub fn grace() -> Duration {
    Duration::from_millis(if HAS_WORK_TO_SAVE.load(Relaxed) { 10_000 } else { 400 })
}

/// Reads `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| Error::input("write a number of seconds above 0, such as 30 or 2.5"))
}
