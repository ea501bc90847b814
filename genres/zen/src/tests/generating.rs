//! Generated gardens: their strokes, their looks, their options and their sketches.

use hapax_kit::suite::{self, generate, puzzle};
use hapax_kit::{ErrorKind, Made, Notation, RuleSet, Solution, Tier, grade};

use super::monk::{MOVES, Monk};
use super::{garden, pictures};
use crate::Zen;
use crate::puzzle::Square;

/// Plays the strokes that a record gives, and checks that they leave its picture.
fn replay(zen: &Zen, solution: &Solution) {
    let (strokes, lines) = zen.remark(solution).unwrap();
    let strokes: Vec<_> = strokes.iter().map(|stroke| serde_json::json!(stroke)).collect();
    assert_eq!(strokes.len(), lines.len());
    let mut monk = Monk::new(zen);
    for stroke in strokes {
        let step = |name| MOVES.iter().find(|known| name == known.0).unwrap().1;
        let moves: Vec<_> = stroke["moves"].as_array().unwrap().iter().map(step).collect();
        let [row, column] = [0, 1].map(|at| stroke["start"][at].as_i64().unwrap() as isize);
        assert!(monk.approach((row, column), moves[0]), "{stroke} in {zen:?}");
        assert!(moves.into_iter().all(|by| monk.slide(by)), "{stroke} in {zen:?}");
    }
    assert!(monk.is_done() && monk.garden == *solution, "{zen:?}");
}

#[test]
fn the_strokes_of_a_record_are_a_legal_game() {
    for (size, options) in [("8", ""), ("12x5", ""), ("8", "islands"), ("11", "islands")] {
        for made in generate::<Zen>(size, options, Tier::Medium, 8) {
            replay(&made.puzzle, &made.solution);
        }
    }
    let islands = garden(".... .=.. ..=. #...");
    let solutions = pictures(&islands);
    assert!(solutions.len() > 100);
    solutions.iter().for_each(|solution| replay(&islands, solution));
}

fn median_marks(made: &[Made<Zen>]) -> usize {
    let mut marks: Vec<_> = made.iter().map(|made| made.puzzle.marks().count()).collect();
    marks.sort_unstable();
    marks[marks.len() / 2]
}

#[test]
fn gardens_have_few_marks_winding_strokes_and_a_tenth_of_rocks() {
    for (tier, most) in Tier::ALL.into_iter().zip([18, 14, 11, 10, 8]) {
        let made = generate::<Zen>("8", "", tier, 15);
        assert!(median_marks(&made) <= most, "{tier}: {}", median_marks(&made));
        for Made { solution, .. } in made {
            let count =
                |symbols: &str| solution.values().iter().filter(|&&c| symbols.contains(c)).count();
            assert!((5..=8).contains(&count("#")) && count("┌┐└┘") >= 20, "{solution:?}");
        }
    }
}

#[test]
fn even_an_easy_garden_needs_its_arrows() {
    let rules = RuleSet::standard::<Zen>();
    let lines_alone = rules.rules().iter().fold(rules.clone(), |fewer, rule| match rule.name {
        "line-continues" | "no-loop" => fewer,
        name => fewer.without(name).unwrap(),
    });
    for made in generate::<Zen>("6", "", Tier::Easy, 20) {
        assert_eq!(grade(&made.puzzle, &lines_alone).unwrap().tier(), None);
    }
}

#[test]
fn sparse_gardens_keep_fewer_marks_and_rocks_alone_keep_none() {
    for (tier, most) in [(Tier::Medium, 9), (Tier::Hard, 6), (Tier::Expert, 5)] {
        let made = generate::<Zen>("8", "sparse", tier, 3);
        assert!(median_marks(&made) <= most, "{tier}: {}", median_marks(&made));
        for Made { puzzle, solution, .. } in made {
            replay(&puzzle, &solution);
            assert!(solution.values().iter().filter(|&&c| "┌┐└┘".contains(c)).count() >= 16);
        }
    }
    for Made { puzzle, solution, .. } in generate::<Zen>("6", "sparse islands", Tier::Hard, 5) {
        replay(&puzzle, &solution);
    }
    assert!(median_marks(&generate("6", "sparse", Tier::Fiendish, 3)) <= 2);
    assert_eq!(median_marks(&generate("5", "rocks-only", Tier::Fiendish, 1)), 0);
}

#[test]
fn an_order_that_cannot_work_says_what_would() {
    let refused = |options: &[_], kind, advice| {
        let error = suite::ordered::<Zen>(options).err().unwrap();
        assert!(error.kind() == kind && error.to_string().contains(advice), "{error}");
    };
    let rocks_only = ("rocks-only", "true");
    refused(&[("size", "13x8")], ErrorKind::Input, "5x5 to 12x12");
    refused(&[rocks_only, ("tier", "hard")], ErrorKind::Unfilled, "fiendish");
    refused(&[rocks_only, ("size", "9"), ("tier", "fiendish")], ErrorKind::Unfilled, "8x8");
}

#[test]
fn a_sketch_keeps_its_rocks_marks_and_islands() {
    let rows = "........\n.#...#..\n...-....\n......?.\n..==....\n........\n.l....#.\n........";
    let drawn = puzzle::<Zen>(&format!("zen\n{}", rows.replace('?', ".")));
    let order = suite::ordered::<Zen>(&[("from-text", &format!("zen\n{rows}"))]).unwrap();
    for made in suite::take(&order, 4).unwrap().into_iter().map(|made| made.puzzle) {
        for (cell, &square) in drawn.squares().iter() {
            assert!(square == Square::Sand || made.squares()[cell] == square, "{made:?}");
        }
        assert!(made.squares().values()[30].mark().is_some());
    }
}
