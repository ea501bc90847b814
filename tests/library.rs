//! The library as a program uses it.

use hapax::{Kind, Record, Request, Sequence};

#[test]
fn the_papers_three_rules_carve_battleships() {
    let kind: Kind = "battleships".parse().unwrap();
    let mut request = Request::new(kind);
    request.order.rules =
        Some(kind.parse_rules(include_str!("../rules/battleships-paper.toml")).unwrap());
    for record in Sequence::new(&request, 1).unwrap().take(5).unwrap() {
        assert!(record.grade().unwrap().rules.iter().any(|rule| rule.0 == "largest-ship"));
    }
}

#[test]
fn a_record_of_every_genre_reads_back_from_each_of_its_forms() {
    for &kind in Kind::all() {
        for record in Sequence::new(&Request::new(kind), 1).unwrap().take(3).unwrap() {
            let url = record.puzzle().url();
            for written in [record.to_json(), record.to_text()].into_iter().chain(url) {
                let read: Record = written.parse().unwrap();
                assert_eq!(read.puzzle(), record.puzzle(), "{written}");
            }
        }
    }
}
