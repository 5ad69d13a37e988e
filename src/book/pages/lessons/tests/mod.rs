//! Each diagram is read as a reader would read it, and held against its position and its puzzle's answer.

mod killer;

use std::collections::BTreeSet;

use super::diagram::{Mark, Square};
use super::sandwich::fillings;
use super::search::{self, FIRST_SEED, Instance, MOST_SEEDS};
use super::*;
use crate::language::Language;
use crate::model::{Cell, Digit, Figure, Id, Level, Sandwich, Unit, UnitKind};
use crate::offer::generate;

fn english(variant: Variant) -> Narrator<'static> {
    Narrator { words: Language::English.phrases(), figure: variant.figure() }
}

struct Reading<'a> {
    figure: &'a Figure,
    diagram: &'a Diagram,
}

impl Reading<'_> {
    fn squares(&self, test: impl Fn(&Square) -> bool) -> Vec<&Square> {
        self.diagram.squares.iter().filter(|square| test(square)).collect()
    }

    fn marked(&self, mark: Mark) -> Vec<&Square> {
        self.squares(|square| square.mark == Some(mark))
    }

    fn struck(&self) -> Vec<&Square> {
        self.squares(|square| !square.struck.is_empty())
    }

    fn target(&self) -> &Square {
        let [target] = self.marked(Mark::Target)[..] else { panic!("there is not exactly one target") };
        target
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        a != b && self.figure.units().any(|unit| unit.cells.contains(&a) && unit.cells.contains(&b))
    }

    /// The digits of the ringed cells that `cell` sees.
    fn witnessed(&self, cell: Cell) -> DigitSet {
        self.marked(Mark::Witness)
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

    fn check_claim(&self, topic: Topic) {
        match topic {
            Topic::FullHouse | Topic::NakedSingle | Topic::SharedCell => {
                assert_eq!(
                    (self.figure.digits() - self.witnessed(self.target().cell)).only(),
                    Some(self.target().digit.unwrap())
                );
            }
            Topic::HiddenSingle => self.check_hidden_single(),
            Topic::CarryOver => {
                assert!(self.figure.is_shared(self.marked(Mark::Witness)[0].cell));
                self.struck().iter().for_each(|square| assert_eq!(square.struck, self.witnessed(square.cell)));
            }
            Topic::Pointing => self.check_pointing(),
            Topic::NakedPair => self.check_naked_pair(),
            Topic::Clue35 | Topic::Clue0 | Topic::Crusts | Topic::Sum | Topic::Outside => self.check_sandwich(),
            Topic::OneSet | Topic::LastCell | Topic::CageNotes | Topic::CageNeeds => self.check_cage(),
            Topic::Innie | Topic::Outie | Topic::HiddenCage => self.check_run(),
            Topic::SharedNotes => assert_eq!(self.target().digit, None),
            Topic::FiveGrids | Topic::MissingClues => panic!("{topic} has no diagram"),
        }
        if matches!(topic, Topic::SharedNotes | Topic::SharedCell) {
            self.check_allowances();
        }
    }

    fn check_hidden_single(&self) {
        let (target, unit) = (self.target(), self.shaded(UnitKind::Box));
        let rivals = self.squares(|square| unit.cells.contains(&square.cell) && square.digit.is_none());
        assert!(unit.cells.contains(&target.cell) && rivals.len() > 1);
        for rival in rivals {
            assert_eq!(rival.mark, Some(Mark::Blocked));
            assert_eq!(self.witnessed(rival.cell).only(), target.digit);
            assert!(self.diagram.rays.iter().any(|[_, end]| *end == rival.at));
        }
    }

    fn check_pointing(&self) {
        let (home, line) = (self.shaded(UnitKind::Box), self.shaded(UnitKind::Row));
        let places = self.squares(|square| home.cells.contains(&square.cell) && !square.notes.is_empty());
        assert!(places.iter().all(|place| line.cells.contains(&place.cell) && place.mark == Some(Mark::Witness)));
        for square in self.struck() {
            assert!(line.cells.contains(&square.cell) && !home.cells.contains(&square.cell));
            assert_eq!(square.struck, places[0].notes);
        }
    }

    fn check_naked_pair(&self) {
        let [a, b] = self.marked(Mark::Witness)[..] else { panic!("a pair is two cells") };
        assert!(a.notes == b.notes && a.notes.len() == 2 && self.sees(a.cell, b.cell));
        for square in self.struck() {
            assert!(self.sees(square.cell, a.cell) && self.sees(square.cell, b.cell));
            assert_eq!(square.struck, square.notes & a.notes);
        }
    }

    /// Each list is what the drawn digits of one grid leave, and neither list alone gives their common digits.
    fn check_allowances(&self) {
        let cell = self.target().cell;
        let left_by = self.figure.grids_of(cell).map(|grid| {
            let peers: Vec<_> = self.figure.units_in(grid, cell).flat_map(|unit| unit.cells.iter().copied()).collect();
            let seen = self.squares(|square| square.cell != cell && peers.contains(&square.cell));
            self.figure.digits() - seen.iter().filter_map(|square| square.digit).collect::<DigitSet>()
        });
        let lists: Vec<_> = self.diagram.allowances.iter().map(|allowance| allowance.digits).collect();
        assert_eq!(left_by.collect::<BTreeSet<_>>(), lists.iter().copied().collect());
        assert!(lists.iter().all(|&list| list != lists[0] & lists[1]));
    }

    /// Tries every way to fill the drawn row: none has a struck note, and their ends are the drawn brackets.
    fn check_sandwich(&self) {
        let (row, [_, clue]) = (&self.diagram.squares, self.diagram.row_clues[0]);
        let options = |square: &Square| square.digit.map_or(square.notes | Sandwich::FILLING, DigitSet::of);
        let mut lines = vec![Vec::new()];
        for square in row {
            let extend = |line: Vec<Digit>| {
                let free = options(square) - line.iter().copied().collect();
                free.into_iter().map(move |digit| [&line[..], &[digit]].concat())
            };
            lines = lines.into_iter().flat_map(extend).collect();
        }
        lines.retain(|line| Sandwich::sum_of(line.iter().copied()) == clue);
        let mut spans = BTreeSet::new();
        for line in lines {
            assert!(row.iter().zip(&line).all(|(square, &digit)| !square.struck.contains(digit)), "{line:?}");
            let ends = row.iter().zip(&line).filter(|&(_, &digit)| Sandwich::CRUSTS.contains(digit));
            spans.insert(Vec::from_iter(ends.map(|(square, _)| square.at)));
        }
        assert_eq!(spans, self.diagram.spans.iter().map(Vec::from).collect());
    }
}

