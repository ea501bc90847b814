//! What an editor is told of a puzzle: its faults, a reader's mistakes, and hints.

use serde_json::{Value, json};

use super::{GENRES, generate, hapax};

fn first(command: &str, input: impl ToString) -> Value {
    hapax(&format!("{command} - --format jsonl"), &input.to_string()).records().remove(0)
}

#[test]
fn the_suggested_clues_make_a_loose_puzzle_unique() {
    let mut ships = generate("battleships --size 8 --tier expert").records().remove(0);
    ships["puzzle"]["givens"] = json!(vec!["........"; 8]);
    let mut towers = generate("skyscrapers --size 5").records().remove(0);
    towers["puzzle"]["top"] = json!(vec![Value::Null; 5]);
    for loose in [ships, towers] {
        let diagnosis = &first("grade", &loose)["diagnosis"];
        assert_ne!(diagnosis["solutions"][0], diagnosis["solutions"][1]);
        assert!(diagnosis["differ"].as_array().unwrap().len() >= 2);
        assert!((1..=4).contains(&diagnosis["add"].as_array().unwrap().len()), "{diagnosis}");
        assert_eq!(first("solve", &diagnosis["mended"])["solutions"], 1);
        // The advice does not stop the text from reading back.
        let text = hapax("grade -", &loose.to_string()).out;
        assert!(text.contains("to make it unique, add the "), "{text}");
        assert_eq!(first("solve", text)["puzzle"], loose["puzzle"]);
    }
}

#[test]
fn just_the_clues_that_clash_are_named() {
    let puzzle =
        "skyscrapers 4x4\n- 2 - -\n- . . . . -\n4 . . . . 2\n- . . . . -\n3 . . . . -\n- - 2 -";
    let clash = &first("grade", puzzle)["diagnosis"]["clash"];
    let places: Vec<_> = clash.as_array().unwrap().iter().map(|clue| &clue["at"]).collect();
    assert_eq!(places, [&json!([1, -1]), &json!([1, 4])]);
}

#[test]
fn a_redundant_clue_is_listed_and_a_needed_one_is_not() {
    let puzzle = "kurotto 4x1\n1 . 2 .";
    let spare = &first("grade --redundant", puzzle)["redundant"];
    assert_eq!((spare.as_array().unwrap().len(), &spare[0]["at"]), (1, &json!([0, 0])));
}

#[test]
fn check_accepts_the_solution_and_names_a_broken_rule() {
    for genre in GENRES {
        let mut record = generate(genre).records().remove(0);
        assert_eq!(hapax("check -", &record.to_string()).done().out, "correct\n");
        let mut rows = record["solution"].as_array().unwrap().clone();
        rows.rotate_left(1);
        record["answer"] = rows.into();
        assert_eq!(hapax("check -", &record.to_string()).status, 1, "{genre}");
        let judged = first("check", record);
        assert!(judged["correct"] == false && judged["breach"]["rule"].is_string(), "{judged}");
    }
}

#[test]
fn hints_lead_to_the_solution_one_step_at_a_time() {
    for genre in GENRES {
        let mut record = generate(&format!("{genre} --size 6 --tier hard")).records().remove(0);
        let mut grid = vec![vec![json!("?"); 6]; 6];
        for turn in 0.. {
            record["answer"] = json!(grid);
            let steps = first("explain --hint", &record)["steps"].as_array().unwrap().clone();
            let Some((last, narrowing)) = steps.split_last() else { break };
            assert!(turn < 36 && narrowing.iter().all(|step| step["sets"] == json!([])), "{genre}");
            assert_ne!(last["sets"], json!([]), "{genre} stuck at {grid:?}");
            for set in last["sets"].as_array().unwrap() {
                let [row, column] = [0, 1].map(|at| set[at].as_u64().unwrap() as usize);
                assert_eq!(std::mem::replace(&mut grid[row][column], set[2].clone()), "?");
            }
        }
        assert_eq!(first("check", &record)["correct"], true, "{genre}");
    }
}

#[test]
fn a_hint_points_out_a_wrong_mark_first() {
    let steps = &first("explain --hint", "kurotto 4x1\n1 . 2 .\nanswer:\n? . ? ?")["steps"];
    assert_eq!((&steps[0]["rule"], &steps[0]["cells"]), (&json!("mistake"), &json!([[0, 1]])));
}
