//! The printers' rules, read from `printers.toml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::length::{INCH, ROUNDING, Trim};
use super::separation::Separation;
use crate::model::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Printer as "printer" {
        Kdp = "kdp",
        Ingram = "ingram" | "ingramspark",
        Lulu = "lulu",
        #[default]
        Home = "home",
        Screen = "screen",
    }
}

named_enum! {
    #[derive(Default)]
    pub(crate) enum Binding as "binding" {
        #[default]
        Paperback = "paperback",
        Hardcover = "hardcover" | "hardback",
    }
}

named_enum! {
    /// What the interior is printed in.
    #[derive(Default)]
    pub(crate) enum Ink as "ink" {
        #[default]
        Black = "black",
        Colour = "colour" | "color" | "standard-colour" | "standard-color",
        PremiumColour = "premium-colour" | "premium-color",
    }
}

named_enum! {
    #[derive(Default)]
    pub(crate) enum Paper as "paper" {
        #[default]
        White = "white",
        Cream = "cream",
    }
}

type ByPaper<T> = BTreeMap<Paper, T>;

#[derive(Deserialize)]
struct Table {
    cover: CoverRules,
    printers: BTreeMap<Printer, Rules>,
}

static TABLE: LazyLock<Table> =
    LazyLock::new(|| toml::from_str(include_str!("printers.toml")).expect("the embedded printers' rules are valid"));

/// Lengths are in inches here, as the printers give them.
#[derive(Deserialize)]
pub(crate) struct Rules {
    pub name: String,
    /// Made into a book by a press, and not printed at a desk.
    pub bound: bool,
    /// It is never printed, but read on a tablet, with a finger for its links.
    #[serde(default)]
    pub is_screen: bool,
    #[serde(default)]
    pub last_page_empty: bool,
    /// It asks for PDF/X-1a:2001.
    #[serde(default)]
    pub pdf_x: bool,
    #[serde(default)]
    pub adds_barcode: bool,
    /// It refuses a cover that has no barcode, so we draw one wherever we can.
    #[serde(default)]
    pub needs_barcode: bool,
    /// It takes a cover only in CMYK, with a limit on the total ink.
    #[serde(rename = "cover_ink_percent")]
    pub separation: Option<Separation>,
    pub cover_margin: f64,
    pub spine_text: SpineText,
    margin: f64,
    inside_margins: Vec<(usize, f64)>,
    allowance: f64,
    pages: Option<PageLimits>,
    custom_trims: Option<TrimLimits>,
    #[serde(default)]
    trims: Vec<TrimGroup>,
    spine: Spine,
    cost: Option<Cost>,
}

#[derive(Deserialize)]
struct PageLimits {
    least: usize,
    most: ByPaper<usize>,
}

#[derive(Deserialize)]
struct TrimLimits {
    width: (f64, f64),
    height: (f64, f64),
}

#[derive(Deserialize)]
struct TrimGroup {
    most: ByPaper<usize>,
    sizes: Vec<Trim>,
}

#[derive(Deserialize)]
struct Spine {
    page: ByPaper<f64>,
    extra: f64,
    /// The printer publishes no formula, so this one can only catch a width that is wrong.
    #[serde(default)]
    is_estimate: bool,
}

#[derive(Deserialize)]
pub(crate) struct SpineText {
    pub pages: usize,
    clearance: f64,
    thin_spine: Option<ThinSpine>,
}

#[derive(Deserialize)]
struct ThinSpine {
    under: f64,
    clearance: f64,
}

#[derive(Deserialize)]
struct Cost {
    flat_pages: usize,
    largest_regular_trim: Trim,
    regular: Prices,
    large: Prices,
}

#[derive(Deserialize)]
struct Prices {
    flat: f64,
    fixed: f64,
    page: f64,
}

#[derive(Deserialize)]
pub(crate) struct CoverRules {
    pub bleed: f64,
    pub barcode: Barcode,
}

#[derive(Deserialize)]
pub(crate) struct Barcode {
    pub width: f64,
    pub height: f64,
    pub margin: f64,
}

/// A printer, a paper and a trim that go together. Its answers are in points.
#[derive(Clone, Copy)]
pub(crate) struct Press {
    pub rules: &'static Rules,
    pub paper: Paper,
    pub trim: Trim,
    pub binding: Binding,
    pub ink: Ink,
}

impl Printer {
    pub fn rules(self) -> &'static Rules {
        &TABLE.printers[&self]
    }
}

impl Press {
    pub fn new(printer: Printer, paper: Paper, trim: Trim) -> Result<Self> {
        let rules = printer.rules();
        if let Some(TrimLimits { width: (narrowest, widest), height: (lowest, highest) }) = rules.custom_trims {
            let within =
                |size, least: f64, most: f64| (least * INCH - ROUNDING..=most * INCH + ROUNDING).contains(&size);
            ensure!(
                within(trim.width, narrowest, widest) && within(trim.height, lowest, highest),
                "{} does not print {trim}; choose a trim {narrowest} to {widest} in wide and {lowest} to {highest} in high",
                rules.name
            );
        } else {
            let sizes = Vec::from_iter(rules.trims.iter().flat_map(|group| &group.sizes));
            ensure!(
                sizes.is_empty() || sizes.iter().any(|size| size.holds(trim) && trim.holds(**size)),
                "{} does not print {trim}; its trims are {}",
                rules.name,
                Vec::from_iter(sizes.iter().map(ToString::to_string)).join(", ")
            );
        }
        Ok(Self { rules, paper, trim, binding: Binding::Paperback, ink: Ink::Black })
    }

