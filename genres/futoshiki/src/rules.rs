//! The rule table, and the arguments about signs. `rules.toml` gives the tiers.

use hapax_kit::digits::{self, Board, Digits, Fact, Group};
use hapax_kit::{Rule, Why};

use crate::prepared::Prepared;
use crate::puzzle::Sign;

type Step<'a> = hapax_kit::Step<'a, Prepared>;

pub(crate) const RULES: &[Rule<Prepared>] = &[
    Rule::new("sign-ends", "The smaller side of a sign is not the highest digit, and the larger side is not 1.", sign_ends)
        .routine("the smaller side of a sign is never the highest digit, and the larger side is never 1")
        .once(),
    digits::naked_single().routine("one cell after another has just one candidate left that would not repeat a placed digit").cheap(),
    Rule::new("sign-digit", "A digit on one side of a sign limits the other side.", sign_digit)
        .implied_by("sign-range")
        .cheap(),
    digits::line_repeat().cheap(),
    digits::last_place().cheap(),
    Rule::new(
        "sign-range",
        "The smaller side of a sign is below the highest candidate of the larger, and the larger is above the lowest of the smaller. So a chain of signs narrows each cell along it.",
        sign_range,
    )
    .cheap(),
    Rule::new(
        "two-signs",
        "A cell that is larger than both its neighbours in a line must top two different digits. Likewise for a smaller one.",
        two_signs,
    ),
    digits::small_subset(),
    digits::small_fish(),
    digits::pair_chain(),
];

/// Nothing is below 1, or above the highest digit.
fn sign_ends(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    let all = puzzle.houses.scale().all();
    for &sign in &puzzle.signs {
        let lost = [all.highest(), all.lowest()];
        if board[usize::from(sign[0])].meets(lost[0]) || board[usize::from(sign[1])].meets(lost[1])
        {
            let fact = Fact::along(&Group::from_iter(sign.map(usize::from)), |side| lost[side]);
            step.conclude(fact, || {
                about([sign], puzzle.houses.so(board, &fact, Sign::at(sign).to_string()))
            });
        }
    }
}

/// A placed digit limits the other side of each of its signs.
fn sign_digit(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    limit_sides(puzzle, board, step, |known| !known.is_open());
}

/// So does the range of a cell's candidates.
fn sign_range(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    limit_sides(puzzle, board, step, |_| true);
}

/// Limits one side of each sign by the other, where that other's candidates pass `is_used`.
#[inline]
fn limit_sides(
    puzzle: &Prepared,
    board: &Board,
    step: &mut Step<'_>,
    is_used: impl Fn(Digits) -> bool,
) {
    for &sign in &puzzle.signs {
        let (smaller, larger) = (usize::from(sign[0]), usize::from(sign[1]));
        let (low, high) = (board[smaller], board[larger]);
        let mut limit = |index, lost: Digits, other: usize, end: Digits, way| {
            let fact = Fact::is_not(index, lost);
            step.conclude(fact, || {
                let way = if board[other].is_open() { way } else { "" };
                let reason = format!(
                    "{}, and {} is {way}{}",
                    Sign::at(sign),
                    digits::cell(other),
                    end.least()
                );
                about([sign], puzzle.houses.so(board, &fact, reason))
            });
        };
        // Compared as numbers, this says that the larger side has no candidate above all of the smaller's.
        if is_used(high) && high - low <= low {
            limit(smaller, !high.highest().below(), larger, high.highest(), "at most ");
        }
        if is_used(low) && high.lowest() <= low.lowest() {
            limit(larger, !low.lowest().above(), smaller, low.lowest(), "at least ");
        }
    }
}

/// Two cells of a line differ, so a cell between them that is larger than both tops their second lowest digit.
fn two_signs(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    for &first in &puzzle.signs {
        // `own` is the side of both signs on which the middle cell stands.
        for (own, other) in [(0, 1), (1, 0)] {
            let (middle, one) = (usize::from(first[own]), usize::from(first[other]));
            let two = (2 * middle).wrapping_sub(one);
            if one > middle || two >= digits::WIDEST * digits::WIDEST {
                continue;
            }
            let mut second = first;
            second[other] = two as u8;
            let both = board[one] | board[two];
            let (limit, lost, than, way) = match own {
                0 => {
                    let limit = (both - both.highest()).highest();
                    (limit, !limit.below(), "smaller", "at most")
                }
                _ => {
                    let limit = (both - both.lowest()).lowest();
                    (limit, !limit.above(), "larger", "at least")
                }
            };
            if board[middle].meets(lost) && puzzle.find(Sign::at(second)).is_ok() {
                let fact = Fact::is_not(middle, lost);
                step.pattern(2, fact, || {
                    let ([middle, one, two], limit) = ([middle, one, two].map(digits::cell), limit.least());
                    let reason = format!("{middle} is {than} than both {one} and {two}. Those differ, and one of them is {way} {limit}");
                    about([first, second], puzzle.houses.so(board, &fact, reason))
                });
            }
        }
    }
}

/// Names both cells of each sign as the clues on which a reason rests.
fn about<const K: usize>(signs: [[u8; 2]; K], why: Why) -> Why {
    why.clues(signs.as_flattened().iter().map(|&index| digits::cell(index.into())))
}
