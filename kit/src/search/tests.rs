//! Both searches against brute force, on random models, and against known counts on larger ones.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use super::{Literal, Model, among, is};
use crate::{Limits, Progress, Size, Solution, Verdict};

/// A constraint as plain data, with its definition beside it.
#[derive(Clone, Debug)]
enum Stated {
    Clause(Vec<Literal>),
    Count(Vec<Literal>, i64, i64),
    AllDifferent(Vec<usize>),
    Weighted(Vec<(i32, usize)>, i64, i64),
    DistinctSum(Vec<usize>, i64),
    Table(Vec<usize>, Vec<u8>),
    Connected(Vec<usize>, u64),
    /// An own propagator: the values add up to an odd number. It may name its causes.
    Odd(Vec<usize>, bool),
}

impl Stated {
    fn holds(&self, size: Size, values: &[usize]) -> bool {
        let is_true = |literal: &&Literal| literal.values >> values[literal.variable] & 1 == 1;
        let sum = |cells: &[usize]| cells.iter().map(|&cell| values[cell] as i64).sum::<i64>();
        let differ = |cells: &[usize]| {
            BTreeSet::from_iter(cells.iter().map(|&cell| values[cell])).len() == cells.len()
        };
        match self {
            Self::Clause(literals) => literals.iter().any(|literal| is_true(&literal)),
            Self::Count(literals, least, most) => {
                (*least..=*most).contains(&(literals.iter().filter(is_true).count() as i64))
            }
            Self::AllDifferent(cells) => differ(cells),
            Self::Weighted(terms, least, most) => {
                let terms = terms.iter().map(|&(weight, at)| i64::from(weight) * values[at] as i64);
                (*least..=*most).contains(&terms.sum())
            }
            Self::DistinctSum(cells, total) => differ(cells) && sum(cells) == *total,
            Self::Table(cells, rows) => rows.chunks(cells.len()).any(|row| {
                row.iter().zip(cells).all(|(&value, &cell)| values[cell] == usize::from(value))
            }),
            Self::Connected(cells, members) => {
                let is_member = |at| cells.contains(&at) && members >> values[at] & 1 == 1;
                let grid = crate::Grid::from_fn(size, |cell| is_member(size.index(cell)));
                grid.blocks(&true).len() <= 1
            }
            Self::Odd(cells, _) => sum(cells) % 2 == 1,
        }
    }

    fn add_to(self, model: &mut Model) {
        match self {
            Self::Clause(literals) => model.clause(literals),
            Self::Count(literals, least, most) => model.count(literals, least..=most),
            Self::AllDifferent(cells) => model.all_different(cells),
            Self::Weighted(terms, least, most) => model.weighted_sum(terms, least..most + 1),
            Self::DistinctSum(cells, total) => model.distinct_sum(cells, total),
            Self::Table(cells, rows) => model.table(cells, rows),
            Self::Connected(cells, members) => {
                model.connected(cells.into_iter().map(|cell| among(cell, members)))
            }
            Self::Odd(cells, names_causes) => model.propagator(cells.clone(), move |domains| {
                let odd = |cell| among(cell, 0b1010);
                let (&last, others) = cells.split_last()?;
                if others.iter().any(|&at| domains.allows(odd(at)) && !domains.holds(odd(at))) {
                    return Some(());
                }
                let odds = others.iter().filter(|&&cell| domains.holds(odd(cell))).count();
                if names_causes {
                    domains.because(|| others.iter().copied());
                }
                domains.require(if odds % 2 == 0 { odd(last) } else { !odd(last) })
            }),
        }
    }
}

fn constraint(area: usize, values: usize) -> impl Strategy<Value = Stated> {
    let cells =
        move |least, most| subsequence(Vec::from_iter(0..area), least..=most).prop_shuffle();
    let set = 1..(1_u64 << values) - 1;
    let literal = (0..area, set.clone()).prop_map(|(cell, values)| among(cell, values));
    prop_oneof![
        4 => vec(literal.clone(), 2..5).prop_map(Stated::Clause),
        2 => (vec(literal, 3..8), -1..4_i64, 0..3_i64)
            .prop_map(|(literals, least, more)| Stated::Count(literals, least, least + more)),
        2 => cells(2, values).prop_map(Stated::AllDifferent),
        1 => (cells(2, 5), vec(-2..4, 5), -1..5_i64, 0..4_i64).prop_map(|(cells, weights, least, more)| {
            Stated::Weighted(weights.into_iter().zip(cells).collect(), least, least + more)
        }),
        1 => (cells(2, values.min(3)), 1..2 * values as i64 - 2)
            .prop_map(|(cells, total)| Stated::DistinctSum(cells, total)),
        1 => (cells(3, 3), vec(0..values as u8, 6 * values * values))
            .prop_map(|(cells, rows)| Stated::Table(cells, rows)),
        2 => (cells(area - 2, area), set).prop_map(|(cells, set)| Stated::Connected(cells, set)),
        1 => (cells(2, 4), any::<bool>()).prop_map(|(cells, named)| Stated::Odd(cells, named)),
    ]
}

