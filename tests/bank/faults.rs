//! Kills, full disks and files that are not what they should be.

use std::thread::sleep;
use std::time::Duration;

use crate::office::{Office, crowded, line};

#[test]
fn killed_runs_add_up_to_an_unbroken_one() {
    let office = Office::new();
    office.write("order", crowded() + &line(6, 2000, ""));
    for round in 1..=12 {
        let mut batch = office.start("batch order --bank db");
        sleep(Duration::from_millis(round * 7));
        batch.kill().unwrap();
        batch.wait().unwrap();
    }
    office.ok("batch order --bank db");
    office.assert_sound("db");
    assert!(office.ok("bank export db") == office.unbroken("order"));
}

#[test]
fn a_shard_that_is_cut_off_costs_only_its_last_line() {
    let office = Office::new();
    office.write("order", line(6, 10, ""));
    let shard = office.ok("batch order --shard 1/1");
    office.write("shard", &shard[..shard.len() - 100]);
    let message = "shard, line 10: broken JSON: the record is cut off";
    office.run("bank import db shard").expect(2, message);
    office.run("batch order --bank db").expect(0, "10/10, 1 made");
    assert_eq!(office.ok("bank export db"), office.unbroken("order"));
}

#[test]
fn a_newer_or_foreign_file_is_refused_untouched() {
    let office = Office::new();
    office.write("order", line(6, 1, ""));
    office.ok("batch order --bank newer");
    office.database("newer").execute_batch("PRAGMA user_version = 3").unwrap();
    office.database("foreign").execute_batch("CREATE TABLE puzzles (id)").unwrap();
    office.write("byte", "x");
    let foreign = "not a hapax bank";
    for (db, message) in [("newer", "has format 3"), ("foreign", foreign), ("byte", foreign)] {
        let before = office.read(db);
        for command in ["batch order --bank DB", "bank take DB order --issue x", "bank stats DB"] {
            office.run(&command.replace("DB", db)).expect(2, message);
        }
        assert!(office.read(db) == before);
    }
    office.run("bank export missing").expect(2, "missing: ");
    assert!(!office.path("missing").exists());
    office.ok("batch order --bank db");
    office.run("bank export db --output db --force").expect(2, "also an input");
}

#[cfg(unix)]
mod unix {
    use std::fs::{File, Permissions, set_permissions};
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    use crate::office::{HAPAX, Office, Said, line};

    #[test]
    fn a_terminated_run_keeps_what_it_reports() {
        let office = Office::new();
        office.write("order", line(6, 1, "") + &line(9, 1_000_000, ""));
        let mut batch = office.start("batch order --bank db --threads 1");
        let mut said = BufReader::new(batch.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert!(said.any(|line| line.contains(" left")));
        let kill = format!("kill -TERM {}", batch.id());
        assert!(office.command("sh").args(["-c", &kill]).status().unwrap().success());
        let last = said.find(|line| line.contains(" made in ")).unwrap().replace(',', "");
        assert_eq!(batch.wait().unwrap().code(), Some(1));
        let kept = office.ok("bank export db --size 9").lines().count();
        assert!(last.contains(&format!(": {kept}/1000000")), "{kept} kept, but: {last}");
    }

    #[test]
    fn a_full_disk_loses_nothing() {
        let office = Office::new();
        office.write("order", line(7, 20, "") + &line(6, 1500, ""));
        let script = "trap '' XFSZ; ulimit -f 400; exec \"$0\" batch order --bank db";
        let limited = office.command("sh").args(["-c", script, HAPAX]).spawn().unwrap();
        Said::of(limited).expect(2, "db: cannot read or write: the disk may be full");
        assert_eq!(office.records("bank export db --size 7").len(), 20);
        office.assert_sound("db");
        office.ok("batch order --bank db");
        assert!(office.ok("bank export db") == office.unbroken("order"));
    }

    #[test]
    fn a_read_only_bank_is_read_but_not_written() {
        let office = Office::new();
        office.write("order", line(6, 3, ""));
        let (export, before) = (office.unbroken("order"), office.read("unbroken.db"));
        // Root may write anything, so it runs a copy of the command as nobody.
        office.command("cp").args([HAPAX, "hapax"]).status().unwrap();
        for (name, mode) in
            [("", 0o755), ("hapax", 0o755), ("order", 0o444), ("unbroken.db", 0o444)]
        {
            set_permissions(office.path(name), Permissions::from_mode(mode)).unwrap();
        }
        let is_root = File::options().write(true).open(office.path("unbroken.db")).is_ok();
        let run = |words: &str| {
            let mut command = office.command(office.path("hapax").to_str().unwrap());
            if is_root {
                command.uid(65534);
            }
            Said::of(command.args(words.split(' ')).spawn().unwrap())
        };
        run("bank take unbroken.db order --issue x")
            .expect(2, "unbroken.db: the bank is read-only");
        assert_eq!(run("bank export unbroken.db").expect(0, ""), export);
        assert!(office.read("unbroken.db") == before);
    }
}

#[test]
fn a_failed_run_leaves_no_empty_bank_of_its_own() {
    let office = Office::new();
    office.write("junk", "junk");
    office.write("order", line(6, 1, "weekday = 'monday'"));
    let take = "bank take db order --issue a --start 2027-01-01 --days 1";
    let book = "book order --bank db --issue a --preview 99";
    for command in ["bank import db junk", "bank import db missing", take, book] {
        assert_eq!(office.run(command).status, Some(2), "{command}");
        assert!(!office.path("db").exists() && !office.path("db-journal").exists(), "{command}");
    }
    office.write("some", "kurotto 4x1\n1 . 2 .\n\nkurotto 2x1\n1 x y z");
    office.run("bank import db some").expect(2, "1 added");
    assert_eq!(office.records("bank export db").len(), 1);
    office.write("empty", "");
    office.run(&take.replace("db", "empty")).expect(2, "no item");
    assert!(office.path("empty").exists());
}
