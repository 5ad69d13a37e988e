//! What our own words may say of a book. Every phrase that is true of only some books asks here.

use std::collections::BTreeSet;

use time::{Date, Month};

use super::Contents;
use super::arrangement::common;
use super::layout::has_small_grids;
use super::listing::tally;
use crate::book::Book;
use crate::catalog::Record;
use crate::language::Phrases;
use crate::logic::Technique;
use crate::model::{Level, UnitKind, Variant};

/// Something that the cover or the listing may say of a book.
#[derive(Clone, Copy)]
pub(super) enum Promise {
    LargePrint,
    BigCells,
    /// Every puzzle has a date, which it shares with no other.
    Dated,
    Unique,
    NoGuessing,
    Rules,
    Lessons,
    Hints,
    AnswersAtTheBack,
    SeparateKey,
}

impl Contents<'_> {
    pub(super) fn keeps(&self, promise: Promise) -> bool {
        let book = self.book;
        match promise {
            Promise::LargePrint => book.large_print,
            Promise::BigCells => {
                self.is_for_children && self.has_default_layouts() && self.variants.iter().copied().all(has_small_grids)
            }
            Promise::Dated => {
                BTreeSet::from_iter(self.sections.iter().flat_map(|section| &section.dates)).len() == self.puzzles.len()
            }
            // A record can only be made of a puzzle that was proved.
            Promise::Unique => true,
            Promise::NoGuessing => needs_no_guess(self.records()),
            Promise::Rules => book.pages.rules,
            Promise::Lessons => book.pages.lessons,
            Promise::Hints => self.hinted().next().is_some(),
            Promise::AnswersAtTheBack => book.pages.answers && !book.separate_key,
            Promise::SeparateKey => book.pages.answers && book.separate_key,
        }
    }

    /// The phrases of those of these promises that the book keeps. `[words]` drops one by leaving it empty.
    pub(super) fn promises(&self, phrases: &[(Promise, &str)]) -> Vec<&str> {
        let kept = phrases.iter().filter(|&&(promise, _)| self.keeps(promise));
        kept.map(|(_, key)| self.fitted_words.get(key)).filter(|phrase| !phrase.is_empty()).collect()
    }

    /// What the book calls each of its levels, easiest first, and how many puzzles that has.
    pub(super) fn levels(&self) -> Vec<(&str, usize)> {
        let mut puzzles = Vec::from_iter(&self.puzzles);
        // Two names for one level stay in the book's order.
        puzzles.sort_by_key(|puzzle| puzzle.level);
        tally(puzzles.into_iter().map(|puzzle| puzzle.level_name.as_str()))
    }

    /// The title of a book whose file has none.
    pub(super) fn own_title(&self) -> &str {
        let words = self.book.phrases();
        match (self.sole_family(), &self.variants[..]) {
            (_, &[variant]) => words.variant(variant),
            (Some(variant), _) => words.get(&format!("variant.{}", variant.family())),
            (None, _) => words.get(true_key(self.book, self.has_only_sudoku(), "book.mixed-title", "book.any-title")),
        }
    }

    /// A variant that stands for all the book's puzzles. Unless they are sudokus, the sizes of a family count as one.
    fn sole_family(&self) -> Option<Variant> {
        let (&first, others) = self.variants.split_first()?;
        others.iter().all(|other| !other.is_sudoku() && other.family() == first.family()).then_some(first)
    }

    fn has_only_sudoku(&self) -> bool {
        self.variants.iter().copied().all(Variant::is_sudoku)
    }

    /// The name of each kind of puzzle that it has, and how many are of that kind.
    pub(super) fn counts_by_kind(&self) -> Vec<(&str, usize)> {
        tally(self.puzzles.iter().map(|puzzle| self.fitted_words.variant(puzzle.kind)))
    }

    /// The book file's subtitle. Ours goes only under a title that is ours too, and says what the puzzles are.
    pub fn subtitle(&self) -> Option<String> {
        let ours = || self.book.title.is_none().then(|| self.own_subtitle()).filter(|ours| !ours.is_empty());
        self.book.subtitle.clone().or_else(ours)
    }

    fn own_subtitle(&self) -> String {
        let words = &self.fitted_words;
        match (self.unbroken_days(), self.sole_family()) {
            (Some((first, last)), _) if first.ordinal() == 1 && is_end_of_year(last, first.year()) => {
                words.fill("subtitle.of-year", &[("year", &first.year())])
            }
            (Some(_), _) => words.get("subtitle.of-days").to_owned(),
            (None, Some(variant)) => subtitle_of(variant, words),
            (None, None) if self.has_only_sudoku() => {
                words.fill("subtitle.of-variants", &[("count", &self.variants.len())])
            }
            (None, None) => {
                let families = tally(self.variants.iter().map(|variant| variant.family()));
                let key = true_key(self.book, false, "subtitle.of-variants", "subtitle.of-any-variants");
                words.fill(key, &[("count", &families.len())])
            }
        }
    }

    /// The first and the last day of a book that has several, a puzzle for each day between them, and no other puzzle.
    fn unbroken_days(&self) -> Option<(Date, Date)> {
        // Where no day comes twice, their number shows whether one is missing.
        let dates = self.sections.iter().flat_map(|section| &section.dates).copied();
        let (first, last) = dates.clone().min().zip(dates.clone().max())?;
        let is_unbroken = (last - first).whole_days() + 1 == dates.count() as i64;
        (self.keeps(Promise::Dated) && first < last && is_unbroken).then_some((first, last))
    }

    /// An invitation, and the rules if the book has only one set of them.
    pub(super) fn default_blurb(&self) -> String {
        let levels = BTreeSet::from_iter(self.records().map(Record::level));
        let has_easy_start = levels.len() > 1 && levels.first().is_some_and(|&easiest| easiest <= Level::Gentle);
        // Children are told to start with the easy ones.
        let holds = !self.is_for_children || has_easy_start;
        let invitation = self.fitted_words.get(true_key(self.book, holds, "cover.blurb", "cover.plain-blurb"));
        match self.variants[..] {
            [variant] => format!("{invitation}\n\n{}", self.rule(variant)),
            _ => invitation.to_owned(),
        }
    }

    /// The level that an opener goes by. Children's books show no ratings, so there it is the level that is printed.
    pub(super) fn opener_level(&self, record: &Record) -> Level {
        if self.is_for_children { record.level() } else { record.difficulty }.difficulty()
    }

    /// What an opener says of `records`, which are all of this `level` and follow so many `earlier` puzzles.
    pub(super) fn level_note(&self, level: Level, earlier: usize, records: &[Record]) -> &str {
        let before = || self.records().take(earlier);
        let is_of_their_kind = |other: &Record| records.iter().any(|record| record.variant() == other.variant());
        let last_at = |easier: Level| before().last().filter(|last| self.opener_level(last) == easier);
        let usual = format!("section.{level}");
        let usual_if = |holds: bool| holds.then(|| usual.clone());
        let truest = match level {
            // It invites the reader to start here, and says how: under a rule, a person starts with its clues.
            Level::Beginner | Level::Gentle if !before().any(is_of_their_kind) => {
                let shared_rule = common(records, |record| record.variant().rules().first().copied());
                shared_rule.map(|rule| rule.map_or(usual.clone(), |rule| format!("section.start-with-{rule}")))
            }
            Level::Beginner => None,
            Level::Gentle => {
                last_at(Level::Beginner).is_some_and(is_of_their_kind).then(|| "section.after-beginner".to_owned())
            }
            // It says that these are a step up.
            Level::Standard => usual_if(last_at(Level::Gentle).is_some()),
            // It tells children that these are the hardest of all.
            Level::Expert if self.is_for_children => {
                let as_hard = self.records().filter(|record| self.opener_level(record) == level).count();
                usual_if(as_hard == records.len() && as_hard < self.puzzles.len())
            }
            _ => usual_if(true),
        };
        let truest = truest.as_deref().unwrap_or("section.any-level");
        self.fitted_words.get(true_key(self.book, truest == usual, &usual, truest))
    }
}

