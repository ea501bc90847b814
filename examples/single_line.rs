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

use hapax::{Cell, Limits, Record};
use serde_json::{Value, json};

/// Seven cycles of candidates that interlock, and two fixed cells, on the largest grid.
const DEFAULT: &str = "1/8 2/5 3/10 5/2 4/7 6/13 8/1 7/4 9/12 10/3 11/14 12/9 13/6 14/11 16 15";

type Givens = Vec<Vec<Option<u32>>>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let cells = if arguments.is_empty() { DEFAULT } else { &arguments };
    let candidates = cells.split_whitespace().map(|cell| cell.split('/').map(str::parse).collect());
    let candidates: Vec<Vec<u32>> = candidates.collect::<Result<_, _>>()?;
    let givens = partial_square(&candidates)?;
    let orders = orders(&candidates);
    for clue in 1..=candidates.len() {
        let mut record = record(&givens, Some(clue));
        record["total_solutions"] =
            orders.iter().filter(|order| seen(order) == clue).count().into();
        println!("{record}");
    }
    Ok(())
}

/// A Latin square with each column's candidates in its first two rows, and those rubbed out.
fn partial_square(candidates: &[Vec<u32>]) -> Result<Givens, Box<dyn Error>> {
    let side = candidates.len();
    if side < 2 || candidates.iter().any(|heights| heights.len() > 2) {
        return Err("give two or more cells, each with one candidate or two".into());
    }
    let mut givens = vec![vec![None; side]; side];
    for (column, heights) in candidates.iter().enumerate() {
        heights.iter().enumerate().for_each(|(row, &height)| givens[row][column] = Some(height));
    }
    let begun: Record = record(&givens, None).to_string().parse()?;
    let square = begun.puzzle().count(Limits::up_to(1)).pictures.pop().ok_or(
        "no square fits: the first candidates must be all the heights, the second ones must be the \
         first ones of the same cells in another order, and no cell can be the only fixed one",
    )?;
    let given = |row: usize, column: usize| {
        square[Cell::new(row, column)].to_digit(36).filter(|_| row >= candidates[column].len())
    };
    Ok((0..side).map(|row| (0..side).map(|column| given(row, column)).collect()).collect())
}

fn record(givens: &Givens, clue: Option<usize>) -> Value {
    let side = givens.len();
    let none = vec![None::<usize>; side];
    let left: Vec<_> = (0..side).map(|row| clue.filter(|_| row == 0)).collect();
    let puzzle =
        json!({"top": none, "bottom": none, "left": left, "right": none, "givens": givens});
    json!({"genre": "skyscrapers", "width": side, "height": side, "puzzle": puzzle})
}

/// Every way to pick a different height for each cell.
fn orders(candidates: &[Vec<u32>]) -> Vec<Vec<u32>> {
    candidates.iter().fold(vec![Vec::new()], |begun, heights| {
        let longer = begun.iter().flat_map(|order| {
            let unused = heights.iter().filter(|height| !order.contains(height));
            unused.map(|&height| [&order[..], &[height]].concat())
        });
        longer.collect()
    })
}

fn seen(order: &[u32]) -> usize {
    (0..order.len()).filter(|&at| order[..at].iter().all(|&nearer| nearer < order[at])).count()
}
