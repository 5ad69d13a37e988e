//! The room that is set aside for captions when a default count a page is chosen.
//!
//! A stored book keeps its count a page, whatever its fonts and however captions come to be drawn. So that count is
//! reckoned from a nominal caption, in letters of one width. No page is drawn from it, and its figures must never change.

use std::collections::BTreeSet;

use super::parts::{Labels, QR_MODULE, Shown};
use super::search::{Extras, Request, divisions, share};
use crate::language::Phrases;
use crate::model::Variant;

// These lengths are in ems of the captions' type.
const LETTER: f64 = 0.58;
const DIGIT: f64 = 0.64;
const LINE: f64 = 1.5;
const LEAST_COLUMN: f64 = 7.6;

const QR_QUIET_ZONE: f64 = 4.0 * QR_MODULE;
const PLAIN_TITLE_LETTERS: usize = 27;

/// A paragraph in each of its forms, as the number of letters in each word.
#[derive(Clone)]
struct Paragraph(BTreeSet<Vec<usize>>);

/// A nominal caption. Its title and its notes each stand across the grid, or in a column beside it.
#[derive(Clone, Default)]
pub(crate) struct Allowance {
    title: Vec<Paragraph>,
    notes: Vec<Paragraph>,
    /// Without it, nothing stands in a column.
    title_beside: Vec<Paragraph>,
    notes_beside: Vec<Paragraph>,
    qr: f64,
    is_of_answers: bool,
}

/// How much of a nominal caption is in the column, from the least to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Form {
    NotesInARow,
    NotesStacked,
    NotesBeside,
    AllBeside,
}

/// A page of grids under nominal captions.
pub(super) struct Reckoning {
    pub slots: usize,
    pub gap: f64,
    pub cell: f64,
}

impl Allowance {
    pub fn of_puzzles(words: &Phrases, variant: Variant, shown: Shown, labels: &[Labels]) -> Self {
        let levels = || labels.iter().map(|labels| words.level(labels.level));
        let dates = || labels.iter().filter_map(|labels| labels.date);
        let is_dated = dates().next().is_some();
        let variant = Some(words.variant(variant)).filter(|_| shown.variant && is_dated);
        let (badge, rating) = ("[888]", Some("888_ooooooo").filter(|_| shown.rating));
        let line = |level| [Some(badge).filter(|_| !is_dated), variant, Some(level), rating].into_iter().flatten();
        let lines = Paragraph::of(levels().map(|level| Vec::from_iter(line(level)).join(" ")));

        let ids = || labels.iter().filter_map(|labels| labels.id).filter(|_| shown.id).map(str::to_owned);
        let setters = || labels.iter().filter_map(|labels| labels.setter);
        let names = setters().map(|name| words.fill("puzzle.setter", &[("name", &name)]));
        let qr = labels.iter().map(|labels| labels.qr_modules).max().unwrap_or(0) as f64 * QR_MODULE;
        let answer = Paragraph::of(shown.answer_line.then(|| words.fill("puzzle.answer-on", &[("page", &888)])));
        let scan = Paragraph::of((shown.qr_note && qr > 0.0).then(|| words.get("puzzle.scan")));
        let all = |paragraphs: &[Option<Paragraph>]| paragraphs.iter().flatten().cloned().collect();
        let [badge_alone, variant, rating] = [Some(badge), variant, rating].map(Paragraph::of);
        Self {
            title: all(&[Paragraph::of(dates().map(|date| format!("{badge} {date}"))), lines]),
            notes: all(&[Paragraph::of(ids().chain(setters().map(|_| "_".repeat(16)))), answer.clone(), scan.clone()]),
            title_beside: all(&[badge_alone, Paragraph::of(dates()), variant, Paragraph::of(levels()), rating]),
            notes_beside: all(&[Paragraph::of(ids().chain(names)), answer, scan]),
            qr,
            is_of_answers: false,
        }
    }

    pub fn of_answers(words: &Phrases, dates: &[&str]) -> Self {
        let page = words.fill("answer.page", &[("page", &888)]).chars().count();
        let letters = "[88] ".len() + Paragraph::of(dates).map_or(page, |dates| dates.letters());
        Self { title: vec![Paragraph::word(letters)], is_of_answers: true, ..Self::default() }
    }

    /// A title of one line above the grid, and a line or two below it, with no QR code.
    pub(super) fn plain(&self) -> Self {
        let notes = self.notes.iter().take(2).map(|note| Paragraph::word(note.letters())).collect();
        Self { title: vec![Paragraph::word(PLAIN_TITLE_LETTERS)], notes, ..Self::default() }
    }

    /// The page with the largest cells for so many grids, if they fit.
    pub(super) fn reckon(&self, request: &Request, per_page: usize) -> Option<Reckoning> {
        let forms = [Form::NotesInARow, Form::NotesStacked, Form::NotesBeside, Form::AllBeside];
        let ways = forms.into_iter().flat_map(|form| [(form, true), (form, false)]).filter(|&(form, is_qr_beside)| {
            let suits_qr = if self.qr > 0.0 { is_qr_beside || form == Form::NotesStacked } else { !is_qr_beside };
            suits_qr && (form < Form::NotesBeside || !self.title_beside.is_empty())
        });
        request.extras_to_try().into_iter().find_map(|extras| {
            let pages = divisions(per_page).flat_map(|division| {
                ways.clone().filter_map(move |(form, is_qr_beside)| {
                    let cell = self.cell(request, extras, division, form, is_qr_beside)?;
                    Some(Reckoning { slots: division[0] * division[1], gap: extras.gap, cell })
                })
            });
            pages.reduce(|best, other| if other.cell > best.cell { other } else { best })
        })
    }

