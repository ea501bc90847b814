//! An empty folder in which to run `hapax`, for the tests of `render` and `book`.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.bytes(name)).into_owned()
    }

    pub fn records(&self, name: &str) -> Vec<Value> {
        self.text(name).lines().map(|line| line.parse().unwrap()).collect()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a command that must end with this status and say this on standard error.
    #[track_caller]
    pub fn expect(&self, command: &str, status: i32, message: &str) {
        let mut hapax = Command::new(env!("CARGO_BIN_EXE_hapax"));
        let output = hapax.args(command.split(' ')).current_dir(self.0.path()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && said.contains(message),
            "{command}: {}\n{said}",
            output.status
        );
    }

    #[track_caller]
    pub fn run(&self, command: &str) {
        self.expect(command, 0, "");
    }
}

/// A small Battleships with one solution, and more fields.
pub fn guest(fields: &str) -> String {
    let puzzle = r#"{"rows":[2,0,1],"columns":[2,1,0],"fleet":[2,1],"givens":["...","...","..."]}"#;
    format!(r#"{{"genre":"battleships","width":3,"height":3,"puzzle":{puzzle}{fields}}}"#) + "\n"
}

/// A puzzle with two solutions.
pub const AMBIGUOUS: &str = r#"{"genre":"battleships","width":3,"height":3,"puzzle":{"rows":[1,0,1],"columns":[1,0,1],"fleet":[1,1],"givens":["...","...","..."]}}"#;
