//! What only Calcudoku needs tested; the shared suite does the rest.

use hapax_kit::suite::{self, Specimen, generate, puzzle};
use hapax_kit::{
    Cell, ErrorKind, Genre, Grid, Limits, Random, Rooms, RuleSet, Settings, Size, Solution, Tier,
    Verdict, count, explain, grade,
};

use crate::puzzle::{Calcudoku, Clue, Op, Ops};

hapax_kit::test_suite!(Calcudoku);

impl Specimen for Calcudoku {
    const ORDERS: &[(&str, &str)] =
        &[("6", ""), ("5", "hidden-operations"), ("5", "operations=+-"), ("8", "")];

    fn tiny(random: &mut Random) -> Self {
        let size = Size::square(*random.pick(&[1, 2, 3, 3, 3]).unwrap());
        let (labels, shift) = (Grid::from_fn(size, |_| random.below(3)), random.below(3));
        let mut rooms = Rooms::joined(size, |a, b| labels[a] == labels[b]);
        let mut clues = Vec::new();
        for (room, cells) in rooms.members() {
            let digit = |cell: &Cell| 1 + ((cell.row + cell.column + shift) % size.width()) as u8;
            let op = Op::ALL[random.below(4)];
            let target = op.result(&Vec::from_iter(cells.iter().map(digit)));
            let (slip, op) = (u64::from(random.chance(1, 20)), random.chance(3, 4).then_some(op));
            rooms.set_number(room.first, random.chance(2, 3).then_some(clues.len() as u16));
            clues.push(target.map(|target| Clue { target: target + slip, op }));
        }
        Self::new(rooms, &clues).unwrap()
    }
}

const SMALL: &str = "calcudoku 3x3
+---+---+---+
|4+     |6* |
+---+---+   +
|1- |       |
+   +---+---+
|   |2/     |
+---+---+---+";

#[test]
fn the_checker_names_each_broken_rule() {
    let broken = |rows: &str| {
        let board = Solution::new(Size::square(3), rows.replace(' ', "").chars().collect());
        puzzle::<Calcudoku>(SMALL).check(&board).err().map(|breach| breach.rule)
    };
    assert_eq!(broken("132 213 321"), None);
    assert_eq!(broken("432 213 321"), Some("digit"));
    assert_eq!(broken("312 213 321"), Some("repeat"));
    assert_eq!(broken("123 231 312"), Some("target"));
}

#[test]
fn to_subtract_or_divide_is_to_start_from_the_largest() {
    let results = |digits| Op::ALL.map(|op| op.result(digits));
    assert_eq!(results(&[2, 6, 1]), [9, 3, 12, 3].map(Some));
    assert_eq!(results(&[3, 4, 3]), [Some(10), None, Some(36), None]);
    assert_eq!(results(&[16; 17])[2..], [None, None]);
}

#[test]
fn every_way_of_writing_a_puzzle_reads_alike() {
    for text in [
        "calcudoku 3x3\na4+ a b6x\nc1− b b\nc d2÷ d",
        "calcudoku\nclues: A=4+ b = 6×, c=-1 d=2:\naab\ncbb\ncdd",
        "3:a_aaa_a_,a4m6s1d2",
        "3dh:a_a3_a_,a4m6s1d2",
        r#"{"genre":"calcudoku","width":3,"height":3,"puzzle":{"rooms":[[3,3,1],[2,1,1],[2,0,0]],"clues":
            [{"target":2,"op":"/"},{"target":6,"op":"*"},{"target":1,"op":"-"},{"target":4.0,"op":"+"}]}}"#,
    ] {
        assert_eq!(puzzle::<Calcudoku>(text), puzzle(SMALL), "{text}");
    }
    assert_eq!(puzzle::<Calcudoku>("calcudoku 1x1\na1+"), puzzle("calcudoku 1x1\na1"));
}