    pub fn cover_rules(&self) -> &'static CoverRules {
        &TABLE.cover
    }

    /// The least margin at the top, bottom and outer edge.
    pub fn margin(&self) -> f64 {
        self.rules.margin * INCH
    }

    /// The least inside margin for a book of this many pages.
    pub fn gutter(&self, pages: usize) -> f64 {
        let steps = &self.rules.inside_margins;
        steps.iter().find(|&&(most, _)| pages <= most).unwrap_or(&steps[steps.len() - 1]).1 * INCH
    }

    /// The inside margin that we use.
    pub fn inside_margin(&self, pages: usize) -> f64 {
        self.gutter(pages) + self.rules.allowance * INCH
    }

    /// A custom trim gets the limit of the smallest listed trim that holds it, or else the strictest.
    pub fn page_limits(&self) -> Option<RangeInclusive<usize>> {
        let limits = self.rules.pages.as_ref()?;
        let groups = self.rules.trims.iter();
        let listed = groups.clone().flat_map(|group| group.sizes.iter().map(move |size| (size, group)));
        let smallest =
            listed.filter(|(size, _)| size.holds(self.trim)).min_by_key(|(size, _)| (size.width * size.height) as u64);
        let group = smallest.map(|(_, group)| group).or(groups.min_by_key(|group| group.most[&self.paper]));
        Some(limits.least..=group.map_or(&limits.most, |group| &group.most)[&self.paper])
    }

    /// Nothing if the printer publishes no formula.
    pub fn spine_width(&self, pages: usize) -> Option<f64> {
        (!self.rules.spine.is_estimate).then(|| self.estimated_spine(pages))
    }

    pub fn estimated_spine(&self, pages: usize) -> f64 {
        let Spine { page, extra, .. } = &self.rules.spine;
        (pages as f64 * page[&self.paper] + extra) * INCH
    }

    /// How far text on a spine of this width keeps from each fold.
    pub fn fold_clearance(&self, spine: f64) -> f64 {
        let rules = &self.rules.spine_text;
        let thin = rules.thin_spine.as_ref().filter(|thin| spine < thin.under * INCH);
        thin.map_or(rules.clearance, |thin| thin.clearance) * INCH
    }

    /// US dollars for one copy. Nothing if the printer publishes no prices, or does not print so many pages.
    pub fn cost(&self, pages: usize) -> Option<f64> {
        let cost = self.rules.cost.as_ref().filter(|_| self.page_limits().is_some_and(|all| all.contains(&pages)))?;
        let prices = if cost.largest_regular_trim.holds(self.trim) { &cost.regular } else { &cost.large };
        Some(if pages <= cost.flat_pages { prices.flat } else { prices.fixed + pages as f64 * prices.page })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(printer: Printer, paper: Paper, trim: &str) -> Press {
        Press::new(printer, paper, trim.parse().unwrap()).unwrap()
    }

    #[test]
    fn the_gutter_steps_up_after_each_limit() {
        let inches = |printer, pages| press(printer, Paper::White, "6x9").gutter(pages) / INCH;
        assert_eq!([150, 151, 828, 2000].map(|pages| inches(Printer::Kdp, pages)), [0.375, 0.5, 0.875, 0.875]);
        assert_eq!(inches(Printer::Lulu, 151), 1.0);
    }

    #[test]
    fn page_limits_follow_the_trim_and_the_paper() {
        assert_eq!(press(Printer::Kdp, Paper::White, "6x9").page_limits(), Some(24..=828));
        assert_eq!(press(Printer::Kdp, Paper::Cream, "letter").page_limits(), Some(24..=550));
        assert_eq!(press(Printer::Kdp, Paper::White, "a4").page_limits(), Some(24..=780));
        assert_eq!(press(Printer::Kdp, Paper::White, "8.25x6").page_limits(), Some(24..=800));
        assert_eq!(press(Printer::Kdp, Paper::White, "8.5x11.5").page_limits(), Some(24..=590));
        assert_eq!(press(Printer::Ingram, Paper::Cream, "6x9").page_limits(), Some(18..=1050));
        assert_eq!(press(Printer::Home, Paper::White, "a4").page_limits(), None);
    }

    #[test]
    fn kdps_cost_follows_the_trim_and_the_pages() {
        let cents = |trim, pages| Some((press(Printer::Kdp, Paper::White, trim).cost(pages)? * 100.0).round() as u32);
        assert_eq!(
            [22, 24, 108, 110, 300].map(|pages| cents("6x9", pages)),
            [None, Some(230), Some(230), Some(232), Some(460)]
        );
        assert_eq!([108, 110, 600].map(|pages| cents("letter", pages)), [Some(284), Some(287), None]);
        assert_eq!(cents("6.14x9.21", 24), Some(284));
    }

    #[test]
    fn each_printer_refuses_a_trim_that_it_does_not_print() {
        let prints = |printer, trim: &str| Press::new(printer, Paper::White, trim.parse().unwrap()).is_ok();
        assert!([Printer::Kdp, Printer::Ingram, Printer::Lulu].iter().all(|&printer| !prints(printer, "13x20")));
        assert!(["a4", "8.27x11.69", "5.83x8.27", "7.44x9.68", "7.44x9.69"].iter().all(|it| prints(Printer::Lulu, it)));
        assert!(!prints(Printer::Lulu, "8x10") && prints(Printer::Kdp, "8x10") && prints(Printer::Home, "13x20"));
    }
}
