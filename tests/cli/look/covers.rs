//! What a cover shows: the series, the back, large print, the logo and art.

use kurbo::Shape;

use super::*;
use crate::pdf::Letter;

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

#[test]
fn a_clear_logo_stands_on_the_ground_and_a_dark_one_is_reversed() {
    const NAVY: [u8; 3] = [0x14, 0x31, 0x5c];
    let folder = folder_with("logo = 'logo.png'\ntrim = '5x8'\nprinter = 'kdp'");
    for (ink, printed) in [([255, 0, 0], [255, 0, 0]), ([0; 3], [255; 3])] {
        let alpha = |x| if x < 300 { 0 } else { 255 };
        let logo = image::RgbaImage::from_fn(600, 300, |x, _| [ink[0], ink[1], ink[2], alpha(x)].into());
        logo.save(folder.path("logo.png")).unwrap();
        folder
            .run("cover book.toml --variant 4x4 --level gentle --count 16 --per-page 1 --no-lessons --preview look")
            .succeeds();
        let cover = image::open(folder.path("look/cover.png")).unwrap().into_rgb8();
        // The back has only the logo in its lower left corner.
        let corner = image::imageops::crop_imm(&cover, 0, cover.height() - 200, 300, 200).to_image();
        let row = Vec::from_iter((0..300).map(|x| corner.get_pixel(x, 70).0));
        let start = row.iter().position(|&pixel| pixel != NAVY).unwrap();
        assert!(start > 150 && row[start + 20] == printed, "{start}: {:?}", row[start + 20]);
        assert!(!String::from_utf8_lossy(&folder.bytes("cover.pdf")).contains("/SMask"));
    }
}

/// Art of so many pixels in `colour`, with a white square of a tenth of its width in the top right corner.
fn paint_art(folder: &Folder, name: &str, [width, height]: [u32; 2], colour: [u8; 3]) {
    let pixel = |x, y| Rgb(if 10 * x >= 9 * width && 10 * y < width { [255; 3] } else { colour });
    RgbImage::from_fn(width, height, pixel).save(folder.path(name)).unwrap();
}

#[test]
fn a_finished_front_lies_where_its_shape_says_and_gives_the_cover_its_colour() {
    const GREEN: [u8; 3] = [20, 120, 60];
    let folder = folder_with(&format!("{NAMES}cover.front = 'front.png'"));
    // Each with the inches from the sheet's right and top edges to the white square's far corner.
    for (size, message, corner) in [
        ([480, 720], "with no bleed", [0.725, 0.725]),
        ([490, 740], "with its bleed", [0.6125, 0.6125]),
        ([500, 740], "with its bleed", [0.625, 0.625]),
        ([500, 800], "of it is cut off: 0.30 in (7.6 mm) at each of its top and bottom", [0.725, 0.425]),
    ] {
        paint_art(&folder, "front.png", size, GREEN);
        let outcome = folder.run(&format!("cover {TINY} --preview look")).succeeds().says(message);
        assert_eq!(outcome.err.matches("the cover's `front` prints at").count(), 1, "{}", outcome.err);
        let pixels = image::open(folder.path("look/cover.png")).unwrap().into_rgb8();
        let (right, is_white) = (pixels.width() - 2, |x, y| pixels.get_pixel(x, y)[0] > 140);
        let found =
            [(0..300).filter(|x| is_white(right - x, 0)).count(), (0..300).filter(|&y| is_white(right, y)).count()];
        assert!([0, 1].iter().all(|&at| (found[at] as f64 - 150.0 * corner[at]).abs() < 2.5), "{size:?}: {found:?}");
        assert_eq!([(2, 2), (right, pixels.height() - 2)].map(|(x, y)| pixels.get_pixel(x, y).0), [GREEN; 2]);

        let cover = &pdf::read(folder.bytes("cover.pdf"))[0];
        let [back, front] = halves(cover).map(|half| cover.text_in(half));
        assert!(back.starts_with("Title") && front.is_empty(), "{front}");
    }
}

