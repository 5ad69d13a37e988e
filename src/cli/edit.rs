//! `gridpress edit`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::ArgGroup;

use super::Console;
use super::book::{self, Extras};
use super::book_args::{BookArgs, Design};
use super::input::StepLimit;
use super::plan::Gathered;
use crate::book::{Changes, Edit, amend};
use crate::model::Id;

/// Replace, drop or move puzzles of a built book, and build it again
#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("change").required(true).multiple(true).args(["replace", "drop", "moved"])),
    after_help = "\
Numbers are those that the book prints now. A puzzle that you replace or drop never comes back.

Examples:
  gridpress edit book.toml --replace 7
  gridpress edit book.toml --replace 7 --with sandwich-gentle-41
  gridpress edit book.toml --replace 3,12 --drop 30
  gridpress edit book.toml --move 5 --to 1"
)]
pub(super) struct Args {
    /// The book file
    #[arg(value_name = "BOOK.toml")]
    file: PathBuf,
    /// Put a like puzzle in the place of each of these
    #[arg(long, value_name = "N,N…", value_delimiter = ',')]
    replace: Vec<usize>,
    /// The puzzle to put there
    #[arg(long, value_name = "ID", requires = "replace", conflicts_with = "drop")]
    with: Option<Id>,
    /// Take these out, and lower their sections' counts
    #[arg(long, value_name = "N,N…", value_delimiter = ',')]
    drop: Vec<usize>,
    /// Give this puzzle another number
    #[arg(long = "move", value_name = "N", requires = "to", conflicts_with_all = ["replace", "drop"])]
    moved: Option<usize>,
    /// The number that it gets
    #[arg(long, value_name = "M", requires = "moved", conflicts_with_all = ["replace", "drop"])]
    to: Option<usize>,
    #[command(flatten)]
    limit: StepLimit,

    #[command(flatten, next_help_heading = "Pages, as they were given to `book`")]
    design: Design,
}

pub(super) fn run(args: Args, console: &Console) -> Result<()> {
    let edit = match (args.moved.zip(args.to), args.with, &args.replace[..]) {
        (Some((number, to)), ..) => Edit::Move { number, to },
        (None, Some(id), &[number]) => Edit::Substitute { number, id },
        (None, Some(_), _) => bail!("--with gives one puzzle; name one number with --replace"),
        (None, None, _) => Edit::Reject { replace: args.replace, drop: args.drop },
    };
    let (file, rebuild) = (args.file.clone(), format!("gridpress book {}", args.file.display()));
    let plan = BookArgs::of_file(args.file, args.design, args.limit).plan(None)?;
    ensure!(
        plan.manifest.exists(),
        "{} is missing, so the puzzles have no numbers yet; run `{rebuild}` first",
        plan.manifest.display()
    );

    book::build(&plan, Extras::default(), console, |outputs| {
        let claim = outputs.book_file(&file)?;
        let mut sections = plan.list(&Console::new(true))?;
        if let Some(changes) = Changes::since(&plan.manifest, &sections)? {
            bail!(
                "{} asks for other puzzles than {} has ({changes}); run `{rebuild}` first, and take the numbers from that",
                file.display(),
                plan.pdf.display()
            );
        }
        let amendments = console.reporting(|reporter| edit.apply(&plan.book, &mut sections, reporter));
        let amendments = amendments.with_context(|| format!("cannot edit {}", file.display()))?;
        plan.tell_of_changes(&sections, console);
        let text = amend(&file, &plan.book, amendments)?;
        Ok(Gathered { sections, files: vec![(claim, text.into_bytes())] })
    })
}
