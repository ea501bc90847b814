//! What the shared suite cannot know: the checker's rules, disguises, other programs' forms, and orders.

use hapax_kit::suite::{Specimen, generate, ordered, puzzle, random, read, take, url};
use hapax_kit::{
    Cell, ErrorKind, Genre, Grid, Limits, Notation, Random, RuleSet, Size, Solution, Symmetry,
    Tier, Verdict, count, grade, id,
};

use crate::puzzle::{Boxes, Sudoku};
use crate::shapes;

hapax_kit::test_suite!(Sudoku);

impl Specimen for Sudoku {
    const ORDERS: &'static [(&'static str, &'static str)] = &[
        ("9", ""),
        ("9", "killer"),
        ("7", "jigsaw symmetry=none"),
        ("8", "diagonals symmetry=quarter-turn"),
        ("6", "jigsaw diagonals killer"),
    ];

    /// A swordfish and a jellyfish.
    const RARITIES: &'static [&'static str] = &[
        "sudoku 9x9\n....5..4.\n4.2..89..\n8....2..3\n6.3......\n.8.....1.\n......4.9\n9..5....6\n..78..2.1\n.1..6....",
        "sudoku 9x9\n..9.2..8.\n.8..461..\n2....8...\n8...637.4\n.........\n7.249...6\n...7....1\n..463..9.\n.6..5.4..",
    ];

    /// A 4x4 grid with up to six empty cells, and now and then a wrong given or sum.
    fn tiny(random: &mut Random) -> Self {
        let solved =
            std::iter::repeat_with(|| shapes::digits(2, 2, random)).flatten().next().unwrap();
        let (size, mut tiny) = (Size::square(4), Self::blank(4));
        tiny.givens = Grid::from_fn(size, |cell| Some(solved[cell].least() as u16));
        // Two digits that are left out together can often trade places.
        let mut cells = Vec::from_iter(size.cells());
        random.shuffle(&mut cells);
        cells.sort_by_key(|&cell| solved[cell].least() > 2);
        cells[..6].iter().for_each(|&cell| tiny.givens[cell] = None);
        match random.below(8) {
            0 => tiny.diagonals = true,
            1 | 2 => {
                tiny.boxes = shapes::jigsaw(&tiny.boxes, &solved, random).unwrap_or(tiny.boxes)
            }
            3 | 4 => {
                tiny.cages = shapes::cages(size, cells[4..].to_vec(), &solved, &[1, 1], random);
                tiny.cages.sort_unstable();
                tiny.cages[0].sum += u16::from(random.chance(1, 4));
            }
            _ => {}
        }
        tiny
    }

    fn fillings(&self, cell: Cell) -> Vec<char> {
        let symbols = self.symbols();
        self.givens[cell].map_or(symbols.clone(), |digit| vec![symbols[usize::from(digit) - 1]])
    }
}

fn board(rows: &str) -> Solution {
    Grid::new(Size::square(4), rows.chars().filter(|&symbol| symbol != '/').collect())
}

fn verdict(puzzle: &Sudoku) -> Verdict {
    count(puzzle, Limits::default()).verdict()
}

#[test]
fn the_checker_names_the_broken_rule() {
    let sound = "1234/3412/2143/4321";
    let cases = [
        ("....\n....\n....\n....", "1234/2341/3412/4123", "box 1"),
        ("2...\n....\n....\n....", sound, "R1C1"),
        ("diagonals: yes\n....\n....\n....\n....", sound, "diagonal"),
        ("regions:\naaab\nacbb\nccdb\ncddd", sound, "region"),
        (
            "cages:\na4 a . .\n. . . .\n. . . .\n. . . .",
            sound,
            "the cage at R1C1 adds up to 3, not 4",
        ),
        ("cages:\n. . . .\n. . a6 .\n. a a .\n. . . .", sound, "cage"),
    ];
    assert_eq!(Sudoku::blank(4).check(&board(sound)), Ok(()));
    for (text, rows, named) in cases {
        let breach =
            puzzle::<Sudoku>(&format!("sudoku 4x4\n{text}")).check(&board(rows)).unwrap_err();
        assert!(breach.to_string().contains(named), "{breach}");
    }
}

