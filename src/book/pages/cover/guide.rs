//! `data/guide.json`: the sizes that the designer of a cover needs.

use std::fmt;

use serde_json::json;

use crate::book::file::{INCH, MILLIMETRE};
use crate::book::{Book, Cover, DataFile};

const DPI: f64 = 300.0;

/// A width and a height in points.
pub(super) struct Size(pub [f64; 2]);

impl Size {
    /// In inches, millimetres and pixels.
    fn in_each_unit(&self) -> [String; 3] {
        [(INCH, 3, "in"), (MILLIMETRE, 1, "mm"), (INCH / DPI, 0, "pixels")].map(|(unit, decimals, name)| {
            // Half a pixel is rounded up, as design programs do.
            let [width, height] = self.0.map(|length| length / unit + 1e-6);
            format!("{width:.decimals$} x {height:.decimals$} {name}")
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [inches, _, pixels] = self.in_each_unit();
        write!(f, "{inches} ({pixels})")
    }
}

impl Cover {
    pub fn guide_data(&self, book: &Book, pages: usize) -> DataFile {
        let [width, height] = self.panel;
        let margin = if self.hinge > 0.0 { "wrap" } else { "bleed" };
        let (purpose, sizes) = match self.barcode {
            Some([.., barcode_width, barcode_height]) => (
                format!(
                    "A {} of {} for {}: {pages} pages, with {} ink on {} paper",
                    book.binding,
                    book.trim,
                    book.printer.rules().name,
                    book.ink,
                    book.paper
                ),
                vec![
                    ("The whole sheet".to_owned(), [self.width, self.height]),
                    (format!("A front or a back, with its {margin}"), [width + self.bleed, self.height]),
                    (format!("A front or a back, with no {margin}"), self.panel),
                    ("The spine".to_owned(), [self.spine, height]),
                    ("The barcode".to_owned(), [barcode_width, barcode_height]),
                ],
            ),
            None => (format!("A book of {} for screens", book.trim), vec![("The front".to_owned(), self.panel)]),
        };
        let sizes = Vec::from_iter(sizes.into_iter().map(|(name, size)| (name, Size(size).in_each_unit())));
        let data =
            json!({ "cover": self, "text_areas": self.text_areas(), "purpose": purpose, "sizes": sizes, "dpi": DPI });
        DataFile::json("guide", &data)
    }
}
