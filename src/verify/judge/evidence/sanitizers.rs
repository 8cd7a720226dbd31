//! Runs a C or C++ program under sanitizers. What they find never changes the verdict.

use std::time::Duration;

use super::Evidence;
use crate::base::messages::{Text, messages, printable};
use crate::verify::cases::{CHEAP_WEIGHT, Input};
use crate::verify::judge::output::{End, Violation};
use crate::verify::judge::program::{Build, JudgeError};
use crate::verify::judge::run::Run;
use crate::verify::judge::runner::Runner;

/// A sanitized program is up to this many times slower, so the time limit does not apply to it.
const SLOWDOWN: u32 = 30;
const LONGEST: Duration = Duration::from_secs(40);
/// For a board with few allowed cells.
const AMPLE: Duration = Duration::from_secs(10);
/// For a board that may keep a search busy. Its first descent fills the tables the most.
const GLANCE: Duration = Duration::from_millis(300);

pub(in crate::verify::judge) enum Sanitized {
    NotForThisLanguage,
    /// With the reason why they could not do their work.
    Unable(Text),
    Clean,
    Found(Evidence, Violation),
}

/// Tries the input that failed, and the extreme boards.
pub(in crate::verify::judge) fn check(
    runner: &Runner<'_>,
    failure: Option<&Run>,
) -> Result<Sanitized, JudgeError> {
    match runner.program.source() {
        Some((dialect, text)) if dialect.is_c_family() => check_text(runner, &text, failure),
        _ => Ok(Sanitized::NotForThisLanguage),
    }
}

/// The same for this text in place of the program's own.
pub(super) fn check_text(
    runner: &Runner<'_>,
    text: &str,
    failure: Option<&Run>,
) -> Result<Sanitized, JudgeError> {
    let Ok(program) = runner.program.build(text, Build::Sanitized)? else {
        return Ok(Sanitized::Unable(Text::of(&Sanitizer::Missing)));
    };
    let mut inputs: Vec<(Input, _)> = Vec::from_iter(failure.map(|run| {
        let time = (AMPLE + SLOWDOWN * run.output.time).min(LONGEST);
        (run.input.clone(), if run.is_wrong() { time } else { GLANCE })
    }));
    let may_hang = failure.is_some_and(|run| !run.is_wrong());
    for case in runner.settings.plan.extreme_cases() {
        let is_light = case.weight <= CHEAP_WEIGHT && !may_hang;
        inputs.push((runner.input(&case)?, if is_light { AMPLE } else { GLANCE }));
    }
    let (mut result, sanitized) = (Sanitized::Clean, runner.of(&*program, 0));
    let has_crashed = failure.is_some_and(|run| matches!(run.output.end, End::Crash(_)));
    let work = |(input, time): &_, is_unwanted: &(dyn Fn() -> bool + Sync)| {
        sanitized.request(input, *time, true, is_unwanted)
    };
    runner.in_order(&inputs, work, |&(_, time), Run { input, output, .. }| {
        let (side, cells) = (input.side(), input.board.allowed_count());
        // Larger frames can fill a stack that is deep enough without sanitizers.
        let violation = output.violation.filter(|it| has_crashed || it.what != "stack-overflow");
        if let Some(violation @ Violation { line, .. }) = violation {
            let found = Sanitizer::Found { what: printable(&violation.what), line, side, cells };
            let evidence = Evidence::new("sanitizer", &found).at_line(line, text);
            result = Sanitized::Found(evidence.advising(Some(Sanitizer::FixItFirst)), violation);
        } else if time != GLANCE
            && (!output.end.is_own() || failure.is_none() && output.end != End::Success)
        {
            result = Sanitized::Unable(Text::of(&Sanitizer::Unfinished { side }));
        }
        matches!(result, Sanitized::Clean)
    })?;
    Ok(result)
}

messages!(
    Sanitizer {
        Found { what: String, line: usize, side: u32, cells: u64 } =>
            "Rebuilt with sanitizers, it stops at line {line}: {what}. The board had N={side}, and \
             {cells} allowed {cells:cell|cells}.",
            "잘못된 메모리 접근과 연산을 잡는 새니타이저를 켜고 실행하니 {line}번째 줄에서 멈췄습니다: \
             {what}. 입력은 놓을 수 있는 칸이 {cells}개인 N={side} 판이었습니다.";
        FixItFirst => "Fix this first. Once it happens, a C or C++ program may do anything.",
            "이것부터 고치세요. C와 C++에서는 이런 일이 한 번 일어나면 그 뒤의 동작을 믿을 수 없습니다.";
        Missing =>
            "It could not be built with sanitizers here, so an index past the end of a table may \
             have gone unnoticed.",
            "여기서는 새니타이저를 켤 수 없었습니다. 배열 범위를 벗어난 접근을 놓쳤을 수 있습니다.";
        Unfinished { side: u32 } =>
            "Under sanitizers it was stopped on a board with N={side}, so an index past the end of a \
             table may have gone unnoticed.",
            "새니타이저를 켠 실행이 N={side} 판에서 중단되었습니다. 배열 범위를 벗어난 접근을 놓쳤을 수 \
             있습니다.";
    }
);
