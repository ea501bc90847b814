//! Counting the towers that are sure to be seen, and those that can be.

use hapax_kit::Why;
use hapax_kit::digits::{Board, Digits, Fact, Lanes, Lineup, Scale, WIDEST, ones};

use super::view::{ByPlace, Ruling, View, argue};
use crate::city::{City, Sight, Step};

/// If just as many cells can be seen as the clue asks for, each of them tops all the cells before it.
pub(super) fn all_in_view(city: &City, board: &Board, step: &mut Step<'_>) {
    argue(city, board, step, too_low, &|step, sight, fact, named| {
        let Some(fact) = fact else { return step.clash(|| sight.but(only(named, sight))) };
        step.conclude(fact, || {
            let (shows, only) = (sight.shows(), only(named, sight));
            let reason = format!("{shows}, and {only}. Each must top the cells before it");
            city.houses.so(board, &fact, reason).clue(sight.spot())
        });
    });
}

/// The argument of [`all_in_view`], which names the places that can be seen.
pub(super) fn too_low(view: &View, lost: &mut ByPlace) -> Ruling {
    let possible = possibly_seen(view, lost);
    // While a park may stand anywhere, this takes the finer count of `sight_bounds`.
    let has_loose_park = view.any(|at| view.lots[at].open()).meets(view.park());
    let applies = possible.count().equals(view.clue) - has_loose_park;
    Lanes::repeat(view.side(), |at| lost[at] = lost[at] & applies);
    Ruling { fails: view.clue.exceeds(possible.count()) - has_loose_park, named: possible }
}

/// The places that can top all before them, as bits. For each, notes the heights with which it would not.
fn possibly_seen(view: &View, unseen: &mut ByPlace) -> Lanes {
    let (mut possible, mut covered) = (Lanes::NONE, view.park());
    for (at, unseen) in unseen[..view.side()].iter_mut().enumerate() {
        let is_possible = view.lots[at].meets(!covered);
        possible |= Lanes::all(1 << at) & is_possible;
        *unseen = covered & is_possible;
        covered |= view.lots[at].lowest_and_below();
    }
    possible
}

/// The argument of [`sight_bounds`].
pub(super) fn missing(view: &View, lost: &mut ByPlace) -> Ruling {
    let fails = too_few(view, lost) | too_many(view, lost);
    Lanes::repeat(view.side(), |at| lost[at] = lost[at] & view.lots[at].open());
    Ruling { fails, named: Lanes::NONE }
}

/// Notes the heights with which too few towers could be seen. Says where that is so already.
fn too_few(view: &View, lost: &mut ByPlace) -> Lanes {
    let (lots, possible) = (&view.lots, possibly_seen(view, lost));
    // At `k`, the heights that hide so many later lots that `k` more would be one too many.
    let (mut hiding, mut spare) = ([Lanes::NONE; WIDEST + 1], possible.count().minus(view.clue));
    for hiding in &mut hiding[1..=view.side()] {
        (*hiding, spare) = (spare.is_empty(), spare.minus(Lanes::ONE));
    }
    for at in (0..view.side()).rev() {
        lost[at] = hiding[0] | (hiding[1] & lost[at]);
        let hides_this = lots[at].highest_and_above() & possible.meets(Lanes::all(1 << at));
        Lanes::repeat(at + 1, |k| hiding[k] |= hiding[k + 1] & hides_this);
    }
    view.clue.exceeds(possible.count())
}

