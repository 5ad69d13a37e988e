//! `gridpress schema`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Console;
use crate::book::json_schema;
use crate::files;
use crate::output::Outputs;

/// Print a JSON Schema, with which a text editor can complete and check a book file's settings
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress schema -o my-book/book.schema.json

Then make this the first line of my-book/book.toml:
  #:schema ./book.schema.json")]
pub(super) struct Args {
    /// Write the schema to this .json file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let schema = format!("{:#}\n", json_schema());
    let Some(path) = &args.output else { return Ok(io::stdout().write_all(schema.as_bytes())?) };
    // A slip must not replace a file of another kind.
    ensure!(files::has_extension(path, "json"), "the output {} must be JSON; end its name in .json", path.display());
    Outputs::new(|note| console.note(note)).file(path)?.write(schema.as_bytes())?;
    console.note(format_args!("wrote {}", path.display()));
    Ok(())
}
