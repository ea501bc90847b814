//! Drawing on the stock.

use serde_json::Value;

use crate::office::{Office, Said, guest, ids, line, records};

#[test]
fn a_name_keeps_its_puzzles_until_it_is_released() {
    let office = Office::new();
    office.write("page", line(6, 3, "") + &line(7, 2, ""));
    office.write("longer", line(6, 4, ""));
    let may = office.run("bank take db page --issue may").expect(0, "started a new bank");
    let june = office.records("bank take db page --issue june");
    assert!(ids(&records(&may)).is_disjoint(&ids(&june)));
    assert_eq!(june.iter().map(|record| &record["width"]).collect::<Vec<_>>(), [6, 6, 6, 7, 7]);
    assert_eq!(office.ok("bank take db page --issue may"), may);
    office.run("bank take db longer --issue may").expect(2, "drawn for other items or counts");

    office.run("bank release db --issue mai").expect(2, "did you mean `may`?");
    office.run("bank release db --issue may").expect(0, "5 unused again");
    assert_eq!(ids(&office.records("bank take db page --issue july")), ids(&records(&may)));
}

#[test]
fn days_cycle_through_the_lines() {
    let office = Office::new();
    office.write("week", line(6, 50, "") + &line(7, 1, ""));
    let days = office.records("bank take db week --issue app --start 2028-02-28 --days 3");
    let day = |record: &Value| format!("{} {}", record["date"].as_str().unwrap(), record["width"]);
    let expected = ["2028-02-28 6", "2028-02-29 7", "2028-03-01 6"];
    assert_eq!(days.iter().map(day).collect::<Vec<_>>(), expected);
    assert_eq!(office.records("bank take db week --issue app"), days);
    let later = "bank take db week --issue app --start 2028-03-01 --days 3";
    office.run(later).expect(2, "drawn for 3 days from 2028-02-28");
    office.run("bank take db week --issue b --start 2027-02-29 --days 1").expect(2, "calendar");
}

#[test]
fn the_stock_fills_a_line_only_where_every_option_matches() {
    let office = Office::new();
    let generate = |options: &str| {
        office.records(&format!("generate battleships -n 2 --seed 5 --format jsonl {options}"))
    };
    let misfits = [
        "--size 7 --tier easy",
        "--size 6 --tier medium",
        "--size 6 --tier easy --hidden-tallies",
        "--size 6 --tier easy --fleet 3,2,1",
    ];
    let misfits = misfits.map(generate).concat();
    let fitting = generate("--size 6 --tier easy");
    let as_guests = |records: &[Value]| records.iter().map(guest).collect::<Vec<_>>();
    office.write("page", line(6, 5, ""));
    office.write_records("made", &[&misfits[..], &fitting].concat());
    office.write_records("guests", &as_guests(&[&misfits[..], &fitting].concat()));
    for source in ["made", "guests"] {
        office.ok(&format!("bank import {source}.db {source}"));
        let drawn = ids(&office.records(&format!("bank take {source}.db page --issue x")));
        assert!(drawn.len() == 5 && drawn.is_superset(&ids(&fitting)), "{source}");
        assert_eq!(
            ids(&office.records(&format!("bank export {source}.db --unused"))),
            ids(&misfits)
        );
    }
}

#[test]
fn a_range_of_scores_is_drawn_from_the_plain_stock() {
    let office = Office::new();
    office.write("order", line(8, 60, ""));
    office.ok("batch order --bank db");
    let score = office.records("bank export db")[0]["score"].to_string();
    let alike = office.records(&format!("bank export db --score {score}..{score}"));
    office.write("page", line(8, alike.len() as u32, &format!("score = '{score}..{score}'")));
    assert_eq!(ids(&office.records("bank take db page --issue x")), ids(&alike));
}

#[test]
fn a_draw_that_cannot_be_filled_marks_nothing() {
    let office = Office::new();
    office.write("page", line(6, 2, "") + &line(3, 500, "fleet = '1,1'"));
    office.write("stock", line(6, 2, ""));
    office.ok("batch stock --bank db");
    assert_eq!(office.run("bank take db page --issue x").expect(1, "page, line 7: made"), "");
    assert_eq!(office.ok("bank export db"), office.ok("bank export db --unused"));
    office.run("bank release db --issue x").expect(2, "unknown issue");
}

