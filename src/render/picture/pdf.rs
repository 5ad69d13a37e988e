//! A PDF that is used as a picture, without what it says of its author, its editor and its photos.

use anyhow::{Result, ensure};
use lopdf::{Document, Object};

use super::jpeg;

/// The keys under which a PDF keeps what its pages do not draw. `PieceInfo` may hold an editor's whole file.
const UNSEEN: [&str; 9] =
    ["Metadata", "PieceInfo", "Thumb", "Annots", "Names", "AF", "Outlines", "AcroForm", "StructTreeRoot"];

pub(super) fn clean(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut pdf = Document::load_mem(bytes)?;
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
