//! All that the judge found out about one program, as data. `text`, `json` and `row` render it
//! for the command, and [`view`] for the page.

mod exhibit;
#[cfg(feature = "cli")]
pub(crate) mod json;
#[cfg(feature = "cli")]
mod row;
#[cfg(feature = "cli")]
mod text;
mod view;

use std::time::Duration;

use super::cases::Tally;
use super::evidence::Evidence;
use super::output::{Crash, End};
use super::run::{Behavior, Run};
use super::runner::Settings;
use super::shrink::Counterexample;
use super::trace::Trace;
use super::verdict::Verdict;
use crate::base::messages::{Text, messages};
use crate::verify::cases::{Case, TINY_WEIGHT};

/// An `AC` on fewer cases says so.
const FEW_CASES: usize = 50;

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) verdict: Verdict,
    pub(crate) cases_run: usize,
    pub(crate) cases_planned: usize,
    /// The name of the case that gave the verdict.
    pub(crate) failed_case: Option<String>,
    pub(crate) counterexample: Option<Counterexample>,
    /// The most exact first.
    pub(crate) evidence: Vec<Evidence>,
    pub(crate) diagnosis: Option<Evidence>,
    /// Whether a repair could be tried, and was not.
    pub(crate) may_be_repaired: bool,
    /// If one was asked for. It has no calls where they can't be watched.
    pub(crate) trace: Option<Trace>,
    pub(crate) slowest: Option<(Case, Duration)>,
    /// The longest side among the cases that passed.
    pub(crate) largest_side: u32,
    /// In bytes.
    pub(crate) most_memory: Option<u64>,
    /// What had to be done to build it, and what kept the sanitizers from their work.
    pub(crate) build_notes: Vec<Text>,
    pub(crate) compiler_output: Option<String>,
}

impl Report {
    pub(super) fn of(tally: &Tally) -> Self {
        let failed = tally.failure.iter().map(|(case, run)| (case, run.output.time));
        let ran = || tally.passed.iter().map(|(case, time, _)| (case, *time)).chain(failed.clone());
        Self {
            cases_run: ran().count(),
            cases_planned: ran().count() + tally.unfinished().count(),
            failed_case: tally.failure.as_ref().map(|(case, _)| case.name.clone()),
            slowest: ran().max_by_key(|it| it.1).map(|(case, time)| (case.clone(), time)),
            largest_side: tally.passed.iter().map(|it| it.0.side).max().unwrap_or_default(),
            most_memory: tally.most_memory,
            ..Self::default()
        }
    }

    pub(crate) fn compile_error(output: String, settings: &Settings<'_>) -> Self {
        let cases_planned = settings.user_cases.map_or(settings.plan.count as usize, <[_]>::len);
        let (verdict, compiler_output) = (Verdict::CompileError, Some(output));
        Self { verdict, cases_planned, compiler_output, ..Self::default() }
    }

    pub(crate) fn failure(&self) -> Option<&Run> {
        self.counterexample.as_ref().map(|example| &example.run)
    }

    /// What a person should read. Beside the most exact evidence, the rest is noise.
    pub(crate) fn shown(&self) -> Vec<&Evidence> {
        let found = self.evidence.iter().filter(|evidence| evidence.id != "no-repair");
        let most = if self.verdict == Verdict::TimeLimit { usize::MAX } else { 1 };
        found.chain(&self.diagnosis).take(most).collect()
    }

    /// What to do next.
    pub(crate) fn advice(&self) -> Option<Text> {
        let shown = self.shown();
        let own = shown.iter().find_map(|evidence| evidence.advice.clone());
        own.or_else(|| self.observation().filter(|_| shown.is_empty())?.advice)
    }

    /// How the run on the counterexample ended.
    pub(crate) fn observation(&self) -> Option<Evidence> {
        let run @ Run { input, output, .. } = self.failure()?;
        let (printed, is_tiny) = (output.stdout.trim(), input.board.allowed_count() <= TINY_WEIGHT);
        let (id, advice) = match output.end {
            End::Success if run.answer() > Some(input.expected as i128) => ("too-high", None),
            End::Success if run.answer().is_some() => ("too-low", None),
            End::Success if printed.is_empty() => ("prints-nothing", Some(Summary::PrintTheCount)),
            End::Success => ("not-a-count", Some(Summary::PrintTheCount)),
            End::Crash(crash) => {
                let is_right = printed == input.expected.to_string();
                (
                    "crashes",
                    (is_right && matches!(crash, Crash::ExitCode(_)))
                        .then_some(Summary::ExitWithZero),
                )
            }
            End::OverTime | End::Cancelled if is_tiny => {
                ("slow-on-tiny-boards", Some(Summary::FindTheLoop))
            }
            End::OverTime | End::Cancelled => ("too-slow", None),
            End::Idle => ("waits", None),
            End::OverMemory => ("too-much-memory", None),
            End::OverOutput => ("floods-output", Some(Summary::PrintTheCount)),
        };
        let (expected, behavior) = (input.expected, run.behavior());
        let text = match run.answer() {
            Some(_) => Summary::Expected { expected, behavior },
            None if run.is_wrong() => Summary::NoCount { expected, behavior },
            None => Summary::Stopped { behavior },
        };
        Some(Evidence::new(id, &text).advising(advice))
    }

    /// How far an `AC` goes, or why it means less than it seems to.
    pub(crate) fn extent(&self) -> Option<Extent> {
        let (cases, side) = (self.cases_run, self.largest_side);
        Some(match self.evidence.iter().find_map(|evidence| evidence.line) {
            _ if self.verdict != Verdict::Accepted => return None,
            Some(line) => Extent::Unsafe { line },
            None if cases < FEW_CASES => Extent::OnlyFew { cases },
            None if side <= 2 => Extent::OnlyTiny { side },
            None => Extent::Whole { cases, side },
        })
    }
}

messages!(
    /// In English it follows the verdict and a comma.
    Extent {
        Whole { cases: usize, side: u32 } => "{cases} cases up to N={side}", "N={side}까지의 케이스 {cases}개";
        OnlyFew { cases: usize } => "but on only {cases} {cases:case|cases}", "다만 케이스가 {cases}개뿐입니다";
        OnlyTiny { side: u32 } => "but on only boards up to N={side}", "다만 N={side} 이하의 판만 실행했습니다";
        Unsafe { line: usize } => "but a sanitizer reports line {line}",
            "다만 새니타이저가 {line}번째 줄에서 문제를 찾았습니다";
    }
);

messages!(
    Summary {
        Expected { expected: usize, behavior: Behavior } =>
            "Expected {expected}, but the program {behavior}", "정답은 {expected}인데 {behavior}.";
        NoCount { expected: usize, behavior: Behavior } => "The program {behavior}. The answer is {expected}.",
            "프로그램이 {behavior}. 이 판의 정답은 {expected}입니다.";
        Stopped { behavior: Behavior } => "The program {behavior}.", "프로그램이 {behavior}.";
        PrintTheCount => "Print the count once, as one whole number, and nothing else.",
            "답을 정수 하나로 한 번만 출력하세요.";
        ExitWithZero => "The count is right, but any exit code other than 0 is a runtime error.",
            "답은 맞았습니다. 하지만 종료 코드가 0이 아니면 런타임 에러로 처리됩니다.";
        FindTheLoop => "This board has too few allowed cells to keep a search busy. Look for a loop that never ends.",
            "놓을 수 있는 칸이 이렇게 적은 판에서는 탐색이 오래 걸릴 수 없습니다. 끝나지 않는 반복문이 있는지 찾아보세요.";
    }
);
