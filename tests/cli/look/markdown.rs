//! Chapters from Markdown files.

use super::*;

fn with_introduction(markdown: impl AsRef<[u8]>) -> Folder {
    let folder = folder_with("introduction_file = 'text/intro.md'\npages = { contents = false }");
    folder.write("text/intro.md", markdown);
    folder
}

/// It comes after the title and copyright pages.
fn introduction(folder: &Folder, flags: &str) -> Page {
    folder.book_pages(flags).swap_remove(2)
}

#[test]
fn its_marks_become_type_and_the_book_files_stay_as_typed() {
    let folder = with_introduction(
        "# Introduction\n\nA *slant* and **weight**.\n\n## Part\n\n- one\n  - two\n\n3. three\n4. four\n\n> Said -- so...",
    );
    let closing = "closing = [{ title = 'Typed', text = '*a* \"b\" # c' }, { title = 'Read', file = 'about.md' }]";
    folder.write("book.toml", format!("{}\n{closing}", folder.text("book.toml"))).write("about.md", "_Last_ words");
    for theme in THEMES {
        let pages = folder.book_pages(&format!("--theme {theme}"));
        assert_eq!(pages[2].text(), "IntroductionAslantandweight.Part•one–two3.three4.fourSaid–so…3");
        assert_has(&text_of(&pages), "Typed *a* \"b\" # c");
        assert!(pages.last().unwrap().shows("Read Last words"));
        assert!(folder.fonts_of("book.pdf").iter().any(|font| font.ends_with("-Italic")), "{theme}");
    }
    let page = introduction(&folder, "");
    let bold = page.letters.iter().filter(|letter| letter.is_bold).map(|letter| letter.text.as_str());
    assert_eq!(bold.collect::<String>(), "weightPart3");
}

