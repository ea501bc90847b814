//! The stock constraints: what each concludes, and which earlier changes a conclusion rests on.

use super::connected::Neighbours;
use super::domains::{Blame, Domains};
use super::literal::{Literal, among, bounds, is_single, span};

pub(super) type Propagator = Box<dyn Fn(&mut Domains) -> Option<()> + Send + Sync>;

/// What a constraint says of its scope, which is a list of literals. Where only their variables
/// matter, the literals hold every value.
pub(super) enum Constraint {
    Clause,
    Count {
        least: usize,
        most: usize,
    },
    AllDifferent,
    Linear {
        weights: Vec<i32>,
        least: i64,
        most: i64,
    },
    /// The variables, which all differ, use up one of these sets of values.
    Sets(Vec<u64>),
    /// The allowed rows, one after another.
    Table(Vec<u8>),
    Connected(Neighbours),
    Own(Propagator),
}

impl Constraint {
    /// Whether it should wait until the others have given all that they can.
    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Table(_) | Self::Connected(_) | Self::Own(_))
    }

    /// Narrows the domains. Gives `None` at a dead end.
    pub fn propagate(&self, scope: &[Literal], domains: &mut Domains) -> Option<()> {
        match self {
            Self::Clause => clause(scope, domains),
            Self::Count { least, most } => count(scope, *least, *most, domains),
            Self::AllDifferent => all_different(scope, domains),
            Self::Linear { weights, least, most } => linear(scope, weights, *least, *most, domains),
            Self::Sets(sets) => one_set(scope, sets, domains),
            Self::Table(rows) => table(scope, rows, domains),
            Self::Connected(neighbours) => neighbours.propagate(scope, domains),
            Self::Own(propagator) => propagator(domains),
        }
    }

    /// Blames what made it remove the values of `removed`, or, without one, meet a dead end.
    pub fn explain(&self, scope: &[Literal], removed: Option<Literal>, blame: &mut Blame<'_>) {
        match (self, removed) {
            (Self::Clause, _) => blame_false(scope.iter().copied(), blame),
            (Self::Count { least, most }, _) => {
                let possible = scope.iter().filter(|&&literal| blame.allows(literal)).count();
                let held = scope.iter().filter(|&&literal| !blame.allows(!literal)).count();
                if possible <= *least {
                    blame_false(scope.iter().copied(), blame);
                }
                if held >= *most {
                    blame_false(scope.iter().map(|&literal| !literal), blame);
                }
            }
            (Self::AllDifferent, Some(removed)) => explain_all_different(scope, removed, blame),
            (Self::Linear { .. }, _) => {
                for literal in scope {
                    let (least, most) = bounds(blame.of(literal.variable));
                    blame.loss(among(literal.variable, !span(least, most)));
                }
            }
            (Self::Connected(neighbours), Some(removed)) => {
                neighbours.explain(scope, removed, blame)
            }
            _ => scope.iter().for_each(|literal| blame.variable(literal.variable)),
        }
    }
}

fn blame_false(literals: impl Iterator<Item = Literal>, blame: &mut Blame<'_>) {
    for literal in literals {
        if !blame.allows(literal) {
            blame.loss(literal);
        }
    }
}

fn clause(scope: &[Literal], domains: &mut Domains) -> Option<()> {
    domains.settled();
    let mut possible = scope.iter().filter(|&&literal| domains.allows(literal));
    match (*possible.next()?, possible.next()) {
        (only, None) => domains.require(only),
        _ => Some(()),
    }
}

fn count(scope: &[Literal], least: usize, most: usize, domains: &mut Domains) -> Option<()> {
    let (mut held, mut possible) = (0, 0);
    for &literal in scope {
        held += usize::from(domains.holds(literal));
        possible += usize::from(domains.allows(literal));
    }
    (held <= most && possible >= least).then_some(())?;
    if held < possible && (held == most || possible == least) {
        for &literal in scope {
            if domains.allows(literal) && !domains.holds(literal) {
                domains.require(if held == most { !literal } else { literal })?;
            }
        }
    }
    Some(())
}

/// The values that some variable may take, that two may take, and that one has taken.
#[inline]
fn survey(scope: &[Literal], domains: &Domains) -> (u64, u64, u64) {
    scope.iter().fold((0, 0, 0), |(once, twice, taken), literal| {
        let values = domains.of(literal.variable);
        (
            once | values,
            twice | (once & values),
            if is_single(values) { taken | values } else { taken },
        )
    })
}

