//! PDF/X-1a:2001, which Typst cannot write.
//!
//! Pages that have passed preflight draw with nothing newer than PDF 1.3, so no mark on them has to change.

use anyhow::{Result, bail};
use lopdf::content::{Content, Operation};
use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, dictionary, text_string};
use typst_pdf::{PdfStandard, PdfStandards};

use crate::diagnostic::Fault;

/// The standard demands dates, and the clock would change every build. A book with no `year` gets the standard's own.
const DEFAULT_YEAR: u16 = 2001;

/// What Typst can write and the standard forbids, by a name that gives it away.
const FORBIDDEN: [(&str, &str); 8] = [
    ("ICCBased", "a colour that is not CMYK"),
    ("DeviceRGB", "a colour that is not CMYK"),
    ("Transparency", "transparency"),
    ("SMask", "transparency"),
    ("ca", "transparency"),
    ("CA", "transparency"),
    ("Annots", "a link"),
    ("EmbeddedFiles", "an attached file"),
];

/// The oldest PDF that Typst writes.
pub(super) fn nearest_standard() -> PdfStandards {
    PdfStandards::new(&[PdfStandard::V_1_4]).expect("a lone version conflicts with nothing")
}

/// Labels `pdf` as PDF/X-1a, or refuses it if the label would be false. So much of each page's edge is `bleed`.
pub(super) fn conform(pdf: &mut Document, title: &str, year: Option<u16>, bleed: f64) -> Result<()> {
    if let Some(what) = pdf.objects.values().find_map(forbidden) {
        bail!(Fault(format!(
            "preflight failed, so nothing was written:\nPDF/X-1a: a template brings in {what}; take it out of the template"
        )));
    }
    pdf.version = "1.3".into();
    pdf.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
    set_boxes(pdf, bleed)?;
    remove_actual_text(pdf)?;

    let info = pdf.add_object(info(title, year));
    pdf.trailer.set("Info", info);
    let catalog = pdf.catalog_mut()?;
    catalog.set("OutputIntents", vec![output_intent().into()]);
    // These came with PDF 1.4.
    for key in ["Metadata", "Lang", "MarkInfo"] {
        catalog.remove(key.as_bytes());
    }
    pdf.prune_objects();
    Ok(())
}

fn forbidden(object: &Object) -> Option<&'static str> {
    let named = |name: &[u8]| FORBIDDEN.iter().find(|(sign, _)| sign.as_bytes() == name).map(|&(_, what)| what);
    let within = |entries: &Dictionary| entries.iter().find_map(|(key, value)| named(key).or_else(|| forbidden(value)));
    match object {
        Object::Name(name) => named(name),
        Object::Array(items) => items.iter().find_map(forbidden),
        Object::Dictionary(entries) => within(entries),
        Object::Stream(stream) => within(&stream.dict),
        _ => None,
    }
}

fn set_boxes(pdf: &mut Document, bleed: f64) -> Result<()> {
    for id in pdf.get_pages().into_values() {
        let page = pdf.get_dictionary_mut(id)?;
        let media = page.get(b"MediaBox")?.as_array()?.clone();
        let trim = media.iter().zip([bleed, bleed, -bleed, -bleed]).map(|(edge, inset)| {
            // In Typst's own precision, which keeps the digits few.
            Ok(Object::from(edge.as_float()? + inset as f32))
        });
        // Typst has written one if the page has bleed of its own.
        if !page.has(b"TrimBox") {
            page.set("TrimBox", trim.collect::<Result<Vec<_>>>()?);
        }
        page.set("BleedBox", media);
    }
    Ok(())
}

/// Typst gives `ActualText`, which is later than PDF 1.3, to a glyph that stands for several different texts.
fn remove_actual_text(pdf: &mut Document) -> Result<()> {
    const KEY: &[u8] = b"ActualText";
    for id in Vec::from_iter(pdf.page_iter().flat_map(|page| pdf.get_page_contents(page))) {
        let stream = pdf.get_object_mut(id)?.as_stream_mut()?;
        let bytes = stream.get_plain_content()?;
        if !bytes.windows(KEY.len()).any(|window| window == KEY) {
            continue;
        }
        let mut content = Content::decode(&bytes)?;
        for operation in &mut content.operations {
            if let [tag, Object::Dictionary(properties)] = &operation.operands[..]
                && properties.has(KEY)
            {
                // The span stays, with no properties, so that the operator which ends it still has a start.
                *operation = Operation::new("BMC", vec![tag.clone()]);
            }
        }
        stream.set_plain_content(content.encode()?);
        stream.compress()?;
    }
    Ok(())
}

fn info(title: &str, year: Option<u16>) -> Dictionary {
    let year = year.filter(|&year| year <= 9999).unwrap_or(DEFAULT_YEAR);
    let date = Object::string_literal(format!("D:{year:04}0101000000Z"));
    dictionary! {
        "GTS_PDFXVersion" => Object::string_literal("PDF/X-1:2001"),
        "GTS_PDFXConformance" => Object::string_literal("PDF/X-1a:2001"),
        "Title" => text_string(&title.replace('\n', " ")),
        "CreationDate" => date.clone(),
        "ModDate" => date,
        "Trapped" => "False",
    }
}

/// A registered printing condition needs no embedded profile.
fn output_intent() -> Dictionary {
    dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal("CGATS TR 001"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
        "Info" => Object::string_literal("U.S. Web Coated (SWOP)"),
    }
}
