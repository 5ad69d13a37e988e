//! Lengths and trim sizes, as users write them. Inside gridpress every length is in points.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use super::keys::{KeyValue, Kind, text_values};
use super::kind::Choice;
use super::values::deserialize_from_text;
use crate::diagnostic::MendedBy;
use crate::model::guess;

pub(crate) const INCH: f64 = 72.0;
pub(crate) const MILLIMETRE: f64 = INCH / 25.4;

/// Splits off the unit, if there is one.
fn unit_of(text: &str) -> (&str, Option<f64>) {
    let units =
        [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("inches", INCH), ("inch", INCH), ("in", INCH), ("\"", INCH)];
    let found = units.iter().find_map(|&(name, unit)| Some((text.trim().strip_suffix(name)?, Some(unit))));
    found.unwrap_or((text, None))
}

fn points(text: &str, default_unit: f64) -> Option<f64> {
    let (number, unit) = unit_of(text);
    Some(number.trim().replace(',', ".").parse::<f64>().ok()? * unit.unwrap_or(default_unit))
}

/// Reads `6x9` or `170x240mm`, in small letters. A side with no unit has the other's, or else is in inches.
pub(super) fn width_and_height(text: &str) -> Option<[f64; 2]> {
    let (width, height) = text.split_once(['x', '×'])?;
    let unit = unit_of(height).1.or(unit_of(width).1).unwrap_or(INCH);
    Some([points(width, unit)?, points(height, unit)?])
}

/// A spine's width or a margin: `0.31in`, `8mm`, or a number of inches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Length(pub f64);

impl FromStr for Length {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = points(&text.to_lowercase(), INCH).filter(|length| (0.01 * INCH..=4.0 * INCH).contains(length));
        length
            .map(Self)
            .with_context(|| format!("`{text}` is not a width from 0.01 to 4 in; write it as 0.31in or 8mm"))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}in", exact_inches(self.0))
    }
}

/// Enough digits that the length reads back as it is, and too few to show the noise of the division.
fn exact_inches(points: f64) -> f64 {
    (points / INCH * 1e10).round() / 1e10
}

/// The size of a page once it is cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trim {
    pub width: f64,
    pub height: f64,
}

const NAMED_TRIMS: [(&str, Trim); 10] = [
    ("letter", Trim::LETTER),
    ("a4", Trim::A4),
    ("a5", Trim::A5),
    ("ipad", Trim::of_screen([1640.0, 2360.0], 264.0)),
    ("ipad-mini", Trim::of_screen([1488.0, 2266.0], 326.0)),
    ("ipad-pro", Trim::of_screen([2048.0, 2732.0], 264.0)),
    ("kindle", Trim::of_screen([1236.0, 1648.0], 300.0)),
    ("kindle-scribe", Trim::of_screen([1860.0, 2480.0], 300.0)),
    ("remarkable", Trim::of_screen([1404.0, 1872.0], 226.0)),
    ("remarkable-pro", Trim::of_screen([1620.0, 2160.0], 229.0)),
];

/// Those that puzzle books most often have, and then the screens.
const USUAL_TRIMS: [(&str, &str); 18] = [
    ("letter", "8.5 × 11 in (US Letter)"),
    ("8x10", "8 × 10 in"),
    ("7x10", "7 × 10 in"),
    ("6x9", "6 × 9 in (US Trade)"),
    ("5.5x8.5", "5.5 × 8.5 in (Half Letter)"),
    ("5x8", "5 × 8 in"),
    ("8.5x8.5", "8.5 × 8.5 in (square)"),
    ("8.25x11", "8.25 × 11 in (large hardcover)"),
    ("a4", "210 × 297 mm (A4)"),
    ("170x240mm", "170 × 240 mm"),
    ("a5", "148 × 210 mm (A5)"),
    ("ipad", "iPad"),
    ("ipad-mini", "iPad mini"),
    ("ipad-pro", "iPad Pro"),
    ("kindle", "Kindle"),
    ("kindle-scribe", "Kindle Scribe"),
    ("remarkable", "reMarkable"),
    ("remarkable-pro", "reMarkable Paper Pro"),
];

/// A4 is 8.268 by 11.693 inches, which printers round.
pub(super) const ROUNDING: f64 = 0.01 * INCH;

impl Trim {
    pub const HALF_LETTER: Self = Self { width: 5.5 * INCH, height: 8.5 * INCH };
    const LETTER: Self = Self { width: 8.5 * INCH, height: 11.0 * INCH };
    const A4: Self = Self { width: 210.0 * MILLIMETRE, height: 297.0 * MILLIMETRE };
    const A5: Self = Self { width: 148.0 * MILLIMETRE, height: 210.0 * MILLIMETRE };

