//! The printers' rules and the book's own promises, checked on the marks of finished pages.

use std::path::Path;
use std::sync::LazyLock;

use hapax_kit::{Anchor, Point, Rect, Segment, Shape, View};

use super::choice::Choice;
use super::lessons::Lessons;
use super::manuscript::Manuscript;
use super::pages::Pages;
use super::supply::Generator;
use super::{BookOrder, cover};
use crate::print::example::Example;
use crate::print::font::Weight;
use crate::print::language::Language;
use crate::print::length::INCH;
use crate::print::picture::{Mark, outlines};
use crate::print::samples::Samples;
use crate::print::{Picture, Words};
use crate::{ErrorKind, Kind, Request, Result, Sequence};

fn ordered(text: &str) -> Manuscript {
    let order: BookOrder = text.parse().unwrap();
    order.draft(&mut Generator::default(), &|_, _, _| {}).unwrap().manuscript
}

fn lines(genre: &str, count: usize) -> String {
    format!("[[puzzles]]\ngenre = '{genre}'\ntier = 'easy'\ncount = {count}\n")
}

/// Two puzzles of each genre, and every kind of page.
static SAMPLER: LazyLock<Manuscript> = LazyLock::new(|| {
    let top = "title = 'Ωμέγα, Жук & Zoë <1>'\nauthor = 'J. Jay'\npublisher = 'Fjord'\ncopyright = '© Fjord'\n\
        front = [{ heading = 'Welcome', text = 'just a few words' }]\n";
    let chapters: String = Kind::all().iter().map(|kind| lines(kind.name(), 2)).collect();
    ordered(&format!("{top}{chapters}{}heading = 'Again'\n", lines("battleships", 2)))
});

fn set(book: &Manuscript, keys: &[(&str, &str)]) -> Result<Pages> {
    let mut book = book.clone();
    keys.iter().for_each(|(key, value)| book.design.set(key, value, Path::new("")).unwrap());
    book.typeset(&book.design.house()?)
}

/// Sets a book on the page that was asked for, or else on the one that the error names.
fn set_somewhere(book: &Manuscript, keys: &[(&str, &str)]) -> Pages {
    set(book, keys).unwrap_or_else(|error| {
        assert_eq!(error.kind(), ErrorKind::Unfilled);
        let message = error.to_string();
        let page = message.split("--page ").nth(1).and_then(|rest| rest.split(' ').next());
        set(book, &[keys, &[("page", page.expect(&message))]].concat()).unwrap()
    })
}

/// The box round a mark's ink, or a little more.
fn extent(mark: &Mark) -> Option<Rect> {
    let (path, reach) = match mark {
        Mark::Fill(path, _) => (path.clone(), 0.0),
        Mark::Stroke(path, stroke) => (path.clone(), stroke.width / 2.0),
        Mark::Text(at, text) => (outlines(*at, text), 0.0),
        Mark::Photo(area, _) => return Some(*area),
    };
    let points = path.into_iter().flat_map(|segment| match segment {
        Segment::Move(point) | Segment::Line(point) => vec![point],
        Segment::Curve(first, second, end) => vec![first, second, end],
        Segment::Close => vec![],
    });
    points.map(|point| Rect::about(point, reach)).reduce(|a, b| Rect {
        from: Point::new(a.from.x.min(b.from.x), a.from.y.min(b.from.y)),
        to: Point::new(a.to.x.max(b.to.x), a.to.y.max(b.to.y)),
    })
}

/// Asserts the minimums of type, line and tint, and margins in inches.
fn assert_printable(pages: &Pages, least_type: f32, margin: f32, gutter: f32) {
    assert_eq!(pages.pictures.len() % 2, 0);
    for (page, number) in pages.pictures.iter().zip(1..) {
        let (left, right) = if number % 2 == 1 { (gutter, margin) } else { (margin, gutter) };
        for mark in &page.marks {
            let (colour, is_large_enough) = match mark {
                Mark::Fill(_, colour) => (colour, true),
                Mark::Stroke(_, stroke) => (&stroke.colour, stroke.width >= 0.75),
                Mark::Text(_, text) => (&text.colour, text.size >= least_type),
                Mark::Photo(..) => continue,
            };
            assert!(is_large_enough, "page {number}: {mark:?}");
            assert!(
                colour.grey().is_some_and(|grey| grey == 1.0 || grey <= 0.9),
                "page {number}: {mark:?}"
            );
            let Some(Rect { from, to }) = extent(mark) else { continue };
            let clear = [
                from.x / left,
                (page.width - to.x) / right,
                from.y / margin,
                (page.height - to.y) / margin,
            ];
            assert!(clear.iter().all(|&clear| clear >= INCH), "page {number}: {mark:?}");
        }
    }
}

