//! The puzzles that `check`, `show` and `explain` are pointed at: an id, a code, a link, a file or standard input.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{BufRead, Cursor};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::catalog::{OUTSIDE_STEP_LIMIT, in_order, prove};
use crate::diagnostic::Fault;
use crate::files;
use crate::formats::{self, Entry, Item, NO_PUZZLE};
use crate::generate::LeftOut;
use crate::model::{Goal, Id, Puzzle, Variant};
use crate::offer::generate;
use crate::text::printable;
use crate::text::with_article;
use crate::verify::Verified;

/// How far past an id that is not offered we look for one to suggest.
const MOST_SEEDS_TRIED: usize = 200;

#[derive(clap::Args)]
pub(super) struct StepLimit {
    /// Give up proving a puzzle from another source after this many steps, and call it undecided
    #[arg(long, value_name = "N", default_value_t = OUTSIDE_STEP_LIMIT)]
    pub step_limit: u64,
}

#[derive(clap::Args)]
pub(super) struct Input {
    /// An id such as sandwich-tough-7, a puzzle code, an f-puzzles or SudokuPad link, a file of puzzles or ids, or -
    /// for standard input
    #[arg(value_name = "ID|CODE|FILE|-")]
    puzzle: String,
    /// The kind of puzzle, if the input has only its cells. Any other kind is refused [default: classic, windmill or
    /// samurai, by the number of cells]
    #[arg(long)]
    pub variant: Option<Variant>,
    #[command(flatten)]
    pub limit: StepLimit,
}

