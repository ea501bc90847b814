//! What only Zen gardens need tested; the shared suite does the rest.

mod generating;
mod monk;

use std::collections::BTreeSet;

use hapax_kit::suite::{self, Specimen, puzzle, random};
use hapax_kit::{
    Cell, Genre, Grid, Limits, Notation, Progress, Random, RuleSet, SecondSearch, Size, Solution,
    Tier, Verdict, count, grade, id,
};

use super::Zen;
use super::counter::Learner;
use super::puzzle::Square;
use super::way::Mark;

hapax_kit::test_suite!(Zen);

impl Specimen for Zen {
    const ORDERS: &[(&str, &str)] =
        &[("8", ""), ("7x6", "islands"), ("9", "islands"), ("6", "sparse"), ("12", "")];

    fn tiny(random: &mut Random) -> Self {
        let (width, height) = *random.pick(&[(3, 3), (3, 3), (2, 3), (4, 2), (1, 5)]).unwrap();
        loop {
            let zen = scattered(Size::new(width, height).unwrap(), 4, random);
            if zen.squares().values().iter().filter(|&&square| square == Square::Sand).count() <= 5
            {
                return zen;
            }
        }
    }

    fn fillings(&self, cell: Cell) -> Vec<char> {
        match self.squares()[cell] {
            Square::Sand => self.symbols(),
            square => vec![square.symbol()],
        }
    }
}

/// A garden with about `sand` squares of bare sand to each two rocks.
fn scattered(size: Size, sand: usize, random: &mut Random) -> Zen {
    Zen::new(Grid::from_fn(size, |_| match random.weighted(&[2 * sand, 4, 3, 1]) {
        0 => Square::Sand,
        1 => Square::Rock,
        2 => Square::Walkable,
        _ => Square::Marked(*random.pick(&Mark::ALL).unwrap()),
    }))
}

/// A garden from its rows, parted by spaces.
fn garden(rows: &str) -> Zen {
    puzzle(&format!("zen\n{}", rows.replace(' ', "\n")))
}

fn picture(rows: &str) -> Solution {
    garden(rows).squares().map(|square| square.symbol())
}

fn pictures(zen: &Zen) -> BTreeSet<Solution> {
    let counted = count(zen, Limits::up_to(u64::MAX).keeping(usize::MAX));
    assert!(counted.is_complete());
    let pictures = BTreeSet::from_iter(counted.pictures);
    assert_eq!(counted.solutions, Some(pictures.len() as u64), "a picture was met twice");
    assert!(learned(zen).iter().eq(&pictures), "the learning search differs on {zen:?}");
    pictures
}

/// The pictures that the learning search meets by itself, sorted.
fn learned(zen: &Zen) -> Vec<Solution> {
    let (mut learner, mut pictures) = (Learner::new(zen, 100), Vec::new());
    loop {
        match learner.step() {
            Progress::Working => {}
            Progress::Found(picture) => pictures.push(picture),
            Progress::Exhausted => break,
        }
    }
    pictures.sort();
    pictures
}

fn verdict(zen: &Zen) -> Verdict {
    count(zen, Limits::default()).verdict()
}

#[test]
fn the_checker_names_each_broken_rule() {
    let broken = |zen, rows| garden(zen).check(&picture(rows)).err().map(|breach| breach.rule);
    assert_eq!(broken("..# ...", "─┐# ┐│┌"), None);
    assert_eq!(broken("..# ...", "─┐# ┐.┌"), Some("unraked"));
    assert_eq!(broken("│.# ...", "─┐# ┐│┌"), Some("given"));
    assert_eq!(broken("..# ...", "──# ───"), Some("broken-line"));
    assert_eq!(broken(".. ..", "┌┐ └┘"), Some("loop"));
    assert_eq!(broken("..# ...", "─┐# ┐└─"), Some("free-turn"));
    assert_eq!(broken("..", "┘└"), Some("order"));
    assert_eq!(broken("#.#.# #=#=# #####", "#│#│# #=#=# #####"), Some("stranded"));
}

#[test]
fn the_counter_equals_the_monk_on_all_small_gardens() {
    for (width, height) in [(1, 1), (4, 1), (2, 2), (2, 3), (3, 2), (3, 3)] {
        let size = Size::new(width, height).unwrap();
        let mut met = BTreeSet::new();
        for number in 0..3_usize.pow(size.area() as u32) {
            let digit = |cell| number / 3_usize.pow(size.index(cell) as u32) % 3;
            let kinds = [Square::Sand, Square::Rock, Square::Walkable];
            let zen = Zen::new(Grid::from_fn(size, |cell| kinds[digit(cell)]));
            if met.insert(id(&zen)) {
                assert_eq!(pictures(&zen), monk::pictures(&zen), "{zen:?}");
            }
        }
    }
}

