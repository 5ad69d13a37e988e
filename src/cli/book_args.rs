//! The flags that `book`, `cover`, `listing`, `feed` and `edit` share, as a request to a project.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::input::StepLimit;
use super::values::SymbolsArg;
use crate::book::{self, Book, BookFile, Editions, Keys, Overrides, Paper, Printer, SectionFile, Theme, Trim, Whole};
use crate::catalog::{RatingRange, SeedRange};
use crate::files;
use crate::language::Language;
use crate::logic::Technique;
use crate::model::{Level, Variant};
use crate::project::Request;

#[derive(clap::Args)]
pub(super) struct BookArgs {
    /// The book file, which `gridpress init` starts. An option takes the place of the same setting there
    #[arg(value_name = "BOOK.toml")]
    file: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Puzzles")]
    selection: Selection,

    /// Take exactly the puzzles of this manifest, which is the CSV file beside a book's PDF
    #[arg(long, value_name = "FILE.csv", conflicts_with_all = ["variant", "level", "count", "Search", "seeds", "puzzles"])]
    from_manifest: Option<PathBuf>,
    /// Keep out the puzzles of another book, which this manifest lists. A book that has a book file goes on keeping
    /// them out. You can give this option several times
    #[arg(long, value_name = "FILE.csv")]
    exclude: Vec<PathBuf>,
    /// Choose all puzzles afresh, in place of those that the book has
    #[arg(long, conflicts_with = "from_manifest")]
    choose_again: bool,
    #[command(flatten)]
    limit: StepLimit,

    #[command(flatten, next_help_heading = "Pages")]
    design: Design,
}

#[derive(clap::Args)]
pub(super) struct EditionArg {
    /// Work on the edition that the book file calls [edition.NAME]. The name `all` means the book and every edition
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
}

impl EditionArg {
    /// Whether it asks for all editions. They cannot share any of the `outputs` that other flags name.
    pub fn is_all(&self, outputs: &[&Option<PathBuf>]) -> Result<bool> {
        let is_all = self.name().as_deref() == Some(Editions::ALL);
        if let Some(output) = outputs.iter().copied().flatten().next().filter(|_| is_all) {
            bail!("{} cannot take every edition; name one with --edition", output.display());
        }
        Ok(is_all)
    }

    pub fn name(&self) -> Option<String> {
        self.edition.as_deref().map(str::to_lowercase)
    }

    /// `request`, once for each edition that is asked for.
    pub fn requests(&self, request: Request, outputs: &[&Option<PathBuf>]) -> Result<Vec<Request>> {
        match self.is_all(outputs)? {
            true => request.for_each_edition(),
            false => Ok(vec![Request { edition: self.name(), ..request }]),
        }
    }
}

#[derive(clap::Args, Default)]
struct Selection {
    /// The kind of puzzle, of which `gridpress variants` gives the rules [default: sandwich]
    #[arg(long)]
    variant: Option<Variant>,
    /// Make a section for each of these levels, with commas between them [default: gentle,standard,tough]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',')]
    level: Vec<Level>,
    /// How many puzzles each level has. They are chosen to suit the level and to need no guess [default: 20]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    #[command(flatten)]
    search: Search,
    /// In place of --count, take the puzzles whose seeds are in this range, such as 1..50. A seed is the number in a
    /// puzzle's id, and some seeds give no puzzle
    #[arg(long, value_name = "A..B", conflicts_with_all = ["count", "Search"])]
    seeds: Option<SeedRange>,
    /// Take your own puzzles from this file, which may be any that `gridpress check` reads
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "Search", "seeds", "level"])]
    puzzles: Option<PathBuf>,
}

/// Where --count looks, and for what.
#[derive(clap::Args, Default)]
pub(super) struct Search {
    /// Start the search for puzzles at this number. Another number gives other puzzles [default: 1, or the book's own]
    #[arg(long, value_name = "N")]
    pub from_seed: Option<Whole<u64>>,
    /// Take only puzzles whose hardest step is this technique, such as x-wing
    #[arg(long, value_name = "TECHNIQUE")]
    pub needs: Option<Technique>,
    /// Take only puzzles that suit the level and need no harder technique than this, such as naked-pair
    #[arg(long, value_name = "TECHNIQUE")]
    pub hardest: Option<Technique>,
    /// Take only puzzles whose rating is in this range, such as 100..200. A harder puzzle has a higher rating
    #[arg(long, value_name = "A..B")]
    pub rating: Option<RatingRange>,
}

