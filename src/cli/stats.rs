//! A bank's numbers, as tables for a person and as JSON for a script.

use hapax_kit::Object;

use crate::Tier;
use crate::bank::Stats;

const LONGEST_BAR: u64 = 40;

/// One object for each group.
pub fn json(stats: &Stats) -> Vec<String> {
    let groups = stats.groups.iter().map(|(group, counts)| {
        Object::new()
            .with("genre", &group.genre)
            .with("width", group.size.width())
            .with("height", group.size.height())
            .with("variant", &group.variant)
            .with("tier", label(group.tier))
            .with("unused", counts.unused)
            .with("printed", counts.printed)
            .with("retired", counts.retired)
            .with("scores", counts.scores)
    });
    groups.map(|group| group.to_string()).collect()
}

/// The stock, the scores and the issues, with an empty line between them.
pub fn text(stats: &Stats) -> Vec<String> {
    let issues = stats.issues.iter().map(|(name, count)| [name.clone(), count.to_string()]);
    let mut parts = vec![stock(stats), histogram(stats), table(["issue", "puzzles"], 1, issues)];
    parts.retain(|lines| lines.len() > 1);
    parts.join(&String::new())
}

fn stock(stats: &Stats) -> Vec<String> {
    let row = |[a, b, c, d]: [&str; 4], numbers: [u64; 3]| {
        let [e, f, g] = numbers.map(|number| number.to_string());
        [a, b, c, d, &e, &f, &g].map(str::to_owned)
    };
    let (mut rows, mut total) = (Vec::new(), [0; 3]);
    for (group, counts) in &stats.groups {
        let (size, numbers) =
            (group.size.to_string(), [counts.unused, counts.printed, counts.retired]);
        rows.push(row([&group.genre, &size, &group.variant, label(group.tier)], numbers));
        total = [0, 1, 2].map(|at| total[at] + numbers[at]);
    }
    rows.push(row(["total", "", "", ""], total));
    table(["genre", "size", "variant", "tier", "unused", "printed", "retired"], 4, rows)
}

/// From the lowest score that occurs to the highest.
fn histogram(stats: &Stats) -> Vec<String> {
    let bins: [u64; Stats::BINS] =
        std::array::from_fn(|bin| stats.groups.values().map(|counts| counts.scores[bin]).sum());
    let first = bins.iter().position(|&count| count > 0).unwrap_or(0);
    let end = bins.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
    let (step, most) = (100 / Stats::BINS, bins.into_iter().max().unwrap_or(0));
    let row = |bin: usize| {
        [format!("{:2}..{}.9", bin * step, (bin + 1) * step - 1), bins[bin].to_string()]
    };
    let mut lines = table(["score", "puzzles"], 1, (first..end).map(row));
    for (line, &count) in lines[1..].iter_mut().zip(&bins[first..]).filter(|(_, n)| **n > 0) {
        *line += &format!("  {}", "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize));
    }
    lines
}

/// The first `words` columns are set to the left, and the numbers after them to the right.
fn table<const N: usize>(
    head: [&str; N],
    words: usize,
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<_> = [head.map(str::to_owned)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    let cell = |(at, text): (usize, &String)| match at < words {
        true => format!("{text:<0$}", widths[at]),
        false => format!("{text:>0$}", widths[at]),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ")).collect()
}

fn label(tier: Option<Tier>) -> &'static str {
    tier.map_or("unrated", Tier::name)
}
