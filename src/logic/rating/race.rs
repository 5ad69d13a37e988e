//! The singles in sight race for the player's eye, and each wins in proportion to its visibility.
//!
//! Each play lists its singles in the order in which it noticed them. The lists lie side by side, so the race is the
//! same sum in every lane, which the compiler does in vectors. Those sums never overflow, but are written to wrap,
//! because a build that checks for overflow would otherwise use no vectors.

use super::countdown::{Blank, Countdown};
use super::run::Run;
use super::{Lanes, PLAYS};
use crate::logic::Technique;
use crate::model::Digit;

/// How much sooner a person sees a single of the digit that they have just placed.
const SAME_DIGIT: u32 = 8;

pub(super) struct Race {
    /// Each row has one entry of every list. Beyond the end of a list, its entries have no visibility.
    rows: Vec<Lanes<Entry>>,
    lens: Lanes<u32>,
    /// By row, the sum of the visibilities up to and with it.
    passed: Vec<Lanes<u32>>,
    /// By blank.
    standings: Vec<Lanes<Standing>>,
    /// At the start they have no digit.
    last_winners: Lanes<Entry>,
}

/// From the lowest, its bytes hold a single's visibility, its digit and its blank. Vectors can work on a plain number.
#[derive(Clone, Copy, Default)]
struct Entry(u32);

impl Entry {
    fn new(blank: Blank, Standing { technique, digit, .. }: Standing) -> Self {
        Self(u32::from(technique.facts().visibility) | u32::from(digit.get()) << 8 | (blank as u32) << 16)
    }

    fn blank(self) -> Blank {
        (self.0 >> 16) as usize
    }

    fn visibility_after(self, last: Self) -> u32 {
        let is_same_digit = (self.0 ^ last.0) & 0xff00 == 0;
        (self.0 & 0xff) * if is_same_digit { SAME_DIGIT } else { 1 }
    }
}

/// What one play has seen of a blank.
#[derive(Clone, Copy)]
struct Standing {
    /// Where its entry is, or [`NO_ROW`] until it shows.
    row: u16,
    /// The easiest technique that has shown it, or [`UNSEEN`], or [`FILLED`].
    technique: Technique,
    digit: Digit,
}

const NO_ROW: u16 = u16::MAX;
/// Every single is easier than this, so the first to show is news.
const UNSEEN: Technique = Technique::Trial;
/// No single is easier than this, so none is news.
const FILLED: Technique = Technique::CarryOver;

impl Race {
    pub fn new(run: &Run) -> Self {
        let unseen = run.singles.iter().map(|single| Standing { row: NO_ROW, technique: UNSEEN, digit: single.digit });
        let mut standings = Vec::from_iter(unseen.map(|standing| [standing; PLAYS]));
        let mut rows = vec![[Entry::default(); PLAYS]; run.singles.len()];
        for (row, &(blank, technique)) in run.in_sight.iter().enumerate() {
            let standing = Standing { row: row as u16, technique, ..standings[blank][0] };
            (standings[blank], rows[row]) = ([standing; PLAYS], [Entry::new(blank, standing); PLAYS]);
        }
        Self {
            rows,
            lens: [run.in_sight.len() as u32; PLAYS],
            passed: Vec::with_capacity(run.singles.len()),
            standings,
            last_winners: [Entry::default(); PLAYS],
        }
    }

    /// Adds up the visibilities of each list.
    #[inline(always)]
    pub fn line_up(&mut self) -> Lanes<u32> {
        let (mut totals, last_winners) = ([0; PLAYS], self.last_winners);
        self.passed.resize(self.lens.into_iter().fold(0, u32::max) as usize, totals);
        for (row, passed) in self.rows.iter().zip(&mut self.passed) {
            for lane in 0..PLAYS {
                totals[lane] = row[lane].visibility_after(last_winners[lane]).wrapping_add(totals[lane]);
            }
            *passed = totals;
        }
        totals
    }

    /// The row at which each list's sum passes its ticket, which must be below the total.
    #[inline(always)]
    pub fn winners(&self, tickets: Lanes<u32>) -> Lanes<u32> {
        let mut winners = [0; PLAYS];
        for passed in &self.passed {
            let before = winners;
            for lane in 0..PLAYS {
                winners[lane] = u32::from(passed[lane] <= tickets[lane]).wrapping_add(winners[lane]);
            }
            if winners == before {
                break;
            }
        }
        winners
    }

    /// Takes each winner from its list, whose last entry then fills the gap, and returns their blanks.
    #[inline(never)]
    pub fn retire(&mut self, winners: Lanes<u32>) -> Lanes<Blank> {
        let (rows, standings, mut blanks) = (&mut self.rows[..], &mut self.standings[..], [0; PLAYS]);
        for (lane, row) in winners.into_iter().enumerate() {
            self.lens[lane] -= 1;
            let (row, end) = (row as usize, self.lens[lane] as usize);
            let (winner, moved) = (rows[row][lane], rows[end][lane]);
            (rows[row][lane], rows[end][lane]) = (moved, Entry::default());
            standings[moved.blank()][lane].row = row as u16;
            standings[winner.blank()][lane].technique = FILLED;
            (self.last_winners[lane], blanks[lane]) = (winner, winner.blank());
        }
        blanks
    }

    /// Whether a countdown that has ended shows a new single, or an easier way to one in sight.
    pub fn is_news(&self, ended: Countdown) -> bool {
        ended.is_easier_than(self.standings[ended.blank()][ended.lane()].technique)
    }

    /// Each single joins its list, or gives its entry an easier technique.
    #[inline(never)]
    pub fn enter(&mut self, news: &[Countdown]) {
        let (rows, standings) = (&mut self.rows[..], &mut self.standings[..]);
        for countdown in news {
            let (blank, lane) = (countdown.blank(), countdown.lane());
            let (standing, len) = (&mut standings[blank][lane], self.lens[lane]);
            self.lens[lane] += u32::from(standing.row == NO_ROW);
            standing.row = standing.row.min(len as u16);
            standing.technique = standing.technique.min(countdown.technique());
            rows[usize::from(standing.row)][lane] = Entry::new(blank, *standing);
        }
    }
}
