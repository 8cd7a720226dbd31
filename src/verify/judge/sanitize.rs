//! Runs a C or C++ program under sanitizers. What they find never changes the verdict.

use std::time::Duration;

use super::advice::Advice;
use super::finding::Finding;
use super::outcome::{End, Limits};
use super::program::{JudgeError, Sanitizers, Violation};
use super::report::Report;
use super::subject::Subject;
use super::trial::Trial;
use crate::base::messages::{Text, messages, printable};
use crate::verify::cases::{CHEAP_WEIGHT, Input};

/// A sanitized program is many times slower, so the time limit does not apply to it.
const TIME: Duration = Duration::from_secs(10);
/// For an input on which it crashed, where there is surely something to find.
const LONG_TIME: Duration = Duration::from_secs(40);
/// For an input on which it was stopped even without them.
const BRIEF_TIME: Duration = Duration::from_secs(2);
/// A full board is tried only if the program was this quick on it.
const QUICK: Duration = Duration::from_millis(30);

/// Tries the inputs that failed, and the extreme boards. Adds the first violation to the report, or
/// else a note if the sanitizers could not do their work.
pub(super) fn sanitize(
    subject: &Subject<'_>,
    failures: &[Trial],
    report: &mut Report,
) -> Result<(), JudgeError> {
    let sanitized = match subject.program.sanitized() {
        Sanitizers::NotForThisLanguage => return Ok(()),
        Sanitizers::Missing => {
            report.build_notes.push(Text::of(&Sanitizer::Missing));
            return Ok(());
        }
        Sanitizers::Built(sanitized) => sanitized,
    };
    let failing = failures.iter().map(|trial| (trial.input.clone(), Some(trial.run.end)));
    let inputs: Vec<_> = failing.chain(extreme_inputs(subject)?).collect();
    for (index, (input, plain_end)) in inputs.iter().enumerate() {
        if inputs[..index].iter().any(|(earlier, _)| earlier.board == input.board) {
            continue;
        }
        let was_stopped = plain_end.is_some_and(|end| !end.is_own());
        let has_crashed = matches!(plain_end, Some(End::Crash(_)));
        let time = match plain_end {
            None | Some(End::Success) => TIME,
            Some(End::Crash(_)) => LONG_TIME,
            Some(_) => BRIEF_TIME,
        };
        let (end, violation) = sanitized(input, Limits { time, ..subject.settings.limits.get() })?;
        let (side, cells) = (input.side(), input.board.allowed_count());
        // Larger frames can fill a stack that is deep enough without sanitizers.
        if let Some(Violation { what, line, code }) =
            violation.filter(|violation| has_crashed || violation.what != "stack-overflow")
        {
            let found = Sanitizer::Found { what: printable(&what), line, side, cells };
            let finding = Finding::new("sanitizer", &found).at_line(line, &code);
            report.evidence.push(finding.advising(Advice::FixThatLine));
            break;
        } else if !was_stopped && !end.is_own() || failures.is_empty() && end != End::Success {
            report.build_notes.push(Text::of(&Sanitizer::Unfinished { side }));
            break;
        }
    }
    Ok(())
}

/// Each with how the program ended on it without sanitizers, if that is known.
fn extreme_inputs(subject: &Subject<'_>) -> Result<Vec<(Input, Option<End>)>, JudgeError> {
    let (plan, mut inputs) = (subject.settings.plan, Vec::new());
    for case in plan.extreme_cases() {
        let input = case.input(plan.problem)?;
        let known = subject.known(&input.board).map(|trial| &trial.run);
        if case.weight <= CHEAP_WEIGHT || known.is_some_and(|run| run.time <= QUICK) {
            inputs.push((input, known.map(|run| run.end)));
        }
    }
    Ok(inputs)
}

messages!(
    Sanitizer {
        Found { what: String, line: usize, side: u32, cells: u64 } =>
            "Rebuilt with sanitizers, it stops at line {line}: {what}. The board had N={side}, and \
             {cells} allowed {cells:cell|cells}.",
            "잘못된 메모리 접근과 연산을 잡는 새니타이저를 켜고 실행하니 {line}번째 줄에서 멈췄습니다: \
             {what}. 입력은 놓을 수 있는 칸이 {cells}개인 N={side} 판이었습니다.";
        Missing =>
            "This compiler could not build it with sanitizers, so an index past the end of a table \
             may have gone unnoticed.",
            "이 컴파일러로는 새니타이저를 켤 수 없었습니다. 배열 범위를 벗어난 접근을 놓쳤을 수 있습니다.";
        Unfinished { side: u32 } =>
            "Under sanitizers it was stopped on a board with N={side}, so an index past the end of a \
             table may have gone unnoticed.",
            "새니타이저를 켠 실행이 N={side} 판에서 중단되었습니다. 배열 범위를 벗어난 접근을 놓쳤을 수 \
             있습니다.";
    }
);
