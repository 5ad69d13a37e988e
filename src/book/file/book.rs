//! A book's settings: every key of a book file, once earlier volumes and flags have had their say.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::cover::CoverFile;
use super::keys::{Group, Role, choice_values, keys};
use super::kind::Content;
use super::look::FAMILIES;
use super::values::{LINE_LIMIT, PlayUrl};
use super::words::Words;
use super::{
    Binding, BoxSize, Calendar, Editions, Ink, Isbn, Markdown, Origins, Paper, Press, Printer, PuzzleName, SectionFile,
    Style, Theme, Trim, Whole,
};
use crate::diagnostic::{Diagnostic, MendedBy};
use crate::language::{Language, Phrases, Symbols};
use crate::model::{Variant, named_enum};
use crate::text::{for_page, with_apostrophes};

choice_values!(Audience, Binding, Paper, Theme);
choice_values!(Language as |language| match language {
    Language::English => "English",
    Language::German => "German",
    Language::French => "French",
    Language::Spanish => "Spanish",
});
choice_values!(Ink as |ink| match ink {
    Ink::Black => "Black and white",
    Ink::Colour => "Standard colour",
    Ink::PremiumColour => "Premium colour",
});
choice_values!(Printer as |printer| match printer {
    Printer::Kdp => "Amazon KDP",
    Printer::Ingram => "IngramSpark",
    Printer::Lulu => "Lulu",
    Printer::Home => "Home or office printer",
    Printer::Screen => "Tablet or e-reader",
});

named_enum! {
    pub(crate) enum Audience as "audience" {
        Adults = "adults" | "adult",
        Children = "children" | "kids",
    }
}

