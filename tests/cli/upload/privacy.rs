//! Only a picture's pixels reach an output. Each file here carries a secret in every place that its format has.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use image::{ImageEncoder, codecs::webp::WebPEncoder};
use jpeg_encoder::{ColorType, Encoder};
use lopdf::{Object, Stream, dictionary};
use moxcms::{ColorProfile, ProfileText};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

use super::book_with;
use crate::support::Folder;

const SECRET: &str = "Hawthorn";

fn has_secret(bytes: &[u8]) -> bool {
    // A profile stores its texts in UTF-16.
    let narrow = Vec::from_iter(bytes.iter().copied().filter(|&byte| byte != 0));
    narrow.windows(SECRET.len()).any(|window| window == SECRET.as_bytes())
}

/// Whether the secret is in the file, or in anything that is packed within it.
fn leaks(bytes: &[u8]) -> bool {
    let mut packed = Vec::new();
    if bytes.starts_with(b"%PDF") {
        let pdf = lopdf::Document::load_mem(bytes).unwrap();
        let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
        packed.extend(streams.filter_map(|stream| stream.decompressed_content().ok()));
    } else if let Ok(png) = png::Decoder::new(std::io::Cursor::new(bytes)).read_info() {
        packed.extend(png.info().icc_profile.as_deref().map(Vec::from));
        packed.extend(png.info().compressed_latin1_text.iter().map(|chunk| chunk.get_text().unwrap().into_bytes()));
    } else if bytes.starts_with(b"<svg") {
        let (found, mut options) = (Mutex::new(Vec::new()), usvg::Options::default());
        options.image_href_resolver.resolve_data = Box::new(|_, picture, _| {
            found.lock().unwrap().push(picture.to_vec());
            None
        });
        usvg::Tree::from_data(bytes, &options).unwrap();
        packed.append(&mut found.lock().unwrap());
    }
    has_secret(bytes) || packed.iter().any(|inner| leaks(inner))
}

/// Every file at any depth but those in the folder `own`, with whether it leaks.
fn outputs(folder: &Path) -> Vec<(String, bool)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let of_path = |path: std::path::PathBuf| match path.is_dir() {
        true => outputs(&path),
        false => vec![(path.display().to_string(), leaks(&fs::read(path).unwrap()))],
    };
    paths.filter(|path| !path.ends_with("own") && !path.ends_with("fonts")).flat_map(of_path).collect()
}

fn assert_nothing_leaks(folder: &Folder, least_outputs: usize) {
    let outputs = outputs(&folder.path(""));
    assert!(outputs.len() >= least_outputs, "{outputs:?}");
    assert_eq!(Vec::from_iter(outputs.iter().filter(|(_, leaks)| *leaks)), [] as [&(String, bool); 0]);
}

fn exif(orientation: u8) -> Vec<u8> {
    [b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6], SECRET.as_bytes()].concat()
}

fn named(mut profile: ColorProfile) -> Vec<u8> {
    profile.description = Some(ProfileText::PlainString(SECRET.into()));
    profile.encode().unwrap()
}

fn jpeg(colour: ColorType, orientation: u8, profile: ColorProfile) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 90);
    encoder.set_progressive(true);
    encoder.add_exif_metadata(&exif(orientation)).unwrap();
    encoder.add_icc_profile(&named(profile)).unwrap();
    // XMP, IPTC and makers' own notes are in these.
    (1..=13).for_each(|segment| encoder.add_app_segment(segment, SECRET.into()).unwrap());
    encoder.encode(&[99; 16 * 8 * 4], 16, 8, colour).unwrap();
    let end = bytes.split_off(bytes.len() - 2);
    [&bytes, &b"\xff\xfe\0\x0a"[..], SECRET.as_bytes(), &end, SECRET.as_bytes()].concat()
}

fn photo() -> Vec<u8> {
    jpeg(ColorType::Rgb, 1, ColorProfile::new_srgb())
}

fn png() -> Vec<u8> {
    let mut info = png::Info::with_size(2, 2);
    info.color_type = png::ColorType::Rgb;
    (info.exif_metadata, info.icc_profile) = (Some(exif(1).into()), Some(named(ColorProfile::new_srgb()).into()));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut bytes, info).unwrap();
    encoder.add_text_chunk("Author".into(), SECRET.into()).unwrap();
    encoder.add_ztxt_chunk("Comment".into(), SECRET.into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[99; 12]).unwrap();
    [bytes, SECRET.into()].concat()
}

fn webp() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = WebPEncoder::new_lossless(&mut bytes);
    encoder.set_exif_metadata(exif(1)).unwrap();
    encoder.encode(&[99; 12], 2, 2, image::ExtendedColorType::Rgb8).unwrap();
    bytes
}

