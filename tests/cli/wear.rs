//! Random runs of all that a publisher does to a series, with its promises checked after every step.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use fastrand::Rng;

use crate::record::thickness;
use crate::support::Folder;

const STEPS: usize = 45;
const MOST_VOLUMES: usize = 4;
const LEVELS: [&str; 2] = ["gentle", "standard"];

/// A volume as the test expects it to be.
struct Volume {
    folder: String,
    stem: String,
    /// Its `after` line, or else its settings.
    head: String,
    /// Each has a title of its own, by which it is known here. A sequel has none, and inherits them.
    sections: Vec<Section>,
    /// The ids of each section as it was last built.
    built: Vec<Vec<String>>,
    is_on_cream: bool,
    /// The lists that `edit --undo` must bring back.
    undoable: Vec<Vec<Vec<String>>>,
}

#[derive(Clone)]
struct Section {
    title: usize,
    level: &'static str,
    count: usize,
}

struct Series {
    folder: Folder,
    rng: Rng,
    volumes: Vec<Volume>,
    /// What the user's own files held, each of which must still be somewhere in its folder.
    own_files: Vec<(String, String)>,
    rejected: HashSet<String>,
    log: Vec<String>,
}

impl Volume {
    fn file(&self, extension: &str) -> String {
        format!("{}/{}.{extension}", self.folder, self.stem)
    }

    fn cover(&self) -> String {
        format!(
            "{}/{}cover.pdf",
            self.folder,
            if self.stem == "book" { String::new() } else { format!("{}-", self.stem) }
        )
    }

    fn read(&self, folder: &Folder) -> Vec<Vec<String>> {
        let mut sections = BTreeMap::<usize, Vec<_>>::new();
        for row in folder.rows(&self.file("csv")) {
            sections.entry(row["section"].parse().unwrap()).or_default().push(row["id"].clone());
        }
        sections.into_values().collect()
    }
}

impl Series {
    fn new(seed: u64) -> Self {
        let sections = Vec::from_iter((0..3).map(|title| Section { title, level: LEVELS[title / 2], count: 2 }));
        let head = "title = 'Wear'\ntrim = '6x9'\npages = { lessons = false, rules = false }\n".to_owned();
        let (folder, rng) = (Folder::new(), Rng::with_seed(seed));
        let mut series =
            Self { folder, rng, volumes: vec![], own_files: vec![], rejected: HashSet::new(), log: vec![] };
        series.add_volume(head, sections);
        series
    }

    fn add_volume(&mut self, head: String, sections: Vec<Section>) {
        let (index, stem) = (self.volumes.len(), "book".to_owned());
        let folder = format!("volume-{index}");
        self.volumes.push(Volume { folder, stem, head, sections, built: vec![], is_on_cream: false, undoable: vec![] });
        self.save(index);
        self.build(index, "");
        self.volumes[index].built = self.volumes[index].read(&self.folder);
    }

    /// Writes the volume's sections into its book file, and keeps what `edit` has rejected there.
    fn save(&self, index: usize) {
        let volume = &self.volumes[index];
        let old = fs::read_to_string(self.folder.path(&volume.file("toml"))).unwrap_or_default();
        let rejected = old.parse::<toml::Table>().unwrap().remove("rejected");
        let mut text = volume.head.clone() + &rejected.map(|list| format!("rejected = {list}\n")).unwrap_or_default();
        for Section { title, level, count } in &volume.sections {
            text +=
                &format!("[[section]]\ntitle = 'Part {title}'\nvariant = '6x6'\nlevel = '{level}'\ncount = {count}\n");
        }
        self.folder.write(&volume.file("toml"), text);
    }

    fn run(&mut self, command: &str, index: usize, flags: &str) {
        let words = format!("{command} {} {flags}", self.volumes[index].file("toml"));
        let outcome = self.folder.run(&words);
        self.log.push(format!("{words}\n{}", outcome.err));
        assert_eq!(outcome.code, 0, "{}", self.log.join("\n"));
    }

    fn build(&mut self, index: usize, flags: &str) {
        self.run("book", index, flags);
        self.volumes[index].is_on_cream = flags.contains("cream");
    }

    fn step(&mut self) {
        let index = self.rng.usize(..self.volumes.len());
        let form = self.rng.usize(..6);
        match self.rng.usize(..12) {
            0 => self.build(index, ["", "--paper cream --trim 7x10"][form % 2]),
            1 => self.run("book", index, ["--count 5", "--level tough", "--variant 4x4"][form % 3]),
            2 | 3 => self.run("cover", index, ["", "", "--trim 8x10"][form % 3]),
            4 | 5 => self.edit(index),
            6 => self.undo(index),
            7 | 8 => self.change_sections(),
            9 if self.volumes.len() < MOST_VOLUMES => {
                self.add_volume(format!("after = '../{}'\n", self.volumes[index].file("toml")), Vec::new());
            }
            10 => self.disturb_files(index),
            _ => self.rename(index),
        }
    }

