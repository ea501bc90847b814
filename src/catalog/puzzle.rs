//! A puzzle of any genre.

use hapax_kit::erased::Erased;
use hapax_kit::{
    Breach, Canvas, Count, Explanation, Grade, Id, Limits, Result, RuleSet, Size, Solution, Spot,
    Symmetry, View,
};

/// A puzzle's clues, in any genre. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Puzzle(pub(crate) Erased);

impl Puzzle {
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
        self.0.url()
    }

    /// The one line in which its genre usually travels: 81 characters for a plain Sudoku, and otherwise
    /// its address.
    pub fn to_line(&self) -> Option<String> {
        self.0.to_foreign().or_else(|| self.url())
    }

    /// A record's `puzzle`.
    pub(crate) fn clues_json(&self) -> String {
        let mut json = Vec::new();
        self.0.to_json(&mut json).expect("a vector takes any bytes");
        String::from_utf8(json).expect("JSON is UTF-8")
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
        self.0
            .symmetries()
            .iter()
            .copied()
            .find(|&symmetry| self.0.turned(symmetry).equals(&*other.0))
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}