fn check_position(diagram: &Diagram, instance: &Instance) {
    let (verified, moment) = (&instance.verified, instance.moment());
    for square in &diagram.squares {
        let answer = verified.solution().digit(square.cell);
        assert!(square.digit.is_none_or(|digit| digit == answer));
        assert!(square.mark == Some(Mark::Target) || square.digit == moment.board.digit(square.cell));
        assert!((square.notes - moment.board.candidates(square.cell)).is_empty());
        assert!((square.struck - square.notes).is_empty() && !square.struck.contains(answer));
    }
    let is_claim = |square: &Square| square.mark == Some(Mark::Target) || !square.struck.is_empty();
    assert!(diagram.squares.iter().any(is_claim));
}

#[test]
fn each_diagram_is_a_true_position_and_proves_its_claim() {
    for &variant in Variant::ALL {
        let instances = search::instances(variant, &[], MOST_SEEDS);
        for topic in Topic::syllabus(variant).iter().filter(|topic| topic.has_example()) {
            println!("{variant}: {topic}");
            let instance = &instances[topic];
            let diagram = topic.example(instance.verified.puzzle(), &instance.moment(), english(variant)).diagram;
            check_position(&diagram, instance);
            Reading { figure: variant.figure(), diagram: &diagram }.check_claim(*topic);
        }
    }
}

#[test]
fn the_carry_over_follows_the_digit_of_the_lesson_before() {
    for variant in [Variant::Windmill, Variant::Samurai] {
        let instances = search::instances(variant, &[], MOST_SEEDS);
        let (solved, carried) = (&instances[&Topic::SharedCell], &instances[&Topic::CarryOver]);
        assert_eq!(solved.verified, carried.verified);
        assert_eq!([solved.moment().placed().unwrap().0], carried.moment().step.witnesses[..]);
    }
}

#[test]
fn no_example_comes_from_the_book() {
    let ids = (FIRST_SEED..).take(60).map(|seed| Id { variant: Variant::Classic, level: Level::Tough, seed });
    let records: Vec<_> = ids.filter_map(|id| Some(Record::outside(generate(id).ok()?, None, None))).collect();
    let borrows = |in_book: &[&Record]| {
        let instances = search::instances(Variant::Classic, in_book, MOST_SEEDS);
        instances.values().any(|instance| records.iter().any(|record| record.verified == instance.verified))
    };
    assert!(borrows(&[]));
    assert!(!borrows(&Vec::from_iter(&records)));
}

#[test]
fn the_search_ends_without_the_examples_that_it_cannot_find() {
    let found = search::instances(Variant::Classic, &[], 3).len();
    assert!(0 < found && found < Topic::syllabus(Variant::Classic).len(), "{found}");
}

#[test]
fn the_table_has_every_set_once_and_only_1_and_34_have_none() {
    let sets: BTreeSet<_> = (0..=35).flat_map(fillings).collect();
    assert_eq!(sets.len(), 128);
    assert_eq!(Vec::from_iter((0..=35).filter(|&clue| fillings(clue).is_empty())), [1, 34]);
    assert_eq!(format!("{:?}", fillings(9)), "[{2, 7}, {3, 6}, {4, 5}, {2, 3, 4}]");
}

#[test]
fn the_plan_marks_a_line_that_is_three_rows() {
    for variant in [Variant::Windmill, Variant::Samurai] {
        let (figure, row) = (variant.figure(), Map::new(english(variant)).row);
        let on_line = |unit: &&Unit| unit.kind == UnitKind::Row && figure.position(unit.cells[0]).row == row;
        assert_eq!(figure.units().filter(on_line).count(), 3);
    }
}
