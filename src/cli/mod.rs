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

/// Make print-ready books of sudoku, its variants, calcudoku, futoshiki and kakuro, in which every puzzle is proved to
/// have exactly one solution
#[derive(Parser)]
#[command(
    name = "gridpress",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  gridpress open                     Make a book in your browser.
  gridpress book                     Make a first book of 60 puzzles, as book.pdf.
  gridpress init my-book             Start a book file, in which you describe your own book.
  gridpress book my-book/book.toml   Make the pages of that book.
  gridpress cover my-book/book.toml  Make its cover.

Each command has more help, as in `gridpress book --help`. The exit status is 0 when all is well, 1 when a check finds \
a fault, and 2 when the command or its input is wrong."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Use this many threads, which changes only the speed [default: one for each processor core]
    #[arg(short, long, global = true, value_name = "N", help_heading = "For every command")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,

    /// Show no messages except errors
    #[arg(short, long, global = true, help_heading = "For every command")]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    Open(open::Args),
    Init(init::Args),
    Book(book::Book),
    Edit(edit::Args),
    Cover(book::Cover),
    Listing(book::Listing),
    Feed(book::Feed),
    Variants(variants::Args),
    Words(words::Args),
    Show(show::Args),
    Explain(explain::Args),
    Play(site::PlayArgs),
    Site(site::SiteArgs),
    Export(export::Args),
    Check(check::Args),
    Verify(verify::Args),
    Schema(schema::Args),
    Completions(Completions),
}

/// Print a script with which your shell completes gridpress's commands as you type
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress completions bash > ~/.local/share/bash-completion/completions/gridpress
  gridpress completions fish > ~/.config/fish/completions/gridpress.fish")]
struct Completions {
    /// The shell that you use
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
