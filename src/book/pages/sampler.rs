//! `data/sampler.json`: a puzzle of each variant, all of one size.

use serde_json::json;

use super::DataFile;
use super::drawing::Drawing;
use super::layout::Metrics;
use crate::verify::Verified;

/// In points. The sheet is a poster, on which the largest figures can still be read.
const SIDE: f64 = 240.0;
const LEAST_TYPE: f64 = 7.0;

pub(crate) fn sampler_data(puzzles: &[Verified]) -> DataFile {
    let sample = |verified: &Verified| {
        let metrics = Metrics::about(verified.puzzle().variant(), SIDE, LEAST_TYPE);
        json!({ "puzzle": Drawing::new(verified), "metrics": metrics })
    };
    DataFile::json("sampler", &json!({ "side": SIDE, "samples": Vec::from_iter(puzzles.iter().map(sample)) }))
}
