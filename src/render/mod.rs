//! Typesetting with embedded Typst: PDFs and images, the page map, and preflight.

mod artwork;
mod batch;
mod cover;
mod document;
mod fonts;
mod interior;
mod picture;
mod preflight;
mod preview;
mod ruler;
mod templates;
mod typesetter;
mod workers;
mod world;

pub(crate) use document::{Document, ImageFormat, excerpt, measure_pdf};
pub(crate) use fonts::embedded_font;
pub(crate) use interior::{Interior, TooLong};
pub(crate) use picture::linked_files;
pub(crate) use preview::{PageRange, write_preview};
pub(crate) use ruler::TextFaces;
pub(crate) use templates::{HOOKS_FILE, copy_of_template};
pub(crate) use typesetter::Typesetter;

/// The stack of any thread that typesets, since Typst recurses deeply.
pub(crate) const STACK_BYTES: usize = 8 << 20;
