//! All that the judge needs of a program.

use super::outcome::{End, Limits, Run};
use crate::base::messages::Text;
use crate::solve::SolveError;
use crate::verify::cases::Input;

pub(crate) trait Program: Sync {
    /// Runs it once, unless `is_unwanted` comes to say so meanwhile.
    fn run(
        &self,
        input: &Input,
        limits: Limits,
        is_unwanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, JudgeError>;

    /// Fails if even a program that does nothing crashes, since then the fault is not the user's.
    fn check_toolchain(&self, _: Limits) -> Result<(), JudgeError> {
        Ok(())
    }

    /// Whether it is seen to end without reading any of its standard input.
    fn ignores_input(&self, _: &Input, _: Limits) -> Result<bool, JudgeError> {
        Ok(false)
    }

    fn sanitized(&self) -> Sanitizers<'_> {
        Sanitizers::NotForThisLanguage
    }
}

pub(crate) enum Sanitizers<'a> {
    NotForThisLanguage,
    /// The compiler could not build the program with them.
    Missing,
    Built(Sanitized<'a>),
}

/// Runs the program, and gives how it ended and what the sanitizers report first.
type Sanitized<'a> =
    Box<dyn Fn(&Input, Limits) -> Result<(End, Option<Violation>), JudgeError> + 'a>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    /// In the sanitizer's own words.
    pub(crate) what: String,
    pub(crate) line: usize,
    /// The text of that line.
    pub(crate) code: String,
}

/// Why the judge could reach no verdict.
#[derive(Debug)]
pub(crate) enum JudgeError {
    Interrupted,
    /// The fault is not the program's.
    CantRun {
        why: Text,
        remedy: Option<Text>,
    },
    Solve(SolveError),
}

impl From<SolveError> for JudgeError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}
