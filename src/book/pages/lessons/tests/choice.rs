//! Which lessons and advice a book gets.

use super::*;
use crate::logic::solve;

fn records(ids: &[&str]) -> Vec<Record> {
    ids.iter().map(|id| Record::outside(generate(id.parse().unwrap()).unwrap(), None, None)).collect()
}

fn titles(chapter: &Chapter) -> Vec<&str> {
    chapter.lessons.iter().map(|lesson| lesson.title.as_str()).collect()
}

#[test]
fn a_course_has_every_technique_on_its_paths_and_no_other_advanced_one() {
    use Variant::*;
    let variants = [
        Classic, Size6, Sandwich, Killer, Jigsaw, Diagonal, Windoku, Twodoku, Kropki6, Calcudoku6, Futoshiki5, Kakuro6,
    ];
    for (variant, level) in
        variants.into_iter().flat_map(|variant| [(variant, Level::Gentle), (variant, Level::Expert)])
    {
        let puzzles = (1..=5).filter_map(|seed| generate(Id { variant, level, seed }).ok());
        let records = Vec::from_iter(puzzles.map(|verified| Record::outside(verified, None, None)));
        let steps = records.iter().flat_map(|record| solve(&record.verified));
        let on_paths = BTreeSet::from_iter(steps.map(|step| step.technique));
        for for_children in [false, true] {
            let needed = records.iter().flat_map(|record| record.techniques.iter()).collect();
            let topics = Course::new(variant, needed, for_children).topics;
            let taught = BTreeSet::from_iter(topics.iter().filter_map(|(topic, _)| topic.teaches));
            assert_eq!(&on_paths - &taught, BTreeSet::new(), "{variant} {level}");
            let advanced = Vec::from_iter(topics.iter().filter_map(|(topic, _)| topic.advanced_technique()));
            assert!(advanced.is_sorted() && advanced.iter().all(|it| on_paths.contains(it)), "{variant} {level}");
        }
    }
}

#[test]
fn every_lesson_that_a_book_can_need_has_its_words_and_no_box_where_there_is_none() {
    for (&variant, for_children) in Variant::ALL.iter().flat_map(|variant| [(variant, false), (variant, true)]) {
        let has_boxes = variant.figure().shape().units.contains(&UnitKind::Box);
        for (topic, _) in full_course(variant, for_children).topics {
            for text in topic.keys(Language::English.phrases()).map(|key| phrase(&key, english(variant))) {
                assert!(!text.contains('{') && (has_boxes || !text.contains("box")), "{variant}: {text}");
            }
        }
    }
}

#[test]
fn the_basic_lessons_and_their_advice_name_no_advanced_step() {
    let advanced = ["pair", "pointing", "pattern", "leftover", "hidden window", "hidden cage", "longest runs"];
    for &variant in Variant::ALL {
        let (course, words) = (Course::new(variant, TechniqueSet::default(), false), Language::English.phrases());
        let lessons = course.topics.iter().flat_map(|(topic, _)| topic.keys(words));
        let advice = course.advice.iter().flat_map(|name| ["routine", "tips"].map(|table| format!("{table}.{name}")));
        for key in lessons.chain(advice).filter(|key| words.find(key).is_some()) {
            let text = phrase(&key, english(variant)).to_lowercase();
            assert!(advanced.iter().all(|term| !text.contains(term)), "{variant}: {text}");
        }
    }
}

#[test]
fn a_pattern_is_taught_in_the_first_chapter_that_needs_it() {
    let with_pair = |variant| {
        let puzzles = (1..).filter_map(|seed| generate(Id { variant, level: Level::Expert, seed }).ok());
        let mut records = puzzles.map(|verified| Record::outside(verified, None, None));
        records.find(|record| record.rating.hardest == Technique::NakedPair).unwrap()
    };
    let in_book = [records(&["6x6-gentle-1"]).remove(0), with_pair(Variant::Jigsaw), with_pair(Variant::Classic)];
    let chapters = english_chapters(&in_book.each_ref().map(Record::variant), &in_book.each_ref(), false);
    let with_lesson = chapters.iter().filter(|chapter| titles(chapter).contains(&"The naked pair"));
    assert_eq!(Vec::from_iter(with_lesson.map(|chapter| chapter.variant)), [Variant::Jigsaw]);
    assert!(chapters.iter().flat_map(|chapter| &chapter.lessons).all(|lesson| lesson.example.is_some()));
}

#[test]
fn children_learn_notes_only_if_their_puzzles_need_them() {
    let puzzles = (1..200).filter_map(|seed| generate(Id { variant: Variant::Size6, level: Level::Expert, seed }).ok());
    let records = Vec::from_iter(puzzles.map(|verified| Record::outside(verified, None, None)));
    let has_notes =
        |record| titles(&english_chapters(&[Variant::Size6], &[record], true)[0]).contains(&"Make little notes");
    let hardest = |record: &&Record| record.rating.hardest;
    assert!(!has_notes(records.iter().min_by_key(hardest).unwrap()));
    assert!(has_notes(records.iter().max_by_key(hardest).unwrap()));
}

#[test]
fn a_rare_step_is_shown_in_the_first_of_the_books_own_puzzles_that_takes_it() {
    let records = records(&["classic-gentle-1", "classic-expert-17"]);
    let (own, technique) = (Vec::from_iter((1..).zip(&records)), records[1].rating.hardest);
    // No step passes for clear, and the lesson must still have one.
    let (number, instance) = search::own_instance(&Topic::general(technique, |_| false), &own).unwrap();
    assert_eq!((number, instance.moments()[0].step.technique), (2, technique));
}
