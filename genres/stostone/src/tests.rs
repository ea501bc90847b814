//! What only Sto-Stone needs tested; the shared suite does the rest.

use hapax_kit::suite::{self, Specimen, generate, puzzle, random};
use hapax_kit::{
    Cell, Genre, Grid, Limits, Random, Rooms, Size, Solution, Symmetry, Tier, Verdict, count, id,
};

use super::check::dropped;
use super::{DropRule, SHADED, StoStone};

hapax_kit::test_suite!(StoStone);

impl Specimen for StoStone {
    const ORDERS: &[(&str, &str)] = &[
        ("8", ""),
        ("10x7", ""),
        ("8", "drop=sand fill=5"),
        ("7x6", "drop=silt"),
        ("6x8", "numberless"),
        ("12", ""),
    ];

    fn tiny(random: &mut Random) -> Self {
        let (width, height) = *random.pick(&[(3, 4), (3, 4), (4, 3), (2, 6), (1, 7)]).unwrap();
        // Most layouts of many rooms have no solution at all.
        let layouts = (0..3).map(|_| scattered_rooms(Size::new(width, height).unwrap(), random));
        let rooms = layouts.min_by_key(|rooms| rooms.list().len().abs_diff(3)).unwrap();
        let drop = *random.pick(&[DropRule::Stone, DropRule::Sand, DropRule::Silt]).unwrap();
        let fill = if random.chance(2, 3) { height / 2 } else { 1 + random.below(height) };
        Self::new(rooms, if random.chance(1, 3) { DropRule::Stone } else { drop }, Some(fill))
            .unwrap()
    }
}

/// A few rooms of any shape, some with a small number.
fn scattered_rooms(size: Size, random: &mut Random) -> Rooms {
    let joins = 3 + random.below(3);
    let joined = Grid::from_fn(size, |_| [random.chance(joins, 8), random.chance(joins, 8)]);
    let mut rooms = Rooms::joined(size, |a, b| joined[a.min(b)][usize::from(a.row == b.row)]);
    for (room, cells) in rooms.members() {
        let number = 1 + random.below(cells.len().div_ceil(2)) as u16;
        rooms.set_number(room.first, random.chance(1, 2).then_some(number));
    }
    rooms
}

fn board(rows: &[&str]) -> Solution {
    Solution::new(Size::new(rows[0].len(), rows.len()).unwrap(), rows.concat().chars().collect())
}

fn verdict(puzzle: &StoStone) -> Verdict {
    count(puzzle, Limits::default()).verdict()
}

fn fault(text: &str) -> String {
    suite::read::<StoStone>(text).unwrap_err().to_string()
}

#[test]
fn the_checker_names_each_broken_rule() {
    let rooms = "a3 a a \n a a a \n b b c \n b b c";
    let broken = |drop: &str, rows: [&str; 4]| {
        let puzzle: StoStone = puzzle(&format!("stostone 3x4\ndrop: {drop}\n{rooms}"));
        puzzle.check(&board(&rows)).err().map(|breach| breach.rule)
    };
    assert_eq!(broken("stone", ["##.", ".#.", "#.#", "..#"]), None);
    assert_eq!(broken("stone", ["##.", ".#.", "#.#", "..x"]), Some("symbol"));
    assert_eq!(broken("stone", ["##.", ".#.", ".##", "..#"]), Some("wall"));
    assert_eq!(broken("stone", ["#.#", "#..", "..#", "#.."]), Some("one-stone"));
    assert_eq!(broken("stone", ["###", "...", "##.", "..."]), Some("one-stone"));
    assert_eq!(broken("stone", ["##.", "...", "#.#", "..#"]), Some("number"));
    assert_eq!(broken("sand", ["###", "...", "#.#", "..."]), Some("column"));
    assert_eq!(broken("silt", ["###", "...", "#.#", "..."]), None);
    assert_eq!(broken("stone", [".#.", "##.", "..#", "#.#"]), Some("drop"));
    assert_eq!(broken("sand", [".#.", "##.", "..#", "#.#"]), None);
}

#[test]
fn stones_that_are_hooked_together_fall_together() {
    let hooked = ["###...", "#...##", "#.#..#", "#.####", "#.....", "###..."];
    let high = board(&[&hooked[..], &["......"; 2]].concat());
    let fallen = dropped(high.size(), &high.blocks(&SHADED));
    let tops: Vec<_> = fallen.iter().map(|stone| stone[0]).collect();
    assert_eq!(tops, [Cell::new(2, 0), Cell::new(4, 4)]);
}

