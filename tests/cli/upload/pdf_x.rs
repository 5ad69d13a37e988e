//! Each requirement of PDF/X-1a:2001 that IngramSpark's files are known to face. This is no full validator.

use lopdf::{Document, Object, decode_text_string};

use super::{ISBN, book_with, numbers, open, operands, text};
use crate::pdf;
use crate::support::{Folder, Outcome};

const INGRAM: &str = "printer = 'ingram'\ntitle = 'Süß (1)'\n";
const SPINE: &str = "spine_width = '0.0625in'\n";
pub const PAGE_BOXES: [[f32; 4]; 2] = [[0.0, 0.0, 432.0, 648.0]; 2];
pub const COVER_BOXES: [[f32; 4]; 2] = [[0.0, 0.0, 886.5, 666.0], [9.0, 9.0, 877.5, 657.0]];

/// `boxes` are those of the bleed and the trim.
pub fn assert_conforms(folder: &Folder, name: &str, boxes: [[f32; 4]; 2]) -> Document {
    let (bytes, pdf) = (folder.bytes(name), open(folder, name));
    assert!(bytes.starts_with(b"%PDF-1.3\n"));
    assert_eq!(pdf.trailer.get(b"ID").unwrap().as_array().unwrap().len(), 2);

    let info = pdf.get_dict_in_dict(&pdf.trailer, b"Info").unwrap();
    assert_eq!([text(info, "GTS_PDFXVersion"), text(info, "GTS_PDFXConformance")], ["PDF/X-1:2001", "PDF/X-1a:2001"]);
    assert!(!decode_text_string(info.get(b"Title").unwrap()).unwrap().is_empty());
    assert_eq!(text(info, "CreationDate"), text(info, "ModDate"));
    assert_eq!(info.get(b"Trapped").unwrap().as_name().unwrap(), b"False");

    let [intent] = &pdf.catalog().unwrap().get(b"OutputIntents").unwrap().as_array().unwrap()[..] else {
        panic!("there must be one output intent")
    };
    let intent =
        ["S", "OutputConditionIdentifier", "RegistryName", "Info"].map(|key| text(intent.as_dict().unwrap(), key));
    assert_eq!(intent[..3], ["GTS_PDFX", "CGATS TR 001", "http://www.color.org"]);

    for page in pdf.page_iter().map(|id| pdf.get_dictionary(id).unwrap()) {
        let found = ["MediaBox", "BleedBox", "TrimBox"]
            .map(|key| numbers(page.get(key.as_bytes()).unwrap().as_array().unwrap()));
        assert_eq!(found, [boxes[0], boxes[0], boxes[1]]);
    }

    let descriptors = pdf.objects.values().filter_map(|object| object.as_dict().ok());
    let descriptors: Vec<_> = descriptors.filter(|found| found.has_type(b"FontDescriptor")).collect();
    assert!(!descriptors.is_empty() && descriptors.iter().all(|font| font.has(b"FontFile2") || font.has(b"FontFile3")));

    // With no object streams, every dictionary can be read in the file's own bytes.
    let plain = String::from_utf8_lossy(&bytes);
    let names =
        "ObjStm XRef Encrypt Metadata ICCBased DeviceRGB CalRGB Transparency SMask Annots OpenAction JavaScript";
    for name in names.split(' ') {
        assert!(!plain.contains(&format!("/{name}")), "{name}");
    }
    let mut xref = plain.rsplit_once("\nxref\n").unwrap().1.lines();
    assert_eq!(xref.next().unwrap(), format!("0 {}", pdf.objects.len() + 1), "one subsection has every object");
    assert_eq!(operands(&pdf, &["rg", "RG", "cs", "CS", "gs", "sh", "BDC"]), Vec::<Vec<Object>>::new());
    let inks = operands(&pdf, &["k", "K"]);
    assert!(!inks.is_empty() && inks.iter().all(|inks| numbers(inks).iter().sum::<f32>() <= 2.4));
    pdf
}

