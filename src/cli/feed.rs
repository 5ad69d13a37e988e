//! `gridpress feed`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Console;
use super::book_args::BookArgs;
use crate::book::{Contents, Entry, Feed};
use crate::catalog::in_order;
use crate::language::counted;
use crate::output::{FolderKind, Outputs};
use crate::render::{Document, ImageFormat, Typesetter, typeset_day};

/// Write a dated book's puzzles and answers as images for a newsletter, with an index
#[derive(clap::Args)]
#[command(after_help = "\
Each date gets DATE.png, with its heading and rule, and DATE-answer.png. index.csv and index.html pair each puzzle \
with the answer of the day before.

Examples:
  gridpress feed book.toml -o feed
  gridpress feed book.toml -o feed --dpi 120
  gridpress feed book.toml -o feed --format svg")]
pub(super) struct Args {
    /// The folder, made if it is missing [default: feed, beside the book file]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The kind of image: png, svg or pdf
    #[arg(long, default_value_t = ImageFormat::Png)]
    format: ImageFormat,
    /// The resolution of a PNG
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(10..=1200))]
    dpi: u32,

    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let path = args.output.unwrap_or_else(|| args.book.folder().join("feed"));
    let mut plan = args.book.plan(None)?;
    let outputs = Outputs::new(|note| console.note(note));
    outputs.protect(plan.inputs.iter().chain(&plan.from_manifest).chain([&plan.manifest]))?;
    let sections = plan.gather(console)?;
    ensure!(
        sections.iter().any(|section| !section.dates.is_empty()),
        "{} has no dates, which a feed needs; give a [[section]] a `first_date` and a `last_date`, or start from \
         `gridpress init DIR --kind daily`",
        plan.file.as_ref().map_or("this book".into(), |file| file.display().to_string())
    );

    // A feed shows neither, and both are slow to prepare.
    (plan.book.pages.lessons, plan.book.pages.hints) = (false, false);
    plan.book.sections.iter_mut().for_each(|section| section.hints = None);
    let typesetter = Typesetter::new(&plan.book)?;
    let contents = Contents::new(&plan.book, &sections);
    let feed = Feed::new(&contents, args.format.name())?;
    let folder = outputs.folder(&path, FolderKind::Feed)?;

    // Each day is written as soon as it is drawn, so that memory does not grow with their number.
    let write_day = |entry: Entry| -> Result<Vec<String>> {
        let (mut images, mut warnings) = (Vec::new(), Vec::new());
        for solved in [false, true] {
            let document = typeset_day(&typesetter, &contents, entry, solved)?;
            images.push((feed.file_name(entry, solved), document.image(args.format, args.dpi)?));
            warnings.extend(document.warnings);
        }
        folder.write(&images)?;
        Document::forget_old();
        console.tick();
        Ok(warnings)
    };
    let days = feed.entries().len() as u64;
    console.start("Drawing", Some(days));
    let mut warnings = BTreeSet::new();
    let written = in_order(feed.entries(), write_day)
        .try_for_each(|day| day.map(|more| warnings.extend(more)))
        .and_then(|()| folder.write(&[("index.csv".into(), feed.csv()), ("index.html".into(), feed.html().into())]));
    // Even after a failure, so that the next run knows the images as its own.
    folder.finish()?;
    written?;

    warnings.iter().for_each(|warning| console.warn(warning));
    console.note(format_args!(
        "wrote {} and their answers to {}, with index.csv and index.html",
        counted(days, "puzzle"),
        path.display()
    ));
    Ok(())
}
