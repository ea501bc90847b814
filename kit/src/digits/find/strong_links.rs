//! Strong links, where a house has just two places for a digit, and the chains that are made of them.

use super::locked::groups;
use crate::digits::board::{Board, Fact, WIDEST, cell};
use crate::digits::house::{House, HouseKind};
use crate::digits::houses::Houses;
use crate::digits::logic::DigitLogic;
use crate::digits::set::Digits;
use crate::engine::{Step, Why};
use crate::grid::Cells;

/// The most characters in a reason that still leaves room for its conclusion.
const LONGEST_REASON: usize = 158;

/// The only two cells of a full house that can hold a digit.
#[derive(Clone, Copy)]
pub(super) struct StrongLink<'a> {
    pub digit: Digits,
    pub ends: [usize; 2],
    pub house: &'a House,
}

/// All the strong links of a board, by rising digit.
pub(super) fn strong_links<'a>(houses: &'a Houses, board: &Board) -> Vec<StrongLink<'a>> {
    let mut links = Vec::with_capacity(4 * houses.all().len());
    for house in houses.all().iter().filter(|house| house.is_full) {
        let cells = board.along(house);
        let mut met = [Digits::NONE; 3];
        cells
            .iter()
            .for_each(|&own| met = [met[0] | own, met[1] | met[0] & own, met[2] | met[1] & own]);
        for digit in ((met[1] - met[2]) & houses.scale().unrepeated()).each() {
            let places = cells.places_of(digit);
            let ends =
                [places.trailing_zeros(), places.ilog2()].map(|place| house.at(place as usize));
            links.push(StrongLink { digit, ends, house });
        }
    }
    links.sort_by_key(|link| link.digit);
    links
}

/// Which chains to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chains {
    /// Those that stay with one digit.
    OneDigit,
    /// Also those that change digit within a cell.
    Mixed,
}

/// A strong link as a chain takes it: the cell `from` lacks a digit, and so the cell `to` has `digit`.
#[derive(Clone, Copy)]
struct Link {
    from: usize,
    to: usize,
    digit: Digits,
    /// `None` within a cell that has two candidates.
    house: Option<HouseKind>,
    /// Where the link before it is in the list.
    after: usize,
    /// How many candidates the chain has up to here: two for each link.
    size: usize,
}

