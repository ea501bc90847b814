//! Prints Skyscrapers puzzles whose whole difficulty is one line, after section 2.2 of Haraguchi and
//! Tanaka, "The Building Puzzle Is Still Hard Even in the Single Lined Version".
//!
//! ```console
//! cargo run --example single_line -- 1/2 2/5 4 6 3 5/1 | hapax solve - --limit 1000
//! ```
//!
//! Each argument gives the candidates of one cell of the first row. The columns below lack just those
//! heights, and there is one record for each left clue. The paper asks only about the first row, and its
//! square cannot be finished. Here the second row takes what the first leaves, so each order of the
//! first row is exactly one solution: `total_solutions` counts them by brute force.

use std::error::Error;

use hapax::reduce::single_line;
use serde_json::Value;

/// Seven cycles of candidates that interlock, and two fixed cells, on the largest grid.
const DEFAULT: &str = "1/8 2/5 3/10 5/2 4/7 6/13 8/1 7/4 9/12 10/3 11/14 12/9 13/6 14/11 16 15";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let cells = if arguments.is_empty() { DEFAULT } else { &arguments };
    let candidates = cells.split_whitespace().map(|cell| cell.split('/').map(str::parse).collect());
    let candidates: Vec<Vec<usize>> = candidates.collect::<Result<_, _>>()?;
    let orders = orders(&candidates);
    for clue in 1..=candidates.len() {
        let mut record: Value = single_line(&candidates, clue)?.to_json().parse()?;
        record["total_solutions"] =
            orders.iter().filter(|order| seen(order) == clue).count().into();
        println!("{record}");
    }
    Ok(())
}

/// Every way to pick a different height for each cell.
fn orders(candidates: &[Vec<usize>]) -> Vec<Vec<usize>> {
    candidates.iter().fold(vec![Vec::new()], |begun, heights| {
        let longer = begun.iter().flat_map(|order| {
            let unused = heights.iter().filter(|height| !order.contains(height));
            unused.map(|&height| [&order[..], &[height]].concat())
        });
        longer.collect()
    })
}

fn seen(order: &[usize]) -> usize {
    (0..order.len()).filter(|&at| order[..at].iter().all(|&nearer| nearer < order[at])).count()
}
