//! `hapax rules`.

use std::path::PathBuf;

use hapax_kit::Object;

use super::Status;
use super::output::OutputArgs;
use crate::formats::file;
use crate::{Kind, Result};

/// List a genre's deduction rules, each with the player's argument
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax rules skyscrapers
  hapax rules battleships --format toml --output house-rules.toml")]
pub struct Args {
    /// The genre
    genre: Kind,

    /// List this rule set in place of the default
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A list to read
    #[default]
    Text,
    /// One JSON object a rule
    Jsonl,
    /// A rule set to edit and pass to --rules
    Toml,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let given = self.rules.as_deref().map(|path| file::read_rules(path, Some(self.genre)));
        let given = given.transpose()?;
        let set = given.as_ref().unwrap_or(self.genre.rules());
        let mut output = self.output.open_whole(self.rules.as_slice())?;
        if self.format == Format::Toml {
            let text =
                given.as_ref().map_or(self.genre.rule_text().to_owned(), |set| set.to_toml());
            output.line(text.trim_end())?;
        }
        for rule in set.rules() {
            let (name, tier, effort, text) = (rule.name, rule.tier.name(), rule.effort, rule.text);
            match self.format {
                Format::Text => {
                    output.line(&format!("{name} ({tier}, effort {effort})\n    {text}"))?
                }
                Format::Jsonl => {
                    let row =
                        Object::new().with("name", name).with("tier", tier).with("text", text);
                    output.line(&row.with("effort", effort).to_string())?;
                }
                Format::Toml => break,
            }
        }
        output.finish(Status::Done)
    }
}
