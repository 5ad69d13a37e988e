//! Users' pictures, as each printer gets them.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};
use jpeg_encoder::{ColorType, Encoder};
use lopdf::{Document, Stream};
use moxcms::ColorProfile;

use super::pdf_x::{COVER_BOXES, PAGE_BOXES, assert_conforms};
use super::{book_with, numbers, open, operands, text};
use crate::support::Folder;

const COVER: &str = "spine_width = '0.0625in'\nimage = 'picture'\n";

/// A clear pixel, a red one, and one so dark that it would take nearly 300% of ink.
fn see_through_png() -> Vec<u8> {
    let picture = RgbaImage::from_raw(3, 1, vec![9, 9, 9, 0, 255, 0, 0, 255, 0, 0, 16, 255]).unwrap();
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Stored 16 wide and 8 high, black on the left, by a camera that says to turn it clockwise.
fn sideways_jpeg() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 100);
    encoder.add_exif_metadata(b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0").unwrap();
    encoder.encode(&[[0; 24], [255; 24]].concat().repeat(8), 16, 8, ColorType::Rgb).unwrap();
    bytes
}

fn only_image(pdf: &Document) -> &Stream {
    let streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let images: Vec<_> = streams.filter(|stream| stream.dict.has(b"Width")).collect();
    assert_eq!(images.len(), 1, "a mask would be a second");
    images[0]
}

fn size(image: &Stream) -> [usize; 2] {
    ["Width", "Height"].map(|key| image.dict.get(key.as_bytes()).unwrap().as_i64().unwrap() as usize)
}

fn cover_of(printer: &str, picture: impl AsRef<[u8]>) -> Folder {
    let folder = book_with(&format!("printer = '{printer}'"), COVER);
    folder.write("picture", picture).run("cover book.toml").succeeds();
    folder
}

#[test]
fn ingrams_cover_gets_cmyk_within_the_ink_limit_flattened_on_the_grounds_own_inks() {
    let cover = assert_conforms(&cover_of("ingram", see_through_png()), "cover.pdf", COVER_BOXES);
    let image = only_image(&cover);
    assert_eq!(text(&image.dict, "ColorSpace"), "DeviceCMYK");
    let inks = image.get_plain_content().unwrap();
    let ground = numbers(&operands(&cover, &["k"])[0]);
    assert_eq!(inks[..4], Vec::from_iter(ground.iter().map(|ink| (ink * 255.0).round() as u8)));
    assert!(matches!(inks[4..8], [0, 230..=255, 240..=255, 0]), "{inks:?}");
    let total = inks[8..].iter().map(|&ink| f64::from(ink) / 2.55).sum::<f64>();
    assert!((150.0..=240.0).contains(&total), "{total}");
}

#[test]
fn ingrams_preview_shows_a_picture_in_the_same_printed_colours_as_its_ground() {
    let folder = book_with("printer = 'ingram'", &format!("{COVER}colour = '#0c6b70'"));
    let mut clear = Cursor::new(Vec::new());
    RgbaImage::new(2, 2).write_to(&mut clear, ImageFormat::Png).unwrap();
    folder.write("picture", clear.into_inner()).run("cover book.toml --preview .").succeeds();
    let preview = image::load_from_memory(&folder.bytes("cover.png")).unwrap().into_rgb8();
    let (ground, picture) = (preview[(0, 0)].0, preview[(1400, 800)].0);
    assert!(ground.iter().zip(picture).all(|(one, other)| one.abs_diff(other) <= 2), "{ground:?} {picture:?}");
    assert!(ground[1].abs_diff(0x6b) <= 4 && ground[2].abs_diff(0x70) <= 4, "it prints as chosen: {ground:?}");
}

#[test]
fn a_photo_for_ingram_is_separated_too() {
    let cover = assert_conforms(&cover_of("ingram", sideways_jpeg()), "cover.pdf", COVER_BOXES);
    let inks = only_image(&cover).get_plain_content().unwrap();
    assert_eq!((inks.len(), &inks[..4], &inks[508..]), (16 * 8 * 4, &[153, 102, 102, 255][..], &[0; 4][..]));
}

