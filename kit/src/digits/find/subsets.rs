//! A few members that between them have no more options than their number: cells and their digits, digits
//! and their cells, or lines and the places of a digit in them.

use std::ops::RangeInclusive;

use super::locked::groups;
use crate::digits::board::{Board, Fact, WIDEST};
use crate::digits::logic::DigitLogic;
use crate::digits::set::{count_ones, ones};
use crate::engine::{Step, Why};

/// Which subsets of a house to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subsets {
    /// Cells that are limited to as many digits, and use them up.
    Naked,
    /// Digits that are limited to as many cells of a full house, and fill them.
    Hidden,
    /// Either kind.
    Both,
}

/// Finds the subsets whose number of members is in `sizes`, which starts at 2 or more.
pub fn subsets<L: DigitLogic<N>, const N: usize>(
    logic: &L,
    board: &Board<N>,
    step: &mut Step<'_, L>,
    kinds: Subsets,
    sizes: RangeInclusive<usize>,
) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    let Some((least, most)) = allowed(sizes, step.most()) else { return };
    for house in houses.changed(board, step.since()) {
        let mut by_place = [0; WIDEST];
        by_place
            .iter_mut()
            .zip(house.iter())
            .for_each(|(own, index)| *own = scale.spread(board[index]));
        // What a subset leaves over in a full house is a subset of the other kind, and may be a single.
        let open = unsettled(&by_place);
        if count_ones(open) <= least + usize::from(house.is_full) {
            continue;
        }
        if kinds != Subsets::Hidden {
            locked_sets(&by_place, open, (least, most), &mut |places, digits| {
                let digits = scale.gather(digits);
                let fact = Fact::along(house, |at| digits.when(places >> at & 1 == 0));
                step.pattern(count_ones(places), fact, || {
                    let (cells, digits) = (houses.cells_at(house, places), scale.either(digits));
                    houses.so(
                        board,
                        &fact,
                        format!("in {house}, {cells} can only be {digits} and use those up"),
                    )
                });
            });
        }
        let is_found = kinds == Subsets::Both && count_ones(open) <= least + most;
        if kinds != Subsets::Naked && house.is_full && !is_found {
            let by_digit = transposed(&by_place[..house.len()]);
            locked_sets(&by_digit, unsettled(&by_digit), (least, most), &mut |digits, places| {
                let digits = scale.gather(digits);
                let fact = Fact::along(house, |at| (!digits).when(places >> at & 1 != 0));
                step.pattern(count_ones(places), fact, || {
                    let (cells, digits) = (houses.cells_at(house, places), scale.the(digits));
                    houses.so(
                        board,
                        &fact,
                        format!("in {house}, {digits} fit only in {cells} and fill those"),
                    )
                });
            });
        }
    }
}

/// Rows that have a digit only in as many columns use it up there; and so with columns for rows.
pub fn fish<L: DigitLogic>(
    logic: &L,
    board: &Board,
    step: &mut Step<'_, L>,
    sizes: RangeInclusive<usize>,
) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    let Some((least, most)) = allowed(sizes, step.most()) else { return };
    let side = scale.side();
    let mut by_digit = [[0; WIDEST]; WIDEST];
    for (row, cells) in board.rows()[..side].iter().enumerate() {
        let columns = transposed(&cells.map(|digits| digits.0)[..side]);
        (0..side).for_each(|rank| by_digit[rank][row] = columns[rank]);
    }
    let (rows, columns) = houses.all()[..houses.lines()].split_at(side);
    for digit in scale.all().each() {
        let by_row = by_digit[digit.rank()];
        // What a fish leaves over is a fish the other way, and may be a single.
        if count_ones(unsettled(&by_row)) <= least + 1 && digit.meets(scale.unrepeated()) {
            continue;
        }
        let by_column = transposed(&by_row[..side]);
        for (places, across, bases, crossing, names) in [
            (by_row, by_column, rows, columns, ["rows", "columns"]),
            (by_column, by_row, columns, rows, ["columns", "rows"]),
        ] {
            locked_sets(&places, unsettled(&places), (least, most), &mut |lines, covers| {
                let rest = |cover: usize| {
                    ones(across[cover] & !lines).map(move |at| crossing[cover].at(at))
                };
                for group in groups(ones(covers).flat_map(rest).collect()) {
                    let fact = Fact::along(&group, |_| digit);
                    step.pattern(count_ones(lines), fact, || {
                        let [these, those] = [lines, covers].map(|bits| Why::list(ones(bits).map(|line| line + 1)));
                        let ([these_are, those_are], the) = (names, scale.the(digit));
                        let reason = format!(
                            "{these_are} {these} have room for {the} only in {those_are} {those}, and use it up there"
                        );
                        let corners = ones(lines).flat_map(|line| ones(covers).map(move |at| bases[line].at(at)));
                        houses.so(board, &fact, reason).cells(corners.map(|index| houses.cell(index)))
                    });
                }
            });
        }
    }
}

/// The least and the most of those `sizes` that a step may have.
fn allowed(sizes: RangeInclusive<usize>, bound: usize) -> Option<(usize, usize)> {
    let (least, most) = sizes.into_inner();
    (least <= bound).then_some((least, most.min(bound)))
}

/// Each member's options, as bits. A member without any counts for nothing.
type Options = [u16; WIDEST];

/// The members that have a choice or share an option with another, as bits.
fn unsettled(options: &Options) -> u16 {
    let (mut taken, mut contested) = (0, 0);
    for own in options {
        contested |= taken & own;
        taken |= own;
    }
    let is_unsettled = |own: u16| own & (contested | own.wrapping_sub(1)) != 0;
    (0..WIDEST)
        .fold(0, |all, member| all | if is_unsettled(options[member]) { 1 << member } else { 0 })
}

/// Calls `found(members, options)` for each set of `least` to `most` members that has just as many options
/// and takes one from another member.
fn locked_sets(
    options: &Options,
    members: u16,
    (least, most): (usize, usize),
    found: &mut dyn FnMut(u16, u16),
) {
    let is_small = |&member: &usize| count_ones(options[member % WIDEST]) <= most;
    let small = ones(members).filter(is_small).fold(0, |small, member| small | 1 << member);
    if count_ones(small) >= least {
        Search { options, least, most, found }.extend(0, 0, 1, small);
    }
}

struct Search<'a> {
    options: &'a Options,
    least: usize,
    most: usize,
    found: &'a mut dyn FnMut(u16, u16),
}

impl Search<'_> {
    /// Adds each of `rest` in turn to a set, which then has `size` members.
    fn extend(&mut self, members: u16, shared: u16, size: usize, mut rest: u16) {
        while rest != 0 {
            let member = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let (members, shared) = (members | 1 << member, shared | self.options[member]);
            let count = count_ones(shared);
            let loses =
                |(other, own): (usize, &u16)| members >> other & 1 == 0 && own & shared != 0;
            if count == size && size >= self.least && self.options.iter().enumerate().any(loses) {
                (self.found)(members, shared);
            }
            if count <= self.most && size < self.most && rest != 0 {
                self.extend(members, shared, size + 1, rest);
            }
        }
    }
}

/// For each option, the members that have it.
fn transposed(options: &[u16]) -> Options {
    let mut members = [0; WIDEST];
    for (member, &own) in options.iter().enumerate() {
        for (option, members) in members.iter_mut().enumerate() {
            *members |= if own & (1 << option) != 0 { 1 << member } else { 0 };
        }
    }
    members
}
