//! A genre as it was written on the kit of release 0.1.0. Never change it.
//!
//! Takuzu: shade half of every row and column, with no three like cells in a line.

use hapax::kit::*;
use hapax::{Limits, Order, Picture, Result, RuleSet, Stop};

/// The puzzle: some given cells.
#[derive(Clone, Debug, PartialEq)]
struct Takuzu(Marks);

impl Genre for Takuzu {
    const NAME: &str = "takuzu";
    const SIZE: Size = Size::square(8);
    const RULE_SET: &str = r#"[rules]
        no-three = { tier = "easy" }
        half-full = { tier = "medium" }
        what-if = { tier = "fiendish" }"#;
    type Logic<const N: usize> = Board<N>;
    type Counter<const N: usize> = Board<N>;
    type Maker<const N: usize> = Board<N>;

    fn size(&self) -> Size {
        self.0.size()
    }
    fn check(&self, board: &Solution) -> Result<(), Breach> {
        if let Some((cell, _)) =
            self.0.iter().find(|(c, given)| given.is_some_and(|g| g != board[*c]))
        {
            return Err(Breach::new("given", format!("{cell} differs from its given"), [cell]));
        }
        for line in board.size().lines() {
            let text: String = board.size().along(line).map(|cell| board[cell]).collect();
            let is_half = |symbol| 2 * text.matches(symbol).count() == text.len();
            if text.contains("###") || text.contains("...") || !is_half('#') || !is_half('.') {
                return Err(Breach::new(
                    "line",
                    format!("{line} is wrong"),
                    board.size().along(line),
                ));
            }
        }
        Ok(())
    }
    fn turned(&self, symmetry: Symmetry) -> Self {
        Self(self.0.turned(symmetry))
    }
    fn key(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.0.values().iter().map(|given| given.map_or(0, |symbol| symbol as u8)));
    }
    fn draw(&self, view: View<'_>, canvas: &mut Canvas) {
        canvas.rule_grid();
        for (cell, given) in self.0.iter() {
            let disc = Path::new().circle(Point::centre(cell), 0.33);
            let ink = if given.is_some() { Ink::Black } else { Ink::Shade };
            match given.or(view.mark(cell)) {
                Some('#') => canvas.fill(disc, ink),
                Some(_) => canvas.stroke(disc, Pen::Medium, ink),
                None => {}
            }
        }
    }
}

/// The puzzle as bit sets.
#[derive(Clone)]
struct Board<const N: usize> {
    frame: Frame<N>,
    givens: Shading<N>,
}

impl<const N: usize> Board<N> {
    /// The cells that would make three in a line with two of `cells`.
    fn thirds(&self, cells: Cells<N>) -> Cells<N> {
        Side::ALL.into_iter().fold(Cells::NONE, |thirds, side| {
            let next = self.frame.shift(cells, side);
            let gap = next & self.frame.shift(cells, side.opposite());
            thirds | gap | self.frame.shift(next & cells, side)
        })
    }

    /// Whether a partly filled board breaks no rule yet.
    fn is_possible(&self, board: &Shading<N>) -> bool {
        let lines = || self.frame.size().lines().map(|line| self.frame.line(line));
        [board.shaded, board.unshaded].into_iter().all(|cells| {
            let is_over = |line: Cells<N>| 2 * (line & cells).count() > line.count();
            !self.thirds(cells).meets(cells) && !lines().any(is_over)
        })
    }
}

fn no_three<const N: usize>(board: &Board<N>, known: &Shading<N>, step: &mut Step<Board<N>>) {
    for (cells, other) in [(known.shaded, '.'), (known.unshaded, '#')] {
        step.each(
            board.thirds(cells),
            |thirds| Shading::of(thirds, other),
            |third| {
                let fact = board.phrase(Shading::of(Cells::one(third), other));
                Why::new(format!("no three in a line are alike, so {fact}"))
            },
        );
    }
}

fn half_full<const N: usize>(board: &Board<N>, known: &Shading<N>, step: &mut Step<Board<N>>) {
    for line in board.frame.size().lines() {
        let all = board.frame.line(line);
        for (cells, other) in [(all & known.shaded, '.'), (all & known.unshaded, '#')] {
            if 2 * cells.count() > all.count() {
                step.clash(|| Why::new(format!("{line} has too many cells of one kind")));
            } else if 2 * cells.count() == all.count() {
                let why =
                    || Why::new(format!("{line} has all of one kind, so the rest is {other}"));
                step.conclude(Shading::of(all - cells, other), why);
            }
        }
    }
}

