//! What every command promises of the files that it writes.

use std::fs;
use std::io::Write;
use std::process::Child;

use crate::support::{Folder, vector};

const BOOK: &str = "[pages]\nlessons = false\n[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 1\n";
const TINY: &str = "--variant classic --level gentle --count 1 --no-lessons --trim a5";
const EXPORT: &str = "export --variant classic --level gentle";

/// Starts a command, and returns once it has written `bytes` to the file `name`.
fn start(folder: &Folder, words: &str, name: &str, bytes: u64) -> Child {
    let mut child = folder.command(words).spawn().unwrap();
    while !folder.path(name).metadata().is_ok_and(|file| file.len() >= bytes) {
        assert!(child.try_wait().unwrap().is_none(), "{:?}", child.wait_with_output());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child
}

/// A `book` that has claimed its outputs, and waits for its puzzle.
fn waiting_book(folder: &Folder) -> Child {
    // A draft exists a moment before it is locked. The record's comes last, so the others are locked by then.
    start(folder, "book --puzzles - --no-lessons", ".book.record.json.gridpress", 0)
}

/// Gives a [`waiting_book`] its puzzle, and returns its exit code and its messages.
fn release(mut book: Child) -> (Option<i32>, String) {
    book.stdin.take().unwrap().write_all(vector("classic-gentle-7").0.as_bytes()).unwrap();
    let output = book.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

/// A PNG as another program writes it.
fn scan() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&[0; 4]).unwrap();
    bytes
}

#[test]
fn no_output_replaces_an_input_or_a_book_file() {
    let folder = Folder::new();
    folder.run("show classic-gentle-7 -o cover.png --dpi 20").succeeds();
    folder.write("book.toml", format!("{BOOK}[cover]\nimage = 'cover.png'")).write("book.txt", BOOK);
    folder.write("broken.toml", "title = ").write("puzzle.pdf", vector("classic-gentle-7").0);
    let contents = || folder.list("").into_iter().map(|name| (folder.bytes(&name), name)).collect::<Vec<_>>();
    let before = contents();

    for (command, message) in [
        ("cover book.toml --preview .", "cover.png is the input"),
        ("show classic-gentle-1 --book book.toml -o cover.png", "cover.png is the input"),
        ("export --seeds 1..1 -o book.toml", "book.toml is a book file"),
        ("export --seeds 1..1 -o book.txt", "book.txt is a book file"),
        ("export --seeds 1..1 --skipped broken.toml", "broken.toml is a book file"),
        ("show classic-gentle-1 --format code -o ./book.toml", "book.toml is a book file"),
        ("explain puzzle.pdf -o puzzle.pdf", "puzzle.pdf is the input"),
        ("book --puzzles puzzle.pdf -o puzzle.pdf", "puzzle.pdf is the input"),
        ("export --seeds 1..1 -o a.csv --skipped a.csv.partial", "two outputs"),
        ("export --seeds 1..1 --skipped -", "mixed on standard output"),
        ("export --seeds 1..1 -o - --skipped -", "mixed on standard output"),
    ] {
        assert_eq!(folder.run(command).exits(2).says(message).out, "");
        assert!(contents() == before, "{command}");
    }
    folder.run("export --seeds 1..1 -o a.csv --skipped -").succeeds().prints("id,reason");
}

#[test]
fn a_picture_that_a_template_reads_is_an_input() {
    let folder = Folder::new();
    folder.write("book.toml", "templates = 'own'").write_template("own/single.typ", "#image(\"logo.png\")");
    folder.write("own/logo.png", scan());
    folder.run("show classic-gentle-7 --book book.toml -o own/logo.png").exits(2).says("is the input");
    assert_eq!(folder.bytes("own/logo.png"), scan());
}

#[test]
fn a_preview_replaces_and_removes_only_its_own_pages() {
    let folder = Folder::new();
    folder.write("scans/page-002.png", scan());
    folder.run(&format!("book {TINY} --preview scans")).exits(2).says("page-002.png would be replaced");
    assert_eq!((folder.list(""), folder.list("scans")), (vec!["scans".into()], vec!["page-002.png".into()]));
    assert_eq!(folder.bytes("scans/page-002.png"), scan());

    folder.run(&format!("book {TINY} --preview pages")).succeeds();
    let first = folder.bytes("pages/page-001.png");
    let last = folder.list("pages").iter().filter(|name| name.starts_with("page-")).count();
    let [stale, copied] = [last, last + 1].map(|page| format!("pages/page-{page:03}.png"));
    folder.write(&copied, &first).write("short.toml", "economy = true");
    folder.run(&format!("book short.toml {TINY} --preview pages --title Other")).succeeds();
    assert!(folder.bytes("pages/page-001.png") != first && !folder.path(&stale).exists());
    assert_eq!(folder.bytes(&copied), first);
}

