//! `gridpress cover`.

use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::book_args::BookArgs;
use crate::book::Length;
use crate::project::{Extras, Project};

/// Make a book's cover: back, spine and front on one sheet, sized from its real page count
#[derive(clap::Args)]
#[command(after_help = "\
It fits the interior as that was built, whatever flags `gridpress book` had.

Examples:
  gridpress cover book.toml
  gridpress cover book.toml --spine-width 0.18in")]
pub(super) struct Args {
    /// The cover's PDF [default: cover.pdf beside book.toml, and NAME-cover.pdf beside NAME.toml]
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
    let mut request = args.book.request()?;
    request.overrides.set("cover.spine_width", args.spine_width);
    Project::cover(request, args.output, &Extras { typst: args.typst, preview: args.preview }, console)
}
