//! Sorts the lines of a file into records, addresses, typed puzzles and prose, and decides which prose is
//! an error: in a list of records or addresses, a line that is neither stands for a lost puzzle.

use std::collections::VecDeque;

use hapax_kit::codec::{plain, spreadsheet};

use super::block::Block;
use super::entry::Form;
use super::json_scan::JsonScan;
use super::lines::Piece;
use super::passage::Passage;
use super::text_line::{self, Line, unquoted};
use super::{Record, address, prose, text_scan};
use crate::{Error, Kind, Puzzle, Result};

/// Mail programs wrap no line shorter than this.
const WRAP: usize = 60;

/// What stands before or after a passage of text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Neighbour {
    /// The start or the end of the file.
    #[default]
    Nothing,
    Record,
    Address,
    Typed,
}

#[derive(Debug, Default)]
pub(super) struct Sorter {
    /// The genre of typed puzzles that name none.
    pub assumed: Option<Kind>,
    ready: VecDeque<(usize, Form)>,
    json: JsonScan,
    /// Whether the line that is being read in pieces is JSON.
    in_json: bool,
    passage: Passage,
    last: Neighbour,
    is_letter: bool,
    /// Whether the last entry is an address that may go on in the next line.
    may_wrap: bool,
}

impl Sorter {
    /// The next entry that is complete, with its line.
    pub fn pop(&mut self) -> Option<(usize, Form)> {
        (self.ready.len() > usize::from(self.may_wrap)).then(|| self.ready.pop_front())?
    }

    pub fn feed(&mut self, piece: Piece) {
        let Piece { line, starts_line, ends_line, text } = piece;
        let may_wrap = std::mem::take(&mut self.may_wrap);
        let text = match text {
            Ok(text) => text,
            Err(error) if starts_line || self.in_json => return self.fail(line, error),
            Err(_) => return,
        };
        if !starts_line {
            if self.in_json {
                self.feed_json(&text, line, ends_line);
            }
            return;
        }
        // A spreadsheet quotes a record that was pasted into a cell.
        let text = if text.starts_with("\"{\"\"") { spreadsheet::joined(&text) } else { text };
        let claimed = self.json.claim(&text, line);
        self.in_json = claimed.is_some();
        self.collect_json();
        match claimed {
            Some(json) => self.feed_json(json, line, ends_line),
            None if !ends_line => self.fail(line, Error::input("a line may have at most 1 MB")),
            None if may_wrap && self.extend_address(&text) => {}
            None => self.feed_text(&text, line),
        }
    }

    /// Ends the file, which has this many lines.
    pub fn finish(&mut self, lines: usize) {
        self.may_wrap = false;
        self.json.finish(lines);
        self.collect_json();
        self.end_passage(Neighbour::Nothing);
        if self.last == Neighbour::Nothing {
            self.fail(1, Error::input("there is no puzzle"));
        }
    }

    /// Reports a line that cannot be read at all.
    pub fn fail(&mut self, line: usize, error: Error) {
        (self.in_json, self.may_wrap) = (false, false);
        self.json.close();
        self.collect_json();
        self.push(line, Form::Broken(error), Neighbour::Record);
    }

    fn push(&mut self, line: usize, mut form: Form, what: Neighbour) {
        let title = self.end_passage(what);
        if let Form::Address(_, place) = &mut form {
            *place = title;
        }
        self.ready.push_back((line, form));
        self.last = what;
    }

    fn collect_json(&mut self) {
        for (line, form) in std::mem::take(&mut self.json.found) {
            self.push(line, form, Neighbour::Record);
        }
    }

