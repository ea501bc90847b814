//! Every public item of release 0.1.0, used as a program of that time could use it. The test is that
//! this compiles. Lines may be added, but never changed.
#![allow(dead_code, deprecated, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::*;
use std::str::FromStr;

use hapax::kit::{
    Anchor, Breach, Canvas, Cell, Cells, Clue, Counter, Draft, Frame, Generator, Genre, GivenCell,
    Grid, Ink, Learned, Line, Logic, Made, Maker, Marks, OptionSpec, Path, Pen, Plan, Point,
    Random, Rect, Rival, Room, Rooms, Rule, Segment, Settings, Shading, Shape, Side, Size, Sketch,
    Solution, Spot, Step, Symmetry, Tier, Turn, Type, View, Why, count, explain, grade, id,
    random_solution,
};
use hapax::{
    Count, Deduction, Error, ErrorKind, Explanation, Grade, Id, Kind, Limits, Order, Picture,
    Puzzle, Record, Request, Result, RuleEntry, RuleSet, Score, ScoreRange, Sequence, Stop,
    Verdict,
};

/// These have a second path.
mod at_the_top {
    #[allow(unused_imports)]
    use hapax::{Breach, Canvas, Cell, Grid, Marks, Settings, Size, Solution, Spot, Tier, View};
}

const N: usize = 2;

