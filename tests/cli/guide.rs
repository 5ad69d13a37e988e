//! Follows the README and the guide as a reader would, and holds the manual to its links.
//!
//! In a `sh` block, each line that starts with `gridpress` is run. A `toml` block is laid over the book file that the
//! next command names: its settings take the place of those of the same name, and its sections of all the file's own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use image::GrayImage;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use toml::{Table, Value};
use walkdir::WalkDir;

use crate::support::Folder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const MOST_WORDS: usize = 5000;

/// What the tests need of a page of Markdown.
#[derive(Default)]
struct Page {
    path: PathBuf,
    /// The language and the text of each fenced block.
    blocks: Vec<(String, String)>,
    code_spans: Vec<String>,
    /// Where its links and pictures lead, but for those on the web.
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let source = fs::read_to_string(path).unwrap();
        let mut page = Self { path: path.to_owned(), ..Self::default() };
        let (mut language, mut text) = (String::new(), String::new());
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&text),
                Event::Start(Tag::CodeBlock(kind)) => {
                    language = if let CodeBlockKind::Fenced(name) = kind { name.to_string() } else { String::new() };
                    text.clear();
                }
                Event::End(TagEnd::CodeBlock) => page.blocks.push((language.clone(), text.clone())),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) if !dest_url.contains(':') => {
                    page.links.push(dest_url.to_string());
                }
                Event::Code(code) => {
                    text += &code;
                    page.code_spans.push(code.to_string());
                }
                Event::Text(words) => text += &words,
                _ => {}
            }
        }
        page
    }

    /// Names a heading as GitHub does, with a number if an earlier one has the same name.
    fn add_anchor(&mut self, heading: &str) {
        let mut name = heading.to_lowercase().replace(' ', "-");
        name.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let mut names = std::iter::once(name.clone()).chain((1..).map(|number| format!("{name}-{number}")));
        self.anchors.push(names.find(|name| !self.anchors.contains(name)).unwrap());
    }

    /// The file that a link leads to, and the anchor in it.
    fn target<'a>(&self, link: &'a str) -> (PathBuf, Option<&'a str>) {
        let (file, anchor) = link.split_once('#').map_or((link, None), |(file, anchor)| (file, Some(anchor)));
        (if file.is_empty() { self.path.clone() } else { self.path.parent().unwrap().join(file) }, anchor)
    }
}

/// The arguments of each `gridpress` command in a block, without its comment.
fn commands(block: &str) -> impl Iterator<Item = &str> {
    block.lines().filter_map(|line| line.split(" #").next()?.strip_prefix("gridpress ")).map(str::trim)
}

