//! An empty folder in which to run `hapax`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const HAPAX: &str = env!("CARGO_BIN_EXE_hapax");

pub struct Office(TempDir);

/// What a command said.
pub struct Said {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Said {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Said {
    pub fn of(child: Child) -> Self {
        child.wait_with_output().unwrap().into()
    }

    /// Standard output, from a command that must have ended so and said this.
    #[track_caller]
    pub fn expect(self, status: i32, message: &str) -> String {
        assert_eq!(self.status, Some(status), "{}", self.err);
        assert!(self.err.contains(message), "no `{message}` in: {}", self.err);
        self.out
    }
}

impl Office {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn write_records(&self, name: &str, records: &[Value]) {
        self.write(name, records.iter().map(|record| format!("{record}\n")).collect::<String>());
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn start(&self, words: &str) -> Child {
        self.command(HAPAX).args(words.split(' ')).spawn().unwrap()
    }

    pub fn run(&self, words: &str) -> Said {
        Said::of(self.start(words))
    }

    #[track_caller]
    pub fn ok(&self, words: &str) -> String {
        self.run(words).expect(0, "")
    }

    #[track_caller]
    pub fn records(&self, words: &str) -> Vec<Value> {
        records(&self.ok(words))
    }

    /// The export of a new bank that one unbroken run has filled.
    pub fn unbroken(&self, order: &str) -> String {
        self.ok(&format!("batch {order} --bank unbroken.db"));
        self.ok("bank export unbroken.db")
    }

    pub fn database(&self, name: &str) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn assert_sound(&self, name: &str) {
        let verdict = self.database(name).query_row("PRAGMA integrity_check", [], |row| row.get(0));
        assert_eq!(verdict, Ok("ok".to_owned()));
    }
}

/// A line of an order for easy Battleships, with `more` keys.
pub fn line(size: u8, count: u32, more: &str) -> String {
    let head = "[[puzzles]]\ngenre = 'battleships'\ntier = 'easy'";
    format!("{head}\nsize = {size}\ncount = {count}\n{more}\n")
}

/// An order of 400 whose lines repeat themselves, meet one another, and in one case are equal.
pub fn crowded() -> String {
    [1, 2, 3, 1].map(|seed| line(5, 100, &format!("seed = {seed}"))).concat()
}

pub fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

/// The ids, none of which may stand twice.
#[track_caller]
pub fn ids(records: &[Value]) -> BTreeSet<String> {
    let ids: BTreeSet<_> = records.iter().map(|r| r["id"].as_str().unwrap().to_owned()).collect();
    assert_eq!(ids.len(), records.len(), "a puzzle stands twice");
    ids
}

/// A record as a setter would send it: just the puzzle.
pub fn guest(record: &Value) -> Value {
    let mut guest = record.as_object().unwrap().clone();
    guest.retain(|key, _| ["genre", "width", "height", "puzzle"].contains(&key.as_str()));
    guest.into()
}

/// A Battleships guest, with left and right swapped.
pub fn mirrored(record: &Value) -> Value {
    let mut guest = guest(record);
    guest["puzzle"]["columns"].as_array_mut().unwrap().reverse();
    for row in guest["puzzle"]["givens"].as_array_mut().unwrap() {
        let swap = |mark| match mark {
            '<' => '>',
            '>' => '<',
            _ => mark,
        };
        *row = row.as_str().unwrap().chars().rev().map(swap).collect::<String>().into();
    }
    guest
}
