//! The command as its users run it.
#![cfg(all(feature = "cli", feature = "print", feature = "bank"))]

mod desk;
mod faults;
mod generating;
mod manual;
mod solving;
mod stored;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const HAPAX: &str = env!("CARGO_BIN_EXE_hapax");
const GENRES: [&str; 11] = [
    "battleships",
    "skyscrapers",
    "kurotto",
    "juosan",
    "stostone",
    "zen",
    "sudoku",
    "futoshiki",
    "calcudoku",
    "kakuro",
    "nonogram",
];

/// What a run printed, and how it ended.
#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| line.parse().unwrap()).collect()
    }

    /// The output of a run that must have gone well.
    #[track_caller]
    fn done(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }
}

/// Runs a command line in the project's folder.
fn hapax(line: &str, input: &str) -> Ran {
    hapax_in(Path::new(env!("CARGO_MANIFEST_DIR")), line, input)
}

fn hapax_in(folder: &Path, line: &str, input: &str) -> Ran {
    let mut command = Command::new(HAPAX);
    command.args(line.split_whitespace()).current_dir(folder);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // A command that fails early closes its input unread.
    let writer = std::thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

/// Generates records from a fixed seed.
#[track_caller]
fn generate(order: &str) -> Ran {
    hapax(&format!("generate {order} --seed 1 --format jsonl"), "").done()
}

/// Holds a text to a committed file. `BLESS=1 cargo test` writes the file instead.
#[track_caller]
fn assert_pinned(path: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    assert!(
        std::fs::read_to_string(&path).unwrap() == text,
        "{} should read:\n{text}",
        path.display()
    );
}
