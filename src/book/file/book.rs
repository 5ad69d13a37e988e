//! A book's settings: every key of a book file, once earlier volumes and flags have had their say.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::cover::CoverFile;
use super::keys::{Role, choice_values, keys};
use super::values::{LINE_LIMIT, PlayUrl};
use super::words::Words;
use super::{
    Binding, Editions, Ink, Isbn, Markdown, Origins, Paper, Press, Printer, PuzzleName, SectionFile, Style, Theme,
    Trim, Whole,
};
use crate::language::{Language, Phrases, Symbols};
use crate::model::{Variant, named_enum};
use crate::text::{for_page, with_apostrophes};

choice_values!(Audience, Binding, Ink, Language, Printer, Paper, Theme);

named_enum! {
    pub(crate) enum Audience as "audience" {
        Adults = "adults" | "adult",
        Children = "children" | "kids",
    }
}

keys! {
    #[serde(default)]
    pub(crate) struct Book {
        /// The book's title. Without one, it is the name of the variant.
        pub title: Option<String>,
        /// A line under the title. A book with neither gets one that suits its puzzles.
        pub subtitle: Option<String>,
        /// The name of the series, for the title page, the front and the spine.
        pub series: Option<String>,
        /// The book's number in its series. A book with `after` has the next one.
        pub volume: Option<Whole<u16>>,
        /// The name on the title page and the cover.
        pub author: Option<String>,
        /// The name on the title page, the copyright page and the back.
        pub publisher: Option<String>,
        /// The year on the copyright page.
        pub year: Option<Whole<u16>>,
        /// It has 13 digits, or 10, which are converted. The check digit is tested, and it prints with your hyphens.
        #[key(own)]
        pub isbn: Option<Isbn>,
        /// Your own words in place of the standard notice. Line breaks are kept.
        pub copyright: Option<String>,
        /// A few words on a page of their own. Line breaks are kept.
        pub dedication: Option<String>,
        /// A chapter before the rules.
        #[key(rival = "introduction_file")]
        pub introduction: Option<String>,
        /// A Markdown file in place of `introduction`.
        #[key(rival = "introduction")]
        pub introduction_file: Option<Markdown>,
        /// Your own pages before the contents: PDF files, or a picture for each page.
        pub front_pages: Vec<PathBuf>,
        /// Your own pages at the very end, in the same forms.
        pub back_pages: Vec<PathBuf>,
        /// The language of everything that gridpress prints.
        pub language: Language,
        /// Whom the book speaks to, in one form of address throughout. Without it, a book is for children if all its
        /// grids are 6×6 or smaller and it is not in large print.
        pub audience: Option<Audience>,
        /// How digits print: `numbers`, `letters`, `hex`, `shapes` (up to 6×6), your own character for each digit,
        /// or a list with a picture for each, as in `["cat.png", "dog.svg", …]`. Variants with sums take only numbers.
        pub symbols: Symbols,
        /// Whose rules the files must meet.
        pub printer: Printer,
        /// The kind of cover. Only KDP's hardcovers are known.
        pub binding: Binding,
        /// Whether the interior prints in colour, which costs more. Pictures are grey in `black`.
        pub ink: Ink,
        /// The paper, which sets the spine's width and the most pages.
        pub paper: Paper,
        /// The size of a page: `letter`, `a4`, `a5`, inches such as `6x9`, millimetres such as `170x240mm`, or a device
        /// such as `ipad`, `kindle-scribe` or `remarkable`. A booklet that states none is `5.5x8.5`.
        pub trim: Trim,
        /// The design of the pages and the cover.
        pub theme: Theme,
        /// A picture for the title page and the cover.
        pub logo: Option<PathBuf>,
        /// It drops the openers and the blank pages, and packs the answers.
        pub economy: bool,
        /// Every character is at least 16 pt, and lines are heavier.
        pub large_print: bool,
        /// The puzzles on a page. Without it, a page has as many as leave room for pencil notes.
        pub per_page: Option<Whole<usize>>,
        /// The answers on a page. Without it, a page has as many as read comfortably.
        pub answers_per_page: Option<Whole<usize>>,
        /// Your own `.ttf`, `.otf` or `.ttc` files. The first one's family sets the book, and the others supply
        /// characters that it lacks.
        pub fonts: Vec<PathBuf>,
        /// The family that sets the book, if not the first of `fonts`. It may be a theme's, such as `"Inter"`.
        pub font: Option<String>,
        /// A folder of templates, which replace ours file by file.
        pub templates: Option<PathBuf>,
        /// Where you host the player. Each puzzle then gets a QR code, if its link fits one.
        pub play_url: Option<PlayUrl>,
        /// The answers go into a PDF of their own, such as `book-key.pdf`.
        pub separate_key: bool,
        /// Each page of puzzles stands alone, with its rule and lines for a name and a date.
        pub worksheets: bool,
        /// The pages are also written two a side, to print and fold.
        pub booklet: bool,
        /// The PDF. Without it, that is named like the book file. The manifest has the same stem.
        #[key(role = Role::List, own)]
        pub output: Option<PathBuf>,
        /// The seed at which each section starts to look for puzzles, unless it has its own. Without it, a new book for
        /// a printer starts at a seed that follows from its title and author, and any other at 1.
        #[key(role = Role::List)]
        pub from_seed: Option<Whole<u64>>,
        /// Manifests whose puzzles are all kept out.
        #[key(role = Role::List)]
        pub exclude: Vec<PathBuf>,
        /// Puzzles to keep out. `edit` adds each one that you replace or drop.
        #[key(role = Role::List)]
        pub rejected: Vec<PuzzleName>,
        /// The book file of the volume before this one.
        #[key(role = Role::List, own)]
        pub after: Option<PathBuf>,
        /// Each key under it rewords a printed phrase, as in `gentle = "Easy"`.
        pub words: Words,
        /// A run of puzzles. With none, a book has 20 sandwich puzzles at each of gentle, standard and tough.
        #[key(role = Role::List, own)]
        pub sections as "section": Vec<SectionFile>,
        /// A book of several variants has a part for each, with its rules and lessons before its puzzles. This gives one
        /// of them your own title, words or picture.
        pub parts as "part": Vec<Part>,
        /// A switch for each page or chapter that is not a puzzle.
        pub pages: Pages,
        /// The design of the pages. The grids are fitted into whatever room it leaves.
        pub style: Style,
        /// A chapter after the answers. There may be several.
        pub closing: Vec<Closing>,
        /// The cover.
        #[key(role = Role::Cover)]
        pub cover: CoverFile,
        /// Another edition of the same puzzles, such as a hardcover. It has the book's keys, but for those under it.
        #[key(role = Role::List)]
        pub editions as "edition": Editions,
    }
    with {
        /// Where its words were typed.
        pub origins: Origins,
    }
}