fn words_on(page: &Picture) -> Vec<String> {
    page.texts().map(|(_, text)| text.letters()).collect()
}

#[test]
fn every_trim_and_layout_keeps_the_printers_rules() {
    let layouts = [("A4", "6"), ("A5", "1"), ("letter", "4"), ("6x9in", "2"), ("240x170mm", "fit")];
    for ((page, per_page), language) in layouts.into_iter().zip(["en", "de", "fr", "pt", "nl"]) {
        let pages = set_somewhere(
            &SAMPLER,
            &[("page", page), ("per-page", per_page), ("language", language)],
        );
        assert_printable(&pages, 7.0, 0.5, 0.625);
    }
    let teaching = [("page", "A5"), ("techniques", "true"), ("hints", "true")];
    assert_printable(&set_somewhere(&SAMPLER, &teaching), 7.0, 0.5, 0.625);
    for page in ["6x9in", "8x10in"] {
        let pages = set_somewhere(&SAMPLER, &[("page", page), ("large-print", "true")]);
        assert_printable(&pages, 16.0, 0.5, 0.625);
    }
}

#[test]
fn giants_fit_or_name_a_page_that_would_do() {
    let giants = include_str!("../../../tests/print/giants.jsonl");
    let book = ordered(giants);
    let sizes: Vec<_> = book.records().map(|record| record.puzzle().size().to_string()).collect();
    assert_eq!(sizes, ["30x30", "30x45"]);
    assert_eq!(set(&book, &[]).unwrap().notes.len(), 1, "cells under 6mm deserve a word");
    assert!(set(&book, &[("page", "A5")]).unwrap_err().to_string().contains("needs cells of"));
    for page in ["A5", "letter"] {
        assert_printable(&set_somewhere(&book, &[("page", page)]), 7.0, 0.5, 0.625);
    }
    assert_printable(&set_somewhere(&book, &[("per-page", "6")]), 7.0, 0.5, 0.625);
    assert_printable(&set_somewhere(&book, &[("large-print", "true")]), 16.0, 0.5, 0.625);
}

#[test]
fn the_gutter_grows_with_the_page_count() {
    let book = ordered(&format!(
        "page = '5x8in'\nmargin = '0.25in'\nper-page = 1\npreset = 'kdp'\n{}size = 5",
        lines("skyscrapers", 300)
    ));
    let pages = set(&book, &[]).unwrap();
    assert!((301..=500).contains(&pages.pictures.len()));
    assert_printable(&pages, 7.0, 0.25, 0.625);
}

#[test]
fn presets_enforce_their_rules() {
    let refusal = |keys: &[_]| set(&SAMPLER, keys).unwrap_err().to_string();
    assert!(refusal(&[("preset", "kdp"), ("page", "A3")]).contains("8.5x11.69in"));
    assert!(refusal(&[("preset", "ingramspark"), ("margin", "10")]).contains("at least 12.7mm"));
    let short = set(&ordered(&lines("battleships", 1)), &[("preset", "kdp")]).unwrap_err();
    assert!(short.to_string().contains("has 6 pages, and KDP prints from 24"), "{short}");
    for count in [1, 5] {
        let pages =
            set(&ordered(&lines("battleships", count)), &[("preset", "ingramspark")]).unwrap();
        assert_eq!(pages.pictures.last().unwrap().marks, []);
    }
}

