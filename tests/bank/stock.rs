//! Exports, statistics, and the bank that every release must open.

use crate::office::{Office, guest, ids, line};

#[test]
fn filters_and_stats_agree_with_the_records() {
    let office = Office::new();
    let medium = line(6, 4, "").replace("easy", "medium");
    office.write("order", [line(6, 600, ""), line(7, 3, "hidden-tallies = true"), medium].concat());
    office.write("page", line(6, 2, ""));
    office.ok("batch order --bank db");
    office.ok("bank take db page --issue may");
    let all = office.records("bank export db");
    assert!(ids(&all).iter().eq(all.iter().map(|record| record["id"].as_str().unwrap())));
    for (filter, count) in [
        ("--genre battleships", 607),
        ("--size 7x7", 3),
        ("--variant hidden-tallies", 3),
        ("--variant plain --tier easy --unused", 598),
        ("--score 20..", 4),
        ("--issue may", 2),
    ] {
        assert_eq!(office.records(&format!("bank export db {filter}")).len(), count, "{filter}");
        let groups = office.records(&format!("bank stats db --format jsonl {filter}"));
        let bins = groups.iter().flat_map(|group| group["scores"].as_array().unwrap());
        assert_eq!(bins.map(|bin| bin.as_u64().unwrap()).sum::<u64>(), count as u64, "{filter}");
    }
    let stats = office.ok("bank stats db").split_whitespace().collect::<Vec<_>>().join(" ");
    for row in ["battleships 6x6 plain easy 598 2 0", "total 605 2 0", "issue puzzles may 2"] {
        assert!(stats.contains(row), "{stats}");
    }
    office.run("bank export db --variant hiden-tallies").expect(2, "did you mean");
}

/// The file has a line's stock, a dated draw, and a back issue with a title. Never make it again.
#[test]
fn a_bank_of_format_1_opens_and_is_drawn_on() {
    let office = Office::new();
    office.write("db", include_bytes!("../fixtures/bank-1.sqlite"));
    office.write("order", line(6, 4, "seed = 1"));
    let all = office.records("bank export db");
    assert_eq!((all.len(), office.records("bank export db --unused").len()), (7, 4));
    assert_eq!(office.records("bank export db --issue 2025-03")[0]["title"], "Harbour");

    let week = office.records("bank take db order --issue week-1");
    let dates: Vec<_> = week.iter().map(|record| &record["date"]).collect();
    assert_eq!(dates, ["2026-01-01", "2026-01-02"]);
    assert_eq!(ids(&week), ids(&office.records("bank export db --issue week-1")));

    // Ids are worked out afresh here, so this fails if a release changes them.
    office.write_records("all", &all.iter().map(guest).collect::<Vec<_>>());
    office.run("bank import db all").expect(0, "0 added, 7 there already");
    assert!(office.ok("grade all --bank db").contains("printed in 2025-03"));
    assert!(ids(&office.records("bank take db order --issue new")).is_disjoint(&ids(&week)));
}
