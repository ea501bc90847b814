//! What a genre must offer so that its rules can carve, grade and explain.

use std::fmt::{Debug, Display};

use super::{Genre, Sign, Step};
use crate::grid::{Cell, Solution, Spot};

/// A puzzle prepared for deduction, whose clues can be shown and hidden cheaply.
pub trait Logic: Clone + Send + Sync + 'static {
    /// The puzzle as plain data.
    type Puzzle: Genre;
    /// All that a solver knows. It is copied whenever it changes, so keep it small and flat.
    type State: Clone;
    /// Something that a rule can conclude or a what-if can assume.
    type Fact: Copy + Debug;
    /// A clue with its value.
    type Clue: Clue;
    /// Scratch space or a cache for the rules. It outlives states, clues and layouts, so it must
    /// never change what a rule concludes.
    type Memo: Default;

    /// The rule table. Tiers and efforts come from a rule set, and the engine adds `what-if`.
    const RULES: &'static [Rule<Self>];
    /// Whether rules ask for [`Step::since`], which costs a copy of the state each time one does.
    const TRACKS_CHANGES: bool = false;
    /// The `N` of its bit sets, if it is generic in one. Saying so shortens the build: sentences are then
    /// compiled only at the widths that explain.
    const WIDTH: usize = 64;

    /// Prepares a puzzle with all its clues shown.
    fn new(puzzle: &Self::Puzzle) -> Self;

    /// The puzzle with the clues that are now shown.
    fn puzzle(&self) -> Self::Puzzle;

    /// What is known before any rule: only cells that the puzzle itself prints are decided.
    fn start(&self) -> Self::State;

    /// Adds a fact to a state.
    fn learn(&self, state: &mut Self::State, fact: Self::Fact) -> Learned;

    /// How much is left to decide, in cells or finer: 0 exactly when every cell is decided.
    /// It must be the same for a turned puzzle, since scores are made from it.
    fn open(&self, state: &Self::State) -> u32;

    /// How long a move takes to find in this state, in hundredths of its rule's effort. Without this, a
    /// move weighs more the less it decides. It too must be the same for a turned puzzle.
    fn weight(&self, _state: &Self::State) -> Option<u32> {
        None
    }

    /// The cell's character in the solution, if the state decides it.
    fn decided(&self, state: &Self::State, cell: Cell) -> Option<char>;

    /// The fact that a cell holds one of the genre's symbols.
    fn mark(&self, cell: Cell, symbol: char) -> Self::Fact;

    /// In a genre that writes digits, the symbols that a cell may still hold.
    fn candidates(&self, _state: &Self::State, _cell: Cell) -> Option<Vec<char>> {
        None
    }

    /// In a genre that writes digits, the fact that a cell does not hold a symbol.
    fn strike(&self, _cell: Cell, _symbol: char) -> Option<Self::Fact> {
        None
    }

    /// What else a solver has noted in a cell, so that it can be drawn when a sentence speaks of it.
    fn signs(&self, _state: &Self::State, _cell: Cell) -> Vec<Sign> {
        Vec::new()
    }

    /// Lists the open facts that a what-if may assume, each with the fact that denies it.
    fn assumptions(&self, state: &Self::State, list: &mut Vec<(Self::Fact, Self::Fact)>);

    /// Lists more assumptions, which seldom fail and are tried only when none of the others does.
    fn long_shots(&self, _state: &Self::State, _list: &mut Vec<(Self::Fact, Self::Fact)>) {}

    /// An assumption or its denial as a clause: "R3C4 is water".
    fn phrase(&self, fact: Self::Fact) -> String;

    /// The shown clues that could be hidden.
    fn clues(&self) -> Vec<Self::Clue>;

    /// The clues that are true of a solution and could be added, the most usual kinds first.
    fn offers(&self, _solution: &Solution) -> Vec<Self::Clue> {
        Vec::new()
    }

    /// Shows a clue.
    fn show(&mut self, clue: Self::Clue);

    /// Hides a clue, shown or not.
    fn hide(&mut self, clue: Self::Clue);

    /// What [`Self::start`] would know from this clue, such as a given cell's value.
    fn given(&self, _clue: Self::Clue) -> Option<Self::Fact> {
        None
    }

    /// Whether all that the clue speaks of is decided, so that showing it could tell no more.
    /// The default suits a given cell, and for any other clue waits for a full board.
    fn has_come_back(&self, state: &Self::State, clue: Self::Clue) -> bool {
        match self.given(clue) {
            Some(fact) => self.learn(&mut state.clone(), fact) == Learned::Known,
            None => self.open(state) == 0,
        }
    }

    /// A state that differs from `state` just in the cells within `margin` of the latest change: a
    /// nudge, or a clue shown or hidden. Given as [`Step::since`], it draws the rules to that place alone.
    fn focus_on_change(&self, _state: &Self::State, _margin: usize) -> Option<Self::State> {
        None
    }

    /// Forgets what was deduced within `margin` of the latest change. [`Plan::is_local`](super::Plan::is_local) needs it.
    fn forget_near_change(&self, _state: &mut Self::State, _margin: usize) {}

    /// The solution in a state that has nothing open. Override it only for speed.
    fn picture(&self, state: &Self::State, size: crate::grid::Size) -> Solution {
        Solution::from_fn(size, |cell| self.decided(state, cell).unwrap_or('?'))
    }
}

