//! What the shared suite cannot know: the checker's rules, other programs' forms, and pictures.

use hapax_kit::suite::{Specimen, generate, ordered, puzzle, read, take, url};
use hapax_kit::{Genre, Grid, Limits, Notation, Random, Size, Solution, Tier, Verdict, count};

use crate::Nonogram;

hapax_kit::test_suite!(Nonogram);

impl Specimen for Nonogram {
    const ORDERS: &'static [(&'static str, &'static str)] =
        &[("12", ""), ("15x10", ""), ("10", "add-givens")];

    /// The runs of a random picture; at times with two rows' swapped, or with a given that may be wrong.
    fn tiny(random: &mut Random) -> Self {
        let (width, height) =
            [(3, 3), (4, 3), (3, 4), (2, 5), (2, 6), (6, 2), (4, 3), (7, 1)][random.below(8)];
        let size = Size::new(width, height).unwrap();
        let mut tiny =
            Self::of_picture(&Grid::from_fn(size, |_| if random.chance(1, 3) { '#' } else { '.' }));
        if random.chance(1, 3) {
            tiny = Self::of_picture(&Grid::from_fn(size, |cell| {
                if cell.row == cell.column { '#' } else { '.' }
            }));
        }
        match random.below(6) {
            0 => tiny.runs.swap(0, random.below(height)),
            1 => tiny.givens[size.cell(random.below(size.area()))] = ['#', '~'][random.below(2)],
            _ => {}
        }
        tiny
    }
}

fn picture(rows: &str) -> Solution {
    let (width, height) = (rows.find('\n').unwrap(), rows.lines().count());
    Grid::new(Size::new(width, height).unwrap(), rows.replace('\n', "").chars().collect())
}

/// `#.#`, an empty row, and `##.`.
fn small() -> Nonogram {
    Nonogram::of_picture(&picture("#.#\n...\n##."))
}

#[test]
fn the_checker_names_the_broken_rule() {
    let mut small = small();
    let broken = |puzzle: &Nonogram, rows| puzzle.check(&picture(rows)).unwrap_err().to_string();
    assert!(broken(&small, "#.#\n.#.\n##.").starts_with("row 2 has the runs 1, not 0"));
    assert!(broken(&small, "#.#\n...\n.##").starts_with("column 1 has the runs 1, not 1 1"));
    small.givens[hapax_kit::Cell::new(0, 0)] = '~';
    assert!(broken(&small, "#.#\n...\n##.").starts_with("R1C1 is given as unshaded"));
}

#[test]
fn runs_that_cannot_fit_leave_no_solution() {
    for (runs, cause) in
        [(vec![2, 1], "need 4 cells"), (vec![65535], "need 65535"), (vec![3], "columns shade 4")]
    {
        let mut small = small();
        small.runs[0] = runs;
        assert!(small.obvious_clash().unwrap().contains(cause));
        assert_eq!(count(&small, Limits::default()).verdict(), Verdict::NoSolution);
    }
}

#[test]
fn the_largest_boards_are_counted() {
    let verdict = |is_shaded: fn(usize, usize) -> bool| {
        let cells = Grid::from_fn(Size::square(64), |cell| {
            if is_shaded(cell.row, cell.column) { '#' } else { '.' }
        });
        count(&Nonogram::of_picture(&cells), Limits::default()).verdict()
    };
    assert_eq!([verdict(|_, _| true), verdict(|_, _| false)], [Verdict::Unique; 2]);
    assert_eq!([verdict(|y, x| y == x), verdict(|y, x| (y + x) % 2 == 0)], [Verdict::Several; 2]);
}

#[test]
fn every_form_gives_the_same_puzzle() {
    assert_eq!(url(&small()).unwrap(), "https://puzz.link/p?nonogram/3/3/111g1g11h2g");
    for text in [
        "3x3:1.1/1/1/1.1//2",
        "nonogram 3x3\n#.#\n...\n##.",
        "nonogram 3x3\nrows:\n1,1\n0\n2\ncolumns:\n1 1\n1\n1",
        "nonogram 3x3\n    1\n    1 1 1\n1 1 . . .\n  0 . . .\n  2 . . .",
        "nonogram 3x3\n,,1,,\n,,1,1,1\n1,1,,,\n,0,,,\n,2,,,",
    ] {
        assert_eq!(puzzle::<Nonogram>(text), small(), "{text}");
    }
    assert!(
        read::<Nonogram>("3x3:1.1/1/1/1.1/2").unwrap_err().to_string().contains("5 lines, not 6")
    );
}

