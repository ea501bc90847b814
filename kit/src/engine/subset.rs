//! Finds the few things, among many, that an argument cannot do without.

/// A part of `items` that `suffices`, and from which none can go. Earlier items are kept in preference
/// to later ones. Gives `None` if even all of them do not suffice.
pub(super) fn minimal(
    mut items: Vec<usize>,
    suffices: &mut dyn FnMut(&[usize]) -> bool,
) -> Option<Vec<usize>> {
    let mut length = 0;
    while !suffices(&items[..length]) {
        (length < items.len()).then_some(())?;
        length = (2 * length).clamp(1, items.len());
    }
    items.truncate(length);
    let mut chunk = length / 2;
    while chunk > 0 {
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(chunk);
            let rest = [&items[..start], &items[end..]].concat();
            if suffices(&rest) {
                items = rest;
            }
            end = start;
        }
        chunk /= 2;
    }
    Some(items)
}

#[cfg(test)]
mod tests {
    use super::minimal;

    #[test]
    fn just_the_needed_items_are_kept_and_early_ones_are_preferred() {
        let has = |items: &[usize], item| items.contains(&item);
        let mut needs = |items: &[usize]| has(items, 37) && (has(items, 5) || has(items, 20));
        assert_eq!(minimal((0..100).collect(), &mut needs), Some(vec![5, 37]));
        assert_eq!(minimal((0..30).collect(), &mut needs), None);
        assert_eq!(minimal((0..30).collect(), &mut |_| true), Some(vec![]));
    }
}
