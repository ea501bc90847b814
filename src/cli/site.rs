//! `hapax site`.

use std::path::{Path, PathBuf};

use hapax_kit::engine::parallel;

use super::Status;
use super::inputs::InputArgs;
use super::output::OutputArgs;
use super::progress::Progress;
use super::status::say;
use crate::print::proved;
use crate::save::{Existing, Folder};
use crate::{Error, Result, Site};

/// Write a static site: today's puzzle, an archive, and how to play
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("output", |arg| arg.value_name("DIR").required(true).help("The folder to write to")),
    after_help = "\
Examples:
  hapax site year.jsonl --output site --force
  hapax site year.jsonl --until 2027-03-31 --order daily.toml --output preview

A book's records bring its title, colours and language."
)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Leave out the puzzles that are dated after this day [default: today]
    #[arg(long, value_name = "DATE")]
    until: Option<String>,

    /// Take the title, the colours, the language and the words from this order
    #[arg(long, value_name = "FILE")]
    order: Option<PathBuf>,

    /// The name in the banner
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The colour of the banner, such as "#1f6fb2"
    #[arg(long, alias = "color")]
    colour: Option<String>,

    /// The language of the fixed words: en, de, fr, es, it, nl or pt [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,

    /// Line weights and tints
    #[arg(long, value_name = "FILE")]
    style: Option<String>,

    /// Your own words; `hapax book --show words` gives the built-in ones
    #[arg(long, value_name = "FILE")]
    words: Option<String>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let path =
            self.output.output.as_deref().filter(|path| *path != Path::new("-") && !path.is_file());
        let path = path.ok_or_else(|| Error::input("a site needs a folder").in_file("--output"))?;
        let entries = Vec::from_iter(self.input.entries());
        let first = entries.first().map(|entry| entry.record()).transpose()?;
        let site = self.flagged(match (&self.order, first) {
            (Some(order), _) => Site::like_order(order)?,
            (None, Some(record)) => Site::like_book(&record)?,
            (None, None) => Site::default(),
        })?;
        let progress = Progress::start("proofs", Some(entries.len() as u64));
        let admitted = |entry| {
            progress.step();
            let is_shown = site
                .shows(&crate::formats::Entry::record(entry)?)
                .map_err(|error| entry.place(error))?;
            is_shown.then(|| proved(entry, self.input.budget)).transpose()
        };
        let records = parallel::map(&entries, admitted);
        let records: Vec<_> =
            records.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
        drop(progress);
        let progress = Progress::start("pages", None);
        let folder = Folder::open(path, Existing::forced(self.output.force))?;
        let shown = site.save(records, folder, &|| progress.step())?;
        let waiting = match entries.len() - shown {
            0 => String::new(),
            left => format!(", and {left} left out for now"),
        };
        say(format_args!(
            "{}: {shown} puzzle{}{waiting}",
            path.join("index.html").display(),
            if shown == 1 { "" } else { "s" }
        ));
        Ok(Status::Done)
    }

    /// A site with the changes that the flags ask for.
    fn flagged(&self, site: Site) -> Result<Site> {
        let until =
            self.until.clone().or_else(|| Some(jiff::ZonedDateTime::now().date().to_string()));
        let keys = [
            ("until", &until),
            ("title", &self.title),
            ("colour", &self.colour),
            ("language", &self.language),
            ("style", &self.style),
            ("words", &self.words),
        ];
        keys.into_iter().try_fold(site, |site, (key, value)| match value {
            Some(value) => {
                site.with(key, value).map_err(|error| error.in_file(format_args!("--{key}")))
            }
            None => Ok(site),
        })
    }
}