/// Whether a page has a drawing's texts in order, each where it belongs at some one scale.
fn shows(page: &Picture, drawing: &[Shape]) -> bool {
    let wanted = drawing.iter().filter_map(|shape| match shape {
        Shape::Text { text, at, anchor, .. } => Some((text.clone(), at.y, anchor)),
        _ => None,
    });
    let wanted: Vec<_> = wanted.collect();
    let found: Vec<_> =
        page.texts().map(|(at, text)| (text.letters(), at.y, text.height())).collect();
    let same_order = |a: f32, b: f32| (a - b).abs() < 0.3 || a.signum() == b.signum();
    wanted.is_empty()
        || found.windows(wanted.len()).any(|run| {
            // Where the text is anchored, as clues in corners are by their tops.
            let level = |at: usize| match wanted[at].2 {
                Anchor::Centre => run[at].1 - run[at].2 / 2.0,
                Anchor::TopLeft => run[at].1 - run[at].2,
            };
            (0..run.len()).all(|at| {
                run[at].0 == wanted[at].0
                    && same_order(level(at) - level(0), wanted[at].1 - wanted[0].1)
            })
        })
}

#[test]
fn every_page_reference_is_true() {
    for keys in [[("page", "A4")], [("page", "A5")], [("large-print", "true")]] {
        let pages = set(&SAMPLER, &keys).unwrap();
        let page = |number: usize| &pages.pictures[number - 1];
        let pointers = pages.pictures.iter().flat_map(words_on);
        let pointers: Vec<usize> = pointers
            .filter_map(|line| line.strip_prefix("Answer on page ")?.parse().ok())
            .collect();
        assert_eq!(pointers.len(), SAMPLER.count());
        for (at, (record, answer)) in SAMPLER.records().zip(pointers).enumerate() {
            let views = [
                (pages.puzzles[at], View::Puzzle),
                (answer, View::Answer(record.solution().unwrap())),
            ];
            for (number, view) in views {
                assert!(
                    shows(page(number), record.puzzle().draw(view).shapes()),
                    "puzzle {at}, page {number}"
                );
                let mut texts = page(number).texts();
                assert!(texts.any(|(_, text)| text.glyphs[0].font.name.contains("Serif")
                    && text.letters() == (at + 1).to_string()));
                assert_eq!(words_on(page(number)).last(), Some(&number.to_string()));
            }
        }
        // The contents may run on to a second page.
        let contents = [3, 4].map(|number| words_on(page(number))).concat();
        for heading in ["Welcome", "Battleships", "Again", "Answers"] {
            let mut row = contents.iter().skip_while(|line| *line != heading);
            assert_eq!(words_on(page(row.find_map(|line| line.parse().ok()).unwrap()))[0], heading);
        }
        let mut lines = pages.pictures.iter().flat_map(words_on);
        let rules =
            lines.find_map(|line| line.strip_prefix("Battleships: rules on page ")?.parse().ok());
        assert!(
            words_on(page(rules.unwrap()))
                .iter()
                .any(|line| line.starts_with("No two ships touch"))
        );
    }
}

#[test]
fn chapters_rise_and_share_no_puzzle() {
    let line = |tier| {
        format!("[[puzzles]]\ngenre = 'skyscrapers'\nsize = 4\ntier = '{tier}'\ncount = 6\n")
    };
    let book = ordered(&["easy", "medium", "easy", "easy"].map(line).concat());
    assert_eq!(
        book.chapters.iter().map(|chapter| chapter.items.len()).collect::<Vec<_>>(),
        [12, 6, 6]
    );
    assert_eq!(book.ids().len(), 24);
    for chapter in &book.chapters {
        assert!(chapter.items.is_sorted_by_key(|item| item.record.grade().unwrap().score()));
    }
    let examples = Lessons::of(&book, &book.design.house().unwrap()).solved();
    assert!(examples.is_disjoint(&book.ids()));
}

#[test]
fn a_replacement_changes_two_pages_even_if_the_old_puzzle_had_a_long_title() {
    let mut book = ordered(&format!("page = '6x9in'\n{}", lines("battleships", 5)));
    book.chapters[0].items[1].record.set_field("title", "a title that runs on and on ".repeat(6));
    let (house, old) = (book.design.house().unwrap(), book.chapters[0].items[1].record.clone());
    let before = book.typeset(&house).unwrap();
    let told = book
        .replace(2, &mut before.clone(), &house, &[].into(), &mut Generator::default())
        .unwrap();
    let expected = vec![before.puzzles[1], before.answers[1].unwrap()];
    assert_eq!(before.changes(&book.typeset(&house).unwrap()), Some(expected.clone()));
    assert_eq!(told, expected);
    let new = &book.chapters[0].items[1].record;
    assert_ne!(new.id(), old.id());
    assert_eq!(
        (new.puzzle().size(), new.grade().unwrap().tier()),
        (old.puzzle().size(), old.grade().unwrap().tier())
    );
}

