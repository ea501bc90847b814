//! The flags with which `bank export` and `bank stats` choose puzzles.

use crate::bank::{Filter, IssueName, Variant};
use crate::{Kind, ScoreRange, Size, Tier};

#[derive(Debug, clap::Args)]
pub struct FilterArgs {
    /// Only this genre
    #[arg(long)]
    genre: Option<Kind>,

    /// Only this size; N means NxN
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// Only this variant, as `bank stats` spells it: plain, parks=1, "diagonals parks=1"
    #[arg(long)]
    variant: Option<Variant>,

    /// Only easy, medium, hard, expert or fiendish ones
    #[arg(long)]
    tier: Option<Tier>,

    /// Only scores in this range
    #[arg(long, value_name = "LOW..HIGH")]
    score: Option<ScoreRange>,

    /// Only puzzles that are neither printed nor retired
    #[arg(long, conflicts_with = "issue")]
    unused: bool,

    /// Only puzzles printed in this issue
    #[arg(long, value_name = "NAME")]
    issue: Option<IssueName>,
}

impl From<FilterArgs> for Filter {
    fn from(args: FilterArgs) -> Self {
        let FilterArgs { genre, size, variant, tier, score, unused, issue } = args;
        Self { genre, size, variant, tier, score, unused, issue }
    }
}
