//! What only Battleships needs tested; the shared suite does the rest.

use std::collections::BTreeSet;

use hapax_kit::suite::{self, Specimen, generate, puzzle, random};
use hapax_kit::{Cell, Genre, Grid, Limits, Random, Size, Solution, Tier, Verdict, count};

use super::Battleships;
use super::fleet::Fleet;
use super::puzzle::Given;

hapax_kit::test_suite!(Battleships);

impl Specimen for Battleships {
    const ORDERS: &[(&str, &str)] = &[
        ("10", ""),
        ("8x9", "hidden-tallies"),
        ("9", "hidden-tallies fleet=4,4,3,3,2"),
        ("7", "givens=shapeless,shaped fleet=3,3,2,2,2"),
        ("12", "givens=water"),
    ];

    fn tiny(random: &mut Random) -> Self {
        let (width, height) = *random.pick(&[(4, 3), (3, 4), (3, 3), (6, 2), (1, 7)]).unwrap();
        let size = Size::new(width, height).unwrap();
        let board = loop {
            let board = Solution::from_fn(size, |_| if random.chance(1, 3) { '#' } else { '.' });
            let ships = || size.cells().filter(|&cell| board[cell] == '#');
            let touch = ships()
                .any(|a| ships().any(|b| a.row + 1 == b.row && a.column.abs_diff(b.column) == 1));
            if !touch && ships().count() > 0 {
                break board;
            }
        };
        let fleet =
            Fleet::new(board.blocks(&'#').iter().map(|ship| ship.len() as u16).collect()).unwrap();
        let shown = random.below(4);
        let tally = |line| {
            random
                .chance(shown, 5)
                .then(|| size.along(line).filter(|&c| board[c] == '#').count() as u16)
        };
        let mut rows: Vec<_> = size.lines().map(tally).collect();
        let givens = Grid::from_fn(size, |cell| match random.below(36) {
            0 => random.pick(&Given::ALL).copied(),
            1 | 2 => Some(Given::of(&board, cell)),
            _ => None,
        });
        Self { columns: rows.split_off(height), rows, fleet, givens }
    }
}

fn board(rows: &[&str]) -> Solution {
    Solution::new(Size::new(rows[0].len(), rows.len()).unwrap(), rows.concat().chars().collect())
}

#[test]
fn the_checker_names_each_broken_rule() {
    let puzzle: Battleships = puzzle(
        "battleships 4x3
         fleet: 2 1
         < . . .   2
         . . . .   -
         . . . .   -
         - - - -",
    );
    let broken = |rows: [&str; 3]| puzzle.check(&board(&rows)).err().map(|breach| breach.rule);
    assert_eq!(broken(["##..", "....", "#..."]), None);
    assert_eq!(broken(["##..", "....", "x..."]), Some("symbol"));
    assert_eq!(broken([".##.", "....", "#..."]), Some("given"));
    assert_eq!(broken(["##..", "..#.", "...."]), Some("touching"));
    assert_eq!(broken(["##.#", "....", "...."]), Some("tally"));
    assert_eq!(broken(["##..", "....", "##.."]), Some("fleet"));
}

#[test]
fn tallies_that_miss_the_fleet_are_no_solution_with_a_reason() {
    let puzzle: Battleships = puzzle("battleships 2x2\nfleet: 2\n. . 2\n. . 1\n1 1");
    assert_eq!(count(&puzzle, Limits::default()).verdict(), Verdict::NoSolution);
    assert_eq!(
        puzzle.obvious_clash().unwrap(),
        "the row tallies add up to 3, but the fleet has 2 segments"
    );
}

/// The counter has one code for each of three sizes of sea, so the same board is counted in all.
#[test]
fn empty_lines_around_a_board_change_no_count() {
    let all = |puzzle: &Battleships| count(puzzle, Limits::up_to(u64::MAX)).solutions.unwrap();
    let (mut random, mut met) = (random(), 0);
    let loose = generate::<Battleships>("8", "hidden-tallies", Tier::Hard, 3).into_iter();
    let loose = loose
        .map(|made| made.puzzle)
        .map(|puzzle| Battleships { givens: puzzle.givens.map(|_| None), ..puzzle });
    for puzzle in loose.chain((0..40).map(|_| Battleships::tiny(&mut random))) {
        let (expected, inner) = (all(&puzzle), puzzle.size());
        met += expected;
        for (width, height) in [(16, 16), (17, 9), (32, 32), (9, 33), (64, 64)] {
            // The board lies in the far corner, where a word ends.
            let (top, left) = (height - inner.height(), width - inner.width());
            let padded = |zeros, tallies: &[_]| [&vec![Some(0); zeros], tallies].concat();
            let givens = Grid::from_fn(Size::new(width, height).unwrap(), |cell| {
                let (row, column) = (cell.row.checked_sub(top)?, cell.column.checked_sub(left)?);
                puzzle.givens[Cell { row, column }]
            });
            let (rows, columns) = (padded(top, &puzzle.rows), padded(left, &puzzle.columns));
            let large = Battleships { rows, columns, givens, fleet: puzzle.fleet.clone() };
            assert_eq!(all(&large), expected, "{width}x{height} around {puzzle:?}");
        }
    }
    assert!(met > 200, "only {met} solutions were compared");
}

