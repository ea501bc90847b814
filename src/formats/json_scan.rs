//! Finds where each JSON object begins and ends, whether they stand one a line, pretty-printed or in an
//! array, so that a broken one costs only itself.

/// An object that is still open.
#[derive(Debug)]
pub(super) struct OpenObject {
    pub line: usize,
    pub text: String,
    depth: usize,
}

impl OpenObject {
    pub fn new(line: usize) -> Self {
        Self { line, text: String::new(), depth: 0 }
    }

    /// Whether this line is the start of something else, so that the object must have been cut off.
    pub fn is_cut_off_by(&self, line: &str) -> bool {
        let line = line.trim();
        let awaits_value = self.text.trim_end().ends_with(['[', ',', ':']);
        match line.chars().next() {
            Some('{') => line.contains("\"genre\"") || !awaits_value,
            Some(first) if first.is_alphabetic() => {
                !["null", "true", "false"].iter().any(|w| line.starts_with(w))
            }
            _ => false,
        }
    }

    /// Takes a line, and once the object has ended gives what is left of it.
    pub fn feed<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let (mut in_string, mut escaped) = (false, false);
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = in_string,
                b'"' => in_string = !in_string,
                b'{' if !in_string => self.depth += 1,
                b'}' if !in_string => self.depth -= 1,
                _ => {}
            }
            if self.depth == 0 {
                self.text.push_str(&line[..=at]);
                return Some(&line[at + 1..]);
            }
        }
        self.text.push_str(line);
        // No string runs over a line's end. A whole record on this line is broken here.
        if in_string && self.text.len() == line.len() {
            return Some("");
        }
        self.text.push('\n');
        None
    }
}
