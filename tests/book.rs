//! `hapax book`, as an editor uses it.
#![cfg(all(feature = "cli", feature = "print"))]

#[path = "print/desk.rs"]
mod desk;

use desk::{AMBIGUOUS, Desk, guest};
use serde_json::Value;

const ORDER: &str =
    "title = 'Winter'\n[[puzzles]]\ngenre = 'battleships'\nsize = 8\ntier = 'easy'\ncount = 7\n";

fn desk_with_order() -> Desk {
    let desk = Desk::new();
    desk.write("order.toml", ORDER);
    desk
}

fn ids(desk: &Desk, records: &str) -> Vec<Value> {
    desk.records(records).iter().map(|record| record["id"].clone()).collect()
}

/// The numbers at which two lists of ids differ.
fn changed(before: &[Value], after: &[Value]) -> Vec<usize> {
    assert_eq!(before.len(), after.len());
    (1..=before.len()).filter(|number| before[number - 1] != after[number - 1]).collect()
}

#[test]
fn the_built_in_order_makes_a_book_of_every_genre_and_tier() {
    let desk = Desk::new();
    desk.expect("book --preset kdp", 0, "72 puzzles on");
    assert_eq!(desk.list("output"), ["book.jsonl", "book.pdf"]);
    let records = desk.records("output/book.jsonl");
    let mut kinds: Vec<_> =
        records.iter().map(|record| (&record["genre"], &record["tier"])).collect();
    kinds.dedup();
    assert_eq!(kinds.len(), 6 * 5);
}

