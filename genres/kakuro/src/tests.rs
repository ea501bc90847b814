//! What only Kakuro needs tested; the shared suite does the rest.

use hapax_kit::suite::{self, Specimen, generate, puzzle, url};
use hapax_kit::{
    Cell, Genre, Grid, Limits, Random, RuleSet, Size, Solution, Tier, Verdict, count, explain,
};

use crate::puzzle::Kakuro;

hapax_kit::test_suite!(Kakuro);

impl Specimen for Kakuro {
    const ORDERS: &[(&str, &str)] = &[("8", ""), ("10", ""), ("12x7", "")];

    /// Brute force can afford four white cells.
    fn tiny(random: &mut Random) -> Self {
        let size = Size::new(3 + random.below(2), 3).unwrap();
        let mut blocks = Grid::filled(size, Some([None; 2]));
        let margin = usize::from(random.chance(5, 6));
        for _ in 0..4 {
            blocks[Cell::new(margin + random.below(2), margin + random.below(size.width() - 1))] =
                None;
        }
        let (mut puzzle, digits) =
            (Self { blocks }, Grid::from_fn(size, |_| 1 + random.below(9) as u16));
        for run in puzzle.runs() {
            let sum =
                run.cells().map(|cell| digits[cell]).sum::<u16>() + u16::from(random.chance(1, 12));
            if let Some(block) = run.block.filter(|_| random.chance(2, 3)) {
                puzzle.blocks[block].get_or_insert_default()[run.way as usize] = Some(sum);
            }
        }
        puzzle
    }

    fn fillings(&self, cell: Cell) -> Vec<char> {
        self.blocks[cell].map_or(self.symbols(), |_| vec!['#'])
    }
}

const SMALL: &str = r"kakuro 4x4
  #  3\ 21\   #
 \8   .   . 12\
\20   .   .   .
  #  \8   .   .";

#[test]
fn the_checker_names_each_broken_rule() {
    let broken = |rows: &str| {
        let board = Solution::new(Size::square(3), rows.replace(' ', "").chars().collect());
        let square: Kakuro = puzzle("kakuro 3x3\n# 4\\ #\n\\3 . .\n# . .");
        square.check(&board).err().map(|breach| breach.rule)
    };
    assert_eq!(broken("### #12 #39"), None);
    assert_eq!(broken("1## #12 #39"), Some("block"));
    assert_eq!(broken("### #12 #30"), Some("digit"));
    assert_eq!(broken("### #12 #32"), Some("repeat"));
    assert_eq!(broken("### #12 #49"), Some("sum"));
}

#[test]
fn every_way_of_writing_a_puzzle_reads_alike() {
    for text in [
        "kakuro\nX 3\\0 21\\- X\n0\\8 _ _ 12\\#\n-\\20 0 0 0\n\\ \\8 . .",
        "https://puzz.link/p?kakuro/3/3/lc-m-8l3B8A",
        "https://puzz.link/p?kakuro/3/3/lc0m08l3B8A/",
        r#####"{"width":4,"height":4,"puzzle":{"grid":["####","#..#","#...","##.."],"sums":[
            {"row":3,"column":1,"across":8,"down":null},{"row":0,"column":1,"down":3},{"row":0,"column":2,"down":21},
            {"row":1,"column":0,"across":8},{"row":1,"column":3,"down":12},{"row":2,"column":0,"across":20}]}}"#####,
    ] {
        assert_eq!(puzzle::<Kakuro>(text), puzzle(SMALL), "{text}");
    }
    assert_eq!(
        url(&puzzle::<Kakuro>(SMALL)).unwrap(),
        "https://puzz.link/p?kakuro/3/3/lc-m-8l3B8A"
    );
    assert_eq!(url(&puzzle::<Kakuro>("kakuro 3x1\n\\3 . .")), None);
}

