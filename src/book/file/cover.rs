//! `[cover]`.

use std::path::PathBuf;

use super::keys::keys;
use super::kind::Content;
use super::{Colour, Length, Whole};

keys! {
    #[serde(default)]
    pub(crate) struct CoverFile {
        /// The text on the back. Without it, the back has an invitation and the rules.
        #[key(label = "Text on the back", common, long)]
        pub blurb: Option<String>,
        /// One such as `"#14315c"`, or `navy`, `blue`, `teal`, `green`, `yellow`, `orange`, `red`, `burgundy`,
        /// `purple`, `black` or `white`. Unless you choose, it is that of your finished front or back beside the spine,
        /// or else the theme's.
        #[key(label = "Cover colour", common)]
        pub colour | "color": Option<Colour>,
        /// Words of the title that get a line of their own on the front, as large as fits, such as `"1000+"`.
        #[key(label = "Large words of the title")]
        pub big: Option<String>,
        /// A finished front, as a picture or a PDF of one page. No words are added to it.
        #[key(label = "Your finished front", accepts = Content::Pages, own)]
        pub front: Option<PathBuf>,
        /// A finished back, as a picture or a PDF of one page. Only the barcode is added to it.
        #[key(label = "Your finished back", accepts = Content::Pages, own)]
        pub back: Option<PathBuf>,
        /// The number of the puzzle on the front.
        #[key(label = "Puzzle on the front", own, unstated = Whole(1_usize))]
        pub puzzle: Option<Whole<usize>>,
        /// A picture for the front, in place of the puzzle.
        #[key(label = "Picture on the front", accepts = Content::Picture, rival = "art")]
        pub image: Option<PathBuf>,
        /// A picture that runs off the edges of the front or, if it is wide, of the whole cover.
        #[key(label = "Background art", accepts = Content::Picture, rival = "image")]
        pub art: Option<PathBuf>,
        /// Whether to print the ISBN's barcode. Unless you choose, that depends on the printer.
        pub barcode: Option<bool>,
        /// The spine's width, such as `"0.31in"` or `"8mm"`, in place of the printer's formula. IngramSpark needs it.
        #[key(own)]
        pub spine_width: Option<Length>,
    }
}