/// A grid, the number of values, and constraints.
fn problem() -> impl Strategy<Value = (Size, usize, Vec<Stated>)> {
    prop_oneof![Just((4, 3, 2)), Just((4, 2, 3)), Just((3, 2, 4))].prop_flat_map(
        |(w, h, values)| {
            (Just(Size::new(w, h).unwrap()), Just(values), vec(constraint(w * h, values), 1..9))
        },
    )
}

/// Every solution that the learner meets, in order of their pictures.
fn learned(model: Model) -> Vec<Solution> {
    let (mut learner, mut found) = (model.learner(|_| None), Vec::new());
    loop {
        match learner.step() {
            Progress::Working => {}
            Progress::Found(solution) => found.push(solution),
            Progress::Exhausted => break,
        }
    }
    found.sort();
    found
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn both_searches_equal_brute_force((size, values, stated) in problem()) {
        let model = || {
            let mut model = Model::new(size, &"0123"[..values]);
            stated.iter().for_each(|constraint| constraint.clone().add_to(&mut model));
            model
        };
        let (mut expected, mut filling) = (Vec::new(), vec![0; size.area()]);
        for mut number in 0..values.pow(size.area() as u32) {
            for value in filling.iter_mut().rev() {
                (*value, number) = (number % values, number / values);
            }
            if stated.iter().all(|constraint| constraint.holds(size, &filling)) {
                let symbols = filling.iter().map(|&value| char::from(b'0' + value as u8));
                expected.push(Solution::new(size, symbols.collect()));
            }
        }
        let mut counted = model().solutions(Limits::up_to(u64::MAX).keeping(usize::MAX)).pictures;
        counted.sort();
        prop_assert_eq!(&counted, &expected);
        prop_assert_eq!(&learned(model()), &expected);
    }
}

fn latin(side: usize) -> Model {
    let size = Size::square(side);
    let mut model = Model::digits(size, side);
    size.lines().for_each(|line| model.all_different(size.along(line).map(|at| size.index(at))));
    model
}

#[test]
fn there_are_9408_reduced_latin_squares_of_order_six() {
    let reduced = || {
        let mut model = latin(6);
        (0..6).flat_map(|at| [is(at, at + 1), is(6 * at, at + 1)]).for_each(|l| model.require(l));
        model
    };
    assert_eq!(reduced().solutions(Limits::up_to(u64::MAX)).solutions, Some(9408));
    let mut found = learned(reduced());
    assert_eq!(found.len(), 9408);
    found.dedup();
    assert_eq!(found.len(), 9408);
}

#[test]
fn ten_queens_have_724_places() {
    let size = Size::square(10);
    let mut model = Model::new(size, ".#");
    let queen = |cell| is(size.index(cell), 1);
    size.lines().for_each(|line| model.count(size.along(line).map(queen), 1..=1));
    for line in 0..19 {
        model.count(size.cells().filter(|at| at.row + at.column == line).map(queen), ..=1);
        model.count(size.cells().filter(|at| at.row + 9 - at.column == line).map(queen), ..=1);
    }
    assert_eq!(learned(model).len(), 724);
}

#[test]
fn a_four_by_four_grid_has_11506_connected_sets() {
    let mut model = Model::new(Size::square(4), ".#");
    model.connected((0..16).map(|cell| is(cell, 1)));
    model.clause((0..16).map(|cell| is(cell, 1)));
    assert_eq!(learned(model).len(), 11_506);
}

#[test]
fn a_spent_budget_is_no_verdict() {
    let count = || latin(9).solutions(Limits::up_to(u64::MAX).with_budget(5_000));
    assert_eq!(count().verdict(), Verdict::Undecided);
    assert!(count().steps < 6_000 && count() == count());
}

#[test]
fn impossible_statements_leave_no_solution() {
    let statements: [fn(&mut Model); 5] = [
        |model| model.require(is(0, 64)),
        |model| model.clause([]),
        |model| model.count([is(0, 1)], ..0),
        |model| model.distinct_sum(0..3, i64::MAX),
        |model| model.table(0..2, Vec::new()),
    ];
    for state in statements {
        let model = || {
            let mut model = latin(3);
            state(&mut model);
            model
        };
        assert_eq!(model().solutions(Limits::default()).verdict(), Verdict::NoSolution);
        assert_eq!(learned(model()), []);
    }
}

#[test]
fn a_sum_with_too_many_sets_to_list_still_holds() {
    let mut model = Model::digits(Size::new(12, 1).unwrap(), 35);
    model.distinct_sum(0..12, 216);
    let count = model.solutions(Limits::default());
    let digits = count.pictures[0].values().iter().map(|digit| digit.to_digit(36).unwrap());
    let digits = BTreeSet::from_iter(digits);
    assert_eq!((digits.len(), digits.iter().sum::<u32>()), (12, 216));
}
