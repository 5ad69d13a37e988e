//! The size of the box in which a feed sets each date.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use super::keys::{Kind, text_values};
use super::length::{INCH, MILLIMETRE, width_and_height};

const LONGEST_SIDE: f64 = 24.0 * INCH;

/// A width and a height, in points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoxSize {
    pub width: f64,
    pub height: f64,
    /// Messages speak of it in the units that the user thinks in.
    is_metric: bool,
}

impl BoxSize {
    /// The least sizes that are enough, if there are any: a higher one, a wider one, and one that is both.
    pub fn larger_ones(self, is_enough: impl Fn(Self) -> bool) -> Vec<Self> {
        let step = if self.is_metric { MILLIMETRE } else { INCH / 10.0 };
        let after = |side: f64| {
            let steps = (side / step + 1e-6) as u32 + 1..;
            steps.map(move |steps| f64::from(steps) * step).take_while(|&side| side <= LONGEST_SIDE)
        };

        let higher = after(self.height).map(|height| Self { height, ..self }).find(|&size| is_enough(size));
        let wider = after(self.width).map(|width| Self { width, ..self }).find(|&size| is_enough(size));
        let mut both = after(self.width).zip(after(self.height)).map(|(width, height)| Self { width, height, ..self });
        [higher, wider, both.find(|&size| is_enough(size))].into_iter().flatten().collect()
    }
}

impl FromStr for BoxSize {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = text.trim().to_lowercase();
        let [width, height] = width_and_height(&plain).with_context(|| {
            format!("`{text}` is not a size; write the width and the height, as in 7x4.5 (inches) or 180x120mm")
        })?;
        ensure!(
            [width, height].iter().all(|side| (0.1 * INCH..=LONGEST_SIDE).contains(side)),
            "the box `{text}` has a side outside 0.1 to 24 inches; for millimetres write it as 180x120mm"
        );
        Ok(Self { width, height, is_metric: plain.contains("mm") || plain.contains("cm") })
    }
}

impl fmt::Display for BoxSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (unit, name) = if self.is_metric { (MILLIMETRE, "mm") } else { (INCH, "in") };
        // Rounding hides the noise of the division.
        let [width, height] = [self.width, self.height].map(|side| (side / unit * 1e6).round() / 1e6);
        write!(f, "{width}x{height}{name}")
    }
}

text_values!(BoxSize: Kind::Form("a size"));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_told_in_its_own_units() {
        let told = |text: &str| text.parse::<BoxSize>().map_or_else(|error| error.to_string(), |it| it.to_string());
        assert_eq!(["18 × 12,5 CM", "180mm x 125mm"].map(told), ["180x125mm"; 2]);
        assert_eq!(["2.25x7", "2.25\" X 7\""].map(told), ["2.25x7in"; 2]);
        assert!(told("180x120").contains("for millimetres") && told("180mm").contains("the width and the height"));
    }
}
