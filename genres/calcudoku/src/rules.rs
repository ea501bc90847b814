//! The rule table, and the arguments about rooms. `rules.toml` gives the tiers.

use std::cmp::Ordering::{Greater, Less};
use std::ops::ControlFlow::Continue;

use hapax_kit::digits::{self, Board, Digits, Fact, Group, WIDEST};
use hapax_kit::{Rule, Why};

use crate::fillings::{self, Filling, MOST, Packed, Survey};
use crate::logic::{Prepared, Room};
use crate::puzzle::{Clue, Op};

type Step<'a> = hapax_kit::Step<'a, Prepared>;

pub(crate) const RULES: &[Rule<Prepared>] = &[
    Rule::new(
        "room-digits",
        "A room of one cell holds its target. A digit in a room of two needs a partner, and a digit in a product must divide it.",
        room_digits,
    )
    .once(),
    Rule::new("last-cell", "The last open cell of a room must complete its target.", |puzzle, board, step| {
        each_rest((puzzle, board), step, |had, survey| survey.kept != had && had.open() <= 1, |rest, step| rest.complete(step));
    }),
    digits::line_repeat(),
    digits::last_place(),
    Rule::new("one-combination", "Only one choice of digits for a room fits its candidates.", combinations),
    Rule::new("partner", "Each candidate of a room's last two cells needs a partner in the other.", |puzzle, board, step| {
        each_rest((puzzle, board), step, |had, survey| survey.kept != had && had.open() == 2, |rest, step| rest.complete(step));
    }),
    Rule::new("two-combinations", "Two choices of digits fit a room. A cell keeps what it has in either.", combinations),
    Rule::new(
        "room-limits",
        "A cell of a sum or a product must leave the other cells no less than they make at least, and no more than they make at most.",
        room_limits,
    ),
    Rule::new(
        "room-claim",
        "A digit that each of up to four choices for a room puts in one line leaves the rest of that line.",
        claims,
    ),
    Rule::new("few-combinations", "Up to four choices of digits fit a room. A cell keeps what it has in any.", combinations),
    digits::small_subset(),
    Rule::new("many-combinations", "What up to eight choices of digits for a room agree on, in it or along its lines.", everything),
    digits::small_fish(),
    digits::pair_chain(),
    Rule::new("all-combinations", "What all the choices of digits for a room agree on, however many they are.", everything),
];

impl Room {
    /// A sentence about it: "the 12× room at R2C3" and then `text`.
    #[cold]
    fn why(&self, text: &str) -> Why {
        let why = Why::new(self.says(text));
        why.clue(self.first()).cells(self.area.into_iter().map(digits::cell))
    }

    fn says(&self, text: &str) -> String {
        let clue = String::from_iter(self.clue.map(|clue| clue.to_string()));
        format!("the {clue} room at {} {text}", self.first())
    }

    /// Concludes a fact, for the reason that `text` gives of the room.
    #[inline]
    fn so(
        &self,
        (puzzle, board): Position<'_>,
        step: &mut Step<'_>,
        fact: Fact,
        text: &dyn Fn() -> String,
    ) {
        step.conclude(fact, || {
            let why = puzzle.houses.so(board, &fact, self.says(&text()));
            why.clue(self.first()).cells(self.area.into_iter().map(digits::cell))
        });
    }
}

type Position<'a> = (&'a Prepared, &'a Board);

/// What a clue says before anything is known.
fn room_digits(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    let scale = puzzle.houses.scale();
    for room in puzzle.rooms.iter().filter(|room| room.digits != scale.all()) {
        let (kept, cells) = (room.digits, Group::from_iter(room.area));
        if !(board.union(&cells) - kept).is_empty() {
            room.so((puzzle, board), step, Fact::along(&cells, |_| !kept), &|| match room.count {
                1 => "has just one cell".to_owned(),
                2 => format!("has no partner for {}", scale.either(scale.all() - kept)),
                _ => format!(
                    "has a target that is no multiple of {}",
                    scale.either(scale.all() - kept)
                ),
            });
        }
    }
}

