//! Cuts a passage of typed text into one block for each puzzle. Grids come first: a grid is a run of
//! rows, and the lines between two grids are shared out between them.

use std::ops::Range;

use hapax_kit::codec::{Sheet, spreadsheet};

use super::block::Block;
use super::fields::Field;
use super::heading::Heading;
use super::prose;
use super::text_line::{Line, NEAR, Role, quoting, unquoted};
use crate::Kind;

/// The puzzles in settled lines. Those that name no genre are read as `assumed`.
pub(super) fn blocks(lines: &[Line], assumed: Option<Kind>) -> Vec<Block> {
    let mut scan = Scan { assumed, blocks: Vec::new() };
    let (mut done, mut at) = (0, 0);
    while let Some(mut grid) = next_grid(lines, at) {
        let above = &lines[done..grid.start];
        let label = above.iter().rfind(|line| !line.is_blank()).and_then(Line::field);
        let is_answer = label.is_some_and(|field| field.is_answer() && field.value.is_empty());
        if let Some(block) = scan.blocks.last_mut().filter(|_| is_answer && !has_heading(above)) {
            grid.end = grid.start + answer_length(&lines[grid.clone()], block);
            block.fields.extend(binding(above));
            // A reader's answer outranks the solution printed with it.
            if block.answer.is_none() || label.is_some_and(|field| field.key == "answer") {
                block.answer = Some(sheet(&lines[grid.clone()], label.map(|field| field.line)));
            }
        } else if is_odd_line(above, &lines[grid.clone()]) {
            at = grid.end;
            continue;
        } else {
            scan.start_block(above, &lines[grid.clone()]);
        }
        (done, at) = (grid.end, grid.end);
    }
    scan.end_block(&lines[done..]);
    scan.blocks.into_iter().flat_map(parted).collect()
}

/// Where the lines that belong to the next heading start: after the last grid and its fields.
pub(super) fn lead_in(lines: &[Line]) -> usize {
    let after_grid = lines.iter().rposition(Line::is_row).map_or(0, |row| row + 1);
    let has_grid = lines.windows(2).any(|pair| pair.iter().all(Line::is_row))
        || has_heading(&lines[..after_grid]);
    if has_grid { after_grid + own_start(&lines[after_grid..]) } else { 0 }
}

/// Of the lines between a grid and the next heading, how many are the grid's: its empty rows, and any
/// fields that are not in one paragraph with the heading.
fn own_start(between: &[Line]) -> usize {
    let last_paragraph = between.iter().rposition(Line::is_blank).unwrap_or(between.len());
    let is_grids = |line: &Line| {
        matches!(line.role, Role::EmptyCells) || line.field().is_some_and(|field| field.is_known())
    };
    let empty_rows = between.iter().take_while(|line| line.is_blank()).count();
    let first_heading = between.iter().position(|line| line.heading().is_some_and(|h| h.is_bare));
    let before = &between[..last_paragraph.min(first_heading.unwrap_or(usize::MAX))];
    before.iter().rposition(is_grids).map_or(0, |last| last + 1).max(empty_rows)
}

fn has_heading(lines: &[Line]) -> bool {
    lines.iter().filter_map(Line::heading).any(|heading| heading.is_bare)
}

/// The next run of rows, with the blank lines in and round it.
fn next_grid(lines: &[Line], from: usize) -> Option<Range<usize>> {
    let row = from + lines[from..].iter().position(Line::is_row)?;
    let start = row - lines[from..row].iter().rev().take_while(|line| line.is_blank()).count();
    let length = lines[row..].iter().take_while(|line| line.is_row() || line.is_blank()).count();
    let blanks =
        lines[row..row + length].iter().rev().take_while(|line| matches!(line.role, Role::Blank));
    Some(start..row + length - blanks.count())
}

/// Whether a run is a single row that no heading calls for, such as a telephone number.
fn is_odd_line(above: &[Line], run: &[Line]) -> bool {
    let is_lone = run.iter().filter(|line| !matches!(line.role, Role::Blank)).count() < 2;
    let near = above.iter().rev().take(NEAR);
    let heading = near.filter_map(Line::heading).find(|heading| heading.is_bare);
    let is_taller = |heading: &Heading| matches!(heading.size, Some(Ok(size)) if size.height() > 1);
    is_lone && heading.is_none_or(is_taller)
}

/// How much of a run of rows is an answer. What follows a gap may be a puzzle without a heading.
fn answer_length(run: &[Line], block: &Block) -> usize {
    let height = block.size().ok().flatten().map_or(2, |size| size.height());
    let last = run.iter().enumerate().filter(|(_, line)| line.is_row()).nth(height - 1);
    let gap = last.and_then(|(last, _)| {
        Some(last + run[last..].iter().position(|line| matches!(line.role, Role::Blank))?)
    });
    gap.unwrap_or(run.len())
}

fn sheet(run: &[Line], line: Option<usize>) -> Sheet {
    let rows = run.iter().filter(|line| !matches!(line.role, Role::Blank));
    let depth = rows.clone().map(|row| quoting(&row.raw)).min().unwrap_or(0);
    let rows: Vec<_> = rows.map(|row| (row.number, unquoted(&row.raw, depth).to_owned())).collect();
    let line = line.or(rows.first().map(|row| row.0)).unwrap_or(0);
    Sheet { line, rows, cutter: Some(super::guess::table::cut), ..Sheet::default() }
}

/// The fields that count outside their usual place, between the heading and the grid.
fn binding(lines: &[Line]) -> impl Iterator<Item = Field> {
    lines.iter().filter_map(Line::field).filter(|field| field.is_binding()).cloned()
}

