//! Putting the puzzles of sections that share their dates into the order of those dates.

use std::collections::BTreeSet;

use super::Section;
use crate::book::{Book, SectionFile, Span};

impl Section {
    /// The sections in the book's order. Those whose dates overlap take turns, where the first of them stands.
    pub(super) fn in_turns(sections: Vec<Self>) -> Vec<Self> {
        let mut spans = Vec::from_iter(sections.iter().filter_map(Self::span));
        spans.sort_by_key(|span| span.first);
        spans.dedup_by(|later, earlier| earlier.overlaps(*later).then(|| *earlier = earlier.joined(*later)).is_some());

        let mut groups: Vec<(Option<Span>, Vec<Self>)> = Vec::new();
        for section in sections {
            let span = section.dates.first().and_then(|&date| spans.iter().copied().find(|span| span.contains(date)));
            match groups.iter_mut().find(|(other, _)| span.is_some() && *other == span) {
                Some((_, group)) => group.push(section),
                None => groups.push((span, vec![section])),
            }
        }
        groups.into_iter().flat_map(|(_, group)| take_turns(group)).collect()
    }

    /// Each section by itself, but for those that take turns, which are printed as one.
    pub fn printed_together(sections: &[Self]) -> impl Iterator<Item = &[Self]> {
        sections.chunk_by(|_, next| next.is_continuation)
    }

    /// The book file's sections for these `turns`, in its order.
    pub fn all_stated<'a>(turns: &[Self], book: &'a Book) -> Vec<&'a SectionFile> {
        let numbers = BTreeSet::from_iter(turns.iter().map(|turn| turn.number));
        numbers.into_iter().filter_map(|number| turns.iter().find(|it| it.number == number)?.stated(book)).collect()
    }

    fn span(&self) -> Option<Span> {
        Some(Span { first: *self.dates.iter().min()?, last: *self.dates.iter().max()? })
    }
}

fn take_turns(group: Vec<Section>) -> Vec<Section> {
    if group.len() == 1 {
        return group;
    }
    let mut turns = Vec::new();
    for Section { number, choice, needs, hardest, records, dates, .. } in group {
        turns.extend(records.into_iter().zip(dates).map(|(record, date)| {
            let (records, dates) = (vec![record], vec![date]);
            Section { number, choice: choice.clone(), needs, hardest, records, dates, is_continuation: true }
        }));
    }
    turns.sort_by_key(|turn| (turn.dates[0], turn.number));
    turns[0].is_continuation = false;
    turns
}
