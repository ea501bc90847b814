//! What the bank has to tell, on standard error: a bar on a terminal, and plain lines in a log.

use std::io::IsTerminal;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::HumanCount;

use super::progress::Progress;
use super::status::{self, say};
use super::stop;
use crate::bank::{Event, Watcher};

/// The first plain line comes after this long, and each later one after twice the last, up to a minute.
const FIRST_LINE: Duration = Duration::from_secs(1);
const LATEST_LINE: Duration = Duration::from_secs(60);

/// Shows progress, notes and failures, and stops with the run.
pub fn watcher() -> Watcher {
    watch(false)
}

/// The same, with a line that sums up each task.
pub fn summing_watcher() -> Watcher {
    watch(true)
}

fn watch(sums_up: bool) -> Watcher {
    let task = Mutex::new(None);
    Watcher::new(stop::signal().clone(), move |event| {
        let mut task = task.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Begun { task: label, done, count } => {
                *task = None;
                *task = Some(Task::start(label, done, count));
            }
            Event::Reached(done) => task.iter_mut().for_each(|task| task.reach(done)),
            Event::Ended(done) => {
                task.take().filter(|_| sums_up).iter().for_each(|task| task.sum_up(done))
            }
            Event::Failed(error) => _ = status::report(error),
            Event::Note(note) => say(format_args!("note: {note}")),
        }
    })
}

struct Task {
    bar: Progress,
    label: String,
    count: Option<u64>,
    /// How many were there at the start.
    had: u64,
    start: Instant,
    /// When the next plain line is due, from the start. A terminal gets none.
    due: Option<Duration>,
}

impl Task {
    fn start(label: &str, had: u64, count: Option<u64>) -> Self {
        let (bar, due) = (Progress::start(label, count), Some(FIRST_LINE));
        let due = due.filter(|_| !std::io::stderr().is_terminal());
        Self { bar, label: label.to_owned(), count, had, start: Instant::now(), due }
    }

    fn reach(&mut self, done: u64) {
        let (elapsed, made) = (self.start.elapsed(), done.saturating_sub(self.had));
        self.bar.reach(done);
        if self.due.is_some_and(|due| elapsed >= due) {
            self.due = Some(elapsed + elapsed.min(LATEST_LINE));
            let left = self.count.filter(|_| made > 0).map(|count| count.saturating_sub(done));
            let left = left.map(|left| roughly(elapsed.mul_f64(left as f64 / made as f64)));
            self.say(done, &left.map_or("working".to_owned(), |left| format!("about {left} left")));
        }
    }

    fn sum_up(&self, done: u64) {
        match done.saturating_sub(self.had) {
            0 => self.say(done, "none made"),
            made => {
                let time = roughly(self.start.elapsed());
                self.say(done, &format!("{} made in {time}", HumanCount(made)));
            }
        }
    }

    fn say(&self, done: u64, remark: &str) {
        let count = self.count.map_or(String::new(), |count| format!("/{}", HumanCount(count)));
        say(format_args!("{}: {}{count}, {remark}", self.label, HumanCount(done)));
    }
}

/// A time to about two figures: `0.4 s`, `12 min`, `3.5 h`.
pub fn roughly(time: Duration) -> String {
    let (number, unit) = match time.as_secs_f64() {
        seconds @ ..120.0 => (seconds.max(0.1), "s"),
        seconds @ ..7200.0 => (seconds / 60.0, "min"),
        seconds @ ..172_800.0 => (seconds / 3600.0, "h"),
        seconds => (seconds / 86_400.0, "days"),
    };
    format!("{number:.*} {unit}", usize::from(number < 10.0))
}
