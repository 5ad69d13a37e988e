//! `gridpress book`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::book_args::{BookArgs, Plan};
use super::{Console, keep};
use crate::book::{BookFile, Contents};
use crate::catalog::{Column, Manifest};
use crate::files;
use crate::language::counted;
use crate::output::{Claim, FolderKind, Outputs};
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
    if let Some(input) = plan.inputs.iter().find(|input| files::is_same(input, &plan.manifest)) {
        bail!(
            "this book reads {}, which its own manifest would replace; give the book another name with -o",
            input.display()
        );
    }
    let outputs = Outputs::new(|note| console.note(note));
    outputs.protect(&plan.inputs)?;
    let (pdf, manifest) = (outputs.pdf(&plan.pdf)?, outputs.file(&plan.manifest)?);
    let co_owner = other_owner(&plan)?;
    let typesetter = Typesetter::new(&plan.book)?;
    let sources = args.typst.map(|folder| outputs.folder(&folder, FolderKind::Sources)).transpose()?;
    let preview = args.preview.map(|folder| outputs.folder(&folder, FolderKind::Pages)).transpose()?;

    let sections = plan.gather(console)?;
    console.start("Typesetting", None);
    let contents = Contents::new(&plan.book, &sections);
    let interior = Interior::typeset(&typesetter, &contents)?;
    let document = &interior.document;
    document.warnings.iter().for_each(|warning| console.warn(warning));
    let unlinked: Vec<_> = contents.without_qr_code().iter().map(ToString::to_string).collect();
    if !unlinked.is_empty() {
        console.warn(format_args!(
            "these puzzles have no QR code, since their links are too long: {}",
            unlinked.join(", ")
        ));
    }

    let (rows, pages) = (contents.manifest(&interior.page_map), document.pdf()?);
    if let Some(owner) = co_owner {
        ensure!(
            Manifest::open(&plan.manifest)?.agrees_with(Manifest::from_bytes(&rows)?, [Column::Id, Column::Puzzle]),
            "{} is also the manifest of {}, whose puzzles would change; give each book file its own `output`",
            plan.manifest.display(),
            owner.display()
        );
    }
    let source_files = typesetter.sources(document);
    outputs.protect(plan.book.template_files(&source_files))?;
    if let Some(folder) = preview {
        render::write_preview(document, &folder)?;
        console.note(format_args!("wrote the pages and contact-sheet.png to {}", folder.path().display()));
        folder.finish()?;
    }
    if let Some(folder) = sources {
        folder.write(&source_files)?;
        console.note(format_args!(
            "wrote the sources to {0}; in {0}, run: typst compile --font-path fonts book.typ",
            folder.path().display()
        ));
        folder.finish()?;
    }
    keep::earlier_manifest(&plan.manifest, Manifest::from_bytes(&rows), &outputs)?;
    Claim::write_pair([(manifest, &rows), (pdf, &pages)])?;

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

/// Refuses to take over another book file's manifest. Returns one that shares it with ours, and has puzzles in it.
fn other_owner(plan: &Plan) -> Result<Option<PathBuf>> {
    let is_ours = |owner: &PathBuf| plan.file.as_ref().is_some_and(|file| files::is_same(file, owner));
    let is_made_again = plan.from_manifest.as_ref().is_some_and(|source| files::is_same(source, &plan.manifest));
    let other = BookFile::owners_of(&plan.manifest).into_iter().find(|owner| !is_ours(owner));
    let Some(owner) = other.filter(|_| !is_made_again) else { return Ok(None) };
    ensure!(
        plan.book.manifest().is_some_and(|own| files::is_same_place(&own, &plan.manifest)),
        "{0} is the manifest of {1}; build that book with `gridpress book {1}`, or give this one another name with -o",
        plan.manifest.display(),
        owner.display()
    );
    Ok(plan.manifest.exists().then_some(owner))
}
