//! Sorts the lines of a file into records, links and passages of typed text, and decides which prose is
//! an error: in a list of records or links, a line that is neither stands for a lost puzzle.

use std::collections::VecDeque;

use hapax_kit::codec::spreadsheet;
use hapax_kit::sort;

use super::draft::Draft;
use super::json_scan::JsonScan;
use super::line::{self, Line, Role, unquoted};
use super::{links, prose, scan};
use crate::Kind;
use crate::formats::foreign;
use crate::formats::form::{Form, LARGEST_TEXT, Splitter};
use crate::formats::lines::Piece;
use crate::formats::notes::Notes;

/// Mail programs wrap no line shorter than this.
const WRAP: usize = 60;
/// The most of a file that is kept in case it is one puzzle, saved by another program.
const LARGEST_FILE: usize = 256 << 10;

/// What stands before or after a passage of text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Neighbour {
    /// The start or the end of the file.
    #[default]
    Nothing,
    Record,
    Link,
    Typed,
}

/// The typed text since the last heading, record or link.
#[derive(Default)]
struct Passage {
    lines: Vec<Line>,
    /// Its length, counting a little for each line. Past the limit, lines are dropped.
    bytes: usize,
    has_heading: bool,
    has_rows: bool,
    notes: Notes,
}

#[derive(Default)]
pub struct Guesser {
    /// The genre of typed puzzles that name none.
    assumed: Option<Kind>,
    ready: VecDeque<(usize, Form)>,
    json: JsonScan,
    /// Whether the line that is being read in pieces is JSON.
    in_json: bool,
    passage: Passage,
    /// The text so far, for as long as it may yet be one puzzle in another program's file.
    whole: Option<String>,
    /// Its lines, which wait unread if it starts as such a file: it may hold links and long words.
    held: Option<Vec<Piece>>,
    /// The delimiter that a `sep=` line has named.
    separator: Option<char>,
    last: Neighbour,
    is_letter: bool,
    /// The last line that was the true heading of the link under it.
    caption: Option<usize>,
    /// Whether the last entry is an address that may go on in the next line.
    may_wrap: bool,
}

impl Splitter for Guesser {
    fn feed(&mut self, piece: Piece) {
        if let (Some(whole), Ok(text)) = (&mut self.whole, &piece.text) {
            if piece.line < 9 && whole.trim().is_empty() && foreign::may_open_file(text.trim()) {
                self.held = Some(Vec::new());
            }
            whole.extend([text, "\n"]);
        }
        let is_text = piece.text.is_ok();
        match &mut self.held {
            Some(held) => held.push(piece),
            None => self.read(piece),
        }
        let is_over = |whole: &String| {
            !is_text || self.last != Neighbour::Nothing || whole.len() > LARGEST_FILE
        };
        if self.whole.take_if(|whole| is_over(whole)).is_some() {
            self.read_held();
        }
    }

    fn finish(&mut self, lines: usize) {
        let whole = self.whole.take().filter(|_| !self.passage.has_heading);
        if let Some(read) = whole.and_then(|text| foreign::file(&text)) {
            return self.ready.push_back((1, read.map_or_else(Form::Broken, Form::Foreign)));
        }
        self.read_held();
        self.may_wrap = false;
        self.json.finish(lines);
        self.collect_json();
        self.end_passage(Neighbour::Nothing);
    }

    fn pop(&mut self) -> Option<(usize, Form)> {
        (self.ready.len() > usize::from(self.may_wrap)).then(|| self.ready.pop_front())?
    }
}

impl Guesser {
    pub fn new(assumed: Option<Kind>) -> Self {
        Self { assumed, whole: Some(String::new()), ..Self::default() }
    }

    fn read_held(&mut self) {
        self.held.take().into_iter().flatten().for_each(|piece| self.read(piece));
    }

    fn read(&mut self, Piece { line, starts_line, ends_line, text }: Piece) {
        let may_wrap = std::mem::take(&mut self.may_wrap);
        let text = match text {
            Ok(text) if starts_line => text,
            Ok(text) if self.in_json => return self.feed_json(&text, line, ends_line),
            Err(error) if starts_line || self.in_json => {
                return self.fail(line, Form::Broken(error));
            }
            _ => return,
        };
        // A spreadsheet quotes a record that was pasted into a cell.
        let text = if text.starts_with("\"{\"\"") { spreadsheet::joined(&text) } else { text };
        let claimed = self.json.claim(&text, line);
        self.in_json = claimed.is_some();
        self.collect_json();
        match claimed {
            Some(json) => self.feed_json(json, line, ends_line),
            None if !ends_line => self.fail(line, Form::broken("a line may have at most 1 MB")),
            None if may_wrap && self.extend_address(&text) => {}
            None => self.feed_text(&text, line),
        }
    }

