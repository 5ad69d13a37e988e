//! A `[[section]]`, and where its puzzles are to come from.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Serialize, Serializer};
use time::Date;

use super::calendar::{Calendar, CycleEntry, Day, Span};
use super::keys::{Keys, Role, choice_values, keys};
use super::kind::Content;
use super::values::{Text, Whole};
use super::weekdays::Weekdays;
use crate::catalog::{Choice, Demand, Pick, RatingRange, SeedRange};
use crate::diagnostic::MendedBy;
use crate::language::Language;
use crate::logic::Technique;
use crate::model::{Id, Level, Variant};

const DEFAULT_VARIANT: Variant = Variant::Sandwich;
const DEFAULT_LEVEL: Level = Level::Standard;
const DEFAULT_COUNT: usize = 20;

choice_values!(Variant as |variant| Language::English.phrases().variant(variant));
choice_values!(Level as |level| Language::English.phrases().level(level));
choice_values!(Technique as |technique| Language::English.phrases().technique(technique));

keys! {
    #[derive(PartialEq)]
    #[serde(default)]
    pub(crate) struct SectionFile {
        /// The section's heading. Without one, the heading is the name of the level, and in a book with several kinds
        /// of puzzle it names the kind too.
        #[key(label = "Heading", common)]
        pub title: Option<String>,
        /// Your own name for the section's level, such as `"Very Easy"`. It is printed beside the puzzles and on the
        /// cover. A heading that only names a difficulty is used as this name too.
        #[key(label = "Name of the level")]
        pub level_name: Option<String>,
        /// Your own words on the page that opens the section. Line breaks are kept.
        #[key(label = "Opening words", long)]
        pub text: Option<String>,
        /// A picture on the page that opens the section.
        #[key(accepts = Content::Picture)]
        pub picture: Option<PathBuf>,
        /// The kind of puzzle. If the section has a file of your own puzzles, this says how to read those that are only
        /// rows of digits.
        #[key(label = "Kind of puzzle", common, role = Role::List, unstated = DEFAULT_VARIANT)]
        pub variant: Option<Variant>,
        /// How hard the puzzles are. Only some kinds of puzzle have `beginner`, and only sandwich has `master` and
        /// `sparse`.
        #[key(label = "Difficulty", common, role = Role::List, unstated = DEFAULT_LEVEL)]
        pub level: Option<Level>,
        /// How many puzzles the section has. gridpress chooses puzzles that suit the level and need no guess, and
        /// orders them from easier to harder.
        #[key(label = "Number of puzzles", common, role = Role::List, unstated = Whole(DEFAULT_COUNT))]
        pub count: Option<Whole<usize>>,
        /// The seed, or puzzle number, from which gridpress looks for this section's puzzles. It overrides the book's
        /// seed.
        #[key(label = "Starting seed", role = Role::List)]
        pub from_seed: Option<Whole<u64>>,
        /// Takes only puzzles whose hardest step is this solving technique, such as `"x-wing"`.
        #[key(label = "Technique to practise", role = Role::List)]
        pub needs: Option<Technique>,
        /// Takes only puzzles that need no harder technique than this one, such as `"naked-pair"`. They must still suit
        /// the section's level.
        #[key(label = "Hardest technique allowed", role = Role::List)]
        pub hardest: Option<Technique>,
        /// Takes only puzzles whose ratings lie in this range, such as `"200..400"` or `"200.."`. A rating measures the
        /// effort of solving, and both ends of the range are included.
        #[key(label = "Range of ratings", role = Role::List)]
        pub rating: Option<RatingRange>,
        /// Takes the puzzle of every seed in a range such as `"1..50"`, in place of a count. Some seeds have no puzzle,
        /// and some of these puzzles may need a guess.
        #[key(label = "Range of seeds", role = Role::List)]
        pub seeds: Option<SeedRange>,
        /// Takes exactly these puzzles in this order, in place of a count. No puzzle may be listed twice, or be one
        /// that the book excludes.
        #[key(label = "Puzzles by id", role = Role::List)]
        pub ids: Option<Vec<Text<Id>>>,
        /// Takes your own puzzles from this file, in place of a count. They keep their order, and each must have
        /// exactly one solution.
        #[key(label = "Your own puzzles", role = Role::List)]
        pub puzzles: Option<PathBuf>,
        /// The first day that has a puzzle. A section with dates needs no count, and several sections may cover the
        /// same days.
        #[key(label = "First day", role = Role::List)]
        pub first_date: Option<Day>,
        /// The last day that has a puzzle.
        #[key(label = "Last day", role = Role::List)]
        pub last_date: Option<Day>,
        /// The days of the week that have puzzles, such as `"friday"` or `"mon-fri"`. If you name none, every day has
        /// puzzles.
        #[key(label = "Days of the week", role = Role::List)]
        pub weekdays: Weekdays,
        /// How many puzzles each day has.
        #[key(label = "Puzzles per day", role = Role::List, unstated = Whole(1_usize))]
        pub per_date: Option<Whole<usize>>,
        /// The level or kind of puzzle that each day has in turn, such as `"gentle"` or `"killer tough"`. A list with
        /// seven entries, or with one for each weekday that you chose, follows the week from Monday on.
        #[key(label = "Cycle of days", role = Role::List)]
        pub cycle: Vec<CycleEntry>,
        /// The name of the person who made your own puzzles. It is printed with each puzzle for which the file names
        /// nobody.
        #[key(label = "Setter's name", role = Role::List)]
        pub setter: Option<String>,
        /// How many puzzles a page of this section has. It overrides the book's setting.
        #[key(label = "Puzzles per page")]
        pub per_page: Option<Whole<usize>>,
        /// Whether this section's puzzles have hints. It overrides the book's setting.
        pub hints: Option<bool>,
    }
}

