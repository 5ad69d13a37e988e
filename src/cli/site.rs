//! `gridpress site` and `gridpress play`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Console;
use super::input::make;
use super::values::SymbolsArg;
use crate::catalog::{OUTSIDE_STEP_LIMIT, prove};
use crate::diagnostic::Fault;
use crate::language::{Language, Symbols};
use crate::model::{Id, Puzzle};
use crate::output::{FolderKind, Outputs};
use crate::site;

const REDIRECT_PAGE: &str = "open.html";

/// Write the puzzle player as a website, which works on any web host and also offline
#[derive(clap::Args)]
#[command(after_help = "\
Upload the folder to your web host, or open its index.html in a browser. An address that ends in an id, such as \
index.html#sandwich-tough-7, opens that puzzle.

Examples:
  gridpress site -o play")]
pub(super) struct SiteArgs {
    /// Write the website into this folder
    #[arg(short, long, value_name = "DIR", default_value = "site")]
    output: PathBuf,
}

/// Play a puzzle in your browser, with hints
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress play
  gridpress play windmill-gentle-3
  gridpress play 6x6-gentle-1 --language de --symbols shapes")]
pub(super) struct PlayArgs {
    /// The puzzle to open, as an id such as sandwich-tough-7 or as a puzzle code
    #[arg(value_name = "ID|CODE")]
    puzzle: Option<String>,
    /// The language of the page and its hints
    #[arg(long)]
    language: Option<Language>,
    #[command(flatten)]
    symbols: SymbolsArg,
}

pub(super) fn write(args: &SiteArgs, console: &Console) -> Result<()> {
    let outputs = Outputs::new(|note| console.note(note));
    let folder = outputs.folder(&args.output, FolderKind::Site)?;
    folder.write(&site::player_files())?;
    folder.finish()?;
    console.note(format_args!("wrote the player; open {}", args.output.join("index.html").display()));
    Ok(())
}

pub(super) fn play(args: &PlayArgs, console: &Console) -> Result<()> {
    let symbols = args.symbols.symbols.as_ref().unwrap_or(Symbols::NUMBERS);
    let puzzle = args.puzzle.as_deref().map(|text| playable(text.trim(), symbols)).transpose()?;
    let (path, kind) = player_folder()?;
    let outputs = Outputs::new(|note| console.note(note));
    let folder = outputs.folder(&path, kind)?;
    let page = folder.path().join(REDIRECT_PAGE);
    folder.write(&site::player_files())?;
    folder.write(&[(REDIRECT_PAGE.to_owned(), site::redirect_page(puzzle.as_deref(), args.language, symbols))])?;
    folder.finish()?;
    console.note(format_args!("opening {}", page.display()));
    open::that(&page).with_context(|| format!("no browser could be started; open {} in one", page.display()))
}

/// The plain spelling of an id or a code, unless the player would refuse it.
fn playable(text: &str, symbols: &Symbols) -> Result<String> {
    let (name, verified) = if Puzzle::is_like_code(text) {
        let puzzle: Puzzle = text.parse()?;
        (puzzle.to_string(), prove(&puzzle, OUTSIDE_STEP_LIMIT).map_err(|why| Fault(format!("the puzzle: {why}")))?)
    } else {
        let id: Id = text.parse()?;
        (id.to_string(), make(id)?)
    };
    symbols.check_all([verified.puzzle().variant()])?;
    Ok(name)
}

/// The system's folder for data. On Linux that is hidden, and so closed to a browser from a snap, such as Ubuntu's.
/// Firefox keeps a local page's saves by its path, so a player that is there already stays while it can be read.
fn player_folder() -> Result<(PathBuf, FolderKind)> {
    let (home, data) = dirs::home_dir()
        .zip(dirs::data_local_dir())
        .context("there is no home folder for the player; use `gridpress site -o DIR`")?;
    let (private, visible) = (data.join("gridpress").join("player"), home.join("gridpress-player"));
    let has_snap_browser = ["firefox", "chromium"].iter().any(|name| home.join("snap").join(name).exists());
    let stays = !cfg!(target_os = "linux") || (private.exists() && !visible.exists() && !has_snap_browser);
    Ok(if stays { (private, FolderKind::Private) } else { (visible, FolderKind::Site) })
}
