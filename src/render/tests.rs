//! Release 1's templates still draw a walk. No command takes a user's, so `tests/cli/release_1` cannot try it.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Typesetter, embedded_templates};
use crate::book::{Book, walk_data};
use crate::offer::generate;

fn released() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release-1/templates")
}

fn draws_every_variants_walk(templates: &Path, label: &str) {
    let book = Book { templates: Some(templates.to_owned()), ..Book::default() };
    let typesetter = Typesetter::new(&book).unwrap();
    for id in ["sandwich-tough-7", "classic-expert-10", "windmill-gentle-1", "samurai-gentle-1"] {
        let data = walk_data(id, &generate(id.parse().unwrap()).unwrap(), &book);
        let walk = typesetter.plain("walk.typ", vec![data]).unwrap_or_else(|error| panic!("{label}, {id}: {error:#}"));
        assert!(walk.page_count() > 1 && walk.diagnostics.is_empty(), "{label}, {id}: {:?}", walk.diagnostics);
    }
}

#[test]
fn release_1_templates_draw_a_walk_all_together() {
    draws_every_variants_walk(&released(), "all");
}

#[test]
fn release_1_templates_draw_a_walk_each_alone() {
    for (name, current) in embedded_templates() {
        if let Ok(old) = fs::read(released().join(&name))
            && old != current
        {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(&name), old).unwrap();
            draws_every_variants_walk(folder.path(), &name);
        }
    }
}

#[test]
fn a_walk_whose_diagrams_lack_the_cages_is_refused() {
    let book = Book { templates: Some(released()), ..Book::default() };
    let data = walk_data("", &generate("killer-gentle-1".parse().unwrap()).unwrap(), &book);
    let refusal = Typesetter::new(&book).unwrap().plain("walk.typ", vec![data]).err().unwrap().to_string();
    assert!(refusal.contains("the steps: rule not drawn: the cages are missing"), "{refusal}");
}