fn markdown_under(folder: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(Path::new(ROOT).join(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The guide's pages, in the order in which its first page leads to them.
fn guide() -> Vec<Page> {
    let entry = Page::read(&Path::new(ROOT).join("docs/guide/README.md"));
    let mut unread = markdown_under("docs/guide");
    let mut pages = Vec::new();
    for path in std::iter::once(entry.path.clone()).chain(entry.links.iter().map(|link| entry.target(link).0)) {
        pages.extend(unread.extract_if(.., |other| *other == path).map(|path| Page::read(&path)));
    }
    assert!(unread.is_empty(), "the guide's first page does not lead to {unread:?}");
    pages
}

/// Someone who does what the pages say, all in one folder.
struct Reader {
    folder: Folder,
    books_started: u64,
}

impl Reader {
    fn new() -> Self {
        Self { folder: Folder::new(), books_started: 0 }
    }

    fn follow(&mut self, page: &Page) {
        let name = page.path.display();
        let mut edits: Vec<Table> = Vec::new();
        for (language, block) in &page.blocks {
            match language.as_str() {
                "toml" => edits.push(block.parse().unwrap_or_else(|error| panic!("{name}: {error}"))),
                "sh" => commands(block).for_each(|command| {
                    if let Some(book_file) = command.split(' ').find(|word| word.ends_with(".toml")) {
                        edits.drain(..).for_each(|edit| self.edit(book_file, edit));
                    }
                    println!("{name}: gridpress {command}");
                    self.run(command);
                }),
                _ => panic!("{name}: this block would go untested, since it is neither `sh` nor `toml`:\n{block}"),
            }
        }
        assert!(edits.is_empty(), "{name}: no command builds a book with {edits:?}");
    }

    fn run(&mut self, command: &str) {
        let command = match command.split(' ').next() {
            Some("open") => return self.open_window(command),
            // A random seed would make the test differ from run to run.
            Some("init") => {
                self.books_started += 1;
                format!("{command} --from-seed {}", self.books_started * 1_000_000)
            }
            // A watch never ends, so its build is run once. `watch.rs` tests the watching.
            _ => command.replace(" --watch", ""),
        };
        let said = self.folder.run(&command).succeeds().err;
        assert!(!said.contains("warning:"), "a reader who follows the page is warned:\n{said}");
    }

    /// The window never ends either, so it is stopped once it has given its address.
    fn open_window(&self, command: &str) {
        let mut command = self.folder.command(&format!("{command} --no-browser"));
        command.env("HOME", self.folder.path("home")).env("XDG_DATA_HOME", self.folder.path("home/data"));
        let (mut process, mut address) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        process.kill().unwrap();
        let said = process.wait_with_output().unwrap().stderr;
        assert!(address.starts_with("http://"), "{}", String::from_utf8_lossy(&said));
    }

    fn edit(&self, book_file: &str, edit: Table) {
        // A black square stands in for any picture that the reader would supply.
        for picture in edit.values().filter_map(Value::as_str).filter(|text| text.ends_with(".png")) {
            GrayImage::new(500, 500).save(self.folder.path(book_file).with_file_name(picture)).unwrap();
        }
        let mut book: Table = self.folder.text(book_file).parse().unwrap();
        lay_over(&mut book, edit);
        self.folder.write(book_file, book.to_string());
    }

    fn has_file(&self, name: &str) -> bool {
        WalkDir::new(self.folder.path("")).into_iter().any(|entry| entry.unwrap().path().ends_with(name))
    }
}

fn lay_over(table: &mut Table, edit: Table) {
    for (name, value) in edit {
        match (table.get_mut(&name), value) {
            (Some(Value::Table(inner)), Value::Table(edit)) => lay_over(inner, edit),
            (_, value) => drop(table.insert(name, value)),
        }
    }
}

#[test]
fn the_guides_commands_run_without_a_warning_and_make_the_files_that_it_names() {
    let mut reader = Reader::new();
    for page in guide() {
        reader.follow(&page);
        let is_output =
            |span: &&String| [".pdf", ".csv", ".json", ".txt", ".jpg", ".html"].iter().any(|end| span.ends_with(end));
        for file in page.code_spans.iter().filter(is_output) {
            assert!(reader.has_file(file), "{} names {file}, which no command has made", page.path.display());
        }
    }
}

#[test]
fn the_readmes_commands_run_without_a_warning() {
    let mut reader = Reader::new();
    reader.follow(&Page::read(&Path::new(ROOT).join("README.md")));
    assert!(!reader.folder.list("").is_empty(), "no command was run");
}

#[test]
fn every_starter_has_a_recipe() {
    let help = Folder::new().run("init --help").succeeds().out;
    let starters = help.split_once("values:").unwrap().1.split_once(']').unwrap().0;
    let recipes = Page::read(&Path::new(ROOT).join("docs/guide/recipes.md"));
    let commands = Vec::from_iter(recipes.blocks.iter().flat_map(|(_, block)| commands(block)));
    for starter in starters.split(',').map(str::trim) {
        let flag = format!("--kind {starter}");
        assert!(commands.iter().any(|command| command.ends_with(&flag)), "no recipe has `{flag}`");
    }
}

#[test]
fn the_guide_stays_short() {
    let pages = markdown_under("docs/guide").into_iter().map(|path| fs::read_to_string(path).unwrap());
    let words: usize = pages.map(|text| text.split_whitespace().count()).sum();
    assert!(words < MOST_WORDS, "the guide has {words} words; leave out what its reader need not know");
}

#[test]
fn every_link_and_picture_of_the_manual_leads_somewhere() {
    let mut broken = Vec::new();
    for path in ["README.md", "CHANGELOG.md", "docs"].into_iter().flat_map(markdown_under) {
        let page = Page::read(&path);
        for link in &page.links {
            let (file, anchor) = page.target(link);
            let has_anchor = |anchor: &str| Page::read(&file).anchors.iter().any(|name| name == anchor);
            if !(file.exists() && anchor.is_none_or(has_anchor)) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these lead nowhere:\n{}", broken.join("\n"));
}
