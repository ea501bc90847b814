//! Numbered jobs in the background, so that the thread that stores their results can do so in large
//! steps, and can leave at once without waiting for a slow puzzle.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use hapax_kit::engine::Stop;
use hapax_kit::engine::parallel::in_order;

/// The most results that wait to be taken, and so the most puzzles in one transaction.
pub(super) const CHUNK: usize = 1 << 15;
const POLL: Duration = Duration::from_millis(2);

/// Jobs at work on rayon's global pool, from which this must not be used. Dropping it calls them off.
pub(super) struct Feed<T> {
    tray: Arc<Tray<T>>,
    halt: Stop,
    driver: Option<JoinHandle<()>>,
}

struct Tray<T>(Mutex<Results<T>>);

struct Results<T> {
    /// Next in order.
    ready: Vec<T>,
    /// Finished before an earlier job, by number.
    early: BTreeMap<u64, T>,
}

impl<T> Tray<T> {
    fn lock(&self) -> MutexGuard<'_, Results<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Send + 'static> Feed<T> {
    /// Starts `job(0)`, `job(1)`, … up to `end`.
    pub fn start(end: u64, job: impl Fn(u64, &Stop) -> T + Send + Sync + 'static) -> Self {
        let results = Results { ready: Vec::new(), early: BTreeMap::new() };
        let (tray, halt) = (Arc::new(Tray(Mutex::new(results))), Stop::default());
        let (theirs, their_halt) = (tray.clone(), halt.clone());
        let driver = thread::spawn(move || {
            let (tray, halt) = (&*theirs, &their_halt);
            let work = |number, stop: &Stop| {
                let result = job(number, stop);
                tray.lock().early.insert(number, result);
            };
            in_order(end, halt, work, |()| -> ControlFlow<()> {
                while tray.lock().ready.len() >= CHUNK && !halt.is_set() {
                    thread::sleep(POLL);
                }
                let Results { ready, early } = &mut *tray.lock();
                ready.extend(early.pop_first().map(|(_, result)| result));
                Continue(())
            });
        });
        Self { tray, halt, driver: Some(driver) }
    }

    /// Waits a moment, and gives the number of results that are ready; or `None` after the last.
    pub fn poll(&mut self) -> Option<usize> {
        thread::sleep(POLL);
        if let Some(Err(panic)) = self.driver.take_if(|d| d.is_finished()).map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        Some(self.tray.lock().ready.len()).filter(|&ready| ready > 0 || self.driver.is_some())
    }

    /// The results that are next in order.
    pub fn take(&mut self) -> Vec<T> {
        std::mem::take(&mut self.tray.lock().ready)
    }

    /// Every finished result, in order but perhaps with gaps.
    pub fn salvage(self) -> Vec<T> {
        let Results { ready, early } = &mut *self.tray.lock();
        ready.drain(..).chain(std::mem::take(early).into_values()).collect()
    }
}

impl<T> Drop for Feed<T> {
    fn drop(&mut self) {
        self.halt.set();
    }
}
