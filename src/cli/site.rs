//! `gridpress site` and `gridpress play`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::Console;
use super::input::make;
use crate::model::Id;
use crate::output::{FolderKind, Outputs};
use crate::site;

const DOORWAY: &str = "open.html";

/// Write the browser player: a static site that works from a file, offline, and on any host
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress site -o play     then open play/index.html#sandwich-tough-7")]
pub(super) struct SiteArgs {
    /// The site's folder, made if it is missing
    #[arg(short, long, value_name = "DIR", default_value = "site")]
    output: PathBuf,
}

/// Play in the browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress play
  gridpress play windmill-gentle-3")]
pub(super) struct PlayArgs {
    /// The puzzle to open
    id: Option<Id>,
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
    if let Some(id) = args.id.filter(|id| !site::can_play(id.variant)) {
        bail!(
            "the player cannot open {} puzzles; to solve this one on paper, run `gridpress show {id} -o {id}.pdf`",
            id.variant
        );
    }
    args.id.map(make).transpose()?;
    // Always the same folder, since a browser keeps a local page's saves by its path.
    let data = dirs::data_local_dir().context("there is no home folder for the player; use `gridpress site -o DIR`")?;
    let outputs = Outputs::new(|note| console.note(note));
    let folder = outputs.folder(&data.join("gridpress").join("player"), FolderKind::Private)?;
    let page = folder.path().join(DOORWAY);
    folder.write(&site::player_files())?;
    folder.write(&[(DOORWAY.to_owned(), site::doorway(args.id))])?;
    folder.finish()?;
    console.note(format_args!("opening {}", page.display()));
    open::that(&page).with_context(|| format!("no browser could be started; open {} in one", page.display()))
}
