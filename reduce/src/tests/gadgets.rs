//! What each gadget allows at its ends.

use std::collections::BTreeSet;

use super::fillings::{self, Cell, Filling, Raking};
use crate::board::{Rooms, Table};
use crate::gadget::{BATTLESHIPS, Gadget, JUOSAN, KUROTTO, SKYSCRAPERS, STOSTONE, ZEN};

/// Gadgets by name, each with its top left corner.
type Layout<'a> = &'a [(&'a str, Cell)];

fn symbols(
    file: &'static str,
    layout: Layout<'_>,
    (height, width): Cell,
    rest: char,
) -> Table<char> {
    let mut cells = vec![vec![rest; width]; height];
    layout.iter().for_each(|&(name, at)| _ = Gadget::find(file, name).stamp(&mut cells, at));
    cells
}

fn rooms(file: &'static str, layout: Layout<'_>, (height, width): Cell) -> Rooms {
    let mut rooms = Rooms::open(width, height);
    layout.iter().for_each(|&(name, at)| Gadget::find(file, name).stamp_rooms(&mut rooms, at));
    rooms
}

/// Which of these cells each filling fills, in order.
fn states<const N: usize>(all: &[Filling], cells: [Cell; N]) -> Vec<[bool; N]> {
    let mut states = Vec::from_iter(all.iter().map(|filling| cells.map(|c| filling.contains(&c))));
    states.sort_unstable();
    states
}

/// The same without repeats.
fn distinct<const N: usize>(all: &[Filling], cells: [Cell; N]) -> Vec<[bool; N]> {
    BTreeSet::from_iter(states(all, cells)).into_iter().collect()
}

/// All the states of which this holds, in order.
fn those<const N: usize>(holds: impl Fn([bool; N]) -> bool) -> Vec<[bool; N]> {
    let state = |bits: usize| std::array::from_fn(|at| bits >> (N - 1 - at) & 1 == 1);
    (0..1 << N).map(state).filter(|&state| holds(state)).collect()
}

#[test]
fn a_battleships_literal_lies_in_the_upper_row_if_it_is_true() {
    for (name, cells) in [("positive", [(0, 1), (1, 0)]), ("negative", [(0, 0), (1, 1)])] {
        let all = fillings::battleships(&symbols(BATTLESHIPS, &[(name, (0, 0))], (2, 2), '~'), 1);
        assert_eq!(states(&all, cells), those(|[upper, lower]| upper != lower), "{name}");
    }
    for name in ["variable", "padding"] {
        let all = fillings::battleships(&symbols(BATTLESHIPS, &[(name, (0, 0))], (1, 2), '~'), 1);
        assert_eq!(states(&all, [(0, 0), (0, 1)]), those(|[left, right]| left != right), "{name}");
    }
}

#[test]
fn a_battleships_clause_makes_each_sum_once_and_holds_no_further_ship() {
    for (name, ships) in [("clause-2", 1), ("clause-3", 2)] {
        let givens = symbols(BATTLESHIPS, &[(name, (0, 0))], (2, 4), '~');
        let upper = |filling: &Filling| filling.iter().filter(|cell| cell.0 == 0).count();
        let mut sums = Vec::from_iter(fillings::battleships(&givens, ships).iter().map(upper));
        sums.sort_unstable();
        assert_eq!(sums, Vec::from_iter(0..=ships), "{name}");
        assert!(fillings::battleships(&givens, ships + 1).is_empty(), "{name}");
    }
}

#[test]
fn a_kurotto_tile_has_one_filling_for_each_pair_of_inputs() {
    for (name, sign) in [("crossover", None), ("positive", Some(true)), ("negative", Some(false))] {
        let layout = [("variable", (0, 0)), (name, (2, 0)), ("foot", (8, 0))];
        let mut board = symbols(KUROTTO, &layout, (10, 10), 'o');
        board[4][9] = '.';
        // The last cell of the foot is shaded if the variable is false.
        let found = states(&fillings::kurotto(&board), [(0, 8), (9, 8), (4, 0), (4, 9)]);
        let wanted = those(|[value, below, before, after]| {
            below != value && after == (before && sign != Some(value))
        });
        assert_eq!(found, wanted, "{name}");
    }
}

#[test]
fn a_kurotto_clause_starts_unmet_and_must_end_met() {
    let mut start = symbols(KUROTTO, &[("start", (0, 0))], (6, 2), 'o');
    start[2][1] = '.';
    assert_eq!(states(&fillings::kurotto(&start), [(2, 1)]), [[true]]);
    let end = symbols(KUROTTO, &[("clause", (0, 0))], (6, 2), 'o');
    assert_eq!(states(&fillings::kurotto(&end), [(2, 0)]), [[false]]);
}

#[test]
fn a_juosan_tile_passes_both_wires_on_unless_a_true_literal_meets_the_clause() {
    for name in ["crossover", "literal"] {
        let mut board = rooms(JUOSAN, &[(name, (0, 0))], (6, 7));
        let next = board.add(Some(2));
        (board.cells[2][6], board.cells[3][6]) = (next, next);
        let found = distinct(&fillings::juosan(&board), [(0, 3), (5, 3), (2, 0), (2, 6)]);
        let wanted = those(|[is_true, is_false_below, before, after]| {
            (is_true || is_false_below) && (!before || after || (is_true && name == "literal"))
        });
        assert_eq!(found, wanted, "{name}");
    }
}

#[test]
fn a_juosan_variable_leaves_only_the_wire_of_its_value_true() {
    let all = fillings::juosan(&rooms(JUOSAN, &[("variable", (0, 0))], (3, 12)));
    let wanted = those(|[value, is_false, is_true]| if value { is_true } else { is_false });
    assert_eq!(distinct(&all, [(1, 5), (2, 3), (2, 9)]), wanted);
}

#[test]
fn a_juosan_clause_starts_unmet_and_must_end_met() {
    let mut start = rooms(JUOSAN, &[("start", (0, 0))], (6, 3));
    let next = start.add(Some(2));
    (start.cells[2][2], start.cells[3][2]) = (next, next);
    assert_eq!(distinct(&fillings::juosan(&start), [(2, 2)]), [[true]]);
    let end = rooms(JUOSAN, &[("clause", (0, 0))], (6, 1));
    assert_eq!(distinct(&fillings::juosan(&end), [(2, 0), (3, 0)]), [[false, false]]);
}

#[test]
fn a_stostone_tile_passes_both_wires_on_unless_a_true_literal_meets_the_clause() {
    for name in ["crossover", "literal"] {
        let all = fillings::stostone(&rooms(STOSTONE, &[(name, (0, 0))], (6, 6)));
        let wanted = those(|[is_true, is_false_below, is_met, pushes]| {
            (is_true || is_false_below) && (is_met || pushes || (is_true && name == "literal"))
        });
        assert_eq!(distinct(&all, [(0, 2), (5, 2), (2, 0), (2, 5)]), wanted, "{name}");
    }
}

#[test]
fn a_stostone_variable_leaves_only_the_wire_of_its_value_true() {
    let all = fillings::stostone(&rooms(STOSTONE, &[("variable", (0, 0))], (2, 12)));
    let wanted = those(|[value, is_false, is_true]| if value { is_true } else { is_false });
    assert_eq!(states(&all, [(1, 6), (1, 2), (1, 8)]), wanted);
}

#[test]
fn a_stostone_clause_needs_a_true_literal() {
    for (name, wanted) in [("crossover", vec![]), ("literal", vec![[true]])] {
        let layout = [("start", (0, 0)), (name, (0, 1)), ("clause", (0, 7))];
        assert_eq!(
            distinct(&fillings::stostone(&rooms(STOSTONE, &layout, (6, 8))), [(0, 3)]),
            wanted
        );
    }
}

#[test]
fn a_skyscrapers_clause_shows_two_buildings_unless_its_variables_are_all_equal() {
    for name in ["clause", "first-clause"] {
        let gadget = Gadget::find(SKYSCRAPERS, name);
        let number = |row: usize, column: usize| gadget.rows[row][column].parse().unwrap_or(0);
        for values in those(|_: [bool; 3]| true) {
            let row =
                (0..gadget.width()).map(|c| number(2 - usize::from(values[number(0, c) - 1]), c));
            let tops = row.scan(0, |top: &mut usize, height| {
                Some(height > std::mem::replace(top, height.max(*top)))
            });
            let seen = tops.filter(|&is_seen| is_seen).count();
            assert_eq!(seen, BTreeSet::from(values).len(), "{name} {values:?}");
        }
    }
}

/// The letters that the monk can leave by, once for each picture.
fn exits(garden: &Table<char>, first: Cell, heading: usize) -> String {
    fillings::zen(garden, first, heading, &Raking::new()).into_iter().map(|end| end.0).collect()
}

#[test]
fn a_zen_vertex_has_one_picture_from_each_path_to_each_other() {
    let mut garden = symbols(ZEN, &[("vertex", (1, 1))], (6, 6), '#');
    (garden[0][1], garden[1][4], garden[4][2]) = ('a', 'b', 'c');
    let found = [((1, 1), 2), ((1, 3), 3), ((3, 2), 0)].map(|(at, to)| exits(&garden, at, to));
    assert_eq!(found, ["bc", "ac", "ab"]);
}

#[test]
fn a_zen_entrance_is_raked_only_from_the_ring_and_an_exit_either_way() {
    let mut garden = symbols(ZEN, &[("entrance", (1, 1))], (4, 3), '#');
    (garden[0][1], garden[2][0], garden[2][2]) = ('r', 'a', 'b');
    let found = [((1, 1), 2), ((2, 1), 1), ((2, 1), 3)].map(|(at, to)| exits(&garden, at, to));
    assert_eq!(found, ["ab", "", ""]);
    let mut garden = symbols(ZEN, &[("exit", (1, 1))], (3, 3), '#');
    (garden[0][1], garden[2][1]) = ('r', 'v');
    assert_eq!([0, 2].map(|to| exits(&garden, (1, 1), to)), ["r", "v"]);
}
