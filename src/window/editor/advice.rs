//! What to do with a finished book's files, for each printer.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::book::{Ink, Printer};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::project::Written;

/// The book, or one of its editions.
#[derive(Serialize)]
pub(crate) struct Finished {
    pub name: Option<String>,
    pub printer: String,
    pub files: Vec<FinishedFile>,
    pub steps: Vec<String>,
    /// Every file that it should have was made.
    pub is_whole: bool,
}

#[derive(Serialize)]
pub(crate) struct FinishedFile {
    /// `interior`, `key`, `booklet`, `cover` or `listing`.
    pub role: &'static str,
    pub path: PathBuf,
    pub advice: &'static str,
}

impl Finished {
    /// A file that could not be made is reported, and has a step that says so.
    pub(super) fn of(written: Written, reporter: &dyn Reporter) -> Self {
        let (book, mut steps) = (&written.book, Vec::new());
        let lacks_spine = book.cover.spine_width.is_none()
            && book.press().is_ok_and(|press| press.rules.bound && press.spine_width(written.pages).is_none());
        let mut made = |role: &str, outcome: &Option<anyhow::Result<PathBuf>>| match outcome.as_ref()? {
            Ok(path) => Some(path.clone()),
            Err(_) if role == "cover" && lacks_spine => {
                steps.push(how_to_get_spine(&written));
                None
            }
            Err(error) => {
                let fault = Diagnostic::of(error);
                let why = Diagnostic { file: None, place: None, ..fault.clone() };
                steps.push(format!("The {role} could not be made: {why}. Then finish the book again."));
                reporter.report(fault);
                None
            }
        };
        let (cover, listing) = (made("cover", &written.cover), made("listing", &written.listing));
        let is_whole = steps.is_empty();
        let (cover_name, listing_name) = (cover.as_deref().map(name_of), listing.as_deref().map(name_of));
        steps.extend(match book.printer {
            Printer::Home => at_home(&written, cover_name),
            Printer::Screen => for_screens(&written, cover_name, listing_name),
            Printer::Kdp | Printer::Ingram | Printer::Lulu => at_press(&written, cover_name, listing_name),
        });

        let [for_interior, for_cover] = match book.printer {
            Printer::Home if book.booklet => ["The pages in their order, to read.", ""],
            Printer::Home => ["Print this at actual size.", "The back, the spine and the front on one sheet."],
            Printer::Screen => ["The whole book, to sell or to send.", "The front alone, for a shop's page."],
            Printer::Kdp => ["Upload this as the manuscript.", "Upload this as the print-ready cover."],
            Printer::Ingram | Printer::Lulu => ["Upload this as the interior.", "Upload this as the cover."],
        };
        let files = [
            ("interior", Some(written.interior), for_interior),
            ("booklet", written.booklet, "The pages two a side, to print and fold."),
            ("key", written.key, "The answers, by themselves."),
            ("cover", cover, for_cover),
            ("listing", listing, "What a shop's form asks for, a picture of the front, and sample pages."),
        ];
        let files =
            files.into_iter().filter_map(|(role, path, advice)| Some(FinishedFile { role, path: path?, advice }));
        Self {
            is_whole,
            name: written.edition,
            printer: book.printer.rules().name.clone(),
            files: files.collect(),
            steps,
        }
    }
}

fn name_of(path: &Path) -> String {
    format!("`{}`", path.file_name().unwrap_or_default().display())
}

fn how_to_get_spine(Written { book, pages, .. }: &Written) -> String {
    format!(
        "There is no cover yet, since only {} knows how wide the spine is. Ask its cover template generator for {pages} \
         pages of {} on {} paper, enter the spine's width from that template in the cover's settings, and finish the book \
         again.",
        book.printer.rules().name,
        book.trim,
        book.paper
    )
}

fn at_press(written: &Written, cover: Option<String>, listing: Option<String>) -> Vec<String> {
    let Written { book, pages, .. } = written;
    let (site, interior) = match book.printer {
        Printer::Kdp => ("kdp.amazon.com", "manuscript"),
        Printer::Ingram => ("ingramspark.com", "interior"),
        Printer::Lulu | Printer::Home | Printer::Screen => ("lulu.com", "interior"),
    };
    let ink = match book.ink {
        Ink::Black => "black and white",
        Ink::Colour => "standard colour",
        Ink::PremiumColour => "premium colour",
    };
    let bleed = if written.has_bleed { "with bleed" } else { "no bleed" };
    let cover = cover.map(|cover| format!(", and {cover} as the cover")).unwrap_or_default();
    let mut steps = vec![format!("At {site}, start a new {}.", book.binding)];
    steps.extend(listing.map(|listing| {
        format!(
            "Fill in its details from `listing.txt` in the folder {listing}. That also says what to answer if the form \
             asks about AI."
        )
    }));
    steps.extend([
        format!("Choose the trim size {}, {ink} on {} paper, and {bleed}.", book.trim, book.paper),
        format!("Upload {} ({pages} pages) as the {interior}{cover}.", name_of(&written.interior)),
        "Look through the printer's online preview, and order a proof before you publish.".to_owned(),
    ]);
    steps
}

fn at_home(written: &Written, cover: Option<String>) -> Vec<String> {
    let sides = if written.book.worksheets { "one side of each sheet" } else { "both sides, flipped on the long edge" };
    let mut steps = match &written.booklet {
        Some(booklet) => vec![
            format!("Print {} at actual size on both sides, flipped on the short edge.", name_of(booklet)),
            "Fold the stack in half, and staple the fold.".to_owned(),
        ],
        None => {
            let (interior, trim) = (name_of(&written.interior), written.book.trim);
            vec![format!("Print {interior} at actual size on {sides}. Its pages are {trim}.")]
        }
    };
    steps.extend(written.key.iter().map(|key| format!("Print {} for whoever checks the answers.", name_of(key))));
    steps.extend(cover.map(|cover| {
        format!(
            "To bind it, have {cover} printed on card and trimmed. To sell it, choose KDP, IngramSpark or Lulu as its \
             printer, and finish it again."
        )
    }));
    steps
}

fn for_screens(written: &Written, cover: Option<String>, listing: Option<String>) -> Vec<String> {
    let mut steps = vec![format!("Sell or send {}. Its first page is its cover.", name_of(&written.interior))];
    steps.extend(written.key.iter().map(|key| format!("Give {} with it, which has the answers.", name_of(key))));
    steps.extend(listing.map(|listing| {
        let cover = cover.map(|cover| format!(" or {cover}")).unwrap_or_default();
        format!(
            "For a shop, take the details from `listing.txt` in the folder {listing}, which also says what to declare \
             about AI. Show `front.jpg`{cover} as its picture."
        )
    }));
    steps
}
