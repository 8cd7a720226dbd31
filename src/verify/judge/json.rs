//! The judge's report as one JSON object.

use serde::Serialize;

use super::finding::Finding;
use super::report::{Counterexample, Insight, Report, Role};
use super::subject::Settings;
use super::trace::Call;
use crate::base::messages::{Language, Say};
use crate::board::Cell;
use crate::solve::solve;

/// The verdict of a file that could not be judged.
pub(crate) const NOT_JUDGED: &str = "ERROR";

#[derive(Default, Serialize)]
pub(crate) struct Object<'a> {
    source: &'a str,
    verdict: &'static str,
    cases_run: usize,
    cases_planned: usize,
    failed_case: Option<&'a str>,
    seed: u64,
    limits: Option<Limits>,
    counterexamples: Vec<Example<'a>>,
    evidence: Vec<Found>,
    diagnosis: Option<Found>,
    observation: Option<Found>,
    advice: Option<String>,
    trace: Vec<&'a Call>,
    slowest: Option<Slowest<'a>>,
    peak_memory_bytes: Option<u64>,
    build_notes: Vec<String>,
    compiler_output: Option<&'a str>,
    error: Option<String>,
}

#[derive(Serialize)]
struct Limits {
    seconds: f64,
    memory_bytes: u64,
}

#[derive(Serialize)]
struct Example<'a> {
    board: String,
    expected: usize,
    got: &'a str,
    verdict: &'static str,
    stderr: &'a str,
    placement: Vec<Cell>,
    shrinking_stopped_early: bool,
}

#[derive(Serialize)]
struct Found {
    id: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exhibit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    patched: Option<String>,
}

#[derive(Serialize)]
struct Slowest<'a> {
    case: &'a str,
    size: u32,
    seconds: f64,
}

impl<'a> Object<'a> {
    pub(crate) fn of(
        report: &'a Report,
        source: &'a str,
        settings: &Settings<'_>,
        language: Language,
    ) -> Self {
        let found = |finding: &Finding| Found {
            id: finding.id,
            text: finding.text().say(language),
            cells: finding.cells.clone(),
            line: finding.line,
            patched: finding.patched.clone(),
            exhibit: (finding.exhibit.as_ref())
                .map(|exhibit| anstream::adapter::strip_str(exhibit.get(language)).to_string()),
        };
        let limits = settings.limits.get();
        Self {
            source,
            verdict: report.verdict.code(),
            cases_run: report.cases_run,
            cases_planned: report.cases_planned,
            failed_case: report.failed_case.as_ref().map(|case| &*case.name),
            seed: settings.plan.seed,
            limits: Some(Limits {
                seconds: limits.time.as_secs_f64(),
                memory_bytes: limits.memory,
            }),
            counterexamples: report.counterexamples.iter().map(example).collect(),
            evidence: report.evidence.iter().chain(&report.unrepaired).map(found).collect(),
            diagnosis: report.diagnosis.as_ref().map(found),
            observation: report.observation.as_ref().map(found),
            advice: report.advice().map(|advice| advice.say(language)),
            trace: match &report.insight {
                Some(Insight::Calls(trace)) => trace.calls().collect(),
                _ => Vec::new(),
            },
            slowest: report.slowest.as_ref().map(|(case, time)| Slowest {
                case: &case.name,
                size: case.side,
                seconds: time.as_secs_f64(),
            }),
            peak_memory_bytes: report.most_memory,
            build_notes: report.build_notes.iter().map(|note| note.say(language)).collect(),
            compiler_output: report.compiler_output.as_deref(),
            error: None,
        }
    }

    pub(crate) fn not_judged(source: &'a str, error: String, seed: u64) -> Self {
        Self { source, verdict: NOT_JUDGED, seed, error: Some(error), ..Self::default() }
    }

    pub(crate) fn line(&self) -> String {
        serde_json::to_string(self).expect("every key is a string") + "\n"
    }
}

fn example(Counterexample { trial, role }: &Counterexample) -> Example<'_> {
    Example {
        board: trial.input.text(),
        expected: trial.input.expected,
        got: trial.run.stdout.trim(),
        verdict: trial.verdict.code(),
        stderr: &trial.run.stderr,
        placement: solve(trial.board()).map(|best| best.placement().to_vec()).unwrap_or_default(),
        shrinking_stopped_early: matches!(role, Role::Shrunk { stopped_early: true, .. }),
    }
}
