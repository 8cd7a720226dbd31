//! Rules on other people's work: one answer, one input, or a whole program.
//!
//! [`judge`] reasons about a program's outputs on the [`cases`], and starts no process. `run` does.

pub(crate) mod cases;
pub(crate) mod check;
pub(crate) mod edit;
pub(crate) mod judge;
#[cfg(feature = "cli")]
pub(crate) mod run;
#[cfg(feature = "cli")]
pub(crate) mod strict;
#[cfg(feature = "cli")]
pub(crate) mod validate;
