//! Shares a passage of typed text out between its puzzles. Grids come first: a grid is a run of rows,
//! and the lines between two grids belong to the one or the other.

use std::ops::Range;

use hapax_kit::codec::{Sheet, plain, spreadsheet};

use super::draft::Draft;
use super::line::{Line, Role, quoting, unquoted};
use super::{field, prose, table};
use crate::formats::typed::Field;
use crate::{Error, Kind};

/// How many lines up to look for a heading. It keeps the work linear in the length of the text.
const NEAR: usize = 64;

/// The puzzles in settled lines. Those that name no genre are read as `assumed`.
pub(super) fn drafts(lines: &[Line], assumed: Option<Kind>) -> Vec<Draft> {
    let mut scan = Scan { assumed, drafts: Vec::new() };
    let (mut done, mut at) = (0, 0);
    while let Some(mut grid) = next_grid(lines, at) {
        let above = &lines[done..grid.start];
        match above.iter().rfind(|line| !line.is_blank()).and_then(|l| l.label().zip(Some(l))) {
            Some((label, line)) => {
                match scan.drafts.is_empty() || above.iter().any(Line::is_bare_heading) {
                    true => scan.start(above, &[]),
                    false => scan.end(above),
                }
                let draft = scan.drafts.last_mut().expect("one was started");
                grid.end = grid.start + labelled_length(&lines[grid.clone()], draft);
                let margin = draft.sheet.margin;
                let section = Sheet { margin, ..sheet(&lines[grid.clone()], line.number) };
                draft.sheet.sections.push((label.to_owned(), section));
            }
            None if is_odd_line(above, &lines[grid.clone()]) => {
                at = grid.end;
                continue;
            }
            None => scan.start(above, &lines[grid.clone()]),
        }
        (done, at) = (grid.end, grid.end);
    }
    scan.end(&lines[done..]);
    scan.drafts.into_iter().flat_map(parted).collect()
}

/// Where the lines that belong to the next heading start: after the last grid and what is its own.
pub(super) fn lead_in(lines: &[Line]) -> usize {
    let after_grid = lines.iter().rposition(Line::is_row).map_or(0, |row| row + 1);
    let has_grid = lines.windows(2).any(|pair| pair.iter().all(Line::is_row))
        || lines[..after_grid].iter().any(Line::is_bare_heading);
    if has_grid { after_grid + trailing(&lines[after_grid..]) } else { 0 }
}

/// Of the lines between a grid and the next heading, how many are the grid's: its own paragraph, its
/// empty rows, and any settings that are not in one paragraph with the heading.
fn trailing(between: &[Line]) -> usize {
    let between = &between[..between.iter().take_while(|line| !line.is_bare_heading()).count()];
    let paragraph = between.iter().position(Line::is_blank).unwrap_or(0);
    let blanks = between.iter().take_while(|line| line.is_blank()).count();
    let is_own = |line: &Line| {
        matches!(line.role, Role::EmptyCells) || line.is_known_field() || prose::is_fragment(line)
    };
    let before = &between[..between.iter().rposition(Line::is_blank).unwrap_or(between.len())];
    before.iter().rposition(is_own).map_or(0, |last| last + 1).max(paragraph).max(blanks)
}

/// The next run of rows, with the blank lines in and above it.
fn next_grid(lines: &[Line], from: usize) -> Option<Range<usize>> {
    let row = from + lines[from..].iter().position(Line::is_row)?;
    let start = row - lines[from..row].iter().rev().take_while(|line| line.is_blank()).count();
    let length = lines[row..].iter().take_while(|line| line.is_row() || line.is_blank()).count();
    let last = lines[row..row + length].iter().rposition(|line| !matches!(line.role, Role::Blank));
    Some(start..row + last? + 1)
}

/// Whether a run is a single row that no heading calls for, such as a telephone number.
fn is_odd_line(above: &[Line], run: &[Line]) -> bool {
    let is_lone = run.iter().filter(|line| !matches!(line.role, Role::Blank)).count() < 2;
    let heading = above.iter().rev().take(NEAR).find(|line| line.is_bare_heading());
    let size = heading.and_then(Line::heading).map(|heading| heading.size.clone());
    is_lone && size.is_none_or(|size| matches!(size, Some(Ok(size)) if size.height() > 1))
}

