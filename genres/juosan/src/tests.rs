//! What the shared suite cannot know: the checker's rules, odd boards, and sketches.

use hapax_kit::suite::{Specimen, generate, puzzle};
use hapax_kit::{
    Cell, ErrorKind, Generator, Genre, Grid, Limits, Notation, Order, Random, Result, Rooms,
    RuleSet, Sheet, Size, Sketch, Solution, Stop, Tier, Verdict, count, explain,
};

use super::Juosan;

hapax_kit::test_suite!(Juosan);

impl Specimen for Juosan {
    const ORDERS: &'static [(&'static str, &'static str)] =
        &[("8", ""), ("6", ""), ("11x6", ""), ("12", "")];

    /// Few random boards are unique, so now and then this looks for one that is.
    fn tiny(random: &mut Random) -> Self {
        let any_will_do = random.chance(5, 6);
        let unique = |puzzle: &Self| count(puzzle, Limits::default()).verdict() == Verdict::Unique;
        let mut boards = std::iter::repeat_with(|| random_board(random));
        boards.find(|puzzle| any_will_do || unique(puzzle)).unwrap()
    }
}

fn random_board(random: &mut Random) -> Juosan {
    let (width, height) = [(3, 3), (4, 3), (3, 4), (2, 5), (6, 1), (1, 1)][random.below(6)];
    let size = Size::new(width, height).unwrap();
    let colours = Grid::from_fn(size, |_| random.below(3));
    let mut rooms = Rooms::joined(size, |a, b| colours[a] == colours[b]);
    for (room, cells) in rooms.members() {
        let least = cells.len().div_ceil(2);
        let number = match random.below(20) {
            0 => Some(random.below(cells.len() + 2)),
            1..4 => None,
            _ => Some(least + random.below(cells.len() + 1 - least)),
        };
        rooms.set_number(room.first, number.map(|number| number as u16));
    }
    Juosan::new(rooms)
}

fn board(rows: [&str; 3]) -> Solution {
    Grid::new(Size::square(3), rows.concat().chars().collect())
}

fn one_room(size: Size, number: Option<u16>) -> Juosan {
    let mut rooms = Rooms::joined(size, |_, _| true);
    rooms.set_number(Cell::new(0, 0), number);
    Juosan::new(rooms)
}

#[test]
fn the_checker_names_the_broken_rule() {
    let puzzle: Juosan = puzzle("juosan 3x3\na3 a a\nb2 b c\nb b c");
    let broken = |rows| puzzle.check(&board(rows)).err().map(|breach| breach.to_string());
    assert_eq!(broken(["---", "|-|", "-|-"]), None);
    let breaches = [
        (["---", "|.|", "-|-"], "R2C2 holds no bar (bar)"),
        (["|||", "|-|", "-|-"], "R1C1, R1C2 and R1C3 are three verticals side by side (no-three)"),
        (["---", "|--", "-|-"], "R1C3, R2C3 and R3C3 are three horizontals one above another"),
        (["---", "||-", "-||"], "the room at R2C1 has a majority of 3, not 2 (majority)"),
    ];
    for (rows, text) in breaches {
        assert!(broken(rows).unwrap().starts_with(text), "{rows:?}");
    }
}

#[test]
fn a_number_that_is_no_majority_of_its_room_has_no_solution() {
    for (number, cause) in [(7, "too few for its number 7"), (65535, "too few"), (2, "so 2 cannot")]
    {
        let puzzle = one_room(Size::new(3, 2).unwrap(), Some(number));
        assert!(puzzle.obvious_clash().unwrap().contains(cause));
        assert_eq!(count(&puzzle, Limits::default()).verdict(), Verdict::NoSolution);
        assert_eq!(explain(&puzzle, &RuleSet::standard::<Juosan>()).unwrap().grade.tier(), None);
    }
}

#[test]
fn sparse_boards_at_the_limit_have_several_solutions_at_once() {
    let limits = Limits::default().with_budget(50_000);
    for (width, height) in [(64, 64), (64, 1), (1, 64), (64, 2), (2, 64)] {
        let size = Size::new(width, height).unwrap();
        let half = size.area() as u16 / 2;
        for number in [None, Some(half), Some(half + half / 8)] {
            let verdict = count(&one_room(size, number), limits).verdict();
            assert_eq!(verdict, Verdict::Several, "{size} {number:?}");
        }
    }
}

#[test]
fn generated_rooms_are_rectangles_and_seldom_single_cells() {
    // The larger grids are repaired in parts, and the last is narrower than a part.
    let orders = [("10", 10), ("19x16", 2), ("7x30", 2)];
    for made in
        orders.iter().flat_map(|&(size, count)| generate::<Juosan>(size, "", Tier::Medium, count))
    {
        let (members, area) = (made.puzzle.rooms().members(), made.puzzle.size().area());
        for (room, cells) in &members {
            let last = cells[cells.len() - 1];
            let spanned = (last.row + 1 - room.first.row) * (last.column + 1 - room.first.column);
            assert_eq!(spanned, cells.len());
        }
        assert!(members.iter().filter(|(_, cells)| cells.len() == 1).count() <= 2 + area / 33);
        assert!(members.len() <= 2 + area * 35 / 100);
    }
}

/// A sketch from a table of labels, with `/` between its rows.
fn sketch(table: &str) -> Sketch<Juosan> {
    let rows = (1..).zip(table.split('/').map(str::to_owned)).collect();
    Juosan::sketch_from_text(&Sheet { rows, ..Sheet::default() }).unwrap()
}

fn finish(sketch: &Sketch<Juosan>) -> Result<Juosan> {
    let generator = Generator::new(&Order::at(Tier::Medium), 1, Some(sketch))?;
    Ok(generator.make(0, &Stop::default()).unwrap().puzzle)
}

#[test]
fn a_sketch_keeps_its_rooms_and_its_numbers() {
    let mut bare = generate::<Juosan>("7", "", Tier::Medium, 1)[0].puzzle.rooms().clone();
    bare.size().cells().for_each(|cell| bare.set_number(cell, None));
    let sketches = [
        sketch("........./.xxx.xxx./.x...x.x./.xxx.x.x./...x.x.x./.xxx.xxx./........."),
        sketch("a3 a a ? ? ?/? ? ? ? ? ?/? b3 b ? ? ?/? b b ? ? ?/? ? ? ? ? c1"),
        Sketch::of(Juosan::new(bare)),
    ];
    for sketch in sketches {
        let made = finish(&sketch).unwrap().rooms().members();
        let drawn = sketch.puzzle.rooms().members().into_iter();
        for (room, cells) in drawn.filter(|(room, _)| !sketch.open.contains(&room.first)) {
            let (kept, _) = made.iter().find(|(_, others)| *others == cells).unwrap();
            assert!(room.number.is_none() || kept.number == room.number, "{room}");
        }
    }
}

#[test]
fn an_order_that_cannot_work_says_why() {
    let error = finish(&sketch("a9 a ? ? ?/?????/?????/?????/?????")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unfilled);
    assert!(error.to_string().contains("the room at R1C1 has 2 cells, too few"), "{error}");
    let error = finish(&sketch("???/???/???")).unwrap_err();
    assert!(error.to_string().contains("generated from 5x5"), "{error}");
}
