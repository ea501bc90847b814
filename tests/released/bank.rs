//! The release's bank: stock of every genre, three drawn issues, a back issue and a retired puzzle.

use serde_json::Value;

use crate::office::{Office, Said, ids};
use crate::{assert_same, released, stored};

const BANK: &str = "bank.sqlite";

fn export(office: &Office, filter: &str) -> Vec<Value> {
    office.records(format!("bank export {BANK} {filter}").trim())
}

#[test]
fn it_is_read_whole_with_todays_grades_and_left_as_it_was() {
    let office = released();
    let (before, then, now) =
        (office.read(BANK), stored(&office, "export.jsonl"), export(&office, ""));
    assert_same(&then, &now, &["solution", "printed", "retired", "date", "title"]);
    assert!(then.iter().any(|record| record["retired"] == true));
    let mut by_default_rules = now.clone();
    by_default_rules.retain(|record| record["order"]["rules-text"].is_null());
    office.write_records("now", &by_default_rules);
    assert_same(&by_default_rules, &office.records("grade now --format jsonl"), &["tier", "score"]);
    assert!(office.ok(&format!("grade may.jsonl --bank {BANK}")).contains("printed in may"));
    assert!(office.read(BANK) == before);

    // Two upgrades side by side leave what reading it showed.
    for upgrade in [(); 2].map(|()| office.start(&format!("bank upgrade {BANK}"))) {
        Said::of(upgrade).expect(0, "is up to date");
    }
    assert_eq!(export(&office, ""), now);
    office.assert_sound(BANK);
}

#[test]
fn an_old_issue_is_drawn_again_the_same_and_tells_its_printed_tiers() {
    let office = released();
    for (issue, days) in [("may", ""), ("daily", " --start 2026-01-01 --days 4")] {
        let then = stored(&office, &format!("{issue}.jsonl"));
        let now = office.records(&format!("bank take {BANK} page.toml --issue {issue}{days}"));
        assert_same(&then, &now, &["solution", "printed", "date"]);
        for (then, now) in then.iter().zip(&now) {
            assert_eq!(then["tier"], now.get("printed_as").unwrap_or(now)["tier"]);
        }
    }
    office.ok(&format!("book book.toml --bank {BANK} --issue winter --output again.pdf"));
    assert_same(&stored(&office, "book.jsonl"), &stored(&office, "again.jsonl"), &["number"]);
}

#[test]
fn a_new_draw_has_the_ordered_tiers_and_nothing_that_was_printed() {
    let office = released();
    let mut used = stored(&office, "export.jsonl");
    let all = ids(&used);
    used.retain(|record| !record["printed"].is_null() || record["retired"] == true);
    let drawn = office.records(&format!("bank take {BANK} order.toml --issue june"));
    assert!(ids(&drawn).is_disjoint(&ids(&used)));
    assert!(!ids(&drawn).is_disjoint(&all), "the old stock must be of use");

    let order = String::from_utf8(office.read("order.toml")).unwrap();
    let lines = order.lines().filter(|line| line.contains("genre ="));
    for (line, part) in lines.zip(drawn.chunks(4)) {
        office.write_records("part", part);
        let rules = if line.contains("rules =") { " --rules house.toml" } else { "" };
        for record in office.records(&format!("explain part --format jsonl{rules}")) {
            assert!(
                line.contains(&format!("tier = {}", record["tier"])),
                "{line}: {}",
                record["tier"]
            );
            let steps = record["steps"].as_array().unwrap();
            assert!(
                !rules.is_empty() || steps.iter().all(|step| step["size"].as_u64() <= Some(12))
            );
        }
    }
}

#[test]
fn a_job_of_the_release_is_resumed_without_harm() {
    let office = released();
    let then = stored(&office, "export.jsonl");
    office.ok(&format!("bank import {BANK} shard.jsonl"));
    office.ok(&format!("batch order.toml --bank {BANK}"));
    let mut now = export(&office, "");
    office.ok(&format!("batch order.toml --bank {BANK}"));
    assert_eq!(export(&office, ""), now);

    // The stock is now enough for the whole order.
    let drawn = office.records(&format!("bank take {BANK} order.toml --issue june"));
    assert!(ids(&drawn).is_subset(&ids(&now)));
    let old = ids(&then);
    now.retain(|record| old.contains(record["id"].as_str().unwrap()));
    assert_same(&then, &now, &["printed", "retired"]);
}

#[test]
fn a_damaged_record_does_not_stop_the_upgrade() {
    let office = released();
    let cut = "UPDATE puzzles SET record = substr(record, 1, 60) WHERE rowid = 2";
    office.database(BANK).execute_batch(cut).unwrap();
    office.run(&format!("bank upgrade {BANK}")).expect(2, "is damaged");
    let sound = office.run(&format!("bank export {BANK}")).expect(2, "is damaged");
    assert_eq!(sound.lines().count() + 1, stored(&office, "export.jsonl").len());
}
