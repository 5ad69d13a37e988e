//! How a list of puzzles or rows fared, when a bad one must not stop the others.

use anyhow::{Result, ensure};

use crate::diagnostic::Fault;
use crate::language::counted;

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
