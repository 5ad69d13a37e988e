//! Editions have the book's puzzles under their own keys, and no file of theirs passes for current unless it is.

use std::collections::BTreeMap;
use std::fs;

use crate::pdf;
use crate::record::thickness;
use crate::support::Folder;

const HEAD: &str = "title = 'Twice'\nfrom_seed = 500\n";
const PAGES: &str = "[pages]\nlessons = false\nrules = false\ncontents = false\n";
const SECTION: &str = "[[section]]\nvariant = '6x6'\nlevel = 'gentle'\ncount = 4\nper_page = 4\n";
const SMALL: &str = "[edition.small]\ntrim = '6x9'\npaper = 'cream'\nper_page = 1\n";
const CREAM: f64 = 0.0025;

fn book(keys: &str, editions: &str) -> String {
    format!("{HEAD}{keys}\n{PAGES}{SECTION}{editions}")
}

fn folder_with(text: &str, commands: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("book.toml", text);
    commands.iter().for_each(|command| drop(folder.run(command).succeeds()));
    folder
}

fn change(folder: &Folder, file: &str, old: &str, new: &str) {
    assert!(folder.text(file).contains(old), "no {old:?} in {file}");
    folder.write(file, folder.text(file).replace(old, new));
}

/// The puzzles of the book, which the edition `small` must have too.
#[track_caller]
fn shared_ids(folder: &Folder, stem: &str) -> Vec<String> {
    let ids = folder.column(&format!("{stem}.csv"), "id");
    assert_eq!(folder.column(&format!("{stem}-small.csv"), "id"), ids);
    ids
}

/// All that a PDF prints, without its spaces.
fn printed(folder: &Folder, name: &str) -> String {
    let letters = pdf::read(folder.bytes(name)).into_iter().flat_map(|page| page.letters);
    String::from_iter(letters.map(|letter| letter.text)).replace(char::is_whitespace, "")
}

fn files(folder: &Folder, within: &str) -> BTreeMap<String, Vec<u8>> {
    let names = folder.list(within).into_iter().map(|name| format!("{within}/{name}"));
    let read = |name: String| match folder.path(&name).is_dir() {
        true => files(folder, &name),
        false => [(name.clone(), folder.bytes(&name))].into(),
    };
    names.flat_map(read).collect()
}

fn picture(grey: u8) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(900, 900, [grey].into()).write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

#[test]
fn an_edition_has_the_books_puzzles_whichever_is_built_first() {
    // With no `from_seed`, the first seed follows from the title and the author.
    let editions = format!("{SMALL}title = 'Other'\nauthor = 'B'\n[edition.shop]\nprinter = 'kdp'");
    let text = book("", &editions).replace("from_seed = 500", "");
    let book_first = folder_with(&text, &["book book.toml"]);
    assert!(!book_first.path("book-small.pdf").exists());
    let interior = book_first.bytes("book.pdf");
    book_first.run("book book.toml --edition small").succeeds().says("wrote book-small.pdf");

    let edition_first = folder_with(&text, &[]);
    edition_first.run("book book.toml --edition Small --title Third").succeeds().says("the book itself is built too");
    let ids = shared_ids(&book_first, "book");
    assert_eq!(shared_ids(&edition_first, "book"), ids);
    assert!(ids[0].len() > "6x6-gentle-999999".len(), "{ids:?}");
    assert!(book_first.bytes("book.pdf") == interior && edition_first.bytes("book.pdf") == interior);
    assert!(printed(&book_first, "book-small.pdf").contains("Other"));

    let pages = |name| BTreeMap::from_iter(book_first.column(name, "page").into_iter().zip(1..)).len();
    assert_eq!((pages("book.csv"), pages("book-small.csv")), (1, 4));
}

#[test]
fn an_edit_and_its_undoing_reach_every_built_edition_with_its_cover_and_listing() {
    let text = book("", &format!("{SMALL}cover.puzzle = 4\n[edition.unbuilt]\n"));
    let folder = folder_with(&text, &["cover book.toml --edition small", "listing book.toml --edition small"]);
    assert_eq!(thickness(&folder, "book-small.pdf", "cover-small.pdf"), CREAM);
    let made = || ["book-small.pdf", "cover-small.pdf", "listing-small/listing.txt"].map(|name| folder.bytes(name));
    let (ids, before) = (shared_ids(&folder, "book"), made());

    folder.run("edit book.toml --drop 1,2").succeeds().says("wrote cover-small.pdf");
    assert_eq!(shared_ids(&folder, "book"), ids[2..]);
    assert_eq!(thickness(&folder, "book-small.pdf", "cover-small.pdf"), CREAM);
    assert!(made().iter().zip(&before).all(|(now, before)| now != before));
    assert!(folder.text("book.toml").contains("cover.puzzle = 2"));

    folder.run("edit book.toml --undo").succeeds();
    assert!(shared_ids(&folder, "book") == ids && made() == before && folder.text("book.toml") == text);
    let is_litter = |name: &String| name.contains(".1.") || name.contains("unbuilt") || name.contains("stale");
    assert!(!folder.list(".").iter().any(is_litter), "{:?}", folder.list("."));
}

