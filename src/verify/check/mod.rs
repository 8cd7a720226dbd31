//! Rules on a claimed answer. Every rejection comes with a witness.

mod claim;
mod drawing;
mod improve;
mod parse;
mod reasons;
mod rule;
pub(crate) mod testlib;
pub(crate) mod wording;

pub(crate) use claim::Claim;
pub(crate) use parse::parse;
pub(crate) use rule::rule_all;
