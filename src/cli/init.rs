//! `gridpress init`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Console;
use crate::book::{Starter, Whole};
use crate::output::{self, Outputs};
use crate::project::{BOOK_FILE, Start};
use crate::render;
use crate::text::for_command;

/// Start a book file, which is a text file with the settings of your book
#[derive(clap::Args)]
#[command(after_help = "\
Change the file in any text editor, or with `gridpress open`. Then make the book with `gridpress book`.

Examples:
  gridpress init my-book
  gridpress init big-book --kind thousand
  gridpress init calendar --kind daily
  gridpress init volume-2 --after my-book/book.toml
  gridpress init my-book --templates
  gridpress init my-book --override title.typ")]
pub(super) struct Args {
    /// The folder for book.toml, which is created if it is missing
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// What to start from: a plain book, one of 1000+ puzzles, large print, one for children, a variety book, a puzzle
    /// a day, a newsletter's puzzle corner, worksheets with an answer key, or a folded booklet [default: book]
    #[arg(long)]
    kind: Option<Starter>,
    /// Start the volume after this book. It shares this book's settings, and repeats no puzzle of the series
    #[arg(long, value_name = "BOOK.toml", conflicts_with = "kind")]
    after: Option<PathBuf>,
    /// Start the search for puzzles at this number [default: a random one, so that the puzzles are your own]
    #[arg(long, value_name = "N")]
    from_seed: Option<Whole<u64>>,
    /// Also write templates/my-theme.typ, in which you can change the theme. An existing file stays as it is
    #[arg(long)]
    templates: bool,
    /// Also copy these Typst templates, so that you can change them. Such a copy may not work in a later release
    #[arg(long = "override", value_name = "NAME.typ", value_delimiter = ',')]
    overrides: Vec<String>,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let path = args.dir.join(BOOK_FILE);
    let is_new = path.symlink_metadata().is_err();
    let names = args.overrides.iter().map(String::as_str).chain(args.templates.then_some(render::HOOKS_FILE));
    let templates =
        names.map(|name| Ok((name, render::copy_of_template(name)?))).collect::<Result<BTreeMap<_, _>>>()?;
    let wants_only_templates =
        !templates.is_empty() && args.kind.is_none() && args.after.is_none() && args.from_seed.is_none();
    ensure!(is_new || wants_only_templates, "{} exists already; edit it, or give another folder", path.display());
    let start = args.after.as_deref().map_or(Ok(Start::Kind(args.kind.unwrap_or_default())), Start::after)?;
    let outputs = Outputs::new(|note| console.note(note));
    output::create_folder(&args.dir)?;

    for (name, source) in &templates {
        let folder = args.dir.join("templates");
        output::create_folder(&folder)?;
        let template = folder.join(name);
        if template.exists() {
            console.note(format_args!("{} stays as it is; move it away to get a new copy", template.display()));
        } else {
            outputs.file(&template)?.write(source)?;
            console.note(format_args!("wrote {}", template.display()));
        }
    }
    if !is_new {
        console.note(format_args!("{} stays as it is; it needs the line: templates = \"templates\"", path.display()));
        return Ok(());
    }

    let mut text = start.text(&args.dir, args.from_seed.map(|seed| seed.0))?;
    if !templates.is_empty() {
        text = text.replace("\n# templates =", "\ntemplates =");
    }
    outputs.file(&path)?.write(text.as_bytes())?;
    if matches!(start, Start::After(earlier, _) if earlier.sections.iter().any(|section| section.is_listed())) {
        console.warn(
            "sections with `ids` or `puzzles` do not carry over, since their puzzles would come twice; \
             give the new volume its own [[section]]s",
        );
    }
    console.note(format_args!("wrote {}; build it with: gridpress book {}", path.display(), for_command(&path)));
    Ok(())
}
