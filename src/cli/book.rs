//! `gridpress book`, `cover`, `listing` and `feed`, each of which asks a project for one of its outputs.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Console;
use super::book_args::{BookArgs, EditionArg, help};
use super::watch::watch;
use crate::book::{BoxSize, Length};
use crate::files;
use crate::project::{Extras, Project, Request};
use crate::render::{ImageFormat, PageRange};

/// Make a PDF book with its answer key, and the CSV manifest that makes it again
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress book
  gridpress book --variant windmill --level gentle,standard --count 10 --trim a4 -o windmill.pdf
  gridpress book --variant classic --level tough --seeds 1..50 --title \"Fifty Seeds\"
  gridpress book book.toml --printer kdp --preview pages
  gridpress book book.toml --watch --preview pages --pages 3,10..14
  gridpress book book.toml --edition all
  gridpress book --booklet --level gentle --count 6 --no-lessons
  gridpress book --from-manifest book.csv -o again.pdf")]
pub(super) struct Book {
    /// The PDF; the manifest goes beside it with the same stem [default: book.pdf, or the book file's stem]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// Also write the Typst sources, data and fonts, to finish the book by hand
    #[arg(long, value_name = "DIR")]
    typst: Option<PathBuf>,
    /// Also write the pages as PNG, and a contact sheet of spreads
    #[arg(long, value_name = "DIR")]
    preview: Option<PathBuf>,
    /// Draw only these pages of the PDF for --preview, such as 3,10..14
    #[arg(long, value_name = "N,A..B…", value_delimiter = ',', requires = "preview")]
    pages: Vec<PageRange>,
    /// Build again whenever the book file, or a file that it names, changes; other puzzles go into a proof
    #[arg(long, requires = "file", conflicts_with_all = ["choose_again", "from_manifest"])]
    watch: bool,

    #[command(flatten)]
    edition: EditionArg,
    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn book(args: Book, console: &Console) -> Result<()> {
    let extras = Extras { typst: args.typst, preview: args.preview, preview_pages: args.pages };
    let outputs = [&args.output, &extras.typst, &extras.preview];
    let is_all = args.edition.is_all(&outputs)?;
    let build = |request| match is_all {
        true => Project::open(request)?.build_with_editions(console),
        false => Project::open(Request { edition: args.edition.name(), output: args.output.clone(), ..request })?
            .build(&extras, console),
    };
    if !args.watch {
        return build(args.book.request()?);
    }
    let (path, request) = args.book.unread()?;
    let path = path.expect("--watch requires a book file");
    // A mistake in the file can be mended while we watch, but a wrong name cannot.
    File::open(&path).with_context(|| files::cannot_read(&path))?;
    watch(&path, &request, &Vec::from_iter(outputs.into_iter().flatten()), build, console)
}

/// Make a book's cover: back, spine and front on one sheet, sized from its real page count
#[derive(clap::Args)]
#[command(after_help = "\
It fits the interior as that was built, whatever flags `gridpress book` had.

Examples:
  gridpress cover book.toml
  gridpress cover book.toml --guide
  gridpress cover book.toml --edition hardcover
  gridpress cover book.toml --spine-width 0.18in")]
pub(super) struct Cover {
    /// The cover's PDF [default: cover.pdf beside book.toml, and NAME-cover.pdf beside NAME.toml]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// The spine's width, such as 0.31in or 8mm, in place of the printer's formula; IngramSpark needs it
    #[arg(long, value_name = "WIDTH")]
    spine_width: Option<Length>,
    /// Write a blank sheet of the cover's size for a design program, as cover-guide.pdf, and not the cover
    #[arg(long, conflicts_with_all = ["typst", "preview"])]
    guide: bool,
    /// Also write the cover's Typst sources, data and fonts
    #[arg(long, value_name = "DIR")]
    typst: Option<PathBuf>,
    /// Also write the cover as cover.png
    #[arg(long, value_name = "DIR")]
    preview: Option<PathBuf>,

    #[command(flatten)]
    edition: EditionArg,
    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn cover(args: Cover, console: &Console) -> Result<()> {
    let mut request = args.book.request()?;
    request.overrides.set("cover.spine_width", args.spine_width);
    let requests = args.edition.requests(request, &[&args.output, &args.typst, &args.preview])?;
    let extras = Extras { typst: args.typst, preview: args.preview, ..Extras::default() };
    requests.into_iter().try_for_each(|request| match args.guide {
        true => Project::cover_guide(request, args.output.clone(), console),
        false => Project::cover(request, args.output.clone(), &extras, console),
    })
}

/// Write what a shop's form asks for: the book's facts and a draft description, its front, and sample pages
#[derive(clap::Args)]
#[command(after_help = "\
It describes the interior as that was built, whatever flags `gridpress book` had.

Examples:
  gridpress listing book.toml
  gridpress listing book.toml -o shop")]
pub(super) struct Listing {
    /// The folder for listing.txt, front.jpg and sample.pdf [default: listing beside book.toml, and NAME-listing beside NAME.toml]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The spine's width, such as 0.31in or 8mm [default: the cover's]
    #[arg(long, value_name = "WIDTH")]
    spine_width: Option<Length>,

    #[command(flatten)]
    edition: EditionArg,
    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn listing(args: Listing, console: &Console) -> Result<()> {
    let mut request = args.book.request()?;
    request.overrides.set("cover.spine_width", args.spine_width);
    let requests = args.edition.requests(request, &[&args.output])?;
    requests.into_iter().try_for_each(|request| Project::listing(request, args.output.clone(), console))
}

/// Write a dated book's puzzles and answers as images for a newsletter, with an index
#[derive(clap::Args)]
#[command(after_help = "\
Each date gets DATE.png, with its heading and rule, and DATE-answer.png. With a box's size, DATE.png is a box of \
exactly that size, with all the date's puzzles, their rules and the previous answers. index.csv and index.html list \
them. A day that has been written keeps its puzzles from then on.

Examples:
  gridpress feed book.toml -o feed
  gridpress feed book.toml -o feed --dpi 120
  gridpress feed book.toml -o feed --box 180x120mm --format pdf")]
pub(super) struct Feed {
    /// The folder, made if it is missing [default: feed beside book.toml, and NAME-feed beside NAME.toml]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The kind of image: png, svg or pdf
    #[arg(long, default_value_t = ImageFormat::Png)]
    format: ImageFormat,
    /// The resolution of a PNG
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(10..=1200))]
    dpi: u32,
    #[arg(long = "box", value_name = "WxH", help = help("feed_box"))]
    feed_box: Option<BoxSize>,

    #[command(flatten)]
    book: BookArgs,
}

pub(super) fn feed(args: Feed, console: &Console) -> Result<()> {
    let mut request = args.book.request()?;
    request.overrides.set("feed_box", args.feed_box);
    Project::follow(request)?.feed(args.output, args.format, args.dpi, console)
}
