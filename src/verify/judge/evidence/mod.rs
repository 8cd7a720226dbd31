//! What more runs show of a failure. Each file makes one kind of measurement, and says nothing that
//! it has not proved.

pub(super) mod past_the_limit;
pub(super) mod repair;
pub(super) mod sanitizers;
pub(super) mod slowness;
pub(super) mod streams;
pub(super) mod undo;

use std::time::Duration;

use crate::base::messages::{Say, Text};

#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    /// A name that programs can rely on.
    pub(crate) id: &'static str,
    pub(crate) text: Text,
    /// The line of the user's file that it is about, from 1.
    pub(crate) line: Option<usize>,
    pub(crate) exhibit: Option<Exhibit>,
    /// What to do, where that follows.
    pub(crate) advice: Option<Text>,
}

#[derive(Clone, Debug)]
pub(crate) enum Exhibit {
    /// The text of the line.
    Code(String),
    /// The whole source, before and after an edit.
    Edit { old: String, new: String },
    /// The time for each side.
    Growth(Vec<(u32, Duration)>),
}

impl Evidence {
    pub(super) fn new(id: &'static str, text: &impl Say) -> Self {
        Self { id, text: Text::of(text), ..Self::default() }
    }

    pub(super) fn and(self, more: impl IntoIterator<Item = impl Say>) -> Self {
        let sentences: Vec<_> =
            [self.text].into_iter().chain(more.into_iter().map(|it| Text::of(&it))).collect();
        Self { text: Text::joined(&sentences, " "), ..self }
    }

    pub(super) fn advising(self, advice: Option<impl Say>) -> Self {
        Self { advice: advice.map(|advice| Text::of(&advice)), ..self }
    }

    pub(super) fn at_line(self, line: usize, source: &str) -> Self {
        let code = source.lines().nth(line.wrapping_sub(1));
        let exhibit = code.map(|code| Exhibit::Code(code.trim().into()));
        Self { line: code.map(|_| line), exhibit, ..self }
    }
}
