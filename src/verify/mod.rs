//! Rules on other people's work: one answer, one input, or a whole program.
//!
//! [`judge`] reasons about a program's outputs on the [`cases`], and runs nothing itself. `run` does
//! that on this computer, and [`page`] in a browser.

pub(crate) mod building;
pub(crate) mod cases;
pub(crate) mod check;
pub(crate) mod edit;
pub(crate) mod judge;
pub(crate) mod page;
#[cfg(feature = "cli")]
pub(crate) mod run;
#[cfg(feature = "cli")]
pub(crate) mod strict;
#[cfg(feature = "cli")]
pub(crate) mod validate;
