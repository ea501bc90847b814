//! What the counter searches: a Latin square, with a table for each room.

use hapax_kit::Cell;
use hapax_kit::digits::ones;
use hapax_kit::search::{Constraints, Model, among};

use crate::puzzle::{Calcudoku, Clue, Op};

/// The most ways to fill a room that are tried out. A larger room waits until it has so few.
const MOST_TRIED: u64 = 10_000;

impl Constraints for Calcudoku {
    fn model(&self) -> Model {
        let (size, side) = (self.rooms.size(), self.side());
        let mut model = Model::digits(size, side);
        for line in size.lines() {
            model.all_different(size.along(line).map(|cell| size.index(cell)));
        }
        let (all, mut chosen) = (vec![(2 << side) - 2; size.area()], Vec::new());
        for ((_, cells), clue) in self.rooms.members().into_iter().zip(&self.clues) {
            let Some(clue) = *clue else { continue };
            let variables = cells.iter().map(|&cell| size.index(cell));
            if ways(&all[..cells.len()]) > MOST_TRIED {
                large_room(&mut model, clue, variables.collect(), cells, side);
                continue;
            }
            let mut rows = Vec::with_capacity(64);
            walk((clue, &cells, &all), clue.target, &mut chosen, &mut |row| rows.extend(row));
            model.table(variables, rows);
        }
        model
    }
}

fn ways(domains: &[u64]) -> u64 {
    domains.iter().fold(1, |ways, values| ways.saturating_mul(values.count_ones().into()))
}

fn large_room(model: &mut Model, clue: Clue, variables: Vec<usize>, cells: Vec<Cell>, side: usize) {
    let (terms, target) = (variables.iter().map(|&variable| (1, variable)), clue.target as i64);
    match clue.op {
        Some(Op::Add) => return model.weighted_sum(terms, target..=target),
        Some(Op::Subtract) => model.weighted_sum(terms, ..=2 * side as i64 - target),
        _ => {}
    }
    model.propagator(variables.clone(), move |domains| {
        let had = Vec::from_iter(variables.iter().map(|&variable| domains.of(variable)));
        let mut kept = vec![0; had.len()];
        if ways(&had) <= MOST_TRIED {
            let mut note =
                |row: &[u8]| kept.iter_mut().zip(row).for_each(|(kept, digit)| *kept |= 1 << digit);
            walk((clue, &cells, &had), clue.target, &mut Vec::new(), &mut note);
        } else {
            let product = |end: fn(u64) -> u32| {
                had.iter().fold(1_u64, |all, &own| all.saturating_mul(end(own).into()))
            };
            let (least, most) = (product(u64::trailing_zeros), product(u64::ilog2));
            let placed = product(|own| if own.is_power_of_two() { own.ilog2() } else { 1 });
            let divides =
                |digit: &usize| clue.target.is_multiple_of(placed.saturating_mul(*digit as u64));
            let divisors = (1..=side).filter(divides).fold(0, |all, digit| all | 1 << digit);
            for (kept, own) in kept.iter_mut().zip(&had) {
                *kept = match clue.op {
                    Some(Op::Multiply) if !(least..=most).contains(&clue.target) => 0,
                    Some(Op::Multiply) if !own.is_power_of_two() => divisors,
                    Some(Op::Divide)
                        if least.saturating_mul(clue.target) > (side * side) as u64 =>
                    {
                        0
                    }
                    _ => !0,
                };
            }
        }
        variables
            .iter()
            .zip(kept)
            .try_for_each(|(&variable, kept)| domains.require(among(variable, kept)))
    });
}

/// Visits each way to go on from the `chosen` digits of a room that meets its clue. `left` is what the
/// other cells must give, in a sum or a product.
fn walk(
    room @ (clue, cells, domains): (Clue, &[Cell], &[u64]),
    left: u64,
    chosen: &mut Vec<u8>,
    visit: &mut dyn FnMut(&[u8]),
) {
    let (cell, is_last) = (cells[chosen.len()], chosen.len() + 1 == cells.len());
    let seen = cells
        .iter()
        .zip(&*chosen)
        .filter(|(other, _)| other.row == cell.row || other.column == cell.column);
    let mut digits = seen.fold(domains[chosen.len()], |digits, (_, digit)| digits & !(1 << digit));
    if is_last && (cells.len() == 1 || matches!(clue.op, Some(Op::Add | Op::Multiply))) {
        digits &= 1 << left.min(63);
    }
    for digit in ones(digits).map(|digit| digit as u64) {
        let left = match clue.op {
            Some(Op::Add) if digit <= left => left - digit,
            Some(Op::Multiply) if left.is_multiple_of(digit) => left / digit,
            Some(Op::Add | Op::Multiply) => continue,
            _ => left,
        };
        chosen.push(digit as u8);
        if !is_last {
            walk(room, left, chosen, visit);
        } else if clue.is_met(chosen) {
            visit(chosen);
        }
        chosen.pop();
    }
}
