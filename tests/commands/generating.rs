//! `generate`: seeds, orders that cannot be filled, and where its output goes.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::{GENRES, HAPAX, assert_pinned, generate, hapax, hapax_in};

#[test]
fn golden_seeds_give_the_same_puzzles_as_ever() {
    let mut pinned = String::new();
    for genre in GENRES {
        for tier in hapax::Tier::ALL {
            let record = &generate(&format!("{genre} --tier {tier}")).records()[0];
            pinned +=
                &format!("{genre} {tier} {} {}\n", record["id"].as_str().unwrap(), record["score"]);
        }
    }
    assert_pinned("tests/fixtures/golden-seeds.txt", &pinned);
}

#[test]
fn threads_and_count_change_no_byte() {
    for genre in GENRES {
        let run = |flags| generate(&format!("{genre} --size 6 --tier easy {flags}")).out;
        let one = run("--count 24 --threads 1");
        assert_eq!(one, run("--count 24 --threads 2"));
        assert_eq!(one, run("--count 24 --threads 8"));
        assert!(one.starts_with(&run("--count 5")));
    }
}

#[test]
fn a_drawn_seed_is_reported_and_each_record_can_be_made_again() {
    let ran =
        hapax("generate battleships --size 9x8 --hidden-tallies --count 3 --format jsonl", "")
            .done();
    let record = &ran.records()[2];
    assert_eq!(ran.err, format!("seed: {}\n", record["seed"]));
    let options =
        record["order"].as_object().unwrap().iter().map(|(key, value)| match value.as_str() {
            Some("true") => format!("--{key} "),
            value => format!("--{key} {} ", value.unwrap()),
        });
    let (options, seed, place) = (options.collect::<String>(), &record["seed"], &record["place"]);
    let again = hapax(
        &format!("generate battleships {options} --seed {seed} --place {place} --format jsonl"),
        "",
    );
    assert_eq!(again.records(), std::slice::from_ref(record));
}

#[test]
fn spelling_out_a_default_changes_nothing() {
    let spelt = "battleships --size 10x10 --tier Medium --fleet 1,1,1,1,2,2,2,3,3,4 --rules rules/battleships.toml";
    assert_eq!(generate(spelt), generate("battleships"));
}

#[test]
fn a_grid_that_runs_out_keeps_what_it_made_and_says_what_would_work() {
    let ran =
        hapax("generate battleships --size 4 --tier easy --count 5000 --seed 1 --format jsonl", "");
    let ids: HashSet<_> = ran.records().iter().map(|record| record["id"].to_string()).collect();
    assert_eq!((ran.status, ids.len()), (1, ran.records().len()));
    assert!(
        ids.len() > 10 && ran.err.contains(&format!("order {} or fewer", ids.len())),
        "{}",
        ran.err
    );
}

#[test]
fn impossible_and_malformed_orders_are_told_apart() {
    for (order, status, advice) in [
        ("battleships --size 5 --fleet 4,4,4,4", 1, "--size 7x7"),
        ("battleships --tier easy --needs line-patterns", 1, "order expert or above"),
        ("battleships --tier easy --score 50..60", 1, "0.0..19.9"),
        ("battleships --tier hard --rules rules/battleships-paper.toml", 1, "easy, medium"),
        ("battleships --needs line-ful", 2, "did you mean `line-full`"),
        ("battleships --parks 1", 2, "an option of skyscrapers"),
        ("battleships --size 65", 2, "64x64"),
        ("kurotto --rules rules/zen.toml", 2, "is for zen"),
    ] {
        let ran = hapax(&format!("generate {order}"), "");
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{order}");
        assert!(ran.err.contains(advice), "{order}: {}", ran.err);
    }
}

#[test]
fn a_needed_rule_is_needed() {
    for (genre, rule) in [
        ("battleships", "common-berth"),
        ("skyscrapers", "last-place"),
        ("juosan", "minority-full"),
    ] {
        let made = generate(&format!("{genre} --needs {rule} --count 4"));
        let graded = hapax(&format!("grade - --without {rule} --format jsonl"), &made.out).done();
        for (with, without) in made.records().iter().zip(graded.records()) {
            assert!(with["rules"][rule].is_u64() && with["tier"] != without["tier"], "{with}");
        }
    }
}

#[test]
fn scores_can_be_ordered_across_tiers() {
    let records = generate("battleships --score 30..50 --count 30").records();
    assert!(
        records.iter().all(|record| (30.0..=50.0).contains(&record["score"].as_f64().unwrap()))
    );
    assert_eq!(HashSet::<_>::from_iter(records.iter().map(|r| r["tier"].as_str())).len(), 2);
}

#[test]
fn lettered_rooms_stay_whole_while_the_backdrop_and_holes_are_filled() {
    let rows = [
        "bbbbbbbbbbbb",
        "bffffbboooob",
        "bfbbbbbohhob",
        "bfbbbbbohhob",
        "bffffbbohhob",
        "bbbbfbbohhob",
        "bbbbfbbohhob",
        "bbbbfbbohhob",
        "bffffbboooob",
        "bbbbbbbbbbbb",
    ];
    for genre in ["juosan", "stostone"] {
        let sketch = format!("{genre} 12x10\n{}", rows.join("\n"));
        let made =
            hapax(&format!("generate {genre} --from - --seed 1 --format jsonl"), &sketch).done();
        let rooms: Vec<Vec<u64>> =
            serde_json::from_value(made.records()[0]["puzzle"]["rooms"].clone()).unwrap();
        for (letter, room) in [('f', rooms[1][1]), ('o', rooms[1][7])] {
            let mut cells = rows.iter().flat_map(|row| row.chars()).zip(rooms.concat());
            assert!(cells.all(|(drawn, made)| (drawn == letter) == (made == room)), "{rooms:?}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = Command::new(HAPAX);
    command.args(["generate", "battleships", "--count", "100000000", "--seed", "1"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let end = child.wait_with_output().unwrap();
    assert_eq!(
        (first.as_str(), end.status.code(), end.stderr.len()),
        ("battleships 10x10", Some(0), 0)
    );
}

#[test]
fn no_file_is_overwritten_unasked_and_no_input_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line| hapax_in(folder.path(), line, "").status;
    let read = || std::fs::read_to_string(folder.path().join("a.txt")).unwrap();
    assert_eq!(run("generate battleships --seed 1 --output a.txt"), 0);
    let first = read();
    assert_eq!(run("generate battleships --seed 2 --output a.txt"), 2);
    assert_eq!(run("grade a.txt --output ./a.txt --force"), 2);
    assert_eq!(read(), first);
    assert_eq!(run("generate battleships --seed 2 --output a.txt --force"), 0);
    assert_ne!(read(), first);
}

#[test]
fn an_option_may_start_with_a_minus() {
    assert_eq!(generate("calcudoku --operations -+"), generate("calcudoku --operations +-"));
}

#[test]
fn a_picture_of_another_kind_is_to_be_saved_as_a_png() {
    let folder = tempfile::tempdir().unwrap();
    for start in [&b"\xff\xd8\xff\xe0\0\x10JFIF"[..], b"GIF89a\x10\0\x10\0"] {
        std::fs::write(folder.path().join("cat"), start).unwrap();
        let ran = hapax_in(folder.path(), "generate nonogram --from cat", "");
        assert!(ran.status == 2 && ran.err.contains("as a PNG"), "{}", ran.err);
    }
}
