//! Separation: finding the inks with which a press prints a colour.
//!
//! The press's ICC profile says only which colour some inks give. So we search for the inks of the colours on a coarse
//! lattice, and interpolate between those. It takes only integers, plain arithmetic and `libm`, which give the same
//! result on every machine, as the vector code of a colour-management library need not.

use std::array;
use std::cmp::Reverse;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use moxcms::{ColorProfile, LutStore, LutWarehouse};
use serde::Deserialize;

/// Cyan, magenta, yellow and black, each from 0 to 255.
pub(crate) type Inks = [u8; 4];
/// A colour in CIELAB, in which the distance between two colours is their ΔE.
type Lab = [f64; 3];

/// The distance between the lattice's colours in each channel of sRGB. It divides 255.
const STEP: u8 = 15;
const SIDE: usize = (u8::MAX / STEP) as usize + 1;
/// The grey of sRGB that solid black ink prints. Only a darker one needs other inks under the black.
pub(super) const SOLID_BLACK: u8 = 2 * STEP;
/// 60/40/40/100, which IngramSpark advises for a large black area.
const RICH_BLACK: Inks = [153, 102, 102, 255];

/// The profile of CGATS TR 001 (SWOP), the printing condition that our PDF/X names. Typst carries it, under CC0.
pub(crate) static PRESS_PROFILE: LazyLock<ColorProfile> =
    LazyLock::new(|| ColorProfile::new_from_slice(typst_assets::icc::CMYK_TO_XYZ).expect("Typst's profile is valid"));

/// The way from sRGB to inks, on a press that takes so much ink at one point. It is read from that limit, in percent.
#[derive(Deserialize)]
#[serde(from = "u16")]
pub(crate) struct Separation {
    pub most_percent: u16,
    /// Each is searched for when it is first needed, since most covers have only a few colours.
    lattice: Vec<OnceLock<Inks>>,
}

impl From<u16> for Separation {
    fn from(most_percent: u16) -> Self {
        Self { most_percent, lattice: vec![OnceLock::new(); SIDE.pow(3)] }
    }
}

impl fmt::Debug for Separation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Separation({}%)", self.most_percent)
    }
}

impl Separation {
    /// The interpolation is tetrahedral, so a grey is mixed from greys alone and takes on no coloured ink.
    pub fn inks(&self, colour: [u8; 3]) -> Inks {
        let past_corner = colour.map(|channel| channel % STEP);
        let mut channels = [0, 1, 2];
        channels.sort_by_key(|&channel| Reverse(past_corner[channel]));

        let mut corner = colour.map(|channel| channel - channel % STEP);
        let (mut sums, mut weight_left) = ([0; 4], STEP);
        let mut add = |corner, weight: u8| {
            for (sum, ink) in sums.iter_mut().zip(self.lattice_inks(corner)) {
                *sum += u16::from(ink) * u16::from(weight);
            }
        };
        for channel in channels.into_iter().filter(|&channel| past_corner[channel] > 0) {
            add(corner, weight_left - past_corner[channel]);
            weight_left = past_corner[channel];
            corner[channel] += STEP;
        }
        add(corner, weight_left);
        self.limited(sums.map(|sum| ((sum + u16::from(STEP / 2)) / u16::from(STEP)) as u8))
    }

    /// These inks if they keep to the limit, and otherwise the same black over less of the other three.
    pub fn limited(&self, inks: Inks) -> Inks {
        let [cyan, magenta, yellow, black] = inks.map(u32::from);
        let room = (u32::from(self.most_percent) * 255 / 100).saturating_sub(black);
        let coloured = cyan + magenta + yellow;
        if coloured <= room {
            return inks;
        }
        let [cyan, magenta, yellow] = [cyan, magenta, yellow].map(|ink| (ink * room / coloured) as u8);
        [cyan, magenta, yellow, inks[3]]
    }