#[test]
fn a_preview_of_some_pages_leaves_none_of_an_earlier_build() {
    let folder = Folder::new();
    let draw = |flags: &str| folder.run(&format!("book {TINY} --preview pages {flags}"));
    let pictures = || Vec::from_iter(folder.list("pages").into_iter().filter(|name| name.ends_with(".png")));
    draw("").succeeds();
    let [first, third] = ["pages/page-001.png", "pages/page-003.png"].map(|name| folder.bytes(name));
    draw("--pages 1,3..4,4").succeeds().says("wrote 3 pages to pages");
    assert_eq!(pictures(), ["page-001.png", "page-003.png", "page-004.png"]);
    assert!(folder.bytes("pages/page-001.png") == first && folder.bytes("pages/page-003.png") == third);

    folder.write("pages/page-004.png", scan()).write("pages/mine.png", scan());
    draw("--pages 1-2 --title Other").succeeds().says("page-004.png was edited, so it is kept as");
    assert_eq!(pictures(), ["mine.png", "page-001.png", "page-002.png", "page-004.1.png"]);
    assert!(folder.bytes("pages/page-001.png") != first && folder.bytes("pages/page-004.1.png") == scan());
}

#[test]
fn pages_that_a_book_cannot_have_are_refused() {
    let folder = Folder::new();
    for (pages, cause) in [
        ("0", "counted from 1"),
        ("4..2", "write 2..4"),
        ("ii", "such as 3 or 10..14"),
        ("1,900", "cannot draw page 900, since the book ends with page"),
    ] {
        folder.run(&format!("book {TINY} --preview pages --pages {pages}")).exits(2).says(cause);
    }
    folder.run(&format!("book {TINY} --pages 1")).exits(2).says("--preview");
    assert!(!folder.path("book.pdf").exists());
}

#[test]
fn images_replace_only_their_own() {
    let folder = Folder::new();
    let export = format!("{EXPORT} --seeds 7..7 --images art");
    for name in ["art/manifest.csv", "art/classic-gentle-7-answer.png"] {
        folder.write(name, "mine").run(&export).exits(2).says("move it away");
        assert_eq!((folder.text(name).as_str(), folder.list("art").len()), ("mine", 1));
        fs::remove_file(folder.path(name)).unwrap();
    }
    for dpi in [20, 30] {
        folder.run(&format!("{export} --dpi {dpi}")).succeeds();
        assert_eq!(folder.list("art").len(), 4);
    }

    let (image, again) = ("art/classic-gentle-7.png", format!("{export} --dpi 30"));
    folder.write(image, "edited").run(&again).succeeds();
    assert_eq!(folder.text("art/classic-gentle-7.1.png"), "edited");

    fs::remove_file(folder.path("art/.gridpress-images")).unwrap();
    let unlisted = folder.bytes(image);
    folder.run(&format!("{export} --dpi 20")).exits(2).says("move it away");
    assert_eq!(folder.bytes(image), unlisted);
}

#[test]
fn sources_that_nobody_edited_are_replaced_without_copies() {
    let folder = Folder::new();
    for title in ["One", "Two"] {
        folder.run(&format!("book {TINY} --typst src --title {title}")).succeeds();
    }
    assert_eq!(folder.list("src/data"), ["artwork.json", "book.json", "puzzles.json", "settings.json"]);
    assert!(folder.text("src/data/book.json").contains("Two"));
}

#[test]
fn a_site_spares_a_strangers_folder() {
    let folder = Folder::new();
    folder.write("www/index.html", "my home page").run("site -o www").exits(2).says("index.html would be replaced");
    assert_eq!(folder.list("www"), ["index.html"]);
    assert_eq!(folder.text("www/index.html"), "my home page");
}