#[test]
fn the_counter_equals_the_monk_among_marks_and_islands() {
    let (mut random, mut solvable) = (random(), 0);
    for _ in 0..80 {
        let mut squares = scattered(Size::new(4, 4).unwrap(), 7, &mut random).squares().clone();
        squares[Cell::new(1, 1)] = Square::Walkable;
        squares[Cell::new(2, 2)] = *random.pick(&[Square::Walkable, Square::Sand]).unwrap();
        let zen = Zen::new(squares);
        let expected = monk::pictures(&zen);
        assert_eq!(pictures(&zen), expected, "{zen:?}");
        solvable += usize::from(!expected.is_empty());
    }
    assert!(solvable >= 5, "only {solvable} gardens had a solution");
}

#[test]
fn walled_in_sand_and_a_mark_into_a_rock_are_no_solution_with_a_reason() {
    for (rows, reason) in [
        ("..#. .#.# ..#.", "rocks wall in the sand at R2C3, so the monk cannot reach it"),
        ("-#. ...", "the mark ─ at R1C1 points into the rock at R1C2"),
    ] {
        assert_eq!(verdict(&garden(rows)), Verdict::NoSolution);
        assert_eq!(garden(rows).obvious_clash().unwrap(), reason);
    }
}

#[test]
fn he_may_finish_on_one_island_but_not_on_two() {
    let one = garden("#.# #.# #=# ###");
    assert_eq!(verdict(&one), Verdict::Unique);
    assert_eq!(grade(&one, &RuleSet::standard::<Zen>()).unwrap().tier(), Some(Tier::Easy));
    assert_eq!(verdict(&garden("#.### #=#=# ###.#")), Verdict::NoSolution);
}

#[test]
fn a_small_garden_full_of_islands_is_soon_decided() {
    let zen = garden("........ ..=..... =..=.=== ........ ...#..=. =.#..=.# ........ ....=.#.");
    assert_eq!(count(&zen, Limits::default().with_budget(20_000)).verdict(), Verdict::Several);
}

#[test]
fn marks_can_be_typed_on_any_keyboard() {
    assert_eq!(garden("-|r 7LJ .#="), garden("─│┌ ┐└┘ .#="));
    assert_eq!(puzzle::<Zen>("zen 3x2\n- | R\n7 l j"), garden("─│╭ ╮╰╯"));
    assert_eq!(['L', '-', '#'].map(Zen::respell), ['└', '─', '#']);
}

#[test]
fn an_unknown_character_or_a_ragged_row_is_a_clear_error() {
    let record =
        |rows| format!(r#"{{"genre":"zen","width":2,"height":2,"puzzle":{{"garden":{rows}}}}}"#);
    for (text, cause) in [
        ("zen 2x2\n. .\n. x".to_owned(), "line 3: entry 2: unknown character \"x\""),
        ("zen 3x2\n. . .\n. .".to_owned(), "line 3"),
        (record(r#"["..",".?"]"#), "garden[1]: unknown character '?'"),
        (record(r#"["..","..."]"#), "garden[1]: the row has 3 cells, not 2"),
    ] {
        let error = suite::read::<Zen>(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn bare_gardens_at_the_limit_have_many_solutions() {
    for (width, height) in [(64, 64), (64, 3), (3, 64), (1, 64), (64, 1), (1, 1)] {
        let bare = Zen::new(Grid::filled(Size::new(width, height).unwrap(), Square::Sand));
        assert_eq!(verdict(&bare), Verdict::Several, "{width}x{height}");
    }
}

#[test]
fn a_giant_garden_with_scattered_rocks_stops_at_its_budget() {
    let rocks = [Cell::new(8, 4), Cell::new(17, 12), Cell::new(32, 41)];
    let square = |cell| if rocks.contains(&cell) { Square::Rock } else { Square::Sand };
    let zen = Zen::new(Grid::from_fn(Size::square(64), square));
    let counted = count(&zen, Limits::default().with_budget(50_000));
    assert!(counted.verdict() == Verdict::Undecided && counted.steps < 100_000, "{counted:?}");
}