    /// Reports a line that cannot be read at all.
    fn fail(&mut self, line: usize, form: Form) {
        self.in_json = false;
        self.json.close();
        self.collect_json();
        self.push(line, form, Neighbour::Record);
    }

    fn push(&mut self, line: usize, mut form: Form, what: Neighbour) {
        let above = self.passage.lines.iter().rfind(|line| !line.is_blank());
        if let Some(heading) = above.and_then(Line::heading).filter(|_| what == Neighbour::Link) {
            self.caption = above.filter(|_| heading.describes(&form)).map(|line| line.number);
            form = heading.require_variant(&form).map_or_else(Form::Broken, |()| form);
        }
        match (self.end_passage(what), &mut form) {
            (title, Form::Address(_, place)) => *place = title,
            (Some(title), Form::Foreign((_, fields))) => fields.push(("title", title)),
            _ => {}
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
        self.json.feed(text, line, ends_line);
        self.collect_json();
    }

    /// Joins a line to the address before it, if that is what the address lacks.
    fn extend_address(&mut self, text: &str) -> bool {
        let tail = unquoted(text, usize::MAX).trim().trim_end_matches(['>', ')']);
        let Some((_, Form::Address(query, _))) = self.ready.back_mut() else { return false };
        if !links::is_tail(tail) {
            return false;
        }
        let joined = format!("{query}{tail}");
        let is_whole = links::reads(&joined);
        self.may_wrap =
            !is_whole && text.len() >= WRAP && joined.len() < 1 << 16 && !links::reads(query);
        if is_whole || self.may_wrap {
            *query = joined;
        }
        is_whole || self.may_wrap
    }

    fn feed_text(&mut self, text: &str, number: usize) {
        if self.passage.notes.passes_over(unquoted(text, usize::MAX), self.passage.has_rows) {
            return;
        }
        let named = text.trim_matches([' ', '"']).strip_prefix("sep=").and_then(|s| s.parse().ok());
        if named.is_some() {
            return self.separator = named;
        }
        let line = match self.separator {
            Some(separator) => Line::new(&text.replace(separator, "\t"), number),
            None => Line::new(text, number),
        };
        let Passage { has_heading, has_rows, .. } = self.passage;
        // A puzzle's own fields may hold links, and the `url` of a broken record may be out of date.
        let is_own = line.is_known_field() && (has_heading || has_rows);
        if !is_own && !text.contains("\"url\":") && self.feed_links(&line) {
            return;
        }
        if line.is_bare_heading() && (has_rows || self.passage.bytes > LARGEST_TEXT) {
            let mut lines = self.take_passage();
            self.passage.lines = lines.split_off(scan::lead_in(&lines));
            self.sort(&lines, Neighbour::Typed);
        }
        let passage = &mut self.passage;
        if passage.bytes > LARGEST_TEXT {
            return;
        }
        passage.bytes += line.raw.len() + 16;
        passage.has_heading |= line.is_bare_heading();
        passage.has_rows |= matches!(line.role, Role::Row | Role::Word);
        passage.lines.push(line);
        if passage.bytes > LARGEST_TEXT {
            let form = Form::broken("the text goes on for more than 4 MB without a new heading");
            self.ready.push_back((std::mem::take(&mut passage.lines)[0].number, form));
            self.last = Neighbour::Typed;
        }
    }

    /// Takes the addresses or game ids in a line, and says whether there were any.
    fn feed_links(&mut self, line: &Line) -> bool {
        let forms = links::find(&line.raw);
        let Some(last) = forms.last() else { return false };
        let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
        self.is_letter |= line.text().split_whitespace().take(2).filter(is_word).count() > 1
            || line::quoting(&line.raw) > 0;
        let may_wrap = matches!(last, Form::Address(query, _)
            if line.raw.len() >= WRAP && line.raw.ends_with(query) && (self.is_letter || !links::reads(query)));
        forms.into_iter().for_each(|form| self.push(line.number, form, Neighbour::Link));
        self.may_wrap = may_wrap;
        true
    }

    fn take_passage(&mut self) -> Vec<Line> {
        let mut lines = std::mem::take(&mut self.passage).lines;
        line::settle(&mut lines);
        lines
    }

    /// Sorts the text that has gathered, and gives the title that it ends in.
    fn end_passage(&mut self, next: Neighbour) -> Option<String> {
        let mut lines = self.take_passage();
        // A genre and a size above an address are its title, not a puzzle without a grid.
        if next == Neighbour::Link
            && let Some(line) = lines.iter_mut().rfind(|line| !line.is_blank())
            && let Role::Heading(heading) = &mut line.role
        {
            heading.is_bare = false;
        }
        self.sort(&lines, next);
        prose::title(&lines[scan::lead_in(&lines)..])
    }

    /// Queues the puzzles in a passage, and the lines of it that are errors.
    fn sort(&mut self, lines: &[Line], next: Neighbour) {
        // Junk in the middle of a list must not pass for a letter.
        if self.last != Neighbour::Record && (self.last, next) != (Neighbour::Link, Neighbour::Link)
        {
            self.is_letter = self.is_letter || lines.iter().any(prose::shows_letter);
        }
        let mut drafts = scan::drafts(lines, self.assumed);
        let is_meant = |draft: &Draft| draft.is_headed() || !draft.sizes().is_empty();
        if is_listed([self.last, next]) && !self.is_letter && !drafts.iter().any(is_meant) {
            drafts.clear();
        }
        let strays = self.strays(lines, next, !drafts.is_empty());
        match (drafts.is_empty(), self.last) {
            (false, _) => self.last = Neighbour::Typed,
            (_, Neighbour::Nothing) if !strays.is_empty() => self.last = Neighbour::Record,
            _ => {}
        }
        let strays = strays.iter().map(|line| (line.number, Form::Broken(prose::stray(line))));
        let form =
            |draft: &Draft| draft.typed().map_or_else(Form::Broken, |t| Form::Text(t.into()));
        let mut found: Vec<_> =
            strays.chain(drafts.iter().map(|d| (d.sheet.line, form(d)))).collect();
        sort::by_key(&mut found, |(line, _)| *line);
        self.ready.extend(found);
    }

    /// The lines of a passage that stand for lost puzzles.
    fn strays<'a>(&self, lines: &'a [Line], next: Neighbour, has_grids: bool) -> Vec<&'a Line> {
        let (ends, is_gapless) = ([self.last, next], !lines.iter().any(Line::is_blank));
        let text = lines.iter().filter(|line| !line.is_blank());
        if !is_listed(ends) && !has_grids && !ends.contains(&Neighbour::Typed) {
            return text.take(1).collect();
        }
        let is_letter = self.is_letter && !(ends == [Neighbour::Record; 2] && is_gapless);
        let prose_from = match has_grids || is_letter || ends.contains(&Neighbour::Typed) {
            true => 0,
            false => lines.len() - self.caption_length(lines, next),
        };
        let is_lost = |&(at, line): &(usize, &Line)| {
            let touches_list =
                (at == 0 && is_listed([self.last])) || (at + 1 == lines.len() && is_listed([next]));
            let is_piece =
                prose::is_fragment(line) || (line.is_row() && !has_grids && line.text().len() > 4);
            !line.is_blank()
                && !prose::is_comment(line)
                && self.caption != Some(line.number)
                && (at < prose_from || prose::is_wreck(line) || (touches_list && is_piece))
        };
        let most = if is_listed(ends) && !has_grids { usize::MAX } else { 1 };
        lines.iter().enumerate().filter(is_lost).map(|(_, line)| line).take(most).collect()
    }

    /// How many of the lines above a record or a link are its caption. Records must stay in step with
    /// their lines, so they take one only at the top of the file, with a blank line under it.
    fn caption_length(&self, lines: &[Line], next: Neighbour) -> usize {
        let blanks = lines.iter().rev().take_while(|line| line.is_blank()).count();
        let first = lines.iter().find(|line| !line.is_blank());
        let is_top = self.last == Neighbour::Nothing
            && first.is_some_and(|line| line.text().starts_with(char::is_uppercase));
        match next {
            Neighbour::Record if is_top && blanks > 0 => lines.len(),
            Neighbour::Link if is_top => lines.len(),
            Neighbour::Link
                if lines.first().is_some_and(Line::is_blank) && prose::title(lines).is_some() =>
            {
                blanks + 1
            }
            _ => 0,
        }
    }
}

fn is_listed<const N: usize>(neighbours: [Neighbour; N]) -> bool {
    neighbours.iter().any(|what| matches!(what, Neighbour::Record | Neighbour::Link))
}
