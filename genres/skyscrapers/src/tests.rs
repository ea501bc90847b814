//! What only Skyscrapers needs tested; the shared suite does the rest.

use std::collections::BTreeSet;

use hapax_kit::suite::{self, Specimen, generate, puzzle, random};
use hapax_kit::{
    Cell, ErrorKind, Genre, Grid, Limits, Logic, Maker, Random, RuleSet, Settings, Side, Size,
    Solution, Symmetry, Tier, Verdict, count,
};

use super::Skyscrapers;
use super::check::towers_seen;
use super::city::City;
use super::maker::Setter;
use super::rules::Orders;
use super::rules::line::{Clues, Line};
use super::street::Street;

hapax_kit::test_suite!(Skyscrapers);

impl Specimen for Skyscrapers {
    const ORDERS: &[(&str, &str)] = &[
        ("6", ""),
        ("5", "parks=1"),
        ("6", "diagonals"),
        ("6", "parks=2 diagonals"),
        ("6", "clues=all"),
        ("7", ""),
    ];

    fn tiny(random: &mut Random) -> Self {
        let variants = [(1, 0), (2, 0), (2, 2), (3, 0), (3, 1), (3, 2), (4, 0), (4, 1), (4, 2)];
        let (side, parks) = *random.pick(&variants).unwrap();
        let size = Size::square(side);
        let mut puzzle = Self::blank(size, parks, random.chance(1, 4)).unwrap();
        let boards = count(&puzzle, Limits::up_to(50).keeping(50)).pictures;
        let board = random.pick(&boards).map_or(Grid::filled(size, 1), heights);
        for (edge, position) in Side::ALL.into_iter().flat_map(|e| (0..side).map(move |i| (e, i))) {
            puzzle.edges[edge as usize][position] = match random.below(40) {
                0 => Some(random.below(side + 2) as u16),
                1..6 => Some(seen(&board, edge, position)),
                _ => None,
            };
        }
        // Brute force can afford some eight open cells, and half a square leaves choices in it.
        let is_given = |cell: Cell| (side == 4 && cell.row > 1) || random.chance(1, 8);
        let given = Grid::from_fn(size, is_given);
        puzzle.givens = Grid::from_fn(size, |cell| given[cell].then_some(board[cell] as u16));
        puzzle
    }

    fn fillings(&self, cell: Cell) -> Vec<char> {
        match self.givens[cell] {
            Some(given) => vec![char::from_digit(given.into(), 36).unwrap()],
            None => self.symbols(),
        }
    }
}

fn board(rows: &[&str]) -> Solution {
    Solution::new(Size::square(rows.len()), rows.concat().chars().collect())
}

fn heights(solution: &Solution) -> Grid<usize> {
    solution.map(|symbol| symbol.to_digit(36).unwrap() as usize)
}

fn seen(board: &Grid<usize>, edge: Side, position: usize) -> u16 {
    let street = Street::from_edge(edge, position, board.size().width());
    towers_seen(street.cells().map(|cell| board[cell])) as u16
}

fn sample(side: usize, settings: &Settings, random: &mut Random) -> Grid<usize> {
    let size = Size::square(side);
    let draft = Setter::new(size, settings, None).unwrap().sample(Tier::Easy, random).unwrap();
    Grid::from_fn(size, |cell| draft.logic.scale.number(draft.answer[cell]))
}

#[test]
fn the_checker_names_each_broken_rule() {
    let mut puzzle: Skyscrapers = puzzle(
        "skyscrapers 3x3
         parks: 1
             - - -
         2   . . .   -
         -   . . .   -
         -   . . 1   -
             - - -",
    );
    let broken = |puzzle: &Skyscrapers, rows| puzzle.check(&board(rows)).err().map(|b| b.rule);
    assert_eq!(broken(&puzzle, &["120", "012", "201"]), None);
    assert_eq!(broken(&puzzle, &["123", "012", "201"]), Some("height"));
    assert_eq!(broken(&puzzle, &["120", "201", "012"]), Some("given"));
    assert_eq!(broken(&puzzle, &["120", "002", "201"]), Some("parks"));
    assert_eq!(broken(&puzzle, &["120", "022", "201"]), Some("repeat"));
    assert_eq!(broken(&puzzle, &["210", "102", "021"]), Some("clue"));
    puzzle.diagonals = true;
    assert_eq!(broken(&puzzle, &["120", "012", "201"]), Some("repeat"));
}

#[test]
fn a_number_out_of_range_is_no_solution_with_a_reason() {
    for (rows, reason) in [
        ("65535 -\n- . . -", "the clue at the top of column 1 is 65535, but 1 to 2 can be seen"),
        ("- -\n- . 0 -", "R1C2 is given as 0, but the digits are 1 to 2"),
    ] {
        let puzzle: Skyscrapers = puzzle(&format!("skyscrapers 2x2\n{rows}\n- . . -\n- -"));
        assert_eq!(count(&puzzle, Limits::default()).verdict(), Verdict::NoSolution);
        assert_eq!(puzzle.obvious_clash().unwrap(), reason);
    }
}

