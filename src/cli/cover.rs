//! `gridpress cover`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Console;
use super::book::companion;
use super::book_args::BookArgs;
use super::plan::Plan;
use crate::book::{Contents, INCH, Length};
use crate::catalog::{Column, Manifest};
use crate::files;
use crate::output::{FolderKind, Outputs};
use crate::render::{Interior, Typesetter};

const PREVIEW_DPI: u32 = 150;

/// Make a book's cover: back, spine and front on one sheet, sized from its real page count
#[derive(clap::Args)]
#[command(after_help = "\
Give the same book file and flags as to `gridpress book`.

Examples:
  gridpress cover book.toml
  gridpress cover book.toml --printer ingram --spine-width 0.21in")]
pub(super) struct Args {
    /// The cover's PDF [default: cover.pdf, beside the book file]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// The spine's width, such as 0.31in or 8mm, in place of the printer's formula; IngramSpark needs it
    #[arg(long, value_name = "WIDTH")]
    spine_width: Option<Length>,
    /// Also write the cover's Typst sources, data and fonts
    #[arg(long, value_name = "DIR")]
    typst: Option<PathBuf>,
    /// Also write the cover as cover.png
    #[arg(long, value_name = "DIR")]
    preview: Option<PathBuf>,

    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let output = args.output.unwrap_or_else(|| args.book.folder().join("cover.pdf"));
    let mut plan = args.book.plan(None)?;
    let (key, booklet) = (companion(&plan.pdf, "key"), companion(&plan.pdf, "booklet"));
    for (path, role) in [(&plan.pdf, "interior"), (&key, "answer key"), (&booklet, "booklet")] {
        ensure!(
            !files::is_same_place(&output, path),
            "{} is the book's {role}; give the cover another name with -o",
            output.display()
        );
    }
    plan.book.cover.spine_width = args.spine_width.or(plan.book.cover.spine_width);
    let outputs = Outputs::new(|note| console.note(note));
    outputs.protect(plan.inputs.iter().chain(&plan.from_manifest).chain([&plan.manifest]))?;
    let pdf = outputs.pdf(&output)?;
    let typesetter = Typesetter::with_cover(&plan.book)?;
    // A folder of its own, since the interior's `data/settings.json` differs.
    let sources = args.typst.map(|folder| outputs.folder(&folder.join("cover"), FolderKind::Sources)).transpose()?;
    let preview = args.preview.map(|folder| outputs.folder(&folder, FolderKind::Cover)).transpose()?;

    let sections = plan.gather(console)?;
    console.start("Typesetting", None);
    let contents = Contents::new(&plan.book, &sections);
    let interior = Interior::typeset(&typesetter, &contents)?;
    warn_of_another_book(&plan, &contents.manifest(&interior.page_map), "cover", console);
    let pages = interior.document.page_count();
    let (document, cover) = typesetter.cover(&contents, pages)?;
    document
        .warnings
        .iter()
        .chain(&typesetter.missing_barcode(&document, &cover))
        .for_each(|warning| console.warn(warning));

    let (sheet, source_files) = (document.pdf_to_print(&contents, cover.bleed)?, typesetter.sources(&document));
    outputs.protect(plan.book.template_files(&source_files))?;
    if let Some(folder) = preview {
        folder.write(&[("cover.png".to_owned(), document.cover_png(&cover, PREVIEW_DPI)?)])?;
        folder.finish()?;
    }
    if let Some(folder) = sources {
        folder.write(&source_files)?;
        folder.finish()?;
    }
    pdf.write(&sheet)?;

    let [width, height, spine] = [cover.width, cover.height, cover.spine].map(|length| length / INCH);
    let least_pages = plan.book.press()?.rules.spine_text.pages;
    let lettering = match cover.spine_type {
        Some(_) => String::new(),
        None if pages < least_pages => format!(", and may have text only from {least_pages} pages"),
        None => ", too narrow for text".to_owned(),
    };
    console.note(format_args!(
        "wrote {} ({width:.3} x {height:.3} in, for {pages} pages; the spine is {spine:.3} in{lettering})",
        output.display()
    ));
    Ok(())
}

/// Warns if the book's manifest puts other puzzles on its pages than `laid_out` does, which `command` has gone by.
pub(super) fn warn_of_another_book(plan: &Plan, laid_out: &[u8], command: &str, console: &Console) {
    let (Ok(built), Ok(laid_out)) = (Manifest::open(&plan.manifest), Manifest::from_bytes(laid_out)) else { return };
    if !built.agrees_with(laid_out, [Column::Id, Column::Puzzle, Column::Page, Column::AnswerPage]) {
        console.warn(format_args!(
            "{} has other puzzles or pages, so this {command} may not fit {}; give `{command}` the flags that `book` had, or build the book again",
            plan.manifest.display(),
            plan.pdf.display()
        ));
    }
}
