//! Completes a Latin square from its first rows.

use crate::board::Table;

/// Adds rows of the heights from 1 until there is a square. Hall's theorem says that this never fails.
pub fn complete(mut rows: Table<usize>) -> Table<usize> {
    let side = rows[0].len();
    let lacking = |column: usize| {
        // Each column starts at another height, so that few want the same one first.
        let heights = (0..side).map(|step| (column + step) % side + 1);
        Vec::from_iter(heights.filter(|&height| rows.iter().all(|row| row[column] != height)))
    };
    let mut lacks = Vec::from_iter((0..side).map(lacking));
    while rows.len() < side {
        let (mut owners, mut row) = (vec![None; side + 1], vec![0; side]);
        for column in 0..side {
            let is_matched = augment(column, &lacks, &mut owners, &mut vec![false; side + 1]);
            assert!(is_matched, "a Latin rectangle can always be extended");
        }
        for (height, owner) in owners.into_iter().enumerate() {
            if let Some(column) = owner {
                row[column] = height;
                lacks[column].retain(|&other| other != height);
            }
        }
        rows.push(row);
    }
    rows
}

/// Finds the column a height, if need be by moving other columns to others.
fn augment(
    column: usize,
    lacks: &Table<usize>,
    owners: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let mut heights = lacks[column].iter().copied();
    let free = heights.clone().find(|&height| owners[height].is_none()).or_else(|| {
        heights.find(|&height| {
            !std::mem::replace(&mut tried[height], true)
                && owners[height].is_some_and(|owner| augment(owner, lacks, owners, tried))
        })
    });
    free.inspect(|&height| owners[height] = Some(column)).is_some()
}
