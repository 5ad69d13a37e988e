//! `gridpress listing`.

use anyhow::{Result, bail};

use super::Console;

/// Write what a shop's form asks for
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress listing book.toml -o listing")]
pub(super) struct Args {}

pub(super) fn run(_args: Args, _console: &Console) -> Result<()> {
    bail!("`listing` is not built yet")
}
