//! `gridpress listing`.

use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::book_args::BookArgs;
use super::cover::warn_of_another_book;
use crate::book::{Contents, INCH, Length, Listing};
use crate::language::counted;
use crate::output::{FolderKind, Outputs};
use crate::render::{Document, Interior, Typesetter};

/// The front does not depend on the spine, so any will do until the printer's is known.
const STAND_IN_SPINE: Length = Length(0.1 * INCH);

/// Write what a shop's form asks for: the book's facts and a draft description, its front, and sample pages
#[derive(clap::Args)]
#[command(after_help = "\
Give the same book file and flags as to `gridpress book`.

Examples:
  gridpress listing book.toml
  gridpress listing book.toml --printer kdp -o shop")]
pub(super) struct Args {
    /// The folder for listing.txt, front.jpg and sample.pdf [default: listing, beside the book file]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The spine's width, as given to `gridpress cover`
    #[arg(long, value_name = "WIDTH")]
    spine_width: Option<Length>,

    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let output = args.output.unwrap_or_else(|| args.book.folder().join("listing"));
    let mut plan = args.book.plan(None)?;
    let given_spine = args.spine_width.or(plan.book.cover.spine_width);
    let knows_spine = given_spine.is_some() || plan.book.press()?.spine_width(0).is_some();
    plan.book.cover.spine_width = if knows_spine { given_spine } else { Some(STAND_IN_SPINE) };
    let outputs = Outputs::new(|note| console.note(note));
    outputs.protect(plan.inputs.iter().chain(&plan.from_manifest).chain([&plan.manifest, &plan.pdf]))?;
    let typesetter = Typesetter::with_cover(&plan.book)?;
    let folder = outputs.folder(&output, FolderKind::Listing)?;

    let sections = plan.gather(console)?;
    console.start("Typesetting", None);
    let contents = Contents::new(&plan.book, &sections);
    let Interior { document, key, page_map } = Interior::typeset(&typesetter, &contents)?;
    warn_of_another_book(&plan, &contents.manifest(&page_map), "listing", console);
    let (sheet, cover) = typesetter.cover(&contents, document.page_count())?;
    sheet.warnings.iter().for_each(|warning| console.warn(warning));
    for source in [&document, &sheet] {
        outputs.protect(plan.book.template_files(&typesetter.sources(source)))?;
    }

    let listing = Listing { contents: &contents, page_map: &page_map, pagination: document.pagination() };
    let (pages, answers) = listing.sample();
    let answers = answers.into_iter().map(|page| (key.as_ref().unwrap_or(&document), page));
    let sample = Document::excerpt(pages.into_iter().map(|page| (&document, page)).chain(answers));
    folder.write(&[
        ("listing.txt".to_owned(), listing.text(knows_spine.then_some(cover.spine))?.into_bytes()),
        ("front.jpg".to_owned(), sheet.front_jpeg(&cover)?),
        ("sample.pdf".to_owned(), sample.pdf()?),
    ])?;
    folder.finish()?;
    console.note(format_args!(
        "wrote listing.txt, front.jpg and sample.pdf ({}) to {}",
        counted(sample.page_count() as u64, "page"),
        output.display()
    ));
    Ok(())
}
