//! DIMACS as people write it, and what is refused.

use crate::{DropRule, Reduction, Solved, Witness};

fn board(genre: &str, text: &str) -> String {
    Reduction::new(genre, DropRule::Stone, text)
        .map_or_else(|e| e.to_string(), |r| r.board.to_json())
}

const K4: &str = "p edge 4 6\ne 1 2\ne 1 3\ne 1 4\ne 2 3\ne 2 4\ne 3 4\n";

#[test]
fn an_untidy_file_reads_like_a_clean_one() {
    let clean = board("kurotto", "p cnf 3 2\n1 -2 3 0\n-1 0\n");
    assert!(clean.starts_with('{'));
    for untidy in [
        "c from SATLIB\nc\np cnf 3  2 \n 1 -2 3 0\n-1 0\n%\n0\n\n",
        "\u{feff}p cnf 3 2\r\n1\t-2\r\ncomment\r\n3 0 -1",
        "p cnf 3 2\n+1 −2 3 1 0 c the first\n-1 -1 0\n0\n",
        "p cnf 3 3\n1 -2 3 0\n2 -2 0\n-1 0\n",
    ] {
        assert_eq!(board("kurotto", untidy), clean, "{untidy}");
    }
    let twice = K4.replace("edge 4 6", "col 4 8") + "e 2 1\n4 3\n";
    assert_eq!(board("zen", &twice), board("zen", K4));
}

#[test]
fn a_refusal_gives_the_place_and_the_cause() {
    let k33 = (1..=3).flat_map(|a| (4..=6).map(move |b| format!("e {a} {b}\n")));
    let k33 = "p edge 6 9\n".to_owned() + &String::from_iter(k33);
    let long = "p cnf 3 400\n".to_owned() + &"1 2 3 0\n".repeat(400);
    for (genre, text, cause) in [
        ("sudoku", "p cnf 1 0", "sudoku has no reduction"),
        ("kurotto", "", "there is no line `p cnf VARIABLES CLAUSES`"),
        ("kurotto", "1 2 0", "line 1: DIMACS starts with"),
        ("kurotto", K4, "line 1: this genre's reduction reads `p cnf"),
        ("kurotto", "p cnf 99999999999 1", "line 1: 99999999999 variables are outside the limits"),
        ("kurotto", "p cnf 4 1\n1 2\n3 4 0", "line 2: this clause has more than three literals"),
        ("kurotto", "p cnf 2 1\n1 -3 0", "line 2: -3 is past the header's 2 variables"),
        ("kurotto", "p cnf 2 1\n1 x 0", "line 2: `x` is no literal"),
        ("kurotto", "p cnf 2 2\n1 2 0", "line 1: the header counts 2 clauses, but the file has 1"),
        ("kurotto", &long, "the board would be 30x2404; the limit is 1200x1200"),
        ("skyscrapers", &long, "the board would be 2404x2404; the limit is 600x600"),
        ("skyscrapers", "p cnf 2 1\n1 -1 0", "line 2: Skyscrapers takes not-all-equal SAT without"),
        ("zen", "p edge 2 1\ne 1 2", "the graph must be cubic"),
        ("zen", "p edge 2 1\ne 1 1", "line 2: this edge joins vertex 1 to itself"),
        ("zen", "p edge 2 1\ne 0 1", "line 2: `0` is none of the vertices 1 to 2"),
        ("zen", &k33, "the graph is not planar"),
    ] {
        let found = board(genre, text);
        assert!(found.starts_with(cause), "{found:.200}");
    }
}

#[test]
fn a_solution_is_read_in_either_form_and_must_answer_the_formula() {
    let reduction = Reduction::new("skyscrapers", DropRule::Stone, "p cnf 2 1\n1 2 0").unwrap();
    let decode = |text: &str| reduction.decode(&Solved::parse(text)?);
    for text in [
        r#"{"solution":["2135764"]}"#,
        r#"{"solution":[[2,1,3,5,7,6,4]]}"#,
        "skyscrapers 7x7\nsolution:\n2 1 3 5 7 6 4\n",
    ] {
        assert_eq!(decode(text), Ok(Witness::Assignment(vec![1, -2])), "{text}");
    }
    for (text, cause) in [
        (r#"{"solution":["2431765"]}"#, "breaks the clause on line 2"),
        (r#"{"solution":["213"]}"#, "must have 7 rows of 7 cells"),
        (r#"{"solutions":0}"#, "no `solution`"),
    ] {
        assert!(decode(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
