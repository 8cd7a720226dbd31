//! All that the judge needs of the world: a program to run, and a host to run it on.

use super::output::{Limits, Output};
use crate::base::messages::{Say, Text};
use crate::solve::SolveError;
use crate::verify::cases::Input;
use crate::verify::edit::Dialect;

/// The judge's choices depend only on what these return. So a host that must end a run by force
/// can start the judge again, and repeat the earlier results.
pub(crate) trait Program: Sync {
    fn run(&self, request: &Request<'_>) -> Result<Output, JudgeError>;

    /// Fails if even a program that does nothing crashes, since then the fault is not the user's.
    fn check_toolchain(&self, _: &Request<'_>) -> Result<(), JudgeError> {
        Ok(())
    }

    /// Whether it is seen to end without reading any of its standard input.
    fn ignores_input(&self, _: &Input, _: Limits) -> Result<bool, JudgeError> {
        Ok(false)
    }

    /// Whether it runs in a sandbox.
    fn is_confined(&self) -> bool {
        false
    }

    /// Its main file, if that is in a language that we can parse.
    fn source(&self) -> Option<(Dialect, String)> {
        None
    }

    /// The program with another text in its main file.
    fn build(&self, _text: &str, _: Build) -> Result<Built, JudgeError> {
        Ok(Err(String::new()))
    }
}

/// A program, or the compiler's words.
pub(crate) type Built = Result<Box<dyn Program + Send>, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    Usual,
    /// The build is quick, and the program need not be.
    Draft,
    Sanitized,
    /// A text of `edit::traced`.
    Traced,
}

/// One run that is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) input: &'a Input,
    pub(crate) limits: Limits,
    /// Whether it needs a new process. Otherwise an interpreter that is warm will do.
    pub(crate) is_cold: bool,
    /// The edit to switch on, in a build that holds many.
    pub(crate) edit: usize,
    /// The run may be cancelled once this says so.
    pub(crate) is_unwanted: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Request<'a> {
    pub(crate) fn cold(input: &'a Input, limits: Limits) -> Self {
        Self { input, limits, is_cold: true, edit: 0, is_unwanted: &|| false }
    }
}

pub(crate) trait Host: Sync {
    /// How many runs it makes at a time.
    fn jobs(&self) -> usize {
        1
    }

    /// Calls `work` on up to that many threads at once.
    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Shows what the judge is doing, in place of what was shown before.
    fn show(&self, _: &dyn Say) {}

    /// The same for what is known before a long wait.
    fn tell(&self, news: &dyn Say) {
        self.show(news);
    }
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