#[test]
fn a_finished_back_may_be_one_page_of_pdf_and_gets_only_the_barcode() {
    let folder = folder_with(&format!("{NAMES}isbn = '978-0-306-40615-7'\ncover.back = 'back.pdf'"));
    folder.book_pages("");
    let mut art = lopdf::Document::load_mem(&folder.bytes("book.pdf")).unwrap();
    folder
        .write("back.pdf", folder.bytes("book.pdf"))
        .run(&format!("cover {TINY}"))
        .exits(2)
        .says("export the one page");

    art.delete_pages(&Vec::from_iter(2..=art.get_pages().len() as u32));
    art.save(folder.path("back.pdf")).unwrap();
    let flags = "--variant 4x4 --level gentle --count 26 --per-page 1 --no-lessons --printer lulu";
    folder.run(&format!("cover book.toml {flags} -o lulu.pdf")).succeeds().says("with no bleed");
    let cover = &pdf::read(folder.bytes("lulu.pdf"))[0];
    let [back, front] = halves(cover).map(|half| cover.text_in(half));
    assert_eq!(back, "ISBN978-0-306-40615-79780306406157");
    assert_has(&front, "Title");
}

/// The letters of `words`, where the front first has them.
fn letters_of<'a>(cover: &'a Page, words: &str) -> Vec<&'a Letter> {
    let letters = Vec::from_iter(cover.letters_in(halves(cover)[1]));
    let wanted = words.to_lowercase().replace(' ', "");
    let spells = |run: &&[&Letter]| String::from_iter(run.iter().map(|it| it.text.to_lowercase())) == wanted;
    letters
        .windows(wanted.chars().count())
        .find(spells)
        .unwrap_or_else(|| panic!("no {words}: {}", cover.text()))
        .into()
}

#[test]
fn big_words_have_a_line_of_their_own_in_every_theme() {
    let folder = folder_with("title = 'Over 1000+ Sudoku Games'\ncover.big = '1000+'");
    for theme in THEMES {
        let cover = folder.cover_sheet(&format!("--theme {theme}"));
        let [before, big, after] = ["Over", "1000+", "Sudoku"].map(|words| letters_of(&cover, words)[0]);
        assert!(big.size > 120.0 && big.size > 1.6 * after.size && before.size == after.size, "{theme}: {}", big.size);
        assert!(before.ink.y1 < big.ink.y0 && big.ink.y1 < after.ink.y0, "{theme}");
    }
    folder.write("book.toml", "title = '1000 Games'\ncover.big = '100'");
    folder.run(&format!("cover {TINY}")).exits(2).says("give whole words of the title");
}

#[test]
fn a_titles_last_word_is_not_left_alone() {
    let cover = folder_with("title = 'Shape Sudoku for Kids'\ntrim = '8.5x8.5'").cover_sheet("--theme playful");
    let [before, last] = ["for", "Kids"].map(|word| letters_of(&cover, word)[0].ink.y1);
    assert!((before - last).abs() < 2.0);
}

#[test]
fn the_title_leads_a_crowded_front_and_nothing_touches_it() {
    const TITLE: &str = "The Very Large Book of Overlapping Sudoku to Keep a Mind Sharp on Long Evenings";
    const SUBTITLE: &str = "Dozens of hand-chosen puzzles with clear rules and all the answers at the back";
    let names = "series = 'The Grand Old Armchair Puzzle Library'\nvolume = 12\nauthor = 'A Guild of Puzzle Makers'";
    let folder = folder_with(&format!("title = '{TITLE}'\nsubtitle = '{SUBTITLE}'\n{names}"));
    for flags in [
        "--theme classic --trim 8x10 --variant sohei --large-print",
        "--theme playful --trim 8.25x6 --variant classic --large-print",
        "--theme modern --trim 5x8 --variant twodoku",
    ] {
        folder.run(&format!("cover book.toml --level gentle --count 1 --no-lessons {flags}")).succeeds();
        let cover = &pdf::read(folder.bytes("cover.pdf"))[0];
        let [title, subtitle] = [TITLE, SUBTITLE].map(|words| letters_of(cover, words));
        assert!(title[0].size >= 14.0 && title[0].size >= 1.4 * subtitle[0].size, "{flags}: {}", title[0].size);

        let area = title.iter().map(|letter| letter.ink).reduce(|all, ink| all.union(ink)).unwrap().inflate(2.0, 2.0);
        assert_eq!(cover.letters.iter().filter(|letter| letter.ink.overlaps(area)).count(), title.len(), "{flags}");
        let mut ornaments = cover.paths.iter().map(|it| it.path.bounding_box()).filter(|it| it.area() < area.area());
        assert!(ornaments.all(|ornament| !ornament.overlaps(area)), "{flags}");
    }
}
