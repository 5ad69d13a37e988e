//! A caption, set in lines round a grid of a known size. Templates draw each line where this puts it.
//!
//! Lengths are in points, from the top left corner of the figure, which any clues stand outside of.

use serde::Serialize;

use super::Metrics;
use super::parts::{Kind, Part, Parts, QR_MODULE, note_type};
use super::places::{Places, Spot};
use crate::book::pages::sheet::FINGER;
use crate::book::{CaptionPosition, Sheet};

// These lengths are in ems of the title's type.
const LINE: f64 = 1.5;
const BETWEEN_PARTS: f64 = 0.7;
const BEFORE_COLUMN: f64 = 1.3;
/// How far a badge reaches under the baseline, in ems of its own type. It reaches one em above.
const DESCENT: f64 = 0.28;

const QR_QUIET_ZONE: f64 = 4.0 * QR_MODULE;
/// Between a grid and the id up its side.
const SIDE_CLEARANCE: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// Parts that stand on the bottom edge of an area. A part that is alone there may be broken over several lines.
#[derive(Clone, Debug, Default, Serialize)]
struct Line {
    #[serde(flatten)]
    area: Area,
    /// From the left.
    start: Vec<Kind>,
    /// Against the right.
    end: Vec<Kind>,
    /// The width of the parts at its start.
    #[serde(skip)]
    used: f64,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Caption {
    lines: Vec<Line>,
    /// Where the credit runs upwards.
    side: Option<Area>,
    qr: Option<Area>,
    qr_module: f64,
    /// The reference, as a link for a finger.
    button: Option<(Kind, Area)>,
    bold: Option<Kind>,
    has_ids: bool,
    number_type: f64,
    note_type: f64,
    /// The room that it takes above the grid and its clues, and below them.
    #[serde(skip)]
    pub head: f64,
    #[serde(skip)]
    pub foot: f64,
    /// The same to the right of them, and to the left.
    #[serde(skip)]
    pub right: f64,
    #[serde(skip)]
    pub left: f64,
    /// The lines above and below the grid.
    #[serde(skip)]
    pub line_count: usize,
    /// How often a part of a title in the column is broken over lines.
    #[serde(skip)]
    pub breaks: f64,
    /// Its lines are wider than the grid.
    #[serde(skip)]
    pub overhangs: bool,
}

/// The parts of a caption, sorted into the places that were chosen for them.
pub(super) struct Compositor<'a> {
    parts: &'a Parts,
    places: Places,
    size: f64,
    note_type: f64,
    number_type: f64,
    /// Between the grid and the nearest ink of a line.
    clearance: f64,
    title: Vec<&'a Part>,
    /// At the end of the title's line.
    tail: Vec<&'a Part>,
    under: Vec<&'a Part>,
    /// At the bottom of the column.
    column: Vec<&'a Part>,
    side: Option<&'a Part>,
    button: Option<&'a Part>,
}

impl<'a> Compositor<'a> {
    pub fn new(parts: &'a Parts, places: Places, sheet: &Sheet, is_answer: bool) -> Self {
        let (size, is_beside) = (sheet.sizes.small_type, places.title == CaptionPosition::Beside);
        let reference = if places.has_short_reference { &parts.short_reference } else { &parts.reference }.as_ref();
        let (button, reference) = if sheet.is_screen { (reference, None) } else { (None, reference) };
        let notes = [
            (parts.credit.as_ref(), places.credit),
            (parts.time.as_ref(), places.time),
            (reference, places.reference),
            (parts.qr_note.as_ref(), places.qr_note),
        ];
        let at = |wanted| notes.into_iter().filter_map(move |(part, spot)| part.filter(|_| spot == wanted));
        let with_title = |is_so: bool| at(Spot::WithTitle).filter(move |_| is_so);
        let enlargement = match (places.is_tight, sheet.sizes.large_print) {
            (true, _) => 1.0,
            (false, true) => 1.1,
            (false, false) => 1.35,
        };
        Self {
            parts,
            places,
            size,
            note_type: note_type(sheet.sizes),
            number_type: enlargement * size,
            clearance: if places.is_tight { 4.0 } else { 6.0 },
            // An answer's page stays by its number, where it cannot be taken for the next answer's.
            title: parts.number.iter().chain(&parts.title).chain(with_title(is_answer)).collect(),
            tail: with_title(!is_answer && !is_beside).collect(),
            under: at(Spot::Under).collect(),
            column: at(Spot::WithQr).chain(with_title(is_beside)).collect(),
            side: at(Spot::Side).next(),
            button,
        }
    }

