//! The interiors that one run writes: those asked for, and all others that must keep the same puzzles as they.

use anyhow::{Context, Result};

use super::Project;
use super::build::{Build, Extras};
use super::delivery::Delivery;
use super::editions::in_edition;
use super::history::Revision;
use super::record::Purpose;
use crate::book::{Overrides, Section};
use crate::diagnostic::Reporter;
use crate::files;
use crate::output::Outputs;
use crate::render::Typesetter;

pub(super) struct Run<'a> {
    /// The book whose manifest locks the puzzles.
    main: &'a Project,
    outputs: &'a Outputs<'a>,
    reporter: &'a dyn Reporter,
    builds: Vec<(Build<'a>, Typesetter<'a>)>,
}

impl<'a> Run<'a> {
    pub fn new(project: &'a Project, outputs: &'a Outputs<'a>, reporter: &'a dyn Reporter) -> Self {
        Self { main: project.main(), outputs, reporter, builds: Vec::new() }
    }

    pub fn add(&mut self, build: Build<'a>) -> Result<()> {
        let typesetter = naming_edition(build.project, Typesetter::new(&build.project.book))?;
        self.builds.push((build, typesetter));
        Ok(())
    }

    /// Adds the build of a book or an edition under its own name.
    pub fn add_own(&mut self, project: &'a Project) -> Result<()> {
        self.add(Build::claim(project, &project.names.pdf, false, &Extras::default(), self.outputs, self.reporter)?)
    }

    /// What the run's build of this edition, or of the book itself, is for.
    fn purpose_of(&self, edition: Option<&str>) -> Option<Purpose> {
        let mut builds = self.builds.iter().map(|(build, _)| build);
        builds.find(|build| build.project.request.edition.as_deref() == edition).map(|build| build.purpose)
    }

    /// Writes every interior with the puzzles of `sections`. All of their files change together, or none does.
    pub fn write(mut self, sections: &[Section], revision: Revision) -> Result<()> {
        let (main, reporter) = (self.main, self.reporter);
        // A copy under another name leaves a built book alone.
        let needs_lock = main.built.is_none() || self.builds.iter().any(|(build, _)| build.purpose == Purpose::Book);
        if self.purpose_of(None).is_none() && needs_lock && !main.has_locked(sections) {
            let manifest = main.names.pdf.with_extension("csv");
            reporter.note(format_args!(
                "every edition takes its puzzles from {}, so the book itself is built too",
                manifest.display()
            ));
            self.add_own(main)?;
            self.builds.rotate_right(1);
        }
        // An edit that ran now would not know of an edition that is being built for the first time.
        let record = main.stored.record_path();
        let must_hold = needs_lock && self.purpose_of(None).is_none() && files::is_writable(&record);
        let _held = must_hold.then(|| self.outputs.file(&record)).transpose()?;

        let writes_lock = self.purpose_of(None) == Some(Purpose::Book);
        let mut others = if writes_lock { main.stored_editions()? } else { Vec::new() };
        others.retain(|other| self.purpose_of(Some(&other.name)) != Some(Purpose::Book));
        let (followers, left): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| it.must_follow(main, sections));
        let projects = followers.iter().map(|follower| {
            main.edition(&follower.name, &Overrides::default(), true).with_context(|| follower.cannot_follow())
        });
        let projects = projects.collect::<Result<Vec<_>>>()?;

        // The run now borrows these projects too, and so must end before them.
        let mut run = self;
        let asked = run.builds.len();
        for (project, follower) in projects.iter().zip(&followers) {
            run.add_own(project).with_context(|| follower.cannot_follow())?;
        }
        let (builds, typesetters): (Vec<_>, Vec<_>) = run.builds.into_iter().unzip();
        let mut interiors = Vec::new();
        for (index, (build, typesetter)) in builds.iter().zip(&typesetters).enumerate() {
            let checked = build.typeset(typesetter, sections);
            interiors.push(match index.checked_sub(asked) {
                Some(index) => checked.with_context(|| followers[index].cannot_follow())?,
                None => naming_edition(build.project, checked)?,
            });
        }

        // The book itself comes first, and only it has a file to rewrite.
        let revisions = [revision].into_iter().chain(std::iter::repeat_with(|| Revision::Build));
        let builds = builds.into_iter().zip(interiors).zip(revisions);
        let staged = builds.map(|((build, checked), revision)| build.stage(checked, main, revision));
        let (deliveries, aftermaths): (Vec<_>, Vec<_>) = staged.collect::<Result<_>>()?;
        Delivery::finish_together(deliveries)?;

        // One stale file that cannot be moved must not leave the others in place.
        let mut outcomes = Vec::from_iter(aftermaths.into_iter().map(|aftermath| aftermath.finish(reporter)));
        outcomes.extend(left.iter().map(|edition| edition.settle(main, sections, reporter)));
        outcomes.into_iter().collect()
    }
}

/// `outcome`, whose error names the edition if `project` is one.
fn naming_edition<T>(project: &Project, outcome: Result<T>) -> Result<T> {
    match &project.request.edition {
        Some(name) => outcome.with_context(|| in_edition(name)),
        None => outcome,
    }
}