    fn lattice_inks(&self, colour: [u8; 3]) -> Inks {
        let index = colour.iter().fold(0, |index, channel| index * SIDE + usize::from(channel / STEP));
        *self.lattice[index].get_or_init(|| self.search(colour))
    }

    /// The inks whose print is nearest to `colour`. A grey gets black ink alone, which cannot drift towards a hue.
    fn search(&self, colour: [u8; 3]) -> Inks {
        if colour == [0; 3] {
            return self.limited(RICH_BLACK);
        }
        let is_grey = colour == [colour[0]; 3] && colour[0] >= SOLID_BLACK;
        let (wanted, usual_black) = (lab_of(colour), usual_black(colour));
        let cost = |inks: Inks| {
            let printed = TABLES.colour_of(inks);
            // Many mixtures print one colour. Preferring the usual black makes neighbours on the lattice choose alike.
            let unusual = if is_grey { 0.0 } else { (f64::from(inks[3]) - usual_black) / 25.0 };
            let [lightness, a, b] = [0, 1, 2].map(|axis| squared(printed[axis] - wanted[axis]));
            // Lightness counts most, or a blue that is too bright for the press would become a dark violet.
            4.0 * lightness + a + b + squared(unusual)
        };
        let is_allowed = |inks: &Inks| if is_grey { inks[..3] == [0; 3] } else { self.limited(*inks) == *inks };

        let start = [0, 0, 0, usual_black as u8];
        let mut best = (start, cost(start));
        for stride in [64, 32, 16, 8, 4, 2, 1] {
            while let Some(better) = neighbours(best.0, stride)
                .filter(is_allowed)
                .map(|inks| (inks, cost(inks)))
                .min_by(|one, other| one.1.total_cmp(&other.1))
                .filter(|nearest| nearest.1 < best.1)
            {
                best = better;
            }
        }
        best.0
    }
}

/// Every way to raise, keep or lower each ink by `stride`.
fn neighbours(inks: Inks, stride: i8) -> impl Iterator<Item = Inks> {
    let change = move |way: i8, ink: usize| (way / 3_i8.pow(ink as u32) % 3 - 1) * stride;
    (0..81).map(move |way| array::from_fn(|ink| inks[ink].saturating_add_signed(change(way, ink))))
}

/// The black ink, from 0 to 255, that a colour should have if it can: all of a grey's darkness, and none of a vivid
/// colour's, which black would muddy.
fn usual_black(colour: [u8; 3]) -> f64 {
    let [least, _, most] = {
        let mut channels = colour;
        channels.sort_unstable();
        channels.map(f64::from)
    };
    let darkness = ((255.0 - most) / f64::from(u8::MAX - SOLID_BLACK)).min(1.0);
    let greyness = (1.0 - (most - least) / 130.0).max(0.0);
    255.0 * darkness * squared(greyness)
}

fn squared(number: f64) -> f64 {
    number * number
}

