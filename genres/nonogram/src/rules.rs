//! The rules. All but `edge-logic` look at one line at a time.

use std::ops::ControlFlow::Continue;

use hapax_kit::{Line, Logic, Rule, Why};

use crate::bits::{Board, Known, below, blocks, ones};
use crate::logic::{Clues, Fact};
use crate::places::{Misfit, Places, Run};
use crate::puzzle::spot;

type Step<'a> = hapax_kit::Step<'a, Clues>;

pub(crate) const RULES: &[Rule<Clues>] = &[
    Rule::new(
        "line-done",
        "A line that has all its shaded cells is unshaded everywhere else.",
        line_done,
    )
    .routine("each line that has all its shaded cells is unshaded everywhere else"),
    Rule::new(
        "overlap",
        "A run covers the cells that it would cover with the runs slid to either end of the line.",
        overlap,
    ),
    Rule::new(
        "edge-run",
        "A shaded cell at the end of a line, or next to its finished part, starts the next run.",
        edge_run,
    ),
    Rule::new(
        "end-run",
        "Shaded cells so near an end that only the outermost unfinished run can cover them hold that run in place.",
        end_run,
    ),
    Rule::new(
        "margin",
        "Cells outside the first and the last unfinished run of a line are unshaded.",
        margin,
    ),
    Rule::new(
        "out-of-reach",
        "A cell that no run can cover, as in a gap too small for any, is unshaded.",
        out_of_reach,
    ),
    Rule::new(
        "only-run",
        "Shaded cells that only one run can cover hold that run in place.",
        only_run,
    ),
    Rule::new(
        "either-run",
        "Shaded cells that belong to one of two runs extend as far as both would take them.",
        either_run,
    ),
    Rule::new(
        "anchored-run",
        "A run that shaded cells hold in place leaves less room for the runs on either side.",
        anchored_run,
    ),
    Rule::new(
        "which-run",
        "Try each run to which some shaded cells may belong, slide the others, and keep what all agree on.",
        which_run,
    ),
    Rule::new(
        "run-places",
        "Try each place of one run, slide the others, and keep what all agree on.",
        run_places,
    ),
    Rule::new(
        "edge-logic",
        "Try each place of one run against the lines that cross it and the lines beside it.",
        edge_logic,
    ),
];

/// One line, as a rule sees it.
struct View<'a> {
    clues: &'a Clues,
    index: usize,
    line: Line,
    places: &'a Places,
}

impl View<'_> {
    fn name(&self, run: usize) -> String {
        self.clues.run_name(self.index, run)
    }

    fn cells(&self, cells: u64) -> String {
        self.clues.stretches(self.index, cells)
    }

    fn why(&self, text: String, cells: u64) -> Why {
        Why::new(text).clue(spot(self.line)).cells(self.clues.cells(self.index, cells))
    }

    fn news(&self, known: Known) -> Option<Fact> {
        let new = known.without(self.places.known);
        (new.cells() != 0).then(|| Fact::new(self.index, new))
    }

    /// Concludes what is new in `known`, for a reason that rests on the cells `seen`.
    fn conclude(&self, step: &mut Step<'_>, known: Known, seen: u64, reason: impl Fn() -> String) {
        let Some(fact) = self.news(known) else { return };
        step.conclude(fact, || {
            let [shaded, unshaded] = [fact.known.shaded, fact.known.unshaded];
            let so = match blocks(shaded).chain(blocks(unshaded)).count() {
                ..4 => self.clues.phrase(fact),
                _ if shaded == 0 => format!("{} more cells are unshaded", unshaded.count_ones()),
                _ => format!("{} more cells are decided", fact.known.cells().count_ones()),
            };
            self.why(format!("{}, so {so}", reason()), seen | fact.known.cells())
        });
    }

    fn misfit(&self, misfit: Misfit) -> Why {
        match misfit {
            Misfit::NoRoom => self.why(format!("the runs of {} no longer fit", self.line), 0),
            Misfit::Stray(block) => {
                self.why(format!("no run of {} can cover {}", self.line, self.cells(block)), block)
            }
        }
    }

    /// The case that a run lies in the places `held`.
    fn case(&self, run: usize, held: Run) -> Fact {
        Fact { run: Some(run), ..Fact::new(self.index, held.certain(self.places.all)) }
    }

    /// The blocks of shaded cells that just one run can cover, each with that run held to it.
    fn anchors(&self) -> impl Iterator<Item = (u64, usize, Run)> {
        blocks(self.places.known.shaded)
            .filter_map(|block| self.places.only_owner(block).map(|(run, held)| (block, run, held)))
    }

    fn anchor_reason(&self, block: u64, run: usize) -> String {
        format!("in {} only {} can cover {}", self.line, self.name(run), self.cells(block))
    }

    /// Argues by cases, in each of which one run is held to some places and `follows` gives the rest.
    fn split(
        &self,
        step: &mut Step<'_>,
        ways: impl Iterator<Item = (usize, Run)> + Clone,
        follows: impl Fn(usize, Run) -> Result<Known, Misfit>,
        subject: impl Fn(usize) -> Why,
    ) {
        let count = ways.clone().count();
        if count < 2 || count > step.most() {
            return;
        }
        // Most splits agree on nothing, which a word of bits shows sooner than the engine would.
        let mut outcomes = ways.clone().filter_map(|(run, held)| follows(run, held).ok());
        let anything = Known { shaded: u64::MAX, unshaded: u64::MAX };
        if outcomes.try_fold(anything, |all, one| Some(self.news(all.common(one))?.known)).is_none()
        {
            return;
        }
        step.by_cases(
            || subject(count),
            |cases| {
                for (run, held) in ways.clone() {
                    match follows(run, held) {
                        Ok(known) => {
                            cases.holds([self.case(run, held), Fact::new(self.index, known)])?
                        }
                        Err(misfit) => {
                            cases.fails([self.case(run, held)], || self.misfit(misfit))?
                        }
                    }
                }
                Continue(())
            },
        );
    }

    /// Argues by the runs to which each block may belong.
    fn split_blocks(
        &self,
        step: &mut Step<'_>,
        follows: impl Fn(usize, Run) -> Result<Known, Misfit>,
    ) {
        for block in blocks(self.places.known.shaded) {
            self.split(step, self.places.owners(block), &follows, |count| {
                let text =
                    format!("one of {count} runs of {} covers {}", self.line, self.cells(block));
                self.why(text, block)
            });
        }
    }

    /// Each place of a run.
    fn ways(&self, run: usize) -> impl Iterator<Item = (usize, Run)> + Clone + use<> {
        let Run { length, starts } = self.places.runs[run];
        ones(starts).map(move |start| (run, Run { length, starts: 1 << start }))
    }

    fn ways_subject(&self, run: usize, count: usize) -> Why {
        let text = format!("{} of {} has {count} places left", self.name(run), self.line);
        self.why(text, self.places.runs[run].reach())
    }
}

