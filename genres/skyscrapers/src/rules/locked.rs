//! Finds two or three members that between them have no more options than their number.

use super::super::heights::ones;
use super::super::street::WIDEST;

/// Each member's options, as bits.
pub(super) type Options = [u16; WIDEST];

/// The members that share an option with another or have a choice, as bits; and those of them with at
/// most three options.
#[inline(always)]
pub(super) fn unsettled_and_small(options: &[u16]) -> (u16, u16) {
    let (mut taken, mut contested) = (0, 0);
    for own in options {
        contested |= taken & own;
        taken |= own;
    }
    options.iter().rev().fold((0, 0), |(unsettled, small), own| {
        let is_unsettled = (own & contested != 0) | (own.count_ones() > 1);
        let is_small = is_unsettled & (own.count_ones() <= 3);
        ((unsettled << 1) | u16::from(is_unsettled), (small << 1) | u16::from(is_small))
    })
}

/// Calls `found(members, options)` for each such set of `small` members that takes an option from
/// another member.
#[inline(always)]
pub(super) fn locked_sets(options: &[u16], small: u16, mut found: impl FnMut(u16, u16)) {
    let after = |member: usize| ones(small & (!1 << member));
    let mut report = |members: u16, shared: u16| {
        let loses = |(other, own): (usize, &u16)| members >> other & 1 == 0 && own & shared != 0;
        if options.iter().enumerate().any(loses) {
            found(members, shared);
        }
    };
    for a in ones(small) {
        for b in after(a) {
            let (pair, shared) = ((1 << a) | (1 << b), options[a] | options[b]);
            if shared.count_ones() == 2 {
                report(pair, shared);
            }
            if shared.count_ones() <= 3 {
                for c in after(b).filter(|&c| (shared | options[c]).count_ones() == 3) {
                    report(pair | (1 << c), shared | options[c]);
                }
            }
        }
    }
}

/// For each option, the members that have it.
#[inline(always)]
pub(super) fn transposed(options: &[u16]) -> Options {
    let mut members = [0; WIDEST];
    for (member, &own) in options.iter().enumerate() {
        for (option, members) in members.iter_mut().enumerate() {
            *members |= if own & (1 << option) != 0 { 1 << member } else { 0 };
        }
    }
    members
}
