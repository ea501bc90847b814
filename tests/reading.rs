//! Typed text as people send it reads like the clean text, or says what is wrong and where.

use hapax::{Kind, Puzzle, Record, Request, Sequence};

const KUROTTO: &str = "kurotto 4x3\n. . . .\n. 12 o .\n3 . . .\n";
const BATTLESHIPS: &str = "battleships 4x3\nfleet: 2 1\n. . ~ . 2\n. . . . -\no . . . 1\n2 1 - 0\n";
const SKYSCRAPERS: &str = "skyscrapers 3x3\n- 2 -\n3 . . . -\n- . 1 . 2\n- . . . -\n1 - -\n";

fn puzzles(text: &str) -> Vec<Puzzle> {
    let puzzle = |record: hapax::Result<Record>| match record {
        Ok(record) => record.puzzle().clone(),
        Err(error) => panic!("{error}\nin\n{text}"),
    };
    Record::read_all(text).map(puzzle).collect()
}

fn all_read_like(clean: &str, spellings: &[&str]) {
    for text in spellings {
        assert_eq!(puzzles(text), puzzles(clean), "{text}");
    }
}

/// Each entry as its genre or its error.
fn outcomes(text: &str) -> Vec<String> {
    let outcome = |record: hapax::Result<Record>| match record {
        Ok(record) => record.puzzle().kind().to_string(),
        Err(error) => error.to_string(),
    };
    Record::read_all(text).map(outcome).collect()
}

