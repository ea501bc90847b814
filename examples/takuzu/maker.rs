//! The sampler: a random full board, all of whose cells may be carved away.

use std::ops::RangeInclusive;

use hapax::kit::search::Search;
use hapax::kit::*;

use crate::board::Board;
use crate::puzzle::Takuzu;

pub const SIDES: RangeInclusive<usize> = 4..=14;

pub struct Sampler<const N: usize>(Search<Takuzu>);

impl<const N: usize> Maker for Sampler<N> {
    type Logic = Board<N>;
    type Answer = Vec<GivenCell>;

    fn new(size: Size, _: &Settings, sketch: Option<&Sketch<Takuzu>>) -> Result<Self> {
        size.require_sides(SIDES, "takuzu")?;
        if size.width() % 2 + size.height() % 2 > 0 || sketch.is_some() {
            return Err(Error::input("a takuzu needs even sides, and takes no sketch"));
        }
        Ok(Self(Search::new(&Takuzu::of(&Marks::filled(size, None)))))
    }

    fn sample(&self, _: Tier, random: &mut Random) -> Option<Draft<Board<N>, Vec<GivenCell>>> {
        let solution = self.0.picture(&random_solution(&self.0, random)?);
        let logic = Board::new(&Takuzu::of(&solution.map(|&symbol| Some(symbol))));
        Some(Draft { answer: logic.clues(), logic })
    }

    fn clues(
        &self,
        draft: &Draft<Board<N>, Vec<GivenCell>>,
        _: Tier,
        random: &mut Random,
        list: &mut Vec<GivenCell>,
    ) {
        list.extend(&draft.answer);
        random.shuffle(list);
    }
}
