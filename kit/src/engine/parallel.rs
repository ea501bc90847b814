//! Numbered jobs on all threads, with their results handed over in order.
//!
//! Jobs reach rayon as `dyn`, so that its generic code is compiled once, and not for each caller.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rayon::prelude::*;

use crate::Result;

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

/// Runs `job(0)`, `job(1)`, … up to `end` on the current rayon pool, in any order, until one fails.
pub fn try_each(end: usize, job: &(dyn Fn(usize) -> Result<()> + Sync)) -> Result<()> {
    (0..end).into_par_iter().with_max_len(1).try_for_each(job)
}

/// What `work` makes of each item, in their order. It runs on the current rayon pool.
pub fn map<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let slots = Vec::from_iter(items.into_iter().map(|item| Mutex::new((Some(item), None))));
    _ = try_each(slots.len(), &|at| {
        let (item, result) = &mut *slots[at].lock().unwrap_or_else(PoisonError::into_inner);
        *result = item.take().map(&work);
        Ok(())
    });
    let result = |slot: Mutex<(_, Option<T>)>| slot.into_inner().ok()?.1;
    slots.into_iter().filter_map(result).collect()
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
    let outlet = Mutex::new((sink, VecDeque::new(), None));
    on_each_thread(&|| {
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
            let ahead = (number - delivered.load(Relaxed)) as usize;
            waiting.resize_with(waiting.len().max(ahead + 1), || None);
            waiting[ahead] = Some(result);
            while !stop.is_set()
                && let Some(result) = waiting.front_mut().and_then(Option::take)
            {
                if let ControlFlow::Break(reason) = sink(result) {
                    *broke = Some(reason);
                    stop.set();
                }
                waiting.pop_front();
                delivered.fetch_add(1, Relaxed);
            }
        }
    });
    outlet.into_inner().unwrap_or_else(PoisonError::into_inner).2
}

/// A broadcast gives each thread exactly one of these loops, so a thread that helps another with a
/// hard count can never be caught in a second loop on top of its own.
fn on_each_thread(work: &(dyn Fn() + Sync)) {
    rayon::broadcast(|_| work());
}

struct OnPanic<'a>(&'a Stop);

impl Drop for OnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.set();
        }
    }
}
