//! What stands around a grid, the places where it may stand, and the room that it takes there.
//!
//! A grid has a title (its number, date, variant, level and rating), notes (its id or setter, and the page of its
//! answer), and perhaps a QR code. Each of the three goes across the grid's width, or into a column beside it.

use serde::Serialize;

use super::text::{Text, lines_of, width_in_a_row};
use crate::book::Book;
use crate::language::Phrases;
use crate::model::{Level, Variant};

// Stand-ins that are as wide as what is drawn.
const BADGE: &str = "[888]";
const SMALL_BADGE: &str = "[88]";
const RATING: &str = "888_ooooooo";
const PAGE: usize = 888;

/// Under a grid, the template shortens a setter's name if there is room for only so many letters.
const SETTER_LETTERS: usize = 16;
/// The length of a title that keeps to one line.
const PLAIN_TITLE_LETTERS: usize = 27;

// In ems of the captions' type.
const LINE: f64 = 1.5;
const ABOVE_NOTES: f64 = 0.9;
const BEFORE_COLUMN: f64 = 1.3;
/// Enough for a rating and its dots.
const LEAST_COLUMN: f64 = 7.6;

/// The side of one square of a QR code, in points: 0.5 mm, which phones read from a printed page.
pub(super) const QR_MODULE: f64 = 1.44;
const QR_QUIET_ZONE: f64 = 4.0 * QR_MODULE;

/// Which of the captions that a puzzle may have are printed.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Shown {
    pub id: bool,
    pub rating: bool,
    pub answer_line: bool,
    pub variant: bool,
    /// What a QR code is for, where no rules page says it.
    pub qr_note: bool,
}

impl Shown {
    pub fn new(book: &Book, is_for_children: bool) -> Self {
        Self {
            id: book.style.id,
            rating: book.style.rating && !is_for_children,
            answer_line: book.style.answer_line && book.pages.answers && !book.separate_key,
            variant: false,
            qr_note: !book.pages.rules,
        }
    }
}

/// What one puzzle's captions say.
#[derive(Clone, Copy)]
pub(crate) struct Labels<'a> {
    pub level: Level,
    pub id: Option<&'a str>,
    pub setter: Option<&'a str>,
    pub date: Option<&'a str>,
    pub qr_modules: usize,
}

/// The captions of a run of grids, each at its longest.
#[derive(Clone, Default)]
pub(crate) struct Captions {
    title: Paragraphs,
    notes: Paragraphs,
    /// The side of the largest QR code, in points.
    qr: f64,
    is_of_answers: bool,
}

/// The same words, as they are broken up across a grid and beside it.
#[derive(Clone, Default)]
struct Paragraphs {
    across: Vec<Text>,
    /// A title that has no such form keeps all the captions out of the column.
    beside: Vec<Text>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Places {
    title_beside: bool,
    notes_beside: bool,
    /// Each note starts a line.
    stacked_notes: bool,
    qr_beside: bool,
}

/// The room that captions take around a grid, in points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Margins {
    pub head: f64,
    pub foot: f64,
}

/// The column beside a grid, in points.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Column {
    /// From the grid to the column.
    pub gutter: f64,
    pub width: f64,
}

impl Captions {
    pub fn of_puzzles(words: &Phrases, variant: Variant, shown: Shown, labels: &[Labels]) -> Self {
        let levels = || labels.iter().map(|labels| words.level(labels.level));
        let dates = || labels.iter().filter_map(|labels| labels.date);
        let variant = Some(words.variant(variant)).filter(|_| shown.variant);
        let rating = Some(RATING).filter(|_| shown.rating);
        let badge = Some(BADGE).filter(|_| dates().next().is_none());
        let line = |level| Vec::from_iter([badge, variant, Some(level), rating].into_iter().flatten()).join(" ");
        let title = Paragraphs::new(
            [Text::of(dates().map(|date| format!("{BADGE} {date}"))), Text::of(levels().map(line))],
            [Text::of([BADGE]), Text::of(dates()), Text::of(variant), Text::of(levels()), Text::of(rating)],
        );

        let ids = || labels.iter().filter_map(|labels| labels.id).filter(|_| shown.id).map(str::to_owned);
        let setters = || labels.iter().filter_map(|labels| labels.setter);
        let in_full = setters().map(|name| words.fill("puzzle.setter", &[("name", &name)]));
        let shortened = setters().map(|_| "_".repeat(SETTER_LETTERS));
        let qr = labels.iter().map(|labels| labels.qr_modules).max().unwrap_or(0) as f64 * QR_MODULE;
        let answer_line = Text::of(shown.answer_line.then(|| words.fill("puzzle.answer-on", &[("page", &PAGE)])));
        let qr_note = Text::of((shown.qr_note && qr > 0.0).then(|| words.get("puzzle.scan")));
        let notes = Paragraphs::new(
            [Text::of(ids().chain(shortened)), answer_line.clone(), qr_note.clone()],
            [Text::of(ids().chain(in_full)), answer_line, qr_note],
        );
        Self { title, notes, qr, ..Self::default() }
    }

