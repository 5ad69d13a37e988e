//! `gridpress listing`.

use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::book_args::BookArgs;
use crate::book::Length;
use crate::project::Project;

/// Write what a shop's form asks for: the book's facts and a draft description, its front, and sample pages
#[derive(clap::Args)]
#[command(after_help = "\
It describes the interior as that was built, whatever flags `gridpress book` had.

Examples:
  gridpress listing book.toml
  gridpress listing book.toml -o shop")]
pub(super) struct Args {
    /// The folder for listing.txt, front.jpg and sample.pdf [default: listing beside book.toml, and NAME-listing beside NAME.toml]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The spine's width, such as 0.31in or 8mm [default: the cover's]
    #[arg(long, value_name = "WIDTH")]
    spine_width: Option<Length>,

    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let mut request = args.book.request()?;
    request.overrides.set("cover.spine_width", args.spine_width);
    Project::listing(request, args.output, console)
}
