//! What the names of CSV columns and JSON keys say about the puzzle beside them.

use crate::formats::error::Cause;
use crate::formats::{Entry, one_line};
use crate::model::Variant;

/// What a column or a key holds. A puzzle is also found by its content, whatever its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Solution,
    Setter,
    Title,
    Variant,
    /// A variant in some files, and a level or anything else in others.
    Kind,
    /// The rules in words.
    RulesText,
    /// A rule that we cannot read, or its clues.
    Rule,
    /// Nothing that changes the puzzle, even as a list or an object.
    Remark,
    /// An object of further keys.
    Metadata,
}

impl Role {
    pub fn named(name: &str) -> Option<Self> {
        let letters = name.chars().filter(|c| c.is_alphanumeric());
        Some(match letters.collect::<String>().to_lowercase().as_str() {
            "puzzle" | "puzzles" | "puzzlecode" | "sudoku" | "sudokupuzzle" | "code" | "grid" | "quiz" | "quizzes"
            | "question" => Self::Puzzle,
            "solution" | "solutions" | "answer" | "answers" | "solved" => Self::Solution,
            "setter" | "settername" | "setby" | "author" | "authorname" | "constructor" => Self::Setter,
            "title" | "puzzletitle" => Self::Title,
            "variant" => Self::Variant,
            "type" | "kind" => Self::Kind,
            "rules" | "ruleset" => Self::RulesText,
            "killer" | "cages" | "jigsaw" | "regions" | "diagonal" | "diagonals" | "windoku" | "hyper" | "thermo"
            | "antiknight" | "antiking" | "nonconsecutive" | "kropki" | "rowsums" | "columnsums" | "colsums" => {
                Self::Rule
            }
            "tags" | "techniques" | "strategies" | "difficulty" | "rating" | "stats" | "statistics" | "source"
            | "sources" | "date" | "comment" | "comments" => Self::Remark,
            "meta" | "metadata" | "info" => Self::Metadata,
            _ => return None,
        })
    }
}

/// The variant that the fields name, if they name one. One that we do not know has rules that we cannot read.
pub(super) fn stated_variant<'a>(field: impl Fn(Role) -> Option<&'a str>) -> Result<Option<Variant>, Cause> {
    const NO_RULE: [&str; 7] = ["sudoku", "standard", "normal", "regular", "vanilla", "9x9", "9×9"];
    let is_variant = |word: &str| word.parse::<Variant>().is_ok() || Role::named(word) == Some(Role::Rule);
    let kind = || field(Role::Kind).filter(|kind| kind.split(' ').any(is_variant));
    let Some(name) = field(Role::Variant).or_else(kind).and_then(one_line) else { return Ok(None) };
    let words = name.split(' ').filter(|word| !NO_RULE.contains(&word.to_lowercase().as_str()));
    match words.map(str::parse).collect::<Result<Vec<Variant>, _>>() {
        Ok(named) if named.iter().all(|variant| *variant == named[0]) => Ok(named.first().copied()),
        _ => Err(Cause::UnknownVariant(name)),
    }
}

/// Whether a [`Role::Rule`] field says that its rule is not in use.
pub(super) fn is_unset(field: &str) -> bool {
    ["", "-", "0", "no", "false", "none", "[]"].iter().any(|word| field.trim().eq_ignore_ascii_case(word))
}

/// Adds the title, the setter and the rules text. Fields that several puzzles share yield to a puzzle's own.
pub(super) fn describe<'a>(entry: &mut Entry, field: impl Fn(Role) -> Option<&'a str>, is_alone: bool) {
    let text = |role| field(role).and_then(one_line);
    if is_alone {
        entry.title = text(Role::Title).or(entry.title.take());
        entry.setter = text(Role::Setter).or(entry.setter.take());
    }
    entry.setter = entry.setter.take().or_else(|| text(Role::Setter));
    entry.rules = entry.rules.take().or_else(|| text(Role::RulesText));
}
