//! What can be tested without a browser. `.ci/page-checks` plays the page.

use serde_json::Value;

use super::proof_page;
use crate::{Limits, Record};

const SHIPS: &str = "battleships 4x3\nfleet: 3 1\n. . . . 3\n. . . . 0\n. . . . 1\n1 1 1 1\n";

fn page_of(text: &str) -> String {
    let explained = |record: crate::Result<Record>| {
        let mut record = record.unwrap();
        record.solve(Limits::default());
        let solve = record.puzzle().explain(record.puzzle().kind().rules()).unwrap();
        (record, solve)
    };
    proof_page(&Vec::from_iter(Record::read_all(text).map(explained))).unwrap()
}

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    rest.split_once("</script>").unwrap().0.parse().unwrap()
}

#[test]
fn a_title_stays_text() {
    let title = "</script></title><b>@@data@@ & <!--";
    let page = page_of(&format!("title: {title}\n{SHIPS}"));
    assert_eq!(data(&page)["puzzles"][0]["title"], title);
    assert!(!page.contains("<b>") && !page.contains("<!--"));
}

#[test]
fn of_several_solutions_only_the_common_marks_are_sure() {
    let puzzle = &data(&page_of(SHIPS))["puzzles"][0];
    assert_eq!(puzzle["isUnique"], false);
    let sure = puzzle["sure"].as_str().unwrap();
    assert_eq!((&sure[..1], &sure[4..8]), (" ", "...."));
}

#[test]
fn a_mark_follows_its_neighbours_and_puzzles_share_drawings() {
    let (one, two) = (data(&page_of(SHIPS)), data(&page_of(&SHIPS.repeat(2))));
    assert_eq!(one["drawings"], two["drawings"]);
    let table = |symbol: usize| {
        let number = one["puzzles"][0]["tables"][symbol][5].as_u64().unwrap();
        let table = one["tables"][number as usize].as_array().unwrap();
        table.iter().map(Value::as_u64).collect::<std::collections::BTreeSet<_>>().len()
    };
    // Four ends, a middle, a single and a segment of unknown shape; and one sign for water.
    assert_eq!((table(0), table(1)), (7, 1));
}