/// Shows `rule` each line that differs from `since` and has an open cell. A full line is only checked.
fn each_line(
    (clues, board, since): (&Clues, &Board, Option<&Board>),
    step: &mut Step<'_>,
    rule: impl Fn(&View<'_>, &mut Step<'_>),
) {
    let mut places = Places::default();
    for (index, &known) in board.lines.iter().enumerate() {
        let (runs, all) = (&clues.runs[index], board.all(index));
        let is_right =
            || blocks(known.shaded).map(|b| b.count_ones() as u8).eq(runs.iter().copied());
        if since.is_some_and(|since| since.lines[index] == known)
            || (known.cells() == all && is_right())
        {
            continue;
        }
        places.reset(runs, known, all);
        let fit = places.settle();
        let view = View { clues, index, line: board.line(index), places: &places };
        match fit {
            Ok(()) => rule(&view, step),
            Err(misfit) => step.clash(|| view.misfit(misfit)),
        }
    }
}

fn changed_lines(
    clues: &Clues,
    board: &Board,
    step: &mut Step<'_>,
    rule: impl Fn(&View<'_>, &mut Step<'_>),
) {
    each_line((clues, board, step.since()), step, rule);
}

fn unshaded(cells: u64) -> Known {
    Known { shaded: 0, unshaded: cells }
}

fn line_done(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    let since = step.since();
    for (index, known) in board.lines.iter().enumerate() {
        if since.is_some_and(|since| since.lines[index] == *known) {
            continue;
        }
        let total: u32 = clues.runs[index].iter().map(|&run| u32::from(run)).sum();
        let (line, rest) = (board.line(index), board.all(index) & !known.cells());
        let why = |text| Why::new(text).clue(spot(line)).cells(clues.cells(index, known.shaded));
        if known.shaded.count_ones() > total {
            step.clash(|| {
                let shaded = Why::count(known.shaded.count_ones() as usize, "shaded cell");
                why(format!("{line} has {shaded}, but its runs add up to {total}"))
            });
        } else if known.shaded.count_ones() == total && rest != 0 {
            step.conclude(Fact::new(index, unshaded(rest)), || match total {
                0 => why(format!("{line} has no run, so it is unshaded")),
                _ => why(format!("{line} has all its shaded cells, so the rest of it is unshaded")),
            });
        }
    }
}

fn overlap(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        for (index, run) in view.places.runs.iter().enumerate() {
            view.conclude(step, run.certain(view.places.all), run.reach(), || {
                let (name, line) = (view.name(index), view.line);
                let span = view.cells(
                    below(64 - run.reach().leading_zeros()) & !below(run.reach().trailing_zeros()),
                );
                match run.starts.is_power_of_two() {
                    true => format!("{name} of {line} has room only in {span}"),
                    false => format!("{name} of {line} has room only within {span}"),
                }
            });
        }
    });
}

/// The cells that lie before a run's earliest place, and those after its latest.
fn outside(run: Run) -> [u64; 2] {
    [below(run.starts.trailing_zeros()), !below(run.starts.ilog2() + run.length)]
}