/// Adds the heights with which too many towers are sure to be seen. Says where that is so already.
fn too_many(view: &View, lost: &mut ByPlace) -> Lanes {
    // By place, the heights that cannot hide the lot. There are none if it may be a park.
    let (lots, [mut low, mut shown]) = (&view.lots, [ByPlace::default(); 2]);
    let may_be_park = |at: usize| lots[at].meets(view.park());
    Lanes::repeat(view.side(), |at| low[at] = lots[at].lowest_and_below() - may_be_park(at));
    // Those heights, if no height `before` can hide the lot either.
    let if_sure = |at: usize, before: Lanes| low[at] - before.meets(!low[at]);
    let (mut before, mut allowed, mut fails) = (Lanes::NONE, view.clue, Lanes::NONE);
    for at in 0..view.side() {
        let mut others = before;
        for later in at + 1..view.side() {
            shown[later] = if_sure(later, others);
            others |= lots[later];
        }
        // The heights that leave in view as many later lots as are allowed, and those that leave more.
        let (mut left, mut enough, mut too_many) = (allowed, allowed.is_empty(), Lanes::NONE);
        for shown in (at + 1..view.side()).rev().map(|later| shown[later]) {
            too_many |= shown & left.is_empty();
            left = left.minus(shown.one_if_any());
            enough |= shown & left.is_empty();
        }
        let in_view = (before.highest_and_above() | before.is_empty()) - view.park();
        lost[at] |= (too_many | enough & in_view) & lots[at].meets(in_view);
        let sure = if_sure(at, before).one_if_any();
        fails |= sure.exceeds(allowed);
        (allowed, before) = (allowed.minus(sure), before | lots[at]);
    }
    fails
}

/// A candidate goes if too many towers would surely be seen with it, or too few possibly.
pub(super) fn sight_bounds(city: &City, board: &Board, step: &mut Step<'_>) {
    argue(city, board, step, missing, &|step, sight, fact, _| match fact {
        Some(fact) if step.is_quiet() => step.conclude(fact, Why::default),
        Some(fact) => {
            (0..city.side()).for_each(|at| tell(city, board, step, sight, at, fact.lost[at]))
        }
        None => step.clash(|| {
            let miss = Miss::of(&sight.street.read(board), city.scale, sight);
            sight.but(miss.map(|miss| miss.told(sight, "are sure to")).unwrap_or_default())
        }),
    });
}

/// Tells what one place loses, in a step for each run of heights that miss the clue alike.
fn tell(city: &City, board: &Board, step: &mut Step<'_>, sight: Sight, at: usize, lost: Digits) {
    let with = |height| {
        let mut lots = sight.street.read(board);
        lots[at] = height;
        (height, Miss::of(&lots, city.scale, sight))
    };
    for alike in Vec::from_iter(lost.each().map(with)).chunk_by(|a, b| a.1 == b.1) {
        let Some(miss) = alike[0].1 else { continue };
        let heights = alike.iter().fold(Digits::NONE, |all, &(height, _)| all | height);
        let fact = Fact::is_not(sight.street.lot(at), heights);
        step.conclude(fact, || {
            let (shows, lot) = (sight.shows(), sight.street.cell(at));
            let (heights, miss) = (city.scale.either(heights), miss.told(sight, "would all"));
            let reason = format!("{shows}, but if {lot} were {heights}, then {miss}");
            city.houses.so(board, &fact, reason).clue(sight.spot()).cells(sight.street.cells())
        });
    }
}

/// Why a line cannot meet its clue, with the places that show it, as bits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Miss {
    /// No earlier lot can top these, and they are more than the clue.
    TooMany(u16),
    /// Only these can top all the earlier lots, and they are fewer.
    TooFew(u16),
}

impl Miss {
    fn of(lots: &Lineup, scale: Scale, sight: Sight) -> Option<Self> {
        let (mut sure, mut possible) = (0u16, 0u16);
        let (mut before, mut floor) = (Digits::NONE, scale.park());
        for (at, &lot) in lots.iter().enumerate() {
            let is_sure = lot.lowest() != scale.park() && before.highest() <= lot.lowest();
            sure |= u16::from(is_sure) << at;
            possible |= u16::from(lot.highest() > floor) << at;
            (before, floor) = (before | lot, floor.max(lot.lowest()));
        }
        if sure.count_ones() as usize > sight.clue {
            return Some(Self::TooMany(sure));
        }
        (sight.clue > possible.count_ones() as usize).then_some(Self::TooFew(possible))
    }

    fn told(self, sight: Sight, must: &str) -> String {
        match self {
            Self::TooMany(places) => format!("{} {must} be seen", listed(places, sight)),
            Self::TooFew(places) => only(places, sight),
        }
    }
}

fn only(places: u16, sight: Sight) -> String {
    match places {
        0 => "none could be seen".to_owned(),
        _ => format!("only {} could be seen", listed(places, sight)),
    }
}

fn listed(places: u16, sight: Sight) -> String {
    Why::list(ones(places).map(|at| sight.street.cell(at)))
}