/// Each cell of a sum or product must leave the others something that they can make.
fn room_limits(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    step.memo.resize(puzzle.rooms.len(), Survey::default());
    for (at, room) in
        puzzle.rooms.iter().enumerate().filter(|(_, room)| (3..=WIDEST).contains(&room.count))
    {
        let Some(Clue { target, op: Some(op @ (Op::Add | Op::Multiply)) }) = room.clue else {
            continue;
        };
        // Where every candidate is part of a filling, none is beyond the limits.
        step.memo[at].update(room.fillings, room.candidates(board));
        if step.memo[at].kept == room.candidates(board) {
            continue;
        }
        let join = |all: u64, digit: usize| match op {
            Op::Add => all + digit as u64,
            _ => all.saturating_mul(digit as u64),
        };
        let cells = Group::from_iter(room.area);
        let had = board.along(&cells);
        for (place, (index, &own)) in
            cells.iter().zip(had.iter()).enumerate().filter(|(_, (_, own))| own.is_open())
        {
            let (others, nothing) =
                (had[..place].iter().chain(&had[place + 1..]), u64::from(op == Op::Multiply));
            let (least, most) = others.fold((nothing, nothing), |(least, most), other| {
                (join(least, other.least()), join(most, other.greatest()))
            });
            if join(least, own.greatest()) <= target && join(most, own.least()) >= target {
                continue;
            }
            for (limit, beyond, way) in [(least, Greater, "least"), (most, Less, "most")] {
                let lost =
                    own.each().filter(|digit| join(limit, digit.least()).cmp(&target) == beyond);
                let lost = lost.fold(Digits::NONE, |all, digit| all | digit);
                let text = || format!("makes at {way} {limit} without {}", digits::cell(index));
                room.so((puzzle, board), step, Fact::is_not(index, lost), &text);
            }
        }
    }
}

/// A room as far as its digits can be listed: the whole of a small one, or the last open cells of a large one.
struct Rest<'a> {
    position: Position<'a>,
    room: &'a Room,
    cells: &'a [u8],
    had: Packed,
    survey: Survey,
    /// Those that meet the clue, whether or not they fit the candidates.
    fillings: &'a [Filling],
}

/// Shows `rule` each room whose candidates and survey pass a quick test.
#[inline]
fn each_rest(
    position @ (puzzle, board): Position<'_>,
    step: &mut Step<'_>,
    is_wanted: impl Fn(Packed, &Survey) -> bool,
    rule: impl Fn(&Rest<'_>, &mut Step<'_>),
) {
    step.memo.resize(puzzle.rooms.len(), Survey::default());
    for (at, room) in puzzle.rooms.iter().enumerate() {
        let Some(clue) = room.clue else { continue };
        if let Some(cells) = room.cells.get(..room.count) {
            let (had, survey) = (room.candidates(board), &mut step.memo[at]);
            survey.update(room.fillings, had);
            if is_wanted(had, survey) {
                rule(
                    &Rest { position, room, cells, had, survey: *survey, fillings: room.fillings },
                    step,
                );
            }
        } else if let Some((cells, fillings)) = &last_cells(board, room, clue) {
            let had = Packed::of(cells.iter().map(|&index| board[usize::from(index)]));
            let survey = Survey::of(fillings, had);
            if is_wanted(had, &survey) {
                rule(&Rest { position, room, cells, had, survey, fillings }, step);
            }
        }
    }
}

/// The open cells of a large room with their fillings, if they are few enough. One cell stands for a full room.
#[cold]
fn last_cells(board: &Board, room: &Room, clue: Clue) -> Option<(Vec<u8>, Vec<Filling>)> {
    let (mut open, mut placed): (Vec<_>, Vec<_>) =
        room.area.into_iter().partition(|&index| board[index].is_open());
    if open.is_empty() {
        open.extend(placed.pop());
    }
    (open.len() <= MOST).then_some(())?;
    let mut digits = Vec::from_iter(placed.iter().map(|&index| board[index].least() as u8));
    let (cells, had): (Vec<_>, Vec<_>) =
        open.iter().map(|&index| (index as u8, board[index])).unzip();
    let mut list = Vec::new();
    fillings::each(&cells, &had, &mut digits, &mut |digits, way| {
        list.extend(clue.is_met(digits).then_some(way))
    });
    list.sort_by_key(|way| way.combination);
    Some((cells, list))
}