fn all_give(cases: &[(&str, &[&str])]) {
    for (text, expected) in cases {
        let found = outcomes(text);
        let agree = found.iter().zip(*expected).all(|(found, part)| found.contains(part));
        assert!(agree && found.len() == expected.len(), "{found:#?}\nfrom\n{text}");
    }
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Each word in a cell of its own, in rows of equal length.
fn in_cells(text: &str, delimiter: &str, margin: usize, quote: &str) -> String {
    each_line(text, |line| {
        let mut cells = vec![String::new(); margin];
        cells.extend(line.split_whitespace().map(|word| format!("{quote}{word}{quote}")));
        cells.resize(cells.len().max(14), String::new());
        cells.join(delimiter)
    })
}

fn full_width(text: &str) -> String {
    let wide = |symbol| match symbol {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(symbol as u32 + 0xfee0).unwrap(),
        _ => symbol,
    };
    text.chars().map(wide).collect()
}

#[test]
fn every_genre_survives_what_mail_and_editors_do() {
    for &kind in Kind::all() {
        let request = Request::new(kind).with("size", "6").unwrap().with("tier", "easy").unwrap();
        let records = Sequence::new(&request, 1).unwrap().take(2).unwrap();
        let [first, second] = [0, 1].map(|at| records[at].to_text());
        let both = format!("{first}\n{second}");
        let mut spellings = vec![
            format!("{first}{second}"),
            format!("1.\n{first}\n2.\n{second}\n12"),
            format!(
                "Hi Anne,\n\nTwo for Sunday:\n{first}\nAnd a harder one.\n\n{second}\n-- \nBob\n555 0100"
            ),
            format!("Winter puzzles\n==============\n\n```\n{first}```\nPuzzle 2\n{second}Thanks"),
            format!(
                "On Monday, Bob wrote:\n{}\nLovely.",
                each_line(&both, |line| format!("> {line}"))
            ),
            format!("{first}note: two ways\n  # . #\n\n  kurotto 3x1\n  . # .\n{second}"),
            each_line(&both, |line| format!(">> {line}")),
            each_line(&both, |line| format!("\t{line}  ")),
            each_line(&both, |line| format!("\"{line}\",,")),
            both.replace('\n', "\r\n"),
            both.replace('\n', "\r"),
            both.replace('\n', "\n\n"),
            both.replace(' ', "\u{a0}"),
            both.replace(" 6x6", ""),
            both.to_uppercase(),
            format!("\u{feff}{first}\u{feff}{second}\x1a"),
            full_width(&both),
        ];
        // Where entries are told apart by their alignment, a word is not a cell.
        if !first.contains("+--") && !["nonogram", "futoshiki"].contains(&kind.name()) {
            spellings.extend([
                in_cells(&both, ",", 0, ""),
                in_cells(&both, "\t", 2, ""),
                in_cells(&both, ";", 1, "\""),
                format!("sep=|\n{}", in_cells(&both, "|", 0, "")),
                both.replace(' ', ","),
            ]);
        }
        let expected: Vec<_> = records.iter().map(|record| record.puzzle().clone()).collect();
        for text in spellings {
            assert_eq!(puzzles(&text), expected, "{text}");
        }
    }
}

#[test]
fn headings_are_found_however_they_are_put() {
    let headings = [
        "Kurotto, 4 × 3",
        "## Kurotto (4 by 3)",
        "4x3 kurotto:",
        "kurotto,4,3,,",
        "Kurotto #12",
        "Puzzle 7: Kurotto 4x3, hard",
        "Here is a kurotto for you",
        "genre: kurotto\nsize: 4x3",
        "kurotto\n4x3",
        "Kurotto 12\n\nkurotto 4x3",
        "kurotto 4x3\ndate: 2025-03-03\n",
        "Subject: that kurotto 10x10\n\nKurotto (hard)",
        "kurotto 4x3\nnote: My best kurotto so far!",
    ];
    for heading in headings {
        all_read_like(KUROTTO, &[&KUROTTO.replace("kurotto 4x3", heading)]);
    }
}

#[test]
fn rows_may_be_compact_ruled_or_aligned() {
    all_read_like(
        BATTLESHIPS,
        &[
            "battleships\nfleet: 2 1\n..~. 2\n.... -\no... 1\n21-0",
            "battleships\nFleet = 2, 1\n..~.2\n….–\nO...1\n21-0",
            "battleships 4x3\n. . ~ . | 2\n. . . . | -\no . . . | 1\n--------+\n2 1 - 0\n\nfleet 2 1",
            "fleet: 2 1\n. . ~ . 2\n. . . .\no . . . 1\n2 1   0",
        ],
    );
    all_read_like(
        SKYSCRAPERS,
        &[
            "towers\n -2-\n3...-\n-.1.2\n-...-\n 1--",
            "skyscrapers\n. - 2 - .\n3 . . . -\n- . 1 . 2\n- . . . -\n. 1 - - .",
            "skyscrapers\n    2\n3 . . .\n  . 1 . 2\n  . . .\n  1",
        ],
    );
}

#[test]
fn empty_cells_are_cells_of_the_grid_or_padding() {
    all_read_like(
        KUROTTO,
        &[
            "kurotto,4x3,,\n,,,\n,12,o,\n3,,,\n",
            "kurotto 4x3;;;;;\n;;;;;\n;12,0;“o”;;;\n3;;;;;\n",
            ",kurotto 4x3,,,\n,,,,\n,,12,o,\n,3,,,\n",
            "kurotto 4x3\n| | | | |\n|--|--|--|--|\n| | 12 | o | |\n| 3 | | | |\n",
            "kurotto,4x3,,\n,,,\n,12,o,\n\n3,,,\n",
            "kurotto\n,,,\n.,.,.,.\n.,12,o,.\n3,.,.,.\n,,,\n",
        ],
    );
    all_read_like(
        SKYSCRAPERS,
        &[
            "skyscrapers\n\t\t2\t\t\n3\t\t\t\t\n\t\t1\t\t2\n\t\t\t\t\n\t1\t\t\t\n",
            "skyscrapers 3\n\t\t2\n3\n\t\t1\t\t2\n\t.\n\t1\n",
            "skyscrapers 3,,,,\n-,2,-,,\n3,,,,\n,,1,,2\n,,,,\n1,-,-,,\n",
        ],
    );
    all_read_like(BATTLESHIPS, &["battleships,4x3,,,\nfleet,2,1,,\n,,~,,2\n,,,,\no,,,,1\n2,1,,0,"]);
}

#[test]
fn what_could_be_two_puzzles_is_never_guessed() {
    all_give(&[
        ("kurotto 3x2\n,,\n1,,2\n,,\n", &["line 1: which of the empty rows"]),
        ("kurotto 3x2\n,1,,\n,,2,\n", &["line 1: which of the empty columns"]),
        ("kurotto\n,1,\n,,2\n", &["put its size in the heading"]),
        ("kurotto\n1 . .\n. . .\n\n. 2 .\n. . .\n", &["line 5: is this one grid with a gap"]),
        ("kurotto 4x2\n. 12 .\n. . . .\n", &["line 2: the row has 3 entries, not 4"]),
        ("kurotto 3x2\n.,1\n.,.,2\n", &["line 2: the row has 2 entries, not 3"]),
        ("kurotto\n1 . .\n. . .\nabc . .\n", &["line 4: entry 1"]),
        ("kurotto\n1..\n...\n.abc\n", &["line 4"]),
        (
            "skyscrapers 3\n,2,1\n3,,,,\n,,1,,2\n,,,,\n,1,,,\n",
            &["line 2: is the first cell a corner"],
        ),
        (
            "skyscrapers 3\n  1 2 3\n1 . . . 1\n2 . . 2\n3 . . . 3\n  1 2 3\n",
            &["line 4: the row has 4"],
        ),
        ("kurotto,,\n1,,2\n,3,\n,#VALUE!,\n", &["line 4: entry 2"]),
        ("kurotto\n1 two 3\n. . .\n. . .\n", &["line 2: entry 2"]),
        ("kurotto 2x1\nShade two more.\n1 .\n", &["line 2: `Shade two more.` is neither"]),
        (&BATTLESHIPS.replace("fleet", "ships"), &["line 2: battleships has no field `ships`"]),
        (&BATTLESHIPS.replace("fleet:", "My fleet is"), &["line 2: `My fleet is 2 1` is neither"]),
        ("1 1\n2 2\n", &["could be kurotto or"]),
        (&SKYSCRAPERS.replace("3x3", "3x3\nvariant: sums"), &["line 2: hapax knows no variant"]),
    ]);
}

#[test]
fn a_slip_costs_only_its_own_puzzle() {
    let between = |slip: &str| format!("{KUROTTO}{slip}{KUROTTO}");
    let cases = [
        (
            KUROTTO.replace("kurotto", "kuroto"),
            "line 5: unknown genre `kuroto`; did you mean `kurotto`?",
        ),
        (KUROTTO.replace("kurotto 4x3", "Kurroto"), "line 5: unknown genre `kurroto`"),
        (KUROTTO.replace("kurotto", "masyu"), "line 5: unknown genre `masyu`"),
        (KUROTTO.replace("4x3", "400x3"), "line 5: a 400x3 grid is outside the limits"),
        (KUROTTO.replace("3 . . .\n", ""), "line 5: a 4x3 puzzle needs 3 rows; found 2"),
        (
            BATTLESHIPS.replace("fleet", "flete"),
            "line 6: unknown field `flete`; did you mean `fleet`?",
        ),
        (BATTLESHIPS.replace("fleet:", "flet"), "line 6: `flet 2 1` is neither"),
        (format!("{BATTLESHIPS}fleet: 3\n"), "line 11: `fleet` is given twice"),
        (format!("{KUROTTO}parks: 1\n"), "line 9: `parks` is a field of skyscrapers"),
        ("battleships 6x6\n".to_owned(), "line 5: a 6x6 puzzle needs 7 rows"),
    ];
    for (slip, error) in cases {
        all_give(&[(&between(&slip), &["kurotto", error, "kurotto"])]);
    }
}

#[test]
fn grids_need_no_heading_where_one_genre_reads_them() {
    all_give(&[
        ("1 . o\n. . .\n. . 2\n\n. . o\n. 3 .\n. . .\n", &["kurotto", "kurotto"]),
        (&format!("{KUROTTO}\n. . . .\n. 1 o .\n3 . . .\n"), &["kurotto", "kurotto"]),
        (&format!("{KUROTTO}\nAnd this:\n{}", &SKYSCRAPERS[16..]), &["kurotto", "skyscrapers"]),
    ]);
}

#[test]
fn a_title_is_kept_only_where_it_is_plain() {
    let title = |above: &str| {
        let record: Record = format!("{above}{KUROTTO}").parse().unwrap();
        record.text("title").map(str::to_owned)
    };
    for above in [
        "Frost, at last\n",
        "# Frost, at last\n\n",
        "\"Frost, at last\",,,\n",
        "Title: Frost, at last\n",
    ] {
        assert_eq!(title(above).as_deref(), Some("Frost, at last"), "{above}");
    }
    for above in ["Hi Anne,\n", "Try this one:\n", "Dear Anne,\n\nBob\n\n", "Subject: Frost\n\n"] {
        assert_eq!(title(above), None, "{above}");
    }
}

#[test]
fn text_without_a_puzzle_is_one_error() {
    all_give(&[
        ("", &["line 1: there is no puzzle"]),
        ("[]", &["line 1: there is no puzzle"]),
        ("\nDear Anne,\nI forgot to attach it.\n", &["line 2: `Dear Anne` is no record"]),
        (&"x".repeat(3 << 20), &["line 1: a line may have at most 1 MB"]),
        (
            &format!("kurotto\n{}{KUROTTO}", format!("{}\n", ".".repeat(999)).repeat(5000)),
            &["more than 4 MB", "kurotto"],
        ),
    ]);
}

const RECORD: &str = r#"{"genre":"kurotto","width":3,"height":2,"puzzle":{"circles":[{"row":0,"column":0,"number":2},{"row":0,"column":2,"number":null},{"row":1,"column":2,"number":0}]}}"#;
const ADDRESS: &str = "https://puzz.link/p?kurotto/3/2/2g.h0";

fn pretty() -> String {
    format!("{:#}", RECORD.parse::<serde_json::Value>().unwrap())
}

#[test]
fn records_read_in_any_layout() {
    let pretty = pretty();
    all_read_like(
        &format!("{ADDRESS}\n{ADDRESS}"),
        &[
            &format!("{RECORD}\r\n\r\n# the second\r\n{RECORD}"),
            &format!("Winter puzzles\n\n{RECORD}{RECORD}"),
            &format!("[{RECORD}, {RECORD}]"),
            &format!("[\n{pretty},\n{pretty}\n]\n"),
            &each_line(&format!("{pretty}\n{pretty}"), |line| line.trim().to_owned()),
            &each_line(&format!("Bob wrote:\n{pretty}\n{RECORD}\nEnjoy"), |line| {
                format!("> {line}")
            }),
            &format!("\"{}\",,\n{}", RECORD.replace('"', "\"\""), RECORD.replace('"', "”")),
        ],
    );
    let long_line = format!("[{}]", [RECORD; 8000].join(","));
    assert_eq!(puzzles(&long_line).len(), 8000);
}

#[test]
fn a_bad_line_among_records_is_reported_by_line() {
    let pretty = pretty();
    let cases = [
        (&RECORD[..60], "line 2: broken JSON: the record is cut off"),
        (&RECORD[..61], "line 2: broken JSON: the record is cut off"),
        (&RECORD[1..], "line 2: `genre"),
        (&pretty[..120], "broken JSON"),
        ("not a kurotto", "line 2: `not a kurotto` is no record"),
        ("Traceback (most recent call last):", "line 2: `Traceback"),
        ("[1, 2, 3]", "line 2: `[1, 2, 3]` is no record"),
        ("a\0b", "line 2: the line holds bytes that are not text"),
        (
            &RECORD.replace("\"row\":1", "\"row\":1,\"row\":0"),
            "line 2: the key `row` is given twice",
        ),
        (&RECORD.replace("width", "Width"), "did you mean `width`?"),
        (&RECORD.replace('"', "'"), "line 2: broken JSON: JSON needs double quotes"),
        (&format!("{{\"all\":[{RECORD}]}}"), "give just the array under `all`"),
        (&ADDRESS[..35], "line 2: the address is cut off"),
    ];
    for (bad, error) in cases {
        all_give(&[(&format!("{RECORD}\n{bad}\n{pretty}"), &["kurotto", error, "kurotto"])]);
    }
    all_give(&[
        (&format!("oops\n{RECORD}\n42\nnull"), &["line 1", "kurotto", "line 3", "line 4"]),
        (&format!("{ADDRESS}\nOops\n{ADDRESS}"), &["kurotto", "line 2", "kurotto"]),
        (&format!("[\n{RECORD},\n"), &["kurotto", "the array that starts on line 1 is cut off"]),
    ]);
}

#[test]
fn addresses_read_in_any_wrapping() {
    all_read_like(
        RECORD,
        &[
            "http://pzv.jp/p.html?kurotto_edit/3/2/2g.h0/",
            "pzprxs.vercel.app/p?type=editor&kurotto/3/2/2g.h0&x=1#top",
            "HTTPS://PUZZ.LINK/P?KUROTTO/3/2/2G.H0",
            "https://example.org/player?kurotto/b/3/2/2g.h0",
            "kurotto/3/2/2g.h0",
            "https://filter.example/?url=https%3A%2F%2Fpuzz.link%2Fp%3Fkurotto%2F3%2F2%2F2g.h0&data=5",
            "<a href=\"https://puzz.link/p?a=b&amp;kurotto&#x2F;3/2/2g.h0\">puzz.link/p?kurotto/3/2/2g.h0</a>",
            &format!("[{ADDRESS}]({ADDRESS})"),
            &format!("Hi Anne,\nplease try {ADDRESS}.\nIt took me an hour\nBob"),
            &format!("Kurotto 3x2\n“{ADDRESS}”!"),
            &format!("day,url\nMonday,{ADDRESS},,"),
            "This is the address of the little puzzle: https://puzz.link/p?kurotto/3/2/2g\n.h0",
        ],
    );
    all_give(&[
        (&format!("{ADDRESS}, <{ADDRESS}/>"), &["kurotto", "kurotto"]),
        ("https://puzz.link/p?kurotto/v:/3/2/2g.h0", &["changed rules"]),
        ("https://puzz.link/p?pzprv3/kurotto/3/2", &["pzprv3"]),
        ("https://puzz.link/p?kuroto/3/2/2g.h0", &["did you mean `kurotto`?"]),
        ("https://puzz.link/p?kurotto/3/2/!2g.h0", &["stray '!'"]),
        ("https://puzz.link/p?kurotto/999999/999999/", &["outside the limits"]),
        ("Dear Anne,\nsee you at 10:30 about (3:/2//1///3////2/,d1d).", &["skyscrapers"]),
        ("5dh#12345", &["seed"]),
    ]);
}

#[test]
fn findings_of_the_mutation_test_stay_mended() {
    all_give(&[
        (&format!("title: a \"puzzle\": pzprv3\n{KUROTTO}"), &["kurotto"]),
        (&format!("\"width\":3,\"url\":\"{ADDRESS}\"}}"), &["line 1: `width"]),
    ]);
}

#[test]
fn steps_under_a_puzzle_are_passed_over() {
    let steps = "   1. 10 cells lie here. [band]\n      R1C1=# R1C2=.\n  2. Suppose that R1C1 is shaded.\n       So it is not. [what-if]\n      R1C1=.\n";
    all_read_like(&KUROTTO.repeat(2), &[&format!("{KUROTTO}\n{steps}\n{KUROTTO}")]);
}

fn ids(text: &str) -> Vec<hapax::Id> {
    puzzles(text).iter().map(Puzzle::id).collect()
}

#[test]
fn a_variant_named_over_an_address_is_not_dropped() {
    all_give(&[
        ("Sto-Sand\nstostone/2/2/00g", &["line 1: this says `stosand`"]),
        ("Sum Skyscrapers\n3:1///////////", &["hapax has no sum skyscrapers"]),
        ("Skyscrapers\n3:1///////////", &["skyscrapers"]),
    ]);
}

#[test]
fn every_genre_reads_back_from_its_line() {
    for &kind in Kind::all() {
        let request = Request::new(kind).with("tier", "easy").unwrap();
        let record = Sequence::new(&request, 1).unwrap().take(1).unwrap().remove(0);
        for line in [record.to_line()].into_iter().chain(record.puzzle().url()) {
            assert_eq!(ids(&format!("Dear Anne,\nI am keen on this:\n{line}\nBob")), [record.id()]);
        }
    }
}

#[test]
fn a_sudoku_reads_in_every_form_that_it_travels_in() {
    let line = format!("1.2{}9", ".".repeat(77));
    let (zeros, solution) = (line.replace('.', "0"), "123456789".repeat(9));
    let rows = Vec::from_iter((0..9).map(|row| &line[9 * row..][..9])).join("\n");
    all_read_like(
        &line,
        &[
            &format!("{zeros} ED=7.2/1.2/1.2 # from a forum"),
            &format!("id,puzzle,solution\n1,{zeros},{solution}"),
            &format!("Sudoku 9x9\n{line}"),
            &format!("Sudoku\n{rows}"),
            "3x3:1a2zzy9",
            "https://puzz.link/p?sudoku/9/9/1g2zzzw9",
        ],
    );
    all_give(&[
        (&format!("{line}\n{}\n{line}", &solution[1..]), &["sudoku", "line 2", "sudoku"]),
        (&format!("Killer Sudoku\n{line}"), &["this says `killer`"]),
        ("1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n", &["give --genre"]),
    ]);
}

#[test]
fn a_non_file_is_one_puzzle_whatever_its_notes_hold() {
    let notes =
        format!("by \"http://webpbn.com/play.cgi?id=1\"\ngoal \"{}\"\n", "01".repeat(40) + "1");
    let file = format!("title \"Step\"\n{notes}width 2\nheight 2\n\nrows\n1\n2\n\ncolumns\n2\n1\n");
    all_read_like("2x2:2/1/1/2", &[&file, "nonogram 2x2\nrows:\n1\n2\ncolumns:\n2\n1\n"]);
    assert_eq!(file.parse::<Record>().unwrap().text("title"), Some("Step"));
}

#[test]
fn a_heading_may_stand_over_a_line_that_it_describes() {
    let line = "...49.7..28....1....12...6..7..53...............61..9..3...98....4....21..6.25...";
    let list = format!("sudoku\n{line}\nsudoku 9x9\n{line}\nkurotto\nkurotto/4/1/1g2g\n");
    all_give(&[
        (&list, &["sudoku", "sudoku", "kurotto"]),
        (&format!("sudoku 6x6\n{line}"), &["line 1: `sudoku 6x6` is no", "sudoku"]),
        (&format!("kakuro\n{line}"), &["line 1: `kakuro` is no", "sudoku"]),
        (&format!("killer sudoku\n{line}"), &["line 1: this says `killer`"]),
    ]);
    assert_eq!(outcomes(&list), ["sudoku", "sudoku", "kurotto"]);
}

#[test]
fn the_heading_that_is_suggested_fits_the_grid() {
    all_give(&[("1...\n..2.\n.3..\n...4\n", &["a heading such as `sudoku 4x4`"])]);
}

#[test]
fn a_day_is_kept_wherever_it_stands_but_the_date_of_a_mail_is_not() {
    let is_dated = |text: String| text.parse::<Record>().unwrap().to_json().contains("2027");
    assert!(is_dated(format!("date: 2027-03-01\n{KUROTTO}")));
    assert!(is_dated(format!("{KUROTTO}date: 2027-03-01")));
    assert!(!is_dated(format!("Date: Mon, 1 Mar 2027 09:00\n\n{KUROTTO}")));
}