#[derive(clap::Args)]
pub(super) struct Design {
    #[arg(long, allow_hyphen_values = true, help = help("title"))]
    title: Option<String>,
    #[arg(long, allow_hyphen_values = true, help = help("author"))]
    author: Option<String>,
    #[arg(long, help = help("trim"))]
    trim: Option<Trim>,
    #[arg(long, help = help("printer"))]
    printer: Option<Printer>,
    #[arg(long, help = help("paper"))]
    paper: Option<Paper>,
    #[arg(long, help = help("theme"))]
    theme: Option<Theme>,
    #[arg(long, help = help("language"))]
    language: Option<Language>,
    #[command(flatten)]
    digits: SymbolsArg,
    #[arg(long, value_name = "N", help = help("per_page"))]
    per_page: Option<usize>,
    #[arg(long, value_name = "N", help = help("answers_per_page"))]
    answers_per_page: Option<usize>,
    #[arg(long, help = help("large_print"))]
    large_print: bool,
    /// Leave out the "How to solve" chapters
    #[arg(long)]
    no_lessons: bool,
    #[arg(long, help = help("pages.hints"))]
    hints: bool,
    #[arg(long, help = help("booklet"))]
    booklet: bool,
}

/// The help of a flag that stands in for the key with this dotted name.
pub(super) fn help(name: &str) -> String {
    let key = Book::key(name).expect("each flag names a key");
    let default = key.default.as_ref().and_then(|value| value.as_str()).map(|value| format!(" [default: {value}]"));
    key.help.trim_end_matches('.').replace(['`', '"'], "") + &default.unwrap_or_default()
}

impl BookArgs {
    /// The book's puzzles as its file has them.
    pub fn of_file(file: PathBuf, design: Design, limit: StepLimit) -> Self {
        let selection = Selection::default();
        Self {
            file: Some(file),
            selection,
            from_manifest: None,
            exclude: Vec::new(),
            choose_again: false,
            limit,
            design,
        }
    }

    pub fn request(self) -> Result<Request> {
        let (path, request) = self.unread()?;
        Ok(Request { file: path.as_deref().map(BookFile::read).transpose()?, ..request })
    }

    /// The book file's path, and the request without that file.
    pub fn unread(self) -> Result<(Option<PathBuf>, Request)> {
        if let Some(path) = &self.file {
            let is_list = files::has_extension(path, "csv");
            ensure!(!is_list, "{} is not a book file; put --from-manifest or --puzzles before it", path.display());
        }
        let request = Request {
            file: None,
            overrides: Overrides { selection: self.selection.into(), ..self.design.into() },
            edition: None,
            output: None,
            from_manifest: self.from_manifest,
            exclude: self.exclude,
            choose_again: self.choose_again,
            is_trial: false,
            step_limit: self.limit.step_limit,
        };
        Ok((self.file, request))
    }
}

impl From<Selection> for book::Selection {
    fn from(Selection { variant, level, count, search, seeds, puzzles }: Selection) -> Self {
        let (count, Search { from_seed, needs, hardest, rating }) = (count.map(Whole), search);
        let section =
            SectionFile { variant, count, from_seed, needs, hardest, rating, seeds, puzzles, ..SectionFile::default() };
        Self { levels: level, section }
    }
}

impl From<Design> for Overrides {
    fn from(design: Design) -> Self {
        let mut overrides = Self::default();
        overrides.set("title", design.title);
        overrides.set("author", design.author);
        overrides.set("trim", design.trim);
        overrides.set("printer", design.printer);
        overrides.set("paper", design.paper);
        overrides.set("theme", design.theme);
        overrides.set("language", design.language);
        overrides.set("symbols", design.digits.symbols);
        overrides.set("per_page", design.per_page.map(Whole));
        overrides.set("answers_per_page", design.answers_per_page.map(Whole));
        overrides.set("large_print", design.large_print.then_some(true));
        overrides.set("pages.lessons", design.no_lessons.then_some(false));
        overrides.set("pages.hints", design.hints.then_some(true));
        overrides.set("booklet", design.booklet.then_some(true));
        overrides
    }
}
