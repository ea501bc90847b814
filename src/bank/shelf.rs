//! Putting a puzzle in, and settling whose it is when it is there already.
//!
//! On a small grid one puzzle turns up at many places, of one line or of several. It goes to the least
//! of them, by place and then by the line's name, and a line that loses it looks further. That is
//! deferred acceptance, whose outcome does not depend on who asks first: hence restarts, shards and
//! racing processes all agree.

use hapax_kit::engine::sequence::Yield;
use rusqlite::{Connection, params};

use super::line::LineKey;
use super::row::Row;
use super::store::{Key, Sql};
use crate::{Id, Result};

/// A place in a line's sequence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub line: LineKey,
    pub place: i64,
}

/// What came of offering a puzzle for a seat.
pub(super) struct Offer {
    /// What the place gave, judged by its own sequence alone.
    pub outcome: Yield,
    /// Whether the line has one more unused puzzle than before.
    pub gained: bool,
}

/// Stores a puzzle, as a guest if it has no seat. Gives `false` if it was there already.
pub(super) fn add(db: &Connection, row: &Row, seat: Option<Seat>) -> Result<bool> {
    const SQL: &str = "INSERT OR IGNORE INTO puzzles \
        (id, line, place, genre, width, height, variant, tier, score, record) \
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let added = db
        .prepare_cached(SQL)
        .sql()?
        .execute(params![
            Key(row.id),
            seat.map(|seat| seat.line),
            seat.map(|seat| seat.place),
            row.kind.name(),
            row.size.width() as u8,
            row.size.height() as u8,
            row.variant,
            row.tier,
            row.score.map(|score| score.0),
            row.json,
        ])
        .sql()?;
    Ok(added == 1)
}

/// Settles a puzzle that the bank has already. Only an unused one changes hands. A guest never does,
/// nor one that a finished job has counted on, unless its line is among the `rivals` of this job.
pub(super) fn contest(db: &Connection, row: &Row, seat: Seat, rivals: &[LineKey]) -> Result<Offer> {
    const SQL: &str = "SELECT line, place, place >= next, \
            state = 'unused' AND (?2, (SELECT name FROM lines WHERE line = ?3)) < (place, name) \
        FROM puzzles LEFT JOIN lines USING (line) WHERE id = ?1";
    let (holder, place, is_uncounted, is_beaten): (Option<LineKey>, Option<i64>, Flag, Flag) = db
        .prepare_cached(SQL)
        .sql()?
        .query_row((Key(row.id), seat.place, seat.line), |r| r.try_into())
        .sql()?;
    let is_own = holder == Some(seat.line);
    let is_open = is_own || is_uncounted == Some(true) || rivals.iter().any(|&r| Some(r) == holder);
    let first = match place {
        Some(place) if is_own => place,
        _ => cede(db, row.id, seat)?,
    };
    let wins = is_open && is_beaten == Some(true);
    if wins {
        replace(db, row, Some(seat))?;
    }
    let outcome = if first < seat.place { Yield::Repeat } else { Yield::New };
    Ok(Offer { outcome, gained: wins && !is_own })
}

/// SQL's truth value, which is neither for a guest.
type Flag = Option<bool>;

/// Puts this form of a puzzle in place of the stored one, if that is unused.
pub(super) fn replace(db: &Connection, row: &Row, seat: Option<Seat>) -> Result<()> {
    let sql = "DELETE FROM puzzles WHERE id = ? AND state = 'unused' RETURNING line, place";
    let mut delete = db.prepare_cached(sql).sql()?;
    let holders = delete.query_map([Key(row.id)], |found| found.try_into()).sql()?;
    if let [(Some(line), Some(place))] = holders.collect::<Result<Vec<_>, _>>().sql()?[..] {
        cede(db, row.id, Seat { line, place })?;
    }
    add(db, row, seat).map(drop)
}

/// Notes that a line has met a puzzle, and gives the first place at which it did.
fn cede(db: &Connection, id: Id, seat: Seat) -> Result<i64> {
    const SQL: &str = "INSERT INTO ceded VALUES (?1, ?2, ?3) \
        ON CONFLICT DO UPDATE SET place = min(place, ?3) RETURNING place";
    Ok(db
        .prepare_cached(SQL)
        .sql()?
        .query_row((seat.line, Key(id), seat.place), |row| row.get(0))
        .sql()?)
}

/// How many unused puzzles a line holds.
pub(super) fn stock(db: &Connection, line: LineKey) -> Result<u64> {
    let sql = "SELECT count(*) FROM puzzles WHERE line = ? AND state = 'unused'";
    Ok(db
        .prepare_cached(sql)
        .sql()?
        .query_row([line], |row| row.get::<_, i64>(0))
        .sql()?
        .unsigned_abs())
}

/// The places from `first` to `last` whose puzzles a line holds, rising.
pub(super) fn held(db: &Connection, line: LineKey, first: i64, last: i64) -> Result<Vec<i64>> {
    // Listing the states lets the index find the range.
    const SQL: &str = "SELECT place FROM puzzles WHERE line = ? \
        AND state IN ('unused', 'printed', 'retired') AND place BETWEEN ? AND ? ORDER BY place";
    let mut select = db.prepare_cached(SQL).sql()?;
    let places = select.query_map((line, first, last), |row| row.get(0)).sql()?;
    Ok(places.collect::<Result<_, _>>().sql()?)
}
