//! The printers' rules, read from `printers.toml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::length::{INCH, ROUNDING, Trim};
use super::separation::Separation;
use crate::diagnostic::{Diagnostic, MendedBy};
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

/// An ink and a paper together, by which printers give their figures. Colour is printed only on white.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stock {
    White,
    Cream,
    Colour,
    PremiumColour,
}

type ByStock<T> = BTreeMap<Stock, T>;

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
    /// A page with bleed has it on all four edges, and not only on those that are cut.
    #[serde(default)]
    pub bleeds_at_spine: bool,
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
    /// A larger one costs more.
    largest_regular_trim: Option<Trim>,
    #[serde(flatten)]
    paperback: Offer,
    hardcover: Option<Offer>,
}

/// What a printer makes in one binding.
#[derive(Deserialize)]
struct Offer {
    pages: Option<PageLimits>,
    custom_trims: Option<TrimLimits>,
    #[serde(default)]
    trims: Vec<TrimGroup>,
    spine: Spine,
    #[serde(default)]
    cost: BTreeMap<Ink, Cost>,
    case: Option<Case>,
}

/// The boards of a hardcover, and the sheet that is wrapped round them.
#[derive(Deserialize)]
pub(crate) struct Case {
    /// How much wider and higher a board is than a page.
    pub overhang: [f64; 2],
    /// So much of each edge of the sheet is folded in behind the boards.
    pub wrap: f64,
    /// The groove on each side of the spine, in which no text may stand.
    pub hinge: f64,
    /// From the barcode to the bottom of the board.
    pub below_barcode: f64,
}

#[derive(Deserialize)]
struct PageLimits {
    least: ByStock<usize>,
    most: ByStock<usize>,
}

#[derive(Deserialize)]
struct TrimLimits {
    width: (f64, f64),
    height: (f64, f64),
}

#[derive(Deserialize)]
struct TrimGroup {
    most: ByStock<usize>,
    sizes: Vec<Trim>,
}

#[derive(Deserialize)]
struct Spine {
    page: ByStock<f64>,
    extra: f64,
    /// The printer publishes no formula, so this one can only catch a width that is wrong.
    #[serde(default)]
    is_estimate: bool,
    /// How many times thicker than the estimate its papers for colour may be.
    colour_bulk: Option<f64>,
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
    #[serde(default)]
    flat_pages: usize,
    regular: Prices,
    large: Prices,
}

#[derive(Deserialize)]
struct Prices {
    flat: Option<f64>,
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

/// A printer, and a paper, a trim, a binding and an ink that it offers together. Its answers are in points.
#[derive(Clone, Copy)]
pub(crate) struct Press {
    pub rules: &'static Rules,
    pub trim: Trim,
    pub ink: Ink,
    offer: &'static Offer,
    stock: Stock,
}

impl Printer {
    pub fn rules(self) -> &'static Rules {
        &TABLE.printers[&self]
    }
}

impl Offer {
    /// A message starts with the `refusal`, and goes on to the trims that there are.
    fn check_trim(&self, trim: Trim, refusal: &str) -> Result<()> {
        if let Some(TrimLimits { width: (narrowest, widest), height: (lowest, highest) }) = self.custom_trims {
            let within =
                |size, least: f64, most: f64| (least * INCH - ROUNDING..=most * INCH + ROUNDING).contains(&size);
            ensure!(
                within(trim.width, narrowest, widest) && within(trim.height, lowest, highest),
                "{refusal}; choose a trim {narrowest} to {widest} in wide and {lowest} to {highest} in high"
            );
        } else {
            let sizes = Vec::from_iter(self.trims.iter().flat_map(|group| &group.sizes));
            ensure!(
                sizes.is_empty() || sizes.iter().any(|size| size.holds(trim) && trim.holds(**size)),
                "{refusal}; its trims are {}",
                Vec::from_iter(sizes.iter().map(ToString::to_string)).join(", ")
            );
        }
        Ok(())
    }
}

