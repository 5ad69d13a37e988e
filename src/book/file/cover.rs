//! `[cover]`.

use std::path::PathBuf;

use super::keys::keys;
use super::kind::Content;
use super::{Colour, Length, Whole};

keys! {
    #[serde(default)]
    pub(crate) struct CoverFile {
        /// The text on the back cover. Without it, the back has a short invitation to the reader, and the rules.
        #[key(label = "Text on the back", common, long)]
        pub blurb: Option<String>,
        /// The cover's colour. Give a code such as `"#14315c"`, or `navy`, `blue`, `teal`, `green`, `yellow`, `orange`,
        /// `red`, `burgundy`, `purple`, `black` or `white`. Unless you choose, it matches your finished front or back
        /// if you gave one, and is otherwise the theme's colour.
        #[key(label = "Cover colour", common)]
        pub colour | "color": Option<Colour>,
        /// Words of the title to print as large as possible. They get a line of their own on the front, which suits
        /// words such as `"1000+"`.
        #[key(label = "Large words of the title")]
        pub big: Option<String>,
        /// A front cover that you designed yourself, as a picture or a PDF of one page. gridpress adds no words to it.
        #[key(label = "Your finished front", accepts = Content::Pages, own)]
        pub front: Option<PathBuf>,
        /// A back cover that you designed yourself, as a picture or a PDF of one page. gridpress adds only the barcode
        /// to it.
        #[key(label = "Your finished back", accepts = Content::Pages, own)]
        pub back: Option<PathBuf>,
        /// Which of the book's puzzles is shown on the front, by its number.
        #[key(label = "Puzzle on the front", own, unstated = Whole(1_usize))]
        pub puzzle: Option<Whole<usize>>,
        /// A picture for the front, in place of the puzzle.
        #[key(label = "Picture on the front", accepts = Content::Picture, rival = "art")]
        pub image: Option<PathBuf>,
        /// A picture that fills the front and runs off its edges. A wide picture wraps round the whole cover.
        #[key(label = "Background art", accepts = Content::Picture, rival = "image")]
        pub art: Option<PathBuf>,
        /// Whether gridpress prints the ISBN's barcode. Unless you choose, it does so for every printer but KDP, which
        /// adds its own.
        pub barcode: Option<bool>,
        /// The width of the spine, such as `"0.31in"` or `"8mm"`. IngramSpark needs it. For KDP and Lulu, gridpress
        /// works the width out unless you give it.
        #[key(own)]
        pub spine_width: Option<Length>,
    }
}
