//! A `[[section]]`, and where its puzzles are to come from.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use time::Date;

use super::calendar::{self, Day, Span, Turn};
use super::values::{Text, Whole};
use crate::catalog::{Choice, Demand, Pick, RatingRange, SeedRange};
use crate::logic::Technique;
use crate::model::{Id, Level, Variant};

const DEFAULT_COUNT: usize = 20;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SectionFile {
    pub title: Option<String>,
    pub variant: Option<Variant>,
    pub level: Option<Level>,
    pub count: Option<Whole<usize>>,
    pub from_seed: Option<Whole<u64>>,
    pub needs: Option<Technique>,
    pub rating: Option<RatingRange>,
    pub seeds: Option<SeedRange>,
    pub ids: Option<Vec<Text<Id>>>,
    pub puzzles: Option<PathBuf>,
    pub first_date: Option<Day>,
    pub last_date: Option<Day>,
    pub cycle: Vec<Turn>,
    pub setter: Option<String>,
    pub per_page: Option<Whole<usize>>,
    /// In place of the book's switch.
    pub hints: Option<bool>,
    /// It is an earlier volume's, so that a change to its count there must not reach a book that is built.
    #[serde(skip)]
    pub is_inherited: bool,
}

/// Where a section's puzzles are to come from.
pub(crate) enum Source {
    Recipe(Choice),
    Days(Days),
    Ids(Vec<Id>),
    File(PathBuf),
}

/// A puzzle a day.
pub(crate) struct Days {
    pub span: Span,
    /// Never empty.
    pub cycle: Vec<(Variant, Level)>,
    pub from_seed: u64,
    pub demand: Demand,
}

impl Days {
    pub fn schedule(&self) -> impl Iterator<Item = (Date, (Variant, Level))> {
        calendar::schedule(self.span, &self.cycle)
    }
}

impl fmt::Display for Days {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "days {} from seed {}{}", self.span, self.from_seed, self.demand)
    }
}

impl Source {
    /// A low estimate of its puzzles, unless a file must be read to know.
    pub fn estimate(&self) -> Option<u64> {
        match self {
            Self::Recipe(choice) => Some(choice.estimate()),
            Self::Days(days) => Some(days.span.count()),
            Self::Ids(ids) => Some(ids.len() as u64),
            Self::File(_) => None,
        }
    }

    /// The seed at which it starts to look for puzzles, and what it asks of them.
    pub fn search(&self) -> Option<(u64, Demand)> {
        match *self {
            Self::Recipe(Choice { pick: Pick::Count { from_seed, demand, .. }, .. })
            | Self::Days(Days { from_seed, demand, .. }) => Some((from_seed, demand)),
            Self::Recipe(Choice { pick: Pick::Seeds(seeds), .. }) => Some((seeds.first(), Demand::default())),
            Self::Ids(_) | Self::File(_) => None,
        }
    }

    /// The variants of the puzzles that it makes from seeds.
    pub fn variants(&self) -> Vec<Variant> {
        let mut variants = match self {
            Self::Recipe(choice) => vec![choice.variant],
            Self::Days(days) => days.cycle.iter().map(|&(variant, _)| variant).collect(),
            Self::Ids(ids) => ids.iter().map(|id| id.variant).collect(),
            Self::File(_) => Vec::new(),
        };
        variants.sort();
        variants.dedup();
        variants
    }
}

/// This text is the manifest's `choice` column, so it may never change.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Recipe(choice) => choice.pick.fmt(f),
            Self::Days(days) => days.fmt(f),
            Self::Ids(_) => f.write_str("ids"),
            Self::File(_) => f.write_str("file"),
        }
    }
}

impl SectionFile {
    pub fn variants(&self) -> Result<Vec<Variant>> {
        Ok(self.source()?.variants())
    }

    pub fn is_dated(&self) -> bool {
        self.first_date.is_some() || self.last_date.is_some() || !self.cycle.is_empty()
    }

    /// Whether the user names its puzzles one by one, in a list or a file.
    pub fn is_listed(&self) -> bool {
        self.ids.is_some() || self.puzzles.is_some()
    }

    pub fn source(&self) -> Result<Source> {
        if let Some((variant, level)) = self.variant.zip(self.level) {
            variant.goal(level)?;
        }
        let sources =
            [self.count.is_some(), self.is_dated(), self.seeds.is_some(), self.ids.is_some(), self.puzzles.is_some()];
        let searches = self.seeds.is_none() && !self.is_listed();
        ensure!(
            sources.into_iter().filter(|&is_given| is_given).count() <= 1 && (searches || self.from_seed.is_none()),
            "a section takes only one of `count` or dates (with `from_seed`), `seeds`, `ids` and `puzzles`; remove the others"
        );
        let demand = Demand { needs: self.needs, rating: self.rating };
        ensure!(
            searches || demand == Demand::default(),
            "`needs` and `rating` choose among seeds, so they go only with `count` or dates; remove them, or write a \
             `count` in place of `seeds`, `ids` or `puzzles`"
        );
        if let Some(path) = &self.puzzles {
            return Ok(Source::File(path.clone()));
        }
        if let Some(ids) = &self.ids {
            ensure!(
                !ids.is_empty(),
                "`ids` is empty; list some, such as [\"sandwich-tough-7\"], or remove the section"
            );
            return Ok(Source::Ids(ids.iter().map(|id| id.0).collect()));
        }

        let from_seed = self.from_seed.map_or(Pick::FIRST_SEED, |seed| seed.0);
        let counted = Pick::Count { count: self.count.map_or(DEFAULT_COUNT, |count| count.0), from_seed, demand };
        let choice = |turn: &Turn| {
            let variant = turn.variant.or(self.variant).unwrap_or(Variant::Sandwich);
            let level = turn.level.or(self.level).unwrap_or(Level::Standard);
            Choice::new(variant, level, self.seeds.map_or(counted, Pick::Seeds))
        };
        let span = match (self.first_date, self.last_date) {
            (Some(first), Some(last)) => Span::new(first.0, last.0)?,
            _ if self.is_dated() => {
                bail!("a dated section needs both `first_date` and `last_date`; add what is missing")
            }
            _ => return choice(&Turn::default()).map(Source::Recipe),
        };
        let turns = if self.cycle.is_empty() { &[Turn::default()] } else { &self.cycle[..] };
        let cycle = turns.iter().map(|turn| choice(turn).map(|choice| (choice.variant, choice.level)));
        Ok(Source::Days(Days { span, cycle: cycle.collect::<Result<_>>()?, from_seed, demand }))
    }

    /// Its counterpart in the next volume: the next seeds or days, or as many new puzzles. A list has none.
    pub(super) fn continued(self) -> Option<Self> {
        let mut next = Self { is_inherited: true, ..self };
        match next.source().ok()? {
            Source::Recipe(Choice { pick: Pick::Count { .. }, .. }) => {}
            Source::Recipe(Choice { pick: Pick::Seeds(seeds), .. }) => next.seeds = Some(seeds.next()?),
            Source::Days(days) => {
                let span = days.span.next()?;
                (next.first_date, next.last_date) = (Some(Day(span.first)), Some(Day(span.last)));
            }
            Source::Ids(_) | Source::File(_) => return None,
        }
        Some(next)
    }
}
