//! Users' pictures, as each printer gets them.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};
use jpeg_encoder::{ColorType, Encoder};
use lopdf::{Document, Stream};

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
    assert_eq!(inks[4..8], [0, 255, 255, 0]);
    let total = inks[8..].iter().map(|&ink| f64::from(ink) / 2.55).sum::<f64>();
    assert!((230.0..=240.0).contains(&total), "{total}");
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
    assert!(ground[2] > 0x78, "a press prints this teal bluer: {ground:?}");
}

#[test]
fn a_photo_for_ingram_is_separated_too() {
    let cover = assert_conforms(&cover_of("ingram", sideways_jpeg()), "cover.pdf", COVER_BOXES);
    let inks = only_image(&cover).get_plain_content().unwrap();
    assert_eq!((inks.len(), &inks[..4], &inks[60..64]), (16 * 8 * 4, &[0, 0, 0, 255][..], &[0; 4][..]));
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