/// How much of a run of rows stands under a label. What follows a gap may be a puzzle without a heading.
fn labelled_length(run: &[Line], draft: &Draft) -> usize {
    let own_rows = draft.sheet.rows.len().max(2);
    let height = draft.size().ok().flatten().map_or(own_rows, |size| size.height());
    let last = run.iter().enumerate().filter(|(_, line)| line.is_row()).nth(height - 1);
    let gap = last.and_then(|(last, _)| {
        Some(last + run[last..].iter().position(|line| matches!(line.role, Role::Blank))?)
    });
    gap.unwrap_or(run.len())
}

fn sheet(run: &[Line], line: usize) -> Sheet {
    let rows = run.iter().filter(|line| !matches!(line.role, Role::Blank));
    let depth = rows.clone().map(|row| quoting(&row.raw)).min().unwrap_or(0);
    let mut rows: Vec<_> = rows.map(|row| (row.number, plain(unquoted(&row.raw, depth)))).collect();
    // A picture that is indented by a tab, or has each row whole in one cell, is no table.
    let whole = |text: &str| {
        let cell =
            text.strip_prefix('\t').unwrap_or(text).trim_end_matches(spreadsheet::DELIMITERS);
        let cell = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
        (!cell.contains(spreadsheet::DELIMITERS)).then(|| cell.to_owned())
    };
    let cells: Option<Vec<_>> =
        rows.iter().map(|(line, text)| Some((*line, whole(text)?))).collect();
    if let Some(cells) = cells.filter(|cells| cells.iter().any(|(_, c)| c.trim().contains(' '))) {
        rows = cells.into_iter().filter(|(_, cell)| !cell.trim().is_empty()).collect();
    }
    Sheet { line, rows, cutter: Some(table::cut), ..Sheet::default() }
}

struct Scan {
    assumed: Option<Kind>,
    drafts: Vec<Draft>,
}

impl Scan {
    /// Takes a run of rows and the lines above it as a puzzle.
    fn start(&mut self, above: &[Line], run: &[Line]) {
        let ranks = above.iter().enumerate().filter_map(|(at, l)| Some((l.heading()?.rank(), at)));
        let heading = ranks.max().map(|(_, at)| at);
        let start = match heading {
            _ if self.drafts.is_empty() => 0,
            Some(at) => trailing(&above[..at]),
            None => above.iter().position(Line::is_blank).unwrap_or(0),
        };
        self.end(&above[..start]);
        let (before, below) = above[start..].split_at(heading.map_or(0, |at| at - start));
        let head = heading.map(|at| &above[at]);
        self.add_gridless(before, head);
        let mut draft = self.draft(head, below, run);
        let own = before.iter().rposition(Line::is_bare_heading).map_or(0, |title| title + 1);
        before[own..].iter().for_each(|line| place_outside(&mut draft, line, false));
        // `Diagonal Skyscrapers` may be the title of a puzzle headed `skyscrapers 6x6`.
        let titles = before.iter().filter(|line| line.heading().is_some_and(|h| h.size.is_none()));
        draft
            .prose
            .extend(titles.filter(|l| l.is_bare_heading()).map(|l| (l.number, l.raw.clone())));
        let title = prose::title(match heading {
            Some(at) if above[at].is_bare_heading() => before,
            Some(at) => &above[start..=at],
            None => &below[..below.iter().take_while(|line| line.field().is_none()).count()],
        });
        if let Some(value) = title.filter(|_| draft.field("title").is_none()) {
            draft.fields.insert(0, Field { line: draft.sheet.line, key: "title".into(), value });
        }
        self.drafts.push(draft);
    }

    /// The draft of a run of rows, and of the lines from its heading down to it.
    fn draft(&self, head: Option<&Line>, above: &[Line], run: &[Line]) -> Draft {
        let first = head.or(run.iter().find(|line| line.is_row())).or(above.last());
        let mut sheet = sheet(run, first.map_or(1, |line| line.number));
        sheet.margin = head.map_or(0, |head| spreadsheet::margin(unquoted(&head.raw, usize::MAX)));
        let heading = head.and_then(Line::heading).cloned();
        let mut draft = Draft { heading, assumed: self.assumed, sheet, ..Draft::default() };
        let is_inside = head.is_some_and(Line::is_bare_heading);
        for line in &above[usize::from(head.is_some())..] {
            match (&line.role, &mut draft.heading) {
                // The size may stand on a line of its own.
                (Role::Heading(other), Some(heading))
                    if other.kind.is_none() && heading.size.is_none() =>
                {
                    heading.size = other.size.clone();
                }
                (Role::Field(field), _) if is_inside && line.label().is_none() => {
                    draft.fields.push(field.clone());
                }
                _ if is_inside && line.has_content() && line.label().is_none() => {
                    refuse(&mut draft, line)
                }
                _ => {
                    let touches = run.first().is_some_and(|row| row.number == line.number + 1);
                    place_outside(&mut draft, line, touches && !line.is_row());
                    draft.prose.extend(head.map(|_| (line.number, line.raw.clone())));
                }
            }
        }
        draft
    }

