//! An interior as it goes to the printer, with what a shop is told of its pages.

use std::fs;

use anyhow::Result;

use super::build::KEY;
use super::names::companion;
use super::{Pages, Project};
use crate::book::{Pagination, PuzzlePages};
use crate::catalog::Manifest;
use crate::render::Document;

pub(super) struct Printed {
    pub pdf: Vec<u8>,
    /// The PDF of the answers, if the book has them apart.
    pub key: Option<Vec<u8>>,
    pub pagination: Pagination,
    pub page_map: Vec<PuzzlePages>,
}

impl Printed {
    /// Fails if preflight has found a fault in these `pages`.
    pub fn of(Pages { interior, contents, .. }: &Pages) -> Result<Self> {
        interior.documents().try_for_each(Document::check)?;
        Ok(Self {
            pdf: interior.document.pdf_to_print(contents, 0.0)?,
            key: interior.key.as_ref().map(Document::pdf).transpose()?,
            pagination: interior.document.pagination(),
            page_map: interior.page_map.clone(),
        })
    }

    /// The last build of `project`, if its PDFs are still as they were written.
    pub fn read(Project { book, stored, .. }: &Project) -> Option<Self> {
        let (record, pdf) = (&stored.record, stored.pdf());
        let read = |path| record.vouches_for(path).then(|| fs::read(path).ok()).flatten();
        let key = companion(&pdf, KEY);
        let manifest = Manifest::from_bytes("the record", &record.list.as_ref()?.manifest_bytes()).ok()?;
        Some(Self {
            pdf: read(&pdf)?,
            key: if book.separate_key && book.pages.answers { Some(read(&key)?) } else { None },
            pagination: record.interior.as_ref()?.pagination.clone(),
            page_map: PuzzlePages::all_in(manifest)?,
        })
    }
}
