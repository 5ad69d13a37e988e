//! `gridpress init`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Console;
use crate::book::STARTER_FILE;
use crate::output::{self, Outputs};
use crate::render;

/// Write a commented book file to start from
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress init my-book
  gridpress init my-book --templates")]
pub(super) struct Args {
    /// The folder for book.toml, made if it is missing
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Also copy the templates out, to change them; existing files stay as they are
    #[arg(long)]
    templates: bool,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let path = args.dir.join("book.toml");
    let is_new = path.symlink_metadata().is_err();
    ensure!(is_new || args.templates, "{} exists already; edit it, or give another folder", path.display());
    let outputs = Outputs::new(|note| console.note(note));
    output::create_folder(&args.dir)?;

    if args.templates {
        let folder = args.dir.join("templates");
        output::create_folder(&folder)?;
        for (name, bytes) in render::embedded_templates().into_iter().filter(|(name, _)| !folder.join(name).exists()) {
            outputs.file(&folder.join(name))?.write(bytes)?;
        }
        console.note(format_args!("the templates are in {}; delete those that you do not change", folder.display()));
    }
    if is_new {
        let text =
            if args.templates { STARTER_FILE.replace("# templates =", "templates =") } else { STARTER_FILE.to_owned() };
        outputs.file(&path)?.write(text.as_bytes())?;
        console.note(format_args!("wrote {0}; build it with: gridpress book {0}", path.display()));
    } else {
        console.note(format_args!("{} stays as it is; it needs the line: templates = \"templates\"", path.display()));
    }
    Ok(())
}