#[test]
fn an_empty_grid_has_the_known_number_of_fillings() {
    let fillings = |puzzle: &Sudoku| count(puzzle, Limits::up_to(1_000)).solutions;
    assert_eq!(fillings(&Sudoku::blank(4)), Some(288));
    assert_eq!(fillings(&Sudoku { diagonals: true, ..Sudoku::blank(4) }), Some(48));
    assert!(
        (1..=16).all(|side| count(&Sudoku::blank(side), Limits::up_to(1)).solutions == Some(1))
    );
}

/// Renames the digits, and reorders the bands, the stacks and the lines within them.
fn disguised(original: &Sudoku, random: &mut Random) -> Sudoku {
    let Boxes::Regular { width, height } = original.boxes else { unreachable!() };
    let mut shuffled = |count: usize| {
        let mut order = Vec::from_iter(0..count);
        random.shuffle(&mut order);
        order
    };
    let [rows, columns] = [(width, height), (height, width)].map(|(bands, lines)| {
        let band = |band: usize| shuffled(lines).into_iter().map(move |line| band * lines + line);
        Vec::from_iter((0..bands).cycle().skip(1).take(bands).flat_map(band))
    });
    let names = shuffled(width * height);
    let givens = Grid::from_fn(original.size(), |cell| {
        let given = original.givens[Cell::new(rows[cell.row], columns[cell.column])];
        given.map(|digit| 1 + names[usize::from(digit) - 1] as u16)
    });
    Sudoku { givens, ..original.clone() }.turn(Symmetry::ALL[random.below(8)])
}

#[test]
fn a_disguise_changes_neither_id_nor_score() {
    let (mut random, rules) = (random(), RuleSet::standard::<Sudoku>());
    for (size, tier) in
        [("4", Tier::Easy), ("6", Tier::Easy), ("8", Tier::Hard), ("9", Tier::Expert)]
    {
        for made in generate::<Sudoku>(size, "", tier, 5) {
            let copy = disguised(&made.puzzle, &mut random);
            assert_eq!(
                (id(&copy), grade(&copy, &rules).unwrap().rating),
                (made.id, made.grade.rating)
            );
        }
    }
}

