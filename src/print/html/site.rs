//! A static site of daily puzzles.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use jiff::civil::Date;

use hapax_kit::engine::parallel;

use super::player::Player;
use super::puzzle::{Audience, title};
use super::site_pages::{HEAD, Pages};
use super::template;
use crate::formats::{OrderFile, file};
use crate::print::admit::{prove, rules_of};
use crate::print::book::is_withheld;
use crate::print::colour::Colour;
use crate::print::style::THINNEST;
use crate::print::{House, Style};
use crate::save::Folder;
use crate::{Error, Limits, Record, Result};

/// The keys of a book's design that a site takes over.
const OF_A_BOOK: [&str; 5] = ["title", "language", "cover.colour", "words-text", "style-text"];

/// Pages for readers: today's puzzle, an archive by date and genre, and how to play. They need no
/// server code, and ask nothing of any other host.
///
/// ```
/// use std::sync::Mutex;
///
/// use hapax::{Record, Site};
///
/// let site = Site::default().with("title", "Teatime")?.with("until", "2027-03-01")?;
/// let dated = |date| format!("kurotto 4x1\ndate: {date}\n1 . 2 .").parse::<Record>();
/// let names = Mutex::new(Vec::new());
/// site.build([dated("2027-03-01")?, dated("2027-03-02")?], |name, _html| {
///     names.lock().unwrap().push(name.to_owned());
///     Ok(())
/// })?;
/// let names = names.into_inner().unwrap();
/// assert!(names.contains(&"2027-03-01-kurotto.html".to_owned()));
/// assert!(!names.contains(&"2027-03-02-kurotto.html".to_owned()));
/// # Ok::<(), hapax::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Site {
    title: Option<String>,
    colour: Option<Colour>,
    until: Option<Date>,
    house: House,
}

impl Site {
    /// A site with the title, colours and language of the book whose first record this is. Any other
    /// record gives the default.
    pub fn like_book(first: &Record) -> Result<Self> {
        let book = first.field("book").unwrap_or_default();
        let mut keys = OF_A_BOOK
            .into_iter()
            .filter_map(|key| Some((key, book["design"]["keys"][key].as_str()?)));
        keys.try_fold(Self::default(), |site, (key, value)| site.with(key, value))
    }

    /// The same for the book that an order describes.
    pub fn like_order(path: &Path) -> Result<Self> {
        let (order, mut site) = (OrderFile::read(path)?, Self::default());
        let cover = order.top.get("cover").and_then(|cover| cover.table().ok()?.get("colour"));
        let entries = ["title", "language", "words", "style"].map(|key| order.top.get(key));
        for entry in entries.into_iter().chain([cover]).flatten() {
            let text = entry.texts().map_err(|error| error.in_file(&order.name))?.join(",");
            let value = match &*entry.key {
                "words" | "style" => order.folder.join(text).display().to_string(),
                _ => text,
            };
            site = site
                .with(&entry.key, &value)
                .map_err(|error| entry.place(error).in_file(&order.name))?;
        }
        Ok(site)
    }

