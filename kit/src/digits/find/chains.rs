//! Chains of cells that have two candidates each.

use super::locked::groups;
use crate::digits::board::{Board, Fact, WIDEST, cell};
use crate::digits::houses::Houses;
use crate::digits::logic::DigitLogic;
use crate::digits::set::Digits;
use crate::engine::{Step, Why};
use crate::grid::Cells;

/// One cell of a chain, with the digit that the links before it force.
#[derive(Clone, Copy)]
struct Link {
    index: usize,
    digit: Digits,
    /// Where the link before it is in the list.
    after: u16,
    /// How many cells the chain has up to here.
    length: u8,
}

/// If a cell with two candidates lacks one, it has the other, which forces the next such cell, and so on.
/// If that ends in the first digit within `longest` cells, one end has it, and no cell that sees both does.
pub fn pair_chains<L: DigitLogic>(
    logic: &L,
    board: &Board,
    step: &mut Step<'_, L>,
    longest: usize,
) {
    let (houses, longest) = (logic.houses(), longest.min(step.most()));
    let pairs = Cells::<4>::from_iter(houses.cells().filter(|&index| board[index].count() == 2));
    let by_digit = houses.cells_by_digit(board, Digits::is_open);
    // The open cells that lose a digit if the cell at `index` has it.
    let losers = |index: usize, digit: Digits| {
        (houses.peers(index) & by_digit[digit.rank() % WIDEST])
            .when(digit.meets(houses.scale().unrepeated()))
    };
    let mut links = Vec::with_capacity(2 * pairs.count());
    for start in pairs {
        for digit in board[start].each() {
            let mut targets = losers(start, digit);
            // By rank, the pairs that have not yet lost that digit. Breadth first, chains are shortest.
            let mut untouched = [pairs; WIDEST];
            untouched[digit.rank()].remove(start);
            links.clear();
            links.push(Link { index: start, digit: board[start] - digit, after: 0, length: 1 });
            let mut done = 0;
            while let Some(&link) = links.get(done).filter(|_| targets.any()) {
                let losers = losers(link.index, link.digit);
                if link.digit == digit && losers.meets(targets) {
                    for group in groups(losers & targets) {
                        let fact = Fact::along(&group, |_| digit);
                        step.pattern(link.length.into(), fact, || {
                            tell(houses, board, &fact, &links[..=done])
                        });
                    }
                    targets -= losers;
                }
                let forced = (losers & untouched[link.digit.rank()])
                    .when(usize::from(link.length) < longest);
                untouched[link.digit.rank()] -= forced;
                for index in forced {
                    let (digit, length) = (board[index] - link.digit, link.length + 1);
                    links.push(Link { index, digit, after: done as u16, length });
                }
                done += 1;
            }
        }
    }
}

/// Tells the chain that runs from the first of `links` to the last.
fn tell(houses: &Houses, board: &Board, fact: &Fact, links: &[Link]) -> Why {
    let back = |link: &&Link| (link.length > 1).then(|| &links[usize::from(link.after)]);
    let mut chain: Vec<_> = std::iter::successors(links.last(), back).collect();
    chain.reverse();
    let scale = houses.scale();
    let is = |link: &&Link| format!("{} is {}", cell(link.index), scale.either(link.digit));
    let (first, digit) = (cell(links[0].index), scale.either(fact.lost[0]));
    let last = cell(links[links.len() - 1].index);
    let reason = format!(
        "if {first} is not {digit}, it is {}. Then in turn {}. Either {first} or {last} is {digit}",
        scale.either(links[0].digit),
        Why::list(chain[1..].iter().map(is))
    );
    houses.so_not(board, fact, reason).cells(chain.iter().map(|link| cell(link.index)))
}
