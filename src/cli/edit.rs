//! `gridpress edit`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ArgGroup;

use super::Console;
use super::book_args::{BookArgs, Design};
use super::input::StepLimit;
use crate::book::Edit;
use crate::model::Id;
use crate::project::Project;

/// Replace, remove or move puzzles in a book that you have made, and make it again
#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("change").required(true).multiple(true).args(["replace", "drop", "moved", "undo"])),
    after_help = "\
Name each puzzle by the number that the book prints now. A puzzle that you replace or drop is kept out of the book \
from then on, unless you undo the change.

Examples:
  gridpress edit book.toml --replace 7
  gridpress edit book.toml --replace 7 --with sandwich-gentle-41
  gridpress edit book.toml --replace 3,12 --drop 30
  gridpress edit book.toml --move 5 --to 1
  gridpress edit book.toml --undo"
)]
pub(super) struct Args {
    /// The book file
    #[arg(value_name = "BOOK.toml")]
    file: PathBuf,
    /// Replace each of these puzzles with another of the same kind and level
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',')]
    replace: Vec<usize>,
    /// With --replace, put the puzzle with this id in its place
    #[arg(long, value_name = "ID", requires = "replace", conflicts_with = "drop")]
    with: Option<Id>,
    /// Take these puzzles out, so that the book has fewer
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',')]
    drop: Vec<usize>,
    /// Move this puzzle to another place in the book
    #[arg(long = "move", value_name = "N", requires = "to", conflicts_with_all = ["replace", "drop"])]
    moved: Option<usize>,
    /// With --move, the number that the puzzle gets
    #[arg(long, value_name = "M", requires = "moved", conflicts_with_all = ["replace", "drop"])]
    to: Option<usize>,
    /// Take back the last change to the puzzles
    #[arg(long, conflicts_with_all = ["replace", "drop", "moved"])]
    undo: bool,
    #[command(flatten)]
    limit: StepLimit,

    #[command(flatten, next_help_heading = "Pages, if you want them changed too")]
    design: Design,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let edit = match (args.moved.zip(args.to), args.with, &args.replace[..]) {
        (Some((number, to)), ..) => Edit::Move { number, to },
        (None, Some(id), &[number]) => Edit::Substitute { number, id },
        (None, Some(_), _) => bail!("--with gives one puzzle; name one number with --replace"),
        (None, None, _) => Edit::Reject { replace: args.replace, drop: args.drop },
    };
    let project = Project::follow(BookArgs::of_file(args.file, args.design, args.limit).request()?)?;
    if args.undo { project.undo(console) } else { project.edit(edit, console) }
}
