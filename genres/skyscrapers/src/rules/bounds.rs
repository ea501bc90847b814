//! Counting the towers that are sure to be seen, and those that can be.

use hapax_kit::Why;
use hapax_kit::digits::{Board, Digits, Fact, Lineup, Row, Scale, WIDEST, ones};

use crate::city::{City, Sight, Step};

/// If just as many cells can be seen as the clue asks for, each of them tops all the cells before it.
pub(super) fn all_in_view(city: &City, board: &Board, step: &mut Step<'_>) {
    let park = city.scale.park();
    for sight in city.changed_sights(board, step.since()) {
        let (mut floor, mut open, mut count, mut lost) = (park, Digits::NONE, 0, Digits::NONE);
        for lot in sight.street.lots().map(|lot| board[lot]) {
            let is_possible = lot - floor > floor;
            lost |= (lot & up_to(floor)).when(is_possible);
            (count, open) = (count + usize::from(is_possible), open | lot.when(lot.is_open()));
            floor = floor.max(lot.lowest());
        }
        // While a park may stand anywhere, this takes the finer count of `sight_bounds`.
        if count > sight.clue || (count == sight.clue && lost.is_empty()) || open.meets(park) {
            continue;
        }
        let lots = sight.street.read(board);
        let (possible, floors) = possibly_seen(&lots, park);
        let only = || only(possible, sight);
        if count < sight.clue {
            step.clash(|| sight.but(only()));
            continue;
        }
        let fact = sight.street.fact(|at| up_to(floors[at]).when(possible >> at & 1 != 0));
        step.conclude(fact, || {
            let reason =
                format!("{}, and {}. Each must top the cells before it", sight.shows(), only());
            city.houses.so(board, &fact, reason).clue(sight.spot())
        });
    }
}

/// A height and all below it, or nothing for no height.
#[inline]
fn up_to(height: Digits) -> Digits {
    Digits(height.0 | height.0.saturating_sub(1))
}

/// The places that can top all before them, as bits, and by place a height that one of those before has at least.
#[inline]
fn possibly_seen(lots: &Lineup, park: Digits) -> (u16, Row) {
    let (mut possible, mut floors, mut floor) = (0, Row::default(), park);
    for (at, &lot) in lots.iter().enumerate() {
        possible |= u16::from(lot - floor > floor) << at;
        (floors[at], floor) = (floor, floor.max(lot.lowest()));
    }
    (possible, floors)
}

/// Whether a lot is a tower that none of the heights `before` it can top.
#[inline]
fn is_sure(lot: Digits, before: Digits, park: Digits) -> bool {
    (lot.lowest() != park) & (u32::from(before.0) < 2 * u32::from(lot.lowest().0))
}

/// The candidates with which a line would have a [`Miss`], or `None` if it has one already.
#[inline]
fn missing(lots: &Lineup, park: Digits, clue: usize) -> Option<Row> {
    let (possible, floors) = possibly_seen(lots, park);
    let spare = (possible.count_ones() as usize).checked_sub(clue)?;
    // At `k`, the heights that would hide at least `k` of the later lots that can be seen.
    let (mut lost, mut hiding) = (Row::default(), [Digits::NONE; WIDEST + 2]);
    hiding[0] = !Digits::NONE;
    for at in (0..lots.len()).rev() {
        let is_possible = possible >> at & 1 != 0;
        lost[at] = hiding[spare + 1] | (hiding[spare] & up_to(floors[at])).when(is_possible);
        let hides_this = (!lots[at].highest().below()).when(is_possible);
        (0..=spare).rev().for_each(|k| hiding[k + 1] |= hiding[k] & hides_this);
    }
    let (mut before, mut allowed) = (Digits::NONE, clue);
    for (at, &lot) in lots.iter().enumerate() {
        let in_view = !(before.highest().below().when(!before.is_empty()) | park);
        if lot.is_open() && lot.meets(in_view) {
            // The least heights of the later lots that only this one could hide, which never fall.
            let (mut lows, mut count, mut others) = (Row::default(), 0, before);
            for &later in &lots[at + 1..] {
                lows[count % WIDEST] = later.lowest();
                count += usize::from(is_sure(later, others, park));
                others |= later;
            }
            let showing = |many: usize| match count.checked_sub(many) {
                _ if many == 0 => !Digits::NONE,
                first => first.map_or(Digits::NONE, |first| up_to(lows[first])),
            };
            lost[at] |= showing(allowed + 1) | (showing(allowed) & in_view);
        }
        allowed = allowed.checked_sub(is_sure(lot, before, park).into())?;
        before |= lot;
        lost[at] &= lot.when(lot.is_open());
    }
    Some(lost)
}

/// A candidate goes if too many towers would surely be seen with it, or too few possibly.
pub(super) fn sight_bounds(city: &City, board: &Board, step: &mut Step<'_>) {
    let scale = city.scale;
    for sight in city.changed_sights(board, step.since()) {
        let lots = sight.street.read(board);
        let Some(lost) = missing(&lots, scale.park(), sight.clue) else {
            let told = |miss: Miss| miss.told(sight, "are sure to");
            step.clash(|| sight.but(Miss::of(&lots, scale, sight).map(told).unwrap_or_default()));
            continue;
        };
        if lost == Row::default() {
            continue;
        }
        if step.is_quiet() {
            step.conclude(Fact { cells: sight.street.group(), lost }, Why::default);
            continue;
        }
        for at in 0..lots.len() {
            let mut misses = lost[at]
                .each()
                .map(|height| {
                    let mut lots = lots;
                    lots[at] = height;
                    (height, Miss::of(&lots, scale, sight))
                })
                .peekable();
            while let Some((mut heights, miss)) = misses.next() {
                let Some(miss) = miss else { continue };
                while let Some((height, _)) = misses.next_if(|next| next.1 == Some(miss)) {
                    heights |= height;
                }
                let lot = sight.street.lot(at);
                let fact = Fact::is_not(lot.index(), heights);
                step.conclude(fact, || {
                    let (shows, heights, miss) =
                        (sight.shows(), scale.either(heights), miss.told(sight, "would all"));
                    let reason = format!("{shows}, but if {lot} were {heights}, then {miss}");
                    city.houses
                        .so(board, &fact, reason)
                        .clue(sight.spot())
                        .cells(sight.street.cells())
                });
            }
        }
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
        let (mut sure, mut before) = (0u16, Digits::NONE);
        for (at, &lot) in lots.iter().enumerate() {
            sure |= u16::from(is_sure(lot, before, scale.park())) << at;
            before |= lot;
        }
        let (possible, _) = possibly_seen(lots, scale.park());
        (sure.count_ones() as usize > sight.clue).then_some(Self::TooMany(sure)).or(((possible
            .count_ones()
            as usize)
            < sight.clue)
            .then_some(Self::TooFew(possible)))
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
    Why::list(ones(places).map(|at| sight.street.lot(at)))
}