    fn feed_json(&mut self, text: &str, line: usize, ends_line: bool) {
        let mut rest = self.json.feed(text, line);
        while let Some(odd) =
            rest.filter(|rest| !spreadsheet::is_empty(rest) && !rest.starts_with("//"))
        {
            let (odd, after) = odd.split_at(odd.find(['{', ']']).unwrap_or(odd.len()));
            let cause = format!("broken JSON: `{:.40}` stands outside any record", odd.trim());
            self.json.found.push((line, Form::Broken(Error::input(cause))));
            rest = self.json.feed(after, line);
        }
        if ends_line {
            self.json.end_line(line);
        }
        self.collect_json();
    }

    /// Joins a line to the address before it, if that is what the address lacks.
    fn extend_address(&mut self, text: &str) -> bool {
        let tail = unquoted(text, usize::MAX).trim().trim_end_matches(['>', ')']);
        let Some((_, Form::Address(query, _))) = self.ready.back_mut() else { return false };
        if !address::is_tail(tail) {
            return false;
        }
        let reads = |query: &str| address::read(query, Kind::read).is_ok();
        let joined = format!("{query}{tail}");
        self.may_wrap = text.len() >= WRAP && joined.len() < 1 << 16 && !reads(query);
        let is_joined = self.may_wrap || reads(&joined);
        if is_joined {
            *query = joined;
        }
        is_joined
    }

    fn feed_text(&mut self, text: &str, number: usize) {
        if self.passage.passes_over(text) {
            return;
        }
        let line = self.passage.classify(text, number);
        let is_own_field =
            line.field().is_some_and(|field| field.is_known() || field.key == "source")
                && self.passage.is_in_puzzle();
        // The `url` of a broken record may be out of date.
        if !is_own_field && !text.contains("\"url\":") && self.feed_foreign(&line) {
            return;
        }
        if line.heading().is_some_and(|heading| heading.is_bare) && self.passage.is_begun() {
            let mut lines = self.take_passage();
            self.passage.put_back(lines.split_off(text_scan::lead_in(&lines)));
            self.sort(&lines, Neighbour::Typed);
        }
        if let Err(error) = self.passage.push(line) {
            self.ready.push_back((error.line().unwrap_or(number), Form::Broken(error)));
            self.last = Neighbour::Typed;
        }
    }

    /// Takes the addresses or game ids in a line, and says whether there were any.
    fn feed_foreign(&mut self, line: &Line) -> bool {
        let addresses =
            address::queries(&line.raw).into_iter().map(|query| Form::Address(query, None));
        let game = |puzzle: Result<Puzzle>| {
            puzzle.map_or_else(Form::Broken, |puzzle| Form::Json(Record::new(puzzle).to_json()))
        };
        let forms: Vec<_> = addresses.chain(game_id(line.text()).map(game)).collect();
        let Some(last) = forms.last() else { return false };
        let is_at_end = matches!(last, Form::Address(query, _) if line.raw.ends_with(query));
        let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
        self.is_letter |= line.text().split_whitespace().filter(is_word).count() > 1
            || text_line::quoting(&line.raw) > 0;
        forms.into_iter().for_each(|form| self.push(line.number, form, Neighbour::Address));
        self.may_wrap = is_at_end && line.raw.len() >= WRAP;
        true
    }

    fn take_passage(&mut self) -> Vec<Line> {
        let mut lines = self.passage.take();
        text_line::settle(&mut lines);
        lines
    }

    /// Sorts the text that has gathered, and gives the title that it ends in.
    fn end_passage(&mut self, next: Neighbour) -> Option<String> {
        let mut lines = self.take_passage();
        // A genre and a size above an address are its title, not a puzzle without a grid.
        if next == Neighbour::Address
            && let Some(line) = lines.iter_mut().rfind(|line| !line.is_blank())
            && let text_line::Role::Heading(heading) = &mut line.role
        {
            heading.is_bare = false;
        }
        self.sort(&lines, next);
        prose::title(&lines[text_scan::lead_in(&lines)..])
    }

