//! What a rule has concluded, in types that are the same for every genre.

use std::any::Any;
use std::rc::Rc;

use super::{Logic, Why};

/// Some facts of a genre, which only its own logic can read. They are cheap to clone.
#[derive(Clone, Default)]
pub(crate) struct Facts(Option<Rc<dyn Any>>);

impl Facts {
    #[inline(never)]
    pub fn new<L: Logic>(facts: &[L::Fact]) -> Self {
        Self((!facts.is_empty()).then(|| Rc::new(facts.to_vec()) as _))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn of<L: Logic>(&self) -> &[L::Fact] {
        let Some(facts) = &self.0 else { return &[] };
        facts.downcast_ref::<Vec<L::Fact>>().expect("facts stay with their logic")
    }
}

/// One conclusion of a rule.
#[derive(Clone)]
pub(crate) struct Finding {
    /// What it concludes. With no fact, it is a contradiction.
    pub facts: Facts,
    pub size: usize,
    pub why: Why,
    /// For an argument by cases that is told, its cases.
    pub ways: Option<Vec<Way>>,
}

impl Finding {
    pub fn new(facts: Facts, size: usize, why: Why) -> Self {
        Self { facts, size, why, ways: None }
    }
}

/// One case of an argument, as the rule offered it.
#[derive(Clone)]
pub(crate) struct Way {
    pub facts: Facts,
    /// The rounds of easy rules with which it is followed.
    pub rounds: u32,
    /// Why it is impossible, if the rule said so.
    pub fault: Option<Why>,
    pub fails: bool,
    /// Whether it stands for all the ways in which the conclusion holds.
    pub is_claim: bool,
}
