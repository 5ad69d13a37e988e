//! The puzzles that `check`, `show` and `explain` are pointed at: an id, a code, a link, a file or standard input.

use std::io::{BufRead, Cursor};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use crate::catalog::{OUTSIDE_STEP_LIMIT, generate, prove};
use crate::fault::Fault;
use crate::files;
use crate::formats::{self, Entry, NO_PUZZLE};
use crate::generate::LeftOut;
use crate::model::{Id, Puzzle};
use crate::verify::Verified;

#[derive(clap::Args)]
pub(super) struct StepLimit {
    /// The search steps allowed for a puzzle from elsewhere, before it counts as undecided
    #[arg(long, value_name = "N", default_value_t = OUTSIDE_STEP_LIMIT)]
    pub step_limit: u64,
}

#[derive(clap::Args)]
pub(super) struct Input {
    /// An id, a puzzle code, an f-puzzles or SudokuPad link, a file of puzzles, or - for standard input
    #[arg(value_name = "ID|CODE|FILE|-", allow_hyphen_values = true)]
    puzzle: String,
    #[command(flatten)]
    pub limit: StepLimit,
}

/// A puzzle, with a name by which the user can find it again.
pub(super) struct Subject {
    pub name: String,
    pub id: Option<Id>,
    pub entry: Entry,
}

pub(super) type Subjects = Box<dyn Iterator<Item = Result<Subject>>>;

impl Input {
    /// Each puzzle, or why it cannot be read. There is at least one item.
    pub fn subjects(&self) -> Result<Subjects> {
        let argument = self.puzzle.trim();
        let path = Path::new(&self.puzzle);
        let is_cells = |part: &str| part.chars().all(|symbol| !symbol.is_alphabetic() && symbol != '/');
        let is_link = ["://", "sudokupad.", "f-puzzles.", "fpuz"].iter().any(|sign| argument.contains(sign));
        if argument == "-" {
            read(Some("standard input".to_owned()), files::open_text(path)?)
        } else if path.exists() {
            read(Some(self.puzzle.clone()), files::open_text(path)?)
        } else if is_link || is_cells(argument) || (argument.len() >= 81 && !argument.contains('/')) {
            read(None, Box::new(Cursor::new(self.puzzle.clone())))
        } else if argument.contains(['.', '/', '\\']) || !argument.contains('-') {
            bail!("there is no file {argument}; give a file, a puzzle code, a link, or an id such as sandwich-tough-7")
        } else {
            let id: Id = argument.parse()?;
            let entry = Entry::new(1, make(id)?.puzzle().clone());
            Ok(Box::new([Ok(Subject { name: id.to_string(), id: Some(id), entry })].into_iter()))
        }
    }

    pub fn is_file(&self, path: &Path) -> bool {
        files::is_same(Path::new(&self.puzzle), path)
    }

    /// The one puzzle, for a use that cannot take a list.
    pub fn only(&self, purpose: &str) -> Result<Subject> {
        let mut subjects = self.subjects()?;
        match (subjects.next().transpose()?, subjects.next().transpose()?) {
            (Some(subject), None) => Ok(subject),
            _ => bail!(
                "{} holds several puzzles, and {purpose} takes one; `show --format code` lists their codes",
                self.puzzle
            ),
        }
    }
}

fn read(file: Option<String>, text: Box<dyn BufRead>) -> Result<Subjects> {
    let mut entries = formats::read(text).peekable();
    ensure!(entries.peek().is_some(), "{} {NO_PUZZLE}", file.as_deref().unwrap_or("the argument"));
    let place = move |line: usize| file.as_ref().map_or("the puzzle".to_owned(), |file| format!("{file}, line {line}"));
    Ok(Box::new(entries.map(move |entry| match entry {
        Ok(entry) => Ok(Subject { name: place(entry.line), id: None, entry }),
        Err(error) => Err(anyhow!("{}: {error}", place(error.line))),
    })))
}

/// The puzzle of an id that the user named.
pub(super) fn make(id: Id) -> Result<Verified> {
    generate(id).map_err(|why| {
        if why != LeftOut::NotOffered {
            return anyhow!("{id} is {why}; please report it, and use another seed");
        }
        let target = id.variant.target_givens(id.level);
        let next = (id.seed..=u64::MAX).map(|seed| Id { seed, ..id }).find(|&next| generate(next).is_ok());
        let remedy = next.map_or("try a lower seed".to_owned(), |next| format!("the next that is offered is {next}"));
        anyhow!("{id} is not offered: removal could not get down to {target} givens and keep one solution; {remedy}")
    })
}

impl Subject {
    pub fn puzzle(&self) -> &Puzzle {
        &self.entry.puzzle
    }

    /// The setter's title, or the id.
    pub fn title(&self) -> Option<String> {
        self.entry.title.clone().or(self.id.map(|id| id.to_string()))
    }

    /// A link's own rules, which may differ from ours in words alone.
    pub fn rules_note(&self) -> Option<String> {
        self.entry
            .rules
            .as_ref()
            .map(|rules| format!("{}: the setter's rules, which gridpress does not read: {rules:?}", self.name))
    }

    pub fn verified(&self, limit: &StepLimit) -> Result<Verified> {
        let step_limit = if self.id.is_some() { u64::MAX } else { limit.step_limit };
        prove(self.puzzle(), step_limit).map_err(|why| Fault(format!("{}: {why}", self.name)).into())
    }
}
