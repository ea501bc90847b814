//! All that the counter infers between two guesses. Everything here is inlined into one function, so
//! that it is compiled for the vector instructions of its caller.

use super::board::{Board, HIDDEN};
use super::sea::Sea;

/// The fewest and the most segments that each line may hold, closed-in ships apart.
#[derive(Clone, Copy)]
struct Quota<S> {
    least: S,
    most: S,
}

/// Whether a pass that met no clash decided any cell.
#[derive(PartialEq, Eq)]
enum Pass {
    Changed,
    Settled,
}

impl<S: Sea> Board<S> {
    /// Draws all that follows from a change to one view. Gives `None` if there is no solution.
    #[inline(always)]
    pub fn propagate(&mut self, changed: usize) -> Option<()> {
        self.copy_view(changed);
        loop {
            self.count_lines()?;
            self.tick_off()?;
            let quotas = [self.quota(0), self.quota(1)];
            if self.limit_runs(&quotas)? == Pass::Settled
                && self.fit_fleet(&quotas)? == Pass::Settled
            {
                return Some(());
            }
        }
    }

    #[inline(always)]
    fn copy_view(&mut self, way: usize) {
        self.runs[1 - way] = self.runs[way].transposed();
        self.unknown[1 - way] = self.unknown[way].transposed();
    }

    /// The lines whose tally is hidden, and the number of segments that they share.
    #[inline(always)]
    fn pool(&self, way: usize) -> (S, usize) {
        let tallies = self.tallies[way];
        let hidden = tallies.over(tallies.all(HIDDEN as u64 / 2));
        (hidden, self.missing.segments.saturating_sub((tallies - hidden).sum()))
    }

    #[inline(always)]
    fn quota(&self, way: usize) -> Quota<S> {
        let tallies = self.tallies[way];
        if !self.hides_tallies {
            return Quota { least: tallies, most: tallies };
        }
        let (hidden, shared) = self.pool(way);
        let held = (self.runs[way] & hidden).counts();
        let dry = ((self.runs[way] | self.unknown[way]) & hidden).counts();
        // Each may take all that the others have not taken, and must take all that they cannot.
        let (pooled, shown) = (hidden.all(shared as u64) & hidden, tallies - hidden);
        let most = pooled.plus(held).minus(held.all(held.sum() as u64));
        let least = pooled.plus(dry).minus(dry.all(dry.sum() as u64));
        Quota { least: shown | least, most: shown | most }
    }

    /// The tallies, the corners and the middle segments, until they give no more.
    #[inline(always)]
    fn count_lines(&mut self) -> Option<()> {
        loop {
            if !(self.count_view(0)? | self.count_view(1)?).any() {
                return Some(());
            }
        }
    }

    /// Gives the cells that it decided, if they call for another round.
    #[inline(always)]
    fn count_view(&mut self, way: usize) -> Option<S> {
        let runs = self.runs[way];
        let corners = runs.ends().flanks();
        let unknown = self.unknown[way] - corners;
        let (dry, Quota { least, most }) = (runs | unknown, self.quota(way));
        let (held, room) = (runs.counts(), dry.counts());
        let mut broken = (corners & runs) | held.over(most) | least.over(room);
        let (mut ship, water) = (unknown - room.over(least), unknown - most.over(held));
        let middles = self.middles & runs;
        if way == 0 && middles.any() {
            let (along, columns) = (middles & dry.back() & dry.on(), dry.transposed());
            let across = middles & (columns.back() & columns.on()).transposed();
            broken = broken | (middles - along - across);
            ship = ship | (unknown & ((along - across).ends() | (across - along).flanks()));
        }
        (!(broken | (ship & water)).any()).then_some(())?;
        (self.runs[way], self.unknown[way]) = (runs | ship, unknown - ship - water);
        self.copy_view(way);
        // Water in full rows tells the rows nothing, unless a middle or a hidden tally is near.
        let is_news = way == 1 || self.hides_tallies || middles.any();
        Some(if is_news { ship | water } else { ship })
    }

