//! All that the judge found out about one program.

use std::time::Duration;

use super::advice::Advice;
use super::subject::Settings;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::base::messages::{Say, Text};
use crate::board::Cell;

pub(crate) struct Report {
    pub(crate) verdict: Verdict,
    pub(super) cases_run: usize,
    pub(super) cases_planned: usize,
    /// The case that gave the verdict.
    pub(super) failed_case: Option<CaseLabel>,
    pub(super) counterexamples: Vec<Counterexample>,
    pub(super) evidence: Vec<Finding>,
    pub(super) diagnosis: Option<Finding>,
    pub(super) observation: Option<Finding>,
    pub(super) advice: Vec<Advice>,
    pub(crate) slowest: Option<(CaseLabel, Duration)>,
    /// In bytes.
    pub(crate) most_memory: Option<u64>,
    /// What had to be done to build it.
    pub(crate) build_notes: Vec<Text>,
    pub(super) compiler_output: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct CaseLabel {
    /// From 1, in the order of the plan.
    pub(super) number: usize,
    pub(super) name: String,
    pub(super) side: u32,
}

pub(super) struct Counterexample {
    pub(super) trial: Trial,
    pub(super) role: Role,
}

#[derive(Clone, Debug)]
pub(super) enum Role {
    /// The smallest failure found, with at least this side.
    Shrunk { min_side: u32, stopped_early: bool },
    /// A case on which the program passed a limit.
    Stopped(CaseLabel),
}

/// Something that was measured, under a name that programs can rely on.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) id: &'static str,
    pub(super) sentences: Vec<Text>,
    /// The cells that it is about.
    pub(super) cells: Vec<Cell>,
    /// A board, or a line of source code, to be shown as it is.
    pub(super) exhibit: Option<Text>,
}

impl Finding {
    pub(super) fn new(id: &'static str, sentence: &impl Say) -> Self {
        Self { id, sentences: vec![Text::of(sentence)], cells: Vec::new(), exhibit: None }
    }

    pub(super) fn and(mut self, more: impl IntoIterator<Item = impl Say>) -> Self {
        self.sentences.extend(more.into_iter().map(|sentence| Text::of(&sentence)));
        self
    }

    pub(super) fn text(&self) -> Text {
        Text::joined(&self.sentences, " ")
    }
}

impl Report {
    pub(super) fn empty(verdict: Verdict, cases_planned: usize) -> Self {
        Self {
            verdict,
            cases_run: 0,
            cases_planned,
            failed_case: None,
            counterexamples: Vec::new(),
            evidence: Vec::new(),
            diagnosis: None,
            observation: None,
            advice: Vec::new(),
            slowest: None,
            most_memory: None,
            build_notes: Vec::new(),
            compiler_output: None,
        }
    }

    pub(crate) fn compile_error(output: String, settings: &Settings<'_>) -> Self {
        let planned = settings.user_cases.map_or(settings.plan.count as usize, <[_]>::len);
        Self { compiler_output: Some(output), ..Self::empty(Verdict::CompileError, planned) }
    }

    pub(crate) fn failing_trials(&self) -> impl Iterator<Item = &Trial> {
        self.counterexamples.iter().map(|example| &example.trial)
    }
}
