//! Finds where each JSON object begins and ends, whether they stand one a line, pretty-printed or in an
//! array, so that a broken one costs only itself.

use hapax_kit::codec::spreadsheet;

use super::line::unquoted;
use crate::formats::form::{Form, LARGEST_RECORD};

/// What is open, between one line and the next.
#[derive(Debug, Default)]
pub(super) struct JsonScan {
    object: Option<OpenObject>,
    /// The line of an array of records that has not been closed.
    array: Option<usize>,
    /// The indent of an object of several lines that has just ended, perhaps at a brace too many.
    ended: Option<usize>,
    /// Whether the rest of such an object has been reported.
    in_debris: bool,
    /// The entries found, each with its line.
    pub found: Vec<(usize, Form)>,
}

#[derive(Debug, Default)]
struct OpenObject {
    line: usize,
    indent: usize,
    text: String,
    depth: usize,
    in_string: bool,
    escaped: bool,
    is_indented: bool,
    /// Reported, and only read on to find its end.
    is_too_large: bool,
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

impl JsonScan {
    /// Starts a line. Gives it without any mail quoting if it is JSON, and `None` if it is not.
    pub fn claim<'a>(&mut self, line: &'a str, number: usize) -> Option<&'a str> {
        let line = unquoted(line, usize::MAX);
        let (start, indent) = (line.trim_start(), indent(line));
        if start.is_empty() {
            return self.object.as_ref().map(|_| line);
        }
        if self.object.as_ref().is_some_and(|object| object.is_cut_off_by(line)) {
            self.close();
        }
        if let Some(object) = &mut self.object {
            object.is_indented |= indent > object.indent;
            return Some(line);
        }
        let is_rest = |opener: usize| match start.as_bytes()[0] {
            b'"' => start.contains("\":") || (self.in_debris && indent > opener),
            b'}' => true,
            _ => self.in_debris && indent > opener,
        };
        if self.ended.is_some_and(is_rest) {
            if !std::mem::replace(&mut self.in_debris, true) {
                self.fail(number, "broken JSON: the record has ended already; count its braces");
            }
            return Some("");
        }
        (self.ended, self.in_debris) = (None, false);
        let inside = start.trim_start_matches(|c: char| "[,".contains(c) || c.is_whitespace());
        let is_json = match inside.chars().next() {
            Some('{') => true,
            Some(']') => self.array.is_some() || start.starts_with('['),
            None => self.array.is_some() || start.trim_end() == "[",
            Some(_) => false,
        };
        is_json.then_some(line)
    }

    /// Takes a line that was claimed, or a piece of it.
    pub fn feed(&mut self, text: &str, line: usize, ends_line: bool) {
        let mut rest = self.take(text, line);
        while let Some(odd) = rest.filter(|r| !spreadsheet::is_empty(r) && !r.starts_with("//")) {
            let (odd, after) = odd.split_at(odd.find(['{', ']']).unwrap_or(odd.len()));
            self.fail(
                line,
                &format!("broken JSON: `{:.40}` stands outside any record", odd.trim()),
            );
            rest = self.take(after, line);
        }
        if ends_line {
            self.end_line(line);
        }
    }

    /// Takes JSON from the start of a text, and gives what follows it, if anything does.
    fn take<'a>(&mut self, mut text: &'a str, line: usize) -> Option<&'a str> {
        let indent = indent(text);
        loop {
            if let Some(object) = &mut self.object {
                let rest = object.feed(text);
                if object.text.len() > LARGEST_RECORD {
                    object.text.clear();
                    if !std::mem::replace(&mut object.is_too_large, true) {
                        let start = object.line;
                        self.fail(start, "a record may have at most 16 MB");
                    }
                }
                text = rest?;
                self.ended = self.object.as_ref().filter(|o| o.line < line).map(|o| o.indent);
                self.close();
            }
            text = text.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            match text.chars().next()? {
                '{' => {
                    self.object = Some(OpenObject { line, indent, ..OpenObject::default() });
                    continue;
                }
                '[' => self.array = Some(line),
                ']' => self.array = None,
                _ => return Some(text),
            }
            text = &text[1..];
        }
    }

    fn end_line(&mut self, line: usize) {
        let Some(object) = &mut self.object else { return };
        // No string runs over a line's end, so a record that began on this line is broken here.
        if std::mem::take(&mut object.in_string) && object.line == line {
            self.array.take_if(|start| *start == line);
            return self.close();
        }
        object.escaped = false;
        object.text.push('\n');
    }

    /// Gives up on an object that is still open, which then reads as cut off.
    pub fn close(&mut self) {
        if let Some(mut object) = self.object.take().filter(|object| !object.is_too_large) {
            object.text.truncate(object.text.trim_end().len());
            self.found.push((object.line, Form::Json(object.text)));
        }
    }

    /// Ends the file. An array that was never closed may have lost records.
    pub fn finish(&mut self, last_line: usize) {
        if let Some(start) = self.array.take().filter(|_| self.object.is_none()) {
            let cause = format!("broken JSON: the array that starts on line {start} is cut off");
            self.fail(last_line, &cause);
        }
        self.close();
    }

    fn fail(&mut self, line: usize, cause: &str) {
        self.found.push((line, Form::broken(cause)));
    }
}

impl OpenObject {
    /// Whether this line is the start of something else, so that the object must have been cut off.
    fn is_cut_off_by(&self, line: &str) -> bool {
        let start = line.trim_start();
        let awaits_value = self.text.trim_end().ends_with(['[', ',', ':']);
        if start.starts_with('{') {
            let is_opener = start.trim_end() == "{" && !self.text.trim_end().contains('\n');
            let looks_whole = self.is_indented || is_opener || start.contains("\"genre\"");
            return !awaits_value || (indent(line) <= self.indent && looks_whole);
        }
        let is_word = start.starts_with(char::is_alphabetic)
            && !["null", "true", "false"].iter().any(|word| start.starts_with(word));
        is_word && indent(line) <= self.indent
    }

    /// Takes text, and once the object has ended gives what is left of it.
    fn feed<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        // Every byte of input passes here, and in this crate an iterator may not be inlined.
        let mut unread = text.as_bytes();
        while let [byte, rest @ ..] = unread {
            unread = rest;
            match byte {
                _ if self.escaped => self.escaped = false,
                b'\\' => self.escaped = self.in_string,
                b'"' => self.in_string = !self.in_string,
                b'{' if !self.in_string => self.depth += 1,
                b'}' if !self.in_string => self.depth -= 1,
                _ => {}
            }
            if self.depth == 0 {
                let (own, after) = text.split_at(text.len() - unread.len());
                self.text.push_str(own);
                return Some(after);
            }
        }
        self.text.push_str(text);
        None
    }
}