    /// An answer has one line: its number, and its puzzle's date or else its page.
    pub fn of_answers<'a>(words: &Phrases, dates: impl IntoIterator<Item = &'a str>) -> Self {
        let page = words.fill("answer.page", &[("page", &PAGE)]);
        let letters = Text::of(dates).map_or(page.chars().count(), |dates| dates.letters());
        let title = Paragraphs::new([Some(Text::unbroken(SMALL_BADGE.len() + 1 + letters))], []);
        Self { title, is_of_answers: true, ..Self::default() }
    }

    /// A title of one line above the grid, and a line or two below it, with no QR code.
    pub(super) fn plain(&self) -> Self {
        let note = |index| self.notes.across.get(index).map(|note: &Text| Text::unbroken(note.letters()));
        Self {
            title: Paragraphs::new([Some(Text::unbroken(PLAIN_TITLE_LETTERS))], []),
            notes: Paragraphs::new([note(0), note(1)], []),
            ..Self::default()
        }
    }

    /// Every way to place them, the most usual first.
    pub(super) fn places(&self) -> impl Iterator<Item = Places> {
        let above = Places { title_beside: false, notes_beside: false, stacked_notes: false, qr_beside: false };
        let stacked = Places { stacked_notes: true, ..above };
        let notes_beside = Places { notes_beside: true, ..stacked };
        let all_beside = Places { title_beside: true, ..notes_beside };
        let with_qr = |places| [true, false].map(|qr_beside| Places { qr_beside, ..places });
        [above, stacked, all_beside, notes_beside].into_iter().flat_map(with_qr).filter(|places| {
            let has_column = places.notes_beside || places.qr_beside;
            let suits_qr = match (self.qr > 0.0, places.qr_beside) {
                (false, qr_beside) => !qr_beside,
                (true, true) => true,
                (true, false) => places.stacked_notes && !places.notes_beside,
            };
            suits_qr && !(has_column && self.title.beside.is_empty())
        })
    }

    /// Above and below a grid of this `width`, or nothing if a word is wider. `size` is that of their type.
    pub(super) fn margins(&self, places: Places, width: f64, size: f64) -> Option<Margins> {
        let title_lines = if places.title_beside { 0 } else { lines_of(&self.title.across, width / size)? };
        let head = match title_lines {
            0 => 0.0,
            _ if self.is_of_answers => 1.3 * size + 4.5,
            lines => (height(lines) + 0.7) * size + 6.0,
        };
        let (notes, room) = (&self.notes.across, (width - self.room_for_qr_below(places)) / size);
        let note_lines = match places {
            Places { notes_beside: true, .. } => 0,
            Places { stacked_notes: true, .. } => lines_of(notes, room)?,
            _ if width_in_a_row(notes) <= room => notes.len().min(1),
            _ => return None,
        };
        let below = (height(note_lines) * size).max(if places.qr_beside { 0.0 } else { self.qr });
        Some(Margins { head, foot: if below > 0.0 { ABOVE_NOTES * size + below } else { 0.0 } })
    }

    /// The column beside the grid: as near to `spare` as its words allow, and no wider than they need.
    pub(super) fn column(&self, places: Places, spare: f64, size: f64) -> Column {
        let widest = |width: fn(&Text) -> f64| self.beside(places).map(width).reduce(f64::max);
        let qr = if places.qr_beside { self.qr } else { 0.0 };
        let [least, most] = [Text::least_width, Text::width]
            .map(|width| widest(width).map_or(0.0, |ems| ems.max(LEAST_COLUMN) * size).max(qr));
        let gutter = if least > 0.0 { BEFORE_COLUMN * size } else { 0.0 };
        Column { gutter, width: (spare - gutter).min(most).max(least) }
    }

    /// The height of what stands in that column, with an empty line between the title and the rest.
    pub(super) fn column_height(&self, places: Places, column: Column, size: f64) -> Option<f64> {
        let lines: usize = self.beside(places).map(|text| text.lines(column.width / size)).sum::<Option<_>>()?;
        let words = (lines + usize::from(places.title_beside)) as f64 * LINE * size;
        Some(words + if places.qr_beside { self.qr + QR_QUIET_ZONE } else { 0.0 })
    }

    /// The room for an id or a setter's name.
    pub(super) fn credit_width(&self, places: Places, width: f64, column: Column, size: f64) -> f64 {
        let notes = &self.notes.across;
        match (places, notes.first()) {
            (Places { notes_beside: true, .. }, _) => column.width,
            (Places { stacked_notes: true, .. }, _) => width - self.room_for_qr_below(places),
            (_, Some(credit)) => width - (width_in_a_row(notes) - credit.width()) * size,
            (_, None) => 0.0,
        }
    }

    fn room_for_qr_below(&self, places: Places) -> f64 {
        if self.qr > 0.0 && !places.qr_beside { self.qr + QR_QUIET_ZONE } else { 0.0 }
    }

    fn beside(&self, places: Places) -> impl Iterator<Item = &Text> {
        let title = self.title.beside.iter().filter(move |_| places.title_beside);
        title.chain(self.notes.beside.iter().filter(move |_| places.notes_beside))
    }
}

impl Paragraphs {
    fn new(across: impl IntoIterator<Item = Option<Text>>, beside: impl IntoIterator<Item = Option<Text>>) -> Self {
        Self { across: across.into_iter().flatten().collect(), beside: beside.into_iter().flatten().collect() }
    }
}

/// Of so many lines, in ems.
fn height(lines: usize) -> f64 {
    lines.checked_sub(1).map_or(0.0, |more| 1.0 + more as f64 * LINE)
}
