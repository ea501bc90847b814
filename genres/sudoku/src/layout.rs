//! All that the rules need of a puzzle but its givens: its houses, and what follows from their shapes.

use hapax_kit::digits::{self, Group, House, HouseKind, Houses, WIDEST};
use hapax_kit::{Cell, Cells};

use crate::puzzle::{Boxes, Sudoku};

/// Cells by their indices on a board.
pub(crate) type Area = Cells<4>;

pub(crate) struct Layout {
    /// The puzzle without its givens.
    pub shape: Sudoku,
    pub houses: Houses,
    /// The cages, and then what the rule of 45 gives.
    pub sums: Vec<Sum>,
    pub leftovers: Vec<Leftovers>,
}

/// One or more whole houses that lie side by side.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub first: House,
    pub last: House,
    pub count: usize,
    pub cells: Area,
}

/// Cells whose total is known.
pub(crate) struct Sum {
    pub cells: Group,
    pub total: i32,
    pub source: Source,
}

pub(crate) enum Source {
    Cage,
    /// What the cages that lie inside a span leave of it.
    Innies(Span),
    /// What sticks out of a span, of the cages that cover it.
    Outies(Span),
}

/// Some lines and as many regions, which hold the same digits where they differ.
pub(crate) struct Leftovers {
    pub lines: Span,
    /// The cells of the lines outside the regions, and those of the regions outside the lines.
    pub sides: [Group; 2],
}

impl Span {
    /// "box 2", "boxes 2 and 5" or "rows 1 to 3".
    pub fn name(&self) -> String {
        let houses = match self.first.kind {
            _ if self.count == 1 => return self.first.to_string(),
            HouseKind::Row => "rows",
            HouseKind::Column => "columns",
            HouseKind::Box => "boxes",
            _ => "the regions at",
        };
        let last_word =
            |house: House| house.to_string().rsplit(' ').next().unwrap_or("").to_owned();
        let joint = if self.count == 2 { "and" } else { "to" };
        format!("{houses} {} {joint} {}", last_word(self.first), last_word(self.last))
    }

    /// What its digits add up to.
    pub fn total(&self) -> i32 {
        let side = self.first.len();
        (self.count * side * (side + 1) / 2) as i32
    }
}

pub(crate) fn area(cells: impl IntoIterator<Item = Cell>) -> Area {
    cells.into_iter().map(digits::index).collect()
}

impl Layout {
    pub fn new(puzzle: &Sudoku) -> Self {
        let shape = Sudoku { givens: puzzle.givens.map(|_| None), ..puzzle.clone() };
        let mut layout =
            Self { houses: shape.houses(), shape, sums: Vec::new(), leftovers: Vec::new() };
        if !puzzle.cages.is_empty() {
            layout.sums = layout.find_sums();
        }
        if let Boxes::Jigsaw(_) = puzzle.boxes {
            layout.leftovers = layout.find_leftovers();
        }
        layout
    }

    fn of_kind(&self, kinds: &[HouseKind]) -> Vec<Span> {
        let houses = self.houses.all().iter().filter(|house| kinds.contains(&house.kind));
        houses
            .map(|&house| Span {
                first: house,
                last: house,
                count: 1,
                cells: house.iter().collect(),
            })
            .collect()
    }

    /// Each stretch of up to `most` rows, or columns.
    fn lines(&self, most: usize) -> Vec<Span> {
        let mut spans = Vec::new();
        for lines in [HouseKind::Row, HouseKind::Column].map(|kind| self.of_kind(&[kind])) {
            let stretches = (1..=most).flat_map(|count| lines.windows(count));
            spans.extend(stretches.filter_map(|lines| lines.iter().copied().reduce(joined)));
        }
        spans
    }

    fn find_sums(&self) -> Vec<Sum> {
        let side = self.shape.side();
        let cages = self
            .shape
            .cages
            .iter()
            .map(|cage| (area(cage.cells.iter().copied()), i32::from(cage.sum)));
        let (cages, mut sums) = (Vec::from_iter(cages), Vec::new());
        let mut add = |cells: Area, total, source, most| {
            if (1..=most).contains(&cells.count()) {
                sums.push(Sum { cells: cells.into_iter().collect(), total, source });
            }
        };
        cages.iter().for_each(|&(cells, total)| add(cells, total, Source::Cage, WIDEST));
        let boxes = self.of_kind(&[HouseKind::Box, HouseKind::Region]);
        let mut spans = [self.lines(side.div_ceil(2)), boxes.clone()].concat();
        for (at, &second) in boxes.iter().enumerate() {
            let is_beside = |first: &&Span| {
                first.cells.into_iter().any(|index| {
                    self.houses
                        .size()
                        .neighbours(digits::cell(index))
                        .any(|next| second.cells.has(digits::index(next)))
                })
            };
            spans.extend(boxes[..at].iter().filter(is_beside).map(|&first| joined(first, second)));
        }
        for span in spans {
            let total = span.total();
            let together = |is_counted: &dyn Fn(Area) -> bool| {
                let counted = cages.iter().filter(|(cells, _)| is_counted(*cells));
                counted.fold((Area::NONE, 0), |(all, sum), &(cells, own)| (all | cells, sum + own))
            };
            let (inside, sum) = together(&|cells| cells.within(span.cells));
            add((span.cells - inside).when(inside.any()), total - sum, Source::Innies(span), 8);
            let (over, sum) = together(&|cells| cells.meets(span.cells));
            add(
                (over - span.cells).when(span.cells.within(over)),
                sum - total,
                Source::Outies(span),
                8,
            );
        }
        sums
    }

    /// Pairs lines with the regions that lie mostly in them, where those are as many.
    fn find_leftovers(&self) -> Vec<Leftovers> {
        let (side, regions) = (self.shape.side(), self.of_kind(&[HouseKind::Region]));
        let pair = |lines: Span| {
            let held = [side + 1, side].into_iter().find_map(|least| {
                let within = regions
                    .iter()
                    .filter(|region| 2 * (region.cells & lines.cells).count() >= least);
                within.copied().reduce(joined).filter(|held| held.count == lines.count)
            })?;
            let sides = [lines.cells - held.cells, held.cells - lines.cells];
            let group = |cells: Area| cells.into_iter().collect();
            (1..=4)
                .contains(&sides[0].count())
                .then(|| Leftovers { lines, sides: sides.map(group) })
        };
        self.lines(side - 1).into_iter().filter_map(pair).collect()
    }
}

fn joined(a: Span, b: Span) -> Span {
    Span { first: a.first, last: b.last, count: a.count + b.count, cells: a.cells | b.cells }
}