fn lab_of(colour: [u8; 3]) -> Lab {
    /// From linear sRGB to XYZ under D50, each row as a share of the white's.
    const TO_XYZ: [[f64; 3]; 3] =
        [[0.452_256, 0.399_354, 0.148_390], [0.222_504, 0.716_879, 0.060_617], [0.016_883, 0.117_673, 0.865_444]];

    let linear = colour
        .map(|channel| f64::from(channel) / 255.0)
        .map(|encoded| if encoded <= 0.04045 { encoded / 12.92 } else { libm::pow((encoded + 0.055) / 1.055, 2.4) });
    let [x, y, z] = TO_XYZ.map(|row| {
        let share = row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2];
        if share > 216.0 / 24389.0 { libm::cbrt(share) } else { (24389.0 / 27.0 * share + 16.0) / 116.0 }
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The profile's way from inks to colour: a curve for each ink, and then a grid with four dimensions.
struct Tables {
    /// For each ink and each amount of it, its place along that side of the grid.
    places: [[f64; 256]; 4],
    side: usize,
    grid: Vec<Lab>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let Some(LutWarehouse::Lut(lut)) = &PRESS_PROFILE.lut_a_to_b_perceptual else {
        unreachable!("the press's profile is a table")
    };
    let (LutStore::Store16(curves), LutStore::Store16(grid)) = (&lut.input_table, &lut.clut_table) else {
        unreachable!("the press's table has 16 bits")
    };
    let (points, side) = (usize::from(lut.num_input_table_entries), usize::from(lut.num_clut_grid_points));
    let place = |ink: usize, amount: usize| {
        let (below, share) = between(amount as f64 / 255.0 * (points - 1) as f64, points);
        let [low, high] = [below, below + 1].map(|point| f64::from(curves[ink * points + point]));
        (low + (high - low) * share) / 65535.0 * (side - 1) as f64
    };
    // This is how version 2 of the ICC's format stores Lab. The profile's output curves are straight.
    let lab =
        |&[l, a, b]: &[u16; 3]| [f64::from(l) / 652.8, f64::from(a) / 256.0 - 128.0, f64::from(b) / 256.0 - 128.0];
    let places = array::from_fn(|ink| array::from_fn(|amount| place(ink, amount)));
    Tables { places, side, grid: grid.as_chunks().0.iter().map(lab).collect() }
});

/// Of so many `points`, the one below `place`, and the share of the way from it to the next.
fn between(place: f64, points: usize) -> (usize, f64) {
    let below = (place as usize).min(points - 2);
    (below, place - below as f64)
}

impl Tables {
    fn colour_of(&self, inks: Inks) -> Lab {
        self.interpolate(&inks, 0, 0)
    }

    /// Interpolates along the side of `ink` and all later ones, within the part of the grid that has this `index`.
    fn interpolate(&self, inks: &Inks, ink: usize, index: usize) -> Lab {
        let Some(&amount) = inks.get(ink) else { return self.grid[index] };
        let (below, share) = between(self.places[ink][usize::from(amount)], self.side);
        let low = self.interpolate(inks, ink + 1, index * self.side + below);
        let high = self.interpolate(inks, ink + 1, index * self.side + below + 1);
        [low[0] + (high[0] - low[0]) * share, low[1] + (high[1] - low[1]) * share, low[2] + (high[2] - low[2]) * share]
    }
}

#[cfg(test)]
mod tests {
    use typst::visualize::{Cmyk, ProcessColor};

    use super::*;

    #[test]
    fn a_colour_that_the_press_prints_is_found_again_within_the_limit() {
        let (separation, mut random) = (Separation::from(240), fastrand::Rng::with_seed(1));
        for _ in 0..100 {
            let [c, m, y, k] = separation.limited(array::from_fn(|_| random.u8(..))).map(|ink| f32::from(ink) / 255.0);
            // Typst reads the same profile with other code.
            let shown = ProcessColor::Cmyk(Cmyk { c, m, y, k }).to_rgb();
            let colour = [shown.red, shown.green, shown.blue].map(|light| (255.0 * light).round() as u8);
            let inks = separation.inks(colour);
            let (printed, wanted) = (TABLES.colour_of(inks), lab_of(colour));
            let difference = (0..3).map(|axis| squared(printed[axis] - wanted[axis])).sum::<f64>().sqrt();
            assert!(difference < 6.0, "{colour:?} as {inks:?} is {difference} away");
            assert!(inks.map(u32::from).iter().sum::<u32>() <= 612, "{inks:?}");
        }
    }

    #[test]
    fn greys_take_black_ink_alone_until_it_is_solid() {
        let separation = Separation::from(240);
        assert!((SOLID_BLACK..=255).all(|grey| separation.inks([grey; 3])[..3] == [0; 3]));
        assert_eq!([255, SOLID_BLACK, 0].map(|grey| separation.inks([grey; 3])), [[0; 4], [0, 0, 0, 255], RICH_BLACK]);
    }
}
