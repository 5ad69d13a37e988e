//! `gridpress completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress completions bash > ~/.local/share/bash-completion/completions/gridpress
  gridpress completions fish > ~/.config/fish/completions/gridpress.fish")]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(args: &Args) -> Result<()> {
    // clap_complete panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "gridpress", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