fn title_and_date(pdf: &Document) -> [String; 2] {
    let info = pdf.get_dict_in_dict(&pdf.trailer, b"Info").unwrap();
    [decode_text_string(info.get(b"Title").unwrap()).unwrap(), text(info, "CreationDate").to_owned()]
}

#[test]
fn the_interior_conforms_and_never_varies() {
    let folder = book_with(&format!("{INGRAM}year = 2031"), "");
    folder.run("book book.toml").succeeds();
    let interior = assert_conforms(&folder, "book.pdf", PAGE_BOXES);
    assert_eq!(title_and_date(&interior), ["Süß (1)", "D:20310101000000Z"]);
    assert!(operands(&interior, &["k", "K"]).iter().all(|inks| numbers(inks)[..3] == [0.0; 3]));
    assert!(pdf::read(folder.bytes("book.pdf"))[0].shows("Süß (1)"));

    folder.run("book book.toml --jobs 1 -o again.pdf").succeeds();
    assert!(folder.bytes("book.pdf") == folder.bytes("again.pdf"));
}

#[test]
fn the_cover_conforms_and_never_varies() {
    let folder = book_with(&format!("{INGRAM}{ISBN}"), &format!("{SPINE}barcode = true\ncolour = '#000010'"));
    folder.run("cover book.toml").succeeds();
    assert_eq!(title_and_date(&assert_conforms(&folder, "cover.pdf", COVER_BOXES))[1], "D:20010101000000Z");
    folder.run("cover book.toml --jobs 1 -o again.pdf").succeeds();
    assert!(folder.bytes("cover.pdf") == folder.bytes("again.pdf"));
}

/// Builds a cover that has `body` on its back.
fn cover_with(folder: &Folder, page: &str, body: &str) -> Outcome {
    let start = "#import \"setup.typ\": *\n#show: base\n#set text(fill: cmyk(0%, 0%, 0%, 100%))";
    folder.write_template("own/cover.typ", format!("{start}\n#set page({page})\n{body}"));
    folder.run("cover book.toml")
}

#[test]
fn a_glyph_that_stands_for_several_texts_gets_no_actual_text() {
    let folder = book_with(&format!("{INGRAM}templates = 'own'"), SPINE);
    cover_with(&folder, "width: 886.5pt, height: 666pt, margin: 1in", "\u{e9} e\u{301} q\u{301}").succeeds();
    assert!(!operands(&assert_conforms(&folder, "cover.pdf", COVER_BOXES), &["BMC"]).is_empty());
}

#[test]
fn a_template_may_use_typsts_own_bleed() {
    let folder = book_with(&format!("{INGRAM}templates = 'own'"), SPINE);
    cover_with(&folder, "width: 868.5pt, height: 648pt, bleed: 9pt, margin: 19pt", "A").succeeds();
    assert_conforms(&folder, "cover.pdf", COVER_BOXES);
}

#[test]
fn a_template_that_would_make_the_label_false_is_refused() {
    let folder = book_with(&format!("{INGRAM}templates = 'own'"), SPINE);
    folder.write("own/mark.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    folder.run("show classic-gentle-7 -o own/clear.png --dpi 20").succeeds();
    let page = "width: 886.5pt, height: 666pt, margin: 1in";
    for (body, messages) in [
        (
            "#text(black)[A] #image(\"clear.png\") #link(\"https://example.org\")[B] #square(fill: cmyk(90%, 90%, 0%, 90%))",
            &["CMYK only: the text \"A\"", "alpha channel", "it has a link", "has 270%; use at most 240%"][..],
        ),
        ("#square(fill: rgb(0, 0, 0, 50%)) #image(\"mark.svg\")", &["a shape is see-through", "colours of its own"]),
        ("#pdf.attach(\"mark.svg\")", &["PDF/X-1a: a template brings in an attached file"]),
    ] {
        let outcome = cover_with(&folder, page, body).exits(1);
        assert!(messages.iter().all(|message| outcome.err.contains(message)), "{}", outcome.err);
        assert!(!folder.path("cover.pdf").exists());
    }
}
