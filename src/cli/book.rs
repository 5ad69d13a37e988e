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

/// Make a book's pages as a PDF, with the answers at the back
#[derive(clap::Args)]
#[command(after_help = "\
Beside the PDF it writes the manifest, which is a CSV list of the book's puzzles. A book that has a book file keeps \
those puzzles when you make it again.

Examples with options alone:
  gridpress book
  gridpress book --variant windmill --level gentle,standard --count 10 --trim a4 -o windmill.pdf
  gridpress book --booklet --level gentle --count 6 --no-lessons --title \"Rainy Day\" -o rainy.pdf
  gridpress book --from-manifest book.csv -o again.pdf

Examples with a book file, which `gridpress init my-book` starts:
  gridpress book my-book/book.toml
  gridpress book my-book/book.toml --printer kdp --preview pages
  gridpress book my-book/book.toml --watch --preview pages --pages 3,10..14
  gridpress book my-book/book.toml --edition all")]
pub(super) struct Book {
    /// Write the PDF under this name [default: the book file's name, or else book.pdf]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// Also write a picture of each page, and an overview of them all, into this folder
    #[arg(long, value_name = "DIR")]
    preview: Option<PathBuf>,
    /// With --preview, draw only these pages, such as 3,10..14
    #[arg(long, value_name = "PAGES", value_delimiter = ',', requires = "preview")]
    pages: Vec<PageRange>,
    /// Make the book again whenever you save its book file, or a file that it uses. If a change would give it other
    /// puzzles, those go into a separate proof
    #[arg(long, requires = "file", conflicts_with_all = ["choose_again", "from_manifest"])]
    watch: bool,
    /// Also write the book's Typst sources, data and fonts into this folder, so that you can finish it by hand
    #[arg(long, value_name = "DIR")]
    typst: Option<PathBuf>,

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

/// Make a book's cover as a PDF, with the back, the spine and the front on one sheet
#[derive(clap::Args)]
#[command(after_help = "\
The cover fits the pages that `gridpress book` last made, so you need not repeat that command's options.

Examples:
  gridpress cover book.toml
  gridpress cover book.toml --guide
  gridpress cover book.toml --spine-width 0.18in
  gridpress cover book.toml --edition all")]
pub(super) struct Cover {
    /// Write the cover under this name [default: cover.pdf beside book.toml, and NAME-cover.pdf beside NAME.toml]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// Give the spine this width, such as 0.31in or 8mm. IngramSpark needs it, and for other printers it is worked out
    #[arg(long, value_name = "WIDTH")]
    spine_width: Option<Length>,
    /// In place of the cover, write cover-guide.pdf, a blank sheet of the right size on which to design your own
    #[arg(long, conflicts_with_all = ["typst", "preview"])]
    guide: bool,
    /// Also write the cover's Typst sources, data and fonts into this folder
    #[arg(long, value_name = "DIR")]
    typst: Option<PathBuf>,
    /// Also write a picture of the cover, cover.png, into this folder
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

/// Write what a shop asks for: the book's facts, a draft description, the front cover and sample pages
#[derive(clap::Args)]
#[command(after_help = "\
The listing describes the pages that `gridpress book` last made, so you need not repeat that command's options.

Examples:
  gridpress listing book.toml
  gridpress listing book.toml -o shop")]
pub(super) struct Listing {
    /// Write listing.txt, front.jpg and sample.pdf into this folder [default: listing beside book.toml, and
    /// NAME-listing beside NAME.toml]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// State this width for the spine, such as 0.31in or 8mm [default: the cover's]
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

/// Write each day's puzzle and its answer as pictures, for a newsletter or a website
#[derive(clap::Args)]
#[command(after_help = "\
The book must have dates, as one from `gridpress init --kind daily` has. Each date gets a picture of its puzzle, such \
as 2027-01-31.png, and one of its answer. With --box, each date gets one picture of exactly that size, with its \
puzzles, their rules and the previous answers. Open index.html to look through them. Once a day has been written, it \
keeps its puzzles.

Examples:
  gridpress feed book.toml
  gridpress feed book.toml -o small --dpi 120
  gridpress feed book.toml -o corner --box 180x120mm --format pdf")]
pub(super) struct Feed {
    /// Write the pictures into this folder [default: feed beside book.toml, and NAME-feed beside NAME.toml]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The kind of picture: png, svg or pdf
    #[arg(long, default_value_t = ImageFormat::Png)]
    format: ImageFormat,
    /// The resolution of a PNG, in dots per inch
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
