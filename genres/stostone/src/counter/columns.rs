//! Narrows all columns at once, a bit each.
//!
//! A filling of a column is a path from no cells to `fill` shaded and `depth` unshaded ones. A sweep
//! down finds the points that can be reached, and a sweep up those from which the end can be.

use super::{Failure, Memory, Rows, Search, bits};

/// By unshaded and then shaded cells so far: the columns that reach the point at all, and those
/// that may go on from it with a shaded cell.
pub(super) type Paths = Vec<(u64, u64)>;

/// Keeps in the layers what some filling uses, and decides each cell on which all fillings agree.
pub(super) fn narrow(search: &Search, rows: &mut Rows, memory: &mut Memory) -> Result<(), Failure> {
    sweep_down(search, rows, &mut memory.paths);
    let reached = memory.paths.last().map_or(0, |end| end.0);
    if let Some(column) = bits(search.full_row() & !reached).next() {
        return Err(Failure::Column(column));
    }
    sweep_up(search, rows, memory);
    Ok(())
}

fn sweep_down(search: &Search, rows: &Rows, paths: &mut Paths) {
    let fill = search.fill;
    paths.resize((search.depth() + 1) * (fill + 1), (0, 0));
    // By shaded cells so far, the columns that come from the layer before by an unshaded cell.
    let mut by_unshaded = [0; 65];
    by_unshaded[0] = search.full_row();
    let layers = rows.layers.chunks_exact(fill).zip(paths.chunks_exact_mut(fill + 1));
    for (top, (layer, points)) in layers.enumerate() {
        let span = top..top + fill;
        let (shaded, open) = (&rows.shaded[span.clone()], &rows.open[span.clone()]);
        let (walls, mut by_shaded) = (&search.wall_above[span], 0);
        for at in 0..fill {
            let reached = by_unshaded[at] | by_shaded;
            by_shaded = (by_unshaded[at] | (by_shaded & !walls[at])) & layer[at] & open[at];
            by_unshaded[at] = reached & !shaded[at];
            points[at] = (reached, by_shaded);
        }
        points[fill].0 = by_unshaded[fill] | by_shaded;
        by_unshaded[fill] = points[fill].0 & !rows.shaded.get(top + fill).unwrap_or(&0);
    }
}

fn sweep_up(search: &Search, rows: &mut Rows, memory: &mut Memory) {
    let (fill, height) = (search.fill, search.size.height());
    let (mut may_shade, mut may_unshade) = ([0; 64], [0; 65]);
    // By shaded cells so far, the columns that can finish from the point in the layer after.
    let mut finishes = [0; 65];
    finishes[fill] = search.full_row();
    let layers = rows.layers.chunks_exact_mut(fill).zip(memory.paths.chunks_exact(fill + 1));
    for (top, (layer, points)) in layers.enumerate().rev() {
        let span = top..top + fill;
        let (shaded, walls) = (&rows.shaded[span.clone()], &search.wall_above[span.clone()]);
        let (stirred, may_shade) = (&mut memory.stirred[span.clone()], &mut may_shade[span]);
        finishes[fill] &= !rows.shaded.get(top + fill).unwrap_or(&0);
        may_unshade[top + fill] |= finishes[fill] & points[fill].0;
        let mut after_shaded = finishes[fill];
        for at in (0..fill).rev() {
            let (reached, goes_on) = points[at];
            let (by_shaded, by_unshaded) = (goes_on & after_shaded, finishes[at] & !shaded[at]);
            stirred[at] |= layer[at] ^ by_shaded;
            layer[at] = by_shaded;
            may_shade[at] |= by_shaded;
            may_unshade[top + at] |= by_unshaded & reached;
            finishes[at] = by_shaded | by_unshaded;
            after_shaded = by_unshaded | (by_shaded & !walls[at]);
        }
    }
    for row in 0..height {
        let shaded = search.full_row() & !may_unshade[row];
        memory.stirred[row] |= shaded ^ rows.shaded[row];
        (rows.shaded[row], rows.open[row]) = (shaded, may_shade[row]);
    }
}
