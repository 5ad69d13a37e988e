//! `gridpress book --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::support::Folder;

/// It only keeps a broken watch from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(300);

struct Watch {
    process: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start(folder: &Folder, flags: &str) -> Self {
        let mut process = folder.command(&format!("book book.toml --watch {flags}")).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let said = BufReader::new(process.stderr.take().unwrap());
        thread::spawn(move || said.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { process, lines }
    }

    /// Waits for the end of the next build, which must say each of these things.
    #[track_caller]
    fn builds(&self, expected: &[&str]) {
        let lines = std::iter::repeat_with(|| self.lines.recv_timeout(PATIENCE).expect("the watch has stopped"));
        let said = Vec::from_iter(lines.take_while(|line| !line.starts_with("watching"))).join("\n");
        assert!(expected.iter().all(|words| said.contains(words)), "not all of {expected:?} in:\n{said}");
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

fn book(keys: &str, section: &str) -> String {
    format!("trim = 'a5'\n{keys}\n[pages]\nlessons = false\n[[section]]\nlevel = 'gentle'\n{section}\n")
}

/// Saves in one step, as many editors do: by renaming a new file over the old one.
fn save(folder: &Folder, name: &str, text: &str) {
    folder.write("saving", text);
    fs::rename(folder.path("saving"), folder.path(name)).unwrap();
}

const TWO: &str = "variant = '4x4'\ncount = 2";

#[test]
fn it_follows_every_input_through_mistakes_and_never_its_own_outputs() {
    let folder = Folder::new();
    folder.write("book.toml", "title = ").write("own/notes.txt", "");
    let watch = Watch::start(&folder, "--preview pages --pages 1");
    watch.builds(&["error: book.toml, line 1"]);

    save(&folder, "book.toml", &book("introduction_file = 'intro.md'\ntemplates = 'own'", TWO));
    watch.builds(&["since book.toml changed", "cannot read intro.md"]);
    let drawing = |body| format!("<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'>{body}</svg>");
    folder.write("outer.svg", drawing("<image href='inner.svg' width='90' height='90'/>"));
    folder.write("inner.svg", drawing("<circle r='40'/>"));
    save(&folder, "intro.md", "Welcome.\n\n![](outer.svg)");
    watch.builds(&["since intro.md changed", "wrote book.pdf"]);

    // Had that build set off another, this would be the wrong one.
    let first = folder.bytes("book.pdf");
    save(&folder, "inner.svg", &drawing("<rect width='50' height='50'/>"));
    watch.builds(&["since inner.svg changed", "wrote book.pdf"]);
    assert!(folder.bytes("book.pdf") != first);

    save(&folder, "own/my-theme.typ", "#let broken = (");
    watch.builds(&["my-theme.typ, line 1"]);
    fs::remove_file(folder.path("own/my-theme.typ")).unwrap();
    watch.builds(&["wrote book.pdf"]);
}

#[test]
fn a_half_typed_section_costs_no_puzzle_of_the_book_or_of_an_edition() {
    let text = |section: &str| book("", section) + "[edition.big]\ntrim = 'a4'\n";
    let folder = Folder::new();
    folder.write("book.toml", text(TWO)).run("book book.toml --edition all").succeeds();
    let stored = || ["book.csv", "book.pdf", "book-big.csv", "book-big.pdf"].map(|name| folder.bytes(name));
    let proofread = stored();

    for (flags, section, proof) in [
        ("", "variant = '4x4'\ncount = 1", "book-proof.pdf"),
        ("--edition all", "variant = '6x6'\ncount = 2", "book-proof.pdf"),
        ("--edition big", "variant = '4x4'\ncount = 3", "book-big-proof.pdf"),
    ] {
        save(&folder, "book.toml", &text(section));
        let watch = Watch::start(&folder, flags);
        watch.builds(&["go into a separate proof", "run `gridpress book book.toml`", &format!("wrote {proof}")]);
        assert!(stored() == proofread, "{flags}");
        save(&folder, "book.toml", &text(TWO));
        watch.builds(&["2 puzzles"]);
        assert!(stored() == proofread, "{flags}");
    }
    assert!(!folder.path(".book.history").exists());
}

#[test]
fn it_needs_a_book_file_that_exists() {
    let folder = Folder::new();
    folder.run("book --watch").exits(2).says("BOOK.toml");
    folder.run("book bok.toml --watch").exits(2).says("cannot read bok.toml");
    folder.write("book.toml", "").run("book book.toml --watch --choose-again").exits(2).says("--choose-again");
}
