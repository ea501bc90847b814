//! The SVG back end. Type is drawn as outlines, so that no program needs the font; the same text lies
//! unpainted on top, for search, copying and screen readers.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use hapax_kit::{Point, Segment};

use super::colour::Colour;
use super::length::{MM, round};
use super::picture::{Mark, Picture, Stroke, transform};
use super::text::{Glyph, Text};

/// Glyphs are defined at this size, at which whole numbers are exact enough.
const EM: f32 = 1000.0;

/// The `<svg>` element, which is a whole file and can also stand in HTML.
pub(crate) fn write(picture: &Picture) -> String {
    Svg(picture).to_string()
}

struct Svg<'a>(&'a Picture);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Picture { width, height, title, .. } = self.0;
        let [wide, tall, width, height] = [width / MM, height / MM, *width, *height].map(round);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{wide}mm" height="{tall}mm" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        )?;
        if !title.is_empty() {
            writeln!(f, "<title>{}</title>", Escaped(title))?;
        }
        writeln!(f, "{}{}</svg>", Glyphs(self.0), Marks(self.0))
    }
}

/// The elements that draw a picture, given its [`Glyphs`].
pub(super) struct Marks<'a>(pub &'a Picture);

impl Display for Marks<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for mark in &self.0.marks {
            match mark {
                Mark::Fill(path, colour) => {
                    writeln!(f, r#"<path d="{}" fill="{}"/>"#, Outline(path), Hex(*colour))?;
                }
                Mark::Stroke(path, Stroke { width, round: is_round, colour }) => {
                    let (cap, join) =
                        if *is_round { ("round", "round") } else { ("square", "miter") };
                    let (path, colour, width) = (Outline(path), Hex(*colour), round(*width));
                    writeln!(
                        f,
                        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}"/>"#
                    )?;
                }
                Mark::Text(at, text) if text.runs_down => {
                    writeln!(f, r#"<g transform="rotate(90 {} {})">"#, round(at.x), round(at.y))?;
                    write_text(f, *at, text)?;
                    writeln!(f, "</g>")?;
                }
                Mark::Text(at, text) => write_text(f, *at, text)?,
                // Only books have photos, and they are never handed out as SVG.
                Mark::Photo(..) => {}
            }
        }
        Ok(())
    }
}

/// The `<defs>` element with the outline of each glyph in a picture.
pub(super) struct Glyphs<'a>(pub &'a Picture);

impl Display for Glyphs<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let glyphs = self.0.texts().flat_map(|(_, text)| &text.glyphs).filter(|g| g.letter != ' ');
        let glyphs: BTreeMap<_, _> = glyphs.map(|glyph| (name(glyph), glyph)).collect();
        writeln!(f, "<defs>")?;
        for (name, glyph) in glyphs {
            let mut outline = glyph.font.outline(glyph.id);
            transform(&mut outline, |p| Point::new((p.x * EM).round(), (p.y * EM).round()));
            writeln!(f, r#"<path id="{name}" d="{}"/>"#, Outline(&outline))?;
        }
        writeln!(f, "</defs>")
    }
}

fn name(glyph: &Glyph) -> String {
    format!("g{}-{}", glyph.font.number, glyph.id.0)
}

fn write_text(f: &mut Formatter<'_>, at: Point, text: &Text) -> fmt::Result {
    let [x, y, size, width] = [at.x, at.y, text.size, text.width()].map(round);
    write!(
        f,
        r#"<g transform="translate({x} {y}) scale({:.5})" fill="{}">"#,
        size / EM,
        Hex(text.colour)
    )?;
    for (offset, glyph) in text.placed().filter(|(_, glyph)| glyph.letter != ' ') {
        write!(f, r##"<use xlink:href="#{}" x="{:.0}"/>"##, name(glyph), offset / text.size * EM)?;
    }
    let letters = text.letters();
    let letters = Escaped(&letters);
    writeln!(
        f,
        r#"</g><text x="{x}" y="{y}" font-size="{size}" textLength="{width}" fill="none">{letters}</text>"#
    )
}

struct Outline<'a>(&'a [Segment]);

impl Display for Outline<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut step = |command: char, points: &[Point]| {
            write!(f, "{command}")?;
            points.iter().enumerate().try_for_each(|(at, point)| {
                write!(f, "{}{} {}", if at == 0 { "" } else { " " }, round(point.x), round(point.y))
            })
        };
        self.0.iter().try_for_each(|segment| match *segment {
            Segment::Move(start) => step('M', &[start]),
            Segment::Line(end) => step('L', &[end]),
            Segment::Curve(first, second, end) => step('C', &[first, second, end]),
            Segment::Close => step('Z', &[]),
        })
    }
}

struct Hex(Colour);

impl Display for Hex {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0.rgb();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Text that stays text in XML and HTML, between tags or in double quotes.
pub(crate) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            // XML has no way to write most of these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => f.write_str(" "),
            _ => write!(f, "{letter}"),
        })
    }
}
