//! Why the judge could reach no verdict.

use crate::messages::catalog::judge::CantRun;
use crate::solve::SolveError;

#[derive(Debug)]
pub(crate) enum JudgeError {
    Interrupted,
    CantRun(CantRun),
    Solve(SolveError),
}

impl From<CantRun> for JudgeError {
    fn from(why: CantRun) -> Self {
        Self::CantRun(why)
    }
}

impl From<SolveError> for JudgeError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}
