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
    desk.expect("book --preset kdp", 0, "puzzles on");
    assert_eq!(desk.list("output"), ["book.jsonl", "book.pdf"]);
    let records = desk.records("output/book.jsonl");
    let mut kinds: Vec<_> =
        records.iter().map(|record| (&record["genre"], &record["tier"])).collect();
    kinds.dedup();
    assert_eq!(kinds.len(), 11 * 5);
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
    desk.expect("book march.jsonl -o march.pdf --force", 2, "also an input");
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

/// The sides of a PDF's first page, in inches.
fn page_size(desk: &Desk, name: &str) -> [f64; 2] {
    let pdf = desk.text(name);
    let sides: Vec<f64> = pdf
        .split("/MediaBox [")
        .nth(1)
        .unwrap()
        .split([' ', ']'])
        .take(4)
        .map(|n| n.parse().unwrap())
        .collect();
    [sides[2], sides[3]].map(|points| (points / 0.72).round() / 100.0)
}

#[test]
fn a_series_has_covers_and_repeats_no_puzzle() {
    let desk = desk_with_order();
    let design = "order.toml --page 6x9in --per-page 1 --pages 24 --paper cream --preset kdp";
    desk.expect(
        &format!("book {design} --cover one-cover.pdf -o one.pdf"),
        0,
        "this same book again",
    );
    desk.expect(
        &format!("book {design} --volume 2 --avoid one.jsonl -o two.pdf"),
        0,
        "on 24 pages",
    );
    assert_eq!(page_size(&desk, "one-cover.pdf"), [12.31, 9.25]);
    let (one, two) = (ids(&desk, "one.jsonl"), ids(&desk, "two.jsonl"));
    assert!(one.len() == two.len() && one.iter().all(|id| !two.contains(id)));
    desk.expect("book order.toml --avoid one.jsonl -o one.pdf --force", 2, "also an input");
    desk.expect("book order.toml --cover order.toml --force", 2, "also an input");
    desk.expect("book order.toml --cover three.pdf -o three.pdf --force", 2, "three.pdf");
    desk.expect(
        "book order.toml --page letter --preset kdp --pages 592",
        2,
        "from 24 to 590 pages",
    );
}

#[test]
fn answers_go_where_the_editor_wants_them() {
    let desk = desk_with_order();
    let unanswered = |name| {
        let records = desk.records(name).into_iter().zip(1..);
        Vec::from_iter(
            records
                .filter(|(record, _)| record["book"]["answer-page"].is_null())
                .map(|(_, number)| number),
        )
    };
    desk.run("book order.toml --answers none -o none/a.pdf");
    assert_eq!(unanswered("none/a.jsonl").len(), 7);
    desk.run("book order.toml --answers apart -o apart/a.pdf");
    assert_eq!(desk.list("apart"), ["a.answers.pdf", "a.jsonl", "a.pdf"]);
    desk.run("book order.toml --withhold 2,7 --volume May -o may.pdf");
    assert_eq!(unanswered("may.jsonl"), [2, 7]);

    desk.run("book order.toml --last-issue may.jsonl -o june.pdf");
    let (may, june) = (ids(&desk, "may.jsonl"), desk.records("june.jsonl"));
    let printed =
        june[0]["book"]["last-issue"].as_array().unwrap().iter().map(|pair| &pair[1]["id"]);
    assert_eq!(Vec::from_iter(printed), [&may[1], &may[6]]);
    assert_eq!(june[0]["book"]["last-issue"][0][1]["title"], "May");
    assert!(june.iter().all(|record| !may.contains(&record["id"])));
}

