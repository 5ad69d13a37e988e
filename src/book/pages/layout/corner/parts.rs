//! The parts of a box, each measured for the room that it is offered: words, grids, a puzzle's panel, and the aside.

use super::block::{Block, Content, SLACK, Says};
use super::{BoxWords, Lineup};
use crate::book::pages::layout::Metrics;
use crate::book::pages::layout::metrics::Room;
use crate::book::pages::layout::search::LEAST_PUZZLE_CELL;
use crate::book::pages::layout::text::{Ruler, Text, Type};
use crate::model::Variant;

/// The distance from one line of words to the next, in ems.
pub(super) const LINE_HEIGHT: f64 = 1.25;

// Type sizes, as multiples of that of the rules.
const TITLE: f64 = 1.9;
const HEADING: f64 = 1.15;

// Spaces, in ems of the rules.
const LABEL_GAP: f64 = 0.4;
const RULE_GAP: f64 = 0.6;
const ANSWER_GAP: f64 = 1.0;
pub(super) const PANEL_GAP: f64 = 1.6;

/// Rules in a narrower column, in ems, are hard to read.
const NARROWEST_RULE: f64 = 8.0;
/// A figure of more cells across is drawn larger than its neighbours.
const USUAL_FIGURE: f64 = 9.0;
/// The side of an answer, as a share of a puzzle's.
const ANSWER: f64 = 0.4;

/// Where a puzzle's rule stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RulePlace {
    /// Under its grid, and no wider than that.
    Below,
    /// Under its grid, across all the room that the puzzle has.
    Across,
    Beside,
    /// Once for all puzzles, with the answers.
    Aside,
}

/// A paragraph, measured in ems.
struct Words {
    text: Text,
    says: Says,
    index: usize,
    is_bold: bool,
}

/// One grid of the box, and what is said of it.
struct Tile {
    index: usize,
    variant: Variant,
    is_solved: bool,
    longest_label: usize,
    /// The side of the least square that it can be read in, and a puzzle also written in.
    least_side: f64,
    name: Words,
    level: Words,
    rule: Option<Words>,
}

pub(super) struct Parts {
    /// The type size of the rules.
    pub em: f64,
    least_type: f64,
    title: Words,
    heading: Words,
    answers_heading: Words,
    main: Vec<Tile>,
    answers: Vec<Tile>,
}

impl Words {
    fn new(ruler: &dyn Ruler, says: Says, index: usize, is_bold: bool, forms: &[String]) -> Self {
        let text = Type { ruler, size: 1.0, is_bold }.text(forms).unwrap_or(Text::unbroken(0.0));
        Self { text, says, index, is_bold }
    }

    fn set(&self, size: f64, width: f64, is_flush_right: bool) -> Option<Block> {
        let (&Self { says, index, is_bold, .. }, lines) = (self, self.text.lines(width / size + SLACK)?);
        let content = Content::Words { says, index, size, is_bold, is_flush_right };
        Some(Block::of(content, width, lines as f64 * LINE_HEIGHT * size))
    }
}

/// Two texts with their type sizes: at the ends of one line if they fit that, and otherwise one above the other.
fn line_of(width: f64, (left, left_size): (&Words, f64), (right, right_size): (&Words, f64)) -> Option<Block> {
    let rest = width - (right.text.width() + 1.0) * right_size;
    if left.text.width() * left_size > rest {
        return Some(left.set(left_size, width, false)?.above(0.0, right.set(right_size, width, false)?));
    }
    // A line has one em above its baseline.
    Some(left.set(left_size, rest, false)?.with(right.set(right_size, width, true)?, 0.0, left_size - right_size))
}

