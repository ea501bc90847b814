//! The reductions against brute force, with the genres' counters as the judges.

use hapax::kit::Random;
use hapax::reduce::{DropRule, Reduction, Witness};
use hapax::{Limits, Record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

type Clauses = Vec<Vec<i64>>;
type Edges = Vec<(usize, usize)>;

fn cnf(variables: i64, clauses: &Clauses) -> String {
    let words =
        clauses.iter().flat_map(|clause| clause.iter().chain(&[0]).map(|l| format!(" {l}")));
    format!("p cnf {variables} {}\n{}", clauses.len(), String::from_iter(words))
}

/// The assignments that make some literal of each clause true, or with `sign` -1 false.
fn models(variables: i64, clauses: &Clauses, signs: &[i64]) -> Vec<Witness> {
    let values =
        |bits: i64| Vec::from_iter((1..=variables).map(|v| v * (1 - 2 * (bits >> (v - 1) & 1))));
    let is_model = |values: &Vec<i64>| {
        signs
            .iter()
            .all(|sign| clauses.iter().all(|c| c.iter().any(|l| values.contains(&(sign * l)))))
    };
    (0..1 << variables).map(values).filter(is_model).map(Witness::Assignment).collect()
}

/// Counts up to `limit`, and checks that a solution decodes to one of `answers`.
fn count(reduction: &Reduction, limit: u64, answers: &[Witness]) -> usize {
    let mut record = reduction.record().unwrap();
    let from_text: Record = reduction.board().to_text().parse().unwrap();
    assert!(from_text.puzzle() == record.puzzle());
    record.solve(Limits::up_to(limit));
    let decoded = reduction.decode(&record.to_json());
    assert_eq!(decoded.is_ok(), record.solution().is_some(), "{decoded:?}");
    assert!(decoded.iter().all(|witness| answers.contains(witness)), "{decoded:?}");
    record.count().unwrap().solutions.unwrap() as usize
}

fn check_formula(variables: i64, clauses: &Clauses) {
    let (text, models) = (cnf(variables, clauses), models(variables, clauses, &[1]));
    let of = |genre: &str| Reduction::new(genre.parse().unwrap(), &text).unwrap();
    for genre in ["battleships", "kurotto"] {
        assert_eq!(count(&of(genre), 100, &models), models.len(), "{genre}");
    }
    assert_eq!(count(&of("juosan"), 1, &models), models.len().min(1), "juosan");
    for drop in [DropRule::Silt, DropRule::Sand, DropRule::Stone] {
        let reduction = Reduction::stostone(drop, &text).unwrap();
        assert_eq!(count(&reduction, 1, &models), models.len().min(1), "{drop:?}");
    }
}

/// The ways to fill the first row of a Skyscrapers record, by its givens and its left clue.
fn first_rows(record: &Value) -> Vec<Vec<u64>> {
    let givens: Vec<Vec<Option<u64>>> =
        serde_json::from_value(record["puzzle"]["givens"].clone()).unwrap();
    let mut rows = vec![Vec::new()];
    for column in 0..givens.len() {
        let fits = |&height: &u64| match givens[0][column] {
            Some(given) => given == height,
            None => givens.iter().all(|row| row[column] != Some(height)),
        };
        let heights = Vec::from_iter((1..=givens.len() as u64).filter(fits));
        let longer = |row: &Vec<u64>| {
            Vec::from_iter(
                heights.iter().filter(|h| !row.contains(h)).map(|&h| [&row[..], &[h]].concat()),
            )
        };
        rows = rows.iter().flat_map(longer).collect();
    }
    let seen =
        |row: &[u64]| (0..row.len()).filter(|&at| row[..at].iter().all(|&h| h < row[at])).count();
    rows.retain(|row| record["puzzle"]["left"][0] == seen(row));
    rows
}

fn check_not_all_equal(variables: i64, clauses: &Clauses) {
    let models = models(variables, clauses, &[1, -1]);
    let reduction =
        Reduction::new("skyscrapers".parse().unwrap(), &cnf(variables, clauses)).unwrap();
    let rows = first_rows(&reduction.board().to_json().parse().unwrap());
    assert_eq!(rows.len(), models.len());
    if reduction.record().is_ok() {
        assert_eq!(count(&reduction, 100, &models), models.len());
    } else {
        let decode = |row: &Vec<u64>| reduction.decode(&json!({ "solution": [row] }).to_string());
        let decoded = Vec::from_iter(rows.iter().map(|row| decode(row).unwrap()));
        assert!(models.iter().all(|model| decoded.contains(model)));
    }
}

/// A cubic graph with shuffled labels. Each new edge joins the middles of two that meet, so it is planar.
fn planar_graph(vertices: usize, random: &mut Random) -> Edges {
    let mut edges = vec![(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    for new in (4..vertices).step_by(2) {
        random.shuffle(&mut edges);
        let corner = random.below(new);
        for middle in [new, new + 1] {
            let at = edges.iter().position(|&(a, b)| a == corner || b == corner).unwrap();
            let (a, b) = edges.remove(at);
            edges.extend([(a, middle), (b, middle)]);
        }
        edges.push((new, new + 1));
    }
    let mut labels = Vec::from_iter(1..=vertices);
    random.shuffle(&mut labels);
    edges.into_iter().map(|(a, b)| (labels[a], labels[b])).collect()
}

/// Each Hamiltonian circuit from vertex 1, in both directions.
fn circuits(edges: &Edges, path: Vec<usize>) -> Vec<Witness> {
    let last = path[path.len() - 1];
    let near = edges.iter().filter(|&&(a, b)| a == last || b == last).map(|(a, b)| a + b - last);
    if 3 * path.len() == 2 * edges.len() {
        return near.filter(|&next| next == 1).map(|_| Witness::Circuit(path.clone())).collect();
    }
    let onward = near.filter(|next| !path.contains(next));
    onward.flat_map(|next| circuits(edges, [&path[..], &[next]].concat())).collect()
}

fn garden(edges: &Edges) -> Reduction {
    let lines = String::from_iter(edges.iter().map(|(a, b)| format!("e {a} {b}\n")));
    let text = format!("p edge {} {}\n{lines}", 2 * edges.len() / 3, edges.len());
    Reduction::new("zen".parse().unwrap(), &text).unwrap()
}

fn check_graph(edges: &Edges) -> usize {
    let circuits = circuits(edges, vec![1]);
    assert_eq!(2 * count(&garden(edges), 1000, &circuits), circuits.len());
    circuits.len() / 2
}

fn clauses(literals: Vec<i64>, shortest: usize, most: usize) -> impl Strategy<Value = Clauses> {
    use prop::collection::vec;
    vec(vec(prop::sample::select(literals), shortest..=3), 0..=most)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_has_the_solutions_of_its_formula(clauses in clauses(vec![1, -1, 2, -2, 3, -3], 1, 4)) {
        check_formula(3, &clauses);
    }

    #[test]
    fn a_first_row_has_the_solutions_of_its_formula(clauses in clauses(vec![1, 2, 3, 4, 5], 2, 6)) {
        check_not_all_equal(5, &clauses);
    }

    #[test]
    fn a_garden_has_a_picture_for_each_circuit(half in 2..=6usize, seed: u64) {
        check_graph(&planar_graph(2 * half, &mut Random::new(seed, 0, 0)));
    }
}

#[test]
fn formulas_without_a_solution_give_boards_without_one() {
    check_formula(1, &vec![vec![1], vec![-1]]);
    check_formula(2, &vec![vec![1, 2], vec![1, -2], vec![-1, 2], vec![-1, -2]]);
    check_formula(3, &vec![vec![1, -2, 3], vec![-1], vec![2], vec![-3]]);
    check_formula(1, &vec![vec![], vec![1]]);
    check_not_all_equal(3, &vec![vec![1, 2], vec![2, 3], vec![1, 3]]);
    check_not_all_equal(2, &vec![vec![1], vec![1, 2]]);
}

#[test]
fn two_clauses_over_three_variables_can_be_solved_in_every_genre() {
    check_formula(3, &vec![vec![1, 2, -3], vec![-1, 2, 3]]);
    let twice = vec![vec![1, 2, 3], vec![3, 2, 1]];
    check_not_all_equal(3, &twice);
    assert!(
        Reduction::new("skyscrapers".parse().unwrap(), &cnf(3, &twice)).unwrap().record().is_ok()
    );
}

#[test]
fn graphs_with_a_bridge_or_in_two_pieces_give_gardens_without_a_solution() {
    let twice = |half: Edges, shift| {
        half.iter().flat_map(|&(a, b)| [(a, b), (a + shift, b + shift)]).collect()
    };
    let open = [(1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    assert_eq!(check_graph(&twice([&open[..], &[(1, 2)]].concat(), 4)), 0);
    let mut bridged: Edges = twice([&open[..], &[(1, 5), (2, 5)]].concat(), 5);
    bridged.push((5, 10));
    assert_eq!(check_graph(&bridged), 0);
}

#[test]
fn the_dodecahedron_has_thirty_circuits() {
    let spoke = |at: usize| [(at, at % 10 + 1), (at, at + 10), (at + 10, (at + 1) % 10 + 11)];
    assert_eq!(check_graph(&(1..=10).flat_map(spoke).collect()), 30);
}

#[test]
fn only_a_solution_of_the_same_board_is_decoded() {
    let of = |text| Reduction::new("kurotto".parse().unwrap(), text).unwrap();
    let (own, other) = (of("p cnf 1 1\n1 0"), of("p cnf 1 1\n-1 0"));
    let mut record = own.record().unwrap();
    record.solve(Limits::default());
    assert!(other.decode(&record.to_json()).unwrap_err().to_string().contains("another puzzle"));
    let mut wrong: Value = record.to_json().parse().unwrap();
    wrong["solution"][0] = ".".repeat(own.board().size().0).into();
    assert!(own.decode(&wrong.to_string()).unwrap_err().to_string().contains("no solution"));
}

#[cfg(feature = "print")]
#[test]
fn a_picture_names_the_gadgets_even_of_a_board_too_large_to_solve() {
    for genre in ["battleships", "skyscrapers", "kurotto", "juosan", "stostone"] {
        let reduction =
            Reduction::new(genre.parse().unwrap(), &cnf(21, &vec![vec![1, 21]])).unwrap();
        assert!(reduction.record().unwrap_err().to_string().contains("too large to solve"));
        let svg = reduction.picture().unwrap().to_svg();
        assert!(
            [">x21<", ">variable<", ">clause<"].iter().all(|word| svg.contains(word)),
            "{genre}"
        );
    }
    let svg = garden(&planar_graph(6, &mut Random::new(1, 0, 0))).picture().unwrap().to_svg();
    assert!(svg.contains(">6<") && svg.contains(">gateway<"));
}
