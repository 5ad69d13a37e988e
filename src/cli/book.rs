//! `gridpress book`.

use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::book_args::BookArgs;
use crate::project::{Extras, Project, Request};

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
    let project = Project::open(Request { output: args.output, ..args.book.request()? })?;
    project.build(&Extras { typst: args.typst, preview: args.preview }, console)
}
