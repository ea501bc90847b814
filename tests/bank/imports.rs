//! Taking in puzzles, without believing what they say of themselves.

use serde_json::{Value, json};

use crate::office::{Office, guest, ids, line, mirrored};

fn with_shard() -> (Office, Vec<Value>) {
    let office = Office::new();
    office.write("order", line(7, 4, ""));
    let shard = office.records("batch order --shard 1/1");
    (office, shard)
}

#[test]
fn a_guest_is_graded_afresh_and_keeps_its_own_fields() {
    let (office, shard) = with_shard();
    let mut sent = guest(&shard[0]);
    sent["tier"] = "fiendish".into();
    sent["solution"] = json!(["#######"]);
    sent["title"] = "Robert'); DROP TABLE puzzles; --".into();
    office.write_records("sent", &[sent.clone(), mirrored(&sent)]);
    office.run("bank import db sent").expect(0, "1 added, 1 there already");
    let kept = &office.records("bank export db")[0];
    assert_eq!(kept["title"], sent["title"]);
    for key in ["id", "tier", "score", "solution"] {
        assert_eq!(kept[key], shard[0][key]);
    }
}

#[test]
fn a_puzzle_with_two_solutions_is_refused() {
    let (office, shard) = with_shard();
    let mut loose = shard[0].clone();
    loose["puzzle"]["givens"] = vec!["......."; 7].into();
    loose["puzzle"]["rows"] = vec![Value::Null; 7].into();
    loose["puzzle"]["columns"] = vec![Value::Null; 7].into();
    office.write_records("sent", &[shard[1].clone(), loose]);
    office.run("bank import db sent").expect(1, "sent, line 2: the puzzle has more than one");
    assert_eq!(office.records("bank export db"), shard[1..2]);
}

#[test]
fn a_false_line_or_place_does_not_count_for_the_line() {
    let (office, mut shard) = with_shard();
    shard[0]["seed"] = 9.into();
    shard[1]["place"] = u64::MAX.into();
    shard[2]["place"] = 0.into();
    shard[3]["order"]["tier"] = "hard".into();
    office.write_records("shard", &shard);
    office.run("bank import db shard").expect(0, "4 not made by the seed that they name");
    let kept = office.records("bank export db --tier easy");
    assert_eq!(ids(&kept), ids(&shard));
    assert!(kept.iter().all(|record| record.get("order").is_none()));
    office.run("batch order --bank db").expect(0, "4 made");
}

#[test]
fn a_back_issue_is_never_drawn_even_if_it_was_in_stock() {
    let (office, shard) = with_shard();
    office.ok("batch order --bank db");
    office.write_records("march", &[mirrored(&shard[0])]);
    office.ok("bank import db march --issue 2025-03");
    let printed = office.records("bank export db --issue 2025-03");
    assert_eq!(printed[0]["puzzle"], mirrored(&shard[0])["puzzle"]);
    assert!(ids(&office.records("bank take db order --issue april")).is_disjoint(&ids(&printed)));
    office.run("bank take db order --issue 2025-03").expect(2, "was imported");
}

#[test]
fn releasing_one_of_two_issues_leaves_a_shared_puzzle_printed() {
    let (office, shard) = with_shard();
    office.ok("bank take db order --issue draft");
    office.write_records("march", &shard[..1]);
    office.run("bank import db march --issue march").expect(0, "1 printed in another issue too");
    office.run("bank release db --issue draft").expect(0, "3 unused again");
    assert_eq!(ids(&office.records("bank export db --unused")), ids(&shard[1..]));
}

#[test]
fn an_export_moves_to_another_bank_with_what_was_printed() {
    let (office, _) = with_shard();
    office.ok("bank take db order --issue app --start 2026-01-01 --days 2");
    office.ok("batch order --bank db");
    office.ok("bank export db --output all");
    office.ok("bank import other all");
    assert_eq!(office.ok("bank export other"), office.ok("bank export db"));
    assert_eq!(office.records("bank export other --unused").len(), 4);
}

#[test]
fn a_shard_with_no_share_is_no_error() {
    let (office, _) = with_shard();
    office.ok("batch order --shard 5/5 --output shard");
    office.run("bank import db shard").expect(0, "0 added");
}
