//! The book files that `gridpress init` writes.

use anyhow::Result;
use toml_edit::Value;

use super::Book;
use super::amend::whole;
use crate::model::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Starter as "kind" {
        #[default]
        Book = "book",
        Thousand = "thousand" | "1000" | "1000+",
        LargePrint = "large-print",
        Children = "children" | "kids",
        Variety = "variety",
        Daily = "daily",
        Corner = "corner" | "puzzle-corner" | "newsletter",
        Worksheets = "worksheets" | "worksheet",
        Booklet = "booklet",
    }
}

impl Starter {
    pub fn title(self) -> &'static str {
        match self {
            Self::Book => "Puzzle book",
            Self::Thousand => "1000+ puzzles",
            Self::LargePrint => "Large print",
            Self::Children => "For children",
            Self::Variety => "Variety",
            Self::Daily => "A puzzle a day",
            Self::Corner => "Puzzle corner",
            Self::Worksheets => "Worksheets",
            Self::Booklet => "Folded booklet",
        }
    }

    /// What a book that starts from it has.
    pub fn about(self) -> &'static str {
        match self {
            Self::Book => "Sixty sandwich sudokus at three levels, with lessons and answers.",
            Self::Thousand => "Classic sudokus from easy to hard, six on a page.",
            Self::LargePrint => "A hundred classic sudokus, one on a page, in big, bold type.",
            Self::Children => "Small grids with big squares, and rules in a child's words.",
            Self::Variety => "Six kinds of sudoku, each with its rules and lessons.",
            Self::Daily => "A year of dated sudokus that get harder through each week.",
            Self::Corner => "A sudoku, a calcudoku and a futoshiki every Friday, in a box for a newsletter.",
            Self::Worksheets => "Thirty sheets for a class, all different, with a teacher's answer key.",
            Self::Booklet => "A dozen puzzles to print at home, fold and staple.",
        }
    }

    /// `year` is that of the dated ones.
    pub fn text(self, from_seed: u64, year: i32) -> String {
        let text = match self {
            Self::Book => include_str!("starters/book.toml"),
            Self::Thousand => include_str!("starters/thousand.toml"),
            Self::LargePrint => include_str!("starters/large-print.toml"),
            Self::Children => include_str!("starters/children.toml"),
            Self::Variety => include_str!("starters/variety.toml"),
            Self::Daily => include_str!("starters/daily.toml"),
            Self::Corner => include_str!("starters/corner.toml"),
            Self::Worksheets => include_str!("starters/worksheets.toml"),
            Self::Booklet => include_str!("starters/booklet.toml"),
        };
        seeded(text, from_seed).replace("{year}", &year.to_string())
    }
}

impl Book {
    /// The text of the volume after this one. `after` leads from its folder to this one's file.
    pub fn sequel(&self, after: &str, from_seed: u64) -> Result<String> {
        let text = seeded(include_str!("starters/sequel.toml"), from_seed);
        Ok(text
            .replace("{volume}", &self.next_volume()?.0.to_string())
            .replace("{after}", &Value::from(after).to_string()))
    }
}

fn seeded(text: &str, from_seed: u64) -> String {
    text.replace("{from_seed}", &whole(from_seed).to_string())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::book::BookFile;

    #[test]
    fn every_commented_key_of_every_starter_is_valid() {
        let sequel = Book::default().sequel("../it's \"one\"/book.toml", u64::MAX).unwrap();
        for text in Starter::ALL.iter().map(|starter| starter.text(7, 2027)).chain([sequel]) {
            let is_key = |rest: &&str| rest.starts_with('[') || rest.split(' ').nth(1) == Some("=");
            let lines = text.lines().map(|line| line.strip_prefix("# ").filter(is_key).unwrap_or(line));
            let book = BookFile::parse(Path::new("book.toml"), lines.collect::<Vec<_>>().join("\n")).unwrap().own;
            assert!(book.templates.is_some() && book.from_seed.is_some(), "{text}");
        }
    }
}
