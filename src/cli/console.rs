//! Talk on standard error: notes, errors, and a progress bar that shows only on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::diagnostic::{Action, Diagnostic, Fault, Reporter, Severity};
use crate::language::counted;
use crate::text::{for_command, printable};

pub(super) struct Console {
    quiet: bool,
    bar: ProgressBar,
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        Self { quiet, bar: ProgressBar::hidden() }
    }

    pub fn note(&self, message: impl Display) {
        if !self.quiet {
            self.say(message);
        }
    }

    pub fn warn(&self, message: impl Display) {
        self.note(format_args!("warning: {message}"));
    }

    pub fn error(&self, message: impl Display) {
        self.say(format_args!("error: {message}"));
    }

    /// Tells of the error that has ended a command.
    pub fn fail(&self, error: &anyhow::Error) {
        self.error(format_args!("{error:#}{}", error.downcast_ref().map(action_of).unwrap_or_default()));
    }

    pub fn say(&self, message: impl Display) {
        // Any message may quote a user's text, so its line breaks are the only control characters let through.
        let lines: String = message.to_string().split('\n').map(|line| format!("{}\n", printable(line))).collect();
        // With standard error closed, there is nowhere left to complain.
        self.beside_bar(|| io::stderr().write_all(lines.as_bytes())).ok();
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn beside_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    /// Like [`Self::start`], unless the data that follows would run through the bar.
    pub fn start_beside_output(&self, task: &'static str, total: Option<u64>) {
        if !io::stdout().is_terminal() {
            self.start(task, total);
        }
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

impl Reporter for Console {
    /// Shows a bar for `total` ticks, or a spinner if that is not known.
    fn start(&self, task: &'static str, total: Option<u64>) {
        if self.quiet || !io::stderr().is_terminal() {
            return;
        }
        let template =
            if total.is_some() { "{msg} {bar:40} {human_pos}/{human_len}, {eta} left" } else { "{msg} {spinner}" };
        self.bar.set_style(ProgressStyle::with_template(template).expect("the templates above are valid"));
        self.bar.set_length(total.unwrap_or(0));
        self.bar.set_message(task);
        self.bar.reset();
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
        self.bar.enable_steady_tick(Duration::from_millis(120));
    }

    fn tick(&self) {
        self.bar.inc(1);
    }

    fn report(&self, diagnostic: Diagnostic) {
        let message = format_args!("{diagnostic}{}", action_of(&diagnostic));
        match diagnostic.severity {
            Severity::Note => self.note(message),
            Severity::Warning => self.warn(message),
            Severity::Error => self.error(message),
        }
    }
}

/// The diagnostic's action in terms of commands and flags, as the end of its sentence.
fn action_of(diagnostic: &Diagnostic) -> String {
    let words = match &diagnostic.action {
        None => return String::new(),
        Some(Action::ChooseAgain) => "choose all puzzles afresh with --choose-again".to_owned(),
        Some(Action::Rename) => "give the output another name with -o".to_owned(),
        Some(Action::Run(step, None)) => format!("run `gridpress {step}`"),
        Some(Action::Run(step, Some(file))) => format!("run `gridpress {step} {}`", for_command(file)),
        Some(Action::RunEdition(step, file, name)) => {
            format!("run `gridpress {step} {} --edition {name}`", for_command(file))
        }
    };
    format!("{} {words}", if diagnostic.remedy.is_some() { ", or" } else { ";" })
}

/// How a list of puzzles or rows fared, when a bad one must not stop the others.
#[derive(Default)]
pub(super) struct Outcomes {
    pub good: u64,
    pub faulty: u64,
    pub unreadable: u64,
}

impl Outcomes {
    pub fn total(&self) -> u64 {
        self.good + self.faulty + self.unreadable
    }

    /// Bad input outranks a fault, since the check was not whole.
    pub fn into_result(self, noun: &str, fault: &str) -> Result<()> {
        let total = counted(self.total(), noun);
        let faults = if self.faulty > 0 { format!(", and {} {fault}", self.faulty) } else { String::new() };
        ensure!(self.unreadable == 0, "of {total}, {} could not be read{faults}", self.unreadable);
        ensure!(self.faulty == 0, Fault(format!("of {total}, {} {fault}", self.faulty)));
        Ok(())
    }
}
