//! No command overwrites an input, loses another run's work, or changes a bank for an output that failed.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;

use crate::office::{HAPAX, Office, Said, ids, line, records};

const GUEST: &str = "kurotto 4x1\n1 . 2 .\n";

fn shell(office: &Office, script: &str) -> Said {
    Said::of(office.command("sh").args(["-c", &format!("\"$0\" {script}"), HAPAX]).spawn().unwrap())
}

#[test]
fn no_output_is_an_input_by_any_name() {
    let office = Office::new();
    office.write("guest", GUEST);
    office.write("rules", include_str!("../../rules/battleships.toml"));
    office.write("sketch", office.ok("generate battleships --size 6 --tier easy --seed 1"));
    office.write("words", office.ok("book --show words"));
    office.write("order.toml", line(6, 1, "rules = 'rules'") + "[[puzzles]]\nfile = 'guest'");
    office.write("drawn.toml", line(6, 1, "from = 'sketch'"));
    office.ok("batch order.toml --bank db");
    for (command, inputs) in [
        ("solve guest", "guest"),
        ("grade - <guest", "guest"),
        ("grade sketch guest --bank db --rules rules", "sketch guest db rules"),
        ("explain guest --format html", "guest"),
        ("check guest sketch", "guest sketch"),
        ("rules battleships --rules rules", "rules"),
        ("generate battleships --rules rules --from sketch", "rules sketch"),
        ("batch order.toml --shard 1/1", "order.toml rules guest"),
        ("batch drawn.toml --shard 1/1", "sketch"),
        ("bank take db order.toml --issue 1", "db order.toml rules guest"),
        ("bank export db", "db"),
        ("bank stats db", "db"),
        ("book order.toml --bank db --issue 1 --words words", "db order.toml rules guest words"),
    ] {
        for input in inputs.split(' ') {
            let before = [office.read(input), office.read("db")];
            symlink(input, office.path("soft")).unwrap();
            fs::hard_link(office.path(input), office.path("hard")).unwrap();
            for name in [&format!("./{input}"), "soft", "hard"] {
                let said = shell(&office, &format!("{command} --force -o {name}"));
                assert!(
                    said.status == Some(2) && said.err.contains("an input"),
                    "{command} -o {name}: {}",
                    said.err
                );
            }
            if !command.starts_with("book") {
                shell(&office, &format!("{command} >>{input}")).expect(2, "also an input");
            }
            assert!([office.read(input), office.read("db")] == before, "{command}: {input}");
            ["soft", "hard"]
                .into_iter()
                .for_each(|link| fs::remove_file(office.path(link)).unwrap());
        }
    }
    office.run("bank take new order.toml --issue 1 -o new").expect(2, "also an input");
    office.run("bank take db order.toml --issue 1 -o db-journal").expect(2, "also an input");
}

#[test]
fn bad_input_leaves_the_old_output() {
    let office = Office::new();
    office.write("bad", "kurotto 4x1\n1 . 2");
    office.write("old", "old");
    for command in [
        "solve bad",
        "grade bad --format jsonl",
        "explain bad --format html",
        "check bad",
        "book bad",
        "solve missing",
    ] {
        office.run(&format!("{command} -o old --force")).expect(2, "error");
        assert_eq!(office.read("old"), b"old", "{command}");
    }
}

#[test]
fn an_output_that_is_a_link_stays_one() {
    let office = Office::new();
    office.write("guest", GUEST);
    for (command, link, start) in [("solve guest", "a", "kurotto"), ("book guest", "b.pdf", "%PDF")]
    {
        office.write("target", "old");
        symlink("target", office.path(link)).unwrap();
        office.ok(&format!("{command} -o {link} --force"));
        assert!(
            office.path(link).is_symlink() && office.read("target").starts_with(start.as_bytes())
        );
    }
}

#[test]
fn a_bank_is_unchanged_by_a_command_that_fails() {
    let office = Office::new();
    office.write("order.toml", line(6, 2, ""));
    office.ok("book order.toml --bank db --issue 1 -o b.pdf");
    let before = office.read("db");
    for command in [
        "book order.toml --bank db --issue 2 -o order.toml/b.pdf",
        "book order.toml --bank db --issue 2 -o c.pdf --preview 99",
        "book --replace 1 -o b.pdf --bank db --issue 1 --preview 99",
        "book --replace 1,9 -o b.pdf --bank db --issue 1",
        "bank take db order.toml --issue 2 -o missing/out",
        "bank take db order.toml --issue 2 -o b.pdf",
        #[cfg(target_os = "linux")]
        "bank take db order.toml --issue 2 >/dev/full",
    ] {
        shell(&office, command).expect(2, "error");
        assert!(office.read("db") == before, "{command}");
    }
    office.ok("book --replace 1 -o b.pdf --bank db --issue 1");
}

#[test]
fn of_two_replacements_at_once_both_hold_or_one_is_refused() {
    let office = Office::new();
    office.write("order.toml", line(6, 2, ""));
    office.ok("book order.toml --bank db --issue 1 -o b.pdf");
    let book = || records(&String::from_utf8(office.read("b.jsonl")).unwrap());
    let before = book();
    let runs =
        [1, 2].map(|n| office.start(&format!("book --replace {n} -o b.pdf --bank db --issue 1")));
    let (said, after) = (runs.map(Said::of), book());
    for (at, said) in said.iter().enumerate() {
        assert_eq!(said.status == Some(0), before[at]["id"] != after[at]["id"], "{}", said.err);
    }
    assert!(said.iter().any(|said| said.status == Some(0)));
    assert_eq!(ids(&office.records("bank export db --issue 1")), ids(&after));
}

#[test]
fn a_job_under_nohup_outlives_its_terminal() {
    let office = Office::new();
    office.write("order", line(9, 100_000_000, ""));
    let words = [HAPAX, "batch", "order", "--bank", "db", "--threads", "1", "--time-limit", "1"];
    let mut job = office.command("nohup").args(words).spawn().unwrap();
    let mut said = BufReader::new(job.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(said.any(|line| line.contains("started a new bank")));
    assert!(
        office
            .command("sh")
            .args(["-c", &format!("kill -HUP {}", job.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(said.any(|line| line.contains("stopped at the time limit")));
    assert_eq!(job.wait().unwrap().code(), Some(1));
}

#[test]
fn a_damaged_record_is_named_never_passed_on_and_can_be_mended() {
    for damage in ["substr(record, 1, 60)", "replace(record, '#', '.')", "x'ff00'", "7"] {
        let office = Office::new();
        office.write("order", line(6, 3, ""));
        office.ok("batch order --bank db");
        let sound = office.ok("bank export db");
        let (first, others) = sound.split_once('\n').unwrap();
        let id = &ids(&records(first)).pop_first().unwrap();
        let update = format!("UPDATE puzzles SET record = {damage} WHERE id = x'{id}'");
        office.database("db").execute_batch(&update).unwrap();
        assert_eq!(office.run("bank export db").expect(2, id), others);
        office.run("bank export db --format text").expect(2, id);
        let drawn = ids(&records(&office.run("bank take db order --issue 1").expect(0, id)));
        assert!(drawn.len() == 3 && !drawn.contains(id));
        office.write("copy", first);
        office.run("bank import db copy").expect(0, "1 mended");
        assert_eq!(office.ok("bank export db --unused").trim(), first);
    }
}
