//! How many puzzles fill a book of a given length.

use crate::{Error, Result};

/// The spares of each item that should be enough to finish its chapter's last page.
const SPARES: u64 = 3;

/// One item of an order.
pub(super) struct Item {
    pub count: u64,
    /// Whether its count gives only a proportion.
    pub is_elastic: bool,
    pub chapter: usize,
}

/// The search for a count of each item. It is given a function from counts to pages, and perhaps a
/// `stock`, which is the most that each item can have.
pub(super) struct Fit {
    pub pages: usize,
    pub items: Vec<Item>,
    /// The most puzzles of all items together.
    pub most: u64,
}

impl Fit {
    /// The counts if the elastic items share so many puzzles. Each has at least one.
    pub fn counts(&self, total: usize) -> Vec<u64> {
        let weight = |item: &Item| if item.is_elastic { item.count } else { 0 };
        let shares = shares(total, &Vec::from_iter(self.items.iter().map(weight)));
        let count = |(item, share): (&Item, u64)| if item.is_elastic { share } else { item.count };
        self.items.iter().zip(shares).map(count).collect()
    }

    /// Somewhat more than these counts.
    pub fn with_spares(&self, counts: &[u64]) -> Vec<u64> {
        let spares = |item: &Item, count: u64| u64::from(item.is_elastic) * (count / 8 + SPARES);
        self.items.iter().zip(counts).map(|(item, &count)| count + spares(item, count)).collect()
    }

    /// The greatest counts that fit and keep to the proportions.
    pub fn in_proportion(
        &self,
        stock: Option<&[u64]>,
        mut length: impl FnMut(&[u64]) -> Result<usize>,
    ) -> Result<Vec<u64>> {
        let least = self.items.iter().filter(|item| item.is_elastic).count();
        let totals = Vec::from_iter(least..=self.most as usize);
        let possible = totals.partition_point(|&total| self.allows(&self.counts(total), stock));
        let bounds = (least, least + possible.saturating_sub(1));
        Ok(self.counts(count(self.pages, bounds, |total| length(&self.counts(total)))?))
    }

    /// The same, but each chapter then takes as many more puzzles as need no further page.
    pub fn best(
        &self,
        stock: Option<&[u64]>,
        mut length: impl FnMut(&[u64]) -> Result<usize>,
    ) -> Result<Vec<u64>> {
        let mut counts = self.in_proportion(stock, &mut length)?;
        let pages = length(&counts)?;
        let mut open: Vec<_> = (0..counts.len()).filter(|&at| self.items[at].is_elastic).collect();
        let fullness = |counts: &[u64], a: usize, b: usize| (counts[a] + 1) * self.items[b].count;
        while let Some(&at) =
            open.iter().min_by(|&&a, &&b| fullness(&counts, a, b).cmp(&fullness(&counts, b, a)))
        {
            counts[at] += 1;
            if !self.allows(&counts, stock) || !length(&counts).is_ok_and(|now| now <= pages) {
                counts[at] -= 1;
                open.retain(|&other| self.items[other].chapter != self.items[at].chapter);
            }
        }
        Ok(counts)
    }

    fn allows(&self, counts: &[u64], stock: Option<&[u64]>) -> bool {
        counts.iter().sum::<u64>() <= self.most
            && stock.is_none_or(|stock| counts.iter().zip(stock).all(|(count, has)| count <= has))
    }
}

/// The greatest count, from `least` to `most`, at which `length` gives no more than `pages`.
///
/// Length grows almost in step with the count, so each try aims by the last ones. That makes few more
/// puzzles than are needed.
fn count(
    pages: usize,
    (least, most): (usize, usize),
    mut length: impl FnMut(usize) -> Result<usize>,
) -> Result<usize> {
    let first = (least, length(least)?);
    if first.1 > pages {
        let cause = format!(
            "even with one puzzle of each item the book has {} pages, not {pages}",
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
fn shares(total: usize, weights: &[u64]) -> Vec<u64> {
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
    fn a_chapter_fills_its_last_page_if_the_stock_allows() {
        let item = |chapter, is_elastic| Item { count: 1, is_elastic, chapter };
        let items = vec![item(0, true), item(1, true), item(2, false)];
        let fit = Fit { pages: 6, items, most: 1000 };
        let length = |counts: &[u64]| {
            Ok((counts[0].div_ceil(2) + counts[1].div_ceil(4) + counts[2]) as usize)
        };
        assert_eq!(fit.in_proportion(None, length), Ok(vec![6, 6, 1]));
        assert_eq!(fit.best(None, length), Ok(vec![6, 8, 1]));
        assert_eq!(fit.best(Some(&[9, 7, 1]), length), Ok(vec![6, 7, 1]));
    }

    #[test]
    fn shares_follow_the_weights() {
        assert_eq!(shares(120, &[1, 0, 2, 3]), [20, 0, 40, 60]);
        assert_eq!(shares(10, &[1000, 1]), [9, 1]);
    }
}
