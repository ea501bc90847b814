//! All the guessing: what mail programs, word processors and spreadsheets do to puzzles is undone here,
//! and the strict readers behind do the rest. A guess is made only where it can mean one thing, and a
//! line that might be part of a puzzle is never dropped.
//!
//! | step | in |
//! | --- | --- |
//! | Records, links and game ids are taken out of the stream. | `stream`, `json_scan`, `links` |
//! | Each other line is a heading, a field, a row or prose. | `line`, `heading`, `field` |
//! | Lines are shared out between puzzles, and each gets its genre. | `scan`, `draft`, `prose` |
//! | When the genre asks for its grid, rows are cut into entries. | `table`, `pasted`, `aligned` |

mod aligned;
mod draft;
mod field;
mod heading;
pub mod json_mend;
mod json_scan;
mod line;
pub mod links;
mod pasted;
mod prose;
mod scan;
pub mod stream;
pub mod table;