#[test]
fn a_drawing_is_flattened_with_its_text_and_is_sharp() {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='2'>\
        <text x='0' y='2' font-size='3' font-family='Nowhere' fill='white' opacity='0.5'>H</text></svg>";
    let folder = book_with("printer = 'kdp'", &format!("{COVER}colour = '#000'"));
    assert!(!folder.write("picture", svg).run("cover book.toml").succeeds().err.contains("dpi"));
    let lightest = only_image(&open(&folder, "cover.pdf")).get_plain_content().unwrap().into_iter().max();
    assert!(matches!(lightest, Some(127..=128)), "{lightest:?}");

    assert_conforms(&cover_of("ingram", svg), "cover.pdf", COVER_BOXES);
}

#[test]
fn a_page_gets_black_ink_alone_and_a_photo_stands_upright() {
    let folder = book_with("logo = 'picture'", "");
    folder.write("picture", see_through_png()).run("book book.toml --printer kdp").succeeds();
    let interior = open(&folder, "book.pdf");
    assert_eq!(text(&only_image(&interior).dict, "ColorSpace"), "DeviceGray");
    assert!(matches!(only_image(&interior).get_plain_content().unwrap()[..], [255, 40..90, 0..5]));

    folder.write("picture", sideways_jpeg()).run("book book.toml --printer ingram").succeeds();
    let interior = assert_conforms(&folder, "book.pdf", PAGE_BOXES);
    let greys = only_image(&interior).get_plain_content().unwrap();
    assert_eq!((size(only_image(&interior)), greys[7], greys[120]), ([8, 16], 0, 255));
}

