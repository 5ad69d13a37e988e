//! All that Typst can see: templates, data, pictures and fonts. No packages, no clock, no other files.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};

use super::fonts::Fonts;
use super::picture::PictureReader;
use super::templates::Templates;
use crate::cancellation::Cancellation;
use crate::files;

pub(super) struct World<'a> {
    pub templates: &'a Templates,
    fonts: &'a Fonts,
    /// By path.
    pictures: BTreeMap<String, Bytes>,
    /// For the pictures in the user's templates folder.
    reader: Option<&'a PictureReader>,
    cancellation: Cancellation,
    main: FileId,
    /// The data, and every template and picture that has been read, by path.
    files: Mutex<BTreeMap<String, Bytes>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> World<'a> {
    pub fn new(templates: &'a Templates, fonts: &'a Fonts, main: &str, files: BTreeMap<String, Bytes>) -> Self {
        let path = VirtualPath::new(main).expect("the main templates have plain names");
        let main = RootedPath::new(VirtualRoot::Project, path).intern();
        Self {
            templates,
            fonts,
            pictures: BTreeMap::new(),
            reader: None,
            cancellation: Cancellation::default(),
            main,
            files: Mutex::new(files),
        }
    }

    /// Unlike data, these are among the document's files only if it shows them.
    pub fn with_pictures(self, pictures: BTreeMap<String, Bytes>, reader: &'a PictureReader) -> Self {
        Self { pictures, reader: Some(reader), ..self }
    }

    pub fn until(self, cancellation: Cancellation) -> Self {
        Self { cancellation, ..self }
    }

    fn template_file(&self, name: &str) -> FileResult<Bytes> {
        let bytes = self.templates.read(name)?;
        let Some(reader) = self.reader else { return Ok(bytes) };
        let clean = reader.for_template(name, bytes, self.templates);
        clean.map_err(|error| FileError::Other(Some(format!("{error:#}").into())))
    }

    /// Every file that the document was made from.
    pub fn into_files(self) -> BTreeMap<String, Bytes> {
        self.files.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

fn name_of(id: FileId) -> FileResult<&'static str> {
    match id.get().root() {
        VirtualRoot::Project => Ok(id.get().vpath().get_without_slash()),
        VirtualRoot::Package(_) => Err(FileError::Other(Some(
            "packages need the network; copy the package's files into the templates folder".into(),
        ))),
    }
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.fonts.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let (name, bytes) = (name_of(id)?, self.file(id)?);
        if let Some((_, source)) = locked(&self.templates.parsed).get(name).filter(|(known, _)| *known == bytes) {
            return Ok(source.clone());
        }
        let text = files::decode(&bytes);
        files::check_decoded(name.as_ref(), &text).map_err(|error| FileError::Other(Some(error.to_string().into())))?;
        let source = Source::new(id, text);
        locked(&self.templates.parsed).insert(name.to_owned(), (bytes, source.clone()));
        Ok(source)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let name = name_of(id)?;
        if let Some(bytes) = locked(&self.files).get(name) {
            return Ok(bytes.clone());
        }
        let bytes = self.pictures.get(name).cloned().map_or_else(|| self.template_file(name), Ok)?;
        Ok(locked(&self.files).entry(name.to_owned()).or_insert(bytes).clone())
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.cancellation.check();
        self.fonts.faces.get(index).cloned()
    }

    fn today(&self, _offset: Option<Duration>) -> Option<Datetime> {
        None
    }
}