    /// Whether a single strip of caption lies between a grid and the one under it.
    pub fn is_on_one_side(&self) -> bool {
        match self.places.title {
            CaptionPosition::Above => self.under.is_empty() && self.qr_under() == 0.0,
            CaptionPosition::Below => true,
            CaptionPosition::Beside => false,
        }
    }

    /// The least width that it takes from a slot.
    pub fn least_across(&self) -> f64 {
        match self.column_width(|part| part.least_width) {
            // The grid stays in the middle.
            0.0 => 2.0 * self.side_width(),
            column => self.side_width() + BEFORE_COLUMN * self.size + column,
        }
    }

    /// The caption of a figure of this size, with `spare` width beside it in its slot. Nothing if it does not fit.
    pub fn set(&self, metrics: &Metrics, spare: f64) -> Option<Caption> {
        let [figure_width, figure_height] = metrics.figure;
        let mut caption = Caption {
            bold: self.parts.bold,
            has_ids: self.parts.has_ids,
            number_type: self.number_type,
            note_type: self.note_type,
            qr_module: QR_MODULE,
            right: self.side_width(),
            ..Caption::default()
        };
        let edge = figure_width + metrics.far_band;
        if let Some(credit) = self.side {
            credit.lines(figure_height)?;
            caption.side =
                Some(Area { x: edge + SIDE_CLEARANCE, y: 0.0, width: self.note_type, height: figure_height });
        }
        let least_column = self.column_width(|part| part.least_width);
        if least_column > 0.0 {
            let start = caption.right + BEFORE_COLUMN * self.size;
            let width = (spare - start).min(self.column_width(|part| part.width)).max(least_column);
            self.set_column(&mut caption, Area { x: edge + start, y: 0.0, width, height: figure_height })?;
            caption.right = start + width;
        }

        // A word that is wider than the grid overhangs it evenly, or else reaches over the column.
        let width = self.least_line().max(figure_width);
        let x = if least_column > 0.0 { 0.0 } else { (figure_width - width) / 2.0 };
        caption.overhangs = width > figure_width;
        caption.left = (-x - metrics.band).max(0.0);
        caption.right = caption.right.max(x + width - edge);
        if caption.left + caption.right > spare + 1e-6 {
            return None;
        }
        let bottom = figure_height + metrics.far_band + metrics.plan;
        if self.places.title == CaptionPosition::Above {
            let (lines, height) = self.title_lines(width)?;
            caption.head = height + self.clearance;
            let y = -metrics.band - caption.head;
            self.add_title(&mut caption, lines, Area { x, y, width, height });
        }
        let mut y = bottom;
        if self.places.title == CaptionPosition::Below {
            let (lines, height) = self.title_lines(width)?;
            self.add_title(&mut caption, lines, Area { x, y: y + self.clearance, width, height });
            y += self.clearance + height;
        }
        caption.foot = self.set_under(&mut caption, Area { x, y, width, height: 0.0 })? - bottom;

        // The grid is centred in its slot wherever the other side has as much room.
        if 2.0 * caption.right <= spare + 1e-6 {
            caption.left = caption.left.max(caption.right);
        }
        Some(caption)
    }

    fn width(&self, part: &Part, width: f64) -> f64 {
        if part.kind == Kind::Number { width * self.number_type / self.size } else { width }
    }

