//! The PDF back end: version 1.3, device grey or CMYK, and nothing that a press would refuse.

use hapax_kit::engine::parallel;
use hapax_kit::{Point, Segment};
use pdf_writer::types::{LineCapStyle, LineJoinStyle, OutputIntentSubtype, TrappingStatus};
use pdf_writer::{Content, Date, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use xxhash_rust::xxh3::xxh3_128;

use super::colour::Colour;
use super::length::round;
use super::pdf_font::{Subsets, compress, resource_name};
use super::photo::{Inks, Photo};
use super::picture::{Mark, Picture, Stroke};
use super::text::Text;
use crate::Result;

/// What a file says of itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct About<'a> {
    pub title: &'a str,
    pub author: &'a str,
    /// The command that made it.
    pub creator: &'a str,
    /// Ties a book's PDF to its records.
    pub edition: &'a str,
    /// How far the pages reach beyond their trim, in points.
    pub bleed: f32,
    /// Whether to declare PDF/X-1a, whose other rules every file keeps.
    pub pdf_x: bool,
}

pub(crate) fn write(pages: &[Picture], about: &About) -> Result<Vec<u8>> {
    let subsets = Subsets::of(pages);
    let streams = parallel::map(pages, |page| compress(&draw(page, &subsets)));
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    pdf.set_version(1, 3);
    let [catalog, info, tree] = [(); 3].map(|()| next.bump());
    describe(&mut pdf, [catalog, info, tree], about);
    let fonts = subsets.embed(&mut pdf, &mut next)?;
    let mut kids = Vec::new();
    for (picture, stream) in pages.iter().zip(streams) {
        let [id, contents] = [(); 2].map(|()| next.bump());
        let inset =
            |by: f32| Rect::new(by, by, round(picture.width - by), round(picture.height - by));
        let photos: Vec<_> =
            photos(picture).map(|photo| embed(&mut pdf, next.bump(), photo)).collect();
        let mut page = pdf.page(id);
        page.parent(tree).media_box(inset(0.0)).trim_box(inset(about.bleed)).contents(contents);
        if about.bleed > 0.0 {
            page.bleed_box(inset(0.0));
        }
        let mut resources = page.resources();
        resources.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        if !photos.is_empty() {
            let mut objects = resources.x_objects();
            for (at, id) in photos.into_iter().enumerate() {
                objects.pair(Name(format!("P{at}").as_bytes()), id);
            }
        }
        resources.finish();
        page.finish();
        pdf.stream(contents, &stream).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    let id = xxh3_128(pdf.as_bytes()).to_be_bytes().to_vec();
    pdf.set_file_id((id.clone(), id));
    Ok(pdf.finish())
}

fn photos(picture: &Picture) -> impl Iterator<Item = &Photo> {
    picture.marks.iter().filter_map(|mark| match mark {
        Mark::Photo(_, photo) => Some(&**photo),
        _ => None,
    })
}

fn embed(pdf: &mut Pdf, id: Ref, photo: &Photo) -> Ref {
    let samples = compress(&photo.samples());
    let mut image = pdf.image_xobject(id, &samples);
    image.width(photo.width as i32).height(photo.height as i32).bits_per_component(8);
    match photo.inks {
        Inks::Grey => image.color_space().device_gray(),
        Inks::Rgb => image.color_space().device_rgb(),
        Inks::Cmyk => image.color_space().device_cmyk(),
    }
    image.filter(Filter::FlateDecode);
    id
}

fn describe(pdf: &mut Pdf, [catalog, info, tree]: [Ref; 3], about: &About) {
    let mut catalog = pdf.catalog(catalog);
    catalog.pages(tree);
    if about.pdf_x {
        let mut intents = catalog.output_intents();
        let mut intent = intents.push();
        intent.subtype(OutputIntentSubtype::PDFX).info(TextStr("U.S. Web Coated (SWOP)"));
        intent.output_condition_identifier(TextStr("CGATS TR 001"));
        intent.registry_name(TextStr("http://www.color.org"));
    }
    catalog.finish();
    let mut info = pdf.document_info(info);
    let names = [
        ("Title", about.title),
        ("Author", about.author),
        ("Creator", about.creator),
        ("Edition", about.edition),
    ];
    for (key, name) in names.into_iter().filter(|(_, name)| !name.is_empty()) {
        info.pair(Name(key.as_bytes()), TextStr(name));
    }
    info.producer(TextStr("hapax"));
    if about.pdf_x {
        // The standard demands dates, and the same order must give the same bytes.
        let date = Date::new(2000).month(1).day(1).hour(0).minute(0).second(0).utc_offset_hour(0);
        info.creation_date(date).modified_date(date).trapped(TrappingStatus::NotTrapped);
        info.pair(Name(b"GTS_PDFXVersion"), TextStr("PDF/X-1:2001"));
        info.pair(Name(b"GTS_PDFXConformance"), TextStr("PDF/X-1a:2001"));
    }
}

fn draw(picture: &Picture, subsets: &Subsets) -> Vec<u8> {
    let mut page =
        Page { content: Content::new(), height: picture.height, fill: None, stroke: None };
    let mut photos = 0;
    for mark in &picture.marks {
        match mark {
            Mark::Fill(path, colour) => {
                page.fill_with(*colour);
                page.trace(path).fill_nonzero();
            }
            Mark::Stroke(path, stroke) => {
                page.stroke_with(*stroke);
                page.trace(path).stroke();
            }
            Mark::Text(at, text) => page.write(*at, text, subsets),
            Mark::Photo(area, _) => {
                let [x, y] = page.locate(Point::new(area.from.x, area.to.y));
                page.content.save_state().transform([area.width(), 0.0, 0.0, area.height(), x, y]);
                page.content.x_object(Name(format!("P{photos}").as_bytes())).restore_state();
                photos += 1;
            }
        }
    }
    page.content.finish().to_vec()
}

/// A content stream, and the state that it is in.
struct Page {
    content: Content,
    height: f32,
    fill: Option<Colour>,
    stroke: Option<Stroke>,
}

impl Page {
    /// In PDF, `y` runs up.
    fn locate(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(round)
    }

    fn fill_with(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            let [c, m, y, k] = colour.0.map(round);
            match colour.grey() {
                Some(grey) => self.content.set_fill_gray(round(grey)),
                None => self.content.set_fill_cmyk(c, m, y, k),
            };
        }
    }

    fn stroke_with(&mut self, stroke: Stroke) {
        if self.stroke.replace(stroke) != Some(stroke) {
            let [c, m, y, k] = stroke.colour.0.map(round);
            match stroke.colour.grey() {
                Some(grey) => self.content.set_stroke_gray(round(grey)),
                None => self.content.set_stroke_cmyk(c, m, y, k),
            };
            let (cap, join) = match stroke.round {
                true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                false => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            };
            self.content.set_line_width(round(stroke.width)).set_line_cap(cap).set_line_join(join);
        }
    }

    fn trace(&mut self, path: &[Segment]) -> &mut Content {
        for segment in path {
            match *segment {
                Segment::Move(start) => {
                    let [x, y] = self.locate(start);
                    self.content.move_to(x, y)
                }
                Segment::Line(end) => {
                    let [x, y] = self.locate(end);
                    self.content.line_to(x, y)
                }
                Segment::Curve(first, second, end) => {
                    let [[x1, y1], [x2, y2], [x, y]] = [first, second, end].map(|p| self.locate(p));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
        &mut self.content
    }

    fn write(&mut self, at: Point, text: &Text, subsets: &Subsets) {
        self.fill_with(text.colour);
        let [x, y] = self.locate(at);
        match text.runs_down {
            true => self.content.begin_text().set_text_matrix([0.0, -1.0, 1.0, 0.0, x, y]),
            false => self.content.begin_text().next_line(x, y),
        };
        for run in text.glyphs.chunk_by(|a, b| a.font == b.font) {
            self.content.set_font(Name(resource_name(run[0].font).as_bytes()), round(text.size));
            let mut show = self.content.show_positioned();
            let (mut items, mut codes) = (show.items(), Vec::new());
            for glyph in run {
                codes.extend(subsets.code(glyph).to_be_bytes());
                let closer = (1000.0 * (glyph.font.advance(glyph.id) - glyph.advance)).round();
                if closer != 0.0 {
                    items.show(Str(&std::mem::take(&mut codes))).adjust(closer);
                }
            }
            items.show(Str(&codes));
        }
        self.content.end_text();
    }
}
