//! The tests that every registered genre inherits. They hold its three judges against each other:
//! the checker, the counter and the rules.

mod counting;
mod deducing;
mod writing;

use crate::engine::{Generator, Genre, Made, Notation, Order, Random, Settings, Stop, Tier};
use crate::formats::Record;
use crate::grid::Cell;

/// What a genre gives the suite to work on.
pub(crate) trait Specimen: Notation {
    /// Orders as `(size, options)`, such as `("5", "parks=1 diagonals")`. The first is generated at every
    /// tier and the others at some. Between them they must use every rule, and take about a second.
    const ORDERS: &'static [(&'static str, &'static str)];

    /// A random puzzle so small that every filling can be checked. Many should have several solutions,
    /// some one and some none, and every variant and kind of clue should occur.
    fn tiny(random: &mut Random) -> Self;

    /// The characters that brute force tries in a cell.
    fn fillings(&self, _cell: Cell) -> Vec<char> {
        self.symbols()
    }
}

/// Reads a puzzle from a picture in the text form.
pub(crate) fn puzzle<G: Notation>(text: &str) -> G {
    let record: Record = text.parse().unwrap_or_else(|error| panic!("{error}"));
    let any: &dyn std::any::Any = &*record.puzzle().0;
    any.downcast_ref::<G>().expect("a puzzle of this genre").clone()
}

/// A seeded stream for a test.
pub(crate) fn random() -> Random {
    Random::new(2026, 0, 0)
}

/// Generates `count` puzzles from a fixed seed.
pub(crate) fn generate<G: Genre>(
    size: &str,
    options: &str,
    tier: Tier,
    count: u64,
) -> Vec<Made<G>> {
    let set = |settings: Settings, option: &str| {
        let (name, value) = option.split_once('=').unwrap_or((option, "true"));
        settings.with(name, value)
    };
    let settings = options.split_whitespace().fold(Settings::default(), set);
    let order = Order { size: Some(size.parse().unwrap()), settings, ..Order::at(tier) };
    let generator = Generator::<G>::new(&order, 1, None).unwrap_or_else(|error| panic!("{error}"));
    let make = |place| {
        let made = generator.make(place, &Stop::default());
        let made = made.unwrap_or_else(|| panic!("no {tier} {size} {options} at place {place}"));
        assert!(made.puzzle.fits(&generator.order().settings), "{options}: {:?}", made.puzzle);
        made
    };
    (0..count).map(make).collect()
}

/// A few puzzles of each order.
fn specimens<G: Specimen>() -> Vec<Made<G>> {
    let mut all = Vec::new();
    for (at, (size, options)) in G::ORDERS.iter().enumerate() {
        let (tiers, count) = match at {
            0 => (&Tier::ALL[..], 6),
            _ => (&[Tier::Easy, Tier::Medium, Tier::Hard][..], 2),
        };
        for &tier in tiers {
            let made = generate::<G>(size, options, tier, count);
            assert!(made.iter().all(|made| made.grade.tier() == Some(tier)));
            all.extend(made);
        }
    }
    all
}

fn show<G: Notation>(puzzle: &G) -> String {
    Record::new(crate::Puzzle::new(puzzle.clone())).to_text()
}

macro_rules! tests {
    ($genre:ty: $($file:ident :: $test:ident),*) => {
        static SPECIMENS: std::sync::LazyLock<Vec<super::Made<$genre>>> =
            std::sync::LazyLock::new(super::specimens);
        $(#[test] fn $test() { super::$file::$test::<$genre>(&SPECIMENS) })*
    };
}

macro_rules! suites {
    ($($folder:ident :: $genre:ident,)*) => {$(

        mod $folder {
            tests!(crate::genres::$folder::$genre:
                counting::the_counter_equals_brute_force,
                counting::generated_puzzles_are_unique_and_pass_the_check,
                deducing::no_rule_loses_a_solution,
                deducing::rules_are_monotone,
                deducing::the_quick_route_loses_no_deduction,
                deducing::every_rule_is_used,
                deducing::turning_changes_no_id_tier_or_score,
                deducing::steps_decide_every_open_cell_rightly,
                deducing::clues_hide_and_show_again,
                writing::every_format_round_trips,
                writing::drawings_stay_in_their_bounds
            );
        }
    )*};
}
super::registry!(suites);
