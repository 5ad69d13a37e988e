//! A colour on a cover: its name, its tones, and its inks.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use serde::Serialize;

use super::keys::{Kind, text_values};
use super::separation::{SOLID_BLACK, Separation};
use crate::model::guess;

/// Red, green and blue, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour([f64; 3]);

/// A colour as a template receives it.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paint {
    Rgb([f64; 3]),
    Cmyk([f64; 4]),
}

impl Colour {
    pub const WHITE: Self = Self([1.0; 3]);
    pub const BLACK: Self = Self([0.0; 3]);
    pub const NAVY: Self = Self::from_hex(0x14315c);
    pub const YELLOW: Self = Self::from_hex(0xffcc29);
    pub const BURGUNDY: Self = Self::from_hex(0x5e1724);

    pub(super) const NAMED: [(&str, Self); 11] = [
        ("navy", Self::NAVY),
        ("blue", Self::from_hex(0x1b5fb0)),
        ("teal", Self::from_hex(0x0c6b70)),
        ("green", Self::from_hex(0x1f6b3d)),
        ("yellow", Self::YELLOW),
        ("orange", Self::from_hex(0xf28a1e)),
        ("red", Self::from_hex(0xb8262c)),
        ("burgundy", Self::BURGUNDY),
        ("purple", Self::from_hex(0x54287d)),
        ("black", Self::from_hex(0x1c1c1e)),
        ("white", Self::WHITE),
    ];

    pub const fn from_hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red as f64 / 255.0, green as f64 / 255.0, blue as f64 / 255.0])
    }

    fn luma(self) -> f64 {
        let [red, green, blue] = self.0;
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    pub fn is_light(self) -> bool {
        self.luma() > 0.56
    }

    /// The same hue, dark enough to read on white or yellow.
    pub fn deepened(self) -> Self {
        self.mixed(Self::BLACK, 1.0 - 0.33 / self.luma().max(0.33))
    }

    /// Whether letters of this colour are easy to read on `ground`.
    pub fn reads_on(self, ground: Self) -> bool {
        (self.luma() - ground.luma()).abs() > 0.28
    }

    /// Whether a shape of this colour would be lost on `ground`.
    pub fn resembles(self, ground: Self) -> bool {
        self.0.iter().zip(ground.0).all(|(own, other)| (own - other).abs() < 0.3)
    }

    pub fn mixed(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] * (1.0 - share) + other.0[channel] * share))
    }

    /// A colour that is all but grey as one that black ink prints alone, and solid if it is dark. Small letters in
    /// several inks blur, since the plates never quite meet.
    pub fn for_small_print(self) -> Self {
        let luma = self.luma();
        if self.0.iter().any(|channel| (channel - luma).abs() > 0.02) {
            self
        } else if luma < 0.2 {
            Self::from([SOLID_BLACK; 3])
        } else {
            Self([luma; 3])
        }
    }

    /// RGB, or inks for a printer that takes only those.
    pub(crate) fn paint(self, separation: Option<&Separation>) -> Paint {
        match separation {
            Some(separation) => Paint::Cmyk(separation.inks(self.into()).map(|ink| f64::from(ink) / 255.0)),
            None => Paint::Rgb(self.0),
        }
    }
}

impl From<[u8; 3]> for Colour {
    fn from(channels: [u8; 3]) -> Self {
        Self(channels.map(|channel| f64::from(channel) / 255.0))
    }
}

impl From<Colour> for [u8; 3] {
    fn from(colour: Colour) -> Self {
        colour.0.map(|channel| (channel * 255.0).round() as u8)
    }
}

impl FromStr for Colour {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = text.trim().to_lowercase();
        let named = Self::NAMED.iter().find(|(name, _)| *name == plain).map(|&(_, colour)| colour);
        let digits = plain.trim_start_matches('#');
        let digits: String =
            if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits.into() };
        let written = u32::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 6);
        named.or(written.map(Self::from_hex)).with_context(|| {
            let names = Self::NAMED.map(|(name, _)| name);
            let guess = guess(&plain, names);
            format!("unknown colour `{text}`; {guess}the choices are {}, or one such as \"#14315c\"", names.join(", "))
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = <[u8; 3]>::from(*self);
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

text_values!(Colour: Kind::Colour);
