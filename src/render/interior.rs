//! A book's interior: laid out with the gutter that its page count needs, checked, and mapped.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use serde::Serialize;

use super::artwork::Artwork;
use super::batch::Order;
use super::preflight::{self, Length, answer_marks, puzzle_marks};
use super::{Document, TextFaces, Typesetter};
use crate::book::{Area, Arrangement, Batch, Contents, Press, PuzzlePages, Settings, Sheet};
use crate::diagnostic::Diagnostic;

/// Its documents' diagnostics say whether it can be printed.
pub(crate) struct Interior {
    pub document: Document,
    /// The answers, where the book asks for them apart.
    pub key: Option<Document>,
    /// For each puzzle, read from the laid-out pages. With a `key`, the answer's page is one of that.
    pub page_map: Vec<PuzzlePages>,
    sheet: Sheet,
    /// Where each puzzle stands on its page, and each answer.
    areas: [Vec<Area>; 2],
    /// In a draft, the only pages on which grids are drawn.
    drawn: Option<RangeInclusive<usize>>,
}

/// What becomes of a book that has more pages than its printer takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TooLong {
    /// It is refused as soon as that is known, before any grid is drawn.
    Refused,
    /// It is set all the same, to be looked at, and has that fault among its diagnostics.
    Shown,
}

/// One grid with its caption, on a page.
#[derive(Serialize)]
pub(crate) struct Spot {
    number: usize,
    role: &'static str,
    /// Its left, top, width and height, in shares of the page.
    area: [f64; 4],
}

impl Interior {
    pub fn typeset(typesetter: &Typesetter, contents: &Contents, too_long: TooLong) -> Result<Self> {
        let (book, press) = (typesetter.book, typesetter.book.press()?);
        let Skeleton { mut document, arrangement, sheet } = Skeleton::new(typesetter, contents, too_long)?;
        let page_map = page_map(&document, contents, arrangement.has_answers());
        if let Ok(map) = &page_map {
            draw_grids(typesetter, &mut document, contents, arrangement.batches(map, |_| true), None)?;
            let grids = [puzzle_marks(contents, map), answer_marks(contents, map)].concat();
            document.diagnostics.extend(typesetter.check_marks(&document, grids));
        }
        let faults = preflight::check_interior(&document, book, press, &sheet, |pages| arrangement.puzzles_for(pages));
        document.diagnostics.extend(faults);
        document.diagnostics.extend(contents.unused_parts().into_iter().map(|variant| {
            Diagnostic::warning(format!("the [[part]] for {variant} is not printed")).key("part").remedy(format!(
                "remove it, or begin the {variant} puzzles with a section that has no others, and no dates"
            ))
        }));
        let mut page_map = page_map.or_else(|unlabelled| document.check().and(Err(unlabelled)))?;
        let has_key = book.separate_key && book.pages.answers;
        let key = has_key.then(|| typeset_key(typesetter, contents, &mut page_map)).transpose()?;
        Ok(Self { document, key, page_map, sheet, areas: arrangement.areas(), drawn: None })
    }

    /// Every page in its place, in a fraction of the time, since grids are only drawn on a few pages. `choose` names
    /// those, from the page count and the page map. A draft is not checked, and has no separate key.
    pub fn draft(
        typesetter: &Typesetter,
        contents: &Contents,
        choose: impl FnOnce(usize, &[PuzzlePages]) -> RangeInclusive<usize>,
    ) -> Result<Self> {
        let Skeleton { mut document, arrangement, sheet } = Skeleton::new(typesetter, contents, TooLong::Shown)?;
        let page_map = page_map(&document, contents, arrangement.has_answers())?;
        let drawn = choose(document.page_count(), &page_map);
        let batches = arrangement.batches(&page_map, |page| drawn.contains(&page));
        draw_grids(typesetter, &mut document, contents, batches, None)?;
        Ok(Self { document, key: None, page_map, sheet, areas: arrangement.areas(), drawn: Some(drawn) })
    }

    pub fn is_draft(&self) -> bool {
        self.drawn.is_some()
    }

    /// Whether this page has all that it will be printed with.
    pub fn is_whole(&self, page: usize) -> bool {
        self.drawn.as_ref().is_none_or(|drawn| drawn.contains(&page) || self.spots(page).next().is_none())
    }

    pub fn spots(&self, page: usize) -> impl Iterator<Item = Spot> {
        let Sheet { width, height, inside, outside, top, head, .. } = self.sheet;
        let left = if page % 2 == 1 { inside } else { outside };
        let of_role = move |role, areas: &'_ [Area], page_of: fn(&PuzzlePages) -> Option<usize>| {
            let all = (1..).zip(areas.iter().zip(&self.page_map));
            let here = all.filter(|(_, (_, pages))| page_of(pages) == Some(page));
            Vec::from_iter(here.map(|(number, (it, _))| {
                let area = [(left + it.x) / width, (top + head + it.y) / height, it.width / width, it.height / height];
                Spot { number, role, area }
            }))
        };
        let [puzzles, answers] = &self.areas;
        of_role("puzzle", puzzles, |it| Some(it.puzzle)).into_iter().chain(of_role("answer", answers, |it| it.answer))
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        [&self.document].into_iter().chain(&self.key)
    }
}

/// Every page of a book in its place. Those of its grids are bare, unless the user's templates must set it in one piece.
struct Skeleton {
    document: Document,
    arrangement: Arrangement,
    sheet: Sheet,
}

