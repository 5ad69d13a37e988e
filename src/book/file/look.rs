//! The designs that a book can have.

use crate::model::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Theme as "theme" {
        #[default]
        Modern = "modern",
        Classic = "classic",
        Playful = "playful",
    }
}
