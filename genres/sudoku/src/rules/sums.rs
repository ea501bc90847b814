//! Cells with a known total: a killer's cages, and the innies and outies that the rule of 45 gives.

use hapax_kit::Why;
use hapax_kit::digits::{Board, HasHouses};

use crate::layout::{Area, Source, Sum, area};
use crate::logic::Prepared;

type Step<'a> = hapax_kit::Step<'a, Prepared>;
type Rest<'a> = hapax_kit::digits::Rest<'a, Prepared>;

/// The most open innies or outies that a reader is asked to add up.
const MOST_OPEN: usize = 4;

/// Shows `rule` each sum that `is_wanted`, unless none of its cells has changed.
fn each_sum(
    (puzzle, board): (&Prepared, &Board),
    step: &mut Step<'_>,
    is_wanted: fn(&Source) -> bool,
    rule: fn(&Rest<'_>, &mut Step<'_>),
) {
    let mut sums = puzzle.layout.sums.iter().filter(|sum| is_wanted(&sum.source)).peekable();
    let since = sums.peek().and_then(|_| step.since());
    for sum in sums
        .filter(|sum| since.is_none_or(|since| sum.cells.iter().any(|at| since[at] != board[at])))
    {
        let (subject, is_cage) = (|needs| subject(puzzle, sum, needs), is_cage(&sum.source));
        let mut rest = Rest::new((puzzle, board), (&sum.cells, sum.total), is_cage, &subject);
        if is_cage {
            rule(&rest, step);
        } else if rest.cells.len() <= MOST_OPEN {
            let open = Area::from_iter(rest.cells.iter());
            rest.is_distinct =
                open.into_iter().all(|at| (open - puzzle.houses().peers(at)).count() == 1);
            rule(&rest, step);
        }
    }
}

fn is_cage(source: &Source) -> bool {
    matches!(source, Source::Cage)
}

/// Says what a sum `needs`, and points to its cells and to the cages from which it comes.
fn subject(puzzle: &Prepared, sum: &Sum, needs: String) -> Why {
    let text = match &sum.source {
        Source::Cage => format!("the {} cage needs {needs}", sum.total),
        Source::Innies(span) => {
            let (name, total, caged) = (span.name(), span.total(), span.total() - sum.total);
            format!(
                "{name} must make {total}, and the cages inside make {caged}. The rest needs {needs}"
            )
        }
        Source::Outies(span) => {
            let (name, total, caged) = (span.name(), span.total(), span.total() + sum.total);
            format!(
                "the cages over {name} make {caged}, with {total} inside. The rest needs {needs}"
            )
        }
    };
    let is_used = |cage: Area| match &sum.source {
        Source::Cage => cage.has(sum.cells.at(0)),
        Source::Innies(span) => cage.within(span.cells),
        Source::Outies(span) => cage.meets(span.cells),
    };
    let cages = puzzle.layout.shape.cages.iter();
    let used = cages.filter(|cage| is_used(area(cage.cells.iter().copied())));
    Why::new(text).clues(used.map(|cage| cage.cells[0])).cells(puzzle.houses().cells_of(&sum.cells))
}

/// Two cells need partners. More need the others to be able to make up the rest.
fn digits(rest: &Rest<'_>, step: &mut Step<'_>) {
    rest.partners(step);
    rest.bounds(step);
}

pub(super) fn cage_last(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    each_sum((puzzle, board), step, is_cage, |rest, step| rest.last_cell(step));
}

pub(super) fn cage_digits(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    each_sum((puzzle, board), step, is_cage, digits);
}

pub(super) fn rule_of_45(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    let is_one_house = |source: &_| matches!(source, Source::Innies(span) | Source::Outies(span) if span.count == 1);
    each_sum((puzzle, board), step, is_one_house, |rest, step| rest.last_cell(step));
}

pub(super) fn innies_outies(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    each_sum((puzzle, board), step, |source| !is_cage(source), |rest, step| rest.partners(step));
}

pub(super) fn combinations(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    each_sum((puzzle, board), step, is_cage, |rest, step| rest.combinations(step));
}

pub(super) fn hidden_cages(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    each_sum(
        (puzzle, board),
        step,
        |source| !is_cage(source),
        |rest, step| {
            digits(rest, step);
            rest.combinations(step);
        },
    );
}

pub(super) fn all_combinations(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    each_sum((puzzle, board), step, |_| true, |rest, step| rest.combinations(step));
}
