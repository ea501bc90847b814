//! The arguments of one call. A command takes those that it knows, and refuses the rest.

use std::ops::RangeInclusive;
use std::str::FromStr;

use hapax::embed::{File, Input};
use hapax::{Error, Kind, Limits, Result};
use wasm_bindgen::prelude::*;

use crate::{Failure, Listener};

/// What a command line would hold, with the files that it names.
#[wasm_bindgen]
#[derive(Default)]
pub struct Call {
    options: Vec<(String, String)>,
    /// Each with the option that it was given for.
    files: Vec<(String, File)>,
    /// The options that the command has asked for, to suggest in place of an unknown one.
    known: Vec<&'static str>,
}

#[wasm_bindgen]
impl Call {
    /// A call with no arguments yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an option, by the name of the command's flag.
    pub fn option(&mut self, key: String, value: String) {
        self.options.push((key, value));
    }

    /// Adds a file for an option. The key is `input` for puzzles or an order, and `files` for one that
    /// an order or a style names.
    pub fn file(&mut self, key: String, name: String, bytes: Vec<u8>) {
        self.files.push((key, File { name, bytes }));
    }
}

impl Call {
    pub(crate) fn all(&mut self, key: &'static str) -> Vec<String> {
        self.known.push(key);
        self.options.extract_if(.., |(own, _)| own == key).map(|(_, value)| value).collect()
    }

    pub(crate) fn text(&mut self, key: &'static str) -> Option<String> {
        self.all(key).pop()
    }

    pub(crate) fn parsed<T: FromStr<Err = Error>>(
        &mut self,
        key: &'static str,
    ) -> Result<Option<T>> {
        self.text(key).map(|value| value.parse()).transpose()
    }

    pub(crate) fn choice(
        &mut self,
        key: &'static str,
        choices: &[&'static str],
    ) -> Result<Option<&'static str>> {
        let find = |value: String| {
            let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(&value));
            found.copied().ok_or_else(|| Error::unknown(key, &value, choices.iter().copied()))
        };
        self.text(key).map(find).transpose()
    }

    pub(crate) fn switch(&mut self, key: &'static str) -> Result<bool> {
        Ok(self.choice(key, &["true", "false"])? == Some("true"))
    }

    pub(crate) fn number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>> {
        let read = |value: String| {
            value.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (low, high) = (range.start(), range.end());
                let cause =
                    format!("expected a whole number from {low} to {high}, found `{value:.40}`");
                blame(key)(Error::input(cause))
            })
        };
        self.text(key).map(read).transpose()
    }

    pub(crate) fn budget(&mut self) -> Result<u64> {
        Ok(self.number("budget", 1..=u64::MAX)?.unwrap_or(Limits::BUDGET))
    }

    pub(crate) fn files(&mut self, key: &'static str) -> Vec<File> {
        self.known.push(key);
        self.files.extract_if(.., |(own, _)| own == key).map(|(_, file)| file).collect()
    }

    /// The puzzles, and the genre of those that have no heading.
    pub(crate) fn inputs(&mut self) -> Result<(Vec<Input>, Option<Kind>)> {
        let (genre, format) = (self.parsed("genre")?, self.parsed("input-format")?);
        let files = self.files("input");
        Ok((files.iter().flat_map(|file| file.puzzles(genre, format)).collect(), genre))
    }

    /// Hands all that is left to a builder of the library: each file to `attach`, and each option to `with`.
    pub(crate) fn pass<T>(
        self,
        mut builder: T,
        attach: impl Fn(T, &str, Vec<u8>) -> T,
        with: impl Fn(T, &str, &str) -> Result<T>,
    ) -> Result<T> {
        let mut options = self.options;
        for (key, file) in self.files {
            builder = attach(builder, &file.name, file.bytes);
            options.extend((key != "files").then_some((key, file.name)));
        }
        options.iter().try_fold(builder, |builder, (key, value)| with(builder, key, value))
    }

    /// Refuses whatever is left.
    pub(crate) fn finish(self) -> Result<()> {
        let (options, files) = (self.options.iter(), self.files.iter());
        match options.map(|(key, _)| key).chain(files.map(|(key, _)| key)).next() {
            Some(key) => Err(Error::unknown(
                "option",
                key,
                self.known.into_iter().filter(|&known| known != "input"),
            )),
            None => Ok(()),
        }
    }
}

/// Names an option in an error, as the command does.
pub(crate) fn blame(key: &str) -> impl Fn(Error) -> Error {
    move |error| error.in_file(format_args!("--{key}"))
}

/// Works on each puzzle. A bad one is reported, and costs only itself.
pub(crate) fn each<T>(
    inputs: &[Input],
    listener: &Listener,
    work: impl Fn(&Input) -> Result<T>,
) -> Vec<T> {
    let mut results = Vec::new();
    for (input, done) in inputs.iter().zip(1..) {
        match work(input) {
            Ok(result) => results.push(result),
            Err(error) => listener.fault(&Failure(input.place(error)).to_json()),
        }
        listener.progress("puzzles", f64::from(done), Some(inputs.len() as f64));
    }
    results
}
