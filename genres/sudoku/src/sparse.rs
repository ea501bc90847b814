//! Samples few givens that leave one solution. Up to 9x9, asking a small search for a second solution is
//! many times quicker than asking the rules above `easy`, and they finish most such puzzles.
//!
//! It only proposes: the engine still grades and proves each sample.

use hapax_kit::digits::{self, Board, Houses};
use hapax_kit::{Cell, Random};

/// The largest side that it takes.
pub(crate) const LARGEST: usize = 9;
/// The guesses after which a given is kept, although it might go.
const GUESSES: u32 = 200;
/// How many sets of givens to try for one that singles cannot finish.
const TRIES: usize = 8;

/// Cells as bits, nine to a row.
type Mask = u128;

/// By digit, the cells that hold it or still may. The open cells have not yet struck their peers.
#[derive(Clone, Copy)]
struct Node {
    places: [Mask; LARGEST],
    open: Mask,
}

struct Search {
    side: usize,
    houses: Vec<Mask>,
    peers: [Mask; LARGEST * LARGEST],
    /// By digit, its cells in the answer.
    answer: [Mask; LARGEST],
    all: Mask,
}

fn mask(cells: impl IntoIterator<Item = Cell>) -> Mask {
    cells.into_iter().fold(0, |mask, cell| mask | 1 << (cell.row * LARGEST + cell.column))
}

fn ones(mut cells: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        first
    })
}

/// The cells to show: all but those `orbits` that can go, tried in a random order.
pub(crate) fn givens(
    houses: &Houses,
    answer: &Board,
    orbits: &[Vec<Cell>],
    random: &mut Random,
) -> impl Iterator<Item = Cell> + use<> {
    let search = Search::new(houses, answer);
    let mut orbits = Vec::from_iter(orbits.iter().map(|cells| mask(cells.iter().copied())));
    let mut shown = search.all;
    for _ in 0..TRIES {
        random.shuffle(&mut orbits);
        let without = |shown: Mask, &orbit: &Mask| {
            if search.needs(shown, orbit) { shown } else { shown & !orbit }
        };
        shown = orbits.iter().fold(search.all, without);
        if search.settled(search.start(shown), 0).is_some_and(|node| node.open != 0) {
            break;
        }
    }
    ones(shown).map(|at| Cell::new(at / LARGEST, at % LARGEST))
}

impl Search {
    fn new(houses: &Houses, solved: &Board) -> Self {
        let (size, mut peers, mut answer) = (houses.size(), [0; LARGEST * LARGEST], [0; LARGEST]);
        let houses =
            Vec::from_iter(houses.all().iter().map(|house| mask(house.iter().map(digits::cell))));
        houses.iter().for_each(|&house| ones(house).for_each(|at| peers[at] |= house ^ 1 << at));
        size.cells().for_each(|cell| answer[solved[cell].rank()] |= mask([cell]));
        Self { side: size.width(), houses, peers, answer, all: mask(size.cells()) }
    }

    fn start(&self, shown: Mask) -> Node {
        let open = self.all & !shown;
        let places =
            |own: Mask| ones(own & shown).fold(own | open, |places, at| places & !self.peers[at]);
        Node { places: self.answer.map(|own| if own == 0 { 0 } else { places(own) }), open }
    }

    /// Whether the grid may have another solution once `orbit` is hidden.
    fn needs(&self, shown: Mask, orbit: Mask) -> bool {
        let Some(mut node) = self.settled(self.start(shown & !orbit), orbit) else { return true };
        let mut guesses = GUESSES;
        ones(orbit & node.open).any(|at| {
            let (mut other, digit) = (node, self.likeliest(&node, 1 << at));
            other.places[digit] &= !(1 << at);
            node.put(digit, 1 << at);
            self.may_finish(other, &mut guesses)
        })
    }

    /// A digit for a cell. The answer's comes first, since a second solution is mostly like it.
    fn likeliest(&self, node: &Node, cell: Mask) -> usize {
        let digits = (0..self.side).filter(|&digit| node.places[digit] & cell != 0);
        digits.min_by_key(|&digit| self.answer[digit] & cell == 0).unwrap_or(0)
    }

    fn may_finish(&self, mut node: Node, guesses: &mut u32) -> bool {
        while let Some(settled) = self.settled(node, 0) {
            if settled.open == 0 || *guesses == 0 {
                return true;
            }
            *guesses -= 1;
            let pairs = settled.open & !settled.at_least()[2];
            let cell: Mask = 1 << if pairs == 0 { settled.open } else { pairs }.trailing_zeros();
            let (mut guess, digit) = (settled, self.likeliest(&settled, cell));
            guess.put(digit, cell);
            if self.may_finish(guess, guesses) {
                return true;
            }
            node = settled;
            node.places[digit] &= !cell;
        }
        false
    }

    /// Takes singles until none is left, or until all of some `wanted` cells are placed. Gives `None`
    /// at a contradiction.
    fn settled(&self, mut node: Node, wanted: Mask) -> Option<Node> {
        let (wanted, mut scanned) = (if wanted == 0 { self.all } else { wanted }, [0; LARGEST]);
        while node.open & wanted != 0 {
            let [once, twice, _] = node.at_least();
            (node.open & !once == 0).then_some(())?;
            let singles = node.open & !twice;
            if singles == 0 && !self.put_hidden(&mut node, &mut scanned)? {
                break;
            }
            node.open &= !singles;
            for places in &mut node.places {
                let placed = *places & singles;
                let seen = ones(placed).fold(0, |seen, at| seen | self.peers[at]);
                (seen & placed == 0).then_some(())?;
                *places &= !seen;
            }
        }
        Some(node)
    }

    /// Puts in the hidden singles of the first digit that has any, and says whether one had.
    fn put_hidden(&self, node: &mut Node, scanned: &mut [Mask; LARGEST]) -> Option<bool> {
        for (digit, scanned) in scanned.iter_mut().enumerate().take(self.side) {
            let (places, mut due) = (node.places[digit], 0);
            if std::mem::replace(scanned, places) == places && places != 0 {
                continue;
            }
            for room in self.houses.iter().map(|house| house & places) {
                due |= if room & room.checked_sub(1)? == 0 { room } else { 0 };
            }
            if due & node.open != 0 {
                node.put(digit, due & node.open);
                return Some(true);
            }
        }
        Some(false)
    }
}

impl Node {
    /// The cells with at least one candidate, two, and three.
    fn at_least(&self) -> [Mask; 3] {
        self.places.iter().fold([0; 3], |[a, b, c], &own| [a | own, b | a & own, c | b & own])
    }

    /// Leaves some cells only one digit.
    fn put(&mut self, digit: usize, cells: Mask) {
        let own = self.places[digit];
        self.places = self.places.map(|places| places & !cells);
        self.places[digit] = own;
    }
}
