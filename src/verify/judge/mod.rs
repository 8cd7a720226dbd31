//! Judges a [`Program`]. It has no clock, thread or file of its own, so the page can run it too.
//!
//! 1. [`cases`] runs the cases, which alone decide the verdict.
//! 2. [`mod@shrink`] makes the failing board a small counterexample.
//! 3. [`evidence`] and [`diagnosis`] measure what goes wrong on it.
//! 4. [`report`] holds all that as data, and renders it.

mod cases;
mod diagnosis;
mod evidence;
pub(crate) mod limits;
pub(crate) mod output;
mod program;
mod redraw;
pub(crate) mod report;
mod run;
mod runner;
mod shrink;
#[cfg(test)]
mod tests;
mod trace;
mod verdict;

pub(crate) use self::program::{Build, Built, Host, JudgeError, Program, Request};
pub(crate) use self::report::Report;
pub(crate) use self::runner::Settings;
pub(crate) use self::verdict::Verdict;

use self::evidence::sanitizers::Sanitized;
use self::evidence::{past_the_limit, repair, sanitizers, slowness, streams, undo};
use self::runner::{Runner, Stage};
use self::shrink::{Counterexample, shrink};

pub(crate) fn judge(
    program: &dyn Program,
    settings: &Settings<'_>,
    host: &dyn Host,
) -> Result<Report, JudgeError> {
    let runner = &Runner::new(program, settings, host);
    let tally = cases::run_all(runner, settings.cases(), settings.further_cases())?;
    let mut report = Report::of(&tally);
    let Some((_, failure)) = &tally.failure else {
        match sanitizers::check(runner, None)? {
            Sanitized::Found(evidence, _) => report.evidence.push(evidence),
            Sanitized::Unable(note) => report.build_notes.push(note),
            Sanitized::NotForThisLanguage | Sanitized::Clean => {}
        }
        return Ok(report);
    };
    if tally.passed.is_empty() && failure.verdict == Verdict::RuntimeError {
        program.check_toolchain(&Request::cold(&failure.input, settings.limits.get()))?;
    }

    host.show(&Stage::Shrinking);
    let mut example = shrink(runner, failure.clone())?;

    host.show(&Stage::Explaining);
    if example.run.verdict == Verdict::TimeLimit {
        report.evidence.extend(slowness::measure(runner, &tally, &example.run)?);
    }
    let past_the_limit = past_the_limit::check(runner, &mut example, &report.evidence)?;
    if settings.wants_trace {
        report.trace = Some(trace::of(runner, &example.run)?.unwrap_or_default());
    }
    match past_the_limit {
        Some(evidence) => report.evidence.push(evidence),
        None => explain(runner, &example, &mut report)?,
    }
    (report.verdict, report.counterexample) = (example.run.verdict, Some(example));
    Ok(report)
}

/// Adds evidence, the most exact first. The repair is searched for last, so that a page can repeat
/// the earlier runs from memory.
fn explain(
    runner: &Runner<'_>,
    Counterexample { run, .. }: &Counterexample,
    report: &mut Report,
) -> Result<(), JudgeError> {
    let streams = streams::check(runner, run)?;
    let (settled, unsettled): (Vec<_>, _) = streams.into_iter().partition(|it| it.advice.is_some());
    let sees_the_board = settled.is_empty();
    report.evidence.extend(settled);
    if let Sanitized::Found(evidence, _) = sanitizers::check(runner, Some(run))? {
        report.evidence.push(evidence);
    }
    report.evidence.extend(unsettled);
    if sees_the_board && run.is_wrong() {
        report.evidence.extend(undo::check(runner, run)?);
        report.diagnosis = diagnosis::diagnose(runner, run)?;
    }
    if runner.settings.wants_repair {
        let evidence = repair::search(runner, run)?;
        let at = if evidence.line.is_some() { 0 } else { report.evidence.len() };
        report.evidence.insert(at, evidence);
    } else {
        report.may_be_repaired = run.is_wrong() && runner.program.source().is_some();
    }
    Ok(())
}
