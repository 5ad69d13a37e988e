//! Whom a book speaks to, and what it calls its levels.

use super::Contents;
use super::layout::has_small_grids;
use crate::book::{Audience, Book, Section};
use crate::language::{Narrator, Phrases, Wording, with_words_changed};
use crate::model::{Figure, Level, Variant};

/// How a book speaks in its lessons and hints.
#[derive(Clone, Copy)]
pub(super) struct Voice<'a> {
    pub book: &'a Book,
    pub words: &'a Phrases,
    pub is_for_children: bool,
}

impl<'a> Voice<'a> {
    pub fn narrator(self, figure: &'a Figure) -> Narrator<'a> {
        Narrator { words: self.words, figure, symbols: &self.book.symbols }
    }
}

impl Contents<'_> {
    pub(super) fn voice(&self) -> Voice<'_> {
        Voice { book: self.book, words: &self.fitted_words, is_for_children: self.is_for_children }
    }
}

impl Book {
    /// Whether it speaks to children, if it has these variants.
    pub fn is_for_children(&self, variants: impl IntoIterator<Item = Variant>) -> bool {
        match self.audience {
            Some(audience) => audience == Audience::Children,
            // A small calcudoku or futoshiki is what a newspaper prints for adults.
            None => !self.large_print && variants.into_iter().all(|it| it.is_sudoku() && has_small_grids(it)),
        }
    }

    /// Its phrases in the forms that suit its readers, its puzzles, its symbols and the names of its levels. The book
    /// file's own words stay as they were typed.
    pub(super) fn fitted_words(&self, sections: &[Section], for_children: bool) -> Phrases {
        let mut ours = self.language.reworded(!self.symbols.are_numbers(), for_children);
        if !sections.iter().flat_map(|section| &section.records).all(|record| record.variant().is_sudoku()) {
            self.language.reword_for_any_puzzle(&mut ours);
        }
        let mut words = self.words.applied_to(&ours);
        // Sparse is the one level that the rules name, and each section may call it otherwise.
        let usual = self.phrases().level(Level::Sparse);
        let mut names = Vec::new();
        for section in sections {
            let name = section.level_name(self).unwrap_or_else(|| usual.to_owned());
            if section.records.iter().any(|record| record.level() == Level::Sparse) && !names.contains(&name) {
                names.push(name);
            }
        }
        let has_sparse = !names.is_empty();
        if has_sparse {
            words
                .set("rules.no-clue", with_words_changed(words.get("rules.no-clue"), &[(usual, &words.one_of(names))]));
        }
        Wording { symbols: &self.symbols, for_children, has_sparse }.fit(&words)
    }
}

impl Section {
    /// What the book file calls the level of its puzzles: its `level_name`, or else a title that names only a level.
    pub(super) fn level_name(&self, book: &Book) -> Option<String> {
        let stated = self.stated(book)?;
        stated.level_name.clone().or_else(|| book.language.level_in_title(stated.title.as_deref()?))
    }
}