#[test]
fn nothing_changes_unless_every_built_edition_can_follow() {
    let commands = ["book book.toml --edition all", "listing book.toml", "cover book.toml --edition all"];
    let folder = folder_with(&book("", SMALL), &commands);
    change(&folder, "book.toml", "per_page = 1", "subtitle = '数独'");
    let before = files(folder.write("old.csv", folder.bytes("book.csv")), ".");
    for command in ["edit book.toml --replace 1", "book book.toml --exclude old.csv"] {
        folder.run(command).exits(1).says("the edition `small` could not be built too").says("delete book-small.pdf");
        assert!(files(&folder, ".") == before, "{command}");
    }

    fs::remove_file(folder.path("book-small.pdf")).unwrap();
    folder.run("edit book.toml --replace 1").succeeds().says("so it is now cover-small-stale.pdf");
    assert!(!folder.path("cover-small.pdf").exists() && !folder.path("book-small.csv").exists());
}

#[test]
fn a_build_that_changes_the_puzzles_leaves_no_edition_behind() {
    let text = book("", &format!("{SMALL}[edition.gone]\n"));
    let folder = folder_with(&text, &["book book.toml --edition all", "cover book.toml --edition gone"]);
    folder.run("book book.toml --edition small --theme classic").succeeds();
    change(&folder, "book.toml", "'Twice'", "'Thrice'");
    folder.run("book book.toml").succeeds().says("another `title`; run `gridpress book book.toml --edition small`");

    change(&folder, "book.toml", "[edition.gone]", "");
    change(&folder, "book.toml", "count = 4", "count = 3");
    folder.run("book book.toml").succeeds().says("now book-gone-stale.pdf").says("now cover-gone-stale.pdf");
    assert_eq!(shared_ids(&folder, "book").len(), 3);
    assert!(folder.text("book-small.record.json").contains("classic") && !folder.path("book-gone.pdf").exists());

    change(&folder, "book.toml", "count = 3", "count = 5");
    folder.run("book book.toml --edition small -o look.pdf").succeeds();
    assert_eq!(shared_ids(&folder, "book").len(), 3);
    folder.run("cover book.toml --edition small").succeeds().says("changes to book.pdf: added puzzles 4 to 5");
    assert_eq!(shared_ids(&folder, "book").len(), 5);
    assert_eq!(thickness(&folder, "book-small.pdf", "cover-small.pdf"), CREAM);
}

#[test]
fn an_edition_takes_nothing_that_belongs_to_another_binding_or_volume() {
    let (paperback, small) = ("9780306406157", "9783161484100");
    let editions = format!(
        "[cover]\nspine_width = '0.9in'\n{SMALL}isbn = '{small}'\ncover.spine_width = '0.8in'\n\
         [edition.large]\nlarge_print = yes\n[edition.large.words]\nlevel.gentle = 'Breezy'"
    );
    let folder = folder_with(&book(&format!("isbn = '{paperback}'"), &editions), &["book book.toml --edition all"]);
    let isbns = |name| [paperback, small].map(|isbn| printed(&folder, name).replace('-', "").contains(isbn));
    assert_eq!(["book.pdf", "book-small.pdf", "book-large.pdf"].map(isbns), [[true, false], [false, true], [false; 2]]);
    let large = folder.column("book-large.csv", "page");
    assert!(large[0] != large[3] && printed(&folder, "book-large.pdf").to_lowercase().contains("breezy"));
    folder.run("cover book.toml --edition large").succeeds().says("the spine is 0.0");

    folder.run("init two --after book.toml").succeeds();
    folder.run("cover two/book.toml --edition small").succeeds();
    assert_eq!(isbns("two/book-small.pdf"), [false; 2]);
    assert_eq!(thickness(&folder, "two/book-small.pdf", "two/cover-small.pdf"), CREAM);
    let first = shared_ids(&folder, "book");
    assert!(shared_ids(&folder, "two/book").iter().all(|id| !first.contains(id)));
}

