//! What a genre must offer so that the engine can generate it. A maker samples and proposes; it never
//! loops over attempts, removes clues or grades.

use super::{Logic, Random, Repairer, Settings, Tier};
use crate::Result;
use crate::grid::{Cell, Size};

/// A setter's starting point. What it shows is pinned: neither repair nor carving may touch it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sketch<P> {
    /// What the setter drew.
    pub puzzle: P,
    /// The cells that are left to the generator: a given of its choice, or ground for its own rooms.
    pub open: Vec<Cell>,
}

impl<P> Sketch<P> {
    /// A sketch that is just a puzzle.
    pub fn of(puzzle: P) -> Self {
        Self::new(puzzle, Vec::new())
    }

    /// A sketch with cells that are left to the generator.
    pub fn new(puzzle: P, open: Vec<Cell>) -> Self {
        Self { puzzle, open }
    }
}

/// A puzzle in the making.
#[derive(Clone, Debug)]
pub struct Draft<L, A> {
    /// The layout and the clues now shown.
    pub logic: L,
    /// The solved board, in whatever form suits the maker.
    pub answer: A,
}

/// The sampler of one order.
pub trait Maker: Sized + Send + Sync + 'static {
    /// The prepared puzzle that it fills in.
    type Logic: Logic;
    /// Its form of a solved board.
    type Answer: Clone;

    /// Whether the layout is the puzzle, which makes a sample dear. Only then does repair heed
    /// [`Plan::is_local`], [`Plan::parts`] and [`Plan::walks`], whose code is otherwise not compiled.
    const IS_LAYOUT: bool = false;

    /// Reads the options. A size or an option that can never work is an error that says what would.
    fn new(
        size: Size,
        settings: &Settings,
        sketch: Option<&Sketch<<Self::Logic as Logic>::Puzzle>>,
    ) -> Result<Self>;

    /// The options in one spelling, without those at their default. They key the random sequence, so
    /// a new option changes no old seed.
    fn settings(&self) -> Settings {
        Settings::default()
    }

    /// Refuses a tier that is too easy for these options, and says what would work.
    fn offers(&self, _tier: Tier) -> Result<()> {
        Ok(())
    }

    /// How the engine should go about a tier.
    fn plan(&self, tier: Tier) -> Plan {
        Plan::new(tier)
    }

    /// A random solved board with the clues that repair may count on, or `None` if this try failed.
    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<Self::Logic, Self::Answer>>;

    /// Changes the layout a little, best near what `stuck` leaves open, and keeps every shown clue true
    /// of the answer. Gives `false`, and may leave the draft broken, if this try failed.
    fn nudge(
        &self,
        _draft: &mut Draft<Self::Logic, Self::Answer>,
        _stuck: &<Self::Logic as Logic>::State,
        _tier: Tier,
        _random: &mut Random,
    ) -> bool {
        false
    }

    /// What the solve that ended in `stuck` would know of the draft that was nudged since, if all goes
    /// well. Repair tries the rules from there first, and drops a nudge that gains nothing even so.
    /// It only saves time: a nudge that passes is still solved from the start.
    fn resume(
        &self,
        _draft: &Draft<Self::Logic, Self::Answer>,
        _stuck: &<Self::Logic as Logic>::State,
    ) -> Option<<Self::Logic as Logic>::State> {
        None
    }

    /// Cuts a small puzzle out of the draft near what `stuck` leaves open, has it repaired, and puts
    /// it back. [`Plan::parts`] asks for this.
    fn repair_part(
        &self,
        _draft: &mut Draft<Self::Logic, Self::Answer>,
        _stuck: &<Self::Logic as Logic>::State,
        _repairer: &mut Repairer<'_>,
    ) {
    }

    /// For a maker whose nudges let go of the answer: takes it up again from where the rules stopped,
    /// and gives the draft's flaw in that light. Repair calls it on each draft that it might keep.
    fn review(
        &self,
        _draft: &mut Draft<Self::Logic, Self::Answer>,
        _stuck: &<Self::Logic as Logic>::State,
        _tier: Tier,
    ) -> Option<u32> {
        None
    }

    /// Lists the clues that carving may keep or take, shown or not, in a random order with the most
    /// welcome first. A shown clue that is not listed is pinned.
    fn clues(
        &self,
        draft: &Draft<Self::Logic, Self::Answer>,
        tier: Tier,
        random: &mut Random,
        list: &mut Vec<<Self::Logic as Logic>::Clue>,
    );

    /// A clue that says less, to try in place of one that cannot go.
    fn weaker(&self, _clue: <Self::Logic as Logic>::Clue) -> Option<<Self::Logic as Logic>::Clue> {
        None
    }

    /// How far a draft is from looking well made; 0 if it does. Repair weighs it against
    /// [`Logic::open`], and a carved puzzle with a flaw is taken only when better ones prove rare.
    fn flaw(&self, _draft: &Draft<Self::Logic, Self::Answer>, _tier: Tier) -> u32 {
        0
    }
}

