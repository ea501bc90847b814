//! Reads an assignment or a circuit off a solved board.

use hapax_kit::{Error, Result};
use serde_json::json;

use crate::formula::{Clause, Formula};
use crate::solved::Solved;

/// The answer to a formula or a graph, numbered from 1 as in DIMACS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Witness {
    /// Each variable in turn, negative if it is false.
    Assignment(Vec<i64>),
    /// Each vertex once, from vertex 1, in the order of a Hamiltonian circuit.
    Circuit(Vec<usize>),
}

impl Witness {
    /// As `{"assignment":[1,-2]}` or `{"circuit":[1,3,2,4]}`.
    pub fn to_json(&self) -> String {
        match self {
            Self::Assignment(literals) => json!({ "assignment": literals }).to_string(),
            Self::Circuit(vertices) => json!({ "circuit": vertices }).to_string(),
        }
    }
}

/// A yes or no that a solved board gives: whether a cell holds one of some symbols.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub cell: (usize, usize),
    pub symbols: &'static str,
}

impl Probe {
    fn holds(&self, solved: &Solved) -> bool {
        self.symbols.contains(solved.entry(self.cell))
    }
}

/// Where a board shows its answer.
#[derive(Clone, Debug)]
pub enum Key {
    /// For each variable, whether it is true.
    Satisfied(Formula, Vec<Probe>),
    /// For each variable, a column and the height at its top if the variable is true.
    NotAllEqual(Formula, Vec<(usize, usize)>),
    /// For each vertex, its neighbours and whether the circuit goes there. The gateway has none.
    Circuit(Vec<Vec<(usize, Probe)>>),
}

impl Key {
    pub fn read(&self, solved: &Solved) -> Result<Witness> {
        match self {
            Self::Satisfied(formula, probes) => {
                let values = Vec::from_iter(probes.iter().map(|probe| probe.holds(solved)));
                assignment(formula, &values, &|clause| clause.has(true, &values))
            }
            Self::NotAllEqual(formula, heights) => {
                let stands = |&(column, height)| solved.height(column) == Some(height);
                let values = Vec::from_iter(heights.iter().map(stands));
                assignment(formula, &values, &|c| c.has(true, &values) && c.has(false, &values))
            }
            Self::Circuit(vertices) => {
                let used = |edges: &Vec<(usize, Probe)>| {
                    edges.iter().filter(|(_, probe)| probe.holds(solved)).map(|e| e.0).collect()
                };
                let gateway = vertices.iter().position(Vec::is_empty).expect("one gateway");
                circuit(&Vec::from_iter(vertices.iter().map(used)), gateway).ok_or_else(|| {
                    Error::input(
                        "this is no solution of the garden: it gives no Hamiltonian circuit",
                    )
                })
            }
        }
    }
}

fn assignment(
    formula: &Formula,
    values: &[bool],
    is_met: &dyn Fn(&Clause) -> bool,
) -> Result<Witness> {
    if let Some(Clause { line, .. }) = formula.clauses.iter().find(|clause| !is_met(clause)) {
        return Err(Error::input(format!(
            "this is no solution of the board: it breaks the clause on line {line} of the formula"
        )));
    }
    let signed = (1..).zip(values).map(|(number, &value)| if value { number } else { -number });
    Ok(Witness::Assignment(signed.collect()))
}

/// Follows the used edges from the gateway, if they pass every vertex and lead back.
fn circuit(used: &[Vec<usize>], gateway: usize) -> Option<Witness> {
    let mut order = vec![gateway];
    let mut vertex = used.iter().position(|near| near.contains(&gateway))?;
    while !order.contains(&vertex) {
        let (before, [one, other]) = (*order.last()?, used[vertex][..].try_into().ok()?);
        order.push(vertex);
        vertex = if one == before { other } else { (other == before).then_some(one)? };
    }
    let first = order.iter().position(|&vertex| vertex == 0)?;
    order.rotate_left(first);
    let numbers = order.iter().map(|vertex| vertex + 1).collect();
    (vertex == gateway && order.len() == used.len()).then_some(Witness::Circuit(numbers))
}
