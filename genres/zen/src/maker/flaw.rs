//! How far a garden is from its order: faults of looks, and marks beyond its allowance.

use hapax_kit::Tier;

use super::looks::{Faults, Style};
use super::order::{Answer, GardenMaker, Mode, Sample};
use super::sparse::is_small;

/// A flaw that the engine never tolerates, and that outweighs all that rules can leave open.
pub const UNACCEPTABLE: usize = 1_000;
/// What one fault of looks weighs against the marks that the rules leave open.
const FAULT: usize = 8;

impl<const N: usize> GardenMaker<N> {
    pub(super) fn flaw_of(&self, draft: &Sample<N>, tier: Tier) -> u32 {
        let (site, ground) = (&self.site, &draft.logic.ground);
        let weight = match self.mode {
            Mode::Plain => 1,
            Mode::RocksOnly => 2,
            // A sketch may force faults, which must then be tolerated.
            _ if self.is_sketched => FAULT,
            _ => 4 * FAULT,
        };
        let lacks_island = self.islands && ground.islands().is_empty();
        let flaw = weight * self.faults(draft, tier).sum
            + self.excess_marks(draft, tier)
            + UNACCEPTABLE * (usize::from(lacks_island) + (site.pinned & ground.rocks).count());
        flaw as u32
    }

    pub(super) fn faults(&self, draft: &Sample<N>, tier: Tier) -> Faults<N> {
        let rocks = self.site_for(tier).rock_count;
        let (turns, leeway) = match self.mode {
            Mode::Plain => (37, 0),
            Mode::Sparse => (30, 2),
            Mode::RocksOnly => (30, rocks * 3 / 10),
        };
        let style = Style { rocks, turns, leeway, drawn: self.site.rocks };
        style.faults(&draft.logic.ground, draft.answer.picture())
    }

    /// The flaw of printing more marks than the allowance, or of rocks that would need more.
    fn excess_marks(&self, draft: &Sample<N>, tier: Tier) -> usize {
        let (marked, allowance) = (draft.logic.marked(), self.allowance(tier));
        let is_carved = marked != draft.logic.ground.sand;
        let excess = if is_carved { marked.count().saturating_sub(allowance) } else { 0 };
        match draft.answer {
            _ if self.mode == Mode::Plain => {
                usize::from(excess > 0 && is_small(self.site.frame.size()))
            }
            Answer::Raked { .. } if is_small(self.site.frame.size()) => 5 * FAULT * excess,
            Answer::Raked { .. } => 3 * excess,
            Answer::Drifting(_) => UNACCEPTABLE * excess,
            Answer::Counted { is_unique, .. } => 2 * usize::from(!is_unique),
        }
    }
}