#[test]
fn very_regular_grids_keep_their_id_too() {
    let mut random = random();
    let shifted = |cell: Cell| (3 * cell.row + cell.row / 3 + cell.column) % 9;
    let ids = Vec::from_iter((0..=9).map(|digits| {
        let givens = Grid::from_fn(Size::square(9), |cell| {
            Some(1 + shifted(cell) as u16).filter(|&d| d <= digits)
        });
        let regular = Sudoku { givens, ..Sudoku::blank(9) };
        assert_eq!(id(&disguised(&regular, &mut random)), id(&regular));
        id(&regular)
    }));
    assert!(ids.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn only_a_puzzle_without_cages_may_have_its_digits_renamed() {
    let ids = |text: &str| ["1", "2"].map(|digit| id(&puzzle::<Sudoku>(&text.replace('?', digit))));
    let [one, two] = ids("sudoku 4x4\ndiagonals: yes\n?...\n....\n....\n....");
    assert_eq!(one, two);
    let [one, two] =
        ids("sudoku 4x4\n?...\n....\n....\n....\ncages:\n. . . .\n. . . .\n. . . .\n. . a5 a");
    assert_ne!(one, two);
}

#[test]
fn a_line_of_81_characters_is_written_and_read() {
    let made = generate::<Sudoku>("9", "", Tier::Easy, 1).remove(0).puzzle;
    let line = made.to_foreign().unwrap();
    assert_eq!(
        [puzzle::<Sudoku>(&line), puzzle(&line.replace('.', "0"))],
        [made.clone(), made.clone()]
    );
    assert!(read::<Sudoku>(&line[1..]).unwrap_err().to_string().contains("this one has 80"));
    let diagonal = Sudoku { diagonals: true, ..made };
    assert_eq!((diagonal.to_foreign(), url(&diagonal)), (None, None));
}

#[test]
fn the_lines_between_boxes_may_be_drawn_in_several_ways() {
    let plain: Sudoku = puzzle("sudoku 4x4\n1...\n..2.\n.3..\n...4");
    for rows in [
        "1.|..\n..|2.\n-----\n.3|..\n..|.4",
        "1 . | . .\n. . | 2 .\n====|====\n. 3 | . .\n. . | . 4",
        "1 . │ . .\n. . │ 2 .\n────┼────\n. 3 │ . .\n. . │ . 4",
    ] {
        assert_eq!(puzzle::<Sudoku>(&format!("sudoku 4x4\n{rows}")), plain, "{rows}");
    }
    let dashes: Sudoku = puzzle("sudoku 4x4\n1-|--\n--|--\n-3|--\n--|-4");
    assert_eq!(dashes, puzzle("sudoku 4x4\n1...\n....\n.3..\n...4"));
}

#[test]
fn solo_ids_are_read_in_every_variant() {
    assert_eq!(puzzle::<Sudoku>("2x2:1e2b3e4"), puzzle("sudoku 4x4\n1...\n..2.\n.3..\n...4"));
    let jigsaw = "6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab";
    let killer =
        "2x3xk:zj,a_a_aa_a__a___a_aaaaa_______a_a__a__aaaaa,11a7_7a7_5b8c9a10a8_7a9a6a7d12_7a6c";
    for (id, options) in [(jigsaw, &["jigsaw"][..]), (killer, &["diagonals", "killer"])] {
        let read = puzzle::<Sudoku>(id);
        assert_eq!(verdict(&read), Verdict::Unique);
        assert_eq!(Vec::from_iter(read.variant().iter().map(|(name, _)| name)), options);
    }
    assert!(read::<Sudoku>("6j:zj").unwrap_err().to_string().contains("lacks its regions"));
}

#[test]
fn faults_of_shape_are_named() {
    let cases = [
        ("5...\n....\n....\n....", "R1C1"),
        ("box: 3x2\n....\n....\n....\n....", "a 3x2 box does not have 4 cells"),
        ("regions:\naaab\naabb\nccdd\nccdd", "the region at R1C1 has 5 connected cells, not 4"),
        (
            "cages:\na a . .\n. . . .\n. . . .\n. . . .",
            "the cage at R1C1 needs a letter and one sum",
        ),
    ];
    for (text, cause) in cases {
        let error = read::<Sudoku>(&format!("sudoku 4x4\n{text}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for sum in [0, 2, 8, 65535] {
        let text = format!("sudoku 4x4\ncages:\na{sum} a . .\n. . . .\n. . . .\n. . . .");
        assert_eq!(verdict(&puzzle(&text)), Verdict::NoSolution);
    }
}

#[test]
fn every_size_is_made_and_givens_have_the_ordered_symmetry() {
    for side in 4..=16 {
        let options = if [5, 7, 11, 13].contains(&side) { "jigsaw" } else { "" };
        let shown = generate::<Sudoku>(&side.to_string(), options, Tier::Easy, 1)[0]
            .puzzle
            .givens
            .map(Option::is_some);
        assert_eq!(shown.turned(Symmetry::HALF_TURN), shown);
    }
    let shown = generate::<Sudoku>("9", "symmetry=mirror", Tier::Medium, 1)[0]
        .puzzle
        .givens
        .map(Option::is_some);
    assert!(shown.rows().all(|row| row.iter().eq(row.iter().rev())));
}

#[test]
fn a_pattern_is_kept_exactly() {
    let heart = ".??...??.\n?..?.?..?\n?...?...?\n?..?.?..?\n?..5.?..?\n.?..?..?.\n..?...?..\n?..?.?..?\n??..?..??";
    let order =
        ordered::<Sudoku>(&[("from-text", &format!("sudoku 9x9\n{heart}")), ("tier", "medium")]);
    let givens = take(&order.unwrap(), 1).unwrap().remove(0).puzzle.givens;
    assert!(
        heart
            .replace('\n', "")
            .chars()
            .zip(givens.values())
            .all(|(c, given)| (c != '.') == given.is_some())
    );
    assert_eq!(givens[Cell::new(4, 3)], Some(5));
}

#[test]
fn an_order_that_cannot_work_says_why_at_once() {
    let sparse = format!("sudoku 9x9\n{}", "?........\n".repeat(9));
    let cases: [(&[_], _, _); 5] = [
        (&[("from-text", "sudoku 4x4\n1234\n3412\n....\n....")], ErrorKind::Input, "fill the grid"),
        (&[("size", "5"), ("jigsaw", "true"), ("diagonals", "true")], ErrorKind::Unfilled, "6x6"),
        (&[("size", "4"), ("tier", "hard")], ErrorKind::Unfilled, "4x4"),
        (&[("size", "7")], ErrorKind::Input, "add --jigsaw"),
        (&[("from-text", &sparse)], ErrorKind::Unfilled, "at least 17 givens"),
    ];
    for (options, kind, cause) in cases {
        let error = ordered::<Sudoku>(options).err().unwrap();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
    }
}
