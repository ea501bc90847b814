//! `generate`.

use hapax::embed::{self, Rules};
use hapax::{Error, Record, Request, Sequence, Stop};
use wasm_bindgen::prelude::*;

use crate::call::Call;
use crate::{Failure, Listener};

/// Makes puzzles, and tells each as soon as it is made.
#[wasm_bindgen]
pub fn generate(mut call: Call, listener: &Listener) -> Result<(), Failure> {
    let kind = call.parsed("genre")?.ok_or_else(|| Error::input("`genre` is missing"))?;
    let count = call.number("count", 0..=u64::MAX)?.unwrap_or(1);
    let seed = call.number("seed", 0..=u64::MAX)?.unwrap_or_default();
    let place = call.number("place", 0..=(1 << 53) - 1)?.unwrap_or_default();
    let (format, answers) =
        (call.choice("format", &["text", "jsonl", "line"])?, call.switch("answers")?);

    let mut request = Request::new(kind);
    call.files("from").iter().try_for_each(|file| file.start(&mut request))?;
    let rules = call.files("rules");
    if !rules.is_empty() {
        request.order.rules = Some(Rules::read(&rules, &[], Some(kind))?.of(kind)?.clone());
    }
    let request = call.pass(request, |request, _, _| request, Request::with)?;

    let write = |record: Record| match format {
        Some("text") => embed::plain_text(&record, answers),
        Some("line") => record.puzzle().to_line().unwrap_or_else(|| record.to_json()),
        _ => record.to_json(),
    };
    let mut made = 0.0;
    Ok(Sequence::new(&request, seed)?.run(place, count, &Stop::default(), write, |text| {
        made += 1.0;
        listener.text(&text);
        listener.progress("puzzles", made, Some(count as f64));
        Ok(())
    })?)
}
