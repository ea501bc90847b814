//! The rule table. The arguments about sums are the kit's, and `rules.toml` gives the tiers.

use std::ops::RangeInclusive;

use hapax_kit::digits::find::{self, Subsets};
use hapax_kit::digits::{self, Board, Digits, Fact, HasHouses, Rest, Scale, WIDEST};
use hapax_kit::{Rule, Why};

use crate::logic::Prepared;
use crate::puzzle::TOP;

type Step<'a, const N: usize> = hapax_kit::Step<'a, Prepared<N>>;

pub(crate) const fn table<const N: usize>() -> [Rule<Prepared<N>>; 11] {
    [
        Rule::new(
            "sum-digits",
            "A low sum has no room for high digits, and a high sum none for low ones. The lowest and highest can be made in only one way.",
            sum_digits,
        )
        .once(),
        Rule::new("last-cell", "The last open cell of a run takes what is left of its sum.", |puzzle, board, step| {
            each_rest(puzzle, board, step, 0..=1, |rest, step| rest.last_cell(step));
        })
        .implied_by("partner"),
        digits::line_repeat(),
        Rule::new("partner", "Each candidate of a run's last two cells needs its partner in the other.", |puzzle, board, step| {
            each_rest(puzzle, board, step, 0..=2, |rest, step| rest.partners(step));
        }),
        Rule::new("one-combination", "Only one set of digits makes what is left of a sum from the candidates.", combinations),
        Rule::new("two-combinations", "Two sets of digits can make a sum. A cell keeps what it has in either.", combinations),
        Rule::new(
            "sum-limits",
            "A cell must leave the rest of its run no less than they make at least, and no more than they make at most.",
            |puzzle, board, step| each_rest(puzzle, board, step, 3..=WIDEST, |rest, step| rest.bounds(step)),
        ),
        Rule::new("few-combinations", "Up to four sets of digits can make a sum. A cell keeps what it has in any.", combinations),
        Rule::new("subset", "Two or three cells of a run with only that many digits use them up.", |puzzle, board, step| {
            find::subsets(puzzle, board, step, Subsets::Naked, 2..=3);
        }),
        Rule::new("many-combinations", "Up to eight sets of digits can make a sum. A cell keeps what it has in any.", combinations),
        Rule::new("all-combinations", "A cell keeps what it has in any of the sets that can make a sum, which may be twelve.", combinations),
    ]
}

/// What a sum says before anything is known.
fn sum_digits<const N: usize>(puzzle: &Prepared<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let houses = puzzle.houses();
    for ((run, house), sum) in puzzle.layout.runs.iter().zip(houses.all()).zip(&puzzle.sums) {
        let Some(sum) = *sum else { continue };
        let sets = digits::combinations(run.length, sum.into(), TOP);
        let kept = sets.iter().fold(Digits::NONE, |all, &set| all | set);
        let fact = Fact::along(house, |_| !kept);
        step.conclude(fact, || {
            let (way, cells) = (run.way.name(), Why::count(run.length, "cell"));
            let reason =
                format!("the {sum} {way} has {cells}: {}", limits(houses.scale(), sets, kept));
            houses.so(board, &fact, reason).clues(run.block)
        });
    }
}

/// Why the `sets` that make a sum have just the digits that are `kept`.
fn limits(scale: Scale, sets: &[Digits], kept: Digits) -> String {
    let others = match sets {
        [] => return "no set of different digits fits".to_owned(),
        [set] => {
            let digits = Vec::from_iter(set.numbers().map(|digit| digit.to_string()));
            return format!("it can only be {}", digits.join("+"));
        }
        [set, ..] => set.count() - 1,
    };
    let least = others * (others + 1) / 2;
    let they = if others == 1 { "each is".to_owned() } else { format!("any {others} cells make") };
    let mut reasons = Vec::new();
    if kept.greatest() < TOP {
        reasons.push(format!("{they} at least {least}"));
    } else if kept.least() > 1 {
        reasons.push(format!("{they} at most {}", (TOP + 1) * others - least));
    }
    let twice = Digits::range(kept.least(), kept.greatest()) - kept;
    if !twice.is_empty() {
        reasons.push(format!("{} would repeat", scale.either(twice)));
    }
    reasons.join(", and ")
}

/// Two cells are left to `partner`.
fn combinations<const N: usize>(puzzle: &Prepared<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    each_rest(puzzle, board, step, 3..=WIDEST, |rest, step| rest.combinations(step));
}

/// Shows `rule` what is open of each sum that has changed, and has so many `open` cells.
fn each_rest<const N: usize>(
    puzzle: &Prepared<N>,
    board: &Board<N>,
    step: &mut Step<'_, N>,
    open: RangeInclusive<usize>,
    rule: fn(&Rest<'_, Prepared<N>, N>, &mut Step<'_, N>),
) {
    let (layout, since, mut changed) = (&puzzle.layout, step.since(), std::mem::take(step.memo));
    changed.clear();
    changed.resize(layout.runs.len().div_ceil(64), if since.is_some() { 0 } else { !0 });
    let rows = board.rows().iter().zip(since.map_or(&[][..], Board::rows));
    for ((now, before), through) in rows.zip(layout.through.chunks(WIDEST)) {
        let differing = (0..WIDEST)
            .fold(0_u16, |all, at| all | if now[at] == before[at] { 0 } else { 1 << at });
        for run in digits::ones(differing).flat_map(|at| through[at]).map(usize::from) {
            changed[run / 64] |= 1 << (run % 64);
        }
    }
    let places = changed
        .iter()
        .enumerate()
        .flat_map(|(word, &bits)| digits::ones(bits).map(move |bit| 64 * word + bit));
    for place in places.take_while(|&place| place < layout.runs.len()) {
        let (Some(sum), run) = (puzzle.sums[place], &layout.runs[place]) else { continue };
        let house = &layout.houses.all()[place];
        let (count, total) = house.iter().fold((0, 0), |(count, total), index| {
            (count + usize::from(board[index].is_open()), total + board[index].least())
        });
        if !open.contains(&count) | ((count == 0) & (total == usize::from(sum))) {
            continue;
        }
        let subject = |needs: String| {
            Why::new(format!("the {sum} {} needs {needs}", run.way.name()))
                .clues(run.block)
                .cells(run.cells())
        };
        rule(&Rest::new((puzzle, board), (house, sum.into()), true, &subject), step);
    }
    *step.memo = changed;
}
