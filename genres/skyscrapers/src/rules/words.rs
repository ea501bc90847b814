//! The phrases from which the rules build their sentences.

use hapax_kit::Why;

use super::super::heights::{Heights, ones};
use super::super::logic::{Board, City, Fact, Sight};
use super::super::street::{Lot, Street};

impl City {
    /// A reason, followed by what the fact changes on this board.
    pub(super) fn so(&self, board: &Board, fact: Fact, reason: String) -> Why {
        let mut changes: Vec<(String, Vec<Lot>)> = Vec::new();
        for (lot, &lost) in fact.street.lots().zip(fact.lost.iter()) {
            let had = board.lots[lot];
            let change = match (had - lost).count() {
                _ if !had.meets(lost) => continue,
                1 => self.either(had - lost),
                _ => format!("not {}", self.either(had & lost)),
            };
            match changes.iter_mut().find(|(other, _)| *other == change) {
                Some((_, lots)) => lots.push(lot),
                None => changes.push((change, vec![lot])),
            }
        }
        let changes: Vec<_> = changes.iter().map(|(change, lots)| Why::are(lots, change)).collect();
        Why::new(format!("{reason}, so {}", changes.join("; "))).cells(fact.street.cells())
    }

    /// "2, 3 or 5".
    pub(in super::super) fn either(&self, heights: Heights) -> String {
        self.all_of(heights).replace(" and ", " or ")
    }

    /// "a park, 2 and 3".
    pub(super) fn all_of(&self, heights: Heights) -> String {
        Why::list(heights.each().map(|height| match self.scale.number(height) {
            0 => "a park".to_owned(),
            number => number.to_string(),
        }))
    }

    /// "the park and the 3".
    pub(super) fn each_of(&self, heights: Heights) -> String {
        Why::list(heights.each().map(|height| self.the(height)))
    }

    /// "the 3", "the park", "the parks".
    pub(super) fn the(&self, height: Heights) -> String {
        match (self.scale.number(height), self.scale.parks()) {
            (0, 1) => "the park".to_owned(),
            (0, _) => "the parks".to_owned(),
            (number, _) => format!("the {number}"),
        }
    }
}

impl Sight {
    /// "row 2 shows 3 towers from the left".
    pub(super) fn shows(self) -> String {
        format!("{} shows {} from the {}", self.street, Why::count(self.clue, "tower"), self.edge)
    }

    /// A contradiction: the clue, "but" this.
    pub(super) fn but(self, reason: String) -> Why {
        Why::new(format!("{}, but {reason}", self.shows()))
            .clue(self.spot())
            .cells(self.street.cells())
    }
}

/// The cells at some places along a street: "R2C1 and R2C4".
pub(super) fn cells_at(street: Street, places: u16) -> String {
    Why::list(ones(places).map(|place| street.lot(place)))
}
