//! The book file: everything that the user says about a book. Flags fill in the same structure.

mod amend;
mod calendar;
mod colour;
mod isbn;
mod length;
mod look;
mod markdown;
mod mistakes;
mod paths;
mod printer;
mod section;
mod series;
mod starter;
mod style;
mod values;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

pub(crate) use self::amend::{Amendment, amend};
pub(crate) use self::calendar::{Day, Span};
pub(crate) use self::colour::{Colour, Paint};
pub(crate) use self::isbn::Isbn;
pub(super) use self::length::MILLIMETRE;
pub(crate) use self::length::{INCH, Length, Trim};
pub(crate) use self::look::{Families, Theme, Typefaces};
pub(crate) use self::markdown::Markdown;
pub(crate) use self::printer::{Paper, Press, Printer};
pub(crate) use self::section::{Days, SectionFile, Source};
use self::series::EarlierVolume;
pub(crate) use self::starter::Starter;
pub(crate) use self::style::Style;
use self::values::{LINE_LIMIT, PlayUrl};
pub(crate) use self::values::{PuzzleName, Whole};
use self::words::Words;
use crate::language::{Language, Phrases, Symbols};
use crate::text::for_page;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BookFile {
    /// The book file of the volume before this one.
    pub after: Option<PathBuf>,
    #[serde(skip)]
    pub earlier_volumes: Vec<EarlierVolume>,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub series: Option<String>,
    pub volume: Option<Whole<u16>>,
    pub author: Option<String>,
    pub publisher: Option<String>,
    pub year: Option<Whole<u16>>,
    pub isbn: Option<Isbn>,
    pub copyright: Option<String>,
    pub dedication: Option<String>,
    pub introduction: Option<String>,
    pub introduction_file: Option<Markdown>,
    pub closing: Vec<Closing>,
    pub language: Language,
    #[serde(deserialize_with = "values::from_text")]
    pub symbols: Symbols,
    pub printer: Printer,
    pub paper: Paper,
    pub trim: Trim,
    /// Whether it was stated.
    #[serde(skip)]
    pub has_trim: bool,
    pub large_print: bool,
    pub economy: bool,
    pub theme: Theme,
    pub logo: Option<PathBuf>,
    pub per_page: Option<Whole<usize>>,
    pub answers_per_page: Option<Whole<usize>>,
    pub fonts: Vec<PathBuf>,
    pub font: Option<String>,
    pub templates: Option<PathBuf>,
    /// For each section that has none.
    pub from_seed: Option<Whole<u64>>,
    pub exclude: Vec<PathBuf>,
    pub rejected: Vec<PuzzleName>,
    pub play_url: Option<PlayUrl>,
    pub output: Option<PathBuf>,
    /// Also write the pages two a side, to fold.
    pub booklet: bool,
    /// The answers go into a PDF of their own.
    pub separate_key: bool,
    /// Each page of puzzles stands alone, with its rule and lines for a name and a date.
    pub worksheets: bool,
    pub pages: Pages,
    pub style: Style,
    pub words: Words,
    #[serde(rename = "section")]
    pub sections: Vec<SectionFile>,
    pub cover: CoverFile,
}

/// A switch for each page or chapter that is not a puzzle.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Pages {
    pub title: bool,
    pub copyright: bool,
    pub dedication: bool,
    pub contents: bool,
    pub introduction: bool,
    pub rules: bool,
    pub lessons: bool,
    pub openers: bool,
    pub hints: bool,
    pub answers: bool,
    pub closing: bool,
}

