//! All that the counter infers between two guesses.

use super::super::berths::{Axis, Berths, sort_by_length};
use super::super::puzzle::Given;
use super::{Node, Search};
use crate::grid::{Cells, Size};

impl<const N: usize> Search<N> {
    /// Gives `false` if the node has no solution.
    pub(super) fn propagate(&self, node: &mut Node<N>) -> bool {
        loop {
            if !self.count_lines(node) {
                return false;
            }
            let before = node.unknown;
            if !self.fit_fleet(node) {
                return false;
            }
            if node.unknown == before {
                return true;
            }
        }
    }

    /// The tallies, the corners and the middle segments, until they give no more.
    #[inline]
    fn count_lines(&self, node: &mut Node<N>) -> bool {
        let (frame, middles) = (&self.frame, self.givens[Given::Middle as usize]);
        loop {
            let mut water = frame.corners(node.ship);
            let mut broken = water.meets(node.ship);
            node.unknown -= water;
            let (mut ship, dry) = (Cells::NONE, node.ship | node.unknown);
            for lines in &self.lines {
                for &(cells, count) in lines {
                    let (least, most) = ((cells & node.ship).count(), (cells & dry).count());
                    broken |= (least > count) | (most < count);
                    water |= cells.when(least == count);
                    ship |= cells.when(most == count);
                }
            }
            if middles.any() {
                let [across, down] =
                    Axis::BOTH.map(|axis| middles & axis.on(frame, dry) & axis.back(frame, dry));
                broken |= !middles.within(across | down);
                ship |= frame.abreast(across - down) | frame.stacked(down - across);
            }
            let (ship, water) = (ship & node.unknown, water & node.unknown);
            if broken || ship.meets(water) {
                return false;
            }
            if (ship | water).is_empty() {
                return true;
            }
            node.ship |= ship;
            node.unknown -= ship | water;
        }
    }

    /// Ticks the closed-in ships off the fleet, and gives the number left of each length.
    #[inline]
    fn tick_off(&self, node: &mut Node<N>) -> Option<[u16; Size::LIMIT + 1]> {
        let frame = &self.frame;
        let done = node.ship - frame.flood(frame.beside(node.unknown), node.ship);
        let fresh = done - std::mem::replace(&mut node.done, done);
        let (mut left, mut sound) = (self.fleet, true);
        sort_by_length(frame, done, |found| {
            let (rest, overdrawn) = left[found.length].overflowing_sub(found.count() as u16);
            let banned = (found.starts[0] - node.berths[0]) | (found.starts[1] - node.berths[1]);
            sound &= !overdrawn && (found.length != node.length || !banned.meets(fresh));
            left[found.length] = rest;
        });
        let length = left[..=self.longest].iter().rposition(|&count| count > 0).unwrap_or(0);
        if std::mem::replace(&mut node.length, length) != length {
            node.berths = [frame.all(); 2];
        }
        sound.then_some(left)
    }

    /// No run outgrows the longest ship left, and each length needs enough berths. What the lines want
    /// beyond the reach of the longer ships must come from the shorter ones.
    #[inline]
    fn fit_fleet(&self, node: &mut Node<N>) -> bool {
        let Some(left) = self.tick_off(node) else { return false };
        let (frame, longest, runs) = (&self.frame, node.length, node.ship - node.done);
        let joining = |axis: Axis| axis.joining(frame, longest + 1, runs);
        let overlong = joining(Axis::Across) | joining(Axis::Down);
        node.unknown -= overlong;
        if overlong.meets(runs) {
            return false;
        }
        let before = node.unknown;
        if !Axis::BOTH.into_iter().all(|axis| self.spare_lines(node, axis)) {
            return false;
        }
        if node.unknown != before {
            return true;
        }
        let (mut reach, mut shorter) = (node.done, self.segments - node.done.count());
        for length in (1..=longest).rev().filter(|&length| left[length] > 0) {
            let mut berths = Berths::new(length, |axis| self.starts(node, length, axis));
            if length == longest {
                berths.starts =
                    [berths.starts[0] & node.berths[0], berths.starts[1] & node.berths[1]];
                node.berths = berths.starts;
            }
            let (ships, cover) = (usize::from(left[length]), berths.cover(frame));
            if berths.count() <= ships {
                node.ship |= cover;
                node.unknown -= frame.around(cover);
                return berths.count() == ships;
            }
            (reach, shorter) = (reach | cover, shorter - ships * length);
            let unmet = |lines: &[(Cells<N>, usize)]| -> usize {
                let strays = node.ship - reach;
                let unmet = |&(cells, count): &(Cells<N>, usize)| {
                    count.saturating_sub((cells & reach).count()).max((cells & strays).count())
                };
                lines.iter().map(unmet).sum()
            };
            if unmet(&self.lines[0]).max(unmet(&self.lines[1])) > shorter {
                return false;
            }
        }
        node.unknown &= reach;
        true
    }

    /// A line must reach its tally although each stretch loses a cell after every longest ship. One with
    /// only a cell to spare bears no segment diagonal to two of its own.
    #[inline(always)]
    fn spare_lines(&self, node: &mut Node<N>, axis: Axis) -> bool {
        let (frame, dry) = (&self.frame, node.ship | node.unknown);
        let windows = axis.starts(frame, node.length + 1, [dry - node.done; 3]);
        let (mut next, mut lost) = (windows - axis.on(frame, dry), Cells::NONE);
        while next.any() {
            lost |= next;
            next = windows & (0..=node.length).fold(next, |cells, _| axis.on(frame, cells) & dry);
        }
        let (mut tight, mut short) = (Cells::NONE, false);
        for &(cells, count) in &self.lines[axis as usize] {
            short |= (cells & (dry - lost)).count() < count;
            tight |= cells.when((cells & dry).count() <= count + 1);
        }
        let (before, after) =
            (axis.back(frame, tight & node.unknown), axis.on(frame, tight & node.unknown));
        node.unknown -= axis.other().beside(frame, before & after);
        !short
    }

    /// Where a ship could lie, clear of other runs and without overfilling an empty stretch's line.
    #[inline(always)]
    fn starts(&self, node: &Node<N>, length: usize, axis: Axis) -> Cells<N> {
        let (frame, runs) = (&self.frame, node.ship - node.done);
        let usable = (runs | node.unknown) - axis.other().beside(frame, runs);
        let ends = [usable - axis.on(frame, runs), usable, usable - axis.back(frame, runs)];
        let bare = axis.starts(frame, length, [node.unknown; 3]);
        let mut starts = axis.starts(frame, length, ends);
        for &(cells, count) in &self.lines[axis as usize] {
            let held = (cells & node.ship).count();
            starts -= (cells & bare).when(held + length > count)
                | cells.when((cells & node.done).count() + length > count);
        }
        starts
    }
}