/// A taken value leaves the other variables. Where every value is needed, one with a single place goes there.
fn all_different(scope: &[Literal], domains: &mut Domains) -> Option<()> {
    let (once, twice, taken) = survey(scope, domains);
    let spare = (once.count_ones() as usize).checked_sub(scope.len())?;
    let lone = if spare == 0 { once & !twice & !taken } else { 0 };
    if (taken & twice) | lone == 0 {
        return Some(());
    }
    let (mut seen, mut has_placed) = (0, false);
    for &Literal { variable, .. } in scope {
        let values = domains.of(variable);
        if is_single(values) {
            domains.require(among(variable, !seen))?;
            seen |= values;
        } else if values & (lone | taken) != 0 {
            let own = values & lone;
            is_single(own).then_some(())?;
            domains.require(among(variable, if own != 0 { own } else { !taken }))?;
            has_placed |= is_single(domains.of(variable));
        }
    }
    if !has_placed {
        domains.settled();
    }
    Some(())
}

fn explain_all_different(scope: &[Literal], removed: Literal, blame: &mut Blame<'_>) {
    let others = || scope.iter().map(|literal| literal.variable).filter(|&v| v != removed.variable);
    let (start, mut unexplained, mut elsewhere) = (blame.causes.len(), removed.values, 0);
    for other in others() {
        let values = blame.of(other);
        elsewhere |= values;
        if is_single(values) && values & unexplained != 0 {
            unexplained &= !values;
            blame.variable(other);
        }
    }
    if unexplained != 0 {
        // The others have too few values to leave it any of theirs.
        blame.causes.truncate(start);
        others().for_each(|other| blame.loss(among(other, !elsewhere)));
    }
}

/// Keeps each term within what the bounds of the others leave it.
fn linear(
    scope: &[Literal],
    weights: &[i32],
    least: i64,
    most: i64,
    domains: &mut Domains,
) -> Option<()> {
    let terms = || scope.iter().zip(weights).map(|(term, &weight)| (term.variable, weight.into()));
    let (mut may_rise, mut may_fall) = (most, -least);
    for (variable, weight) in terms() {
        let (low, high) = bounds(domains.of(variable));
        may_rise -= i64::min(low * weight, high * weight);
        may_fall += i64::max(low * weight, high * weight);
    }
    (may_rise >= 0 && may_fall >= 0).then_some(())?;
    for (variable, weight) in terms() {
        let ((low, high), step) = (bounds(domains.of(variable)), i64::abs(weight));
        if (high - low) * step > may_rise.min(may_fall) {
            let (up, down) = if weight > 0 { (may_rise, may_fall) } else { (may_fall, may_rise) };
            domains.require(among(variable, span(high - down / step, low + up / step)))?;
        }
    }
    Some(())
}

/// Keeps the values of the sets that can still be used up, and places a value that all of them need.
fn one_set(scope: &[Literal], sets: &[u64], domains: &mut Domains) -> Option<()> {
    let (once, twice, taken) = survey(scope, domains);
    let (mut allowed, mut needed) = (0, !0);
    for &set in sets.iter().filter(|&&set| set & !once == 0 && taken & !set == 0) {
        let fits = |literal: &Literal| {
            let values = domains.of(literal.variable);
            values & set & !taken != 0 || is_single(values)
        };
        if scope.iter().all(fits) {
            (allowed, needed) = (allowed | set, needed & set);
        }
    }
    (allowed != 0).then_some(())?;
    scope.iter().try_for_each(|&Literal { variable, .. }| {
        let own = domains.of(variable) & needed & !twice;
        domains.require(among(variable, if own != 0 { own } else { allowed }))
    })
}

fn table(scope: &[Literal], rows: &[u8], domains: &mut Domains) -> Option<()> {
    let (mut small, mut large) = ([(0, 0); 16], Vec::new());
    // By column, the values that it may take, and those that some possible row gives it.
    let columns = small.get_mut(..scope.len()).unwrap_or_else(|| {
        large.resize(scope.len(), (0_u64, 0_u64));
        &mut large
    });
    columns.iter_mut().zip(scope).for_each(|(column, at)| column.0 = domains.of(at.variable));
    for row in rows.chunks_exact(scope.len()) {
        if columns.iter().zip(row).all(|(column, &value)| column.0 >> value & 1 == 1) {
            columns.iter_mut().zip(row).for_each(|(column, &value)| column.1 |= 1 << value);
        }
    }
    domains.settled();
    scope
        .iter()
        .zip(columns)
        .try_for_each(|(at, column)| domains.require(among(at.variable, column.1)))
}
