//! All that the judge needs of a program.

use super::outcome::{Limits, Run};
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

    /// The program rebuilt with sanitizers, if its language has them.
    fn sanitized(&self) -> Option<Sanitized<'_>> {
        None
    }
}

/// Runs the program, and gives what the sanitizers report first.
pub(crate) type Sanitized<'a> =
    Box<dyn Fn(&Input, Limits) -> Result<Option<Violation>, JudgeError> + 'a>;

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