fn edge_run(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        let Places { known, all, .. } = *view.places;
        for (end, run) in view.places.outer_runs().into_iter().flatten().enumerate() {
            let Run { length, starts } = view.places.runs[run];
            let start = [starts.trailing_zeros(), starts.ilog2()][end];
            let (held, tip) =
                (Run { length, starts: 1 << start }, 1 << [start, start + length - 1][end]);
            if known.shaded & tip != 0 && outside(held)[end] & all & !known.cells() == 0 {
                view.conclude(step, held.certain(all), tip, || {
                    let (cell, way) = (view.cells(tip), ["starts", "ends"][end]);
                    let cause = match outside(held)[end] & all {
                        0 => "it is at the edge",
                        _ if end == 0 => "every cell before it is decided",
                        _ => "every cell after it is decided",
                    };
                    format!("{cell} {way} {} of {}, as {cause}", view.name(run), view.line)
                });
            }
        }
    });
}

fn end_run(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        let Some(outer) = view.places.outer_runs() else { return };
        let open = view.places.all & !view.places.known.cells();
        for (block, run, held) in view.anchors().filter(|(_, run, _)| outer.contains(run)) {
            let beyond = |end: usize| if outer[end] == run { outside(held)[end] & open } else { 0 };
            let known = held.certain(view.places.all).with(unshaded(beyond(0) | beyond(1)));
            view.conclude(step, known, block, || view.anchor_reason(block, run));
        }
    });
}

fn margin(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        let open = view.places.all & !view.places.known.cells();
        for (end, run) in view.places.outer_runs().into_iter().flatten().enumerate() {
            let held = view.places.runs[run];
            view.conclude(step, unshaded(outside(held)[end] & open), 0, || {
                let (rank, limit, cell) = match end {
                    0 => ("first", "start before", held.reach().trailing_zeros()),
                    _ => ("last", "end after", held.reach().ilog2()),
                };
                let (line, name, cell) = (view.line, view.name(run), view.cells(1 << cell));
                format!(
                    "the {rank} unfinished run of {line}, {name}, has no room to {limit} {cell}"
                )
            });
        }
    });
}

fn out_of_reach(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        let Places { known, all, .. } = *view.places;
        for gap in blocks(all & !view.places.reach() & !known.cells()) {
            let around = gap << 1 | gap >> 1;
            view.conclude(step, unshaded(gap), around & all, || {
                let (line, cells) = (view.line, view.cells(gap));
                match (around & all & !gap & !known.unshaded, around & known.shaded) {
                    (0, _) => {
                        format!("no run of {line} that could come there fits the gap at {cells}")
                    }
                    (_, 0) => format!("no run of {line} can slide as far as {cells}"),
                    (_, beside) => {
                        let joined = blocks(known.shaded).filter(|&block| block & beside != 0);
                        let joined = view.cells(joined.sum());
                        format!("no run of {line} can cover {cells} together with {joined}")
                    }
                }
            });
        }
    });
}

fn only_run(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        for (block, run, held) in view.anchors() {
            view.conclude(step, held.certain(view.places.all), block, || {
                view.anchor_reason(block, run)
            });
        }
    });
}

fn either_run(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        view.split_blocks(step, |_, held| Ok(held.certain(view.places.all)));
    });
}

fn anchored_run(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        for (block, run, held) in view.anchors() {
            let reason = || view.anchor_reason(block, run);
            match view.places.given(run, held) {
                Ok(known) => view
                    .conclude(step, known, block, || reason() + "; the others must fit around it"),
                Err(_) => step.clash(|| {
                    view.why(reason() + ", and then the others cannot finish the line", block)
                }),
            }
        }
    });
}

fn which_run(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        view.split_blocks(step, |run, held| view.places.given(run, held));
    });
}

fn run_places(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    changed_lines(clues, board, step, |view, step| {
        for run in 0..view.places.runs.len() {
            let follows = |run, held| view.places.given(run, held);
            view.split(step, view.ways(run), follows, |count| view.ways_subject(run, count));
        }
    });
}

/// The outermost unfinished run of a line is tried in each place. One round fills the crossing lines,
/// and a second shows whether the lines beside it can take that.
fn edge_logic(clues: &Clues, board: &Board, step: &mut Step<'_>) {
    each_line((clues, board, None), step, |view, step| {
        let Some([first, last]) = view.places.outer_runs() else { return };
        for run in (first..=last).filter(|run| [first, last].contains(run)) {
            let count = view.ways(run).count();
            if count > step.most() {
                continue;
            }
            step.by_cases(
                || view.ways_subject(run, count),
                |cases| {
                    for (run, held) in view.ways(run) {
                        let case = view.case(run, held);
                        match view.places.given(run, held) {
                            Ok(known) => cases.follow([case, Fact::new(view.index, known)], 2)?,
                            Err(misfit) => cases.fails([case], || view.misfit(misfit))?,
                        }
                    }
                    Continue(())
                },
            );
        }
    });
}