pub(super) fn needs_no_guess<'a>(records: impl IntoIterator<Item = &'a Record>) -> bool {
    records.into_iter().all(|record| record.rating.hardest != Technique::Trial)
}

/// Whether the puzzles run from easier to harder. Ratings can be compared only within a variant.
pub(super) fn grow_harder(records: &[Record]) -> bool {
    let [first, .., last] = records else { return false };
    records.iter().all(|record| record.variant() == first.variant())
        && records.is_sorted_by_key(|record| record.rating.effort)
        && first.rating.effort < last.rating.effort
}

/// `key` if what its phrase says `holds`, and otherwise the key of a `plain` phrase that is true of any book.
///
/// A phrase that the book file rewords is the user's own, and stays.
pub(super) fn true_key<'a>(book: &Book, holds: bool, key: &'a str, plain: &'a str) -> &'a str {
    let is_form = |form: &str| form.strip_prefix(key).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
    let mut forms = book.language.phrases().iter().filter(|(form, _)| is_form(form));
    if holds || forms.any(|(form, ours)| book.phrases().get(form) != ours) { key } else { plain }
}

fn is_end_of_year(date: Date, year: i32) -> bool {
    date.to_calendar_date() == (year, Month::December, 31)
}

/// It names what sets the variant apart: a rule that has a subtitle, or else its several grids, or else the last kind of
/// unit that it adds.
fn subtitle_of(variant: Variant, words: &Phrases) -> String {
    let figure = variant.figure();
    let unit = figure.shape().units.last().unwrap_or(&UnitKind::Box).name();
    let key = |topic| format!("subtitle.with-{topic}");
    let of_rule = variant.rules().iter().map(|rule| key(rule.name())).find(|key| words.find(key).is_some());
    let key = of_rule.unwrap_or_else(|| key(if figure.has_overlaps() { "grids" } else { unit }));
    words.fill(&key, &[("count", &figure.grids().len())])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn every_rule_says_where_to_start() {
        for rule in crate::rules::Rule::ALL {
            assert!(Language::English.phrases().find(&format!("section.start-with-{rule}")).is_some(), "{rule}");
        }
    }

    #[test]
    fn a_variants_subtitle_names_what_sets_it_apart() {
        let subtitle = |variant| subtitle_of(variant, Language::English.phrases());
        assert!(Variant::ALL.iter().all(|&variant| !subtitle(variant).contains('{')));
        for (variant, words) in [(Variant::Killer6, "cage"), (Variant::Windoku, "windows"), (Variant::Sohei, "4 grids")]
        {
            assert!(subtitle(variant).contains(words), "{variant}");
        }
    }
}
