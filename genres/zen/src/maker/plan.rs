//! Which search makes which garden, and how long it may run.

use hapax_kit::{Plan, Tier};

use super::order::{GardenMaker, Mode};
use super::sparse::is_small;

impl<const N: usize> GardenMaker<N> {
    pub(super) fn scatters(&self, tier: Tier) -> bool {
        let is_barest = match self.mode {
            Mode::Plain => false,
            Mode::Sparse => !self.is_sketched,
            Mode::RocksOnly => true,
        };
        is_barest && tier == Tier::Fiendish && is_small(self.site.frame.size())
    }

    /// Easier rules miss too many impossible gardens. What-ifs could finish one that repair has not,
    /// and whose looks nobody has judged.
    pub(super) fn drifts(&self, tier: Tier) -> bool {
        self.mode == Mode::Sparse && matches!(tier, Tier::Hard | Tier::Expert) && !self.is_sketched
    }

    pub(super) fn plan_for(&self, tier: Tier) -> Plan {
        let (size, mut plan) = (self.site.frame.size(), Plan::new(tier));
        let area = size.area() as u32;
        match tier {
            Tier::Easy => plan.essential = &["follow-arrows"],
            Tier::Expert => (plan.passes_over, plan.steers) = (1, 1),
            Tier::Fiendish => plan.carve_with = Tier::Expert,
            _ => {}
        }
        plan.long_shots = self.scatters(tier);
        if self.scatters(tier) {
            (plan.attempts, plan.strictness, plan.steers) = (10_000, 1_000, 0);
            (plan.repairs, plan.stall) = (1_000, 100);
        } else if self.mode == Mode::Sparse {
            (plan.attempts, plan.strictness) = (if is_small(size) { 100 } else { 40 }, 1);
            (plan.repairs, plan.stall, plan.heat) = (3_000, 1_000, 25);
            (plan.repair_with, plan.repair_is_optional) = (Tier::Expert, true);
            plan.passes_over = 0;
            if tier == Tier::Expert && is_small(size) {
                // So few marks are reached soonest by hot climbs that seek the tier as they go.
                (plan.stall, plan.heat, plan.peaks, plan.insistence) = (3_000, 50, 1, 20);
            }
        } else {
            (plan.attempts, plan.repairs) = ((10_000 / area).min(300), area * area / 3 + 100);
            plan.strictness = if self.is_sketched { 1 } else { 512 / area };
            plan.heat = 3;
        }
        plan
    }
}