    /// A page that fills a screen at its true size.
    const fn of_screen([columns, rows]: [f64; 2], pixels_an_inch: f64) -> Self {
        Self { width: columns / pixels_an_inch * INCH, height: rows / pixels_an_inch * INCH }
    }

    pub fn holds(self, other: Self) -> bool {
        self.width + ROUNDING >= other.width && self.height + ROUNDING >= other.height
    }

    /// The paper that takes two of these pages side by side. Pages are never scaled, since type and lines would shrink.
    pub fn booklet_paper(self) -> Result<Self> {
        let is_metric = [self.width, self.height].iter().all(|side| ((side / MILLIMETRE) + 1e-6).fract() < 1e-3);
        let papers = if is_metric { [Self::A4, Self::LETTER] } else { [Self::LETTER, Self::A4] };
        let spread = Self { width: self.height, height: 2.0 * self.width };
        let paper = papers.into_iter().find(|paper| paper.holds(spread)).with_context(|| {
            format!(
                "a booklet has two pages on each side of a sheet, and the trim {self} does not fit half of one; \
                 set `trim` to 5.5x8.5 for letter paper, or to a5 for A4"
            )
        });
        paper.mended_by("trim")
    }
}

impl Default for Trim {
    fn default() -> Self {
        Self::LETTER
    }
}

impl FromStr for Trim {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = text.trim().to_lowercase();
        if let Some(&(_, trim)) = NAMED_TRIMS.iter().find(|(name, _)| *name == plain.replace(' ', "-")) {
            return Ok(trim);
        }
        let custom = width_and_height(&plain).map(|[width, height]| Self { width, height });
        let trim = custom.with_context(|| {
            let guess = guess(&plain, NAMED_TRIMS.map(|(name, _)| name));
            let names = NAMED_TRIMS.map(|(name, _)| name).join(", ");
            format!(
                "unknown trim `{text}`; {guess}the choices are {names}, or a size such as 6x9 (inches) or 170x240mm"
            )
        })?;
        ensure!(
            [trim.width, trim.height].iter().all(|side| (3.0 * INCH..=24.0 * INCH).contains(side)),
            "the trim `{text}` has a side outside 3 to 24 inches; for millimetres write it as 170x240mm"
        );
        Ok(trim)
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inches = |side: f64| (side / INCH * 1000.0).round() / 1000.0;
        match NAMED_TRIMS.iter().find(|(_, trim)| trim == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{} in", inches(self.width), inches(self.height)),
        }
    }
}

text_values!(Length: Kind::Form("a length"));
deserialize_from_text!(Trim);

impl KeyValue for Trim {
    fn kind() -> Kind {
        Kind::Form("a size")
    }

    fn suggestions() -> Vec<Choice> {
        USUAL_TRIMS.map(|(name, label)| Choice::new(name, label)).into()
    }

    fn to_toml(&self) -> Option<toml::Value> {
        let named = NAMED_TRIMS.iter().find(|(_, trim)| trim == self).map(|(name, _)| (*name).to_owned());
        Some(named.unwrap_or_else(|| format!("{}x{}", exact_inches(self.width), exact_inches(self.height))).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trims_are_read_as_people_write_them() {
        let plain = |text: &str| text.parse::<Trim>().unwrap().to_string();
        for text in ["6x9", "6 X 9 in", "6×9", "6in x 9in", "6\" x 9\"", "152,4x228,6mm", "15.24 x 22.86 cm"] {
            assert_eq!(plain(text), "6x9 in", "{text}");
        }
        assert_eq!([plain("A4"), plain("8.5x11")], ["a4", "letter"]);
    }

    #[test]
    fn a_booklet_takes_the_paper_that_suits_its_trim() {
        let paper = |text: &str| Some(text.parse::<Trim>().unwrap().booklet_paper().ok()?.to_string());
        assert_eq!(["5.5x8.5", "5x8"].map(paper).map(Option::unwrap), ["letter"; 2]);
        assert_eq!(["a5", "105x148mm", "5.75x8"].map(paper).map(Option::unwrap), ["a4"; 3]);
        assert_eq!(["6x9", "5.75x8.5", "a4"].map(paper), [None, None, None]);
    }

    #[test]
    fn bad_trims_get_a_remedy() {
        let error = |text: &str| text.parse::<Trim>().unwrap_err().to_string();
        assert!(error("leter").contains("the nearest is `letter`"));
        assert!(error("148x210").contains("for millimetres"));
        assert!(error("nanxinf").contains("outside 3 to 24"));
    }
}
