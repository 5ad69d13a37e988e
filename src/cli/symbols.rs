//! The flag `--symbols`, for every command that prints digits.

use crate::language::Symbols;

#[derive(clap::Args)]
pub(super) struct SymbolsArg {
    /// How digits print: numbers, letters, hex, shapes, or your own character for each [default: numbers]
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    pub symbols: Option<Symbols>,
}