/// If a candidate is false, a strong link makes another true, which makes others false, and so on. So the
/// first or the last is true, and what conflicts with both is not. A chain has at most `longest` candidates.
pub fn alternating_chains<L: DigitLogic>(
    logic: &L,
    board: &Board,
    step: &mut Step<'_, L>,
    kinds: Chains,
    longest: usize,
) {
    let (houses, longest, is_mixed) =
        (logic.houses(), longest.min(step.most()), kinds == Chains::Mixed);
    let (by_digit, strong) =
        (houses.cells_by_digit(board, Digits::is_open), strong_links(houses, board));
    // By rank, the cells from which a link starts if they lack that digit, and the links in houses.
    let mut linked = match is_mixed {
        true => houses.cells_by_digit(board, |digits| digits.count() == 2),
        false => [Cells::NONE; WIDEST],
    };
    let mut in_houses = [&strong[..0]; WIDEST];
    for links in strong.chunk_by(|a, b| a.digit == b.digit) {
        in_houses[links[0].digit.rank()] = links;
        linked[links[0].digit.rank()] |= links.iter().flat_map(|link| link.ends).collect();
    }
    let extend = |links: &mut Vec<Link>, from: usize, digit: Digits, after, size| {
        for link in in_houses[digit.rank()].iter().filter(|link| link.ends.contains(&from)) {
            let (to, house) = (link.ends[0] + link.ends[1] - from, Some(link.house.kind));
            links.push(Link { from, to, digit, house, after, size });
        }
        if is_mixed && board[from].count() == 2 {
            links.push(Link {
                from,
                to: from,
                digit: board[from] - digit,
                house: None,
                after,
                size,
            });
        }
    };
    let mut links = Vec::with_capacity(64);
    for digit in houses.scale().unrepeated().each() {
        for start in linked[digit.rank()] {
            let (mut targets, mut own) =
                (houses.peers(start) & by_digit[digit.rank()], board[start] - digit);
            // Breadth first, so each chain is the shortest for its conclusion.
            let (mut untouched, mut done) = (linked, 0);
            untouched[digit.rank()].remove(start);
            links.clear();
            extend(&mut links, start, digit, 0, 2);
            while let Some(&link) = links.get(done) {
                let peers = houses.peers(link.to);
                let mut conclude = |fact: Fact| {
                    step.pattern(link.size, fact, || {
                        tell(houses, board, &fact, digit, &links[..=done])
                    });
                };
                if link.digit == digit && peers.meets(targets) {
                    if is_mixed || !is_x_wing(&links[link.after], &link) {
                        groups(peers & targets)
                            .for_each(|group| conclude(Fact::along(&group, |_| digit)));
                        targets -= peers;
                    }
                } else if own.meets(link.digit) && peers.has(start) {
                    conclude(Fact::is_not(start, link.digit));
                    own &= !link.digit;
                }
                let mut strike = |cells: Cells<4>, digit: Digits| {
                    let fresh = cells & untouched[digit.rank()];
                    untouched[digit.rank()] -= fresh;
                    fresh
                        .into_iter()
                        .for_each(|from| extend(&mut links, from, digit, done, link.size + 2));
                };
                if link.size + 2 <= longest {
                    strike(peers, link.digit);
                    (board[link.to] - link.digit)
                        .when(is_mixed)
                        .each()
                        .for_each(|other| strike(Cells::one(link.to), other));
                }
                done += 1;
            }
        }
    }
}

/// Whether a chain is just two links along opposite sides of a rectangle. That has a rule of its own.
fn is_x_wing(first: &Link, last: &Link) -> bool {
    let [a, b, c, d] = [first.from, first.to, last.from, last.to].map(cell);
    match (last.size, first.house.zip(last.house)) {
        (4, Some((HouseKind::Row, HouseKind::Row))) => (a.column, b.column) == (d.column, c.column),
        (4, Some((HouseKind::Column, HouseKind::Column))) => (a.row, b.row) == (d.row, c.row),
        _ => false,
    }
}

/// Tells the chain that ends with the last of `links`.
fn tell(houses: &Houses, board: &Board, fact: &Fact, digit: Digits, links: &[Link]) -> Why {
    let back = |link: &&Link| (link.size > 2).then(|| &links[link.after]);
    let mut chain = Vec::from_iter(std::iter::successors(links.last(), back));
    chain.reverse();
    let is = |link: &&Link| {
        let whose = match link.house {
            None => "",
            Some(HouseKind::Row) => "its row's ",
            Some(HouseKind::Column) => "its column's ",
            Some(HouseKind::Box) => "its box's ",
            Some(HouseKind::Diagonal) => "its diagonal's ",
            Some(HouseKind::Cage) => "its cage's ",
            Some(_) => "its region's ",
        };
        format!("{} is {whose}{}", cell(link.to), houses.scale().either(link.digit))
    };
    let (first, digit) = (cell(chain[0].from), houses.scale().either(digit));
    let end = chain[chain.len() - 1];
    let (last, last_digit) = (cell(end.to), houses.scale().either(end.digit));
    let steps =
        format!("if {first} is not {digit}, then in turn {}", Why::list(chain.iter().map(is)));
    let mut reason = format!("{steps}. Either {first} is {digit} or {last} is {last_digit}");
    if reason.len() > LONGEST_REASON {
        reason = format!("{steps}. One end holds");
    }
    houses
        .so_not(board, fact, reason)
        .cells(chain.iter().flat_map(|link| [link.from, link.to].map(cell)))
}