    fn cell(
        &self,
        request: &Request,
        extras: Extras,
        division: [usize; 2],
        form: Form,
        is_qr_beside: bool,
    ) -> Option<f64> {
        let (sheet, size) = (&request.sheet, request.sheet.sizes.small_type);
        let width = share(sheet.text_width(), division[0], extras.gap);
        let height = share(sheet.text_height(), division[1], extras.gap);
        let title = self.title_beside.iter().filter(|_| form == Form::AllBeside);
        let beside = title.chain(self.notes_beside.iter().filter(|_| form >= Form::NotesBeside));
        let (qr_beside, qr_below) = if is_qr_beside { (self.qr, 0.0) } else { (0.0, self.qr) };
        let [least, most] = [Paragraph::least_width, Paragraph::width].map(|width| {
            beside.clone().map(width).reduce(f64::max).map_or(0.0, |ems| ems.max(LEAST_COLUMN) * size).max(qr_beside)
        });
        let gutter = if least > 0.0 { 1.3 * size } else { 0.0 };

        let mut margins = self.margins(form, qr_below, width, size)?;
        let metrics = loop {
            let metrics = request.grid_within(extras, [width - gutter - least, height - margins[0] - margins[1]])?;
            let needed = self.margins(form, qr_below, metrics.figure[0], size)?;
            if needed[0] <= margins[0] && needed[1] <= margins[1] {
                break metrics;
            }
            margins = needed;
        };
        let [figure_width, figure_height] = metrics.figure;
        let column = (width - metrics.band - figure_width - metrics.far_band - gutter).min(most).max(least);
        let lines = lines_of(beside, column / size)? + usize::from(form == Form::AllBeside);
        (lines as f64 * LINE * size + with_quiet_zone(qr_beside) <= figure_height).then_some(metrics.cell)
    }

    /// The room above and below a grid of this width, or nothing if a word is wider.
    fn margins(&self, form: Form, qr_below: f64, width: f64, size: f64) -> Option<[f64; 2]> {
        let height = |lines: usize| lines.checked_sub(1).map_or(0.0, |more| 1.0 + more as f64 * LINE);
        let head = match lines_of(self.title.iter().filter(|_| form != Form::AllBeside), width / size)? {
            0 => 0.0,
            _ if self.is_of_answers => 1.3 * size + 4.5,
            lines => (height(lines) + 0.7) * size + 6.0,
        };
        let room = (width - with_quiet_zone(qr_below)) / size;
        let row = self.notes.iter().map(|note| note.width() + LETTER).sum::<f64>() - LETTER;
        let lines = match form {
            Form::NotesInARow => (row <= room).then_some(self.notes.len().min(1))?,
            Form::NotesStacked => lines_of(&self.notes, room)?,
            Form::NotesBeside | Form::AllBeside => 0,
        };
        let below = (height(lines) * size).max(qr_below);
        Some([head, if below > 0.0 { 0.9 * size + below } else { 0.0 }])
    }
}

fn with_quiet_zone(qr: f64) -> f64 {
    if qr > 0.0 { qr + QR_QUIET_ZONE } else { 0.0 }
}

/// The lines of these paragraphs in a column of so many ems, or nothing if a word is wider.
fn lines_of<'a>(paragraphs: impl IntoIterator<Item = &'a Paragraph>, width: f64) -> Option<usize> {
    let room = (width / LETTER) as usize;
    let add = |(lines, used): (usize, usize), &word: &usize| {
        (word <= room).then_some(if used + word <= room { (lines, used + word) } else { (lines + 1, word) })
    };
    let most = |most: usize, words: &Vec<usize>| Some(most.max(words.iter().try_fold((1, 0), add)?.0));
    paragraphs.into_iter().map(|paragraph| paragraph.0.iter().try_fold(0, most)).sum()
}

impl Paragraph {
    /// Nothing if it has no form.
    fn of(forms: impl IntoIterator<Item: AsRef<str>>) -> Option<Self> {
        let words = |form: &str| form.split_inclusive([' ', '-', '\n']).map(|word| word.chars().count()).collect();
        let forms: BTreeSet<_> = forms.into_iter().map(|form| words(form.as_ref())).collect();
        (!forms.is_empty()).then_some(Self(forms))
    }

    fn word(letters: usize) -> Self {
        Self([vec![letters]].into())
    }

    fn letters(&self) -> usize {
        self.0.iter().map(|words| words.iter().sum()).max().unwrap_or(0)
    }

    fn width(&self) -> f64 {
        self.letters() as f64 * LETTER
    }

    fn least_width(&self) -> f64 {
        self.0.iter().flatten().max().map_or(0.0, |&letters| letters as f64 * DIGIT)
    }
}