#[test]
fn faults_in_the_rooms_the_drop_and_the_fill_are_named() {
    assert!(fault("stostone 2x3\naa\naa\nbb").contains("the height 3 is odd, so `fill` must say"));
    assert!(fault("https://puzz.link/p?stostone/2/3/").contains("odd"));
    assert!(fault("stostone 2x2\nfill: 3\naa\nbb").contains("can fill 1 to 2 rows"));
    assert!(fault("stostone 2x2\ndrop: mud\naa\nbb").contains("stone, sand or silt"));
    assert!(fault("stostone 2x2\nab\nba").contains("in pieces"));
    assert!(suite::read::<StoStone>("stostone 2x3\ndrop: silt\naa\naa\nbb").is_ok());
}

#[test]
fn numbers_that_cannot_fit_are_no_solution_with_a_reason() {
    let reasons = [
        ("a3 a \n b b", "the room at R1C1 is numbered 3, but has 2 cells"),
        ("a65535 a \n b b", "the room at R1C1 is numbered 65535, but has 2 cells"),
        ("a a \n b0 b", "the room at R2C1 is numbered 0, but every room holds a stone"),
        ("a2 a \n b b", "the stones have at least 3 cells, but the rows that they fill have 2"),
    ];
    for (rooms, reason) in reasons {
        let puzzle: StoStone = puzzle(&format!("stostone 2x2\n{rooms}"));
        assert_eq!(verdict(&puzzle), Verdict::NoSolution);
        assert_eq!(puzzle.obvious_clash().unwrap(), reason);
    }
}

#[test]
fn ids_ignore_spelt_defaults_and_only_silt_survives_a_quarter_turn() {
    let with = |fields: &str| puzzle::<StoStone>(&format!("stostone 2x2\n{fields}\na1 a\nb b"));
    assert_eq!(id(&with("")), id(&with("drop: stone\nfill: 1")));
    assert_eq!(id(&with("drop: silt")), id(&with("drop: silt\nfill: 2")));
    assert_ne!(id(&with("")), id(&with("fill: 2")));
    assert_ne!(id(&with("")), id(&with("drop: sand")));
    for drop in DropRule::ALL {
        let upright = with(&format!("drop: {drop}"));
        let same = id(&upright.turned(Symmetry::QUARTER_TURN)) == id(&upright);
        assert_eq!(same, drop == DropRule::Silt);
    }
}

