//! A genre from outside the crate, written on the public API alone. `docs/adding-a-genre.md` walks
//! through it. This program is the whole `hapax` command with one more genre:
//!
//! ```text
//! cargo run --release --example takuzu -- generate takuzu --tier hard
//! ```
//!
//! Takuzu: shade half of every row and column, with no three like cells in a line.

mod board;
mod maker;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use hapax::kit::*;
use puzzle::Takuzu;

impl Genre for Takuzu {
    const NAME: &str = "takuzu";
    const SIZE: Size = Size::square(8);
    const RULE_SET: &str = r#"
        format = 2
        [rules]
        no-three = { tier = "easy" }
        half-full = { tier = "medium" }
        line-ways = { tier = "hard" }
        what-if = { tier = "fiendish" }"#;
    const WIDTHS: &[usize] = &[5, 64];
    const MOST_GENERATED: usize = maker::SIDES.end().pow(2);

    type Logic<const N: usize> = board::Board<N>;
    type Counter<const N: usize> = search::Search<Self>;
    type Maker<const N: usize> = maker::Sampler<N>;

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn check(&self, solution: &Solution) -> Result<(), Breach> {
        self.judge(solution)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        Self { givens: self.givens.turned(symmetry) }
    }

    fn key(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.givens.values().iter().map(|&given| given as u8));
    }

    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        canvas.rule_grid();
        for cell in self.size().cells() {
            let disc = Path::new().circle(Point::centre(cell), 0.33);
            let ink = if self.given(cell).is_some() { Ink::Black } else { Ink::Shade };
            match self.given(cell).or(view.mark(cell)) {
                Some('#') => canvas.fill(disc, ink),
                Some(_) => canvas.stroke(disc, Pen::Medium, ink),
                None => {}
            }
        }
    }
}

impl Notation for Takuzu {
    const WORDS: &str = r#"
        [en]
        name = "Takuzu"
        rule-discs = "Draw a black or a white disc in every cell."
        rule-half = "Each row and each column is half black and half white."
        rule-three = "No three discs in a line, across or down, are alike."
        tip = "Look for two like discs side by side, or with one cell between them.""#;

    fn from_json(size: Size, json: Json<'_>) -> Result<Self> {
        Ok(Self { givens: json.field("givens", |rows| rows.picture(size, Self::ALPHABET))? })
    }

    fn from_text(sheet: &Sheet) -> Result<Self> {
        Ok(Self { givens: sheet.framed(&[])?.read(|token| token.symbol(Self::ALPHABET))? })
    }

    fn to_text(&self, text: &mut TextWriter) {
        text.framed(&self.givens, &[]);
    }
}

impl<const N: usize> Logic for board::Board<N> {
    type Puzzle = Takuzu;
    type Clue = GivenCell;
    type Memo = ();

    const RULES: &'static [Rule<Self>] = rules::table();

    shading_state!(N, frame);

    fn new(puzzle: &Takuzu) -> Self {
        let frame = Frame::new(puzzle.size());
        let [shaded, unshaded] =
            ['#', 'o'].map(|disc| frame.select(&puzzle.givens, |&given| given == disc));
        Self { frame, givens: Shading { shaded, unshaded } }
    }

    fn puzzle(&self) -> Takuzu {
        Takuzu::of(&Marks::from_fn(self.frame.size(), |cell| self.decided(&self.givens, cell)))
    }

    fn start(&self) -> Shading<N> {
        self.givens
    }

    fn clues(&self) -> Vec<GivenCell> {
        let given = |cell| Some(GivenCell(cell, self.decided(&self.givens, cell)?));
        self.frame.size().cells().filter_map(given).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<GivenCell> {
        let open = self.frame.cells(self.frame.all() - self.givens.known());
        open.map(|cell| GivenCell(cell, solution[cell])).collect()
    }

    fn show(&mut self, GivenCell(cell, symbol): GivenCell) {
        self.givens.learn(self.mark(cell, symbol));
    }

    fn hide(&mut self, GivenCell(cell, _): GivenCell) {
        self.givens.shaded -= self.frame.one(cell);
        self.givens.unshaded -= self.frame.one(cell);
    }

    fn given(&self, GivenCell(cell, symbol): GivenCell) -> Option<Shading<N>> {
        Some(self.mark(cell, symbol))
    }
}

fn main() -> Result<ExitCode> {
    hapax::Kind::register::<Takuzu>()?;
    Ok(hapax::cli::main())
}
