//! Judges a program: runs the cases, and after a failure measures what goes wrong.
//!
//! [`inquiry`] has the order of the work. The program is anything that is a [`Program`].

mod advice;
mod cases;
#[cfg(feature = "cli")]
mod cause;
mod diagnosis;
mod evidence;
mod finding;
mod inquiry;
#[cfg(feature = "cli")]
pub(crate) mod json;
pub(crate) mod limits;
mod models;
mod observation;
pub(crate) mod outcome;
mod probes;
mod program;
mod redraw;
#[cfg(feature = "cli")]
mod repair;
mod report;
mod reruns;
mod sanitize;
mod shrink;
mod subject;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "cli")]
mod text;
pub(crate) mod trace;
mod trial;
mod undo;
mod verdict;

#[cfg(feature = "cli")]
pub(crate) use {
    inquiry::judge,
    program::{Draft, Editable, Edited, JudgeError, Program, Sanitizers, Violation},
    report::Report,
    subject::Settings,
    verdict::Verdict,
};