#[test]
fn a_file_keeps_its_order_on_request_and_dated_puzzles_always() {
    let desk = Desk::new();
    let make = |tier: &str| {
        desk.run(&format!(
            "generate skyscrapers --size 5 --tier {tier} --seed 1 --format jsonl -o {tier}.jsonl"
        ));
        desk.text(&format!("{tier}.jsonl"))
    };
    let records = make("hard") + &make("easy");
    desk.write("plain.jsonl", &records);
    desk.write("dated.jsonl", records.replace(r#""genre":"#, r#""date":"2027-03-01","genre":"#));
    for (input, first) in
        [("plain.jsonl", "easy"), ("plain.jsonl --keep-order", "hard"), ("dated.jsonl", "hard")]
    {
        desk.run(&format!("book {input}"));
        assert_eq!(desk.records("output/book.jsonl")[0]["tier"], first, "{input}");
    }
}

#[test]
fn a_rebuilt_book_keeps_its_order_and_marks_and_says_where_the_grade_differs() {
    let desk = desk_with_order();
    desk.run("book order.toml -o old.pdf");
    // The release wrote the mark only as the record's own tier.
    let mut records = desk.records("old.jsonl");
    records.swap(0, 6);
    records[2]["tier"] = "expert".into();
    records[2]["book"].as_object_mut().unwrap().remove("tier");
    desk.write("kept.jsonl", String::from_iter(records.iter().map(|record| format!("{record}\n"))));
    let note = "puzzle 3: marked expert as before, but easy by today's grade";
    desk.expect("book kept.jsonl -o new.pdf", 0, note);
    desk.expect("book new.jsonl -o new.pdf", 0, note);
    assert_eq!(ids(&desk, "new.jsonl"), ids(&desk, "kept.jsonl"));
    desk.run("book new.jsonl --regrade -o new.pdf");
    assert_eq!(desk.records("new.jsonl")[2]["book"]["tier"], "easy");
}

#[test]
fn a_pdf_that_disagrees_with_its_records_is_noticed_and_mended() {
    let desk = desk_with_order();
    desk.run("book order.toml -o b.pdf");
    let stale = desk.bytes("b.pdf");
    desk.run("book --replace 1 -o b.pdf");
    let current = desk.bytes("b.pdf");
    desk.write("b.pdf", stale);
    desk.expect("book b.jsonl -o b.pdf", 0, "had other puzzles than its records");
    assert!(desk.bytes("b.pdf") == current);
}

#[test]
fn a_stopped_book_writes_nothing() {
    let desk = Desk::new();
    desk.write(
        "long.toml",
        "[[puzzles]]\ngenre = 'kurotto'\nsize = 30\ntier = 'fiendish'\ncount = 9000",
    );
    desk.expect("book long.toml --time-limit 0.2 --threads 1", 1, "time limit");
    assert!(desk.list("output").is_empty());
}

#[cfg(feature = "bank")]
#[test]
fn the_bank_changes_only_with_the_book() {
    let desk = desk_with_order();
    desk.run("batch order.toml --bank stock.db");
    let (book, state) = ("book order.toml --bank stock.db --issue 1", || {
        desk.run("bank export stock.db -o state.jsonl --force");
        desk.text("state.jsonl")
    });
    let before = state();
    desk.expect(&format!("{book} -o stock.db --force"), 2, "also an input");
    desk.expect(&format!("{book} -o order.toml/b.pdf"), 2, "order.toml/b.pdf");
    desk.expect(&format!("{book} -o b.pdf --preview 99"), 2, "no page 99");
    assert_eq!(state(), before);

    desk.run(&format!("{book} -o b.pdf"));
    let (drawn, replace) = (state(), "book --replace 1 -o b.pdf --bank stock.db --issue 1");
    assert_ne!(drawn, before);
    desk.expect(&format!("{replace} --preview 99"), 2, "no page 99");
    assert_eq!(state(), drawn);
    desk.expect(replace, 0, "replaced puzzle 1");
}

#[test]
fn a_program_makes_a_book_with_no_file() -> hapax::Result<()> {
    use hapax::BookOrder;

    let first = ORDER.parse::<BookOrder>()?.make()?;
    let order = format!(
        "avoid = 'one.jsonl'\ncover.picture = 'art.png'\nfront = [{{ picture = 'art.png' }}]\n{ORDER}"
    );
    let art = first.preview(&[1], 20)?;
    let mut second = order
        .parse::<BookOrder>()?
        .attach("one.jsonl", first.to_records())
        .attach("art.png", &*art)
        .make()?;
    assert_eq!(second.replace(2)?.first().copied(), second.page_of(2));
    assert!(second.puzzles().all(|new| first.puzzles().all(|old| old.id() != new.id())));
    assert!(second.notes().iter().any(|note| note.contains("art.png prints at")));
    let again = second.to_records().parse::<BookOrder>()?.attach("art.png", art).make()?;
    assert!(again.to_pdf()? == second.to_pdf()? && again.cover()? == second.cover()?);
    assert!(String::from_utf8_lossy(&again.cover()?).contains("/Subtype /Image"));
    Ok(())
}

#[cfg(feature = "bank")]
#[test]
fn a_book_to_a_length_uses_up_only_the_puzzles_that_it_prints() {
    let desk = desk_with_order();
    let book = "book order.toml --pages 10 --per-page 4 --hints --bank stock.db --issue 1 -o a.pdf";
    desk.run(book);
    let (pdf, mut printed) = (desk.bytes("a.pdf"), ids(&desk, "a.jsonl"));
    desk.run(book);
    assert!(desk.bytes("a.pdf") == pdf);
    desk.run("bank export stock.db -o all.jsonl");
    desk.run("bank export stock.db --unused -o unused.jsonl");
    let (mut used, unused) = (ids(&desk, "all.jsonl"), ids(&desk, "unused.jsonl"));
    used.retain(|id| !unused.contains(id));
    printed.sort_by_key(Value::to_string);
    assert!(!unused.is_empty());
    assert_eq!(used, printed);
}

#[test]
fn render_keeps_back_the_answers_that_a_book_does() {
    let desk = desk_with_order();
    desk.run("book order.toml --withhold 7 -o may.pdf");
    desk.expect("render may.jsonl -o parts", 0, "left out 1 answer");
    assert!(desk.path("parts/answer-006.svg").exists());
    assert!(!desk.path("parts/answer-007.svg").exists());
    assert!(desk.text("parts/merge.csv").ends_with("puzzle-007.svg,\r\n"));
    desk.run("render may.jsonl --withheld -o all");
    assert!(desk.path("all/answer-007.svg").exists());

    let first_six: Vec<_> = desk.text("may.jsonl").lines().take(6).map(str::to_owned).collect();
    desk.write("six.jsonl", first_six.join("\n"));
    for name in ["may", "six"] {
        desk.run(&format!("render {name}.jsonl --only answers --format pdf -o {name}-sheet.pdf"));
    }
    assert!(desk.bytes("may-sheet.pdf").len() == desk.bytes("six-sheet.pdf").len());
}
