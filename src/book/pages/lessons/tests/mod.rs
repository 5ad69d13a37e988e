//! Each diagram is read as a reader would read it, and held against its position and its puzzle's answer.

mod choice;
mod killer;
mod patterns;
mod steps;
mod units;

use std::collections::{BTreeMap, BTreeSet};

use super::diagram::{Square, spot};
use super::search::{self, FIRST_SEED, Instance};
use super::*;
use crate::book::Book;
use crate::language::{Language, Moment, Symbols};
use crate::logic::Technique;
use crate::model::{Cell, Digit, DigitSet, Figure, Id, Level, Unit, UnitKind};
use crate::offer::generate;

fn english(variant: Variant) -> Narrator<'static> {
    Narrator { words: Language::English.phrases(), figure: variant.figure(), symbols: Symbols::NUMBERS }
}

/// The course of a book that needs all that the variant allows.
fn full_course(variant: Variant, for_children: bool) -> Course {
    let possible = Technique::ALL.iter().copied().filter(|technique| technique.can_be_hardest_in(variant));
    // A sudoku of four digits never needs more than the hidden singles.
    let occurs = |&technique: &Technique| variant != Variant::Size4 || technique <= Technique::HiddenSingleBox;
    Course::new(variant, possible.filter(occurs).collect(), for_children)
}

fn english_chapters(variants: &[Variant], in_book: &[&Record], is_for_children: bool) -> Vec<Chapter> {
    let (book, puzzles) = (Book::default(), Vec::from_iter(in_book.iter().map(|&record| (record.variant(), record))));
    chapters(variants, &puzzles, Voice { book: &book, words: book.phrases(), is_for_children })
}

/// The examples of the lessons that every book of the variant has.
fn basic_examples(variant: Variant, in_book: &[&Record]) -> BTreeMap<&'static str, Instance> {
    search::instances(&Course::new(variant, TechniqueSet::default(), false).topics, in_book)
}

struct Reading<'a> {
    figure: &'a Figure,
    diagram: &'a Diagram,
}

