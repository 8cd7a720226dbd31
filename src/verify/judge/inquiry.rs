//! The order of the judge's work: the cases, and after a failure every measurement that may
//! explain it.

use super::cases::{Failures, run_cases};
use super::diagnosis::{EXTRA_OUTPUT, diagnose};
use super::evidence::Tally;
use super::outcome::End;
use super::program::{JudgeError, Program};
use super::report::{Counterexample, Report, Role};
use super::shrink::{shrink, size};
use super::subject::{Progress, Settings, Subject};
use super::trial::Trial;
use super::verdict::Verdict;
use super::{advice, observation, pace, probes, reruns};

pub(crate) fn judge(
    program: &dyn Program,
    settings: &Settings<'_>,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, JudgeError> {
    let subject = &mut Subject::new(program, settings, progress);
    let (mut report, failures) = run_cases(subject)?;
    let stopped = failures.stopped.as_ref().map(|(_, trial)| trial);
    let Some(failure) = failures.wrong.last().or(stopped) else { return Ok(report) };
    if subject.trials.iter().all(|trial| trial.verdict == Verdict::RuntimeError) {
        program.check_toolchain(settings.limits.get())?;
    }

    progress(Progress::Probing);
    let unstable = reruns::find_instability(subject, failure)?;
    let is_probed = probes::run_probes(subject)?;
    progress(Progress::Shrinking);
    report.counterexamples = counterexamples(subject, &failures)?;
    probes::run_parts(subject, report.failing_trials())?;

    progress(Progress::Diagnosing);
    // Only advice on a timeout or on the search depends on the pace, which takes time to measure.
    let is_pace_wanted = stopped.is_some_and(|trial| trial.run.end == End::OverTime)
        || report.verdict == Verdict::WrongAnswer && Tally::of(&subject.trials).all_passed();
    let pace = is_pace_wanted.then(|| pace::measure(subject, failure)).transpose()?;
    if !failures.wrong.is_empty() {
        report.diagnosis = diagnose(subject)?;
    }
    let suspects: Vec<_> = report.failing_trials().chain([failure]).collect();
    let sanitizer = reruns::sanitize(subject, &suspects)?;

    let tally = Tally::of(&subject.trials);
    // The probes ask whether the count is right, and beside extra output it is.
    if report.diagnosis.as_ref().is_none_or(|diagnosis| diagnosis.id != EXTRA_OUTPUT) {
        report.evidence = tally.findings(is_probed);
    }
    report.evidence.extend(sanitizer.into_iter().chain(unstable));
    let hint = report.diagnosis.is_none().then(|| {
        let (observation, hint) = observation::observe(failure, subject, pace);
        report.observation = Some(observation);
        hint
    });
    report.advice = advice::advise(&report, hint.flatten(), &tally, pace);
    Ok(report)
}

/// The smallest wrong run; a larger one too if that has N = 1; and the case that passed a limit.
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
        examples.insert(at, Counterexample { trial, role: Role::Stopped(label) });
    }
    Ok(examples)
}
