//! Fonts in a PDF: each cut down to the glyphs in use, with the map that lets a reader copy the text.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, RawFace, Tag};
use xxhash_rust::xxh3::xxh3_64;

use super::font::Font;
use super::picture::Picture;
use super::text::Glyph;
use crate::{Error, Result};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs that some pages use, by the number of their font.
pub(super) struct Subsets(BTreeMap<usize, Subset>);

struct Subset {
    font: &'static Font,
    codes: GlyphRemapper,
    letters: BTreeMap<u16, char>,
}

pub(super) fn compress(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, 6)
}

/// What a page calls a font.
pub(super) fn resource_name(font: &Font) -> String {
    format!("F{}", font.number)
}

impl Subsets {
    pub fn of(pages: &[Picture]) -> Self {
        let mut subsets = BTreeMap::new();
        for glyph in pages.iter().flat_map(Picture::texts).flat_map(|(_, text)| &text.glyphs) {
            let empty = || Subset {
                font: glyph.font,
                codes: GlyphRemapper::new(),
                letters: BTreeMap::new(),
            };
            let subset = subsets.entry(glyph.font.number).or_insert_with(empty);
            subset.letters.entry(subset.codes.remap(glyph.id.0)).or_insert(glyph.letter);
        }
        Self(subsets)
    }

    /// The number by which a page names a glyph.
    pub fn code(&self, glyph: &Glyph) -> u16 {
        self.0[&glyph.font.number].codes.get(glyph.id.0).expect("the glyph is from these pages")
    }

    /// Writes the fonts, and gives each one's name and object.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Vec<(String, Ref)>> {
        self.0.values().map(|set| Ok((resource_name(set.font), set.embed(pdf, next)?))).collect()
    }
}

impl Subset {
    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref> {
        let [whole, glyphs, descriptor, file, unicode] = [(); 5].map(|()| next.bump());
        let Font { face, data, name, .. } = self.font;
        let data = subsetter::subset(data, 0, &self.codes)
            .map_err(|error| Error::input(format!("cannot embed the font {name}: {error}")))?;
        // PDF 1.3 takes PostScript outlines only as a bare table.
        let cff = RawFace::parse(&data, 0).ok().and_then(|raw| raw.table(Tag::from_bytes(b"CFF ")));
        let tag = xxh3_64(&data).to_be_bytes().map(|byte| b'A' + byte % 26);
        let name = [&tag[..6], b"+", name.as_bytes()].concat();
        let name = Name(&name);
        let scaled = |units: i16| (1000.0 * self.font.ems(units)).round();

        let mut font = pdf.type0_font(whole);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(unicode);
        font.finish();

        let mut font = pdf.cid_font(glyphs);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        match cff {
            Some(_) => font.subtype(CidFontType::Type0),
            None => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let widths = self.codes.remapped_gids().map(|id| self.font.advance(GlyphId(id)));
        font.widths().consecutive(0, widths.map(|width| (1000.0 * width).round()));
        font.finish();

        let (bounds, mut about) = (face.global_bounding_box(), pdf.font_descriptor(descriptor));
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        about.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
        about.cap_height(scaled(face.capital_height().unwrap_or(face.ascender())));
        about.italic_angle(face.italic_angle()).stem_v(f32::from(face.weight().to_number()) / 5.0);
        if cff.is_some() {
            about.font_file3(file)
        } else {
            about.font_file2(file)
        };
        about.finish();

        let packed = compress(cff.unwrap_or(&data));
        let mut stream = pdf.stream(file, &packed);
        match cff {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), data.len() as i32),
        };
        stream.filter(Filter::FlateDecode);
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.letters.iter().for_each(|(&code, &letter)| map.pair(code, letter));
        pdf.stream(unicode, &compress(&map.finish())).filter(Filter::FlateDecode);
        Ok(whole)
    }
}