#[test]
fn unreadable_input_names_its_cause() {
    let record = |clues| {
        format!(r#"{{"width":2,"height":2,"puzzle":{{"rooms":[[0,0],[1,1]],"clues":[{clues}]}}}}"#)
    };
    for (text, cause) in [
        ("calcudoku 2x2\na3+ a2*\nb b", "room a has two clues, 3+ and 2*"),
        ("calcudoku 2x2\na3+ b\nb a", "in pieces"),
        ("calcudoku 2x1\na3+ a", "square"),
        ("calcudoku\na3 a\nb b", "no clue has a sign"),
        ("calcudoku 1x1\n+---+\n|1% |\n+---+", "a clue such as 12+"),
        ("2:b__,a3", "1 clues for 2 rooms"),
        ("2:b__,a3é3", "stray 'é'"),
        ("2:b__,a3m", "whole number"),
        ("17:_,a3", "up to 16x16"),
        (&record("null"), "no entry in `clues`"),
        (&record(r#"null,{"target":-1,"op":"-"}"#), "whole number from 0"),
        (&record(r#"null,{"target":1,"op":"%"}"#), "expected +, -, *, / or null"),
        (&record(r#"null,{"target":1,"opp":"-"}"#), "opp"),
    ] {
        let error = suite::read::<Calcudoku>(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

/// Too large for a table in the counter, or for a list in the rules.
#[test]
fn large_rooms_are_counted_and_graded() {
    let board = |clue: &str| {
        let digit = |row: usize, column: usize| 1 + (row + column) % 7;
        let entry = |row, column| match (row, column) {
            (0, 0) => format!("z{clue}"),
            (0..2, 0..3) => "z".to_owned(),
            _ => format!("r{row}c{column}={}", digit(row, column)),
        };
        let rows =
            (0..7).map(|row| Vec::from_iter((0..7).map(|column| entry(row, column))).join(" "));
        puzzle::<Calcudoku>(&format!("calcudoku 7x7\n{}", Vec::from_iter(rows).join("\n")))
    };
    for (clue, solutions) in
        [("15+", 1), ("144*", 1), ("144", 1), ("16+", 0), ("72*", 0), ("1-", 0), ("1/", 0)]
    {
        assert_eq!(count(&board(clue), Limits::default()).solutions, Some(solutions), "{clue}");
    }
    assert!(grade(&board("144*"), &RuleSet::standard::<Calcudoku>()).unwrap().rating.is_some());
    let rows = |clue| format!("calcudoku 9x9\nclues: a={clue}\n{}", "aaaaaaaaa\n".repeat(9));
    assert_eq!(
        count(&puzzle::<Calcudoku>(&rows("405+")), Limits::default()).verdict(),
        Verdict::Several
    );
    assert_eq!(
        count(&puzzle::<Calcudoku>(&rows("2-")), Limits::default()).verdict(),
        Verdict::NoSolution
    );
}

#[test]
fn a_room_claims_the_digit_that_all_its_combinations_have() {
    let loose: Calcudoku = puzzle("calcudoku 4x4\na2/ a b b\nb b b b\nb b b b\nb b b b");
    let steps = explain(&loose, &RuleSet::standard::<Calcudoku>()).unwrap().steps;
    let step = steps.iter().find(|step| step.rule == "room-claim").unwrap();
    assert_eq!(step.removes, [(Cell::new(0, 2), '2'), (Cell::new(0, 3), '2')]);
    assert!(step.size == 2 && step.text.contains("2÷1 or 4÷2"), "{step:?}");
}

#[test]
fn only_the_ordered_operations_are_used() {
    for (signs, ops) in [("+", &[Op::Add][..]), ("÷×", &[Op::Multiply, Op::Divide])] {
        for made in generate::<Calcudoku>("4", &format!("operations={signs}"), Tier::Easy, 10) {
            assert!(made.puzzle.ops().represent(Ops::of(ops.iter().copied())));
            assert!(!made.puzzle.fits(&Settings::default()));
        }
    }
    for made in generate::<Calcudoku>("4", "hidden-operations", Tier::Medium, 5) {
        assert!(made.puzzle.ops() == Ops::of([]) && made.puzzle.hides_operations());
    }
}

#[test]
fn an_order_that_cannot_work_says_what_would() {
    for (options, cause) in [
        (&[("size", "3")][..], "squares from 4x4 to 9x9"),
        (&[("size", "5x6")], "squares from 4x4 to 9x9"),
        (&[("operations", "-")], "need + or x"),
        (&[("operations", "plus")], "such as +-"),
        (&[("operations", "+"), ("hidden-operations", "true")], "any of the four"),
    ] {
        let error = suite::ordered::<Calcudoku>(options).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_sketch_keeps_its_rooms_and_clues() {
    let text = "calcudoku 5x5\na20* a ? ? ?\n? b b ? ?\n? ? b ? ?\n? ? ? ? ?\n? ? ? ? ?";
    let order = suite::ordered::<Calcudoku>(&[("from-text", text), ("tier", "medium")]).unwrap();
    for made in suite::take(&order, 5).unwrap().into_iter().map(|made| made.puzzle) {
        let members = made.rooms.members();
        assert_eq!((members[0].1.len(), made.clues[0].unwrap().to_string()), (2, "20×".to_owned()));
        let drawn = [(1, 1), (1, 2), (2, 2)].map(|(row, column)| Cell::new(row, column));
        assert!(
            members.iter().any(|(_, cells)| *cells == drawn)
                && made.clues.iter().all(Option::is_some)
        );
    }
    let clashing = suite::ordered::<Calcudoku>(&[("from-text", &text.replace("20*", "7*"))]);
    assert_eq!(clashing.err().unwrap().kind(), ErrorKind::Unfilled);
}

#[test]
fn the_usual_size_has_about_as_many_rooms_as_published_ones() {
    for tier in Tier::ALL {
        for made in generate::<Calcudoku>("6", "", tier, 5) {
            let sizes = Vec::from_iter(
                made.puzzle.rooms.members().into_iter().map(|(_, cells)| cells.len()),
            );
            assert!(
                (14..=19).contains(&sizes.len())
                    && sizes.iter().filter(|&&size| size == 1).count() <= 3
            );
        }
    }
}
