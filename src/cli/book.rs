//! `gridpress book`.

use std::path::PathBuf;

use anyhow::Result;

use super::book_args::BookArgs;
use super::{Console, keep};
use crate::book::Contents;
use crate::files::{self, Staged};
use crate::language::counted;
use crate::render::{self, Interior, Typesetter};

/// Make a PDF book with its answer key, and the CSV manifest that makes it again
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress book
  gridpress book --variant windmill --level gentle,standard --count 10 --trim a4 -o windmill.pdf
  gridpress book --variant classic --level tough --seeds 1..50 --title \"Fifty Seeds\"
  gridpress book book.toml --printer kdp --preview pages
  gridpress book --from-manifest book.csv -o again.pdf")]
pub(super) struct Args {
    /// The PDF; the manifest goes beside it with the same stem [default: book.pdf, or the book file's stem]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// Also write the Typst sources, data and fonts, to finish the book by hand
    #[arg(long, value_name = "DIR")]
    typst: Option<PathBuf>,
    /// Also write the pages as PNG, and a contact sheet of spreads
    #[arg(long, value_name = "DIR")]
    preview: Option<PathBuf>,

    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let plan = args.book.plan(args.output)?;
    files::check_pdf(&plan.pdf)?;
    files::check_writable(&plan.manifest)?;
    let typesetter = Typesetter::new(&plan.book)?;
    for folder in [&args.typst, &args.preview].into_iter().flatten() {
        files::create_folder(folder)?;
    }

    let sections = plan.gather(console)?;
    console.start("Typesetting", None);
    let contents = Contents::new(&plan.book, &sections);
    let interior = Interior::typeset(&typesetter, &contents)?;
    let document = &interior.document;
    document.warnings.iter().for_each(|warning| console.warn(warning));

    // Whatever can fail comes before the two renames, so that the PDF and its manifest stay a pair.
    let manifest = Staged::new(&plan.manifest, &interior.manifest(&contents)?)?;
    let pdf = Staged::new(&plan.pdf, &document.pdf()?)?;
    if let Some(folder) = &args.typst {
        keep::write_editable(folder, typesetter.sources(document), console)?;
        console.note(format_args!(
            "wrote the sources to {0}; in {0}, run: typst compile --font-path fonts book.typ",
            folder.display()
        ));
    }
    if let Some(folder) = &args.preview {
        render::write_preview(document, folder)?;
        console.note(format_args!("wrote the pages and contact-sheet.png to {}", folder.display()));
    }
    keep::earlier_manifest(&plan.manifest, manifest.path(), console)?;
    pdf.commit()?;
    manifest.commit()?;

    console.note(format_args!(
        "wrote {} ({}, {}, {}, for {}) and {}",
        plan.pdf.display(),
        counted(contents.records().count() as u64, "puzzle"),
        counted(document.page_count() as u64, "page"),
        plan.book.trim,
        plan.book.press()?.rules.name,
        plan.manifest.display()
    ));
    Ok(())
}