/// A clue with its value. It displays as a noun phrase: "the tally 3 of row 4".
pub trait Clue: Copy + PartialEq + Display + Send + Sync {
    /// Where it is printed.
    fn spot(&self) -> Spot;
}

/// The plainest clue: a cell printed with its character in the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenCell(pub Cell, pub char);

impl Clue for GivenCell {
    fn spot(&self) -> Spot {
        self.0.into()
    }
}

impl Display for GivenCell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the {} at {}", self.1, self.0)
    }
}

/// A deduction rule. It is sound, assumes nothing of uniqueness, treats every orientation alike,
/// and is monotone: knowing more never loses its conclusion.
pub struct Rule<L: Logic> {
    pub(crate) name: &'static str,
    pub(crate) argument: &'static str,
    pub(crate) apply: fn(&L, &L::State, &mut Step<'_, L>),
    pub(crate) implied_by: Option<&'static str>,
    pub(crate) overtaken_by: Option<&'static str>,
    pub(crate) shortcut: Option<(&'static [&'static str], Shortcut<L>)>,
    pub(crate) pace: Pace,
    pub(crate) routine: Option<&'static str>,
    pub(crate) is_retired: bool,
}

/// Changes a state in place. See [`Rule::shortcut`].
pub(crate) type Shortcut<L> =
    fn(&L, &mut <L as Logic>::State, &dyn Fn(&<L as Logic>::State) -> bool) -> Learned;

/// When carving runs a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// At the start of a solve.
    Once,
    /// In turns with the other cheap ones.
    Cheap,
    /// When all before it are spent.
    Plain,
}

impl<L: Logic> Rule<L> {
    /// A row of the rule table: its name, the player's argument, and the function that reports to
    /// the [`Step`] everything that the argument gives in a state.
    pub const fn new(
        name: &'static str,
        argument: &'static str,
        apply: fn(&L, &L::State, &mut Step<'_, L>),
    ) -> Self {
        let (implied_by, overtaken_by, routine) = (None, None, None);
        Self {
            name,
            argument,
            apply,
            implied_by,
            overtaken_by,
            shortcut: None,
            pace: Pace::Plain,
            routine,
            is_retired: false,
        }
    }

    /// Names a harder rule that concludes all that this one does. Where both are on, carving saves
    /// time by running only that one; grades and explanations still take the easier.
    pub const fn implied_by(self, harder: &'static str) -> Self {
        Self { implied_by: Some(harder), ..self }
    }

    /// Like [`Self::implied_by`], for a harder rule that gets as far only by running many times. A
    /// what-if counts its rounds, so it still follows both.
    pub const fn overtaken_by(self, harder: &'static str) -> Self {
        Self { overtaken_by: Some(harder), ..self }
    }

    /// Gives a quicker way to run this rule and some `others` dry. Where they are all on, carving calls
    /// `run_dry` in their place. It must end just where they would, but may stop as soon as the test
    /// that it is given holds. Of several shortcuts, carving takes the one that does the most rules.
    pub const fn shortcut(self, others: &'static [&'static str], run_dry: Shortcut<L>) -> Self {
        Self { shortcut: Some((others, run_dry)), ..self }
    }

    /// Marks a rule as far cheaper than the rest. Carving runs the cheap rules dry before any other,
    /// whatever their tiers; in a genre that has none, it does so with the easy ones.
    pub const fn cheap(self) -> Self {
        Self { pace: Pace::Cheap, ..self }
    }

    /// The former name of [`Self::cheap`].
    #[deprecated = "use `cheap`"]
    pub const fn brisk(self) -> Self {
        self.cheap()
    }

    /// Marks a rule as too routine to be told cell by cell. Its steps in a row are then one step, with
    /// this sentence, and count as one use.
    pub const fn routine(self, sentence: &'static str) -> Self {
        Self { routine: Some(sentence), ..self }
    }

    /// Marks a rule that the default set no longer has. It stays for the rule sets that users have stored.
    pub const fn retired(self) -> Self {
        Self { is_retired: true, ..self }
    }

    /// Marks a rule whose conclusions rest on the clues alone. A solve runs it just at the start.
    pub const fn once(self) -> Self {
        Self { pace: Pace::Once, ..self }
    }
}

/// What a fact did to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Learned {
    /// Nothing: it was known.
    Known,
    /// The state knows more.
    New,
    /// It contradicts the state, which is now fit for nothing.
    Clash,
}

impl Learned {
    /// The outcome of a fact that may be new and may clash.
    #[inline(always)]
    pub const fn of(new: bool, clash: bool) -> Self {
        match (new, clash) {
            (_, true) => Self::Clash,
            (true, _) => Self::New,
            _ => Self::Known,
        }
    }
}
