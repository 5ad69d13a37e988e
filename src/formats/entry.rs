//! What a text lists: puzzles with their titles and setters, and ids.

use crate::model::{Id, Puzzle, Solution, Variant};

/// The variants that can be told from the number of their cells alone, so that a text need not name them.
pub(super) const BARE_VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Windmill, Variant::Samurai];

/// Whether a text can give a puzzle of `variant` by its cells alone, with no regions, clues or cages.
pub(crate) fn is_all_cells(variant: Variant) -> bool {
    variant.rules().is_empty() && !variant.figure().shape().has_regions()
}

#[derive(Debug)]
pub(crate) enum Item {
    Puzzle(Entry),
    Id { line: usize, id: Id },
}

/// A puzzle found in a text, with what the text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
    pub title: Option<String>,
    pub setter: Option<String>,
    /// The setter's own rules text. It can change the rules in words, so the user should see it.
    pub rules: Option<String>,
    /// Whether the setter shaded cells, which may stand for a rule.
    pub has_shading: bool,
    /// The cells that the text gives as the solution, with `.` for any that it leaves out.
    pub solution: Option<String>,
}

impl Entry {
    pub fn new(line: usize, puzzle: Puzzle) -> Self {
        Self { line, puzzle, title: None, setter: None, rules: None, has_shading: false, solution: None }
    }

    /// A warning that the setter's shading was left out of the puzzle, if it had any.
    pub fn shading_note(&self) -> Option<&'static str> {
        self.has_shading.then_some("the setter's shading is left out; check that it stands for no rule")
    }

    /// How the solution that the text gives differs from `proved`, if it does.
    pub fn solution_fault(&self, proved: &Solution) -> Option<String> {
        let (stated, figure) = (self.solution.as_ref()?, self.puzzle.figure());
        if stated.len() != figure.cell_count() {
            return Some(format!("the solution given with it has {} cells, not {}", stated.len(), figure.cell_count()));
        }
        let is_wrong = |&(cell, symbol): &_| symbol != '.' && symbol != proved.digit(cell).to_char();
        let (cell, symbol) = figure.cells().zip(stated.chars()).find(is_wrong)?;
        Some(format!(
            "the solution given with it disagrees: {} is {}, not {symbol}",
            figure.position(cell),
            proved.digit(cell)
        ))
    }

    /// Refuses a title or a setter's name that has lost letters because its file is not UTF-8. Call it if they will be
    /// printed.
    pub fn check_names(&self) -> Result<(), LostLetters> {
        let mut names = [&self.setter, &self.title].into_iter().flatten();
        names
            .find(|name| name.contains(char::REPLACEMENT_CHARACTER))
            .map_or(Ok(()), |name| Err(LostLetters(name.clone())))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` has a letter that is not UTF-8; save the file as UTF-8 (in Excel, as \"CSV UTF-8\")")]
pub(crate) struct LostLetters(String);

/// A title or a name as one line with no control characters, or nothing if it is blank.
pub(super) fn one_line(text: &str) -> Option<String> {
    let is_space = |symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == '\u{feff}';
    let words = text.split(is_space).filter(|word| !word.is_empty());
    Some(words.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}
