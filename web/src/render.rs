//! `render`.

use hapax::embed::{Input, Pictures};
use hapax::{Renderer, Result, Site};
use wasm_bindgen::prelude::*;

use crate::call::{Call, blame, each};
use crate::{Failure, Listener};

/// Draws each puzzle and its answer, or makes a page on which to play it.
#[wasm_bindgen]
pub fn render(mut call: Call, listener: &Listener) -> Result<(), Failure> {
    let ((inputs, _), budget) = (call.inputs()?, call.budget()?);
    let format = call.choice("format", &["svg", "png", "pdf", "html"])?.unwrap_or("svg");
    let first = call.number("first", 0..=u32::MAX.into())?.unwrap_or(1);
    if format == "html" {
        return Ok(pages(call, &inputs, first, budget, listener)?);
    }
    let previous = call.files("previous");
    let previous = previous.iter().flat_map(|file| file.puzzles(None, None));
    let pictures = Pictures {
        format,
        first,
        dpi: call.number("dpi", 10..=4800)?.unwrap_or(300) as u32,
        instructions: call.switch("instructions")?,
        previous: &previous.map(|input| input.proved(budget)).collect::<Result<Vec<_>>>()?,
        parts: match call.choice("only", &["puzzles", "answers"])? {
            None => &["puzzle", "answer"],
            Some("puzzles") => &["puzzle"],
            Some(_) => &["answer"],
        },
    };
    let renderer = call.pass(
        Renderer::default(),
        |renderer, name, bytes| renderer.attach(name, bytes),
        |renderer, key, value| renderer.with(key, value).map_err(blame(key)),
    )?;
    let records = each(&inputs, listener, |input| input.proved(budget));
    for file in pictures.draw(renderer, &records)? {
        listener.file(&file.name, file.bytes);
    }
    Ok(())
}

fn pages(
    mut call: Call,
    inputs: &[Input],
    first: u64,
    budget: u64,
    listener: &Listener,
) -> Result<()> {
    let mut site = Site::default();
    for key in ["language", "colour"] {
        if let Some(value) = call.text(key) {
            site = site.with(key, &value).map_err(blame(key))?;
        }
    }
    for key in ["words", "style"] {
        for file in call.files(key) {
            site = site
                .with(&format!("{key}-text"), &file.text()?)
                .map_err(|e| e.in_file(&file.name))?;
        }
    }
    call.finish()?;
    let pages = each(inputs, listener, |input| site.page(input.proved(budget)?));
    for (page, number) in pages.into_iter().zip(first..) {
        listener.file(&format!("puzzle-{number:03}.html"), page.into_bytes());
    }
    Ok(())
}
