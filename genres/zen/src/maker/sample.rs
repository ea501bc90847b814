//! Rakes random gardens. Random rocks are seldom solvable, so the monk sets rocks down ahead of him
//! as he goes, and any sand that he cuts off becomes rock too. Every raking is legal by construction.

use hapax_kit::{Cells, Random, Side};

use super::looks::holding;
use super::site::Site;
use crate::board::{Picture, mark_at, marked};
use crate::ground::Ground;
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
    /// In a legal order.
    trips: Vec<Trip<N>>,
}

impl<const N: usize> Raking<N> {
    /// Rakes a site that has these walkable squares.
    pub fn new(site: &Site<N>, walkable: Cells<N>, random: &mut Random) -> Self {
        let (rocks, picture) = (site.rocks, [Cells::NONE; 6]);
        let mut raking = Self { rocks, walkable, picture, trips: Vec::new() };
        raking.rake_the_rest(site, random);
        raking
    }

    /// Smooths over the trip through `spot` and all that lean on it, lifts some of the rocks that
    /// are then idle, and rakes again.
    pub fn rework(&mut self, site: &Site<N>, spot: Cells<N>, random: &mut Random) {
        let (mut erased, mut needed) = (Cells::NONE, site.rocks);
        self.trips.retain(|trip| {
            let goes = trip.cells.meets(spot) || trip.blockers.meets(erased);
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
        let islands = Ground::new(site.frame, Cells::NONE, self.walkable).islands();
        let ground = &Ground::new(site.frame, Cells::NONE, self.walkable - islands);
        let mut sand = ground.sand - islands - self.rocks - marked(&self.picture);
        while sand.any() {
            let spare_rocks = site.rock_count.saturating_sub(self.rocks.count());
            let monk = Monk { site, ground, islands, sand, spare_rocks };
            let Some(walk) = monk.best_walk(random) else { return self.rocks |= sand };
            self.rocks |= sand - walk.trip.cells - walk.sand;
            self.picture.iter_mut().zip(&walk.picture).for_each(|(all, &new)| *all |= new);
            self.trips.push(walk.trip);
            sand = walk.sand;
        }
    }
}

/// A trip that he might make.
struct Walk<const N: usize> {
    trip: Trip<N>,
    picture: Picture<N>,
    /// The sand that is left to rake.
    sand: Cells<N>,
    /// The islands that he steps on.
    landings: Cells<N>,
    spare_rocks: usize,
}

/// What lies on one side of him.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Ring,
    Island(usize),
    Sand(usize),
    Blocked(usize),
}

/// The monk between two trips.
struct Monk<'a, const N: usize> {
    site: &'a Site<N>,
    /// The garden without rocks or islands, so that its doors are those to the ring.
    ground: &'a Ground<N>,
    islands: Cells<N>,
    /// The sand that is still to rake.
    sand: Cells<N>,
    spare_rocks: usize,
}

impl<const N: usize> Monk<'_, N> {
    #[inline(never)]
    fn best_walk(&self, random: &mut Random) -> Option<Walk<N>> {
        let (doors, mut best, mut most) =
            ((self.ground.doors & self.sand).list(), None, isize::MIN);
        // A last patch of sand can be raked in only a few ways.
        let tries = self.site.tries.min(1 + self.sand.count() / 2);
        let mut found = 0;
        for _ in 0..3 * tries {
            let Some(&door) = random.pick(&doors) else { continue };
            let Some(mut walk) = self.walk(door, random) else { continue };
            // Sand that he cuts off only lowers the merit, so few walks need to look for it.
            if self.merit(&walk) > most {
                walk.sand = self.rakeable(walk.sand);
                let merit = self.merit(&walk);
                if merit > most {
                    (best, most) = (Some(walk), merit);
                }
            }
            found += 1;
            if found == tries {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn look(&self, sand: Cells<N>, index: usize, side: Side) -> Sight {
        match self.ground.next(index, side) {
            _ if self.ground.doors[side].has(index) => Sight::Ring,
            next if sand.has(next) => Sight::Sand(next),
            next if self.islands.has(next) => Sight::Island(next),
            next => Sight::Blocked(next),
        }
    }

    /// A random trip that starts at a door, unless it runs into a dead end.
    fn walk(&self, door: (usize, Side), random: &mut Random) -> Option<Walk<N>> {
        let Self { ground, sand, spare_rocks, .. } = *self;
        let (trip, picture) = (Trip::default(), [Cells::NONE; 6]);
        let mut walk = Walk { trip, picture, sand, landings: Cells::NONE, spare_rocks };
        let (mut index, mut entry) = door;
        loop {
            walk.sand.remove(index);
            walk.trip.cells.insert(index);
            let exit = self.exit(&mut walk, index, entry.opposite(), random)?;
            walk.picture[Mark::joining(entry, exit).index()].insert(index);
            (index, entry) = match self.look(walk.sand, index, exit) {
                Sight::Sand(next) => (next, exit.opposite()),
                Sight::Island(landing) => {
                    let island = ground.frame.flood(Cells::one(landing), self.islands);
                    walk.landings |= island;
                    *random.pick(&(ground.facing(island) & walk.sand).list())?
                }
                Sight::Ring | Sight::Blocked(_) => return Some(walk),
            };
        }
    }

    /// The side by which he leaves a square. He may set a rock down to make himself turn.
    fn exit(
        &self,
        walk: &mut Walk<N>,
        index: usize,
        heading: Side,
        random: &mut Random,
    ) -> Option<Side> {
        let Site { pinned, marks, frame, .. } = self.site;
        let fixed = match pinned.has(index).then(|| mark_at(marks, index)) {
            Some(Some(mark)) => Some(mark.exit(heading.opposite())?),
            _ => None,
        };
        let mut wants_a_rock = || match fixed {
            Some(exit) => exit != heading,
            // The larger the garden, the further his rocks have to last.
            None => walk.spare_rocks > 0 && random.chance(32, frame.size().area().max(64)),
        };
        let blocker = match self.look(walk.sand, index, heading) {
            Sight::Blocked(blocker) => blocker,
            Sight::Sand(ahead) if !pinned.has(ahead) && wants_a_rock() => {
                walk.spare_rocks = walk.spare_rocks.saturating_sub(1);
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

    /// The sand that he can still reach, less dead ends and fixed marks that are hemmed in.
    fn rakeable(&self, mut sand: Cells<N>) -> Cells<N> {
        let (ground, islands) = (self.ground, self.islands);
        sand &= ground.frame.flood(ground.doors.on_any_side(), sand | islands);
        loop {
            let open = ground.doors | ground.facing(sand | islands);
            let mut kept = sand & (open.on_any_side() - open.on_one_side());
            if kept.meets(self.site.pinned) {
                for mark in Mark::ALL {
                    let [a, b] = mark.sides();
                    kept -= self.site.marks[mark.index()] - (open[a] & open[b]);
                }
            }
            if kept == sand {
                return sand;
            }
            sand = kept;
        }
    }

    /// Long winding trips are good, and rocks beyond the trip's share are bad.
    fn merit(&self, walk: &Walk<N>) -> isize {
        let (trip, corners) = (walk.trip, self.ground.doors.in_corners());
        let (lost, turns) =
            (self.sand - trip.cells - walk.sand, holding(&walk.picture, Mark::is_turn));
        // A corner whose neighbours are both raked or rock can only be clipped.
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
