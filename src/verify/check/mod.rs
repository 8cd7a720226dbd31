//! Rules on a claimed answer. Every rejection comes with a witness.

mod claim;
#[cfg(feature = "cli")]
mod drawing;
mod improve;
#[cfg(feature = "cli")]
mod parse;
mod reasons;
mod rule;
pub(crate) mod testlib;
pub(crate) mod wording;

pub use rule::check_cells;
#[cfg(feature = "cli")]
pub(crate) use {claim::Claim, parse::parse, rule::rule_all};
