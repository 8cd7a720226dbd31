//! A worksheet to print: a page of questions for each board. Its key has a page of answers for each.

mod exercise;
mod figures;
mod page;
mod seeded;
#[cfg(test)]
mod tests;
pub(crate) mod wording;

pub(crate) use exercise::{Exercise, MAX_SIDE};
pub(crate) use page::html;
pub(crate) use seeded::seeded;
