//! The core by itself. Its rules are tested through the genres that use them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::singles::{Due, Placed, Single, in_house, strike};
use super::*;
use crate::engine::{Learned, Random};
use crate::grid::{Cell, Size};

/// Squares with boxes of each shape, diagonals, parks and a cage, and runs between blocks.
fn layouts() -> Vec<Houses> {
    let latin = |side, parks| Houses::latin(Scale::new(side, parks));
    let mut caged = latin(6, 0).with_diagonals().with_boxes(3, 2);
    caged.add(HouseKind::Cage, [Cell::new(1, 2), Cell::new(1, 3), Cell::new(2, 3)]);
    let mut runs = Houses::free(Size::new(10, 4).unwrap(), Scale::new(9, 0));
    (1..4).for_each(|row| {
        runs.add(HouseKind::Across, (row..10).map(|column| Cell::new(row, column)))
    });
    (1..10).for_each(|column| {
        runs.add(HouseKind::Down, (1..=column.min(3)).map(|row| Cell::new(row, column)))
    });
    let boxed =
        [(2, 2), (3, 3), (2, 4), (4, 4), (5, 1)].map(|(w, h)| latin(w * h, 0).with_boxes(w, h));
    [latin(1, 0), latin(5, 1), latin(7, 2).with_diagonals(), latin(16, 0), caged, runs]
        .into_iter()
        .chain(boxed)
        .collect()
}

fn sample(houses: &Houses, random: &mut Random) -> Board {
    (0..50).find_map(|_| houses.fill(houses.blank(), random)).unwrap()
}

/// What [`strike`] should give, house by house.
fn plainly<S: Single>(houses: &Houses, board: &Board) -> Option<Board> {
    let mut next = board.clone();
    for house in houses.all() {
        let said = in_house::<S>(houses.scale(), house, board.rows().as_flattened()).ok()?;
        let fact = Fact::along(house, |place| S::lost(board[house.at(place)], said));
        (next.learn(&fact) != Learned::Clash).then_some(())?;
    }
    Some(next)
}

fn agrees<S: Single>(houses: &Houses, board: &Board) -> bool {
    let mut next = board.clone();
    let learned = strike::<S>(houses, board.rows(), next.rows_mut());
    match plainly::<S>(houses, board) {
        Some(plain) => next == plain && learned == Learned::of(plain != *board, false),
        None => learned == Learned::Clash,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn samples_pass_the_check_and_the_lanes_agree_with_the_plain_loop(seed: u64, wrong: bool) {
        let mut random = Random::new(seed, 0, 0);
        for houses in layouts() {
            let solved = sample(&houses, &mut random);
            prop_assert_eq!(check(&houses, None, &houses.picture(&solved)).err(), None);
            prop_assert_eq!(houses.open(&solved), 0);
            let (mut board, all) = (solved.clone(), houses.scale().all());
            for index in houses.cells() {
                let noise = Digits((random.word() & random.word()) as u16) & all;
                board[index] |= noise.when(random.chance(1, 2));
                if wrong && !noise.is_empty() && random.chance(1, houses.area) {
                    board[index] = noise;
                }
            }
            prop_assert!(agrees::<Placed>(&houses, &board) && agrees::<Due>(&houses, &board));
            let differs = |house: &&House| house.iter().any(|index| board[index] != solved[index]);
            prop_assert!(houses.changed(&board, Some(&solved)).eq(houses.all().iter().filter(differs)));
        }
    }
}

#[test]
fn houses_have_their_names() {
    let houses = Houses::latin(Scale::new(6, 0)).with_diagonals().with_boxes(3, 2);
    let name = |at: usize| houses.all()[at].to_string();
    assert_eq!([1, 8, 15, 19].map(name), ["row 2", "column 3", "box 4", "the diagonal from R1C6"]);
    assert_eq!(houses.cell(houses.all()[15].at(0)), Cell::new(2, 3));
}

#[test]
fn a_pattern_says_what_it_strikes_before_what_that_leaves() {
    let houses = Houses::latin(Scale::new(4, 0));
    let (mut board, fact) = (houses.blank::<4>(), Fact::is_not(1, Digits::of(3)));
    assert_eq!(houses.so_not(&board, &fact, "it is".into()).text, "it is, so R1C2 is not 3");
    board[Cell::new(0, 1)] = Digits::range(2, 3);
    let text = houses.so_not(&board, &fact, "it is".into()).text;
    assert_eq!(text, "it is, so R1C2 is not 3, which leaves 2");
}

#[test]
fn a_conclusion_that_would_be_long_is_counted() {
    let houses = Houses::latin(Scale::new(9, 0));
    let (board, row) = (houses.blank::<4>(), &houses.all()[0]);
    let pair =
        Fact::along(row, |place| [!Digits::of(4), Digits::of(3), Digits::NONE][place.min(2)]);
    assert_eq!(houses.so(&board, &pair, "it is".into()).text, "it is, so R1C1 is 4; R1C2 is not 3");
    let many = Fact::along(row, |place| Digits::range(place.min(6) + 1, place.min(6) + 3));
    assert_eq!(
        houses.so(&board, &many, "it is ".repeat(9)).text[54..],
        *", which strikes 27 candidates"
    );
}

#[test]
fn each_lane_works_as_a_set_of_digits_does() {
    for first in (0..=u16::MAX).step_by(Lanes::COUNT) {
        let lanes = Lanes(std::array::from_fn(|lane| first + lane as u16));
        let agrees = |found: Lanes, expected: fn(Digits) -> Digits| {
            assert_eq!(found.0, lanes.0.map(|set| expected(Digits(set)).0), "from {first}");
        };
        agrees(lanes.placed(), Digits::placed);
        agrees(lanes.lowest(), Digits::lowest);
        agrees(lanes.lowest_and_above(), |set| !set.below());
        agrees(lanes.lowest_and_below(), |set| (!set.lowest().above()).when(!set.is_empty()));
        agrees(lanes.highest_and_above(), |set| !set.highest().below());
        agrees(lanes.highest_and_below(), |set| !set.above());
        assert_eq!(lanes.filled(), if first == 0 { 0xfe } else { 0xff });
    }
}
