//! Reads formulas and graphs in the DIMACS formats.

use hapax_kit::{Error, Result};

use crate::formula::{Clause, Formula, Literal};

/// No board has room for more variables or vertices.
const MOST: usize = 500;

/// A line's number and its words.
type Line<'a> = (usize, Vec<&'a str>);

/// The lines that say something, without comments, up to SATLIB's closing `%`.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let numbered = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let open = numbered.take_while(|(_, line)| !line.trim_start().starts_with('%'));
    let said = open.filter(|(_, line)| !line.trim_start().starts_with(['c', 'C']));
    let is_said = |word: &&str| *word != "c" && !word.starts_with('#');
    let split = said.map(move |(at, line)| (at, line.split_whitespace().take_while(is_said)));
    split.map(|(at, words)| (at, Vec::from_iter(words))).filter(|(_, words)| !words.is_empty())
}

/// The line of the header and its two counts. The first of `formats` is the usual name.
fn header(first: Option<Line<'_>>, formats: &[&str], counts: [&str; 2]) -> Result<[usize; 3]> {
    let wanted = format!("`p {} {}`", formats[0], counts.join(" ").to_uppercase());
    let (line, words) = first.ok_or_else(|| Error::input(format!("there is no line {wanted}")))?;
    let refuse = |cause: String| Err(Error::input(cause).at_line(line));
    let ["p" | "P", format, first, second] = words[..] else {
        return refuse(format!("DIMACS starts with {wanted}"));
    };
    if !formats.contains(&format.to_lowercase().as_str()) {
        return refuse(format!("this genre's reduction reads {wanted}, not `p {format:.20}`"));
    }
    match (first.parse(), second.parse()) {
        (Ok(first @ 1..=MOST), Ok(second)) => Ok([line, first, second]),
        (Ok(first), Ok(_)) => {
            refuse(format!("{first} {} are outside the limits, 1 to {MOST}", counts[0]))
        }
        _ => refuse(format!("{wanted} needs two whole numbers")),
    }
}

fn miscounted(line: usize, stated: usize, found: usize, what: &str) -> Error {
    Error::input(format!("the header counts {stated} {what}, but the file has {found}"))
        .at_line(line)
}

/// Reads `p cnf`. The last clause may lack its 0.
pub fn formula(text: &str) -> Result<Formula> {
    let mut lines = lines(text);
    let [heading, variables, stated] = header(lines.next(), &["cnf"], ["variables", "clauses"])?;
    let (mut clauses, mut open) = (Vec::new(), None::<Clause>);
    for (line, words) in lines {
        for word in words {
            let refusal = |cause: String| Error::input(cause).at_line(line);
            let number = word.replace('−', "-").parse::<isize>().map_err(|_| {
                refusal(format!("`{word:.20}` is no literal; write one such as 3 or -3"))
            })?;
            let mut clause = open.take().unwrap_or(Clause { literals: Vec::new(), line });
            let Some(variable) = number.unsigned_abs().checked_sub(1) else {
                clauses.push(clause);
                continue;
            };
            if variable >= variables {
                return Err(refusal(format!(
                    "{number} is past the header's {variables} variables"
                )));
            }
            let literal = Literal { variable, is_positive: number > 0 };
            if !clause.literals.contains(&literal) {
                clause.literals.push(literal);
            }
            if clause.literals.len() > 3 {
                let cause = "this clause has more than three literals; each clause ends with 0";
                return Err(Error::input(cause).at_line(clause.line));
            }
            open = Some(clause);
        }
    }
    clauses.extend(open);
    // Some files end with a spare 0.
    if clauses.len().checked_sub(1) == Some(stated) && clauses[stated].literals.is_empty() {
        clauses.pop();
    }
    if clauses.len() != stated {
        return Err(miscounted(heading, stated, clauses.len(), "clauses"));
    }
    Ok(Formula { variables, clauses })
}

/// Reads `p edge`, and refuses a graph that is not cubic. An edge may be listed from both its ends.
pub fn graph(text: &str) -> Result<Vec<[usize; 3]>> {
    let (mut lines, formats) = (lines(text), ["edge", "edges", "col"]);
    let [heading, vertices, stated] = header(lines.next(), &formats, ["vertices", "edges"])?;
    let (mut neighbours, mut listed, mut distinct) = (vec![Vec::new(); vertices], 0, 0);
    for (line, words) in lines {
        let refusal = |cause: String| Error::input(cause).at_line(line);
        let (["e" | "E", from, to] | [from, to]) = words[..] else {
            return Err(refusal("write an edge as `e 1 2`".to_owned()));
        };
        let vertex = |word: &str| match word.parse::<usize>() {
            Ok(number) if (1..=vertices).contains(&number) => Ok(number - 1),
            _ => Err(refusal(format!("`{word:.20}` is none of the vertices 1 to {vertices}"))),
        };
        let (from, to) = (vertex(from)?, vertex(to)?);
        if from == to {
            return Err(refusal(format!("this edge joins vertex {} to itself", from + 1)));
        }
        listed += 1;
        if !neighbours[from].contains(&to) {
            neighbours[from].push(to);
            neighbours[to].push(from);
            distinct += 1;
        }
    }
    if stated != listed && stated != distinct {
        return Err(miscounted(heading, stated, listed, "edges"));
    }
    let three = |(vertex, near): (usize, Vec<usize>)| {
        <[usize; 3]>::try_from(near).map_err(|near| {
            let (vertex, degree) = (vertex + 1, near.len());
            Error::input(format!(
                "the graph must be cubic, with three neighbours to a vertex, but vertex {vertex} has {degree}"
            ))
        })
    };
    neighbours.into_iter().enumerate().map(three).collect()
}