#[test]
fn each_variant_has_its_own_rules_and_an_example_that_follows_them() {
    type Options = &'static [(&'static str, &'static str)];
    let variants: [(&str, Options, &str); 14] = [
        ("battleships", &[], "counts the ship segments"),
        ("battleships", &[("hidden-tallies", "true")], "without a number"),
        ("skyscrapers", &[], "each row and column has"),
        (
            "skyscrapers",
            &[("parks", "1"), ("diagonals", "true")],
            "diagonal has every height exactly once, and one park",
        ),
        ("skyscrapers", &[("parks", "2")], "and 2 parks"),
        ("kurotto", &[], "total size"),
        ("juosan", &[], "commoner kind"),
        ("stostone", &[], "keeping their shapes, they would fill the bottom half"),
        ("stostone", &[("fill", "2")], "below the pointers"),
        ("stostone", &[("drop", "sand")], "like sand, they would fill the bottom half"),
        ("stostone", &[("drop", "sand"), ("fill", "2")], "like sand, they would fill the part"),
        ("stostone", &[("drop", "silt")], "never share an edge.$"),
        ("zen", &[], "part of the answer.$"),
        ("zen", &[("islands", "true")], "inside the garden"),
    ];
    let words = Words::default();
    for (genre, options, phrase) in variants {
        let request =
            Request::new(genre.parse().unwrap()).with("size", "6").unwrap().with("tier", "easy");
        let request =
            options.iter().fold(request, |request, (key, value)| request?.with(key, value));
        let record = Sequence::new(&request.unwrap(), 1).unwrap().take(1).unwrap().remove(0);
        let instructions = words.instructions(record.puzzle());
        let text = instructions.rules.join(" ") + "$";
        assert!(text.contains(phrase), "{genre} {options:?}: {text}");
        assert!(!(text + &instructions.short).contains('{'), "{instructions:?}");
        let example =
            Example::like(record.puzzle(), &[], &[record.id()].into(), &Samples::default())
                .unwrap();
        assert_eq!(words.instructions(&example.puzzle), instructions);
    }
}

fn text_of(pages: &[Picture]) -> String {
    pages.iter().flat_map(words_on).collect::<Vec<_>>().join(" ")
}

#[test]
fn kdp_binds_fewer_pages_of_its_larger_trims() {
    for (page, most) in [
        ("6x9in", 828),
        ("8.25x6in", 800),
        ("8.25x8.25in", 800),
        ("A4", 780),
        ("8.5x8.5in", 590),
        ("letter", 590),
    ] {
        let (printer, trim) = (super::printer::Printer::Kdp, page.parse().unwrap());
        let binds =
            [23, 24, most, most + 1].map(|pages| printer.check_length(pages, &trim).is_ok());
        assert_eq!(binds, [false, true, true, false], "{page}");
    }
}

#[test]
fn a_book_has_just_its_ordered_length_in_the_proportions_of_its_counts() {
    for length in [23, 32] {
        let tables =
            format!("{}size = 5\n{}size = 6", lines("skyscrapers", 2), lines("battleships", 1));
        let book = ordered(&format!("page = 'A5'\nper-page = 2\npages = {length}\n{tables}"));
        let pages = set(&book, &[]).unwrap().pictures;
        let [first, second] = [0, 1].map(|chapter| book.chapters[chapter].items.len());
        assert_eq!(pages.len(), length);
        assert!(first.abs_diff(2 * second) <= 2, "{first} and {second}");
        assert!(text_of(&pages).matches("Notes").count() <= 1);
    }
}

#[test]
fn no_answer_comes_twice_even_turned() {
    let (book, mut choice) =
        (ordered(&format!("{}size = 5", lines("juosan", 40))), Choice::default());
    assert_eq!(book.records().filter(|record| choice.take(record)).count(), 40);
}

