//! What other commands ask of the bank. Its own commands are tested through the binary.

use std::path::Path;

use hapax_kit::Symmetry;
use tempfile::TempDir;

use super::{Bank, Filter, IssueName, Lookup};
use crate::formats::OrderFile;
use crate::{Id, Record, Request, Sequence, Tier};

const ORDER: &str = r#"
    puzzles = [
        { genre = "battleships", size = 7, tier = "easy", count = 3 },
        { file = "guests.txt" },
        { genre = "battleships", size = 6, tier = "medium", hidden-tallies = true, count = 2 },
    ]"#;

fn start() -> (TempDir, Bank, OrderFile) {
    let folder = TempDir::new().unwrap();
    let bank = Bank::create(folder.path().join("db")).unwrap();
    (folder, bank, OrderFile::parse("order", Path::new(""), ORDER).unwrap())
}

fn name(text: &str) -> IssueName {
    text.parse().unwrap()
}

fn ids(parts: &[Vec<Record>]) -> Vec<Id> {
    parts.iter().flatten().map(Record::id).collect()
}

#[test]
fn a_replaced_puzzle_is_gone_for_good_and_the_others_stay() {
    let (_folder, mut bank, order) = start();
    let before = bank.draw(&order, &name("may"), &[]).unwrap();
    assert_eq!(before.iter().map(Vec::len).collect::<Vec<_>>(), [3, 0, 2]);
    let old = &before[2][0];
    let new = bank.replace(&name("may"), old.id()).unwrap();
    assert_eq!(new.grade().unwrap().tier(), Some(Tier::Medium));
    assert_eq!(new.puzzle().0.variant(), old.puzzle().0.variant());

    let mut expected = ids(&before);
    expected[3] = new.id();
    assert_eq!(ids(&bank.draw(&order, &name("may"), &[]).unwrap()), expected);
    assert_eq!(bank.replace(&name("may"), old.id()).unwrap().id(), new.id());

    assert_eq!(bank.release(&name("may")), Ok(5));
    assert!(!ids(&bank.draw(&order, &name("june"), &[]).unwrap()).contains(&old.id()));
    let stats = bank.stats(&Filter::default()).unwrap();
    assert_eq!(stats.groups.values().map(|counts| counts.retired).sum::<u64>(), 1);
}

#[test]
fn a_guest_is_printed_once() {
    let (_folder, mut bank, order) = start();
    // The guest is the very puzzle that the first line would draw first.
    let request: &Request = order.lines[0].request.as_ref().unwrap();
    let guests = Sequence::new(request, 0).unwrap().take(1).unwrap();
    let may = ids(&bank.draw(&order, &name("may"), &guests).unwrap());
    assert!(may.len() == 5 && !may.contains(&guests[0].id()));
    assert_eq!(ids(&bank.draw(&order, &name("may"), &guests).unwrap()), may);
    let error = bank.draw(&order, &name("june"), &guests).unwrap_err();
    assert!(error.to_string().ends_with("was printed in may"), "{error}");
    let like = bank.replace(&name("may"), guests[0].id()).unwrap();
    assert_eq!(like.puzzle().size(), guests[0].puzzle().size());
}

#[test]
fn a_lookup_tells_what_became_of_a_puzzle_and_changes_nothing() {
    let (folder, mut bank, order) = start();
    let printed = bank.draw(&order, &name("2025-03"), &[]).unwrap().concat();
    let freed = bank.draw(&order, &name("draft"), &[]).unwrap().concat();
    bank.replace(&name("draft"), freed[1].id()).unwrap();
    bank.release(&name("draft")).unwrap();
    let request = Request::like(&printed[0]).unwrap().with("size", "8").unwrap();
    let stranger = &Sequence::new(&request, 0).unwrap().take(1).unwrap()[0];

    let path = folder.path().join("db");
    let (before, lookup) = (std::fs::read(&path).unwrap(), Lookup::open(&path).unwrap());
    for (record, symmetry, expected) in [
        (&printed[0], Symmetry::NONE, Some("printed in 2025-03")),
        (&printed[0], Symmetry::MIRROR, Some("printed in 2025-03, mirrored")),
        (&freed[0], Symmetry::QUARTER_TURN, Some("in stock, turned")),
        (&freed[1], Symmetry::NONE, Some("retired")),
        (stranger, Symmetry::NONE, None),
    ] {
        let submission = Record::new(crate::Puzzle(record.puzzle().0.turned(symmetry)));
        assert_eq!(lookup.describe(&submission).unwrap().as_deref(), expected);
    }
    assert!(std::fs::read(&path).unwrap() == before);
}
