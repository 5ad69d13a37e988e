//! A chain's part of a diagram: its cells, and the links between their notes.

use serde::Serialize;

use super::Diagram;
use super::diagram::{Spot, spot};
use super::scene::{Scene, cells_of};
use crate::language::Moment;
use crate::logic::Link;
use crate::model::{Digit, Figure};

/// A line from one note to the next.
#[derive(Serialize)]
pub(super) struct Tie {
    pub ends: [(Spot, Digit); 2],
    pub kind: TieKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum TieKind {
    /// One of the two is right.
    Strong,
    /// They cannot both be right.
    Weak,
    /// The second follows from supposing the first.
    Forced,
}

/// A chain or a wing. The units of its strong links are shaded, and only its own cells show their notes.
pub(super) fn scene(moment: &Moment) -> Scene {
    let figure = moment.board.figure();
    let mut scene = Scene::around(moment, cells_of(moment.units()));
    scene.noted.clone_from(&scene.witnesses);
    // A struck note may see an end of the chain in a grid that no link runs through.
    for &(cell, _) in moment.struck() {
        for &end in &scene.witnesses {
            let joining =
                Vec::from_iter(figure.grids_of(cell).filter(|&grid| figure.common_unit(grid, cell, end).is_some()));
            if !joining.iter().any(|grid| scene.grids.contains(grid)) {
                scene.grids.extend(joining.first());
            }
        }
    }
    scene
}

impl Diagram {
    /// Joins each link to the next in another cell, by these kinds in turn.
    pub(super) fn tie(&mut self, figure: &Figure, links: &[Link], kinds: &[TieKind]) {
        let end = |link: Link| (spot(figure.position(link.cell)), link.digit);
        let pairs = links.windows(2).zip(kinds.iter().cycle()).filter(|(pair, _)| pair[0].cell != pair[1].cell);
        self.ties = pairs.map(|(pair, &kind)| Tie { ends: [end(pair[0]), end(pair[1])], kind }).collect();
    }
}