#[test]
fn a_second_export_is_refused_and_leaves_the_first_whole() {
    let folder = Folder::new();
    let first = start(&folder, &format!("{EXPORT} --seeds 1..999999999 -o out.csv"), "out.csv.partial", 1);
    let second = folder.run("export --seeds 1..2 -o out.csv");
    kill(first);
    second.exits(2).says("another gridpress is writing out.csv");
    assert_eq!(folder.rows("out.csv.partial")[0]["id"], "classic-gentle-1");
    assert!(!folder.path("out.csv").exists() && !folder.path("out.csv.1.partial").exists());
}

#[test]
fn a_second_writer_of_a_book_is_refused() {
    let folder = Folder::new();
    let first = waiting_book(&folder);
    folder.run(&format!("book {TINY}")).exits(2).says("another gridpress is writing book.pdf");
    folder.run("export --seeds 1..1 -o book.csv").exits(2).says("another gridpress is writing book.csv");
    assert_eq!(release(first).0, Some(0));
    assert_eq!(folder.column("book.csv", "choice"), ["file"]);
    assert_eq!(folder.list(""), ["book.csv", "book.pdf", "book.record.json"]);
}

#[test]
fn a_run_whose_draft_was_taken_away_fails_and_changes_nothing() {
    for draft in [".book.pdf.gridpress", ".book.csv.gridpress"] {
        let folder = Folder::new();
        let book = waiting_book(&folder);
        // A second run does this on a disk without locks.
        fs::remove_file(folder.path(draft)).unwrap();
        folder.write(draft, "");
        let (code, messages) = release(book);
        assert!(code == Some(2) && messages.contains("was taken away") && !messages.contains("wrote"), "{messages}");
        assert_eq!(folder.list(""), [draft]);
    }
}

#[test]
fn a_stream_whose_lines_were_taken_away_fails_and_changes_nothing() {
    let folder = Folder::new();
    let mut show = folder.write("out.txt", "earlier").command("show - --format code -o out.txt").spawn().unwrap();
    // It claims its output once it has a batch of puzzles, and then waits for more.
    let line = format!("{}\n", vector("classic-gentle-7").0);
    while !folder.path("out.txt.partial").exists() {
        show.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
    }
    fs::remove_file(folder.path("out.txt.partial")).unwrap();
    folder.write("out.txt.partial", "");
    let (code, messages) = release(show);
    assert!(code == Some(2) && messages.contains("was taken away"), "{messages}");
    assert_eq!((folder.text("out.txt").as_str(), folder.list("").len()), ("earlier", 2));
}

#[test]
fn a_write_protected_output_is_refused() {
    for (command, name) in [
        (format!("book {TINY}").as_str(), "book.pdf"),
        (&format!("book {TINY}"), "book.csv"),
        ("export --seeds 1..1 -o rows.csv", "rows.csv"),
        ("show classic-gentle-7 -o grid.svg", "grid.svg"),
    ] {
        let folder = Folder::new();
        let mut permissions = folder.write(name, "earlier").path(name).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path(name), permissions).unwrap();
        folder.run(command).exits(2).says(&format!("{name}: it is write-protected; make it writable"));
        assert_eq!((folder.text(name).as_str(), folder.list("")), ("earlier", vec![name.into()]));
    }
}

#[cfg(unix)]
#[test]
fn a_copy_is_whole_or_absent_when_its_run_is_killed() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    folder.run("site").succeeds();
    let edited = folder.text("site/index.html") + "<!-- mine -->";
    fs::set_permissions(
        folder.write("site/index.html", &edited).path("site/index.html"),
        PermissionsExt::from_mode(0o600),
    )
    .unwrap();
    // The system kills a program as it writes past this limit.
    let killed = std::process::Command::new("sh")
        .args(["-c", "ulimit -c 0; ulimit -f 1; exec \"$0\" site", env!("CARGO_BIN_EXE_gridpress")])
        .current_dir(folder.path(""))
        .output();
    assert_eq!(killed.unwrap().status.code(), None);
    assert!(!folder.path("site/index.1.html").exists());

    folder.run("site").succeeds();
    assert_eq!(folder.text("site/index.1.html"), edited);
    assert_eq!(folder.path("site/index.1.html").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(folder.list("site").iter().all(|name| !name.ends_with(".gridpress")));
}

