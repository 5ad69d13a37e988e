//! The rules for a cover.

use anyhow::Result;
use typst::visualize::ImageKind;

use super::marks::{Area, Kind, Surveyor};
use super::{Report, Rule};
use crate::book::Cover;
use crate::render::Document;

const SHARP_DPI: f64 = 300.0;

/// Returns warnings about what will print, but poorly.
pub(in crate::render) fn check_cover(document: &Document, cover: &Cover) -> Result<Vec<String>> {
    let mut report = Report::default();
    let mut warnings = Vec::new();
    let pages = document.paged.pages();
    if pages.len() > 1 {
        report.add(Rule::PageCount, 2, || "a cover is one sheet; shorten what runs over".into());
    }
    report.check_size(1, &pages[0], [cover.width, cover.height]);

    let text_areas = text_areas(cover);
    let marks = Surveyor::default().marks(&pages[0]);
    for mark in &marks {
        report.check_legible(1, mark, Cover::LEAST_TYPE);
        if matches!(mark.kind, Kind::Text { .. }) && text_areas.iter().all(|&area| mark.area.excess(area).is_some()) {
            report.add(Rule::Margins, 1, || {
                format!("{mark} is too near a cut edge or a fold; shorten it, or move it in")
            });
        }
        if !matches!(mark.kind, Kind::Shape) && mark.area.overlap(Area::new(cover.barcode)).is_some() {
            report
                .add(Rule::Barcode, 1, || format!("{mark} lies where the printer puts the barcode; shorten the blurb"));
        }
        if let Kind::Image { image, inches_wide } = mark.kind
            && matches!(image.kind(), ImageKind::Raster(_))
            && image.width() / inches_wide < SHARP_DPI
        {
            let (dpi, pixels) = (image.width() / inches_wide, (SHARP_DPI * inches_wide).ceil());
            warnings.push(format!("the cover's image prints at {dpi:.0} dpi; one {pixels} pixels wide would be sharp"));
        }
    }
    report.into_result().map(|()| warnings)
}

/// The back and the front, and the spine if it may carry text.
fn text_areas(cover: &Cover) -> Vec<Area> {
    let [width, height] = cover.panel;
    let inset = |left: f64, width: f64, side: f64| {
        Area::new([left + side, cover.bleed + cover.safe_margin, width - 2.0 * side, height - 2.0 * cover.safe_margin])
    };
    let spine = cover.spine_type.map(|_| inset(cover.bleed + width, cover.spine, cover.spine_clearance));
    let panels = [cover.bleed, cover.bleed + width + cover.spine].map(|left| inset(left, width, cover.safe_margin));
    panels.into_iter().chain(spine).collect()
}
