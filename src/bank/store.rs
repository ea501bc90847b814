//! The file itself: telling a bank from other files, and transactions.
//!
//! A bank keeps a rollback journal, not a write-ahead log. At rest it is then one file, which can be
//! copied or read from a write-protected folder. In return readers hold writers up, so a read is never
//! left open while output is written.

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use hapax_kit::engine::parallel::in_order;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::sql::{Db, explain};
use super::watcher::Watcher;
use crate::{Error, ErrorKind, Result, Stop, save};

const APPLICATION: i32 = i32::from_be_bytes(*b"hapx");
pub(super) const FORMAT: i32 = 2;
/// Room for the index of a million ids, which every insert enters at a random page.
const CACHE_KIB: i32 = 64 << 10;
const LOCK_POLL: Duration = Duration::from_millis(5);
const LOCK_WAIT: Duration = Duration::from_secs(600);
/// Puzzles that are slow to prove are saved this often.
const LATEST_SAVE: Duration = Duration::from_secs(5);

/// When to stop waiting for locks. SQLite's busy handler takes no state, hence a static.
static DEADLINE: OnceLock<Instant> = OnceLock::new();

/// From `grace` on, a bank that is locked by another process is an error rather than a wait.
pub(crate) fn stop_waiting(grace: Duration) {
    DEADLINE.get_or_init(|| Instant::now() + grace);
}

/// An open bank. One from an earlier release is [upgraded](Self::upgrade) when it is first used.
pub struct Bank {
    pub(super) db: Db,
    pub(super) name: String,
    pub(super) watcher: Watcher,
    /// Whether the file must stay as it is.
    pub(super) is_view: bool,
    is_new: bool,
}

impl Bank {
    /// Opens a bank for writing, and starts one if there is no file or an empty one.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        let mut bank = Self::connect(path.as_ref(), OpenFlags::SQLITE_OPEN_CREATE)?;
        if bank.db.0.is_readonly(MAIN_DB).map_err(explain)? {
            return Err(bank.blame(Error::new(ErrorKind::Io, "the bank is read-only")));
        }
        // Another process may start it between the look and the lock.
        if bank.is_new {
            bank.is_new = bank.write(|db| match is_blank(db)? {
                true => start(db).map(|()| true),
                false => Ok(false),
            })?;
        }
        Ok(bank)
    }

    /// Opens a bank that must exist, for writing.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        path.as_ref().metadata().map_err(|error| Error::io(&path, error))?;
        Self::create(path)
    }

    /// Opens a bank that must exist, only to read it. It may be write-protected.
    pub fn view(path: impl AsRef<Path>) -> Result<Self> {
        path.as_ref().metadata().map_err(|error| Error::io(&path, error))?;
        // Opened for writing where it may be, so that SQLite can undo a killed process's last change.
        let mut bank = Self::connect(path.as_ref(), OpenFlags::empty())?;
        if bank.is_new {
            bank.db = Db(Connection::open_in_memory().map_err(explain)?);
            start(&bank.db)?;
        }
        bank.db.script("PRAGMA query_only = ON")?;
        Ok(Self { is_view: true, ..bank })
    }

    fn connect(path: &Path, more: OpenFlags) -> Result<Self> {
        // The dot keeps `-`, `:memory:` and `file:…` ordinary names.
        let (name, path) = (path.display().to_string(), Path::new(".").join(path));
        save::note_input(&path);
        save::note_input(Path::new(&format!("{}-journal", path.display())));
        let connect = || {
            check_header(&path)?;
            let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX | more;
            let db = configure(Connection::open_with_flags(&path, flags))?;
            let (is_new, watcher) = (is_blank(&db)?, Watcher::default());
            Ok(Self { db, name: name.clone(), watcher, is_view: false, is_new })
        };
        connect().map_err(|error: Error| error.in_file(&name))
    }

    /// The same bank, with its long work watched.
    pub fn with_watcher(self, watcher: Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// Whether the file was started just now. A mistyped path gives a bank that remembers no issue, so
    /// the user should be told.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// Makes the changes since [`Self::begin`] last.
    pub fn commit(&mut self) -> Result<()> {
        self.db.script("COMMIT").map_err(|error| self.blame(error))
    }

    /// Undoes any change that is held back, and removes the file if it then holds nothing. It is locked
    /// meanwhile, and SQLite refuses to write to a file that is gone, so no other run's work is lost.
    #[cfg(feature = "cli")]
    pub(crate) fn remove_if_empty(mut self, path: &Path) -> Result<bool> {
        const IS_USED: &str =
            "SELECT EXISTS (SELECT 1 FROM puzzles UNION ALL SELECT 1 FROM issues)";
        if self.db.is_in_transaction() {
            self.db.script("ROLLBACK")?;
        }
        self.write(|db| Ok(!db.value::<bool>(IS_USED, ())? && std::fs::remove_file(path).is_ok()))
    }

    /// Reads one consistent state of the bank.
    pub(super) fn read<T>(&mut self, work: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.transact("BEGIN", |bank| work(&bank.db))
    }

    /// Makes all of a change or, after an error, none of it.
    pub(super) fn write<T>(&mut self, work: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.atomically(|bank| work(&bank.db))
    }

    /// The same, for a change that is made of others.
    pub(super) fn atomically<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.transact("BEGIN IMMEDIATE", work)
    }

    fn transact<T>(&mut self, begin: &str, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let [begin, commit, undo] = match self.db.is_in_transaction() {
            true => ["SAVEPOINT part", "RELEASE part", "ROLLBACK TO part; RELEASE part"],
            false => [begin, "COMMIT", "ROLLBACK"],
        };
        self.db.script(begin).map_err(|error| self.blame(error))?;
        let result = work(self).and_then(|value| self.db.script(commit).map(|()| value));
        if result.is_err() {
            // After some errors SQLite has undone the transaction itself.
            _ = self.db.script(undo);
        }
        result.map_err(|error| self.blame(error))
    }

    /// Does slow work on each item on all threads, and stores the results in order every few seconds.
    /// After a stop it stores those that are finished.
    pub(super) fn work_through<I: Sync, T: Send>(
        &mut self,
        items: &[I],
        work: impl Fn(&I) -> T + Sync,
        mut store: impl FnMut(&Db, Vec<T>) -> Result<()> + Send,
    ) -> Result<()> {
        let (stop, mut results, mut saved) =
            (self.watcher.stop.clone(), Vec::new(), Instant::now());
        let job = |at: u64, _: &Stop| work(&items[at as usize]);
        let failure = in_order(items.len() as u64, &stop, job, |result| {
            results.push(result);
            if saved.elapsed() < LATEST_SAVE {
                return Continue(());
            }
            let stored = self.write(|db| store(db, std::mem::take(&mut results)));
            saved = Instant::now();
            stored.map_or_else(Break, Continue)
        });
        failure.map_or_else(|| self.write(|db| store(db, results)), Err)
    }

    /// Points an error at this file.
    pub(super) fn blame(&self, error: Error) -> Error {
        error.in_file(&self.name)
    }
}

