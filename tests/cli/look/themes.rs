//! The three themes, and the title page.

use gridpress::Variant;

use super::*;
use crate::pages::assert_printed_truly;

#[test]
fn every_variant_reads_back_in_every_theme() {
    let section = |variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\nseeds = '1..1'\n");
    for theme in ["classic", "playful"] {
        let folder = folder_with(&Variant::ALL.iter().map(section).collect::<String>());
        let outcome = folder.run(&format!("book book.toml --theme {theme} --no-lessons --printer ingram")).succeeds();
        assert!(!outcome.err.contains("font"), "{}", outcome.err);
        assert_printed_truly(&folder, Variant::ALL.len());
    }
}

#[test]
fn each_theme_has_its_own_type_on_the_pages_and_the_cover() {
    let folder = folder_with("subtitle = 'Größe, cœur y ¿año?'");
    for (theme, families) in
        [("modern", ["Inter"; 2]), ("classic", ["SourceSerif4", "Playfair"]), ("playful", ["Nunito", "Fredoka"])]
    {
        folder.book_pages(&format!("--theme {theme}"));
        folder.cover_sheet(&format!("--theme {theme}"));
        for fonts in ["book.pdf", "cover.pdf"].map(|name| folder.fonts_of(name)) {
            assert!(families.iter().all(|family| fonts.iter().any(|font| font.starts_with(family))), "{fonts:?}");
            assert!(fonts.iter().all(|font| families.iter().any(|family| font.starts_with(family))), "{fonts:?}");
        }
    }
}

#[test]
fn large_print_has_no_serif_and_no_italic() {
    let folder = folder_with("subtitle = 'Under'\ndedication = 'For you'\nintroduction_file = 'intro.md'");
    folder.write("intro.md", "Plain and *stressed*.");
    for theme in THEMES {
        let pages = folder.book_pages(&format!("--theme {theme} --large-print"));
        let fonts = folder.fonts_of("book.pdf").join(" ");
        assert!(["Serif", "Playfair", "Italic"].iter().all(|name| !fonts.contains(name)), "{fonts}");
        let introduction = pages.iter().find(|page| page.shows("Plain and stressed")).unwrap();
        let bold = introduction.letters.iter().filter(|letter| letter.is_bold).map(|letter| letter.text.as_str());
        assert_has(&bold.collect::<String>(), "stressed");
    }
}

#[test]
fn a_book_of_days_with_no_opener_takes_a_theme_and_so_does_its_feed() {
    let days = "theme = 'classic'\nseparate_key = true\n[[section]]\nfirst_date = 2027-03-01\nlast_date = 2027-03-01";
    let folder = folder_with(days);
    folder.run("book book.toml --no-lessons").succeeds();
    folder.run("feed book.toml --format pdf").succeeds();
    assert!(folder.fonts_of("feed/2027-03-01.pdf").iter().any(|font| font.starts_with("Playfair")));
}

#[test]
fn the_users_font_wins_over_a_themes() {
    let folder = folder_with("theme = 'classic'\nfont = 'nunito'");
    folder.book_pages("");
    let fonts = folder.fonts_of("book.pdf");
    assert!(!fonts.is_empty() && fonts.iter().all(|font| font.starts_with("Nunito")), "{fonts:?}");
}

#[test]
fn symbols_that_a_themes_font_lacks_all_come_from_one_font() {
    let folder = folder_with("theme = 'classic'\nsymbols = 'shapes'");
    folder.run("show 6x6-gentle-1 --solution --book book.toml -o one.pdf").succeeds();
    let fonts = folder.fonts_of("one.pdf");
    assert!(!fonts.is_empty() && fonts.iter().all(|font| font.starts_with("Inter")), "{fonts:?}");
}

#[test]
fn cell_lines_are_grey_and_box_lines_black() {
    for theme in THEMES {
        let folder = folder_with(&format!("theme = '{theme}'"));
        folder.run("show classic-gentle-1 --book book.toml --dpi 720 -o one.png").succeeds();
        let picture = image::open(folder.path("one.png")).unwrap().into_luma8();
        // At ten pixels a point, the margin is 40 wide and a cell 320.
        let line = |number: u32| picture.get_pixel(40 + 320 * number, 40 + 320 + 40).0[0];
        assert!((90..160).contains(&line(1)) && line(3) == 0, "{theme}: {} and {}", line(1), line(3));
    }
}

#[test]
fn only_a_sandwich_book_has_the_sandwich_ornament() {
    for (variant, digits) in [("sandwich", "159"), ("classic", "123"), ("killer", "6123"), ("samurai", "")] {
        let folder = folder_with("title = 'T'");
        folder.run(&format!("book book.toml --variant {variant} --level gentle --seeds 1..1 --no-lessons")).succeeds();
        assert_eq!(pdf::read(folder.bytes("book.pdf"))[0].text(), format!("T{digits}"));
    }
}