/// How much of each stage a genre wants. All limits count steps, never time.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The samples to try for one puzzle. Three puzzles in a row that fail end a run, so these should
    /// take at most a second or two on a grid too small to hold the order.
    pub attempts: u32,
    /// The most nudges that repair tries on a sample.
    pub repairs: u32,
    /// Repair gives a sample up after this many nudges in a row that gain nothing.
    pub stall: u32,
    /// The most by which a nudge may worsen a draft and be kept, at first; it cools to 0.
    pub heat: u32,
    /// The rules by which repair judges a layout, at most the ordered tier's.
    pub repair_with: Tier,
    /// Whether repair is only to improve the layout, which goes on to carving even if unsolved.
    pub repair_is_optional: bool,
    /// How often repair wants a layout to need the ordered tier even with every clue shown. Ask for
    /// this where carving alone seldom makes a puzzle harder.
    pub peaks: u32,
    /// What repair adds to a draft's cost for each of those peaks, and each needed rule, that it lacks.
    pub insistence: u32,
    /// Whether there are clues to take away. Without, a sample is graded as repair leaves it.
    pub carves: bool,
    /// The rules for a first pass of carving. Whatever a second pass with harder rules then takes away
    /// is sure to need them.
    pub carve_with: Tier,
    /// The rules with which carving gathers clues before it takes any away. Easier ones give the same
    /// puzzle, and sooner if the harder rules are slow to find nothing on a nearly bare board.
    pub sweep_with: Tier,
    /// For a fiendish puzzle, the most clues that the easier rules may leave. A draft that keeps more is
    /// given up, and so spared the slow fiendish rules. One more is allowed for each tolerated flaw.
    pub most_to_thin: usize,
    /// Whether a puzzle may need [`Logic::long_shots`]. Without them carving is quicker and keeps more.
    pub long_shots: bool,
    /// Whether repair and carving solve only round each change, as a giant grid wants. It takes
    /// [`Maker::resume`] and [`Logic::focus_on_change`], and may leave a few clues that could go.
    pub is_local: bool,
    /// If not 0, repair goes by [`Maker::repair_part`], for at most so many parts.
    pub parts: u32,
    /// How often to alter a carved puzzle that misses the order, before sampling anew.
    pub steers: u32,
    /// Whether steering nudges the layout, rather than just putting a clue back.
    pub reshapes: bool,
    /// In place of steering, how many small changes to try on a puzzle that is not yet fiendish.
    /// Ask for this where a sample is dear and seldom reaches that tier.
    pub walks: u32,
    /// One more unit of [`Maker::flaw`] is tolerated after each so many samples.
    pub strictness: u32,
    /// How many puzzles that fill the order may be passed over in the hope of a more pleasing one.
    pub passes_over: u32,
    /// Rules of which the puzzle must need at least one.
    pub essential: &'static [&'static str],
}

impl Plan {
    /// No repair, one pass of carving, and a little steering.
    pub const fn new(tier: Tier) -> Self {
        Self {
            attempts: 2_000,
            repairs: 0,
            stall: u32::MAX,
            heat: 0,
            repair_with: tier,
            repair_is_optional: false,
            peaks: 0,
            insistence: 0,
            carves: true,
            carve_with: tier,
            sweep_with: if matches!(tier, Tier::Fiendish) { Tier::Expert } else { tier },
            most_to_thin: usize::MAX,
            long_shots: true,
            is_local: false,
            parts: 0,
            steers: 4,
            reshapes: false,
            walks: 0,
            strictness: 16,
            passes_over: 2,
            essential: &[],
        }
    }
}
