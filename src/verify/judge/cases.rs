//! Runs the cases, which alone decide the verdict.

use super::outcome::End;
use super::program::JudgeError;
use super::report::{CaseLabel, Report};
use super::subject::{Stage, Subject};
use super::trial::Trial;
use crate::verify::cases::Case;

/// The time limits that slow runs of our own cases may take in all. A user's are all run.
const PATIENCE: u32 = 3;
/// After a timeout, the cases with up to this many allowed cells are still run, for this long.
const TINY_WEIGHT: u64 = 12;
const SECONDS_FOR_TINY: u64 = 10;

/// The cases that failed.
#[derive(Default)]
pub(super) struct Failures {
    /// Those that ended by themselves.
    pub(super) wrong: Vec<Trial>,
    /// The first that passed a limit.
    pub(super) stopped: Option<(CaseLabel, Trial)>,
}

type Numbered = Vec<(usize, Case)>;

pub(super) fn run_cases(subject: &mut Subject<'_>) -> Result<(Report, Failures), JudgeError> {
    let settings = subject.settings;
    let planned = settings.cases();
    let mut report = Report { cases_planned: planned.len(), ..Report::default() };
    subject.enter(&Stage::Judging { cases: planned.len() });
    let (mut waiting, mut labels): (Numbered, _) = ((1..).zip(planned).collect(), Vec::new());

    subject.allow(if settings.user_cases.is_some() { u32::MAX } else { PATIENCE });
    while !waiting.is_empty() && !subject.trials.last().is_some_and(is_last) {
        if !subject.has_patience() {
            // A program that is slow on everything still gets the case most likely to time out.
            waiting.retain(|(_, case)| case.is_hardest);
            subject.allow(1);
        }
        labels.extend(run_some(subject, &mut waiting)?);
        // Runs side by side slow each other down a little, even in processor time.
        if let Some(slow) = subject.trials.pop_if(|trial| trial.run.end == End::OverTime) {
            let again = subject.run_alone(slow.input)?;
            subject.trials.push(again);
        }
    }
    let ran = || labels.iter().cloned().zip(&subject.trials);
    report.slowest =
        ran().map(|(label, trial)| (label, trial.run.time)).max_by_key(|&(_, time)| time);
    report.most_memory = ran().filter_map(|(_, trial)| trial.run.memory).max();
    let stopped = ran().find(|(_, trial)| trial.was_stopped());
    let stopped = stopped.map(|(label, trial)| (label, trial.clone()));

    if stopped.is_some() {
        waiting.retain(|(_, case)| case.weight <= TINY_WEIGHT);
        waiting.sort_by_key(|(_, case)| case.side);
        subject.follow_up(SECONDS_FOR_TINY);
        while !waiting.is_empty()
            && subject.has_patience()
            && !subject.trials.iter().any(Trial::is_wrong)
        {
            labels.extend(run_some(subject, &mut waiting)?);
        }
    }
    // A tiny case that was cut short has no verdict.
    report.cases_run = subject.finished().count() + usize::from(stopped.is_some());
    let wrong = labels
        .into_iter()
        .zip(subject.trials.iter().cloned())
        .filter(|(_, trial)| trial.is_wrong());
    let wrong: Vec<_> = wrong.collect();
    if let Some((label, trial)) = wrong.first().or(stopped.as_ref()) {
        (report.verdict, report.failed_case) = (trial.verdict, Some(label.clone()));
    }
    Ok((report, Failures { wrong: wrong.into_iter().map(|(_, trial)| trial).collect(), stopped }))
}

/// A wrong count on a 1 × 1 board explains nothing, so the cases go on after one.
fn is_last(trial: &Trial) -> bool {
    trial.was_stopped() || trial.is_wrong() && trial.input.side() > 1
}

/// Runs waiting cases up to one that [`is_last`], and takes them off the list.
fn run_some(
    subject: &mut Subject<'_>,
    waiting: &mut Numbered,
) -> Result<Vec<CaseLabel>, JudgeError> {
    let cases: Vec<_> = waiting.iter().map(|(_, case)| case.clone()).collect();
    let count = subject.try_cases(&cases, &is_last)?;
    let label = |(number, case): (_, Case)| CaseLabel { number, name: case.name, side: case.side };
    Ok(waiting.drain(..count).map(label).collect())
}
