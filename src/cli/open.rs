//! `gridpress open`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use crate::window::Window;

/// Make a book in your browser, with its pages in view
#[derive(clap::Args)]
#[command(after_help = "\
The page opens only on this computer, and needs no internet connection. Every change is saved into the book file.

Examples:
  gridpress open
  gridpress open my-book/book.toml
  gridpress open my-book --no-browser")]
pub(super) struct Args {
    /// A book file, or its folder [default: choose a starter, or a book that you opened lately]
    #[arg(value_name = "BOOK")]
    book: Option<PathBuf>,
    /// Only print the page's address, and do not start a browser
    #[arg(long)]
    no_browser: bool,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let window = Window::new(args.book.as_deref())?;
    writeln!(io::stdout(), "{}", window.address())?;
    if !args.no_browser {
        match open::that_detached(window.address_for_one_visit()?) {
            Ok(()) => console.note("gridpress is open in your browser, at the address above; press Ctrl+C to stop it"),
            Err(_) => console.warn("no browser could be started; open the address above in one"),
        }
    }
    window.run()
}
