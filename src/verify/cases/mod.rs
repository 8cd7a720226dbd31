//! The judge's test cases, and the folders that hold them.

mod case;
mod families;
#[cfg(feature = "cli")]
pub(crate) mod folder;
mod input;
mod patterns;
mod plan;
pub(crate) mod posing;
#[cfg(test)]
mod tests;
mod traps;
#[cfg(feature = "cli")]
pub(crate) mod user_tests;

pub(crate) use case::{CHEAP_WEIGHT, Case, TINY_WEIGHT};
pub(crate) use input::Input;
pub(crate) use plan::{CasePlan, SMALL_SIDE};
