//! Where a finished front or back lies on the sheet, which follows from its shape.

use std::path::Path;

use serde::Serialize;

use super::guide::Size;
use crate::book::Cover;
use crate::book::file::{INCH, MILLIMETRE};
use crate::diagnostic::Diagnostic;
use crate::model::named_enum;

/// Two shapes are the same if they differ by no more than this share, as whole pixels and millimetres make them.
const SAME_SHAPE: f64 = 0.002;

named_enum! {
    pub(crate) enum Side as "side" {
        Front = "front",
        Back = "back",
    }
}

/// Each rectangle is a left, a top, a width and a height on the sheet.
#[derive(Serialize)]
pub(crate) struct Placement {
    /// Where templates find the picture.
    path: String,
    /// All of the picture, which covers the panel at least.
    picture: [f64; 4],
    /// The panel and its bleed. The picture is cut off where it reaches beyond this, and mirrored where it falls short.
    area: [f64; 4],
}

/// The bleed that a picture has.
#[derive(Clone, Copy)]
struct Bleed {
    /// At the top, the bottom and the outer edge.
    outer: f64,
    at_spine: f64,
}

impl Bleed {
    const NONE: Self = Self { outer: 0.0, at_spine: 0.0 };
}

impl Cover {
    /// Places the art in `file`, which templates find at `path`, and says what has become of it. `size` is the one that
    /// it was made at, as far as its file tells.
    pub fn place(&self, side: Side, file: &Path, path: String, size: [f64; 2]) -> (Placement, Diagnostic) {
        let bleed = self.bleed_of(size);
        let [left, top, width, height] = self.panel_with(side, bleed.unwrap_or(Bleed::NONE));
        let zoom = (width / size[0]).max(height / size[1]);
        let [across, down] = size.map(|length| zoom * length);
        let cuts = [(across - width) / 2.0, (down - height) / 2.0];
        let area = self.panel_with(side, Bleed { outer: self.bleed, at_spine: 0.0 });
        let placement = Placement { path, picture: [left - cuts[0], top - cuts[1], across, down], area };

        let (file, margin) = (file.display(), if self.hinge > 0.0 { "wrap" } else { "bleed" });
        let message = match bleed {
            Some(Bleed { outer: 0.0, .. }) if self.bleed > 0.0 => Diagnostic::note(format!(
                "{file} is the {side} with no {margin}, so its edges are mirrored to make one"
            )),
            Some(Bleed { outer: 0.0, .. }) => Diagnostic::note(format!("{file} is the {side}")),
            Some(_) => Diagnostic::note(format!("{file} is the {side} with its {margin}")),
            None => {
                let (cut, edges) =
                    if cuts[0] > cuts[1] { (cuts[0], "left and right") } else { (cuts[1], "top and bottom") };
                let hinge = if self.hinge > 0.0 { " or lie in the hinge" } else { "" };
                let percent = 100.0 * (1.0 - width * height / (across * down));
                Diagnostic::warning(format!(
                    "{file} has another shape than this {side}, so it is scaled to fill that, and {percent:.1}% of it is \
                     cut off: {:.2} in ({:.1} mm) at each of its {edges} edges",
                    cut / INCH,
                    cut / MILLIMETRE
                ))
                .remedy(format!("see that no words are lost{hinge}, or make it {}", Size([area[2], area[3]])))
            }
        };
        (placement, message)
    }

    /// Nothing if a picture of this `size` was made for another cover.
    fn bleed_of(&self, size: [f64; 2]) -> Option<Bleed> {
        let outer = self.art_bleed;
        // Design programs put bleed all round a page. None puts a hardcover's wrap there.
        let all_round = (self.hinge == 0.0).then_some(Bleed { outer, at_spine: outer });
        let is_near = |one: f64, other: f64| (one / other - 1.0).abs() <= SAME_SHAPE;
        let fitting = [Bleed::NONE, Bleed { outer, at_spine: 0.0 }].into_iter().chain(all_round).filter_map(|bleed| {
            let [.., width, height] = self.panel_with(Side::Front, bleed);
            is_near(size[0] / size[1], width / height).then_some((bleed, is_near(size[1], height)))
        });
        // A square has the same shape with bleed all round as with none, so its size decides. Failing that, it is
        // taken to have none, and nothing of it is lost.
        fitting.min_by_key(|&(_, is_its_size)| !is_its_size).map(|(bleed, _)| bleed)
    }

    fn panel_with(&self, side: Side, Bleed { outer, at_spine }: Bleed) -> [f64; 4] {
        let left = match side {
            Side::Front => self.front_left - at_spine,
            Side::Back => self.bleed - outer,
        };
        [left, self.bleed - outer, self.panel[0] + outer + at_spine, self.panel[1] + 2.0 * outer]
    }
}
