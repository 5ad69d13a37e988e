//! The book file: everything that the user says about a book. Flags fill in the same structure.

mod colour;
mod isbn;
mod length;
mod look;
mod markdown;
mod mistakes;
mod paths;
mod printer;
mod style;
mod values;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

pub(crate) use self::colour::*;
pub(crate) use self::isbn::Isbn;
pub(super) use self::length::MILLIMETRE;
pub(crate) use self::length::{INCH, Length, Trim};
pub(crate) use self::look::*;
pub(crate) use self::markdown::*;
pub(crate) use self::printer::*;
pub(crate) use self::style::*;
pub(crate) use self::values::Whole;
use self::values::{LINE_LIMIT, PlayUrl};
use self::words::Words;
use crate::catalog::{Choice, Demand, Pick, RatingRange, SeedRange};
use crate::files;
use crate::language::{Language, Phrases, Symbols};
use crate::logic::Technique;
use crate::model::{Level, Variant};
use crate::text::for_page;

/// What `gridpress init` writes.
pub(crate) const STARTER_FILE: &str = include_str!("starter.toml");

const DEFAULT_COUNT: usize = 20;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BookFile {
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
    pub large_print: bool,
    pub economy: bool,
    pub theme: Theme,
    pub logo: Option<PathBuf>,
    pub per_page: Option<Whole<usize>>,
    pub answers_per_page: Option<Whole<usize>>,
    pub fonts: Vec<PathBuf>,
    pub font: Option<String>,
    pub templates: Option<PathBuf>,
    pub exclude: Vec<PathBuf>,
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

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SectionFile {
    pub title: Option<String>,
    pub variant: Option<Variant>,
    pub level: Option<Level>,
    pub count: Option<Whole<usize>>,
    pub from_seed: Option<Whole<u64>>,
    pub needs: Option<Technique>,
    pub rating: Option<RatingRange>,
    pub seeds: Option<SeedRange>,
    pub puzzles: Option<PathBuf>,
    pub setter: Option<String>,
    pub per_page: Option<Whole<usize>>,
    /// In place of the book's switch.
    pub hints: Option<bool>,
}

/// Where a section's puzzles are to come from.
pub(crate) enum Source {
    Recipe(Choice),
    File(PathBuf),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CoverFile {
    pub blurb: Option<String>,
    #[serde(alias = "color")]
    pub colour: Colour,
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
        let text = files::read_text(path)?;
        let mut book = Self::parse(&text).map_err(|error| anyhow!("{}, {error}", path.display()))?;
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

    /// Makes the texts fit for a page, treats empty ones as absent, and refuses overlong ones.
    pub fn tidy(&mut self) -> Result<()> {
        let tidied = |text: &Option<String>| text.as_deref().map(for_page).filter(|text| !text.trim().is_empty());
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
        self.words.resolve(self.language)?;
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

impl SectionFile {
    /// The variants of the puzzles that it makes from seeds.
    pub fn variants(&self) -> Result<Vec<Variant>> {
        Ok(match self.source()? {
            Source::Recipe(choice) => vec![choice.variant],
            Source::File(_) => Vec::new(),
        })
    }

    pub fn source(&self) -> Result<Source> {
        if let Some((variant, level)) = self.variant.zip(self.level) {
            variant.goal(level)?;
        }
        let demand = Demand { needs: self.needs, rating: self.rating };
        ensure!(
            demand == Demand::default() || self.seeds.is_none() && self.puzzles.is_none(),
            "`needs` and `rating` choose among seeds, so they go only with `count`; remove them, or write a `count` \
             in place of `seeds` or `puzzles`"
        );
        let pick = match (&self.puzzles, self.seeds, self.count, self.from_seed) {
            (Some(path), None, None, None) => return Ok(Source::File(path.clone())),
            (None, Some(seeds), None, None) => Pick::Seeds(seeds),
            (None, None, count, from_seed) => Pick::Count {
                count: count.map_or(DEFAULT_COUNT, |count| count.0),
                from_seed: from_seed.map_or(Pick::FIRST_SEED, |seed| seed.0),
                demand,
            },
            _ => bail!(
                "a section takes only one of `count` (with `from_seed`), `seeds` and `puzzles`; remove the others"
            ),
        };
        let (variant, level) = (self.variant.unwrap_or(Variant::Sandwich), self.level.unwrap_or(Level::Standard));
        Choice::new(variant, level, pick).map(Source::Recipe)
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

    #[test]
    fn every_commented_key_of_the_starter_file_is_valid() {
        let lines = STARTER_FILE.lines().map(|line| {
            line.strip_prefix("# ").filter(|rest| rest.contains(" = ") || rest.starts_with("[[")).unwrap_or(line)
        });
        let book = BookFile::parse(&lines.collect::<Vec<_>>().join("\n")).unwrap();
        assert!(book.isbn.is_some() && book.cover.spine_width.is_some());
    }
}
