//! Release 1's templates still build its variants. No command takes a user's `walk.typ`, so `render` tests that.

use rayon::prelude::*;

use super::{VARIANTS, frozen_files};
use crate::pages::assert_printed_truly;
use crate::support::Folder;

const WORDS: &str = "templates = 'own'\nsubtitle = 'Sub'\nauthor = 'Writer'\npublisher = 'House'\nyear = 2026\n\
    isbn = '978-0-306-40615-7'\ndedication = 'For you'\nintroduction = 'Before'\nplay_url = 'https://example.org/'\n\
    closing = [{ title = 'End', text = 'After' }]\n";

fn builds_every_variant(templates: &[(String, Vec<u8>)]) {
    let folder = Folder::new();
    for (name, bytes) in templates {
        folder.write(&format!("own/{name}"), bytes);
    }
    let names: Vec<_> = templates.iter().map(|(name, _)| name.as_str()).collect();
    let run = |words: &str| {
        let outcome = folder.run(words);
        // A cover with an ISBN gets a barcode by default, which release 1's could not draw.
        let mut warnings = outcome.err.lines().filter(|line| line.contains("warning"));
        let is_sound = outcome.code == 0 && warnings.all(|line| line.contains("the cover has no barcode, since own/"));
        assert!(is_sound, "`{words}` with {names:?}:\n{}", outcome.err);
    };

    let sections = VARIANTS.map(|variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\ncount = 1\n"));
    folder.write("book.toml", WORDS.to_owned() + &sections.concat());
    run("book book.toml --hints --typst sources");
    assert_printed_truly(&folder, VARIANTS.len());
    for (variant, section) in VARIANTS.iter().zip(&sections) {
        folder.write(&format!("{variant}.toml"), WORDS.to_owned() + section);
        run(&format!("cover {variant}.toml --no-lessons --typst sources"));
        run(&format!("show {variant}-gentle-1 --solution --book book.toml -o {variant}.svg"));
    }

    // A file that is no longer read would build, but lose its user's design.
    for name in names.iter().filter(|name| !["single.typ", "walk.typ"].contains(name)) {
        let is_among = |sources| folder.path(sources).join(name).is_file();
        assert!(is_among("sources") || is_among("sources/cover"), "{name} is no longer read");
    }
}

#[test]
fn all_together() {
    builds_every_variant(&frozen_files("templates"));
}

#[test]
fn each_alone_among_the_current_ones() {
    let current = Folder::new();
    current.run("init --templates").succeeds();
    let mut changed = frozen_files("templates");
    changed.retain(|(name, bytes)| current.bytes(&format!("templates/{name}")) != *bytes);
    changed.par_chunks(1).for_each(builds_every_variant);
}
