//! The library for JavaScript. Options come in as text and files as bytes, and results go to a
//! [`Listener`]. `web/package/index.js` wraps this in the functions that people call.

mod book;
mod call;
mod generate;
mod reading;
mod render;

use hapax::{Error, ErrorKind};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Hears what a call gives. None of its methods may throw, since Rust could not unwind.
    pub type Listener;

    /// A record, or a piece of the command's text.
    #[wasm_bindgen(method)]
    fn text(this: &Listener, text: &str);

    #[wasm_bindgen(method)]
    fn file(this: &Listener, name: &str, bytes: Vec<u8>);

    /// A failure that costs only one puzzle, as JSON.
    #[wasm_bindgen(method)]
    fn fault(this: &Listener, failure: &str);

    #[wasm_bindgen(method)]
    fn progress(this: &Listener, stage: &str, done: f64, total: Option<f64>);
}

/// An error on its way to JavaScript, where it arrives as JSON.
pub struct Failure(Error);

impl Failure {
    fn to_json(&self) -> String {
        let (kind, advice) = match self.0.kind() {
            ErrorKind::Unfilled => ("unfilled", ""),
            ErrorKind::Unproved => ("unproved", ""),
            ErrorKind::Io => ("input", "; there is no disk here, so hand the file over"),
            _ => ("input", ""),
        };
        json!({ "kind": kind, "message": format!("{}{advice}", self.0), "line": self.0.line() })
            .to_string()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.to_json().into()
    }
}

/// Gives a panic its message, where there would be only "unreachable".
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// The genres with their options, and the languages, as JSON.
#[wasm_bindgen]
pub fn catalog() -> String {
    hapax::embed::catalog().to_string()
}