    fn edit(&mut self, index: usize) {
        let before = self.volumes[index].built.clone();
        let section = self.rng.usize(..before.len());
        let place = self.rng.usize(..before[section].len());
        let number = 1 + before[..section].concat().len() + place;
        let drops = before[section].len() > 1 && self.rng.bool();
        self.run("edit", index, &format!("--{} {number}", if drops { "drop" } else { "replace" }));
        self.rejected.insert(before[section][place].clone());

        let volume = &mut self.volumes[index];
        if drops {
            volume.built[section].remove(place);
            volume.sections.get_mut(section).into_iter().for_each(|section| section.count -= 1);
        } else {
            volume.built[section][place] = volume.read(&self.folder)[section][place].clone();
        }
        volume.undoable.push(before);
    }

    fn undo(&mut self, index: usize) {
        let Some(earlier) = self.volumes[index].undoable.pop() else { return };
        self.run("edit", index, "--undo");
        self.rejected.retain(|id| !earlier.concat().contains(id));
        let volume = &mut self.volumes[index];
        volume.sections.iter_mut().zip(&earlier).for_each(|(section, ids)| section.count = ids.len());
        volume.built = earlier;
    }

    /// Swaps, deletes, resizes, adds or changes the level of a section of the first volume.
    fn change_sections(&mut self) {
        let Volume { sections, built, undoable, .. } = &mut self.volumes[0];
        let [one, other] = [(); 2].map(|()| self.rng.usize(..sections.len()));
        match self.rng.usize(..5) {
            0 => {
                sections.swap(one, other);
                built.swap(one, other);
            }
            1 if sections.len() > 2 => drop((sections.remove(one), built.remove(one))),
            2 => {
                sections.insert(one, Section { title: self.log.len() + 10, level: LEVELS[other % 2], count: 2 });
                built.insert(one, Vec::new());
            }
            3 => {
                sections[one].level = LEVELS[usize::from(sections[one].level == LEVELS[0])];
                built[one].clear();
            }
            _ => sections[one].count = self.rng.usize(1..=14),
        }
        undoable.clear();
        self.save(0);
        // A cover must fit the interior also when it is the first to see the change.
        if self.rng.bool() {
            self.build(0, "")
        } else {
            self.run("cover", 0, "")
        }

        // The new puzzles are the build's to choose. The check that follows holds it to the rest.
        let now = self.volumes[0].read(&self.folder);
        let Volume { sections, built, .. } = &mut self.volumes[0];
        for ((section, kept), now) in sections.iter().zip(built).zip(now) {
            kept.truncate(section.count);
            kept.extend(now.into_iter().take(section.count).skip(kept.len()));
            assert_eq!(kept.len(), section.count);
        }
    }

    /// Loses the manifest or its last row, or puts a file of the user's in the place of a PDF.
    fn disturb_files(&mut self, index: usize) {
        let volume = &self.volumes[index];
        let (manifest, words) = (volume.file("csv"), format!("the user's own file {}", self.log.len()));
        let command = match self.rng.usize(..4) {
            0 => fs::remove_file(self.folder.path(&manifest)).map(|()| "book").unwrap(),
            1 => {
                self.folder.write(
                    &manifest,
                    self.folder.text(&manifest).trim_end().rsplit_once('\n').unwrap().0.to_owned() + "\n",
                );
                "book"
            }
            kind => {
                self.folder.write(&if kind == 2 { volume.file("pdf") } else { volume.cover() }, &words);
                self.own_files.push((volume.folder.clone(), words));
                ["book", "cover"][kind - 2]
            }
        };
        if command == "book" { self.build(index, "") } else { self.run(command, index, "") }
    }

    /// A volume that another follows keeps its name, since that one's `after` would have to change too.
    fn rename(&mut self, index: usize) {
        let old = self.volumes[index].file("toml");
        if self.volumes.iter().all(|volume| !volume.head.contains(&old)) {
            self.volumes[index].stem = format!("name{}", self.log.len());
            fs::rename(self.folder.path(&old), self.folder.path(&self.volumes[index].file("toml"))).unwrap();
            self.build(index, "");
        }
    }

    fn check(&self) {
        let log = || self.log.join("\n");
        let mut seen = self.rejected.clone();
        for volume in &self.volumes {
            assert_eq!(
                volume.read(&self.folder),
                volume.built,
                "a number of {} changed unasked\n{}",
                volume.folder,
                log()
            );
            assert!(volume.built.concat().into_iter().all(|id| seen.insert(id)), "a puzzle repeats\n{}", log());
            if self.folder.path(&volume.cover()).exists() {
                let paper = if volume.is_on_cream { 0.0025 } else { 0.00225 };
                assert_eq!(thickness(&self.folder, &volume.file("pdf"), &volume.cover()), paper, "{}", log());
            }
        }
        for (folder, words) in &self.own_files {
            let holds =
                |name: &String| fs::read(self.folder.path(folder).join(name)).is_ok_and(|it| it == words.as_bytes());
            assert!(self.folder.list(folder).iter().any(holds), "{words} is gone\n{}", log());
        }
    }
}

fn play(seed: u64) {
    let mut series = Series::new(seed);
    for _ in 0..STEPS {
        series.step();
        series.check();
    }
    // A change that only waits for the next build is a change too.
    for index in (0..series.volumes.len()).rev() {
        series.build(index, "");
        series.check();
    }
    assert!(series.volumes.len() > 1 && series.log.len() > STEPS / 2);
}

#[test]
fn a_series_stays_true_through_random_changes() {
    std::thread::scope(|scope| (1..=3).for_each(|seed| drop(scope.spawn(move || play(seed)))));
}
