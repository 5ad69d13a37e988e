//! Rectangles of words, lines and grids, and the ways to put them together.

use serde::Serialize;

use crate::book::pages::layout::{Area, Metrics};

/// Sums of lengths that are equal may differ by so much.
pub(super) const SLACK: f64 = 1e-6;

/// One thing for the template to draw.
#[derive(Clone, Serialize)]
pub(in crate::book::pages) struct Item {
    #[serde(flatten)]
    area: Area,
    #[serde(flatten)]
    pub content: Content,
}

/// An `index` counts the box's grids from 0, with the previous answers after the date's own.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(in crate::book::pages) enum Content {
    Words {
        says: Says,
        index: usize,
        size: f64,
        is_bold: bool,
        is_flush_right: bool,
    },
    Grid {
        index: usize,
        metrics: Metrics,
        is_solved: bool,
        is_bare: bool,
    },
    /// It runs from the top left of its area to the bottom right.
    Line {
        is_heavy: bool,
    },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::book::pages) enum Says {
    Title,
    Heading,
    AnswersHeading,
    Name,
    Level,
    Rule,
}

#[derive(Clone, Default)]
pub(super) struct Block {
    pub width: f64,
    pub height: f64,
    /// How far down its grid starts. The grids of a row start level with each other.
    pub anchor: f64,
    pub items: Vec<Item>,
}

impl Block {
    pub fn of(content: Content, width: f64, height: f64) -> Self {
        Self { width, height, anchor: 0.0, items: vec![Item { area: Area { x: 0.0, y: 0.0, width, height }, content }] }
    }

    /// This block, grown to hold `other` with its top left corner at `x` and `y`.
    pub fn with(mut self, other: Self, x: f64, y: f64) -> Self {
        (self.width, self.height) = (self.width.max(x + other.width), self.height.max(y + other.height));
        let moved = |Item { area, content }| Item { area: Area { x: area.x + x, y: area.y + y, ..area }, content };
        self.items.extend(other.items.into_iter().map(moved));
        self
    }

    /// There is no `gap` if either is empty.
    pub fn above(self, gap: f64, other: Self) -> Self {
        let y = self.height + if self.items.is_empty() || other.items.is_empty() { 0.0 } else { gap };
        self.with(other, 0.0, y)
    }

    pub fn beside(self, gap: f64, other: Self) -> Self {
        let x = self.width + gap;
        self.with(other, x, 0.0)
    }

    /// This block as the label of `grid`.
    pub fn labelling(self, gap: f64, grid: Self) -> Self {
        let height = grid.height;
        let both = self.above(gap, grid);
        Self { anchor: both.height - height, ..both }
    }

    /// The `blocks` side by side, each at the `x` that comes with it.
    pub fn row(blocks: Vec<(f64, Self)>) -> Self {
        let anchor = blocks.iter().map(|(_, block)| block.anchor).fold(0.0, f64::max);
        blocks.into_iter().fold(Self::default(), |row, (x, block)| {
            let y = anchor - block.anchor;
            row.with(block, x, y)
        })
    }

    /// The `blocks` in as few rows of this `width` as hold them.
    pub fn flow(blocks: Vec<Self>, width: f64, gap: f64) -> Option<Self> {
        let (mut rows, mut x) = (vec![Vec::new()], 0.0);
        for block in blocks {
            if block.width > width + SLACK {
                return None;
            }
            if x + block.width > width + SLACK {
                rows.push(Vec::new());
                x = 0.0;
            }
            let next = x + block.width + gap;
            rows.last_mut()?.push((x, block));
            x = next;
        }
        Some(rows.into_iter().fold(Self::default(), |all, row| all.above(gap, Self::row(row))))
    }
}
