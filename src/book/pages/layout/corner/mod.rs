//! The box of a puzzle corner: where a date's puzzles, their rules and the previous answers stand in a fixed size.
//!
//! The puzzles form a table under a header, and the answers stand aside from them. Each [`Plan`] is one way to do that,
//! and the plan that allows the largest grids is taken. It puts [`parts`] together, each of which is a [`block`].

mod block;
mod parts;

use std::collections::BTreeMap;

use serde::Serialize;

use self::block::{Block, Content, Item, SLACK};
use self::parts::{LINE_HEIGHT, PANEL_GAP, Parts, RulePlace};
use super::Ruler;
use crate::book::BoxSize;
use crate::model::Variant;

/// The space within the frame, in ems.
const PADDING: f64 = 1.1;
/// The space under the header, in ems.
const HEADER_GAP: f64 = 0.9;
/// Where a puzzle has more room than a square of this side, in least type sizes, the words grow with it.
const ROOM_FOR_LEAST_TYPE: f64 = 24.0;
/// Each side that is tried for the grids is this share of the one before.
const SHRINKING: f64 = 0.99;
/// Below this side, every grid has the least size that it can be read in.
const SMALLEST_SIDE: f64 = 30.0;

/// The kinds of grid in a box. All boxes with the same ones share a layout.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::book::pages) struct Lineup {
    pub main: Vec<Variant>,
    pub answers: Vec<Variant>,
    /// Its main grids are the answers of the last date, which no later box has.
    pub is_closing: bool,
}

/// All that a feed's boxes say. Each text gets the room of its longest form, so that nothing jumps from date to date.
pub(in crate::book::pages) struct BoxWords {
    pub title: String,
    pub headings: Vec<String>,
    pub answers_headings: Vec<String>,
    pub levels: Vec<String>,
    pub variants: BTreeMap<Variant, String>,
    pub rules: BTreeMap<Variant, String>,
    /// The most characters in the corner of a cell, such as those of a calcudoku's target.
    pub longest_labels: BTreeMap<Variant, usize>,
}

#[derive(Serialize)]
pub(in crate::book::pages) struct BoxLayout {
    width: f64,
    height: f64,
    line_height: f64,
    items: Vec<Item>,
}

/// The parts of the boxes with one lineup, ready to be laid out at any size.
pub(in crate::book::pages) struct Corner {
    parts: Parts,
    plans: Vec<Plan>,
    least_type: f64,
}

#[derive(Clone, Copy)]
struct Plan {
    columns: usize,
    rules: RulePlace,
    aside: AsidePlace,
}

#[derive(Clone, Copy, PartialEq)]
enum AsidePlace {
    Below,
    /// In a column on the right, with so many answers in each row.
    Right(usize),
    /// In whatever the last row of puzzles leaves.
    LastRow,
}

impl Lineup {
    /// The variant of each grid, and whether it is solved.
    fn grids(&self) -> impl Iterator<Item = (Variant, bool)> {
        let main = self.main.iter().map(|&variant| (variant, self.is_closing));
        main.chain(self.answers.iter().map(|&variant| (variant, true)))
    }
}

impl BoxWords {
    /// The name of each grid. Those of one variant and date are numbered, so that readers can find their answers.
    pub fn names(&self, lineup: &Lineup) -> Vec<String> {
        let name = |variants: &[Variant], index: usize| {
            let alike = |among: &[Variant]| among.iter().filter(|&&other| other == variants[index]).count();
            let name = &self.variants[&variants[index]];
            if alike(variants) > 1 { format!("{name}\u{a0}{}", alike(&variants[..=index])) } else { name.clone() }
        };
        [&lineup.main, &lineup.answers].iter().flat_map(|all| (0..all.len()).map(|index| name(all, index))).collect()
    }
}

impl BoxLayout {
    /// The indices of the grids that have all of their marks.
    pub fn marked_grids(&self) -> impl Iterator<Item = usize> {
        self.items.iter().filter_map(|item| match item.content {
            Content::Grid { index, is_bare: false, .. } => Some(index),
            _ => None,
        })
    }
}

