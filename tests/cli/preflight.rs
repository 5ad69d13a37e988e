//! Each preflight rule fires, names its page, and leaves earlier output whole.

use crate::support::{Folder, Outcome};

const BOOK: &str = "templates = 'own'\ntrim = '6x9'\nprinter = 'kdp'\n[pages]\nlessons = false\n[[section]]\nvariant = 'classic'\ncount = 14\n";

/// Builds a book whose title page is `body`.
fn build_with(folder: &Folder, body: &str, flags: &str) -> Outcome {
    folder
        .write("book.toml", BOOK)
        .write_template("own/title.typ", format!("#import \"page.typ\": *\n#let title-page(book) = {body}"));
    folder.run(&format!("book book.toml {flags}"))
}

#[track_caller]
fn fires(body: &str, flags: &str, message: &str) {
    let folder = Folder::new();
    folder.write("book.pdf", "earlier");
    build_with(&folder, body, flags).exits(1).says(message);
    assert_eq!((folder.text("book.pdf").as_str(), folder.list("").len()), ("earlier", 3));
}

#[test]
fn a_page_within_the_rules_passes() {
    let clipped = "box(width: 10pt, height: 10pt, clip: true, line(length: 900pt))";
    build_with(&Folder::new(), &format!("page(text(7pt, \"A\") + {clipped})"), "").succeeds();
}

#[test]
fn margins() {
    fires("page(place(dx: -22pt, \"A\"))", "", "page 1: margins: the text \"A\"");
    fires("page(place(bottom, dy: 46pt, \"g\"))", "--printer home", "page 1: margins");
}

#[test]
fn smallest_type() {
    fires("page(text(6.5pt, \"A\"))", "", "page 1: smallest type: the text \"A\" is 6.5 pt");
    fires("page(scale(50%, text(12pt, \"A\")))", "", "is 6.0 pt");
    fires("page(text(14pt, \"A\"))", "--large-print", "set it at 16 pt or more");
}

#[test]
fn thinnest_line() {
    fires("page(line(stroke: 0.5pt + ink))", "", "page 1: thinnest line: a line is 0.50 pt");
    fires("page(scale(50%, line(stroke: 1pt + ink)))", "", "thinnest line");
}

#[test]
fn missing_glyph() {
    fires(
        "page(book.title)",
        "--title 数独",
        "page 1: missing glyph: no font has `数` (U+6570) or `独` (U+72EC); remove it, or add a font",
    );
}

#[test]
fn page_size() {
    fires("page(height: 8in, \"A\")", "", "page 1: page size: it is 432.0 by 576.0 pt");
}

#[test]
fn page_count_says_how_many_puzzles_to_add() {
    let folder = Folder::new();
    let refusal =
        build_with(&folder, "page(\"A\")", "--count 1 --printer lulu").exits(1).says("page count: the book has");
    let more: usize = refusal.err.split_once("add ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    build_with(&folder, "page(\"A\")", &format!("--count {} --printer lulu", 1 + more)).succeeds();
    fires("for _ in range(600) { page(\"A\") }", "--trim letter", "from 24 to 590; drop ");
}

#[test]
fn a_book_that_is_too_long_is_refused_before_any_template_runs() {
    let folder = Folder::new();
    let book = "printer = 'kdp'\nper_page = 1\ntemplates = 'own'\n[[section]]\nvariant = '6x6'\ncount = 900";
    folder.write("book.toml", book).write("own/my-theme.typ", "#panic()");
    folder.run("book book.toml").exits(1).says("the puzzles and answers alone take").says("drop at least");
    assert_eq!(folder.list(""), ["book.toml", "own"]);
}

#[test]
fn an_odd_count_and_a_used_last_page() {
    let folder = Folder::new();
    let odd = "#import \"page.typ\": *\n#show: base\n#show: paged\n#for _ in range(25) { page(\"A\") }";
    folder.write("book.toml", BOOK).write_template("own/book.typ", odd);
    folder
        .run("book book.toml --printer ingram")
        .exits(1)
        .says("page 25: page count")
        .says("needs the last page empty");
}

#[test]
fn blank_pages() {
    fires("page(\"A\") + page([]) + page([]) + page([])", "", "page 4: blank pages");
}

#[test]
fn black_ink_only() {
    fires("page(text(black, \"A\"))", "", "page 1: black ink only: the text \"A\" is not plain black ink");
    fires("page(square(fill: tint(5%)))", "", "is 5% grey");
}

#[test]
fn transparency() {
    fires("page(square(fill: rgb(0, 0, 0, 50%)))", "", "page 1: no transparency");
}

#[test]
fn links_and_bookmarks() {
    fires("page(link(\"https://example.org\", \"A\"))", "", "page 1: no links or bookmarks: it has a link");
    fires("page(heading(bookmarked: true, \"A\"))", "", "a heading makes a bookmark");
}

#[test]
fn images_and_walks_get_the_glyph_check() {
    let folder = Folder::new();
    folder.write("book.toml", "templates = 'own'").write_template("own/single.typ", "#text(font: \"Inter\")[数]");
    let sdk = folder.run("show classic-gentle-7 --format sdk").succeeds().out;
    folder.write("own.sdk", sdk.replace("classic-gentle-7", "数"));
    for words in [
        "show classic-gentle-7 --book book.toml -o out.png",
        "export --level gentle --seeds 1..1 --book book.toml --images images",
        "explain own.sdk -o out.pdf",
    ] {
        folder.run(words).exits(1).says("page 1: missing glyph: no font has `数`");
    }
    assert!(!folder.path("out.png").exists() && !folder.path("out.pdf").exists());
}

#[test]
fn a_misspelt_template_is_warned_of() {
    let folder = Folder::new();
    folder.write("book.toml", "templates = 'own'").write_template("own/cover.typ", "#import \"mine.typ\"");
    for name in ["titel.typ", "rules.typ.txt", "page.tpy", "mine.typ", "cover.typ~", "._cover.typ", "cover.png"] {
        folder.write(&format!("own/{name}"), "");
    }
    let outcome = folder.run("book book.toml --level gentle --count 1 --no-lessons").succeeds();
    assert_eq!(outcome.err.matches("warning").count(), 3, "{}", outcome.err);
    outcome
        .says("titel.typ is never used, since no template has that name; the nearest is `title.typ`")
        .says("rules.typ.txt is never used")
        .says("page.tpy is never used");
}