impl<const N: usize> Logic for Board<N> {
    type Puzzle = Takuzu;
    type Clue = GivenCell;
    type Memo = ();
    const RULES: &'static [Rule<Self>] = &[
        Rule::new("no-three", "A cell that would make three alike is the other kind.", no_three),
        Rule::new("half-full", "A line with all of one kind is the other elsewhere.", half_full),
    ];
    shading_state!(N, frame);

    fn new(puzzle: &Takuzu) -> Self {
        let frame = Frame::new(puzzle.size());
        let [shaded, unshaded] = ['#', '.'].map(|s| frame.select(&puzzle.0, |g| *g == Some(s)));
        Self { frame, givens: Shading { shaded, unshaded } }
    }
    fn puzzle(&self) -> Takuzu {
        Takuzu(Marks::from_fn(self.frame.size(), |cell| self.decided(&self.givens, cell)))
    }
    fn start(&self) -> Shading<N> {
        self.givens
    }
    fn clues(&self) -> Vec<GivenCell> {
        self.puzzle()
            .0
            .iter()
            .filter_map(|(cell, given)| Some(GivenCell(cell, (*given)?)))
            .collect()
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

impl<const N: usize> Counter for Board<N> {
    type Puzzle = Takuzu;
    type Node = Shading<N>;
    type Choice = usize;
    type Memory = ();

    fn new(puzzle: &Takuzu) -> Self {
        Logic::new(puzzle)
    }
    fn root(&self, (): &mut ()) -> Option<Shading<N>> {
        self.is_possible(&self.givens).then_some(self.givens)
    }
    fn choose(&self, node: &Shading<N>, (): &mut ()) -> Option<usize> {
        let open = self.frame.all() - node.known();
        (open & (self.thirds(node.shaded) | self.thirds(node.unshaded))).first().or(open.first())
    }
    fn take(&self, node: &mut Shading<N>, cell: usize, yes: bool, (): &mut ()) -> bool {
        node.learn(Shading::of(Cells::one(cell), if yes { '#' } else { '.' }));
        self.is_possible(node)
    }
    fn picture(&self, node: &Shading<N>) -> Solution {
        self.frame.paint(node.shaded, '#', '.')
    }
}

impl<const N: usize> Maker for Board<N> {
    type Logic = Self;
    type Answer = Vec<GivenCell>;

    fn new(size: Size, _: &Settings, _: Option<&Sketch<Takuzu>>) -> Result<Self> {
        Ok(Logic::new(&Takuzu(Marks::filled(size, None))))
    }
    fn sample(&self, _: Tier, random: &mut Random) -> Option<Draft<Self, Vec<GivenCell>>> {
        let logic = Self { givens: random_solution(self, random)?, ..*self };
        Some(Draft { answer: Logic::clues(&logic), logic })
    }
    fn clues(
        &self,
        draft: &Draft<Self, Vec<GivenCell>>,
        _: Tier,
        random: &mut Random,
        list: &mut Vec<GivenCell>,
    ) {
        list.extend(&draft.answer);
        random.shuffle(list);
    }
}

#[test]
fn a_genre_written_for_the_release_is_generated_explained_and_drawn() -> Result<()> {
    for tier in [Tier::Easy, Tier::Medium, Tier::Fiendish] {
        let generator = Generator::<Takuzu>::new(&Order::at(tier), 7, None)?;
        let Made { puzzle, grade, .. } = generator.make(0, &Stop::default()).unwrap();
        assert_eq!(grade.tier(), Some(tier));
        assert_eq!(count(&puzzle, Limits::default()).solutions, Some(1));
        let steps = explain(&puzzle, &RuleSet::standard::<Takuzu>())?.steps;
        let open = puzzle.0.values().iter().filter(|given| given.is_none()).count();
        assert_eq!(steps.iter().map(|step| step.sets.len()).sum::<usize>(), open);
        let mut canvas = Canvas::new(puzzle.size());
        puzzle.draw(View::Puzzle, &mut canvas);
        assert!(Picture::new(&canvas, 8.0)?.to_svg().contains("<path"));
    }
    Ok(())
}