impl Reading<'_> {
    fn squares(&self, test: impl Fn(&Square) -> bool) -> Vec<&Square> {
        self.diagram.squares.iter().filter(|square| test(square)).collect()
    }

    fn marked(&self, emphasis: Emphasis) -> Vec<&Square> {
        self.squares(|square| square.emphasis == Some(emphasis))
    }

    fn struck(&self) -> Vec<&Square> {
        self.squares(|square| !square.struck.is_empty())
    }

    fn target(&self) -> &Square {
        let [target] = self.marked(Emphasis::Target)[..] else { panic!("there is not exactly one target") };
        target
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        a != b && self.figure.units().any(|unit| unit.cells.contains(&a) && unit.cells.contains(&b))
    }

    /// The digits of the ringed cells that `cell` sees.
    fn witnessed(&self, cell: Cell) -> DigitSet {
        self.marked(Emphasis::Witness)
            .iter()
            .filter(|seen| self.sees(cell, seen.cell))
            .filter_map(|seen| seen.digit)
            .collect()
    }

    /// The unit of this kind that is shaded from end to end.
    fn shaded(&self, kind: UnitKind) -> &Unit {
        let shaded: Vec<_> = self.squares(|square| square.shaded).iter().map(|square| square.cell).collect();
        let is_shaded = |unit: &&Unit| unit.kind == kind && unit.cells.iter().all(|cell| shaded.contains(cell));
        self.figure.units().find(is_shaded).unwrap()
    }

    fn check_claim(&self, topic: &str) {
        match topic {
            "full-house" | "last-gap" | "naked-single" | "only-fit" | "shared-cell" => {
                assert_eq!(
                    (self.figure.digits() - self.witnessed(self.target().cell)).only(),
                    Some(self.target().digit.unwrap())
                );
            }
            "hidden-single" | "only-place" if self.figure.is_latin_square() => self.check_hidden_single(UnitKind::Row),
            "hidden-single" | "only-place" => self.check_hidden_single(UnitKind::Box),
            "large-grid" | "hidden-single-line" | "only-place-in-line" => self.check_hidden_single(UnitKind::Row),
            "region-single" => self.check_hidden_single(UnitKind::Region),
            "diagonal-single" => self.check_hidden_single(UnitKind::Diagonal),
            "window-single" => self.check_hidden_single(UnitKind::Window),
            "region-line" => self.check_locked(UnitKind::Region, UnitKind::Row),
            "diagonal-box" => self.check_locked(UnitKind::Diagonal, UnitKind::Box),
            "window-box" => self.check_locked(UnitKind::Box, UnitKind::Window),
            "common-peer" if self.figure.shape().units.contains(&UnitKind::Diagonal) => self.check_common_peer(),
            "leftovers" => self.check_leftovers(),
            "hidden-window" => self.check_hidden_window(),
            "carry-over" => {
                assert!(self.figure.is_shared(self.marked(Emphasis::Witness)[0].cell));
                self.struck().iter().for_each(|square| assert_eq!(square.struck, self.witnessed(square.cell)));
            }
            "pointing" => self.check_locked(UnitKind::Box, UnitKind::Row),
            "using-notes" | "first-notes" => {
                let [noted] = self.squares(|square| !square.notes.is_empty())[..] else { panic!("one cell has notes") };
                let seen = self.squares(|square| self.sees(square.cell, noted.cell));
                assert_eq!(self.witnessed(noted.cell), seen.iter().filter_map(|square| square.digit).collect());
                assert_eq!(noted.notes, self.figure.digits() - self.witnessed(noted.cell));
            }
            "last-note" => assert!(self.target().digit.is_some()),
            "naked-pair" => self.check_naked_pair(),
            "clue-35" | "clue-0" | "crusts" | "sum" | "outside" => self.check_sandwich(),
            "row-and-column" => self.check_turn(),
            "one-set" | "last-cell" | "cage-notes" | "cage-needs" => self.check_cage(),
            "innie" | "outie" | "hidden-cage" => self.check_run(),
            "dot-beside-digit" | "missing-dot" | "bar-beside-digit" | "missing-bar" => self.check_neighbours(),
            "sign-beside-digit" | "sign-notes" => self.check_neighbours(),
            "shared-notes" => assert_eq!(self.target().digit, None),
            // A lesson that is made from its technique alone shows a step that the solver's own tests vouch for.
            _ => assert!(topic.parse::<Technique>().is_ok(), "nothing reads the diagram of {topic}"),
        }
        if matches!(topic, "shared-notes" | "shared-cell") {
            self.check_allowances();
        }
    }

    fn check_hidden_single(&self, kind: UnitKind) {
        let (target, unit) = (self.target(), self.shaded(kind));
        let rivals = self.squares(|square| unit.cells.contains(&square.cell) && square.digit.is_none());
        assert!(unit.cells.contains(&target.cell) && rivals.len() > 1);
        for rival in rivals {
            assert_eq!(rival.emphasis, Some(Emphasis::Blocked));
            assert_eq!(self.witnessed(rival.cell).only(), target.digit);
            let is_in_line = |seen: &&Square| seen.at[0] == rival.at[0] || seen.at[1] == rival.at[1];
            let has_ray = self.diagram.rays.iter().any(|[_, end]| *end == rival.at);
            assert!(has_ray || kind != UnitKind::Box && !self.marked(Emphasis::Witness).iter().any(is_in_line));
        }
    }

    fn check_locked(&self, home: UnitKind, line: UnitKind) {
        let (home, line) = (self.shaded(home), self.shaded(line));
        let places = self.squares(|square| home.cells.contains(&square.cell) && !square.notes.is_empty());
        assert!(
            places.iter().all(|place| line.cells.contains(&place.cell) && place.emphasis == Some(Emphasis::Witness))
        );
        for square in self.struck() {
            assert!(line.cells.contains(&square.cell) && !home.cells.contains(&square.cell));
            assert_eq!(square.struck, places[0].notes);
        }
    }

    /// The cell that gives the reason shares an edge with the one that loses notes.
    fn check_neighbours(&self) {
        let (&[witness], &[struck]) = (&self.marked(Emphasis::Witness)[..], &self.struck()[..]) else {
            panic!("a step about an edge has one cell on each side")
        };
        assert!(self.figure.neighbours(witness.cell).any(|cell| cell == struck.cell));
    }

    fn check_naked_pair(&self) {
        let [a, b] = self.marked(Emphasis::Witness)[..] else { panic!("a pair is two cells") };
        assert!(a.notes == b.notes && a.notes.len() == 2 && self.sees(a.cell, b.cell));
        for square in self.struck() {
            assert!(self.sees(square.cell, a.cell) && self.sees(square.cell, b.cell));
            assert_eq!(square.struck, square.notes & a.notes);
        }
    }

    /// Each list is what the drawn digits of one grid leave, and neither list alone gives their common digits.
    fn check_allowances(&self) {
        let cell = self.target().cell;
        let is_drawn = |&grid: &usize| self.diagram.grids.contains(&spot(self.figure.grids()[grid].origin));
        let left_by = self.figure.grids_of(cell).filter(is_drawn).map(|grid| {
            let peers: Vec<_> = self.figure.units_in(grid, cell).flat_map(|unit| unit.cells.iter().copied()).collect();
            let seen = self.squares(|square| square.cell != cell && peers.contains(&square.cell));
            self.figure.digits() - seen.iter().filter_map(|square| square.digit).collect::<DigitSet>()
        });
        let lists: Vec<_> = self.diagram.allowances.iter().map(|allowance| allowance.digits).collect();
        assert_eq!(left_by.collect::<BTreeSet<_>>(), lists.iter().copied().collect());
        assert!(lists.iter().all(|&list| list != lists[0] & lists[1]));
    }
}

