//! Regions in a drawing: a heavy wall round each, and dotted lines between its cells.

use super::lines::Weight;
use super::walls::{Edge, Walls};
use super::{Drawing, Place};
use crate::model::UnitKind;

pub(super) const WALLS: Walls = Walls { edge, label: |_, _| String::new() };

fn edge(drawing: &Drawing, one: Place, other: Place) -> Edge {
    match [one, other].map(|place| drawing.unit_at(place, UnitKind::Region)) {
        [None, None] => Edge::Solid(Weight::None),
        [one, other] if one == other => Edge::Dotted,
        _ => Edge::Solid(Weight::Heavy),
    }
}
