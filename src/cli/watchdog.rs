//! The thread that watches over a run: it draws the progress, hears Ctrl-C, keeps the time limit, and ends
//! a stopped command that does not end by itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::status::{self, Status};
use super::stop::{self, Reason};
use super::{output, progress};
use crate::{Result, save};

const TICK: Duration = Duration::from_millis(50);

/// Starts watching. SIGHUP is left as it was found, so that a job under `nohup` outlives its terminal.
pub fn start(time_limit: Option<Duration>) -> Result<()> {
    let (start, signalled) = (Instant::now(), Arc::new(AtomicBool::new(false)));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, signalled.clone())?;
    }
    // A limit on the size of files then gives an error, as a full disk does, and not a sudden end.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    let watch = move || {
        while stop::reason().is_none() {
            thread::sleep(TICK);
            progress::tick();
            if signalled.load(Relaxed) {
                stop::raise(Reason::Interrupted);
            } else if time_limit.is_some_and(|limit| start.elapsed() >= limit) {
                stop::raise(Reason::TimeLimit);
            }
        }
        #[cfg(feature = "bank")]
        crate::bank::stop_waiting(Duration::from_millis(700));
        thread::sleep(stop::grace());
        end()
    };
    thread::Builder::new().spawn(watch)?;
    Ok(())
}

/// Ends the process as the command would have: finished results are kept, and nothing is left half done.
fn end() -> ! {
    // Telling the user can block on a terminal that is paused, which must not keep the process alive.
    let tell = thread::spawn(|| {
        progress::hide();
        stop::check().err().map(|error| status::report(&error))
    });
    let kept = output::keep_finished();
    let status = kept.map_or_else(|error| status::report(&error), |()| Status::Short);
    let _no_more_commits = save::abandon_all();
    if !tell.is_finished() {
        thread::sleep(TICK);
    }
    std::process::exit(status as i32)
}