keys! {
    #[serde(default)]
    pub(crate) struct Book {
        /// The book's title. Without one, the book is named after its kind of puzzle.
        #[key(group = Group::Book, common)]
        pub title: Option<String>,
        /// A line under the title. A book with no title and no subtitle gets one that suits its puzzles.
        #[key(group = Group::Book, common)]
        pub subtitle: Option<String>,
        /// The name of the series. It is printed on the title page, the front cover and the spine.
        #[key(group = Group::Book)]
        pub series: Option<String>,
        /// The book's number in its series. A book that follows another volume takes the next number unless you give
        /// one.
        #[key(group = Group::Book)]
        pub volume: Option<Whole<u16>>,
        /// The author's name, for the title page and the cover.
        #[key(group = Group::Book, common)]
        pub author: Option<String>,
        /// The publisher's name, for the title page, the copyright page and the back cover.
        #[key(label = "Publisher or imprint", group = Group::Book)]
        pub publisher: Option<String>,
        /// The year on the copyright page.
        #[key(label = "Year of publication", group = Group::Book)]
        pub year: Option<Whole<u16>>,
        /// The ISBN, for the copyright page and the barcode. It is printed with the hyphens that you type. gridpress
        /// tests its check digit, and converts an ISBN of 10 digits to 13.
        #[key(label = "ISBN", group = Group::Book, own)]
        pub isbn: Option<Isbn>,
        /// Your own words in place of the standard copyright notice. Line breaks are kept.
        #[key(label = "Copyright notice", group = Group::Contents, long)]
        pub copyright: Option<String>,
        /// A few words on a page of their own. Line breaks are kept.
        #[key(group = Group::Contents, long)]
        pub dedication: Option<String>,
        /// Your own chapter before the rules. An empty line starts a new paragraph.
        #[key(group = Group::Contents, common, long, rival = "introduction_file")]
        pub introduction: Option<String>,
        /// A Markdown file, which may have headings and pictures, in place of a typed introduction.
        #[key(label = "Introduction from a file", group = Group::Contents, rival = "introduction")]
        pub introduction_file: Option<Markdown>,
        /// Pages of your own, which go before the table of contents. Give PDF files, or a picture for each page.
        #[key(label = "Your own front pages", group = Group::Contents, accepts = Content::Pages)]
        pub front_pages: Vec<PathBuf>,
        /// Pages of your own, which go at the very end. Give PDF files, or a picture for each page.
        #[key(label = "Your own back pages", group = Group::Contents, accepts = Content::Pages)]
        pub back_pages: Vec<PathBuf>,
        /// The language of the rules, the lessons and all other words that gridpress supplies.
        #[key(group = Group::Book, common)]
        pub language: Language,
        /// Whether the book is worded for adults or for children. Unless you choose, a book is for children if all its
        /// puzzles are sudokus of 6×6 or smaller and it is not in large print.
        #[key(label = "Written for", group = Group::Book)]
        pub audience: Option<Audience>,
        /// What the grids show for each digit. Choose `numbers`, `letters`, `hex` or `shapes` (up to 6×6), or give a
        /// character or a picture of your own for each digit. Puzzles that use the values of digits, as sums do, take
        /// only numbers.
        #[key(label = "Symbols in the grids", group = Group::Puzzles)]
        pub symbols: Symbols,
        /// Who prints the book. The margins, the cover and the files are made to that printer's rules.
        #[key(group = Group::Print, common)]
        pub printer: Printer,
        /// Whether the book is a paperback or a hardcover. gridpress makes hardcovers only for KDP.
        #[key(group = Group::Print)]
        pub binding: Binding,
        /// Whether the pages print in colour, which costs more. A printer's black ink turns pictures grey.
        #[key(label = "Interior ink", group = Group::Print)]
        pub ink: Ink,
        /// The colour of the paper. It affects the width of the spine, and how many pages the printer allows.
        #[key(group = Group::Print, common)]
        pub paper: Paper,
        /// The size of a page. Give `letter`, `a4`, `a5`, inches such as `6x9`, millimetres such as `170x240mm`, or a
        /// device such as `ipad`, `kindle-scribe` or `remarkable`. A booklet is `5.5x8.5` unless you choose.
        #[key(label = "Trim size", group = Group::Print, common)]
        pub trim: Trim,
        /// The design of the pages and the cover.
        #[key(group = Group::Page, common)]
        pub theme: Theme,
        /// A picture for the title page and the cover.
        #[key(group = Group::Book, accepts = Content::Picture)]
        pub logo: Option<PathBuf>,
        /// Saves pages, so that the book costs less to print. Sections get no title pages, chapters get no blank page
        /// before them, and each page holds as many answers as can be read.
        #[key(label = "Save pages", group = Group::Print)]
        pub economy: bool,
        /// Makes every character at least 16 pt, and the lines of the grids heavier.
        #[key(group = Group::Page, common)]
        pub large_print: bool,
        /// How many puzzles a page has. Unless you choose, a page has as many as still leave room for pencil notes in
        /// the cells.
        #[key(label = "Puzzles per page", group = Group::Puzzles, common)]
        pub per_page: Option<Whole<usize>>,
        /// How many answers a page has. Unless you choose, a page has as many as can be read comfortably.
        #[key(group = Group::Puzzles)]
        pub answers_per_page: Option<Whole<usize>>,
        /// Your own `.ttf`, `.otf` or `.ttc` font files. The book is set in the first font, and the others supply any
        /// characters that the first one lacks.
        #[key(label = "Your own fonts", group = Group::Page, accepts = Content::Font)]
        pub fonts: Vec<PathBuf>,
        /// The name of the book's main font. It may be one of your own fonts or a built-in one, such as `"Inter"`.
        /// Unless you choose, it is the first of your own fonts, or else the theme's.
        #[key(label = "Main font", group = Group::Page, suggests = FAMILIES)]
        pub font: Option<String>,
        /// A folder of your own Typst templates. Each replaces the built-in template of the same name.
        #[key(label = "Templates folder")]
        pub templates: Option<PathBuf>,
        /// The web address at which you host the browser player. Each puzzle then gets a QR code that opens it there,
        /// unless its link is too long for one.
        #[key(label = "Address of the online player")]
        pub play_url: Option<PlayUrl>,
        /// Puts the answers into a PDF of their own, such as `book-key.pdf`.
        #[key(label = "Answers in a separate file", group = Group::Print)]
        pub separate_key: bool,
        /// Makes each page of puzzles a worksheet, with the puzzle's rule and lines for a name and a date.
        #[key(group = Group::Print)]
        pub worksheets: bool,
        /// Also writes a PDF to print and fold, with two pages on each side of a sheet.
        #[key(label = "Folded booklet", group = Group::Print)]
        pub booklet: bool,
        /// The width and height of a newsletter's puzzle corner, such as `"7x4.5in"` or `"180x120mm"`. The feed then
        /// has one picture of that size for each date, with that date's puzzles, their rules and the previous date's
        /// answers.
        #[key(label = "Size of the feed's box", group = Group::Print, role = Role::List)]
        pub feed_box: Option<BoxSize>,
        /// The path of the book's PDF. Unless you choose, the PDF is named after the book file. The manifest, which
        /// lists the book's puzzles, is named after the PDF.
        #[key(label = "Name of the PDF", role = Role::List, own)]
        pub output: Option<PathBuf>,
        /// The seed, or puzzle number, from which gridpress looks for the book's puzzles. Another seed gives other
        /// puzzles. Without one, a new book for KDP, IngramSpark or Lulu gets a seed that is worked out from its title
        /// and author, and any other book starts at 1.
        #[key(label = "Starting seed", role = Role::List)]
        pub from_seed: Option<Whole<u64>>,
        /// Other books whose puzzles this one must not repeat. Give their manifests, which are the `.csv` files beside
        /// their PDFs.
        #[key(label = "Books not to repeat", role = Role::List)]
        pub exclude: Vec<PathBuf>,
        /// Puzzles to keep out of the book. gridpress adds each puzzle that you replace or drop to this list.
        #[key(label = "Rejected puzzles", role = Role::List)]
        pub rejected: Vec<PuzzleName>,
        /// The book file of the previous volume. This book takes that volume's settings, and repeats no puzzle of the
        /// series.
        #[key(label = "Previous volume", role = Role::List, own)]
        pub after: Option<PathBuf>,
        /// Your own wording of any phrase that gridpress prints, such as `"Easy"` for `level.gentle`.
        #[key(label = "Wording", group = Group::Words, common)]
        pub words: Words,
        /// A section is a run of puzzles under one heading. If you give no section, the book has 20 gentle, 20 standard
        /// and 20 tough sandwich puzzles.
        #[key(label = "Sections", group = Group::Puzzles, common, role = Role::List, own)]
        pub sections as "section": Vec<SectionFile>,
        /// Your own title, words or picture for one part of the book. A book with several kinds of puzzle has a part
        /// for each kind, with its rules, its lessons and its puzzles.
        #[key(label = "Parts", group = Group::Contents)]
        pub parts as "part": Vec<Part>,
        /// Which pages and chapters the book has besides its puzzles.
        #[key(label = "Pages to include", group = Group::Contents, common)]
        pub pages: Pages,
        /// The design of the pages. The grids are fitted into whatever room these settings leave.
        #[key(label = "Page design", group = Group::Page, common)]
        pub style: Style,
        /// A chapter after the answers, such as one about the author. There may be several.
        #[key(label = "Closing chapters", group = Group::Contents)]
        pub closing: Vec<Closing>,
        /// The words, colour and pictures of the cover.
        #[key(group = Group::Cover, common, role = Role::Cover)]
        pub cover: CoverFile,
        /// Another edition of the same puzzles, such as a hardcover. It has all the book's settings, except those that
        /// you change in it.
        #[key(label = "Editions", group = Group::Editions, common, role = Role::List)]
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
        #[key(label = "Title page")]
        pub title: bool = true,
        /// The copyright page.
        #[key(label = "Copyright page")]
        pub copyright: bool = true,
        /// The dedication, if the book has one.
        #[key(label = "Dedication page")]
        pub dedication: bool = true,
        /// The table of contents.
        #[key(label = "Table of contents")]
        pub contents: bool = true,
        /// The introduction, if the book has one.
        #[key(label = "Introduction pages")]
        pub introduction: bool = true,
        /// The rules of each kind of puzzle in the book, with an example.
        pub rules: bool = true,
        /// A "How to solve" chapter for each kind of puzzle.
        #[key(label = "Lessons on how to solve", common)]
        pub lessons: bool = true,
        /// A title page that opens each section, and one that opens the answers.
        #[key(label = "Section openers")]
        pub openers: bool = true,
        /// A chapter before the answers, with a hint for each puzzle. A section can override this for its own puzzles.
        #[key(common)]
        pub hints: bool,
        /// The answer to each puzzle.
        pub answers: bool = true,
        /// The closing chapters, if the book has any.
        #[key(label = "Closing pages")]
        pub closing: bool = true,
    }
}

