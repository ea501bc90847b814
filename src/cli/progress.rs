//! The one line of progress, on standard error if that is a terminal.
//!
//! Every command gets it without asking: once a run has lasted a moment, the line shows the time. A
//! command that knows more starts a [`Progress`]. The watchdog draws the line, so it moves even while one
//! puzzle takes all the threads.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A quicker run shows nothing.
const DELAY: Duration = Duration::from_millis(700);

struct Line {
    bar: ProgressBar,
    /// `None` once the line is off for good.
    start: Option<Instant>,
}

static LINE: LazyLock<Mutex<Line>> = LazyLock::new(|| {
    let bar = ProgressBar::hidden().with_style(style(Some(0), 0)).with_message("working");
    Mutex::new(Line { bar, start: Some(Instant::now()) })
});

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A stretch of work that can be counted. Dropping it brings the plain line back.
pub struct Progress(ProgressBar);

impl Progress {
    /// Shows a label, with a bar and the time left if the `count` of things to do is known.
    pub fn start(label: impl ToString, count: Option<u64>) -> Self {
        let bar = line().bar.clone();
        bar.set_message(label.to_string());
        bar.set_length(count.unwrap_or(u64::MAX));
        bar.set_position(0);
        bar.reset_eta();
        Self(bar)
    }

    /// One more is done. Any thread may say so.
    pub fn step(&self) {
        self.0.inc(1);
    }

    /// So many are done.
    pub fn reach(&self, done: u64) {
        self.0.set_position(done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.set_message("working");
        self.0.set_position(0);
        self.0.unset_length();
    }
}

fn style(count: Option<u64>, done: u64) -> ProgressStyle {
    let template = match (count, done) {
        (None | Some(0 | 1 | u64::MAX), 0) => "{spinner} {msg}, {elapsed}",
        (None | Some(u64::MAX), _) => "{spinner} {msg}: {human_pos} done, {elapsed}",
        (_, 0) => "{spinner} {msg} {wide_bar} 0/{human_len}, {elapsed}",
        _ => "{spinner} {msg} {wide_bar} {human_pos}/{human_len}, {eta} left",
    };
    ProgressStyle::with_template(template).expect("a fixed template").tick_chars("-\\|/ ")
}

/// Draws the line again, if it is due. Does nothing while other text is being written.
pub fn tick() {
    let Ok(line) = LINE.try_lock() else { return };
    if line.start.is_some_and(|start| start.elapsed() >= DELAY) {
        line.bar.set_style(style(line.bar.length(), line.bar.position()));
        if line.bar.is_hidden() {
            line.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        line.bar.tick();
    }
}

/// Takes the line off the terminal while other text is written there.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    line().bar.suspend(write)
}

/// Takes the line off for good: the run is over, or somebody is typing its input.
pub fn hide() {
    let mut line = line();
    line.start = None;
    line.bar.finish_and_clear();
    line.bar.set_draw_target(ProgressDrawTarget::hidden());
}
