//! What the numbers force, for both searches. Each conclusion comes with the cells that caused it.

use hapax_kit::{Cells, Shading};

use super::{Node, Rooms, Search};
use crate::board::Circle;

/// Hears why things are forced. Causes are known cells, each as it is on the board.
pub(super) trait Notes<const N: usize> {
    fn forced(&mut self, cells: Cells<N>, causes: impl FnOnce() -> Cells<N>);
    fn impossible(&mut self, causes: impl FnOnce() -> Cells<N>);
}

/// Plain branching has no use for causes.
impl<const N: usize> Notes<N> for () {
    fn forced(&mut self, _: Cells<N>, _: impl FnOnce() -> Cells<N>) {}
    fn impossible(&mut self, _: impl FnOnce() -> Cells<N>) {}
}

/// A bound on part of a circle's group: its blocks that meet `cells` hold at most `most` in all.
#[derive(Clone, Copy, Default)]
struct Cap<const N: usize> {
    cells: Cells<N>,
    most: usize,
    causes: Cells<N>,
}

impl<const N: usize> Search<N> {
    /// Draws what follows from the changes since `settled`. Gives `None` at a dead end.
    pub(super) fn propagate(
        &self,
        node: &mut Node<N>,
        mut settled: Shading<N>,
        rooms: &mut Rooms<N>,
        notes: &mut impl Notes<N>,
    ) -> Option<()> {
        let mut disturbed = Cells::NONE;
        while node.board != settled {
            let pending = self.layout.disturbed(&node.board, &settled) & node.growing;
            (settled, disturbed) = (node.board, disturbed | pending);
            pending.into_iter().try_for_each(|at| self.bound(node, at, notes))?;
            // Room takes longer to measure, so it waits until the bounds have given all that they can.
            for at in node.growing {
                if node.board != settled {
                    break;
                }
                if disturbed.has(at) || rooms.0[at].meets(node.board.unshaded) {
                    rooms.0[at] = self.measure(node, at, notes)?;
                    disturbed.remove(at);
                }
            }
        }
        Some(())
    }

    /// Keeps a circle from passing its number, and grows it where it has no choice.
    #[inline]
    fn bound(&self, node: &mut Node<N>, at: usize, notes: &mut impl Notes<N>) -> Option<()> {
        let (layout, board) = (&self.layout, &mut node.board);
        let circle = layout.circle(board, at);
        if circle.held > circle.number {
            notes.impossible(|| layout.space(at, circle.group, circle.number + 1));
            return None;
        }
        if circle.held == circle.number {
            notes.forced(circle.exits, || circle.group);
            board.unshaded |= circle.exits;
            node.growing.remove(at);
            return Some(());
        }
        for exit in circle.exits & layout.frame.beside(board.shaded - circle.group) {
            let joined = layout.block(board, exit) | circle.group;
            if joined.count() > circle.number {
                let exit = Cells::one(exit);
                notes.forced(exit, || layout.space(at, joined, circle.number + 1) - exit);
                board.unshaded |= exit;
            }
        }
        let exits = circle.exits - board.unshaded;
        if exits.count() <= 1 {
            self.break_out(board, circle.group | Cells::one(at), exits, Cells::NONE, notes)?;
        }
        Some(())
    }

    /// Finds room for a circle: anywhere, away from each smaller circle that may share its blocks, and
    /// away from them all. Gives the cells that it counted on.
    fn measure(
        &self,
        node: &mut Node<N>,
        at: usize,
        notes: &mut impl Notes<N>,
    ) -> Option<Cells<N>> {
        let (layout, board) = (&self.layout, &mut node.board);
        let sides = layout.frame.beside(Cells::one(at)) - board.unshaded;
        let (mut joint, mut parts) = (Cap::default(), 0);
        let mut room = self.make_room(board, at, joint, notes)?;
        for other in (layout.touching(board, sides) & node.growing) - Cells::one(at) {
            let cap = self.cap(at, &layout.circle(board, other));
            room |= self.make_room(board, at, cap, notes)?;
            if cap.most < layout.number(at) && cap.cells.meets(sides - joint.cells) {
                let (cells, causes) = (joint.cells | cap.cells, joint.causes | cap.causes);
                (joint, parts) = (Cap { cells, most: joint.most + cap.most, causes }, parts + 1);
            }
        }
        if parts > 1 {
            room |= self.make_room(board, at, joint, notes)?;
        }
        Some(room)
    }

    /// What a circle can share with `other`: that one's number, less its own finished blocks.
    #[inline]
    fn cap(&self, at: usize, other: &Circle<N>) -> Cap<N> {
        let frame = &self.layout.frame;
        let finished =
            other.group - frame.flood(frame.beside(other.exits | Cells::one(at)), other.group);
        Cap {
            cells: other.group | other.exits,
            most: other.number.saturating_sub(finished.count()),
            causes: other.group | frame.beside(finished),
        }
    }

    /// Shades the cells without which a circle cannot get what a cap leaves it to find elsewhere.
    #[inline]
    fn make_room(
        &self,
        board: &mut Shading<N>,
        at: usize,
        cap: Cap<N>,
        notes: &mut impl Notes<N>,
    ) -> Option<Cells<N>> {
        let layout = &self.layout;
        let wanted = layout.number(at).saturating_sub(cap.most);
        if wanted == 0 {
            return Some(Cells::NONE);
        }
        let (open, circle) = (layout.shadeable(board) - cap.cells, Cells::one(at));
        let mut room = layout.space(at, open, wanted);
        if room.count() < wanted {
            self.break_out(board, room | circle, Cells::NONE, cap.causes, notes)?;
        }
        let mut vital = layout.necks(at, room, open, wanted) - board.shaded;
        while let Some(cell) = vital.first().map(Cells::one) {
            let detour = layout.space(at, open - cell, wanted);
            if detour.count() < wanted {
                self.break_out(board, detour | circle, cell, cap.causes, notes)?;
                vital -= cell;
            } else {
                vital &= detour;
                room |= detour;
            }
        }
        Some(room)
    }

    /// Shades the one gap in the wall round a pocket that is too small. Gives `None` without a gap.
    #[inline]
    fn break_out(
        &self,
        board: &mut Shading<N>,
        pocket: Cells<N>,
        gap: Cells<N>,
        causes: Cells<N>,
        notes: &mut impl Notes<N>,
    ) -> Option<()> {
        let wall = || (self.layout.frame.beside(pocket) & board.unshaded) | causes;
        if gap.is_empty() {
            notes.impossible(wall)
        } else {
            notes.forced(gap, wall)
        }
        board.shaded |= gap;
        gap.any().then_some(())
    }
}