#[test]
fn draws_beside_batches_never_share_a_puzzle() {
    let office = Office::new();
    office.write("order", line(6, 300, ""));
    office.write("page", line(6, 100, ""));
    let batches = [(); 2].map(|()| office.start("batch order --bank db"));
    let takes =
        ["a", "b", "c", "a"].map(|x| office.start(&format!("bank take db page --issue {x}")));
    let [a, b, c, a_again] = takes.map(|take| records(&Said::of(take).expect(0, "")));
    for batch in batches {
        Said::of(batch).expect(0, "");
    }
    assert_eq!(a, a_again);
    let drawn = ids(&[a, b, c].concat());
    let all = ids(&office.records("bank export db"));
    assert_eq!(drawn.len(), 300);
    assert_eq!(&all - &ids(&office.records("bank export db --unused")), drawn);
}

#[test]
fn a_line_with_its_own_rules_keeps_its_own_stock() {
    let office = Office::new();
    let standard = include_str!("../../rules/battleships.toml");
    office.write("rules", standard.replace("tier = \"medium\"", "tier = \"easy\""));
    office.write("own", line(8, 20, "rules = 'rules'"));
    office.write("plain", line(8, 20, ""));
    office.write("shard", office.ok("batch own --shard 1/1"));
    office.ok("bank import db shard");
    let stock = ids(&office.records("bank export db --tier easy"));
    assert_eq!(stock.len(), 20);
    assert!(ids(&office.records("bank take db plain --issue a")).is_disjoint(&stock));
    let drawn = office.records("bank take db own --issue b");
    assert_eq!(ids(&drawn), stock);
    assert!(drawn.iter().all(|record| record["tier"] == "easy"));
}

#[test]
fn a_line_that_needs_a_rule_draws_only_puzzles_that_do() {
    let office = Office::new();
    office.write("order", line(8, 30, "").replace("easy", "medium"));
    office.ok("batch order --bank db");
    office.ok("bank export db --output all");
    let rules = office.records("rules battleships --format jsonl");
    let medium = rules.iter().filter(|rule| rule["tier"] == "medium");
    let mut needing = medium.map(|rule| rule["name"].as_str().unwrap()).map(|name| {
        let mut graded = office.records(&format!("grade all --without {name} --format jsonl"));
        graded.retain(|record| record["tier"] != "medium");
        (name, ids(&graded))
    });
    let (rule, expected) = needing.find(|(_, ids)| (1..30).contains(&ids.len())).unwrap();
    let page = line(8, expected.len() as u32, &format!("needs = '{rule}'"));
    office.write("page", page.replace("easy", "medium"));
    assert_eq!(ids(&office.records("bank take db page --issue x")), expected);
}

#[test]
fn a_line_that_names_its_weekday_gets_that_day() {
    let office = Office::new();
    let widths = |name: &str, lines: &[String]| {
        office.write("week", lines.concat());
        // The first of May 2026 is a Friday.
        let take = format!("bank take db week --issue {name} --start 2026-05-01 --days 9");
        let days = office.records(&take);
        assert_eq!(office.records(&take), days);
        days.iter().map(|day| day["width"].to_string()).collect::<String>()
    };
    let saturday = line(8, 1, "weekday = 'Saturday'");
    assert_eq!(widths("a", &[line(6, 1, ""), saturday.clone(), line(7, 1, "")]), "687676768");
    let (work, rest) = (line(6, 1, "weekday = 'Mon-Fri'"), line(7, 1, "weekday = ['sat', 'sun']"));
    assert_eq!(widths("b", &[rest, work]), "677666667");
    assert_eq!(widths("c", &[saturday]), "88");
    office.write("week", line(8, 1, "weekday = 'sunday'"));
    office.run("bank take db week --issue c").expect(2, "drawn for other items");
    let friday = "bank take db week --issue d --start 2026-05-01 --days 1";
    office.run(friday).expect(2, "no item of the order is for");
    office.write("week", line(8, 1, "weekday = 'saterday'"));
    office
        .run(friday)
        .expect(2, "week, line 6: weekday: unknown weekday `saterday`; did you mean `saturday`?");
}
