//! The files of the browser player, and links into it.

use include_dir::{Dir, include_dir};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::files;
use crate::language::{Language, Symbols};
use crate::model::{Id, Puzzle};

static PLAYER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/player");

/// The bytes in a QR code of 69 modules a side, which prints 35 mm wide. A killer's code fits, and a samurai's does not.
const LONGEST_LINK_TO_CODE: usize = 331;

/// Where the player at `url` opens this puzzle, if the link is short enough for a printed QR code.
pub(crate) fn link(
    url: &str,
    id: Option<Id>,
    puzzle: &Puzzle,
    language: Language,
    symbols: &Symbols,
) -> Option<String> {
    // Links in English and numbers have no query, since those are what the player assumes.
    let page = with_query(url, (language != Language::English).then_some(language), symbols);
    match id {
        Some(id) => Some(format!("{page}#{id}")),
        // A fragment may hold every character of a code as it is.
        None => Some(format!("{page}#{puzzle}")).filter(|link| link.len() <= LONGEST_LINK_TO_CODE),
    }
}

/// The player's files, by path from the site's folder.
pub(crate) fn player_files() -> Vec<(String, &'static [u8])> {
    files::embedded_files(&PLAYER)
}

pub(crate) fn player_file(path: &str) -> Option<&'static [u8]> {
    Some(PLAYER.get_file(path)?.contents())
}

/// Where the player at `url` opens the puzzle with this id or code, however long that is.
pub(crate) fn address(url: &str, puzzle: &str, language: Language, symbols: &Symbols) -> String {
    format!("{}#{puzzle}", with_query(url, Some(language), symbols))
}

/// A page that leads to an id or a code, since systems drop the `?…` and the `#…` when they open a local file.
pub(crate) fn redirect_page(puzzle: Option<&str>, language: Option<Language>, symbols: &Symbols) -> String {
    let fragment = puzzle.map(|puzzle| format!("#{puzzle}")).unwrap_or_default();
    let target = with_query("index.html", language, symbols).replace('&', "&amp;") + &fragment;
    format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>gridpress</title>\n\
         <meta http-equiv=\"refresh\" content=\"0; url={target}\">\n<a href=\"{target}\">Play</a>\n"
    )
}

/// Adds to any query that `url` has, in place of its keys of the same names.
fn with_query(url: &str, language: Option<Language>, symbols: &Symbols) -> String {
    let language = language.map(|language| ("lang=", language.to_string()));
    let symbols = matches!(symbols, Symbols::Characters(_)).then(|| ("symbols=", symbols.to_string()));
    let ours = Vec::from_iter(language.into_iter().chain(symbols));
    if ours.is_empty() {
        return url.to_owned();
    }
    let (page, query) = url.split_once('?').unwrap_or((url, ""));
    let kept = query.split('&').filter(|pair| !pair.is_empty() && !ours.iter().any(|(key, _)| pair.starts_with(key)));
    let added = ours.iter().map(|(key, value)| format!("{key}{}", utf8_percent_encode(value, NON_ALPHANUMERIC)));
    format!("{page}?{}", Vec::from_iter(kept.map(str::to_owned).chain(added)).join("&"))
}

#[cfg(test)]
mod tests {
    use qrcode::{EcLevel, QrCode};

    use super::*;
    use crate::model::{Level, Variant};

    #[test]
    fn a_link_names_only_what_differs_from_english_and_numbers() {
        let id = Id::new(Variant::Size4, Level::Gentle, 7);
        for (url, language, symbols, page) in [
            ("https://a.org/play/", "en", "numbers", "https://a.org/play/"),
            ("https://a.org/?", "en", "numbers", "https://a.org/?"),
            ("https://a.org/?", "de", "numbers", "https://a.org/?lang=de"),
            ("https://a.org/?p=1&lang=fr", "de", "shapes", "https://a.org/?p=1&lang=de&symbols=shapes"),
            ("https://a.org/?lang=fr", "en", "& # + é", "https://a.org/?lang=fr&symbols=%26%23%2B%C3%A9"),
        ] {
            let (language, symbols) = (language.parse().unwrap(), symbols.parse().unwrap());
            let link = link(url, Some(id), &Puzzle::blank(id.variant), language, &symbols);
            assert_eq!(link, Some(format!("{page}#4x4-gentle-7")));
        }
    }

    #[test]
    fn a_code_is_linked_where_it_fits_and_needs_no_escapes() {
        let mut unlinked = Vec::new();
        for &variant in Variant::ALL {
            let verified = crate::generate(Id::new(variant, Level::Gentle, 1)).unwrap();
            let Some(link) =
                link("https://example.org/play/", None, verified.puzzle(), Language::German, Symbols::NUMBERS)
            else {
                unlinked.push(variant);
                continue;
            };
            let (_, code) = link.split_once('#').unwrap();
            assert!(code.chars().all(|symbol| symbol.is_ascii_alphanumeric() || ".,:~-".contains(symbol)), "{code}");
            assert_eq!(code.parse().as_ref(), Ok(verified.puzzle()));
            assert!(QrCode::with_error_correction_level(&link, EcLevel::M).unwrap().width() <= 69);
        }
        let names = Vec::from_iter(unlinked.into_iter().map(Variant::name));
        assert_eq!(names, ["windmill", "samurai", "killerjigsaw", "calcudoku9x9", "kakuro12x12", "kakuro15x15"]);
    }
}
