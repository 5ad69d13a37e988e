//! The flags that `book` and `cover` share, and how they override a book file.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::input::StepLimit;
use super::plan::Plan;
use super::symbols::SymbolsArg;
use crate::book::{
    BookFile, Paper, Printer, SectionFile, Source, Theme, Trim, Whole, check_layouts, remembered_exclusions,
};
use crate::catalog::{RatingRange, SeedRange};
use crate::language::Language;
use crate::logic::Technique;
use crate::model::{Level, Variant};

pub(super) const DEFAULT_LEVELS: [Level; 3] = [Level::Gentle, Level::Standard, Level::Tough];

#[derive(clap::Args)]
pub(super) struct BookArgs {
    /// A book file, such as `gridpress init` writes; flags override it
    #[arg(value_name = "BOOK.toml")]
    file: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Puzzles")]
    selection: Selection,

    /// Make a manifest's puzzles again, in its order
    #[arg(long, value_name = "FILE.csv", conflicts_with_all = ["variant", "level", "count", "Search", "seeds", "puzzles"])]
    from_manifest: Option<PathBuf>,
    /// Keep out the puzzles of an earlier manifest, in later builds of the book file too; may be repeated
    #[arg(long, value_name = "FILE.csv")]
    exclude: Vec<PathBuf>,
    /// Choose afresh, and do not keep the puzzles in the book file's manifest
    #[arg(long, conflicts_with = "from_manifest")]
    choose_again: bool,
    #[command(flatten)]
    limit: StepLimit,

    #[command(flatten, next_help_heading = "Pages")]
    design: Design,
}

#[derive(clap::Args, Default)]
struct Selection {
    /// The kind of sudoku [default: sandwich]
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    /// A section for each of these levels [default: gentle,standard,tough]
    #[arg(long, value_name = "L,L…", value_delimiter = ',')]
    level: Vec<Level>,
    /// Puzzles a level, chosen to need no guess and to suit the level [default: 20]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    #[command(flatten)]
    search: Search,
    /// Every offered seed of this range at each level, both ends included
    #[arg(long, value_name = "A..B", conflicts_with_all = ["count", "Search"])]
    seeds: Option<SeedRange>,
    /// Your own puzzles, from any file that `check` reads
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "Search", "seeds", "level"])]
    puzzles: Option<PathBuf>,
}

/// Where --count looks, and for what.
#[derive(clap::Args, Default)]
pub(super) struct Search {
    /// The seed at which --count starts to look [default: 1]
    #[arg(long, value_name = "S")]
    pub from_seed: Option<Whole<u64>>,
    /// Only puzzles whose hardest step is this technique, such as x-wing
    #[arg(long, value_name = "TECHNIQUE")]
    pub needs: Option<Technique>,
    /// Only puzzles with these ratings, both ends included
    #[arg(long, value_name = "A..B")]
    pub rating: Option<RatingRange>,
}

#[derive(clap::Args)]
pub(super) struct Design {
    /// [default: the variant's name]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    title: Option<String>,
    /// Shown on the title page and the cover
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    author: Option<String>,
    /// letter, a4, a5, inches such as 6x9, or millimetres such as 170x240mm [default: letter]
    #[arg(long)]
    trim: Option<Trim>,
    /// Whose rules the file must meet [default: home]
    #[arg(long)]
    printer: Option<Printer>,
    /// The paper, which sets the spine's width and the most pages [default: white]
    #[arg(long)]
    paper: Option<Paper>,
    /// The design of the pages and the cover [default: modern]
    #[arg(long)]
    theme: Option<Theme>,
    /// The language of the pages [default: en]
    #[arg(long)]
    language: Option<Language>,
    #[command(flatten)]
    digits: SymbolsArg,
    /// Puzzles a page [default: what suits the variant and trim]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Answers a page [default: what suits the variant and trim]
    #[arg(long, value_name = "N")]
    answers_per_page: Option<usize>,
    /// Every character at least 16 pt, and heavier lines
    #[arg(long)]
    large_print: bool,
    /// Drop the "How to solve" chapters
    #[arg(long)]
    no_lessons: bool,
    /// Add a hint for each puzzle, before the answers
    #[arg(long)]
    hints: bool,
    /// Also write the pages two a side, to print and fold
    #[arg(long)]
    booklet: bool,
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

