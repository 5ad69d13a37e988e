//! An SVG or a PDF, reduced to what it draws. For an SVG that is paths, and pictures that were read like any other.
//!
//! Its text becomes outlines here, so that a letter which cannot be drawn is refused and never quietly left out.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow, bail, ensure};
use lopdf::Object;
use percent_encoding::percent_decode_str;
use usvg::roxmltree::{Document, Node, ParsingOptions};
use usvg::{FontResolver, ImageHrefResolver, ImageKind, Indent, Options, Tree, WriteOptions, fontdb};

use super::{FILE_LIMIT_MIB, Links, Origin, Picture, PictureReader, damaged, jpeg};
use crate::book::Typefaces;
use crate::files;
use crate::render::fonts::Fonts;

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// The user's fonts come first, so they are the first to be tried for a letter that the named font lacks.
pub(super) fn font_database(fonts: &Fonts) -> fontdb::Database {
    let mut database = fontdb::Database::new();
    for face in fonts.faces.iter().filter(|face| face.index() == 0) {
        database.load_font_source(fontdb::Source::Binary(Arc::new(face.data().clone())));
    }
    // This is the family that usvg takes when it has none of those that a text names.
    database.set_serif_family(Typefaces::INTER.text);
    database
}

pub(super) fn clean_svg(bytes: &[u8], origin: Origin, reader: &PictureReader) -> Result<String> {
    let name = origin.name;
    let bytes = match bytes.starts_with(&GZIP) {
        true => Cow::Owned(usvg::decompress_svgz(bytes).with_context(|| damaged(name))?),
        false => Cow::Borrowed(bytes),
    };
    let text = str::from_utf8(&bytes).with_context(|| damaged(name))?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let xml = Document::parse_with_options(text, options).with_context(|| damaged(name))?;
    // The stand-ins that draw.io writes are cut short, and it adds these words to the picture to say so.
    let trusts_stand_ins = !text.contains("Text is not SVG");
    if let Some(element) =
        xml.descendants().find(|&node| is_foreign_text(node) && !(trusts_stand_ins && has_stand_in(node)))
    {
        bail!(
            "{name}, line {}: text in a `{}` cannot be drawn; convert the text to outlines, or export the picture as PNG",
            xml.text_pos_at(element.range().start).row,
            element.tag_name().name()
        );
    }
    let svg = parse(&xml, origin, reader)?.to_string(&WriteOptions { indent: Indent::None, ..WriteOptions::default() });
    with_numbered_ids(&svg).with_context(|| damaged(name))
}

/// Whether this is text that only a browser or Inkscape can set.
fn is_foreign_text(element: Node) -> bool {
    let is_words = |node: Node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty());
    matches!(element.tag_name().name(), "foreignObject" | "flowRoot") && element.descendants().any(is_words)
}

fn has_stand_in(element: Node) -> bool {
    element.parent().is_some_and(|parent| parent.has_tag_name("switch")) && element.next_sibling_element().is_some()
}

fn parse(xml: &Document, origin: Origin, reader: &PictureReader) -> Result<Tree> {
    let name = origin.name;
    // usvg leaves out whatever it is not given, and carries on. So the first failure is kept for when it has finished.
    let failure = OnceLock::new();
    let fail = |error| drop(failure.set(error));
    let place = |picture: Result<Picture>| picture.and_then(|picture| embedded(picture, name)).map_err(fail).ok();
    let inner = format!("a picture within {name}");
    let fallback = FontResolver::default_fallback_selector();
    let options = Options {
        fontdb: Arc::clone(&reader.fonts),
        font_family: Typefaces::INTER.text.to_owned(),
        font_resolver: FontResolver {
            select_font: FontResolver::default_font_selector(),
            select_fallback: Box::new(|letter, tried, fonts| {
                let font = fallback(letter, tried, fonts);
                if font.is_none() {
                    fail(anyhow!(
                        "{name}: no font has `{}` (U+{:04X}); add a font that has it to `fonts` in the book file, or \
                         convert the text to outlines",
                        letter.escape_debug(),
                        u32::from(letter)
                    ));
                }
                font
            }),
        },
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, _| place(reader.decode(&bytes, Origin { name: &inner, links: None }))),
            resolve_string: Box::new(|address, _| place(linked(address, origin, reader))),
        },
        ..Options::default()
    };
    let tree = Tree::from_xmltree(xml, &options).with_context(|| damaged(name));
    drop(options);
    failure.into_inner().map_or(tree, Err)
}

