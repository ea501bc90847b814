//! Rakes random gardens. Random rocks are seldom solvable, so the monk sets rocks down ahead of him
//! as he goes, and any sand that he cuts off becomes rock too. Every raking is legal by construction.

use hapax_kit::{Cells, Random, Side};

use super::looks::{Picture, holding};
use super::site::Site;
use crate::ground::{Sided, on_any_side, on_one_side, sided};
use crate::way::{Mark, sideways};

/// One stroke from the ring back to the ring, or several by way of islands.
#[derive(Clone, Copy, Debug, Default)]
struct Trip<const N: usize> {
    cells: Cells<N>,
    /// The rocks and the raked sand that he turns against.
    blockers: Cells<N>,
}

/// A garden with its answer.
#[derive(Clone, Debug)]
pub struct Raking<const N: usize> {
    pub rocks: Cells<N>,
    pub walkable: Cells<N>,
    pub picture: Picture<N>,
    /// The walkable squares that are no part of the ring.
    islands: Cells<N>,
    /// In a legal order.
    trips: Vec<Trip<N>>,
}

impl<const N: usize> Raking<N> {
    /// Rakes a site that has these walkable squares.
    pub fn new(site: &Site<N>, walkable: Cells<N>, random: &mut Random) -> Self {
        let (picture, islands) = ([Cells::NONE; 6], site.islands(walkable));
        let mut raking = Self { rocks: site.rocks, walkable, picture, islands, trips: Vec::new() };
        raking.rake_the_rest(site, random);
        raking
    }

    pub fn raked(&self) -> Cells<N> {
        holding(&self.picture, |_| true)
    }

    /// Smooths over the trip through `spot` and all that lean on it, lifts some of the rocks that
    /// are then idle, and rakes again.
    pub fn rework(&mut self, site: &Site<N>, spot: usize, random: &mut Random) {
        let (mut erased, mut needed) = (Cells::NONE, site.rocks);
        self.trips.retain(|trip| {
            let goes = trip.cells.has(spot) || trip.blockers.meets(erased);
            if goes {
                erased |= trip.cells
            } else {
                needed |= trip.blockers
            }
            !goes
        });
        self.picture.iter_mut().for_each(|cells| *cells -= erased);
        for rock in (self.rocks - needed) & site.frame.around(erased) {
            if random.chance(3, 4) {
                self.rocks.remove(rock);
            }
        }
        self.rake_the_rest(site, random);
    }

    fn rake_the_rest(&mut self, site: &Site<N>, random: &mut Random) {
        let shore = self.walkable - self.islands;
        let gates = sided!(|s| site.rim[s as usize] | site.frame.shift(shore, s.opposite()));
        let mut sand = site.frame.all() - self.rocks - self.walkable - self.raked();
        loop {
            let monk = Monk { site, raking: self, gates };
            let doors = sided!(|side| gates[side as usize] & sand);
            let mut best: Option<(isize, Walk<N>)> = None;
            // A last patch of sand can be raked in only a few ways.
            let (mut found, tries) = (0, site.tries.min(1 + sand.count() / 2));
            for _ in 0..3 * tries {
                let Some(walk) =
                    pick(&doors, random).and_then(|door| monk.walk(sand, door, random))
                else {
                    continue;
                };
                let merit = monk.merit(sand, &walk);
                if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                    best = Some((merit, walk));
                }
                found += 1;
                if found == tries {
                    break;
                }
            }
            let Some((_, walk)) = best else { return self.rocks |= sand };
            self.rocks |= sand - walk.trip.cells - walk.sand;
            self.picture.iter_mut().zip(walk.picture).for_each(|(all, new)| *all |= new);
            self.trips.push(walk.trip);
            sand = walk.sand;
            if sand.is_empty() {
                return;
            }
        }
    }
}

/// One of the squares, with the side whose set holds it.
fn pick<const N: usize>(sets: &Sided<N>, random: &mut Random) -> Option<(usize, Side)> {
    let mut rank = random.below(sets.iter().map(Cells::count).sum());
    for side in Side::ALL {
        match rank.checked_sub(sets[side as usize].count()) {
            Some(rest) => rank = rest,
            None => return sets[side as usize].into_iter().nth(rank).map(|index| (index, side)),
        }
    }
    None
}

/// A trip that he might make.
struct Walk<const N: usize> {
    trip: Trip<N>,
    picture: Picture<N>,
    /// The sand that is left to rake.
    sand: Cells<N>,
    /// The islands that he steps on.
    landings: Cells<N>,
}

/// What lies on one side of him.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Ring,
    Island(usize),
    Sand(usize),
    Blocked(usize),
}

struct Monk<'a, const N: usize> {
    site: &'a Site<N>,
    raking: &'a Raking<N>,
    /// By side, the squares that have the ring there.
    gates: Sided<N>,
}

