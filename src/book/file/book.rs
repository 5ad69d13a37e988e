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
        /// The book's title. Without one, the book is named after its puzzles.
        #[key(group = Group::Book, common)]
        pub title: Option<String>,
        /// A line under the title. A book with no title and no subtitle gets one that suits its puzzles.
        #[key(group = Group::Book, common)]
        pub subtitle: Option<String>,
        /// The name of the series, for the title page, the front and the spine.
        #[key(group = Group::Book)]
        pub series: Option<String>,
        /// The book's number in its series. A book that follows another has the next number.
        #[key(group = Group::Book)]
        pub volume: Option<Whole<u16>>,
        /// The name on the title page and the cover.
        #[key(group = Group::Book, common)]
        pub author: Option<String>,
        /// The name on the title page, the copyright page and the back.
        #[key(label = "Publisher or imprint", group = Group::Book)]
        pub publisher: Option<String>,
        /// The year on the copyright page.
        #[key(label = "Year of publication", group = Group::Book)]
        pub year: Option<Whole<u16>>,
        /// The ISBN for the copyright page and the barcode, which prints with your hyphens. One of 10 digits is
        /// converted to 13, and the check digit is tested.
        #[key(label = "ISBN", group = Group::Book, own)]
        pub isbn: Option<Isbn>,
        /// Your own words in place of the standard notice. Line breaks are kept.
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
        /// Your own pages before the contents: PDF files, or a picture for each page.
        #[key(label = "Your own front pages", group = Group::Contents, accepts = Content::Pages)]
        pub front_pages: Vec<PathBuf>,
        /// Your own pages at the very end: PDF files, or a picture for each page.
        #[key(label = "Your own back pages", group = Group::Contents, accepts = Content::Pages)]
        pub back_pages: Vec<PathBuf>,
        /// The language of the rules, the lessons and all other words that gridpress supplies.
        #[key(group = Group::Book, common)]
        pub language: Language,
        /// Whom the book speaks to. Unless you choose, a book is for children if all its puzzles are sudokus of 6×6 or
        /// smaller and it is not in large print.
        #[key(label = "Written for", group = Group::Book)]
        pub audience: Option<Audience>,
        /// How digits print: as `numbers`, `letters`, `hex` or `shapes` (up to 6×6), or as a character or a picture of
        /// your own for each digit. Puzzles with sums take only numbers.
        #[key(label = "Symbols in the grids", group = Group::Puzzles)]
        pub symbols: Symbols,
        /// Who prints the book. The margins, the cover and the files are made to that printer's rules.
        #[key(group = Group::Print, common)]
        pub printer: Printer,
        /// The kind of cover. Hardcovers are made only for KDP.
        #[key(group = Group::Print)]
        pub binding: Binding,
        /// Whether the pages print in colour, which costs more. In black ink, pictures are grey.
        #[key(label = "Interior ink", group = Group::Print)]
        pub ink: Ink,
        /// The paper, which sets the spine's width and the most pages.
        #[key(group = Group::Print, common)]
        pub paper: Paper,
        /// The size of a page: `letter`, `a4`, `a5`, inches such as `6x9`, millimetres such as `170x240mm`, or a device
        /// such as `ipad`, `kindle-scribe` or `remarkable`. A booklet is `5.5x8.5` unless you choose.
        #[key(label = "Trim size", group = Group::Print, common)]
        pub trim: Trim,
        /// The design of the pages and the cover.
        #[key(group = Group::Page, common)]
        pub theme: Theme,
        /// A picture for the title page and the cover.
        #[key(group = Group::Book, accepts = Content::Picture)]
        pub logo: Option<PathBuf>,
        /// The book has no openers and no blank pages, and its answers are packed, so it costs less to print.
        #[key(label = "Save pages", group = Group::Print)]
        pub economy: bool,
        /// Every character is at least 16 pt, and lines are heavier.
        #[key(group = Group::Page, common)]
        pub large_print: bool,
        /// How many puzzles a page has. Unless you choose, it has as many as leave room for pencil notes.
        #[key(label = "Puzzles per page", group = Group::Puzzles, common)]
        pub per_page: Option<Whole<usize>>,
        /// How many answers a page has. Unless you choose, it has as many as read comfortably.
        #[key(group = Group::Puzzles)]
        pub answers_per_page: Option<Whole<usize>>,
        /// Your own `.ttf`, `.otf` or `.ttc` files. The book is set in the first, and the others supply characters that
        /// it lacks.
        #[key(label = "Your own fonts", group = Group::Page, accepts = Content::Font)]
        pub fonts: Vec<PathBuf>,
        /// The font family in which the book is set, if not the first of your own. It may be a theme's, such as
        /// `"Inter"`.
        #[key(label = "Main font", group = Group::Page, suggests = FAMILIES)]
        pub font: Option<String>,
        /// A folder of Typst templates, which replace the built-in ones file by file.
        #[key(label = "Templates folder")]
        pub templates: Option<PathBuf>,
        /// The web address at which you host the player. Each puzzle then gets a QR code, if its link fits one.
        #[key(label = "Address of the online player")]
        pub play_url: Option<PlayUrl>,
        /// The answers go into a PDF of their own, such as `book-key.pdf`.
        #[key(label = "Answers in a separate file", group = Group::Print)]
        pub separate_key: bool,
        /// Each page of puzzles stands alone, with its rule and lines for a name and a date.
        #[key(group = Group::Print)]
        pub worksheets: bool,
        /// A second PDF has two pages on each side of a sheet, to print and fold.
        #[key(label = "Folded booklet", group = Group::Print)]
        pub booklet: bool,
        /// The width and height of a newsletter's puzzle corner, such as `"7x4.5in"` or `"180x120mm"`. The feed then has
        /// one box for each date, with its puzzles, their rules and the previous answers.
        #[key(label = "Size of the feed's box", group = Group::Print, role = Role::List)]
        pub feed_box: Option<BoxSize>,
        /// Where the PDF is written. Without it, the PDF is named like the book file. The manifest, which lists the
        /// puzzles, is named like the PDF.
        #[key(label = "Name of the PDF", role = Role::List, own)]
        pub output: Option<PathBuf>,
        /// The number at which the search for puzzles starts, in each section that has none of its own. Another number
        /// gives other puzzles. Without one, a new book for a printer takes a number that follows from its title and
        /// author, and any other takes 1.
        #[key(label = "Starting seed", role = Role::List)]
        pub from_seed: Option<Whole<u64>>,
        /// The manifests of other books, which are the `.csv` files beside their PDFs. None of their puzzles is used.
        #[key(label = "Books not to repeat", role = Role::List)]
        pub exclude: Vec<PathBuf>,
        /// Puzzles to keep out. Each one that you replace or drop is added here.
        #[key(label = "Rejected puzzles", role = Role::List)]
        pub rejected: Vec<PuzzleName>,
        /// The book file of the volume before this one. This book takes its settings, and repeats none of its puzzles.
        #[key(label = "Previous volume", role = Role::List, own)]
        pub after: Option<PathBuf>,
        /// Your own wording of any printed phrase, such as `"Easy"` for `level.gentle`.
        #[key(label = "Wording", group = Group::Words, common)]
        pub words: Words,
        /// A section is a run of puzzles. With none, a book has 20 sandwich puzzles at each of gentle, standard and
        /// tough.
        #[key(label = "Sections", group = Group::Puzzles, common, role = Role::List, own)]
        pub sections as "section": Vec<SectionFile>,
        /// A book with several kinds of puzzle has a part for each, with its rules and lessons before its puzzles. This
        /// gives one of them your own title, words or picture.
        #[key(label = "Parts", group = Group::Contents)]
        pub parts as "part": Vec<Part>,
        /// A switch for each page or chapter that is not a puzzle.
        #[key(label = "Pages to include", group = Group::Contents, common)]
        pub pages: Pages,
        /// The design of the pages. The grids are fitted into whatever room it leaves.
        #[key(label = "Page design", group = Group::Page, common)]
        pub style: Style,
        /// A chapter after the answers, such as one about the author. There may be several.
        #[key(label = "Closing chapters", group = Group::Contents)]
        pub closing: Vec<Closing>,
        /// The cover.
        #[key(group = Group::Cover, common, role = Role::Cover)]
        pub cover: CoverFile,
        /// Another edition of the same puzzles, such as a hardcover. It has the book's settings, but for those that you
        /// give it.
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
        /// A title page for each section, and for the answers.
        #[key(label = "Section openers")]
        pub openers: bool = true,
        /// A hint for each puzzle, before the answers, unless its section says otherwise.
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
        /// The kind of puzzle whose part this is, which it must name.
        #[key(label = "Kind of puzzle", common, required)]
        pub variant: Option<Variant>,
        /// The part's title. Without one, it is named after its kind of puzzle.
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
        /// The chapter's title, which it must have.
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