/// The record of a build holds each section as a book file would state it.
impl Serialize for SectionFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_table().serialize(serializer)
    }
}

/// Where a section's puzzles are to come from.
pub(crate) enum Source {
    Recipe(Choice),
    Days(Days),
    Ids(Vec<Id>),
    File(PathBuf),
}

/// The puzzles of a dated section.
pub(crate) struct Days {
    pub calendar: Calendar,
    /// Never empty.
    pub cycle: Vec<(Variant, Level)>,
    pub from_seed: u64,
    pub demand: Demand,
}

impl Days {
    /// The date and the kind of each puzzle.
    pub fn schedule(&self) -> impl Iterator<Item = (Date, (Variant, Level))> {
        self.calendar.turns(self.cycle.len()).map(|(date, turn)| (date, self.cycle[turn]))
    }

    pub fn search(&self) -> (u64, Demand) {
        (self.from_seed, self.demand)
    }
}

impl fmt::Display for Days {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from seed {}{}", self.calendar, self.from_seed, self.demand)
    }
}

impl Source {
    /// A low estimate of its puzzles, unless a file must be read to know.
    pub fn estimate(&self) -> Option<u64> {
        match self {
            Self::Recipe(choice) => Some(choice.estimate()),
            Self::Days(days) => Some(days.calendar.count()),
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

    /// How many puzzles it asks for, if it asks by number.
    pub fn count(&self) -> Option<usize> {
        match *self {
            Self::Recipe(Choice { pick: Pick::Count { count, .. }, .. }) => Some(count),
            _ => None,
        }
    }

    /// Whether both ask for the same puzzles, however many or for whichever days. Lists are always read again.
    pub fn has_terms_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Recipe(ours), Self::Recipe(theirs)) if self.count().is_some() && other.count().is_some() => {
                (ours.variant, ours.level, self.search()) == (theirs.variant, theirs.level, other.search())
            }
            (Self::Recipe(ours), Self::Recipe(theirs)) => ours == theirs,
            (Self::Days(ours), Self::Days(theirs)) => ours.search() == theirs.search(),
            (Self::Ids(ours), Self::Ids(theirs)) => ours.iter().any(|id| theirs.contains(id)),
            (Self::File(_), Self::File(_)) => true,
            _ => false,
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
        let has_rhythm = !self.cycle.is_empty() || self.weekdays != Weekdays::ALL || self.per_date.is_some();
        self.first_date.is_some() || self.last_date.is_some() || has_rhythm
    }

    /// When it has puzzles, if it is dated.
    pub fn calendar(&self) -> Result<Option<Calendar>> {
        let Some((first, last)) = self.first_date.zip(self.last_date) else {
            ensure!(!self.is_dated(), "a dated section needs both `first_date` and `last_date`; add what is missing");
            return Ok(None);
        };
        Calendar::new(Span::new(first.0, last.0)?, self.weekdays, self.per_date.map_or(1, |count| count.0)).map(Some)
    }

    /// Whether the user names its puzzles one by one, in a list or a file.
    pub fn is_listed(&self) -> bool {
        self.ids.is_some() || self.puzzles.is_some()
    }

    /// Refuses keys that do not go together in the section with this `index`.
    pub(super) fn check(&self, index: usize) -> Result<()> {
        let lacks_level = self.level.is_some_and(|level| self.variant.unwrap_or(DEFAULT_VARIANT).goal(level).is_err());
        let key = if lacks_level { "level" } else { self.size_key() };
        self.source().map(drop).mended_by(format_args!("section.{index}.{key}"))
    }

