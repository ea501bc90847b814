//! A puzzle of any genre.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use crate::Result;
use crate::codec::{AddressWriter, Object, TextWriter};
use crate::draw::{Canvas, View};
use crate::engine::diagnose::{self, NamedClue, SpareClue};
use crate::engine::{
    self, Breach, Count, Explanation, Grade, Hint, Id, Limits, Notation, RuleSet, Settings,
};
use crate::grid::{Grid, Marks, Size, Solution, Symmetry};

/// A puzzle whose genre is known only at run time.
pub type Erased = Arc<dyn AnyPuzzle>;

/// Forgets a puzzle's type.
pub fn erase<G: Notation>(puzzle: G) -> Erased {
    Arc::new(puzzle)
}

/// A puzzle's puzz.link address, where that format can hold it.
pub(crate) fn url<G: Notation>(puzzle: &G) -> Option<String> {
    let (name, size) = (G::ADDRESS_NAMES.first()?, engine::Genre::size(puzzle));
    let [width, height] = [size.width(), size.height()].map(|side| side - G::ADDRESS_MARGIN);
    let text = format!("https://puzz.link/p?{name}/{width}/{height}/");
    let mut url = AddressWriter { text };
    puzzle.to_address(&mut url)?;
    if !url.text.ends_with(|last: char| last.is_ascii_alphanumeric() || last == '/') {
        url.push("/");
    }
    Some(url.text)
}

/// Declares the object-safe trait and implements it for every genre, from one list.
macro_rules! any_puzzle {
    ($(fn $name:ident(&$this:ident $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $body:block)*) => {
        /// What can be asked of a puzzle without knowing its type. The genre's traits say what each does.
        pub trait AnyPuzzle: Any + Debug + Send + Sync {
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
    fn turned(&self, symmetry: Symmetry) -> Erased { erase(engine::Genre::turned(self, symmetry)) }
    fn equals(&self, other: &dyn AnyPuzzle) -> bool { (other as &dyn Any).downcast_ref() == Some(self) }
    fn variant(&self) -> Settings { engine::Genre::variant(self) }
    fn fits(&self, settings: &Settings) -> bool { engine::Genre::fits(self, settings) }
    fn example(&self) -> (Size, Settings) { engine::Genre::example(self) }
    fn restrictions(&self) -> Vec<engine::Restriction> { engine::Genre::restrictions(self) }
    fn obvious_clash(&self) -> Option<String> { engine::Genre::obvious_clash(self) }
    fn check(&self, answer: &Solution) -> Result<(), Breach> { engine::Genre::check(self, answer) }
    fn draw(&self, view: View<'_>, canvas: &mut Canvas) { engine::Genre::draw(self, view, canvas) }
    fn id(&self) -> Id { engine::id(self) }
    fn count(&self, limits: Limits) -> Count { engine::count(self, limits) }
    fn grade(&self, rules: &RuleSet) -> Result<Grade> { engine::grade(self, rules) }
    fn explain(&self, rules: &RuleSet) -> Result<Explanation> { engine::explain(self, rules) }
    fn hint(&self, rules: &RuleSet, solution: &Solution, marks: &Grid<String>) -> Result<Hint> { engine::hint(self, rules, solution, marks) }
    fn givens(&self) -> Marks { engine::givens(self) }
    fn mend(&self, intended: Option<&Solution>, budget: u64) -> Option<(Vec<NamedClue>, Erased)> {
        diagnose::mend(self, intended, budget).map(|(clues, mended)| (clues, erase(mended)))
    }
    fn clash(&self, budget: u64) -> Vec<NamedClue> { diagnose::clash(self, budget) }
    fn redundant(&self, rules: &RuleSet, budget: u64) -> Result<Vec<SpareClue>> { diagnose::redundant(self, rules, budget) }
    fn to_json(&self, bytes: &mut Vec<u8>) -> serde_json::Result<()> { serde_json::to_writer(bytes, self) }
    fn to_text(&self, text: &mut TextWriter) { Notation::to_text(self, text) }
    fn unused_words(&self) -> Vec<&'static str> { Notation::unused_words(self) }
    fn to_foreign(&self) -> Option<String> { Notation::to_foreign(self) }
    fn url(&self) -> Option<String> { url(self) }
    fn remark(&self, solution: &Solution) -> Option<(Vec<Object>, Vec<String>)> { Notation::remark(self, solution) }
}
