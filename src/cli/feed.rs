//! `gridpress feed`.

use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::book_args::BookArgs;
use crate::project::Project;
use crate::render::ImageFormat;

/// Write a dated book's puzzles and answers as images for a newsletter, with an index
#[derive(clap::Args)]
#[command(after_help = "\
Each date gets DATE.png, with its heading and rule, and DATE-answer.png. index.csv and index.html pair each puzzle \
with the answer of the day before. A day that has been written keeps its puzzle from then on.

Examples:
  gridpress feed book.toml -o feed
  gridpress feed book.toml -o feed --dpi 120
  gridpress feed book.toml -o feed --format svg")]
pub(super) struct Args {
    /// The folder, made if it is missing [default: feed beside book.toml, and NAME-feed beside NAME.toml]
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
    Project::follow(args.book.request()?)?.feed(args.output, args.format, args.dpi, console)
}
