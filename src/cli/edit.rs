//! `gridpress edit`.

use anyhow::{Result, bail};

use super::Console;

/// Replace, drop or move one puzzle of a built book
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress edit book.toml --drop 7")]
pub(super) struct Args {}

pub(super) fn run(_args: Args, _console: &Console) -> Result<()> {
    bail!("`edit` is not built yet")
}
