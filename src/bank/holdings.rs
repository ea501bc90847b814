//! Which line holds which puzzle: putting one in, and settling whose it is when it is there already.
//!
//! On a small grid one puzzle turns up at many places, of one line or of several. It goes to the least
//! of them, by place and then by the line's name, and a line that loses it looks further. That is
//! deferred acceptance, whose outcome does not depend on who asks first: hence restarts, shards and
//! racing processes all agree.

use hapax_kit::engine::sequence::Yield;

use super::line::LineKey;
use super::row::{Row, Stored};
use super::sql::{Db, Key};
use crate::Result;

/// A place in a line's sequence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub line: LineKey,
    pub number: i64,
}

/// What came of offering a puzzle for a place.
pub(super) struct Offer {
    /// What the place gave, judged by its own sequence alone.
    pub outcome: Yield,
    /// Whether the line has one more unused puzzle than before.
    pub gained: bool,
}

/// Stores a puzzle, as a guest if it has no place. Gives `false` if it was there already.
pub(super) fn add(db: &Db, row: &Row, place: Option<Place>) -> Result<bool> {
    const SQL: &str = "INSERT OR IGNORE INTO puzzles \
        (id, line, place, genre, width, height, variant, tier, score, record, digest) \
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let Row { key, kind, size, variant, tier, score, json, digest } = row;
    let (line, number) = place.map(|place| (place.line, place.number)).unzip();
    let (genre, width, height) = (kind.name(), size.width() as u8, size.height() as u8);
    let values = (key, line, number, genre, width, height, variant, tier, score, json, digest);
    Ok(db.run(SQL, values)? == 1)
}

/// Gives a stored puzzle this record and grade. Its line and what has become of it stay.
pub(super) fn rewrite(db: &Db, row: &Row) -> Result<()> {
    const SQL: &str = "UPDATE puzzles SET width = ?, height = ?, variant = ?, tier = ?, score = ?, \
        record = ?, digest = ? WHERE id = ?";
    let Row { key, size, variant, tier, score, json, digest, .. } = row;
    let (width, height) = (size.width() as u8, size.height() as u8);
    db.run(SQL, (width, height, variant, tier, score, json, digest, key)).map(drop)
}

/// The record of a puzzle that the bank has.
pub(super) fn stored(db: &Db, key: Key) -> Result<Stored> {
    let sql = "SELECT CAST(record AS BLOB), digest FROM puzzles WHERE id = ?";
    db.one(sql, [key]).map(|(json, digest)| Stored(key, json, digest))
}

/// Settles a puzzle that the bank has already. Only an unused one changes hands. A guest never does,
/// nor one that a finished job has counted on, unless its line is one of `this_job`.
pub(super) fn contest(db: &Db, row: &Row, place: Place, this_job: &[LineKey]) -> Result<Offer> {
    const SQL: &str = "SELECT line, place, ifnull(place >= next, FALSE), state = 'unused' \
            AND ifnull((?2, (SELECT name FROM lines WHERE line = ?3)) < (place, name), FALSE) \
        FROM puzzles LEFT JOIN lines USING (line) WHERE id = ?1";
    let (holder, held_at, is_uncounted, is_beaten): (Option<LineKey>, Option<i64>, bool, bool) =
        db.one(SQL, (row.key, place.number, place.line))?;
    let is_own = holder == Some(place.line);
    let is_open = is_own || is_uncounted || holder.is_some_and(|line| this_job.contains(&line));
    let first = match held_at {
        Some(number) if is_own => number,
        _ => cede(db, row.key, place)?,
    };
    let wins = is_open && is_beaten;
    if wins {
        replace(db, row, Some(place))?;
    }
    let outcome = if first < place.number { Yield::Repeat } else { Yield::New };
    Ok(Offer { outcome, gained: wins && !is_own })
}

/// Puts this form of a puzzle in place of the stored one, if that is unused.
pub(super) fn replace(db: &Db, row: &Row, place: Option<Place>) -> Result<()> {
    let sql = "DELETE FROM puzzles WHERE id = ? AND state = 'unused' RETURNING line, place";
    if let Some((Some(line), Some(number))) = db.first(sql, [row.key])? {
        cede(db, row.key, Place { line, number })?;
    }
    add(db, row, place).map(drop)
}

/// Notes that a line has met a puzzle, and gives the first place at which it did.
fn cede(db: &Db, key: Key, place: Place) -> Result<i64> {
    const SQL: &str = "INSERT INTO ceded VALUES (?1, ?2, ?3) \
        ON CONFLICT DO UPDATE SET place = min(place, ?3) RETURNING place";
    db.value(SQL, (place.line, key, place.number))
}

/// How many unused puzzles a line holds.
pub(super) fn stock(db: &Db, line: LineKey) -> Result<u64> {
    let sql = "SELECT count(*) FROM puzzles WHERE line = ? AND state = 'unused'";
    db.value(sql, [line]).map(i64::unsigned_abs)
}

/// The places from `first` to `last` whose puzzles a line holds, rising.
pub(super) fn held(db: &Db, line: LineKey, first: i64, last: i64) -> Result<Vec<i64>> {
    // Listing the states lets the index find the range.
    const SQL: &str = "SELECT place FROM puzzles WHERE line = ? \
        AND state IN ('unused', 'printed', 'retired') AND place BETWEEN ? AND ? ORDER BY place";
    db.column(SQL, (line, first, last))
}
