//! The fixed parts of a page, and the filling of their `@@blanks@@`.

use crate::print::Words;
use crate::print::colour::Colour;
use crate::print::svg::Escaped;

const FRAME: &str = include_str!("page/frame.html");
pub(super) const PLAYER: &str = include_str!("page/player.html");
pub(super) const STYLE: &str = concat!(
    include_str!("page/page.css"),
    include_str!("page/board.css"),
    include_str!("page/player.css")
);

macro_rules! modules {
    ($($name:literal),*) => { [$(include_str!(concat!("page/", $name, ".js"))),*] };
}

/// The modules as one plain script, since browsers load no module from disk.
pub(super) fn script() -> String {
    // Each comes after those that it imports.
    let modules = modules![
        "dom",
        "store",
        "game",
        "grid",
        "conflicts",
        "elimination",
        "frames",
        "hints",
        "signs",
        "board",
        "ticks",
        "timer",
        "caption",
        "strokes",
        "pointer",
        "pen",
        "play",
        "walk",
        "main"
    ];
    let lines = modules.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    let lines = Vec::from_iter(lines.map(|line| line.strip_prefix("export ").unwrap_or(line)));
    format!("(() => {{\n\"use strict\";\n{}\n}})();\n", lines.join("\n"))
}

/// Fills each blank with its markup, or else with the phrase of that key. It takes one pass, so that a
/// user's text cannot pose as a blank.
pub(super) fn fill(template: &str, blanks: &[(&str, &str)], words: &Words) -> String {
    let filled = |name: &str| match blanks.iter().find(|(blank, _)| *blank == name) {
        Some((_, markup)) => (*markup).to_owned(),
        None => Escaped(words.get(name)).to_string(),
    };
    let parts = template.split("@@").enumerate();
    parts.map(|(at, part)| if at % 2 == 0 { part.to_owned() } else { filled(part) }).collect()
}

/// A whole page. `title` is text, and the rest is markup.
pub(super) fn frame(title: &str, head: &str, body: &str, words: &Words) -> String {
    let title = Escaped(title).to_string();
    let blanks =
        [("language", words.language.code), ("title", &title), ("head", head), ("body", body)];
    fill(FRAME, &blanks, words)
}

/// The style sheet, with a publisher's colour for the banner and the main button.
pub(super) fn style(brand: Option<Colour>) -> String {
    let Some([red, green, blue]) = brand.map(Colour::rgb) else { return STYLE.to_owned() };
    // The relative luminance of the Web Content Accessibility Guidelines. Either ink then has a contrast of 4.5.
    let light = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    let luminance = 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue);
    let ink = if luminance < 0.179 { "#fff" } else { "#000" };
    format!("{STYLE}:root {{ --brand: rgb({red} {green} {blue}); --on-brand: {ink}; }}\n")
}
