//! Some pages of finished PDFs, as a PDF of their own.

use anyhow::{Context, Result};
use lopdf::{Document, Object, dictionary};

use super::saved;

/// For each PDF, the pages with these numbers from 1, just as they are printed. Their links are left out.
pub(crate) fn excerpt(sources: &[(&[u8], Vec<usize>)]) -> Result<Vec<u8>> {
    let (mut excerpt, mut pages) = (Document::with_version("1.7"), Vec::new());
    let tree = excerpt.new_object_id();
    for (bytes, numbers) in sources {
        let mut source = Document::load_mem(bytes)?;
        let (all, mut kept) = (Vec::from_iter(source.page_iter()), Vec::new());
        for number in numbers {
            let id = *all.get(number - 1).with_context(|| format!("the PDF has no page {number}"))?;
            let page = source.get_dictionary_mut(id)?;
            // These lead to the other pages.
            page.remove(b"Parent");
            page.remove(b"Annots");
            kept.push(Object::from(id));
        }
        // Whatever cannot be reached from the trailer is dropped, and whatever can is given its new number.
        source.trailer = dictionary! { "Kept" => kept };
        source.prune_objects();
        source.renumber_objects_with(excerpt.max_id + 1);
        pages.extend(source.trailer.get(b"Kept")?.as_array()?.iter().cloned());
        excerpt.max_id = source.max_id;
        excerpt.objects.extend(source.objects);
    }
    for page in &pages {
        excerpt.get_dictionary_mut(page.as_reference()?)?.set("Parent", tree);
    }
    excerpt.set_object(tree, dictionary! { "Type" => "Pages", "Count" => pages.len() as i64, "Kids" => pages });
    let catalog = excerpt.add_object(dictionary! { "Type" => "Catalog", "Pages" => tree });
    excerpt.trailer.set("Root", catalog);
    saved(excerpt)
}