    /// Takes the ships that water closes in off the fleet and the tallies.
    #[inline(always)]
    fn tick_off(&mut self) -> Option<()> {
        let (runs, mut open) = (self.runs[0], self.unknown[0]);
        loop {
            let grown = (runs & (open.ends() | open.flanks())) - open;
            if !grown.any() {
                break;
            }
            open = open | grown;
        }
        let done = runs - open;
        if done.any() {
            let columns = done.transposed();
            self.done = self.done | done;
            self.strike_ships(0, done, done - done.flanks())?;
            self.strike_ships(1, columns, columns & columns.ends())?;
            let missing = &mut self.missing;
            while missing.longest > 0 && missing.ships[missing.longest] == 0 {
                missing.longest -= 1;
                self.berths = [done.all(!0); 2];
            }
        }
        Some(())
    }

    /// Takes `done` off one view, and those of its ships that lie `along` the lines off the fleet.
    #[inline(always)]
    fn strike_ships(&mut self, way: usize, done: S, along: S) -> Option<()> {
        self.runs[way] = self.runs[way] - done;
        self.tallies[way] = self.tallies[way].minus(done.counts());
        let (firsts, mut reaching, mut length) = (along - along.on(), along, 1);
        while reaching.any() {
            let further = reaching & reaching.back();
            let starts = firsts & (reaching - further);
            if starts.any() {
                let (missing, count) = (&mut self.missing, starts.counts().sum());
                let is_banned = length == missing.longest && (starts - self.berths[way]).any();
                let left = missing.ships[length].checked_sub(count as u16);
                missing.ships[length] = left.filter(|_| !is_banned)?;
                missing.segments -= count * length;
            }
            (reaching, length) = (further, length + 1);
        }
        Some(())
    }

    /// Strikes the cells that would make a run too long, or would starve a line next to them.
    #[inline(always)]
    fn limit_runs(&mut self, quotas: &[Quota<S>; 2]) -> Option<Pass> {
        let water = self.excess(0, quotas[0])? | self.excess(1, quotas[1])?.transposed();
        Some(self.keep(self.unknown[0] - water))
    }

    #[inline(always)]
    fn excess(&self, way: usize, quota: Quota<S>) -> Option<S> {
        let (runs, unknown, longest) = (self.runs[way], self.unknown[way], self.missing.longest);
        let (dry, mut water) = (runs | unknown, runs.all(0));
        if runs.any() {
            // Where a stretch one longer than the longest ship is all segments, or all but one.
            let (mut whole, mut gapped) = (runs, runs.all(!0));
            for _ in 0..longest {
                (whole, gapped) = (runs & whole.back(), whole.back() | (runs & gapped.back()));
            }
            (!whole.any()).then_some(())?;
            water = gapped.stretched(longest + 1);
        }
        // Each dry stretch loses a cell after every longest ship.
        let too_long = dry.windows(longest + 1);
        let (mut next, mut kept) = (too_long - dry.on(), dry);
        while next.any() {
            kept = kept - next;
            for _ in 0..=longest {
                next = next.on() & dry;
            }
            next = next & too_long;
        }
        (!quota.least.over(kept.counts()).any()).then_some(())?;
        // A line with only one cell to spare bears no segment diagonal to two of its own.
        let tight = unknown & dry.counts().minus(quota.least).under(2);
        Some(water | (tight.back() & tight.on()).flanks())
    }

    /// Leaves only these cells, by rows, unknown.
    #[inline(always)]
    fn keep(&mut self, unknown: S) -> Pass {
        if !(self.unknown[0] - unknown).any() {
            return Pass::Settled;
        }
        self.unknown[0] = self.unknown[0] & unknown;
        self.copy_view(0);
        Pass::Changed
    }