fn check_position(diagram: &Diagram, instance: &Instance) {
    let (verified, moment) = (&instance.verified, &instance.moments()[0]);
    for square in &diagram.squares {
        let answer = verified.solution().digit(square.cell);
        assert!(square.digit.is_none_or(|digit| digit == answer));
        assert!(square.emphasis == Some(Emphasis::Target) || square.digit == moment.board.digit(square.cell));
        assert!((square.notes - moment.board.candidates(square.cell)).is_empty());
        assert!((square.struck - square.notes).is_empty() && !square.struck.contains(answer));
    }
    let is_claim = |square: &Square| square.emphasis == Some(Emphasis::Target) || !square.notes.is_empty();
    assert!(diagram.squares.iter().any(is_claim));
}

/// Reads the diagram of every lesson that a book of one of these variants can have, for either audience.
fn check_diagrams(has_variant: fn(Variant) -> bool) {
    let mut checked = BTreeSet::new();
    for &variant in Variant::ALL.iter().filter(|&&variant| has_variant(variant)) {
        let mut topics = [false, true].map(|for_children| full_course(variant, for_children).topics).concat();
        topics.retain(|(topic, source)| topic.is_clear.is_some() && checked.insert((topic.name, *source)));
        let instances = search::instances(&topics, &[]);
        for (topic, source) in &topics {
            println!("{variant}: {}", topic.name);
            // Only a step that a book is sure to have an example of may go without one from elsewhere.
            let is_in_book = topic.suits_any_step() && topic.advanced_technique().is_some();
            let may_lack = is_in_book && source.variant != Variant::Classic
                || topic.technique == Some(Technique::NakedSingle) && variant.figure().size() == 4;
            let Some(instance) = instances.get(topic.name).filter(|instance| instance.is_clear()) else {
                assert!(may_lack, "{variant}: {}", topic.name);
                continue;
            };
            let diagram = instance.example(topic, english(variant)).diagram;
            check_position(&diagram, instance);
            let reading = Reading { figure: instance.verified.puzzle().figure(), diagram: &diagram };
            let moment = &instance.moments()[0];
            // Earlier strikes are not drawn, so a reader must take those on trust.
            if moment.step.struck_earlier.is_empty() || topic.technique != Some(Technique::NakedSingle) {
                reading.check_claim(topic.name);
            }
            if patterns::is_pattern(moment.step.technique) {
                reading.check_pattern(moment);
            }
        }
    }
}

#[test]
fn each_diagram_is_a_true_position_and_proves_its_claim_in_plain_sudoku() {
    check_diagrams(|variant| variant.rules().is_empty());
}

#[test]
fn each_diagram_is_a_true_position_and_proves_its_claim_in_sudoku_with_rules() {
    check_diagrams(|variant| variant.is_sudoku() && !variant.rules().is_empty());
}

#[test]
fn each_diagram_is_a_true_position_and_proves_its_claim_in_other_puzzles() {
    check_diagrams(|variant| !variant.is_sudoku());
}

#[test]
fn the_carry_over_follows_the_digit_of_the_lesson_before() {
    for variant in [Variant::Windmill, Variant::Samurai, Variant::Butterfly] {
        let instances = basic_examples(variant, &[]);
        let (solved, carried) = (&instances["shared-cell"], &instances["carry-over"]);
        assert_eq!(solved.verified, carried.verified);
        assert_eq!([solved.moments()[0].placed().unwrap().0], carried.moments()[0].step.witnesses[..]);
    }
}

