//! Kurotto's own tests, and what it gives the shared ones.

use hapax_kit::suite::{self, Specimen, puzzle, random};
use hapax_kit::{
    Cell, Counter, Genre, Limits, Logic, Progress, Random, Result, RuleSet, Settings, Shading,
    Size, Slot, Solution, Symmetry, Verdict, count, explain,
};

use super::Kurotto;
use super::board::Layout;
use super::counter::Search;

hapax_kit::test_suite!(Kurotto);

impl Specimen for Kurotto {
    const ORDERS: &'static [(&'static str, &'static str)] = &[
        ("8", ""),
        ("6x9", "symmetry=mirror"),
        ("7", "symmetry=quarter"),
        ("12x11", "symmetry=none"),
    ];

    fn tiny(random: &mut Random) -> Self {
        let size = Size::new(1 + random.below(4), 1 + random.below(3)).unwrap();
        let circle = |cell| {
            let number = random.chance(4, 5).then(|| random.below(5) as u16);
            random.chance(1, 3).then_some((cell, number))
        };
        Self::new(size, size.cells().filter_map(circle)).unwrap()
    }
}

fn board(rows: &[&str]) -> Solution {
    Solution::new(Size::new(rows[0].len(), rows.len()).unwrap(), rows.concat().chars().collect())
}

fn verdict(puzzle: &Kurotto) -> Verdict {
    count(puzzle, Limits::default()).verdict()
}

fn order(options: &[(&str, &str)]) -> Result<Vec<Kurotto>> {
    let made = suite::take(&suite::ordered::<Kurotto>(options)?, 2)?;
    Ok(made.into_iter().map(|made| made.puzzle).collect())
}

/// A puzzle whose numbers are those of a random shading, so that it has a solution.
fn shaded_at_random(size: Size, circled: impl Fn(Cell) -> bool, random: &mut Random) -> Kurotto {
    let circles = size.cells().filter(|&cell| circled(cell));
    let mut layout =
        Layout::<5>::of(&Kurotto::new(size, circles.map(|cell| (cell, None))).unwrap());
    let shaded = (layout.frame.all() - layout.circles).into_iter().filter(|_| random.chance(1, 2));
    let answer = Shading::shading(shaded.collect());
    for at in layout.circles {
        layout.place(at, Some(layout.circle(&answer, at).held as u16));
    }
    layout.puzzle()
}

#[test]
fn the_checker_names_each_broken_rule() {
    let puzzle: Kurotto = puzzle(
        "kurotto
         3 . .
         . . o",
    );
    let broken = |rows: [&str; 2]| puzzle.check(&board(&rows)).err().map(|breach| breach.rule);
    assert_eq!(broken([".#.", "##."]), None, "a block on two sides counts once");
    assert_eq!(broken([".##", "#.."]), None);
    assert_eq!(broken([".#.", ".##"]), Some("shaded-circle"));
    assert_eq!(broken([".#.", "#.."]), Some("number"));
    assert_eq!(broken([".##", "##."]), Some("number"));
    assert_eq!(broken([".##", "#x."]), Some("symbol"));
}