impl Plan {
    fn all(lineup: &Lineup, answers: usize) -> Vec<Self> {
        let count = lineup.main.len();
        let has_one_rule = lineup.main.iter().all(|&variant| variant == lineup.main[0]);
        let places: &[_] = match (lineup.is_closing, has_one_rule) {
            (true, _) => &[RulePlace::Below],
            (false, true) if count == 1 => &[RulePlace::Aside, RulePlace::Below, RulePlace::Across],
            (false, true) => &[RulePlace::Aside, RulePlace::Below, RulePlace::Beside, RulePlace::Across],
            (false, false) => &[RulePlace::Below, RulePlace::Beside, RulePlace::Across],
        };
        let asides = [AsidePlace::Below, AsidePlace::LastRow].into_iter().chain((1..=answers).map(AsidePlace::Right));
        let mut plans = Vec::new();
        for &rules in places {
            for columns in 1..=count {
                plans.extend(asides.clone().map(|aside| Self { columns, rules, aside }));
            }
        }
        plans
    }

    /// How well it reads, beside a plan with grids of the same size.
    fn liking(self) -> f64 {
        match self.rules {
            RulePlace::Below | RulePlace::Aside => 1.0,
            RulePlace::Beside => 0.97,
            RulePlace::Across => 0.92,
        }
    }
}

impl Corner {
    pub fn new(lineup: &Lineup, words: &BoxWords, ruler: &dyn Ruler, least_type: f64) -> Self {
        let parts = Parts::new(lineup, words, ruler, least_type);
        Self { plans: Plan::all(lineup, parts.answer_count()), parts, least_type }
    }

    /// Whether [`Self::lay_out`] finds a layout for this size.
    pub fn fits(&self, size: BoxSize) -> bool {
        self.plans.iter().any(|&plan| self.arrange(plan, 0.0, size).is_some())
    }

    /// The best layout, if there is one. The type is sized for a box of `most_puzzles`, so that all of a feed's agree.
    pub fn lay_out(&mut self, size: BoxSize, most_puzzles: usize) -> Option<BoxLayout> {
        let room = (size.width * size.height / most_puzzles as f64).sqrt().min(size.width).min(size.height);
        self.parts.em = self.least_type * (room / (ROOM_FOR_LEAST_TYPE * self.least_type)).sqrt().max(1.0);
        let roomy = self.best(size);
        self.parts.em = self.least_type;
        let items = roomy.or_else(|| self.best(size))?.items;
        Some(BoxLayout { width: size.width, height: size.height, line_height: LINE_HEIGHT, items })
    }

    fn best(&self, size: BoxSize) -> Option<Block> {
        let shrinking = std::iter::successors(Some(size.width.min(size.height)), |side| Some(side * SHRINKING));
        let sides = Vec::from_iter(shrinking.take_while(|&side| side > SMALLEST_SIDE).chain([0.0]));
        // Grids stop growing at their largest cells, so they are judged by their own sizes, and not by the side.
        let worth = |side| Some(self.parts.grids(side)?.iter().map(|grid| grid.width).sum::<f64>());
        let mut sizes = Vec::from_iter(sides.into_iter().filter_map(|side| Some((side, worth(side)?))));
        sizes.reverse();
        sizes.dedup_by_key(|&mut (_, worth)| worth);

        let (mut best, mut best_worth) = (None, 0.0);
        for &plan in &self.plans {
            let mut better = sizes.iter().rev().take_while(|(_, worth)| plan.liking() * worth > best_worth);
            if let Some((block, worth)) =
                better.find_map(|&(side, worth)| Some((self.arrange(plan, side, size)?, worth)))
            {
                (best, best_worth) = (Some(block), plan.liking() * worth);
            }
        }
        best
    }

