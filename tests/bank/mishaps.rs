//! Each writing command is failed at each of its steps, by a kill, a full disk and an unwritable folder.
//! The bank and every old output must stay whole, and a second try must give what one run would have.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::office::{HAPAX, Office, Said, line};

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mishap.so");
    let mut compile = Command::new("cc");
    compile.args([
        "-shared",
        "-fPIC",
        "-Wall",
        "-Wextra",
        "-Werror",
        "tests/bank/mishap.c",
        "-ldl",
        "-o",
    ]);
    assert!(compile.arg(&library).status().unwrap().success());
    library
});

/// The bytes of each file by its path, and for the bank `db` its rows.
type Contents = BTreeMap<String, Vec<u8>>;

fn files(office: &Office) -> Contents {
    let (mut files, mut folders) = (Contents::new(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        for entry in office.path("").join(&folder).read_dir().unwrap().map(Result::unwrap) {
            let name = folder.join(entry.file_name());
            match entry.path().is_dir() {
                true => folders.push(name),
                false => {
                    _ = files
                        .insert(name.display().to_string(), std::fs::read(entry.path()).unwrap())
                }
            }
        }
    }
    files
}

fn copy(files: &Contents) -> Office {
    let office = Office::new();
    for (name, bytes) in files {
        std::fs::create_dir_all(office.path(name).parent().unwrap()).unwrap();
        office.write(name, bytes);
    }
    office
}

/// What a user would find. It looks at a copy, since opening a bank undoes a killed run's change.
fn contents(office: &Office) -> Contents {
    let mut contents = files(office);
    if contents.contains_key("db") {
        const ROWS: &str = "SELECT group_concat(row, '\n') FROM (\
            SELECT hex(id) || state || record AS row FROM puzzles UNION SELECT name FROM issues \
            UNION SELECT hex(id) || issue FROM prints ORDER BY row)";
        let office = copy(&contents);
        office.assert_sound("db");
        let rows: String = office.database("db").query_row(ROWS, [], |row| row.get(0)).unwrap();
        contents.insert("db".to_owned(), rows.into_bytes());
    }
    contents.retain(|name, _| name != "db-journal");
    contents
}

fn is_hidden(name: &str) -> bool {
    name.contains(".hapax-")
}

/// `commands` set the scene, and the last of them is the one that is failed.
fn fail_each_step(commands: &[&str]) {
    let (command, setting) = commands.split_last().unwrap();
    let office = Office::new();
    office.write("order.toml", line(6, 2, ""));
    office.write("more.toml", line(6, 4, ""));
    office.write("guest", "kurotto 4x1\n1 . 2 .");
    office.write("out", "old");
    setting.iter().for_each(|command| _ = office.ok(command));
    let (start, old) = (files(&office), contents(&office));
    office.ok(command);
    let new = contents(&office);
    assert!(old != new && !new.keys().any(|name| is_hidden(name)));
    // Stocking saves as it goes. Anything else changes a bank in one step.
    let saves_in_parts = command.starts_with("batch");

    for mishap in ["kill", "full", "locked"] {
        let mut last_said = String::new();
        for step in 1.. {
            let office = copy(&start);
            let mut run = office.command(HAPAX);
            run.args(command.split(' ')).env("LD_PRELOAD", &*LIBRARY);
            let said = Said::from(
                run.env("MISHAP", mishap).env("MISHAP_STEP", step.to_string()).output().unwrap(),
            );
            let (mut now, when) =
                (contents(&office), format!("{mishap} at step {step}: {}", said.err));
            now.retain(|name, _| !is_hidden(name));
            if said.status == Some(0) {
                assert!(now == new, "{when}");
                if !said.err.contains("mishap in") {
                    assert!(step > 1, "no mishap happened");
                    break;
                }
                continue;
            }
            assert_eq!(said.status, (mishap != "kill").then_some(2), "{when}");
            let is = |then: &Contents, name: &str| now.get(name) == then.get(name);
            for name in old.keys().chain(now.keys()).filter(|name| *name != "db" || !saves_in_parts)
            {
                assert!(is(&old, name) || is(&new, name), "{name} is not whole after {when}");
                assert!(
                    is(&old, name) || is(&new, "db"),
                    "{name} is ahead of the bank after {when}"
                );
            }
            // Only renaming is left once a bank has changed.
            let first_mishap = said.err.lines().find(|line| line.starts_with("mishap in"));
            if mishap != "kill" && first_mishap != Some("mishap in rename") && !saves_in_parts {
                assert!(now == old, "something changed after {when}");
            }
            // Steps that the mishap does not touch end as the next one does.
            if mishap == "locked"
                && std::mem::replace(
                    &mut last_said,
                    format!("{}{:?}", said.err, files(&office).keys()),
                ) == last_said
            {
                continue;
            }
            // With its new records in place, a book's replacement is done, and only has to be finished.
            let is_replaced = command.contains("--replace") && is(&new, "b.jsonl");
            office.ok(if is_replaced { "book b.jsonl -o b.pdf" } else { command });
            let differing = |now: Contents| {
                Vec::from_iter(
                    now.keys().chain(new.keys()).filter(|n| now.get(*n) != new.get(*n)).cloned(),
                )
            };
            assert_eq!(differing(contents(&office)), [""; 0], "a second try after {when}");
        }
    }
}

const STOCK: &str = "batch order.toml --bank db";

#[test]
fn plain_outputs() {
    for command in [
        "generate battleships --size 6 --seed 1",
        "solve guest",
        "grade guest",
        "explain guest --format html",
        "rules zen",
        "batch order.toml --shard 1/1",
    ] {
        fail_each_step(&[&format!("{command} -o out --force")]);
    }
    fail_each_step(&[STOCK, "bank export db -o out --force"]);
}

#[test]
fn changes_to_a_bank() {
    fail_each_step(&[STOCK, "batch more.toml --bank db"]);
    fail_each_step(&[STOCK, "bank import db guest --issue may"]);
    fail_each_step(&[STOCK, "bank take db order.toml --issue may", "bank release db --issue may"]);
}

#[test]
fn a_draw() {
    fail_each_step(&[STOCK, "bank take db more.toml --issue may -o out --force"]);
}

#[test]
fn pictures() {
    fail_each_step(&["render guest -o pictures", "render guest --cell 5 -o pictures --force"]);
}

#[test]
fn a_book_from_a_bank() {
    fail_each_step(&[
        STOCK,
        "book guest -o b.pdf",
        "book order.toml --bank db --issue may -o b.pdf",
    ]);
}

#[test]
fn a_replacement() {
    let book = "book order.toml --bank db --issue may -o b.pdf";
    fail_each_step(&[book, "book --replace 1 --bank db --issue may -o b.pdf"]);
}
