//! The progress of a bulk job on standard error: a bar on a terminal, and plain lines in a log.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::HumanCount;

use super::progress;
use super::status::{self, Status, say};
use crate::bank::Progress;

/// The first plain line comes after this long, and each later one after twice the last, up to a minute.
const FIRST_LINE: Duration = Duration::from_secs(1);
const LATEST_LINE: Duration = Duration::from_secs(60);

/// Shows one line of an order after another.
#[derive(Default)]
pub struct Meter {
    line: Option<Line>,
    worst: Option<Status>,
}

struct Line {
    bar: progress::Progress,
    label: String,
    count: u64,
    /// How many were there at the start.
    had: u64,
    start: Instant,
    /// When the next plain line is due, from the start.
    due: Duration,
}

impl Meter {
    pub fn show(&mut self, progress: Progress<'_>) {
        match progress {
            Progress::Begun(demand, had) => {
                let (count, start) = (demand.count, Instant::now());
                let bar = progress::Progress::start(demand, Some(count));
                self.line = Some(Line {
                    bar,
                    label: demand.to_string(),
                    count,
                    had,
                    start,
                    due: FIRST_LINE,
                });
            }
            Progress::Reached(done) => self.line.iter_mut().for_each(|line| line.reach(done)),
            Progress::Left(done) => self.line.take().into_iter().for_each(|line| line.leave(done)),
            Progress::Dry(error) => self.worst = self.worst.max(Some(status::report(&error))),
        }
    }

    /// How the job has gone so far.
    pub fn status(&self) -> Status {
        self.worst.unwrap_or(Status::Done)
    }
}

impl Line {
    fn reach(&mut self, done: u64) {
        let (elapsed, made) = (self.start.elapsed(), done.saturating_sub(self.had));
        if std::io::stderr().is_terminal() {
            self.bar.reach(done);
        } else if elapsed >= self.due {
            self.due = elapsed + elapsed.min(LATEST_LINE);
            let left = self.count.saturating_sub(done) as f64;
            let left = (made > 0).then(|| roughly(elapsed.mul_f64(left / made as f64)));
            self.say(done, &left.map_or("working".to_owned(), |left| format!("about {left} left")));
        }
    }

    fn leave(self, done: u64) {
        match done.saturating_sub(self.had) {
            0 => self.say(done, "none made"),
            made => {
                let time = roughly(self.start.elapsed());
                self.say(done, &format!("{} made in {time}", HumanCount(made)));
            }
        }
    }

    fn say(&self, done: u64, remark: &str) {
        let (done, count) = (HumanCount(done), HumanCount(self.count));
        say(format_args!("{}: {done}/{count}, {remark}", self.label));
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
