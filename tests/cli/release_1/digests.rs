//! Outputs that may change, but only on purpose.

use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use sha2::{Digest, Sha256};

use super::json::{LANGUAGES, SAMPLES, explain};
use super::{VARIANTS, frozen, frozen_names};
use crate::pdf;
use crate::support::{Folder, rows};

const RECORD: &str = "RECORD_DIGESTS=1 cargo test --test cli release_1::digests";

/// Each output by its name.
type Outputs = BTreeMap<String, String>;

#[test]
fn outputs_are_as_recorded() {
    let folder = Folder::new();
    let mut outputs = Outputs::new();
    for variant in VARIANTS {
        outputs.insert(format!("ratings {variant}"), ratings(&folder, variant));
        outputs.extend(explanations(&folder, variant));
        outputs.extend(shown(&folder, variant));
    }
    outputs.extend(json_with_released_keys());

    let lines: Vec<_> = outputs.iter().map(|(name, output)| format!("{} {name}", digest(output))).collect();
    if env::var_os("RECORD_DIGESTS").is_some() {
        fs::write(frozen("digests.txt"), lines.join("\n") + "\n").unwrap();
    }
    let recorded = fs::read_to_string(frozen("digests.txt")).unwrap();
    let changed: Vec<_> = lines.iter().filter(|line| !recorded.lines().any(|old| old == *line)).collect();
    assert!(recorded.lines().eq(&lines), "these have changed: {changed:#?}\nif that is meant, run: {RECORD}");
}

fn digest(output: &str) -> String {
    assert!(!output.is_empty());
    Sha256::digest(output)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn ratings(folder: &Folder, variant: &str) -> String {
    let last_seed = if ["sandwich", "classic"].contains(&variant) { 100 } else { 12 };
    let export = format!("export --variant {variant} --level gentle,standard,tough,expert --seeds 1..{last_seed}");
    let rows = rows(&folder.run(&export).succeeds().out);
    rows.iter().map(|row| format!("{} {} {}\n", row["id"], row["rating"], row["technique"])).collect()
}

fn explanations(folder: &Folder, variant: &str) -> Outputs {
    let text = |language| {
        (format!("explain text {variant} {language}"), explain(folder, variant, &format!("--language {language}")))
    };
    let mut outputs = Outputs::from(LANGUAGES.map(text));
    folder.run(&format!("explain {variant}-standard-7 -o walk.pdf")).succeeds();
    let pages = pdf::read(folder.bytes("walk.pdf"));
    outputs.insert(format!("explain pdf {variant}"), pages.iter().map(pdf::Page::text).collect());
    outputs
}

fn shown(folder: &Folder, variant: &str) -> Outputs {
    let mut formats = vec!["text", "text --solution", "code", "code --solution", "lp", "lp --other-solution"];
    formats.extend(match variant {
        "classic" => &["link", "sdk"][..],
        "sandwich" => &["link"],
        _ => &[],
    });
    let show = |flags: &str| folder.run(&format!("show {variant}-standard-7 {flags}")).succeeds().out;
    let text = |format| (format!("show {variant} {format}"), show(&format!("--format {format}")));
    let mut outputs: Outputs = formats.into_iter().map(text).collect();
    show("--solution -o answer.svg");
    outputs.insert(format!("show {variant} svg"), folder.text("answer.svg"));
    outputs
}

/// Keys that came later are left out, and with them added phrases and figures.
fn json_with_released_keys() -> Outputs {
    let released: HashSet<_> = frozen_names().collect();
    let text = |entries: &[(String, String)]| {
        let kept = entries.iter().filter(|(key, _)| released.contains(key.as_str()));
        kept.map(|(key, value)| format!("{key} {value}\n")).collect()
    };
    SAMPLES.iter().map(|sample| (sample.name.clone(), text(&sample.entries))).collect()
}
