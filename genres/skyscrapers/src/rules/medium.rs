//! Counting the towers that one clue sees, without listing orders.

use hapax_kit::Why;
use hapax_kit::digits::{Board, Digits, Fact, Lineup, WIDEST};

use crate::city::{City, Step};

/// With a 2, a first tower and the tallest are all that is seen: the second tallest is not next.
pub(super) fn clue_two(city: &City, board: &Board, step: &mut Step<'_>) {
    let scale = city.scale;
    for sight in city.sights(city.streets).filter(|sight| sight.clue == 2 && scale.top() > 1) {
        let (first, second) = (sight.street.lot(0), sight.street.lot(1));
        let height = scale.only(scale.top() - 1);
        if board[second].meets(height) && !board[first].meets(scale.park()) {
            let fact = Fact::is_not(second.index(), height);
            step.conclude(fact, || {
                let (shows, height, tallest) = (sight.shows(), city.scale.the(height), scale.top());
                let reason = format!(
                    "{shows}, {first} and the {tallest}, and {height} in {second} would be a third"
                );
                city.houses.so(board, &fact, reason).clue(sight.spot()).cells([first.cell()])
            });
        }
    }
}

/// A tower near a clue needs enough taller ones that are not already hidden.
pub(super) fn hidden_heights(city: &City, board: &Board, step: &mut Step<'_>) {
    let towers = city.scale.digits();
    for sight in city.sights(city.changed(board, step.since())) {
        let (mut hidden, mut tallest) = (Digits::NONE, Digits::NONE);
        for placed in sight.street.lots().map(|lot| board[lot].placed() & towers) {
            hidden |= placed.when(placed < tallest);
            tallest = tallest.max(placed);
        }
        let in_view = towers - hidden;
        let Some(spare) = in_view.count().checked_sub(sight.clue) else {
            step.clash(|| sight.but(format!("only {} can be seen", city.scale.all_of(in_view))));
            continue;
        };
        // Each place further from the clue needs one taller tower less.
        let mut limits = in_view.each().skip(spare + 1);
        let too_tall = |_| limits.next().map_or(Digits::NONE, |limit| towers - limit.below());
        let fact = sight.street.fact(too_tall);
        step.conclude(fact, || {
            let (shows, in_view) = (sight.shows(), city.scale.all_of(in_view));
            let reason = format!("{shows}, and only {in_view} are not hidden by a taller one");
            city.houses
                .so(
                    board,
                    &fact,
                    reason + ": a tower must leave enough of them to be seen behind it",
                )
                .clue(sight.spot())
        });
    }
}

/// If the tallest towers are placed and show one fewer than the clue, the first hides all before them.
pub(super) fn first_hides(city: &City, board: &Board, step: &mut Step<'_>) {
    for sight in city.sights(city.changed(board, step.since())) {
        let first = board[sight.street.lot(0)];
        if sight.clue < 2 || first.meets(city.scale.park()) {
            continue;
        }
        let lots = sight.street.read(board);
        let Some((front @ 2.., seen)) = tallest_in_view(city, &lots, sight.clue - 1) else {
            continue;
        };
        let to_hide = lots[1..front].iter().fold(Digits::NONE, |most, lot| most.max(lot.lowest()));
        let highest = (first & seen.below()).highest();
        let fact = sight.street.fact(|at| match at {
            0 => to_hide | to_hide.below(),
            _ => (!highest.below()).when(at < front),
        });
        step.conclude(fact, || {
            let (shows, first, seen) =
                (sight.shows(), sight.street.lot(0), city.scale.all_of(seen));
            let between = Why::list((1..front).map(|at| sight.street.lot(at)));
            let reason = format!("{shows}: {first}, then {seen}. {first} must hide {between}");
            city.houses.so(board, &fact, reason).clue(sight.spot())
        });
    }
}

/// Goes down from the tallest tower, while each is placed, until `wanted` of them are in view.
/// Gives the place of the nearest, and their heights.
fn tallest_in_view(city: &City, lots: &Lineup, wanted: usize) -> Option<(usize, Digits)> {
    let (mut front, mut seen, mut rest) = (lots.len(), Digits::NONE, city.scale.digits());
    while seen.count() < wanted {
        let height = rest.highest();
        let place = lots.iter().position(|&lot| lot == height && !lot.is_empty())?;
        seen |= height.when(place < front);
        (front, rest) = (front.min(place), rest - height);
    }
    Some((front, seen))
}

