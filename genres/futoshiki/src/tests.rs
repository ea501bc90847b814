//! What only Futoshiki needs tested; the shared suite does the rest.

use hapax_kit::suite::{self, Specimen, generate, puzzle, show};
use hapax_kit::{
    Cell, ErrorKind, Genre, Grid, Limits, Random, RuleSet, Size, Solution, Tier, Verdict, count,
    explain,
};

use crate::puzzle::{Futoshiki, Sign};

hapax_kit::test_suite!(Futoshiki);

impl Specimen for Futoshiki {
    const ORDERS: &[(&str, &str)] = &[("6", ""), ("5", ""), ("9", "")];

    fn tiny(random: &mut Random) -> Self {
        let size = Size::square(*random.pick(&[1, 2, 3, 3, 4, 4, 4]).unwrap());
        let boards =
            count(&Self::new(Grid::filled(size, None), Vec::new()), Limits::up_to(99).keeping(99));
        let board =
            random.pick(&boards.pictures).unwrap().map(|&digit| digit as u16 - u16::from(b'0'));
        let mut signs = Vec::new();
        for (smaller, larger) in size.cells().flat_map(|a| size.neighbours(a).map(move |b| (a, b)))
        {
            let odds = if board[smaller] < board[larger] { 8 } else { 60 };
            signs.extend(random.chance(1, odds).then_some(Sign { smaller, larger }));
        }
        // Brute force can afford some eight open cells, and half a square leaves choices in it.
        let is_given = |cell: Cell| (size.width() == 4 && cell.row > 1) || random.chance(1, 10);
        let given = Grid::from_fn(size, is_given);
        Self::new(Grid::from_fn(size, |cell| given[cell].then_some(board[cell])), signs)
    }

    fn fillings(&self, cell: Cell) -> Vec<char> {
        self.givens[cell]
            .map_or(self.symbols(), |given| vec![char::from_digit(given.into(), 36).unwrap()])
    }
}

const SMALL: &str = "futoshiki 3x3\n. > .   .\n-   -   ^\n.   .   .\n.   3   .";

#[test]
fn the_checker_names_each_broken_rule() {
    let broken = |rows: &str| {
        let board = Solution::new(Size::square(3), rows.replace(' ', "").chars().collect());
        puzzle::<Futoshiki>(SMALL).check(&board).err().map(|breach| breach.rule)
    };
    assert_eq!(broken("321 213 132"), None);
    assert_eq!(broken("421 213 132"), Some("digit"));
    assert_eq!(broken("321 132 213"), Some("given"));
    assert_eq!(broken("321 212 132"), Some("repeat"));
    assert_eq!(broken("213 321 132"), Some("sign"));
}

#[test]
fn every_way_of_writing_a_puzzle_reads_alike() {
    for text in [
        "futoshiki 3x3\n. > .   .\n        ^\n.   .   .\n\n.   3   .",
        "futoshiki\n.>. .\n    ∧\n. . .\n- - -\n. 3 .",
        "futoshiki 3x3\n0>00\n..^\n000\n030",
        "futoshiki 3x3\n- > - -\n- - ^\n- - -\n- 3 -",
        "futoshiki 3x3\n| _ ＞ _ | _ |\n          ^\n| _ | _ | _ |\n| _ | ３ | _ |",
        "futoshiki 3x3\n,>,,,\n,,,,^\n,,,,\n,,,,\n,,3,,",
        "3:0R,0,0,0,0,0U,0,3,0,",
        "3de:0R,0,0,0,0,0U,0,3,0",
        r#"{"genre":"futoshiki","width":3,"height":3,"puzzle":{"less":[[[0,2],[1,2]],[[0,1],[0,0]],[[0,2],[1,2]]],
            "givens":[[null,null,null],[null,null,null],[null,3,null]]}}"#,
    ] {
        assert_eq!(puzzle::<Futoshiki>(text), puzzle(SMALL), "{text}");
    }
}