    /// Queues the puzzles in a passage, and the lines of it that are errors.
    fn sort(&mut self, lines: &[Line], next: Neighbour) {
        // Junk in the middle of a list must not pass for a letter.
        if self.last != Neighbour::Record
            && (self.last, next) != (Neighbour::Address, Neighbour::Address)
        {
            self.is_letter = self.is_letter || lines.iter().any(prose::shows_letter);
        }
        let mut blocks = text_scan::blocks(lines, self.assumed);
        let is_meant = |block: &Block| block.is_headed() || block.read_size().is_some();
        if self.is_in_list(next) && !self.is_letter && !blocks.iter().any(is_meant) {
            blocks.clear();
        }
        if !blocks.is_empty() {
            self.last = Neighbour::Typed;
        }
        let strays = self.strays(lines, next);
        if self.last == Neighbour::Nothing && !strays.is_empty() {
            self.last = Neighbour::Record;
        }
        let strays = strays.iter().map(|line| (line.number, Form::Broken(prose::stray(line))));
        let puzzles = blocks.into_iter().map(|block| (block.sheet.line, Form::Text(block.into())));
        let mut found: Vec<_> = strays.chain(puzzles).collect();
        found.sort_by_key(|(line, _)| *line);
        self.ready.extend(found);
    }

    fn is_in_list(&self, next: Neighbour) -> bool {
        [self.last, next].iter().any(|what| matches!(what, Neighbour::Record | Neighbour::Address))
    }

    /// The lines of a passage that stand for lost puzzles.
    fn strays<'a>(&self, lines: &'a [Line], next: Neighbour) -> Vec<&'a Line> {
        let text = lines.iter().filter(|line| !line.is_blank());
        let parts_records = (self.last, next) == (Neighbour::Record, Neighbour::Record)
            && !lines.iter().any(Line::is_blank);
        let allows_prose = [self.last, next].contains(&Neighbour::Typed)
            || (self.is_in_list(next) && self.is_letter && !parts_records);
        if allows_prose {
            return text.filter(|line| prose::is_wreck(line)).take(1).collect();
        }
        if !self.is_in_list(next) {
            return text.take(1).collect();
        }
        let mut strays: Vec<_> = text.filter(|line| !prose::is_comment(line)).collect();
        strays.truncate(strays.len().saturating_sub(self.caption_length(lines, next)));
        strays
    }

    /// How many of the lines above a record or an address are its caption. Records must stay in step
    /// with their lines, so they take one only at the top of the file, with a blank line under it.
    fn caption_length(&self, lines: &[Line], next: Neighbour) -> usize {
        let is_top = self.last == Neighbour::Nothing;
        let is_apart = lines.last().is_some_and(Line::is_blank);
        let is_worded =
            |line: &Line| line.text().starts_with(char::is_uppercase) && !prose::is_wreck(line);
        let starts_well = lines.iter().find(|line| !line.is_blank()).is_some_and(is_worded);
        let follows_gap = lines.first().is_some_and(Line::is_blank);
        match next {
            Neighbour::Record if is_top && is_apart && starts_well => lines.len(),
            Neighbour::Address if is_top && starts_well => lines.len(),
            Neighbour::Address if follows_gap && prose::title(lines).is_some() => 1,
            _ => 0,
        }
    }
}

/// The puzzle of another program's game id: on a line of its own, in a sentence or in a link.
pub(super) fn game_id(line: &str) -> Option<Result<Puzzle>> {
    if !line.contains([':', '#', '：']) {
        return None;
    }
    let line = plain(line).replace("%3A", ":").replace("%2F", "/").replace("%2C", ",");
    let words = line.split(|c: char| c.is_whitespace() || "\"'<>()[];".contains(c));
    let ids = words.map(|word| word.split_once("towers.html#").map_or(word, |(_, id)| id));
    // In a sentence, `10:30` is no game id.
    let ids = ids.filter(|id| id.len() == line.len() || id.matches('/').count() > 4);
    ids.map(|id| id.trim_end_matches(['.', ',']))
        .find_map(|id| Kind::all().iter().find_map(|kind| kind.read_foreign(id)))
}
