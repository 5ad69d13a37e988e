//! A book that is set in batches and exported in parts must be the one that `book.typ` gives in one piece.

use std::fs;

use image::{GrayImage, Luma};
use lopdf::{Dictionary, Object, ObjectId};
use typst::introspection::Introspector;
use typst::layout::{Frame, FrameItem, Point, Transform};
use typst::model::Destination;
use typst::utils::hash128;
use typst::visualize::{CurveItem, Geometry, Shape};

use crate::book::BookFile;
use crate::diagnostic::Silent;
use crate::project::{Pages, Project, Request};
use crate::render::{Document, Interior, Typesetter, copy_of_template};

/// One glyph, corner of a shape, picture or link, and its place on the page.
type Drawn = (String, Point);

fn points_of(shape: &Shape) -> Vec<Point> {
    let Geometry::Curve(curve) = &shape.geometry else { return vec![shape.bbox(false).min, shape.bbox(false).max] };
    let end = |step: &CurveItem| match *step {
        CurveItem::Move(end) | CurveItem::Line(end) | CurveItem::Cubic(_, _, end) => end,
        CurveItem::Close => Point::zero(),
    };
    curve.0.iter().map(end).collect()
}

fn drawn(document: &Document, frame: &Frame, outer: Transform) -> Vec<Drawn> {
    let of_item = |(position, item): &(Point, FrameItem)| {
        let at = position.transform(outer);
        match item {
            FrameItem::Group(group) => {
                let moved = outer.pre_concat(Transform::translate(position.x, position.y));
                drawn(document, &group.frame, moved.pre_concat(group.transform))
            }
            FrameItem::Text(text) => {
                let mut pen = *position;
                let glyphs = text.glyphs.iter().map(|glyph| {
                    let look = hash128(&(&text.font, text.size, &text.fill, glyph.id));
                    let origin = (pen + Point::with_x(glyph.x_offset.at(text.size))).transform(outer);
                    pen.x += glyph.x_advance.at(text.size);
                    (format!("{:?} {look}", &text.text[glyph.range()]), origin)
                });
                // Batches drop the blanks between digits, which draw nothing.
                glyphs.filter(|(glyph, _)| !glyph.starts_with("\"\\u{a0}\"")).collect()
            }
            FrameItem::Shape(shape, _) => {
                let look = format!("shape {}", hash128(&(&shape.fill, &shape.stroke)));
                points_of(shape).into_iter().map(|point| (look.clone(), (*position + point).transform(outer))).collect()
            }
            FrameItem::Image(image, size, _) => vec![(format!("picture {} {size:?}", hash128(image)), at)],
            FrameItem::Link(Destination::Location(target), _) => {
                let page = document.paged.introspector().page(*target).expect("every link leads to a page");
                vec![(format!("link to page {page}"), at)]
            }
            FrameItem::Link(target, _) => vec![(format!("link to {target:?}"), at)],
            FrameItem::Tag(_) => Vec::new(),
        }
    };
    frame.items().flat_map(of_item).collect()
}

/// A copy of `book.typ` among its templates sets a book in one piece.
fn interior(keys: &str, hooks: &str, in_one_piece: bool) -> Interior {
    let folder = tempfile::tempdir().unwrap();
    let templates = folder.path().join("templates");
    fs::create_dir(&templates).unwrap();
    let theme = format!("#import \"theme-hooks.typ\": hooks\n#let my-theme = hooks({hooks})");
    fs::write(templates.join("my-theme.typ"), theme).unwrap();
    if in_one_piece {
        fs::write(templates.join("book.typ"), copy_of_template("book.typ").unwrap()).unwrap();
    }
    let frame = |x, y| Luma([if (20..380).contains(&x) && (20..580).contains(&y) { 255 } else { 0 }]);
    GrayImage::from_fn(400, 600, frame).save(folder.path().join("frame.png")).unwrap();

    let lessons = if keys.contains("pages.lessons") { "" } else { "pages.lessons = false" };
    let own = if in_one_piece || !hooks.is_empty() { "templates = 'templates'" } else { "" };
    let text = format!("{own}\nfrom_seed = 1\n{lessons}\n{keys}");
    let project = Project::open(Request::of_file(BookFile::parse(&folder.path().join("book.toml"), text).unwrap()));
    let project = project.unwrap();
    let (sections, typesetter) = (project.puzzles(&Silent).unwrap(), Typesetter::new(&project.book).unwrap());
    let interior = Pages::typeset(&typesetter, &sections, &Silent).unwrap().interior;
    assert_eq!(interior.document.files.contains_key("batch.typ"), !in_one_piece);
    let has_pieces = !in_one_piece && hooks.is_empty() && keys.contains("pages.");
    assert_eq!(interior.document.files.contains_key("pieces.typ"), has_pieces);
    interior
}

/// The pages of the interior and of its key.
fn pages(interior: &Interior) -> Vec<Vec<Drawn>> {
    let of_document = |document: &Document| {
        document.check().unwrap();
        Vec::from_iter(document.pages().map(|page| drawn(document, &page.frame, Transform::identity())))
    };
    interior.documents().flat_map(of_document).collect()
}

