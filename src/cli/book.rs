//! `gridpress book`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::book_args::BookArgs;
use super::plan::{Gathered, Plan};
use super::{Console, keep};
use crate::book::{BookFile, Contents, Trim};
use crate::catalog::{Column, Manifest};
use crate::files;
use crate::language::counted;
use crate::output::{Claim, FolderKind, Outputs};
use crate::render::{self, Interior, Typesetter};

const MOST_FOLDED_SHEETS: usize = 16;

/// Make a PDF book with its answer key, and the CSV manifest that makes it again
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress book
  gridpress book --variant windmill --level gentle,standard --count 10 --trim a4 -o windmill.pdf
  gridpress book --variant classic --level tough --seeds 1..50 --title \"Fifty Seeds\"
  gridpress book book.toml --printer kdp --preview pages
  gridpress book --booklet --level gentle --count 6 --no-lessons
  gridpress book --from-manifest book.csv -o again.pdf")]
pub(super) struct Args {
    /// The PDF; the manifest goes beside it with the same stem [default: book.pdf, or the book file's stem]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    #[command(flatten)]
    extras: Extras,

    #[command(flatten)]
    book: BookArgs,
}

/// The folders that a build may also write.
#[derive(Default, clap::Args)]
pub(super) struct Extras {
    /// Also write the Typst sources, data and fonts, to finish the book by hand
    #[arg(long, value_name = "DIR")]
    typst: Option<PathBuf>,
    /// Also write the pages as PNG, and a contact sheet of spreads
    #[arg(long, value_name = "DIR")]
    preview: Option<PathBuf>,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let plan = args.book.plan(args.output)?;
    build(&plan, args.extras, console, |outputs| plan.gather_to_build(outputs, console))
}

/// Writes the book whose puzzles `gather` gives. All of its files change together, or none does.
pub(super) fn build(
    plan: &Plan,
    extras: Extras,
    console: &Console,
    gather: impl FnOnce(&Outputs) -> Result<Gathered>,
) -> Result<()> {
    if let Some(input) = plan.inputs.iter().find(|input| files::is_same(input, &plan.manifest)) {
        bail!(
            "this book reads {}, which its own manifest would replace; give the book another name with -o",
            input.display()
        );
    }
    let outputs = Outputs::new(|note| console.note(note));
    outputs.protect(&plan.inputs)?;
    let (pdf, manifest) = (outputs.pdf(&plan.pdf)?, outputs.file(&plan.manifest)?);
    let (key_path, booklet_path) = (companion(&plan.pdf, "key"), companion(&plan.pdf, "booklet"));
    let key = plan.book.separate_key.then(|| outputs.pdf(&key_path)).transpose()?;
    let paper = plan.book.booklet.then(|| plan.book.trim.booklet_paper()).transpose()?;
    let booklet = paper.map(|_| outputs.pdf(&booklet_path)).transpose()?;
    let co_owner = other_owner(plan)?;
    let typesetter = Typesetter::new(&plan.book)?;
    let sources = extras.typst.map(|folder| outputs.folder(&folder, FolderKind::Sources)).transpose()?;
    let preview = extras.preview.map(|folder| outputs.folder(&folder, FolderKind::Pages)).transpose()?;

    let Gathered { sections, mut files } = gather(&outputs)?;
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

    let (rows, pages) = (contents.manifest(&interior.page_map), document.pdf_to_print(&contents, 0.0)?);
    if let Some((claim, key)) = key.zip(interior.key.as_ref()) {
        files.push((claim, key.pdf()?));
    }
    if let Some((claim, paper)) = booklet.zip(paper) {
        files.push((claim, document.booklet(paper).pdf()?));
    }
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
    files.extend([(manifest, rows), (pdf, pages)]);
    Claim::write_together(files)?;

    console.note(format_args!(
        "wrote {} ({}, {}, {}, for {}) and {}",
        plan.pdf.display(),
        counted(contents.records().count() as u64, "puzzle"),
        counted(document.page_count() as u64, "page"),
        plan.book.trim,
        plan.book.press()?.rules.name,
        plan.manifest.display()
    ));
    match &interior.key {
        Some(key) => console.note(format_args!(
            "wrote {} (the answers, {})",
            key_path.display(),
            counted(key.page_count() as u64, "page")
        )),
        None => warn_if_left_over(&key_path, "`separate_key = true`", console),
    }
    match paper {
        Some(paper) => tell_how_to_fold(&booklet_path, document.booklet_sheets(), paper, console),
        None => warn_if_left_over(&booklet_path, "--booklet", console),
    }
    Ok(())
}

/// Such as `book-key.pdf`, beside `book.pdf`.
pub(super) fn companion(pdf: &Path, role: &str) -> PathBuf {
    let mut name = pdf.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{role}.pdf"));
    pdf.with_file_name(name)
}

/// An earlier build's answers would pass for this one's.
fn warn_if_left_over(path: &Path, switch: &str, console: &Console) {
    if path.is_file() {
        console.warn(format_args!(
            "{} is not from this build, and may have other puzzles; remove it, or build with {switch}",
            path.display()
        ));
    }
}

fn tell_how_to_fold(path: &Path, sheets: usize, paper: Trim, console: &Console) {
    console.note(format_args!(
        "wrote {} ({} of {paper} paper); print it at actual size on both sides, flipped on the short edge, and fold the stack",
        path.display(),
        counted(sheets as u64, "sheet")
    ));
    if sheets > MOST_FOLDED_SHEETS {
        console.warn(format_args!(
            "more than {MOST_FOLDED_SHEETS} sheets fold badly; take fewer puzzles, or more to a page"
        ));
    }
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
