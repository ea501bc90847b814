//! The PNG back end: grey unless the picture has a tint, and marked with its resolution.

use hapax_kit::Segment;
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    PixmapRef, Transform,
};

use super::colour::Colour;
use super::length::INCH;
use super::picture::{Mark, Picture, outlines};
use crate::{Error, Result};

const MOST_PIXELS: f32 = 100e6;

pub(crate) fn write(picture: &Picture, dpi: u32) -> Result<Vec<u8>> {
    let scale = dpi as f32 / INCH;
    let [width, height] =
        [picture.width, picture.height].map(|side| (side * scale).round().max(1.0));
    let fits = dpi > 0 && width * height <= MOST_PIXELS;
    let mut pixmap =
        fits.then(|| Pixmap::new(width as u32, height as u32)).flatten().ok_or_else(|| {
            Error::input(format!(
                "at {dpi} dpi this is {width}x{height} pixels; a PNG may have up to 100 million"
            ))
        })?;
    pixmap.fill(Color::WHITE);
    for mark in &picture.marks {
        paint(&mut pixmap, mark, Transform::from_scale(scale, scale));
    }
    encode(&pixmap, dpi).map_err(|error| Error::input(format!("cannot make a PNG: {error}")))
}

fn paint(pixmap: &mut Pixmap, mark: &Mark, scale: Transform) {
    let mut fill = |segments: &[Segment], colour, transform| {
        if let Some(path) = path(segments) {
            pixmap.fill_path(&path, &ink(colour), FillRule::Winding, transform, None);
        }
    };
    match mark {
        Mark::Fill(segments, colour) => fill(segments, *colour, scale),
        Mark::Text(at, text) => fill(&outlines(*at, text), text.colour, scale),
        Mark::Photo(area, photo) => {
            let pixels: Vec<_> = photo.shown().flat_map(|[r, g, b]| [r, g, b, u8::MAX]).collect();
            let (width, height) = (photo.width as u32, photo.height as u32);
            let place = scale
                .pre_translate(area.from.x, area.from.y)
                .pre_scale(area.width() / width as f32, area.height() / height as f32);
            let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            if let Some(source) = PixmapRef::from_bytes(&pixels, width, height) {
                pixmap.draw_pixmap(0, 0, source, &paint, place, None);
            }
        }
        Mark::Stroke(segments, stroke) => {
            let (line_cap, line_join) = match stroke.round {
                true => (LineCap::Round, LineJoin::Round),
                false => (LineCap::Square, LineJoin::Miter),
            };
            let pen = tiny_skia::Stroke {
                width: stroke.width,
                line_cap,
                line_join,
                ..Default::default()
            };
            if let Some(path) = path(segments) {
                pixmap.stroke_path(&path, &ink(stroke.colour), &pen, scale, None);
            }
        }
    }
}

fn ink(colour: Colour) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (colour.rgb(), Paint::default());
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path(segments: &[Segment]) -> Option<tiny_skia::Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move(start) => path.move_to(start.x, start.y),
            Segment::Line(end) => path.line_to(end.x, end.y),
            Segment::Curve(a, b, end) => path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn encode(pixmap: &Pixmap, dpi: u32) -> Result<Vec<u8>, png::EncodingError> {
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    let (colour, samples) = match pixels.iter().all(|&[r, g, b, _]| r == g && g == b) {
        true => (png::ColorType::Grayscale, pixels.iter().map(|&[grey, ..]| grey).collect()),
        false => {
            let triples = Vec::from_iter(pixels.iter().map(|&[r, g, b, _]| [r, g, b]));
            (png::ColorType::Rgb, triples.into_flattened())
        }
    };
    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(colour);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(bytes)
}
