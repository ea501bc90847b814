//! Single pictures of puzzles, in a publisher's style.

use std::path::{Path, PathBuf};

use hapax_kit::codec::Token;
use hapax_kit::{Limits, View};

use super::admit::prove;
use super::assets::Assets;
use super::caption::{Caption, credit};
use super::figure::Figure;
use super::font::Fonts;
use super::house::House;
use super::length::{self, INCH, MM};
use super::panel::Panel;
use super::picture::Picture;
use super::style::Style;
use crate::formats::file;
use crate::{Error, Grade, Record, Result};

/// A magazine's press holds finer lines than a book printer accepts.
const HAIRLINE: f32 = 0.1;

/// How large to draw, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Scale {
    /// Cells of 8 mm, or more where the type needs it.
    #[default]
    Usual,
    Cell(f32),
    Width(f32),
}

/// Draws puzzles of any genre, their answers, and newspaper panels. It proves each puzzle unique first.
///
/// ```
/// use hapax::{Record, Renderer};
///
/// let record: Record = "kurotto 4x1\n1 . 2 .".parse()?;
/// let renderer = Renderer::default().with("width", "60mm")?.with("language", "de")?;
/// assert!(renderer.puzzle(&record, 1)?.to_svg().contains(r#"width="60mm""#));
/// assert!(renderer.answer(&record, 1)?.to_png(300)?.starts_with(b"\x89PNG"));
///
/// let panel = renderer.with("panel", "85x120mm")?.panel(&record, None)?;
/// assert!(panel.to_svg().contains(">Leicht</text>"));
/// # Ok::<(), hapax::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Renderer {
    pub(super) house: House,
    pub(super) puzzles: Scale,
    answers: Option<Scale>,
    captions: bool,
    pub(super) panel: Option<(f32, f32)>,
    title: Option<String>,
    credit: Option<String>,
    fonts: Vec<PathBuf>,
    assets: Assets,
}

impl Renderer {
    const KEYS: [&str; 12] = [
        "cell",
        "width",
        "answer-cell",
        "answer-width",
        "captions",
        "panel",
        "title",
        "credit",
        "language",
        "words",
        "style",
        "font",
    ];

    /// Sets one of `render`'s options by its name: `cell`, `width`, `answer-cell`, `answer-width`,
    /// `captions`, `panel`, `title`, `credit`, `language`, or the paths `words`, `style` and `font`.
    /// Each `font` is added to those before it.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self> {
        let (path, length) = (Path::new(value), || length::parse(value, MM));
        let in_file = |error: Error| error.in_file(file::name(path));
        match key {
            "cell" => self.puzzles = Scale::Cell(length()?),
            "width" => self.puzzles = Scale::Width(length()?),
            "answer-cell" => self.answers = Some(Scale::Cell(length()?)),
            "answer-width" => self.answers = Some(Scale::Width(length()?)),
            "captions" => self.captions = Token::unplaced(value).flag()?,
            "panel" => self.panel = Some(panel_size(value)?),
            "title" => self.title = Some(value.trim().to_owned()).filter(|title| !title.is_empty()),
            "credit" => self.credit = Some(value.trim().to_owned()),
            "language" => self.house.words.language = value.parse()?,
            "words" => self.house.words.change(&self.assets.text(path)?).map_err(in_file)?,
            "style" => {
                self.house.style =
                    Style::parse(&self.assets.text(path)?, HAIRLINE).map_err(in_file)?
            }
            "font" => {
                self.fonts.push(path.to_owned());
                self.house.fonts = Fonts::read(&self.fonts, &self.assets)?;
            }
            _ => return Err(Error::unknown("key", key, Self::KEYS)),
        }
        Ok(self)
    }

    /// Hands over a file in memory. Any later key that names it then reads no disk.
    pub fn attach(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.assets.attach(name, bytes.into());
        self
    }

    /// A puzzle, cropped. Its `number` is printed if `captions` is on.
    pub fn puzzle(&self, record: &Record, number: u64) -> Result<Picture> {
        let (record, house) = (&proved(record)?, &self.house);
        let (figure, cell) = self.figure(record, View::Puzzle, self.puzzles)?;
        let mut picture = figure.at(cell, house)?;
        if self.captions {
            let caption =
                Caption { record, number, tier: record.grade().and_then(Grade::tier), genre: None };
            let above = caption.draw(figure.span(cell, house).1, house)?;
            picture = figure.between(above, Picture::blank(0.0, 0.0), cell, house)?;
        }
        Ok(self.titled(picture, record, number))
    }

    /// A puzzle's answer, cropped.
    pub fn answer(&self, record: &Record, number: u64) -> Result<Picture> {
        let record = &proved(record)?;
        let view = record.solution().map_or(View::Puzzle, View::Answer);
        let (figure, cell) = self.figure(record, view, self.answers.unwrap_or(self.puzzles))?;
        Ok(self.titled(figure.at(cell, &self.house)?, record, number))
    }

    /// A day's panel, by default of 85 by 120 mm, with the answer to `yesterday`'s puzzle.
    pub fn panel(&self, record: &Record, yesterday: Option<&Record>) -> Result<Picture> {
        let size = self.panel.unwrap_or((85.0 * MM, 120.0 * MM));
        let panel = Panel {
            size,
            title: self.title.as_deref(),
            credit: self.credit.as_deref(),
            house: &self.house,
        };
        panel.draw(&proved(record)?, yesterday.map(proved).transpose()?.as_ref())
    }

    /// A view, with the cell that a scale gives it.
    fn figure(&self, record: &Record, view: View<'_>, scale: Scale) -> Result<(Figure, f32)> {
        let figure = Figure::of(record.puzzle(), view, &self.house)?;
        let cell = match scale {
            Scale::Usual => figure.least_cell().max(8.0 * MM),
            Scale::Cell(cell) => cell,
            Scale::Width(width) => figure.cell_within(width, f32::MAX, &self.house),
        };
        Ok((figure, cell))
    }

    fn titled(&self, picture: Picture, record: &Record, number: u64) -> Picture {
        let unnamed =
            || format!("{} {number}", self.house.words.instructions(record.puzzle()).name);
        Picture { title: credit(record, "title").unwrap_or_else(unnamed), ..picture }
    }
}

fn proved(record: &Record) -> Result<Record> {
    prove(record.clone(), Limits::BUDGET)
}

fn panel_size(text: &str) -> Result<(f32, f32)> {
    let sides = length::sides(text).or_else(|| length::sides(&format!("{text}mm")));
    match sides.transpose()? {
        Some((width, height))
            if width.min(height) >= 30.0 * MM && width.max(height) <= 50.0 * INCH =>
        {
            Ok((width, height))
        }
        Some(_) => Err(Error::input(format!("`{text}`: a side of a panel is from 30mm to 50in"))),
        None => Err(Error::input(format!(
            "`{text}` is no size; write one such as 85x120mm or 3.3x4.7in"
        ))),
    }
}
