//! A feed's `index.csv`, for a mail merge, and its `index.html`, to look through.

use std::collections::BTreeSet;

use super::boxes::Boxes;
use super::{Feed, Issue};
use crate::book::pages::contents::PuzzleData;
use crate::catalog::{as_text, csv_line};

const COLUMNS: [&str; 12] = [
    "date",
    "heading",
    "number",
    "id",
    "variant",
    "level",
    "rule",
    "link",
    "puzzle_image",
    "answer_image",
    "previous_date",
    "previous_answer_image",
];

/// One image of puzzles: a single one, or a box.
struct Row<'a> {
    issue: &'a Issue<'a>,
    puzzles: &'a [&'a PuzzleData],
    rules: Vec<&'a str>,
    puzzle_image: String,
    answer_image: String,
    /// The date whose answers go out with it, and the image that has them.
    previous: Option<(&'a str, String)>,
}

impl Feed<'_> {
    pub fn csv(&self) -> Vec<u8> {
        let rows = self.boxes.as_ref().map_or_else(|| self.rows_of_puzzles(), |boxes| self.rows_of_boxes(boxes));
        let mut csv = csv_line(COLUMNS);
        for Row { issue, puzzles, rules, puzzle_image, answer_image, previous } in rows {
            let each = |value: fn(&PuzzleData) -> Option<String>| {
                Vec::from_iter(puzzles.iter().filter_map(|puzzle| value(puzzle))).join(" ")
            };
            let (previous_date, previous_answer_image) = previous.unwrap_or_default();
            csv.extend(csv_line([
                issue.day.iso.clone(),
                as_text(&issue.day.long),
                each(|puzzle| Some(puzzle.number.to_string())),
                each(|puzzle| puzzle.id.clone()),
                each(|puzzle| Some(puzzle.drawing.variant.to_string())),
                each(|puzzle| Some(puzzle.level.to_string())),
                as_text(&self.contents.book.symbols.spelt_out(&rules.join(" ")).replace("\n\n", " ")),
                as_text(&each(|puzzle| puzzle.link.clone())),
                puzzle_image,
                answer_image,
                previous_date.to_owned(),
                previous_answer_image,
            ]));
        }
        // Without a byte order mark, Excel reads the file in the computer's own code page, and garbles "März".
        if csv.is_ascii() { csv } else { ["\u{feff}".as_bytes(), &csv].concat() }
    }

    /// A date's second puzzle goes out with the answer to the last second one, and so on, so that none is passed over.
    fn rows_of_puzzles(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for (index, issue) in self.issues.iter().enumerate() {
            for (place, puzzle) in issue.puzzles.iter().enumerate() {
                let previous = self.issues[..index].iter().rfind(|earlier| place < earlier.puzzles.len());
                rows.push(Row {
                    issue,
                    puzzles: &issue.puzzles[place..=place],
                    rules: vec![self.contents.rule(puzzle.drawing.variant)],
                    puzzle_image: self.file_name(issue, place, false),
                    answer_image: self.file_name(issue, place, true),
                    previous: previous.map(|earlier| (&*earlier.day.iso, self.file_name(earlier, place, true))),
                });
            }
        }
        rows
    }

    fn rows_of_boxes<'s>(&'s self, boxes: &'s Boxes) -> Vec<Row<'s>> {
        let row = |(index, issue): (usize, &'s Issue)| {
            let mut seen = BTreeSet::new();
            let variants = issue.puzzles.iter().map(|it| it.drawing.variant).filter(|&variant| seen.insert(variant));
            Row {
                issue,
                puzzles: &issue.puzzles,
                rules: variants.map(|variant| &*boxes.words.rules[&variant]).collect(),
                puzzle_image: self.box_name(index),
                answer_image: self.box_name(index + 1),
                previous: self.previous(boxes, index).map(|(day, _)| (&*day.iso, self.box_name(index))),
            }
        };
        self.issues.iter().enumerate().map(row).collect()
    }

    pub fn html(&self) -> String {
        let language = self.contents.book.language;
        let (title, width) = match self.boxes.as_ref().zip(self.contents.book.feed_box) {
            Some((boxes, size)) => (escaped(&boxes.words.title), format!("{:.1}pt", size.width)),
            None => (escaped(self.contents.title()), "24em".to_owned()),
        };
        let section = |images: String| format!("<section>{images}</section>\n");
        let sections = String::from_iter((0..self.issues.len()).map(|index| self.images_of(index)).map(section));
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>body {{ font-family: sans-serif }} section {{ min-height: 12em; padding: 1em 0; border-top: 1px solid #ccc }} \
             img {{ width: {width}; max-width: 100%; margin-right: 1em; vertical-align: top }} \
             a {{ margin-right: 1em }}</style>\n<h1>{title}</h1>\n{sections}"
        )
    }

    /// What goes out on the date with this `index`. The closing box is shown beside the last.
    fn images_of(&self, index: usize) -> String {
        let images = |issue: &Issue, solved, count| {
            let image = |place| self.tag(&self.file_name(issue, place, solved), &self.heading(issue, solved));
            String::from_iter((0..count).map(image))
        };
        let (issue, previous) = (&self.issues[index], self.issues[..index].last());
        if self.boxes.is_some() {
            return images(issue, false, 1) + &images(issue, true, usize::from(index + 1 == self.issues.len()));
        }
        let answers = previous.map(|previous| images(previous, true, previous.puzzles.len()));
        images(issue, false, issue.puzzles.len()) + &answers.unwrap_or_default()
    }

    /// Most browsers show no PDF as an image, so that gets a link.
    fn tag(&self, name: &str, words: &str) -> String {
        match (self.extension, escaped(words)) {
            ("pdf", words) => format!("<a href=\"{name}\">{words}</a>"),
            (_, words) => format!("<img src=\"{name}\" alt=\"{words}\" loading=\"lazy\">"),
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