impl Press {
    pub fn new(printer: Printer, paper: Paper, trim: Trim, binding: Binding, ink: Ink) -> Result<Self> {
        let rules = printer.rules();
        let (name, as_what) = (&rules.name, if binding == Binding::Hardcover { " as a hardcover" } else { "" });
        let offer = match binding {
            Binding::Paperback => &rules.paperback,
            Binding::Hardcover => rules
                .hardcover
                .as_ref()
                .with_context(|| {
                    format!(
                        "gridpress makes hardcovers only for KDP, and this book is for {name}; \
                     set `printer = \"kdp\"`, or `binding = \"paperback\"`"
                    )
                })
                .mended_by("binding")?,
        };
        offer.check_trim(trim, &format!("{name} does not print {trim}{as_what}")).mended_by("trim")?;
        ensure!(
            !rules.bound || ink == Ink::Black || paper == Paper::White,
            Diagnostic::error(format!("{name} prints colour only on white paper"))
                .remedy("set `paper = \"white\"`, or `ink = \"black\"`")
                .key("paper")
        );

        let has_colour_figures = rules.paperback.spine.page.contains_key(&Stock::Colour);
        let stock = match (ink, paper) {
            (Ink::Colour, _) if has_colour_figures => Stock::Colour,
            (Ink::PremiumColour, _) if has_colour_figures => Stock::PremiumColour,
            (_, Paper::White) => Stock::White,
            (_, Paper::Cream) => Stock::Cream,
        };
        let press = Self { rules, trim, ink, offer, stock };
        ensure!(
            offer.pages.is_none() || press.page_limits().is_some(),
            Diagnostic::error(format!("{name} does not print {trim}{as_what} in standard colour"))
                .remedy("set `ink = \"premium-colour\"`, or `ink = \"black\"`")
                .key("ink")
        );
        Ok(press)
    }