#[test]
fn unreadable_input_names_its_cause() {
    let record =
        |sums| format!(r##"{{"width":3,"height":1,"puzzle":{{"grid":["#.."],"sums":[{sums}]}}}}"##);
    for (text, cause) in [
        ("kakuro 3x1\n3\\ . .", "R1C1 has the sum 3 down, but no white cell below it"),
        ("kakuro 3x1\n\\3 1 .", "found `1`"),
        ("kakuro 3x1\n0/3 . .", "sums such as 16\\7"),
        ("kakuro\n# . .\n# . .", "no sum"),
        ("https://puzz.link/p?kakuro/3/3/lc-m-8l3B8", "cut off"),
        ("https://puzz.link/p?kakuro/3/3/lc-m-8l3B8A7", "after its last sum"),
        ("https://puzz.link/p?kakuro/3/3/z", "more cells"),
        ("https://puzz.link/p?kakuro/3/3/lc!", "stray '!'"),
        (&record(r#"{"row":0,"column":1,"across":3}"#), "is no block"),
        (&record(r#"{"row":1,"column":0,"across":3}"#), "outside the 3x1 grid"),
        (&record(r#"{"row":0,"column":0,"accross":3}"#), "accross"),
        (
            &record(r#"{"row":0,"column":0,"across":3},{"row":0,"column":0,"across":4}"#),
            "two sums across",
        ),
    ] {
        let error = suite::read::<Kakuro>(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_run_that_cannot_be_filled_is_no_solution_with_a_reason() {
    for (text, reason) in [
        (
            "3x1\n\\18 . .".to_owned(),
            "the run across from R1C2 is to make 18, but can only make 3 to 17",
        ),
        (
            format!("20x1\n{}", ". ".repeat(20)),
            "the run across from R1C1 has 20 cells, but there are only nine digits",
        ),
    ] {
        let clashing: Kakuro = puzzle(&format!("kakuro {text}"));
        assert_eq!(count(&clashing, Limits::default()).verdict(), Verdict::NoSolution);
        assert_eq!(clashing.obvious_clash().unwrap(), reason);
        assert!(explain(&clashing, &RuleSet::standard::<Kakuro>()).is_ok());
    }
}

#[test]
fn a_sum_says_why_it_bars_a_digit() {
    let first = |row: &str| {
        let text = format!("kakuro {}x1\n{row}", row.split(' ').count());
        explain(&puzzle::<Kakuro>(&text), &RuleSet::standard::<Kakuro>())
            .unwrap()
            .steps
            .remove(0)
            .text
    };
    assert!(first("\\7 . . .").contains("it can only be 1+2+4"));
    assert!(first("\\9 . . .").contains("any 2 cells make at least 3"));
    assert!(first("\\14 . .").contains("at most 9, and 7 would repeat"));
}

#[test]
fn a_sentence_gives_all_the_candidates_of_a_partner_and_a_case_says_where_its_digits_go() {
    let steps = |rows: &str| {
        let puzzle: Kakuro = puzzle(&format!("kakuro 5x5\n{rows}"));
        explain(&puzzle, &RuleSet::standard::<Kakuro>()).unwrap().steps
    };
    let partnered = steps(
        r"#  #   29\ 19\ 17\
          #  \24  .   .   .
          #  4\21 .   .   .
          \11 .   .   .   #
          \13 .   .   .   #",
    );
    assert!(partnered.iter().any(|step| step.text.ends_with("R3C5 is 8 or 9, so R3C4 is 7.")));
    let step = partnered.iter().find(|step| step.rule == "two-combinations").unwrap();
    assert_eq!(step.cases.as_ref().unwrap()[0].text, "R4C2 is 1, R4C3 is 8 and R4C4 is 2.");
}

#[test]
fn patterns_look_like_published_ones() {
    for (size, tier) in [("10", Tier::Hard), ("14x9", Tier::Medium), ("6", Tier::Easy)] {
        for Kakuro { blocks } in
            generate::<Kakuro>(size, "", tier, 5).into_iter().map(|made| made.puzzle)
        {
            let (size, white) = (blocks.size(), blocks.map(Option::is_none));
            let opposite =
                |cell: Cell| Cell::new(size.height() - cell.row, size.width() - cell.column);
            let pieces = white.blocks(&true);
            assert!(pieces.len() == 1 && pieces[0].iter().all(|&cell| white[opposite(cell)]));
            let share = 100 - 100 * pieces[0].len() / ((size.width() - 1) * (size.height() - 1));
            assert!(size.width() < 10 || (20..=35).contains(&share), "{share}% blocks");
            assert!(Kakuro { blocks }.runs().iter().all(|run| run.length > 1 && run.sum.is_some()));
        }
    }
}

#[test]
fn a_sketch_gives_the_pattern() {
    let text = "kakuro 6x5\n######\n#..###\n#....#\n##....\n####..";
    let order = suite::ordered::<Kakuro>(&[("from-text", text), ("tier", "medium")]).unwrap();
    let pattern = |puzzle: Kakuro| puzzle.blocks.map(Option::is_none);
    for made in suite::take(&order, 3).unwrap() {
        assert_eq!(pattern(made.puzzle), pattern(puzzle(text)));
    }
    for (text, cause) in [
        (SMALL, "just the blocks"),
        ("kakuro 3x3\n###\n...\n#..", "no block before it"),
        ("kakuro 3x3\n###\n###\n###", "no white cell"),
    ] {
        let error = suite::ordered::<Kakuro>(&[("from-text", text)]).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