#[test]
fn no_other_book_takes_an_editions_files_and_no_edition_anothers() {
    let folder = folder_with(&book("", &format!("{SMALL}[edition.two]\n")), &["cover book.toml --edition small"]);
    folder.write("book-two.toml", book("", "")).write("book-small.toml", book("", ""));
    let before = files(&folder, ".");
    for (command, refusal) in [
        ("book book-small.toml", "book-small.csv is the manifest of the edition `small` of book.toml"),
        ("book book.toml --edition two", "book-two.pdf belongs to book-two.toml"),
        ("cover book.toml --edition two", "book-two.pdf belongs to book-two.toml"),
        ("book -o book-small.pdf", "the manifest of the edition `small`"),
        ("book book.toml -o book-small.pdf", "belongs to the edition `small`"),
        ("cover book.toml -o cover-small.pdf", "belongs to the edition `small`"),
        ("book book.toml --edition small -o book.pdf", "belongs to the book itself"),
        ("cover book.toml --edition small -o cover.pdf", "belongs to the book itself"),
        ("book book.toml --edition small --count 9", "every edition has the book's puzzles"),
        ("book book.toml --edition all --choose-again", "every edition has the book's puzzles"),
        ("book book.toml --edition all -o one.pdf", "one.pdf cannot take every edition"),
        ("cover book.toml --edition all --spine-width 0.1in", "give each its own `spine_width`"),
        ("book book.toml --edition smal", "the nearest is `small`"),
        ("book book.toml --edition ../x", "the editions are small, two"),
        ("book book-two.toml --edition small", "this book has none"),
        ("book --edition small", "only a book file has editions"),
    ] {
        folder.run(command).exits(2).says(refusal);
        assert!(files(&folder, ".") == before, "{command}");
    }
}

#[test]
fn an_editions_manifest_locks_nothing() {
    let folder = folder_with(&book("", SMALL), &["book book.toml --edition small", "edit book.toml --move 4 --to 1"]);
    let ids = shared_ids(&folder, "book");
    fs::remove_file(folder.path("book-small.record.json")).unwrap();
    folder.write("other.toml", book("", "")).run("book other.toml").succeeds();
    assert_ne!(folder.column("other.csv", "id"), ids);

    change(&folder, "book-small.csv", &ids[0], "6x6-gentle-1");
    folder.run("book book.toml --edition small").succeeds();
    assert_eq!(shared_ids(&folder, "book"), ids);
}

#[test]
fn editions_take_a_renamed_book_files_name() {
    let folder = folder_with(&book("", SMALL), &["cover book.toml --edition small", "edit book.toml --move 4 --to 1"]);
    let ids = shared_ids(&folder, "book");
    fs::rename(folder.path("book.toml"), folder.path("new.toml")).unwrap();
    folder.run("book new.toml").succeeds();
    assert_eq!(shared_ids(&folder, "new"), ids);
    assert_eq!(thickness(&folder, "new-small.pdf", "new-cover-small.pdf"), CREAM);
    assert!(folder.list(".").iter().all(|name| name.contains("new")), "{:?}", folder.list("."));
}

#[test]
fn a_mistake_in_an_edition_has_its_line_and_a_remedy_within_that_edition() {
    let folder = Folder::new();
    for (text, line, message) in [
        ("[edition.a]\nfrom_seed = 3", 2, "cannot have `from_seed`, since every edition has the book's puzzles"),
        ("[edition.a]\ncount = 3", 2, "cannot have `count`"),
        ("[edition.a]\n[[edition.a.section]]", 2, "cannot have `section`"),
        ("edition.a.output = 'a.pdf'", 1, "named after the book's"),
        ("edition = 'Second'", 1, "such as [edition.large]"),
        ("[edition]\ntrim = '6x9'", 2, "such as [edition.large]"),
        ("[[edition]]\nname = 'a'", 1, "such as [edition.large]"),
        ("[edition.style]\nid = false", 1, "such as [edition.large]"),
        ("[edition.a]\n[edition.a-key]", 2, "`-key` marks another"),
        ("[edition.proof]", 1, "`-proof` marks another"),
        ("[edition.cover-a]", 1, "`-cover` marks another"),
        ("[edition.all]", 1, "stands for every edition"),
        ("[edition.a]\n[edition.A]", 2, "small letters"),
        ("[edition.'../a']", 1, "small letters"),
        ("[edition.'a:b']", 1, "small letters"),
        ("[edition.'']", 1, "small letters"),
        ("[edition.a]\ntitel = 'A'", 2, "the nearest is `title`"),
        ("[edition.a]\nblurb = 'A'", 2, "move it under [edition.a.cover]"),
        ("[edition.a.style]\ntrim = 'a4'", 2, "move it under [edition.a]"),
        ("[edition.a]\ntrim = 6x9", 2, "write the line as `trim = \"6x9\"`"),
        ("[edition.a]\ncover.blurb = “A”", 2, "write the line as `cover.blurb = \"A\"`"),
        ("[edition.a.cover]\nart = \"art\\new.png\"", 2, "write the line as `art = \"art/new.png\"`"),
        ("[edition.a.closing]\ntitle = 'A'", 1, "write the line as `[[edition.a.closing]]`"),
        ("[edition.a]\n[edition.a]", 2, "is given twice, first on line 1"),
    ] {
        folder.write("book.toml", text).run("book book.toml").exits(2).says(&format!("line {line}: ")).says(message);
    }
}

