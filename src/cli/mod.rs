//! The command line. It is not part of the library's interface.

mod book;
mod book_args;
mod check;
mod console;
mod double_click;
mod edit;
mod explain;
mod export;
mod init;
mod input;
mod open;
mod schema;
mod show;
mod site;
mod values;
mod variants;
mod verify;
mod watch;
mod words;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::Styles;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::console::Console;
use crate::diagnostic::Fault;
use crate::render;

/// Print-ready books of sudoku, its variants, calcudoku, futoshiki and kakuro, each puzzle proved unique and rated
#[derive(Parser)]
#[command(
    name = "gridpress",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  gridpress open                                     make a book in your browser
  gridpress book                                     60 sandwich puzzles: book.pdf and book.csv
  gridpress init my-book                             start a book file for a printer
  gridpress export --variant classic --seeds 1..999  puzzles in bulk, as CSV
  gridpress verify book.csv                          make a book's puzzles again, and prove them

Exit status: 0 when all is well, 1 when a check finds a fault, 2 for bad usage or input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to use; the output is the same for any number [default: one a core]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help_heading = "Everywhere")]
    jobs: Option<u16>,

    /// Say nothing on standard error but errors
    #[arg(short, long, global = true, help_heading = "Everywhere")]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    Open(open::Args),
    Book(book::Book),
    Cover(book::Cover),
    Init(init::Args),
    Edit(edit::Args),
    Listing(book::Listing),
    Feed(book::Feed),
    Variants(variants::Args),
    Words(words::Args),
    Export(export::Args),
    Verify(verify::Args),
    Check(check::Args),
    Show(show::Args),
    Explain(explain::Args),
    Site(site::SiteArgs),
    Play(site::PlayArgs),
    Schema(schema::Args),
    Completions(Completions),
}

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress completions bash > ~/.local/share/bash-completion/completions/gridpress
  gridpress completions fish > ~/.config/fish/completions/gridpress.fish")]
struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    match double_click::arguments() {
        Some(open) => double_click::run(|| run_command_line(&open)),
        None => run_command_line(&arguments()),
    }
}

fn run_command_line(arguments: &[OsString]) -> ExitCode {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return refuse_usage(error, arguments),
        Err(help) => help.exit(),
    };
    let console = Console::new(cli.quiet);
    let outcome = run(cli, &console);
    console.finish();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wanted, as with `| head`.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            console.fail(&error);
            ExitCode::from(if error.is::<Fault>() { 1 } else { 2 })
        }
    }
}

/// The process's arguments, in an order in which a puzzle that starts with a hyphen is not taken for an option.
fn arguments() -> Vec<OsString> {
    let typed = Vec::from_iter(env::args_os());
    let is_misread = || Cli::try_parse_from(&typed).is_err_and(|error| error.kind() == ErrorKind::UnknownArgument);
    input::with_puzzle_last(&typed).filter(|_| is_misread()).unwrap_or(typed)
}

/// Prints clap's error, which may quote an argument, as safely as one of ours.
fn refuse_usage(error: clap::Error, arguments: &[OsString]) -> ExitCode {
    // Worded again with no colours, any escape sequence in it is the user's.
    let plain = Cli::command().styles(Styles::plain()).try_get_matches_from(arguments).err().unwrap_or(error);
    Console::new(false).say(plain.render().ansi().to_string().trim_end());
    ExitCode::from(2)
}

fn run(cli: Cli, console: &Console) -> Result<()> {
    // Typst lays out pages on these threads.
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.jobs.map_or(0, usize::from))
        .stack_size(render::STACK_BYTES)
        .build_global()?;
    match cli.command {
        Command::Open(args) => open::run(&args, console),
        Command::Book(args) => book::book(args, console),
        Command::Cover(args) => book::cover(args, console),
        Command::Init(args) => init::run(&args, console),
        Command::Edit(args) => edit::run(args, console),
        Command::Listing(args) => book::listing(args, console),
        Command::Feed(args) => book::feed(args, console),
        Command::Variants(args) => variants::run(&args, console),
        Command::Words(args) => words::run(&args),
        Command::Export(args) => export::run(&args, console),
        Command::Verify(args) => verify::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Show(args) => show::run(&args, console),
        Command::Explain(args) => explain::run(&args, console),
        Command::Site(args) => site::write(&args, console),
        Command::Play(args) => site::play(&args, console),
        Command::Schema(args) => schema::run(&args, console),
        Command::Completions(args) => print_completions(args.shell),
    }
}

fn print_completions(shell: Shell) -> Result<()> {
    // clap_complete panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridpress", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_help_with_examples() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(examples.contains(&format!("gridpress {}", command.get_name())), "{}", command.get_name());
        }
    }
}
