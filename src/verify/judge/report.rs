//! All that the judge found out about one program.

use std::time::Duration;

use super::advice::Advice;
use super::finding::Finding;
use super::subject::Settings;
use super::trace::Trace;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::base::messages::Text;

#[derive(Default)]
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
    /// Why `--repair` found nothing.
    pub(super) unrepaired: Option<Finding>,
    /// Whether `--repair` could be tried, and was not.
    pub(super) may_be_repaired: bool,
    pub(super) insight: Option<Insight>,
    pub(crate) slowest: Option<(CaseLabel, Duration)>,
    /// In bytes.
    pub(crate) most_memory: Option<u64>,
    /// What had to be done to build it, and what kept the sanitizers from their work.
    pub(crate) build_notes: Vec<Text>,
    pub(super) compiler_output: Option<String>,
}

/// What `--trace` shows of the first counterexample.
pub(super) enum Insight {
    Calls(Trace),
    FromOutside(Vec<Text>),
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

impl Report {
    pub(crate) fn compile_error(output: String, settings: &Settings<'_>) -> Self {
        let cases_planned = settings.user_cases.map_or(settings.plan.count as usize, <[_]>::len);
        let (verdict, compiler_output) = (Verdict::CompileError, Some(output));
        Self { verdict, cases_planned, compiler_output, ..Self::default() }
    }

    /// The findings for a person, the most exact first. Beside an exact one, the rest are noise.
    pub(super) fn shown(&self) -> Vec<&Finding> {
        let exact: Vec<_> = self.evidence.iter().filter(|finding| finding.is_exact()).collect();
        if !exact.is_empty() {
            return exact;
        }
        self.diagnosis.iter().chain(&self.evidence).chain(&self.observation).collect()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.shown().into_iter().find_map(|finding| finding.advice.as_ref())
    }

    pub(crate) fn failing_trials(&self) -> impl Iterator<Item = &Trial> {
        self.counterexamples.iter().map(|example| &example.trial)
    }
}
