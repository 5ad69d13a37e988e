//! One book file as it was typed, and the settings that come of it and of the volumes before it.

use std::collections::{BTreeSet, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use toml::de::{DeTable, Deserializer};
use toml::{Table, Value};

use super::{Book, Editions, Isbn, KeyValue, Overrides, SectionFile, Trim, Whole, edition, mistakes, spelling};
use crate::diagnostic::{Diagnostic, Place};
use crate::files;

#[derive(Clone, Debug)]
pub(crate) struct BookFile {
    /// Where it is, or would be if it were saved.
    pub path: PathBuf,
    pub text: String,
    /// What it says by itself. Its paths lead from the working folder.
    pub own: Book,
    /// The keys as they were stated, which tells a key that has its default from one that was left out.
    stated: Value,
}

impl BookFile {
    pub const LIMIT_MIB: u64 = 4;

    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path, files::decode(&files::read_limited(path, Self::LIMIT_MIB)?))
    }

    /// The file that `text` would be if it were saved at `path`.
    pub fn parse(path: &Path, text: String) -> Result<Self> {
        mistakes::check_is_plain(path, &text)?;
        files::check_decoded(path, &text)?;
        let toml = spelling::as_toml(&text);
        let explain = |error: toml::de::Error| {
            mistakes::explain(&toml, error.span().map_or(0, |span| span.start), error.message()).in_file(path)
        };
        let tree = DeTable::parse(&toml).map_err(explain)?;
        if let Some(offset) = spelling::escaped_path(tree.get_ref(), &toml) {
            bail!(mistakes::explain(&toml, offset, mistakes::BACKSLASH_IN_PATH).in_file(path));
        }
        if let Some(fault) = Editions::fault_in(tree.get_ref(), &toml) {
            bail!(fault.in_file(path));
        }
        let mut own = Book::deserialize(Deserializer::from(tree.clone())).map_err(explain)?;
        let sections = tree.get_ref().get("section").and_then(|sections| sections.get_ref().as_array());
        for (index, (section, typed)) in own.sections.iter().zip(sections.into_iter().flatten()).enumerate() {
            let place = || Place::of(typed.span().start, &toml);
            section.check(index).map_err(|error| Diagnostic::of(&error).in_file(path).at(place()))?;
        }
        let stated = Table::deserialize(Deserializer::from(tree)).map_err(explain)?.into();
        own.check_prose().map_err(|error| Diagnostic::of(&error).in_file(path))?;
        for (name, keys) in own.editions.iter() {
            let fault = |error| Diagnostic::error(format!("in the edition `{name}`: {error}")).in_file(path);
            keys.check_prose().map_err(fault)?;
        }

        let folder = path.parent().unwrap_or(Path::new(""));
        own.for_each_path(&mut |relative| *relative = spelling::path_from(folder, relative));
        Ok(Self { path: path.to_owned(), text, own, stated })
    }

    /// The book's own interior.
    pub fn pdf(&self) -> PathBuf {
        self.own.output.clone().unwrap_or_else(|| self.path.with_extension("pdf"))
    }

    /// The book's own manifest, which holds its puzzles.
    pub fn manifest(&self) -> PathBuf {
        self.pdf().with_extension("csv")
    }

    /// The names of its editions, with those that it has from earlier volumes.
    pub fn edition_names(&self) -> Result<BTreeSet<String>> {
        let earlier = self.earlier_volumes()?;
        Ok(earlier.iter().chain([self]).flat_map(|file| file.own.editions.names()).map(str::to_owned).collect())
    }

    pub(super) fn stated_in_edition(&self, name: &str) -> Option<&Value> {
        self.stated.get(edition::KEY)?.get(name)
    }

    /// The volumes that `after` leads to, from the first of the series on.
    pub fn earlier_volumes(&self) -> Result<Vec<Self>> {
        let (mut volumes, mut seen) = (Vec::<Self>::new(), HashSet::new());
        while let Self { path, own: Book { after: Some(named), .. }, stated, .. } = volumes.last().unwrap_or(self) {
            let cause = || format!("{}: cannot follow `after = {}`", path.display(), stated["after"]);
            // Without this, the path would grow by a `..` with every volume.
            let earlier = files::real_place(named).with_context(|| files::cannot_read(named)).with_context(cause)?;
            ensure!(
                seen.insert(earlier.clone()),
                "{}: the volumes follow each other in a circle; remove `after` from the first",
                path.display()
            );
            volumes.push(Self::read(&earlier).with_context(cause)?);
        }
        volumes.reverse();
        Ok(volumes)
    }
}