#[test]
fn the_same_order_gives_the_same_bytes_and_so_do_its_records() {
    let desk = Desk::new();
    desk.write("guests.jsonl", guest(r#","title":"Жук","author":"Zoë""#));
    desk.write("intro.txt", "Welcome.");
    desk.write("words.toml", "book.answers = 'Lösungen'");
    desk.write("style.toml", "tint = [60, 0, 0, 0]");
    let top = "words = 'words.toml'\nstyle = 'style.toml'\nfront = [{ heading = 'Hello', file = 'intro.txt' }]";
    desk.write(
        "order.toml",
        format!("{top}\n{ORDER}per-page = 2\ncell = 7\n[[puzzles]]\nfile = 'guests.jsonl'"),
    );
    desk.run("book order.toml --page 6x9in --threads 1");
    let (pdf, records) = (desk.bytes("output/book.pdf"), desk.bytes("output/book.jsonl"));
    desk.run("book order.toml --page 6x9in --threads 3");
    assert!(desk.bytes("output/book.pdf") == pdf && desk.bytes("output/book.jsonl") == records);

    let elsewhere = Desk::new();
    elsewhere.write("kept.jsonl", &records);
    elsewhere.run("book kept.jsonl -o again.pdf");
    assert!(elsewhere.bytes("again.pdf") == pdf);
    assert_eq!(elsewhere.records("again.jsonl"), desk.records("output/book.jsonl"));
}

#[test]
fn a_replacement_is_kept_until_it_is_forced_out() {
    let desk = desk_with_order();
    desk.run("book order.toml");
    let first = ids(&desk, "output/book.jsonl");
    desk.expect("book --replace 3", 0, "replaced puzzle 3: proofread pages 5 and 7 again");
    let second = ids(&desk, "output/book.jsonl");
    assert_eq!(changed(&first, &second), [3]);
    desk.run("book order.toml --replace 5");
    desk.run("book output/book.jsonl --replace 3");
    let third = ids(&desk, "output/book.jsonl");
    assert_eq!((changed(&first, &third), changed(&second, &third)), (vec![3, 5], vec![3, 5]));

    let pdf = desk.bytes("output/book.pdf");
    desk.expect("book order.toml", 2, "puzzle 3 was replaced, and this would discard it");
    desk.expect("book --replace 8", 2, "there is no puzzle 8: the book has 1 to 7");
    desk.expect("book order.toml --page A5 --replace 1", 2, "more than two pages would change");
    desk.run("book output/book.jsonl");
    assert!(desk.bytes("output/book.pdf") == pdf);
    desk.run("book order.toml --force");
    assert_eq!(ids(&desk, "output/book.jsonl"), first);
}

#[test]
fn only_its_own_output_is_overwritten() {
    let desk = desk_with_order();
    desk.write("thesis.pdf", "%PDF-1.4");
    desk.expect("book order.toml -o thesis.pdf", 2, "`book` did not write it");
    desk.write("march.jsonl", guest(""));
    desk.expect("book march.jsonl -o march.pdf --force", 2, "would overwrite this input");
    assert_eq!(
        (desk.text("thesis.pdf"), desk.text("march.jsonl")),
        ("%PDF-1.4".to_owned(), guest(""))
    );
    desk.run("book order.toml -o thesis.pdf --force");
    let pdf = desk.bytes("thesis.pdf");
    desk.expect("book order.toml -o thesis.pdf --page A6 --per-page 6", 1, "would do");
    assert!(desk.bytes("thesis.pdf") == pdf);
    assert_eq!(desk.list("."), ["march.jsonl", "order.toml", "thesis.jsonl", "thesis.pdf"]);
}

#[test]
fn a_preview_shows_pages_side_by_side() {
    let desk = desk_with_order();
    desk.expect("book order.toml --preview 4,99", 2, "there is no page 99");
    assert!(desk.list("output").is_empty());
    desk.run("book order.toml --page 6x9in --preview 4,5");
    let size = [1208_u32, 906].map(u32::to_be_bytes).concat();
    assert_eq!(desk.bytes("output/book.pages-4-5.png")[16..24], size);
}

#[test]
fn guests_are_proved_and_printed_once() {
    let desk = Desk::new();
    desk.write("a.jsonl", guest("") + AMBIGUOUS);
    desk.expect("book a.jsonl", 1, "a.jsonl, line 2: the puzzle has more than one solution");
    assert!(desk.list("output").is_empty());
    desk.write("a.jsonl", guest("") + &guest("").replace("[2,0,1]", "[1,0,2]"));
    desk.expect("book a.jsonl", 0, "a.jsonl, line 2: left out");
    assert_eq!(desk.records("output/book.jsonl").len(), 1);
}

#[test]
fn a_bad_order_names_its_line() {
    let desk = Desk::new();
    desk.write("thin.toml", "light = 0.3");
    for (top, message) in [
        ("page = '6x9'", "order.toml, line 1: page: `6x9` is no page size"),
        ("\nper-page = 5", "line 2: per-page: expected 1, 2, 4, 6 or fit"),
        ("preset = 'kpd'", "unknown preset `kpd`"),
        ("style = 'thin.toml'", "a line here is from 0.75pt"),
        ("back = [{ heading = 'Also' }]", "give either `text` or `file`"),
        ("author = '禅'", "`禅` (U+7985)"),
        ("author = 'שלום'", "joins or reorders"),
    ] {
        desk.write("order.toml", format!("{top}\n{ORDER}"));
        desk.expect("book order.toml", 2, message);
    }
    desk.write("order.toml", ORDER.replace('7', "70000"));
    desk.expect("book order.toml", 2, "at most 10000 puzzles");
}

#[cfg(feature = "bank")]
#[test]
fn a_bank_gives_each_issue_its_own_puzzles_and_retires_a_rejected_one() {
    let desk = desk_with_order();
    desk.run("book order.toml --bank stock.db --issue may -o may.pdf");
    let first = ids(&desk, "may.jsonl");
    desk.expect("book --replace 1 -o may.pdf", 2, "came from a bank");
    desk.run("book --bank stock.db --issue may --replace 1 -o may.pdf");
    let (second, pdf) = (ids(&desk, "may.jsonl"), desk.bytes("may.pdf"));
    assert_eq!(changed(&first, &second), [1]);
    desk.run("book order.toml --bank stock.db --issue may -o may.pdf");
    assert!(desk.bytes("may.pdf") == pdf);

    desk.run("bank release stock.db --issue may");
    desk.run("book order.toml --bank stock.db --issue june -o june.pdf");
    desk.run("book order.toml --bank stock.db --issue july -o july.pdf");
    let (june, july) = (ids(&desk, "june.jsonl"), ids(&desk, "july.jsonl"));
    assert!(july.iter().all(|id| !june.contains(id)));
    assert!(!june.contains(&first[0]) && !july.contains(&first[0]));

    desk.write("guest.jsonl", guest(""));
    desk.run("book guest.jsonl --bank stock.db --issue august");
    desk.expect("book guest.jsonl --bank stock.db --issue september", 2, "was printed in august");
}
