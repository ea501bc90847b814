//! Inputs that the first release misread, misjudged or left hanging, with the right results.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{HAPAX, Ran, hapax, hapax_in};

const TINY: &str = r#"{"genre":"kurotto","width":2,"height":1,"puzzle":{"circles":[{"row":0,"column":0,"number":1}]}}"#;
const FLEET: &str =
    "battleships 4x4\nfleet: 3 1 1\n< . . . 3\n. . . . 0\n. . . . 1\n. . . o 1\n2 1 1 1\n";
const CITY: &str =
    "skyscrapers 4x4\n- - - -\n2 . . . . -\n4 . . . . -\n- . . . . -\n- . . . 3 -\n- 1 - -\n";

fn solved(flags: &str, input: &str) -> Vec<Value> {
    hapax(&format!("solve - --format jsonl {flags}"), input).records()
}

fn with_fields(fields: &str) -> String {
    TINY.replacen('{', &format!("{{{fields},"), 1)
}

/// Runs a command beside `puzzle.txt` and `grid.txt`.
fn with_grid(line: &str, puzzle: &str, grid: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("puzzle.txt"), puzzle).unwrap();
    std::fs::write(folder.path().join("grid.txt"), grid).unwrap();
    hapax_in(folder.path(), line, "")
}

#[test]
fn what_cannot_be_held_or_placed_is_refused_by_name() {
    let cases = [
        ("stostone/2/2/g0g", "wall"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=AAAA", "cannot read Penpa+"),
        ("pzprv3\nkurotto\n2\n1\n1 .\n. .\n", "pzprv3 saved file"),
        ("skyscrapers\ntop: 1 2 2\nleft: 1 2 2\n. . .\n. . .\n. . .\n", "line 2"),
        (&FLEET.replace("fleet:", "ships"), "line 2"),
        ("zen 3x2\n- - #\n- - -\n", "`-` is a rake mark"),
        (&with_fields(r#""\u0077idth":3"#), "`width` is given twice"),
        (&with_fields(r#""seed":"x""#), "seed: expected a whole number"),
        (r#"{"genre":"\u001b[2J","width":1,"height":1,"puzzle":{}}"#, r"\u{1b}[2J"),
    ];
    for (input, cause) in cases {
        let ran = hapax("solve - --format jsonl", input);
        assert_eq!((ran.status, ran.records().len()), (2, 1), "{input}\n{}", ran.err);
        assert!(ran.err.contains(cause) && !ran.err.contains('\x1b'), "{input}\n{}", ran.err);
    }
    assert!(hapax(&format!("solve {}", cases[1].0), "").err.contains("Penpa+"));
    assert!(!hapax("solve \x1b[2J.txt", "").err.contains('\x1b'));
}

#[test]
fn a_bad_line_in_a_list_keeps_its_place() {
    let list = "Best of March\nkurotto/2/1/1g\nkuroto/2/1/g1\nkurotto/3/1/2h\n";
    let records = solved("", list);
    assert_eq!(
        Vec::from_iter(records.iter().map(|r| r["solutions"].as_u64())),
        [Some(1), None, Some(1)]
    );
    assert!(records[1]["error"].as_str().unwrap().contains("line 3"));
}

#[test]
fn a_heading_gets_the_variant_that_it_names() {
    for flags in ["", "--genre stostone"] {
        let record = &solved(flags, "Sto-Sand\na a\nb b\n")[0];
        assert_eq!((&record["puzzle"]["drop"], &record["title"]), (&json!("sand"), &Value::Null));
    }
    let diagonal = CITY.replace("skyscrapers 4x4", "Diagonal Skyscrapers");
    assert_eq!(solved("", &diagonal)[0]["puzzle"]["diagonals"], true);
}

#[test]
fn usual_layouts_and_saved_games_are_read() {
    let ships = &solved("", "battleships 3x3\nfleet: 2 1\n  2 1 0\n2 . . .\n0 . . .\n1 . . .\n")[0];
    assert_eq!(ships["solution"], json!(["##.", "...", "#.."]));
    assert_eq!(solved("", "```text\nkurotto 2x1\n1 .\n```\n")[0].get("title"), None);
    let saved = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :6:Towers\n\
                 CPARAMS :3:4de\nDESC    :31:2/2/1/3/2/2/3/1/3/1/2/2/2/3/2/1\n";
    for flags in ["", "--input-format saved"] {
        assert_eq!(solved(flags, saved)[0]["puzzle"]["top"], json!([2, 2, 1, 3]));
    }
}

#[test]
fn a_stated_format_admits_no_other() {
    let url = "https://puzz.link/p?kurotto/2/1/1g";
    let samples =
        [("jsonl", TINY), ("text", "kurotto 2x1\n1 ."), ("url", url), ("line", "3:1///////////")];
    for (format, _) in samples {
        for (own, sample) in samples {
            let status =
                |text: &str| hapax(&format!("solve - --input-format {format}"), text).status;
            assert_eq!(status(sample), if own == format { 0 } else { 2 }, "{format}: {sample}");
            assert_eq!(status(&format!("Dear Anne,\n{sample}")), 2, "{format}: {sample}");
        }
    }
    let explained = hapax("explain -", CITY).out;
    assert_eq!(solved("--input-format text", &explained), solved("", CITY));
}

#[test]
fn ships_may_be_marked_and_water_left_blank() {
    for mark in ["#", "x", "X"] {
        let answer = "#,#,#,\n,,,\n#,,,\n,,,#\n".replace('#', mark);
        assert_eq!(with_grid("check puzzle.txt grid.txt", FLEET, &answer).done().out, "correct\n");
    }
}

#[test]
fn a_hint_takes_pencil_marks_and_names_its_cell_first() {
    let grid = "? ? ? ?\n1 2 3 4\n24 ? ? ?\n24 ? ? 3\n";
    for files in ["puzzle.txt --hint grid.txt", "--hint grid.txt puzzle.txt"] {
        let record =
            &with_grid(&format!("explain {files} --format jsonl"), CITY, grid).records()[0];
        let [row, column] = [0, 1].map(|at| record["hint"][at].as_u64().unwrap() + 1);
        let text = with_grid(&format!("explain {files}"), CITY, grid).done().out;
        let (_, note) = text.split_once("note: ").unwrap();
        assert!(note.starts_with(&format!("Look at R{row}C{column}.\n")), "{text}");
    }
    let wrong = with_grid("explain puzzle.txt --hint grid.txt", CITY, &grid.replace("1 2", "34 2"));
    assert!(wrong.out.contains("R2C1 is wrong"), "{wrong:?}");
}

#[test]
fn a_repair_leads_to_the_solution_that_was_supplied() {
    for solution in ["#..", "..#"] {
        let graded =
            hapax("grade - --format jsonl", &format!("kurotto 3x1\n. 1 .\nsolution:\n{solution}"));
        let mended = graded.records()[0]["diagnosis"]["mended"].to_string();
        assert_eq!(solved("", &mended)[0]["solution"], json!([solution]));
    }
}

#[test]
fn the_largest_step_is_the_largest_of_the_steps() {
    let made = super::generate("juosan --size 6 --tier expert").out;
    let record = &hapax("explain - --format jsonl", &made).records()[0];
    let sizes = record["steps"].as_array().unwrap().iter().map(|step| step["size"].as_u64());
    let largest = sizes.max().flatten().unwrap();
    assert!(largest > 1 && record["largest_step"] == largest, "{record}");
    assert!(hapax("grade -", &made).out.contains(&format!("\nlargest_step: {largest}\n")));
}

#[test]
fn numbers_survive_a_reader_that_has_only_doubles() {
    let large = "9007199254740993";
    let made =
        hapax(&format!("generate kurotto --size 6 --tier easy --seed {large} --format jsonl"), "");
    assert_eq!(made.done().records()[0]["seed"], large);
    let old = &solved("", &with_fields(&format!(r#""seed":{large},"title":7"#)))[0];
    assert_eq!((&old["seed"], &old["title"]), (&json!(large), &json!("7")));
}

#[test]
fn a_puzzle_on_an_open_pipe_is_answered_at_once() {
    let mut command = Command::new(HAPAX);
    // The limit only ends a run that would wait for ever.
    command.args(["solve", "-", "--format", "jsonl", "--time-limit", "300"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let (url, bad) = ("https://puzz.link/p?kurotto/2/1/1g", with_fields(r#""width":3"#));
    for (line, answer) in [(TINY, ".#"), (url, ".#"), (&bad, "given twice"), (TINY, ".#")] {
        writeln!(input, "{line}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(answer), "{line}");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_reduction_with_several_answers_is_decoded_from_the_text_of_solve() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("f.cnf"), "p cnf 2 1\n1 0\n").unwrap();
    let run = |line: &str, input: &str| hapax_in(folder.path(), line, input).done().out;
    let solved = run("solve -", &run("reduce kurotto f.cnf", ""));
    assert!(solved.contains("solutions: 2"), "{solved}");
    let decoded = run("reduce kurotto f.cnf --decode -", &solved);
    assert!(decoded.starts_with(r#"{"assignment":[1,"#), "{decoded}");
}

#[test]
fn a_title_is_text_even_in_the_report_of_a_bad_record() {
    let report = &solved("", &with_fields(r#""title":7,"seed":"x""#))[0];
    assert_eq!((&report["title"], &report["seed"]), (&json!("7"), &Value::Null));
}

#[cfg(unix)]
#[test]
fn an_escape_in_a_file_name_reaches_the_terminal_in_no_message() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["bank import a\x1b[2J.db -", "render - --output b\x1b[2J"] {
        let err = hapax_in(folder.path(), line, TINY).done().err;
        assert!(err.contains(r"\u{1b}[2J") && !err.contains('\x1b'), "{err:?}");
    }
}