    pub fn cover_rules(&self) -> &'static CoverRules {
        &TABLE.cover
    }

    /// Nothing for a paperback.
    pub fn case(&self) -> Option<&'static Case> {
        self.offer.case.as_ref()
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
        let limits = self.offer.pages.as_ref()?;
        let groups = self.offer.trims.iter();
        let listed = groups.clone().flat_map(|group| group.sizes.iter().map(move |size| (size, group)));
        let smallest =
            listed.filter(|(size, _)| size.holds(self.trim)).min_by_key(|(size, _)| (size.width * size.height) as u64);
        let group = smallest.map(|(_, group)| group).or(groups.min_by_key(|group| group.most.get(&self.stock)));
        Some(*limits.least.get(&self.stock)?..=*group.map_or(&limits.most, |group| &group.most).get(&self.stock)?)
    }

    /// Nothing if the printer publishes no formula.
    pub fn spine_width(&self, pages: usize) -> Option<f64> {
        (!self.offer.spine.is_estimate).then(|| self.estimated_spine(pages))
    }

    pub fn estimated_spine(&self, pages: usize) -> f64 {
        let Spine { page, extra, .. } = &self.offer.spine;
        (pages as f64 * page[&self.stock] + extra) * INCH
    }

    /// The estimate, on the thickest paper that the book may be printed on.
    pub fn widest_spine(&self, pages: usize) -> f64 {
        self.estimated_spine(pages) * self.offer.spine.colour_bulk.filter(|_| self.ink != Ink::Black).unwrap_or(1.0)
    }

    /// How far text on a spine of this width keeps from each fold.
    pub fn fold_clearance(&self, spine: f64) -> f64 {
        let rules = &self.rules.spine_text;
        let thin = rules.thin_spine.as_ref().filter(|thin| spine < thin.under * INCH);
        thin.map_or(rules.clearance, |thin| thin.clearance) * INCH
    }

    /// US dollars for one copy. Nothing if the printer publishes no prices, or does not print so many pages.
    pub fn cost(&self, pages: usize) -> Option<f64> {
        let cost =
            self.offer.cost.get(&self.ink).filter(|_| self.page_limits().is_some_and(|it| it.contains(&pages)))?;
        let prices = if self.rules.largest_regular_trim?.holds(self.trim) { &cost.regular } else { &cost.large };
        Some(prices.flat.filter(|_| pages <= cost.flat_pages).unwrap_or(prices.fixed + pages as f64 * prices.page))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(printer: Printer, paper: Paper, trim: &str) -> Press {
        Press::new(printer, paper, trim.parse().unwrap(), Binding::Paperback, Ink::Black).unwrap()
    }

    fn at_kdp(trim: &str, binding: Binding, ink: Ink) -> Result<Press> {
        Press::new(Printer::Kdp, Paper::White, trim.parse()?, binding, ink)
    }

    #[test]
    fn each_binding_and_ink_has_its_own_limits_and_cost() {
        use Binding::{Hardcover, Paperback};
        for (trim, binding, ink, limits, pages, cents) in [
            ("6x9", Paperback, Ink::Colour, 72..=600, 100, 355),
            ("letter", Paperback, Ink::Colour, 72..=600, 76, 406),
            ("6x9", Paperback, Ink::PremiumColour, 24..=828, 40, 360),
            ("a4", Paperback, Ink::PremiumColour, 24..=590, 42, 436),
            ("6x9", Hardcover, Ink::Black, 76..=550, 300, 925),
            ("7x10", Hardcover, Ink::Black, 76..=550, 108, 749),
            ("8.25x11", Hardcover, Ink::Black, 76..=550, 200, 905),
            ("8.25x11", Hardcover, Ink::PremiumColour, 76..=550, 76, 1173),
        ] {
            let press = at_kdp(trim, binding, ink).unwrap();
            assert_eq!(press.page_limits(), Some(limits), "{trim} {binding} {ink}");
            assert_eq!((press.cost(pages).unwrap() * 100.0).round(), f64::from(cents), "{trim} {binding} {ink}");
        }
    }

    #[test]
    fn only_premium_colour_thickens_kdps_spine() {
        let mils = |ink| (at_kdp("6x9", Binding::Paperback, ink).unwrap().estimated_spine(1000) / INCH * 1e3).round();
        assert_eq!([Ink::Black, Ink::Colour, Ink::PremiumColour].map(mils), [2252.0, 2252.0, 2347.0]);
    }

    #[test]
    fn what_a_printer_does_not_offer_is_refused_with_a_remedy() {
        use Binding::{Hardcover, Paperback};
        for (printer, paper, trim, binding, ink, words) in [
            (Printer::Lulu, Paper::White, "6x9", Hardcover, Ink::Black, "hardcovers only for KDP"),
            (Printer::Kdp, Paper::White, "letter", Hardcover, Ink::Black, "as a hardcover; its trims are 5.5x8.5"),
            (Printer::Kdp, Paper::White, "6x9", Hardcover, Ink::Colour, "premium-colour"),
            (Printer::Kdp, Paper::White, "a4", Paperback, Ink::Colour, "premium-colour"),
            (Printer::Kdp, Paper::Cream, "6x9", Paperback, Ink::PremiumColour, "only on white paper"),
        ] {
            let refusal = Press::new(printer, paper, trim.parse().unwrap(), binding, ink).err().unwrap().to_string();
            assert!(refusal.contains(words), "{refusal}");
        }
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
        let prints = |printer, trim: &str| {
            Press::new(printer, Paper::White, trim.parse().unwrap(), Binding::Paperback, Ink::Black).is_ok()
        };
        assert!([Printer::Kdp, Printer::Ingram, Printer::Lulu].iter().all(|&printer| !prints(printer, "13x20")));
        assert!(["a4", "8.27x11.69", "5.83x8.27", "7.44x9.68", "7.44x9.69"].iter().all(|it| prints(Printer::Lulu, it)));
        assert!(!prints(Printer::Lulu, "8x10") && prints(Printer::Kdp, "8x10") && prints(Printer::Home, "13x20"));
    }
}
