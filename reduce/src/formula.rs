//! A formula in conjunctive normal form, with at most three literals to a clause.

use std::fmt;

/// A variable, counted from 0, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    pub variable: usize,
    pub is_positive: bool,
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_positive { "" } else { "not " }, name(self.variable))
    }
}

/// What pictures and messages call a variable.
pub fn name(variable: usize) -> String {
    format!("x{}", variable + 1)
}

#[derive(Clone, Debug)]
pub struct Clause {
    /// No literal stands here twice.
    pub literals: Vec<Literal>,
    /// The line of the input on which it starts.
    pub line: usize,
}

impl Clause {
    /// Whether the variable stands in it without negation, if it stands there at all.
    pub fn sign(&self, variable: usize) -> Option<bool> {
        self.literals.iter().find(|literal| literal.variable == variable).map(|l| l.is_positive)
    }

    /// Whether one of its literals has this value.
    pub fn has(&self, value: bool, values: &[bool]) -> bool {
        self.literals.iter().any(|l| (values[l.variable] == l.is_positive) == value)
    }

    /// Its literals, with `joint` between them.
    pub fn name(&self, joint: &str) -> String {
        let literals: Vec<_> = self.literals.iter().map(Literal::to_string).collect();
        if literals.is_empty() { "empty".to_owned() } else { literals.join(joint) }
    }
}

#[derive(Clone, Debug)]
pub struct Formula {
    pub variables: usize,
    pub clauses: Vec<Clause>,
}

impl Formula {
    /// Drops the clauses that hold a variable and its negation, so that each has a variable once.
    pub fn without_tautologies(mut self) -> Self {
        self.clauses.retain(|clause| {
            clause.literals.iter().all(|l| clause.sign(l.variable) == Some(l.is_positive))
        });
        self
    }
}