#[test]
fn mixed_chapters_rise_by_tier_and_compare_no_scores_across_genres() {
    let table = |genre| format!("{}size = 6\nchapter = 'Mixed'\n", lines(genre, 3));
    let tables = table("kurotto") + &table("skyscrapers");
    let genres =
        |book: Manuscript| String::from_iter(book.items().map(|item| &item.kind().name()[..1]));
    assert_eq!(genres(ordered(&tables)), "ksksks");
    assert_eq!(genres(ordered(&format!("keep-order = true\n{tables}"))), "kkksss");
}

#[test]
fn the_rules_keep_their_tip_and_drop_symbols_that_no_puzzle_has() {
    let book = ordered(&lines("battleships", 3));
    let text =
        text_of(&set(&book, &[("page", "6x9in"), ("large-print", "true")]).unwrap().pictures);
    assert!(text.contains("Where to start") && !text.contains("diamond"), "{text}");
}

#[test]
fn the_rules_name_the_highest_number_if_all_the_puzzles_share_it() {
    let text = |order: String| text_of(&set(&ordered(&order), &[]).unwrap().pictures);
    let nines = text(lines("sudoku", 1));
    assert!(nines.contains("1 to 9") && nines.contains("example has the numbers from 1 to 4"));
    let mixed = text(format!("{0}{0}size = 6", lines("sudoku", 1)));
    assert!(mixed.contains("width of the grid") && !mixed.contains("1 to 9"), "{mixed}");
}

#[test]
fn a_tip_among_other_genres_stays_with_its_example() {
    let table = |genre| format!("{}chapter = 'Mixed'\n", lines(genre, 1));
    let tables = ["sudoku", "futoshiki", "battleships"].map(table).concat();
    let book = ordered(&format!("{tables}intro = 'Five minutes each.'"));
    for page in ["A4", "letter"] {
        for page in set(&book, &[("page", page)]).unwrap().pictures.chunks(1) {
            let text = text_of(page);
            assert_eq!(text.matches("Where to start").count(), text.matches("First steps").count());
        }
    }
}

#[test]
fn every_cover_has_the_printers_size_and_keeps_its_type_clear() {
    for (look, page, pages, paper, spine) in [
        ("cards", (6.0, 9.0), 120, "white", 0.27024),
        ("close-up", (8.5, 11.0), 120, "cream", 0.3),
        ("mosaic", (5.0, 8.0), 400, "cream", 1.0),
        ("cards", (8.25, 6.0), 60, "white", 0.13512),
    ] {
        let (mut book, trim) = (SAMPLER.clone(), format!("{}x{}in", page.0, page.1));
        for (key, value) in
            [("cover.design", look), ("page", &trim), ("paper", paper), ("volume", "2")]
        {
            book.design.set(key, value, Path::new("")).unwrap();
        }
        let (cover, _) = cover::draw(&book, pages, &book.design.house().unwrap()).unwrap();
        let (width, height) = (cover.width / INCH, cover.height / INCH);
        assert!(
            (width - (2.0 * page.0 + spine + 0.25)).abs() < 0.001
                && (height - page.1 - 0.25).abs() < 0.001
        );
        assert_eq!(cover.texts().any(|(_, text)| text.runs_down), pages >= 80);
        for (at, text) in cover.texts() {
            let Rect { from, to } = extent(&Mark::Text(at, text.clone())).unwrap();
            let [left, top, right, bottom] =
                [from.x, from.y, to.x, to.y].map(|length| length / INCH);
            let (start, room, inset) = match text.runs_down {
                true => (0.125 + page.0, spine, 0.05),
                false if left < page.0 => (0.125, page.0, 0.25),
                false => (0.125 + page.0 + spine, page.0, 0.25),
            };
            let is_inside = left >= start + inset
                && right <= start + room - inset
                && top >= 0.375
                && bottom <= height - 0.375;
            let meets_code = left < page.0 && right > page.0 - 2.125 && bottom > height - 1.575;
            assert!(is_inside && !meets_code && text.size >= 7.0, "{look}: {}", text.letters());
        }
    }
}

#[test]
fn the_built_in_fonts_have_every_sign_that_a_genre_prints() {
    let house = crate::print::House::default();
    for weight in [Weight::Regular, Weight::Bold, Weight::Display] {
        house.text("+−×÷<>─│┌┐└┘", house.lettering(weight, 1.0)).unwrap();
        for language in Language::ALL {
            house.text(&Words::file(language), house.lettering(weight, 1.0)).unwrap();
        }
    }
}
