//! Empty and sparse boards of each genre at the size limit, in every orientation, as records.
//!
//!     cargo run --release --example sparse_boards | hapax solve - --format jsonl
//!
//! Each has many solutions. The counter must say so, or stop at its budget and say that.

use serde_json::{Value, json};

/// Every board with sides of at most `limit`.
pub fn records(limit: usize) -> Vec<Value> {
    let mut records = Vec::new();
    for (width, height) in [(limit, limit), (limit, 6), (6, limit)] {
        // No clue at all, then one in each corner in turn.
        let corners = [(0, 0), (0, width - 1), (height - 1, 0), (height - 1, width - 1)];
        for clue in [None].into_iter().chain(corners.map(Some)) {
            let grid = Sparse { width, height, clue };
            records.extend([grid.battleships(), grid.kurotto(), grid.zen()]);
            records.extend([grid.rooms("juosan", 3), grid.rooms("stostone", 2)]);
            records.extend((width == height).then(|| grid.skyscrapers()));
        }
    }
    records
}

struct Sparse {
    width: usize,
    height: usize,
    /// The row and column of the one clue.
    clue: Option<(usize, usize)>,
}

impl Sparse {
    fn record(&self, genre: &str, puzzle: Value) -> Value {
        json!({ "genre": genre, "width": self.width, "height": self.height, "puzzle": puzzle })
    }

    fn table<T>(&self, value: impl Fn(usize, usize) -> T) -> Vec<Vec<T>> {
        (0..self.height).map(|row| (0..self.width).map(|c| value(row, c)).collect()).collect()
    }

    fn picture(&self, clue: char) -> Vec<String> {
        let table =
            self.table(|row, column| if self.clue == Some((row, column)) { clue } else { '.' });
        table.into_iter().map(String::from_iter).collect()
    }

    fn battleships(&self) -> Value {
        let (rows, columns) = (vec![(); self.height], vec![(); self.width]);
        let (fleet, givens) = ([5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1], self.picture('#'));
        self.record(
            "battleships",
            json!({ "rows": rows, "columns": columns, "fleet": fleet, "givens": givens }),
        )
    }

    fn skyscrapers(&self) -> Value {
        let side = self.width.min(16);
        let clue = self.clue.map(|(row, column)| (row.min(side - 1), column.min(side - 1)));
        let edge =
            |at: usize| Vec::from_iter((0..side).map(|i| (clue == Some((at, i))).then_some(5)));
        let (none, givens) = (vec![(); side], vec![vec![(); side]; side]);
        let puzzle = json!({ "top": edge(0), "bottom": edge(side - 1), "left": none, "right": none, "givens": givens });
        Self { width: side, height: side, clue }.record("skyscrapers", puzzle)
    }

    fn kurotto(&self) -> Value {
        let circle = |(row, column)| json!({ "row": row, "column": column, "number": 20 });
        self.record("kurotto", json!({ "circles": Vec::from_iter(self.clue.map(circle)) }))
    }

    /// One great room, less two by two cells for the clue.
    fn rooms(&self, genre: &str, number: usize) -> Value {
        let is_near = |row: usize, column: usize| {
            self.clue.is_some_and(|(r, c)| r.abs_diff(row) < 2 && c.abs_diff(column) < 2)
        };
        let numbers: Vec<_> = [None].into_iter().chain(self.clue.map(|_| Some(number))).collect();
        let rooms = self.table(|row, column| u8::from(is_near(row, column)));
        self.record(genre, json!({ "rooms": rooms, "numbers": numbers }))
    }

    fn zen(&self) -> Value {
        self.record("zen", json!({ "garden": self.picture('#') }))
    }
}

/// Prints the records.
pub fn main() {
    records(hapax::Size::LIMIT).iter().for_each(|record| println!("{record}"));
}

#[test]
fn none_is_called_unique_or_unsolvable() {
    use hapax::{Limits, Record, Verdict};
    let mut limits = Limits::default();
    limits.budget = 20_000;
    let mut answered = 0;
    for json in records(20).iter().chain(records(64).iter().step_by(7)) {
        let verdict = json.to_string().parse::<Record>().unwrap().solve(limits);
        assert!(matches!(verdict, Verdict::Several | Verdict::Undecided), "{json}");
        answered += usize::from(verdict == Verdict::Several);
    }
    assert!(answered >= 40, "only {answered} boards were answered");
}
