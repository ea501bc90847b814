//! Fonts: the built-in ones, a publisher's own, and what each says of its glyphs.

use std::fmt;

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};

use hapax_kit::sort;
use hapax_kit::{Point, Segment};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag, name_id};

use super::assets::Assets;
use crate::{Error, Result};

/// In the order of [`Weight`].
static BUILT_IN: LazyLock<[Font; 3]> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!("../../assets/fonts/NotoSans-Regular.ttf"),
        include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
        include_bytes!("../../assets/fonts/NotoSerif-Bold.ttf"),
    ];
    std::array::from_fn(|at| Font::parse(at, files[at]).expect("a tested built-in font"))
});

/// The three voices of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
    /// Titles and headings.
    Display,
}

/// One font file. Its measures are in ems.
pub(crate) struct Font {
    /// Tells apart the fonts of one run.
    pub number: usize,
    /// Its PostScript name.
    pub name: String,
    pub data: &'static [u8],
    pub face: Face<'static>,
    kerning: Vec<Vec<PairAdjustment<'static>>>,
}

impl Font {
    fn read(number: usize, path: &Path, assets: &Assets) -> Result<Self> {
        let data = assets.bytes(path)?;
        // Every glyph on every page points into a font, so each is kept, once, for the whole run.
        static KEPT: Mutex<Vec<&'static [u8]>> = Mutex::new(Vec::new());
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let data = kept.iter().copied().find(|other| *other == data).unwrap_or_else(|| {
            kept.push(data.leak());
            kept[kept.len() - 1]
        });
        Self::parse(number, data).map_err(|error| error.in_file(path.display()))
    }

    fn parse(number: usize, data: &'static [u8]) -> Result<Self> {
        let face = Face::parse(data, 0)
            .map_err(|error| Error::input(format!("not a TrueType or OpenType font: {error}")))?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(Error::input("this font has no outlines that a PDF can hold"));
        }
        check_licence(&face)?;
        let names = face.names().into_iter().filter(|n| n.name_id == name_id::POST_SCRIPT_NAME);
        let mut name = names.filter_map(|name| name.to_string()).next().unwrap_or("Font".into());
        name.retain(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        Ok(Self { number, name, data, kerning: kerning_lookups(&face), face })
    }

    pub fn ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.ems(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// What the designer adds between two glyphs.
    pub fn kern(&self, left: GlyphId, right: GlyphId) -> f32 {
        let of_pair = |table: &PairAdjustment| {
            match table {
                PairAdjustment::Format1 { coverage, sets } => {
                    sets.get(coverage.get(left)?)?.get(right)
                }
                PairAdjustment::Format2 { coverage, classes, matrix } => {
                    coverage.get(left)?;
                    matrix.get((classes.0.get(left), classes.1.get(right)))
                }
            }
            .map(|(first, _)| self.ems(first.x_advance))
        };
        self.kerning.iter().filter_map(|lookup| lookup.iter().find_map(of_pair)).sum()
    }

    /// How tall its digits stand, by their own outlines.
    pub fn digit_height(&self) -> f32 {
        let zero = self.face.glyph_index('0').and_then(|zero| self.face.glyph_bounding_box(zero));
        // A round digit overshoots as far above as below.
        zero.map_or(0.7, |zero| self.ems(zero.y_max) + self.ems(zero.y_min))
    }

    /// A glyph's outline in ems, with `y` running down from the baseline.
    pub fn outline(&self, glyph: GlyphId) -> Vec<Segment> {
        let mut outline = Outline { font: self, pen: Point::new(0.0, 0.0), segments: Vec::new() };
        self.face.outline_glyph(glyph, &mut outline);
        outline.segments
    }
}

/// Refuses a font whose `fsType` forbids what a PDF does with it: embedding a subset of its outlines.
fn check_licence(face: &Face) -> Result<()> {
    let table = face.raw_face().table(Tag::from_bytes(b"OS/2")).unwrap_or_default();
    let word = |at: usize| table.get(at..at + 2).map_or(0, |b| u16::from_be_bytes([b[0], b[1]]));
    let (version, rights) = (word(0), word(8));
    // Up to version 2 a font may name several levels, and the most generous holds.
    let is_restricted = rights & 0x2 != 0 && (version > 2 || rights & 0xc == 0);
    let ban = match rights {
        _ if is_restricted => "embedding it",
        _ if rights & 0x200 != 0 => "embedding its outlines",
        _ if rights & 0x100 != 0 => "embedding a subset of it",
        _ => return Ok(()),
    };
    Err(Error::input(format!(
        "this font's licence forbids {ban} (its fsType is {rights:#06x}); choose another"
    )))
}

fn kerning_lookups(face: &Face<'static>) -> Vec<Vec<PairAdjustment<'static>>> {
    let Some(gpos) = face.tables().gpos else { return Vec::new() };
    let features = gpos.features.into_iter().filter(|f| f.tag == Tag::from_bytes(b"kern"));
    let mut lookups: Vec<_> = features.flat_map(|feature| feature.lookup_indices).collect();
    sort::rising(&mut lookups);
    lookups.dedup();
    let pairs = |table| match table {
        PositioningSubtable::Pair(pairs) => Some(pairs),
        _ => None,
    };
    let lookups = lookups.into_iter().filter_map(|index| gpos.lookups.get(index));
    lookups.map(|lookup| lookup.subtables.into_iter().filter_map(pairs).collect()).collect()
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

struct Outline<'a> {
    font: &'a Font,
    pen: Point,
    segments: Vec<Segment>,
}

impl Outline<'_> {
    /// Moves the pen to a point of the font's own grid.
    fn visit(&mut self, x: f32, y: f32) -> Point {
        self.pen = Point::new(self.font.ems(x), -self.font.ems(y));
        self.pen
    }
}

impl OutlineBuilder for Outline<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let start = self.visit(x, y);
        self.segments.push(Segment::Move(start));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.visit(x, y);
        self.segments.push(Segment::Line(end));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (start, control, end) = (self.pen, self.visit(x1, y1), self.visit(x, y));
        let pulled = |p: Point| p.by((control.x - p.x) / 1.5, (control.y - p.y) / 1.5);
        self.segments.push(Segment::Curve(pulled(start), pulled(end), end));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let curve = Segment::Curve(self.visit(x1, y1), self.visit(x2, y2), self.visit(x, y));
        self.segments.push(curve);
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}

/// The fonts to set type in: a publisher's own first, and the built-in ones for what those lack.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fonts {
    own: Vec<&'static Font>,
}

impl Fonts {
    pub fn read(paths: &[PathBuf], assets: &Assets) -> Result<Self> {
        let read = |(at, path): (usize, &PathBuf)| {
            Ok(&*Box::leak(Box::new(Font::read(BUILT_IN.len() + at, path, assets)?)))
        };
        Ok(Self { own: paths.iter().enumerate().map(read).collect::<Result<_>>()? })
    }

    /// The best font that has this character, and its glyph there.
    pub fn find(&self, letter: char, weight: Weight) -> Option<(&'static Font, GlyphId)> {
        let suits =
            |font: &&Font| (font.face.weight().to_number() > 500) == (weight != Weight::Regular);
        let own = self.own.iter().copied();
        let mut fonts = own.clone().filter(suits).chain(own).chain([&BUILT_IN[weight as usize]]);
        fonts.find_map(|font| Some((font, font.face.glyph_index(letter).filter(|id| id.0 != 0)?)))
    }
}