#[test]
fn a_towers_id_reads_as_its_picture() {
    let typed = "skyscrapers 3x3\n3 - -\n- . 2 3 -\n- . . . 2\n1 . . . -\n- - -";
    for id in ["3:3////////1//2/,a2_3f", "3dh:3////////1//2/,a2_3cc"] {
        assert_eq!(puzzle::<Skyscrapers>(id), puzzle(typed));
    }
}

#[test]
fn unreadable_input_names_its_cause() {
    for (text, cause) in [
        ("5dh#12345", "random seed"),
        ("3:1/2/3", "3 clue fields, not 12"),
        ("3:4///////////", "`4` for a number from 1 to 3"),
        ("3:///////////,h", "fewer than 9"),
        ("3:///////////,z", "more than 9"),
        ("3:///////////,a!g", "stray '!'"),
        ("12:1/2", "3 to 9"),
        ("https://puzz.link/p?skyscrapers/4/5/", "square"),
        ("https://puzz.link/p?skyscrapers/17/17/", "up to 16x16"),
        ("https://puzz.link/p?skyscrapers/4/4/12", "cut off in the outside clues"),
        ("skyscrapers 1x1\nparks: 2\n-\n- . -\n-", "2 parks do not fit"),
    ] {
        let error = suite::read::<Skyscrapers>(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_order_outside_the_limits_says_what_would_work() {
    for (option, value, cause) in [
        ("size", "10", "4x4 to 9x9"),
        ("size", "5x6", "squares"),
        ("parks", "5", "up to 4 parks"),
        ("clues", "some", "few"),
    ] {
        let error = suite::ordered::<Skyscrapers>(&[(option, value)]).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_cell_is_given_only_where_all_outside_clues_are_not_enough() {
    let mut givens = 0;
    for tier in [Tier::Easy, Tier::Medium, Tier::Hard] {
        for made in generate::<Skyscrapers>("6", "", tier, 8) {
            let (mut full, board) = (made.puzzle.clone(), heights(&made.solution));
            full.edges =
                Side::ALL.map(|edge| (0..6).map(|i| Some(seen(&board, edge, i))).collect());
            full.givens = full.givens.map(|_| None);
            let graded = hapax_kit::grade(&full, &RuleSet::standard::<Skyscrapers>()).unwrap();
            let is_enough = graded.tier().is_some_and(|needed| needed <= tier);
            assert_eq!(made.puzzle.given_cells().count() == 0, is_enough);
            givens += made.puzzle.given_cells().count();
        }
    }
    assert!(givens > 0);
}

#[test]
fn a_sketch_keeps_its_numbers_and_fills_its_question_marks() {
    let text =
        "skyscrapers 4x4\n- 3 - -\n- . . . . -\n2 . ? . . -\n- . . . 4 -\n- . . . . -\n- - - -";
    let json = r#"{"genre":"skyscrapers","width":4,"height":4,"puzzle":{
        "top":[null,3,null,null],"bottom":[null,null,null,null],
        "left":[null,2,null,null],"right":[null,null,null,null],"givens":
        [[null,null,null,null],[null,"?",null,null],[null,null,null,4],[null,null,null,null]]}}"#;
    for sketch in [text, json] {
        let order =
            suite::ordered::<Skyscrapers>(&[("from-text", sketch), ("tier", "easy")]).unwrap();
        for made in suite::take(&order, 5).unwrap().into_iter().map(|made| made.puzzle) {
            assert_eq!([made.edges[0][1], made.edges[2][1]], [Some(3), Some(2)]);
            assert_eq!(made.givens[Cell::new(2, 3)], Some(4));
            assert!(made.givens[Cell::new(1, 1)].is_some());
        }
    }
    let clashing = suite::ordered::<Skyscrapers>(&[("from-text", &text.replace("4 -", "4 2"))]);
    assert_eq!(clashing.err().unwrap().kind(), ErrorKind::Unfilled);
}

/// The number of 2x2 subsquares is the same throughout an isotopy class.
#[test]
fn samples_come_from_many_isotopy_classes() {
    let mut random = random();
    for (side, classes) in [(4, 2), (5, 2), (6, 7)] {
        let pairs = || (0..side).flat_map(|a| (0..a).map(move |b| (a, b)));
        let subsquares = |_| {
            let square = sample(side, &Settings::default(), &mut random);
            let at = |row, column| square[Cell::new(row, column)];
            let crossed = |(r, s), (c, d)| at(r, c) == at(s, d) && at(r, d) == at(s, c);
            pairs().map(|rows| pairs().filter(|&columns| crossed(rows, columns)).count()).sum()
        };
        let met: BTreeSet<usize> = (0..300).map(subsquares).collect();
        assert!(met.len() >= classes, "{side}: {met:?}");
    }
}

/// Every order of a line's heights that keeps to its candidates.
fn orders(candidates: &[Vec<usize>], parks: usize) -> Vec<Vec<usize>> {
    candidates.iter().fold(vec![Vec::new()], |begun, heights| {
        let longer = begun.iter().flat_map(|order: &Vec<usize>| {
            let has_room = |&&height: &&usize| {
                let room = if height == 0 { parks } else { 1 };
                order.iter().filter(|&&other| other == height).count() < room
            };
            heights.iter().filter(has_room).map(|&height| [&order[..], &[height]].concat())
        });
        longer.collect()
    })
}

/// Haraguchi and Tanaka's single line: the first row's candidates are what its columns lack. With
/// a few rows of a full square rubbed out, every order of them extends to a board, and with two
/// rows to exactly one.
#[test]
fn the_line_rules_and_the_counter_decide_a_single_line_as_brute_force_does() {
    let (mut random, mut met) = (random(), [0; 3]);
    let mut memo = Orders::default();
    for round in 0..300 {
        let (side, parks, rubbed) = (5 + round % 5, round % 7 % 3, 2 + round % 3);
        let square = sample(side, &Settings::default().with("parks", parks), &mut random);
        let mut puzzle = Skyscrapers::blank(square.size(), parks, false).unwrap();
        let given = |cell: Cell| (cell.row >= rubbed).then_some(square[cell] as u16);
        puzzle.givens = Grid::from_fn(square.size(), given);
        let near = 1 + random.below(4);
        let far = random.chance(1, 2).then(|| 1 + random.below(3));
        puzzle.edges[Side::Left as usize][0] = Some(near as u16);
        puzzle.edges[Side::Right as usize][0] = far.map(|clue| clue as u16);

        let lacking = |column| (0..rubbed).map(|row| square[Cell::new(row, column)]).collect();
        let candidates: Vec<BTreeSet<_>> = (0..side).map(lacking).collect();
        let candidates: Vec<_> = candidates.into_iter().map(Vec::from_iter).collect();
        let mut fitting = orders(&candidates, parks);
        fitting.retain(|order| towers_seen(order.iter().copied()) == near);
        fitting
            .retain(|order| far.is_none_or(|far| towers_seen(order.iter().rev().copied()) == far));
        met[fitting.len().min(2)] += 1;

        let solutions = count(&puzzle, Limits::up_to(600)).solutions.unwrap() as usize;
        assert_eq!(solutions > 0, !fitting.is_empty(), "{puzzle:?}");
        assert!(rubbed > 2 || solutions == fitting.len(), "{puzzle:?}");

        let city = City::new(&puzzle);
        let set = |heights: &mut dyn Iterator<Item = usize>| {
            heights.fold(Default::default(), |set, height| city.scale.only(height) | set)
        };
        let mut state = city.start();
        for (column, heights) in candidates.iter().enumerate() {
            let heights = set(&mut heights.iter().copied());
            city.learn(&mut state, hapax_kit::digits::Fact::is(column, heights));
        }
        let street = Street::from_edge(Side::Left, 0, side);
        let clues = Clues { scale: city.scale, near: near as u8, far: far.map(|far| far as u8) };
        let line = Line { lots: street.read(&state), clues };
        let lost = memo.unfitting(&line, usize::MAX).unwrap_or_default().1;
        // The ways of a line leave the hidden towers open, so they may keep more than its orders do.
        assert!(suite::deduce(&city, &["many-orders"], &mut state) || fitting.is_empty());
        for (column, lot) in street.lots().enumerate() {
            let expected = set(&mut fitting.iter().map(|order| order[column]));
            assert_eq!(line.lots[column] - lost[column], expected, "{puzzle:?}");
            assert_eq!(state[lot] & expected, expected, "{puzzle:?}");
        }
    }
    assert!(met.iter().all(|&lines| lines >= 30), "lines with 0, 1 and more orders: {met:?}");
}

#[test]
fn sparse_boards_at_the_limit_have_many_solutions() {
    for (parks, diagonals) in [(0, false), (0, true), (3, false), (2, true)] {
        let bare = Skyscrapers::blank(Size::square(16), parks, diagonals).unwrap();
        let mut sparse = bare.clone();
        for (edge, position, clue) in [(0, 2, 9), (1, 2, 3), (2, 11, 7), (3, 5, 2)] {
            sparse.edges[edge][position] = Some(clue);
        }
        for puzzle in Symmetry::ALL.iter().map(|&turn| sparse.turned(turn)).chain([bare]) {
            let counted = count(&puzzle, Limits::default().with_budget(500_000));
            assert_eq!(counted.verdict(), Verdict::Several, "{puzzle:?}");
            assert_eq!(puzzle.check(&counted.pictures[0]), Ok(()));
        }
    }
}
