//! The tests that every genre inherits. They hold its three judges against each other: the checker,
//! the counter and the rules. Implement [`Specimen`], and call [`test_suite!`](crate::test_suite).

#[doc(hidden)]
pub mod counting;
#[doc(hidden)]
pub mod deducing;
#[doc(hidden)]
pub mod explaining;
mod fixtures;
mod second_opinion;
mod specimen;
mod trial;
#[doc(hidden)]
pub mod writing;

pub use fixtures::{generate, ordered, puzzle, random, read, show, take, url};
pub use second_opinion::second_opinion;
pub use specimen::Specimen;
#[doc(hidden)]
pub use trial::Trial;

use crate::engine::{Ladder, Limits, Logic, Made, RuleSet, Solver, Tier, count, grade, id};

/// Applies the named rules of the default set until they give no more. Gives `false` on a contradiction.
pub fn deduce<L: Logic>(logic: &L, names: &[&str], state: &mut L::State) -> bool {
    let rules = RuleSet::standard::<L::Puzzle>();
    let others = rules.rules().iter().map(|rule| rule.name).filter(|name| !names.contains(name));
    let ladder = Ladder::new(&rules, Tier::Fiendish, &Vec::from_iter(others));
    Solver::new().exhaust(logic, &ladder, state)
}

/// A few puzzles of each order.
#[doc(hidden)]
pub fn specimens<G: Specimen>() -> Vec<Made<G>> {
    let (mut all, rules) = (Vec::new(), RuleSet::standard::<G>());
    for (at, (size, options)) in G::ORDERS.iter().enumerate() {
        let (tiers, count) = match at {
            0 => (&Tier::ALL[..], 6),
            _ => (&[Tier::Easy, Tier::Medium, Tier::Hard][..], 2),
        };
        for &tier in tiers.iter().filter(|&&tier| rules.rules().iter().any(|r| r.tier == tier)) {
            let made = generate::<G>(size, options, tier, count);
            assert!(made.iter().all(|made| made.grade.tier() == Some(tier)));
            all.extend(made);
        }
    }
    all.extend(G::RARITIES.iter().map(|text| {
        let puzzle = puzzle::<G>(text);
        let solution = count(&puzzle, Limits::default()).pictures.remove(0);
        Made { id: id(&puzzle), grade: grade(&puzzle, &rules).unwrap(), puzzle, solution }
    }));
    all
}

/// Writes the shared tests for a genre that implements [`Specimen`](crate::suite::Specimen).
/// The crate needs `proptest` among its dev-dependencies.
#[macro_export]
macro_rules! test_suite {
    ($genre:ty) => {
        $crate::test_suite!($genre:
            counting::tiny_boards_have_no_solution_one_and_several,
            counting::generated_puzzles_are_unique_and_pass_the_check,
            deducing::every_rule_is_used,
            deducing::turning_changes_no_id_tier_or_score,
            explaining::steps_decide_every_open_cell_rightly,
            explaining::steps_keep_their_bounds,
            explaining::hints_hold_only_what_their_cell_rests_on,
            deducing::clues_hide_and_show_again,
            writing::every_format_round_trips,
            writing::drawings_stay_in_their_bounds;
            counting::the_counter_equals_brute_force,
            deducing::no_rule_loses_a_solution,
            deducing::rules_are_monotone,
            deducing::the_quick_route_loses_no_deduction,
            explaining::cases_cover_every_solution
        );
    };
    ($genre:ty: $($file:ident :: $test:ident),*; $($module:ident :: $property:ident),*) => {
        static SPECIMENS: ::std::sync::LazyLock<Vec<$crate::Made<$genre>>> =
            ::std::sync::LazyLock::new($crate::suite::specimens);
        $(#[test] fn $test() { $crate::suite::$file::$test::<$genre>(&SPECIMENS) })*
        $(#[test] fn $property() { for_all_trials($crate::suite::$module::$property::<$genre>) })*

        fn for_all_trials(property: fn(&[$crate::Made<$genre>], &$crate::suite::Trial)) {
            use ::proptest::{collection::vec, prelude::*, test_runner};
            let config = ProptestConfig {
                cases: 100,
                max_shrink_iters: 64,
                failure_persistence: None,
                rng_seed: test_runner::RngSeed::Fixed(2026),
                ..ProptestConfig::default()
            };
            let pick = || 0..1_usize << 16;
            let trials = (any::<u64>(), pick(), vec(pick(), 0..3), vec(pick(), 0..9))
                .prop_map(|(seed, specimen, hidden, known)| $crate::suite::Trial { seed, specimen, hidden, known });
            let outcome = test_runner::TestRunner::new(config).run(&trials, |trial| {
                property(&SPECIMENS, &trial);
                Ok(())
            });
            outcome.unwrap_or_else(|failure| panic!("{failure}"));
        }
    };
}