keys! {
    #[derive(Serialize)]
    #[serde(default)]
    pub(crate) struct Pages {
        /// The title page.
        pub title: bool = true,
        /// The copyright page.
        pub copyright: bool = true,
        /// The dedication, if the book has one.
        pub dedication: bool = true,
        /// The table of contents.
        pub contents: bool = true,
        /// The introduction, if the book has one.
        pub introduction: bool = true,
        /// The rules of each variant in the book, with an example.
        pub rules: bool = true,
        /// A "How to solve" chapter for each variant.
        pub lessons: bool = true,
        /// A title page for each section, and for the answers.
        pub openers: bool = true,
        /// A hint for each puzzle, before the answers, unless its section says otherwise.
        pub hints: bool,
        /// The answers.
        pub answers: bool = true,
        /// The closing chapters, if the book has any.
        pub closing: bool = true,
    }
}

keys! {
    #[serde(default)]
    pub(crate) struct Part {
        /// The kind of puzzle whose part this is, which it must name.
        pub variant: Option<Variant>,
        /// The part's title. Without one, that is the name of the variant.
        pub title: Option<String>,
        /// Your own words on its opener. Line breaks are kept.
        pub text: Option<String>,
        /// A picture on its opener.
        pub picture: Option<PathBuf>,
    }
}

keys! {
    pub(crate) struct Closing {
        /// The chapter's title, which it must have.
        pub title: String,
        /// Its words. Line breaks are kept.
        pub text: Option<String>,
        /// A Markdown file in place of `text`.
        pub file: Option<Markdown>,
    }
}

impl Book {
    /// Makes texts fit for a page, treats empty ones as absent, and refuses long ones.
    pub fn tidy(&mut self) -> Result<()> {
        let tidied = |text: &Option<String>| text.as_deref().map(for_page).filter(|text| !text.trim().is_empty());
        // A section is matched with its built puzzles by its title, so that gets its apostrophes only on the page.
        let (mut titles, mut openings) = (Vec::new(), Vec::new());
        for section in &mut self.sections {
            titles.extend([("section title", &mut section.title), ("level_name", &mut section.level_name)]);
            openings.push(&mut section.text);
        }
        let mut variants = BTreeSet::new();
        for part in &mut self.parts {
            let variant =
                part.variant.context("a [[part]] has no `variant`; name the kind of puzzle that it is for")?;
            ensure!(variants.insert(variant), "there are two [[part]]s for {variant}; remove one");
            titles.push(("part's title", &mut part.title));
            openings.push(&mut part.text);
        }
        for text in openings {
            *text = tidied(text).map(|text| with_apostrophes(&text));
        }
        let names = [
            ("title", &mut self.title),
            ("subtitle", &mut self.subtitle),
            ("series", &mut self.series),
            ("author", &mut self.author),
            ("publisher", &mut self.publisher),
        ];
        for (name, text) in names.into_iter().chain(titles) {
            let length = text.as_ref().map_or(0, |text| text.trim().chars().count());
            ensure!(length <= LINE_LIMIT, "the {name} has {length} characters; shorten it to {LINE_LIMIT} at most");
            *text = tidied(text);
        }
        for text in [&mut self.copyright, &mut self.dedication, &mut self.introduction, &mut self.cover.blurb] {
            *text = tidied(text);
        }
        for text in self.closing.iter_mut().flat_map(|closing| closing.text.iter_mut().chain([&mut closing.title])) {
            *text = with_apostrophes(&for_page(text));
        }
        let names = [&mut self.title, &mut self.subtitle, &mut self.series, &mut self.author, &mut self.publisher];
        let texts = [&mut self.copyright, &mut self.dedication, &mut self.introduction, &mut self.cover.blurb];
        for text in names.into_iter().chain(texts).flatten() {
            *text = with_apostrophes(text);
        }
        ensure!(
            self.style.frame.is_none() || self.style.background.is_none(),
            "there is both a `frame` and a `background`; remove one, or draw the frame into the background"
        );
        self.read_quotations()
    }

    /// Its language's phrases, with its own words in their place.
    pub fn phrases(&self) -> &Phrases {
        self.words.phrases(self.language)
    }

    pub fn press(&self) -> Result<Press> {
        Press::new(self.printer, self.paper, self.trim, self.binding, self.ink)
    }

    /// Where its templates folder would hold these sources of a document. Data never comes from there.
    pub fn template_files<T>(&self, sources: &[(String, T)]) -> Vec<PathBuf> {
        let names = sources.iter().map(|(name, _)| Path::new(name)).filter(|name| !name.starts_with("data"));
        names.filter_map(|name| Some(self.templates.as_ref()?.join(name))).collect()
    }
}
