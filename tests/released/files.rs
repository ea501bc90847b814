//! The release's records, rule sets, orders, books and flags.

use crate::{assert_same, released, stored};

#[test]
fn records_and_text_give_the_same_puzzles_ids_and_solutions() {
    let office = released();
    let then = stored(&office, "records.jsonl");
    let now = office.records("solve records.jsonl --format jsonl");
    assert_same(&then, &now, &["solution", "url", "seed", "place", "order"]);
    assert_same(&then, &office.records("solve records.txt --format jsonl"), &["solution"]);
}

#[test]
fn a_rule_set_of_each_genre_gives_the_tiers_that_it_gave() {
    let (office, mut changed) = (released(), Vec::new());
    let records = stored(&office, "records.jsonl");
    for genre in ["battleships", "skyscrapers", "kurotto", "juosan", "stostone", "zen"] {
        let then: Vec<_> =
            records.iter().filter(|record| record["genre"] == genre).cloned().collect();
        assert!(then.len() >= 20);
        office.write_records("some", &then);
        let now = office.records(&format!("grade some --rules {genre}.toml --format jsonl"));
        assert_same(&then, &now, &[]);
        for (then, now) in then.iter().zip(now).filter(|(then, now)| then["tier"] != now["tier"]) {
            changed
                .push(format!("{genre} {}: {} is now {}", then["id"], then["tier"], now["tier"]));
        }
        let generate =
            format!("generate {genre} --size 6 --tier hard --rules {genre}.toml --seed 1");
        assert_eq!(office.records(&format!("{generate} --format jsonl"))[0]["tier"], "hard");
    }
    assert!(changed.is_empty(), "{changed:#?}");
}

#[test]
fn an_order_is_filled_with_puzzles_like_those_that_it_gave() {
    let office = released();
    let (then, now) =
        (stored(&office, "shard.jsonl"), office.records("batch page.toml --shard 1/1"));
    let kinds = |records: &[serde_json::Value]| {
        Vec::from_iter(
            records.iter().map(|r| ["genre", "width", "tier"].map(|key| r[key].to_string())),
        )
    };
    assert_eq!(kinds(&then), kinds(&now));
}

#[test]
fn a_book_is_rebuilt_from_its_records_in_the_same_order() {
    let office = released();
    office.ok("book book.jsonl --output again.pdf");
    assert_same(
        &stored(&office, "book.jsonl"),
        &stored(&office, "again.jsonl"),
        &["solution", "number"],
    );
}

/// Each line of the file has a command, a colon, and its flags.
#[test]
fn every_command_and_flag_is_still_known() {
    let office = released();
    for line in String::from_utf8(office.read("flags.txt")).unwrap().lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = office.ok(&format!("{command} --help"));
        let shown: Vec<_> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split_whitespace().filter(|flag| !shown.contains(flag)) {
            let said = office.run(&format!("{command} {flag}"));
            assert!(!said.err.contains("unexpected argument"), "{command} {flag}: {}", said.err);
        }
    }
}