/// A link may not leave the drawing's folder, or one from a stranger could print any photo on the user's disk.
fn linked(address: &str, Origin { name, links }: Origin, reader: &PictureReader) -> Result<Picture> {
    let out_of_reach =
        || format!("{name} links to {address}, which is not in its folder; embed that picture in the SVG");
    let Links { folder, root } = links.with_context(out_of_reach)?;
    let path = linked_path(folder, address);
    // The folder of a bare file name is the empty path, which cannot be resolved by itself.
    let root = files::resolved(&Path::new(".").join(root))?;
    ensure!(files::resolved(&path).is_ok_and(|real| real.starts_with(root)), out_of_reach());
    // As in a browser, a linked SVG can link to nothing more, so no chain of links is endless.
    let origin = Origin { name: &path.display().to_string(), links: None };
    reader.decode(&files::read_limited(&path, FILE_LIMIT_MIB)?, origin)
}

fn linked_path(folder: &Path, address: &str) -> PathBuf {
    folder.join(&*percent_decode_str(address.trim_start_matches("file://")).decode_utf8_lossy())
}

/// The pictures that the file at `path` links to, if it is an SVG that can be read.
pub(crate) fn linked_files(path: &Path) -> Vec<PathBuf> {
    let text = files::has_extension(path, "svg").then(|| files::read_text(path, FILE_LIMIT_MIB).ok()).flatten();
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let Some(Ok(xml)) = text.as_deref().map(|text| Document::parse_with_options(text, options)) else {
        return Vec::new();
    };
    let images = xml.descendants().filter(|node| matches!(node.tag_name().name(), "image" | "feImage"));
    let links = images.flat_map(|image| image.attributes()).filter(|attribute| attribute.name() == "href");
    let addresses = links.map(|link| link.value()).filter(|address| !address.starts_with("data:"));
    addresses.map(|address| linked_path(files::folder_of(path), address)).collect()
}

fn embedded(picture: Picture, name: &str) -> Result<ImageKind> {
    Ok(match picture {
        Picture::Bitmap(bitmap) if bitmap.is_jpeg() => ImageKind::JPEG(Arc::new(bitmap.as_jpeg_or_png()?)),
        Picture::Bitmap(bitmap) => ImageKind::PNG(Arc::new(bitmap.as_jpeg_or_png()?)),
        Picture::Svg(svg) => ImageKind::SVG(Tree::from_str(&svg, &Options::default())?),
        Picture::Pdf(_) => bail!("{name} holds a PDF, which an SVG cannot show; put a PNG or a JPEG in its place"),
    })
}

/// Editors make ids from the names of layers and of placed files. `svg` is as usvg writes it.
fn with_numbered_ids(svg: &str) -> Result<String> {
    let xml = Document::parse(svg)?;
    let mut numbers = BTreeMap::new();
    let mut numbered = |id: &str| {
        let next = numbers.len();
        format!("n{}", numbers.entry(id.to_owned()).or_insert(next))
    };
    let (mut clean, mut copied) = (String::new(), 0);
    for attribute in xml.descendants().flat_map(|element| element.attributes()) {
        let value = match (attribute.name(), attribute.value()) {
            ("id", id) => numbered(id),
            ("href", link) if link.starts_with('#') => format!("#{}", numbered(&link[1..])),
            (_, links) if links.starts_with("url(#") => {
                let ids = links.split("url(#").skip(1).map(|link| link.trim_end().trim_end_matches(')'));
                Vec::from_iter(ids.map(|id| format!("url(#{})", numbered(id)))).join(" ")
            }
            _ => continue,
        };
        clean += &svg[copied..attribute.range_value().start];
        clean += &value;
        copied = attribute.range_value().end;
    }
    Ok(clean + &svg[copied..])
}

/// The keys under which a PDF keeps what its pages do not draw. `PieceInfo` may hold an editor's whole file.
const UNSEEN: [&str; 9] =
    ["Metadata", "PieceInfo", "Thumb", "Annots", "Names", "AF", "Outlines", "AcroForm", "StructTreeRoot"];

/// A PDF that is used as a picture, without what it says of its author, its editor and its photos.
pub(super) fn clean_pdf(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut pdf = lopdf::Document::load_mem(bytes)?;
    ensure!(pdf.page_iter().next().is_some(), "it has no page");
    pdf.trailer.remove(b"Info");
    for object in pdf.objects.values_mut() {
        let entries = match object {
            Object::Dictionary(entries) => entries,
            Object::Stream(stream) => {
                if let Some(bare) = jpeg::bare(&stream.content, None) {
                    stream.set_content(bare);
                }
                &mut stream.dict
            }
            _ => continue,
        };
        for key in UNSEEN {
            entries.remove(key.as_bytes());
        }
    }
    pdf.prune_objects();
    let mut clean = Vec::new();
    pdf.save_to(&mut clean)?;
    Ok(clean)
}