struct Scan {
    assumed: Option<Kind>,
    blocks: Vec<Block>,
}

impl Scan {
    /// Takes a run of rows and the lines above it as a puzzle.
    fn start_block(&mut self, above: &[Line], run: &[Line]) {
        let headings =
            above.iter().enumerate().filter_map(|(at, line)| Some((line.heading()?.rank(), at)));
        let heading = headings.max().map(|(_, at)| at);
        let start = match heading {
            _ if self.blocks.is_empty() => 0,
            Some(at) => own_start(&above[..at]),
            None => above.iter().position(Line::is_blank).unwrap_or(0),
        };
        self.end_block(&above[..start]);
        let (before, below) = above[start..].split_at(heading.map_or(0, |at| at - start));
        self.add_gridless(before, heading.map(|at| &above[at]));
        let mut block = self.block(below, run, heading.is_some());
        block.fields.splice(0..0, binding(before));
        let first_field = below.iter().position(|line| line.field().is_some());
        block.title = prose::title(match heading {
            Some(at) if has_heading(&above[at..=at]) => before,
            Some(at) => &above[start..=at],
            None => &below[..first_field.unwrap_or(below.len())],
        });
        self.blocks.push(block);
    }

    /// The block of a run of rows, and of the lines from its heading down to it.
    fn block(&self, above: &[Line], run: &[Line], is_headed: bool) -> Block {
        let head = above.first().filter(|_| is_headed);
        let mut sheet = sheet(run, head.map(|head| head.number));
        sheet.margin = head.map_or(0, |head| spreadsheet::margin(unquoted(&head.raw, usize::MAX)));
        let mut heading = head.and_then(Line::heading).cloned();
        if let Some(heading) = heading.as_mut() {
            // The size may stand on a line of its own.
            let sizes = above.iter().filter_map(Line::heading).filter(|other| other.kind.is_none());
            heading.size =
                heading.size.take().or(sizes.filter_map(|other| other.size.clone()).next());
        }
        let is_in_place = head.and_then(Line::heading).is_some_and(|heading| heading.is_bare);
        let fields = match is_in_place {
            true => above.iter().filter_map(Line::field).cloned().collect(),
            false => binding(above).collect(),
        };
        let prose = above.iter().filter(|line| is_in_place && matches!(line.role, Role::Prose));
        let prose = prose.map(|line| line.raw.clone()).collect();
        Block { heading, assumed: self.assumed, fields, prose, sheet, ..Block::default() }
    }

    /// Gives the last puzzle the lines after its grid.
    fn end_block(&mut self, after: &[Line]) {
        let end = after.iter().position(|line| has_heading(std::slice::from_ref(line)));
        if let Some(block) = self.blocks.last_mut() {
            block.fields.extend(binding(&after[..end.unwrap_or(after.len())]));
        }
        self.add_gridless(after, None);
    }

    /// Adds the headings that promise a puzzle but have no grid, so that they are reported. One that is
    /// followed by another of its genre may be just a title.
    fn add_gridless(&mut self, lines: &[Line], next: Option<&Line>) {
        let kind = |line: &Line| line.heading()?.kind.clone()?.ok();
        for (at, line) in lines.iter().enumerate() {
            let Some(heading) = line.heading().filter(|heading| heading.is_bare) else { continue };
            let below = &lines[at + 1..];
            let length = below.iter().take_while(|l| !has_heading(std::slice::from_ref(l))).count();
            let has_more = below[..length].iter().any(|l| l.is_row() || l.field().is_some());
            let is_title = !has_more && next.is_some_and(|next| kind(next) == kind(line));
            if heading.size.is_some() && !is_title {
                let own = &lines[at..=at + length];
                let rows: Vec<_> = own.iter().filter(|line| line.is_row()).cloned().collect();
                self.blocks.push(self.block(own, &rows, true));
            }
        }
    }
}

/// Parts grids that have only a blank line between them, if each is a whole puzzle.
fn parted(block: Block) -> Vec<Block> {
    let rows = &block.sheet.rows;
    let paragraphs: Vec<_> = rows.chunk_by(|above, below| above.0 + 1 == below.0).collect();
    let has_settings = block.fields.iter().any(|field| field.is_setting());
    if paragraphs.len() < 2 || has_settings || paragraphs.iter().any(|rows| rows.len() < 2) {
        return vec![block];
    }
    let bare = Block { heading: block.heading.clone(), assumed: block.assumed, ..Block::default() };
    let part = |(at, rows): (usize, &&[(usize, String)])| {
        let (line, rows, margin) = (rows[0].0, rows.to_vec(), block.sheet.margin);
        let sheet = Sheet { line, rows, margin, cutter: block.sheet.cutter, ..Sheet::default() };
        let (fields, title) =
            if at == 0 { (block.fields.clone(), block.title.clone()) } else { Default::default() };
        Block { sheet, fields, title, ..bare.clone() }
    };
    let mut parts: Vec<_> = paragraphs.iter().enumerate().map(part).collect();
    let is_sized = matches!(block.size(), Ok(Some(_)));
    let is_whole = |part: &&Block| {
        part.read_size().is_some_and(|size| is_sized || size.width() == size.height())
    };
    // One bad grid among good ones costs only itself.
    if 2 * parts.iter().filter(is_whole).count() < parts.len() + usize::from(!is_sized) {
        return vec![block];
    }
    parts.last_mut().into_iter().for_each(|last| last.answer = block.answer.clone());
    parts
}