#[test]
fn no_example_comes_from_the_book() {
    let ids = (FIRST_SEED..).take(60).map(|seed| Id { variant: Variant::Classic, level: Level::Tough, seed });
    let records: Vec<_> = ids.filter_map(|id| Some(Record::outside(generate(id).ok()?, None, None))).collect();
    let borrows = |in_book: &[&Record]| {
        let instances = basic_examples(Variant::Classic, in_book);
        instances.values().any(|instance| records.iter().any(|record| record.verified == instance.verified))
    };
    assert!(borrows(&[]));
    assert!(!borrows(&Vec::from_iter(&records)));
}

#[test]
fn the_search_ends_without_an_example_that_it_cannot_find() {
    let source = Source { variant: Variant::Size4, level: Level::Gentle };
    let topics = [Technique::FullHouse, Technique::Swordfish].map(|technique| (Topic::of(technique), source));
    assert!(search::instances(&topics, &[]).into_keys().eq(["full-house"]));
}

#[test]
fn the_plan_marks_a_line_that_is_several_rows() {
    let bars = |variant| Map::new(english(variant)).bars;
    assert_eq!([Variant::Windmill, Variant::Samurai, Variant::Sohei].map(bars), [[0, 6, 12]; 3]);
    assert_eq!([Variant::Twodoku, Variant::Butterfly, Variant::Flower].map(bars), [&[0, 6][..], &[0, 3], &[0, 3, 6]]);
}

fn texts(chapter: &Chapter) -> Vec<&String> {
    let lessons = chapter.lessons.iter().flat_map(|lesson| [&lesson.title, &lesson.text]);
    lessons.chain(chapter.advice.iter().map(|advice| &advice.items[0])).chain(&chapter.intro).collect()
}

#[test]
fn a_book_of_every_variant_says_nothing_twice() {
    let chapters = english_chapters(Variant::ALL, &[], false);
    let mut seen = BTreeSet::new();
    for chapter in &chapters {
        assert!(chapter.lessons.iter().any(|lesson| lesson.example.is_some()), "{}", chapter.title);
        texts(chapter).into_iter().for_each(|text| assert!(seen.insert(text), "{text}"));
    }
    // A variant goes without a chapter only if others have taught all its rules and units.
    let taught = || chapters.iter().map(|chapter| chapter.variant);
    for variant in Variant::ALL {
        let has_unit = |kind| taught().any(|other| other.spec().shape.units.contains(kind));
        assert!(variant.rules().iter().all(|rule| taught().any(|other| other.rules().contains(rule))), "{variant}");
        assert!(variant.spec().shape.units.iter().all(has_unit), "{variant}");
    }
    let is_sized_or_mixed =
        |variant: Variant| variant.name() != variant.family() || variant.name().starts_with("killer");
    let untaught = Variant::ALL.iter().copied().filter(|&variant| taught().all(|other| other != variant));
    // The chapter on sandwich comes first, and has all that these classics need.
    assert_eq!(Vec::from_iter(untaught.filter(|&variant| !is_sized_or_mixed(variant))), [Variant::Classic]);
}

#[test]
fn lessons_count_to_the_last_digit_of_their_own_grid() {
    for &language in Language::ALL {
        let narrator = Narrator { words: language.phrases(), ..english(Variant::Size12) };
        for key in ["lesson.full-house", "routine.one-grid"] {
            let text = phrase(key, narrator);
            assert!(text.contains(" 12") && !text.contains('9'), "{text}");
        }
    }
}

#[test]
fn a_rule_that_leaves_all_to_the_defaults_gets_true_diagrams_and_an_excerpt() {
    for (variant, technique) in
        [(Variant::Killer6, Technique::CageSets), (Variant::Sandwich, Technique::SandwichLastCell)]
    {
        let (topic, source) = (Topic::of(technique), Source { variant, level: Level::Standard });
        assert!(topic.keys(Language::English.phrases()).iter().all(|key| !phrase(key, english(variant)).is_empty()));
        let instance = &search::instances(&[(topic, source)], &[])[topic.name];
        let moment = &instance.moments()[0];
        let diagram = Diagram::of_scene(moment, Scene::of_clue(moment), english(variant));
        check_position(&diagram, instance);
        let shaded = Vec::from_iter(diagram.squares.iter().filter(|square| square.shaded).map(|square| square.cell));
        assert!(diagram.marks.iter().any(|mark| mark.cells.iter().all(|cell| shaded.contains(cell))), "{variant}");

        let excerpt = excerpt::solved(variant.rules()[0], variant);
        assert!(!excerpt.marks.is_empty() && excerpt.squares.iter().all(|square| square.digit.is_some()));
    }
}
