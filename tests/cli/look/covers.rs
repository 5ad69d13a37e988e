//! What a cover shows: the series, the back, large print, the logo and art.

use super::*;

const NAMES: &str = "title = 'Title'\nseries = 'Fireside'\nvolume = 12\nauthor = 'Writer'\ntrim = '6x9'\n";

/// The pixels of a cover.
fn preview(folder: &Folder, flags: &str) -> RgbImage {
    folder.cover_sheet(&format!("--preview look {flags}"));
    image::open(folder.path("look/cover.png")).unwrap().into_rgb8()
}

#[test]
fn the_series_and_the_volume_are_on_the_title_page_the_front_and_the_spine() {
    let folder = folder_with(NAMES);
    for (theme, language, volume) in
        [("modern", "en", "Volume12"), ("classic", "de", "Band12"), ("playful", "es", "Volumen12")]
    {
        let flags = format!("--theme {theme} --language {language}");
        let title_page = folder.book_pages(&flags)[0].text();
        let book =
            "cover book.toml --variant classic --level gentle --seeds 1..80 --no-lessons --per-page 1 -o wide.pdf";
        folder.run(&format!("{book} --spine-width 0.5in {flags}")).succeeds();
        let cover = &pdf::read(folder.bytes("wide.pdf"))[0];
        let [spine, front] = [(441.0, 477.0), (477.0, 999.0)].map(|(x0, x1)| Rect::new(x0, 0.0, x1, 666.0));
        for text in [title_page, cover.text_in(spine), cover.text_in(front)] {
            ["Title", "Fireside", volume, "Writer"].iter().for_each(|words| assert_has(&text, words));
        }
    }
}

#[test]
fn long_names_fit_the_smallest_cover_of_every_theme() {
    let [title, series, subtitle, author] = ["Title", "Series", "Under", "Name"].map(|word| [word; 12].join(" "));
    let names = format!("title = '{title}'\nseries = '{series}'\nsubtitle = '{subtitle}'\nauthor = '{author}'");
    let folder = folder_with(&format!("{names}\nvolume = 100\nlogo = 'logo.png'\ntrim = '5x8'"));
    folder.paint("logo.png", [600, 200], [0; 3]);
    for theme in THEMES {
        let cover = folder.cover_sheet(&format!("--theme {theme}"));
        // Small capitals read back in either case.
        let front = cover.text_in(halves(&cover)[1]).to_lowercase();
        [&title, &series, &subtitle, &author].iter().for_each(|words| assert_has(&front, &words.to_lowercase()));
    }
}

#[test]
fn the_back_is_filled_down_to_the_barcode() {
    let folder = folder_with("");
    for (theme, trim) in THEMES.into_iter().zip(["5x8", "6x9", "letter"]) {
        let cover = folder.cover_sheet(&format!("--theme {theme} --trim {trim}"));
        let [back, _] = halves(&cover);
        assert_has(&cover.text_in(back), "Puzzle 2 · Gentle");
        for eighth in 1..6 {
            let [top, bottom] = [eighth, eighth + 1].map(|line| back.height() * f64::from(line) / 8.0);
            assert_ne!(cover.text_in(Rect::new(0.0, top, back.x1, bottom)), "", "{theme}, eighth {eighth}");
        }
    }
}

#[test]
fn the_front_of_a_large_print_book_says_so() {
    let folder = folder_with("");
    for theme in THEMES {
        for flag in ["--large-print", ""] {
            let cover = folder.cover_sheet(&format!("--theme {theme} {flag}"));
            assert_eq!(cover.text_in(halves(&cover)[1]).contains("Largeprint"), !flag.is_empty(), "{theme}");
        }
    }
}

#[test]
fn a_theme_has_its_own_colour_unless_one_is_given() {
    let folder = folder_with("trim = '5x8'");
    let ground = |theme| {
        let cover = preview(&folder, &format!("--theme {theme}"));
        cover.get_pixel(4, cover.height() / 2).0
    };
    assert_eq!(THEMES.map(ground), [[0x14, 0x31, 0x5c], [0x5e, 0x17, 0x24], [0xff, 0xcc, 0x29]]);
    folder.write("book.toml", "trim = '5x8'\ncover.colour = 'navy'");
    assert_eq!(ground("playful"), [0x14, 0x31, 0x5c]);
}

#[test]
fn art_runs_off_the_edges_and_stays_from_under_the_words() {
    const GREEN: [u8; 3] = [0, 255, 0];
    let folder = folder_with(&format!("{NAMES}publisher = 'House'\ncover.art = 'art.png'"));
    for (theme, size, wraps) in
        [("modern", [60, 90], false), ("classic", [130, 90], true), ("playful", [130, 90], true)]
    {
        let pixels = preview(folder.paint("art.png", size, GREEN), &format!("--theme {theme}"));
        let (right, bottom) = (pixels.width() - 2, pixels.height() - 2);
        let is_art = |x, y| pixels.get_pixel(x, y).0 == GREEN;
        assert_eq!([is_art(right, 0), is_art(right, bottom), is_art(0, 0)], [true, true, wraps], "{theme}");

        let cover = &pdf::read(folder.bytes("cover.pdf"))[0];
        assert_has(&cover.text_in(halves(cover)[1]), "Title");
        let pixel = |points: f64| (points * f64::from(pixels.width()) / cover.size.0) as u32;
        for letter in &cover.letters {
            assert!(!is_art(pixel(letter.ink.x0 - 1.0), pixel(letter.ink.y0 - 1.0)), "{theme}: {}", letter.text);
        }
    }
}

#[test]
fn the_logo_is_on_the_title_page_the_front_and_the_back() {
    const RED: [u8; 3] = [255, 0, 0];
    let folder = folder_with("logo = 'art/logo.png'\ntrim = '5x8'");
    let cover = preview(folder.paint("art/logo.png", [600, 300], RED), "");
    let on_the_front = cover.enumerate_pixels().filter(|pixel| pixel.2.0 == RED).map(|(x, ..)| 2 * x > cover.width());
    assert_eq!(std::collections::BTreeSet::from_iter(on_the_front).len(), 2);

    folder.book_pages("--preview pages");
    let first = folder.list("pages").into_iter().find(|name| name.ends_with("1.png")).unwrap();
    assert!(image::open(folder.path("pages").join(first)).unwrap().into_rgb8().pixels().any(|pixel| pixel.0 == RED));

    folder.write("art/logo.png", "no picture").run(&format!("book {TINY}")).exits(2).says("logo.png is damaged");
}
