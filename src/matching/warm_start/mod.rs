//! Quick ways to a large matching. On most large boards they reach the maximum, and leave
//! Hopcroft–Karp only the last search, which proves it.
//!
//! None of them has to be right about anything except that it returns a matching.

mod greedy;
mod karp_sipser;
mod pothen_fan;
mod push_relabel;
mod sample;
mod word_set;

pub(super) use greedy::{first_fit, in_order, outermost_first};
pub(super) use karp_sipser::karp_sipser;
pub(super) use pothen_fan::pothen_fan;
pub(super) use push_relabel::push_relabel;
pub(super) use sample::match_samples;