    /// Gives the last puzzle the lines after its grid.
    fn end(&mut self, after: &[Line]) {
        if let Some(draft) = self.drafts.last_mut() {
            for (at, line) in after.iter().take_while(|line| !line.is_bare_heading()).enumerate() {
                place_outside(draft, line, at == 0);
            }
        }
        self.add_gridless(after, None);
    }

    /// Adds the headings that promise a puzzle but have no grid: all its clues may stand in fields, and
    /// otherwise it is reported. One that is followed by another of its genre may be just a title.
    fn add_gridless(&mut self, lines: &[Line], next: Option<&Line>) {
        let kind = |line: &Line| line.heading()?.kind.clone()?.ok();
        for own in lines.chunk_by(|_, line| !line.is_bare_heading()) {
            let Some(heading) = own[0].heading().filter(|heading| heading.is_bare) else {
                continue;
            };
            let has_settings = own.iter().filter_map(Line::field).any(field::is_setting);
            let has_more = own.iter().any(|line| line.is_row() || line.field().is_some());
            let is_title = !has_more && next.is_some_and(|next| kind(next) == kind(&own[0]));
            if (heading.size.is_some() && !is_title) || (has_settings && next.is_none()) {
                let end = own.iter().rposition(|line| line.field().is_some()).unwrap_or(0);
                let rows: Vec<_> = own.iter().filter(|line| line.is_row()).cloned().collect();
                self.drafts.push(self.draft(Some(&own[0]), &own[..=end], &rows));
            }
        }
    }
}

/// Takes a line from outside the space between a bare heading and its grid, where prose may stand.
fn place_outside(draft: &mut Draft, line: &Line, touches_grid: bool) {
    match line.field() {
        Some(field) if field::is_binding(field) => draft.fields.push(field.clone()),
        _ if line.is_known_field() => {}
        _ if prose::is_setting(line) || (touches_grid && prose::is_fragment(line)) => {
            refuse(draft, line)
        }
        _ if touches_grid => draft.prose.push((line.number, line.raw.clone())),
        _ => {}
    }
}

fn refuse(draft: &mut Draft, line: &Line) {
    let cause = format!(
        "{} is neither a row nor a field; write it as `key: value`, or start it with `note:`",
        prose::quoted(line)
    );
    draft.stray.get_or_insert(Error::input(cause).at_line(line.number));
}

/// Parts grids that have only a blank line between them, if each is a whole puzzle.
fn parted(draft: Draft) -> Vec<Draft> {
    let paragraphs: Vec<_> =
        draft.sheet.rows.chunk_by(|above, below| above.0 + 1 == below.0).collect();
    let has_settings = draft.fields.iter().any(field::is_setting) || draft.stray.is_some();
    if paragraphs.len() < 2 || has_settings || paragraphs.iter().any(|rows| rows.len() < 2) {
        return vec![draft];
    }
    let bare = Draft { heading: draft.heading.clone(), assumed: draft.assumed, ..Draft::default() };
    let part = |rows: &&[(usize, String)]| {
        let (line, margin, cutter) = (rows[0].0, draft.sheet.margin, draft.sheet.cutter);
        let sheet = Sheet { line, rows: rows.to_vec(), margin, cutter, ..Sheet::default() };
        Draft { sheet, ..bare.clone() }
    };
    let mut parts: Vec<_> = paragraphs.iter().map(part).collect();
    let last = parts.len() - 1;
    (parts[0].fields, parts[0].prose) = (draft.fields.clone(), draft.prose.clone());
    parts[last].sheet.sections = draft.sheet.sections.clone();
    let is_sized = matches!(draft.size(), Ok(Some(_)));
    let is_whole =
        |part: &&Draft| part.sizes().iter().any(|size| is_sized || size.width() == size.height());
    // One bad grid among good ones costs only itself.
    let is_parted =
        2 * parts.iter().filter(is_whole).count() >= parts.len() + usize::from(!is_sized);
    if is_parted { parts } else { vec![draft] }
}