#[test]
fn a_picture_that_is_too_large_or_damaged_is_named() {
    let mut huge = Vec::new();
    let mut writer = png::Encoder::new(&mut huge, 20_000, 20_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    let folder = book_with("", COVER);
    folder.write("picture", huge).run("cover book.toml").exits(2).says("picture has 20000 by 20000 pixels");
    let broken = "<svg xmlns='http://www.w3.org/2000/svg'><g></svg>";
    folder.write("picture", broken).run("cover book.toml").exits(2).says("picture is damaged");
}

fn typed(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/typed/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The inks of the cover's picture in percent, in the middle of each of four bands across it.
fn inks_across(folder: &Folder) -> Vec<[u8; 4]> {
    let cover = open(folder, "cover.pdf");
    let ([width, height], inks) = (size(only_image(&cover)), only_image(&cover).get_plain_content().unwrap());
    let pixel = |eighths: usize| inks.as_chunks::<4>().0[height * 3 / 5 * width + width * eighths / 8];
    (1..8).step_by(2).map(|eighths| pixel(eighths).map(|ink| (f64::from(ink) / 2.55).round() as u8)).collect()
}

fn is_within(points: u8, one: &[u8], other: &[u8]) -> bool {
    one.iter().zip(other).all(|(one, &other)| one.abs_diff(other) <= points)
}

#[test]
fn a_photo_gets_the_same_inks_in_display_p3_as_in_srgb_and_its_green_prints_green() {
    let [srgb, p3] = ["art-srgb.jpg", "art-p3.jpg"].map(|name| inks_across(&cover_of("ingram", typed(name))));
    assert!(is_within(2, srgb.as_flattened(), p3.as_flattened()), "{srgb:?}\n{p3:?}");
    assert!(is_within(5, &srgb[1], &[85, 17, 100, 4]), "{srgb:?}");
}

#[test]
fn a_profile_is_heeded_on_any_cover_and_on_a_page() {
    let flat = |pixel: &[u8], colour, profile: ColorProfile| {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, 100);
        encoder.add_icc_profile(&profile.encode().unwrap()).unwrap();
        encoder.encode(&pixel.repeat(64), 8, 8, colour).unwrap();
        bytes
    };
    let cover =
        open(&cover_of("kdp", flat(&[200, 60, 50], ColorType::Rgb, ColorProfile::new_display_p3())), "cover.pdf");
    let shown = image::load_from_memory(&only_image(&cover).content).unwrap().into_rgb8()[(0, 0)].0;
    assert!(is_within(3, &shown, &[217, 42, 39]), "{shown:?}");

    let folder = book_with("printer = 'kdp'\nlogo = 'picture'", "");
    folder.write("picture", flat(&[128], ColorType::Luma, ColorProfile::new_gray_with_gamma(1.0)));
    folder.run("book book.toml").succeeds().says("page 1").says("a picture prints at 12 dpi");
    assert!(is_within(1, &only_image(&open(&folder, "book.pdf")).get_plain_content().unwrap(), &[188]));
}

#[test]
fn a_designers_inks_are_kept_within_the_limit() {
    for colour in [ColorType::Cmyk, ColorType::CmykAsYcck] {
        let mut bytes = Vec::new();
        let row = [[51, 0, 204, 102].repeat(8), [255; 4].repeat(8)].concat();
        Encoder::new(&mut bytes, 100).encode(&row.repeat(8), 16, 8, colour).unwrap();
        let folder = cover_of("ingram", bytes);
        assert_conforms(&folder, "cover.pdf", COVER_BOXES);
        let inks = inks_across(&folder);
        assert!(is_within(1, &inks[0], &[20, 0, 80, 40]) && is_within(1, &inks[3], &[47, 47, 47, 100]), "{inks:?}");
    }
}

#[test]
fn small_black_letters_and_a_black_logo_take_black_ink_alone() {
    let folder = book_with("printer = 'ingram'\nlogo = 'picture'", "spine_width = '0.0625in'\ncolour = 'white'");
    folder.write("picture", sideways_jpeg()).run("cover book.toml").succeeds();
    let cover = open(&folder, "cover.pdf");
    assert_eq!(only_image(&cover).get_plain_content().unwrap()[..4], [0, 0, 0, 255]);
    assert!(operands(&cover, &["k"]).iter().any(|inks| numbers(inks) == [0.0, 0.0, 0.0, 1.0]));
    assert!(operands(&cover, &["k"]).iter().all(|inks| numbers(inks) != [0.6, 0.4, 0.4, 1.0]));
}

#[test]
fn a_single_pdf_is_in_black_ink_alone() {
    let folder = Folder::new();
    for command in ["show killer-gentle-1", "explain 4x4-gentle-1"] {
        folder.run(&format!("{command} -o one.pdf")).succeeds();
        let pdf = open(&folder, "one.pdf");
        assert!(operands(&pdf, &["cs", "CS", "g", "G", "rg", "RG"]).is_empty());
        let inks = operands(&pdf, &["k", "K"]);
        assert!(!inks.is_empty() && inks.iter().all(|inks| numbers(inks)[..3] == [0.0; 3]));
    }
}

#[test]
fn a_format_that_we_do_not_read_is_named() {
    let folder = book_with("", COVER);
    let others = [(b"II*\0\x08\0\0\0".into(), "TIFF"), (b"\0\0\0\x1cftypavif".into(), "AVIF")];
    for (bytes, format) in [(typed("art.heic"), "HEIC")].into_iter().chain(others) {
        folder
            .write("picture", bytes)
            .run("cover book.toml")
            .exits(2)
            .says(&format!("picture is in the {format} format"));
    }
}

fn drawing(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='400' height='2'>\n{body}</svg>")
}

#[test]
fn what_a_drawing_would_lose_is_refused_by_name() {
    let folder = book_with("logo = 'art/logo.svg'", "");
    folder.write("elsewhere.png", see_through_png());
    for (body, message) in [
        ("<foreignObject><p>Acme</p></foreignObject>", "logo.svg, line 2: text in a `foreignObject`"),
        ("<flowRoot><flowPara>Acme</flowPara></flowRoot>", "logo.svg, line 2: text in a `flowRoot`"),
        ("<text>A\u{6570}</text>", "logo.svg: no font has `\u{6570}`"),
        ("<image href='missing.png'/>", "logo.svg links to missing.png"),
        ("<image href='../elsewhere.png'/>", "logo.svg links to ../elsewhere.png"),
        ("<image href='logo.svg'/>", "logo.svg links to logo.svg"),
    ] {
        folder.write("art/logo.svg", drawing(body)).run("cover book.toml").exits(2).says(message);
    }
}

#[test]
fn a_drawing_shows_the_bitmap_that_it_links_to() {
    let folder = book_with("printer = 'kdp'", COVER);
    folder.write("my art.png", see_through_png());
    let body = "<switch><foreignObject><p>Acme</p></foreignObject><g/></switch>\
        <image width='400' height='2' preserveAspectRatio='none' href='my%20art.png'/>";
    folder.write("picture", drawing(body)).run("cover book.toml").succeeds();
    let pixels = only_image(&open(&folder, "cover.pdf")).get_plain_content().unwrap();
    assert!(pixels.as_chunks().0.iter().any(|pixel| matches!(pixel, [200..=255, 0..20, 0..20])));
}