impl Book {
    /// The settings of the book file at `path`, for a use that needs only its look.
    pub fn read(path: &Path) -> Result<Self> {
        let file = BookFile::read(path)?;
        Self::resolve(file.earlier_volumes()?.iter().chain([&file]), &Overrides::default())
    }

    /// The settings of the last of these `volumes`. Each takes from the one before it the keys that it does not state.
    ///
    /// The sections are the last volume's own, since those that it would inherit depend on what has been built.
    pub fn resolve<'a>(volumes: impl IntoIterator<Item = &'a BookFile>, overrides: &Overrides) -> Result<Self> {
        let volumes = Vec::from_iter(volumes);
        let book = Self::of_volumes(&volumes)?.finish(volumes.iter().map(|file| &file.stated), overrides)?;
        book.check_notice(volumes.last().map(|file| &file.stated), "volume")
    }

    /// Like [`Self::resolve`], for the edition `name` of a book that has these `sections`.
    pub fn resolve_edition(
        volumes: &[&BookFile],
        name: &str,
        sections: Vec<SectionFile>,
        overrides: &Overrides,
    ) -> Result<Self> {
        let mut book = Self { sections, ..Self::of_volumes(volumes)? };
        book.enter_edition(name, volumes);
        let stated = volumes.iter().flat_map(|file| [&file.stated].into_iter().chain(file.stated_in_edition(name)));
        book.finish(stated, overrides)?
            .check_notice(volumes.last().and_then(|file| file.stated_in_edition(name)), "edition")
    }

    /// Refuses a copyright notice that this volume or edition has taken over, if it would print another one's ISBN.
    /// `own` is what it states for itself.
    fn check_notice(self, own: Option<&Value>, kind: &str) -> Result<Self> {
        let is_taken_over = self.pages.copyright && own.is_none_or(|own| own.get("copyright").is_none());
        let typed = Vec::from_iter(self.copyright.iter().filter(|_| is_taken_over).flat_map(|text| Isbn::all_in(text)));
        // A notice may list the ISBN of every edition.
        let is_listed = self.isbn.as_ref().is_some_and(|isbn| typed.iter().any(|it| it.digits() == isbn.digits()));
        if let Some(isbn) = typed.first().filter(|_| !is_listed) {
            let cause = format!("this {kind} takes over a `copyright` with the ISBN {isbn}, which is not its own");
            let remedy = format!("move that number to `isbn`, or give this {kind} a `copyright` of its own");
            bail!(Diagnostic::error(cause).remedy(remedy).key("copyright"));
        }
        Ok(self)
    }

    fn of_volumes(volumes: &[&BookFile]) -> Result<Self> {
        let mut book = Self::default();
        for (place, file) in volumes.iter().enumerate() {
            if place > 0 && file.own.volume.is_none() {
                book.volume = Some(book.next_volume()?);
            }
            book.forget_own();
            // What one volume keeps out stays out of all that follow it.
            let (exclude, rejected) = (mem::take(&mut book.exclude), mem::take(&mut book.rejected));
            book.overlay(file.own.clone(), &file.stated);
            book.exclude.extend(exclude);
            book.rejected.extend(rejected);
            book.origins.add_book_file(file);
        }
        Ok(book)
    }

    /// Lays `overrides` over the settings that came of the `stated` tables, and reads the files of prose.
    fn finish<'a>(mut self, mut stated: impl Iterator<Item = &'a Value>, overrides: &Overrides) -> Result<Self> {
        self.overlay(overrides.keys.clone().try_into()?, &overrides.keys.clone().into());
        if self.booklet && !stated.any(|keys| keys.get("trim").is_some()) && !overrides.keys.contains_key("trim") {
            self.trim = Trim::HALF_LETTER;
        }
        // These two are not read, and so must not pass for inputs.
        (self.output, self.after) = (None, None);
        self.read_prose()?;
        Ok(self)
    }

    /// A book with no `volume` is the first.
    pub fn next_volume(&self) -> Result<Whole<u16>> {
        let next = self.volume.map_or(1, |volume| volume.0).checked_add(1);
        next.map(Whole)
            .with_context(|| format!("volume {} is the last that there can be; start a new series", u16::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<BookFile> {
        BookFile::parse(Path::new("book.toml"), text.to_owned())
    }

    fn error(text: &str) -> String {
        parse(text).unwrap_err().to_string().replace("book.toml, ", "")
    }

    #[test]
    fn unknown_keys_and_values_get_their_line_and_the_nearest_spelling() {
        assert!(
            error("title = 'A'\n\nsubtitel = 'B'")
                .starts_with("line 3: unknown setting `subtitel`; the nearest is `subtitle`")
        );
        assert!(
            error("[[section]]\nlevel = 'gentel'")
                .starts_with("line 2: unknown level `gentel`; the nearest is `gentle`")
        );
        assert!(
            error("[pages]\nlesons = false").starts_with("line 2: unknown setting `lesons`; the nearest is `lessons`")
        );
    }

    #[test]
    fn a_key_gets_a_guess_only_if_one_is_near() {
        for key in ["edition", "price", "name", "date", "description"] {
            assert!(!error(&format!("{key} = 1")).contains("nearest"), "{}", error(&format!("{key} = 1")));
        }
        for (key, meant) in
            [("Title", "title"), ("autor", "author"), ("intro", "introduction"), ("large-print", "large_print")]
        {
            assert!(error(&format!("{key} = 1")).contains(&format!("the nearest is `{meant}`")), "{key}");
        }
    }

    #[test]
    fn a_key_in_another_table_is_told_its_place() {
        for (text, remedy) in [
            ("[[section]]\nauthor = 'A'", "move it above the first line in brackets"),
            ("count = 3", "move it under [[section]]"),
            ("blurb = 'A'", "move it under [cover]"),
        ] {
            assert!(error(text).contains(remedy), "{text}: {}", error(text));
        }
    }

    #[test]
    fn no_slip_of_one_character_makes_the_explanation_panic() {
        let text = "title = \"É\" # é\nfonts = [\n'é',\n]\ndedication = \"\"\"\né\"\"\"\neconomy = yes\n[[section]]\ncycle = ['4x4']";
        for (offset, symbol) in text.char_indices() {
            for slip in ["", "“", "\"", "'", "\\", "#", "[", "]", "{", "=", ":", "\n", "\r", "é"] {
                let typed = [&text[..offset], slip, &text[offset + symbol.len_utf8()..]].concat();
                assert!(parse(&typed).err().is_none_or(|error| error.to_string().contains(", line ")), "{typed}");
            }
        }
    }

    #[test]
    fn a_section_with_two_sources_is_named_by_its_line() {
        assert!(
            error("[[section]]\n\n[[section]]\ncount = 2\nseeds = '1..2'")
                .starts_with("line 3: a section takes only one")
        );
    }

    #[test]
    fn numbers_may_be_quoted_or_bare() {
        let book =
            parse("year = '2026'\nisbn = 9780306406157\n[[section]]\nfrom_seed = '18446744073709551615'").unwrap().own;
        assert_eq!(book.year.unwrap().0, 2026);
        assert_eq!(book.sections[0].from_seed.unwrap().0, u64::MAX);
    }

    #[test]
    fn a_later_volume_takes_what_it_does_not_state_but_nothing_that_is_one_books_own() {
        let first = "title = 'A'\nisbn = 9780306406157\nlarge_print = true\nrejected = ['4x4-gentle-1']\n\
            [pages]\nrules = false\n[cover]\ncolour = 'red'\nimage = 'a.png'\npuzzle = 2";
        let second = "large_print = false\nrejected = ['4x4-gentle-2']\n[pages]\nhints = true\n[cover]\nart = 'b.png'";
        let files = [first, second].map(|text| parse(text).unwrap());
        let expected = "title = 'A'\nvolume = 2\nrejected = ['4x4-gentle-2', '4x4-gentle-1']\n\
            [pages]\nrules = false\nhints = true\n[cover]\ncolour = '#b8262c'\nart = 'b.png'";
        let book = Book::resolve(&files, &Overrides::default()).unwrap();
        assert_eq!(book.to_toml(), Some(expected.parse::<Table>().unwrap().into()));
    }
}
