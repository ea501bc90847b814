//! The flags of `hapax book` that stand for keys of an order.

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Design, in place of the order's")]
pub struct DesignArgs {
    /// The book's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// Its subtitle [default: the count of puzzles]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    subtitle: Option<String>,

    /// Its author
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// Its number in a series
    #[arg(long, value_name = "N")]
    volume: Option<String>,

    /// A4, A5, letter, legal, or any size such as 6x9in or 170x240mm [default: A4]
    #[arg(long, value_name = "SIZE")]
    page: Option<String>,

    /// Fill exactly so many pages; the order's counts then give only the proportions
    #[arg(long, value_name = "N")]
    pages: Option<String>,

    /// Hold the book to a printer's rules: kdp or ingramspark
    #[arg(long, value_name = "PRINTER")]
    preset: Option<String>,

    /// white or cream, for the width of the spine [default: white]
    #[arg(long)]
    paper: Option<String>,

    /// cards, close-up, mosaic, or a template with guides [default: cards]
    #[arg(long, value_name = "DESIGN", requires = "cover")]
    cover_design: Option<String>,

    /// Set nothing smaller than 16 pt
    #[arg(long)]
    large_print: bool,

    /// Puzzles to a page: 1, 2, 4, 6, or as many as fit [default: fit]
    #[arg(long, value_name = "N")]
    per_page: Option<String>,

    /// The smallest cell of a puzzle, in mm or with a unit [default: 6]
    #[arg(long, value_name = "MM")]
    cell: Option<String>,

    /// At the back, apart in a second PDF, or none [default: back]
    #[arg(long, value_name = "back|apart|none")]
    answers: Option<String>,

    /// The smallest cell of an answer that shares its row [default: 3.4]
    #[arg(long, value_name = "MM")]
    answer_cell: Option<String>,

    /// Keep the puzzles in the order of their file, and do not sort them by difficulty
    #[arg(long)]
    keep_order: bool,

    /// Teach each genre's techniques, step by step
    #[arg(long)]
    techniques: bool,

    /// Print a hint for each puzzle, before the answers
    #[arg(long)]
    hints: bool,

    /// The language of the fixed words: en, de, fr, es, it, nl or pt [default: en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,

    /// Line weights and tints
    #[arg(long, value_name = "FILE")]
    style: Option<String>,

    /// Your own printed words; `--show words` gives the built-in ones
    #[arg(long, value_name = "FILE")]
    words: Option<String>,

    /// Set type in this TrueType or OpenType font; repeat it for a bold one, or for more scripts
    #[arg(long, value_name = "FILE")]
    font: Vec<String>,
}

impl DesignArgs {
    /// The flags that were given, as keys and values.
    pub fn keys(&self) -> Vec<(&'static str, String)> {
        let texts = [
            ("title", &self.title),
            ("subtitle", &self.subtitle),
            ("author", &self.author),
            ("volume", &self.volume),
            ("page", &self.page),
            ("pages", &self.pages),
            ("preset", &self.preset),
            ("paper", &self.paper),
            ("cover.design", &self.cover_design),
            ("per-page", &self.per_page),
            ("cell", &self.cell),
            ("answers", &self.answers),
            ("answer-cell", &self.answer_cell),
            ("language", &self.language),
            ("style", &self.style),
            ("words", &self.words),
        ];
        let switches = [
            ("large-print", self.large_print),
            ("keep-order", self.keep_order),
            ("techniques", self.techniques),
            ("hints", self.hints),
        ];
        let texts = texts.into_iter().filter_map(|(key, value)| Some((key, value.clone()?)));
        let switches =
            switches.into_iter().filter(|(_, on)| *on).map(|(key, _)| (key, "true".to_owned()));
        texts.chain(switches).chain(self.font.iter().map(|path| ("font", path.clone()))).collect()
    }
}
