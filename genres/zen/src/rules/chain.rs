//! The shortest chain of lines by which one run has to wait for a square: its size, and its words.

use hapax_kit::Cells;

use super::runs::{Course, Run, Runs};
use crate::ground::Ground;
use crate::way::either;

/// A chain of up to so many lines has room to be told in full words.
const SHORT: usize = 3;

/// Lines that each turn against an earlier one.
pub struct Chain<const N: usize> {
    /// From the line that is raked first to the one that waits for them all.
    links: Vec<Link<N>>,
}

#[derive(Clone, Copy)]
struct Link<const N: usize> {
    cells: Cells<N>,
    /// How many lines the argument has up to this one.
    size: usize,
    /// For each direction that the line may have, a square of an earlier link that he turns against.
    against: [Option<usize>; 2],
}

impl<const N: usize> Chain<N> {
    /// The chain from a run, taken along any open one of `courses`, to the square `target`. If `indirect`,
    /// another line must stand between the two.
    #[inline(never)]
    pub fn find(
        runs: &Runs<N>,
        (start, courses): (&Run<N>, &[Course<N>]),
        target: usize,
        indirect: bool,
    ) -> Option<Self> {
        let target = Cells::one(target);
        let mut reached = runs.touching(target).next().map_or(target, |run| run.cells);
        let mut links = Vec::with_capacity(8);
        links.push(Link { cells: reached, size: 1, against: [None; 2] });
        loop {
            let last = Link::after(&links[usize::from(indirect)..], start, courses);
            let mut next: Option<Link<N>> = None;
            // No link that is still to come is smaller than the latest.
            if last.is_none_or(|last| last.size > links[links.len() - 1].size + 1) {
                for run in runs.all().filter(|run| !run.cells.meets(reached)) {
                    let link = Link::after(&links, run, &run.courses);
                    next =
                        link.filter(|link| next.is_none_or(|next| link.size < next.size)).or(next);
                }
            }
            let Some(next) = next else {
                links.push(last?);
                return Some(Self { links });
            };
            reached |= next.cells;
            links.push(next);
        }
    }

    /// How many lines a reader must follow.
    pub fn size(&self) -> usize {
        self.links[self.links.len() - 1].size
    }

    /// Says what each line turns against, starting from the one that waits, at its square `name`. Also gives
    /// the squares concerned.
    #[cold]
    pub fn tell(&self, ground: &Ground<N>, name: usize) -> (String, Cells<N>) {
        let (mut wanted, mut seen, mut text) =
            (Cells::one(name), self.links[0].cells, String::new());
        for link in self.links[1..].iter().rev() {
            let Some(through) = (link.cells & wanted).first() else { continue };
            let against: Cells<N> = link.against.into_iter().flatten().collect();
            (wanted, seen) = ((wanted - link.cells) | against, seen | link.cells);
            let (through, names) = (ground.cell(through), either(ground.frame.cells(against)));
            text += &match (text.is_empty(), self.size() <= SHORT) {
                (true, true) if against.count() > 1 => {
                    format!("either way round, the line at {through} turns against {names}")
                }
                (true, _) => format!("the line at {through} turns against {names}"),
                (false, true) => format!(", and the line at {through} against {names}"),
                (false, false) => format!(", {through}'s against {names}"),
            };
        }
        (text, seen)
    }
}

impl<const N: usize> Link<N> {
    /// The smallest link for a run whose open courses each turn against one of the `earlier`, which rise
    /// in size.
    fn after(earlier: &[Self], run: &Run<N>, courses: &[Course<N>]) -> Option<Self> {
        let mut open = courses.iter().filter(|course| course.is_open);
        let one = open.next()?;
        let waits = [run.waits_for(one), run.waits_for(open.next().unwrap_or(one))];
        let first = |cells: Cells<N>| earlier.iter().find(|link| link.cells.meets(cells));
        let apart = [first(waits[0])?, first(waits[1])?];
        // Two branches share the line that is raked first, and one line may do for both.
        let branched = apart[0].size + apart[1].size - 1;
        let serves_both = |link: &&Self| link.cells.meets(waits[0]) && link.cells.meets(waits[1]);
        let shared = earlier.iter().find(serves_both).filter(|link| link.size <= branched);
        let (size, links) = shared.map_or((branched, apart), |link| (link.size, [link; 2]));
        let against = [(waits[0] & links[0].cells).first(), (waits[1] & links[1].cells).first()];
        Some(Self { cells: run.cells, size: size + 1, against })
    }
}
