//! What one lesson teaches, and which steps are clear examples of it.

use serde::Serialize;

use super::Diagram;
use crate::language::{Moment, Narrator, Phrases};
use crate::logic::Technique;

/// The subject of one lesson.
#[derive(Clone, Copy)]
pub(crate) struct Topic {
    /// It completes the keys of the lesson's title and text.
    pub name: &'static str,
    /// The technique of the step in its example, if that matters.
    pub technique: Option<Technique>,
    /// The technique that it teaches, unless it shows only one case of that.
    pub teaches: Option<Technique>,
    /// Its text is the one that suits its technique in any puzzle, even if there is another under its name.
    pub is_general: bool,
    /// Whether a step is a clear example. Without this test, the lesson has no example.
    pub is_clear: Option<fn(&Moment) -> bool>,
    /// The same for a step and the next, where the example needs two.
    pub is_clear_pair: Option<fn(&Moment, &Moment) -> bool>,
    /// The example shows the second step of that pair, although the first decides which pair is the clearest.
    pub shows_second: bool,
    /// Makes the example from the path that begins with its step.
    pub example: fn(&[Moment], Narrator) -> Example,
}

/// A diagram, and the words that go with it.
#[derive(Serialize)]
pub(crate) struct Example {
    pub diagram: Diagram,
    pub caption: String,
}

impl Example {
    pub fn of_step(moment: &Moment, narrator: Narrator) -> Self {
        let narrator = Narrator { figure: moment.board.figure(), ..narrator };
        Self { diagram: Diagram::of_step(moment, narrator), caption: narrator.tell(moment) }
    }
}

impl Topic {
    /// The lesson on a technique, under its own name, with any step that rests on no earlier strike for an example.
    pub const fn of(technique: Technique) -> Self {
        Self::general(technique, |moment| moment.step.struck_earlier.is_empty())
    }

    /// The same, with an example that `is_clear`.
    pub const fn general(technique: Technique, is_clear: fn(&Moment) -> bool) -> Self {
        Self { is_general: true, ..Self::named(technique.name(), technique, is_clear) }
    }

    /// A lesson with phrases of its own, whose example is a step of `technique` that `is_clear`.
    pub const fn named(name: &'static str, technique: Technique, is_clear: fn(&Moment) -> bool) -> Self {
        Self { technique: Some(technique), teaches: Some(technique), is_clear: Some(is_clear), ..Self::in_words(name) }
    }

    /// A lesson with no example.
    pub const fn in_words(name: &'static str) -> Self {
        Self {
            name,
            technique: None,
            teaches: None,
            is_general: false,
            is_clear: None,
            is_clear_pair: None,
            shows_second: false,
            example: |path, narrator| Example::of_step(&path[0], narrator),
        }
    }

    /// The same lesson, marked as teaching only one case of its technique.
    pub const fn in_part(self) -> Self {
        Self { teaches: None, ..self }
    }

    /// Its technique, if that is more than a gentle puzzle needs. Only a book that needs it has the lesson.
    pub(super) fn advanced_technique(&self) -> Option<Technique> {
        self.technique.filter(|technique| !technique.suits_gentle())
    }

    /// Whether any step of its technique would be a true example, even if not a clear one.
    pub(super) fn suits_any_step(&self) -> bool {
        self.teaches.is_some() && self.is_clear_pair.is_none()
    }

    /// The keys of its title and its text. Where it has no phrase of its own, it takes that of its technique.
    pub(super) fn keys(&self, words: &Phrases) -> [String; 2] {
        let own = |table| Some(format!("{table}.{}", self.name)).filter(|key| words.find(key).is_some());
        let general = |table| format!("{table}.{}", self.technique.map_or(self.name, Technique::name));
        [
            own("lesson-title").unwrap_or_else(|| general("technique")),
            own("lesson").filter(|_| !self.is_general).unwrap_or_else(|| general("method")),
        ]
    }

    /// Whether a path that is not empty begins with a clear example.
    pub(super) fn begins(&self, path: &[Moment]) -> bool {
        self.technique.is_none_or(|technique| technique == path[0].step.technique)
            && self.is_clear.is_some_and(|is_clear| is_clear(&path[0]))
            && self.is_clear_pair.is_none_or(|is_clear| path.get(1).is_some_and(|next| is_clear(&path[0], next)))
    }
}
