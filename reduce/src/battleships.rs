//! Sevenster's two reductions to Battleships, from 3-SAT and from Bin Packing.

use hapax_kit::sort;
use hapax_kit::{Error, Result};

use crate::board::{Board, Clues, Sea};
use crate::formula::{Formula, name};
use crate::gadget::{BATTLESHIPS, Gadget};
use crate::part::{Area, Part, Role};
use crate::witness::{Key, Probe};

/// Two columns for a variable, or two rows for a clause, and a line of water.
const PITCH: usize = 3;

impl Sea {
    /// All water, with every tally 0.
    fn calm(width: usize, height: usize) -> Result<Self> {
        Board::require(width, height, Board::LIMIT)?;
        let (rows, columns) = (vec![Some(0); height], vec![Some(0); width]);
        Ok(Self { givens: vec![vec!['~'; width]; height], rows, columns, fleet: Vec::new() })
    }
}

/// The tallies are the wires, so nothing has to cross.
///
/// The longest ships fit only in the tallest variables, the next in the next, and so on down. That leaves
/// as many ships of length 1 as there are blocks that can hold one each.
pub fn reduce(formula: Formula) -> Result<(Board, Vec<Part>, Key)> {
    let [variable, padding, positive, negative, two, three] =
        ["variable", "padding", "positive", "negative", "clause-2", "clause-3"]
            .map(|name| Gadget::find(BATTLESHIPS, name));
    let mut uses = vec![0; formula.variables];
    formula.clauses.iter().flat_map(|clause| &clause.literals).for_each(|l| uses[l.variable] += 1);
    // A ship of length 2 could lie across its two columns.
    let lengths = Vec::from_iter(uses.iter().map(|&n| if n == 0 || n == 2 { n + 1 } else { n }));
    let padding_row = lengths.iter().max().map_or(0, |longest| longest + 1);
    let top = padding_row + if lengths == uses { 0 } else { 2 };
    let (right, height) = (PITCH * formula.variables, top + PITCH * formula.clauses.len() - 1);
    let (mut sea, mut parts) = (Sea::calm(right + three.width(), height)?, Vec::new());
    sea.columns[right..].fill(None);
    let mut singles = 0;
    for (index, &length) in lengths.iter().enumerate() {
        let left = PITCH * index;
        parts.push(Part::new(Role::Wire, Area::new((0, left), (height, 2))));
        parts.push(Part::named(Role::Variable, Area::new((0, left), (length, 2)), name(index)));
        let mut blocks = Vec::from_iter((0..length).map(|row| (&variable, row)));
        if length > uses[index] {
            blocks.push((&padding, padding_row));
            singles += 1;
        }
        for (gadget, row) in blocks {
            gadget.stamp(&mut sea.givens, (row, left));
            sea.rows[row] = sea.rows[row].map(|tally| tally + 1);
        }
        sea.columns[left..left + 2].fill(Some(length));
    }
    for (row, clause) in (top..).step_by(PITCH).zip(&formula.clauses) {
        parts.push(Part::new(Role::Wire, Area::new((row, 0), (2, right))));
        for literal in &clause.literals {
            let gadget = if literal.is_positive { &positive } else { &negative };
            let area = gadget.stamp(&mut sea.givens, (row, PITCH * literal.variable));
            parts.push(Part::new(Role::Literal, area));
        }
        let spares = clause.literals.len().saturating_sub(1);
        if let Some(gadget) = [None, Some(&two), Some(&three)][spares] {
            gadget.stamp(&mut sea.givens, (row, right));
        }
        parts.push(Part::named(Role::Clause, three.area((row, right)), clause.name(" or ")));
        (sea.rows[row], sea.rows[row + 1]) = (Some(spares + 1), Some(spares));
        singles += clause.literals.len() + spares;
    }
    sea.fleet = [lengths, vec![1; singles]].concat();
    sort::by(&mut sea.fleet, |a, b| b.cmp(a));
    let probes = (0..right).step_by(PITCH).map(|left| Probe { cell: (0, left), symbols: "#" });
    let key = Key::Satisfied(formula, probes.collect());
    Ok((Board { clues: Clues::Battleships(sea) }, parts, key))
}

/// A Battleships puzzle with one solution for each way to pack the items into equally full, labelled bins.
///
/// Each bin is a column, and each item a band of rows with a strip of its own height in every bin. A row's
/// tally of 1 puts the item in one bin, and a column's tally fills that bin exactly.
pub fn bin_packing(items: &[usize], bins: usize) -> Result<Board> {
    if bins == 0 || items.is_empty() || items.contains(&0) {
        return Err(Error::input("give at least one bin and one item, and no item of size 0"));
    }
    let total = items.iter().fold(0, |sum: usize, &item| sum.saturating_add(item));
    let mut sea = Sea::calm(bins.saturating_mul(2) - 1, total.saturating_add(items.len()))?;
    sea.columns.iter_mut().step_by(2).for_each(|tally| *tally = Some(total / bins));
    let mut top = 0;
    for &item in items {
        for row in top..top + item {
            sea.givens[row].iter_mut().step_by(2).for_each(|cell| *cell = '.');
            sea.rows[row] = Some(1);
        }
        top += item + 1;
    }
    sea.fleet = items.to_vec();
    Ok(Board { clues: Clues::Battleships(sea) })
}
