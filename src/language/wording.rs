//! A language's phrases fitted to one book, with each variant's rules put together from its shape and constraints.

use super::{Phrases, Symbols, capitalised};
use crate::model::{Figure, Level, UnitKind, Variant};
use crate::rules::Rule;

/// What a book's words depend on, besides its language.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub symbols: &'a Symbols,
    pub for_children: bool,
    /// Whether the book has sandwiches of the level `sparse`, whose rules must explain a missing clue.
    pub has_sparse: bool,
}

impl<'a> Wording<'a> {
    pub fn new(symbols: &'a Symbols) -> Self {
        Self { symbols, for_children: false, has_sparse: false }
    }

    /// The phrases in the forms that suit the book, and for each variant `rules.NAME` and `rules.NAME-example`.
    pub fn fit(self, phrases: &Phrases) -> Phrases {
        let mut fitted = phrases.clone();
        let (in_symbols, in_pictures) = (!self.symbols.are_numbers(), !self.symbols.pictures().is_empty());
        for (suffix, applies) in
            [("-in-symbols", in_symbols), ("-in-pictures", in_pictures), ("-for-children", self.for_children)]
        {
            let forms = phrases.0.iter().filter_map(|(key, form)| Some((key.strip_suffix(suffix)?, form)));
            fitted.0.extend(forms.filter(|_| applies).map(|(key, form)| (key.to_owned(), form.clone())));
        }
        let mut rules = Vec::new();
        for &variant in Variant::ALL.iter().filter(|&&variant| self.symbols.check(variant).is_ok()) {
            let digits = self.digits(&fitted, variant);
            let filled = |text: &str| text.replace("{one}", fitted.get("rules.one")).replace("{digits}", &digits);
            rules.push((format!("rules.{variant}"), filled(&self.rules(&fitted, variant))));
            rules.push((format!("rules.{variant}-example"), filled(caption(&fitted, variant))));
        }
        fitted.0.extend(rules);
        fitted
    }

    /// A variant's rules in a sentence or two.
    pub fn brief(self, words: &Phrases, variant: Variant) -> String {
        let figure = variant.figure();
        let units = unit_topics(figure);
        let grids = figure.has_overlaps().then_some("grids");
        let (digits, count) = (self.digits(words, variant), figure.grids().len());
        let sentence = |topic| words.fill(&format!("brief.{topic}"), &[("digits", &digits), ("count", &count)]);
        // A rule that is told in few words anyway needs no brief form.
        let of_rule = |&rule: &Rule| {
            words.find(&format!("brief.{rule}")).unwrap_or_else(|| rule_text(words, rule, figure)).to_owned()
        };
        Vec::from_iter(units.chain(grids).map(sentence).chain(variant.rules().iter().map(of_rule))).join(" ")
    }

    /// Such as "the digits 1 to 6".
    fn digits(self, words: &Phrases, variant: Variant) -> String {
        let size = variant.figure().size();
        match self.symbols.characters() {
            Some(symbols) => words.fill("rules.symbols", &[("list", &words.all_of(&symbols[..size]))]),
            None if size > 9 || self.for_children => words.fill("rules.numbers", &[("last", &size)]),
            None => words.fill("rules.digits", &[("last", &size)]),
        }
    }

    fn rules(self, words: &Phrases, variant: Variant) -> String {
        // A variant's own text is used if it has one, unless that text names digits and the book prints symbols.
        let own = words.0.get(&format!("rules.{variant}"));
        let own = own.filter(|text| self.symbols.are_numbers() || text.contains("{digits}"));
        let text = own.cloned().unwrap_or_else(|| composed(words, variant));
        if self.has_sparse && variant.levels().any(|level| level == Level::Sparse) {
            return format!("{text}\n\n{}", words.get("rules.no-clue"));
        }
        text
    }
}

impl Phrases {
    /// The key of the form of a phrase that suits a figure. One that speaks of boxes has a form for regions too, or
    /// for puzzles that are no sudoku.
    pub fn key_for(&self, key: &str, figure: &Figure) -> String {
        let suffix = match figure.shape() {
            shape if shape.has_regions() => "-in-regions",
            shape if shape.is_sudoku() => "",
            _ => "-without-boxes",
        };
        Some(format!("{key}{suffix}")).filter(|form| self.find(form).is_some()).unwrap_or_else(|| key.to_owned())
    }
}