/// A candidate goes if too many towers would surely be seen with it, or too few possibly.
pub(super) fn sight_bounds(city: &City, board: &Board, step: &mut Step<'_>) {
    for sight in city.sights(city.changed(board, step.since())) {
        let lots = sight.street.read(board);
        let low = |at: usize| city.scale.number(lots[at]) as u8;
        let high = |at: usize| city.scale.number(lots[at].highest()) as u8;
        // Surely seen: a tower that no earlier lot can top. Possibly: it can top all their lowest.
        let surely = Tally::new(lots.len(), low, high, true);
        let possibly = Tally::new(lots.len(), high, low, false);
        if surely.total() > sight.clue {
            step.clash(|| sight.but(format!("{} are sure to be seen", surely.total())));
            continue;
        }
        if possibly.total() < sight.clue {
            step.clash(|| sight.but(format!("at most {} can be seen", possibly.total())));
            continue;
        }
        for (at, lot) in lots.iter().enumerate().filter(|(_, lot)| lot.is_open()) {
            let (mut too_many, mut too_few) = (Digits::NONE, Digits::NONE);
            for height in lot.each() {
                let number = city.scale.number(height) as u8;
                too_many |= height.when(surely.with(at, number) > sight.clue);
                too_few |= height.when(possibly.with(at, number) < sight.clue);
            }
            for (lost, result) in [(too_many, "more would"), (too_few, "fewer could")] {
                if !lost.is_empty() {
                    let lot = sight.street.lot(at);
                    let fact = Fact::is_not(lot.index(), lost);
                    step.conclude(fact, || {
                        let (shows, lost) = (sight.shows(), city.scale.either(lost));
                        let reason = format!("{shows}, but with {lost} in {lot} {result} be seen");
                        city.houses
                            .so(board, &fact, reason)
                            .clue(sight.spot())
                            .cells(sight.street.cells())
                    });
                }
            }
        }
    }
}

/// One bound on the towers seen, kept so that any candidate can be tried without counting again.
struct Tally {
    /// Whether a tower counts when it only equals the screen in front of it.
    ties: bool,
    /// By place: the screen in front of it, and the count so far.
    before: [(u8, u8); WIDEST + 1],
    /// By place: how many lots from there on count, behind a screen of each height from 0.
    from: [[u8; WIDEST]; WIDEST + 1],
    length: usize,
}

impl Tally {
    /// The lot at a place stands as `stands` when it is looked at, and as `screens` before others.
    #[inline(always)]
    fn new(
        length: usize,
        stands: impl Fn(usize) -> u8,
        screens: impl Fn(usize) -> u8,
        ties: bool,
    ) -> Self {
        let mut tally =
            Self { ties, before: [(0, 0); WIDEST + 1], from: [[0; WIDEST]; WIDEST + 1], length };
        for at in 0..length {
            let (screen, count) = tally.before[at];
            let counts = screen < tally.clears(stands(at));
            tally.before[at + 1] = (screen.max(screens(at)), count + u8::from(counts));
        }
        for at in (1..length).rev() {
            let (later, most) = (tally.from[at + 1], tally.behind(at, screens(at)));
            let clears = tally.clears(stands(at));
            tally.from[at] = std::array::from_fn(|screen| {
                later[screen].min(most) + u8::from((screen as u8) < clears)
            });
        }
        tally
    }

    /// A tower counts behind any screen lower than this.
    #[inline(always)]
    fn clears(&self, height: u8) -> u8 {
        height + u8::from(self.ties && height > 0 && usize::from(height) < WIDEST)
    }

    /// How many lots after a place count, behind a screen.
    #[inline(always)]
    fn behind(&self, at: usize, screen: u8) -> u8 {
        self.from[at + 1].get(usize::from(screen)).copied().unwrap_or(0)
    }

    fn total(&self) -> usize {
        self.before[self.length].1.into()
    }

    /// The count if the lot at a place had just this height.
    #[inline(always)]
    fn with(&self, at: usize, height: u8) -> usize {
        let (screen, count) = self.before[at];
        let counts = screen < self.clears(height);
        (count + u8::from(counts) + self.behind(at, screen.max(height))).into()
    }
}
