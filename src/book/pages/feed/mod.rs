//! A dated book's puzzles day by day, as the data of their images.
//!
//! Each puzzle and each answer has an image of its own, unless the feed is set in [`boxes`]. The [`index`] lists them.

mod boxes;
mod index;

use serde_json::json;

use self::boxes::Boxes;
use super::contents::PuzzleData;
use super::day::Day;
use super::{Contents, DataFile};

pub(crate) struct Feed<'a> {
    contents: &'a Contents<'a>,
    /// In the order of their dates.
    issues: Vec<Issue<'a>>,
    boxes: Option<Boxes>,
    /// Of the images' files.
    extension: &'a str,
}

/// The puzzles that go out on one date.
struct Issue<'a> {
    day: &'a Day,
    puzzles: Vec<&'a PuzzleData>,
}

/// One file of a feed, ready to be typeset.
pub(crate) struct FeedImage {
    pub name: String,
    pub template: &'static str,
    pub data: DataFile,
    /// How many marks its grids must show.
    pub mark_count: usize,
}

impl<'a> Feed<'a> {
    pub fn new(contents: &'a Contents<'a>, extension: &'a str) -> Self {
        let mut dated = Vec::from_iter(contents.puzzles.iter().filter_map(|it| Some((it.date.as_ref()?, it))));
        dated.sort_by_key(|(day, _)| day.date);
        let issue = |dated: &[(&'a Day, _)]| Issue { day: dated[0].0, puzzles: dated.iter().map(|it| it.1).collect() };
        let issues = dated.chunk_by(|a, b| a.0.date == b.0.date).map(issue).collect();
        Self { contents, issues, boxes: None, extension }
    }

    pub fn image_count(&self) -> usize {
        // One more box has the last date's answers.
        if self.boxes.is_some() { self.issues.len() + 1 } else { 2 * self.places().count() }
    }

    /// The image with this index, which is less than their count.
    pub fn image(&self, index: usize) -> FeedImage {
        if let Some(boxes) = &self.boxes {
            return self.box_image(boxes, index);
        }
        let (issue, place) = self.places().nth(index / 2).expect("each puzzle has two images");
        let (puzzle, solved) = (issue.puzzles[place], index % 2 == 1);
        let data = json!({
            "title": self.contents.title(),
            "heading": self.heading(issue, solved),
            "puzzle": puzzle,
            "metrics": puzzle.drawing.metrics_alone(),
            "shown": self.contents.shown(),
            "solved": solved,
        });
        let (name, mark_count) = (self.file_name(issue, place, solved), puzzle.drawing.marks.len());
        FeedImage { name, template: "day.typ", data: DataFile::json("day", &data), mark_count }
    }

    /// Each puzzle, as its issue and its place there.
    fn places(&self) -> impl Iterator<Item = (&Issue<'a>, usize)> {
        self.issues.iter().flat_map(|issue| (0..issue.puzzles.len()).map(move |place| (issue, place)))
    }

    fn heading(&self, issue: &Issue, solved: bool) -> String {
        let date = &issue.day.long;
        if solved { self.contents.fitted_words.fill("feed.answer", &[("date", date)]) } else { date.clone() }
    }

    /// Such as `2027-01-31.png`, or `2027-01-31-2-answer.png` for the answer to that date's second puzzle.
    fn file_name(&self, issue: &Issue, place: usize, solved: bool) -> String {
        let ordinal = if place > 0 { format!("-{}", place + 1) } else { String::new() };
        format!("{}{ordinal}{}.{}", issue.day.iso, if solved { "-answer" } else { "" }, self.extension)
    }
}
