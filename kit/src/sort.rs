//! Stable sorting for code that is not hot. The standard sort is compiled anew for each type and each
//! key, which takes a quarter of a second every time. These functions share one copy.

use std::cmp::Ordering;

/// Like [`slice::sort`].
pub fn rising<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

/// Like [`slice::sort_by_key`].
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// Like [`slice::sort_by_cached_key`].
pub fn by_cached_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let order = positions(&Vec::from_iter(items.iter().map(key)));
    arrange(order, &mut |a, b| items.swap(a, b));
}

/// Like [`slice::sort_by`].
pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    arrange(order, &mut |a, b| items.swap(a, b));
}

/// The positions of some keys, from that of the least to that of the greatest.
pub fn positions<K: Ord>(keys: &[K]) -> Vec<usize> {
    order(keys.len(), &|a, b| keys[a].cmp(&keys[b]))
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Brings to each position the item that `sources` names for it, one cycle of moves at a time.
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        while sources[at] != start {
            swap(at, sources[at]);
            at = std::mem::replace(&mut sources[at], at);
        }
        sources[at] = at;
    }
}

/// Moves some items behind all the others, and else keeps their order.
pub fn put_last<T>(items: &mut Vec<T>, mut is_late: impl FnMut(&T) -> bool) {
    let late = Vec::from_iter(items.extract_if(.., |item| is_late(item)));
    items.extend(late);
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn the_order_is_that_of_the_standard_stable_sort(mut items: Vec<u8>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 7);
            super::by_key(&mut items, |item| item % 7);
            assert_eq!(items, expected);
        }
    }
}
