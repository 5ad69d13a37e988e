//! A killer cage's dashed outline, and the sum that breaks it.

use serde::Serialize;

use super::Point;
use super::outline::outlines;
use crate::model::{Cage, Figure};

const INSET_TENTHS: i32 = 1;

/// A closed, dashed line a tenth of a cell inside a cage.
///
/// Each side is a whole number of fifths of a cell long, so dashes at that pitch can turn every corner alike.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CageOutline {
    /// In order, with the cage on the right hand.
    pub corners: Vec<Point>,
    /// The sum. It takes the place of the first corner, which is then the top left of the cage's first cell.
    pub label: Option<String>,
}

impl CageOutline {
    pub(super) fn around(figure: &Figure, cage: &Cage) -> impl Iterator<Item = Self> {
        let mut label = cage.sum.map(|sum| sum.to_string());
        let outlines = outlines(figure, &cage.cells, INSET_TENTHS);
        outlines.into_iter().map(move |corners| Self { corners, label: label.take() })
    }
}
