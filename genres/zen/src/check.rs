//! The definition of a solution: trace the lines of a picture, and look for an order to rake them in.

use hapax_kit::{Breach, Cell, Restriction, Side, Solution};

use super::Zen;
use super::precedence::{self, Outcome};
use super::puzzle::Square;
use super::strokes::{Stroke, Tracing};
use super::way::Mark;

pub fn check(zen: &Zen, picture: &Solution) -> Result<(), Breach> {
    strokes_in_order(zen, picture).map(drop)
}

/// One legal order of strokes that leaves the picture, or the rule that the picture breaks.
pub fn strokes_in_order(zen: &Zen, picture: &Solution) -> Result<Vec<Stroke>, Breach> {
    keeps_the_garden(zen, picture)?;
    lines_continue(zen, picture)?;
    let tracing = Tracing::of(zen, picture);
    no_loop(zen, &tracing)?;
    turns_are_blocked(&tracing)?;
    match precedence::order(&tracing).0 {
        Outcome::Found(strokes) => Ok(strokes.into_iter().cloned().collect()),
        Outcome::Waiting(lines) => {
            let starts = Vec::from_iter(lines.iter().map(|&line| tracing.lines[line][0].first));
            let text = format!(
                "there is no order of strokes: the line through {} waits for lines that can never \
                 be raked, or starts where the monk cannot get to",
                starts[0]
            );
            Err(Breach::new("order", text, starts))
        }
        Outcome::Stranded => {
            let text = "every order of these strokes strands the monk on an island";
            Err(Breach::new("stranded", text, zen.islands().concat()))
        }
        Outcome::GaveUp => {
            let text = "the search for an order of strokes between the islands gave up";
            Err(Breach::undecided(text))
        }
    }
}

fn keeps_the_garden(zen: &Zen, picture: &Solution) -> Result<(), Breach> {
    for (cell, &square) in zen.squares().iter() {
        if square == Square::Sand && Mark::of(picture[cell]).is_none() {
            return Err(Breach::new("unraked", format!("the sand at {cell} is not raked"), [cell]));
        }
        if square != Square::Sand && picture[cell] != square.symbol() {
            let text = format!("the garden shows {} at {cell}", square.symbol());
            return Err(Breach::new("given", text, [cell]));
        }
    }
    Ok(())
}

fn lines_continue(zen: &Zen, picture: &Solution) -> Result<(), Breach> {
    for (cell, &symbol) in picture.iter() {
        for side in Mark::of(symbol).into_iter().flat_map(Mark::sides) {
            let Some(next) = picture.size().beside(cell, side) else { continue };
            let joins = Mark::of(picture[next]).and_then(|mark| mark.exit(side.opposite()));
            if joins.is_none() && zen.squares()[next] != Square::Walkable {
                let text = format!("the line at {cell} does not continue into {next}");
                return Err(Breach::new("broken-line", text, [cell, next]));
            }
        }
    }
    Ok(())
}

fn no_loop(zen: &Zen, tracing: &Tracing) -> Result<(), Breach> {
    let untraced = |&cell: &Cell| zen.squares()[cell].is_sand() && tracing.line_at(cell).is_none();
    let cells: Vec<_> = zen.squares().size().cells().filter(untraced).collect();
    match cells.first() {
        Some(cell) => Err(Breach::new("loop", format!("the line through {cell} is a loop"), cells)),
        None => Ok(()),
    }
}

fn turns_are_blocked(tracing: &Tracing) -> Result<(), Breach> {
    for [forth, back] in &tracing.lines {
        if let (Some(one), Some(other)) = (forth.free_turn, back.free_turn) {
            let text = format!(
                "the monk would turn with nothing in his way: at {one} going one way along the \
                 line, and at {other} going the other"
            );
            return Err(Breach::new("free-turn", text, [one, other]));
        }
    }
    Ok(())
}

/// What a player can see to be broken before the board is full.
pub(super) fn restrictions(puzzle: &Zen) -> Vec<Restriction> {
    let mut all = Vec::new();
    let marks = |side, joins: bool| {
        Mark::ALL.into_iter().filter(move |mark| mark.exit(side).is_some() == joins)
    };
    for (cell, _) in puzzle.squares().iter().filter(|(_, square)| square.is_sand()) {
        for side in Side::ALL {
            let mut meeting = Vec::from_iter(marks(side, true).map(|mark| (cell, mark.symbol())));
            let next = puzzle.squares().size().beside(cell, side);
            if let Some(next) = puzzle.sand_beside(cell, side) {
                meeting.extend(marks(side.opposite(), false).map(|mark| (next, mark.symbol())));
                all.push(Restriction::AtMost(1, meeting));
            } else if next.is_some_and(|next| puzzle.squares()[next] == Square::Rock) {
                all.push(Restriction::AtMost(0, meeting));
            }
        }
    }
    all
}