    /// The width of these parts on one line.
    fn row_width(&self, parts: &[&Part]) -> f64 {
        let gaps = parts.len().saturating_sub(1) as f64 * BETWEEN_PARTS * self.size;
        gaps + parts.iter().map(|part| self.width(part, part.width)).sum::<f64>()
    }

    fn side_width(&self) -> f64 {
        self.side.map_or(0.0, |_| SIDE_CLEARANCE + self.note_type)
    }

    fn button_width(&self) -> f64 {
        self.button.map_or(0.0, |reference| FINGER.max(reference.width + self.size))
    }

    /// The width that the button takes from the title's lines.
    fn room_for_button(&self) -> f64 {
        self.button.map_or(0.0, |_| self.button_width() + BETWEEN_PARTS * self.size)
    }

    /// The width that a QR code under the grid takes from the lines there.
    fn qr_under(&self) -> f64 {
        if self.parts.qr > 0.0 && !self.places.has_qr_beside { self.parts.qr + QR_QUIET_ZONE } else { 0.0 }
    }

    fn widest(&self, parts: &[&Part], width: fn(&Part) -> f64) -> f64 {
        parts.iter().map(|part| self.width(part, width(part))).fold(0.0, f64::max)
    }

    fn column_width(&self, width: fn(&Part) -> f64) -> f64 {
        let title = match self.places.title {
            CaptionPosition::Beside => self.widest(&self.title, width).max(self.button_width()),
            _ => 0.0,
        };
        title.max(self.widest(&self.column, width)).max(if self.places.has_qr_beside { self.parts.qr } else { 0.0 })
    }

    /// The least width of the lines above and below the grid.
    fn least_line(&self) -> f64 {
        let least = |parts| self.widest(parts, |part| part.least_width);
        let title = match self.places.title {
            CaptionPosition::Beside => 0.0,
            _ => least(&self.title) + self.room_for_button(),
        };
        // The margin keeps a word from being refused for the rounding of a sum.
        title.max(least(&self.under) + self.qr_under()) + 1e-9
    }

    /// Fills lines of this width, whose first baseline is at zero.
    fn fill(&self, parts: &[&Part], width: f64, starts_line: impl Fn(&Part) -> bool) -> Option<Vec<Line>> {
        let mut lines: Vec<Line> = Vec::new();
        for part in parts {
            let wanted = self.width(part, part.width);
            let after = |used: f64| used + BETWEEN_PARTS * self.size + wanted;
            match lines.last_mut().filter(|line| after(line.used) <= width && !starts_line(part)) {
                Some(line) => {
                    line.start.push(part.kind);
                    line.used = after(line.used);
                }
                None => {
                    let height = (part.lines(width)? as f64) * LINE * self.size;
                    let y = lines.last().map_or(-LINE * self.size, Line::baseline);
                    let area = Area { x: 0.0, y, width, height };
                    lines.push(Line { area, start: vec![part.kind], end: Vec::new(), used: wanted });
                }
            }
        }
        Some(lines)
    }

    /// The title's lines across this width, with the height from the top of its badge to under its last line.
    fn title_lines(&self, width: f64) -> Option<(Vec<Line>, f64)> {
        let width = width - self.room_for_button();
        // A title that is too long for one line breaks after its date, or ends on one that is too long for the number.
        let (mut title, mut after_date) = (self.title.clone(), None);
        let date = title.iter().position(|part| part.kind == Kind::Date).filter(|_| self.row_width(&title) > width);
        match date {
            Some(date) if self.row_width(&title[..=date]) > width => title[date..].rotate_left(1),
            Some(date) => after_date = title.get(date + 1).map(|part| part.kind),
            None => {}
        }
        let mut lines = self.fill(&title, width, |part| Some(part.kind) == after_date)?;
        if !self.tail.is_empty() {
            let tail = self.row_width(&self.tail);
            let line = lines.last_mut().filter(|line| line.used + self.size + tail <= width)?;
            line.end = self.tail.iter().map(|part| part.kind).collect();
        }
        let height = lines.last().map_or(0.0, |line| line.baseline() + (1.0 + DESCENT) * self.number_type);
        let least = if self.button.is_some() { FINGER } else { 0.0 };
        Some((lines, height.max(least)))
    }

