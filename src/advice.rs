//! What to tell somebody whose order ran dry. Nearby orders are tried, and only those that give a puzzle
//! are advised, so the advice is true in any genre without knowing it.

use hapax_kit::sort;

use crate::{Order, Request, Settings, Size, Tier};

/// A nearby order, and its difference in the words of the command line.
type Change = (String, Order);

/// The advice for a request that gave only `made` puzzles. `spelt` is its order with the defaults filled in.
pub(crate) fn for_dry_run(request: &Request, spelt: &Order, seed: u64, made: u64) -> String {
    let start = |order: &Order| {
        let mut request = request.clone();
        request.order = order.clone();
        request.generator(seed).ok()
    };
    let works =
        |(_, order): &Change| start(order).is_some_and(|generator| generator.is_easily_filled());
    let order = &request.order;
    let usual =
        start(&changed(order, |order| order.size = None)).and_then(|usual| usual.order().size);
    let kinds = [
        variants(request),
        sizes(order, spelt.size.zip(usual)),
        // Whoever has some puzzles of a tier wants more of the same.
        tiers(order, spelt.tier.filter(|_| made == 0)),
    ];
    let nearest = kinds.into_iter().filter_map(|changes| changes.into_iter().find(works));
    let found = nearest.chain(looser(order, spelt).into_iter().filter(works));
    let found = found.map(|(words, _)| words).collect::<Vec<_>>().join(", or ");
    match (made, found.is_empty()) {
        (0, true) => "nor did a short try of nearby sizes, tiers and options find any".to_owned(),
        (0, false) => format!("it gives puzzles {found}"),
        (_, true) => format!("order {made} or fewer"),
        (_, false) => format!("order {made} or fewer; there are others {found}"),
    }
}

fn changed(order: &Order, change: impl FnOnce(&mut Order)) -> Order {
    let mut order = order.clone();
    change(&mut order);
    order
}

/// A needed rule may belong to a variant of the genre.
fn variants(request: &Request) -> Vec<Change> {
    let order = &request.order;
    let mut changes = Vec::new();
    for option in request.kind.options().iter().filter(|_| order.needs.is_some()) {
        let values = match option.value {
            _ if order.settings.get(option.name).is_some() => continue,
            None => "true",
            Some("N") => "1",
            Some(choices) => choices,
        };
        for value in values.split('|') {
            let settings = order.settings.clone().with(option.name, value);
            let value = option.value.map_or(String::new(), |_| format!(" {value}"));
            let words = format!("with `--{}{value}`", option.name);
            changes.push((words, changed(order, |order| order.settings = settings)));
        }
    }
    changes
}

/// Towards the genre's usual size, or up from there.
fn sizes(order: &Order, ordered_and_usual: Option<(Size, Size)>) -> Vec<Change> {
    let Some((size, usual)) = ordered_and_usual else { return Vec::new() };
    let grown = |more| Size::new(size.width() + more, size.height() + more);
    let halfway = |side: fn(Size) -> usize| side(size).midpoint(side(usual));
    let mut sizes: Vec<_> = match size.area() > usual.area() {
        true => Size::new(halfway(Size::width), halfway(Size::height)).into_iter().collect(),
        false => [1, 2].into_iter().flat_map(grown).collect(),
    };
    sizes.push(usual);
    sizes.retain(|other| *other != size);
    let change =
        |size| (format!("with `--size {size}`"), changed(order, |order| order.size = Some(size)));
    sizes.into_iter().map(change).collect()
}

/// The other tiers, the nearest first.
fn tiers(order: &Order, ordered: Option<Tier>) -> Vec<Change> {
    let Some(ordered) = ordered else { return Vec::new() };
    let mut tiers = Tier::ALL;
    sort::by_key(&mut tiers, |&tier| (tier as usize).abs_diff(ordered as usize));
    let change =
        |&tier| (format!("with `--tier {tier}`"), changed(order, |order| order.tier = Some(tier)));
    tiers[1..].iter().map(change).collect()
}

/// The order without each one of its demands.
fn looser(order: &Order, spelt: &Order) -> Vec<Change> {
    let mut orders = Vec::new();
    orders.extend(order.score.map(|_| ("score", changed(order, |order| order.score = None))));
    orders.extend(
        order.needs.as_ref().map(|_| ("needs", changed(order, |order| order.needs = None))),
    );
    orders.extend(
        spelt.rules.as_ref().map(|_| ("rules", changed(order, |order| order.rules = None))),
    );
    for (name, _) in order.settings.iter().filter(|(name, _)| spelt.settings.get(name).is_some()) {
        let others = order.settings.iter().filter(|(other, _)| *other != name);
        let others =
            others.fold(Settings::default(), |settings, (name, value)| settings.with(name, value));
        orders.push((name, changed(order, |order| order.settings = others)));
    }
    orders.into_iter().map(|(name, order)| (format!("without `--{name}`"), order)).collect()
}
