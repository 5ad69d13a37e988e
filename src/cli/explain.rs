//! `gridpress explain`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::input::Input;
use crate::book::{BookFile, walk_data};
use crate::render::Typesetter;
use crate::{files, logic};

/// Solve a puzzle as a person would, and give each step in words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress explain sandwich-gentle-1")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Draw the path as a PDF
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let subject = args.input.only("explain")?;
    subject.rules_note().into_iter().for_each(|note| console.note(note));
    let verified = subject.verified(&args.input.limit)?;
    if let Some(path) = &args.output {
        files::check_pdf(path)?;
        let book = BookFile::default();
        let data = walk_data(&subject.name, &verified, book.language.phrases());
        return files::write(path, &Typesetter::new(&book)?.plain("walk.typ", vec![data])?.pdf()?);
    }
    Ok(logic::solve(&verified).iter().try_for_each(|step| writeln!(io::stdout(), "{}", step.technique))?)
}
