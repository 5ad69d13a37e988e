//! Samples of all the JSON that gridpress writes, flattened so that keys can be listed and picked.

use std::sync::LazyLock;

use serde_json::Value;

use super::{VARIANTS, folder_of_books};
use crate::pdf;
use crate::support::Folder;

pub const LANGUAGES: [&str; 4] = ["en", "de", "fr", "es"];

pub struct Sample {
    pub name: String,
    /// Each value under its key, such as `key explain.units[].grid`, with an object's keys in sorted order.
    pub entries: Vec<(String, String)>,
}

pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let folder = folder_of_books();
    let export = folder.run("export --level gentle --seeds 1..3 --format jsonl").succeeds().out;
    let mut samples = vec![Sample::new("export jsonl".into(), "export", &export)];
    for (variant, language) in VARIANTS.iter().flat_map(|variant| LANGUAGES.map(|language| (variant, language))) {
        let steps = explain(&folder, variant, &format!("--format jsonl --language {language}"));
        samples.push(Sample::new(format!("explain jsonl {variant} {language}"), "explain", &steps));
    }
    samples.extend(book_data(&folder));
    samples.extend(single_data(&folder));
    samples
});

/// The steps of an easy puzzle and a hard one.
pub fn explain(folder: &Folder, variant: &str, flags: &str) -> String {
    let hard = if variant == "classic" { "expert-10" } else { "tough-7" };
    ["gentle-1", hard].map(|id| folder.run(&format!("explain {variant}-{id} {flags}")).succeeds().out).concat()
}

fn book_data(folder: &Folder) -> Vec<Sample> {
    let mut samples = Vec::new();
    for (name, command, place, files) in [
        ("mixed", "book mixed.toml", "data", &["settings", "book", "puzzles"][..]),
        ("outside", "book outside.toml --large-print", "data", &["settings", "book", "puzzles"]),
        ("french", "book range.toml", "data", &["settings", "puzzles"]),
        ("spanish", "book --level gentle --count 1 --language es --hints", "data", &["settings", "book"]),
        ("home", "cover mixed.toml --no-lessons", "cover/data", &["settings", "cover"]),
        (
            "press",
            "cover --variant classic --count 4 --trim 6x9 --printer ingram --spine-width 1mm --no-lessons -o press.pdf",
            "cover/data",
            &["settings", "cover"],
        ),
    ] {
        folder.run(&format!("{command} --typst {name}")).succeeds();
        for file in files {
            let json = folder.text(&format!("{name}/{place}/{file}.json"));
            samples.push(Sample::new(format!("data {name} {file}.json"), file, &json));
        }
    }
    samples
}

/// `show` has no `--typst`, so a template prints its data.
fn single_data(folder: &Folder) -> [Sample; 4] {
    let template = "#set page(width: auto)\n#set text(font: \"Inter\", features: (calt: 0))\n\
        #read(\"data/single.json\").replace(\"\u{a0}\", \"_\")";
    folder.write("echo.toml", "templates = 'echo'").write("echo/single.typ", template);
    VARIANTS.map(|variant| {
        folder.run(&format!("show {variant}-gentle-1 --book echo.toml -o echo.pdf")).succeeds();
        Sample::new(format!("data {variant} single.json"), "single", &pdf::read(folder.bytes("echo.pdf"))[0].text())
    })
}

impl Sample {
    /// `json` holds one value, or one a line.
    fn new(name: String, root: &str, json: &str) -> Self {
        let mut sample = Self { name, entries: Vec::new() };
        for value in serde_json::Deserializer::from_str(json).into_iter() {
            sample.add(format!("key {root}"), &value.unwrap());
        }
        sample
    }

    fn add(&mut self, key: String, value: &Value) {
        let shown = match value {
            Value::Object(_) => "object".to_owned(),
            Value::Array(items) => format!("{} items", items.len()),
            // The last bits of a length follow the order of its arithmetic.
            Value::Number(number) if number.is_f64() => format!("{:.6}", number.as_f64().unwrap()),
            plain => plain.to_string(),
        };
        self.entries.push((key.clone(), shown));
        for item in value.as_array().into_iter().flatten() {
            self.add(format!("{key}[]"), item);
        }
        let mut fields: Vec<_> = value.as_object().into_iter().flatten().collect();
        fields.sort_by_key(|(name, _)| *name);
        for (name, field) in fields {
            self.add(format!("{key}.{name}"), field);
        }
    }
}