#[test]
fn misplaced_circles_are_errors_that_say_where() {
    let fault = |circles: &str| {
        let head = r#""genre":"kurotto","width":3,"height":2"#;
        let record = format!(r#"{{{head},"puzzle":{{"circles":[{circles}]}}}}"#);
        suite::read::<Kurotto>(&record).unwrap_err().to_string()
    };
    let twice = fault(r#"{"row":1,"column":2,"number":1},{"row":1,"column":2}"#);
    assert!(twice.contains("puzzle.circles[1]: two circles are on one cell"), "{twice}");
    assert!(fault(r#"{"row":2,"column":0,"number":1}"#).contains("outside the 3x2 grid"));
    assert!(fault(r#"{"row":0,"column":0,"numbr":1}"#).contains("did you mean `number`"));
    let typed = suite::read::<Kurotto>("kurotto\n1 x\n. .").unwrap_err().to_string();
    assert!(typed.contains("line 2") && typed.contains("`o` for a blank circle"), "{typed}");
}

#[test]
fn an_address_holds_blank_circles_and_large_numbers() {
    let address = "https://puzz.link/p?kurotto/4/2/.g-11i0g";
    assert_eq!(puzzle::<Kurotto>(address), puzzle("kurotto\nO . 17 .\n. . 0 ."));
    assert_eq!(suite::url(&puzzle::<Kurotto>(address)).unwrap(), address);
    assert_eq!(suite::url(&puzzle::<Kurotto>("kurotto\n5000 .")), None);
}

#[test]
fn a_number_too_large_is_no_solution() {
    for text in ["kurotto\n65535 .", "kurotto\n2 . o . .", "kurotto 1x1\n1"] {
        assert_eq!(verdict(&puzzle(text)), Verdict::NoSolution, "{text}");
    }
    assert_eq!(verdict(&puzzle("kurotto 1x1\n0")), Verdict::Unique);
}

#[test]
fn both_searches_meet_the_same_solutions() {
    let (mut random, mut compared) = (random(), 0);
    for round in 0..60 {
        let circled =
            |cell: Cell| (cell.row * (2 + round % 3) + cell.column + round).is_multiple_of(4);
        let puzzle = shaded_at_random(Size::new(6, 5).unwrap(), circled, &mut random);
        let search = Search::<2>::new(&puzzle);
        let (mut learner, mut learned) = (search.second_search().unwrap(), Vec::new());
        while learned.len() <= 300 {
            match learner.step() {
                Progress::Working => {}
                Progress::Found(solution) => learned.push(solution),
                Progress::Exhausted => break,
            }
        }
        assert!(!learned.is_empty() && learned.iter().all(|found| puzzle.check(found).is_ok()));
        if learned.len() <= 300 {
            let mut rooms = Default::default();
            let (mut nodes, mut branched) = (Vec::from_iter(search.root(&mut rooms)), Vec::new());
            while let Some(node) = nodes.pop() {
                let Some(cell) = search.choose(&node, &mut rooms) else {
                    branched.push(search.picture(&node));
                    continue;
                };
                for (mut next, shaded) in [(node, true), (node, false)] {
                    nodes.extend(search.take(&mut next, cell, shaded, &mut rooms).then_some(next));
                }
            }
            learned.sort();
            branched.sort();
            assert_eq!(learned, branched, "{puzzle:?}");
            compared += 1;
        }
    }
    assert!(compared >= 20, "only {compared} boards were counted to the end");
}

#[test]
fn boards_with_large_numbers_keep_their_solutions() {
    let mut random = random();
    for _ in 0..10 {
        let circled = |cell: Cell| (cell.row * 2 + cell.column).is_multiple_of(5);
        let puzzle = shaded_at_random(Size::new(12, 9).unwrap(), circled, &mut random);
        let counted = count(&puzzle, Limits::default());
        assert!(matches!(counted.verdict(), Verdict::Unique | Verdict::Several), "{puzzle:?}");
        assert!(counted.pictures.iter().all(|solution| puzzle.check(solution).is_ok()));
    }
}

#[test]
fn a_large_number_needs_the_cells_of_a_neck() {
    let text = "kurotto
                9 . o . . .
                . . . . . .
                . . o . . .";
    let (puzzle, rules) = (puzzle::<Kurotto>(text), RuleSet::standard::<Kurotto>());
    let steps = explain(&puzzle, &rules).unwrap().steps;
    let needed = steps.iter().filter(|step| step.rule == "needed-cell").flat_map(|step| &step.sets);
    let corridor = [1, 2, 3].map(|column| (Cell::new(1, column), '#'));
    assert_eq!(Vec::from_iter(needed.copied()), corridor);
}

#[test]
fn sparse_boards_at_the_limit_have_many_solutions() {
    for (width, height) in [(64, 64), (64, 3), (3, 64), (1, 64), (64, 1)] {
        let size = Size::new(width, height).unwrap();
        let corner = Cell::new(height - 1, width - 1);
        for circles in [vec![], vec![(Cell::new(0, 0), Some(20)), (corner, Some(7))]] {
            let puzzle = Kurotto::new(size, circles).unwrap();
            assert_eq!(verdict(&puzzle), Verdict::Several, "{size}");
        }
    }
}

#[test]
fn a_hard_board_stops_at_its_budget() {
    let circled =
        |cell: Cell| cell.row.is_multiple_of(2) && (cell.row + cell.column).is_multiple_of(4);
    let puzzle = shaded_at_random(Size::square(17), circled, &mut random());
    let counted = count(&puzzle, Limits::default().with_budget(200));
    assert_eq!(counted.verdict(), Verdict::Undecided);
}

#[test]
fn circles_lie_in_the_ordered_symmetry() {
    let named = [
        ("half", Symmetry::HALF_TURN),
        ("mirror", Symmetry::MIRROR),
        ("quarter-turn", Symmetry::QUARTER_TURN),
    ];
    for (name, symmetry) in named {
        for puzzle in order(&[("size", "9"), ("symmetry", name)]).unwrap() {
            let circles = puzzle.cells.map(|&slot| slot != Slot::Empty);
            assert_eq!(circles.turned(symmetry), circles, "{name}");
        }
    }
    let free = order(&[("symmetry", "none")]).unwrap();
    assert!(!free[0].fits(&Settings::default()));
    assert!(order(&[]).unwrap()[0].fits(&Settings::default()));
}

#[test]
fn impossible_orders_say_what_would_work() {
    let fault = |options: &[_]| order(options).unwrap_err().to_string();
    assert!(fault(&[("size", "8x6"), ("symmetry", "quarter")]).contains("needs a square grid"));
    assert!(fault(&[("size", "5")]).contains("from 6x6"));
    assert!(fault(&[("symmetry", "miror")]).contains("did you mean `mirror`"));
    let clashing = format!("kurotto\n0 1 o . . .\n. o . . . .\n{}", ". . . . . .\n".repeat(4));
    assert!(fault(&[("from-text", &clashing)]).contains("write `o`"));
}

#[test]
fn a_heart_keeps_its_circles_and_its_typed_number() {
    let heart = "kurotto
                 . . . . . . . . .
                 . o o . . . o o .
                 o . . o . o . . o
                 o . . . 5 . . . o
                 o . . . . . . . o
                 . o . . . . . o .
                 . . o . . . o . .
                 . . . o . o . . .
                 . . . . o . . . .";
    let sketch: Kurotto = puzzle(heart);
    for made in order(&[("from-text", heart), ("tier", "hard")]).unwrap() {
        assert!(sketch.circles().all(|(cell, _)| made.cells[cell] != Slot::Empty));
        assert_eq!(made.cells[Cell::new(3, 4)], Slot::Number(5));
        assert!(made.circles().count() <= sketch.circles().count() + 6, "{made:?}");
        assert_eq!(verdict(&made), Verdict::Unique);
    }
}
