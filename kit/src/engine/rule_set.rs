//! Rule sets: which rules are on, at what tier and effort, and how far a what-if may look.

use super::{Genre, Logic, Tier};
use crate::codec::toml::{Entry, Table};
use crate::{Error, Result, sort};

pub(crate) const WHAT_IF: &str = "what-if";
const WHAT_IF_ARGUMENT: &str = "Assume one thing and follow it with the simpler rules for a few \
                                rounds. If that ends in a contradiction, the opposite holds.";
/// Beyond this a what-if is a search, not something that a person follows.
const MOST_ROUNDS: u64 = 12;
const MOST_EFFORT: u64 = 10_000;
const MOST_SIZE: u64 = 1_000;

/// A rule that is on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleEntry {
    /// Its name.
    pub name: &'static str,
    /// The player's argument.
    pub text: &'static str,
    /// The lowest tier that may use it.
    pub tier: Tier,
    /// What one use adds to a puzzle's work.
    pub effort: u32,
    /// The size of its largest step. A what-if has no bound, and nor has any rule in a set of format 1.
    pub size: Option<usize>,
    /// Its row in the genre's rule table. `what-if` comes after the last.
    pub(crate) row: usize,
}

/// The rules by which puzzles of one genre are carved and graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    genre: &'static str,
    /// Whether the sizes of steps are bounded, as they are from format 2 on.
    pub(crate) is_bounded: bool,
    /// Every rule that the genre has, on or off.
    known: Vec<&'static str>,
    /// Easiest first.
    entries: Vec<RuleEntry>,
    pub(crate) rounds: u32,
    /// The hardest tier whose rules a what-if follows.
    pub(crate) following: Tier,
    /// By tier, the work that lands in the middle of its band of scores.
    pub(crate) par: [u64; 5],
}

impl RuleSet {
    /// The genre's default set.
    pub fn standard<G: Genre>() -> Self {
        Self::parse::<G>(G::RULE_SET).unwrap_or_else(|e| panic!("the rules of {}: {e}", G::NAME))
    }

    /// Reads a rule set from TOML.
    pub fn parse<G: Genre>(text: &str) -> Result<Self> {
        let rules = <G::Logic<2> as Logic>::RULES.iter().map(|rule| (rule.name, rule.argument));
        let rules: Vec<_> = rules.chain([(WHAT_IF, WHAT_IF_ARGUMENT)]).collect();
        Self::read(G::NAME, &rules, &Table::parse(text)?)
    }

