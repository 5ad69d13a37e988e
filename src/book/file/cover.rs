//! `[cover]`.

use std::path::PathBuf;

use super::keys::keys;
use super::{Colour, Length, Whole};

keys! {
    #[serde(default)]
    pub(crate) struct CoverFile {
        /// The text on the back. Without it, the back has an invitation and the rules.
        pub blurb: Option<String>,
        /// One such as `"#14315c"`, or `navy`, `blue`, `teal`, `green`, `yellow`, `orange`, `red`, `burgundy`, `purple`,
        /// `black` or `white`. Without it, that is the colour of a finished `front` or `back` beside the spine, or
        /// else the theme's.
        pub colour | "color": Option<Colour>,
        /// Words of the title that get a line of their own on the front, as large as fits, such as `"1000+"`.
        pub big: Option<String>,
        /// A finished front, as a picture or a PDF of one page. None of our words go on it.
        #[key(own)]
        pub front: Option<PathBuf>,
        /// A finished back, in the same forms. Only the barcode goes on it.
        #[key(own)]
        pub back: Option<PathBuf>,
        /// The number of the puzzle on the front.
        #[key(own, unstated = Whole(1_usize))]
        pub puzzle: Option<Whole<usize>>,
        /// A picture for the front, in place of the puzzle.
        #[key(rival = "art")]
        pub image: Option<PathBuf>,
        /// A picture that runs off the edges of the front or, if it is wide, of the whole cover.
        #[key(rival = "image")]
        pub art: Option<PathBuf>,
        /// Whether to print the ISBN's barcode. Without it, the printer decides.
        pub barcode: Option<bool>,
        /// The spine's width, such as `"0.31in"` or `"8mm"`, in place of the printer's formula. IngramSpark needs it.
        #[key(own)]
        pub spine_width: Option<Length>,
    }
}
