//! Chains of lots that have two candidates each.

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Why};

use super::super::heights::Heights;
use super::super::logic::{Board, City, Fact};
use super::super::street::{Lot, Streets, WIDEST};
use super::Step;

/// The most lots in a chain.
const LONGEST: u8 = 6;

type Lots = Cells<{ WIDEST * WIDEST / 64 }>;

/// One lot of a chain, with the height that the links before it force.
#[derive(Clone, Copy)]
struct Link {
    lot: Lot,
    height: Heights,
    /// Where the link before it is in the list.
    after: u16,
    /// How many lots the chain has up to here.
    length: u8,
}

/// The board as sets of lots.
struct Map<'a> {
    city: &'a City,
    by_street: [Lots; Streets::MOST],
    /// By rank, the lots that may have a height.
    by_height: [Lots; WIDEST],
    pairs: Lots,
}

impl<'a> Map<'a> {
    fn new(city: &'a City, board: &Board) -> Self {
        let (by_street, by_height) = ([Lots::NONE; Streets::MOST], [Lots::NONE; WIDEST]);
        let mut map = Self { city, by_street, by_height, pairs: Lots::NONE };
        for lot in Lot::all(city.side()).filter(|&lot| board.lots[lot].is_open()) {
            let heights = board.lots[lot];
            city.streets_through(lot).numbers().for_each(|n| map.by_street[n].insert(lot.index()));
            heights.each().for_each(|height| map.by_height[height.rank()].insert(lot.index()));
            if heights.count() == 2 {
                map.pairs.insert(lot.index());
            }
        }
        map
    }

    /// The open lots that lose a height if `lot` has it.
    #[inline(always)]
    fn rivals(&self, lot: Lot, height: Heights) -> Lots {
        let streets = self.city.streets_through(lot).numbers();
        let in_line = streets.fold(Lots::NONE, |lots, street| lots | self.by_street[street]);
        let mut rivals = in_line & self.by_height[height.rank() % WIDEST];
        rivals.remove(lot.index());
        rivals.when(height.meets(self.city.scale.unrepeated()))
    }
}

/// If a lot with two candidates lacks one, it has the other, which forces the next such lot, and so
/// on. If that ends in the first height, one end has it, and no lot in line with both does.
pub(super) fn pair_chain(city: &City, board: &Board, step: &mut Step<'_>) {
    let map = Map::new(city, board);
    let mut links = ArrayVec::<Link, { 2 * WIDEST * WIDEST }>::new();
    for start in map.pairs.into_iter().map(Lot::at) {
        for height in board.lots[start].each() {
            let targets = map.rivals(start, height);
            let first =
                Link { lot: start, height: board.lots[start] - height, after: 0, length: 1 };
            // By rank, the pairs that have not yet lost that height. Breadth first, chains are shortest.
            let mut untouched = [map.pairs; WIDEST];
            untouched[height.rank()].remove(start.index());
            links.clear();
            links.push(first);
            let mut done = 0;
            while let Some(&link) = links.get(done) {
                let rivals = map.rivals(link.lot, link.height);
                for lot in (rivals & targets).when(link.height == height).into_iter().map(Lot::at) {
                    let fact = Fact::is_not(lot, height);
                    step.conclude(fact, || tell(city, board, fact, &links[..=done]));
                }
                let forced = (rivals & untouched[link.height.rank()]).when(link.length < LONGEST);
                untouched[link.height.rank()] -= forced;
                for lot in forced.into_iter().map(Lot::at) {
                    let (height, length) = (board.lots[lot] - link.height, link.length + 1);
                    links.push(Link { lot, height, after: done as u16, length });
                }
                done += 1;
            }
        }
    }
}

/// Tells the chain that runs from the first of `links` to the last.
fn tell(city: &City, board: &Board, fact: Fact, links: &[Link]) -> Why {
    let back = |link: &&Link| (link.length > 1).then(|| &links[usize::from(link.after)]);
    let mut chain: Vec<_> = std::iter::successors(links.last(), back).collect();
    chain.reverse();
    let is = |link: &&Link| format!("{} is {}", link.lot, city.either(link.height));
    let (first, lot, height) = (links[0].lot, fact.street.lot(0), city.either(fact.lost[0]));
    let reason = format!(
        "if {first} is not {height}, then in turn {}. Either way {height} stands in line with {lot}",
        Why::list(chain.iter().map(is))
    );
    city.so(board, fact, reason).cells(chain.iter().map(|link| link.lot.cell()))
}
