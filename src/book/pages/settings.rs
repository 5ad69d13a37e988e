//! `data/settings.json`: what every template may rely on.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Contents, Sheet, TypeSizes, prose};
use crate::book::{Accent, Book, Families, Theme, Weight};
use crate::language::{Language, Phrases, Wording};
use crate::marks::{Emblem, Rulings};
use crate::model::{Position, UnitKind, Variant};
use crate::rules::Rule;

/// A file that templates can read, by its path from their folder.
#[derive(Clone)]
pub(crate) struct DataFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

impl DataFile {
    pub fn json(name: &str, value: &impl Serialize) -> Self {
        let bytes = serde_json::to_vec(value).expect("template data has only string keys");
        Self { path: format!("data/{name}.json"), bytes }
    }
}

#[derive(Serialize)]
pub(crate) struct Settings {
    language: Language,
    words: Phrases,
    for_children: bool,
    theme: Theme,
    #[serde(flatten)]
    families: Families,
    /// The path of the picture for the title page.
    logo: Option<&'static str>,
    symbols: Option<Vec<char>>,
    /// The path of the picture that each of those stands in for.
    pub symbol_pictures: Option<Vec<String>>,
    grid_style: GridStyle,
    pub accent: Option<Accent>,
    #[serde(flatten)]
    sizes: TypeSizes,
    sheet: Sheet,
    /// Greys are tints of a press's black ink, and not a screen's.
    pub black_plate: bool,
    /// The PDF has bookmarks and links.
    pub interactive: bool,
    pub bound: bool,
    pub last_page_empty: bool,
    /// The sections of a part have openers too.
    pub opens_every_section: bool,
    figures: BTreeMap<Variant, FigureData>,
}

/// What `[style]` says of grids, with each percentage as a factor.
#[derive(Serialize)]
struct GridStyle {
    digit_size: f64,
    digit_weight: Weight,
    line_weight: f64,
    line_ink: Option<f64>,
    /// Layouts leave room for our own digits and lines. Any others must be fitted to their cells.
    is_changed: bool,
}

impl GridStyle {
    fn new(book: &Book) -> Self {
        let style = &book.style;
        Self {
            digit_size: style.digit_size.map_or(1.0, |size| size.factor()),
            digit_weight: style.digit_weight.unwrap_or(Weight::Bold),
            line_weight: style.line_weight.map_or(1.0, |weight| weight.factor()),
            line_ink: style.line_ink.map(|ink| ink.factor()),
            is_changed: style.digit_size.is_some()
                || style.digit_weight.is_some()
                || style.digit_font.is_some()
                || style.line_weight.is_some(),
        }
    }
}

#[derive(Serialize)]
struct FigureData {
    /// Its columns and rows, and the greater of the two.
    width: usize,
    height: usize,
    side: usize,
    /// Its puzzles have blocks between their cells, in which their labels stand.
    has_blocks: bool,
    /// The digits of a grid, and the rows and columns of a box.
    size: usize,
    box_size: [u8; 2],
    rules: &'static [Rule],
    /// What each grid has besides rows and columns.
    units: &'static [UnitKind],
    has_corner_labels: bool,
    /// The keys of the phrases that explain the aids in its answers.
    aids_phrases: Vec<&'static str>,
    emblem: Option<Emblem>,
    has_plan: bool,
    rulings: Rulings,
    /// The top-left row and column of each, from 0.
    grids: Vec<[u8; 2]>,
    /// The name of each, as the phrases have it.
    grid_names: Vec<String>,
    shared_boxes: Vec<[u8; 2]>,
}

impl Settings {
    /// The settings of a document that is read on screen or printed at a desk.
    pub fn new(book: &Book, sheet: Sheet, families: Families) -> Self {
        Self {
            language: book.language,
            words: Wording::new(&book.symbols).fit(book.phrases()),
            for_children: false,
            symbols: book.symbols.characters().map(Vec::from),
            symbol_pictures: None,
            grid_style: GridStyle::new(book),
            accent: book.accent(),
            theme: book.theme,
            families,
            logo: book.logo.as_ref().and(Some(prose::LOGO)),
            sizes: sheet.sizes,
            sheet,
            black_plate: false,
            interactive: true,
            bound: false,
            last_page_empty: false,
            opens_every_section: false,
            figures: Variant::ALL.iter().map(|&variant| (variant, FigureData::new(variant))).collect(),
        }
    }

    /// These settings, with the words and the figures of a book's puzzles.
    pub fn suited_to(self, contents: &Contents) -> Self {
        Self { words: contents.fitted_words.clone(), for_children: contents.is_for_children, ..self }
            .with_figures(contents.puzzles.iter().map(|puzzle| puzzle.drawing.variant))
    }

    /// These settings, with the figures of any of `variants` that are kakuros of other sizes.
    pub fn with_figures(mut self, variants: impl IntoIterator<Item = Variant>) -> Self {
        for variant in variants {
            self.figures.entry(variant).or_insert_with(|| FigureData::new(variant));
        }
        self
    }

    pub fn data_file(&self) -> DataFile {
        DataFile::json("settings", self)
    }
}

impl FigureData {
    fn new(variant: Variant) -> Self {
        let figure = variant.figure();
        let pair = |Position { row, column }| [row, column];
        let drawn = || variant.rules().iter().map(|rule| rule.drawn());
        let corners = figure.units().filter(|unit| unit.kind == UnitKind::Box).map(|unit| unit.cells[0]);
        Self {
            width: figure.width(),
            height: figure.height(),
            side: figure.side(),
            has_blocks: figure.shape().has_blocks(),
            size: figure.size(),
            box_size: [figure.shape().box_height, figure.shape().box_width],
            rules: variant.rules(),
            has_corner_labels: drawn().any(|rule| rule.labels().in_corners),
            aids_phrases: drawn().filter_map(|rule| rule.aids_phrase()).collect(),
            emblem: drawn().find_map(|rule| rule.emblem()),
            units: figure.shape().units,
            has_plan: figure.has_deep_overlaps(),
            rulings: Rulings::new(figure),
            grids: figure.grids().iter().map(|grid| pair(grid.origin)).collect(),
            grid_names: figure.grids().iter().map(|grid| grid.name.to_string()).collect(),
            shared_boxes: corners
                .filter(|&cell| figure.is_shared(cell))
                .map(|cell| pair(figure.position(cell)))
                .collect(),
        }
    }
}
