//! Game ids of Unequal, from Simon Tatham's puzzle collection: `3:0R,0,0,0,0,0U,0,2,0,`.

use hapax_kit::digits::split_number;
use hapax_kit::{Error, Grid, Result, Side, Size};

use crate::puzzle::{Futoshiki, Sign};

/// Reads a line, unless it does not look like a game id.
pub(crate) fn read(line: &str) -> Option<Result<Futoshiki>> {
    let (parameters, body) = line.split_once(':')?;
    let (side, rest) = split_number(parameters);
    // A grade is an order to that generator, and says nothing of the puzzle.
    let grade = rest.strip_prefix('a').unwrap_or(rest);
    let is_id = ["", "dt", "de", "dk", "dx", "dr"].contains(&grade)
        && body.starts_with(|first: char| first.is_ascii_digit())
        && body.matches(',').count() > 1
        && !body.contains('/');
    let side = side.parse().ok().filter(|_| is_id)?;
    Some(match rest.starts_with('a') {
        true => Err(Error::input("this is Unequal's other game, Adjacent, which is no futoshiki")),
        false => game(side, body),
    })
}

fn game(side: usize, body: &str) -> Result<Futoshiki> {
    let size = Size::new(side, side)?;
    Futoshiki::side_of(size)?;
    let fields = Vec::from_iter(body.strip_suffix(',').unwrap_or(body).split(','));
    if fields.len() != size.area() {
        return Err(Error::input(format!(
            "the Unequal id has {} cells, not {}",
            fields.len(),
            size.area()
        )));
    }
    let (mut givens, mut signs) = (Grid::filled(size, None), Vec::new());
    for (larger, field) in size.cells().zip(fields) {
        let refuse = |cause: &str| {
            Error::input(format!("the Unequal id has `{field:.20}` for {larger}: {cause}"))
        };
        let (digit, letters) = split_number(field);
        let digit = digit.parse().ok().filter(|&digit: &u16| usize::from(digit) <= side);
        let digit = digit
            .ok_or_else(|| refuse(&format!("it must start with a number from 0 to {side}")))?;
        givens[larger] = (digit > 0).then_some(digit);
        for letter in letters.chars() {
            let way = "UDLR".find(letter).ok_or_else(|| refuse("a sign is U, R, D or L"))?;
            let smaller = size
                .beside(larger, Side::ALL[way])
                .ok_or_else(|| refuse("a sign leaves the grid"))?;
            signs.push(Sign { smaller, larger });
        }
    }
    Ok(Futoshiki::new(givens, signs))
}
