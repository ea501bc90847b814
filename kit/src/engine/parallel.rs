//! Numbered jobs on all threads, with their results handed over in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How far workers may run ahead of the oldest unfinished job, which bounds the memory in use.
const WINDOW: u64 = 1024;

/// A signal that asks work to end soon. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    parent: Option<Arc<Stop>>,
}

impl Stop {
    /// Raises the signal.
    pub fn set(&self) {
        self.flag.store(true, Relaxed);
    }

    /// Whether the signal is raised.
    #[inline]
    pub fn is_set(&self) -> bool {
        self.flag.load(Relaxed) || self.parent.as_ref().is_some_and(|parent| parent.is_set())
    }

    /// A signal that is also raised whenever this one is.
    fn child(&self) -> Self {
        Self { flag: Arc::default(), parent: Some(Arc::new(self.clone())) }
    }
}

/// Runs `job(0)`, `job(1)`, … up to `end` on the current rayon pool, and gives each result to `sink` in
/// that order until it breaks or `stop` is set. A job is passed a signal that is raised when its result
/// is no longer wanted; nothing made after that reaches the sink.
pub fn in_order<T: Send, B: Send>(
    end: u64,
    stop: &Stop,
    job: impl Fn(u64, &Stop) -> T + Sync,
    sink: impl FnMut(T) -> ControlFlow<B> + Send,
) -> Option<B> {
    let stop = stop.child();
    let (claimed, delivered) = (AtomicU64::new(0), AtomicU64::new(0));
    let outlet = Mutex::new((sink, BTreeMap::new(), None));
    // A broadcast gives each thread exactly one of these loops, so a thread that helps another
    // with a hard count can never be caught in a second loop on top of its own.
    rayon::broadcast(|_| {
        let _unblock_others = OnPanic(&stop);
        while !stop.is_set() {
            let number = claimed.fetch_add(1, Relaxed);
            if number >= end {
                return;
            }
            while number >= delivered.load(Relaxed) + WINDOW && !stop.is_set() {
                if rayon::yield_now() != Some(rayon::Yield::Executed) {
                    std::thread::sleep(Duration::from_micros(50));
                }
            }
            let result = job(number, &stop);
            let mut outlet = outlet.lock().unwrap_or_else(PoisonError::into_inner);
            let (sink, waiting, broke) = &mut *outlet;
            let mut ready = None;
            match number == delivered.load(Relaxed) {
                true => ready = Some(result),
                false => _ = waiting.insert(number, result),
            }
            while let Some(result) = ready.filter(|_| !stop.is_set()) {
                if let ControlFlow::Break(reason) = sink(result) {
                    *broke = Some(reason);
                    stop.set();
                }
                ready = waiting.remove(&(delivered.fetch_add(1, Relaxed) + 1));
            }
        }
    });
    outlet.into_inner().unwrap_or_else(PoisonError::into_inner).2
}

struct OnPanic<'a>(&'a Stop);

impl Drop for OnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.set();
        }
    }
}
