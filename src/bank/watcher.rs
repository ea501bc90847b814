//! How a program follows a bank's long work, and stops it.

use std::sync::Arc;

use crate::{Error, Result, Stop};

/// Something that long work has to tell.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A task is begun, such as one line of an order.
    Begun {
        /// What to call it: `hard 6x6 skyscrapers`.
        task: &'a str,
        /// How many of its puzzles were there already.
        done: u64,
        /// How many it is to have, if that is known.
        count: Option<u64>,
    },
    /// The task has about so many puzzles now.
    Reached(u64),
    /// It is left with so many: it is finished, or ran dry, or was stopped.
    Ended(u64),
    /// One line or one puzzle has failed, and the work goes on. The call returns these errors too.
    Failed(&'a Error),
    /// The user should know this, though nothing has failed.
    Note(&'a str),
}

/// Hears each [`Event`], and holds the signal to stop. The default does neither.
///
/// ```
/// use hapax::Stop;
/// use hapax::bank::{Bank, Event, Watcher};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("stock.db");
/// let stop = Stop::default();
/// let watcher = Watcher::new(stop.clone(), move |event| {
///     if matches!(event, Event::Reached(10..)) {
///         stop.set();
///     }
/// });
/// let mut bank = Bank::create(&path)?.with_watcher(watcher);
/// bank.fill(&"[[puzzles]]\ngenre = 'battleships'\ncount = 1_000_000".parse()?)?;
/// assert!(bank.stats(&Default::default())?.total().unused >= 10);
/// # Ok::<(), hapax::Error>(())
/// ```
#[derive(Clone)]
pub struct Watcher {
    pub(super) stop: Stop,
    listener: Arc<dyn Fn(Event<'_>) + Send + Sync>,
}

impl Watcher {
    /// Once `stop` is set, filling and importing save what is finished and return. Any other work ends
    /// with an error. The listener may be called on any thread.
    pub fn new(stop: Stop, listener: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self { stop, listener: Arc::new(listener) }
    }

    pub(super) fn tell(&self, event: Event<'_>) {
        (self.listener)(event);
    }

    /// Tells of a failure that does not end the work, and adds it to the others.
    pub(super) fn fail(&self, failures: &mut Vec<Error>, error: Error) {
        self.tell(Event::Failed(&error));
        failures.push(error);
    }

    /// An error once the work is to stop.
    pub(super) fn check(&self) -> Result<()> {
        if self.stop.is_set() { Err(Error::unfilled("stopped before the end")) } else { Ok(()) }
    }
}

impl Default for Watcher {
    fn default() -> Self {
        Self::new(Stop::default(), |_| {})
    }
}
