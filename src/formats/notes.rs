//! Passes over what hapax prints under a puzzle: notes and numbered steps, with their deeper lines.

use hapax_kit::codec::spreadsheet;

#[derive(Debug, Default)]
pub(super) struct Notes {
    /// The indent of the note or step that is open.
    indent: Option<usize>,
}

impl Notes {
    pub fn passes_over(&mut self, line: &str, is_below_grid: bool) -> bool {
        let bare = line.trim_matches(spreadsheet::is_padding);
        if bare.is_empty() {
            // Above the grid, the next indented line may be its top clues.
            self.indent.take_if(|_| !is_below_grid);
            return false;
        }
        let indent =
            line.chars().take_while(|&c| spreadsheet::is_padding(c)).filter(|&c| c != '"').count();
        if self.indent.is_some_and(|open| indent > open) {
            return true;
        }
        let is_note = bare.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("note:"));
        // A step ends in its rule, or goes on with its chain.
        let is_step = bare.split_once(". ").is_some_and(|(number, sentence)| {
            let is_told = sentence.ends_with(']') || sentence.starts_with("Suppose");
            is_below_grid && is_told && number.parse::<u32>().is_ok()
        });
        self.indent = (is_note || is_step).then_some(indent);
        self.indent.is_some()
    }
}
