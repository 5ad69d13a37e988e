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
fn code_html_and_links_print_as_plain_words() {
    let folder = with_introduction(
        "#panic() $x$ @ref <b>tag</b><!-- note --> `#read(\"a\")`\n\n<!-- a\nnote -->\n\n<div>#box</div>\n\n\
         ```typ\n#pagebreak()\n```\n\n[Shop](https://example.org/a) <https://example.org/b> [up](#top)",
    );
    assert_eq!(
        introduction(&folder, "").text(),
        "Introduction#panic()$x$@ref<b>tag</b>#read(\"a\")<div>#box</div>#pagebreak()\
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
