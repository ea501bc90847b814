//! The learning search's test of time: starting from the ring, he must be able to get to every square
//! with whatever he turns against there already raked. It fails on loops, on lines that wait for each
//! other and on islands that are cut off, and names the few lost ways that are to blame.

use hapax_kit::Side;
use hapax_kit::search::{Domains, Literal, among};

use crate::puzzle::{RING, Zen};
use crate::sided::BySide;
use crate::way::{LEAVING, Ways};

/// The statement that he rakes a square in one of these ways.
pub fn ways(square: usize, ways: Ways) -> Literal {
    among(square, ways.0.into())
}

/// A garden as a graph of places: its squares by their index, and after those its walkable areas.
pub struct Reach {
    pub sand: Vec<usize>,
    /// By area, the sand beside it, each square with the side on which the area lies. The ring's is empty.
    pub shores: Vec<Vec<(usize, Side)>>,
    /// By square and side, the place there. A rock counts as the ring: both are there from the start.
    beside: Vec<BySide<usize>>,
}

impl Reach {
    pub fn new(zen: &Zen) -> Self {
        let (size, areas) = (zen.squares().size(), zen.areas());
        let (mut sand, mut beside) = (Vec::new(), vec![BySide([0; 4]); size.area()]);
        let mut shores = vec![Vec::new(); 1 + zen.islands().len()];
        for (cell, _) in zen.squares().iter().filter(|(_, square)| square.is_sand()) {
            let square = size.index(cell);
            sand.push(square);
            beside[square] = BySide(Side::ALL.map(|side| {
                let area = size.beside(cell, side).and_then(|next| areas[next]).unwrap_or(RING);
                shores[area].extend((area != RING).then_some((square, side)));
                zen.sand_beside(cell, side).map_or(size.area() + area, |next| size.index(next))
            }));
        }
        Self { sand, shores, beside }
    }

    /// Gives `None` if some sand can never be raked.
    pub fn propagate(&self, domains: &mut Domains) -> Option<()> {
        let reached = self.reached(domains);
        let Some(&stuck) = self.sand.iter().find(|&&square| !reached[square]) else {
            return Some(());
        };
        // The last place that a knot draws in tends to lie in a smaller knot.
        let mut knot = self.knot(domains, &reached, stuck);
        loop {
            let inner = self.knot(domains, &reached, knot.0[knot.0.len() - 1]);
            if inner.0.len() >= knot.0.len() {
                domains.because_lost(|| knot.1);
                return None;
            }
            knot = inner;
        }
    }

    /// By place, whether he could get there.
    fn reached(&self, domains: &Domains) -> Vec<bool> {
        let mut reached = vec![false; self.beside.len() + self.shores.len()];
        reached[self.beside.len() + RING] = true;
        loop {
            let mut pending = Vec::from_iter(self.sand.iter().copied().filter(|&at| !reached[at]));
            let mut has_grown = false;
            while let Some(square) = pending.pop() {
                let open = Ways(domains.of(square) as u16);
                let is_ready = |way| self.awaited(domains, square, way).all(|place| reached[place]);
                if reached[square] || !open.ends_of_each().any(is_ready) {
                    continue;
                }
                (reached[square], has_grown) = (true, true);
                for (side, place) in Side::ALL.into_iter().zip(self.beside[square].0) {
                    match place.checked_sub(self.beside.len()) {
                        _ if reached[place] => {}
                        None => pending.push(place),
                        Some(area) if open.meets(LEAVING[side]) => {
                            reached[place] = true;
                            pending.extend(self.shores[area].iter().map(|door| door.0));
                        }
                        Some(_) => {}
                    }
                }
            }
            if !has_grown {
                return reached;
            }
        }
    }

    /// The places that come before one way through a square: where he comes from, what he turns against, and
    /// the rest of that line as far as it is known.
    fn awaited(
        &self,
        domains: &Domains,
        square: usize,
        (entry, exit): (Side, Side),
    ) -> impl Iterator<Item = usize> {
        let (beside, ahead) = (self.beside[square], entry.opposite());
        let onward = move |&place: &usize| {
            let next = self.beside.get(place)?[sure_exit(domains, place)?];
            (next != square && next < self.beside.len()).then_some(next)
        };
        let blocker = (exit != ahead).then_some(beside[ahead]);
        [beside[entry]].into_iter().chain(std::iter::successors(blocker, onward))
    }

    /// Unreached places, from `first` on, that each wait for another of them; and the lost ways that could
    /// have led in from outside.
    fn knot(
        &self,
        domains: &Domains,
        reached: &[bool],
        first: usize,
    ) -> (Vec<usize>, Vec<Literal>) {
        let (mut places, mut lost, mut inside) =
            (vec![first], Vec::new(), vec![false; reached.len()]);
        inside[first] = true;
        let waits_inside = |inside: &[bool], square, way| {
            self.awaited(domains, square, way).take(2).any(|place| inside[place])
        };
        let mut done = 0;
        while let Some(&place) = places.get(done) {
            done += 1;
            let mut draw_in = |inside: &mut [bool], place: usize| {
                places.extend((!std::mem::replace(&mut inside[place], true)).then_some(place));
            };
            if let Some(area) = place.checked_sub(self.beside.len()) {
                for &(square, side) in &self.shores[area] {
                    match ways(square, LEAVING[side]) {
                        lands if domains.allows(lands) => draw_in(&mut inside, square),
                        lands => lost.push(lands),
                    }
                }
                continue;
            }
            for way in Ways(domains.of(place) as u16).ends_of_each() {
                if waits_inside(&inside, place, way) {
                    continue;
                }
                for (at, awaited) in self.awaited(domains, place, way).enumerate() {
                    if !reached[awaited] {
                        draw_in(&mut inside, awaited);
                        break;
                    }
                    let exit = (at > 0).then(|| sure_exit(domains, awaited)).flatten();
                    lost.extend(exit.map(|side| !ways(awaited, LEAVING[side])));
                }
            }
        }
        for &square in places.iter().filter(|&&place| place < self.beside.len()) {
            let ways_in =
                Ways::ALL.ends_of_each().filter(|&way| !waits_inside(&inside, square, way));
            lost.extend(ways_in.map(|(entry, exit)| ways(square, Ways::between(entry, exit))));
        }
        (places, lost)
    }
}

/// The side by which he leaves a square, if that is known.
fn sure_exit(domains: &Domains, square: usize) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| domains.holds(ways(square, LEAVING[side])))
}