#[test]
fn unreadable_input_names_its_cause() {
    let record = |less| {
        format!(r#"{{"genre":"futoshiki","width":2,"height":2,"puzzle":{{"less":[{less}]}}}}"#)
    };
    for (text, cause) in [
        ("futoshiki 2x2\n. .\n. . .", "line 3: the row has 3 cells, not 2"),
        ("futoshiki 2x2\n. .", "needs 2 rows of cells; found 1"),
        ("futoshiki 2x2\n< . .\n. .", "`<` lies outside"),
        ("futoshiki 2x2\n. .\n. .\nv -", "`v` lies outside"),
        ("futoshiki 2x2\nv -\n. .\n. .", "between two rows of cells"),
        ("futoshiki 2x2\n. .\n v\n. .", "under no one cell"),
        ("futoshiki 2x2\n. .\nv 1\n. .", "expected ^ or v between R1C2 and R2C2"),
        ("futoshiki 2x2\n1,2\n2,1", "expected < or > between R1C1 and R1C2"),
        ("futoshiki 2x2\n. ?\n. .", "expected a number"),
        ("futoshiki\n1 .\n. .", "without any sign"),
        ("futoshiki 2x3\n. .", "square"),
        ("futoshiki 17x17\n. .", "up to 16x16"),
        ("2:0,0,0,", "3 cells, not 4"),
        ("2:0U,0,0,0,", "leaves the grid"),
        ("2:0,3,0,0,", "from 0 to 2"),
        ("2:0,0X,0,0,", "U, R, D or L"),
        ("2a:0R,0L,0,0,", "Adjacent"),
        (&record("[[0,0],[1,1]]"), "share no edge"),
        (&record("[[0,1],[0,2]]"), "outside the 2x2 grid"),
    ] {
        let error = suite::read::<Futoshiki>(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn clashing_clues_are_no_solution_with_a_reason_and_can_be_written() {
    for (rows, reason) in [
        (". 65535\n. .", "R1C2 is given as 65535, but the digits are 1 to 2"),
        ("00 .\n. .", "R1C1 is given as 0, but the digits are 1 to 2"),
        (". ≶ .\n- ◊\n. .", "R1C1 and R1C2 are each to be less than the other"),
    ] {
        let clashing: Futoshiki = puzzle(&format!("futoshiki 2x2\n{rows}"));
        assert_eq!(count(&clashing, Limits::default()).verdict(), Verdict::NoSolution);
        assert_eq!(clashing.obvious_clash().unwrap(), reason);
        assert_eq!(puzzle::<Futoshiki>(&show(&clashing)), clashing);
    }
}

#[test]
fn a_cell_between_two_smaller_ones_is_at_least_three() {
    let loose: Futoshiki = puzzle("futoshiki 4x4\n. < . > . .\n. . . .\n. . . .\n. . . .");
    let steps = explain(&loose, &RuleSet::standard::<Futoshiki>().without("what-if").unwrap())
        .unwrap()
        .steps;
    let step = steps.iter().find(|step| step.rule == "two-signs").unwrap();
    assert_eq!((step.size, &step.removes[..]), (2, &[(Cell::new(0, 1), '2')][..]));
}

#[test]
fn a_sketch_keeps_its_clues_and_fills_its_question_marks() {
    let text = "futoshiki 4x4\n. < . < . .\n. ? . .\n- - v -\n. . . 4\n. . . .";
    let order = suite::ordered::<Futoshiki>(&[("from-text", text), ("tier", "medium")]).unwrap();
    let pinned = puzzle::<Futoshiki>(&text.replace('?', ".")).signs;
    for made in suite::take(&order, 5).unwrap().into_iter().map(|made| made.puzzle) {
        assert!(pinned.iter().all(|sign| made.signs.contains(sign)));
        assert!(made.givens[Cell::new(2, 3)] == Some(4) && made.givens[Cell::new(1, 1)].is_some());
    }
    let clashing =
        suite::ordered::<Futoshiki>(&[("from-text", &text.replace(". < . < .", ". < . < 2"))]);
    assert_eq!(clashing.err().unwrap().kind(), ErrorKind::Unfilled);
}

#[test]
fn an_order_outside_the_limits_says_what_would_work() {
    for size in ["3", "10", "5x6"] {
        let error = suite::ordered::<Futoshiki>(&[("size", size)]).err().unwrap();
        assert!(error.to_string().contains("squares from 4x4 to 9x9"), "{error}");
    }
}

#[test]
fn the_usual_size_has_about_as_many_signs_and_givens_as_published_ones() {
    for tier in [Tier::Easy, Tier::Medium, Tier::Hard] {
        let made = generate::<Futoshiki>("6", "", tier, 21);
        let median = |count: fn(&Futoshiki) -> usize| {
            let mut counts = Vec::from_iter(made.iter().map(|made| count(&made.puzzle)));
            *counts.select_nth_unstable(10).1
        };
        assert!((5..=11).contains(&median(|puzzle| puzzle.signs.len())), "{tier}");
        assert!(
            (4..=9).contains(&median(|puzzle| puzzle.givens.values().iter().flatten().count())),
            "{tier}"
        );
    }
}
