//! The order of the judge's work: the cases, and after a failure every measurement that may
//! explain it.

use super::cases::{Failures, run_cases};
use super::diagnosis::{EXTRA_OUTPUT, diagnose};
use super::evidence::Tally;
use super::observation::observe;
use super::program::{JudgeError, Program};
use super::report::{Counterexample, Insight, Report, Role};
use super::sanitize::sanitize;
use super::shrink::{shrink, shrink_stopped, size};
use super::subject::{Settings, Show, Stage, Subject};
use super::trial::Trial;
use super::verdict::Verdict;
use super::{probes, reruns, undo};

pub(crate) fn judge(
    program: &dyn Program,
    settings: &Settings<'_>,
    show: Show<'_>,
) -> Result<Report, JudgeError> {
    let subject = &mut Subject::new(program, settings, show);
    let (mut report, failures) = run_cases(subject)?;
    let stopped = failures.stopped.as_ref().map(|(_, trial)| trial);
    let Some(failure) = failures.wrong.last().or(stopped) else {
        sanitize(subject, &[], &mut report)?;
        return Ok(report);
    };
    if subject.trials.iter().all(|trial| trial.verdict == Verdict::RuntimeError) {
        program.check_toolchain(settings.limits.get())?;
    }

    #[cfg(feature = "cli")]
    try_repair(subject, &failures, &mut report)?;

    subject.enter(&Stage::Probing);
    report.evidence.extend(reruns::find_wrong_streams(subject, failure)?);
    let is_worth_probing = report.evidence.is_empty();
    let unstable = reruns::find_instability(subject, failure)?;
    let is_probed = is_worth_probing && probes::run_probes(subject)?;
    subject.enter(&Stage::Shrinking);
    report.counterexamples = counterexamples(subject, &failures)?;

    subject.enter(&Stage::Diagnosing);
    let failing: Vec<_> = report.failing_trials().chain([failure]).cloned().collect();
    sanitize(subject, &failing, &mut report)?;
    look_inside(subject, &failing[0], &mut report)?;
    report.evidence.extend(unstable);
    if is_worth_probing {
        probes::run_parts(subject, report.failing_trials())?;
        if !failures.wrong.is_empty() {
            report.diagnosis = diagnose(subject)?;
        }
        // The probes ask whether the count is right, and beside extra output it is.
        if report.diagnosis.as_ref().is_none_or(|diagnosis| diagnosis.id != EXTRA_OUTPUT) {
            report.evidence.extend(Tally::of(&subject.trials).findings(is_probed));
        }
    }
    if report.diagnosis.is_none() {
        let observed = if failures.wrong.is_empty() { &failing[0] } else { failure };
        report.observation = Some(observe(observed, subject));
    }
    Ok(report)
}

#[cfg(feature = "cli")]
fn try_repair(
    subject: &mut Subject<'_>,
    failures: &Failures,
    report: &mut Report,
) -> Result<(), JudgeError> {
    use super::repair::{REPAIR, not_tried, repair};

    let editable = subject.program.editable().filter(|_| !failures.wrong.is_empty());
    let finding = match editable {
        _ if !subject.settings.wants_repair => {
            report.may_be_repaired = editable.is_some();
            return Ok(());
        }
        Some(editable) => {
            // Small boards refute an edit the soonest. Their runs are remembered for the report.
            subject.enter(&Stage::Shrinking);
            counterexamples(subject, failures)?;
            repair(subject, editable)?
        }
        None => not_tried(),
    };
    if finding.id == REPAIR {
        report.evidence.push(finding);
    } else {
        report.unrepaired = Some(finding);
    }
    Ok(())
}

fn look_inside(
    subject: &mut Subject<'_>,
    failure: &Trial,
    report: &mut Report,
) -> Result<(), JudgeError> {
    let wants_trace = subject.settings.wants_trace;
    if !wants_trace && failure.verdict != Verdict::WrongAnswer {
        return Ok(());
    }
    let trace = subject.program.trace(&failure.input, subject.settings.limits.get())?;
    if let Some(trace) = trace.as_ref().filter(|_| failure.verdict == Verdict::WrongAnswer) {
        report.evidence.extend(undo::not_undone(subject, trace)?);
    }
    report.insight = match trace.filter(|trace| trace.calls().next().is_some()) {
        _ if !wants_trace => None,
        Some(trace) => Some(Insight::Calls(trace)),
        None => Some(Insight::FromOutside(undo::without_each_cell(subject, failure)?)),
    };
    Ok(())
}

/// The smallest wrong run; a larger one too if that has N = 1; and a run that passed a limit.
fn counterexamples(
    subject: &mut Subject<'_>,
    failures: &Failures,
) -> Result<Vec<Counterexample>, JudgeError> {
    let mut examples = Vec::new();
    let like_the_cases = [failures.wrong.first(), failures.wrong.last()];
    for (min_side, like) in (1..).zip(like_the_cases) {
        let fits = |trial: &&Trial| trial.is_wrong() && trial.input.side() >= min_side;
        let is_unlike = |trial: &Trial| like.is_some_and(|like| like.verdict != trial.verdict);
        let start = subject.trials.iter().filter(fits);
        let start = start.min_by_key(|trial| (is_unlike(trial), size(trial.board())));
        let Some(start) = start.cloned() else { break };
        let (trial, stopped_early) = shrink(subject, start, min_side)?;
        let is_telling = trial.input.side() > 1;
        examples.push(Counterexample { trial, role: Role::Shrunk { min_side, stopped_early } });
        if is_telling {
            break;
        }
    }
    if let Some((label, trial)) = failures.stopped.clone() {
        // The first counterexample shows the verdict.
        let at = if failures.wrong.is_empty() { 0 } else { examples.len() };
        let shrunk = if at == 0 { shrink_stopped(subject, &trial)? } else { None };
        let example = match shrunk {
            Some(trial) => {
                Counterexample { trial, role: Role::Shrunk { min_side: 1, stopped_early: false } }
            }
            None => Counterexample { trial, role: Role::Stopped(label) },
        };
        examples.insert(at, example);
    }
    Ok(examples)
}