impl<const N: usize> Monk<'_, N> {
    #[inline(always)]
    fn look(&self, sand: Cells<N>, index: usize, side: Side) -> Sight {
        if self.gates[side as usize].has(index) {
            return Sight::Ring;
        }
        let width = self.site.frame.size().width() as isize;
        match index.wrapping_add_signed([-width, width, -1, 1][side as usize]) {
            next if sand.has(next) => Sight::Sand(next),
            next if self.raking.islands.has(next) => Sight::Island(next),
            next => Sight::Blocked(next),
        }
    }

    /// A random trip that starts at a door, unless it runs into a dead end.
    fn walk(&self, sand: Cells<N>, door: (usize, Side), random: &mut Random) -> Option<Walk<N>> {
        let mut walk =
            Walk { trip: Trip::default(), picture: [Cells::NONE; 6], sand, landings: Cells::NONE };
        let mut spare_rocks = self.site.rock_count.saturating_sub(self.raking.rocks.count());
        let (mut index, mut heading) = (door.0, door.1.opposite());
        loop {
            walk.sand.remove(index);
            walk.trip.cells.insert(index);
            let exit = self.exit(&mut walk, (index, heading), &mut spare_rocks, random)?;
            walk.picture[Mark::joining(heading.opposite(), exit).index()].insert(index);
            (index, heading) = match self.look(walk.sand, index, exit) {
                Sight::Sand(next) => (next, exit),
                Sight::Island(landing) => {
                    let frame = &self.site.frame;
                    let island = frame.flood(Cells::one(landing), self.raking.islands);
                    walk.landings |= island;
                    let doors = sided!(|side| walk.sand & frame.shift(island, side.opposite()));
                    pick(&doors, random).map(|(door, side)| (door, side.opposite()))?
                }
                Sight::Ring | Sight::Blocked(_) => break,
            };
        }
        walk.sand = self.rakeable(walk.sand);
        Some(walk)
    }

    /// The side by which he leaves a square. He may set a rock down to make himself turn.
    #[inline(always)]
    fn exit(
        &self,
        walk: &mut Walk<N>,
        (index, heading): (usize, Side),
        spare_rocks: &mut usize,
        random: &mut Random,
    ) -> Option<Side> {
        let fixed = match self.fixed_mark(index) {
            Some(mark) => Some(mark.exit(heading.opposite())?),
            None => None,
        };
        let blocker = match self.look(walk.sand, index, heading) {
            Sight::Blocked(blocker) => blocker,
            // The larger the garden, the further his rocks have to last.
            Sight::Sand(ahead)
                if !self.site.pinned.has(ahead)
                    && fixed.map_or_else(
                        || {
                            *spare_rocks > 0
                                && random.chance(32, self.site.frame.size().area().max(64))
                        },
                        |exit| exit != heading,
                    ) =>
            {
                *spare_rocks = spare_rocks.saturating_sub(1);
                walk.sand.remove(ahead);
                ahead
            }
            _ => return fixed.is_none_or(|exit| exit == heading).then_some(heading),
        };
        walk.trip.blockers.insert(blocker);
        let sides = sideways(heading);
        // He would rather stay on the sand, which makes for long strokes.
        let appeal = |side| match self.look(walk.sand, index, side) {
            _ if fixed.is_some_and(|exit| exit != side) => 0,
            Sight::Blocked(_) => 0,
            Sight::Ring => 1,
            Sight::Sand(_) | Sight::Island(_) => 10,
        };
        let (one, other) = (appeal(sides[0]), appeal(sides[1]));
        (one + other > 0).then(|| sides[usize::from(random.below(one + other) >= one)])
    }

    #[inline(always)]
    fn fixed_mark(&self, index: usize) -> Option<Mark> {
        let holds = |mark: &Mark| self.site.marks[mark.index()].has(index);
        self.site.pinned.has(index).then(|| Mark::ALL.into_iter().find(holds))?
    }

    /// The sand that he can still reach, less dead ends and fixed marks that are hemmed in.
    fn rakeable(&self, mut sand: Cells<N>) -> Cells<N> {
        let (frame, islands) = (&self.site.frame, self.raking.islands);
        sand &= frame.flood(on_any_side(self.gates), sand | islands);
        loop {
            let open =
                sided!(|s| self.gates[s as usize] | frame.shift(sand | islands, s.opposite()));
            let mut kept = sand & (on_any_side(open) - on_one_side(open));
            if kept.meets(self.site.pinned) {
                for mark in Mark::ALL {
                    let [a, b] = mark.sides().map(|side| open[side as usize]);
                    kept -= self.site.marks[mark.index()] - (a & b);
                }
            }
            if kept == sand {
                return sand;
            }
            sand = kept;
        }
    }

    /// Long winding trips are good, and rocks beyond the trip's share are bad.
    fn merit(&self, sand: Cells<N>, walk: &Walk<N>) -> isize {
        let (trip, gates) = (walk.trip, self.gates);
        let (lost, turns) = (sand - trip.cells - walk.sand, holding(&walk.picture, Mark::is_turn));
        // A corner whose neighbours are both raked or rock can only be clipped.
        let corners = (gates[0] | gates[1]) & (gates[2] | gates[3]);
        let clipped = (corners & walk.sand) - self.site.frame.beside(walk.sand);
        let good = 3 * turns.count()
            + trip.cells.count()
            + 4 * (trip.cells & self.site.pinned).count()
            + 4 * walk.landings.count();
        let bad = (3 + self.site.frame.size().area() / 40) * lost.count()
            + 3 * (lost - trip.blockers).count()
            + 6 * usize::from(turns.is_empty())
            + 8 * (clipped | (corners & turns)).count()
            + 40 * (lost & self.site.pinned).count();
        good as isize - bad as isize
    }
}
