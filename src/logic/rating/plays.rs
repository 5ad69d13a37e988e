//! The plays of one run of singles, side by side.
//!
//! Every play takes as many steps, so they all keep step, each in a lane of its own. What follows from a placement
//! differs from lane to lane. So each stage of it is one loop over the work of all lanes, which a [`Sieve`] passes on.

use std::mem;

use super::countdown::{Blank, Countdown};
use super::race::Race;
use super::run::{Run, TICKS};
use super::{Lanes, PLAYS};

pub(super) struct Plays<'r> {
    run: &'r Run<'r>,
    pub race: Race,
    /// By event and then by lane.
    is_pending: Vec<bool>,
    countdowns: Vec<Lanes<Countdown>>,
    /// Room for the events of one step, as indices into `is_pending`.
    events: Vec<u32>,
    /// Room for the countdowns that end in one step, and for those of them that show something new.
    ended: Vec<Countdown>,
    news: Vec<Countdown>,
}

impl<'r> Plays<'r> {
    pub fn new(run: &'r Run) -> Self {
        let mut countdowns = vec![[Countdown::default(); PLAYS]; run.countdowns.len()];
        for (lanes, countdown) in countdowns.iter_mut().zip(&run.countdowns) {
            (0..PLAYS).for_each(|lane| lanes[lane] = countdown.in_lane(lane));
        }
        let most_events = PLAYS * run.most_effects();
        Self {
            run,
            race: Race::new(run),
            is_pending: vec![true; PLAYS * run.events.len()],
            countdowns,
            events: vec![0; most_events],
            ended: vec![Countdown::default(); TICKS * most_events],
            news: vec![Countdown::default(); TICKS * most_events],
        }
    }

    /// Places the winner of each play's race, and enters the singles that this leaves in the next.
    pub fn place(&mut self, winners: Lanes<u32>) {
        let blanks = self.race.retire(winners);
        let events = new_events(self.run, &blanks, &mut self.is_pending, &mut self.events);
        let ended = ended_by(events, self.run, &mut self.countdowns, &mut self.ended);
        let news = news_among(ended, &self.race, &mut self.news);
        self.race.enter(news);
    }
}

// Each stage is kept out of line, so that its loop has the registers to itself.

/// The effects of filling `blanks` that had not yet happened in their lanes.
#[inline(never)]
fn new_events<'a>(run: &Run, blanks: &Lanes<Blank>, is_pending: &mut [bool], room: &'a mut [u32]) -> &'a [u32] {
    let mut events = Sieve::new(room);
    for (lane, &blank) in blanks.iter().enumerate() {
        for index in run.effects(blank).iter().map(|&event| usize::from(event) * PLAYS + lane) {
            events.keep_if(mem::take(&mut is_pending[index]), index as u32);
        }
    }
    events.kept()
}

/// Lets `events` tick their countdowns, and returns those that end.
#[inline(never)]
fn ended_by<'a>(
    events: &[u32],
    run: &Run,
    countdowns: &mut [Lanes<Countdown>],
    room: &'a mut [Countdown],
) -> &'a [Countdown] {
    let mut ended = Sieve::new(room);
    for (event, lane) in events.iter().map(|&index| (index as usize / PLAYS, index as usize % PLAYS)) {
        for &tick in &run.events[event] {
            let countdown = &mut countdowns[tick.countdown as usize][lane];
            ended.keep_if(countdown.take(tick), *countdown);
        }
    }
    ended.kept()
}

#[inline(never)]
fn news_among<'a>(ended: &[Countdown], race: &Race, room: &'a mut [Countdown]) -> &'a [Countdown] {
    let mut news = Sieve::new(room);
    ended.iter().for_each(|&countdown| news.keep_if(race.is_news(countdown), countdown));
    news.kept()
}

/// A filter without branches. What a play meets is all but random, and a branch that the processor cannot foresee
/// costs more than the work that it saves. So every item is written down, and the next overwrites it unless it is kept.
struct Sieve<'a, T> {
    room: &'a mut [T],
    len: usize,
}

impl<'a, T> Sieve<'a, T> {
    fn new(room: &'a mut [T]) -> Self {
        Self { room, len: 0 }
    }

    fn keep_if(&mut self, is_kept: bool, item: T) {
        self.room[self.len] = item;
        self.len += usize::from(is_kept);
    }

    fn kept(self) -> &'a [T] {
        &self.room[..self.len]
    }
}
