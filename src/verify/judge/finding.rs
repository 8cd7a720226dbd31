//! Something that was measured, under a name that programs can rely on.

use super::advice::Advice;
use crate::base::messages::{Say, Text, printable};
use crate::board::Cell;

const MAX_CODE_CHARS: usize = 160;

#[derive(Clone, Debug, Default)]
pub(super) struct Finding {
    pub(super) id: &'static str,
    pub(super) sentences: Vec<Text>,
    /// The cells that it is about.
    pub(super) cells: Vec<Cell>,
    /// The line of the user's file that it is about, from 1.
    pub(super) line: Option<usize>,
    /// A board, or some source code, to be shown as it is.
    pub(super) exhibit: Option<Text>,
    /// The whole source, with a repair.
    pub(super) patched: Option<String>,
    pub(super) advice: Option<Advice>,
}

impl Finding {
    pub(super) fn new(id: &'static str, sentence: &impl Say) -> Self {
        Self { id, sentences: vec![Text::of(sentence)], ..Self::default() }
    }

    pub(super) fn and(mut self, more: impl IntoIterator<Item = impl Say>) -> Self {
        self.sentences.extend(more.into_iter().map(|sentence| Text::of(&sentence)));
        self
    }

    pub(super) fn advising(self, advice: impl Into<Option<Advice>>) -> Self {
        Self { advice: advice.into(), ..self }
    }

    /// `code` is the text of that line.
    pub(super) fn at_line(self, line: usize, code: &str) -> Self {
        let exhibit = Text::of(&format!("  {line} | {}", code_line(code.trim())));
        Self { line: Some(line), exhibit: Some(exhibit), ..self }
    }

    pub(super) fn text(&self) -> Text {
        Text::joined(&self.sentences, " ")
    }

    /// Whether it names the place of the fault, or settles it in another way.
    pub(super) fn is_exact(&self) -> bool {
        self.line.is_some() || self.advice.is_some()
    }
}

/// A line of a program, or of its output, cut to a sane width and safe for the terminal.
pub(super) fn code_line(line: &str) -> String {
    let line = line.trim_end().replace('\t', "    ");
    let start: String = line.chars().take(MAX_CODE_CHARS).collect();
    printable(&start) + if start.len() < line.len() { "…" } else { "" }
}
