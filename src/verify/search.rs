//! The search for two solutions, and what it needs of a solver.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::model::Solution;

/// The steps before the first restart. Nearly every proof is over long before.
const FIRST_RUN: u64 = 500;

/// What a search found.
pub(super) struct Findings {
    /// At most two, and they differ.
    pub solutions: Vec<Solution>,
    /// Whether the search ruled out all others.
    pub exhaustive: bool,
}

/// A depth-first search that starts again after ever longer runs, so that an unlucky early guess cannot trap it.
pub(super) struct Search<S> {
    solver: S,
    solutions: Vec<Solution>,
    /// The steps that no run has been given yet.
    spare_steps: u64,
    /// The steps that the current run may still take.
    steps_in_run: u64,
}

impl<S: Solver> Search<S> {
    pub fn new(solver: S, step_limit: u64) -> Self {
        Self { solver, solutions: Vec::new(), spare_steps: step_limit, steps_in_run: 0 }
    }

    pub fn run(self) -> Findings {
        self.run_from(FIRST_RUN)
    }

    /// Searches in runs that double from `length` steps. Each keeps what the earlier ones learned: their solution,
    /// their failures, and the guesses that they explored to the end from the root.
    pub fn run_from(mut self, mut length: u64) -> Findings {
        let mut root = self.solver.start();
        let mut exhaustive = false;
        while !exhaustive && self.solutions.len() < 2 && self.spare_steps > 0 {
            self.steps_in_run = length.min(self.spare_steps);
            self.spare_steps -= self.steps_in_run;
            length = length.saturating_mul(2);
            exhaustive = self.explore(&mut root, None).is_continue();
        }
        Findings { solutions: self.solutions, exhaustive }
    }

    /// Records every solution of `state`, or breaks off at the second solution or the end of the run. Even then,
    /// `state` has lost only solutions that are recorded.
    fn explore(&mut self, state: &mut S::State, mut last_guess: Option<S::Guess>) -> ControlFlow<()> {
        loop {
            self.take_step()?;
            if self.solver.settle(state).is_err() {
                if let Some(guess) = last_guess {
                    self.solver.blame(guess);
                }
                return Continue(());
            }
            let Some(guess) = self.solver.choose(state) else {
                return self.record(self.solver.solution(state));
            };
            last_guess = Some(guess);
            let mut affirmed = state.clone();
            self.solver.affirm(&mut affirmed, guess);
            self.explore(&mut affirmed, last_guess)?;
            self.solver.deny(state, guess);
        }
    }

    fn take_step(&mut self) -> ControlFlow<()> {
        if self.steps_in_run == 0 {
            return Break(());
        }
        self.steps_in_run -= 1;
        Continue(())
    }

    fn record(&mut self, solution: Solution) -> ControlFlow<()> {
        // A run may come upon the solution that an earlier one found.
        if !self.solutions.contains(&solution) {
            self.solutions.push(solution);
        }
        if self.solutions.len() < 2 { Continue(()) } else { Break(()) }
    }
}

/// No solution is left.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct DeadEnd;

pub(super) trait Solver {
    /// All that is known at one node of the search.
    type State: Clone;
    /// A candidate in an open cell. Every solution either has it or does not.
    type Guess: Copy;

    /// The state in which only the givens are known.
    fn start(&self) -> Self::State;

    /// Removes candidates that no solution uses, until it can see no more.
    fn settle(&mut self, state: &mut Self::State) -> Result<(), DeadEnd>;

    /// The most promising guess in a settled state, or nothing if no cell is open.
    fn choose(&self, state: &Self::State) -> Option<Self::Guess>;

    fn affirm(&self, state: &mut Self::State, guess: Self::Guess);

    fn deny(&self, state: &mut Self::State, guess: Self::Guess);

    /// Notes that affirming or denying `guess` led straight to a dead end.
    fn blame(&mut self, guess: Self::Guess);

    /// The digits of a settled state with no open cell.
    fn solution(&self, state: &Self::State) -> Solution;
}