    fn read(
        genre: &'static str,
        table: &[(&'static str, &'static str)],
        file: &Table,
    ) -> Result<Self> {
        file.require_format(2)?;
        let is_bounded = file.get("format").map(Entry::number).transpose()? == Some(2);
        file.allow(&["format", "genre", "rules", WHAT_IF, "par"])?;
        let mut set = Self {
            genre,
            is_bounded,
            known: table.iter().map(|rule| rule.0).collect(),
            entries: Vec::new(),
            rounds: 4,
            following: Tier::Medium,
            par: [50, 100, 200, 400, 800],
        };
        let rules = file.get("rules").ok_or_else(|| Error::input("there is no [rules] table"))?;
        for entry in &rules.table()?.entries {
            let row = set.row(&entry.key).map_err(|error| error.at_line(entry.line))?;
            let rule = entry.table()?;
            rule.allow(&["tier", "effort", "size", "on"])?;
            let has_size = is_bounded && table[row].0 != WHAT_IF;
            if let Some(size) = rule.get("size").filter(|_| !has_size) {
                return Err(size.error(match is_bounded {
                    true => "a what-if is bounded by its `rounds`, not by a size",
                    false => "a size needs `format = 2` at the top of the file",
                }));
            }
            let size = rule.get("size").map(|size| within(size, MOST_SIZE)).transpose()?;
            let tier: Tier = rule.read("tier")?.ok_or_else(|| entry.error("`tier` is missing"))?;
            let effort =
                rule.get("effort").map(|effort| within(effort, MOST_EFFORT)).transpose()?;
            if rule.get("on").map_or(Ok(true), Entry::flag)? {
                let ((name, text), effort) = (table[row], effort.unwrap_or(1 << tier as u8) as u32);
                let size = has_size.then(|| size.map_or(tier.largest_step(), |size| size as usize));
                set.entries.push(RuleEntry { name, text, tier, effort, size, row });
            }
        }
        // A what-if is tried after the other rules of its tier, but before a list longer than any tier's.
        let is_long = |rule: &RuleEntry| rule.size > Some(Tier::Fiendish.largest_step());
        sort::by_key(&mut set.entries, |r| {
            (r.tier, is_long(r), r.name == WHAT_IF, r.effort, r.row)
        });
        if let Some(bounds) = file.get(WHAT_IF).map(Entry::table).transpose()? {
            bounds.allow(&["rounds", "following"])?;
            set.rounds = bounds.get("rounds").map_or(Ok(4), |n| within(n, MOST_ROUNDS))? as u32;
            set.following = bounds.read("following")?.unwrap_or(set.following);
        }
        if let Some(par) = file.get("par").map(Entry::table).transpose()? {
            for entry in &par.entries {
                let tier: Tier = entry.key.parse().map_err(|e: Error| e.at_line(entry.line))?;
                set.par[tier as usize] = within(entry, 1_000_000_000)?;
            }
        }
        Ok(set)
    }

    fn row(&self, name: &str) -> Result<usize> {
        let plain = name.trim().to_lowercase().replace(['_', ' '], "-");
        let unknown = || Error::unknown(&format!("{} rule", self.genre), name, self.known.clone());
        self.known.iter().position(|known| *known == plain).ok_or_else(unknown)
    }

    /// The genre that it is for.
    pub fn genre(&self) -> &'static str {
        self.genre
    }

    /// The rules that are on, easiest first.
    pub fn rules(&self) -> &[RuleEntry] {
        &self.entries
    }

    /// The rule of this name, if it is on. A name that the genre does not have is an error.
    pub fn rule(&self, name: &str) -> Result<Option<&RuleEntry>> {
        let row = self.row(name)?;
        Ok(self.entries.iter().find(|rule| rule.row == row))
    }

    /// The same set with one rule off.
    pub fn without(mut self, name: &str) -> Result<Self> {
        let row = self.row(name)?;
        self.entries.retain(|rule| rule.row != row);
        Ok(self)
    }

    /// The set as TOML, the same for any two sets that act alike.
    pub fn to_toml(&self) -> String {
        let format = 1 + u8::from(self.is_bounded);
        let mut text = format!("format = {format}\ngenre = \"{}\"\n[rules]\n", self.genre);
        for RuleEntry { name, tier, effort, size, .. } in &self.entries {
            let size = size.filter(|&size| size != tier.largest_step());
            let size = size.map_or(String::new(), |size| format!(", size = {size}"));
            text += &format!("{name} = {{ tier = \"{tier}\", effort = {effort}{size} }}\n");
        }
        text += &format!("[{WHAT_IF}]\nrounds = {}\n", self.rounds);
        text += &format!("following = \"{}\"\n[par]\n", self.following);
        text + &Tier::ALL.map(|tier| format!("{tier} = {}\n", self.par[tier as usize])).concat()
    }

    /// Refuses a set that was read for another genre.
    pub fn require(&self, genre: &str) -> Result<()> {
        match self.genre == genre {
            true => Ok(()),
            false => Err(Error::input(format!("the rule set is for {}, not {genre}", self.genre))),
        }
    }
}

fn within(entry: &Entry, most: u64) -> Result<u64> {
    match entry.number()? {
        number if (1..=most).contains(&number) => Ok(number),
        number => Err(entry.error(format!("{number} is not from 1 to {most}"))),
    }
}
