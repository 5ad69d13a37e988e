//! The lesson on a technique that a section `needs`.

use super::Topic::{self, *};
use super::{Example, Lesson, Said, phrase, search};
use crate::catalog::Record;
use crate::language::{Moment, Narrator};
use crate::logic::Technique;
use crate::model::Variant;

/// Nothing, if the book teaches it elsewhere. `course` has the topics that it teaches for this variant.
pub(super) fn lesson(
    (variant, technique): (Variant, Technique),
    course: &[Topic],
    in_book: &[&Record],
    narrator: Narrator,
    said: &mut Said,
) -> Option<Lesson> {
    let topics = topics_teaching(technique);
    if topics.iter().any(|topic| course.contains(topic)) {
        return None;
    }
    // Under the title of the usual lesson, if there is one, so that no other chapter has that as well.
    let usual = topics.first().map(|topic| topic.title_keys(variant).remove(0));
    let title = said.new_title(&usual.unwrap_or_else(|| format!("technique.{technique}")), narrator)?;
    let text = phrase(&format!("method.{technique}"), narrator);
    Some(Lesson { title, text, map: None, example: example(variant, technique, in_book, narrator) })
}

/// From a puzzle like the book's, or else, for a technique that is too rare, from the book's own.
fn example(variant: Variant, technique: Technique, in_book: &[&Record], narrator: Narrator) -> Option<Example> {
    let needs_it = |record: &Record| record.variant() == variant && record.rating.hardest == technique;
    let (number, record) = (1..).zip(in_book).find(|(_, record)| needs_it(record))?;
    if let Some(found) = record.id().and_then(|like| search::of_technique(technique, like, in_book)) {
        return Some(Example::of_step(&found.moments()[0], narrator));
    }
    let moment = Moment::path(&record.verified).into_iter().find(|moment| moment.step.technique == technique)?;
    let Example { diagram, caption } = Example::of_step(&moment, narrator);
    Some(Example {
        diagram,
        caption: narrator.words.fill("lessons.own-example", &[("number", &number), ("caption", &caption)]),
    })
}

/// The lessons of any course that teach a technique, the most general first.
pub(super) fn topics_teaching(technique: Technique) -> &'static [Topic] {
    use Technique as T;
    match technique {
        T::CarryOver => &[CarryOver],
        T::FullHouse => &[FullHouse, LastGap],
        T::SharedCell => &[SharedCell],
        T::HiddenSingleBox => &[HiddenSingle, RegionSingle, OnlyPlace],
        T::NakedSingle => &[NakedSingle, OnlyFit],
        T::Pointing => &[Pointing, RegionLine, FirstNotes],
        T::NakedPair => &[NakedPair],
        T::HiddenWindow => &[HiddenWindow],
        T::CommonPeer => &[CommonPeer],
        T::Leftovers => &[Leftovers],
        T::SandwichEnd => &[Clue35],
        T::SandwichCrusts => &[Crusts],
        T::SandwichSum => &[Sum],
        T::SandwichOutside => &[Outside],
        T::CageLastCell => &[LastCell],
        T::CageOneSet => &[OneSet],
        T::SingleInnie => &[Innie],
        T::SingleOutie => &[Outie],
        T::CageNotes => &[CageNotes],
        T::CageNeeds => &[CageNeeds],
        T::HiddenCage => &[HiddenCage],
        T::HiddenSingleLine | T::Claiming | T::HiddenPair | T::NakedTriple | T::HiddenTriple | T::Trial => &[],
        T::SandwichLastCell | T::SandwichNotesSum | T::SandwichNotesCrusts | T::SandwichCases => &[],
        T::SandwichCrossing | T::CageSets | T::InOutDifference | T::XWing | T::Swordfish | T::XyWing | T::XyzWing => {
            &[]
        }
        T::Skyscraper | T::Kite | T::WWing | T::Colouring | T::XyChain | T::MixedChain => &[],
    }
}
