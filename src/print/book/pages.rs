//! The pages of a book that has been set.

use crate::print::picture::Picture;

#[derive(Clone, Debug)]
pub(super) struct Pages {
    pub pictures: Vec<Picture>,
    /// The pages of the answers, if they are bound apart.
    pub apart: Vec<Picture>,
    /// The page of each puzzle, and of each answer that is printed, counted from 1.
    pub puzzles: Vec<usize>,
    pub answers: Vec<Option<usize>>,
    /// What the editor should be told.
    pub notes: Vec<String>,
}

impl Pages {
    /// The numbers of the pages that differ from another setting's, or `None` if a puzzle or an answer
    /// has moved.
    pub fn changes(&self, other: &Self) -> Option<Vec<usize>> {
        let pairs = self.pictures.iter().zip(&other.pictures).zip(1..);
        let stays = (&self.puzzles, &self.answers, self.pictures.len())
            == (&other.puzzles, &other.answers, other.pictures.len());
        stays.then(|| pairs.filter(|((a, b), _)| a != b).map(|(_, page)| page).collect())
    }
}
