//! What the numbers force, for both searches. Each conclusion comes with the cells that caused it.

use hapax_kit::{Cells, Shading};

use crate::board::{Circle, Layout};

/// A puzzle prepared for counting.
#[derive(Clone)]
pub(crate) struct Search<const N: usize> {
    pub(super) layout: Layout<N>,
}

/// By cell, what was last found out about a circle there.
#[derive(Clone, Default)]
pub(crate) struct Cache<const N: usize> {
    /// The room that it had. It needs no second look until one of those cells is unshaded.
    rooms: Vec<Cells<N>>,
    /// Its exits and the cells that it still needed on `board`, added up.
    freedom: Vec<usize>,
    /// The board for which a cell was last chosen.
    board: Shading<N>,
}

/// A partly shaded board.
#[derive(Clone, Copy)]
pub(crate) struct Node<const N: usize> {
    pub(crate) board: Shading<N>,
    /// The numbered circles that are not closed off yet.
    pub(super) growing: Cells<N>,
}

impl<const N: usize> Search<N> {
    /// The board before anything is concluded.
    pub(super) fn start(&self, cache: &mut Cache<N>) -> Node<N> {
        let area = self.layout.frame.size().area();
        let (rooms, freedom) = (vec![Cells::NONE; area], vec![0; area]);
        *cache = Cache { rooms, freedom, board: Shading::default() };
        Node { board: Shading::clearing(self.layout.circles), growing: self.layout.numbered }
    }
}

/// Hears why things are forced. Causes are known cells, each as it is on the board.
pub(super) trait Notes<const N: usize> {
    fn forced(&mut self, cells: Cells<N>, shaded: bool, causes: impl FnOnce() -> Cells<N>);
    fn impossible(&mut self, causes: impl FnOnce() -> Cells<N>);
}

/// Plain branching has no use for causes.
impl<const N: usize> Notes<N> for () {
    fn forced(&mut self, _: Cells<N>, _: bool, _: impl FnOnce() -> Cells<N>) {}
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
        cache: &mut Cache<N>,
        notes: &mut impl Notes<N>,
    ) -> Option<()> {
        let mut disturbed = Cells::NONE;
        while node.board != settled {
            let pending = self.layout.disturbed(&node.board, &settled) & node.growing;
            (settled, disturbed) = (node.board, disturbed | pending);
            pending.into_iter().try_for_each(|at| self.bound(node, at, notes))?;
            // Room takes longer to measure, so it waits until the bounds have given all that they can.
            if node.board != settled {
                continue;
            }
            for at in node.growing {
                if disturbed.has(at) || cache.rooms[at].meets(settled.unshaded) {
                    cache.rooms[at] = self.measure(node, at, notes)?;
                    disturbed.remove(at);
                    if node.board != settled {
                        break;
                    }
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
            notes.forced(circle.exits, false, || circle.group);
            board.unshaded |= circle.exits;
            node.growing.remove(at);
            return Some(());
        }
        for exit in circle.exits & layout.frame.beside(board.shaded - circle.group) {
            let joined = layout.block(board, exit) | circle.group;
            if joined.count() > circle.number {
                let exit = Cells::one(exit);
                notes.forced(exit, false, || layout.space(at, joined, circle.number + 1) - exit);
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
            let other = layout.circle(board, other);
            if other.short() >= layout.number(at) {
                continue;
            }
            let cap = self.cap(at, &other);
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

    /// An exit of the circle that has least freedom, or with no circle left to grow, any unknown cell.
    pub(super) fn next_cell(&self, node: &Node<N>, cache: &mut Cache<N>) -> Option<usize> {
        let (layout, board) = (&self.layout, &node.board);
        let before = std::mem::replace(&mut cache.board, *board);
        let changed = (board.shaded ^ before.shaded) | (board.unshaded ^ before.unshaded);
        for at in layout.touching(board, changed) & node.growing {
            let circle = layout.circle(board, at);
            cache.freedom[at] = circle.exits.count() + circle.short();
        }
        let tightest = node.growing.into_iter().min_by_key(|&at| cache.freedom[at]);
        tightest.map_or(layout.unknown(board), |at| layout.circle(board, at).exits).first()
    }

    /// What a circle can share with `other`: that one's number, less its own finished blocks.
    #[inline]
    fn cap(&self, at: usize, other: &Circle<N>) -> Cap<N> {
        if other.held == 0 {
            return Cap { cells: other.exits, most: other.number, causes: Cells::NONE };
        }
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
        let sides = layout.frame.beside(circle);
        let (mut room, spare) = match self.flood(sides, open, wanted) {
            Ok(room) => room,
            Err(pocket) => {
                self.break_out(board, pocket | circle, Cells::NONE, cap.causes, notes);
                return None;
            }
        };
        let mut vital = layout.necks(at, room, open, wanted) - board.shaded - spare;
        while let Some(cell) = vital.first().map(Cells::one) {
            match self.flood(sides, open - cell, wanted) {
                Ok((detour, _)) => (vital, room) = (vital & detour, room | detour),
                Err(pocket) => {
                    self.break_out(board, pocket | circle, cell, cap.causes, notes)?;
                    vital -= cell;
                }
            }
        }
        Some(room)
    }

    /// Spreads from `sides` through `open` until it has `wanted` cells, or gives the pocket that it fills.
    /// With the space come those of its cells that it can plainly spare.
    #[inline]
    fn flood(
        &self,
        sides: Cells<N>,
        open: Cells<N>,
        wanted: usize,
    ) -> Result<(Cells<N>, Cells<N>), Cells<N>> {
        let (mut space, mut outermost) = (Cells::NONE, sides & open);
        while outermost.any() {
            space |= outermost;
            let size = space.count();
            if size >= wanted {
                return Ok((space, if size > wanted { outermost } else { Cells::NONE }));
            }
            outermost = (self.layout.frame.beside(space) & open) - space;
        }
        Err(space)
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
            notes.forced(gap, true, wall)
        }
        board.shaded |= gap;
        gap.any().then_some(())
    }
}