/// Calls each function from one with its released signature. Generic parameters stand in brackets.
macro_rules! functions {
    ($($($path:ident)::+ $([$($generic:tt)*])? ($($name:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        const _: () = {
            fn call$(<$($generic)*>)?($($name: $type),*) $(-> $result)? { $($path)::+($($name),*) }
        };
    )*};
}

macro_rules! const_functions {
    ($($($path:ident)::+ $([$($generic:tt)*])? ($($name:ident: $type:ty),*) -> $result:ty;)*) => {$(
        const _: () = {
            const fn call$(<$($generic)*>)?($($name: $type),*) -> $result { $($path)::+($($name),*) }
        };
    )*};
}

macro_rules! fields {
    ($($owner:ty { $($name:ident: $type:ty),* })*) => {$(
        const _: fn(&mut $owner) = |it| { $(let _: &mut $type = &mut it.$name;)* };
    )*};
}

/// Each pattern is exhaustive, so it fails to compile if its type gains a field or a variant.
macro_rules! exhaustive {
    ($($type:ty: $pattern:pat,)*) => {$(const _: fn($type) = |it| match it { $pattern => {} };)*};
}

/// All these types can also be shared between threads.
macro_rules! traits {
    ($([$($type:ty),*]: $bounds:tt;)*) => {$(const _: () = {
        traits!(@require $bounds);
        $(let _ = require::<$type>;)*
    };)*};
    (@require [$($bound:tt)*]) => { fn require<T: Send + Sync + $($bound)*>() {} };
}

functions! {
    Kind::all() -> &'static [Kind];
    Kind::name(it: Kind) -> &'static str;
    Kind::rules(it: Kind) -> &'static RuleSet;
    Kind::parse_rules(it: Kind, text: &str) -> Result<RuleSet>;
    Puzzle::kind(it: &Puzzle) -> Kind;
    Puzzle::size(it: &Puzzle) -> Size;
    Puzzle::id(it: &Puzzle) -> Id;
    Puzzle::url(it: &Puzzle) -> Option<String>;
    Puzzle::count(it: &Puzzle, limits: Limits) -> Count;
    Puzzle::grade(it: &Puzzle, rules: &RuleSet) -> Result<Grade>;
    Puzzle::explain(it: &Puzzle, rules: &RuleSet) -> Result<Explanation>;
    Puzzle::check(it: &Puzzle, answer: &Solution) -> Result<(), Breach>;
    Puzzle::draw(it: &Puzzle, view: View<'_>) -> Canvas;
    Error::new(kind: ErrorKind, cause: impl Into<String>) -> Error;
    Error::input(cause: impl Into<String>) -> Error;
    Error::unfilled(cause: impl Into<String>) -> Error;
    Error::kind(it: &Error) -> ErrorKind;
    Error::line(it: &Error) -> Option<usize>;
    Sequence::new(request: &Request, seed: u64) -> Result<Sequence>;
    Sequence::take(it: &Sequence, count: u64) -> Result<Vec<Record>>;
    Sequence::record(it: &Sequence, place: u64, stop: &Stop) -> Option<Record>;
    Sequence::run[T: Send](it: &Sequence, first: u64, count: u64, stop: &Stop, prepare: impl Fn(Record) -> T + Sync, deliver: impl FnMut(T) -> Result<()> + Send) -> Result<()>;
    Picture::new(canvas: &Canvas, cell: f32) -> Result<Picture>;
    Picture::to_svg(it: &Picture) -> String;
    Picture::to_pdf(it: &Picture) -> Result<Vec<u8>>;
    Picture::to_png(it: &Picture, dpi: u32) -> Result<Vec<u8>>;
    Canvas::new(size: Size) -> Canvas;
    Canvas::size(it: &Canvas) -> Size;
    Canvas::grid(it: &Canvas) -> Rect;
    Canvas::bounds(it: &Canvas) -> Rect;
    Canvas::shapes(it: &Canvas) -> &[Shape];
    Canvas::claim(it: &mut Canvas, area: Rect);
    Canvas::fill(it: &mut Canvas, path: Path, ink: Ink);
    Canvas::stroke(it: &mut Canvas, path: Path, pen: Pen, ink: Ink);
    Canvas::text(it: &mut Canvas, text: impl ToString, at: Point, anchor: Anchor, role: Type, ink: Ink);
    Canvas::centre(it: &Canvas, spot: impl Into<Spot>) -> Point;
    Canvas::clue(it: &mut Canvas, spot: impl Into<Spot>, text: impl ToString);
    Canvas::rule_grid(it: &mut Canvas);
    View::mark(it: &View<'_>, cell: Cell) -> Option<char>;
    Canvas::rule_rooms(it: &mut Canvas, rooms: &Rooms);
    Canvas::number_rooms(it: &mut Canvas, rooms: &Rooms, ink: impl Fn(Cell) -> Ink);
    Path::new() -> Path;
    Path::segments(it: &Path) -> &[Segment];
    Path::from(it: Path, start: Point) -> Path;
    Path::line(it: Path, end: Point) -> Path;
    Path::curve(it: Path, first: Point, second: Point, end: Point) -> Path;
    Path::round(it: Path, start: Point, corner: Point, end: Point) -> Path;
    Path::close(it: Path) -> Path;
    Path::rect(it: Path, rect: Rect) -> Path;
    Path::circle(it: Path, centre: Point, radius: f32) -> Path;
    Path::rounded(it: Path, rect: Rect, radii: [f32; 4]) -> Path;
    count[G: Genre](puzzle: &G, limits: Limits) -> Count;
    Count::is_complete(it: &Count) -> bool;
    Count::verdict(it: &Count) -> Verdict;
    random_solution[C: Counter](counter: &C, random: &mut Random) -> Option<C::Node>;
    C::new[C: Counter](puzzle: &C::Puzzle) -> C;
    C::root[C: Counter](it: &C, memory: &mut C::Memory) -> Option<C::Node>;
    C::choose[C: Counter](it: &C, node: &C::Node, memory: &mut C::Memory) -> Option<C::Choice>;
    C::take[C: Counter](it: &C, node: &mut C::Node, choice: C::Choice, yes: bool, memory: &mut C::Memory) -> bool;
    C::picture[C: Counter](it: &C, node: &C::Node) -> Solution;
    C::probes[C: Counter](it: &C, node: &C::Node, list: &mut Vec<C::Choice>);
    C::is_open[C: Counter](it: &C, node: &C::Node, choice: C::Choice) -> bool;
    C::open[C: Counter](it: &C, node: &C::Node) -> u32;
    C::rival[C: Counter](it: &C) -> Option<Box<dyn Rival + '_>>;
    C::step_cost[C: Counter](it: &C, area: usize) -> u64;
    explain[G: Genre](puzzle: &G, rules: &RuleSet) -> Result<Explanation>;
    Generator::new[G: Genre](order: &Order, seed: u64, sketch: Option<&Sketch<G>>) -> Result<Generator<G>>;
    Generator::order[G: Genre](it: &Generator<G>) -> &Order;
    Generator::make[G: Genre](it: &Generator<G>, place: u64, stop: &Stop) -> Option<Made<G>>;
    Breach::new[S: Into<Spot>](rule: &'static str, text: impl Into<String>, spots: impl IntoIterator<Item = S>) -> Breach;
    G::size[G: Genre](it: &G) -> Size;
    G::symbols[G: Genre](it: &G) -> Vec<char>;
    G::check[G: Genre](it: &G, solution: &Solution) -> Result<(), Breach>;
    G::symmetries[G: Genre](it: &G) -> &'static [Symmetry];
    G::turned[G: Genre](it: &G, symmetry: Symmetry) -> G;
    G::key[G: Genre](it: &G, bytes: &mut Vec<u8>);
    G::draw[G: Genre](it: &G, view: View<'_>, canvas: &mut Canvas);
    G::obvious_clash[G: Genre](it: &G) -> Option<String>;
    G::variant[G: Genre](it: &G) -> Settings;
    G::fits[G: Genre](it: &G, settings: &Settings) -> bool;
    G::example[G: Genre](it: &G) -> (Size, Settings);
    grade[G: Genre](puzzle: &G, rules: &RuleSet) -> Result<Grade>;
    Grade::tier(it: &Grade) -> Option<Tier>;
    Grade::score(it: &Grade) -> Option<Score>;
    Grade::label(it: &Grade) -> &'static str;
    id[G: Genre](puzzle: &G) -> Id;
    L::new[L: Logic](puzzle: &L::Puzzle) -> L;
    L::puzzle[L: Logic](it: &L) -> L::Puzzle;
    L::start[L: Logic](it: &L) -> L::State;
    L::learn[L: Logic](it: &L, state: &mut L::State, fact: L::Fact) -> Learned;
    L::open[L: Logic](it: &L, state: &L::State) -> u32;
    L::decided[L: Logic](it: &L, state: &L::State, cell: Cell) -> Option<char>;
    L::mark[L: Logic](it: &L, cell: Cell, symbol: char) -> L::Fact;
    L::assumptions[L: Logic](it: &L, state: &L::State, list: &mut Vec<(L::Fact, L::Fact)>);
    L::long_shots[L: Logic](it: &L, state: &L::State, list: &mut Vec<(L::Fact, L::Fact)>);
    L::phrase[L: Logic](it: &L, fact: L::Fact) -> String;
    L::clues[L: Logic](it: &L) -> Vec<L::Clue>;
    L::offers[L: Logic](it: &L, solution: &Solution) -> Vec<L::Clue>;
    L::show[L: Logic](it: &mut L, clue: L::Clue);
    L::hide[L: Logic](it: &mut L, clue: L::Clue);
    L::given[L: Logic](it: &L, clue: L::Clue) -> Option<L::Fact>;
    L::has_come_back[L: Logic](it: &L, state: &L::State, clue: L::Clue) -> bool;
    L::picture[L: Logic](it: &L, state: &L::State, size: Size) -> Solution;
    C::spot[C: Clue](it: &C) -> Spot;
    Sketch::of[P](puzzle: P) -> Sketch<P>;
    Sketch::new[P](puzzle: P, open: Vec<Cell>) -> Sketch<P>;
    M::new[M: Maker](size: Size, settings: &Settings, sketch: Option<&Sketch<<M::Logic as Logic>::Puzzle>>) -> Result<M>;
    M::settings[M: Maker](it: &M) -> Settings;
    M::offers[M: Maker](it: &M, tier: Tier) -> Result<()>;
    M::plan[M: Maker](it: &M, tier: Tier) -> Plan;
    M::sample[M: Maker](it: &M, tier: Tier, random: &mut Random) -> Option<Draft<M::Logic, M::Answer>>;
    M::nudge[M: Maker](it: &M, draft: &mut Draft<M::Logic, M::Answer>, stuck: &<M::Logic as Logic>::State, tier: Tier, random: &mut Random) -> bool;
    M::resume[M: Maker](it: &M, draft: &Draft<M::Logic, M::Answer>, stuck: &<M::Logic as Logic>::State) -> Option<<M::Logic as Logic>::State>;
    M::review[M: Maker](it: &M, draft: &mut Draft<M::Logic, M::Answer>, stuck: &<M::Logic as Logic>::State, tier: Tier) -> Option<u32>;
    M::clues[M: Maker](it: &M, draft: &Draft<M::Logic, M::Answer>, tier: Tier, random: &mut Random, list: &mut Vec<<M::Logic as Logic>::Clue>);
    M::weaker[M: Maker](it: &M, clue: <M::Logic as Logic>::Clue) -> Option<<M::Logic as Logic>::Clue>;
    M::flaw[M: Maker](it: &M, draft: &Draft<M::Logic, M::Answer>, tier: Tier) -> u32;
    Order::at(tier: Tier) -> Order;
    Stop::set(it: &Stop);
    Stop::is_set(it: &Stop) -> bool;
    Random::new(seed: u64, key: u128, place: u64) -> Random;
    Random::word(it: &mut Random) -> u64;
    Random::below(it: &mut Random, end: usize) -> usize;
    Random::chance(it: &mut Random, hits: usize, tries: usize) -> bool;
    Random::pick['a, T](it: &mut Random, items: &'a [T]) -> Option<&'a T>;
    Random::cell(it: &mut Random, cells: Cells<N>) -> Option<usize>;
    Random::weighted(it: &mut Random, weights: &[usize]) -> usize;
    Random::shuffle[T](it: &mut Random, items: &mut [T]);
    R::take[R: Rival](it: &mut R) -> Turn;
    RuleSet::genre(it: &RuleSet) -> &'static str;
    RuleSet::rules(it: &RuleSet) -> &[RuleEntry];
    RuleSet::rule['s](it: &'s RuleSet, name: &str) -> Result<Option<&'s RuleEntry>>;
    RuleSet::without(it: RuleSet, name: &str) -> Result<RuleSet>;
    RuleSet::to_toml(it: &RuleSet) -> String;
    Settings::with(it: Settings, name: &str, value: impl ToString) -> Settings;
    Settings::unless[T: ToString + PartialEq](it: Settings, name: &str, value: T, default: T) -> Settings;
    Settings::get['s](it: &'s Settings, name: &str) -> Option<&'s str>;
    Settings::iter(it: &Settings) -> impl Iterator<Item = (&str, &str)>;
    Settings::switch(it: &Settings, name: &str) -> Result<bool>;
    Settings::choice[T: Copy](it: &Settings, name: &str, choices: &[(&str, T)]) -> Result<T>;
    Shading::shading(cells: Cells<N>) -> Shading<N>;
    Shading::clearing(cells: Cells<N>) -> Shading<N>;
    Shading::of(cells: Cells<N>, symbol: char) -> Shading<N>;
    Shading::known(it: &Shading<N>) -> Cells<N>;
    Shading::includes(it: &Shading<N>, other: &Shading<N>) -> bool;
    Shading::with_shaded(it: &Shading<N>, cells: Cells<N>) -> Shading<N>;
    Shading::set(it: &mut Shading<N>, index: usize, shaded: bool);
    Shading::learn(it: &mut Shading<N>, fact: Shading<N>) -> Learned;
    Shading::decided(it: &Shading<N>, frame: &Frame<N>, cell: Cell) -> Option<char>;
    Shading::assumptions(it: &Shading<N>, frame: &Frame<N>, list: &mut Vec<(Shading<N>, Shading<N>)>);
    Shading::phrase(it: &Shading<N>, frame: &Frame<N>) -> String;
    Why::new(text: impl Into<String>) -> Why;
    Why::then(it: Why, text: impl AsRef<str>) -> Why;
    Why::clue(it: Why, spot: impl Into<Spot>) -> Why;
    Why::clues[S: Into<Spot>](it: Why, spots: impl IntoIterator<Item = S>) -> Why;
    Why::cells(it: Why, cells: impl IntoIterator<Item = Cell>) -> Why;
    Why::list(items: impl IntoIterator<Item = impl ToString>) -> String;
    Why::are(items: impl IntoIterator<Item = impl ToString>, what: &str) -> String;
    Why::count(number: impl Into<usize>, noun: &str) -> String;
    Step::conclude['a, L: Logic](it: &mut Step<'a, L>, fact: L::Fact, why: impl FnOnce() -> Why);
    Step::each['a, L: Logic](it: &mut Step<'a, L>, subjects: Cells<N>, fact: impl Fn(Cells<N>) -> L::Fact, why: impl Fn(usize) -> Why);
    Step::gather['a, L: Logic, T: Copy](it: &mut Step<'a, L>, items: impl Iterator<Item = T> + Clone, find: impl Fn(T) -> Cells<N>, fact: impl Fn(Cells<N>) -> L::Fact, why: impl Fn(T) -> Why);
    Step::clash['a, L: Logic](it: &mut Step<'a, L>, why: impl FnOnce() -> Why);
    Step::is_quiet['a, L: Logic](it: &Step<'a, L>) -> bool;
    Step::since['a, L: Logic](it: &Step<'a, L>) -> Option<&'a L::State>;
    Tier::below(it: Tier) -> Option<Tier>;
    Score::value(it: Score) -> f64;
    ScoreRange::contains(it: ScoreRange, score: Score) -> bool;
    Record::new(puzzle: Puzzle) -> Record;
    Record::read_all(text: &str) -> impl Iterator<Item = Result<Record>> + use<>;
    Record::puzzle(it: &Record) -> &Puzzle;
    Record::id(it: &Record) -> Id;
    Record::count(it: &Record) -> Option<&Count>;
    Record::solution(it: &Record) -> Option<&Solution>;
    Record::grade(it: &Record) -> Option<&Grade>;
    Record::text['s](it: &'s Record, key: &str) -> Option<&'s str>;
    Record::solve(it: &mut Record, limits: Limits) -> Verdict;
    Record::prove['s](it: &'s mut Record, rules: &RuleSet, budget: u64) -> Result<&'s Grade>;
    Record::to_json(it: &Record) -> String;
    Record::to_text(it: &Record) -> String;
    Request::new(kind: Kind) -> Request;
    Request::with(it: Request, key: &str, value: &str) -> Result<Request>;
    Cells::one(index: usize) -> Cells<N>;
    Cells::below(end: usize) -> Cells<N>;
    Cells::from_word(word: u64, index: usize) -> Cells<N>;
    Cells::word_at(it: &Cells<N>, index: usize) -> u64;
    Cells::has(it: &Cells<N>, index: usize) -> bool;
    Cells::insert(it: &mut Cells<N>, index: usize);
    Cells::remove(it: &mut Cells<N>, index: usize);
    Cells::is_empty(it: &Cells<N>) -> bool;
    Cells::any(it: &Cells<N>) -> bool;
    Cells::when(it: Cells<N>, kept: bool) -> Cells<N>;
    Cells::meets(it: &Cells<N>, other: Cells<N>) -> bool;
    Cells::within(it: &Cells<N>, other: Cells<N>) -> bool;
    Cells::count(it: &Cells<N>) -> usize;
    Cells::first(it: &Cells<N>) -> Option<usize>;
    Cells::last(it: &Cells<N>) -> Option<usize>;
    Cells::nth(it: &Cells<N>, rank: usize) -> Option<usize>;
    Cells::raised(it: Cells<N>, by: usize) -> Cells<N>;
    Cells::lowered(it: Cells<N>, by: usize) -> Cells<N>;
    Frame::new(size: Size) -> Frame<N>;
    Frame::size(it: &Frame<N>) -> Size;
    Frame::all(it: &Frame<N>) -> Cells<N>;
    Frame::cell(it: &Frame<N>, index: usize) -> Cell;
    Frame::one(it: &Frame<N>, cell: Cell) -> Cells<N>;
    Frame::cells(it: &Frame<N>, cells: Cells<N>) -> impl Iterator<Item = Cell> + Clone + use<>;
    Frame::select[T](it: &Frame<N>, grid: &Grid<T>, wanted: impl Fn(&T) -> bool) -> Cells<N>;
    Frame::paint[T: Clone](it: &Frame<N>, cells: Cells<N>, inside: T, outside: T) -> Grid<T>;
    Frame::row(it: &Frame<N>, row: usize) -> Cells<N>;
    Frame::column(it: &Frame<N>, column: usize) -> Cells<N>;
    Frame::line(it: &Frame<N>, line: Line) -> Cells<N>;
    Frame::border(it: &Frame<N>, side: Side) -> Cells<N>;
    Frame::up(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::down(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::left(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::right(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::shift(it: &Frame<N>, cells: Cells<N>, side: Side) -> Cells<N>;
    Frame::abreast(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::stacked(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::beside(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::corners(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::around(it: &Frame<N>, cells: Cells<N>) -> Cells<N>;
    Frame::flood(it: &Frame<N>, seeds: Cells<N>, within: Cells<N>) -> Cells<N>;
    Frame::pieces(it: &Frame<N>, cells: Cells<N>) -> impl Iterator<Item = Cells<N>>;
    Spot::position(it: Spot, size: Size) -> (isize, isize);
    Rooms::new(labels: &Grid<u16>, numbers: &[Option<u16>]) -> Result<Rooms>;
    Rooms::joined(size: Size, join: impl Fn(Cell, Cell) -> bool) -> Rooms;
    Rooms::size(it: &Rooms) -> Size;
    Rooms::list(it: &Rooms) -> &[Room];
    Rooms::indices(it: &Rooms) -> &Grid<u16>;
    Rooms::index(it: &Rooms, cell: Cell) -> usize;
    Rooms::at(it: &Rooms, cell: Cell) -> Room;
    Rooms::set_number(it: &mut Rooms, cell: Cell, number: Option<u16>);
    Rooms::members(it: &Rooms) -> Vec<(Room, Vec<Cell>)>;
    Rooms::sets(it: &Rooms) -> Vec<(Cells<N>, Option<u16>)>;
    Rooms::has_wall(it: &Rooms, cell: Cell, side: Side) -> bool;
    Rooms::turned(it: &Rooms, symmetry: Symmetry) -> Rooms;
    Rooms::key(it: &Rooms, bytes: &mut Vec<u8>);
    Size::new(width: usize, height: usize) -> Result<Size>;
    Size::cells(it: Size) -> impl Iterator<Item = Cell> + Clone;
    Size::lines(it: Size) -> impl Iterator<Item = Line> + Clone;
    Size::along(it: Size, line: Line) -> impl DoubleEndedIterator<Item = Cell> + Clone;
    Size::beside(it: Size, cell: Cell, side: Side) -> Option<Cell>;
    Size::neighbours(it: Size, cell: Cell) -> impl Iterator<Item = Cell>;
    Symmetry::edge[T: Clone](it: Symmetry, side: Side, values: &[T]) -> (Side, Vec<T>);
    Grid::new[T](size: Size, values: Vec<T>) -> Grid<T>;
    Grid::from_fn[T](size: Size, value: impl FnMut(Cell) -> T) -> Grid<T>;
    Grid::size[T](it: &Grid<T>) -> Size;
    Grid::values[T](it: &Grid<T>) -> &[T];
    Grid::iter[T](it: &Grid<T>) -> impl Iterator<Item = (Cell, &T)>;
    Grid::rows[T](it: &Grid<T>) -> impl ExactSizeIterator<Item = &[T]>;
    Grid::map[T, U](it: &Grid<T>, change: impl FnMut(&T) -> U) -> Grid<U>;
    Grid::pieces[T](it: &Grid<T>, join: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>>;
    Grid::filled[T: Clone](size: Size, value: T) -> Grid<T>;
    Grid::turned[T: Clone](it: &Grid<T>, symmetry: Symmetry) -> Grid<T>;
    Grid::blocks[T: PartialEq](it: &Grid<T>, value: &T) -> Vec<Vec<Cell>>;
    Grid::lines(it: &Grid<char>) -> Vec<String>;
}

const_functions! {
    Point::new(x: f32, y: f32) -> Point;
    Point::centre(cell: Cell) -> Point;
    Point::by(it: Point, dx: f32, dy: f32) -> Point;
    Rect::about(centre: Point, reach: f32) -> Rect;
    Rect::of(cell: Cell) -> Rect;
    Rect::width(it: Rect) -> f32;
    Rect::height(it: Rect) -> f32;
    Limits::up_to(solutions: u64) -> Limits;
    Rule::new[L: Logic](name: &'static str, argument: &'static str, apply: fn(&L, &L::State, &mut Step<'_, L>)) -> Rule<L>;
    Rule::implied_by[L: Logic](it: Rule<L>, harder: &'static str) -> Rule<L>;
    Rule::overtaken_by[L: Logic](it: Rule<L>, harder: &'static str) -> Rule<L>;
    Rule::brisk[L: Logic](it: Rule<L>) -> Rule<L>;
    Rule::once[L: Logic](it: Rule<L>) -> Rule<L>;
    Learned::of(new: bool, clash: bool) -> Learned;
    Plan::new(tier: Tier) -> Plan;
    OptionSpec::switch(name: &'static str, help: &'static str) -> OptionSpec;
    OptionSpec::value(name: &'static str, value: &'static str, help: &'static str) -> OptionSpec;
    Tier::name(it: Tier) -> &'static str;
    Tier::scores(it: Tier) -> ScoreRange;
    Cell::new(row: usize, column: usize) -> Cell;
    Line::cell(it: Line, offset: usize) -> Cell;
    Side::opposite(it: Side) -> Side;
    Side::offset(it: Side) -> (isize, isize);
    Side::line(it: Side, position: usize) -> Line;
    Size::square(side: usize) -> Size;
    Size::width(it: Size) -> usize;
    Size::height(it: Size) -> usize;
    Size::area(it: Size) -> usize;
    Size::transposed(it: Size) -> Size;
    Size::index(it: Size, cell: Cell) -> usize;
    Size::cell(it: Size, index: usize) -> Cell;
    Size::span(it: Size, side: Side) -> usize;
    Symmetry::transposes(it: Symmetry) -> bool;
    Symmetry::size(it: Symmetry, size: Size) -> Size;
    Symmetry::inverse(it: Symmetry) -> Symmetry;
    Symmetry::cell(it: Symmetry, size: Size, cell: Cell) -> Cell;
    Symmetry::side(it: Symmetry, side: Side) -> Side;
    Symmetry::name(it: Symmetry) -> &'static str;
}

const _: u64 = Limits::BUDGET;
const _: char = Shading::<N>::SHADED;
const _: char = Shading::<N>::UNSHADED;
const _: [Tier; 5] = Tier::ALL;
const _: Cells<N> = Cells::<N>::NONE;
const _: [Side; 4] = Side::ALL;
const _: usize = Size::LIMIT;
const _: Symmetry = Symmetry::NONE;
const _: Symmetry = Symmetry::MIRROR;
const _: Symmetry = Symmetry::FLIP;
const _: Symmetry = Symmetry::HALF_TURN;
const _: Symmetry = Symmetry::QUARTER_TURN;
const _: &[Symmetry] = Symmetry::ALL;
const _: &[Symmetry] = Symmetry::UPRIGHT;

fields! {
    Point { x: f32, y: f32 }
    Rect { from: Point, to: Point }
    Limits { solutions: u64, budget: u64, keep: usize }
    Count { solutions: Option<u64>, pictures: Vec<Solution>, steps: u64 }
    Explanation { grade: Grade, start: Marks, steps: Vec<Deduction> }
    Deduction { rule: &'static str, text: String, sets: Vec<(Cell, char)>, clues: Vec<Spot>, cells: Vec<Cell>, chain: Vec<Deduction> }
    Made<()> { puzzle: (), id: Id, solution: Solution, grade: Grade }
    Breach { rule: &'static str, text: String, spots: Vec<Spot> }
    Grade { rating: Option<(Tier, Score)>, rules: Vec<(&'static str, u32)> }
    Sketch<()> { puzzle: (), open: Vec<Cell> }
    Draft<(), ()> { logic: (), answer: () }
    Plan { attempts: u32, repairs: u32, stall: u32, heat: u32, repair_with: Tier, repair_is_optional: bool, peaks: u32, insistence: u32, carve_with: Tier, sweep_with: Tier, long_shots: bool, steers: u32, reshapes: bool, strictness: u32, passes_over: u32, essential: &'static [&'static str] }
    Order { size: Option<Size>, tier: Option<Tier>, score: Option<ScoreRange>, rules: Option<RuleSet>, needs: Option<String>, settings: Settings }
    RuleEntry { name: &'static str, text: &'static str, tier: Tier, effort: u32 }
    OptionSpec { name: &'static str, value: Option<&'static str>, help: &'static str }
    Shading<N> { shaded: Cells<N>, unshaded: Cells<N> }
    Request { kind: Kind, order: Order }
    Cell { row: usize, column: usize }
    Room { first: Cell, number: Option<u16> }
}

exhaustive! {
    Point: Point { x: _, y: _ },
    Rect: Rect { from: _, to: _ },
    Cell: Cell { row: _, column: _ },
    Room: Room { first: _, number: _ },
    Draft<(), ()>: Draft { logic: (), answer: () },
    Shading<N>: Shading { shaded: _, unshaded: _ },
    GivenCell: GivenCell(_, _),
    Segment: Segment::Move(_) | Segment::Line(_) | Segment::Curve(_, _, _) | Segment::Close,
    Ink: Ink::Black | Ink::Shade | Ink::Wash | Ink::White,
    Pen: Pen::Light | Pen::Medium | Pen::Heavy | Pen::Brush(_),
    Type: Type::Clue | Type::Entry | Type::Corner | Type::Caption,
    Anchor: Anchor::Centre | Anchor::TopLeft,
    Shape: Shape::Fill(_, _) | Shape::Stroke(_, _, _) | Shape::Text { text: _, at: _, anchor: _, role: _, ink: _ },
    Line: Line::Row(_) | Line::Column(_),
    Side: Side::Top | Side::Bottom | Side::Left | Side::Right,
    Spot: Spot::Cell(_) | Spot::Edge(_, _),
    Verdict: Verdict::NoSolution | Verdict::Unique | Verdict::Several | Verdict::Undecided,
    Learned: Learned::Known | Learned::New | Learned::Clash,
    Turn: Turn::Working | Turn::Found(_) | Turn::Exhausted,
    Tier: Tier::Easy | Tier::Medium | Tier::Hard | Tier::Expert | Tier::Fiendish,
}

traits! {
    [Sequence]: [Display];
    [Record, Request, Plan, Stop, Random, Frame<N>, Draft<(), ()>]: [Clone + Debug];
    [Puzzle, Picture, Canvas, Path, Shape, Explanation, Deduction, Made<()>, Sketch<()>, Order]: [Clone + Debug + PartialEq];
    [Error, Count, Breach, Grade, Turn, RuleEntry, RuleSet, Settings, Why, Rooms]: [Clone + Debug + Eq];
    [View, Plan, Frame<N>]: [Copy + Debug];
    [Point, Rect, Segment, Pen]: [Copy + Debug + PartialEq];
    [Kind, ErrorKind, Ink, Type, Anchor, Limits, Verdict, GivenCell, OptionSpec, Shading<N>, ScoreRange, Room, Symmetry]: [Copy + Debug + Eq];
    [Id, Learned, Tier, Score, Cells<N>, Cell, Line, Side, Spot, Size]: [Copy + Debug + Ord];
    [Id, Tier, Score, Cells<N>, Cell, Line, Side, Spot, Size, Room, Rooms, Solution]: [Hash];
    [Path, Limits, Order, Stop, Settings, Shading<N>, Why, Cells<N>]: [Default];
    [Kind, Breach, Id, GivenCell, Settings, Tier, Score, ScoreRange, Cell, Line, Side, Spot, Room, Size]: [Display];
    [Kind, Id, Tier, ScoreRange, Record, Size]: [FromStr<Err = Error>];
    [Error]: [std::error::Error + From<std::io::Error>];
    [Spot]: [From<Cell>];
    [GivenCell]: [Clue];
    [Solution, Marks]: [Clone + Debug + Ord + IndexMut<Cell>];
    [Cells<N>]: [BitAnd + BitOr + BitXor + Sub + BitAndAssign + BitOrAssign + BitXorAssign + SubAssign];
    [Cells<N>]: [Shl<usize> + Shr<usize> + IntoIterator<Item = usize> + FromIterator<usize>];
}

fn the_rest<G: Genre, L: Logic, C: Counter>(
    step: &mut Step<L>,
    marks: &Marks,
    solution: &Solution,
) {
    let _: (&str, &str, Size, bool) = (G::NAME, G::RULE_SET, G::SIZE, G::ONE_WORD);
    let _: (&[Symmetry], &[OptionSpec]) = (G::SYMMETRIES, G::OPTIONS);
    let _: (&[Rule<L>], bool, bool) = (L::RULES, L::TRACKS_CHANGES, C::PROBES);
    let _: &mut L::Memo = step.memo;
    let _: (RuleSet, Result<RuleSet>) = (RuleSet::standard::<G>(), RuleSet::parse::<G>(""));
    let _: Result<Option<()>> = Settings::default().read("name", |_| Ok(()));
    let _ = [View::Puzzle, View::Progress(marks), View::Answer(solution)];
    let _ = [
        ErrorKind::Input,
        ErrorKind::Io,
        ErrorKind::Closed,
        ErrorKind::Unfilled,
        ErrorKind::Unproved,
    ];
}
