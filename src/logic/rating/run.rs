//! A run of singles, reduced to what decides when each of them comes into sight.
//!
//! The path has been through the run once, so it is known which cells it fills, and with what. A play therefore needs
//! no board. Each way in which a single can show is a [`Countdown`], such as that of the candidates of its cell.
//! Filling a cell causes [`Event`]s, such as a peer's losing a candidate, and each event ticks a few countdowns.

use std::ops::Range;

use super::countdown::{Blank, Countdown, Tick};
use crate::logic::singles::hidden_single_in;
use crate::logic::{Board, Glance, Places, Single, Technique};
use crate::model::{Cell, Digit, DigitSet, Membership};

/// Something that happens once in a play, though several cells may cause it. Four ticks are enough for a candidate in
/// a plain grid. Any more go into further events, and any fewer are made up with [`Tick::IDLE`].
pub(super) type Event = [Tick; TICKS];

pub(super) const TICKS: usize = 4;

pub(super) struct Run<'a> {
    /// By blank.
    pub singles: &'a [Single],
    /// The singles that are in sight at the start.
    pub in_sight: Vec<(Blank, Technique)>,
    /// As they stand at the start.
    pub countdowns: Vec<Countdown>,
    pub events: Vec<Event>,
    /// Indices into `events`. Those of each blank follow those of the one before.
    effects: Vec<u16>,
    /// By blank, where its effects start, and then where the last one's end.
    starts: Vec<usize>,
}

impl<'a> Run<'a> {
    /// The run that places `singles`, which must be all that follow from `start`.
    pub fn new(start: &'a Board, singles: &'a [Single]) -> Self {
        let mut draft = Draft::new(start, singles);
        for (blank, single) in singles.iter().enumerate() {
            draft.add_countdowns(blank, single.cell, single.digit);
        }
        draft.add_glances();
        for (blank, single) in singles.iter().enumerate() {
            draft.add_effects(blank, single.cell, single.digit);
        }
        draft.run
    }

    /// The events that filling `blank` causes unless they have happened, in the order in which a person notices them.
    pub fn effects(&self, blank: Blank) -> &[u16] {
        &self.effects[self.starts[blank]..self.starts[blank + 1]]
    }

    pub fn most_effects(&self) -> usize {
        self.starts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0)
    }

    fn count_down(&mut self, ways: usize, technique: Technique, blank: Blank) -> Tick {
        let Some(countdown) = Countdown::new(ways, technique, blank) else { return Tick::IDLE };
        self.countdowns.push(countdown);
        Tick::of(self.countdowns.len() - 1)
    }

    /// Enters `blank` in the countdown to the last of some `blanks`, which is begun if `tick` is still idle.
    fn count_down_to_last(&mut self, tick: &mut Tick, blanks: usize, technique: Technique, blank: Blank) {
        if tick.is_idle() {
            *tick = self.count_down(blanks, technique, blank);
        } else {
            self.countdowns[tick.countdown as usize].add(blank);
        }
    }

    /// Adds `ticks` to the effects of the latest blank, and returns the new events that hold them.
    fn add_effect(&mut self, ticks: impl IntoIterator<Item = Tick>) -> Range<u16> {
        let first = self.events.len() as u16;
        let (mut event, mut len) = ([Tick::IDLE; TICKS], 0);
        ticks.into_iter().for_each(|tick| {
            // The next tick overwrites an idle one.
            event[len] = tick;
            len += usize::from(!tick.is_idle());
            if len == TICKS {
                self.add_event(event);
                (event, len) = ([Tick::IDLE; TICKS], 0);
            }
        });
        if len > 0 {
            self.add_event(event);
        }
        first..self.events.len() as u16
    }

    fn add_event(&mut self, event: Event) {
        self.effects.push(self.events.len() as u16);
        self.events.push(event);
    }
}

/// A run in the making. Its tables have an idle tick for each single that the run does not reach.
struct Draft<'a, 'p> {
    run: Run<'a>,
    start: &'a Board<'p>,
    /// By cell.
    naked_singles: Vec<Tick>,
    /// By unit and then by digit.
    hidden_singles: Vec<Tick>,
    /// By unit.
    full_houses: Vec<Tick>,
    /// By group.
    last_cells: Vec<Tick>,
    /// By watched unit, each single that it shows, with the places that must be filled first.
    glances: Vec<Vec<(Places, Tick)>>,
    /// By cell and then by digit, the latest blank to cause the loss of that candidate, and the events of the loss.
    losses: Vec<Option<(u16, Range<u16>)>>,
}