pub(super) fn configure(connection: rusqlite::Result<Connection>) -> Result<Db> {
    let db = Db(connection.map_err(explain)?);
    db.0.busy_handler(Some(wait_for_lock)).map_err(explain)?;
    db.0.set_prepared_statement_cache_capacity(64);
    // The references in the schema are for the reader: enforced, each costs every insert a search.
    db.script(&format!("PRAGMA cache_size = -{CACHE_KIB}; PRAGMA foreign_keys = OFF"))?;
    Ok(db)
}

fn wait_for_lock(tries: i32) -> bool {
    std::thread::sleep(LOCK_POLL);
    let is_late = DEADLINE.get().is_some_and(|deadline| Instant::now() > *deadline);
    !is_late && LOCK_POLL * tries.unsigned_abs() < LOCK_WAIT
}

/// Looks at the bytes before SQLite does, since merely opening another program's database can change it.
fn check_header(path: &Path) -> Result<()> {
    match path.metadata() {
        Ok(found) if found.is_file() => {}
        Ok(_) => return Err(Error::input("a bank is a file, and this is not one")),
        Err(_) => return Ok(()),
    }
    let mut header = Vec::new();
    File::open(path)?.take(72).read_to_end(&mut header)?;
    if header.is_empty() {
        return Ok(());
    }
    let word = |at: usize| Some(i32::from_be_bytes(*header.get(at..)?.first_chunk()?));
    if !header.starts_with(b"SQLite format 3\0") || word(68) != Some(APPLICATION) {
        return Err(Error::input("this is not a hapax bank; it was left as it is"));
    }
    match word(60).unwrap_or(0) {
        1..=FORMAT => Ok(()),
        format => Err(Error::input(format!(
            "this bank has format {format}, and this hapax reads up to format {FORMAT}; try a newer release"
        ))),
    }
}

fn is_blank(db: &Db) -> Result<bool> {
    Ok(db.value::<i32>("PRAGMA application_id", ())? != APPLICATION)
}

fn start(db: &Db) -> Result<()> {
    db.script(include_str!("schema.sql"))?;
    db.script(&format!("PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {FORMAT}"))
}
