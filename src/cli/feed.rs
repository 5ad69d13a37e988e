//! `gridpress feed`.

use anyhow::{Result, bail};

use super::Console;

/// Write a dated book's puzzles as images for a newsletter
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress feed book.toml -o feed")]
pub(super) struct Args {}

pub(super) fn run(_args: Args, _console: &Console) -> Result<()> {
    bail!("`feed` is not built yet")
}
