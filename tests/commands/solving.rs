//! `solve`, `grade` and `rules` against the contract.

use serde_json::{Value, json};

use super::{GENRES, generate, hapax, hapax_in};

/// A board with many thousands of solutions.
fn loose() -> String {
    let mut record = generate("battleships --tier hard").records().remove(0);
    record["puzzle"]["givens"] = json!(vec![".........."; 10]);
    record["puzzle"]["rows"].as_array_mut().unwrap()[2..6].fill(Value::Null);
    record.to_string()
}

#[test]
fn text_and_records_grade_as_they_were_made() {
    for genre in GENRES {
        let made = generate(&format!("{genre} --count 3"));
        let text = hapax(&format!("generate {genre} --count 3 --seed 1 --answers"), "").out;
        for input in [&made.out, &text] {
            let graded = hapax("grade - --format jsonl", input).done().records();
            assert_eq!(graded.len(), 3);
            for (made, graded) in made.records().iter().zip(graded) {
                for key in ["id", "puzzle", "solution", "tier", "score", "rules", "url"] {
                    assert_eq!(made[key], graded[key], "{genre} {key}");
                }
            }
        }
    }
}

#[test]
fn stale_fields_never_pass_through_and_others_always_do() {
    let stale = r##"{"genre":"kurotto","width":2,"height":1,"tier":"expert","score":70,"id":"x","solution":["#."],
        "title":"Été <1>","n":12345678901234567890123,"puzzle":{"circles":[{"row":0,"column":0,"number":1}]}}"##;
    let ran = hapax("solve - --format jsonl", stale).done();
    let solved = &ran.records()[0];
    assert_eq!(
        (&solved["solution"], &solved["tier"], &solved["score"]),
        (&json!([".#"]), &Value::Null, &Value::Null)
    );
    assert!(ran.out.ends_with(",\"title\":\"Été <1>\",\"n\":12345678901234567890123}\n"));
    assert_eq!((&solved["format"], solved["id"].as_str().unwrap().len()), (&json!(1), 32));
}

#[test]
fn a_hard_count_is_the_same_on_any_number_of_threads() {
    for flags in ["--limit 3000", "--limit 100000000 --budget 40000"] {
        let run = |threads| {
            hapax(&format!("solve - {flags} --threads {threads} --format jsonl"), &loose())
        };
        assert_eq!(run(1), run(2));
        assert_eq!(run(1), run(8));
    }
}

#[test]
fn giving_up_is_an_outcome_of_its_own() {
    for command in ["solve", "grade", "explain"] {
        let ran = hapax(&format!("{command} - --budget 1 --format jsonl"), &loose());
        let record = &ran.records()[0];
        assert_eq!(
            (ran.status, &record["solutions"], &record["undecided"]),
            (1, &Value::Null, &json!(true))
        );
        assert!(record["tier"].is_null() && ran.err.contains("--budget"));
    }
}

#[test]
fn bad_input_outranks_a_loose_puzzle_and_costs_only_its_line() {
    let good = generate("battleships").out;
    let ragged = good.replacen("..", ".", 1);
    let input = format!("{good}{{\"genre\": nope}}\n{ragged}{}\n", loose());
    let ran = hapax("grade - --format jsonl", &input);
    let solutions: Vec<_> =
        ran.records().iter().map(|record| record["solutions"].as_u64()).collect();
    assert_eq!((ran.status, solutions), (2, vec![Some(1), None, None, Some(2)]));
    assert!(
        ran.err.contains("line 2: broken JSON") && ran.err.contains("line 3: puzzle.givens["),
        "{}",
        ran.err
    );
    assert_eq!(hapax("grade -", &loose()).status, 1);
    assert_eq!(hapax("solve -", &loose()).status, 0);
}

#[test]
fn tallies_that_miss_the_fleet_name_the_line_and_the_cause() {
    let ran =
        hapax("solve - --format jsonl", "\nbattleships 2x2\nfleet: 2\n. . 2\n. . 1\n1 1").done();
    assert_eq!(ran.records()[0]["solutions"], 0);
    assert!(ran.err.contains("line 2: no solution: the row tallies add up to 3"), "{}", ran.err);
}

#[test]
fn a_rule_set_decides_the_grade_and_a_slip_in_it_gets_a_suggestion() {
    let folder = tempfile::tempdir().unwrap();
    let (hard, rules) =
        (generate("battleships --tier hard").out, hapax("rules battleships --format toml", "").out);
    let grade = |rules: String| {
        std::fs::write(folder.path().join("house.toml"), rules).unwrap();
        hapax_in(folder.path(), "grade - --rules house.toml --format jsonl", &hard)
    };
    assert_eq!(grade(rules.replace("\"hard\"", "\"medium\"")).records()[0]["tier"], "medium");
    let paper = hapax("grade - --rules rules/battleships-paper.toml --format jsonl", &hard).done();
    assert_eq!(
        (&paper.records()[0]["tier"], &paper.records()[0]["score"]),
        (&json!("unrated"), &Value::Null)
    );
    let slip = grade(rules.replace("too-long", "to-long"));
    assert_eq!(slip.status, 2);
    assert!(
        slip.err.contains("house.toml, line ") && slip.err.contains("did you mean `too-long`"),
        "{}",
        slip.err
    );
}
