//! Filling an order, on one machine and in shards.

use crate::office::{Office, Said, crowded, ids, line, records};

#[test]
fn a_line_holds_what_generate_makes() {
    let office = Office::new();
    office.write("order", line(5, 200, "seed = 7"));
    let made =
        office.ok("generate battleships --size 5 --tier easy --seed 7 -n 200 --format jsonl");
    let mut made: Vec<_> = made.lines().collect();
    made.sort();
    assert_eq!(office.unbroken("order").lines().collect::<Vec<_>>(), made);
}

#[test]
fn a_second_run_makes_nothing_and_a_printing_is_restocked() {
    let office = Office::new();
    office.write("order", line(6, 30, ""));
    office.write("page", line(6, 10, ""));
    office.run("batch order --bank db").expect(0, "30/30, 30 made");
    let before = office.read("db");
    office.run("batch order --bank db").expect(0, "30/30, none made");
    assert!(office.read("db") == before);

    let printed = ids(&office.records("bank take db page --issue may"));
    office.run("batch order --bank db").expect(0, "30/30, 10 made");
    let unused = ids(&office.records("bank export db --unused"));
    assert_eq!((unused.len(), unused.is_disjoint(&printed)), (30, true));
}

#[test]
fn lines_that_meet_or_are_equal_each_get_their_count() {
    let office = Office::new();
    office.write("order", crowded());
    let all = records(&office.unbroken("order"));
    assert_eq!(ids(&all).len(), 400);
    let held = |seed: u64| all.iter().filter(|record| record["seed"] == seed).count();
    assert_eq!([1, 2, 3].map(held), [200, 100, 100]);
}

#[test]
fn shards_in_any_order_give_what_one_machine_makes() {
    let office = Office::new();
    office.write("order", crowded());
    let whole = office.unbroken("order");
    let shards = [1, 2, 3].map(|i| office.ok(&format!("batch order --shard {i}/3")));
    for (i, shard) in shards.iter().enumerate() {
        assert!(records(shard).iter().all(|r| r["place"].as_u64().unwrap() % 3 == i as u64));
        office.write(&format!("s{i}"), shard);
    }
    let places = records(&shards.concat());
    assert_eq!(places.len(), 400);
    let met =
        |a: &serde_json::Value| places.iter().any(|b| a["id"] == b["id"] && a["seed"] != b["seed"]);
    assert!(places.iter().any(met), "the lines must meet, or this proves little");

    for (db, imports) in [("a", "s0 s1 s2"), ("b", "s2,s1,s2,s0"), ("c", "s2"), ("d", "s1 s0")] {
        for files in imports.split(',') {
            office.ok(&format!("bank import {db} {files}"));
        }
        office.ok(&format!("batch order --bank {db} --threads 1"));
        assert!(office.ok(&format!("bank export {db}")) == whole, "after {imports}");
    }
    office.run("bank import a s0 s1 s2").expect(0, "0 added, 400 there already");
    assert!(office.ok("bank export a") == whole);
}

#[test]
fn racing_batches_give_what_one_makes() {
    let office = Office::new();
    office.write("order", crowded() + &line(6, 1500, ""));
    for racer in [(); 3].map(|()| office.start("batch order --bank db")) {
        Said::of(racer).expect(0, "");
    }
    assert!(office.ok("bank export db") == office.unbroken("order"));
}

#[test]
fn a_line_that_cannot_be_filled_does_not_stop_the_others() {
    let office = Office::new();
    let lines = [line(3, 500, "fleet = [1, 1]"), line(6, 1, "score = '90..95'"), line(6, 5, "")];
    office.write("order", lines.concat());
    office.run("batch order --bank db").expect(1, "order, line 1: made ");
    let first = office.ok("bank export db");
    office.run("batch order --bank db").expect(1, "order, line 7: easy puzzles score");
    assert_eq!(office.ok("bank export db"), first);
    assert_eq!(office.records("bank export db --size 6").len(), 5);
    let shard = office.run("batch order --shard 1/1").expect(1, "order, line 1: made ");
    assert_eq!(records(&shard).iter().filter(|record| record["width"] == 6).count(), 5);
}

#[test]
fn an_order_reads_alike_however_it_was_saved() {
    let office = Office::new();
    office.write("clean", line(10, 2, ""));
    let clean = office.ok("batch clean --shard 1/1");
    for size in ["\"10 x 10\"", "\"10×10\"", "\"10\""] {
        let keys =
            format!("Genre = \"Battleships\"\r\ntier = \"Easy\"\r\nsize = {size}\r\ncount = 2");
        office.write("saved", format!("\u{feff}[[puzzles]]\r\n{keys}"));
        assert_eq!(office.ok("batch saved --shard 1/1"), clean);
    }
}

#[test]
fn a_fault_in_the_last_line_is_found_before_any_work() {
    let office = Office::new();
    office.write("order", line(6, 5, "") + &line(6, 5, "sead = 3"));
    let message = "order, line 12: unknown key `sead`; did you mean `seed`?";
    office.run("batch order --bank db").expect(2, message);
    assert!(!office.path("db").exists());
    office.run("batch order --shard 0/3").expect(2, "I from 1 to N");
}

#[test]
fn a_dry_run_counts_what_is_missing_and_writes_nothing() {
    let office = Office::new();
    office.write("some", line(6, 10, ""));
    office.write("more", line(6, 30, ""));
    assert!(office.ok("batch more --bank db --dry-run").contains("30 to make"));
    assert!(!office.path("db").exists());
    office.ok("batch some --bank db");
    assert!(office.ok("batch more --bank db --dry-run").contains("20 to make"));
    assert!(office.ok("batch more --shard 1/4 --dry-run").contains("8 to make"));
}

#[test]
fn the_advice_for_an_order_that_runs_dry_works() {
    let office = Office::new();
    for (order, advice) in [
        ("sudoku --size 4 --needs cage-digits", "--killer"),
        ("battleships --size 3 --fleet 1,1 --tier hard", "--"),
    ] {
        let said = office.run(&format!("generate {order} --seed 1"));
        let words: Vec<_> =
            said.err.split("with `").skip(1).filter_map(|rest| rest.split('`').next()).collect();
        assert!(said.status == Some(1) && words[0].starts_with(advice), "{}", said.err);
        for change in words {
            let flag = change.split(' ').next().unwrap();
            let kept = order.split(" --").filter(|part| !part.starts_with(&flag[2..]));
            office.ok(&format!(
                "generate {} {change} --seed 1",
                kept.collect::<Vec<_>>().join(" --")
            ));
        }
    }
}

#[test]
fn a_time_limit_keeps_what_was_made_and_changes_no_puzzle() {
    let office = Office::new();
    office.write("order", line(6, 100_000_000, "seed = 1"));
    let generate = "generate battleships --size 6 --tier easy --seed 1 --format jsonl";
    let limited = format!("{generate} --count 100000000 --time-limit 0.3");
    let made = office.run(&limited).expect(1, "stopped at the time limit");
    assert!(
        made.is_empty()
            || made == office.ok(&format!("{generate} --count {}", made.lines().count()))
    );
    office.run("batch order --bank db --time-limit 0.3").expect(1, "the finished puzzles are kept");
    office.assert_sound("db");
}
