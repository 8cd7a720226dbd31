//! Runs a failing input again, to see how the program deals with its input and output.

use super::advice::Advice;
use super::finding::Finding;
use super::outcome::End;
use super::program::JudgeError;
use super::subject::Subject;
use super::trial::{Behavior, Trial};
use crate::base::messages::messages;

const REPEATS: usize = 12;
const SECONDS_FOR_REPEATS: u64 = 4;

pub(super) fn find_instability(
    subject: &mut Subject<'_>,
    failure: &Trial,
) -> Result<Option<Finding>, JudgeError> {
    let outcome =
        |trial: &Trial| (trial.run.end == End::Success, trial.run.stdout.trim().to_owned());
    subject.follow_up(SECONDS_FOR_REPEATS);
    for _ in 0..REPEATS {
        if failure.was_stopped() || !subject.has_patience() {
            break;
        }
        let again = subject.run_alone(failure.input.clone())?;
        if !again.was_stopped() && outcome(&again) != outcome(failure) {
            let (first, second) = (failure.behavior(), again.behavior());
            let details = (first != second).then_some(Rerun::TwoRuns { first, second });
            let finding = Finding::new("unstable", &Rerun::Unstable).and(details);
            return Ok(Some(finding.advising(Advice::FindWhatVaries)));
        }
    }
    Ok(None)
}

/// Whether the board never reaches the program, or its count never reaches us. Then no other board
/// can tell anything.
pub(super) fn find_wrong_streams(
    subject: &Subject<'_>,
    failure: &Trial,
) -> Result<Vec<Finding>, JudgeError> {
    let mut findings = Vec::new();
    let has_ended_well = failure.run.end == End::Success;
    if !failure.was_stopped() && subject.program.ignores_input(&failure.input, failure.limits)? {
        // After a crash, it may have meant to read the board later.
        let advice = has_ended_well.then_some(Advice::ReadStandardInput);
        findings.push(Finding::new("input-unread", &Rerun::InputUnread).advising(advice));
    }
    let is_silent = has_ended_well && failure.run.stdout.trim().is_empty();
    if let Some(name) = failure.run.written_file.clone().filter(|_| is_silent) {
        let finding = Finding::new("writes-a-file", &Rerun::WroteFile { name });
        findings.push(finding.advising(Advice::WriteStandardOutput));
    }
    Ok(findings)
}

messages!(
    Rerun {
        Unstable => "Two runs on the same failing input gave different results.",
            "같은 반례를 다시 넣었더니 결과가 달라졌습니다.";
        TwoRuns { first: Behavior, second: Behavior } => "First it {first}, and then it {second}.",
            "처음에는 {first}. 다음에는 {second}.";
        InputUnread => "It ended without reading standard input.",
            "표준 입력을 전혀 읽지 않고 끝났습니다.";
        WroteFile { name: String } => "It wrote the file `{name}`, and printed nothing.",
            "화면에는 아무것도 출력하지 않고 `{name}` 파일에 썼습니다.";
    }
);