    /// The whole box with grids of this `side`, if they fit.
    fn arrange(&self, plan: Plan, side: f64, size: BoxSize) -> Option<Block> {
        let (parts, padding, gap) = (&self.parts, PADDING * self.parts.em, PANEL_GAP * self.parts.em);
        let width = size.width - 2.0 * padding;
        let header = parts.header(width)?;
        let top = padding / 2.0 + header.height + HEADER_GAP * parts.em;
        let height = size.height - top - padding;
        let body = match plan.aside {
            AsidePlace::LastRow => self.table(plan, side, [width, height])?,
            AsidePlace::Below => match parts.aside(side, plan.rules, width)? {
                aside if aside.items.is_empty() => self.table(plan, side, [width, height])?,
                aside => {
                    let table = self.table(plan, side, [width, height - aside.height - gap])?;
                    table.above(gap / 2.0, divider(width, 0.0)).above(gap / 2.0, aside)
                }
            },
            AsidePlace::Right(per_row) => {
                let column = parts.answers_width(side, per_row)?;
                let table = self.table(plan, side, [width - column - gap, height])?;
                let aside = parts.aside(side, plan.rules, column).filter(|aside| aside.height <= height)?;
                table.beside(gap / 2.0, divider(0.0, height)).beside(gap / 2.0, aside)
            }
        };
        Some(Block::default().with(header, padding, padding / 2.0).with(body, padding, top))
    }

    /// The puzzles, spread over exactly this width and height.
    fn table(&self, plan: Plan, side: f64, [width, height]: [f64; 2]) -> Option<Block> {
        let (parts, gap, columns) = (&self.parts, PANEL_GAP * self.parts.em, plan.columns);
        let grids = parts.grids(side)?;
        let widest = |column| grids.iter().skip(column).step_by(columns).map(|grid| grid.width).fold(0.0, f64::max);
        let widths = Vec::from_iter((0..columns).map(widest));
        let spare = width - widths.iter().sum::<f64>() - (columns - 1) as f64 * gap;
        if spare < -SLACK {
            return None;
        }
        // Spare width goes to an aside at the end of a full row, or else to the rules, or else around the grids.
        let has_aside = plan.aside == AsidePlace::LastRow;
        let (wider, around) = match plan.rules {
            _ if has_aside && grids.len().is_multiple_of(columns) => (0.0, 0.0),
            RulePlace::Across | RulePlace::Beside => (spare / columns as f64, 0.0),
            RulePlace::Below | RulePlace::Aside => (0.0, spare / (columns + 1) as f64),
        };
        let start = |column: usize| around + widths[..column].iter().map(|it| it + wider + gap + around).sum::<f64>();

        let mut rows = vec![Vec::new(); grids.len().div_ceil(columns)];
        for (index, grid) in grids.into_iter().enumerate() {
            let column = index % columns;
            rows[index / columns].push((start(column), parts.panel(index, grid, plan.rules, widths[column] + wider)?));
        }
        let x = start(rows.last()?.len());
        let mut rows = Vec::from_iter(rows.into_iter().map(Block::row));
        if has_aside {
            let aside = parts.aside(side, plan.rules, width - around - x).filter(|aside| !aside.items.is_empty())?;
            let last = rows.pop()?;
            // A lone puzzle's rule belongs with it, so no line parts them.
            let is_apart = plan.rules != RulePlace::Aside || columns > 1;
            let line = if is_apart { divider(0.0, last.height.max(aside.height)) } else { Block::default() };
            rows.push(last.with(line, x - (gap + around) / 2.0, 0.0).with(aside, x, 0.0));
        }

        let spare = height - rows.iter().map(|row| row.height + gap).sum::<f64>() + gap;
        let around = spare / (rows.len() + 1) as f64;
        let rows = rows.into_iter().fold(Block::default(), |rows, row| rows.above(gap + around, row));
        (spare >= 0.0).then(|| Block { width, height, ..Block::default() }.with(rows, 0.0, around))
    }
}

fn divider(width: f64, height: f64) -> Block {
    Block::of(Content::Line { is_heavy: false }, width, height)
}