#[test]
fn an_odd_height_has_its_fill_written_and_no_address() {
    let made = generate::<StoStone>("6x7", "", Tier::Easy, 1).remove(0);
    assert!(serde_json::to_string(&made.puzzle).unwrap().contains(r#""fill":3"#));
    assert_eq!(suite::url(&made.puzzle), None);
}

#[test]
fn generated_stones_interlock_and_fall_different_distances() {
    for made in generate::<StoStone>("10", "", Tier::Medium, 20) {
        let stones = made.solution.blocks(&SHADED);
        let fallen = dropped(made.solution.size(), &stones);
        let falls = stones.iter().zip(&fallen).map(|(high, low)| low[0].row - high[0].row);
        assert!(std::collections::BTreeSet::from_iter(falls).len() >= 4);
        let is_bar = |stone: &Vec<Cell>| {
            stone.iter().all(|cell| cell.row == stone[0].row)
                || stone.iter().all(|cell| cell.column == stone[0].column)
        };
        assert!(stones.iter().filter(|stone| !is_bar(stone)).count() >= 4);
    }
}

#[test]
fn rooms_that_spell_fifty_are_still_there_in_the_puzzle() {
    let sketch = "stostone 10x10
        ??????????
        ??????????
        ?aaa??bbb?
        ?a????b?b?
        ?aaa??b?b?
        ???a??b?b?
        ?aaa??bbb?
        ??????????
        ??????????
        ??????????";
    let letters: Vec<_> = sketch.split_whitespace().skip(2).collect();
    let order = suite::ordered::<StoStone>(&[("from-text", sketch)]).unwrap();
    for made in suite::take(&order, 2).unwrap().into_iter().map(|made| made.puzzle) {
        assert_eq!(verdict(&made), Verdict::Unique);
        for digit in ['a', 'b'].iter().flat_map(|letter| board(&letters).blocks(letter)) {
            assert!(made.rooms.members().iter().any(|(_, cells)| *cells == digit));
        }
    }
}

/// The paper's padding of `m` rows of silt: under them a room of 2 rows, and under that a deep one.
///
/// A column may bring 0 to `m` shaded cells, and the deep room tops it up to the fill from below.
/// With `k` rows there the fill is `(m + 2 + k) / 2`. An empty column needs that to be at most `k`,
/// so `k` is `m + 2`, and the whole has `2m + 4` rows rather than the paper's `2m + 2`.
fn padded(silt: &Rooms, drop: DropRule) -> StoStone {
    let (m, count) = (silt.size().height(), silt.list().len());
    let size = Size::new(silt.size().width(), 2 * m + 4).unwrap();
    let label = |cell: Cell| match cell.row {
        row if row < m => silt.index(cell),
        row => count + usize::from(row >= m + 2),
    };
    let numbers: Vec<_> = silt.list().iter().map(|room| room.number).chain([None; 2]).collect();
    let rooms = Rooms::new(&Grid::from_fn(size, |cell| label(cell) as u16), &numbers).unwrap();
    StoStone::new(rooms, drop, None).unwrap()
}

/// Holds padded puzzles against their silt, after `fit` has made its rooms fit for the padding.
fn padding_keeps_solvability(drop: DropRule, fit: impl Fn(&mut Rooms)) {
    let (mut random, mut met) = (random(), [0; 2]);
    for _ in 0..300 {
        let size = Size::new(2 + random.below(3), 2 + random.below(3)).unwrap();
        let mut rooms = scattered_rooms(size, &mut random);
        fit(&mut rooms);
        let silt = StoStone::new(rooms.clone(), DropRule::Silt, None).unwrap();
        let solvable = verdict(&silt) != Verdict::NoSolution;
        let padded = padded(&rooms, drop);
        let counted = count(&padded, Limits::up_to(1));
        assert_eq!(counted.solutions, Some(solvable.into()), "{rooms:?}");
        assert!(counted.pictures.iter().all(|picture| padded.check(picture).is_ok()));
        met[usize::from(solvable)] += 1;
    }
    assert!(met.iter().all(|&boards| boards >= 30), "unsolvable and solvable: {met:?}");
}

#[test]
fn silt_is_solvable_exactly_when_its_padding_is_as_sand() {
    padding_keeps_solvability(DropRule::Sand, |_| {});
}

/// The step on to stone holds for puzzles that stones one cell wide can solve, as the paper's can.
#[test]
fn narrow_silt_is_solvable_exactly_when_its_padding_is_as_stone() {
    padding_keeps_solvability(DropRule::Stone, |rooms| {
        for (room, cells) in rooms.members() {
            if cells.iter().any(|cell| cell.column != room.first.column) {
                rooms.set_number(room.first, room.number.map(|_| 1));
            }
        }
    });
}

#[test]
fn bare_boards_at_the_limit_have_many_solutions() {
    for (width, height) in [(64, 64), (64, 4), (4, 64), (1, 64)] {
        for drop in DropRule::ALL {
            let size = Size::new(width, height).unwrap();
            let bare = StoStone::new(Rooms::joined(size, |_, _| true), drop, None).unwrap();
            let limits = Limits::default().with_budget(1_000_000);
            assert_eq!(count(&bare, limits).verdict(), Verdict::Several, "{size} {drop}");
        }
    }
}

#[test]
fn sparse_boards_at_the_limit_are_decided_or_stop_at_the_budget() {
    let block = |cell: Cell| (cell.row / 8, cell.column / 8);
    let blocks = Rooms::joined(Size::square(64), |a, b| block(a) == block(b));
    for drop in DropRule::ALL {
        let sparse = StoStone::new(blocks.clone(), drop, None).unwrap();
        let counted = count(&sparse, Limits::default().with_budget(200_000));
        assert!(matches!(counted.verdict(), Verdict::Several | Verdict::Undecided), "{drop}");
        assert!(counted.pictures.iter().all(|picture| sparse.check(picture).is_ok()));
    }
}

#[test]
fn a_large_easy_grid_is_filled() {
    let made = hapax_kit::suite::generate::<StoStone>("20x16", "", Tier::Easy, 1);
    assert_eq!(made[0].grade.tier(), Some(Tier::Easy));
    let too_large = hapax_kit::suite::ordered::<StoStone>(&[("size", "40")]).err().unwrap();
    assert!(too_large.to_string().contains("at most 1408 cells"), "{too_large}");
}
