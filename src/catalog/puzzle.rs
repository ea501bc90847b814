//! A puzzle of any built-in genre.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde_json::Value;

use super::Kind;
use crate::Result;
use crate::codec::{AddressWriter, TextWriter};
use crate::draw::{Canvas, View};
use crate::engine::diagnose::{self, NamedClue, Spare};
use crate::engine::{self, Breach, Count, Deduction, Explanation, Grade, Id, Limits, Notation};
use crate::engine::{RuleSet, Settings};
use crate::grid::{Marks, Size, Solution, Spot, Symmetry};

/// A puzzle's clues, in any built-in genre. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Puzzle(pub(crate) Arc<dyn AnyPuzzle>);

impl Puzzle {
    pub(crate) fn new<G: Notation>(puzzle: G) -> Self {
        Self(Arc::new(puzzle))
    }

    /// Its genre.
    pub fn kind(&self) -> Kind {
        let kind = Kind::all().iter().find(|kind| kind.name() == self.0.name());
        *kind.expect("only registered genres are wrapped")
    }

    /// The grid, outside clues not counted.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// The same for all its turned and mirrored forms, and different for any other puzzle.
    pub fn id(&self) -> Id {
        self.0.id()
    }

    /// Its puzz.link address, where that format can hold it.
    pub fn url(&self) -> Option<String> {
        let (name, size) = (self.kind().address_names().first()?, self.size());
        let text = format!("https://puzz.link/p?{name}/{}/{}/", size.width(), size.height());
        let mut url = AddressWriter { text };
        self.0.to_address(&mut url)?;
        if !url.text.ends_with(|last: char| last.is_ascii_alphanumeric() || last == '/') {
            url.push("/");
        }
        Some(url.text)
    }

    /// Counts its solutions.
    pub fn count(&self, limits: Limits) -> Count {
        self.0.count(limits)
    }

    /// Grades it. The grade means something only if the puzzle has one solution: count first.
    pub fn grade(&self, rules: &RuleSet) -> Result<Grade> {
        self.0.grade(rules)
    }

    /// Solves it step by step, easiest rule first.
    pub fn explain(&self, rules: &RuleSet) -> Result<Explanation> {
        self.0.explain(rules)
    }

    /// Tests a finished board against the genre's rules.
    pub fn check(&self, answer: &Solution) -> Result<(), Breach> {
        if answer.size() != self.size() {
            let text = format!("the answer is {}, not {}", answer.size(), self.size());
            return Err(Breach::new::<Spot>("size", text, []));
        }
        self.0.check(answer)
    }

    /// Draws it, in cell units.
    pub fn draw(&self, view: View<'_>) -> Canvas {
        let mut canvas = Canvas::new(self.size());
        self.0.draw(view, &mut canvas);
        canvas
    }

    /// The symmetry that turns this puzzle into `other`, if there is one.
    pub(crate) fn symmetry_to(&self, other: &Self) -> Option<Symmetry> {
        self.0.symmetries().iter().copied().find(|&symmetry| self.0.turned(symmetry) == *other)
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// Declares the object-safe trait and implements it for every genre, from one list.
macro_rules! any_puzzle {
    ($(fn $name:ident(&$this:ident $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $body:block)*) => {
        /// What can be asked of a puzzle without knowing its type. The genre's traits say what each does.
        pub(crate) trait AnyPuzzle: Any + Debug + Send + Sync {
            $(fn $name(&self $(, $argument: $type)*) $(-> $result)?;)*
        }

        impl<G: Notation> AnyPuzzle for G {
            $(fn $name(&$this $(, $argument: $type)*) $(-> $result)? $body)*
        }
    };
}

any_puzzle! {
    fn name(&self) -> &'static str { G::NAME }
    fn size(&self) -> Size { engine::Genre::size(self) }
    fn symbols(&self) -> Vec<char> { engine::Genre::symbols(self) }
    fn symmetries(&self) -> &'static [Symmetry] { engine::Genre::symmetries(self) }
    fn turned(&self, symmetry: Symmetry) -> Puzzle { Puzzle::new(engine::Genre::turned(self, symmetry)) }
    fn equals(&self, other: &dyn AnyPuzzle) -> bool { (other as &dyn Any).downcast_ref() == Some(self) }
    fn variant(&self) -> Settings { engine::Genre::variant(self) }
    fn fits(&self, settings: &Settings) -> bool { engine::Genre::fits(self, settings) }
    fn example(&self) -> (Size, Settings) { engine::Genre::example(self) }
    fn obvious_clash(&self) -> Option<String> { engine::Genre::obvious_clash(self) }
    fn check(&self, answer: &Solution) -> Result<(), Breach> { engine::Genre::check(self, answer) }
    fn draw(&self, view: View<'_>, canvas: &mut Canvas) { engine::Genre::draw(self, view, canvas) }
    fn id(&self) -> Id { engine::id(self) }
    fn count(&self, limits: Limits) -> Count { engine::count(self, limits) }
    fn grade(&self, rules: &RuleSet) -> Result<Grade> { engine::grade(self, rules) }
    fn explain(&self, rules: &RuleSet) -> Result<Explanation> { engine::explain(self, rules) }
    fn hint(&self, rules: &RuleSet, marks: &Marks) -> Result<Vec<Deduction>> { engine::hint(self, rules, marks) }
    fn givens(&self) -> Marks { engine::givens(self) }
    fn mend(&self, budget: u64) -> Option<(Vec<NamedClue>, Puzzle)> {
        diagnose::mend(self, budget).map(|(clues, mended)| (clues, Puzzle::new(mended)))
    }
    fn clash(&self, budget: u64) -> Vec<NamedClue> { diagnose::clash(self, budget) }
    fn redundant(&self, rules: &RuleSet, budget: u64) -> Result<Vec<Spare>> { diagnose::redundant(self, rules, budget) }
    fn to_json(&self, bytes: &mut Vec<u8>) -> serde_json::Result<()> { serde_json::to_writer(bytes, self) }
    fn to_text(&self, text: &mut TextWriter) { Notation::to_text(self, text) }
    fn to_address(&self, body: &mut AddressWriter) -> Option<()> { Notation::to_address(self, body) }
    fn remark(&self, solution: &Solution) -> Option<(Value, Vec<String>)> { Notation::remark(self, solution) }
}
