//! The file itself: telling a bank from other files, transactions, and SQLite's errors in plain words.
//!
//! A bank keeps a rollback journal, not a write-ahead log. At rest it is then one file, which can be
//! copied or read from a write-protected folder. In return readers hold writers up, so no transaction
//! stays open while puzzles are made or output is written.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, ToSql, TransactionBehavior};

use crate::{Error, ErrorKind, Id, Result};

const APPLICATION: i32 = i32::from_be_bytes(*b"hapx");
const VERSION: i32 = 1;
/// Room for the index of a million ids, which every insert enters at a random page.
const CACHE_KIB: i32 = 64 << 10;
const LOCK_POLL: Duration = Duration::from_millis(5);
const LOCK_WAIT: Duration = Duration::from_secs(600);

/// When to stop waiting for locks. SQLite's busy handler takes no state, hence a static.
static DEADLINE: OnceLock<Instant> = OnceLock::new();

/// From `grace` on, a bank that is locked by another process is an error rather than a wait.
pub(crate) fn stop_waiting(grace: Duration) {
    DEADLINE.get_or_init(|| Instant::now() + grace);
}

/// An open bank.
pub(crate) struct Bank {
    db: Connection,
    name: String,
    is_new: bool,
}

impl Bank {
    /// Opens a bank for writing, and starts one if there is no file or an empty one.
    pub fn create(path: &Path) -> Result<Self> {
        let mut bank = Self::connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
        if bank.db.is_readonly(MAIN_DB).sql()? {
            return Err(Error::new(ErrorKind::Io, "the bank is read-only").in_file(&bank.name));
        }
        // Another process may start it between the look and the lock.
        if bank.is_new {
            bank.is_new = bank.write(|db| {
                let is_blank = is_blank(db)?;
                if is_blank { start(db).map(|()| true) } else { Ok(false) }
            })?;
        }
        Ok(bank)
    }

    /// Opens a bank that must exist, for writing.
    pub fn open(path: &Path) -> Result<Self> {
        path.metadata().map_err(|error| Error::io(path, error))?;
        Self::create(path)
    }

    /// Opens a bank that must exist, and will not change what it holds.
    pub fn view(path: &Path) -> Result<Self> {
        path.metadata().map_err(|error| Error::io(path, error))?;
        // Opened for writing where it may be, so that SQLite can undo a killed process's last change.
        let mut bank = Self::connect(path, OpenFlags::empty())?;
        if bank.is_new {
            bank.db = Connection::open_in_memory().sql()?;
            start(&bank.db)?;
        }
        bank.db.pragma_update(None, "query_only", true).sql()?;
        Ok(bank)
    }

    fn connect(path: &Path, more: OpenFlags) -> Result<Self> {
        crate::save::note_input(path);
        let name = path.display().to_string();
        let connect = || {
            check_header(path)?;
            let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX | more;
            // The dot keeps `:memory:` and `file:…` ordinary names.
            let db = Connection::open_with_flags(Path::new(".").join(path), flags).sql()?;
            db.busy_handler(Some(wait_for_lock)).sql()?;
            db.pragma_update(None, "cache_size", -CACHE_KIB).sql()?;
            // The references in the schema are for the reader: enforced, each costs every insert a search.
            db.pragma_update(None, "foreign_keys", false).sql()?;
            Ok(Self { is_new: is_blank(&db)?, db, name: name.clone() })
        };
        connect().map_err(|error: Error| error.in_file(&name))
    }

    /// Whether the file was started just now. A mistyped path gives a bank that remembers no issue, so
    /// the user should be told.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// Holds back every change from here on until [`Self::commit`]; dropping the bank undoes them. Other
    /// writers wait meanwhile.
    pub fn begin(&mut self) -> Result<()> {
        self.db.execute_batch("BEGIN IMMEDIATE").sql().map_err(|error| self.blame(error))
    }

    /// Makes the changes since [`Self::begin`] last.
    pub fn commit(&mut self) -> Result<()> {
        self.db.execute_batch("COMMIT").sql().map_err(|error| self.blame(error))
    }

    /// Reads one consistent state of the bank.
    pub(super) fn read<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Makes all of a change or, after an error, none of it.
    pub(super) fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &mut self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let transact = |db: &mut Connection| {
            if !db.is_autocommit() {
                let part = db.savepoint().sql()?;
                let result = work(&part)?;
                return part.commit().sql().map(|()| result);
            }
            let transaction = db.transaction_with_behavior(behaviour).sql()?;
            let result = work(&transaction)?;
            transaction.commit().sql()?;
            Ok(result)
        };
        transact(&mut self.db).map_err(|error| self.blame(error))
    }

    /// Points an error at this file.
    pub(super) fn blame(&self, error: Error) -> Error {
        error.in_file(&self.name)
    }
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
        VERSION => Ok(()),
        version => Err(Error::input(format!(
            "this bank has format {version}, and this hapax reads format {VERSION}; try a newer release"
        ))),
    }
}

fn is_blank(db: &Connection) -> Result<bool> {
    Ok(db.pragma_query_value(None, "application_id", |row| row.get::<_, i32>(0)).sql()?
        != APPLICATION)
}

fn start(db: &Connection) -> Result<()> {
    db.execute_batch(include_str!("schema.sql")).sql()?;
    db.pragma_update(None, "application_id", APPLICATION).sql()?;
    Ok(db.pragma_update(None, "user_version", VERSION).sql()?)
}

/// Puts SQLite's errors in the user's words.
pub(super) trait Sql<T> {
    fn sql(self) -> Result<T>;
}

impl<T> Sql<T> for rusqlite::Result<T> {
    fn sql(self) -> Result<T> {
        self.map_err(|error| {
            const SAFE: &str = "what the bank held before is safe";
            let cause = match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => format!("the disk is full; {SAFE}"),
                Some(ErrorCode::SystemIoFailure) => {
                    format!(
                        "cannot read or write: the disk may be full, or a quota reached; {SAFE}"
                    )
                }
                Some(ErrorCode::ReadOnly) => "the bank or its folder is read-only".to_owned(),
                Some(ErrorCode::CannotOpen) => {
                    "cannot open the bank; its folder must exist and be writable".to_owned()
                }
                Some(ErrorCode::DatabaseBusy) => "another program keeps the bank locked".to_owned(),
                _ => format!("the bank is damaged ({error}); restore it from a copy"),
            };
            Error::new(ErrorKind::Io, cause)
        })
    }
}

/// An id as a column holds it: big-endian, so that ids sort as their hex digits do.
pub(super) struct Key(pub Id);

impl ToSql for Key {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.0.to_be_bytes().to_vec().into())
    }
}

impl FromSql for Key {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(|bytes| Self(Id(u128::from_be_bytes(bytes))))
    }
}