/// It links to `photo.jpg`. It is a thin strip, which is quick to draw as pixels.
fn svg() -> Vec<u8> {
    let embedded = percent_encode(&photo(), NON_ALPHANUMERIC).to_string();
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:editor='urn:editor' width='400' height='2' editor:file='{SECRET}'>\
         <!-- {SECRET} --><title>{SECRET}</title><metadata>{SECRET}</metadata><text display='none'>{SECRET}</text>\
         <clipPath id='{SECRET}-clip'><rect width='9' height='2'/></clipPath>\
         <g id='{SECRET}' clip-path='url(#{SECRET}-clip)'><image width='4' height='2' href='photo.jpg'/>\
         <image x='4' width='4' height='2' href='data:image/jpeg,{embedded}'/></g></svg>"
    );
    svg.into_bytes()
}

fn pdf() -> Vec<u8> {
    let mut pdf = lopdf::Document::with_version("1.4");
    let image = dictionary! {
        "Subtype" => "Image", "Width" => 16, "Height" => 8, "ColorSpace" => "DeviceRGB", "BitsPerComponent" => 8,
        "Filter" => "DCTDecode",
    };
    let streams =
        [(image, photo()), (dictionary! {}, b"400 0 0 2 0 0 cm /I Do".into()), (dictionary! {}, SECRET.into())];
    let [image, contents, metadata] = streams.map(|(entries, bytes)| pdf.add_object(Stream::new(entries, bytes)));
    let pages = pdf.new_object_id();
    let page = pdf.add_object(dictionary! {
        "Type" => "Page", "Parent" => pages, "Contents" => contents, "MediaBox" => [0, 0, 400, 2].map(Object::from).to_vec(),
        "Resources" => dictionary! { "XObject" => dictionary! { "I" => image } },
    });
    pdf.set_object(pages, dictionary! { "Type" => "Pages", "Kids" => vec![page.into()], "Count" => 1 });
    let root = pdf.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages, "Metadata" => metadata });
    let info = pdf.add_object(dictionary! { "Author" => Object::string_literal(SECRET) });
    pdf.trailer = dictionary! { "Root" => root, "Info" => info };
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

/// Writes a picture of each kind into `own`, and returns their names.
fn write_pictures(folder: &Folder) -> [&'static str; 8] {
    let pictures = [
        ("photo.jpg", photo()),
        ("turned.jpg", jpeg(ColorType::Rgb, 6, ColorProfile::new_display_p3())),
        ("inks.jpg", jpeg(ColorType::Cmyk, 1, ColorProfile::new_srgb())),
        ("grey.jpg", jpeg(ColorType::Luma, 1, ColorProfile::new_gray_with_gamma(1.8))),
        ("scan.png", png()),
        ("web.webp", webp()),
        ("drawing.svg", svg()),
        ("page.pdf", pdf()),
    ];
    pictures.map(|(name, bytes)| {
        assert!(leaks(&bytes), "{name}");
        folder.write(&format!("own/{name}"), bytes);
        name
    })
}

#[test]
fn no_file_of_a_book_holds_more_of_a_picture_than_its_pixels() {
    for (printer, logo, image, art) in [
        ("home", "drawing.svg", "scan.png", "photo.jpg"),
        ("kdp", "web.webp", "photo.jpg", "turned.jpg"),
        ("ingram", "scan.png", "inks.jpg", "photo.jpg"),
    ] {
        let keys = format!("printer = '{printer}'\nlogo = 'own/{logo}'\nintroduction_file = 'own/intro.md'");
        let folder = book_with(&keys, &format!("spine_width = '0.07in'\nimage = 'own/{image}'\nart = 'own/{art}'"));
        folder.write("own/intro.md", write_pictures(&folder).map(|name| format!("![]({name})\n\n")).concat());
        folder.run("book book.toml --typst sources").succeeds();
        folder.run("cover book.toml --typst sources --preview pages").succeeds();
        folder.run("listing book.toml").succeeds();
        assert_nothing_leaks(&folder, 50);
    }
}

#[test]
fn nor_does_an_image_that_a_users_template_puts_pictures_in() {
    let folder = Folder::new();
    let images = write_pictures(&folder).map(|name| format!("#image(\"{name}\", width: 1cm)\n")).concat();
    folder
        .write_template("own/single.typ", format!("{}\n{images}", include_str!("../../../templates/book/single.typ")));
    folder.write("book.toml", "templates = 'own'");
    for format in ["svg", "pdf", "png"] {
        folder.run(&format!("show classic-gentle-7 --book book.toml -o grid.{format}")).succeeds();
    }
    assert_eq!(folder.text("grid.svg").matches("<image").count(), 8);
    assert_nothing_leaks(&folder, 3);
}
