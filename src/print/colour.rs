//! Colours as a press mixes them.

use crate::{Error, Result};

/// Cyan, magenta, yellow and black, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour(pub [f32; 4]);

impl Colour {
    pub const BLACK: Self = Self::black(1.0);
    pub const WHITE: Self = Self::black(0.0);

    /// A tint of black.
    pub const fn black(share: f32) -> Self {
        Self([0.0, 0.0, 0.0, share])
    }

    /// From 0 for black to 1 for white, if black is its only ink.
    pub fn grey(self) -> Option<f32> {
        (self.0[..3] == [0.0; 3]).then_some(1.0 - self.0[3])
    }

    /// Near enough for a screen.
    pub fn rgb(self) -> [u8; 3] {
        [0, 1, 2].map(|ink| (255.0 * (1.0 - self.0[ink]) * (1.0 - self.0[3])).round() as u8)
    }

    /// The inverse of [`Self::rgb`], with as much black as will go.
    pub fn from_rgb(rgb: [u8; 3]) -> Self {
        let light = rgb.map(|channel| f32::from(channel) / 255.0);
        let most = light.into_iter().fold(0.0, f32::max);
        let [c, m, y] = light.map(|channel| if most > 0.0 { 1.0 - channel / most } else { 0.0 });
        Self([c, m, y, 1.0 - most])
    }

    /// How light it looks, from 0 to 1.
    pub fn lightness(self) -> f32 {
        let [red, green, blue] = self.rgb().map(f32::from);
        (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
    }

    /// White or black, whichever reads better on it.
    pub fn contrast(self) -> Self {
        if self.lightness() < 0.55 { Self::WHITE } else { Self::BLACK }
    }

    /// This colour, moved a share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|ink| self.0[ink] + (other.0[ink] - self.0[ink]) * share))
    }

    pub fn strongest(self) -> f32 {
        self.0.into_iter().fold(0.0, f32::max)
    }

    /// Reads four percentages, or `#rrggbb`.
    pub fn parse(text: &str) -> Result<Self> {
        let hex = text.trim().strip_prefix('#').filter(|digits| digits.len() == 6);
        if let Some(rgb) = hex.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
            let [_, red, green, blue] = rgb.to_be_bytes();
            return Ok(Self::from_rgb([red, green, blue]));
        }
        let parts = text.split([',', ';', '/', '%', ' ']).filter(|part| !part.is_empty());
        let share = |part: &str| part.parse::<f32>().ok().filter(|n| (0.0..=100.0).contains(n));
        let inks: Option<Vec<_>> = parts.map(|part| Some(share(part)? / 100.0)).collect();
        inks.and_then(|inks| inks.try_into().ok()).map(Self).ok_or_else(|| {
            Error::input(
                "give cyan, magenta, yellow and black in per cent, as in [70, 20, 0, 0], or a screen colour such as \"#1f6fb2\"",
            )
        })
    }
}
