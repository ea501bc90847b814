//! The third judge: what a person can see and say.

use std::ops::ControlFlow::{self, Continue};

use hapax::kit::{Cases, Cells, Rule, Shading, Step, Why};

use crate::board::Board;

pub const fn table<const N: usize>() -> &'static [Rule<Board<N>>] {
    &const {
        [
            Rule::new(
                "no-three",
                "A cell that would make three alike is the other kind.",
                no_three,
            ),
            Rule::new(
                "half-full",
                "A line with all of one kind is the other elsewhere.",
                half_full,
            ),
            Rule::new(
                "line-ways",
                "List the few ways to finish a line, and keep what all agree on.",
                line_ways,
            ),
        ]
    }
}

fn no_three<const N: usize>(board: &Board<N>, known: &Shading<N>, step: &mut Step<Board<N>>) {
    for (cells, other) in [(known.shaded, '.'), (known.unshaded, '#')] {
        let why = |third| {
            let fact = Shading::of(Cells::one(third), other).phrase(&board.frame);
            Why::new(format!("no three in a line are alike, so {fact}"))
        };
        step.each(board.thirds(cells), |thirds| Shading::of(thirds, other), why);
    }
}

fn half_full<const N: usize>(board: &Board<N>, known: &Shading<N>, step: &mut Step<Board<N>>) {
    for line in board.frame.size().lines() {
        let all = board.frame.line(line);
        for (cells, kind, other) in
            [(all & known.shaded, "shaded", '.'), (all & known.unshaded, "unshaded", '#')]
        {
            let why = |text: String| Why::new(text).cells(board.frame.cells(all));
            if 2 * cells.count() > all.count() {
                step.clash(|| why(format!("more than half of {line} is {kind}")));
            } else if 2 * cells.count() == all.count() {
                let rest = Shading::of(all - known.known(), other);
                step.conclude(rest, || {
                    why(format!("half of {line} is {kind}, so {}", rest.phrase(&board.frame)))
                });
            }
        }
    }
}

fn line_ways<const N: usize>(board: &Board<N>, known: &Shading<N>, step: &mut Step<Board<N>>) {
    for line in board.frame.size().lines() {
        let all = board.frame.line(line);
        // Listing a long, bare line would take long, and there would be too many ways anyhow.
        if (1..=8).contains(&(all - known.known()).count()) {
            let subject = || Why::new(format!("finish {line}")).cells(board.frame.cells(all));
            step.by_cases(subject, |cases| fill(board, all, known, Shading::default(), cases));
        }
    }
}

/// Offers each way to finish a line that goes on from `way`, and breaks no rule within the line.
fn fill<const N: usize>(
    board: &Board<N>,
    line: Cells<N>,
    known: &Shading<N>,
    way: Shading<N>,
    cases: &mut Cases<'_, Board<N>>,
) -> ControlFlow<()> {
    let kinds =
        [known.shaded | way.shaded, known.unshaded | way.unshaded].map(|cells| cells & line);
    if kinds
        .iter()
        .any(|&cells| 2 * cells.count() > line.count() || board.thirds(cells).meets(cells))
    {
        return Continue(());
    }
    let Some(cell) = (line - kinds[0] - kinds[1]).first() else { return cases.holds([way]) };
    [true, false].into_iter().try_for_each(|shaded| {
        let mut longer = way;
        longer.set(cell, shaded);
        fill(board, line, known, longer, cases)
    })
}