#[test]
fn an_editions_paths_lead_from_the_book_file_and_its_faults_name_it() {
    let folder = Folder::new();
    folder.write("shelf/book.toml", book("", "[edition.a]\nintroduction_file = 'a.md'\n[edition.b]\nsymbols = 'AB'"));
    folder.write("shelf/a.md", "Welcome aboard").run("book shelf/book.toml --edition a").succeeds();
    assert!(printed(&folder, "shelf/book-a.pdf").contains("aboard"));
    folder.run("book shelf/book.toml --edition b").exits(2).says("in the edition `b`: ");
}

#[test]
fn a_page_count_that_changes_unasked_is_told_with_both_counts() {
    let folder = folder_with(&book("", ""), &["book book.toml"]);
    let count = || pdf::read(folder.bytes("book.pdf")).len();
    let pages = count();
    assert!(!folder.run("book book.toml").succeeds().err.contains("spine"));

    // This is the record that a release with another layout would have written.
    change(&folder, "book.record.json", &format!("\"pages\": {pages},"), "\"pages\": 40,");
    let warning = format!("warning: book.pdf had 40 pages and now has {pages}, although its settings are the same");
    folder.write("cover.pdf", "the user's own").run("book book.toml").succeeds().says(&warning).says("spine");

    folder.run("book book.toml --per-page 1").succeeds().says("which book cover.pdf was made for");
    fs::remove_file(folder.path("book.record.json")).unwrap();
    let warning = format!("warning: book.pdf had {} pages and now has {pages}, with the same puzzles", count());
    folder.run("book book.toml").succeeds().says(&warning).says("which book cover.pdf was made for");
}

#[test]
fn a_change_to_any_key_of_the_design_or_to_its_picture_outdates_the_interior() {
    let text = "title = 'A'\nfront_pages = ['front.png']\nback_pages = ['back.png']\n[pages]\nlessons = false\n\
        [style]\nmargin = '0.8in'\nopener_picture = 'opener.png'\n[[part]]\nvariant = '4x4'\npicture = 'part.png'\n\
        [[section]]\nvariant = '4x4'\ncount = 1\nlevel_name = 'Soft'\ntext = 'Begin'\npicture = 'section.png'";
    let pictures = [
        ("front.png", "`front_pages`"),
        ("back.png", "`back_pages`"),
        ("opener.png", "`style`"),
        ("part.png", "`part`"),
        ("section.png", "sections"),
    ];
    let folder = folder_with(text, &[]);
    pictures.iter().for_each(|(name, _)| _ = folder.write(name, picture(90)));
    folder.run("book book.toml").succeeds();
    // A cover under the book's own name would build the interior again, which takes longer.
    let cover = || folder.run("cover book.toml -o try.pdf").succeeds();
    assert!(!cover().err.contains("was built with"));
    for (name, key) in pictures {
        folder.write(name, picture(30));
        cover().says(&format!("{key}, so this cover may not fit it"));
        folder.write(name, picture(90));
    }
    for (old, new) in [("0.8in", "0.9in"), ("Soft", "Mild"), ("Begin", "Start")] {
        folder.write("book.toml", text.replace(old, new));
        cover().says("so this cover may not fit it");
    }
}

#[test]
fn a_sections_look_keeps_its_puzzles_and_passes_on_with_its_picture() {
    let text = book("", SECTION).replace("count = 4", "count = 2");
    let folder = folder_with(&text, &["book book.toml", "edit book.toml --move 2 --to 1"]);
    let ids = folder.column("book.csv", "id");
    folder.run("init two --after book.toml").succeeds();
    folder.run("book two/book.toml").succeeds();
    let second_ids = folder.column("two/book.csv", "id");

    let look = "level_name = 'Soft'\ntext = 'Begin'\npicture = 'one.png'\n[[section]]";
    folder.write("one.png", picture(90)).write("book.toml", text.replacen("per_page = 4\n[[section]]", look, 1));
    for (stem, ids) in [("book", &ids), ("two/book", &second_ids)] {
        folder.run(&format!("book {stem}.toml")).succeeds();
        assert_eq!(&folder.column(&format!("{stem}.csv"), "id"), ids);
    }
    // The edit writes the inherited sections into the second volume's file.
    folder.run("edit two/book.toml --drop 4").succeeds();
    let written = folder.text("two/book.toml");
    assert!(written.contains("picture = \"../one.png\"") && written.contains("level_name = \"Soft\""), "{written}");
}
