//! Which search makes which garden, and how long it may run.

use hapax_kit::{Plan, Size, Tier};

use super::order::Mode;
use super::sparse::{fiendish_marks, is_small};

pub fn plan(mode: Mode, size: Size, is_sketched: bool, tier: Tier) -> Plan {
    let (mut plan, area) = (Plan::new(tier), size.area() as u32);
    match tier {
        Tier::Easy => plan.essential = &["follow-arrows"],
        Tier::Expert => (plan.passes_over, plan.steers) = (1, 1),
        Tier::Fiendish => plan.carve_with = Tier::Expert,
        _ => {}
    }
    plan.long_shots = false;
    if mode == Mode::Plain {
        (plan.attempts, plan.repairs) = ((10_000 / area).min(300), area * area / 3 + 100);
        (plan.strictness, plan.heat) = (if is_sketched { 1 } else { 512 / area }, 3);
        if tier == Tier::Fiendish && is_small(size) && !is_sketched {
            // A fresh garden is likelier to keep few marks than a steered one.
            (plan.steers, plan.passes_over) = (0, 1);
            // What-ifs seldom do the work of two marks, so most gardens are given up before any is tried.
            // That takes more samples, and flaws must not be tolerated the sooner for it.
            (plan.most_to_thin, plan.strictness) = (fiendish_marks(size) + 1, 768 / area);
        }
        return plan;
    }
    (plan.repairs, plan.stall) = (3_000, 1_000);
    (plan.repair_with, plan.passes_over) = (Tier::Expert, 0);
    if mode == Mode::RocksOnly {
        (plan.attempts, plan.heat, plan.steers, plan.reshapes) = (300, 10, 300, true);
        return plan;
    }
    (plan.attempts, plan.strictness) = (if is_small(size) { 100 } else { 40 }, 1);
    (plan.heat, plan.repair_is_optional) = (25, true);
    if tier == Tier::Expert && is_small(size) {
        // So few marks are reached soonest by hot climbs that seek the tier as they go.
        (plan.stall, plan.heat, plan.peaks, plan.insistence) = (3_000, 50, 1, 20);
    }
    plan
}