/// An object with all that it refers to written out, except that a page is given by its number.
fn spelt_out(pdf: &lopdf::Document, object: &Object, pages: &[ObjectId]) -> String {
    let entries = |dict: &Dictionary| {
        let entries = dict.iter().filter(|(key, _)| !matches!(&key[..], b"Parent" | b"Prev" | b"Last"));
        String::from_iter(
            entries.map(|(key, value)| format!("{} {} ", key.escape_ascii(), spelt_out(pdf, value, pages))),
        )
    };
    match object {
        Object::Reference(id) => match pages.iter().position(|page| page == id) {
            Some(index) => format!("page {index}"),
            None => spelt_out(pdf, pdf.get_object(*id).unwrap(), pages),
        },
        Object::Array(items) => items.iter().map(|item| spelt_out(pdf, item, pages) + " ").collect(),
        Object::Dictionary(dict) => entries(dict),
        Object::Stream(stream) => format!("{} {}", entries(&stream.dict), hash128(&stream.content)),
        other => format!("{other:?}"),
    }
}

/// Each page has the same contents, fonts, pictures and links, the bookmarks are the same, and nothing is embedded twice.
fn assert_same_in_parts(document: &Document) {
    let [in_parts, at_once] = [document.page_count().div_ceil(3), usize::MAX].map(|pages_in_a_part| {
        let pdf = lopdf::Document::load_mem(&document.export(<_>::default(), pages_in_a_part).unwrap()).unwrap();
        let pages = Vec::from_iter(pdf.page_iter());
        let bookmarks = pdf.catalog().unwrap().get(b"Outlines").ok();
        let objects = pages.iter().map(|&id| pdf.get_object(id).unwrap()).chain(bookmarks);
        let has = |key: &[u8]| {
            let dicts = pdf.objects.values().filter_map(|it| it.as_dict().or(it.as_stream().map(|it| &it.dict)).ok());
            dicts.filter(|dict| dict.has(key)).count()
        };
        (Vec::from_iter(objects.map(|object| spelt_out(&pdf, object, &pages))), has(b"FontName"), has(b"Width"))
    });
    assert_eq!((in_parts.0.len(), in_parts.1, in_parts.2), (at_once.0.len(), at_once.1, at_once.2));
    in_parts.0.iter().zip(&at_once.0).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
}

fn assert_same_in_batches(keys: &str, hooks: &str) {
    let [batched, whole] = [false, true].map(|in_one_piece| interior(keys, hooks, in_one_piece));
    assert_same_in_parts(&batched.document);
    let (batched, whole) = (pages(&batched), pages(&whole));
    assert_eq!(batched.len(), whole.len());
    for (number, (batched, whole)) in (1..).zip(batched.iter().zip(&whole)) {
        for (ours, theirs) in batched.iter().zip(whole) {
            let is_same = ours.0 == theirs.0 && (ours.1 - theirs.1).hypot().to_pt() < 0.001;
            assert!(is_same, "page {number} has {ours:?} in place of {theirs:?}");
        }
        assert_eq!(batched.len(), whole.len(), "page {number}");
    }
}

#[test]
fn a_bound_book_keeps_its_sides_its_frame_its_quotations_and_its_hints() {
    let keys = "printer = 'kdp'\nplay_url = 'https://example.com/'\npages.hints = true
        style = { frame = 'frame.png', caption = 'No. {number}', quotations = ['One.', 'Two.', 'Three.'] }
        [[section]]\nvariant = '16x16'\nlevel = 'gentle'\ncount = 21
        [[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 131\nper_page = 4
        [[section]]\nvariant = 'calcudoku6x6'\ncount = 3";
    assert_same_in_batches(keys, "");
}

#[test]
fn days_share_their_pages_with_each_other_and_with_the_heading_of_their_month() {
    let section = |variant, weekdays| {
        format!(
            "[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\nweekdays = [{weekdays}]
            first_date = 2027-01-20\nlast_date = 2027-04-20\n"
        )
    };
    let sections =
        section("classic", "'monday', 'wednesday', 'thursday'") + &section("sandwich", "'tuesday', 'friday'");
    for per_page in [1, 4] {
        assert_same_in_batches(&format!("trim = 'letter'\nper_page = {per_page}\n{sections}"), "");
    }
}

#[test]
fn the_links_of_a_screen_lead_to_the_same_pages() {
    assert_same_in_batches("printer = 'screen'\n[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 55", "");
}

#[test]
fn worksheets_keep_their_separate_key() {
    let keys = "worksheets = true\nseparate_key = true\n[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 55";
    assert_same_in_batches(keys, "");
}

#[test]
fn hooks_find_themselves_in_the_whole_book() {
    let hooks = "folio: number => context [#counter(page).get().first() of #counter(page).final().first()],
        chapter-head: words => context str(query(selector(heading).before(here())).len()),
        badge: (number, size) => context text(size: size, str(here().page()))";
    let section = "[[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 30\n";
    assert_same_in_batches(&format!("pages.hints = true\n{}", section.repeat(2)), hooks);
}

#[test]
fn hints_in_large_print_are_a_list() {
    let keys = "large_print = true\npages.hints = true\n[[section]]\nvariant = '6x6'\nlevel = 'gentle'\ncount = 105";
    assert_same_in_batches(keys, "");
}

#[test]
fn symbols_that_stand_at_different_heights_keep_their_places() {
    assert_same_in_batches("symbols = 'Wig#@jump'\n[[section]]\nvariant = 'classic'\ncount = 3", "");
}

#[test]
fn lessons_keep_their_pages_and_their_lines_in_the_contents() {
    let section = |variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\ncount = 2\n");
    let sections = section("6x6") + &section("killer6x6");
    for look in ["theme = 'classic'\ntrim = '6x9'", "printer = 'screen'\nlarge_print = true"] {
        assert_same_in_batches(&format!("pages.lessons = true\n{look}\n{sections}"), "");
    }
}
