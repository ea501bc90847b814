//! Several streets side by side, each seen from its clue, so that a rule argues about all at once.

use hapax_kit::Learned;
use hapax_kit::digits::{Board, Digits, Fact, Lanes, Scale, WIDEST, ones};

use crate::city::{City, Sight, Step};

/// Some heights for each place along the streets of a view.
pub(super) type ByPlace = [Lanes; WIDEST];

/// Up to eight streets, each in a lane.
#[derive(Default)]
pub(super) struct View {
    pub scale: Scale,
    pub clue: Lanes,
    pub lots: ByPlace,
    /// The end from which each is seen.
    ends: [u8; Lanes::COUNT],
    /// The lanes that are in use, as bits.
    used: u16,
    /// Where the arguments so far have found anything, and where that is a contradiction.
    news: Lanes,
    fails: Lanes,
}

/// The reasoning of a rule. It writes down what each place of a view loses.
pub(super) type Argument = fn(&View, &mut ByPlace) -> Ruling;

/// What else an [`Argument`] finds.
pub(super) struct Ruling {
    /// Where the clue cannot be met.
    pub fails: Lanes,
    /// The heights or places that the rule's sentence names.
    pub named: Lanes,
}

/// Tells what an [`Argument`] finds in one street: a fact unless the clue cannot be met, and what it names.
type Tell<'a> = dyn Fn(&mut Step<'_>, Sight, Option<Fact>, u16) + 'a;

impl View {
    pub fn side(&self) -> usize {
        self.scale.side().min(WIDEST)
    }

    /// All that is found at any place.
    pub fn any(&self, find: impl Fn(usize) -> Lanes) -> Lanes {
        let mut all = Lanes::NONE;
        Lanes::repeat(self.side(), |at| all |= find(at));
        all
    }

    pub fn towers(&self) -> Lanes {
        Lanes::all(self.scale.digits().0)
    }

    pub fn park(&self) -> Lanes {
        Lanes::all(self.scale.park().0)
    }

    /// Looks from as many of `ends` as there is room for, and gives the rest.
    #[inline(never)]
    fn look(&mut self, city: &City, board: &Board, mut ends: u64) -> u64 {
        let (side, mut lanes) = (self.side(), 0);
        while lanes < Lanes::COUNT && ends != 0 {
            let end = ends.trailing_zeros() as usize;
            let Sight { street, clue, .. } = city.sight(end);
            Lanes::repeat(side, |at| self.lots[at].0[lanes] = board[street.lot(at)].0);
            (self.clue.0[lanes], self.ends[lanes]) = (clue as u16, end as u8);
            (lanes, ends) = (lanes + 1, ends & (ends - 1));
        }
        (self.used, self.news, self.fails) = ((1 << lanes) - 1, Lanes::NONE, Lanes::NONE);
        ends
    }

    /// Runs an argument and strikes what is lost. Gives what it names. Inlining would take the lanes apart.
    #[inline(never)]
    fn apply(&mut self, argument: Argument, lost: &mut ByPlace) -> Lanes {
        let Ruling { fails, named } = argument(self, lost);
        let mut news = self.news | fails;
        Lanes::repeat(self.side(), |at| {
            news |= self.lots[at].meets(lost[at]);
            self.lots[at] = self.lots[at] - lost[at];
        });
        (self.news, self.fails) = (news, self.fails | fails);
        named
    }

    /// Each lane in which there is news, with its clue.
    fn news(&self, city: &City) -> impl Iterator<Item = (usize, Sight)> {
        let lanes = ones(self.news.filled() & self.used).map(|lane| lane % Lanes::COUNT);
        lanes.map(|lane| (lane, city.sight(self.ends[lane].into())))
    }
}

/// Runs an argument on the streets that have changed, and tells what is news.
pub(super) fn argue(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    argument: Argument,
    tell: &Tell<'_>,
) {
    let mut ends = city.changed_ends(board, step.since());
    let (mut view, mut lost) = (View { scale: city.scale, ..View::default() }, ByPlace::default());
    while ends != 0 {
        ends = view.look(city, board, ends);
        let named = view.apply(argument, &mut lost);
        for (lane, sight) in view.news(city) {
            let fact = sight.street.fact(|at| Digits(lost[at].0[lane]));
            tell(step, sight, (view.fails.0[lane] == 0).then_some(fact), named.0[lane]);
        }
    }
}

/// Applies the singles and some arguments until they give no more, or until `done` holds.
pub(super) fn run_dry(
    city: &City,
    board: &mut Board,
    done: &dyn Fn(&Board) -> bool,
    arguments: &[Argument],
) -> Learned {
    let (mut view, mut lost) = (View { scale: city.scale, ..View::default() }, ByPlace::default());
    let (mut outcome, mut ends) = (city.houses.settle(board), city.clued);
    while ends != 0 && outcome != Learned::Clash && !done(board) {
        let (before, mut learned) = (board.clone(), Learned::Known);
        while ends != 0 {
            ends = view.look(city, board, ends);
            arguments.iter().for_each(|&argument| _ = view.apply(argument, &mut lost));
            for (lane, Sight { street, .. }) in view.news(city) {
                let mut is_clash = view.fails.0[lane] != 0;
                Lanes::repeat(view.side(), |at| {
                    board[street.lot(at)] &= Digits(view.lots[at].0[lane]);
                    is_clash |= board[street.lot(at)].is_empty();
                });
                learned = learned.max(Learned::of(true, is_clash));
            }
        }
        if learned == Learned::New {
            learned = learned.max(city.houses.settle(board));
            ends = city.changed_ends(board, Some(&before));
        }
        outcome = outcome.max(learned);
    }
    outcome
}
