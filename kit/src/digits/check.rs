//! The part of the definition that every genre of digits has, as plain tests of a finished board.

use std::ops::RangeInclusive;

use super::houses::Houses;
use super::scale::Scale;
use crate::engine::{Breach, Why};
use crate::grid::{Cell, Grid, Size, Solution};
use crate::{Error, Result};

/// Tests that each cell holds a digit of the scale, that the givens are kept, and that no house repeats a
/// digit. Gives the numbers, with 0 for a block.
pub fn check(
    houses: &Houses,
    givens: Option<&Grid<Option<u16>>>,
    solution: &Solution,
) -> Result<Grid<usize>, Breach> {
    let scale = houses.scale();
    let (lowest, highest) = (usize::from(scale.parks() == 0), scale.top());
    let mut numbers = Grid::filled(houses.size(), 0);
    for cell in houses.cells().map(|index| houses.cell(index)) {
        numbers[cell] = solution[cell].to_digit(36).map_or(usize::MAX, |digit| digit as usize);
        if !(lowest..=highest).contains(&numbers[cell]) {
            let text =
                format!("{cell} is {:?}, not a digit from {lowest} to {highest}", solution[cell]);
            return Err(Breach::new("digit", text, [cell]));
        }
    }
    for (cell, given) in givens.into_iter().flat_map(Grid::iter) {
        if let Some(given) = given.filter(|&given| usize::from(given) != numbers[cell]) {
            let text = format!("{cell} is given as {given}, not {}", numbers[cell]);
            return Err(Breach::new("given", text, [cell]));
        }
    }
    // With no digit too often in a full house, none can be missing.
    for house in houses.all() {
        let mut counts = [0; 17];
        houses.cells_of(house).for_each(|cell| counts[numbers[cell]] += 1);
        let allowed = |digit| if digit == 0 { scale.parks() } else { 1 };
        if let Some(digit) = (lowest..=highest).find(|&digit| counts[digit] > allowed(digit)) {
            let cells: Vec<Cell> =
                houses.cells_of(house).filter(|&cell| numbers[cell] == digit).collect();
            let (rule, text) = match digit {
                0 => ("parks", format!("{house} has {} parks, not {}", cells.len(), scale.parks())),
                _ => ("repeat", format!("{house} repeats {digit}, in {}", Why::list(&cells))),
            };
            return Err(Breach::new(rule, text, cells));
        }
    }
    Ok(numbers)
}

/// Names a given that is not on the scale.
pub fn given_out_of_range(givens: &Grid<Option<u16>>, scale: Scale) -> Option<String> {
    let is_wrong =
        |given: &Option<u16>| given.is_some_and(|given| scale.only(given.into()).is_empty());
    let at = givens.values().iter().position(is_wrong)?;
    let (cell, given) = (givens.size().cell(at), givens.values()[at]?);
    let (lowest, highest) = (usize::from(scale.parks() == 0), scale.top());
    Some(format!("{cell} is given as {given}, but the digits are {lowest} to {highest}"))
}

/// The side of a grid that must be a square of at most `largest`.
pub fn square_side(size: Size, genre: &str, largest: usize) -> Result<usize> {
    match size.width() {
        side if side != size.height() => {
            Err(Error::input(format!("a {genre} grid is square, not {size}")))
        }
        side if side > largest => Err(Error::input(format!(
            "a {size} grid is too large; {genre} grids go up to {largest}x{largest}"
        ))),
        side => Ok(side),
    }
}

/// The side of an ordered grid, which must be a square with one of the `sides` that `genre` generates.
pub fn generated_side(size: Size, genre: &str, sides: RangeInclusive<usize>) -> Result<usize> {
    if size.width() == size.height() && sides.contains(&size.width()) {
        return Ok(size.width());
    }
    let (least, most) = sides.into_inner();
    Err(Error::input(format!(
        "{genre} puzzles are generated on squares from {least}x{least} to {most}x{most}, not {size}"
    )))
}
