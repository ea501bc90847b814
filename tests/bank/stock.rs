//! Exports, statistics, and the bank that every release must open.

use crate::office::{Office, ids, line};

#[test]
fn filters_and_stats_agree_with_the_records() {
    let office = Office::new();
    let medium = line(6, 4, "").replace("easy", "medium");
    office
        .write("order", [line(6, 2100, ""), line(7, 3, "hidden-tallies = true"), medium].concat());
    office.write("page", line(6, 2, ""));
    office.ok("batch order --bank db");
    office.ok("bank take db page --issue may");
    let all = office.records("bank export db");
    assert!(ids(&all).iter().eq(all.iter().map(|record| record["id"].as_str().unwrap())));
    for (filter, count) in [
        ("--genre battleships", 2107),
        ("--size 7x7", 3),
        ("--variant hidden-tallies", 3),
        ("--variant plain --tier easy --unused", 2098),
        ("--score 20..", 4),
        ("--issue may", 2),
    ] {
        assert_eq!(office.records(&format!("bank export db {filter}")).len(), count, "{filter}");
        let groups = office.records(&format!("bank stats db --format jsonl {filter}"));
        let bins = groups.iter().flat_map(|group| group["scores"].as_array().unwrap());
        assert_eq!(bins.map(|bin| bin.as_u64().unwrap()).sum::<u64>(), count as u64, "{filter}");
    }
    let stats = office.ok("bank stats db").split_whitespace().collect::<Vec<_>>().join(" ");
    for row in ["battleships 6x6 plain easy 2098 2 0", "total 2105 2 0", "issue puzzles may 2"] {
        assert!(stats.contains(row), "{stats}");
    }
    office.run("bank export db --variant hiden-tallies").expect(2, "did you mean");
}