    /// Each length needs enough berths, in lines that can afford them. What the lines want beyond the
    /// reach of the longer ships must come from the shorter ones.
    #[inline(always)]
    fn fit_fleet(&mut self, quotas: &[Quota<S>; 2]) -> Option<Pass> {
        let (none, longest) = (self.done.all(0), self.missing.longest);
        let moorings = [Moorings::new(self, 0, quotas[0]), Moorings::new(self, 1, quotas[1])];
        let (mut covered, mut reach) = ([none; 2], none);
        let (mut longer, mut shorter) = (0, self.missing.segments);
        for length in (1..=longest).rev() {
            let ships = usize::from(self.missing.ships[length]);
            if ships == 0 {
                continue;
            }
            let down = if length > 1 { moorings[1].starts(length) } else { none };
            let mut starts = [moorings[0].starts(length), down];
            if length == longest {
                starts = [starts[0] & self.berths[0], starts[1] & self.berths[1]];
                self.berths = starts;
            }
            let covers = [starts[0].stretched(length), starts[1].stretched(length)];
            let cover = covers[0] | covers[1].transposed();
            if starts[0].counts().plus(starts[1].counts()).sum().checked_sub(ships)? == 0 {
                self.runs[0] = self.runs[0] | cover;
                return Some(self.keep(self.unknown[0] - cover.around()));
            }
            covered = [covered[0] | covers[0], covered[1] | covers[1]];
            (reach, longer, shorter) = (reach | cover, longer + ships, shorter - ships * length);
            let unmet = self.unmet(0, reach).max(self.unmet(1, reach.transposed()));
            (unmet <= shorter && has_room(covered, quotas, length, longer)).then_some(())?;
        }
        // No two ships share a corner of a cell, which settles a fleet that only just fits.
        (corners(reach) >= 2 * (self.missing.segments + longer)).then(|| self.keep(reach))
    }

    /// The segments that the lines hold or want outside `reach`.
    #[inline(always)]
    fn unmet(&self, way: usize, reach: S) -> usize {
        let (offered, strays) = (reach.counts(), (self.runs[way] - reach).counts());
        let unmet = self.tallies[way].minus(offered).larger(strays);
        if !self.hides_tallies {
            return unmet.sum();
        }
        let (hidden, shared) = self.pool(way);
        let pooled = shared.saturating_sub((offered & hidden).sum()).max((strays & hidden).sum());
        (unmet - hidden).sum() + pooled
    }
}

/// The points at the corners of some cells. Those along the sea's far edge may count twice.
#[inline(always)]
fn corners<S: Sea>(cells: S) -> usize {
    let (edges, last) = ((cells | cells.on()).transposed(), cells - cells.on().back());
    edges.counts().plus((edges - edges.back()).counts()).sum() + 2 * last.counts().sum()
}

/// Whether the lines can afford so many `ships` of at least `length` along them, on `covered` cells.
#[inline(always)]
fn has_room<S: Sea>(covered: [S; 2], quotas: &[Quota<S>; 2], length: usize, ships: usize) -> bool {
    let rows = covered[0].counts().smaller(quotas[0].most);
    let columns = covered[1].counts().smaller(quotas[1].most);
    let (one, mut room, mut spent) = (rows.all(1), 0, length);
    while room < ships {
        match (one - rows.under(spent)).plus(one - columns.under(spent)).sum() {
            0 => return false,
            lines => (room, spent) = (room + lines, spent + length),
        }
    }
    true
}

/// What decides where ships can lie along the lines of one view.
struct Moorings<S> {
    unknown: S,
    /// The cells that a ship may cover, and those of them where it may begin and end.
    usable: S,
    firsts: S,
    lasts: S,
    /// By line: the most segments in all, the most new ones, and the cells that may yet be water.
    most: S,
    wanted: S,
    spare: S,
}

impl<S: Sea> Moorings<S> {
    #[inline(always)]
    fn new(board: &Board<S>, way: usize, Quota { least, most }: Quota<S>) -> Self {
        let (runs, unknown) = (board.runs[way], board.unknown[way]);
        let usable = (runs | unknown) - runs.flanks();
        let (firsts, lasts) = (usable - runs.on(), usable - runs.back());
        let (wanted, spare) = (most.minus(runs.counts()), (runs | unknown).counts().minus(least));
        Self { unknown, usable, firsts, lasts, most, wanted, spare }
    }

    /// Where a ship could start: clear of other runs, without overfilling its own line, and without
    /// flooding more of a line next to it than that can spare.
    #[inline(always)]
    fn starts(&self, length: usize) -> S {
        let (mut fits, mut bare, mut after) = (self.lasts, self.unknown, self.unknown.back());
        for _ in 1..length {
            (fits, bare) = (self.usable & fits.back(), self.unknown & bare.back());
            after = after.back();
        }
        let (before, spare) = (self.unknown.on(), self.spare);
        let starved = spare.under(length)
            | ((before | after) & spare.under(length + 1))
            | (before & after & spare.under(length + 2));
        let overfull = self.most.under(length) | (bare & self.wanted.under(length));
        (self.firsts & fits) - overfull - (bare & starved).flanks()
    }
}