impl<'a, 'p> Draft<'a, 'p> {
    fn new(start: &'a Board<'p>, singles: &'a [Single]) -> Self {
        let figure = start.figure();
        let (cells, units) = (figure.cell_count(), figure.all_units().len());
        let blank_of = |cell| singles.iter().position(|it| it.cell == cell).expect("a run places all that is in sight");
        let mut run = Run {
            singles,
            in_sight: start.singles().iter().map(|single| (blank_of(single.cell), single.technique)).collect(),
            countdowns: Vec::with_capacity(8 * singles.len()),
            events: Vec::with_capacity(8 * singles.len()),
            effects: Vec::with_capacity(16 * singles.len()),
            starts: Vec::with_capacity(singles.len() + 1),
        };
        // Idle ticks need a countdown to point to.
        run.countdowns.push(Countdown::default());
        run.starts.push(0);
        Self {
            run,
            start,
            naked_singles: vec![Tick::IDLE; cells],
            hidden_singles: vec![Tick::IDLE; units * figure.size()],
            full_houses: vec![Tick::IDLE; units],
            last_cells: vec![Tick::IDLE; start.groups().len()],
            glances: vec![Vec::new(); start.watched_units()],
            losses: vec![None; cells * figure.size()],
        }
    }

    /// Adds the ways in which the notes, the units and the groups can show one single.
    fn add_countdowns(&mut self, blank: Blank, cell: Cell, digit: Digit) {
        let (run, start, size) = (&mut self.run, self.start, self.start.figure().size());
        self.naked_singles[cell.index()] = run.count_down(start.candidates(cell).len(), Technique::NakedSingle, blank);
        for unit in start.figure().units_of(cell) {
            self.hidden_singles[unit.id.index() * size + digit.index()] =
                run.count_down(start.places(unit, digit).len(), hidden_single_in(unit), blank);
            let full_house = &mut self.full_houses[unit.id.index()];
            run.count_down_to_last(full_house, start.missing(unit).len(), Technique::FullHouse, blank);
        }
        for (index, group) in start.group_indices(cell).map(|index| (index, &start.groups()[index])) {
            if group.sum.is_some() {
                run.count_down_to_last(
                    &mut self.last_cells[index],
                    start.blanks_in(group.cells),
                    group.last_cell,
                    blank,
                );
            }
        }
    }

    /// A rule shows a cell at a glance during the run only if it would when all the run's other cells are filled.
    fn add_glances(&mut self) {
        let (start, singles, mut digits) = (self.start, self.run.singles, self.start.digits().to_vec());
        singles.iter().for_each(|single| digits[single.cell.index()] = Some(single.digit));
        for (blank, &Single { cell, digit, .. }) in singles.iter().enumerate() {
            digits[cell.index()] = None;
            for unit in start.figure().units_of(cell) {
                if let Some(Glance { single, witnesses }) = start.glance(unit, &digits) {
                    let awaited = witnesses.cells(unit).filter(|&witness| start.digit(witness).is_none()).count();
                    let tick = self.run.count_down(awaited + 1, single.technique, blank);
                    self.glances[unit.id.index()].push((witnesses, tick));
                }
            }
            digits[cell.index()] = Some(digit);
        }
    }

    /// The order of the effects decides that of the singles in sight, and so is part of the rating. It is the order
    /// in which [`Board::place`] meets them.
    fn add_effects(&mut self, blank: Blank, cell: Cell, digit: Digit) {
        let (start, figure) = (self.start, self.start.figure());
        for rival in start.candidates(cell) - DigitSet::of(digit) {
            self.add_loss(blank, cell, rival);
        }
        self.run.add_effect(figure.memberships(cell).iter().map(|it| self.full_houses[it.unit.index()].by(blank)));
        for &Membership { unit, place } in figure.memberships(cell) {
            for peer in (start.places(&figure[unit], digit) - Places::of(place.into())).cells(&figure[unit]) {
                self.add_loss(blank, peer, digit);
            }
            if let Some(glances) = self.glances.get(unit.index()) {
                let helped = glances.iter().filter(|(witnesses, _)| witnesses.contains(place.into()));
                self.run.add_effect(helped.map(|&(_, tick)| tick));
            }
        }
        for group in start.group_indices(cell) {
            for &mate in start.groups()[group].cells {
                if mate != cell && start.candidates(mate).contains(digit) {
                    self.add_loss(blank, mate, digit);
                }
            }
            self.run.add_effect([self.last_cells[group].by(blank)]);
        }
        self.run.starts.push(self.run.effects.len());
    }

    /// Adds to the effects of `blank` that `cell` loses the candidate `digit`.
    #[inline(always)]
    fn add_loss(&mut self, blank: Blank, cell: Cell, digit: Digit) {
        let (figure, size) = (self.start.figure(), self.start.figure().size());
        match &mut self.losses[cell.index() * size + digit.index()] {
            // A peer that shares two units with the blank comes up twice.
            Some((latest, _)) if usize::from(*latest) == blank => {}
            Some((latest, events)) => {
                *latest = blank as u16;
                events.clone().for_each(|event| self.run.effects.push(event));
            }
            loss @ None => {
                let units = figure.memberships(cell).iter().map(|it| it.unit.index());
                let hidden_singles = units.map(|unit| self.hidden_singles[unit * size + digit.index()]);
                let events = self.run.add_effect(hidden_singles.chain([self.naked_singles[cell.index()]]));
                *loss = Some((blank as u16, events));
            }
        }
    }
}