impl Default for Pages {
    fn default() -> Self {
        Self {
            title: true,
            copyright: true,
            dedication: true,
            contents: true,
            introduction: true,
            rules: true,
            lessons: true,
            openers: true,
            hints: false,
            answers: true,
            closing: true,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Closing {
    pub title: String,
    pub text: Option<String>,
    pub file: Option<Markdown>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CoverFile {
    pub blurb: Option<String>,
    #[serde(alias = "color")]
    pub colour: Option<Colour>,
    pub image: Option<PathBuf>,
    /// A picture that runs off the edges.
    pub art: Option<PathBuf>,
    pub barcode: Option<bool>,
    pub puzzle: Option<Whole<usize>>,
    pub spine_width: Option<Length>,
}

impl BookFile {
    pub fn read(path: &Path) -> Result<Self> {
        let is_csv = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        ensure!(!is_csv, "{} is not a book file; put --from-manifest or --puzzles before it", path.display());
        let mut book = series::read(path)?;
        book.check_prose().map_err(|error| anyhow!("{}: {error}", path.display()))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        book.output.get_or_insert_with(|| path.with_extension("pdf").file_name().unwrap_or_default().into());
        let puzzles = book.sections.iter_mut().flat_map(|section| &mut section.puzzles);
        let single =
            [&mut book.templates, &mut book.output, &mut book.logo, &mut book.cover.image, &mut book.cover.art];
        let lists = book.fonts.iter_mut().chain(&mut book.exclude);
        for relative in lists.chain(puzzles).chain(single.into_iter().flatten()) {
            *relative = folder.join(&relative);
        }
        for markdown in book.closing.iter_mut().flat_map(|closing| &mut closing.file).chain(&mut book.introduction_file)
        {
            markdown.read(folder)?;
        }
        Ok(book)
    }

    /// An error starts with its line.
    fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Spans {
            #[serde(default)]
            section: Vec<toml::Spanned<serde::de::IgnoredAny>>,
        }
        let line = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let explain = |error: toml::de::Error| {
            let number = line(error.span().map_or(0, |span| span.start));
            let typed = text.lines().nth(number - 1).unwrap_or_default();
            anyhow!("line {number}: {}", mistakes::explain(error.message(), typed))
        };
        let book: Self = toml::from_str(text).map_err(explain)?;
        let spans: Spans = toml::from_str(text).map_err(explain)?;
        for (section, span) in book.sections.iter().zip(spans.section) {
            section.source().map_err(|error| anyhow!("line {}: {error}", line(span.span().start)))?;
        }
        Ok(book)
    }

    /// Gives the sections their first seed. Makes texts fit for a page, treats empty ones as absent, and refuses long ones.
    pub fn tidy(&mut self) -> Result<()> {
        let tidied = |text: &Option<String>| text.as_deref().map(for_page).filter(|text| !text.trim().is_empty());
        for section in self.sections.iter_mut().filter(|section| section.seeds.is_none() && !section.is_listed()) {
            section.from_seed = section.from_seed.or(self.from_seed);
        }
        let titles = self.sections.iter_mut().map(|section| ("section title", &mut section.title));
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
            *text = for_page(text);
        }
        Ok(())
    }

    /// Its language's phrases, with its own words in their place.
    pub fn phrases(&self) -> &Phrases {
        self.words.phrases(self.language)
    }

    /// Every Markdown file that it names.
    pub fn markdown(&self) -> impl Iterator<Item = &Markdown> {
        self.introduction_file.iter().chain(self.closing.iter().flat_map(|closing| &closing.file))
    }

    pub fn press(&self) -> Result<Press> {
        Press::new(self.printer, self.paper, self.trim)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        BookFile::parse(text).unwrap_err().to_string()
    }

    #[test]
    fn unknown_keys_and_values_get_their_line_and_the_nearest_spelling() {
        assert!(
            error("title = 'A'\n\nsubtitel = 'B'")
                .starts_with("line 3: unknown key `subtitel`; the nearest is `subtitle`")
        );
        assert!(
            error("[[section]]\nlevel = 'gentel'")
                .starts_with("line 2: unknown level `gentel`; the nearest is `gentle`")
        );
        assert!(error("[pages]\nlesons = false").starts_with("line 2: unknown key `lesons`; the nearest is `lessons`"));
    }

    #[test]
    fn a_key_gets_a_guess_only_if_one_is_near() {
        for key in ["edition", "price", "name", "date", "description"] {
            assert!(!error(&format!("{key} = 1")).contains("nearest"), "{}", error(&format!("{key} = 1")));
        }
        for (key, meant) in
            [("Title", "title"), ("autor", "author"), ("intro", "introduction"), ("large-print", "large_print")]
        {
            assert!(error(&format!("{key} = 1")).contains(&format!("the nearest is `{meant}`")), "{key}");
        }
    }

    #[test]
    fn common_slips_get_their_own_remedy() {
        for (text, remedy) in [
            ("[[section]]\nauthor = 'A'", "move it above the first line in brackets"),
            ("count = 3", "move it under a [[section]]"),
            ("blurb = 'A'", "move it under [cover]"),
            ("[section]\ncount = 3", "double the brackets"),
            ("exclude = 'one.csv'", "put the value in brackets"),
            (r#"fonts = ["C:\Users\a.ttf"]"#, "write `/` in paths"),
            ("title = “A”", "replace the curly quotes"),
            ("[[section]]\nseeds = 1..3", "put the value in quotes"),
            ("title = My book", "put the value in quotes"),
        ] {
            assert!(error(text).contains(remedy), "{text}: {}", error(text));
        }
    }

    #[test]
    fn a_section_with_two_sources_is_named_by_its_line() {
        assert!(
            error("[[section]]\n\n[[section]]\ncount = 2\nseeds = '1..2'")
                .starts_with("line 3: a section takes only one")
        );
    }

    #[test]
    fn numbers_may_be_quoted_or_bare() {
        let book =
            BookFile::parse("year = '2026'\nisbn = 9780306406157\n[[section]]\nfrom_seed = '18446744073709551615'")
                .unwrap();
        assert_eq!(book.year.unwrap().0, 2026);
        assert_eq!(book.sections[0].from_seed.unwrap().0, u64::MAX);
    }
}
