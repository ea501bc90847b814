//! The argument that only irregular regions allow.

use hapax_kit::digits::{Board, Digits, Fact, Group, HasHouses};
use hapax_kit::{Step, Why};

use crate::layout::Leftovers;
use crate::logic::Prepared;

/// Some lines hold each digit as often as that many regions do, so what each has apart from the other is alike.
pub(super) fn law_of_leftovers(puzzle: &Prepared, board: &Board, step: &mut Step<'_, Prepared>) {
    let houses = puzzle.houses();
    for Leftovers { lines, sides } in &puzzle.layout.leftovers {
        for [own, other] in [[&sides[0], &sides[1]], [&sides[1], &sides[0]]] {
            let placed = other.iter().fold(Digits::NONE, |all, index| all | board[index].placed());
            let has_one_place = |digit: &Digits| {
                own.iter().filter(|&index| board[index].meets(*digit)).count() == 1
            };
            let due =
                placed.each().filter(has_one_place).fold(Digits::NONE, |all, digit| all | digit);
            let kept = |digits: Digits| if digits.meets(due) { due } else { board.union(other) };
            let fact = Fact::along(own, |place| !kept(board[own.at(place)]));
            step.pattern(own.len(), fact, || {
                let list = |cells: &Group| Why::list(houses.cells_of(cells));
                let regions = if lines.count == 1 { "a region covers" } else { "whole regions cover" };
                let (lines, innies, outies) = (lines.name(), list(&sides[0]), list(&sides[1]));
                let reason = format!("{regions} {lines}, but with {outies} in place of {innies}. Those hold the same digits");
                houses.so(board, &fact, reason).cells(houses.cells_of(other))
            });
        }
    }
}
