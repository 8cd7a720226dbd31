//! A program that fails only on boards larger than the problem allows has no fault to look for.

use super::sanitizers::{self, Sanitized};
use super::{Evidence, Exhibit};
use crate::base::messages::messages;
use crate::formats::Problem;
use crate::verify::cases::CasePlan;
use crate::verify::judge::cases::run_briefly;
use crate::verify::judge::program::JudgeError;
use crate::verify::judge::runner::{Runner, Settings};
use crate::verify::judge::shrink::{Counterexample, shrink};
use crate::verify::judge::verdict::Verdict;

/// Runs the problem's own cases. One that is wrong becomes the counterexample.
pub(in crate::verify::judge) fn check(
    runner: &Runner<'_>,
    example: &mut Counterexample,
    known: &[Evidence],
) -> Result<Option<Evidence>, JudgeError> {
    let problem = runner.settings.plan.problem;
    let (side, is_timeout) = (problem.max_side(), example.run.verdict == Verdict::TimeLimit);
    let is_quick_there = known.iter().any(|evidence| {
        matches!(&evidence.exhibit, Some(Exhibit::Growth(points)) if points.iter().any(|it| it.0 >= side))
    });
    if example.run.input.side() <= side || is_timeout && !is_quick_there {
        return Ok(None);
    }
    let plan = CasePlan { max_side: side, count: CasePlan::USUAL_COUNT, ..runner.settings.plan };
    let settings = Settings { plan, ..*runner.settings };
    let within = Runner::new(runner.program, &settings, runner.host);
    // After a timeout, the user has waited long enough.
    let further = if is_timeout { Vec::new() } else { plan.further_cases() };
    let mut tally = run_briefly(&within, plan.cases(), further)?;
    if !is_timeout {
        tally.finish(&within)?;
    }
    if let Some((_, failure)) = tally.failure.take_if(|(_, run)| run.is_wrong()) {
        *example = shrink(runner, failure)?;
    }
    if tally.failure.is_some()
        || tally.unfinished().next().is_some()
        || example.run.input.side() <= side
    {
        return Ok(None);
    }

    let passed = PastTheLimit::RightWithin { cases: tally.passed.len(), side, problem };
    let evidence = Evidence::new("past-the-limit", &passed);
    if is_timeout {
        return Ok(Some(evidence));
    } else if matches!(sanitizers::check(&within, None)?, Sanitized::Found(..)) {
        return Ok(None);
    }
    let overruns = match sanitizers::check(&within, Some(&example.run))? {
        Sanitized::Found(_, violation) => violation.is_past_a_table(),
        _ => false,
    };
    Ok(Some(
        evidence
            .and(overruns.then_some(PastTheLimit::Overruns))
            .advising(Some(PastTheLimit::Enlarge)),
    ))
}

messages!(
    PastTheLimit {
        RightWithin { cases: usize, side: u32, problem: Problem } =>
            "It passes all {cases} cases up to N={side}, which is the limit of {problem}. It failed only on larger boards.",
            "{problem}의 제한인 N={side}까지는 케이스 {cases}개를 모두 맞혔습니다. 그보다 큰 판에서만 실패했습니다.";
        Overruns => "There, sanitizers see it go past the end of a table: its tables are too small.",
            "그 판에서는 배열의 끝을 넘어 접근하는 것을 새니타이저가 확인했습니다. 배열이 너무 작습니다.";
        Enlarge => "For that problem, nothing needs to change. For larger boards, look at what is sized for its limit.",
            "원래 문제를 푸는 데는 고칠 것이 없습니다. 더 큰 판도 풀려면 그 제한에 맞춰 크기를 정한 곳을 살펴보세요.";
    }
);