impl Tile {
    /// Its grid in a square of this `side`. An answer that has no room for its labels goes without.
    fn grid_within(&self, side: f64, least_type: f64) -> Option<Block> {
        let Self { index, variant, is_solved, .. } = *self;
        let grid = |is_bare| {
            let mut room = if is_bare { Room::bare(variant) } else { Room::of(variant).with_label(self.longest_label) };
            if is_solved {
                room.plan = 0.0;
            }
            let metrics = Metrics::legible(room, [side; 2], least_type)?;
            let [width, height] = metrics.with_clues();
            let block = Block::of(Content::Grid { index, metrics, is_solved, is_bare }, width, height + metrics.plan);
            (is_solved || room.square * metrics.cell >= LEAST_PUZZLE_CELL).then_some(block)
        };
        grid(false).or_else(|| is_solved.then(|| grid(true))?)
    }

    /// Its grid among others of this `side`. It is larger if it has many cells, or could not be read.
    fn grid_among(&self, side: f64, least_type: f64) -> Option<Block> {
        let scale = (self.variant.figure().side() as f64 / USUAL_FIGURE).max(1.0);
        self.grid_within(self.least_side.max(scale * side), least_type)
    }
}

impl Parts {
    pub fn new(lineup: &Lineup, words: &BoxWords, ruler: &dyn Ruler, least_type: f64) -> Self {
        let tile = |index: usize, variant: Variant, is_solved: bool, name: String| {
            let words_of = |says, is_bold, forms: &[String]| Words::new(ruler, says, index, is_bold, forms);
            let is_main = index < lineup.main.len();
            let mut tile = Tile {
                index,
                variant,
                is_solved,
                longest_label: words.longest_labels[&variant],
                least_side: 0.0,
                name: words_of(Says::Name, is_main, &[name]),
                level: words_of(Says::Level, false, &words.levels),
                rule: (!is_solved).then(|| words_of(Says::Rule, false, &[words.rules[&variant].clone()])),
            };
            while tile.grid_within(tile.least_side, least_type).is_none() {
                tile.least_side += 0.5;
            }
            tile
        };
        let mut tiles = Vec::from_iter(
            lineup
                .grids()
                .zip(words.names(lineup))
                .enumerate()
                .map(|(index, ((variant, is_solved), name))| tile(index, variant, is_solved, name)),
        );
        let headings = if lineup.is_closing { &words.answers_headings } else { &words.headings };
        Self {
            em: least_type,
            least_type,
            title: Words::new(ruler, Says::Title, 0, true, std::slice::from_ref(&words.title)),
            heading: Words::new(ruler, Says::Heading, 0, false, headings),
            answers_heading: Words::new(ruler, Says::AnswersHeading, 0, true, &words.answers_headings),
            answers: tiles.split_off(lineup.main.len()),
            main: tiles,
        }
    }

    pub fn answer_count(&self) -> usize {
        self.answers.len()
    }

    /// The title and the date, over a line.
    pub fn header(&self, width: f64) -> Option<Block> {
        // A long title gets smaller before it is broken.
        let title_size = (width / self.title.text.width()).clamp(HEADING * self.em, TITLE * self.em);
        let words = line_of(width, (&self.title, title_size), (&self.heading, HEADING * self.em))?;
        Some(words.above(LABEL_GAP * self.em, Block::of(Content::Line { is_heavy: true }, width, 0.0)))
    }

    /// The date's own grids, of this `side` unless they need more.
    pub fn grids(&self, side: f64) -> Option<Vec<Block>> {
        self.main.iter().map(|tile| tile.grid_among(side, self.least_type)).collect()
    }

    /// The `grid` with this `index` among its label and its rule, in at most this `width`.
    pub fn panel(&self, index: usize, grid: Block, place: RulePlace, width: f64) -> Option<Block> {
        let (tile, em) = (&self.main[index], self.em);
        let labelled = |grid, width| Some(self.label(tile, width)?.labelling(LABEL_GAP * em, grid));
        let with_rule = |grid, width| Some(labelled(grid, width)?.above(RULE_GAP * em, self.rule(tile, width)?));
        let own_width = grid.width;
        match place {
            RulePlace::Below => with_rule(grid, own_width),
            RulePlace::Across => with_rule(grid, width),
            RulePlace::Beside => Some(grid.beside(em, self.caption(tile, width - own_width - em)?)),
            RulePlace::Aside if self.main.len() == 1 => Some(grid),
            RulePlace::Aside => labelled(grid, own_width),
        }
    }