#[test]
fn a_pdf_and_its_manifest_change_together_or_not_at_all() {
    for (blocked, other) in [("book.csv", "book.pdf"), ("book.pdf", "book.csv")] {
        for earlier in [Some("earlier"), None] {
            let folder = Folder::new();
            if let Some(text) = earlier {
                folder.write(other, text);
            }
            let book = waiting_book(&folder);
            fs::create_dir(folder.path(blocked)).unwrap();
            let (code, messages) = release(book);
            assert!(code == Some(2) && messages.contains(&format!("cannot write {blocked}")), "{messages}");
            assert_eq!(fs::read_to_string(folder.path(other)).ok().as_deref(), earlier);
        }
    }
}

#[test]
fn a_books_other_files_change_with_them_or_not_at_all() {
    let folder = Folder::new();
    folder.write("book.toml", "booklet = true\nseparate_key = true\ntrim = 'a5'").write("book-booklet.pdf", "earlier");
    let book = start(&folder, "book book.toml --puzzles - --no-lessons", ".book-booklet.pdf.gridpress", 0);
    fs::create_dir(folder.path("book.pdf")).unwrap();
    let (code, messages) = release(book);
    assert!(code == Some(2) && messages.contains("cannot write book.pdf"), "{messages}");
    assert_eq!(folder.list(""), ["book-booklet.1.pdf", "book-booklet.pdf", "book.pdf", "book.toml"]);
    assert_eq!(folder.text("book-booklet.pdf"), "earlier");
}

#[test]
fn interrupted_runs_leave_no_growing_litter() {
    let folder = Folder::new();
    for _ in 0..3 {
        // The note of the copy comes once the earlier rows are out of the way.
        let had_rows = folder.path("out.csv.partial").exists();
        let mut export = folder.command(&format!("{EXPORT} --seeds 1..999999999 -o out.csv")).spawn().unwrap();
        if had_rows {
            std::io::Read::read_exact(export.stderr.as_mut().unwrap(), &mut [0]).unwrap();
        }
        while !folder.path("out.csv.partial").metadata().is_ok_and(|file| file.len() > 0) {
            assert!(export.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        kill(export);
    }
    kill(waiting_book(&folder));
    folder.run(&format!("{EXPORT} --seeds 1..2 -o out.csv")).succeeds();
    folder.run(&format!("book {TINY}")).succeeds();
    assert_eq!(folder.list(""), ["book.csv", "book.pdf", "book.record.json", "out.csv", "out.csv.1.partial"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    for (command, name) in [
        ("export --seeds 1..1", "rows.csv"),
        ("show classic-gentle-7", "grid.svg"),
        (&format!("book {TINY}"), "book.pdf"),
    ] {
        let target = format!("real/{name}");
        folder.write(&target, "earlier");
        fs::set_permissions(folder.path(&target), PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&target, folder.path(name)).unwrap();
        folder.run(&format!("{command} -o {name}")).succeeds();
        assert!(folder.path(name).is_symlink() && folder.bytes(&target) != b"earlier", "{name}");
        assert_eq!(folder.path(&target).metadata().unwrap().permissions().mode() & 0o777, 0o640, "{name}");
    }

    symlink("real/new.csv", folder.path("dangling.csv")).unwrap();
    folder.run("export --seeds 1..1 -o dangling.csv").succeeds();
    assert_eq!(folder.rows("real/new.csv").len(), 3);
    symlink("circle.csv", folder.path("circle.csv")).unwrap();
    folder.run("export --seeds 1..1 -o circle.csv").exits(2).says("in a circle");
    symlink("book.toml", folder.path("alias.csv")).unwrap();
    folder.write("book.toml", BOOK).run("export --seeds 1..1 -o alias.csv").exits(2).says("is a book file");
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_names_its_cause() {
    let folder = Folder::new();
    let full = folder.run("export --seeds 1..1 -o /dev/full").exits(2).says("the disk is full");
    assert!(!full.err.contains("folder"));
    folder.run("export --seeds 1..1 -o none/out.csv").exits(2).says("choose a folder that exists");
    folder.run("export --seeds 1..1 -o .").exits(2).says("it is a folder");
}

#[test]
fn an_images_warnings_are_given_once() {
    let folder = Folder::new();
    folder.write("book.toml", "templates = 'own'").write_template("own/single.typ", "#text(font: \"Nowhere\")[1]");
    for command in ["show classic-gentle-7 -o grid.svg", &format!("{EXPORT} --seeds 1..2 --images art --format svg")] {
        let outcome = folder.run(&format!("{command} --book book.toml")).succeeds();
        assert_eq!(outcome.err.matches("unknown font family").count(), 1, "{}", outcome.err);
    }
}
