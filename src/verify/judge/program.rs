//! All that the judge needs of a program.

use super::outcome::{End, Limits, Run};
use super::trace::Trace;
use crate::base::messages::Text;
use crate::solve::SolveError;
use crate::verify::cases::Input;
#[cfg(feature = "cli")]
use crate::verify::edit::Dialect;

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

    #[cfg(feature = "cli")]
    fn editable(&self) -> Option<&dyn Editable> {
        None
    }

    /// Its recursive calls on this input, if they can be watched.
    fn trace(&self, _: &Input, _: Limits) -> Result<Option<Trace>, JudgeError> {
        Ok(None)
    }
}

pub(crate) type Edited = Box<dyn Program + Send>;
/// Gives the program with the edit of this number switched on.
pub(crate) type Draft = Box<dyn Fn(usize) -> Edited>;

/// A program whose source we can parse, change and build again.
#[cfg(feature = "cli")]
pub(crate) trait Editable: Sync {
    fn source(&self) -> Option<(Dialect, String)>;

    /// Builds another text as the program was built, unless the compiler refuses it.
    fn build(&self, text: &str) -> Result<Option<Edited>, JudgeError>;

    /// The same without optimizing. The inner error is the compiler's words.
    fn draft(&self, text: &str) -> Result<Result<Draft, String>, JudgeError>;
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