    /// The book file's folder, or else the working one.
    pub fn folder(&self) -> &Path {
        self.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    pub fn plan(self, output: Option<PathBuf>) -> Result<Plan> {
        let mut book = self.file.as_deref().map(BookFile::read).transpose()?.unwrap_or_default();
        book.exclude.extend(self.exclude.clone());
        // A file is the user's even if a flag drops its section.
        let mut inputs: Vec<_> = self.file.iter().chain(book.inputs()).cloned().collect();
        inputs.extend(self.selection.puzzles.clone());
        self.selection.apply(&mut book);
        self.design.apply(&mut book);
        book.tidy()?;
        if self.from_manifest.is_none() {
            check_layouts(&book)?;
        }

        let pdf = output.or(book.output.clone()).unwrap_or_else(|| "book.pdf".into());
        let manifest = pdf.with_extension("csv");
        let mut flagged_exclusions = self.exclude;
        if let Some(own) = book.manifest().filter(|_| self.from_manifest.is_none()) {
            let remembered =
                [&own, &manifest].map(|it| remembered_exclusions(it)).into_iter().filter(|path| path.exists());
            book.exclude.extend(remembered.clone());
            flagged_exclusions.extend(remembered);
        }
        Ok(Plan {
            book,
            pdf,
            manifest,
            file: self.file,
            from_manifest: self.from_manifest,
            inputs,
            flagged_exclusions,
            choose_again: self.choose_again,
            step_limit: self.limit.step_limit,
        })
    }
}

impl Selection {
    fn apply(self, book: &mut BookFile) {
        if self.puzzles.is_some() {
            book.sections =
                vec![SectionFile { puzzles: self.puzzles, variant: self.variant, ..SectionFile::default() }];
            return;
        }
        let levels =
            if self.level.is_empty() && book.sections.is_empty() { DEFAULT_LEVELS.to_vec() } else { self.level };
        if !levels.is_empty() {
            book.sections = levels.into_iter().flat_map(|level| sections_at(level, &book.sections)).collect();
        }
        let Search { from_seed, needs, rating } = self.search;
        for section in book.sections.iter_mut().filter(|section| !section.is_listed()) {
            section.variant = self.variant.or(section.variant);
            let count = self.count.filter(|_| !section.is_dated());
            if self.seeds.is_some() && !section.is_dated() {
                (section.seeds, section.count, section.from_seed) = (self.seeds, None, None);
                (section.needs, section.rating) = (None, None);
            } else if count.is_some() || from_seed.is_some() || needs.is_some() || rating.is_some() {
                section.seeds = None;
                section.count = count.map(Whole).or(section.count);
                section.is_inherited &= count.is_none();
                section.from_seed = from_seed.or(section.from_seed);
                section.needs = needs.or(section.needs);
                section.rating = rating.or(section.rating);
            }
        }
    }
}

/// The book file's sections at this level, or else a new one that is like its first.
fn sections_at(level: Level, sections: &[SectionFile]) -> Vec<SectionFile> {
    let level_of = |section: &SectionFile| match section.source() {
        Ok(Source::Recipe(choice)) => Some(choice.level),
        _ => section.level,
    };
    let stated: Vec<_> = sections.iter().filter(|section| level_of(section) == Some(level)).cloned().collect();
    if !stated.is_empty() {
        return stated;
    }
    let model =
        sections.iter().find(|section| !section.is_listed() && !section.is_dated()).cloned().unwrap_or_default();
    vec![SectionFile { level: Some(level), title: None, ..model }]
}

impl Design {
    fn apply(self, book: &mut BookFile) {
        book.title = self.title.or(book.title.take());
        book.author = self.author.or(book.author.take());
        book.booklet |= self.booklet;
        let unstated = if book.booklet && !book.has_trim { Trim::HALF_LETTER } else { book.trim };
        book.trim = self.trim.unwrap_or(unstated);
        book.printer = self.printer.unwrap_or(book.printer);
        book.theme = self.theme.unwrap_or(book.theme);
        book.paper = self.paper.unwrap_or(book.paper);
        book.language = self.language.unwrap_or(book.language);
        if let Some(symbols) = self.digits.symbols {
            book.symbols = symbols;
        }
        book.answers_per_page = self.answers_per_page.map(Whole).or(book.answers_per_page);
        book.large_print |= self.large_print;
        book.pages.lessons &= !self.no_lessons;
        book.pages.hints |= self.hints;
        if let Some(count) = self.per_page {
            book.per_page = Some(Whole(count));
            book.sections.iter_mut().for_each(|section| section.per_page = None);
        }
    }
}
