//! The digits and lines of grids, and the fonts of each kind of type.

use gridpress::Variant;
use kurbo::Shape;

use super::*;
use crate::pdf::Letter;

const HEAVIEST: &str = "digit_size = '130%'\ndigit_weight = 'black'\nline_weight = '300%'\nline_ink = '100%'";
const LIGHTEST: &str = "digit_size = '60%'\ndigit_weight = 'regular'\nline_weight = '50%'\nline_ink = '20%'";

/// A classic puzzle by itself, in the look of a book with these `keys`. Its cells are 32 pt wide.
fn single(keys: &str, flags: &str) -> Page {
    let folder = folder_with(keys);
    folder.run(&format!("show classic-gentle-1 --book book.toml -o one.pdf {flags}")).succeeds();
    pdf::read(folder.bytes("one.pdf")).remove(0)
}

/// The width and the darkness of the lines between cells, between boxes and round the grid.
fn lines(page: &Page) -> Vec<(f64, f32)> {
    page.paths.iter().filter_map(|painted| Some((painted.pen?.0, painted.darkness))).collect()
}

#[test]
fn digits_and_lines_take_the_size_weight_and_ink_that_the_style_gives() {
    let [usual, heavy, light] = ["", HEAVIEST, LIGHTEST].map(|keys| single(&format!("[style]\n{keys}"), ""));
    let percent = |page: &Page| (100.0 * page.letters[0].size / usual.letters[0].size).round();
    assert_eq!([percent(&heavy), percent(&light)], [130.0, 60.0]);
    assert!(usual.letters[0].is_bold && !light.letters[0].is_bold);

    let [usual, heavy, light] = [usual, heavy, light].map(|page| lines(&page));
    assert!(heavy[0].0 > 2.0 * usual[0].0 && heavy[1].0 > 2.0 * usual[1].0, "{heavy:?}");
    assert!(light[0].0 == 0.75 && light[1].0 < usual[1].0, "{light:?}");
    assert!(light[0].1 < usual[0].1 - 0.15 && heavy[0].1 == heavy[1].1, "{light:?} {heavy:?}");
    assert!(heavy[1].0 > 2.3 * heavy[0].0 && light[1].0 > 1.7 * light[0].0, "{light:?} {heavy:?}");
}

#[test]
fn an_answer_tells_its_givens_in_any_weight_and_font() {
    let givens = single("", "").letters.len();
    for keys in ["digit_weight = 'regular'", "digit_font = 'Fredoka'"] {
        let answer = single(&format!("[style]\n{keys}"), "--solution");
        assert_eq!(answer.letters.iter().filter(|letter| letter.is_bold).count(), givens, "{keys}");
    }
}

/// What any digit within a figure touches: a line, a dash, a dot or another digit.
fn collisions(page: &Page) -> Vec<String> {
    let is_in_figure =
        |letter: &&Letter| page.outlines.iter().any(|it| it.width() > 45.0 && it.contains(letter.ink.center()));
    let digits = Vec::from_iter(page.letters.iter().filter(is_in_figure));
    // A thermometer is round, and lies under its digits. A cage's outline is broken at its sum.
    let strokes = page.strokes.iter().filter(|stroke| !stroke.is_round || stroke.width < 2.0);
    let black = page.paths.iter().filter(|painted| painted.pen.is_none() && painted.darkness > 0.8);
    let dots = black.flat_map(|painted| painted.path.segments()).map(|arc| arc.bounding_box());
    let dots = Vec::from_iter(dots);
    let touches = |digit: &&&Letter| {
        let others = digits.iter().filter(|other| other.size != digit.size).map(|other| other.ink);
        strokes.clone().any(|stroke| stroke.touches(digit.ink))
            || dots.iter().copied().chain(others).any(|other| other.intersect(digit.ink).area() > 0.0)
    };
    digits.iter().filter(touches).map(|digit| format!("{} at {:.0}", digit.text, digit.ink.center())).collect()
}

#[test]
fn every_variant_passes_preflight_and_keeps_its_digits_clear_at_both_extremes() {
    let section = |variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\nseeds = '1..1'\n");
    let sections = String::from_iter(Variant::ALL.iter().map(section));
    for (theme, style) in [("classic", LIGHTEST), ("modern", HEAVIEST)] {
        let pages = "[pages]\nrules = false\nlessons = false\nopeners = false\ntitle = false";
        let folder =
            folder_with(&format!("theme = '{theme}'\nprinter = 'ingram'\n{pages}\n[style]\n{style}\n{sections}"));
        folder.run("book book.toml").succeeds();
        let pages = (1..).zip(pdf::read(folder.bytes("book.pdf")));
        let found = pages.map(|(number, page)| (number, collisions(&page))).filter(|(_, found)| !found.is_empty());
        assert_eq!(Vec::from_iter(found), [], "{style}");
    }
}

#[test]
fn titles_text_and_digits_each_take_their_own_font() {
    let families = |keys: &str| {
        let folder = folder_with(&format!("title = 'T'\n{keys}"));
        folder.write("own.ttf", include_bytes!("../../../fonts/fredoka/Fredoka-SemiBold.ttf"));
        folder.book_pages("");
        folder.run("show classic-gentle-1 --book book.toml -o one.pdf").succeeds();
        ["book.pdf", "one.pdf"].map(|name| {
            let fonts = folder.fonts_of(name);
            let all = ["Inter", "SourceSerif", "Playfair", "Nunito", "Fredoka"].into_iter();
            Vec::from_iter(all.filter(|family| fonts.iter().any(|font| font.starts_with(family)))).join(" ")
        })
    };
    let all = "[style]\ntitle_font = 'playfair display'\ntext_font = 'Source Serif 4'\ndigit_font = 'Nunito'";
    assert_eq!(families(all), ["SourceSerif Playfair Nunito", "Nunito"]);
    assert_eq!(families("font = 'Nunito'\n[style]\ndigit_font = 'Fredoka'"), ["Nunito Fredoka", "Fredoka"]);
    // A file that is brought for the titles leaves the text and the digits to the theme.
    let brought = "theme = 'classic'\nfonts = ['own.ttf']\n[style]\ntitle_font = 'Fredoka'";
    assert_eq!(families(brought), ["SourceSerif Fredoka", "SourceSerif"]);
}

#[test]
fn the_cover_of_each_theme_takes_the_font_for_titles() {
    let folder = folder_with("font = 'Inter'\n[style]\ntitle_font = 'Nunito'");
    for theme in THEMES {
        folder.cover_sheet(&format!("--theme {theme}"));
        assert!(folder.fonts_of("cover.pdf").iter().any(|font| font.starts_with("Nunito")), "{theme}");
    }
}

#[test]
fn an_unknown_font_is_named_with_its_key() {
    for key in ["title_font", "text_font", "digit_font"] {
        let folder = folder_with(&format!("[style]\n{key} = 'Nunitto'"));
        let outcome = folder.run(&format!("book {TINY}")).exits(2);
        outcome.says(&format!("`{key}`: unknown font `Nunitto`; the nearest is `Nunito`"));
    }
}