    fn label(&self, tile: &Tile, width: f64) -> Option<Block> {
        line_of(width, (&tile.name, HEADING * self.em), (&tile.level, self.em))
    }

    fn rule(&self, tile: &Tile, width: f64) -> Option<Block> {
        let Some(rule) = &tile.rule else { return Some(Block::default()) };
        rule.set(self.em, width, false).filter(|_| width >= NARROWEST_RULE * self.em)
    }

    /// The label and the rule together, away from the grid.
    fn caption(&self, tile: &Tile, width: f64) -> Option<Block> {
        let label = tile.name.set(HEADING * self.em, width, false)?.above(0.0, tile.level.set(self.em, width, false)?);
        Some(label.above(RULE_GAP * self.em, self.rule(tile, width)?))
    }

    /// The previous answers under their names, at the size that goes with puzzles of this `side`.
    fn answer_tiles(&self, side: f64) -> Option<Vec<Block>> {
        let size = self.least_type.max(0.85 * self.em);
        let labelled = |tile: &Tile| {
            let grid = tile.grid_among(ANSWER * side, self.least_type)?;
            let name = tile.name.set(size, grid.width.max(tile.name.text.least_width() * size), false)?;
            Some(name.labelling(LABEL_GAP * self.em / 2.0, grid))
        };
        self.answers.iter().map(labelled).collect()
    }

    /// The width of a column that has so many answers in each row.
    pub fn answers_width(&self, side: f64, per_row: usize) -> Option<f64> {
        let gap = ANSWER_GAP * self.em;
        let width = |row: &[Block]| row.iter().map(|tile| tile.width + gap).sum::<f64>() - gap;
        let narrowest = self.answers_heading.text.least_width() * self.em;
        Some(self.answer_tiles(side)?.chunks(per_row).map(width).fold(narrowest, f64::max))
    }

    /// The previous answers with their heading above them or, if one row leaves room, to their left.
    fn answers(&self, side: f64, width: f64) -> Option<Block> {
        if self.answers.is_empty() {
            return Some(Block::default());
        }
        let (em, tiles) = (self.em, Block::flow(self.answer_tiles(side)?, width, ANSWER_GAP * self.em)?);
        let rest = width - self.answers_width(side, self.answers.len())? - ANSWER_GAP * em;
        let heading = |width| self.answers_heading.set(em, width, false);
        match heading(rest).filter(|heading| heading.height <= 3.0 * LINE_HEIGHT * em + SLACK) {
            Some(heading) => Some(heading.beside(ANSWER_GAP * em, tiles)),
            None => Some(heading(width)?.above(LABEL_GAP * em, tiles)),
        }
    }

    /// All that stands apart from the puzzles: the previous answers, and the rule if that is its `place`.
    pub fn aside(&self, side: f64, place: RulePlace, width: f64) -> Option<Block> {
        if place != RulePlace::Aside {
            return self.answers(side, width);
        }
        let (tile, gap) = (&self.main[0], PANEL_GAP * self.em);
        let notes = |width| if self.main.len() == 1 { self.caption(tile, width) } else { self.rule(tile, width) };
        let stacked = || Some(notes(width)?.above(gap, self.answers(side, width)?));
        let side_by_side = || {
            let answers = self.answers(side, self.answers_width(side, self.answers.len().max(1))?)?;
            Some(notes(width - answers.width - gap)?.beside(gap, answers))
        };
        stacked().into_iter().chain(side_by_side()).min_by(|one, other| one.height.total_cmp(&other.height))
    }
}
