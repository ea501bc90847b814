//! Pictures for an order that brings none: a motif from `motifs.txt`, stretched and dressed at random.

use std::sync::LazyLock;

use hapax_kit::{Random, Size};

use crate::bits::below;

type Point = [f32; 2];

/// The side of the square on which motifs are drawn.
const SIDE: f32 = 20.0;

struct Shape {
    kind: char,
    erases: bool,
    is_optional: bool,
    numbers: Vec<f32>,
}

static MOTIFS: LazyLock<Vec<Vec<Shape>>> = LazyLock::new(|| {
    let shape = |text: &str| Shape {
        kind: text.chars().find(char::is_ascii_alphabetic).unwrap_or('p'),
        erases: text.contains('-'),
        is_optional: text.contains('?'),
        numbers: text.split(' ').filter_map(|word| word.parse().ok()).collect(),
    };
    let lines = include_str!("motifs.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| Some(line.split_once(':')?.1.split(';').map(shape).collect())).collect()
});

/// A picture as its rows. A large grid is a quilt of several, light and dark by turns.
/// `outlined` of four are drawn in outline, which makes a harder puzzle.
pub(crate) fn draw(size: Size, outlined: usize, random: &mut Random) -> Vec<u64> {
    let [across, down] = [size.width(), size.height()]
        .map(|side| side.div_ceil(30.min(size.width().min(size.height()) * 3 / 2)));
    let mut rows = vec![0; size.height()];
    let dark_first = random.chance(1, 16);
    for (column, row) in (0..across).flat_map(|x| (0..down).map(move |y| (x, y))) {
        let [left, right] = [column, column + 1].map(|at| at * size.width() / across);
        let [top, bottom] = [row, row + 1].map(|at| at * size.height() / down);
        let is_outlined = random.chance(outlined, 4);
        let panel = panel(right - left, bottom - top, is_outlined, random);
        let is_dark = dark_first == ((column + row) % 2 == 0);
        let ground = if is_dark { below((right - left) as u32) } else { 0 };
        rows[top..].iter_mut().zip(panel).for_each(|(row, part)| *row |= (part ^ ground) << left);
    }
    rows
}

fn panel(width: usize, height: usize, is_outlined: bool, random: &mut Random) -> Vec<u64> {
    let (scenery, motif) = (&MOTIFS[0], &MOTIFS[1 + random.below(MOTIFS.len() - 1)]);
    let mut between = |low: f32, high: f32| low + (high - low) * random.below(1024) as f32 / 1024.0;
    // Each axis is cropped or padded a little, and bulges to one side.
    let axes = [width, height]
        .map(|cells| (cells as f32, between(-0.04, 0.08), between(0.92, 1.04), between(-0.3, 0.3)));
    let is_mirrored = random.chance(1, 2);
    let place = |[x, y]: Point| {
        let point = [if is_mirrored { SIDE - x } else { x }, y];
        [0, 1].map(|axis| {
            let ((cells, from, to, bulge), share) = (axes[axis], point[axis] / SIDE);
            cells * (from + (to - from) * (share + bulge * share * (1.0 - share)))
        })
    };
    let (mut rows, mut taken) = (vec![0; height], vec![0; height]);
    for shape in motif.iter().filter(|shape| !shape.is_optional || random.chance(1, 2)) {
        let cells = shape.cells(place, width, height);
        for (y, row) in rows.iter_mut().enumerate() {
            taken[y] |= if shape.erases { 0 } else { cells[y] << 1 | cells[y] | cells[y] >> 1 };
            let beside = |other: usize| cells.get(other).copied().unwrap_or(0);
            let inner = cells[y] << 1 & cells[y] >> 1 & beside(y.wrapping_sub(1)) & beside(y + 1);
            *row = match (shape.erases, is_outlined && shape.kind != 'l') {
                (false, false) => *row | cells[y],
                (false, true) => (*row | cells[y]) & !(inner & cells[y]),
                // Within an outline, an eye or a window shows as ink.
                (true, _) if is_outlined && shape.kind == 'l' => *row | cells[y],
                (true, _) => *row & !cells[y],
            };
        }
    }
    let near = |y: usize| {
        taken[y.saturating_sub(1)..height.min(y + 2)].iter().fold(0, |all, row| all | row)
    };
    for shape in scenery.iter().filter(|_| random.chance(1, 2)) {
        let cells = shape.cells(place, width, height);
        let clear = Vec::from_iter((0..height).map(|y| cells[y] & !near(y)));
        let area = |rows: &[u64]| rows.iter().map(|row| row.count_ones()).sum::<u32>();
        // What the thing mostly hides would be left as specks.
        if 2 * area(&clear) >= area(&cells) {
            rows.iter_mut().zip(clear).for_each(|(row, clear)| *row |= clear);
        }
    }
    rows
}

impl Shape {
    /// The cells whose middles it covers, once `place` has put its points on the grid.
    fn cells(&self, place: impl Fn(Point) -> Point, width: usize, height: usize) -> Vec<u64> {
        let points =
            |numbers: &[f32]| Vec::from_iter(numbers.chunks(2).map(|at| place([at[0], at[1]])));
        let (points, reach) = match (self.kind, &self.numbers[..]) {
            ('o', &[x, y, rx, ry]) => (points(&[x - rx, y - ry, x + rx, y + ry]), 0.0),
            ('l', [pen, rest @ ..]) => {
                (points(rest), (pen * width.min(height) as f32 / SIDE / 2.0).max(0.56))
            }
            (_, numbers) => (points(numbers), 0.0),
        };
        let (first, last) = (points[0], points[points.len() - 1]);
        let edges = || {
            points.iter().zip(points.iter().skip(1).chain([if self.kind == 'p' {
                &first
            } else {
                &last
            }]))
        };
        let covers = |at: Point| match self.kind {
            'o' => {
                let [x, y] =
                    [0, 1].map(|i| (2.0 * at[i] - first[i] - last[i]) / (last[i] - first[i]));
                x * x + y * y <= 1.0
            }
            'l' => edges().any(|(&a, &b)| squared_distance(at, a, b) <= reach * reach),
            'p' => edges().filter(|&(&a, &b)| passes_right_of(at, a, b)).count() % 2 == 1,
            _ => true,
        };
        let [columns, lines] = [(0, width), (1, height)].map(|(axis, cells)| {
            let (low, high) = points.iter().fold((f32::MAX, 0f32), |(low, high), point| {
                (low.min(point[axis]), high.max(point[axis]))
            });
            (low - reach + 0.5) as usize..cells.min((high + reach + 0.5) as usize)
        });
        let mut rows = vec![0; height];
        for (x, y) in lines.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            rows[y] |= u64::from(covers([x as f32 + 0.5, y as f32 + 0.5])) << x;
        }
        rows
    }
}

/// From a point to the segment from `a` to `b`.
fn squared_distance(at: Point, a: Point, b: Point) -> f32 {
    let ([x, y], [dx, dy]) = ([at[0] - a[0], at[1] - a[1]], [b[0] - a[0], b[1] - a[1]]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
    let [x, y] = [x - along * dx, y - along * dy];
    x * x + y * y
}

fn passes_right_of([x, y]: Point, a: Point, b: Point) -> bool {
    (a[1] > y) != (b[1] > y) && x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
}