impl Skeleton {
    fn new(typesetter: &Typesetter, contents: &Contents, too_long: TooLong) -> Result<Self> {
        let (book, press) = (typesetter.book, typesetter.book.press()?);
        let artwork = Artwork::read(book, &typesetter.reader)?;
        let front = press.rules.is_screen.then(|| typesetter.front_page(contents)).transpose()?;
        let sheet = |pages| artwork.fit(book.sheet(press, pages), press);
        let faces = TextFaces::of(book)?;
        let mut pages = contents.arrange(&sheet(0)?, &faces)?.grid_pages();
        let mut opens_every_section = false;
        let check_length = |length, arrangement: &Arrangement| match too_long {
            TooLong::Refused => preflight::refuse_too_long(length, book, press, |pages| arrangement.puzzles_for(pages)),
            TooLong::Shown => Ok(()),
        };
        // The gutter only ever widens, and has few steps, so this ends; nearly always after one pass.
        loop {
            let sheet = sheet(pages)?;
            let arrangement = contents.arrange(&sheet, &faces)?;
            check_length(Length::OfGrids(arrangement.grid_pages()), &arrangement)?;
            let mut data = vec![contents.book_file(&arrangement)];
            data.extend(artwork.data_files().chain(front.iter().flat_map(|front| front.files.clone())));
            let mut settings = settings(typesetter, contents, press, sheet);
            settings.opens_every_section = opens_every_section;
            let mut document = if typesetter.templates.allow_batches() {
                typesetter.skeleton("book.typ", &settings, data, &Order::all(contents))?
            } else {
                data.push(contents.puzzles_file(None));
                typesetter.compile("book.typ", &settings, data)?
            };
            // Parts save the openers of their sections, which a thin book needs to reach its printer's least count.
            let is_too_thin = press.page_limits().is_some_and(|limits| document.page_count() < *limits.start());
            if is_too_thin && !opens_every_section && contents.part_titles().next().is_some() {
                opens_every_section = true;
                continue;
            }
            if press.gutter(document.page_count()) <= press.gutter(pages) {
                check_length(Length::Whole(document.page_count()), &arrangement)?;
                document.diagnostics.extend(front.into_iter().flat_map(|front| front.diagnostics));
                return Ok(Self { document, arrangement, sheet });
            }
            pages = document.page_count();
        }
    }
}

fn draw_grids(
    typesetter: &Typesetter,
    skeleton: &mut Document,
    contents: &Contents,
    batches: Vec<Batch>,
    book_pages: Option<&[PuzzlePages]>,
) -> Result<()> {
    if typesetter.templates.allow_batches() {
        typesetter.fill(skeleton, &batches, contents, book_pages)
    } else {
        Ok(())
    }
}

/// The answers by themselves. Their pages go into `page_map`.
fn typeset_key(typesetter: &Typesetter, contents: &Contents, page_map: &mut [PuzzlePages]) -> Result<Document> {
    let press = typesetter.book.key_press()?;
    let sheet = typesetter.book.sheet(press, 0);
    let arrangement = contents.arrange_answers(&sheet, &TextFaces::of(typesetter.book)?)?;
    let mut data = vec![contents.book_file(&arrangement)];
    data.extend(Artwork::default().data_files());
    let settings = settings(typesetter, contents, press, sheet);
    let mut key = if typesetter.templates.allow_batches() {
        typesetter.skeleton("key.typ", &settings, data, &[])?
    } else {
        data.push(contents.puzzles_file(Some(page_map)));
        typesetter.compile("key.typ", &settings, data)?
    };
    for (number, pages) in (1..).zip(&mut *page_map) {
        pages.answer = Some(page_of(&key, "answer", number)?);
    }
    draw_grids(typesetter, &mut key, contents, arrangement.batches(page_map, |_| true), Some(page_map))?;

    let mut faults = typesetter.check_marks(&key, answer_marks(contents, page_map));
    faults.extend(preflight::check_interior(&key, typesetter.book, press, &sheet, |pages| {
        arrangement.puzzles_for(pages)
    }));
    let in_key = |fault: Diagnostic| Diagnostic { cause: format!("in the separate key: {}", fault.cause), ..fault };
    key.diagnostics.extend(faults.into_iter().map(in_key));
    Ok(key)
}

fn settings(typesetter: &Typesetter, contents: &Contents, press: Press, sheet: Sheet) -> Settings {
    let mut settings = typesetter.settings(sheet).suited_to(contents);
    settings.black_plate = true;
    settings.bound = press.rules.bound;
    settings.interactive = !press.rules.bound;
    settings.last_page_empty = press.rules.last_page_empty;
    settings
}

fn page_map(document: &Document, contents: &Contents, has_answers: bool) -> Result<Vec<PuzzlePages>> {
    let pages = |number| {
        let puzzle = page_of(document, "puzzle", number)?;
        Ok(PuzzlePages { puzzle, answer: has_answers.then(|| page_of(document, "answer", number)).transpose()? })
    };
    (1..=contents.records().count()).map(pages).collect()
}

fn page_of(document: &Document, kind: &str, number: usize) -> Result<usize> {
    document.page_of(&format!("{kind}-{number}")).with_context(|| {
        format!(
            "the templates must set the label <{kind}-{number}> once, as `slots` in slots.typ does, so that the manifest can name its page"
        )
    })
}
