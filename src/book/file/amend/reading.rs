//! What can be read of a book file that may have wrong values, so that these can be mended one by one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml::{Table, Value};

use crate::book::file::{BookFile, KeyValue};
use crate::diagnostic::Diagnostic;

#[derive(Default)]
pub(crate) struct Reading {
    /// The paths that it names, as they lead from its folder.
    pub paths: BTreeSet<PathBuf>,
    /// Why it cannot be read as a whole.
    refusal: Option<Diagnostic>,
    /// Each smallest part that cannot be read, as a book file by itself, and why not.
    faults: Vec<(String, Diagnostic)>,
}

impl Reading {
    /// `table` is what TOML makes of `text`.
    pub(super) fn of(text: &str, table: &Table) -> Self {
        let mut reading = Self::default();
        reading.refusal = reading.read(text.to_owned());
        if !reading.is_sound() {
            reading.read_parts(&table.clone().into(), &|whole| whole);
        }
        reading
    }

    pub fn is_sound(&self) -> bool {
        self.refusal.is_none()
    }

    /// Refuses a fault that the file did not have `before`. It was never saved, so it has no line.
    pub fn check_is_no_worse(self, before: &Self) -> Result<()> {
        let mut new = self.faults.into_iter().filter(|(part, _)| before.faults.iter().all(|(old, _)| old != part));
        // A part by itself does not know its index in a list, and so cannot name its key.
        let fault =
            if before.is_sound() { self.refusal } else { new.next().map(|(_, it)| Diagnostic { key: None, ..it }) };
        fault.map_or(Ok(()), |fault| Err(Diagnostic { file: None, place: None, ..fault }.into()))
    }

    /// Notes the paths in `text`, or gives the reason why it is not a book file.
    fn read(&mut self, text: String) -> Option<Diagnostic> {
        let file = BookFile::parse(Path::new("book.toml"), text);
        let noted = file.map(|mut file| file.own.for_each_path(&mut |path| self.paths.extend([path.clone()])));
        noted.err().as_ref().map(Diagnostic::of)
    }

    /// Reads each key or item of `value` by itself. `file_with` gives the file that has nothing but such a value.
    fn read_parts(&mut self, value: &Value, file_with: &dyn Fn(Value) -> Value) {
        match value {
            Value::Table(table) => {
                for (name, part) in table {
                    self.read_part(part, &|part| file_with(Table::from_iter([(name.clone(), part)]).into()));
                }
            }
            Value::Array(items) => items.iter().for_each(|it| self.read_part(it, &|it| file_with(vec![it].into()))),
            _ => {}
        }
    }

    fn read_part(&mut self, part: &Value, file_with: &dyn Fn(Value) -> Value) {
        let text = toml::to_string(&file_with(part.clone())).unwrap_or_default();
        let Some(fault) = self.read(text.clone()) else { return };
        let known = self.faults.len();
        self.read_parts(part, file_with);
        // A key such as a first date cannot stand by itself, so the fault of the whole goes before those of its parts.
        match self.faults[known..].iter().position(|(_, inner)| inner.cause == fault.cause) {
            Some(index) => self.faults.swap(known, known + index),
            None => self.faults.insert(known, (text, fault)),
        }
    }
}