    /// Puts the title's lines and the button into `area`, with the lines on the side of the grid.
    fn add_title(&self, caption: &mut Caption, lines: Vec<Line>, area: Area) {
        let last = lines.last().map_or(0.0, Line::baseline);
        let first = match self.places.title {
            CaptionPosition::Above => area.y + area.height - DESCENT * self.number_type - last,
            _ => area.y + self.number_type,
        };
        caption.line_count += lines.len();
        caption.add(lines, area.x, first);
        let width = self.button_width();
        let button = Area { x: area.x + area.width - width, y: area.y + area.height - FINGER, width, height: FINGER };
        caption.button = self.button.map(|reference| (reference.kind, button));
    }

    /// Sets the notes under the grid, and any QR code there, from the top of `area`. Gives the bottom of them.
    fn set_under(&self, caption: &mut Caption, area: Area) -> Option<f64> {
        let (top, mut bottom) = (area.y + self.clearance, area.y);
        let mut lines = self.fill(&self.under, area.width - self.qr_under(), |_| false)?;
        for line in &mut lines {
            line.end = line.start.split_off(1);
        }
        if let Some(last) = lines.last() {
            // A pencil needs more height than type does.
            let first = top + if self.places.time == Spot::Under { 1.4 * self.size } else { self.note_type };
            bottom = first + last.baseline() + DESCENT * self.note_type;
            caption.line_count += lines.len();
            caption.add(lines, area.x, first);
        }
        if self.qr_under() > 0.0 {
            let (side, y) = (self.parts.qr, top.max(area.y + QR_QUIET_ZONE + 1.5));
            caption.qr = Some(Area { x: area.x + area.width - side, y, width: side, height: side });
            bottom = bottom.max(y + side);
        }
        Some(bottom)
    }

    /// Sets any title at the top of the column, and from its bottom up the button, the notes and the QR code.
    fn set_column(&self, caption: &mut Caption, area: Area) -> Option<()> {
        let stack = |parts| self.fill(parts, area.width, |_| true);
        let (mut top, mut bottom) = (0.0, area.height);
        if self.places.title == CaptionPosition::Beside {
            let lines = stack(&self.title)?;
            caption.breaks = lines.iter().map(|line| line.area.height / (LINE * self.size) - 1.0).sum();
            top = self.number_type + lines.last().map_or(0.0, Line::baseline) + self.size;
            caption.add(lines, area.x, self.number_type);
            if let Some(reference) = self.button {
                let button = Area { y: bottom - FINGER, width: self.button_width(), height: FINGER, ..area };
                (caption.button, bottom) = (Some((reference.kind, button)), button.y - self.size);
            }
        }
        let notes = stack(&self.column)?;
        if let Some(first) = notes.last().map(|last| bottom - last.baseline()) {
            caption.add(notes, area.x, first);
            bottom = first - self.note_type;
        }
        if self.parts.qr > 0.0 && self.places.has_qr_beside {
            let side = self.parts.qr;
            bottom -= side + if bottom < area.height { QR_QUIET_ZONE } else { 0.0 };
            caption.qr = Some(Area { y: bottom, width: side, height: side, ..area });
        }
        (top <= bottom).then_some(())
    }
}

impl Line {
    fn baseline(&self) -> f64 {
        self.area.y + self.area.height
    }
}

impl Caption {
    /// Adds lines that start at `x`, the first of them on this `baseline`.
    fn add(&mut self, lines: Vec<Line>, x: f64, baseline: f64) {
        let moved = |line: Line| Line { area: Area { x, y: line.area.y + baseline, ..line.area }, ..line };
        self.lines.extend(lines.into_iter().map(moved));
    }
}