    /// The key that says how many puzzles it has.
    pub fn size_key(&self) -> &'static str {
        match self {
            Self { puzzles: Some(_), .. } => "puzzles",
            Self { ids: Some(_), .. } => "ids",
            Self { seeds: Some(_), .. } => "seeds",
            _ if self.is_dated() => "last_date",
            _ => "count",
        }
    }

    pub fn source(&self) -> Result<Source> {
        if let Some((variant, level)) = self.variant.zip(self.level) {
            variant.goal(level)?;
        }
        let sources =
            [self.count.is_some(), self.is_dated(), self.seeds.is_some(), self.ids.is_some(), self.puzzles.is_some()];
        let searches = self.searches();
        ensure!(
            sources.into_iter().filter(|&is_given| is_given).count() <= 1 && (searches || self.from_seed.is_none()),
            "a section takes only one of `count` or dates (with `from_seed`), `seeds`, `ids` and `puzzles`; remove the others"
        );
        let demand = self.demand();
        ensure!(
            searches || demand == Demand::default(),
            "`needs`, `hardest` and `rating` choose among seeds, so they go only with `count` or dates; remove them, \
             or write a `count` in place of `seeds`, `ids` or `puzzles`"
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
        let choice = |entry: &CycleEntry| {
            let variant = entry.variant.or(self.variant).unwrap_or(DEFAULT_VARIANT);
            let level = entry.level.or(self.level).unwrap_or(DEFAULT_LEVEL);
            Choice::new(variant, level, self.seeds.map_or(counted, Pick::Seeds))
        };
        let Some(calendar) = self.calendar()? else { return choice(&CycleEntry::default()).map(Source::Recipe) };
        let entries = if self.cycle.is_empty() { &[CycleEntry::default()] } else { &self.cycle[..] };
        let cycle = entries.iter().map(|entry| choice(entry).map(|choice| (choice.variant, choice.level)));
        Ok(Source::Days(Days { calendar, cycle: cycle.collect::<Result<_>>()?, from_seed, demand }))
    }

    pub(super) fn demand(&self) -> Demand {
        Demand { needs: self.needs, hardest: self.hardest, rating: self.rating }
    }

    /// Whether it looks through the seeds for its puzzles, and so needs one to start from.
    pub fn searches(&self) -> bool {
        self.seeds.is_none() && !self.is_listed()
    }

    /// Gives it the shortest cycle from which these kinds come, one for each of its puzzles.
    pub fn set_schedule(&mut self, kinds: Vec<(Variant, Level)>) {
        let entry = |(variant, level)| CycleEntry { variant: Some(variant), level: Some(level) };
        if let Ok(Some(calendar)) = self.calendar() {
            self.cycle = calendar.cycle_of(&kinds).into_iter().map(entry).collect();
        }
    }

    /// Reads back a manifest's `choice`, which is how a [`Source`] displays. It names no variant, level, id or file.
    ///
    /// A spreadsheet may have changed its letter case and its spaces.
    pub fn of_choice(cell: &str) -> Option<Self> {
        let (cell, mut section) = (cell.to_lowercase(), Self::default());
        let mut words = cell.split_whitespace();
        while let Some(word) = words.next() {
            match word {
                "ids" => section.ids = Some(Vec::new()),
                "file" => section.puzzles = Some(PathBuf::new()),
                "seeds" => section.seeds = Some(words.next()?.parse().ok()?),
                "days" => {
                    let Span { first, last } = words.next()?.parse().ok()?;
                    (section.first_date, section.last_date) = (Some(Day(first)), Some(Day(last)));
                }
                "on" => section.weekdays = words.next()?.parse().ok()?,
                "each" => section.per_date = Some(words.next()?.parse().ok()?),
                // The word between is "seed".
                "from" => section.from_seed = Some(words.nth(1)?.parse().ok()?),
                "needs" => section.needs = Some(words.next()?.parse().ok()?),
                "hardest" => section.hardest = Some(words.next()?.parse().ok()?),
                "rating" => section.rating = Some(words.next()?.parse().ok()?),
                count => section.count = Some(count.parse().ok()?),
            }
        }
        (!section.searches() || section.from_seed.is_some()).then_some(section)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_reads_back_as_the_section_that_gave_it() {
        for keys in [
            "count = 3\nfrom_seed = 7\nneeds = 'x-wing'\nhardest = 'kite'\nrating = '200..'",
            "first_date = 2027-01-01\nlast_date = 2027-02-01\nfrom_seed = '18446744073709551615'",
            "first_date = 2027-01-01\nlast_date = 2027-02-01\nweekdays = 'Fri, Mon'\nper_date = 2\nfrom_seed = 1",
            "seeds = '4..9'",
        ] {
            let section: SectionFile = toml::from_str(keys).unwrap();
            let cell = section.source().unwrap().to_string().to_uppercase().replace(' ', "\u{a0} ");
            assert_eq!(SectionFile::of_choice(&cell), Some(section));
        }
        assert_eq!(["a nice one", "20", "from seed"].map(SectionFile::of_choice), [None, None, None]);
    }

    #[test]
    fn a_schedule_gives_the_shortest_cycle_that_has_it() {
        let mut section: SectionFile = toml::from_str("first_date = 2027-01-01\nlast_date = 2027-01-20").unwrap();
        for levels in [&[0, 1][..], &[0, 0, 1, 1, 2, 2, 3]] {
            let kinds = Vec::from_iter(levels.iter().cycle().take(20).map(|&at| (Variant::Classic, Level::COMMON[at])));
            section.set_schedule(kinds.clone());
            let Ok(Source::Days(days)) = section.source() else { panic!("it has dates") };
            assert!(days.cycle.len() == levels.len() && days.schedule().map(|(_, kind)| kind).eq(kinds));
        }
    }
}
