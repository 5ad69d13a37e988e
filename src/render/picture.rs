//! Users' pictures, made fit for where they are printed.

use std::path::Path;

use anyhow::Result;

use crate::book::Press;

/// Where a picture is printed.
#[derive(Clone, Copy)]
pub(crate) enum Surface {
    Page,
    /// On this colour, in sRGB.
    Cover([u8; 3]),
}

/// The bytes of an image that Typst can place, and that `press` takes on `surface`.
pub(crate) fn read_picture(path: &Path, _press: Press, _surface: Surface) -> Result<Vec<u8>> {
    super::read_image(path)
}
