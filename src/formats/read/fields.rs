//! What the fields beside a puzzle say about it: CSV columns, JSON keys, and the other words of its line.

use super::symbols::words;
use crate::formats::entry::{Entry, one_line};
use crate::formats::error::Cause;
use crate::model::Variant;

/// The names that setters use for rules that may be added to a grid. If one of our variants has such a rule, the
/// variant's name starts with the rule's.
const RULES: &str = "diagonal windoku jigsaw killer sandwich thermo thermometer arrow antiknight antiking kropki xv \
    consecutive nonconsecutive oddeven evenodd greaterthan whisper renban palindrome disjoint littlekiller asterisk \
    girandola centerdot argyle extraregion rowsum columnsum colsum calcudoku futoshiki kakuro";

/// What a column or a key holds. A puzzle is also found by its content, whatever its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Solution,
    Setter,
    Title,
    Variant,
    /// A field that names the variant in some files, and a level or something else in others.
    Kind,
    /// The rules in words.
    RulesText,
    /// A rule that we cannot read, or its clues.
    Rule,
    /// A field whose words may name a rule without meaning it, as where a publisher's hardest level is called Killer.
    Caption,
    /// Nothing that changes the puzzle, even as a list or an object.
    Remark,
    /// An object of further keys.
    Metadata,
}

impl Role {
    pub fn named(name: &str) -> Option<Self> {
        Some(match plain_name(name).as_str() {
            "puzzle" | "puzzles" | "puzzlecode" | "sudoku" | "sudokupuzzle" | "code" | "grid" | "quiz" | "quizzes"
            | "question" => Self::Puzzle,
            "solution" | "solutions" | "answer" | "answers" | "solved" => Self::Solution,
            "setter" | "settername" | "setby" | "author" | "authorname" | "constructor" => Self::Setter,
            "title" | "puzzletitle" => Self::Title,
            "variant" => Self::Variant,
            "type" | "kind" => Self::Kind,
            "rules" | "ruleset" => Self::RulesText,
            "name" | "level" | "section" | "symmetry" | "description" | "note" | "notes" => Self::Caption,
            "tags" | "techniques" | "strategies" | "difficulty" | "rating" | "stats" | "statistics" | "source"
            | "sources" | "date" | "comment" | "comments" => Self::Remark,
            "meta" | "metadata" | "info" => Self::Metadata,
            _ => return rule_named(name).map(|_| Self::Rule),
        })
    }
}

/// The variant that the fields name, if they name one. An unknown name is an error, since it may have rules that we
/// cannot read.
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

/// Whether a field, by its `name` or by its `text`, gives a puzzle of `variant` a rule that it does not have.
pub(super) fn adds_rule(name: &str, text: &str, variant: Variant) -> bool {
    const UNSET: [&str; 9] = ["", "-", "0", "no", "false", "none", "null", "[]", "{}"];
    match Role::named(name) {
        Some(Role::Rule) if UNSET.contains(&text.trim().to_lowercase().as_str()) => false,
        Some(Role::Rule) => rule_named(name).is_some_and(|rule| !variant.name().starts_with(rule)),
        // In most columns an X by itself is a tick, and does not mean the diagonal rule.
        None if text.len() == 1 && !plain_name(name).starts_with("extra") => false,
        None | Some(Role::Kind) => check_words(text, variant).is_err(),
        _ => false,
    }
}

/// Refuses `text` if any of its parts before a comment is just the name of a rule that `variant` does not have.
pub(super) fn check_words(text: &str, variant: Variant) -> Result<(), Cause> {
    /// A word that is longer than this is a puzzle's code, which may stand in the same part as a rule's name.
    const LONGEST_NAME: usize = 15;
    let text = text.trim_start_matches('#').split('#').next().unwrap_or_default();
    let x_is_blank = || words(text).filter(|word| word.eq_ignore_ascii_case("x")).count() > 2;
    for part in text.split([',', ';', ':', '\t', '|', '(', ')', '[', ']', '"', '+']) {
        let is_name = |word: &&str| word.len() <= LONGEST_NAME && word.contains(char::is_alphabetic);
        let name = Vec::from_iter(part.split_whitespace().filter(is_name)).join(" ");
        let has_bar = || text.contains(&format!("|{part}"));
        // Andoku writes a letter for each rule, after a bar.
        let rule = match name.as_str() {
            "" => None,
            "X" | "x" if (name == "X" || has_bar()) && !x_is_blank() => Some("diagonal"),
            "H" if has_bar() => Some("windoku"),
            "P" if has_bar() => Some("percent"),
            "C" if has_bar() => Some("colour"),
            code if code.len() <= 2 && has_bar() && variant.figure().shape().has_regions() => Some("unknown"),
            name => rule_named(name),
        };
        if let Some(rule) = rule.filter(|rule| !variant.name().starts_with(rule)) {
            return Err(Cause::ExtraRule { field: if has_bar() { format!("|{name}") } else { name }, rule, variant });
        }
    }
    Ok(())
}

/// The one of [`RULES`] that `name` stands for, as `Anti-Knight`, `isDiagonal` and `Sudoku X` do.
fn rule_named(name: &str) -> Option<&'static str> {
    let plain = plain_name(name);
    let bare = plain.trim_start_matches("is").trim_start_matches("has").replace("sudoku", "");
    let name = match bare.as_str() {
        "x" if plain != "x" => "diagonal",
        "hyper" => "windoku",
        "regions" | "irregular" => "jigsaw",
        "cages" | "killercages" => "killer",
        name => name.trim_end_matches('s'),
    };
    RULES.split(' ').find(|&rule| rule == name)
}

fn plain_name(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
}

/// Gives `entry` its title, its setter and the text of its rules. Unless the puzzle `is_alone` under these fields, they
/// are shared with other puzzles, and do not replace what it has of its own.
pub(super) fn describe<'a>(entry: &mut Entry, field: impl Fn(Role) -> Option<&'a str>, is_alone: bool) {
    let text = |role| field(role).and_then(one_line);
    if is_alone {
        entry.title = text(Role::Title).or(entry.title.take());
        entry.setter = text(Role::Setter).or(entry.setter.take());
    }
    entry.setter = entry.setter.take().or_else(|| text(Role::Setter));
    entry.rules = entry.rules.take().or_else(|| text(Role::RulesText));
}
