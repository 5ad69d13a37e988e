//! The files of the browser player.

use include_dir::{Dir, include_dir};

use crate::files;
use crate::language::{Language, Symbols};
use crate::model::{Id, Puzzle, Variant};

static PLAYER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/player");

/// Whether the player, which makes puzzles by itself from their ids, knows this variant.
pub(crate) fn can_play(variant: Variant) -> bool {
    [Variant::Sandwich, Variant::Classic, Variant::Windmill, Variant::Samurai].contains(&variant)
}

/// Where the player at `url` opens this puzzle, if the link is short enough for a printed QR code.
pub(crate) fn link(
    url: &str,
    id: Option<Id>,
    _puzzle: &Puzzle,
    _language: Language,
    _symbols: &Symbols,
) -> Option<String> {
    id.filter(|id| can_play(id.variant)).map(|id| format!("{url}#{id}"))
}

/// The player's files, by path from the site's folder.
pub(crate) fn player_files() -> Vec<(String, &'static [u8])> {
    files::embedded_files(&PLAYER)
}

/// A page that leads to `id`, since systems drop the `#…` when they open a local file.
pub(crate) fn doorway(id: Option<Id>) -> String {
    let target = id.map_or("index.html".to_owned(), |id| format!("index.html#{id}"));
    format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>gridpress</title>\n\
         <meta http-equiv=\"refresh\" content=\"0; url={target}\">\n<a href=\"{target}\">Play</a>\n"
    )
}