#[test]
fn quotes_are_those_of_the_books_language() {
    let folder = with_introduction(r#""A 'b's c' d" e's \"f\" “g”"#);
    for (language, quoted) in [("en", "“A‘b’sc’d”"), ("de", "„A‚b’sc‘d“"), ("fr", "«A“b’sc”d»"), ("es", "«A“b’sc”d»")]
    {
        let text = introduction(&folder, &format!("--language {language}")).text();
        assert_has(&text, &format!("{quoted} e’s \"f\" “g”"));
    }
}

#[test]
fn nothing_in_it_is_run_as_typst() {
    let folder = with_introduction(
        "#panic() $x$ @ref <b>tag</b><!-- note --> `#read(\"a\")`\n\n<!-- a\nnote -->\n\n<div>#box</div>\n\n\
         ```typ\n#pagebreak()\n```\n\n[Shop](https://example.org/a) <https://example.org/b> [up](#top)",
    );
    assert_eq!(
        introduction(&folder, "").text(),
        "Introduction#panic()$x$@reftag#read(\"a\")#box#pagebreak()\
         Shop(https://example.org/a)https://example.org/bup3"
    );
}

#[test]
fn a_file_as_editors_save_it_gives_the_same_book() {
    let folder = with_introduction("# Head\n\nOne\ntwo\n\n---\nKept\n\n---");
    assert_has(&introduction(&folder, "").text(), "Head One two Kept");
    let clean = folder.bytes("book.pdf");
    folder.write(
        "text/intro.md",
        "\u{feff}---\r\ntags: a\r\n---\r\n# Head\r\n\r\nOne\r\ntwo\r\n\r\n---\r\nKept\r\n\r\n---\r\n",
    );
    folder.book_pages("");
    assert!(folder.bytes("book.pdf") == clean);
}

#[test]
fn a_picture_is_found_beside_its_file_printed_sharply_and_protected() {
    const RED: [u8; 3] = [255, 0, 0];
    let folder = with_introduction("Before ![unseen](art/my%20cat.png \"Tom\") after");
    folder.paint("text/art/my cat.png", [600, 300], RED);
    assert_eq!(introduction(&folder, "--preview pages").text(), "IntroductionBeforeTomafter3");
    let third = folder.list("pages").into_iter().find(|name| name.ends_with("3.png")).unwrap();
    let page = image::open(folder.path("pages").join(third)).unwrap().into_rgb8();
    let square_inches =
        page.pixels().filter(|pixel| pixel.0 == RED).count() as f64 / (f64::from(page.width()) / 8.5).powi(2);
    assert!((square_inches - 2.0).abs() < 0.1, "{square_inches}");

    let picture = folder.bytes("text/art/my cat.png");
    folder.run_with("show classic-gentle-1 --book book.toml -o", "text/art/my cat.png").exits(2);
    assert!(folder.bytes("text/art/my cat.png") == picture);
}

#[test]
fn the_deepest_nesting_that_is_taken_prints() {
    for marks in ["> ".repeat(15), "- ".repeat(7) + "> ", "1. ".repeat(8)] {
        assert_has(&introduction(&with_introduction(marks + "Deep"), "").text(), "Deep");
    }
}

#[test]
fn a_bad_file_is_named_with_its_remedy() {
    let deep = format!("One\n\n{}Deep", "> ".repeat(10_000));
    for (markdown, message) in [
        (deep.as_bytes(), "intro.md, line 3: lists, quotes and emphasis lie too deep"),
        (b"\n![](missing.png)", "intro.md, line 2: cannot read"),
        (b"![](https://example.org/a.png)", "line 1: a picture must be a file"),
        (b"![](intro.md)", "intro.md is damaged or is not an image"),
        (&b"![](intro.md)\n".repeat(201), "line 201: there are over 200 pictures"),
        (b"<!-- to do -->\n", "intro.md has nothing to print"),
        (b"One\ncaf\xe9", "intro.md, line 2: a character is not UTF-8"),
        (&vec![b'a'; (1 << 20) + 1], "intro.md is over the limit of 1 MiB"),
    ] {
        with_introduction(markdown).run("book book.toml").exits(2).says(message);
    }
}

/// A folder with the files of `tests/data/typed` that are Markdown, their book files and their pictures.
fn typed_cases() -> Folder {
    let (folder, data) = (Folder::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/typed"));
    let names = std::fs::read_dir(data).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    for name in names.filter(|name| name.starts_with("md-") || name.ends_with(".png")).chain(["media/rId12.png".into()])
    {
        folder.write(&name, std::fs::read(format!("{data}/{name}")).unwrap());
    }
    folder
}

#[test]
fn what_editors_save_prints_as_its_author_saw_it() {
    let folder = typed_cases();
    for (name, pictures, words) in [
        ("obsidian", 1, "Welcome to the book. Where to start Look for the fullest row. See my page at the end."),
        (
            "gdocs-text",
            0,
            "How the levels work Level Puzzles Time Gentle 1 to 20 5 minutes Tough 21 to 40 half an hour \
             1. Start with the lessons1 2. Use a pencil, not a pen Happy solving, Ann Example 1 They begin on page 6.",
        ),
        ("gdocs-picture", 1, "enough for a winter. Happy solving,"),
        (
            "word-gfm",
            1,
            "the 3rd of a series, and every puzzle has one answer.1 Visit my shop (https://example.org/shop). \
             Tom, who helps Level Puzzles Time Gentle",
        ),
        ("spaces", 2, "Here is my cat. 1"),
        ("links", 0, "newsletter (https://example.org/newsletter), or visit us (example.org/shop)."),
    ] {
        folder.run(&format!("book md-{name}.toml")).succeeds();
        let bytes = folder.bytes(&format!("md-{name}.pdf"));
        let document = lopdf::Document::load_mem(&bytes).unwrap();
        let drawing = document.get_and_decode_page_content(document.get_pages()[&1]).unwrap();
        assert_eq!(drawing.operations.iter().filter(|step| step.operator == "Do").count(), pictures, "{name}");
        assert_has(&pdf::read(bytes)[0].text().replace('\u{2060}', ""), words);
    }
    folder.run("book md-word-pandoc.toml").exits(2).says("md-word-pandoc.md, line 9: a table").says("-t gfm");
}

#[test]
fn every_kind_of_mark_passes_preflight_in_large_print_and_in_every_theme() {
    let folder = with_introduction(include_str!("../../data/every-mark.md"));
    folder.paint("text/cat.png", [600, 300], [255, 0, 0]);
    for (theme, flags) in THEMES.iter().zip(["--printer ingram", "--printer kdp --large-print", "--printer lulu"]) {
        let book = "book book.toml --variant 4x4 --level gentle --count 28 --per-page 1 --no-lessons --trim 6x9";
        folder.run(&format!("{book} --theme {theme} {flags}")).succeeds();
        assert_has(&text_of(&pdf::read(folder.bytes("book.pdf"))), "A note with two paragraphs.");
    }
}

#[test]
fn a_missing_glyph_is_named_by_each_line_that_has_it() {
    let folder = with_introduction("---\na: 数\n---\n%% 数\n%%\n\nOne\ntwo 数");
    let closing = "# 数\n[[closing]]\ntitle = 'End'\ntext = \"\"\"\nOne\n独\"\"\"";
    folder.write("book.toml", format!("{}\n{closing}", folder.text("book.toml")));
    let refusal = folder.run(&format!("book {TINY}")).exits(1);
    let refusal = refusal.says("intro.md, line 8: missing glyph: no font has `数`");
    assert_eq!(refusal.says("book.toml, line 8: missing glyph: no font has `独`").err.matches("glyph").count(), 2);
}

#[test]
fn the_book_files_own_text_gets_apostrophes_and_a_closing_page_keeps_its_lines() {
    let folder = folder_with("title = \"Ann's\"\nclosing = [{ title = 'End', text = \"It's\\nZ\" }]");
    let pages = folder.book_pages("");
    assert!(pages[0].shows("Ann’s") && pages.last().unwrap().shows("It’s Z"));
    let ink = |text: &str| pages.last().unwrap().letters.iter().find(|letter| letter.text == text).unwrap().ink;
    assert!(ink("Z").y0 > ink("I").y1);
}

#[test]
fn a_chapter_has_its_words_from_one_place() {
    for (book_file, message) in [
        ("introduction = 'A'\nintroduction_file = 'a.md'", "both an `introduction` and an `introduction_file`"),
        ("[[closing]]\ntitle = 'End'\ntext = 'A'\nfile = 'a.md'", "`End` has both `text` and `file`"),
        ("[[closing]]\ntitle = 'End'", "`End` has no words"),
    ] {
        folder_with(book_file).write("a.md", "A").run("book book.toml").exits(2).says("book.toml").says(message);
    }
}

#[test]
fn a_chapter_that_was_only_begun_prints_nothing_and_can_take_a_file() {
    let (folder, begun) = (folder_with(""), "[[closing]]\ntitle = ''\ntext = ''\n");
    let without = folder.book_pages("");
    let with = folder.write("book.toml", begun).book_pages("");
    assert_eq!((with.len(), text_of(&with)), (without.len(), text_of(&without)));
    folder.write("book.toml", format!("{begun}file = 'a.md'")).write("a.md", "Farewell");
    assert_has(&text_of(&folder.book_pages("")), "Farewell");
}