/// A puzzle, with a name by which the user can find it again. Its name, title and setter are safe to print.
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
        let is_link =
            ["://", "sudokupad.", "f-puzzles.", "fpuz", "/?", ".htm?"].iter().any(|sign| argument.contains(sign));
        let cells = |variant: Variant| variant.figure().cell_count();
        // A small grid has letters only if its regions follow it.
        let is_long =
            argument.len() >= cells(Variant::Classic).min(2 * cells(self.variant.unwrap_or(Variant::Classic)));
        if argument == "-" {
            read(Some("standard input".to_owned()), files::open_text(path)?, self.variant)
        } else if path.exists() {
            read(Some(self.puzzle.clone()), files::open_text(path)?, self.variant)
        } else if is_link
            || formats::starts_with_tag(argument)
            || is_cells(argument)
            || (is_long && !argument.contains('/'))
        {
            read(None, Box::new(Cursor::new(self.puzzle.clone())), self.variant)
        } else if argument.contains(['.', '/', '\\']) || !argument.contains('-') {
            bail!("there is no file {argument}; give a file, a puzzle code, a link, or an id such as sandwich-tough-7")
        } else {
            let id: Id = argument.parse()?;
            if let Some(variant) = self.variant.filter(|&variant| variant != id.variant) {
                bail!("{id} is {} puzzle, not {variant}; drop --variant", with_article(id.variant));
            }
            Ok(Box::new([Ok(Subject::of_id(id, 1)?)].into_iter()))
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

/// The command line with its puzzle moved behind `--`, if that starts with a hyphen and so would pass for an option.
///
/// Many lists write a blank as a hyphen. clap can allow that, but then also takes `-j1` and `-ox.svg` for puzzles.
pub(super) fn with_puzzle_last(arguments: &[OsString]) -> Option<Vec<OsString>> {
    /// The cells of the smallest sudoku. No option's name goes on for so long without a letter that no cell has.
    const FEWEST_CELLS: usize = 16;

    let is_cell = |symbol: &char| !symbol.is_alphabetic() || matches!(symbol, 'A'..='P' | 'a'..='g' | 'X' | 'x');
    let is_puzzle = |text: &str| {
        text.starts_with('-') && (text.chars().take_while(is_cell).count() >= FEWEST_CELLS || Path::new(text).is_file())
    };
    let puzzles = arguments.iter().enumerate().filter(|(_, argument)| argument.to_str().is_some_and(is_puzzle));
    // The value of `--symbols` can look like cells too, but is shorter than its puzzle.
    let (place, _) = puzzles.max_by_key(|(_, argument)| argument.len())?;
    let mut moved = arguments.to_vec();
    let puzzle = moved.remove(place);
    moved.extend(["--".into(), puzzle]);
    Some(moved)
}

fn read(file: Option<String>, text: Box<dyn BufRead>, variant: Option<Variant>) -> Result<Subjects> {
    let mut items = formats::read(text, variant).peekable();
    ensure!(items.peek().is_some(), "{} {NO_PUZZLE}", file.as_deref().unwrap_or("the argument"));
    let place = move |line: usize| file.as_ref().map_or("the puzzle".to_owned(), |file| format!("{file}, line {line}"));
    Ok(Box::new(in_order(items, move |item| match item {
        Ok(Item::Puzzle(entry)) => Ok(Subject::of_entry(&place(entry.line), entry)),
        Ok(Item::Id { line, id }) => Subject::of_id(id, line).with_context(|| place(line)),
        Err(error) => Err(anyhow!("{}: {error}", place(error.line))),
    })))
}

/// The puzzle of an id that the user named.
pub(super) fn make(id: Id) -> Result<Verified> {
    generate(id).map_err(|why| {
        if why != LeftOut::NotOffered {
            return anyhow!("{id} is {why}; please report it, and use another seed");
        }
        let mut later = (id.seed..=u64::MAX).skip(1).take(MOST_SEEDS_TRIED).map(|seed| Id { seed, ..id });
        let next = later.find(|&next| generate(next).is_ok());
        let remedy = next
            .map_or("try another number at its end".to_owned(), |next| format!("the next id that gives one is {next}"));
        let goal = id.variant.goal(id.level).map_or_else(|_| "its goal".to_owned(), |goal| describe(goal, id.variant));
        anyhow!("{id} gives no puzzle, since its grid could not get down to {goal} and keep one solution; {remedy}")
    })
}

/// A goal in words, such as "26 givens".
fn describe(goal: &Goal, variant: Variant) -> String {
    let givens = (goal.givens > 0).then(|| format!("{} givens", goal.givens));
    let constraints = variant.rules().iter().filter_map(|rule| rule.recipe().goal_in_words(variant, goal.level));
    Vec::from_iter(givens.into_iter().chain(constraints)).join(" and ")
}

impl Subject {
    fn of_entry(name: &str, mut entry: Entry) -> Self {
        // These also go into links and files, where a character that is spelt out would become part of the name.
        for words in [&mut entry.title, &mut entry.setter].into_iter().flatten() {
            words.retain(|symbol| matches!(printable(symbol.encode_utf8(&mut [0; 4])), Cow::Borrowed(_)));
        }
        Self { name: printable(name).into_owned(), id: None, entry }
    }

    fn of_id(id: Id, line: usize) -> Result<Self> {
        Ok(Self { name: id.to_string(), id: Some(id), entry: Entry::new(line, make(id)?.puzzle().clone()) })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.entry.puzzle
    }

    /// The setter's title, or the id.
    pub fn title(&self) -> Option<String> {
        self.entry.title.clone().or(self.id.map(|id| id.to_string()))
    }

    /// The setter's own rules and shading, which may make it another puzzle than the one that we read.
    pub fn rules_note(&self) -> Option<String> {
        let (name, rules) = (&self.name, self.entry.rules.as_ref());
        let rules = rules.map(|rules| format!("the setter's rules, which gridpress does not read: {rules:?}"));
        match (self.entry.shading_note(), rules) {
            (Some(shading), Some(rules)) => Some(format!("warning: {name}: {shading}; {rules}")),
            (Some(shading), None) => Some(format!("warning: {name}: {shading}")),
            (None, rules) => rules.map(|rules| format!("{name}: {rules}")),
        }
    }

    pub fn verified(&self, limit: &StepLimit) -> Result<Verified> {
        let step_limit = if self.id.is_some() { u64::MAX } else { limit.step_limit };
        prove(self.puzzle(), step_limit).map_err(|why| Fault(format!("{}: {why}", self.name)).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_is_told_in_its_own_terms() {
        let goal = |id: &str| {
            let id: Id = id.parse().unwrap();
            describe(id.variant.goal(id.level).unwrap(), id.variant)
        };
        assert_eq!(goal("sandwich-expert-1"), "8 givens");
        assert_eq!(goal("killer-expert-1"), "27 cages of at most 7 cells");
    }
}
