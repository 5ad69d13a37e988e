//! `gridpress cover`.

use std::path::PathBuf;

use anyhow::Result;

use super::book_args::BookArgs;
use super::{Console, keep};
use crate::book::{Contents, INCH, Length};
use crate::files;
use crate::render::{ImageFormat, Interior, Typesetter};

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
    files::check_pdf(&output)?;
    let mut plan = args.book.plan(None)?;
    plan.book.cover.spine_width = args.spine_width.or(plan.book.cover.spine_width);
    let typesetter = Typesetter::new(&plan.book)?;

    let sections = plan.gather(console)?;
    console.start("Typesetting", None);
    let contents = Contents::new(&plan.book, &sections);
    let pages = Interior::typeset(&typesetter, &contents)?.document.page_count();
    let (document, cover) = typesetter.cover(&contents, pages)?;
    document.warnings.iter().for_each(|warning| console.warn(warning));

    if let Some(folder) = &args.typst {
        // A folder of its own, since the interior's `data/settings.json` differs.
        keep::write_editable(&folder.join("cover"), typesetter.sources(&document), console)?;
    }
    if let Some(folder) = &args.preview {
        files::create_folder(folder)?;
        files::write(&folder.join("cover.png"), &document.image(ImageFormat::Png, PREVIEW_DPI)?)?;
    }
    files::write(&output, &document.pdf()?)?;

    let [width, height, spine] = [cover.width, cover.height, cover.spine].map(|length| length / INCH);
    let lettering = if cover.spine_type.is_some() { "" } else { ", too narrow for text" };
    console.note(format_args!(
        "wrote {} ({width:.3} x {height:.3} in, for {pages} pages; the spine is {spine:.3} in{lettering})",
        output.display()
    ));
    Ok(())
}