keys! {
    #[serde(default)]
    pub(crate) struct Part {
        /// The kind of puzzle that the part is about. This setting is required.
        #[key(label = "Kind of puzzle", common, required)]
        pub variant: Option<Variant>,
        /// The part's title. Without one, the part is named after its kind of puzzle.
        #[key(common)]
        pub title: Option<String>,
        /// Your own words on the page that opens the part. Line breaks are kept.
        #[key(label = "Opening words", common, long)]
        pub text: Option<String>,
        /// A picture on the page that opens the part.
        #[key(accepts = Content::Picture)]
        pub picture: Option<PathBuf>,
    }
}

keys! {
    pub(crate) struct Closing {
        /// The chapter's title. This setting is required.
        #[key(common, required)]
        pub title: String,
        /// The chapter's words. Line breaks are kept.
        #[key(common, long)]
        pub text: Option<String>,
        /// A Markdown file, which may have headings and pictures, in place of typed words.
        #[key(label = "Text from a file")]
        pub file: Option<Markdown>,
    }
}

impl Closing {
    /// Whether it has nothing to print, as when it has just been added in the window.
    fn is_empty(&self) -> bool {
        self.file.is_none() && self.text.iter().chain([&self.title]).all(|text| text.trim().is_empty())
    }
}

impl Book {
    /// Makes texts fit for a page, treats empty ones as absent, and refuses long ones.
    pub fn tidy(&mut self) -> Result<()> {
        let tidied = |text: &Option<String>| text.as_deref().map(for_page).filter(|text| !text.trim().is_empty());
        // A section is matched with its built puzzles by its title, so that gets its apostrophes only on the page.
        let (mut titles, mut openings) = (Vec::new(), Vec::new());
        for (index, section) in self.sections.iter_mut().enumerate() {
            titles.push(("section title", format!("section.{index}.title"), &mut section.title));
            titles.push(("level_name", format!("section.{index}.level_name"), &mut section.level_name));
            openings.push(&mut section.text);
        }
        let mut variants = BTreeSet::new();
        for (index, part) in self.parts.iter_mut().enumerate() {
            let key = format!("part.{index}.variant");
            let variant = part
                .variant
                .context("a [[part]] has no `variant`; name the kind of puzzle that it is for")
                .mended_by(&key)?;
            ensure!(
                variants.insert(variant),
                Diagnostic::error(format!("there are two [[part]]s for {variant}; remove one")).key(key)
            );
            titles.push(("part's title", format!("part.{index}.title"), &mut part.title));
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
        for (name, key, text) in names.map(|(name, text)| (name, name.to_owned(), text)).into_iter().chain(titles) {
            let length = text.as_ref().map_or(0, |text| text.trim().chars().count());
            let refusal = || format!("the {name} has {length} characters; shorten it to {LINE_LIMIT} at most");
            ensure!(length <= LINE_LIMIT, Diagnostic::error(refusal()).key(key));
            *text = tidied(text);
        }
        for text in [&mut self.copyright, &mut self.dedication, &mut self.introduction, &mut self.cover.blurb] {
            *text = tidied(text);
        }
        self.closing.retain(|closing| !closing.is_empty());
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
            Diagnostic::error("there is both a `frame` and a `background`")
                .remedy("remove one, or draw the frame into the background")
                .key("style.frame")
        );
        self.read_quotations().mended_by("style.quotations_file")
    }

    /// Its language's phrases, with its own words in their place.
    pub fn phrases(&self) -> &Phrases {
        self.words.phrases(self.language)
    }

    /// The dotted key that says how many puzzles the section with this `index` has.
    pub fn size_key(&self, index: usize) -> String {
        format!("section.{index}.{}", self.sections.get(index).map_or("count", SectionFile::size_key))
    }

    /// Those of its dated sections.
    pub fn calendars(&self) -> impl Iterator<Item = Calendar> {
        self.sections.iter().filter_map(|section| section.calendar().ok()?)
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
