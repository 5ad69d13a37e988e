//! What a grid's caption says, part by part, and how wide each part is.

use serde::Serialize;

use super::text::{Ruler, Text, Type};
use crate::book::file::{CaptionWording, Placeholder};
use crate::book::{Book, TypeSizes};
use crate::language::Phrases;
use crate::model::{Level, Variant};

/// It stands for any page's number, which is not known until the book is set.
const PAGE: &str = "888";

// These widths are in ems, and `captions.typ` draws to them.
const DOTS: f64 = 3.4;
const TIME_BLANK: f64 = 5.5;
/// A setter's name is cut short where it has too little room, but never to less than this.
const LEAST_NAME: f64 = 6.0;

/// The side of one square of a QR code, in points: 0.5 mm, which phones read from a printed page.
pub(super) const QR_MODULE: f64 = 1.44;

/// Which of the captions that a puzzle may have are printed.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Shown {
    pub id: bool,
    pub rating: bool,
    pub answer_line: bool,
    pub time_line: bool,
    pub variant: bool,
    /// What a QR code is for, where no rules page says it.
    pub qr_note: bool,
}

impl Shown {
    pub fn new(book: &Book, is_for_children: bool) -> Self {
        // On a screen, nobody can leaf through to the answers.
        let is_screen = book.press().is_ok_and(|press| press.rules.is_screen);
        Self {
            id: book.style.id,
            rating: book.style.rating && !is_for_children,
            answer_line: (book.style.answer_line || is_screen) && book.pages.answers && !book.separate_key,
            time_line: book.style.time_line,
            variant: false,
            qr_note: !book.pages.rules,
        }
    }
}

/// What one puzzle's caption can say.
#[derive(Clone, Copy)]
pub(crate) struct Labels<'a> {
    pub number: usize,
    pub level: Level,
    pub level_name: &'a str,
    pub id: Option<&'a str>,
    pub setter: Option<&'a str>,
    pub date: Option<&'a str>,
    pub qr_modules: usize,
}

impl Labels<'_> {
    /// The puzzle's title in the user's wording.
    pub fn title(&self, wording: &CaptionWording, variant_name: &str) -> String {
        let number = self.number.to_string();
        wording.fill(|placeholder| match placeholder {
            Placeholder::Number => &number,
            Placeholder::Level => self.level_name,
            Placeholder::Variant => variant_name,
            Placeholder::Date => self.date.unwrap_or_default(),
        })
    }
}

/// The parts of a caption, by the names under which `captions.typ` draws them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Number,
    /// The user's own title.
    Wording,
    Date,
    ShortDate,
    Variant,
    Level,
    Dots,
    /// The id, or else the setter.
    Credit,
    Time,
    QrNote,
    /// The page of a puzzle's answer, or of an answer's puzzle.
    Reference,
    /// The same as an arrow and a number.
    ShortReference,
}

/// One part, at its widest among the grids that share a layout.
#[derive(Clone)]
pub(super) struct Part {
    pub kind: Kind,
    /// On one line.
    pub width: f64,
    /// The narrowest column that holds it.
    pub least_width: f64,
    text: Text,
}

impl Part {
    fn new(kind: Kind, text: Text) -> Self {
        Self { kind, width: text.width(), least_width: text.least_width(), text }
    }

    fn unbroken(kind: Kind, width: f64) -> Self {
        Self::new(kind, Text::unbroken(width))
    }

    /// The lines that it takes in a column this wide, if it fits.
    pub fn lines(&self, width: f64) -> Option<usize> {
        if self.width <= width { Some(1) } else { self.text.lines(width) }
    }
}

/// The parts of the captions of some grids.
#[derive(Clone, Default)]
pub(crate) struct Parts {
    /// The number in type of the captions' size. A layout with room to spare sets it larger.
    pub(super) number: Option<Part>,
    /// What follows the number.
    pub(super) title: Vec<Part>,
    /// The part of the title that is bold.
    pub(super) bold: Option<Kind>,
    /// A puzzle's id or setter, or an answer's date. It is the one part that gives way where nothing else fits.
    pub(super) credit: Option<Part>,
    /// Otherwise only setters are credited.
    pub(super) has_ids: bool,
    pub(super) time: Option<Part>,
    pub(super) qr_note: Option<Part>,
    pub(super) reference: Option<Part>,
    pub(super) short_reference: Option<Part>,
    /// The side of the largest QR code, in points.
    pub(super) qr: f64,
}

impl Parts {
    pub(super) fn without_wording(&self) -> Self {
        Self { title: self.title.iter().filter(|part| part.kind != Kind::Wording).cloned().collect(), ..self.clone() }
    }
}

/// The size of all that is not a caption's title, which is a little quieter.
pub(super) fn note_type(sizes: TypeSizes) -> f64 {
    (sizes.small_type - 1.0).max(sizes.least_type)
}

