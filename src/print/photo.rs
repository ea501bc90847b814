//! A publisher's own picture, from a PNG or JPEG file.

use std::fmt;
use std::io::Cursor;
use std::path::Path;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::assets::Assets;
use super::colour::Colour;
use super::length::INCH;
use crate::{Error, Result};

const MOST_PIXELS: usize = 60_000_000;

/// The inks in which a photo is to be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inks {
    Grey,
    /// Left for the printer to separate.
    Rgb,
    Cmyk,
}

/// Rows of opaque pixels.
#[derive(Clone, PartialEq)]
pub(crate) struct Photo {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
    pub inks: Inks,
}

impl Photo {
    pub fn read(path: &Path, inks: Inks, assets: &Assets) -> Result<Self> {
        let bytes = assets.bytes(path)?;
        let photo = match bytes[..] {
            [0x89, b'P', b'N', b'G', ..] => Self::from_png(&bytes),
            [0xff, 0xd8, ..] => Self::from_jpeg(&bytes),
            _ => Err(Error::input("a picture must be a PNG or a JPEG")),
        };
        Ok(Self { inks, ..photo.map_err(|error| error.in_file(path.display()))? })
    }

    fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        check_size(width, height)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let channels = reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
        let on_paper = |pixel: &[u8]| {
            let cover = if channels % 2 == 0 { u16::from(pixel[channels - 1]) } else { 255 };
            let rgb = if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
            rgb.map(|light| 255 - (u16::from(255 - light) * cover / 255) as u8)
        };
        let pixels = samples.chunks_exact(channels).take(width * height).map(on_paper).collect();
        Ok(Self { width, height, pixels, inks: Inks::Rgb })
    }

    fn from_jpeg(bytes: &[u8]) -> Result<Self> {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder =
            JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(true));
        decoder.decode_headers().map_err(damaged)?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        check_size(width, height)?;
        let samples = decoder.decode().map_err(damaged)?;
        let pixels = samples.as_chunks().0.to_vec();
        let photo = Self { width, height, pixels, inks: Inks::Rgb };
        Ok(photo.upright(decoder.exif().and_then(|exif| orientation(exif)).unwrap_or(1)))
    }

    /// Turns a photo as its camera asks, by the numbers of Exif.
    fn upright(self, orientation: u8) -> Self {
        let (across, down) =
            (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
        let (width, height) =
            if orientation > 4 { (self.height, self.width) } else { (self.width, self.height) };
        self.resampled(width, height, |x, y| {
            let (x, y) = if orientation > 4 { (y, x) } else { (x, y) };
            (
                if across { self.width - 1 - x } else { x },
                if down { self.height - 1 - y } else { y },
            )
        })
    }

    /// The largest middle part that has this shape.
    pub fn cropped(&self, width: f32, height: f32) -> Self {
        let scale = (self.width as f32 / width).min(self.height as f32 / height);
        let side = |length: f32, most: usize| ((length * scale).round() as usize).clamp(1, most);
        let (width, height) = (side(width, self.width), side(height, self.height));
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        self.resampled(width, height, |x, y| (left + x, top + y))
    }

    fn resampled(
        &self,
        width: usize,
        height: usize,
        from: impl Fn(usize, usize) -> (usize, usize),
    ) -> Self {
        let places = (0..width * height).map(|at| from(at % width, at / width));
        let pixels = places.map(|(x, y)| self.pixels[y * self.width + x]).collect();
        Self { width, height, pixels, inks: self.inks }
    }

    /// A word for the editor, if it would look soft at this width.
    pub fn softness(&self, width: f32, name: &Path) -> Option<String> {
        let dpi = self.width as f32 / width * INCH;
        (dpi < 250.0).then(|| {
            format!(
                "{} prints at {dpi:.0} pixels to the inch; printers ask for 300",
                name.display()
            )
        })
    }

    /// Its pixels as a screen should show them.
    pub fn shown(&self) -> impl Iterator<Item = [u8; 3]> {
        self.pixels.iter().map(|&rgb| if self.inks == Inks::Grey { [grey(rgb); 3] } else { rgb })
    }

    /// A byte for each ink of each pixel.
    pub fn samples(&self) -> Vec<u8> {
        let separated = |&rgb| Colour::from_rgb(rgb).0.map(|ink| (255.0 * ink).round() as u8);
        match self.inks {
            Inks::Grey => self.pixels.iter().copied().map(grey).collect(),
            Inks::Rgb => self.pixels.as_flattened().to_vec(),
            Inks::Cmyk => self.pixels.iter().flat_map(separated).collect(),
        }
    }
}

fn grey([red, green, blue]: [u8; 3]) -> u8 {
    ((30 * u16::from(red) + 59 * u16::from(green) + 11 * u16::from(blue)) / 100) as u8
}

/// The value of the Exif tag 0x0112, in either order of bytes.
fn orientation(exif: &[u8]) -> Option<u8> {
    exif.windows(10).find_map(|entry| match *entry {
        [0x12, 1, 3, 0, 1, 0, 0, 0, value @ 1..=8, 0]
        | [1, 0x12, 0, 3, 0, 0, 0, 1, 0, value @ 1..=8] => Some(value),
        _ => None,
    })
}

fn check_size(width: usize, height: usize) -> Result<()> {
    match (1..=MOST_PIXELS).contains(&width.saturating_mul(height)) {
        true => Ok(()),
        false => Err(Error::input(format!(
            "this picture is {width}x{height}; it may have up to 60 million pixels"
        ))),
    }
}

fn damaged(error: impl fmt::Display) -> Error {
    Error::input(format!("this picture cannot be read: {}", error.to_string().trim()))
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a photo of {}x{}", self.width, self.height)
    }
}
