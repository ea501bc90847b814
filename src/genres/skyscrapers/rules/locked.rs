//! Finds two or three members that between them have no more options than their number.

use super::super::heights::ones;
use super::super::street::WIDEST;

/// Each member's options, as bits.
pub(super) type Options = [u16; WIDEST];

/// Calls `found(members, options)` for each such set that takes an option from another member, or
/// has too few. Members with a single option are left to the easy rules.
#[inline(always)]
pub(super) fn locked_sets(options: &[u16], mut found: impl FnMut(u16, u16)) {
    let is_small = |options: &u16| u16::from(matches!(options.count_ones(), 2 | 3));
    let small = options.iter().rev().fold(0, |small, options| (small << 1) | is_small(options));
    let after = |member: usize| ones(small & (!1 << member));
    let mut report = |members: u16, shared: u16| {
        let loses = |(other, own): (usize, &u16)| members >> other & 1 == 0 && own & shared != 0;
        if shared.count_ones() < members.count_ones() || options.iter().enumerate().any(loses) {
            found(members, shared);
        }
    };
    for a in ones(small) {
        for b in after(a) {
            let (pair, shared) = ((1 << a) | (1 << b), options[a] | options[b]);
            if shared.count_ones() == 2 {
                report(pair, shared);
            } else if shared.count_ones() == 3 {
                for c in after(b).filter(|&c| options[c] & !shared == 0) {
                    report(pair | (1 << c), shared);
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