/// The last part of the key of each sentence about a figure's units. The sentences about boxes and regions cover the
/// rows and columns too.
pub(super) fn unit_topics(figure: &Figure) -> impl Iterator<Item = &'static str> {
    figure.is_latin_square().then_some("lines").into_iter().chain(figure.shape().units.iter().map(|kind| kind.name()))
}

/// A paragraph about a variant's units, if it has any, and then one for each of its rules.
fn composed(words: &Phrases, variant: Variant) -> String {
    let of_units = (!variant.figure().shape().has_blocks()).then(|| units_text(words, variant));
    let of_rules = variant.rules().iter().map(|&rule| rule_text(words, rule, variant.figure()).to_owned());
    Vec::from_iter(of_units.into_iter().chain(of_rules)).join("\n\n")
}

fn units_text(words: &Phrases, variant: Variant) -> String {
    let shape = variant.figure().shape();
    let mut text = if variant.figure().has_overlaps() {
        let figure = words.get(&format!("rules.{variant}-figure"));
        format!("{figure} {}\n\n{}", words.get("rules.fill-grids"), words.get("rules.shared"))
    } else {
        let units = words.get(match shape {
            _ if shape.has_regions() => "rules.units-with-region",
            _ if shape.is_sudoku() => "rules.units-with-box",
            _ => "rules.units-of-lines",
        });
        words.fill("rules.fill", &[("units", &units), ("capital_units", &capitalised(units))])
    };
    for key in shape.units.iter().filter_map(|&kind| unit_key(kind)) {
        text.extend([" ", words.get(key)]);
    }
    text
}

/// The paragraph about one rule. Where a variant has the rule's name, `rules.NAME` is all of that variant's rules, so
/// the paragraph is `rules.NAME-rule`.
fn rule_text<'w>(words: &'w Phrases, rule: Rule, figure: &Figure) -> &'w str {
    let suffix = if Variant::ALL.iter().any(|variant| variant.name() == rule.name()) { "-rule" } else { "" };
    words.get(&words.key_for(&format!("rules.{rule}{suffix}"), figure))
}

/// The words under the drawing of a variant's units. A figure with none has no such drawing.
fn caption(words: &Phrases, variant: Variant) -> &str {
    let figure = variant.figure();
    if let Some(own) = words.0.get(&format!("rules.{variant}-example")) {
        own
    } else if figure.has_deep_overlaps() {
        words.get("rules.plan-example")
    } else if figure.has_overlaps() {
        words.get("rules.map-example")
    } else if let Some(key) = figure.shape().units.iter().find_map(|&kind| unit_key(kind)) {
        words.get(&format!("{key}-example"))
    } else if figure.is_latin_square() {
        words.get("rules.lines-example")
    } else if figure.shape().has_blocks() {
        ""
    } else {
        words.get("rules.classic-example")
    }
}

/// The sentence about a kind of unit that a plain sudoku lacks.
fn unit_key(kind: UnitKind) -> Option<&'static str> {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Box => None,
        UnitKind::Region => Some("rules.region-unit"),
        UnitKind::Diagonal => Some("rules.diagonal-unit"),
        UnitKind::Window => Some("rules.window-unit"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn every_variants_rules_name_its_own_digits_in_every_language() {
        let letters = "letters".parse().unwrap();
        for (symbols, for_children) in [(Symbols::NUMBERS, false), (Symbols::NUMBERS, true), (&letters, false)] {
            for language in Language::ALL {
                let words = Wording { for_children, ..Wording::new(symbols) }.fit(language.phrases());
                for &variant in Variant::ALL.iter().filter(|&&variant| symbols.check(variant).is_ok()) {
                    let last = symbols.of(variant.figure().digits().highest().unwrap());
                    for text in ["", "-example"].map(|end| words.get(&format!("rules.{variant}{end}"))) {
                        assert!(!text.contains('{') && (symbols.are_numbers() || !text.contains('1')), "{text}");
                    }
                    let rules = words.get(&format!("rules.{variant}"));
                    assert!(rules.split([' ', ',', '.']).any(|word| word == last), "{rules}");
                }
            }
        }
    }

    #[test]
    fn a_rule_speaks_of_regions_where_there_are_no_boxes() {
        let text = |variant: Variant| rule_text(Language::English.phrases(), Rule::Cage, variant.figure());
        assert!(text(Variant::Diagonal).contains("one box into") && text(Variant::Jigsaw).contains("one region into"));
    }
}
