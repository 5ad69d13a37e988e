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
    /// Each smallest part that cannot be read, as a book file by itself, and why not.
    faults: Vec<(String, anyhow::Error)>,
}

impl Reading {
    /// `table` is what TOML makes of `text`.
    pub(super) fn of(text: &str, table: &Table) -> Self {
        let mut reading = Self::default();
        if let Err(error) = reading.read(text.to_owned()) {
            reading.read_parts(&table.clone().into(), &|whole| whole);
            if reading.faults.is_empty() {
                reading.faults.push((String::new(), error));
            }
        }
        reading
    }

    pub fn is_sound(&self) -> bool {
        self.faults.is_empty()
    }

    /// Refuses a fault that the file did not have `before`. It was never saved, so it has no line.
    pub fn check_is_no_worse(self, before: &Self) -> Result<()> {
        let mut new = self.faults.into_iter().filter(|(part, _)| before.faults.iter().all(|(old, _)| old != part));
        let Some((_, error)) = new.next() else { return Ok(()) };
        Err(Diagnostic { file: None, place: None, ..error.downcast()? }.into())
    }

    fn read(&mut self, text: String) -> Result<()> {
        let mut file = BookFile::parse(Path::new("book.toml"), text)?;
        file.own.for_each_path(&mut |path| self.paths.extend([path.clone()]));
        Ok(())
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
        let Err(error) = self.read(text.clone()) else { return };
        let known = self.faults.len();
        self.read_parts(part, file_with);
        // A key that cannot stand without another, such as a first date, fails by itself for that reason alone.
        let cause = |error: &anyhow::Error| error.downcast_ref::<Diagnostic>().map(|it| it.cause.clone());
        let mut within = self.faults.split_off(known);
        within.sort_by_key(|(_, other)| cause(other) != cause(&error));
        if within.first().is_none_or(|(_, other)| cause(other) != cause(&error)) {
            self.faults.push((text, error));
        }
        self.faults.append(&mut within);
    }
}
