//! Cuts a part out of a large draft, so that it can be repaired as a small puzzle.

use std::array::from_fn;

use hapax_kit::{Cell, Cells, Draft, Frame, Repairer, Size};

use super::Setter;
use super::look::Look;
use super::moves::{Change, Moves, Work};
use crate::board::{Board, Layout, Room};

/// The side of the largest square that two words hold.
const SIDE: usize = 11;
/// A triple reaches so far, so bars as near as this to a cut must stay.
const REACH: usize = 2;

/// A rectangle of a grid.
struct Window {
    grid: Size,
    corner: Cell,
    size: Size,
}

impl Window {
    /// The one round a cell.
    fn at(grid: Size, cell: Cell) -> Self {
        let (width, height) = (grid.width().min(SIDE), grid.height().min(SIDE));
        let row = cell.row.saturating_sub(SIDE / 2).min(grid.height() - height);
        let corner = Cell::new(row, cell.column.saturating_sub(SIDE / 2).min(grid.width() - width));
        Self { grid, corner, size: Size::new(width, height).unwrap_or(grid) }
    }

    /// Where each row starts in the grid, and in the window.
    fn rows(&self) -> impl Iterator<Item = [usize; 2]> {
        let first = self.grid.index(self.corner);
        (0..self.size.height())
            .map(move |row| [first + row * self.grid.width(), row * self.size.width()])
    }

    fn strip<const N: usize, const M: usize>(
        &self,
        cells: &Cells<N>,
        from: usize,
        to: usize,
    ) -> Cells<M> {
        Cells::from_word(cells.word_at(from) & ((1 << self.size.width()) - 1), to)
    }

    fn cut<const N: usize>(&self, cells: Cells<N>) -> Cells<2> {
        self.rows().fold(Cells::NONE, |all, [outer, inner]| all | self.strip(&cells, outer, inner))
    }

    fn paste<const N: usize>(&self, cells: Cells<2>) -> Cells<N> {
        self.rows().fold(Cells::NONE, |all, [outer, inner]| all | self.strip(&cells, inner, outer))
    }
}

impl<const N: usize> Setter<N> {
    /// Makes the rooms round an open cell anew. The part may lean only on what the solver finds
    /// without those rooms, so it never argues in a circle.
    pub(super) fn remake(
        &self,
        draft: &mut Work<N>,
        stuck: &Board<N>,
        repairer: &mut Repairer,
    ) -> Option<()> {
        let (layout, frame) = (&draft.logic, draft.logic.frame);
        let open = Some(frame.all() - stuck.known()).filter(Cells::any).unwrap_or(frame.all());
        let near = repairer.random.cell(open).map(|cell| frame.widen(Cells::one(cell), 1))?;
        let window = Window::at(frame.size(), frame.cell(repairer.random.cell(near)?));
        let inside = window.paste(Frame::new(window.size).all());
        let outside = layout.rooms_at(frame.beside(inside) - inside);
        let cut_rooms = outside.fold(Cells::NONE, |all, room| all | room.cells);
        let (ground, rim) = (inside - cut_rooms, frame.widen(frame.all() - inside, REACH));

        let (mut rest, mut part) = (layout.clone(), Layout::bare(window.size));
        for room in layout.rooms_at(ground) {
            part.build(window.cut(room.cells), layout.shown(room));
            rest.unnumber(layout.place(room.first));
        }
        if cut_rooms.meets(inside) {
            part.build(window.cut(cut_rooms), None);
        }
        part.given = repairer.solve(&rest).bars.map(|cells| window.cut(cells));
        part.wanted = window.cut(ground - (rim - stuck.known()));
        let mut part = Draft { logic: part, answer: draft.answer.map(|cells| window.cut(cells)) };

        // The part gets its share of what the whole may still spend of its look.
        let slack = self.look.slack(self.look.count(&layout.rooms), repairer.tier);
        let (counts, all) = (self.look.count(layout.rooms_at(ground)), open.count() as isize);
        let share = (ground & open).count() as isize;
        let bounds = [from_fn(|at| counts[at] + (slack[at] * share).div_euclid(all)); 2];

        let (small, pinned) =
            (window.cut(ground), Draft { logic: Layout::bare(window.size), ..part });
        let moves = Moves { pinned, ground: small, frozen: window.cut(rim | cut_rooms) };
        repairer.repair(&Setter { moves, look: Look { ground: small, bounds } }, &mut part);

        let rooms = part.logic.rooms_at(small).map(|room| Room::new(window.paste(room.cells)));
        let answer =
            from_fn(|mark| (draft.answer[mark] - inside) | window.paste(part.answer[mark]));
        self.moves.make(&Change { answer, ground, rooms: rooms.collect() }, draft);
        Some(())
    }
}