/// Measures captions in a book's words and fonts.
#[derive(Clone, Copy)]
pub(crate) struct Captioner<'a> {
    pub words: &'a Phrases,
    pub ruler: &'a dyn Ruler,
    pub sizes: TypeSizes,
    pub wording: Option<&'a CaptionWording>,
}

impl Captioner<'_> {
    pub fn of_puzzles(&self, variant: Variant, shown: Shown, labels: &[Labels]) -> Parts {
        let (words, note) = (self.words, self.note());
        // The user's wording replaces ours, but a reader still needs the number, the date and the variant.
        let lacks = |placeholder| self.wording.is_none_or(|wording| !wording.has(placeholder));
        let own = |labels: &Labels| Some(labels.title(self.wording?, words.variant(variant)));
        let each = |value: &dyn Fn(&Labels) -> Option<String>| Vec::from_iter(labels.iter().filter_map(value));
        let texts = [
            (Kind::Wording, true, each(&own)),
            (Kind::Date, lacks(Placeholder::Date), each(&|labels| labels.date.map(str::to_owned))),
            (Kind::Variant, shown.variant && lacks(Placeholder::Variant), vec![words.variant(variant).to_owned()]),
            (Kind::Level, self.wording.is_none(), each(&|labels| Some(labels.level_name.to_owned()))),
        ];
        let mut title = Vec::new();
        for (kind, _, forms) in texts.into_iter().filter(|&(_, is_printed, _)| is_printed) {
            let face = Type { size: self.sizes.small_type, is_bold: title.is_empty(), ..note };
            title.extend(face.text(forms).map(|text| Part::new(kind, text)));
        }
        let bold = title.first().map(|part| part.kind);
        title.extend(shown.rating.then(|| Part::unbroken(Kind::Dots, DOTS * self.sizes.small_type)));

        let qr = labels.iter().map(|labels| labels.qr_modules).max().unwrap_or(0) as f64 * QR_MODULE;
        let qr_note = note.text((shown.qr_note && qr > 0.0).then(|| words.get("puzzle.scan")));
        let time = || Part::unbroken(Kind::Time, note.width(words.get("puzzle.time")) + TIME_BLANK * note.size);
        let last = labels.iter().map(|labels| labels.number).max().unwrap_or(1);
        Parts {
            number: lacks(Placeholder::Number).then(|| self.number(last)),
            title,
            bold,
            credit: self.credit(shown, labels),
            has_ids: shown.id,
            time: shown.time_line.then(time),
            qr_note: qr_note.map(|text| Part::new(Kind::QrNote, text)),
            qr,
            ..if shown.answer_line { self.references("puzzle.answer-on") } else { Parts::default() }
        }
    }

    /// An answer has its number, which is `last` at most, and its puzzle's date or else its page.
    pub fn of_answers(&self, last: usize, dates: &[&str], is_screen: bool) -> Parts {
        let date = self.note().text(dates).map(|dates| Part::unbroken(Kind::ShortDate, dates.width()));
        let references = if date.is_none() || is_screen { self.references("answer.page") } else { Parts::default() };
        Parts { number: Some(self.number(last)), credit: date, ..references }
    }

    fn note(&self) -> Type<'_> {
        Type { ruler: self.ruler, size: note_type(self.sizes), is_bold: false }
    }

    /// A theme's badge may be two figures wider than its number.
    fn number(&self, last: usize) -> Part {
        let figures = Type { size: self.sizes.small_type, is_bold: true, ..self.note() }.text([format!("{last}00")]);
        Part::unbroken(Kind::Number, figures.map_or(0.0, |figures| figures.width()))
    }

    fn credit(&self, shown: Shown, labels: &[Labels]) -> Option<Part> {
        let note = self.note();
        let ids = note.text(labels.iter().filter_map(|labels| labels.id).filter(|_| shown.id));
        let setters = labels.iter().filter_map(|labels| labels.setter);
        let names = note.text(setters.map(|name| self.words.fill("puzzle.setter", &[("name", &name)])));
        let [id, name] = [ids, names].map(|text| text.map_or(0.0, |text| text.width()));
        let least = Part::unbroken(Kind::Credit, id.max(name.min(LEAST_NAME * note.size)));
        Some(Part { width: id.max(name), ..least }).filter(|credit| credit.width > 0.0)
    }

    fn references(&self, phrase: &str) -> Parts {
        let part = |kind, words: String| self.note().text([words]).map(|text| Part::unbroken(kind, text.width()));
        Parts {
            reference: part(Kind::Reference, self.words.fill(phrase, &[("page", &PAGE)])),
            short_reference: part(Kind::ShortReference, format!("→ {PAGE}")),
            ..Parts::default()
        }
    }
}
