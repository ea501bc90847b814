//! How many puzzles fill a book of a given length.

use crate::{Error, Result};

/// The greatest count, from `least` to `most`, at which `length` gives no more than `pages`.
///
/// Length grows almost in step with the count, so each try aims by the last ones. That makes few more
/// puzzles than are needed.
pub(super) fn count(
    pages: usize,
    (least, most): (usize, usize),
    mut length: impl FnMut(usize) -> Result<usize>,
) -> Result<usize> {
    let first = (least, length(least)?);
    if first.1 > pages {
        let cause = format!(
            "even with one puzzle of each table the book has {} pages, not {pages}",
            first.1
        );
        return Err(Error::unfilled(cause));
    }
    let (mut fits, mut overruns) = (first, None::<(usize, usize)>);
    loop {
        let limit = overruns.map_or(most.min(4 * fits.0 + 16), |(count, _)| count - 1);
        if limit <= fits.0 {
            return Ok(fits.0);
        }
        let (from, to) = overruns.map_or((first, fits), |overruns| (fits, overruns));
        let per_page = (to.0 - from.0) as f64 / to.1.saturating_sub(from.1) as f64;
        let more = if per_page.is_finite() {
            (per_page * ((pages - fits.1) as f64 + 0.5)) as usize
        } else {
            fits.0
        };
        let count = (fits.0 + more).clamp(fits.0 + 1, limit);
        match (count, length(count)?) {
            tried if tried.1 <= pages => fits = tried,
            tried => overruns = Some(tried),
        }
    }
}

/// Shares out a total in proportion to the weights, with at least one for each that is not 0. No share
/// shrinks as the total grows.
pub(super) fn shares(total: usize, weights: &[u64]) -> Vec<u64> {
    let mut shares: Vec<_> = weights.iter().map(|&weight| weight.min(1)).collect();
    for _ in shares.iter().sum::<u64>() as usize..total {
        // Sainte-Laguë's rule: the next goes to the greatest weight / (2 × share + 1).
        let claim = |a: usize, b: usize| weights[a] * (2 * shares[b] + 1);
        let next = (0..weights.len()).reduce(|a, b| if claim(b, a) > claim(a, b) { b } else { a });
        next.into_iter().for_each(|at| shares[at] += 1);
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_count_is_the_greatest_that_fits() {
        let length = |count: usize| 7 + count.div_ceil(4) + count.div_ceil(12);
        for pages in 9..300 {
            let found = count(pages, (2, 10_000), |count| Ok(length(count))).unwrap();
            assert!(length(found) <= pages && length(found + 1) > pages, "{pages}");
        }
        assert_eq!(count(300, (2, 50), |count| Ok(length(count))), Ok(50));
        assert!(count(8, (2, 50), |count| Ok(length(count))).is_err());
    }

    #[test]
    fn shares_follow_the_weights() {
        assert_eq!(shares(120, &[1, 0, 2, 3]), [20, 0, 40, 60]);
        assert_eq!(shares(10, &[1000, 1]), [9, 1]);
    }
}
