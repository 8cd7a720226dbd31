//! Judges a program: runs the cases, and after a failure measures what goes wrong.

mod advice;
mod cases;
mod diagnosis;
mod error;
mod evidence;
mod inquiry;
mod json;
mod limits;
mod models;
mod observation;
mod pace;
mod probes;
mod redraw;
mod report;
mod reruns;
mod settings;
mod shrink;
mod subject;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod verdict;

pub(crate) use error::JudgeError;
pub(crate) use inquiry::judge;
pub(crate) use limits::LimitsInForce;
pub(crate) use report::Report;
pub(crate) use settings::Settings;
pub(crate) use subject::Progress;
pub(crate) use verdict::Verdict;