impl Rest<'_> {
    #[inline]
    fn fitting(&self) -> impl Iterator<Item = &Filling> + Clone {
        self.fillings.iter().filter(|way| way.digits.0 & !self.had.0 == 0)
    }

    #[inline]
    fn keeping(&self, kept: Packed) -> Fact {
        Fact::along(&self.cells.iter().map(|&index| index.into()).collect(), |place| {
            !kept.at(place)
        })
    }

    /// The candidates of the room's cells, `but` for one: "3 in R1C1 and 2 or 4 in R1C2".
    #[cold]
    fn holdings(&self, but: Option<usize>) -> String {
        let (scale, board) = (self.position.0.houses.scale(), self.position.1);
        let others = self.room.area.into_iter().filter(|&index| Some(index) != but);
        let list = Why::list(
            others
                .map(|index| format!("{} in {}", scale.either(board[index]), digits::cell(index))),
        );
        if list.len() <= 120 { list } else { "the candidates of its cells".to_owned() }
    }

    /// With one or two cells open, the candidates of the others give the whole reason.
    #[inline]
    fn complete(&self, step: &mut Step<'_>) {
        let Survey { count, kept, .. } = self.survey;
        if count == 0 {
            return step
                .clash(|| self.room.why(&format!("cannot be made with {}", self.holdings(None))));
        }
        for place in (0..MOST).filter(|&place| kept.at(place) != self.had.at(place)) {
            let index = self.cells[place].into();
            self.room.so(self.position, step, Fact::is(index, kept.at(place)), &|| match self
                .room
                .count
            {
                1 => "has just one cell".to_owned(),
                _ => format!("has {}", self.holdings(Some(index))),
            });
        }
    }

    /// What the other cells of each line lose to the room, whichever way it is filled.
    fn claimed(&self) -> Vec<Fact> {
        let (puzzle, board) = self.position;
        let mut facts = Vec::new();
        // Rows count from 0 and columns from 16. Only a line with two of the cells can have news.
        let lines = |index: u8| 1_u32 << (index >> 4) | 1 << (16 + (index & 15));
        let (_, twice) = self.cells.iter().fold((0, 0), |(once, twice), &index| {
            (once | lines(index), twice | (once & lines(index)))
        });
        for line in digits::ones(twice) {
            let inside = Packed::of(
                self.cells.iter().map(|&index| (!Digits::NONE).when(lines(index) >> line & 1 == 1)),
            );
            let common = self
                .fitting()
                .fold(!Digits::NONE, |all, way| all & Packed(way.digits.0 & inside.0).union());
            let house = &puzzle.houses.all()[line / WIDEST * puzzle.side() + line % WIDEST];
            let loses = |index: usize| board[index].meets(common) && !self.room.area.has(index);
            if !common.is_empty() && house.iter().any(loses) {
                facts.push(Fact::along(house, |place| common.when(loses(house.at(place)))));
            }
        }
        facts
    }

    /// Takes each combination that fits as a case. They conclude what is `claimed`, and what they
    /// agree on in the room.
    fn argue(&self, step: &mut Step<'_>, claimed: &[Fact]) {
        let Survey { count, kept, .. } = self.survey;
        let inside = [self.keeping(kept)];
        let both = if claimed.is_empty() { Vec::new() } else { [&inside, claimed].concat() };
        let conclusion = if claimed.is_empty() { &inside[..count.min(1)] } else { &both };
        let subject = || {
            let sign = self.room.clue.and_then(|clue| clue.op).map_or(',', Op::printed);
            let spelt = |mut digits: Vec<u8>| {
                if "−÷".contains(sign) {
                    digits.reverse();
                }
                Vec::from_iter(digits.iter().map(u8::to_string)).join(&sign.to_string())
            };
            let list =
                Vec::from_iter(fillings::combinations(self.fitting()).into_iter().map(spelt))
                    .join(" or ");
            let more = if self.cells.len() < self.room.count { " in its open cells" } else { "" };
            let claims = claimed.iter().take(2).map(|fact| {
                let (houses, digits) = (
                    self.position.0.houses,
                    fact.lost.iter().fold(Digits::NONE, |all, &lost| all | lost),
                );
                let line = houses.all().iter().filter(|line| ***line == fact.cells);
                format!("{} in {}", houses.scale().the(digits), Why::list(line))
            });
            let claims = if claimed.is_empty() {
                String::new()
            } else {
                format!(", and so uses up {}", Why::list(claims))
            };
            self.room.why(&match count {
                0 => format!("must be made with {}", self.holdings(None)),
                _ if list.len() + more.len() + claims.len() <= 94 => {
                    format!("can only be {list}{more}{claims}")
                }
                _ => "must be filled from its candidates".to_owned(),
            })
        };
        step.by_counted_cases((count, conclusion), subject, |cases| {
            for orders in
                Vec::from_iter(self.fitting()).chunk_by(|a, b| a.combination == b.combination)
            {
                let kept = Packed(orders.iter().fold(0, |all, way| all | way.digits.0));
                cases.holds([&[self.keeping(kept)], claimed].concat())?;
            }
            Continue(())
        });
    }
}

/// What the combinations of each room agree on in its own cells.
fn combinations(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    let most = step.most();
    let is_wanted = |had, survey: &Survey| survey.kept != had && survey.count <= most;
    each_rest((puzzle, board), step, is_wanted, |rest, step| rest.argue(step, &[]));
}

/// What they agree on along its lines, and with that in its own cells.
fn claims(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    along_lines((puzzle, board), step, false);
}

/// Either of those.
fn everything(puzzle: &Prepared, board: &Board, step: &mut Step<'_>) {
    along_lines((puzzle, board), step, true);
}

fn along_lines(position: Position<'_>, step: &mut Step<'_>, or_inside: bool) {
    let most = step.most();
    each_rest(
        position,
        step,
        |had, survey| (had.open() > 1) & (survey.count <= most),
        |rest, step| {
            let claimed = if rest.survey.count > 0 { rest.claimed() } else { Vec::new() };
            if !claimed.is_empty() || (or_inside && rest.survey.kept != rest.had) {
                rest.argue(step, &claimed);
            }
        },
    );
}