#[test]
fn a_non_file_is_read_with_its_credits() {
    let file =
        "title \"Face\"\nby \"Ann\"\nwidth 3\nheight 3\n\nrows\n1,1\n\n2\n\ncolumns\n1,1\n1\n1\n";
    let credits = vec![("title", "Face".to_owned()), ("author", "Ann".to_owned())];
    assert_eq!(Nonogram::from_file(file).unwrap().unwrap(), (small(), credits));
    let error = Nonogram::from_file(&file.replace("width 3", "width 5")).unwrap().unwrap_err();
    assert!(error.to_string().contains("`columns` has 3 lines, not 5"), "{error}");
    let error = Nonogram::from_file("width 3\nheight 1\nrows\n1,1\n").unwrap().unwrap_err();
    assert!(error.to_string().contains("needs both `rows` and `columns`"), "{error}");
}

/// Its two loose cells can trade places.
const AMBIGUOUS: &str = "#######\n#######\n##...##\n##.....\n##...#.\n##....#\n#####..";

fn made_from(drawing: &str, options: &[(&str, &str)]) -> hapax_kit::Made<Nonogram> {
    let sketch = format!("nonogram 7x7\n{drawing}");
    let order =
        ordered::<Nonogram>(&[options, &[("from-text", &sketch), ("tier", "easy")]].concat());
    take(&order.unwrap(), 1).unwrap().remove(0)
}

#[test]
fn a_picture_is_retouched_as_little_as_can_be() {
    let drawn = picture(AMBIGUOUS);
    assert_eq!(count(&Nonogram::of_picture(&drawn), Limits::default()).verdict(), Verdict::Several);
    let made = made_from(AMBIGUOUS, &[]);
    assert_eq!(drawn.iter().filter(|&(cell, &symbol)| made.solution[cell] != symbol).count(), 1);
    assert!(!made.puzzle.has_givens());
    let again = made.solution.lines().join("\n");
    assert_eq!(made_from(&again, &[]).solution, made.solution);
}

#[test]
fn a_drawing_of_thin_lines_is_thickened() {
    let is_ink = |row: i32, column: i32| (row - 7).abs() + (column - 7).abs() == 7;
    let row =
        |row| String::from_iter((0..15).map(|column| if is_ink(row, column) { '#' } else { '.' }));
    let diamond = Vec::from_iter((0..15).map(row)).join("\n");
    let order = ordered::<Nonogram>(&[
        ("from-text", &format!("nonogram 15x15\n{diamond}")),
        ("tier", "easy"),
    ]);
    let made = take(&order.unwrap(), 1).unwrap().remove(0);
    let changes =
        picture(&diamond).iter().filter(|&(cell, &symbol)| made.solution[cell] != symbol).count();
    assert!((1..75).contains(&changes), "{:#?}", made.solution.lines());
}

#[test]
fn a_small_grid_is_refused_the_top_tier_at_once() {
    let error = ordered::<Nonogram>(&[("size", "5"), ("tier", "fiendish")]).err().unwrap();
    assert!(error.to_string().contains("order 8x8 or larger"), "{error}");
}

#[test]
fn givens_leave_the_picture_as_it_is() {
    let made = made_from(AMBIGUOUS, &[("add-givens", "true")]);
    assert_eq!(made.solution, picture(AMBIGUOUS));
    assert_eq!(made.puzzle.givens.values().iter().filter(|&&given| given != '.').count(), 1);
}

#[test]
fn generated_pictures_are_shapes_and_not_noise() {
    for size in ["15", "30x20", "50"] {
        let made = generate::<Nonogram>(size, "", Tier::Medium, 8);
        let runs = Vec::from_iter(made.iter().flat_map(|made| made.puzzle.runs.concat()));
        // In noise that is half shaded, the mean run is under two cells long.
        assert!(usize::from(runs.iter().sum::<u16>()) > 5 * runs.len() / 2, "{size}");
    }
}