/// Eight ships with the water round them fill 7x7 exactly, so any gap is fatal long before the end.
#[test]
fn a_fleet_that_only_just_fits_is_counted_in_few_steps() {
    let size = Size::square(7);
    let fleet = Fleet::new(vec![5, 4, 4, 3, 3, 2, 2, 1]).unwrap();
    assert_eq!(fleet.crowding(size), 100);
    let (rows, columns) = (vec![None; 7], vec![None; 7]);
    let bare = Battleships { rows, columns, fleet, givens: Grid::filled(size, None) };
    let counted = count(&bare, Limits::up_to(u64::MAX).keeping(usize::MAX));
    assert!(counted.is_complete() && counted.steps < 20_000, "{} steps", counted.steps);
    assert!(counted.pictures.iter().all(|solution| bare.check(solution).is_ok()));
    // As CP-SAT counts them.
    assert_eq!((counted.solutions, BTreeSet::from_iter(counted.pictures).len()), (Some(384), 384));
}

#[test]
fn standard_fleets_are_those_of_the_magazines() {
    let ships = |side| Fleet::standard(Size::square(side)).lengths().len();
    assert_eq!([1, 4, 6, 7, 8, 10, 11, 15, 16].map(ships), [1, 3, 6, 6, 10, 10, 15, 15, 21]);
}

#[test]
fn addresses_spell_any_straight_fleet_and_refuse_the_rest() {
    let read = |tail: &str| {
        suite::read::<Battleships>(&format!("https://puzz.link/p?battleship/3/2/kl{tail}"))
    };
    let upright = read("/2/13s/11g").unwrap();
    assert_eq!(suite::url(&upright).unwrap(), "https://puzz.link/p?battleship/3/2/kl/2/11g/31s");
    for (tail, cause) in
        [("//t", "straight"), ("/1/22u", "straight"), ("/2/11g", "1 of its 2"), ("", "fleet")]
    {
        assert!(read(tail).unwrap_err().to_string().contains(cause), "{tail}");
    }
}

#[test]
fn each_kind_of_given_is_printed_only_when_ordered() {
    for (kinds, allowed) in [("water", "~."), ("shapeless", "#."), ("shaped", "^v<>+o.")] {
        for made in generate::<Battleships>("8", &format!("givens={kinds}"), Tier::Medium, 10) {
            assert!(
                made.puzzle
                    .givens
                    .values()
                    .iter()
                    .all(|&given| allowed.contains(Given::symbol(given)))
            );
        }
    }
}

#[test]
fn a_sketch_keeps_its_givens_and_fills_its_question_marks() {
    let sketch = "battleships 8x8\n........\n.<....?.\n........\n........\n...~....\n........\n.?....o.\n........";
    let order = suite::ordered::<Battleships>(&[("from-text", sketch)]).unwrap();
    for givens in suite::take(&order, 5).unwrap().into_iter().map(|made| made.puzzle.givens) {
        let at = |index: usize| givens.values()[index];
        assert_eq!(
            [at(9), at(35), at(54)],
            [Some(Given::Left), Some(Given::Water), Some(Given::Single)]
        );
        assert!(at(14).is_some() && at(49).is_some());
    }
}

#[test]
fn bare_boards_at_the_limit_have_many_solutions() {
    for (width, height) in [(64, 64), (64, 3), (3, 64), (1, 64)] {
        let size = Size::new(width, height).unwrap();
        let (rows, columns) = (vec![None; height], vec![None; width]);
        let bare = Battleships {
            rows,
            columns,
            fleet: Fleet::standard(size),
            givens: Grid::filled(size, None),
        };
        assert_eq!(count(&bare, Limits::default()).verdict(), Verdict::Several, "{size}");
    }
}
