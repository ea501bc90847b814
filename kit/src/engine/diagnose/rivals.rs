//! The other solutions that a repair must rule out, each known only by the clues that would do so.

use super::loose::ClueId;

pub(super) struct Rivals {
    /// What the target offers, the most usual kinds first.
    offers: Vec<ClueId>,
    /// For each rival, the places in `offers` of the clues that are false of it.
    ruled_out_by: Vec<Vec<usize>>,
}

impl Rivals {
    /// No rival yet, for a target that offers these clues.
    pub fn new(offers: Vec<ClueId>) -> Self {
        Self { offers, ruled_out_by: Vec::new() }
    }

    /// Adds a solution by its own offers, which must be sorted. The target itself is no rival.
    pub fn add(&mut self, offers: &[ClueId]) {
        let is_false = |&place: &usize| offers.binary_search(&self.offers[place]).is_err();
        let places: Vec<_> = (0..self.offers.len()).filter(is_false).collect();
        if !places.is_empty() {
            self.ruled_out_by.push(places);
        }
    }

    /// Whether the clues rule out every rival.
    pub fn are_ruled_out(&self, clues: &[ClueId]) -> bool {
        self.left_by(clues).is_empty()
    }

    /// Further clues that rule out all whom these leave. Each is the one that then rules out the most.
    pub fn clues_against(&self, clues: &[ClueId]) -> Vec<ClueId> {
        let (mut left, mut further) = (self.left_by(clues), Vec::new());
        while !left.is_empty() {
            let mut tallies = vec![0; self.offers.len()];
            left.iter().copied().flatten().for_each(|&place| tallies[place] += 1);
            let sharpest = (0..tallies.len()).rev().max_by_key(|&place| tallies[place]);
            let sharpest = sharpest.expect("some clue rules out each rival");
            left.retain(|places| !places.contains(&sharpest));
            further.push(self.offers[sharpest]);
        }
        further
    }

    fn left_by(&self, clues: &[ClueId]) -> Vec<&[usize]> {
        let is_shown: Vec<_> = self.offers.iter().map(|offer| clues.contains(offer)).collect();
        let is_left = |places: &&[usize]| !places.iter().any(|&place| is_shown[place]);
        self.ruled_out_by.iter().map(Vec::as_slice).filter(is_left).collect()
    }
}