    /// Sets `title`, `language`, `colour`, `until`, or the file of `words` or of `style`.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self> {
        match key {
            "title" => self.title = Some(value.trim().to_owned()).filter(|title| !title.is_empty()),
            "language" => self.house.words.language = value.parse()?,
            "colour" | "cover.colour" => self.colour = Some(Colour::parse(value)?),
            "until" => self.until = Some(date(value)?),
            "words-text" => self.house.words.change(value)?,
            "style-text" => self.house.style = Style::parse(value, THINNEST)?,
            "words" | "style" => {
                let text = file::read_text(Path::new(value))?;
                return self
                    .with(&format!("{key}-text"), &text)
                    .map_err(|error| error.in_file(value));
            }
            _ => {
                return Err(Error::unknown(
                    "key",
                    key,
                    ["title", "language", "colour", "until", "words", "style"],
                ));
            }
        }
        Ok(self)
    }

    /// Whether a puzzle's day has come. A `date` that cannot be read is an error, and a book's
    /// competition puzzle never comes, since its page would give the answer away.
    pub fn shows(&self, record: &Record) -> Result<bool> {
        if is_withheld(record) {
            return Ok(false);
        }
        let Some(field) = record.field("date").filter(|field| !field.is_null()) else {
            return Ok(true);
        };
        let day = date(&field.as_str().map_or_else(|| field.to_string(), str::to_owned));
        let day = day.map_err(|error| error.within("date"))?;
        Ok(self.until.is_none_or(|until| day <= until))
    }

    /// One puzzle for readers, as a file that needs no other.
    pub fn page(&self, record: Record) -> Result<String> {
        let record = prove(record, Limits::BUDGET)?;
        let mut player = Player::new(&self.house, Audience::Reader);
        let example = player.example_for(record.puzzle())?;
        player.add(&record, &record.puzzle().explain(&rules_of(&record))?, example)?;
        Ok(player.alone(&title(&record, &self.house.words), &self.style()))
    }

    /// Gives `write` the name and the text of each file, on any thread, and returns the number of puzzles.
    /// Each puzzle whose day has come must have exactly one solution.
    pub fn build(
        &self,
        records: impl IntoIterator<Item = Record>,
        write: impl Fn(&str, &str) -> Result<()> + Sync,
    ) -> Result<usize> {
        let shown = records.into_iter().filter_map(|record| {
            self.shows(&record).map(|shows| shows.then_some(record)).transpose()
        });
        let proved = parallel::map(shown, |record| prove(record?, Limits::BUDGET));
        let records: Vec<_> = proved.into_iter().collect::<Result<_>>()?;
        if records.is_empty() {
            let until = self
                .until
                .map(|until| format!(" for {until} or earlier; --until names a later day"));
            return Err(Error::input(format!("there is no puzzle{}", until.unwrap_or_default())));
        }
        let name = self.title.as_deref().unwrap_or(self.house.words.get("book.title"));
        Pages { name, house: &self.house }.write_all(&records, &write)?;
        write("player.css", &self.style())?;
        write("player.js", &template::script())?;
        Ok(records.len())
    }

    /// Builds the site in a folder. Where an earlier run went on to a later day, its pages of those days go.
    pub(crate) fn save(
        &self,
        records: Vec<Record>,
        folder: Folder,
        step: &(dyn Fn() + Sync),
    ) -> Result<usize> {
        let (path, written) = (folder.path().to_owned(), Mutex::new(HashSet::new()));
        let count = self.build(records, |name, text| {
            step();
            written.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned());
            folder.add(name, text.as_bytes())
        })?;
        folder.commit()?;
        let written = written.into_inner().unwrap_or_else(PoisonError::into_inner);
        for old in fs::read_dir(&path)?.flatten() {
            let name = old.file_name().to_string_lossy().into_owned();
            let day = name.get(..10).and_then(|day| date(day).ok());
            let may_be_later = day.zip(self.until).is_some_and(|(day, until)| day > until)
                || ["today-", "archive-"].iter().any(|start| name.starts_with(start));
            let is_ours = || fs::read_to_string(old.path()).is_ok_and(|page| page.contains(HEAD));
            if may_be_later && !written.contains(&name) && is_ours() {
                fs::remove_file(old.path()).map_err(|error| Error::io(old.path(), error))?;
            }
        }
        Ok(count)
    }

    fn style(&self) -> String {
        let tints = self.house.style.tints;
        let tint = [tints.accent, tints.shade].into_iter().find(|colour| colour.grey().is_none());
        template::style(self.colour.or(tint))
    }
}

fn date(text: &str) -> Result<Date> {
    text.trim().parse().map_err(|_| {
        Error::input(format!("expected a date such as 2027-03-01, found `{text:.40}`"))
    })
}
